//! The rules for calls and for the attributes that decide how values are passed.

use super::intrinsics::Slot;
use super::operations::OPERAND_COUNT;
use super::{Check, require};
use crate::{
    Attr, AttrList, AttrSet, Body, Call, ConstKind, InlineAsm, Inst, Module, Op, TailKind, Type, TypeKind, Value,
};

impl Module {
    /// Checks a call whose operands have these types.
    pub(super) fn check_call(&self, body: &Body, inst: Inst, types: &[Type]) -> Check {
        let call = self.call(body, inst).ok_or(OPERAND_COUNT)?;
        let TypeKind::Function(signature) = self.types.kind(call.site.function_type) else {
            return Err("its type is not that of a function");
        };
        let args = &types[1..=call.args.len()];
        require(self.types.is_ptr(types[0]), "its callee must be a pointer")?;
        require(body[inst].ty == signature.result, "its result does not have the type that the callee returns")?;
        let fixed = if signature.variadic { args.get(..signature.params.len()) } else { Some(args) };
        require(fixed == Some(signature.params), "its arguments do not match the callee's parameters")?;
        self.check_attrs(call.site.attrs, signature.result, args)?;

        let (op, targets) = (body[inst].op, body.targets(inst).len());
        require(!matches!(op, Op::Invoke(_)) || targets == 2, "it needs two successors")?;
        require(!matches!(op, Op::CallBr(_)) || call.inline_asm().is_some(), "it must call inline assembly")?;
        let is_forced = call.site.tail == Some(TailKind::MustTail);
        require(!is_forced || is_returned(body, inst), "a musttail call must be followed by a return of its result")?;
        if let Some(intrinsic) = call.intrinsic {
            let slots = self.types.intrinsic_form(intrinsic, signature).unwrap_or_default();
            let mut literals = slots.iter().zip(call.args).filter(|(slot, _)| matches!(slot, Slot::Literal(_)));
            return require(literals.all(|(_, &arg)| self.is_literal(arg)), "an argument must be a literal number");
        }
        match (call.inline_asm(), call.callee.as_const()) {
            (Some(asm), _) => self.check_asm(asm, &call, op, targets)?,
            (None, Some(callee)) => {
                self.check_is_data(callee).or(Err("the intrinsic is declared with another type"))?
            }
            (None, None) => {}
        }
        self.check_passable(signature.result, args)
    }

    fn is_literal(&self, value: Value) -> bool {
        value.as_const().is_some_and(|value| matches!(self.consts.kind(value), ConstKind::Int(_) | ConstKind::Float(_)))
    }

    pub(super) fn check_passable(&self, result: Type, args: &[Type]) -> Check {
        let returns = result == Type::VOID || self.types.is_sized(result);
        require(returns && args.iter().all(|&arg| self.types.is_sized(arg)), "an argument or the result has no size")
    }

    /// Counts the constraints against the results, arguments and labels.
    fn check_asm(&self, asm: InlineAsm, call: &Call<'_>, op: Op, targets: usize) -> Check {
        let (mut results, mut args, mut labels) = (0, 0, 0);
        for constraint in self.text(asm.constraints).split(|&byte| byte == b',') {
            match constraint {
                [] | [b'~', ..] => {}
                [b'!', ..] => labels += 1,
                [b'=', rest @ ..] if !rest.starts_with(b"*") => results += 1,
                _ => args += 1,
            }
        }
        let result = call.signature().result;
        let returned = self.types.fields(result).map_or(usize::from(result != Type::VOID), <[Type]>::len);
        let has_labels = if let Op::CallBr(_) = op { targets == labels + 1 } else { labels == 0 };
        require(
            results == returned && args == call.args.len() && has_labels,
            "its constraints do not match its operands",
        )
    }

    pub(super) fn check_attrs(&self, list: AttrList, result: Type, params: &[Type]) -> Check {
        self.check_attr_set(list.result, result)?;
        params.iter().enumerate().try_for_each(|(index, &ty)| self.check_attr_set(self.param_set(list, index), ty))
    }

    #[inline]
    fn check_attr_set(&self, set: AttrSet, ty: Type) -> Check {
        let (t, attrs) = (&self.types, self.attrs(set));
        if !attrs.has_any(&[Attr::ZeroExt, Attr::SignExt, Attr::ByVal, Attr::ByRef, Attr::SRet]) {
            return Ok(());
        }
        if attrs.has(Attr::ZeroExt) || attrs.has(Attr::SignExt) {
            let is_one = attrs.has(Attr::ZeroExt) != attrs.has(Attr::SignExt);
            require(is_one && t.is_ints(ty), "one of zeroext and signext may mark an integer")?;
        }
        for attr in [Attr::ByVal, Attr::ByRef, Attr::SRet].into_iter().filter(|&attr| attrs.has(attr)) {
            let is_sized = attrs.ty(attr).is_some_and(|pointee| t.is_sized(pointee));
            require(t.is_ptr(ty) && is_sized, "byval, byref and sret need a pointer and a type with a size")?;
        }
        Ok(())
    }
}

fn is_returned(body: &Body, call: Inst) -> bool {
    let ret = body.next(call).filter(|&next| body[next].op == Op::Ret);
    ret.is_some_and(|ret| body.operands(ret).iter().all(|&value| value == call.into() || value.as_const().is_some()))
}

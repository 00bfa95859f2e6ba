//! Calls to the compiler's runtime library and to C's, by their customary names.

use std::borrow::Cow;

use dagsmith_machine::Extension;
use dagsmith_machine::code::Symbol;
use dagsmith_ops::{Op, Shape, Type};
use smallvec::SmallVec;

use super::Builder;
use crate::dag::{Passing, SiteKind};
use crate::{Node, NodeId};

/// The letters for a type in the names of runtime functions.
pub(crate) fn mode_of(ty: Type) -> Option<&'static str> {
    Some(match ty {
        Type::I32 => "si",
        Type::I64 => "di",
        Type::I128 => "ti",
        Type::F32 => "sf",
        Type::F64 => "df",
        Type::F128 => "tf",
        _ => return None,
    })
}

/// The name of the C function `stem` for a float type.
fn math_name(stem: &str, ty: Type) -> String {
    let suffix = match ty {
        Type::F32 => "f",
        Type::F64 => "",
        _ => "l",
    };
    format!("{stem}{suffix}")
}

fn function_for(node: &Node) -> Option<String> {
    let (to, from) = (mode_of(node.ty), mode_of(node.from));
    let arithmetic = |stem| Some(format!("__{stem}{}3", to?));
    let test = |stem| Some(format!("__{stem}{}2", from?));
    let conversion = |stem, end| Some(format!("__{stem}{}{}{end}", from?, to?));
    let math = |stem| Some(math_name(stem, node.ty));
    match node.op {
        Op::FAdd => arithmetic("add"),
        Op::FSub => arithmetic("sub"),
        Op::Mul | Op::FMul => arithmetic("mul"),
        Op::SDiv | Op::FDiv => arithmetic("div"),
        Op::UDiv => arithmetic("udiv"),
        Op::SRem => arithmetic("mod"),
        Op::URem => arithmetic("umod"),
        Op::FEq => test("eq"),
        Op::FLt => test("lt"),
        Op::FLe => test("le"),
        Op::Unordered => test("unord"),
        Op::FloatExtend => conversion("extend", "2"),
        Op::FloatNarrow => conversion("trunc", "2"),
        Op::FloatToS => conversion("fix", ""),
        Op::FloatToU => conversion("fixuns", ""),
        Op::SToFloat => conversion("float", ""),
        Op::UToFloat => conversion("floatun", ""),
        Op::FRem => math("fmod"),
        Op::Chop => math("trunc"),
        Op::RoundEven => math("roundeven"),
        Op::Fma | Op::Sqrt | Op::FMin | Op::FMax | Op::Floor | Op::Ceil | Op::Round => math(node.op.name()),
        _ => None,
    }
}

impl Builder {
    /// Does an operation by calling the library.
    pub(super) fn call_runtime_for(&mut self, node: &Node) -> NodeId {
        let input = if node.from == Type::NONE { node.ty } else { node.from };
        let Some(name) = function_for(node) else {
            let (op, target) = (node.op.name(), self.profile.target.machine.target);
            let result = if node.op.shape() == Shape::Convert { format!(" to `{}`", node.ty) } else { String::new() };
            return self.refuse(node.ty, format!("`{op}` of `{input}`{result} is not supported on target `{target}`"));
        };
        let args: SmallVec<[_; 3]> = node.operands().iter().map(|&arg| (arg, input)).collect();
        if node.op.shape() != Shape::FloatTest {
            return self.call_runtime(name, &args, node.ty);
        }
        let order = self.call_runtime(name, &args, Type::I32);
        let (op, bound) = match node.op {
            Op::FEq => (Op::Eq, 0),
            Op::FLt => (Op::Lt, 0),
            Op::FLe => (Op::Lt, 1),
            _ => (Op::Ne, 0),
        };
        self.test_imm(op, Type::I32, order, bound)
    }

    /// Calls C's function `stem` for the float type `ty`.
    pub(crate) fn call_math(&mut self, stem: &str, ty: Type, args: &[(NodeId, Type)], result: Type) -> NodeId {
        self.call_runtime(math_name(stem, ty), args, result)
    }

    /// Calls a library function. With a `result` of [`Type::NONE`], gives [`NodeId::NONE`].
    pub(crate) fn call_runtime(
        &mut self,
        name: impl Into<Cow<'static, str>>,
        args: &[(NodeId, Type)],
        result: Type,
    ) -> NodeId {
        let callee = self.symbol(Op::GotSymbol, Symbol::Runtime(name.into()));
        let send = |&(node, ty): &(NodeId, Type)| {
            let extension = if ty.is_int() { self.profile.usual_extension(ty) } else { Extension::Any };
            (node, Passing::new(self.profile.carrier(ty), extension))
        };
        let args: SmallVec<[_; 4]> = args.iter().map(send).collect();
        let results = [Passing::new(self.profile.carrier(result), Extension::Any)];
        let results = &results[..usize::from(result != Type::NONE)];
        self.call(callee, &args, results, SiteKind::Plain).first().copied().unwrap_or(NodeId::NONE)
    }
}

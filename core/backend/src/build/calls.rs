//! Calls, returns and arguments, before the calling convention places them.

use std::ops::ControlFlow;

use dagsmith_ir::{self as ir, Attr, Attrs, Call, CallConv, Inst, TailKind, Value};
use dagsmith_machine::Extension;
use dagsmith_machine::code::{Exit, SlotKind};
use dagsmith_ops::Op;
use smallvec::SmallVec;

use super::Translator;
use crate::NodeId;
use crate::builder::{Access, Parts};
use crate::dag::{Passing, PortKind, SiteKind};

type Passings = SmallVec<[Passing; 2]>;

/// Attributes that move an argument somewhere that no convention describes.
const REFUSED_ARGUMENTS: [Attr; 5] =
    [Attr::InAlloca, Attr::Preallocated, Attr::SwiftError, Attr::SwiftSelf, Attr::SwiftAsync];

#[inline]
fn extension_of(attrs: Attrs<'_>) -> Extension {
    match () {
        _ if attrs.has(Attr::SignExt) => Extension::Sign,
        _ if attrs.has(Attr::ZeroExt) => Extension::Zero,
        _ => Extension::Any,
    }
}

impl Translator<'_> {
    /// The quick and the cold conventions only permit changes, so they are the target's own.
    pub(super) fn check_convention(&mut self, conv: CallConv) {
        if !matches!(conv, CallConv::C | CallConv::FAST | CallConv::COLD) {
            self.refuse(format!("the calling convention `{conv}`"));
        }
    }

    #[inline]
    fn passings(&mut self, ty: ir::Type, attrs: Attrs<'_>) -> Passings {
        if let Some(attr) = REFUSED_ARGUMENTS.into_iter().find(|&attr| attrs.has(attr)) {
            self.refuse(format!("the attribute `{}`", attr.keyword()));
        }
        let (extension, is_static_chain) = (extension_of(attrs), attrs.has(Attr::Nest));
        let passing = |(ty, offset)| Passing { offset: offset as u32, is_static_chain, ..Passing::new(ty, extension) };
        self.layout(ty).into_iter().map(passing).collect()
    }

    pub(super) fn enter(&mut self) {
        let data = &self.module[self.function];
        let Some(function) = data.as_function() else { return };
        let signature = self.module.types.signature(data.value_type);
        let results = self.passings(signature.result, self.module.attrs(function.attrs.result));
        self.b.results.clear();
        self.b.results.extend(results);
        self.b.push_site(Op::Enter, &[], SiteKind::Plain, []);
        for (index, &ty) in signature.params.iter().enumerate() {
            let passings = self.passings(ty, self.module.param_attrs(function.attrs, index));
            let members: Parts =
                passings.into_iter().map(|passing| self.b.add_result(passing.ty, PortKind::Receive(passing))).collect();
            self.define(Value::arg(index as u32), &members);
        }
        if signature.variadic {
            self.variadic_area = Some(self.b.add_result(self.b.word, PortKind::VariadicArea));
        }
    }

    pub(super) fn leave(&mut self, results: &[NodeId]) {
        let sent: SmallVec<[_; 2]> = results.iter().copied().zip(self.b.results.iter().copied()).collect();
        self.b.push_abstract_site(Op::Return, &[], SiteKind::Plain, &sent);
        self.b.end_block(Exit::Return, []);
    }

    /// Breaks if the call was the last thing that the function does.
    pub(super) fn call(&mut self, inst: Inst) -> ControlFlow<()> {
        let Some(call) = self.module.call(self.body, inst) else { return ControlFlow::Continue(()) };
        if call.intrinsic.is_some_and(ir::Intrinsic::is_hint) && self.body[inst].ty == ir::Type::VOID {
            return ControlFlow::Continue(());
        }
        if let Some((tag, _)) = call.bundles().next() {
            self.refuse(format!("the operand bundle `{}`", tag.escape_ascii()));
        }
        let kind = self.tail_kind(inst, &call);
        let results = match (call.intrinsic, call.inline_asm()) {
            (Some(intrinsic), _) => self.intrinsic(intrinsic, inst, &call),
            (_, Some(asm)) => self.inline_asm(asm, inst, &call),
            _ => self.plain_call(inst, &call, kind),
        };
        self.define(inst, &results);
        if kind == SiteKind::Plain {
            return ControlFlow::Continue(());
        }
        self.leave(&results);
        ControlFlow::Break(())
    }

    fn plain_call(&mut self, inst: Inst, call: &Call<'_>, kind: SiteKind) -> Parts {
        self.check_convention(call.site.conv);
        self.b.code.frame.returns_twice |= call.attrs().has(Attr::ReturnsTwice);
        let (named, mut args) = (call.signature().params.len(), SmallVec::<[_; 8]>::new());
        for (index, &arg) in call.args.iter().enumerate() {
            let attrs = call.arg_attrs(index);
            let (passings, mut members) =
                (self.passings(self.module.value_type(self.body, arg), attrs), self.members(arg));
            if let Some(ty) = attrs.ty(Attr::ByVal) {
                members[0] = self.copy_for_callee(members[0], ty, attrs.align());
                if kind == SiteKind::MustTail {
                    self.refuse("a `musttail` call with a `byval` argument");
                }
            }
            args.extend(
                members
                    .into_iter()
                    .zip(passings)
                    .map(|(node, passing)| (node, Passing { is_variadic: index >= named, ..passing })),
            );
        }
        if kind == SiteKind::MustTail && call.signature().variadic {
            self.refuse("a variadic `musttail` call");
        }
        let (callee, results) = (self.scalar(call.callee), self.passings(self.body[inst].ty, call.result_attrs()));
        self.b.call(callee, &args, &results, kind)
    }

    /// A `byval` argument is the address of a copy that the caller makes.
    fn copy_for_callee(&mut self, original: NodeId, ty: ir::Type, align: Option<ir::Align>) -> NodeId {
        let (size, align) = (self.module.types.size(ty), align.map_or(1, ir::Align::bytes));
        let slot_align = align.max(self.module.types.align(ty).bytes());
        let copy = self.b.new_slot(SlotKind::Local { size, align: slot_align as u32 });
        let size = self.b.int(self.b.word, size as i64);
        self.copy_memory("memcpy", Access::new(copy, slot_align), Access::new(original, align), size, false);
        copy
    }

    /// The first instruction from `inst` on that is neither a phi nor a hint.
    fn next_work(&self, inst: Option<Inst>) -> Option<Inst> {
        const LOOKAHEAD: usize = 32;
        let is_idle = |inst: Inst| {
            matches!(self.body[inst].op, ir::Op::Phi(_))
                || self.module.call(self.body, inst).and_then(|call| call.intrinsic).is_some_and(ir::Intrinsic::is_hint)
        };
        std::iter::successors(inst, |&inst| self.body.next(inst)).take(LOOKAHEAD).find(|&inst| !is_idle(inst))
    }

    /// Marks the results that go straight to a phi which is returned.
    pub(super) fn find_returned_values(&mut self) {
        self.state.is_returned.clear();
        self.state.is_returned.resize(self.body.inst_count(), false);
        for block in self.body.blocks() {
            let ret = self.body.terminator(block);
            let (ir::Op::Ret, Some(phi)) =
                (self.body[ret].op, self.body.operands(ret).first().and_then(|value| value.as_inst()))
            else {
                continue;
            };
            if !matches!(self.body[phi].op, ir::Op::Phi(_)) || self.body.block_of(phi) != Some(block) {
                continue;
            }
            for (value, from) in self.body.incoming(phi) {
                if let Some(inst) = value.as_inst().filter(|&inst| self.body.block_of(inst) == Some(from)) {
                    self.state.is_returned[inst.as_u32() as usize] = true;
                }
            }
        }
    }

    /// Whether the function does nothing after this call but return its result, here or in the next block.
    fn is_in_tail_position(&self, inst: Inst) -> bool {
        let Some(mut next) = self.next_work(self.body.next(inst)) else { return false };
        let mut is_returned = false;
        if let ir::Op::Br(target) = self.body[next].op {
            next = self.next_work(self.body.insts(target).next()).unwrap_or(next);
            is_returned = self.state.is_returned[inst.as_u32() as usize];
        }
        self.body[next].op == ir::Op::Ret
            && (is_returned || self.body.operands(next).iter().all(|&value| value == inst.into()))
    }

    fn tail_kind(&self, inst: Inst, call: &Call<'_>) -> SiteKind {
        let keeps_extension = || {
            self.b
                .results
                .iter()
                .all(|own| own.extension == Extension::Any || own.extension == extension_of(call.result_attrs()))
        };
        let copies = || (0..call.args.len()).any(|index| call.arg_attrs(index).has(Attr::ByVal));
        match call.site.tail {
            _ if call.intrinsic.is_some() || call.inline_asm().is_some() => SiteKind::Plain,
            Some(TailKind::MustTail) => SiteKind::MustTail,
            Some(TailKind::Tail)
                if self.allows_tail_calls
                    && self.is_in_tail_position(inst)
                    && keeps_extension()
                    && !copies()
                    && !call.attrs().has(Attr::ReturnsTwice) =>
            {
                SiteKind::Tail
            }
            _ => SiteKind::Plain,
        }
    }
}

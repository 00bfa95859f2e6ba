//! Blocks and instructions.

use std::fmt::{self, Display, Formatter, from_fn};

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashSet;

use super::constants::{ConstPrinter, predicate};
use super::globals::convention;
use super::{address_space, commas, flags, optional, quoted, when};
use crate::{
    Access, Block, Body, Call, DebugArg, DebugRecord, Inst, Module, Name, Op, Ordering, SyncScope, TailKind, Text,
    Type, Value, ValueKind,
};

/// Prints the parts of one function as IR text. Displays as all of its blocks.
pub struct BodyPrinter<'m> {
    consts: ConstPrinter<'m>,
    module: &'m Module,
    body: &'m Body,
    args: Vec<Name>,
    blocks: Vec<Name>,
    insts: SecondaryMap<Inst, Option<Name>>,
}

impl Module {
    /// Numbers the unnamed values of a body, to print parts of it.
    pub fn printer<'m>(&'m self, body: &'m Body) -> BodyPrinter<'m> {
        let (mut taken, mut numbers) = (FxHashSet::default(), 0..);
        let mut name = |wanted: Option<Text>| match wanted.filter(|&text| taken.insert(self.text(text))) {
            Some(text) => Name::Text(text),
            None => Name::Number(numbers.next().unwrap_or_default()),
        };
        let args = (0..body.args.len() as u32).map(|index| name(body.value_name(Value::arg(index)))).collect();
        let (mut blocks, mut insts) = (Vec::new(), SecondaryMap::new());
        for block in body.blocks() {
            blocks.push(name(body.block_name(block)));
            for inst in body.insts(block).filter(|&inst| body[inst].ty != Type::VOID) {
                insts[inst] = Some(name(body.value_name(inst.into())));
            }
        }
        BodyPrinter { consts: ConstPrinter::new(self), module: self, body, args, blocks, insts }
    }
}

impl Display for BodyPrinter<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (block, &name) in self.body.blocks().zip(&self.blocks) {
            if block != Block::ENTRY || matches!(name, Name::Text(_)) {
                writeln!(f, "{}{}:", when(block != Block::ENTRY, "\n"), self.module.show_name(name))?;
            }
            for inst in self.body.insts(block) {
                self.body.debug_records(inst).try_for_each(|record| self.print_debug_record(f, record))?;
                writeln!(f, "  {}", self.inst(inst))?;
            }
        }
        Ok(())
    }
}

impl<'m> BodyPrinter<'m> {
    /// A block's label, such as `%entry`.
    pub fn block(&self, block: Block) -> impl Display {
        optional("%", self.blocks.get(block.index()).map(|&name| self.module.show_name(name)))
    }

    /// A value without its type, such as `%5` or `null`. An instruction that was removed is `poison`.
    pub fn value(&self, value: Value) -> impl Display {
        from_fn(move |f| {
            let name = match value.kind() {
                ValueKind::Const(constant) => return self.consts.bare(constant).fmt(f),
                ValueKind::Arg(index) => self.args.get(index as usize).copied(),
                ValueKind::Inst(inst) => self.insts[inst],
            };
            match name {
                Some(name) => write!(f, "%{}", self.module.show_name(name)),
                None => f.write_str("poison"),
            }
        })
    }

    /// A value after its type.
    pub fn typed(&self, value: Value) -> impl Display {
        from_fn(move |f| write!(f, "{} {}", self.type_of(value), self.value(value)))
    }

    /// An instruction with its metadata, not indented.
    pub fn inst(&self, inst: Inst) -> impl Display {
        from_fn(move |f| {
            if self.body[inst].ty != Type::VOID {
                write!(f, "{} = ", self.value(inst.into()))?;
            }
            match self.module.call(self.body, inst) {
                Some(call) => self.print_call(f, inst, call)?,
                None => self.print_operation(f, inst)?,
            }
            self.body.attachments(inst).try_for_each(|pair| write!(f, ", {}", self.module.attachment(pair)))
        })
    }

    fn type_of(&self, value: Value) -> impl Display {
        self.module.show_type(self.module.value_type(self.body, value))
    }

    fn list(&self, values: &[Value]) -> impl Display {
        commas(|| values.iter().map(|&value| self.typed(value)))
    }

    fn labels(&self, blocks: &[Block]) -> impl Display {
        commas(|| blocks.iter().map(|&block| optional("label ", Some(self.block(block)))))
    }

    fn print_operation(&self, f: &mut Formatter<'_>, inst: Inst) -> fmt::Result {
        let (module, data, values) = (self.module, self.body[inst], self.body.operands(inst));
        let (ty, operands, targets) =
            (module.show_type(data.ty), self.list(values), self.labels(self.body.targets(inst)));
        write!(f, "{}{}{}", data.op.keyword(), flags(data.flags), predicate(data.op))?;
        match (data.op, values) {
            (Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_), &[left, right]) => {
                write!(f, " {}, {}", self.typed(left), self.value(right))
            }
            (Op::Cast(_), _) => write!(f, " {operands} to {ty}"),
            (Op::Phi(_), _) => {
                let entry =
                    |(value, block)| from_fn(move |f| write!(f, "[ {}, {} ]", self.value(value), self.block(block)));
                write!(f, " {ty} {}", commas(|| self.body.incoming(inst).map(entry)))
            }
            (Op::GetElementPtr(source), _) => write!(f, " {}, {operands}", module.show_type(source)),
            (Op::Alloca(object, align), &[count]) => {
                let is_single = module.value_type(self.body, count) == Type::I32 && module.int_value(count) == Some(1);
                let space = address_space(",", module.types.address_space(data.ty).unwrap_or(0), 0);
                let count = optional(", ", (!is_single).then_some(operands));
                write!(f, " {}{count}, align {}{space}", module.show_type(object), align.bytes())
            }
            (Op::Load(access), _) => {
                self.print_access(f, atomic(access), access, format_args!("{ty}, {operands}"), None)
            }
            (Op::Store(access), _) => self.print_access(f, atomic(access), access, operands, None),
            (Op::AtomicRmw(op, access), _) => self.print_access(f, "", access, format_args!("{op} {operands}"), None),
            (Op::CmpXchg { access, failure, weak }, _) => {
                self.print_access(f, when(weak, " weak"), access, operands, Some(failure))
            }
            (Op::Fence(ordering, scope), _) => write!(f, "{} {ordering}", self.scope(scope)),
            (Op::VaArg, _) => write!(f, " {operands}, {ty}"),
            (Op::LandingPad { cleanup }, _) => {
                write!(f, " {ty}{}", when(cleanup, " cleanup"))?;
                let is_filter = |clause| module.types.is_aggregate(module.value_type(self.body, clause));
                let keyword = |clause| if is_filter(clause) { "filter" } else { "catch" };
                values.iter().try_for_each(|&clause| write!(f, " {} {}", keyword(clause), self.typed(clause)))
            }
            (Op::Ret, []) => f.write_str(" void"),
            (Op::Br(_), _) => write!(f, " {targets}"),
            (Op::CondBr(_), _) => write!(f, " {operands}, {targets}"),
            (Op::IndirectBr(_), _) => write!(f, " {operands}, [{targets}]"),
            (Op::Switch(_), _) => self.print_switch(f, inst),
            _ => {
                write!(f, "{}{operands}", when(!values.is_empty(), " "))?;
                self.body.indices(inst).iter().try_for_each(|index| write!(f, ", {index}"))
            }
        }
    }

    fn print_switch(&self, f: &mut Formatter<'_>, inst: Inst) -> fmt::Result {
        for (index, (value, block)) in self.body.incoming(inst).enumerate() {
            let (before, after) = if index == 0 { (" ", " [") } else { ("\n    ", "") };
            write!(f, "{before}{}, label {}{after}", self.typed(value), self.block(block))?;
        }
        f.write_str("\n  ]")
    }

    fn print_access(
        &self,
        f: &mut Formatter<'_>,
        marker: &str,
        access: Access,
        operands: impl Display,
        failure: Option<Ordering>,
    ) -> fmt::Result {
        write!(f, "{marker}{} {operands}{}", when(access.volatile, " volatile"), self.scope(access.scope))?;
        write!(f, "{}{}, align {}", optional(" ", access.ordering), optional(" ", failure), access.align.bytes())
    }

    fn scope(&self, scope: SyncScope) -> impl Display {
        let name = quoted(self.module.scope_name(scope));
        from_fn(move |f| if scope == SyncScope::SYSTEM { Ok(()) } else { write!(f, " syncscope({name})") })
    }

    fn print_call(&self, f: &mut Formatter<'_>, inst: Inst, call: Call<'m>) -> fmt::Result {
        let (module, data, site, signature) = (self.module, self.body[inst], call.site, call.signature());
        site.tail.map_or(Ok(()), |tail| write!(f, "{tail} "))?;
        write!(
            f,
            "{}{}{}{}",
            data.op.keyword(),
            flags(data.flags),
            convention(site.conv),
            module.value_attrs(site.attrs.result)
        )?;
        let space = module.types.address_space(module.value_type(self.body, call.callee)).unwrap_or(0);
        address_space("", space, module.data_layout().program_space).fmt(f)?;

        let written = module.show_type(if signature.variadic { site.function_type } else { signature.result });
        let arg = |(index, &value): (usize, &Value)| {
            let attrs = module.value_attrs(module.param_set(site.attrs, index));
            from_fn(move |f| write!(f, "{}{attrs} {}", self.type_of(value), self.value(value)))
        };
        let forwarded =
            crate::Signature { variadic: signature.variadic && site.tail == Some(TailKind::MustTail), ..signature };
        let args = commas(|| call.args.iter().enumerate().map(arg));
        write!(f, " {written} {}({args}{})", self.value(call.callee), super::constants::ellipsis(forwarded))?;
        module.group_reference(site.attrs.function).fmt(f)?;

        if call.bundles().len() > 0 {
            let bundle = |(tag, values)| from_fn(move |f| write!(f, "{}({})", quoted(tag), self.list(values)));
            write!(f, " [ {} ]", commas(|| call.bundles().map(bundle)))?;
        }
        match (data.op, self.body.targets(inst).split_at_checked(1)) {
            (Op::Invoke(_), Some((next, rest))) => write!(f, " to {} unwind {}", self.labels(next), self.labels(rest)),
            (_, Some((next, rest))) => write!(f, " to {} [{}]", self.labels(next), self.labels(rest)),
            (_, None) => Ok(()),
        }
    }

    fn print_debug_record(&self, f: &mut Formatter<'_>, record: DebugRecord<'_>) -> fmt::Result {
        let arg = |&arg: &DebugArg| {
            from_fn(move |f| match arg {
                DebugArg::Value(_) => self.list(self.body.debug_values(arg)).fmt(f),
                DebugArg::List(_) => write!(f, "!DIArgList({})", self.list(self.body.debug_values(arg))),
                DebugArg::Node(node) => self.module.metadata(node).fmt(f),
            })
        };
        writeln!(f, "    #dbg_{}({})", record.kind, commas(|| record.args.iter().map(arg)))
    }
}

fn atomic(access: Access) -> &'static str {
    when(access.ordering.is_some(), " atomic")
}

//! Checks the steps of sequences and aliases, and works out when their operands are written.

use super::immediates::includes;
use super::lower::Lowering;
use super::names::{Table, count, unknown};
use super::objects::computable;
use super::scope::{End, Scope};
use super::{Checker, Result};
use crate::model::{Access, Arg, Body, Instruction, KindId, Operand, OperandKind, Reg, Step, Use};
use crate::syntax::ast::{self, Call, Expr, ExprKind, Name};
use crate::{Diagnostic, Span};

/// What the arguments of a step can name.
#[derive(Clone, Copy)]
struct Around<'s, 'a> {
    operands: &'s [Operand],
    labels: &'s Table<u8>,
    scope: &'s Scope<'a>,
}

impl Around<'_, '_> {
    fn find(&self, name: &Name) -> Option<Arg> {
        let operand = self.operands.iter().position(|operand| operand.name == name.text);
        operand.map(|index| Arg::Operand(index as u8)).or_else(|| self.labels.find(&name.text)?.ok().map(Arg::Label))
    }
}

impl Checker<'_> {
    pub(super) fn steps(
        &self,
        outer: &mut Instruction,
        written: &[ast::Step],
        scope: &Scope,
    ) -> Result<Vec<(Step, Span)>> {
        let mut labels = Table::new("label");
        let names = written.iter().filter_map(|step| if let ast::Step::Label(name) = step { Some(name) } else { None });
        for (index, name) in names.enumerate() {
            let Ok(index) = u8::try_from(index) else { bail!(name.span, "a sequence may have at most 256 labels") };
            if let Some(operand) = outer.operands.iter().find(|operand| operand.name == name.text) {
                return Err(super::names::twice(&format!("`{}`", name.text), name.span, operand.span).into());
            }
            labels.declare(name, Some(index))?;
        }
        let step = |step: &ast::Step| match step {
            ast::Step::Label(name) => Ok((Step::Label(labels.get(name)?), name.span)),
            ast::Step::Use(call) => Ok((Step::Use(self.step(outer, call, &labels, scope)?), call.span)),
        };
        written.iter().map(step).collect()
    }

    /// Checks one use of an instruction, and adds its condition to that of `outer`.
    pub(super) fn step(&self, outer: &mut Instruction, call: &Call, labels: &Table<u8>, scope: &Scope) -> Result<Use> {
        let opcode = self.opcodes.get(&self.word(&call.callee, scope)?)?;
        let inner = self.model.instruction(opcode);
        if let Some(ty) = &call.ty {
            bail!(ty.span, "an instruction takes no type");
        }
        outer.condition = self.both(outer.condition, inner.condition, call.callee.span)?;
        let defaults = self.defaults(inner, &inner.operands.iter().collect::<Vec<_>>(), call)?;
        let around = Around { operands: &outer.operands, labels, scope };
        let given = call.args.iter().zip(&inner.operands).map(|(arg, operand)| self.arg(arg, operand, around));
        Ok(Use {
            opcode,
            args: given.chain(defaults.into_iter().map(|value| Ok(Arg::Imm(value)))).collect::<Result<_>>()?,
        })
    }

    /// The values of the `operands` that `call` leaves out.
    pub(super) fn defaults(&self, instruction: &Instruction, operands: &[&Operand], call: &Call) -> Result<Vec<i64>> {
        let default = |operand: &&Operand| match operand.kind {
            OperandKind::Immediate(kind) => self.model.immediate(kind).default,
            OperandKind::Register(_) => None,
        };
        operands.get(call.args.len()..).and_then(|rest| rest.iter().map(default).collect()).ok_or_else(|| {
            let names: Vec<&str> = operands.iter().map(|operand| operand.name.as_str()).collect();
            let (name, wanted) = (&instruction.name, count(operands.len(), "argument"));
            let error = Diagnostic::error(call.span, format!("`{name}` takes {wanted} here, not {}", call.args.len()));
            error.help(format!("write `{name}({})`", names.join(", "))).into()
        })
    }

    /// The register of this name, which must suit `operand`.
    pub(super) fn fixed_register(&self, name: &Name, operand: &Operand) -> Result<Reg> {
        let reg = self.registers.get(name)?;
        match operand.kind {
            OperandKind::Register(class) if self.model.class(class).members.contains(&reg) => Ok(reg),
            kind => bail!(
                name.span,
                "`{}` takes the class `{}`, which does not have `{}`",
                operand.name,
                self.model.name_of(kind),
                name.text
            ),
        }
    }

    /// The name that an argument is, if it is one.
    fn plain(&self, arg: &Expr, around: Around) -> Result<Option<Name>> {
        let ExprKind::Name(name) = &arg.kind else { return Ok(None) };
        if around.find(name).is_some() {
            return Ok(Some(name.clone()));
        }
        Ok(if let End::Name(word, _) = self.follow_name(name, around.scope)? { Some(word) } else { None })
    }

    fn arg(&self, arg: &Expr, operand: &Operand, around: Around) -> Result<Arg> {
        let name = self.plain(arg, around)?;
        match (name.as_ref().and_then(|name| around.find(name)), operand.kind, &name) {
            (Some(Arg::Operand(index)), ..) => self
                .check_passing(&around.operands[usize::from(index)], operand, arg.span)
                .map(|()| Arg::Operand(index)),
            (Some(label), OperandKind::Immediate(kind), _) if self.model.immediate(kind).pc_relative => Ok(label),
            (Some(_), ..) => bail!(arg.span, "`{}` does not take a label", operand.name),
            (None, OperandKind::Register(_), Some(name))
                if self.registers.find(&name.text).is_none() && !self.registers.forgiving =>
            {
                let known = around.operands.iter().map(|operand| operand.name.as_str()).chain(self.registers.names());
                Err(unknown("operand or register", name, known).into())
            }
            (None, OperandKind::Register(_), Some(name)) => self.fixed_register(name, operand).map(Arg::Reg),
            (None, OperandKind::Register(_), None) => bail!(arg.span, "`{}` takes a register", operand.name),
            (None, OperandKind::Immediate(kind), name) => {
                let named = name.as_ref().map(|name| self.named_value(kind, name, around.scope)).transpose()?;
                named.flatten().map_or_else(|| self.immediate_arg(arg, kind, around), |value| Ok(Arg::Imm(value)))
            }
        }
    }

    fn check_passing(&self, given: &Operand, operand: &Operand, span: Span) -> Result<()> {
        let model = &self.model;
        let suits = match (operand.kind, given.kind) {
            (OperandKind::Register(outer), OperandKind::Register(inner)) => {
                let (outer, inner) = (model.class(outer), model.class(inner));
                outer.ty == inner.ty && inner.members.iter().all(|reg| outer.members.binary_search(reg).is_ok())
            }
            (OperandKind::Immediate(outer), OperandKind::Immediate(inner)) => {
                if model.immediate(inner).symbol.is_some() && model.immediate(outer).symbol.is_none() {
                    return self.relocatable(outer, None, span);
                }
                includes(model.immediate(outer), model.immediate(inner))
            }
            _ => false,
        };
        if suits {
            return Ok(());
        }
        let (wanted, found) = (model.name_of(operand.kind), model.name_of(given.kind));
        let error = Diagnostic::error(
            span,
            format!("`{}` takes `{wanted}`, which does not include all of `{found}`", operand.name),
        );
        Err(error.label(given.span, "declared here").into())
    }

    /// Whether an operand is a plain number, and not a register or an address.
    fn is_number(&self, operand: &Operand) -> bool {
        let OperandKind::Immediate(kind) = operand.kind else { return false };
        self.model.immediate(kind).symbol.is_none() && !self.model.immediate(kind).pc_relative
    }

    fn immediate_arg(&self, arg: &Expr, kind: KindId, around: Around) -> Result<Arg> {
        if let Some(modified) = self.modified(arg, kind, around)? {
            return Ok(modified);
        }
        if self.model.immediate(kind).pc_relative {
            match self.plain(arg, around)? {
                Some(name) => return Err(unknown("label", &name, around.labels.names()).into()),
                None => bail!(arg.span, "expected a label"),
            }
        }
        let mut lowering = Lowering::new(self);
        lowering.bind_operands(around.operands)?;
        let term = lowering.typed(arg, self.model.word, around.scope)?;
        let value = lowering.finish(false)?.0[term].clone();
        match value.as_const() {
            Some(value) => self.fitting(value, kind, arg.span).map(Arg::Imm),
            None => {
                computable(&value, |index| self.is_number(&around.operands[usize::from(index)]), arg.span)?;
                Ok(Arg::Computed(value))
            }
        }
    }

    /// The argument, if it is a modifier of an operand or of a label.
    fn modified(&self, arg: &Expr, kind: KindId, around: Around) -> Result<Option<Arg>> {
        let ExprKind::Call(call) = &arg.kind else { return Ok(None) };
        let modifier = self.modifiers.find(&self.word(&call.callee, around.scope)?.text).transpose()?;
        let (Some(modifier), [inner]) = (modifier, &call.args[..]) else { return Ok(None) };
        let Some(inner) = self.plain(inner, around)?.and_then(|name| around.find(&name)) else { return Ok(None) };
        let operand = if let Arg::Operand(index) = inner { around.operands.get(usize::from(index)) } else { None };
        match operand {
            Some(Operand { kind: OperandKind::Register(_), .. }) => bail!(arg.span, "a register cannot be modified"),
            Some(operand) if self.is_number(operand) && self.model.modifier(modifier).value.is_none() => {
                return Ok(None);
            }
            Some(operand) if self.is_number(operand) => {}
            _ => self.relocatable(kind, Some(modifier), arg.span)?,
        }
        Ok(Some(Arg::Modified(modifier, Box::new(inner))))
    }

    /// Gives `outer` its steps, with the size, the unit and the accesses that follow from them.
    pub(super) fn compose(&self, outer: &mut Instruction, steps: &[(Step, Span)]) -> Result<()> {
        outer.body = Body::Sequence(steps.iter().map(|(step, _)| step.clone()).collect());
        let inner: Vec<&Instruction> = outer.uses().map(|used| self.model.instruction(used.opcode)).collect();
        let size: usize = inner.iter().map(|instruction| usize::from(instruction.size)).sum();
        let Ok(size @ 1..) = u8::try_from(size) else { bail!(outer.span, "this is {size} bytes, not 1 to 255") };
        let latency = |unit: &u8| self.model.cpus[0].latencies[usize::from(*unit)];
        (outer.size, outer.unit) = (size, inner.iter().map(|it| it.unit).max_by_key(latency).unwrap_or(0));
        for index in 0..outer.operands.len() {
            outer.operands[index].access = self.access(outer, index as u8, steps)?;
        }
        Ok(())
    }

    /// The operands of a step's instruction to which it passes outer operands, with the indices of those.
    fn passed<'s>(&'s self, step: &'s Step) -> impl Iterator<Item = (u8, &'s Operand)> {
        let used = if let Step::Use(used) = step { Some(used) } else { None };
        let pairs =
            used.into_iter().flat_map(|used| used.args.iter().zip(&self.model.instruction(used.opcode).operands));
        pairs.filter_map(|(arg, operand)| if let Arg::Operand(index) = *arg { Some((index, operand)) } else { None })
    }

    /// A result is early if another input may be read after it is written.
    fn access(&self, outer: &Instruction, index: u8, steps: &[(Step, Span)]) -> Result<Access> {
        let operand = &outer.operands[usize::from(index)];
        let wrong = |span, message: &str| -> Result<Access> {
            Err(Diagnostic::error(span, format!("this {message}")).label(operand.span, "declared here").into())
        };
        let places = |step| self.passed(step).filter(|&(passed, _)| passed == index).map(|(_, place)| place);
        let first_write = steps.iter().position(|(step, _)| places(step).any(|place| place.access != Access::In));
        let first_read = steps.iter().position(|(step, _)| places(step).any(Operand::is_read));
        let write = match (operand.access, first_write, first_read) {
            (Access::In, None, _) => return Ok(Access::In),
            (Access::In, Some(write), _) => {
                return wrong(steps[write].1, &format!("writes the input `{}`", operand.name));
            }
            (_, None, _) => return wrong(outer.span, &format!("never writes `{}`", operand.name)),
            (Access::Out | Access::Temporary, Some(write), Some(read)) if read <= write => {
                return wrong(steps[read].1, &format!("reads `{}` before it is written", operand.name));
            }
            (_, Some(write), _) => write,
        };
        let is_other_input = |(passed, place): (u8, &Operand)| {
            let other = &outer.operands[usize::from(passed)];
            passed != index && other.is_read() && place.is_read() && matches!(other.kind, OperandKind::Register(_))
        };
        let reads_input = |(step, _): &(Step, Span)| self.passed(step).any(is_other_input);
        let writes_early =
            places(&steps[write].0).any(|place| !matches!(place.access, Access::In | Access::Out | Access::InOut));
        let resumed = if writes_early { write } else { write + 1 };
        Ok(match (operand.access, steps[self.earliest_after(steps, write).min(resumed)..].iter().any(reads_input)) {
            (Access::Out, true) => Access::EarlyOut,
            (Access::InOut, true) => Access::EarlyInOut,
            (access, _) => access,
        })
    }

    /// The first step that a branch may lead back to once `start` has run; past the end if there is none.
    fn earliest_after(&self, steps: &[(Step, Span)], start: usize) -> usize {
        let targets = |(step, _): &(Step, Span)| {
            let args = if let Step::Use(used) = step { &used.args[..] } else { &[] };
            let place =
                |arg: &Arg| steps.iter().position(|(step, _)| matches!(step, Step::Label(n) if *arg == Arg::Label(*n)));
            args.iter().filter_map(place).min()
        };
        match steps[start..].iter().filter_map(targets).min() {
            Some(back) if back < start => self.earliest_after(steps, back).min(back),
            _ => steps.len(),
        }
    }
}

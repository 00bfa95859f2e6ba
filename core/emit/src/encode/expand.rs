//! Operands, and how one instruction's are computed from another's.

use dagsmith_machine::{Arg, Body, Machine, ModifierId, Opcode, Reg, Step, Subtarget, Use};
use smallvec::SmallVec;

use super::LabelId;
use super::plain::Plain;

/// An operand.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Value {
    Reg(Reg),
    Number(i64),
    Address(Address),
}

/// A label or a symbol, plus a number, under a modifier.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Address {
    pub label: LabelId,
    pub addend: i64,
    pub modifier: Option<ModifierId>,
}

pub(crate) type Values = SmallVec<[Value; 6]>;

impl Value {
    pub fn label(label: LabelId) -> Value {
        Value::Address(Address { label, addend: 0, modifier: None })
    }

    pub fn modified(self, machine: &Machine, id: ModifierId) -> Result<Value, String> {
        let modifier = machine.modifier(id);
        match (self, modifier.apply) {
            (Value::Number(number), Some(apply)) => Ok(Value::Number(apply(number))),
            (Value::Address(plain @ Address { modifier: None, .. }), _) => {
                Ok(Value::Address(Address { modifier: Some(id), ..plain }))
            }
            _ => Err(format!("the modifier `{}` needs a plain symbol", modifier.name)),
        }
    }
}

/// The operands of `inner`, given the `outer` ones and the first of a sequence's consecutive labels.
#[inline]
pub(crate) fn arguments(machine: &Machine, inner: &Use, outer: &[Value], labels: LabelId) -> Result<Values, String> {
    let mut values = Values::new();
    for arg in inner.args {
        values.push(argument(machine, arg, outer, labels)?);
    }
    Ok(values)
}

fn argument(machine: &Machine, arg: &Arg, outer: &[Value], labels: LabelId) -> Result<Value, String> {
    Ok(match *arg {
        Arg::Operand(index) => outer[usize::from(index)],
        Arg::Reg(reg) => Value::Reg(reg),
        Arg::Imm(number) => Value::Number(number),
        Arg::Label(index) => Value::label(LabelId(labels.0 + u32::from(index))),
        Arg::Modified(modifier, inner) => argument(machine, inner, outer, labels)?.modified(machine, modifier)?,
        Arg::Computed(compute) => {
            let number = |value: &Value| if let Value::Number(number) = value { *number } else { 0 };
            Value::Number(compute(&outer.iter().map(number).collect::<SmallVec<[i64; 6]>>()))
        }
    })
}

/// The number of labels that a sequence places.
pub(crate) fn label_count(steps: &[Step]) -> u32 {
    steps.iter().map(|step| if let Step::Label(index) = step { u32::from(*index) + 1 } else { 0 }).max().unwrap_or(0)
}

/// The one encoded instruction that `opcode` is or stands for, if there is just one.
pub(crate) fn single_step(machine: &Machine, opcode: Opcode, values: &[Value]) -> Option<(Opcode, Values)> {
    match machine.instruction(opcode).body {
        Body::Encoding { .. } => Some((opcode, values.into())),
        Body::Sequence([Step::Use(inner)]) => {
            single_step(machine, inner.opcode, &arguments(machine, inner, values, LabelId::NONE).ok()?)
        }
        Body::Sequence(_) => None,
    }
}

/// Says why an instruction cannot be encoded with these operands, if it cannot.
pub(crate) fn check(target: &Subtarget, opcode: Opcode, values: &[Value]) -> Result<(), String> {
    let Body::Sequence(steps) = target.machine.instruction(opcode).body else {
        return Plain::new(target, opcode, values).map(drop);
    };
    for step in steps {
        let Step::Use(inner) = step else { continue };
        let inner_values = arguments(target.machine, inner, values, LabelId::NONE)?;
        // A computed operand would silently take a symbol as zero.
        let computes = inner.args.iter().any(|arg| matches!(arg, Arg::Computed(_)));
        if computes && let Some(index) = unused_address(steps, values) {
            return Err(format!("operand {} must be a number", index + 1));
        }
        check(target, inner.opcode, &inner_values)?;
    }
    Ok(())
}

/// The index of an address among `values` that no step passes on.
fn unused_address(steps: &[Step], values: &[Value]) -> Option<usize> {
    fn passes(arg: &Arg, index: usize) -> bool {
        match *arg {
            Arg::Operand(passed) => usize::from(passed) == index,
            Arg::Modified(_, inner) => passes(inner, index),
            _ => false,
        }
    }
    let is_used = |index| {
        steps.iter().any(|step| matches!(step, Step::Use(inner) if inner.args.iter().any(|arg| passes(arg, index))))
    };
    (0..values.len()).find(|&index| matches!(values[index], Value::Address(_)) && !is_used(index))
}

//! Finds two instructions that one word could encode.

use dagsmith_ops::mask;

use crate::Diagnostic;
use crate::derive::term::both;
use crate::model::{Body, Field, Instruction, Model, OperandKind};

/// An immediate with more values than this is taken to give any bits.
const MOST_VALUES: i64 = 1 << 12;

struct Encoding<'a> {
    instruction: &'a Instruction,
    fixed: u64,
    /// The bits that no operand gives.
    fixed_mask: u64,
    fields: &'a [Field],
}

fn placed(field: &Field, value: i64) -> u64 {
    ((value >> field.from) as u64 & mask(field.width.into())) << field.to
}

impl<'a> Encoding<'a> {
    fn of(instruction: &'a Instruction) -> Option<Encoding<'a>> {
        let Body::Encoding { fixed, fields } = &instruction.body else { return None };
        let fixed_mask =
            fields.iter().fold(mask(u32::from(instruction.size) * 8), |bits, field| bits & !placed(field, -1));
        Some(Encoding { instruction, fixed: *fixed, fixed_mask, fields })
    }

    /// The bits that an operand gives, and the ways in which it can give them, unless those are very many.
    fn choices(&self, model: &Model, operand: u8) -> (u64, Option<Vec<u64>>) {
        let fields = || self.fields.iter().filter(|field| field.operand == operand);
        let encode = |value: i64| fields().fold(0, |bits, field| bits | placed(field, value));
        let choices = match self.instruction.operands[usize::from(operand)].kind {
            OperandKind::Register(class) => {
                Some(model.class(class).members.iter().map(|&reg| encode(model.register(reg).number.into())).collect())
            }
            OperandKind::Immediate(kind) => {
                let kind = model.immediate(kind);
                let is_few = kind.symbol.is_none() && kind.max.saturating_sub(kind.min) < MOST_VALUES;
                is_few.then(|| (kind.min..=kind.max).filter(|&value| kind.fits(value)).map(encode).collect())
            }
        };
        (encode(-1), choices)
    }

    /// Whether each operand has a value that agrees with `other`'s fixed bits, and with each of its operands.
    fn can_imitate(&self, model: &Model, other: &Encoding<'_>) -> bool {
        let operands = |encoding: &Encoding<'_>| {
            (0..encoding.instruction.operands.len() as u8)
                .map(|operand| encoding.choices(model, operand))
                .collect::<Vec<_>>()
        };
        let mut demands = operands(other);
        demands.push((other.fixed_mask, Some(vec![other.fixed])));
        operands(self).into_iter().all(|(bits, choices)| {
            let meets = |choice: u64, (demanded, values): &(u64, Option<Vec<u64>>)| {
                values.as_ref().is_none_or(|values| values.iter().any(|value| (choice ^ value) & bits & demanded == 0))
            };
            choices.is_none_or(|choices| {
                choices.into_iter().any(|choice| demands.iter().all(|demand| meets(choice, demand)))
            })
        })
    }

    /// An encoding that fixes all of another's bits and more is a special case of it, and wins.
    fn clashes_with(&self, model: &Model, other: &Encoding<'_>) -> bool {
        let common = self.fixed_mask & other.fixed_mask;
        let is_special_case =
            self.fixed_mask != other.fixed_mask && (common == self.fixed_mask || common == other.fixed_mask);
        self.instruction.size == other.instruction.size
            && (self.fixed ^ other.fixed) & common == 0
            && !is_special_case
            && both(model, self.instruction.condition, other.instruction.condition).is_some()
            && self.can_imitate(model, other)
            && other.can_imitate(model, self)
    }
}

/// An error for each instruction whose encoding overlaps that of an earlier one.
pub(super) fn overlaps(model: &Model) -> Vec<Diagnostic> {
    let encodings: Vec<_> = model.instructions.iter().filter_map(Encoding::of).collect();
    let overlap = |(index, later): (usize, &Encoding<'_>)| {
        let earlier = encodings[..index].iter().find(|earlier| earlier.clashes_with(model, later))?;
        let (first, second) = (earlier.instruction, later.instruction);
        let error =
            Diagnostic::error(second.span, format!("the encodings of `{}` and `{}` overlap", first.name, second.name));
        Some(error.label(first.span, "the other").help("change a fixed field, or make one an `alias` of the other"))
    };
    encodings.iter().enumerate().filter_map(overlap).collect()
}

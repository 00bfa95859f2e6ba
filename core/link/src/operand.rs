//! Writes a number into an instruction's operand or into data.

use dagsmith_machine::{Body, ByteOrder, Field, Immediate, KindId, Machine, OperandKind};

/// One instruction's way to hold an operand.
struct Form {
    size: u8,
    fixed: u64,
    /// The bits that the instruction's operands give.
    variable: u64,
    /// The runs of the one operand.
    fields: Vec<Field>,
}

/// For each kind of immediate, the instructions that hold one.
pub(crate) struct Forms {
    order: ByteOrder,
    by_kind: Vec<Vec<Form>>,
}

fn field_mask(field: &Field) -> u64 {
    u64::MAX >> (64 - field.width) << field.to
}

impl Form {
    fn runs(&self) -> impl Iterator<Item = (u8, u8, u8)> {
        self.fields.iter().map(|field| (field.from, field.to, field.width))
    }
}

impl Forms {
    pub fn new(machine: &Machine) -> Forms {
        let mut by_kind: Vec<Vec<Form>> = machine.immediates.iter().map(|_| Vec::new()).collect();
        for instruction in machine.instructions {
            let Body::Encoding { fixed, fields } = instruction.body else { continue };
            let variable = fields.iter().fold(0, |bits, field| bits | field_mask(field));
            for (index, operand) in (0..).zip(instruction.operands) {
                let OperandKind::Immediate(kind) = operand.kind else { continue };
                let fields = fields.iter().filter(|field| field.operand == index).copied().collect();
                by_kind[usize::from(kind.0)].push(Form { size: instruction.size, fixed, variable, fields });
            }
        }
        // Where all agree, nothing need be decoded, so an instruction that the spec lacks can be patched too.
        for forms in &mut by_kind {
            if forms.iter().all(|form| form.size == forms[0].size && form.runs().eq(forms[0].runs())) {
                forms.truncate(1);
            }
            forms.sort_by_key(|form| std::cmp::Reverse(8 * u32::from(form.size) - form.variable.count_ones()));
        }
        Forms { order: machine.byte_order, by_kind }
    }

    /// Sets the operand of this kind in the instruction that starts `code`, and gives that instruction's size.
    pub fn patch(&self, code: &mut [u8], kind: KindId, value: i64) -> Option<usize> {
        let forms = &self.by_kind[usize::from(kind.0)];
        let (form, word) = forms.iter().find_map(|form| {
            let word = load(self.order, code.get(..form.size.into())?);
            (forms.len() == 1 || word & !form.variable == form.fixed).then_some((form, word))
        })?;
        let put = |word: u64, field: &Field| {
            word & !field_mask(field) | ((value >> field.from) as u64) << field.to & field_mask(field)
        };
        store(self.order, &mut code[..form.size.into()], form.fields.iter().fold(word, put));
        Some(form.size.into())
    }
}

/// The number in at most eight bytes.
pub(crate) fn load(order: ByteOrder, bytes: &[u8]) -> u64 {
    let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
    match order {
        ByteOrder::Little => bytes.iter().rfold(0, append),
        ByteOrder::Big => bytes.iter().fold(0, append),
    }
}

/// Fills at most eight bytes with the low part of `number`.
pub(crate) fn store(order: ByteOrder, bytes: &mut [u8], number: u64) {
    bytes.copy_from_slice(&number.to_le_bytes()[..bytes.len()]);
    if order == ByteOrder::Big {
        bytes.reverse();
    }
}

/// Says why `value` is not of this kind.
pub(crate) fn misfit(kind: &Immediate, value: i64) -> String {
    match value {
        _ if !(kind.min..=kind.max).contains(&value) => out_of_range(value, kind.min, kind.max),
        _ if value % i64::from(kind.step) != 0 => format!("is misaligned: {value} is not a multiple of {}", kind.step),
        _ => format!("gives {value}, which is not a `{}`", kind.name),
    }
}

pub(crate) fn out_of_range(value: i64, min: i64, max: i64) -> String {
    format!("is out of range: {value} is not from {min} to {max}")
}

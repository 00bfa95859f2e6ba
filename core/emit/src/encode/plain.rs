//! Instructions that are one word: checking their operands, shortening them, and placing their bits.

use dagsmith_machine::{
    Arg, Body, ByteOrder, Immediate, KindId, Machine, Opcode, OperandKind, Reg, RelocationSite, ShortForm, Subtarget,
};

use super::Value;

const MOST_OPERANDS: usize = 8;

/// An instruction with an encoding, whose operands are known to fit it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plain {
    pub opcode: Opcode,
    /// A bit for each operand that is an address.
    pub addresses: u8,
    /// Numbers, and indices of registers. An address is zero.
    pub operands: [i64; MOST_OPERANDS],
}

impl Plain {
    #[inline]
    pub fn new(target: &Subtarget, opcode: Opcode, values: &[Value]) -> Result<Plain, String> {
        let machine = target.machine;
        let instruction = machine.instruction(opcode);
        if !target.has(instruction.condition)
            || values.len() != instruction.operands.len()
            || values.len() > MOST_OPERANDS
        {
            return Err(unusable(target, opcode));
        }
        let mut plain = Plain { opcode, addresses: 0, operands: [0; MOST_OPERANDS] };
        for (index, (value, declared)) in values.iter().zip(instruction.operands).enumerate() {
            plain.operands[index] = match (*value, declared.kind) {
                (Value::Reg(reg), OperandKind::Register(class)) if machine.class(class).contains(reg) => reg.0.into(),
                (Value::Number(number), OperandKind::Immediate(kind)) if machine.immediate(kind).fits(number) => number,
                (Value::Address(address), OperandKind::Immediate(kind))
                    if (machine.immediate(kind).pc_relative && address.modifier.is_none())
                        || relocation_for(machine, RelocationSite::Operand(kind, address.modifier)).is_some() =>
                {
                    plain.addresses |= 1 << index;
                    0
                }
                _ => return Err(misfit(machine, opcode, index, *value)),
            };
        }
        Ok(plain)
    }

    /// The operands as they were given, with `address` for each address.
    pub fn values(&self, machine: &Machine, address: Value) -> super::Values {
        let value = |(index, kind)| match kind {
            _ if self.addresses >> index & 1 != 0 => address,
            OperandKind::Register(_) => Value::Reg(Reg(self.operands[index] as u16)),
            OperandKind::Immediate(_) => Value::Number(self.operands[index]),
        };
        machine.instruction(self.opcode).operands.iter().map(|declared| declared.kind).enumerate().map(value).collect()
    }

    /// The shortest form that the features allow and the operands fit.
    #[inline]
    pub fn shortest(&self, target: &Subtarget) -> Option<Plain> {
        let instruction = target.machine.instruction(self.opcode);
        instruction.short_forms.iter().find_map(|form| {
            if !target.has(target.machine.instruction(form.opcode).condition) {
                return None;
            }
            self.in_form(target.machine, form).or_else(|| {
                let (a, b) = instruction.commutes?;
                let mut swapped = *self;
                swapped.operands.swap(a.into(), b.into());
                swapped.in_form(target.machine, form)
            })
        })
    }

    #[inline]
    fn in_form(&self, machine: &Machine, form: &ShortForm) -> Option<Plain> {
        let declared = machine.instruction(form.opcode).operands;
        let mut short = Plain { opcode: form.opcode, addresses: 0, operands: [0; MOST_OPERANDS] };
        let mut known = 0u32;
        for (index, (arg, &long)) in form.long_operands.iter().zip(&self.operands).enumerate() {
            let address = self.addresses >> index & 1;
            let fits = match *arg {
                Arg::Reg(reg) => long == i64::from(reg.0),
                Arg::Imm(number) => long == number && address == 0,
                Arg::Operand(own) if known >> own & 1 != 0 => short.operands[usize::from(own)] == long,
                Arg::Operand(own) => {
                    known |= 1 << own;
                    short.addresses |= address << own;
                    short.operands[usize::from(own)] = long;
                    match declared[usize::from(own)].kind {
                        OperandKind::Register(class) => machine.class(class).contains(Reg(long as u16)),
                        OperandKind::Immediate(kind) => machine.immediate(kind).fits(long),
                    }
                }
                Arg::Label(_) | Arg::Modified(..) | Arg::Computed(_) => false,
            };
            if !fits {
                return None;
            }
        }
        Some(short)
    }

    /// The index and kind of the first operand that is an address.
    pub fn address_operand(&self, machine: &Machine) -> Option<(usize, KindId)> {
        let index = self.addresses.trailing_zeros() as usize;
        match machine.instruction(self.opcode).operands.get(index)?.kind {
            OperandKind::Immediate(kind) => Some((index, kind)),
            OperandKind::Register(_) => None,
        }
    }

    /// The encoding.
    #[inline]
    pub fn word(&self, machine: &Machine) -> u64 {
        let instruction = machine.instruction(self.opcode);
        let Body::Encoding { fixed, fields } = instruction.body else { return 0 };
        fields.iter().fold(fixed, |word, field| {
            let operand = self.operands[usize::from(field.operand)];
            word | match instruction.operands[usize::from(field.operand)].kind {
                OperandKind::Register(_) => field_bits(field, machine.register(Reg(operand as u16)).number.into()),
                OperandKind::Immediate(_) => field_bits(field, operand),
            }
        })
    }

    /// Appends the encoding.
    #[inline]
    pub fn write(&self, machine: &Machine, out: &mut Vec<u8>) {
        put_number(out, machine.byte_order, self.word(machine), machine.instruction(self.opcode).size);
    }
}

/// The bits that a field takes from `value`, in their place in the word.
#[inline]
pub(super) fn field_bits(field: &dagsmith_machine::Field, value: i64) -> u64 {
    ((value >> field.from) as u64 & u64::MAX >> (64 - field.width)) << field.to
}

/// Appends the low `size` bytes of `number`, at most eight.
#[inline]
pub(crate) fn put_number(out: &mut Vec<u8>, order: ByteOrder, number: u64, size: u8) {
    // Writing all eight and cutting back is quicker than a copy of varying length.
    let end = out.len() + usize::from(size);
    out.extend_from_slice(&match order {
        ByteOrder::Little => number.to_le_bytes(),
        ByteOrder::Big => number.unbounded_shl(64 - 8 * u32::from(size)).to_be_bytes(),
    });
    out.truncate(end);
}

/// The number of the relocation type that patches `site`.
pub(crate) fn relocation_for(machine: &Machine, site: RelocationSite) -> Option<u32> {
    machine.relocations.iter().find(|relocation| relocation.site == site).map(|relocation| relocation.number)
}

/// Says why an instruction cannot be used at all.
#[cold]
pub(crate) fn unusable(target: &Subtarget, opcode: Opcode) -> String {
    let instruction = target.machine.instruction(opcode);
    let (needed, excluded) =
        (instruction.condition.all & !target.features.0, instruction.condition.none & target.features.0);
    let feature = |bits: u64| target.machine.features.get(bits.trailing_zeros() as usize).map(|feature| feature.name);
    match (feature(needed), feature(excluded)) {
        (Some(feature), _) => format!("`{}` needs the feature `{feature}`", instruction.name),
        (_, Some(feature)) => format!("`{}` does not exist with the feature `{feature}`", instruction.name),
        _ => format!("`{}` has the wrong number of operands, or more than {MOST_OPERANDS}", instruction.name),
    }
}

/// Says why `value` cannot be an instruction's operand.
#[cold]
pub(crate) fn misfit(machine: &Machine, opcode: Opcode, index: usize, value: Value) -> String {
    let instruction = machine.instruction(opcode);
    let declared = instruction.operands[index];
    let wanted = match declared.kind {
        OperandKind::Register(class) => format!("a register of the class `{}`", machine.class(class).name),
        OperandKind::Immediate(kind) => describe(machine.immediate(kind)),
    };
    let given = match value {
        Value::Reg(reg) => format!("`{}`", machine.register(reg).names[0]),
        Value::Number(number) => number.to_string(),
        Value::Address(address) => match address.modifier {
            Some(modifier) => format!("a symbol with the modifier `{}`", machine.modifier(modifier).name),
            None => "a plain symbol".to_owned(),
        },
    };
    format!("the operand `{}` of `{}` must be {wanted}, not {given}", declared.name, instruction.name)
}

fn describe(kind: &Immediate) -> String {
    if !kind.names.is_empty() {
        return format!("one of the values of `{}`", kind.name);
    }
    let nonzero = if kind.nonzero { "nonzero " } else { "" };
    let noun = if kind.step > 1 { format!("multiple of {}", kind.step) } else { "number".to_owned() };
    format!("a {nonzero}{noun} from {} to {}", kind.min, kind.max)
}

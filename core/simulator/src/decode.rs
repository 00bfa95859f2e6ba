//! Turns bytes into instructions, by the encoder's tables.

use std::cmp::Reverse;

use dagsmith_machine::{Arg, Body, ByteOrder, Features, Field, Machine, Opcode, OperandKind, Reg};
use dagsmith_ops::mask;

/// The most operands that an encoded instruction has.
pub const MOST_OPERANDS: usize = 8;

/// An instruction with its operands.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Decoded {
    /// The instruction.
    pub opcode: Opcode,
    /// Numbers, distances to labels, and the indices of registers.
    pub operands: [i64; MOST_OPERANDS],
    /// The bytes that it takes.
    pub size: u8,
}

#[derive(Clone, Copy)]
struct Pattern {
    opcode: Opcode,
    size: u8,
    fixed: u64,
    /// The bits that no operand gives.
    mask: u64,
    fields: &'static [Field],
}

/// Another instruction, and the operands that relate it to this one.
pub(crate) type Relative = (Opcode, &'static [Arg]);

/// Decodes the instructions that some features allow.
pub struct Decoder {
    pub(crate) machine: &'static Machine,
    /// For each first byte, the patterns that it can start, the most specific first.
    patterns: Vec<Vec<Pattern>>,
    /// For each short form, the instructions that it stands for.
    long_forms: Vec<Vec<Relative>>,
    /// For each instruction, the aliases that have fewer operands, the fewest first.
    pub(crate) aliases: Vec<Vec<Relative>>,
}

/// The number that up to eight bytes hold.
#[inline(always)]
pub(crate) fn number(order: ByteOrder, bytes: &[u8]) -> u64 {
    let mut padded = [0; 8];
    padded[..bytes.len()].copy_from_slice(bytes);
    match order {
        ByteOrder::Little => u64::from_le_bytes(padded),
        ByteOrder::Big => u64::from_be_bytes(padded).unbounded_shr(64 - 8 * bytes.len() as u32),
    }
}

impl Decoder {
    /// Indexes the machine's encodings.
    pub fn new(machine: &'static Machine, features: Features) -> Decoder {
        let lists = vec![Vec::new(); machine.instructions.len()];
        let mut decoder =
            Decoder { machine, patterns: vec![Vec::new(); 256], long_forms: lists.clone(), aliases: lists };
        let all = (0..).map(Opcode).zip(machine.instructions);
        for (opcode, instruction) in all.filter(|(_, instruction)| features.meet(instruction.condition)) {
            for form in instruction.short_forms {
                decoder.long_forms[usize::from(form.opcode.0)].push((opcode, form.long_operands));
            }
            match instruction.body {
                Body::Encoding { fixed, fields } => decoder.add(opcode, instruction.size, fixed, fields),
                Body::Sequence([dagsmith_machine::Step::Use(used)])
                    if !instruction.syntax.is_empty() && instruction.operands.len() < used.args.len() =>
                {
                    decoder.aliases[usize::from(used.opcode.0)].push((opcode, used.args));
                }
                Body::Sequence(_) => {}
            }
        }
        decoder.patterns.iter_mut().for_each(|list| list.sort_by_key(|pattern| Reverse(pattern.mask.count_ones())));
        decoder
            .aliases
            .iter_mut()
            .for_each(|list| list.sort_by_key(|alias| machine.instruction(alias.0).operands.len()));
        decoder
    }

    fn add(&mut self, opcode: Opcode, size: u8, fixed: u64, fields: &'static [Field]) {
        let variable = fields.iter().fold(0, |bits, field| bits | mask(field.width.into()) << field.to);
        let pattern = Pattern { opcode, size, fixed, mask: mask(8 * u32::from(size)) & !variable, fields };
        let first = if self.machine.byte_order == ByteOrder::Big { 8 * (size - 1) } else { 0 };
        for (byte, list) in (0u64..).zip(&mut self.patterns) {
            if ((byte << first ^ fixed) & pattern.mask) >> first & 0xff == 0 {
                list.push(pattern);
            }
        }
    }

    /// The instruction at the start of `bytes`. A short form is given as itself.
    pub fn decode(&self, bytes: &[u8]) -> Option<Decoded> {
        self.patterns[usize::from(*bytes.first()?)].iter().find_map(|pattern| {
            let word = self.word(bytes.get(..pattern.size.into())?);
            (word & pattern.mask == pattern.fixed).then_some(())?;
            let mut operands = [0; MOST_OPERANDS];
            for (index, declared) in (0..).zip(self.machine.instruction(pattern.opcode).operands) {
                let fields = pattern.fields.iter().filter(|field| field.operand == index);
                *operands.get_mut(usize::from(index))? = self.operand(declared.kind, fields, word)?;
            }
            Some(Decoded { opcode: pattern.opcode, operands, size: pattern.size })
        })
    }

    /// Up to eight bytes as one number, in the machine's byte order.
    pub fn word(&self, bytes: &[u8]) -> u64 {
        number(self.machine.byte_order, bytes)
    }

    /// The value of this kind that gives the word's bits in all of `fields`.
    fn operand<'a>(&self, kind: OperandKind, fields: impl Iterator<Item = &'a Field>, word: u64) -> Option<i64> {
        let (mut bits, mut known) = (0, 0);
        for field in fields {
            let ones = mask(field.width.into());
            let (new, place) = ((word >> field.to & ones) << field.from, ones << field.from);
            ((new ^ bits) & known & place == 0).then_some(())?;
            (bits, known) = (bits | new, known | place);
        }
        let encodes = |value: i64| value as u64 & known == bits;
        match kind {
            OperandKind::Register(class) => {
                let mut registers = (0..).map(Reg).zip(self.machine.registers);
                let class = self.machine.class(class);
                let found = registers.find(|&(reg, entry)| encodes(entry.number.into()) && class.contains(reg));
                found.map(|(reg, _)| reg.0.into())
            }
            OperandKind::Immediate(kind) => {
                let kind = self.machine.immediate(kind);
                // The bits above those that are encoded follow from the range.
                let low = u64::MAX.unbounded_shr(known.leading_zeros());
                let least = kind.min.wrapping_add((bits.wrapping_sub(kind.min as u64) & low) as i64);
                kind.default.into_iter().chain([least]).find(|&value| encodes(value) && kind.fits(value))
            }
        }
    }

    /// The instructions that a short form stands for, each with the short form's size. Any other stands for itself.
    pub fn long_forms(&self, decoded: Decoded) -> impl Iterator<Item = Decoded> {
        let forms = &self.long_forms[usize::from(decoded.opcode.0)];
        let long = forms.iter().map(move |&(opcode, args)| {
            let operands = std::array::from_fn(|index| match args.get(index) {
                Some(&Arg::Operand(own)) => decoded.operands[usize::from(own)],
                Some(&Arg::Reg(reg)) => reg.0.into(),
                Some(&Arg::Imm(value)) => value,
                _ => 0,
            });
            Decoded { opcode, operands, ..decoded }
        });
        long.chain(forms.is_empty().then_some(decoded))
    }
}

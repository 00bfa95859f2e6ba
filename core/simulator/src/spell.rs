//! The ways to write a decoded instruction.

use dagsmith_machine::{Arg, Opcode, OperandKind, Piece, Reg};

use crate::{Decoded, Decoder, MOST_OPERANDS};

impl Decoder {
    /// Each way to write an instruction, the plainest first: its aliases, its long forms, and itself.
    pub fn spellings(&self, decoded: Decoded) -> Vec<Decoded> {
        let aliases = |long: Decoded| {
            let known = self.aliases[usize::from(long.opcode.0)].iter();
            known.filter_map(move |&(alias, args)| self.starting_with(alias, args, long))
        };
        let mut all: Vec<_> = self.long_forms(decoded).flat_map(aliases).chain(self.long_forms(decoded)).collect();
        all.push(decoded);
        all.dedup();
        all
    }

    /// The alias or sequence `outer`, if `step` can be a step of it that has `args`. A modified operand is left zero.
    pub fn starting_with(&self, outer: Opcode, args: &[Arg], step: Decoded) -> Option<Decoded> {
        let (declared, mut operands) = (self.machine.instruction(outer).operands, [None; MOST_OPERANDS]);
        (declared.len() <= MOST_OPERANDS).then_some(())?;
        let agrees = args.iter().zip(step.operands).all(|(arg, value)| match *arg {
            Arg::Operand(own) => {
                let fits = match declared[usize::from(own)].kind {
                    OperandKind::Register(class) => self.machine.class(class).contains(Reg(value as u16)),
                    OperandKind::Immediate(kind) => self.machine.immediate(kind).fits(value),
                };
                fits && *operands[usize::from(own)].get_or_insert(value) == value
            }
            Arg::Reg(reg) => value == i64::from(reg.0),
            Arg::Imm(number) => value == number,
            Arg::Modified(..) => value == 0,
            Arg::Label(_) | Arg::Computed(_) => false,
        });
        agrees.then(|| Decoded { opcode: outer, operands: operands.map(Option::unwrap_or_default), ..step })
    }

    /// An instruction in its own syntax. `symbolic` may give other text for an immediate, by the operand's index.
    pub fn text(&self, decoded: Decoded, symbolic: impl Fn(usize) -> Option<String>) -> String {
        let instruction = self.machine.instruction(decoded.opcode);
        let piece = |piece: &Piece| match *piece {
            Piece::Text(text) => text.to_owned(),
            Piece::Operand(index) => {
                let (index, value) = (usize::from(index), decoded.operands[usize::from(index)]);
                match instruction.operands[index].kind {
                    OperandKind::Register(_) => self.machine.register(Reg(value as u16)).names[0].to_owned(),
                    OperandKind::Immediate(kind) => {
                        symbolic(index).unwrap_or_else(|| self.machine.immediate(kind).show(value).to_string())
                    }
                }
            }
        };
        instruction.syntax.iter().map(piece).collect()
    }

    /// The plainest text for an instruction.
    pub fn show(&self, decoded: Decoded) -> String {
        self.text(self.spellings(decoded)[0], |_| None)
    }
}

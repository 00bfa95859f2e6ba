//! Remembers recent encodings. Most instructions of a program repeat an earlier one, operands and all.

use dagsmith_machine::code::Operand;
use dagsmith_machine::{Features, Machine, Opcode, Subtarget};

use super::relax::{Branch, Piece, PieceKind};
use super::{LabelId, Stream};

const INDEX_BITS: u32 = 13;
/// The table is made only after so many instructions, since a small module would not earn it back.
const MISSES_BEFORE_USE: u64 = 200;
const REGISTER_BITS: u32 = 9;
const NUMBER_BITS: u32 = 21;
/// Stands for a branch's label among the registers.
const LABEL: u16 = (1 << REGISTER_BITS) - 1;
/// In place of a number of bytes, says that an entry holds the index of a branch.
const IS_BRANCH: u8 = u8::MAX;

/// An instruction and its operands, packed into a number that no other has. Never zero.
#[derive(Clone, Copy)]
pub(crate) struct Key(u64);

impl Key {
    /// The key of a jump by whatever role reaches. Those of instructions are all greater.
    pub const JUMP: Key = Key(1);

    /// Gives `None` unless the operands are registers, a block's label, and numbers, and all fit in a key.
    #[inline]
    pub fn of(opcode: Opcode, operands: &[Operand], is_inverted: bool) -> Option<Key> {
        let mut packed = 2 | u64::from(is_inverted);
        for operand in operands {
            // The lowest bit tells the two widths apart.
            let (value, bits, tag) = match *operand {
                Operand::Reg(reg) if reg.0 < LABEL => (reg.0.into(), REGISTER_BITS, 0),
                Operand::Taken => (LABEL.into(), REGISTER_BITS, 0),
                Operand::Imm(number) => ((number as u64).wrapping_add(1 << (NUMBER_BITS - 1)), NUMBER_BITS, 1),
                _ => return None,
            };
            if value >> bits != 0 || packed.leading_zeros() <= u16::BITS + bits {
                return None;
            }
            packed = (packed << bits | value) << 1 | tag;
        }
        Some(Key(packed << u16::BITS | u64::from(opcode.0)))
    }

    #[inline]
    fn index(self) -> usize {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - INDEX_BITS)) as usize
    }
}

/// A table in which each key has one place, and the latest to come stays.
#[derive(Default)]
pub(super) struct Memo {
    /// What the entries were encoded for.
    owner: Option<(&'static Machine, Features)>,
    /// A key, and up to seven bytes with their number in the eighth, least significant first.
    entries: Vec<[u64; 2]>,
    branches: Vec<Branch>,
    misses: u64,
}

impl Memo {
    /// Forgets what was encoded for another target.
    pub fn use_for(&mut self, target: &Subtarget) {
        let is_same = |(machine, features): (&Machine, Features)| {
            std::ptr::eq(machine, target.machine) && features == target.features
        };
        if !self.owner.is_some_and(is_same) {
            *self = Memo { owner: Some((target.machine, target.features)), ..Memo::default() };
        }
    }
}

impl Stream {
    /// Adds an instruction again, with `label` for its label, and says whether it was still known.
    #[inline]
    pub fn repeat(&mut self, key: Key, label: LabelId) -> bool {
        let entry = self.memo.entries.get(key.index()).filter(|entry| entry[0] == key.0);
        let Some(&[_, packed]) = entry else { return false };
        let (bytes, start) = (packed.to_le_bytes(), self.bytes.len());
        if bytes[7] == IS_BRANCH {
            let mut branch = self.memo.branches[packed as u32 as usize];
            branch.to.label = label;
            self.piece(PieceKind::Branch(branch));
        } else {
            self.bytes.extend_from_slice(&bytes);
            self.bytes.truncate(start + usize::from(bytes[7]));
        }
        true
    }

    /// Remembers what `add` adds, if that is only a few bytes, or only a branch to `label`.
    pub fn remember(
        &mut self,
        target: &Subtarget,
        (key, label): (Key, LabelId),
        add: impl FnOnce(&mut Stream) -> Result<(), String>,
    ) -> Result<(), String> {
        let (bytes, pieces, fixups) = (self.bytes.len(), self.pieces.len(), self.fixups.len());
        add(self)?;
        let memo = &mut self.memo;
        memo.misses += 1;
        if memo.misses == MISSES_BEFORE_USE {
            memo.entries.resize(1 << INDEX_BITS, [0; 2]);
        }
        let Some(entry) = memo.entries.get_mut(key.index()).filter(|_| self.fixups.len() == fixups) else {
            return Ok(());
        };
        let (packed, length) = match (&self.bytes[bytes..], &mut self.pieces[pieces..]) {
            (added, []) if added.len() < 8 => {
                (added.iter().rev().fold(0, |packed, &byte| packed << 8 | u64::from(byte)), added.len() as u8)
            }
            ([], [Piece { kind: PieceKind::Branch(branch), .. }])
                if branch.to.label == label && memo.branches.len() < 1 << INDEX_BITS =>
            {
                branch.reshape(target, &self.jumps, Some(0))?;
                memo.branches.push(*branch);
                (memo.branches.len() as u64 - 1, IS_BRANCH)
            }
            _ => return Ok(()),
        };
        *entry = [key.0, packed | u64::from(length) << 56];
        Ok(())
    }
}

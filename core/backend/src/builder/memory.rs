//! Loads and stores. Legal ones are split until each is of a size and an alignment that the target has.

use dagsmith_machine::code::SlotKind;
use dagsmith_machine::{ByteOrder, Extension};
use dagsmith_ops::{Op, Type};
use smallvec::smallvec;

use super::{Builder, Parts, Phase};
use crate::dag::Flags;
use crate::{Node, NodeId};

/// A place in memory, and how to touch it.
#[derive(Clone, Copy)]
pub(crate) struct Access {
    pub address: NodeId,
    /// In bytes.
    pub align: u64,
    pub is_volatile: bool,
}

impl Access {
    pub fn new(address: NodeId, align: u64) -> Access {
        Access { address, align, is_volatile: false }
    }

    /// The access that a load or store node makes, through `address`.
    pub fn of(node: &Node, address: NodeId) -> Access {
        Access { address, align: node.data as u64, is_volatile: node.flags.has(Flags::VOLATILE) }
    }
}

impl Builder {
    /// The place `bytes` further on.
    #[inline]
    pub(crate) fn advance(&mut self, access: Access, bytes: u64) -> Access {
        let align = 1 << (access.align | bytes).trailing_zeros();
        Access { address: self.offset(access.address, bytes as i64), align, ..access }
    }

    /// A new stack slot for one value.
    pub(crate) fn temporary(&mut self, bytes: u32) -> Access {
        let align = bytes.next_power_of_two().min(self.profile.subtarget.convention.stack_align);
        Access::new(self.new_slot(SlotKind::Local { size: bytes.into(), align }), align.into())
    }

    /// Appends a load, store or atomic operation as it is.
    #[inline]
    pub(crate) fn push_access(&mut self, op: Op, ty: Type, from: Type, access: Access, values: &[NodeId]) -> NodeId {
        let address =
            if self.phase == Phase::Legalize { self.with_near_offset(access.address) } else { access.address };
        let mut node = Node { data: access.align as i64, ..Node::new(op, ty, from, &[address]) };
        node.args[1..=values.len()].copy_from_slice(values);
        if access.is_volatile {
            node.flags.add(Flags::VOLATILE);
        }
        self.push(node)
    }

    /// Splits an offset that no access can add, so that its neighbours share the far part.
    #[inline]
    fn with_near_offset(&mut self, address: NodeId) -> NodeId {
        let (node, word, near) = (self.node(address), self.word, &self.profile.near_offsets);
        let offset = if node.op == Op::Add && node.ty == word { self.constant(node.args[1], word) } else { None };
        let Some(offset) = offset.filter(|offset| !near.contains(offset)) else { return address };
        let low =
            offset.wrapping_sub(*near.start()).rem_euclid(near.end().saturating_sub(*near.start()).saturating_add(1))
                + near.start();
        [offset.wrapping_sub(low), low].into_iter().filter(|&part| part != 0).fold(node.args[0], |base, part| {
            let part = self.int(word, part);
            self.numbered(Node::new(Op::Add, word, Type::NONE, &[base, part]))
        })
    }

    /// Loads a value of any type before legalization.
    #[inline]
    pub(crate) fn load(&mut self, ty: Type, access: Access) -> NodeId {
        self.push_access(Op::Load, ty, ty, access, &[])
    }

    /// Stores a value of any type before legalization.
    #[inline]
    pub(crate) fn store(&mut self, ty: Type, access: Access, value: NodeId) {
        self.push_access(Op::Store, Type::NONE, ty, access, &[value]);
    }

    #[inline]
    pub(crate) fn is_aligned_for(&self, bytes: u32, access: Access) -> bool {
        bytes.is_power_of_two() && (access.align >= bytes.into() || self.profile.allows_unaligned)
    }

    /// The offset of the `bytes` that start `start` bytes above the least significant end of `total`.
    pub(crate) fn byte_offset(&self, total: u32, start: u32, bytes: u32) -> u64 {
        u64::from(if self.profile.target.machine.byte_order == ByteOrder::Little {
            start
        } else {
            total - start - bytes
        })
    }

    /// The place and size of each word of a wide integer.
    fn word_accesses(&mut self, ty: Type, access: Access) -> Vec<(Access, u32)> {
        let (total, word) = (ty.bytes(), self.word.bytes());
        let words = (0..total).step_by(word as usize).map(|start| (start, word.min(total - start)));
        words.map(|(start, bytes)| (self.advance(access, self.byte_offset(total, start, bytes)), bytes)).collect()
    }

    /// Loads a value of any type with legal nodes.
    pub(crate) fn load_parts(&mut self, ty: Type, access: Access, extension: Extension) -> Parts {
        if !self.profile.is_wide(ty) {
            return smallvec![self.load_legal(ty, access, extension)];
        }
        let words = self.word_accesses(ty, access);
        words.into_iter().map(|(access, bytes)| self.load_bytes(bytes, access, Extension::Zero)).collect()
    }

    /// Loads a value that fits a register. `extension` is a wish; known bits tell what was done.
    #[inline]
    pub(crate) fn load_legal(&mut self, ty: Type, access: Access, extension: Extension) -> NodeId {
        if ty.is_int() {
            self.load_bytes(ty.bytes(), access, extension)
        } else if self.is_aligned_for(ty.bytes(), access) {
            self.load(ty, access)
        } else {
            let bits = self.load_parts(ty.as_int(), access, Extension::Any);
            self.float_from_bits(ty, &bits)
        }
    }

    fn load_bytes(&mut self, bytes: u32, access: Access, extension: Extension) -> NodeId {
        let (ty, word) = (Type::int(bytes * 8), self.word);
        if !self.is_aligned_for(bytes, access) {
            let low_bytes = bytes.next_power_of_two() / 2;
            let [low, high] = self.halves(bytes, low_bytes, access);
            let low = self.load_bytes(low_bytes, low, Extension::Zero);
            let low = self.extend(low, Type::int(low_bytes * 8), Extension::Zero);
            let high = self.load_bytes(bytes - low_bytes, high, extension);
            let high = self.binary_imm(Op::Shl, word, high, (low_bytes * 8).into());
            return self.binary(Op::Or, word, low, high);
        }
        if ty == word {
            return self.load(word, access);
        }
        let signed = match extension {
            Extension::Sign => self.profile.is_legal(Op::LoadSigned, word, ty),
            Extension::Zero | Extension::Any => !self.profile.is_legal(Op::LoadUnsigned, word, ty),
        };
        let (op, extension) =
            if signed { (Op::LoadSigned, Extension::Sign) } else { (Op::LoadUnsigned, Extension::Zero) };
        let loaded = self.push_access(op, word, ty, access, &[]);
        self.assume_extended(loaded, ty, extension);
        loaded
    }

    /// The places of the low `low_bytes` of a value, and of the rest.
    fn halves(&mut self, bytes: u32, low_bytes: u32, access: Access) -> [Access; 2] {
        [(0, low_bytes), (low_bytes, bytes - low_bytes)]
            .map(|(start, size)| self.advance(access, self.byte_offset(bytes, start, size)))
    }

    /// Stores a value of any type with legal nodes.
    pub(crate) fn store_parts(&mut self, ty: Type, access: Access, parts: &[NodeId]) {
        if !self.profile.is_wide(ty) {
            return self.store_legal(ty, access, parts[0]);
        }
        let mut remaining = ty.width();
        for ((access, _), &part) in self.word_accesses(ty, access).into_iter().zip(parts) {
            let width = remaining.min(self.word.width());
            self.store_legal(Type::int(width), access, part);
            remaining -= width;
        }
    }

    /// Stores a value that fits a register. The spare bits of the last byte are zeros.
    pub(crate) fn store_legal(&mut self, ty: Type, access: Access, value: NodeId) {
        let bytes = ty.bytes();
        if !ty.width().is_multiple_of(8) {
            let value = self.extend(value, ty, Extension::Zero);
            self.store_legal(Type::int(bytes * 8), access, value);
        } else if ty.is_int() && self.is_aligned_for(bytes, access) {
            self.store(ty, access, value);
        } else if ty.is_int() {
            let low_bytes = bytes.next_power_of_two() / 2;
            let [low, high] = self.halves(bytes, low_bytes, access);
            let [first, rest] = self.split_word(value, low_bytes * 8);
            self.store_legal(Type::int(low_bytes * 8), low, first);
            self.store_legal(Type::int((bytes - low_bytes) * 8), high, rest);
        } else if self.is_aligned_for(bytes, access) && self.node(value).op != Op::Const {
            self.store(ty, access, value);
        } else {
            let bits = self.float_to_bits(ty, value);
            self.store_parts(ty.as_int(), access, &bits);
        }
    }

    /// Words whose low bits are those of `value` below and above bit `at`. A misaligned load has both at hand.
    fn split_word(&mut self, value: NodeId, at: u32) -> [NodeId; 2] {
        let (word, node) = (self.word, self.node(value));
        if node.op == Op::Or && node.ty == word && self.known(node.args[0], word).possible() >> at == 0 {
            let upper = self.node(node.args[1]);
            if upper.op == Op::Shl && upper.ty == word && self.constant(upper.args[1], word) == Some(at.into()) {
                return [node.args[0], upper.args[0]];
            }
        }
        [value, self.binary_imm(Op::LShr, word, value, at.into())]
    }

    /// The legal words that hold a float's bits.
    pub(crate) fn float_to_bits(&mut self, ty: Type, value: NodeId) -> Parts {
        if let Some(bits) = self.constant(value, ty) {
            return self.constant_parts(ty.as_int(), &[bits as u64]);
        }
        if self.profile.is_legal(Op::Bitcast, ty.as_int(), ty) {
            return smallvec![self.numbered(Node::new(Op::Bitcast, ty.as_int(), ty, &[value]))];
        }
        let place = self.temporary(ty.bytes());
        self.store(ty, place, value);
        self.load_parts(ty.as_int(), place, Extension::Any)
    }

    /// The float whose bits these legal words hold.
    pub(crate) fn float_from_bits(&mut self, ty: Type, bits: &[NodeId]) -> NodeId {
        if self.profile.is_legal(Op::Bitcast, ty, ty.as_int()) {
            return self.numbered(Node::new(Op::Bitcast, ty, ty.as_int(), bits));
        }
        let place = self.temporary(ty.bytes());
        self.store_parts(ty.as_int(), place, bits);
        self.load(ty, place)
    }

    /// The legal words of an integer constant. `chunks` are 64 bits each, and the last one's sign continues.
    pub(crate) fn constant_parts(&mut self, ty: Type, chunks: &[u64]) -> Parts {
        let width = self.word.width() as usize;
        let fill = chunks.last().map_or(0, |&last| last as i64 >> 63);
        let chunk = |bit: usize| chunks.get(bit / 64).map_or(fill, |&chunk| chunk as i64 >> (bit % 64));
        (0..self.profile.part_count(ty)).map(|index| self.int(self.word, chunk(index * width))).collect()
    }
}

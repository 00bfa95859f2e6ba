//! `memcpy`, `memmove` and `memset`: inline when short, and otherwise calls.

use dagsmith_ir::{Call, Intrinsic};
use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Type};
use smallvec::SmallVec;

use super::Translator;
use crate::NodeId;
use crate::builder::Access;

/// More stores than this take more room than a call, and little less time.
const INLINE_STORES: u64 = 8;
/// The most stores of an operation that must not call the library.
const FORCED_STORES: u64 = 1 << 16;

type Pieces = SmallVec<[(Type, u64); 8]>;

impl Translator<'_> {
    pub(super) fn bulk_memory(&mut self, intrinsic: Intrinsic, call: &Call<'_>) {
        let is_volatile = self.module.int_value(call.args[3]) != Some(0);
        let mut place = |index: usize| {
            let align = call.arg_attrs(index).align().map_or(1, |align| align.bytes());
            Access { address: self.scalar(call.args[index]), align, is_volatile }
        };
        let (to, from) = (place(0), place(1));
        let size = self.unsigned_word(call.args[2]);
        let must_inline = matches!(intrinsic, Intrinsic::MemcpyInline | Intrinsic::MemsetInline);
        match intrinsic {
            Intrinsic::Memcpy | Intrinsic::MemcpyInline => self.copy_memory("memcpy", to, from, size, must_inline),
            Intrinsic::Memmove => self.copy_memory("memmove", to, from, size, false),
            _ => self.fill_memory(to, from.address, size, must_inline),
        }
    }

    /// The type and offset of each access, if there are few enough.
    fn pieces(&mut self, size: NodeId, align: u64, must_inline: bool) -> Option<Pieces> {
        let word_bytes = u64::from(self.b.word.bytes());
        let widest = if self.b.profile.allows_unaligned { word_bytes } else { align.min(word_bytes) };
        let most = if must_inline { FORCED_STORES } else { INLINE_STORES };
        let count = |size: u64| size / widest + u64::from((size % widest).count_ones());
        let Some(size) = self.b.constant(size, self.b.word).map(|size| size as u64).filter(|&size| count(size) <= most)
        else {
            if must_inline {
                self.refuse("an inline copy or fill of a varying or very large size");
            }
            return None;
        };
        let (mut pieces, mut offset) = (Pieces::new(), 0);
        while offset < size {
            let bytes = widest.min(1 << (size - offset).ilog2());
            pieces.push((Type::int(bytes as u32 * 8), offset));
            offset += bytes;
        }
        Some(pieces)
    }

    pub(super) fn copy_memory(
        &mut self,
        function: &'static str,
        to: Access,
        from: Access,
        size: NodeId,
        must_inline: bool,
    ) {
        let word = self.b.word;
        let Some(pieces) = self.pieces(size, to.align.min(from.align), must_inline) else {
            self.b.call_runtime(function, &[(to.address, word), (from.address, word), (size, word)], Type::NONE);
            return;
        };
        // Overlapping memory must all be read before any is written.
        for batch in pieces.chunks(if function == "memmove" { INLINE_STORES as usize } else { 4 }) {
            let load = |&(ty, offset): &(Type, u64)| {
                let place = self.b.advance(from, offset);
                self.b.load(ty, place)
            };
            let values: SmallVec<[_; 8]> = batch.iter().map(load).collect();
            for (&(ty, offset), value) in batch.iter().zip(values) {
                let place = self.b.advance(to, offset);
                self.b.store(ty, place, value);
            }
        }
    }

    fn fill_memory(&mut self, to: Access, byte: NodeId, size: NodeId, must_inline: bool) {
        let word = self.b.word;
        let byte = self.b.resize(byte, Type::I8, word, Extension::Zero);
        let Some(pieces) = self.pieces(size, to.align, must_inline) else {
            self.b.call_runtime("memset", &[(to.address, word), (byte, word), (size, word)], Type::NONE);
            return;
        };
        let Some(&(widest, _)) = pieces.first() else { return };
        let byte = self.b.resize(byte, word, widest, Extension::Any);
        let pattern = self.b.binary_imm(Op::Mul, widest, byte, (u64::MAX / 0xff) as i64);
        for (ty, offset) in pieces {
            let (place, value) = (self.b.advance(to, offset), self.b.resize(pattern, widest, ty, Extension::Any));
            self.b.store(ty, place, value);
        }
    }
}

//! Lays constants out as bytes, runs of zeros and addresses.

use std::ops::Range;

use dagsmith_ir::{CastOp, Const, ConstKind, Op, Type, TypeKind};
use dagsmith_machine::ByteOrder;

use super::ModuleWriter;
use super::constant::{Folded, sign_extend};
use super::symbol::{Reference, SymbolId};

/// Fewer zeros than this are kept as bytes.
const LONG_RUN: u64 = 32;

#[derive(Clone)]
pub(super) enum Datum {
    /// A range of [`Data::bytes`].
    Bytes(Range<usize>),
    Zeros(u64),
    /// `to - base` in `size` bytes. Once it is resolved, `value` is what an object file holds there.
    Address {
        to: Reference,
        base: Option<SymbolId>,
        size: u8,
        value: i64,
    },
}

impl Datum {
    pub fn size(&self) -> u64 {
        match self {
            Datum::Bytes(range) => range.len() as u64,
            Datum::Zeros(count) => *count,
            Datum::Address { size, .. } => (*size).into(),
        }
    }
}

/// The contents of all variables.
#[derive(Default)]
pub(super) struct Data {
    pub items: Vec<Datum>,
    pub bytes: Vec<u8>,
    /// Where the run that is being written starts in `items`.
    start: usize,
}

impl Data {
    /// Ends the run that is being written, and gives it.
    pub fn take_run(&mut self) -> Range<usize> {
        std::mem::replace(&mut self.start, self.items.len())..self.items.len()
    }

    pub fn push_bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        let start = self.bytes.len();
        self.bytes.extend(bytes);
        match self.items[self.start..].last_mut() {
            Some(Datum::Bytes(range)) => range.end = self.bytes.len(),
            _ if self.bytes.len() == start => {}
            _ => self.items.push(Datum::Bytes(start..self.bytes.len())),
        }
    }

    fn push_zeros(&mut self, count: u64) {
        match self.items[self.start..].last_mut() {
            _ if count == 0 => {}
            Some(Datum::Zeros(before)) => *before += count,
            Some(Datum::Bytes(_)) if count < LONG_RUN => self.push_bytes(std::iter::repeat_n(0, count as usize)),
            _ => self.items.push(Datum::Zeros(count)),
        }
    }

    /// Appends the low `size` bytes of an integer whose words come least significant first.
    pub fn push_integer(&mut self, order: ByteOrder, words: &[u64], size: u64) {
        let byte = |index: usize| words.get(index / 8).map_or(0, |word| (word >> (index % 8 * 8)) as u8);
        match order {
            ByteOrder::Little => self.push_bytes((0..size as usize).map(byte)),
            ByteOrder::Big => self.push_bytes((0..size as usize).rev().map(byte)),
        }
    }

    pub fn is_zero(&self, run: Range<usize>) -> bool {
        self.items[run].iter().all(|datum| match datum {
            Datum::Bytes(range) => self.bytes[range.clone()].iter().all(|&byte| byte == 0),
            Datum::Zeros(_) => true,
            Datum::Address { .. } => false,
        })
    }
}

impl ModuleWriter<'_> {
    /// Appends a constant, with zeros after it up to `size` bytes.
    pub(super) fn push_constant(&mut self, constant: Const, size: u64) -> Result<(), String> {
        let written = self.push_unpadded(constant)?;
        self.data.push_zeros(size - written);
        Ok(())
    }

    /// Appends a constant, less any zeros at its end, and gives the number of bytes.
    fn push_unpadded(&mut self, constant: Const) -> Result<u64, String> {
        let (module, order) = (self.module, self.target.machine.byte_order);
        let ty = module.consts.ty(constant);
        let size = module.types.store_size(ty);
        match module.consts.kind(constant) {
            ConstKind::Null | ConstKind::Undef | ConstKind::Poison | ConstKind::Zero => return Ok(0),
            ConstKind::Int(word) => self.data.push_integer(order, &[word], size),
            ConstKind::WideInt(words) => self.data.push_integer(order, words, size),
            ConstKind::Float(bits) => self.data.push_integer(order, &[bits as u64, (bits >> 64) as u64], size),
            ConstKind::Bytes(bytes) => self.data.push_bytes(bytes.iter().copied()),
            ConstKind::Aggregate(members) => return self.push_members(ty, |index| members[index]),
            ConstKind::Splat(element) => return self.push_members(ty, |_| element),
            ConstKind::Expr(expr) if expr.op == Op::Cast(CastOp::Bitcast) => {
                return self.push_unpadded(expr.operands[0]);
            }
            // An address cannot be relocated at a greater width, but its upper bytes are known.
            ConstKind::Expr(expr)
                if matches!(expr.op, Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr | CastOp::ZExt))
                    && let narrow = module.types.store_size(module.consts.ty(expr.operands[0]))
                    && narrow < size
                    && module.types.lanes(ty).is_none() =>
            {
                let upper = if order == ByteOrder::Big { size - narrow } else { 0 };
                self.data.push_zeros(upper);
                self.push_constant(expr.operands[0], size - upper)?;
            }
            _ => match (self.fold(constant)?, module.types.bits(ty)) {
                (Folded { plus: None, minus: None, number }, _) => self.data.push_integer(order, &[number], size),
                (Folded { plus: Some(symbol), minus: base, number }, bits @ (8 | 16 | 32 | 64)) => {
                    let to = Reference { symbol, addend: sign_extend(number, bits) as i64 };
                    self.data.items.push(Datum::Address { to, base, size: size as u8, value: 0 });
                }
                _ => return Err("an initializer negates an address, or holds one at an odd width".to_owned()),
            },
        }
        Ok(size)
    }

    fn push_members(&mut self, ty: Type, member: impl Fn(usize) -> Const) -> Result<u64, String> {
        let types = &self.module.types;
        let (count, stride) = match types.kind(ty) {
            TypeKind::Array(element, count) => (count, types.size(element)),
            TypeKind::Vector(element, lanes) if types.bits(element).is_multiple_of(8) => {
                (lanes.into(), types.store_size(element))
            }
            TypeKind::Vector(element, lanes) => return self.push_packed(types.bits(element), lanes.into(), member),
            _ => {
                let offsets = types.field_offsets(ty);
                for (index, offset) in offsets.iter().enumerate() {
                    self.push_constant(member(index), offsets.get(index + 1).unwrap_or(&types.size(ty)) - offset)?;
                }
                return Ok(if offsets.is_empty() { 0 } else { types.size(ty) });
            }
        };
        (0..count as usize).try_for_each(|index| self.push_constant(member(index), stride))?;
        Ok(count * stride)
    }

    /// Appends a vector whose lanes are not whole bytes, as the one integer that a `bitcast` makes of it.
    fn push_packed(&mut self, width: u64, lanes: u64, member: impl Fn(usize) -> Const) -> Result<u64, String> {
        let (module, order) = (self.module, self.target.machine.byte_order);
        let mut packed = vec![0u64; (width * lanes).div_ceil(64) as usize + 1];
        for lane in 0..lanes {
            let start = width * if order == ByteOrder::Big { lanes - 1 - lane } else { lane };
            let constant = member(lane as usize);
            let words = match module.consts.kind(constant) {
                ConstKind::WideInt(words) => words,
                ConstKind::Undef | ConstKind::Poison => &[],
                _ => &[self.fold(constant)?.as_number()?],
            };
            for (index, &word) in words.iter().enumerate() {
                let shifted = u128::from(word) << (start % 64);
                packed[(start / 64) as usize + index] |= shifted as u64;
                packed[(start / 64) as usize + index + 1] |= (shifted >> 64) as u64;
            }
        }
        let size = (width * lanes).div_ceil(8);
        self.data.push_integer(order, &packed, size);
        Ok(size)
    }
}

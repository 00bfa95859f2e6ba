//! Folds a scalar constant to a number, plus one symbol, minus another.

use dagsmith_ir::{BinaryOp, CastOp, Const, ConstExpr, ConstKind, EntityRef, Global, Op, Type, TypeKind};

use super::ModuleWriter;
use super::symbol::SymbolId;

/// `plus - minus + number`, at the width of its type.
#[derive(Clone, Copy, Default)]
pub(super) struct Folded {
    pub plus: Option<SymbolId>,
    pub minus: Option<SymbolId>,
    /// Zero-extended.
    pub number: u64,
}

impl Folded {
    fn of(number: u64) -> Folded {
        Folded { number, ..Folded::default() }
    }

    fn at(symbol: SymbolId) -> Folded {
        Folded { plus: Some(symbol), ..Folded::default() }
    }

    pub fn as_number(self) -> Result<u64, String> {
        match self {
            Folded { plus: None, minus: None, number } => Ok(number),
            _ => Err("an initializer computes with an address in a way that no relocation can".to_owned()),
        }
    }

    fn negated(self) -> Folded {
        Folded { plus: self.minus, minus: self.plus, number: self.number.wrapping_neg() }
    }

    fn add(self, other: Folded) -> Result<Folded, String> {
        let (mut plus, mut minus) = ([self.plus, other.plus], [self.minus, other.minus]);
        for (added, subtracted) in [(0, 1), (1, 0)] {
            if plus[added] == minus[subtracted] {
                (plus[added], minus[subtracted]) = (None, None);
            }
        }
        let one =
            |[a, b]: [Option<SymbolId>; 2]| a.and(b).map_or(Ok(a.or(b)), |_| Err("an initializer adds two addresses"));
        Ok(Folded { plus: one(plus)?, minus: one(minus)?, number: self.number.wrapping_add(other.number) })
    }
}

pub(super) fn sign_extend(number: u64, bits: u64) -> u64 {
    ((number << (64 - bits)) as i64 >> (64 - bits)) as u64
}

impl ModuleWriter<'_> {
    pub(super) fn fold(&mut self, constant: Const) -> Result<Folded, String> {
        let module = self.module;
        let ty = module.consts.ty(constant);
        if !matches!(module.types.kind(ty), TypeKind::Int(_) | TypeKind::Ptr(_)) || module.types.bits(ty) > 64 {
            return Err("a constant expression must be a pointer or an integer of up to 64 bits".to_owned());
        }
        let folded = match module.consts.kind(constant) {
            ConstKind::Int(number) => Folded::of(number),
            ConstKind::Null | ConstKind::Undef | ConstKind::Poison => Folded::default(),
            ConstKind::Global(global) | ConstKind::NoCfi(global) => Folded::at(self.global_symbol(global)),
            ConstKind::DsoLocalEquivalent(global) if module[global].dso_local => Folded::at(self.global_symbol(global)),
            ConstKind::DsoLocalEquivalent(_) => {
                return Err("`dso_local_equivalent` of a function that is not `dso_local` is not supported".to_owned());
            }
            ConstKind::BlockAddress(function, block) => {
                Folded::at(self.block_symbol(function.as_u32(), block.as_u32()))
            }
            ConstKind::Expr(expr) => self.fold_expression(expr, ty)?,
            _ => return Err("this constant cannot be data".to_owned()),
        };
        Ok(Folded { number: folded.number & u64::MAX >> (64 - module.types.bits(ty)), ..folded })
    }

    fn global_symbol(&mut self, global: Global) -> SymbolId {
        self.symbols.used(self.symbols.of_globals[global.index()])
    }

    pub(super) fn bits_of(&self, constant: Const) -> u64 {
        self.module.types.bits(self.module.consts.ty(constant))
    }

    fn fold_expression(&mut self, expr: ConstExpr, ty: Type) -> Result<Folded, String> {
        let unsupported = || format!("`{}` is not supported in an initializer", expr.op.keyword());
        match (expr.op, expr.operands) {
            (Op::GetElementPtr(stepped), &[base, ref indices @ ..]) => {
                self.fold(base)?.add(Folded::of(self.offset(stepped, indices)?))
            }
            (Op::Cast(cast), &[operand]) => {
                let (folded, from) = (self.fold(operand)?, self.bits_of(operand));
                match cast {
                    CastOp::SExt => Ok(Folded::of(sign_extend(folded.as_number()?, from))),
                    // An address's offset is signed.
                    CastOp::PtrToInt | CastOp::PtrToAddr if folded.plus.is_some() => {
                        Ok(Folded { number: sign_extend(folded.number, from), ..folded })
                    }
                    _ if from < self.module.types.bits(ty) => folded.as_number().map(Folded::of),
                    _ => Ok(folded),
                }
            }
            (Op::Binary(op), &[left, right]) => {
                let (a, b) = (self.fold(left)?, self.fold(right)?);
                let compute: fn(u64, u64) -> u64 = match op {
                    BinaryOp::Add => return a.add(b),
                    BinaryOp::Sub => return a.add(b.negated()),
                    BinaryOp::Mul => u64::wrapping_mul,
                    BinaryOp::And => |a, b| a & b,
                    BinaryOp::Or => |a, b| a | b,
                    BinaryOp::Xor => |a, b| a ^ b,
                    BinaryOp::Shl => |a, b| a.wrapping_shl(b as u32),
                    BinaryOp::LShr => |a, b| a.wrapping_shr(b as u32),
                    _ => return Err(unsupported()),
                };
                Ok(Folded::of(compute(a.as_number()?, b.as_number()?)))
            }
            _ => Err(unsupported()),
        }
    }

    /// The byte offset that the indices of a `getelementptr` reach.
    fn offset(&mut self, stepped: Type, indices: &[Const]) -> Result<u64, String> {
        let types = &self.module.types;
        let (mut offset, mut outer) = (0u64, None);
        for &index in indices {
            let index = sign_extend(self.fold(index)?.as_number()?, self.bits_of(index));
            let inner =
                outer.map_or(Some(stepped), |outer| types.member(outer, index)).ok_or("an index is out of range")?;
            offset = offset.wrapping_add(match outer {
                Some(outer) if matches!(types.kind(outer), TypeKind::Struct { .. }) => {
                    types.field_offsets(outer)[index as usize]
                }
                _ => index.wrapping_mul(types.size(inner)),
            });
            outer = Some(inner);
        }
        Ok(offset)
    }
}

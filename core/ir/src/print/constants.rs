//! Types and constants.

use std::fmt::{self, Display, Formatter, from_fn};

use super::{BodyPrinter, address_space, commas, flags, quoted, when};
use crate::{Block, Const, ConstExpr, ConstKind, FloatFormat, Global, InlineAsm, Module, Op, Type, TypeKind};

impl Module {
    /// A type, as IR text spells it.
    pub fn show_type(&self, ty: Type) -> impl Display {
        from_fn(move |f| self.print_type(f, ty))
    }

    /// A global's name with its `@`, as IR text spells it.
    pub fn show_global(&self, global: Global) -> impl Display {
        from_fn(move |f| write!(f, "@{}", self.show_name(self[global].name)))
    }

    /// A constant with its type, as IR text spells it.
    pub fn show_const(&self, constant: Const) -> impl Display {
        ConstPrinter::new(self).into_typed(constant)
    }

    fn print_type(&self, f: &mut Formatter<'_>, ty: Type) -> fmt::Result {
        match self.types.name(ty) {
            Some(name) => write!(f, "%{}", self.show_name(name)),
            None => self.type_body(ty).fmt(f),
        }
    }

    pub(super) fn type_body(&self, ty: Type) -> impl Display {
        let list =
            move |types: &[Type], f: &mut Formatter<'_>| commas(|| types.iter().map(|&ty| self.show_type(ty))).fmt(f);
        from_fn(move |f| match self.types.kind(ty) {
            TypeKind::Void => f.write_str("void"),
            TypeKind::Int(bits) => write!(f, "i{bits}"),
            TypeKind::Float(format) => format.fmt(f),
            TypeKind::Ptr(space) => write!(f, "ptr{}", address_space("", space, 0)),
            TypeKind::Vector(element, lanes) => write!(f, "<{lanes} x {}>", self.show_type(element)),
            TypeKind::Array(element, len) => write!(f, "[{len} x {}]", self.show_type(element)),
            TypeKind::Struct { fields, packed } => braces(f, packed, fields.is_empty(), from_fn(|f| list(fields, f))),
            TypeKind::Opaque => f.write_str("opaque"),
            TypeKind::Function(signature) => {
                let params = from_fn(|f| list(signature.params, f));
                write!(f, "{} ({params}{})", self.show_type(signature.result), ellipsis(signature))
            }
            TypeKind::Metadata => f.write_str("metadata"),
            TypeKind::Token => f.write_str("token"),
        })
    }
}

/// What ends the parameters of a variadic function.
pub(super) fn ellipsis(signature: crate::Signature<'_>) -> &'static str {
    when(signature.variadic, if signature.params.is_empty() { "..." } else { ", ..." })
}

fn braces(f: &mut Formatter<'_>, packed: bool, is_empty: bool, members: impl Display) -> fmt::Result {
    let space = when(!is_empty, " ");
    write!(f, "{}{{{space}{members}{space}}}{}", when(packed, "<"), when(packed, ">"))
}

/// Prints constants, and remembers the labels of the functions whose blocks they take the addresses of.
pub(super) struct ConstPrinter<'m> {
    pub module: &'m Module,
    labels: std::cell::RefCell<rustc_hash::FxHashMap<Global, BodyPrinter<'m>>>,
}

impl<'m> ConstPrinter<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self { module, labels: Default::default() }
    }

    fn into_typed(self, constant: Const) -> impl Display {
        from_fn(move |f| self.typed(constant).fmt(f))
    }

    pub fn typed(&self, constant: Const) -> impl Display {
        from_fn(move |f| {
            write!(f, "{} {}", self.module.show_type(self.module.consts.ty(constant)), self.bare(constant))
        })
    }

    pub fn bare(&self, constant: Const) -> impl Display {
        from_fn(move |f| self.print(f, constant))
    }

    fn list(&self, constants: &[Const]) -> impl Display {
        commas(|| constants.iter().map(|&constant| self.typed(constant)))
    }

    fn print(&self, f: &mut Formatter<'_>, constant: Const) -> fmt::Result {
        let (module, ty) = (self.module, self.module.consts.ty(constant));
        match (module.consts.kind(constant), module.types.kind(ty)) {
            (ConstKind::Int(value), TypeKind::Int(1)) => (value != 0).fmt(f),
            (ConstKind::Int(value), _) => module.signed_value(constant.into()).unwrap_or(value as i64).fmt(f),
            (ConstKind::WideInt(words), _) => print_wide(f, words, module.types.bits(ty)),
            (ConstKind::Float(bits), TypeKind::Float(format)) => print_float(f, bits, format),
            (ConstKind::Float(bits), _) => write!(f, "{bits:#X}"),
            (ConstKind::Null, TypeKind::Token) => f.write_str("none"),
            (ConstKind::Null, _) => f.write_str("null"),
            (ConstKind::Undef, _) => f.write_str("undef"),
            (ConstKind::Poison, _) => f.write_str("poison"),
            (ConstKind::Zero, _) => f.write_str("zeroinitializer"),
            (ConstKind::Bytes(bytes), _) => write!(f, "c{}", quoted(bytes)),
            (ConstKind::Aggregate(members), TypeKind::Struct { packed, .. }) => {
                braces(f, packed, members.is_empty(), self.list(members))
            }
            (ConstKind::Aggregate(members), TypeKind::Vector(..)) => write!(f, "<{}>", self.list(members)),
            (ConstKind::Aggregate(members), _) => write!(f, "[{}]", self.list(members)),
            (ConstKind::Splat(element), _) => write!(f, "splat ({})", self.typed(element)),
            (ConstKind::Global(global), _) => module.show_global(global).fmt(f),
            (ConstKind::BlockAddress(function, block), _) => self.print_block_address(f, function, block),
            (ConstKind::DsoLocalEquivalent(global), _) => {
                write!(f, "dso_local_equivalent {}", module.show_global(global))
            }
            (ConstKind::NoCfi(global), _) => write!(f, "no_cfi {}", module.show_global(global)),
            (ConstKind::Expr(expr), _) => self.print_expression(f, expr, ty),
            (ConstKind::InlineAsm(asm), _) => self.print_asm(f, asm),
            (ConstKind::Metadata(node), _) => module.metadata(node).fmt(f),
        }
    }

    fn print_block_address(&self, f: &mut Formatter<'_>, function: Global, block: Block) -> fmt::Result {
        let (module, mut labels) = (self.module, self.labels.borrow_mut());
        let printer = module.body(function).map(|body| labels.entry(function).or_insert_with(|| module.printer(body)));
        let label = super::optional("", printer.map(|printer| printer.block(block)));
        write!(f, "blockaddress({}, {label})", module.show_global(function))
    }

    fn print_expression(&self, f: &mut Formatter<'_>, expr: ConstExpr<'_>, ty: Type) -> fmt::Result {
        write!(f, "{}{}{}", expr.op.keyword(), flags(expr.flags), predicate(expr.op))?;
        if let Some((start, end)) = expr.in_range {
            write!(f, " inrange({start}, {end})")?;
        }
        let operands = self.list(expr.operands);
        match expr.op {
            Op::GetElementPtr(source) => write!(f, " ({}, {operands})", self.module.show_type(source)),
            Op::Cast(_) => write!(f, " ({operands} to {})", self.module.show_type(ty)),
            _ => write!(f, " ({operands})"),
        }
    }

    fn print_asm(&self, f: &mut Formatter<'_>, asm: InlineAsm) -> fmt::Result {
        write!(f, "asm{}{}", when(asm.side_effects, " sideeffect"), when(asm.align_stack, " alignstack"))?;
        write!(f, "{}{}", when(asm.alternate_dialect, " inteldialect"), when(asm.can_unwind, " unwind"))?;
        write!(f, " {}, {}", self.module.string(asm.template), self.module.string(asm.constraints))
    }
}

/// A comparison's predicate after a space.
pub(super) fn predicate(op: Op) -> impl Display {
    from_fn(move |f| match op {
        Op::ICmp(predicate) => write!(f, " {predicate}"),
        Op::FCmp(predicate) => write!(f, " {predicate}"),
        _ => Ok(()),
    })
}

fn print_wide(f: &mut Formatter<'_>, words: &[u64], bits: u64) -> fmt::Result {
    if let (&[low, high], Some(unused @ ..64)) = (words, 128u64.checked_sub(bits)) {
        return ((i128::from(high) << 64 | i128::from(low)) << unused >> unused).fmt(f);
    }
    f.write_str("u0x0")?;
    words.iter().rev().skip_while(|&&word| word == 0).try_for_each(|word| write!(f, "{word:016X}"))
}

fn print_float(f: &mut Formatter<'_>, bits: u128, format: FloatFormat) -> fmt::Result {
    let double = match format {
        FloatFormat::Half => return write!(f, "0xH{bits:04X}"),
        FloatFormat::BFloat => return write!(f, "0xR{bits:04X}"),
        FloatFormat::Extended => return write!(f, "0xK{bits:020X}"),
        FloatFormat::Quad => return write!(f, "0xL{:032X}", bits.rotate_left(64)),
        FloatFormat::DoubleDouble => return write!(f, "0xM{:032X}", bits.rotate_left(64)),
        FloatFormat::Double => bits as u64,
        // A conversion would make a signaling NaN quiet.
        FloatFormat::Single if f32::from_bits(bits as u32).is_nan() => {
            (bits as u64) >> 31 << 63 | f64::INFINITY.to_bits() | (bits as u64) << 41 >> 12
        }
        FloatFormat::Single => f64::from(f32::from_bits(bits as u32)).to_bits(),
    };
    let decimal = format!("{:?}", f64::from_bits(double));
    if decimal.contains('.') && decimal.len() <= 10 { f.write_str(&decimal) } else { write!(f, "0x{double:016X}") }
}

//! Applies a format to its arguments, and checks the syntax and the bits that result.

use super::names::{Table, count, unknown};
use super::scope::{Bound, End, Found, Scope};
use super::{Checker, Result};
use crate::model::{Access, Body, Field, Operand, OperandKind, Piece};
use crate::syntax::ast::{self, Call, ExprKind, Name, Text};
use crate::{Diagnostic, Span};

const MAX_OPERANDS: usize = 32;
const MAX_BITS: u32 = 64;

/// Where a part of an encoding comes from.
#[derive(Clone, Copy)]
enum Source {
    Fixed(u64),
    Operand(u8),
}

/// Ones in the low `width` bits.
fn ones(width: u32) -> u64 {
    u64::MAX.checked_shr(64 - width).unwrap_or(0)
}

impl Checker<'_> {
    /// The scope of a format's body, in which its parameters stand for the arguments of `call`.
    pub(super) fn bind_format<'a>(
        &self,
        (format, home): (&'a ast::Format, &Scope<'a>),
        call: &'a Call,
        scope: &Scope<'a>,
    ) -> Result<Scope<'a>> {
        let wrong_count = || {
            let (wanted, given) = (count(format.parameters.len(), "argument"), call.args.len());
            let error = Diagnostic::error(call.span, format!("`{}` takes {wanted}, not {given}", format.name.text));
            error.label(format.name.span, "declared here")
        };
        if let Some(ty) = &call.ty {
            bail!(ty.span, "a format takes no type");
        }
        if call.args.len() > format.parameters.len() {
            return Err(wrong_count().into());
        }
        let (mut seen, mut variables) = (Table::<()>::new("parameter"), Vec::new());
        for (index, parameter) in format.parameters.iter().enumerate() {
            seen.declare(&parameter.name, None)?;
            let given = call.args.get(index).map(|arg| (arg, scope));
            let (arg, scope) = given.or(parameter.default.as_ref().map(|arg| (arg, home))).ok_or_else(wrong_count)?;
            let bound = match &parameter.width {
                Some(width) => {
                    self.field_value(arg, scope, &parameter.name, self.number_in(width, home, 1..=MAX_BITS)?)?
                }
                None => Bound::Word(arg, scope.clone()),
            };
            variables.push((&parameter.name, bound));
        }
        Ok(Scope::new(Some(home), variables, []))
    }

    fn field_value<'a>(&self, arg: &ast::Expr, scope: &Scope, field: &Name, width: u32) -> Result<Bound<'a>> {
        let value = self.number(arg, scope)?;
        if value as u64 > ones(width) {
            let error = Diagnostic::error(arg.span, format!("{value} does not fit `{}`", field.text));
            return Err(error.label(field.span, format!("this has {}", count(width as usize, "bit"))).into());
        }
        Ok(Bound::Number(value, Some(width)))
    }

    pub(super) fn operands(&self, written: &[ast::Operand], scope: &Scope) -> Result<Vec<Operand>> {
        if let Some(extra) = written.get(MAX_OPERANDS) {
            bail!(extra.name.span, "an instruction may have at most {MAX_OPERANDS} operands");
        }
        let mut seen = Table::<()>::new("operand");
        let operand = |ast::Operand { name, access, kind }: &ast::Operand| {
            seen.declare(name, None)?;
            let kind = self.kind_named(kind, scope)?;
            if matches!(kind, OperandKind::Immediate(_)) && *access != Access::In {
                bail!(name.span, "`{}` is not a register, so it cannot be written", name.text);
            }
            Ok(Operand { name: name.text.clone(), span: name.span, kind, access: *access })
        };
        written.iter().map(operand).collect()
    }

    /// The pieces of a syntax, in which `{name}` is the instruction's name and `{{` a brace.
    pub(super) fn syntax(&self, text: &Text, name: &str, operands: &[Operand], scope: &Scope) -> Result<Vec<Piece>> {
        let (mut pieces, mut fixed, mut rest) = (Vec::new(), String::new(), text.text.as_str());
        while let Some(at) = rest.find(['{', '}']) {
            fixed += &rest[..at];
            let (brace, after) = rest[at..].split_at(1);
            if let Some(after) = after.strip_prefix(brace) {
                fixed += brace;
                rest = after;
                continue;
            }
            let Some((hole, after)) = after.split_once('}').filter(|_| brace == "{") else {
                bail!(text.span, "this text has an unmatched `{brace}`; a brace is written twice");
            };
            let hole = Name { text: hole.to_owned(), span: text.span };
            match operands.iter().position(|operand| operand.name == hole.text) {
                Some(index) => pieces.extend([Piece::Text(std::mem::take(&mut fixed)), Piece::Operand(index as u8)]),
                None if hole.text == "name" => fixed += name,
                None if self.find(&hole.text, scope)?.is_some() => fixed += &self.fragment(&hole, scope)?,
                None => return Err(unknown("operand", &hole, operands.iter().map(|it| it.name.as_str())).into()),
            }
            rest = after;
        }
        pieces.push(Piece::Text(fixed + rest));
        pieces.retain(|piece| *piece != Piece::Text(String::new()));
        if !matches!(pieces.first(), Some(Piece::Text(first)) if !first.starts_with(char::is_whitespace)) {
            bail!(text.span, "the syntax must start with a mnemonic");
        }
        match (0..).zip(operands).find(|(index, _)| !pieces.contains(&Piece::Operand(*index))) {
            Some((_, operand)) => {
                let error = Diagnostic::error(text.span, format!("the syntax does not show `{}`", operand.name));
                Err(error.label(operand.span, "declared here").into())
            }
            None => Ok(pieces),
        }
    }

    /// A format's encoding, and its size in bytes.
    pub(super) fn encoding(&self, format: &ast::Format, operands: &[Operand], scope: &Scope) -> Result<(Body, u8)> {
        let mut runs = Vec::new();
        for part in &format.bits {
            let (source, width) = self.source(&part.value, operands, scope)?;
            match (&part.runs, width) {
                (Some(written), _) => {
                    for &(high, low, span) in written {
                        if high < low || high >= MAX_BITS.into() {
                            bail!(span, "a run of bits goes from high to low, and lies below bit {MAX_BITS}");
                        }
                        runs.push((source, low as u32, (high - low) as u32 + 1));
                    }
                }
                (None, Some(width)) => runs.push((source, 0, width)),
                (None, None) => {
                    let error = Diagnostic::error(part.value.span, "this has no width");
                    return Err(error.help("write it in binary, or choose its bits as in `[6:0]`").into());
                }
            }
        }
        let total: u32 = runs.iter().map(|&(.., width)| width).sum();
        if !total.is_multiple_of(8) || total > MAX_BITS {
            bail!(format.bits_span, "this is {total} bits, but an encoding is 1 to 8 whole bytes");
        }
        let (mut fixed, mut fields, mut to) = (0, Vec::new(), total);
        for (source, from, width) in runs {
            to -= width;
            match source {
                Source::Fixed(value) => fixed |= (value >> from & ones(width)) << to,
                Source::Operand(operand) => {
                    fields.push(Field { operand, from: from as u8, to: to as u8, width: width as u8 })
                }
            }
        }
        self.check_coverage(operands, &fields, format.bits_span)?;
        Ok((Body::Encoding { fixed, fields }, (total / 8) as u8))
    }

    fn source(&self, value: &ast::Expr, operands: &[Operand], scope: &Scope) -> Result<(Source, Option<u32>)> {
        let operand = |name: &Name| operands.iter().position(|operand| operand.name == name.text);
        if let ExprKind::Name(name) = &value.kind
            && let Some(index) = operand(name)
        {
            return Ok((Source::Operand(index as u8), Some(self.operand_bits(&operands[index])?.0)));
        }
        let width = match self.follow(value, scope)? {
            End::Expr(ast::Expr { kind: ExprKind::Number(_, digits), .. }, _) => *digits,
            End::Expr(..) => None,
            End::Name(name, scope) => match self.find(&name.text, &scope)? {
                Some(Found::Number(_, width)) => width,
                Some(_) => None,
                None => {
                    let known = operands.iter().map(|operand| operand.name.as_str()).chain(scope.names());
                    return Err(unknown("operand or constant", &name, known).into());
                }
            },
        };
        Ok((Source::Fixed(self.number(value, scope)? as u64), width))
    }

    /// An operand's width, and the bits in which its values differ.
    fn operand_bits(&self, operand: &Operand) -> Result<(u32, u64)> {
        let differing = |values: &[i64]| values.iter().fold(0, |bits, value| bits | (value ^ values[0]) as u64);
        match operand.kind {
            OperandKind::Register(class) => {
                let registers = self.model.class(class).members.iter().map(|&reg| self.model.register(reg));
                let numbers: Vec<i64> = registers.clone().map(|register| register.number.into()).collect();
                Ok((registers.map(|register| register.number_width.into()).max().unwrap_or(1), differing(&numbers)))
            }
            OperandKind::Immediate(kind) => {
                let kind = self.model.immediate(kind);
                if kind.symbol.is_some() {
                    bail!(
                        operand.span,
                        "the kind `{}` has no bits; only an alias or a sequence can take it",
                        kind.name
                    );
                }
                let named: Vec<i64> = kind.names.iter().map(|named| named.value).collect();
                let ranged = ones(64 - (kind.min ^ kind.max).leading_zeros()) & !u64::from(kind.step - 1);
                Ok((kind.width(), if named.is_empty() { ranged } else { differing(&named) } & ones(kind.width())))
            }
        }
    }

    fn check_coverage(&self, operands: &[Operand], fields: &[Field], span: Span) -> Result<()> {
        for (index, operand) in (0..).zip(operands) {
            let own = fields.iter().filter(|field| field.operand == index);
            let encoded = own.fold(0, |bits, field| bits | ones(field.width.into()) << field.from);
            let lost = self.operand_bits(operand)?.1 & !encoded;
            if lost != 0 {
                let message = format!("bit {} of `{}` is not encoded", lost.trailing_zeros(), operand.name);
                return Err(Diagnostic::error(span, message).label(operand.span, "declared here").into());
            }
        }
        Ok(())
    }
}

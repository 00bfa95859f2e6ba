//! Expressions: numbers, and labels that are added or subtracted.

use super::Context;
use super::cursor::Cursor;
use super::instruction::register;
use crate::encode::LabelId;

const DEEPEST: u32 = 100;

/// GNU's binary operators with their precedence, each before those that it starts with.
#[rustfmt::skip]
const OPERATORS: [(&str, u8); 19] = [
    ("||", 1), ("&&", 2), ("<<", 6), (">>", 6), ("==", 3), ("!=", 3), ("<>", 3), ("<=", 3), (">=", 3), ("<", 3),
    (">", 3), ("+", 4), ("-", 4), ("|", 5), ("&", 5), ("^", 5), ("*", 6), ("/", 6), ("%", 6),
];

/// The value `plus - minus + number`.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct Term {
    pub plus: Option<LabelId>,
    pub minus: Option<LabelId>,
    pub number: i64,
}

impl Term {
    pub fn of(number: i64) -> Term {
        Term { number, ..Term::default() }
    }

    pub fn at(label: LabelId) -> Term {
        Term { plus: Some(label), ..Term::default() }
    }

    fn negated(self) -> Term {
        Term { plus: self.minus, minus: self.plus, number: self.number.wrapping_neg() }
    }

    pub fn as_number(self) -> Result<i64, String> {
        match self {
            Term { plus: None, minus: None, number } => Ok(number),
            _ => Err("expected a number that is known here".to_owned()),
        }
    }
}

impl Context<'_> {
    pub(super) fn expression(&mut self, cursor: &mut Cursor) -> Result<Term, String> {
        self.binary(cursor, 0, 0)
    }

    pub(super) fn number(&mut self, cursor: &mut Cursor) -> Result<i64, String> {
        self.expression(cursor)?.as_number()
    }

    /// Reads operators that bind more tightly than `loosest`.
    fn binary(&mut self, cursor: &mut Cursor, loosest: u8, depth: u32) -> Result<Term, String> {
        let mut left = self.unary(cursor, depth)?;
        while let Some(&(operator, precedence)) = OPERATORS.iter().find(|(text, _)| cursor.starts_with(text))
            && precedence > loosest
        {
            cursor.eat(operator);
            let right = self.binary(cursor, precedence, depth + 1)?;
            left = match operator {
                "+" => self.sum(left, right)?,
                "-" => self.sum(left, right.negated())?,
                _ => Term::of(compute(operator, left.as_number()?, right.as_number()?)?),
            };
        }
        Ok(left)
    }

    fn sum(&self, a: Term, b: Term) -> Result<Term, String> {
        if a.plus.and(b.plus).or(a.minus.and(b.minus)).is_some() {
            return Err("two symbols cannot be added".to_owned());
        }
        let sum = Term { plus: a.plus.or(b.plus), minus: a.minus.or(b.minus), number: a.number.wrapping_add(b.number) };
        let distance = sum.minus.zip(sum.plus).and_then(|(from, to)| self.stream.settled_distance(from, to));
        Ok(distance.map_or(sum, |distance| Term::of(sum.number.wrapping_add(distance))))
    }

    fn unary(&mut self, cursor: &mut Cursor, depth: u32) -> Result<Term, String> {
        if depth > DEEPEST {
            return Err(format!("an expression is nested over {DEEPEST} deep"));
        }
        let Some(sign @ (b'+' | b'-' | b'~' | b'!' | b'(' | b'\'')) = cursor.peek() else { return self.atom(cursor) };
        cursor.take(1);
        let (term, closing) = match sign {
            b'+' => (self.unary(cursor, depth + 1)?, ""),
            b'-' => (self.unary(cursor, depth + 1)?.negated(), ""),
            b'~' => (Term::of(!self.unary(cursor, depth + 1)?.as_number()?), ""),
            b'!' => (Term::of((self.unary(cursor, depth + 1)?.as_number()? == 0).into()), ""),
            b'(' => (self.binary(cursor, 0, depth + 1)?, ")"),
            _ => (Term::of(cursor.character()?.into()), "'"),
        };
        cursor.expect(closing).map(|()| term)
    }

    fn atom(&mut self, cursor: &mut Cursor) -> Result<Term, String> {
        let is_quoted = cursor.peek() == Some(b'"');
        let name = cursor.name()?.ok_or("expected a number or a symbol")?;
        match &*name {
            _ if is_quoted => Ok(self.scope.value_of(self.stream, &name)),
            b"." => Ok(Term::at(self.stream.here())),
            [digits @ .., side @ (b'b' | b'f')] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
                self.scope.numbered(self.stream, digits, *side == b'f').map(Term::at)
            }
            [b'0'..=b'9', ..] => {
                integer(&name).map(Term::of).ok_or_else(|| format!("`{}` is no 64-bit number", name.escape_ascii()))
            }
            _ if self.registers_are_reserved && register(self.target.machine, &name).is_some() => {
                Err(format!("expected a number or a symbol, not the register `{}`", name.escape_ascii()))
            }
            _ => Ok(self.scope.value_of(self.stream, &name)),
        }
    }
}

fn integer(word: &[u8]) -> Option<i64> {
    let (digits, radix) = match word {
        [b'0', b'x' | b'X', digits @ ..] => (digits, 16),
        [b'0', b'b' | b'B', digits @ ..] => (digits, 2),
        [b'0', ..] => (word, 8),
        _ => (word, 10),
    };
    u64::from_str_radix(str::from_utf8(digits).ok()?, radix).ok().map(|number| number as i64)
}

fn compute(operator: &str, a: i64, b: i64) -> Result<i64, String> {
    let shift = u32::try_from(b).unwrap_or(u32::MAX);
    // A comparison that holds gives all ones.
    let mask = |holds: bool| -i64::from(holds);
    Ok(match operator {
        "/" | "%" if b == 0 => return Err("division by zero".to_owned()),
        "*" => a.wrapping_mul(b),
        "/" => a.wrapping_div(b),
        "%" => a.wrapping_rem(b),
        "<<" => a.unbounded_shl(shift),
        ">>" => (a as u64).unbounded_shr(shift) as i64,
        "|" => a | b,
        "&" => a & b,
        "^" => a ^ b,
        "==" => mask(a == b),
        "!=" | "<>" => mask(a != b),
        "<" => mask(a < b),
        "<=" => mask(a <= b),
        ">" => mask(a > b),
        ">=" => mask(a >= b),
        "&&" => (a != 0 && b != 0).into(),
        _ => (a != 0 || b != 0).into(),
    })
}

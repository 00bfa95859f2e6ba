//! Parses expressions and statements.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, peek};
use nom::multi::many0;
use nom::sequence::{delimited, preceded, terminated};

use super::Operator;
use super::ast::{Call, Expr, ExprKind, Statement, Unary};
use super::input::{Expected, Input, MAX_NESTING, Parsed, bracketed, key, name, plain_name, spanned, text};
use super::lexer::Kind;

pub fn expr(input: Input<'_>) -> Parsed<'_, Expr> {
    input.nested(|input| {
        let (rest, test) = binary(input, 0)?;
        if rest.peek().text != "?" {
            return Ok((rest, test));
        }
        let (rest, (then, (), otherwise)) = (expr, key(":"), expr).parse(rest.skip(1))?;
        Ok((rest, Expr { span: input.span_to(&rest), kind: ExprKind::Select(Box::new([test, then, otherwise])) }))
    })
}

/// An optional `if` after a declaration or a value.
pub fn condition(input: Input<'_>) -> Parsed<'_, Option<Expr>> {
    opt(preceded(key("if"), expr)).parse(input)
}

/// `first..end`.
pub fn range(input: Input<'_>) -> Parsed<'_, [Expr; 2]> {
    (expr, key(".."), expr).map(|(first, (), end)| [first, end]).parse(input)
}

/// Operands joined by the operators that bind more tightly than `level`.
fn binary(input: Input<'_>, level: u8) -> Parsed<'_, Expr> {
    let (mut rest, mut left) = unary(input)?;
    let mut compared = false;
    for _ in 0..=MAX_NESTING {
        let found = Operator::all().iter().find(|operator| operator.text == rest.peek().text);
        let Some(operator) = found.filter(|operator| operator.level > level) else {
            return Ok((rest, left));
        };
        if std::mem::replace(&mut compared, operator.is_comparison()) && compared {
            return rest.refuse("comparisons cannot be chained; join them with `&&`");
        }
        let right;
        (rest, right) = rest.skip(1).nested(|input| binary(input, operator.level))?;
        left = Expr { span: input.span_to(&rest), kind: ExprKind::Binary(operator, Box::new([left, right])) };
    }
    rest.too_deep()
}

fn unary(input: Input<'_>) -> Parsed<'_, Expr> {
    let operator = match input.peek().text {
        "-" => Unary::Negate,
        "~" => Unary::Complement,
        "!" => Unary::Not,
        _ => return primary(input),
    };
    let (rest, operand) = input.skip(1).nested(unary)?;
    Ok((rest, Expr { span: input.span_to(&rest), kind: ExprKind::Unary(operator, Box::new(operand)) }))
}

pub fn primary(input: Input<'_>) -> Parsed<'_, Expr> {
    let token = input.peek();
    let ahead = |count| input.skip(count).peek().text;
    let (rest, kind) = match (token.kind, token.text) {
        (Kind::Number(value), text) => {
            let digits = text.strip_prefix("0b").map(|digits| digits.matches(['0', '1']).count() as u32);
            (input.skip(1), ExprKind::Number(value, digits))
        }
        (Kind::Text, _) => text.map(|text| ExprKind::Text(text.text)).parse(input)?,
        (Kind::Word, _) if ahead(1) == "(" || [ahead(1), ahead(3), ahead(4)] == ["<", ">", "("] => {
            call.map(|call| ExprKind::Call(Box::new(call))).parse(input)?
        }
        (Kind::Word, _) => name.map(ExprKind::Name).parse(input)?,
        (_, "#") => plain_name.map(ExprKind::Constant).parse(input.skip(1))?,
        (_, "(") => terminated(ascribed, key(")")).map(|inner| inner.kind).parse(input.skip(1))?,
        (_, "{") => block.map(ExprKind::Block).parse(input)?,
        _ => return input.expected(Expected::Any("an expression")),
    };
    Ok((rest, Expr { kind, span: input.span_to(&rest) }))
}

fn ascribed(input: Input<'_>) -> Parsed<'_, Expr> {
    let (rest, value) = expr(input)?;
    if rest.peek().text != ":" {
        return Ok((rest, value));
    }
    let (rest, ty) = name(rest.skip(1))?;
    Ok((rest, Expr { kind: ExprKind::Ascribed(Box::new(value), ty), span: input.span_to(&rest) }))
}

pub fn call(input: Input<'_>) -> Parsed<'_, Call> {
    let (mut rest, callee) = name(input)?;
    let mut ty = None;
    if rest.peek().text == "<" {
        (rest, ty) = delimited(key("<"), name, key(">")).map(Some).parse(rest)?;
    }
    let (rest, args) = bracketed("(", ascribed, ")").parse(rest)?;
    Ok((rest, Call { callee, ty, args, span: input.span_to(&rest) }))
}

pub fn block(input: Input<'_>) -> Parsed<'_, Vec<Statement>> {
    input.nested(|input| delimited(key("{"), many0(statement), key("}")).parse(input))
}

/// A block, with its span.
pub fn meaning(input: Input<'_>) -> Parsed<'_, (Vec<Statement>, crate::Span)> {
    spanned(block).parse(input)
}

fn statement(input: Input<'_>) -> Parsed<'_, Statement> {
    let binding = || (plain_name, key("="), expr);
    let (rest, statement) = match input.peek().text {
        "if" => return if_statement(input),
        "for" => {
            let (rest, (counter, (), range, body)) = (plain_name, key("in"), range, block).parse(input.skip(1))?;
            return Ok((rest, Statement::For(counter, range, body)));
        }
        "while" => return (expr, block).map(|(test, body)| Statement::While(test, body)).parse(input.skip(1)),
        "return" => opt(expr).map(|value| Statement::Return(value, input.peek().span)).parse(input.skip(1))?,
        "let" => binding().map(|(name, (), value)| Statement::Let(name, value)).parse(input.skip(1))?,
        "goto" => expr.map(Statement::Goto).parse(input.skip(1))?,
        _ if input.skip(1).peek().text == "=" => {
            (name, key("="), expr).map(|(name, (), value)| Statement::Assign(name, value)).parse(input)?
        }
        _ => expr.map(Statement::Expr).parse(input)?,
    };
    let (rest, ()) = alt((key(";"), peek(key("}")))).parse(rest)?;
    Ok((rest, statement))
}

fn if_statement(input: Input<'_>) -> Parsed<'_, Statement> {
    let chained = |input| Input::nested(input, if_statement).map(|(rest, statement)| (rest, vec![statement]));
    let otherwise = opt(preceded(key("else"), alt((block, chained))));
    let (rest, ((), test, then, otherwise)) = (key("if"), expr, block, otherwise).parse(input)?;
    Ok((rest, Statement::If(test, then, otherwise.unwrap_or_default())))
}

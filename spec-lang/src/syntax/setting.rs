//! Parses the blocks that are lists of settings: `stack`, `convention`, `system call`, `floats`, `elf` and `assembly`.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::many0;
use nom::sequence::{delimited, preceded, terminated};

use super::ast::{Attributes, Registers, Setting, Value};
use super::expr::{condition, expr};
use super::input::{Input, Parse, Parsed, key, name, several, text};

/// The keywords of each setting, and the parser of what follows them.
type Grammar = [(&'static str, for<'a> fn(Input<'a>) -> Parsed<'a, Value>)];

pub const STACK: &Grammar = &[("pointer", word), ("frame", word), ("base", word), ("link", word), ("scratch", word)];

pub const CONVENTION: &Grammar = &[
    ("int args", register_list),
    ("int results", register_list),
    ("float args", register_list),
    ("float results", register_list),
    ("floats up to", word),
    ("floats overflow to int", nothing),
    ("variadic floats in int", nothing),
    ("saved", saved),
    ("static chain", word),
    ("stack align", number),
    ("even pairs", nothing),
    ("even variadic pairs", nothing),
    ("split pairs", nothing),
    ("indirect above", number),
    ("elf flags", number),
];

pub const SYSTEM_CALL: &Grammar =
    &[("by", word), ("number", word), ("args", register_list), ("result", word), ("write", number), ("exit", number)];

pub const FLOATS: &Grammar = &[
    ("default nan", nothing),
    ("nan boxing", nothing),
    ("rounding", word),
    ("toward zero", number),
    ("down", number),
    ("up", number),
    ("ties away", number),
];

pub const ELF: &Grammar =
    &[("machine", number), ("flags", number), ("thread pointer", word), ("attributes", attributes)];

pub const ASSEMBLY: &Grammar = &[("comment", quoted), ("header", quoted), ("ignore", quoted), ("synonym", equation)];

pub fn settings<'a>(grammar: &'static Grammar) -> impl Parse<'a, Vec<Setting>> {
    delimited(key("{"), many0(move |input| setting(input, grammar)), key("}"))
}

fn setting<'a>(input: Input<'a>, grammar: &Grammar) -> Parsed<'a, Setting> {
    let found = grammar.iter().find_map(|&(phrase, value)| Some((phrase, value, key(phrase).parse(input).ok()?.0)));
    let (phrase, value, rest) = found.ok_or(nom::Err::Error(()))?;
    let span = input.span_to(&rest);
    let (rest, value) = value(rest)?;
    let (rest, condition) = match value {
        Value::Attributes(_) => (rest, None),
        _ => terminated(condition, key(";")).parse(rest)?,
    };
    Ok((rest, Setting { key: phrase, span, value, condition }))
}

/// A register, or a range of them.
pub fn registers(input: Input<'_>) -> Parsed<'_, Registers> {
    (name, opt(preceded(key(".."), name))).map(|(first, last)| Registers { first, last }).parse(input)
}

fn nothing(input: Input<'_>) -> Parsed<'_, Value> {
    Ok((input, Value::None))
}

fn word(input: Input<'_>) -> Parsed<'_, Value> {
    name.map(Value::Name).parse(input)
}

fn number(input: Input<'_>) -> Parsed<'_, Value> {
    expr.map(Value::Number).parse(input)
}

fn quoted(input: Input<'_>) -> Parsed<'_, Value> {
    text.map(Value::Text).parse(input)
}

fn equation(input: Input<'_>) -> Parsed<'_, Value> {
    (text, preceded(key("="), text)).map(|(left, right)| Value::Equation(left, right)).parse(input)
}

fn register_list(input: Input<'_>) -> Parsed<'_, Value> {
    several(registers).map(|list| Value::Registers(list, None)).parse(input)
}

fn saved(input: Input<'_>) -> Parsed<'_, Value> {
    (several(registers), opt(preceded(key("as"), name))).map(|(list, class)| Value::Registers(list, class)).parse(input)
}

fn attributes(input: Input<'_>) -> Parsed<'_, Value> {
    let entry = (expr, delimited(key("="), several((expr, condition)), key(";")));
    let entries = delimited(key("{"), many0(entry), key("}"));
    let (rest, (name, section_type, vendor, entries)) =
        (text, preceded(key("type"), expr), preceded(key("vendor"), text), entries).parse(input)?;
    Ok((rest, Value::Attributes(Attributes { name, section_type, vendor, entries })))
}

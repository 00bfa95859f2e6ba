//! Parses items, and finds the next one after a mistake.

use dagsmith_machine::{Access, Extension};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, peek, success, value};
use nom::multi::{many0, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::ast::*;
use super::expr::{block, call, condition, expr, meaning, primary, range};
use super::input::{Expected, Input, Parse, Parsed, bracketed, flag, key, name, plain_name, several, spanned, text};
use super::lexer::Kind;
use super::setting::{ASSEMBLY, CONVENTION, ELF, FLOATS, STACK, SYSTEM_CALL, registers, settings};

/// Parses what follows an item's keyword.
type ItemParser = for<'a> fn(Input<'a>) -> Parsed<'a, ItemKind>;

const ITEMS: &[(&str, ItemParser)] = &[
    ("import", |input| ended(plain_name).map(ItemKind::Import).parse(input)),
    ("if", if_block),
    ("for", for_block),
    ("const", |input| definitions(input, Definition::Const)),
    ("type", |input| definitions(input, Definition::Type)),
    ("let", |input| definitions(input, Definition::Word)),
    ("list", named_list),
    ("fn", function),
    ("feature", features),
    ("unit", |input| ended(several(name)).map(ItemKind::Units).parse(input)),
    ("costs", costs),
    ("cpu", cpu),
    ("unaligned", |input| ended(preceded(key("access"), condition)).map(ItemKind::Unaligned).parse(input)),
    ("promote", promotion),
    ("floats", |input| settings(FLOATS).map(ItemKind::Floats).parse(input)),
    ("registers", bank),
    ("class", class),
    ("allocate", |input| ended(several(registers)).map(ItemKind::Allocate).parse(input)),
    ("stack", |input| settings(STACK).map(ItemKind::Stack).parse(input)),
    ("system", |input| preceded(key("call"), settings(SYSTEM_CALL)).map(ItemKind::SystemCall).parse(input)),
    ("convention", |input| convention(input, false)),
    ("abstract", |input| convention(key("convention").parse(input)?.0, true)),
    ("operand", immediate),
    ("modifier", modifier),
    ("relocation", relocation),
    ("elf", |input| settings(ELF).map(ItemKind::Elf).parse(input)),
    ("assembly", |input| settings(ASSEMBLY).map(ItemKind::Assembly).parse(input)),
    ("constraint", constraint),
    ("format", format),
    ("inst", instruction),
    ("alias", alias),
    ("sequence", sequence),
    ("rule", |input| rule(input, RuleKind::Select)),
    ("rewrite", |input| rule(input, RuleKind::Rewrite)),
    ("expand", |input| rule(input, RuleKind::Expand)),
    ("routine", |input| routine(input, false)),
    ("export", |input| routine(key("routine").parse(input)?.0, true)),
];

pub fn file(input: Input<'_>) -> Vec<Item> {
    items_until(input, |input| input.peek().kind == Kind::End).1
}

fn items_until<'a>(mut input: Input<'a>, done: fn(&Input) -> bool) -> (Input<'a>, Vec<Item>) {
    let mut items = Vec::new();
    while !done(&input) {
        input.start_item();
        match item(input) {
            Ok((rest, item)) => {
                items.push(item);
                input = rest;
            }
            Err(_) => input = skip_item(input, input.report()),
        }
    }
    (input, items)
}

fn parser_of(input: &Input) -> Option<ItemParser> {
    ITEMS.iter().find(|(keyword, _)| *keyword == input.peek().text).map(|&(_, parser)| parser)
}

fn item(input: Input<'_>) -> Parsed<'_, Item> {
    let Some(parser) = parser_of(&input) else {
        return input.expected(Expected::Any("a declaration such as `inst` or `rule`"));
    };
    let (rest, kind) = parser(input.skip(1))?;
    Ok((rest, Item { doc: input.peek().doc(), keyword: input.peek().span, span: input.span_to(&rest), kind }))
}

/// Skips the item at `start`, whose mistake is at the token `fault`. Braces may be missing, so indents count too.
fn skip_item(start: Input<'_>, fault: usize) -> Input<'_> {
    let indent = start.peek().indent().unwrap_or(usize::MAX);
    let (mut input, mut open) = (start.skip(1), u32::from(start.peek().text == "{"));
    loop {
        let token = input.peek();
        let past = input.index >= fault;
        let starts_item = token.indent().is_some_and(|next| next <= indent) && parser_of(&input).is_some();
        match token.text {
            _ if token.kind == Kind::End || past && starts_item => return input,
            ";" if past && open == 0 => return input.skip(1),
            "}" if past && open == 0 && indent > 0 => return input,
            "}" => open = open.saturating_sub(1),
            "{" => open += 1,
            _ => {}
        }
        input = input.skip(1);
    }
}

fn ended<'a, T>(parser: impl Parse<'a, T>) -> impl Parse<'a, T> {
    terminated(parser, key(";"))
}

fn after<'a, T>(phrase: &'static str, parser: impl Parse<'a, T>) -> impl Parse<'a, Option<T>> {
    opt(preceded(key(phrase), parser))
}

fn item_block(input: Input<'_>) -> Parsed<'_, Vec<Item>> {
    let closes = |input: &Input| input.peek().text == "}" || input.peek().kind == Kind::End;
    input.nested(|input| delimited(key("{"), |input| Ok(items_until(input, closes)), key("}")).parse(input))
}

fn if_block(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let chained = |input| Input::nested(input, item).map(|(rest, item)| (rest, vec![item]));
    let otherwise = after("else", alt((preceded(peek(key("if")), chained), item_block)));
    let (rest, (test, then, otherwise)) = (expr, item_block, otherwise).parse(input)?;
    Ok((rest, ItemKind::If(test, then, otherwise.unwrap_or_default())))
}

fn for_block(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let variables = alt((bracketed("(", plain_name, ")"), plain_name.map(|name| vec![name])));
    let (rest, (variables, (), list, body)) = (variables, key("in"), list, item_block).parse(input)?;
    Ok((rest, ItemKind::For(variables, list, body)))
}

fn list(input: Input<'_>) -> Parsed<'_, List> {
    let words = |input| match key("(").parse(input) {
        Ok(_) => bracketed("(", expr, ")").parse(input),
        Err(_) => expr.map(|word| vec![word]).parse(input),
    };
    let row = (spanned(words), condition).map(|((words, span), condition)| Row { words, span, condition });
    alt((bracketed("[", row, "]").map(List::Rows), range.map(List::Range), name.map(List::Named))).parse(input)
}

fn definitions(input: Input<'_>, define: fn(Expr) -> Definition) -> Parsed<'_, ItemKind> {
    ended(several(separated_pair(plain_name, key("="), expr.map(define)))).map(ItemKind::Define).parse(input)
}

fn named_list(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let (rest, (name, (), list)) = ended((plain_name, key("="), list)).parse(input)?;
    Ok((rest, ItemKind::Define(vec![(name, Definition::List(list))])))
}

fn function(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let (rest, (name, parameters, (), body)) =
        ended((plain_name, bracketed("(", plain_name, ")"), key("="), expr)).parse(input)?;
    Ok((rest, ItemKind::Define(vec![(name, Definition::Fn(parameters, body))])))
}

fn routine(input: Input<'_>, is_exported: bool) -> Parsed<'_, ItemKind> {
    let parameters = bracketed("(", separated_pair(plain_name, key(":"), name), ")");
    let (rest, (name, parameters, result, body)) = (name, parameters, after(":", name), block).parse(input)?;
    Ok((rest, ItemKind::Routine(Routine { name, is_exported, parameters, result, body })))
}

fn features(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let (rest, (names, implied)) = ended((several((name, opt(text))), after(":", several(name)))).parse(input)?;
    Ok((rest, ItemKind::Features(names, implied.unwrap_or_default())))
}

fn costs(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let latency = ended((preceded(key("unit"), name), preceded(key("latency"), expr)));
    let (rest, (name, parent, latencies)) =
        (name, after(":", name), delimited(key("{"), many0(latency), key("}"))).parse(input)?;
    Ok((rest, ItemKind::Costs(Costs { name, parent, latencies })))
}

fn cpu(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let (rest, (name, features, costs, is_default)) =
        ended((text, after(":", several(name)), after("costs", name), flag("default"))).parse(input)?;
    Ok((rest, ItemKind::Cpu(Cpu { name, features: features.unwrap_or_default(), costs, is_default })))
}

fn promotion(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let extension = alt((value(Extension::Sign, key("sext")), value(Extension::Zero, key("zext"))));
    ended((name, key("by"), extension)).map(|(ty, (), extension)| ItemKind::Promote(ty, extension)).parse(input)
}

fn bank(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let entry = (registers, many0((text, flag(".."))), after("=", expr));
    let entry = entry.map(|(registers, aliases, constant)| BankEntry { registers, aliases, constant });
    let (rest, (name, ty, entries)) = (name, after(":", name), bracketed("{", entry, "}")).parse(input)?;
    Ok((rest, ItemKind::Bank(Bank { name, ty, entries })))
}

fn class(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let (rest, (name, (), ty, (), members, condition)) =
        ended((name, key(":"), name, key("="), several(registers), condition)).parse(input)?;
    Ok((rest, ItemKind::Class(Class { name, ty, members, condition })))
}

fn convention(input: Input<'_>, is_abstract: bool) -> Parsed<'_, ItemKind> {
    let (rest, (name, parent, condition, settings)) =
        (name, after(":", name), condition, settings(CONVENTION)).parse(input)?;
    Ok((rest, ItemKind::Convention(Convention { name, is_abstract, parent, condition, settings })))
}

fn immediate(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let width = |keyword| delimited((key(keyword), key("(")), expr, key(")"));
    let bounds = delimited((key("range"), key("(")), separated_pair(expr, key(","), expr), key(")"));
    let values = alt((
        width("signed").map(Values::Signed),
        width("unsigned").map(Values::Unsigned),
        bounds.map(|(min, max)| Values::Range(min, max)),
        preceded(key("names"), bracketed("{", (name, opt(text), preceded(key("="), expr)), "}")).map(Values::Names),
    ));
    let options = (after("step", expr), flag("nonzero"), after("shown", width("unsigned")), after("default", expr));
    let (rest, (name, (), is_label, values, (step, nonzero, shown_unsigned, default))) =
        ended((name, key("="), flag("label"), values, options)).parse(input)?;
    let immediate = Immediate { name, is_label, values, step, nonzero, shown_unsigned, default };
    Ok((rest, ItemKind::Operand(Box::new(immediate))))
}

fn modifier(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let (rest, (name, parameter, syntax, value)) =
        ended((name, delimited(key("("), plain_name, key(")")), text, after("=", expr))).parse(input)?;
    Ok((rest, ItemKind::Modifier(Modifier { name, parameter, syntax, value })))
}

fn patch(input: Input<'_>) -> Parsed<'_, Patch> {
    let operand = (name, after("in", name)).map(|names| match names {
        (modifier, Some(kind)) => Site::Operand { modifier: Some(modifier), kind },
        (kind, None) => Site::Operand { modifier: None, kind },
    });
    let data = |phrase| preceded(key(phrase), expr);
    let mark = alt((key("hint").map(|()| Site::Hint), key("padding").map(|()| Site::Padding)));
    let site = alt((data("data").map(Site::Absolute), data("relative data").map(Site::Relative), mark, operand));
    spanned((site, after("=", expr))).map(|((site, value), span)| Patch { site, value, span }).parse(input)
}

fn relocation(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let (rest, (name, (), number, (), first, then)) =
        ended((name, key("="), expr, key(":"), patch, many0(preceded(key("then"), patch)))).parse(input)?;
    Ok((rest, ItemKind::Relocation(Box::new(Relocation { name, number, first, then }))))
}

fn constraint(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let what = alt((preceded(key("memory"), text).map(Constraint::Memory), several(name).map(Constraint::Kinds)));
    ended((text, key("="), what)).map(|(letters, (), what)| ItemKind::Constraint(letters, what)).parse(input)
}

fn operands(input: Input<'_>) -> Parsed<'_, Vec<Operand>> {
    let access = |keyword, access| value(access, key(keyword));
    let accesses = (access("out", Access::Out), access("inout", Access::InOut), access("temp", Access::Temporary));
    let operand = (plain_name, key(":"), alt((alt(accesses), success(Access::In))), name);
    bracketed("(", operand.map(|(name, (), access, kind)| Operand { name, access, kind }), ")").parse(input)
}

fn bit_number(input: Input<'_>) -> Parsed<'_, u64> {
    match input.peek().kind {
        Kind::Number(bit) => Ok((input.skip(1), bit)),
        _ => input.expected(Expected::Any("the number of a bit")),
    }
}

fn bits(input: Input<'_>) -> Parsed<'_, Bits> {
    let run = spanned((bit_number, after(":", bit_number))).map(|((high, low), at)| (high, low.unwrap_or(high), at));
    let runs = opt(delimited(key("["), separated_list1(key("|"), run), key("]")));
    (primary, runs).map(|(value, runs)| Bits { value, runs }).parse(input)
}

fn format(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let parameter = (plain_name, after(":", expr), after("=", expr));
    let parameters = bracketed("(", parameter.map(|(name, width, default)| Parameter { name, width, default }), ")");
    let body = (preceded(key("asm"), text), preceded(key("bits"), spanned(separated_list1(key("++"), bits))));
    let (rest, (name, parameters, operands, (syntax, (bits, bits_span)))) =
        (name, parameters, operands, delimited(key("{"), body, key("}"))).parse(input)?;
    Ok((rest, ItemKind::Format(Format { name, parameters, operands, syntax, bits, bits_span })))
}

fn instruction(input: Input<'_>) -> Parsed<'_, ItemKind> {
    // Items have no separator after a brace, so `unit` must be told from the item of that name.
    let unit = |input| match (key("unit"), name).parse(input) {
        Ok((rest, ((), unit))) if ![",", ";"].contains(&rest.peek().text) => Ok((rest, Some(unit))),
        _ => Ok((input, None)),
    };
    let plain = (meaning, unit).map(|((meaning, span), unit)| (Behavior::Meaning(meaning), span, unit));
    let short = ended(preceded(key("="), spanned(several(call))));
    let short = short.map(|(long, span)| (Behavior::ShortFor(long), span, None));
    let (rest, (name, (), format, condition, (behavior, meaning_span, unit))) =
        (name, key(":"), call, condition, alt((plain, short))).parse(input)?;
    let instruction = Instruction { name, form: Form::Format(format), condition, behavior, meaning_span, unit };
    Ok((rest, ItemKind::Instruction(Box::new(instruction))))
}

/// An alias or a sequence, whose head is the same.
fn composed<'a>(input: Input<'a>, body: impl Parse<'a, (Behavior, crate::Span)>) -> Parsed<'a, ItemKind> {
    let (rest, (name, operands, syntax, condition, (behavior, meaning_span))) =
        (name, operands, opt(text), condition, body).parse(input)?;
    let form = Form::Own(operands, syntax);
    let instruction = Instruction { name, form, condition, behavior, meaning_span, unit: None };
    Ok((rest, ItemKind::Instruction(Box::new(instruction))))
}

fn alias(input: Input<'_>) -> Parsed<'_, ItemKind> {
    composed(input, ended(preceded(key("="), spanned(call.map(Behavior::Alias)))))
}

fn sequence(input: Input<'_>) -> Parsed<'_, ItemKind> {
    let label = terminated(name, key(":")).map(Step::Label);
    let steps = delimited(key("{"), many0(alt((label, ended(call).map(Step::Use)))), key("}"));
    let body = (meaning, key("="), steps, opt(ended(preceded(key("near"), call))));
    let body = body.map(|((meaning, span), (), steps, near)| (Behavior::Sequence(meaning, steps, near), span));
    composed(input, body)
}

fn rule(input: Input<'_>, kind: RuleKind) -> Parsed<'_, ItemKind> {
    let (rest, (pattern, guard, (), result)) = ended((expr, condition, key("=>"), expr)).parse(input)?;
    Ok((rest, ItemKind::Rule(Rule { kind, pattern, guard, result })))
}

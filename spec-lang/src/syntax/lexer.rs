//! Splits text into tokens. What is no token becomes an invalid one, which the parser reports in its place.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till, take_while, take_while1};
use nom::character::complete::{anychar, char, multispace1, none_of, satisfy};
use nom::combinator::{opt, recognize, value};
use nom::multi::many0_count;
use nom::{IResult, Parser};

use super::Operator;
use crate::{FileId, Span};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    /// A name or a keyword, perhaps with dots and `{splices}`.
    Word,
    Number(u64),
    /// Text in quotes.
    Text,
    Punctuation,
    /// Holds what is wrong.
    Invalid(&'static str),
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
    /// The white space and comments before it.
    trivia: &'a str,
}

impl Token<'_> {
    /// How far it is indented, if it is the first on its line.
    pub fn indent(&self) -> Option<usize> {
        let first_in_file = self.span.start as usize == self.trivia.len();
        let on_its_line = self.trivia.rsplit_once('\n').map(|(_, indent)| indent);
        on_its_line.or(first_in_file.then_some(self.trivia)).map(str::len)
    }

    /// The `///` comment before it.
    pub fn doc(&self) -> String {
        let lines = self.trivia.lines().filter_map(|line| line.trim().strip_prefix("///"));
        lines.map(str::trim).collect::<Vec<_>>().join(" ")
    }

    /// What a [`Kind::Text`] stands for, or `None` if it has an unknown escape.
    pub fn unescaped(&self) -> Option<String> {
        let mut characters = self.text[1..self.text.len() - 1].chars();
        let mut text = String::new();
        while let Some(next) = characters.next() {
            text.push(match next {
                '\\' => match characters.next()? {
                    'n' => '\n',
                    't' => '\t',
                    same @ ('\\' | '"') => same,
                    _ => return None,
                },
                plain => plain,
            });
        }
        Some(text)
    }
}

const PUNCTUATION: [&str; 17] =
    ["=>", "++", "..", "(", ")", "[", "]", "{", "}", ",", ";", ":", "=", "?", "#", "!", "~"];

/// The tokens of a file. The last is [`Kind::End`].
pub fn tokenize(file: FileId, whole: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = whole;
    loop {
        let (start, trivia) = trivia(rest).unwrap_or((rest, ""));
        let (after, kind) = token(start).unwrap_or((start, Kind::End));
        let offset = |rest: &str| (whole.len() - rest.len()) as u32;
        let span = Span { file, start: offset(start), end: offset(after) };
        let mut token = Token { kind, text: &whole[span.range()], span, trivia };
        if kind == Kind::Text && token.unescaped().is_none() {
            token.kind = Kind::Invalid(r#"text may only have the escapes `\n`, `\t`, `\\` and `\"`"#);
        }
        tokens.push(token);
        if kind == Kind::End {
            return tokens;
        }
        rest = after;
    }
}

fn trivia(input: &str) -> IResult<&str, &str> {
    let comment = recognize((tag("//"), take_till(|c| c == '\n')));
    recognize(many0_count(alt((multispace1, comment)))).parse(input)
}

fn token(input: &str) -> IResult<&str, Kind> {
    let stray = value(Kind::Invalid("this character has no meaning in a spec"), anychar);
    alt((number, word, text, punctuation, stray)).parse(input)
}

fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn word(input: &str) -> IResult<&str, Kind> {
    let splice = || recognize((char('{'), take_while1(is_word_character), char('}')));
    let fragment = || alt((take_while1(is_word_character), splice()));
    value(Kind::Word, (fragment(), many0_count((opt(char('.')), fragment())))).parse(input)
}

fn number(input: &str) -> IResult<&str, Kind> {
    let (rest, text) = recognize((satisfy(|c| c.is_ascii_digit()), take_while(is_word_character))).parse(input)?;
    let (radix, digits) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, text),
    };
    let value = u64::from_str_radix(&digits.replace('_', ""), radix);
    Ok((rest, value.map_or(Kind::Invalid("this is not a number of at most 64 bits"), Kind::Number)))
}

fn text(input: &str) -> IResult<&str, Kind> {
    let inside = many0_count(alt((is_not("\"\\\n"), recognize((char('\\'), none_of("\n"))))));
    let (rest, (_, _, closed)) = (char('"'), inside, opt(char('"'))).parse(input)?;
    Ok((rest, closed.map_or(Kind::Invalid("this text has no closing quote on its line"), |_| Kind::Text)))
}

/// The longest mark that the input starts with. In `a <upper` the `u` belongs to the name.
fn punctuation(input: &str) -> IResult<&str, Kind> {
    let marks = PUNCTUATION.into_iter().chain(Operator::all().iter().map(|operator| operator.text));
    let splits_word = |mark: &str, rest: &str| mark.ends_with('u') && rest.starts_with(is_word_character);
    let rests = marks.filter_map(|mark| input.strip_prefix(mark).filter(|rest| !splits_word(mark, rest)));
    match rests.min_by_key(|rest| rest.len()) {
        Some(rest) => Ok((rest, Kind::Punctuation)),
        None => nom::combinator::fail().parse(input),
    }
}

//! Tokens as nom's input, the parsers of single tokens, and the record of what was expected where.

use std::cell::RefCell;
use std::iter::Enumerate;
use std::slice::Iter;

use nom::combinator::opt;
use nom::multi::{separated_list0, separated_list1};
use nom::sequence::{delimited, terminated};
use nom::{Needed, Parser};

use super::ast::{Name, Text};
use super::lexer::{Kind, Token};
use crate::{Diagnostic, Span};

/// How deeply brackets, blocks and operators may nest.
pub const MAX_NESTING: u32 = 64;

const RESERVED: [&str; 4] = ["if", "else", "for", "let"];

pub type Parsed<'a, T> = nom::IResult<Input<'a>, T, ()>;

/// Any parser of tokens.
pub trait Parse<'a, T>: Parser<Input<'a>, Output = T, Error = ()> {}
impl<'a, T, P: Parser<Input<'a>, Output = T, Error = ()>> Parse<'a, T> for P {}

/// What a parser would have taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    Exactly(&'static str),
    Any(&'static str),
}

/// A mistake is reported at the furthest token that any parser reached, with all that would have done there.
#[derive(Default)]
struct Furthest {
    index: usize,
    expected: Vec<Expected>,
    refusal: Option<Diagnostic>,
}

#[derive(Default)]
pub struct State {
    furthest: RefCell<Furthest>,
    errors: RefCell<Vec<Diagnostic>>,
}

impl State {
    pub fn into_errors(self) -> Vec<Diagnostic> {
        self.errors.into_inner()
    }
}

#[derive(Clone, Copy)]
pub struct Input<'a> {
    tokens: &'a [Token<'a>],
    pub index: usize,
    nesting: u32,
    state: &'a State,
}

impl<'a> Input<'a> {
    pub fn new(tokens: &'a [Token<'a>], state: &'a State) -> Self {
        Input { tokens, index: 0, nesting: 0, state }
    }

    pub fn peek(&self) -> &'a Token<'a> {
        &self.tokens[self.index.min(self.tokens.len() - 1)]
    }

    pub fn skip(self, count: usize) -> Self {
        Input { index: self.index + count, ..self }
    }

    /// From the next token to the last one before `rest`.
    pub fn span_to(&self, rest: &Self) -> Span {
        self.peek().span.to(self.tokens[rest.index.max(1) - 1].span)
    }

    /// Fails, noting what would have done here.
    pub fn expected<T>(self, what: Expected) -> Parsed<'a, T> {
        let mut furthest = self.state.furthest.borrow_mut();
        if self.index > furthest.index {
            (furthest.index, furthest.expected) = (self.index, vec![what]);
        } else if self.index == furthest.index && !furthest.expected.contains(&what) {
            furthest.expected.push(what);
        }
        Err(nom::Err::Error(()))
    }

    /// Fails with a message of its own, and tries no alternative.
    pub fn refuse<T>(self, message: impl Into<String>) -> Parsed<'a, T> {
        let refusal = Some(Diagnostic::error(self.peek().span, message));
        *self.state.furthest.borrow_mut() = Furthest { index: self.index, expected: Vec::new(), refusal };
        Err(nom::Err::Failure(()))
    }

    pub fn too_deep<T>(self) -> Parsed<'a, T> {
        self.refuse(format!("this is nested more than {MAX_NESTING} levels deep"))
    }

    /// Runs a parser one level further in.
    pub fn nested<T>(self, parser: impl FnOnce(Self) -> Parsed<'a, T>) -> Parsed<'a, T> {
        if self.nesting == MAX_NESTING {
            return self.too_deep();
        }
        let (rest, output) = parser(Input { nesting: self.nesting + 1, ..self })?;
        Ok((Input { nesting: self.nesting, ..rest }, output))
    }

    /// Forgets what would have continued the last item.
    pub fn start_item(&self) {
        self.state.furthest.take();
    }

    /// Reports the last failure, and gives the index of the token at fault.
    pub fn report(&self) -> usize {
        let Furthest { index, expected, refusal } = self.state.furthest.take();
        self.state.errors.borrow_mut().push(refusal.unwrap_or_else(|| self.unexpected(index, &expected)));
        index
    }

    fn unexpected(&self, index: usize, expected: &[Expected]) -> Diagnostic {
        let token = Input { index, ..*self }.peek();
        let found = match token.kind {
            Kind::Invalid(message) => return Diagnostic::error(token.span, message),
            Kind::End => "the end of the file".to_owned(),
            _ => format!("`{}`", token.text),
        };
        let describe = |what: &Expected| match what {
            Expected::Exactly(text) => format!("`{text}`"),
            Expected::Any(what) => (*what).to_owned(),
        };
        let choices = crate::diagnostic::either(expected.iter().map(describe));
        let message = format!("expected {choices}, found {found}");
        // What is missing at the end of a line is shown there.
        let continues = index > self.index && (token.indent().is_some() || token.kind == Kind::End);
        match continues.then(|| self.tokens[index - 1].span) {
            Some(last) => Diagnostic::error(last, message).label(last, format!("expected {choices} after this")),
            None => Diagnostic::error(token.span, message),
        }
    }
}

impl<'a> nom::Input for Input<'a> {
    type Item = &'a Token<'a>;
    type Iter = Iter<'a, Token<'a>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.tokens.len() - self.index
    }

    fn take(&self, count: usize) -> Self {
        Input { tokens: &self.tokens[..self.index + count], ..*self }
    }

    fn take_from(&self, count: usize) -> Self {
        self.skip(count)
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.skip(count), self.take(count))
    }

    fn position<P: Fn(Self::Item) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.tokens[self.index..].iter()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.input_len() { Ok(count) } else { Err(Needed::new(count - self.input_len())) }
    }
}

/// A mark, a keyword, or several keywords with spaces between them.
pub fn key<'a>(phrase: &'static str) -> impl Parse<'a, ()> + Copy {
    move |input: Input<'a>| {
        let matches = phrase.split(' ').enumerate().all(|(ahead, word)| input.skip(ahead).peek().text == word);
        let length = phrase.split(' ').count();
        if matches { Ok((input.skip(length), ())) } else { input.expected(Expected::Exactly(phrase)) }
    }
}

/// Whether a keyword is there.
pub fn flag<'a>(phrase: &'static str) -> impl Parse<'a, bool> {
    opt(key(phrase)).map(|found| found.is_some())
}

pub fn name(input: Input<'_>) -> Parsed<'_, Name> {
    let token = input.peek();
    if token.kind != Kind::Word || RESERVED.contains(&token.text) {
        return input.expected(Expected::Any("a name"));
    }
    Ok((input.skip(1), Name { text: token.text.to_owned(), span: token.span }))
}

/// A name that is bound as it is written.
pub fn plain_name(input: Input<'_>) -> Parsed<'_, Name> {
    let (rest, name) = name(input)?;
    if name.text.contains('{') { input.refuse("this name cannot have a `{splice}`") } else { Ok((rest, name)) }
}

pub fn text(input: Input<'_>) -> Parsed<'_, Text> {
    let token = input.peek();
    match (token.kind == Kind::Text).then(|| token.unescaped()).flatten() {
        Some(text) => Ok((input.skip(1), Text { text, span: token.span })),
        None => input.expected(Expected::Any("text in quotes")),
    }
}

/// What `parser` gives, with the span of what it took.
pub fn spanned<'a, T>(mut parser: impl Parse<'a, T>) -> impl Parse<'a, (T, Span)> {
    move |input: Input<'a>| parser.parse(input).map(|(rest, output)| (rest, (output, input.span_to(&rest))))
}

/// One or more, with commas between.
pub fn several<'a, T>(parser: impl Parse<'a, T>) -> impl Parse<'a, Vec<T>> {
    separated_list1(key(","), parser)
}

/// Any number in brackets, with commas between and perhaps after.
pub fn bracketed<'a, T>(open: &'static str, parser: impl Parse<'a, T>, close: &'static str) -> impl Parse<'a, Vec<T>> {
    delimited(key(open), terminated(separated_list0(key(","), parser), opt(key(","))), key(close))
}

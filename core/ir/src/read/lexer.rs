//! A cursor over IR text. It always rests on the first byte of a token, and makes no tokens of its own.

use std::borrow::Cow;
use std::fmt;

use crate::Error;
use crate::source::unescape;

/// The error is boxed so that a result fits in registers.
pub(super) type Parsed<T = ()> = Result<T, Box<Error>>;

#[cold]
pub(super) fn fail<T>(offset: u32, message: impl fmt::Display) -> Parsed<T> {
    Err(Box::new(Error::new(offset, message.to_string())))
}

/// What follows a `%`, `@` or `$`, or precedes the `:` of a label.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Id<'s> {
    Number(u32),
    Name(Cow<'s, [u8]>),
}

impl fmt::Display for Id<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.escape_ascii().fmt(f),
        }
    }
}

const IS_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-');
        byte += 1;
    }
    table
};

const IS_TRIVIA: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        table[byte as usize] = matches!(byte, b' ' | b'\n' | b'\t' | b'\r' | b';' | b'/');
        byte += 1;
    }
    table
};

#[inline(never)]
fn skip_trivia(rest: &[u8]) -> &[u8] {
    match rest {
        [b'\n', b' ', b' ', next, ..] if !IS_TRIVIA[usize::from(*next)] => &rest[3..],
        _ => skip_any_trivia(rest),
    }
}

#[inline(never)]
fn skip_any_trivia(mut rest: &[u8]) -> &[u8] {
    loop {
        rest = match rest {
            [b' ', ..] if let Some(&window) = rest.first_chunk() => {
                &rest[(u64::from_le_bytes(window) ^ lanes(b' ')).trailing_zeros() as usize / 8..]
            }
            [b' ' | b'\n' | b'\t' | b'\r', rest @ ..] => rest,
            [b';', ..] => &rest[memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())..],
            [b'/', b'*', inside @ ..] if let Some(len) = memchr::memmem::find(inside, b"*/") => &inside[len + 2..],
            _ => return rest,
        };
    }
}

/// The value and the length of the digits that eight bytes start with, unless all are digits. It has no branch on
/// the length, which the processor could not predict.
#[inline(always)]
fn short_digits(window: [u8; 8]) -> Option<(u64, usize)> {
    let digits = u64::from_le_bytes(window) ^ lanes(b'0');
    let others = (digits | digits.wrapping_add(lanes(0x80 - 10))) & lanes(0x80);
    let len = others.trailing_zeros() as usize / 8;
    if !(1..8).contains(&len) {
        return None;
    }
    let pairs = (digits << (64 - 8 * len)).wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let quads = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    Some((quads.wrapping_mul(10_000 << 32 | 1) >> 32, len))
}

/// Whether a byte may be part of a keyword or of a name without quotes.
#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    IS_WORD[usize::from(byte)]
}

/// A byte repeated through a word.
const fn lanes(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

#[derive(Clone, Copy)]
pub(super) struct Lexer<'s> {
    rest: &'s [u8],
    bytes: &'s [u8],
    /// How much was left where the last token ended.
    after_last: usize,
}

impl<'s> Lexer<'s> {
    pub fn new(bytes: &'s [u8], start: u32) -> Self {
        let mut lexer = Self { rest: bytes, bytes, after_last: 0 };
        lexer.advance(start as usize);
        lexer
    }

    #[inline(always)]
    pub fn offset(&self) -> u32 {
        (self.bytes.len() - self.rest.len()) as u32
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// The text from `start` to the end of the last token.
    #[inline]
    pub fn since(&self, start: u32) -> &'s [u8] {
        self.bytes.get(start as usize..self.bytes.len() - self.after_last).unwrap_or_default()
    }

    /// The byte `ahead` of the cursor; zero past the end.
    #[inline(always)]
    pub fn byte(&self, ahead: usize) -> u8 {
        self.rest.get(ahead).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.byte(0)
    }

    #[inline(always)]
    pub fn rest(&self) -> &'s [u8] {
        self.rest
    }

    /// Moves past a token of `len` bytes, and the spaces and comments after it.
    #[inline(always)]
    pub fn advance(&mut self, len: usize) {
        let rest = &self.rest[len..];
        self.after_last = rest.len();
        self.rest = rest.strip_prefix(b" ").unwrap_or(rest);
        if IS_TRIVIA[usize::from(self.peek())] {
            self.rest = skip_trivia(self.rest);
        }
    }

    /// Eats `text` if it is next, byte for byte. It is a shortcut for the usual spelling of a run of tokens, and
    /// must end in a way that no longer token starts with.
    #[inline(always)]
    pub fn eat_exactly(&mut self, text: &str) -> bool {
        let found = self.rest.starts_with(text.as_bytes());
        if found {
            self.advance(text.len());
        }
        found
    }

    /// An error that says what should stand here, and what does.
    #[cold]
    pub fn expected<T>(&self, what: impl fmt::Display) -> Parsed<T> {
        if self.is_done() {
            return fail(self.offset(), format_args!("expected {what}, found the end of the input"));
        }
        let sigil = usize::from(!is_word_byte(self.peek()));
        let len = if b"%@!#".contains(&self.peek()) || sigil == 0 { sigil + self.word_at(sigil).len() } else { 1 };
        fail(self.offset(), format_args!("expected {what}, found '{}'", self.rest()[..len.min(60)].escape_ascii()))
    }

    #[inline(always)]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        let found = self.peek() == punctuation;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, punctuation: u8) -> Parsed {
        if self.eat(punctuation) { Ok(()) } else { self.expected_quoted(&[punctuation]) }
    }

    #[cold]
    fn expected_quoted(&self, text: &[u8]) -> Parsed {
        self.expected(format_args!("'{}'", text.escape_ascii()))
    }

    /// Eats a comma, unless it starts the metadata at the end of an instruction.
    #[inline(always)]
    pub fn eat_operand_comma(&mut self) -> bool {
        let before = (self.rest, self.after_last);
        let found = self.eat(b',') && self.peek() != b'!';
        if !found {
            (self.rest, self.after_last) = before;
        }
        found
    }

    /// Steps to the next item of a list whose opening bracket is eaten, or past its closing bracket.
    #[inline]
    pub fn next_item(&mut self, close: u8, is_first: bool) -> Parsed<bool> {
        if self.eat(close) {
            Ok(false)
        } else if is_first || self.eat(b',') {
            Ok(true)
        } else {
            self.expected(format_args!("',' or '{}'", char::from(close)))
        }
    }

    #[inline]
    pub fn word_at(&self, ahead: usize) -> &'s [u8] {
        let rest = self.rest.get(ahead..).unwrap_or_default();
        &rest[..rest.iter().position(|&byte| !is_word_byte(byte)).unwrap_or(rest.len())]
    }

    /// The word at the cursor, which may be empty.
    #[inline]
    pub fn word(&self) -> &'s [u8] {
        self.word_at(0)
    }

    #[inline(always)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word.as_bytes()) && !is_word_byte(self.byte(word.len()));
        if found {
            self.advance(word.len());
        }
        found
    }

    #[inline(always)]
    pub fn expect_word(&mut self, word: &str) -> Parsed {
        if self.eat_word(word) { Ok(()) } else { self.expected_quoted(word.as_bytes()) }
    }

    /// Eats the word at the cursor if `recognize` knows it.
    #[inline]
    pub fn keyword<T>(&mut self, recognize: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let word = self.word();
        recognize(word).inspect(|_| self.advance(word.len()))
    }

    #[inline]
    pub fn expect_keyword<T>(&mut self, what: &str, recognize: impl FnOnce(&[u8]) -> Option<T>) -> Parsed<T> {
        self.keyword(recognize).map_or_else(|| self.expected(what), Ok)
    }

    /// The value and the end of the decimal digits `ahead` of the cursor, if they fit and end the word.
    #[inline(always)]
    pub fn digits(&self, ahead: usize) -> Option<(u64, usize)> {
        match self.rest.get(ahead..)?.first_chunk() {
            Some(&window) if let Some((value, len)) = short_digits(window) => {
                (!is_word_byte(window[len])).then_some((value, ahead + len))
            }
            _ => self.any_digits(ahead),
        }
    }

    #[inline(never)]
    fn any_digits(&self, ahead: usize) -> Option<(u64, usize)> {
        let (mut value, mut end) = (0u64, ahead);
        while self.byte(end).is_ascii_digit() {
            value = value.checked_mul(10)?.checked_add(u64::from(self.byte(end) - b'0'))?;
            end += 1;
        }
        (end > ahead && !is_word_byte(self.byte(end))).then_some((value, end))
    }

    /// An unsigned number after `sigils` bytes that the caller has seen.
    #[inline]
    pub fn number_after<T: TryFrom<u64>>(&mut self, sigils: usize) -> Parsed<T> {
        let Some((value, end)) = self.digits(sigils) else { return self.expected("a number") };
        let Ok(value) = value.try_into() else { return fail(self.offset(), "the number is too large") };
        self.advance(end);
        Ok(value)
    }

    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Parsed<T> {
        self.number_after(0)
    }

    pub fn signed_number(&mut self) -> Parsed<i64> {
        self.expect_keyword("a number", |word| str::from_utf8(word).ok()?.parse().ok())
    }

    /// A string in quotes after `sigils` bytes, with its escapes decoded.
    pub fn string_after(&mut self, sigils: usize) -> Parsed<Cow<'s, [u8]>> {
        self.quoted(sigils).map(unescape)
    }

    pub fn string(&mut self) -> Parsed<Cow<'s, [u8]>> {
        self.string_after(0)
    }

    fn quoted(&mut self, sigils: usize) -> Parsed<&'s [u8]> {
        let Some([b'"', rest @ ..]) = self.rest().get(sigils..) else { return self.expected("a string") };
        let Some(len) = memchr::memchr(b'"', rest) else { return fail(self.offset(), "the string never ends") };
        self.advance(sigils + len + 2);
        Ok(&rest[..len])
    }

    /// A number or a name, after the sigil at the cursor if `sigils` is 1.
    #[inline(always)]
    pub fn id_after(&mut self, sigils: usize) -> Parsed<Id<'s>> {
        match self.digits(sigils) {
            Some((number, end)) if number < u32::MAX.into() => {
                self.advance(end);
                Ok(Id::Number(number as u32))
            }
            _ => self.name_after(sigils).map(Id::Name),
        }
    }

    pub fn name_after(&mut self, sigils: usize) -> Parsed<Cow<'s, [u8]>> {
        let (offset, word) = (self.offset(), self.word_at(sigils));
        if !word.is_empty() {
            self.advance(sigils + word.len());
            return Ok(Cow::Borrowed(word));
        }
        if self.byte(sigils) != b'"' {
            return self.expected("a name");
        }
        let name = self.string_after(sigils)?;
        if name.is_empty() || name.contains(&0) {
            return fail(offset, "a name must not be empty or hold a null byte");
        }
        Ok(name)
    }

    #[inline(always)]
    pub fn id(&mut self, sigil: u8) -> Parsed<Id<'s>> {
        if self.peek() != sigil {
            return self.expected(format_args!("a name that starts with '{}'", char::from(sigil)));
        }
        self.id_after(1)
    }

    /// Skips from the `(` or `{` at the cursor to its partner, and gives the text between them.
    pub fn skip_brackets(&mut self) -> Parsed<&'s [u8]> {
        let (rest, mut depth, mut len) = (self.rest(), 0usize, 0);
        if !matches!(rest, [b'(' | b'{', ..]) {
            return self.expected("'(' or '{'");
        }
        while let Some(&byte) = rest.get(len) {
            len += 1;
            let past = |end: u8| memchr::memchr(end, &rest[len..]).map_or(rest.len(), |found| len + found + 1);
            match byte {
                b'(' | b'{' => depth += 1,
                b')' | b'}' if depth > 1 => depth -= 1,
                b')' | b'}' => {
                    self.advance(len);
                    return Ok(&rest[1..len - 1]);
                }
                b'"' => len = past(b'"'),
                b';' => len = past(b'\n'),
                _ => {}
            }
        }
        fail(self.offset(), "the bracket is never closed")
    }
}

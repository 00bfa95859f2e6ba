//! Splits text into statements, and statements into tokens.

use std::borrow::Cow;

use crate::names::is_name_byte;

/// The statements of `text` that are not empty, without their comments, each with its offset.
pub(super) fn statements<'a>(text: &'a [u8], comment: &'a str) -> impl Iterator<Item = (usize, Vec<u8>)> + 'a {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (mut start, mut statement) = (at, Vec::new());
        while at < text.len() {
            let rest = &text[at..];
            let (length, is_comment) = token_length(rest, comment);
            at += length;
            match rest[0] {
                byte if statement.is_empty() && (is_comment || byte == b';' || byte.is_ascii_whitespace()) => {
                    start = at
                }
                _ if is_comment => statement.push(b' '),
                b'\n' | b';' => break,
                _ => statement.extend_from_slice(&rest[..length]),
            }
        }
        statement.truncate(statement.trim_ascii_end().len());
        (!statement.is_empty()).then_some((start, statement))
    })
}

/// The length of the comment, string, character or other byte that starts `text`, and whether it is a comment.
fn token_length(text: &[u8], comment: &str) -> (usize, bool) {
    if text.starts_with(b"//") || (!comment.is_empty() && text.starts_with(comment.as_bytes())) {
        return (text.iter().position(|&byte| byte == b'\n').unwrap_or(text.len()), true);
    }
    match text {
        // A comment that is not closed stays in its statement, and fails there.
        [b'/', b'*', inside @ ..] => {
            inside.windows(2).position(|pair| pair == b"*/").map_or((text.len(), false), |end| (end + 4, true))
        }
        [b'\'', b'\\', _, b'\'', ..] => (4, false),
        [b'\'', _, b'\'', ..] => (3, false),
        [b'"', inside @ ..] => (closing_quote(inside).map_or(text.len(), |end| end + 2), false),
        _ => (1, false),
    }
}

fn closing_quote(text: &[u8]) -> Option<usize> {
    let mut is_escaped = false;
    text.iter().position(|&byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// What is left of a statement.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(statement: &'a [u8]) -> Cursor<'a> {
        Cursor { rest: statement }
    }

    /// The next byte that is no space.
    pub fn peek(&mut self) -> Option<u8> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.first().copied()
    }

    pub fn is_at_end(&mut self) -> bool {
        self.peek().is_none()
    }

    pub fn take(&mut self, length: usize) -> &'a [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    pub fn starts_with(self, text: &str) -> bool {
        self.rest.trim_ascii_start().starts_with(text.as_bytes())
    }

    /// Takes `text` if it is next.
    pub fn eat(&mut self, text: &str) -> bool {
        self.peek();
        let is_next = self.starts_with(text);
        self.take(if is_next { text.len() } else { 0 });
        is_next
    }

    pub fn expect(&mut self, text: &str) -> Result<(), String> {
        if self.eat(text) { Ok(()) } else { Err(format!("expected `{text}`")) }
    }

    pub fn end(mut self) -> Result<(), String> {
        if self.is_at_end() { Ok(()) } else { Err(format!("unexpected `{}`", super::excerpt(self.rest))) }
    }

    /// A name or a number without quotes; empty if there is none.
    pub fn word(&mut self) -> &'a [u8] {
        self.peek();
        self.take(self.rest.iter().take_while(|&&byte| is_name_byte(byte) || !byte.is_ascii()).count())
    }

    /// What follows the words and marks of `phrase`, if they are next in any case and spacing.
    pub fn after(mut self, phrase: &str) -> Option<Cursor<'a>> {
        let mut wanted = Cursor::new(phrase.as_bytes());
        while !wanted.is_at_end() {
            if !self.token().eq_ignore_ascii_case(wanted.token()) {
                return None;
            }
        }
        Some(self)
    }

    /// A word, or else one byte.
    fn token(&mut self) -> &'a [u8] {
        match self.word() {
            [] => self.take(self.rest.len().min(1)),
            word => word,
        }
    }

    /// A word, or any name in quotes.
    pub fn name(&mut self) -> Result<Option<Cow<'a, [u8]>>, String> {
        if self.peek() != Some(b'"') {
            return Ok(Some(self.word()).filter(|word| !word.is_empty()).map(Cow::Borrowed));
        }
        let (mut name, mut rest) = (Vec::new(), self.quoted()?);
        while let [b'\\', byte @ (b'"' | b'\\'), after @ ..] | [byte, after @ ..] = rest {
            name.push(*byte);
            rest = after;
        }
        if name.is_empty() || name.contains(&0) {
            return Err("a name must not be empty, nor hold a zero byte".to_owned());
        }
        Ok(Some(name.into()))
    }

    /// A section's name, which may hold marks and has no escapes.
    pub fn section_name(&mut self) -> Result<Vec<u8>, String> {
        let is_quoted = self.peek() == Some(b'"');
        let length = self.rest.iter().take_while(|&&byte| byte != b',' && !byte.is_ascii_whitespace()).count();
        let name = if is_quoted { self.quoted()? } else { self.take(length) };
        if name.is_empty() || name.contains(&0) {
            Err("expected the name of a section".to_owned())
        } else {
            Ok(name.to_vec())
        }
    }

    fn quoted(&mut self) -> Result<&'a [u8], String> {
        self.expect("\"")?;
        let length = closing_quote(self.rest).ok_or("a string is not closed")?;
        Ok(&self.take(length + 1)[..length])
    }

    /// A string, with its escapes decoded.
    pub fn string(&mut self) -> Result<Vec<u8>, String> {
        let mut inside = Cursor::new(self.quoted()?);
        std::iter::from_fn(|| (!inside.rest.is_empty()).then(|| inside.character())).collect()
    }

    /// One byte of a string or a character constant.
    pub fn character(&mut self) -> Result<u8, String> {
        let (length, byte) = match *self.rest {
            [] | [b'\\'] => return Err("expected a character".to_owned()),
            [b'\\', b'0'..=b'7', ..] => return Ok(self.digits(1, 8, 3)),
            [b'\\', b'x', digit, ..] if digit.is_ascii_hexdigit() => return Ok(self.digits(2, 16, usize::MAX)),
            [b'\\', b'b', ..] => (2, 8),
            [b'\\', b'f', ..] => (2, 12),
            [b'\\', b'n', ..] => (2, b'\n'),
            [b'\\', b'r', ..] => (2, b'\r'),
            [b'\\', b't', ..] => (2, b'\t'),
            [b'\\', byte @ (b'"' | b'\'' | b'\\'), ..] => (2, byte),
            [b'\\', other, ..] => return Err(format!("unknown escape `\\{}`", other.escape_ascii())),
            [byte, ..] => (1, byte),
        };
        self.take(length);
        Ok(byte)
    }

    /// The low byte of a number of at `most` so many digits, which starts after `skipped` bytes.
    fn digits(&mut self, skipped: usize, radix: u8, most: usize) -> u8 {
        let digits = self.rest[skipped..].iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix.into()));
        let (count, byte) = digits
            .fold((0, 0u8), |(count, byte), digit| (count + 1, byte.wrapping_mul(radix).wrapping_add(digit as u8)));
        self.take(skipped + count);
        byte
    }
}

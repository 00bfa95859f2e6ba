//! Source text, places in it, and the error that points at one.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

/// A fault in a module, or something in it that is not supported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The cause.
    pub message: Box<str>,
    /// The byte offset in the source, which [`Source::position`] turns into a line and column.
    pub offset: u32,
}

impl Error {
    /// An error at a byte offset, such as that of an instruction or a global.
    #[cold]
    pub fn new(offset: u32, message: impl Into<Box<str>>) -> Self {
        Self { message: message.into(), offset }
    }
}

/// A value, or the [`Error`] that prevented it.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A place in the source. Displays as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line, from 1.
    pub line: u32,
    /// The byte in the line, from 1.
    pub column: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// IR text. Clones share the bytes, and so does a module that is read from it.
#[derive(Clone, Default)]
pub struct Source(Arc<Vec<u8>>);

impl Source {
    /// Takes the text, without a copy if it is a `Vec` or a `String`.
    pub fn new(text: impl Into<Vec<u8>>) -> Self {
        Self(Arc::new(text.into()))
    }

    /// The whole text.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The line and column of a byte offset. This scans the text up to it.
    pub fn position(&self, offset: u32) -> Position {
        let before = &self.0[..self.0.len().min(offset as usize)];
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
        let line = memchr::memchr_iter(b'\n', before).count() + 1;
        Position { line: line as u32, column: (before.len() - line_start + 1) as u32 }
    }
}

/// Decodes the `\\` and `\XX` escapes of a quoted string. Any other backslash stands for itself.
pub(crate) fn unescape(quoted: &[u8]) -> Cow<'_, [u8]> {
    if !quoted.contains(&b'\\') {
        return Cow::Borrowed(quoted);
    }
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let mut bytes = Vec::with_capacity(quoted.len());
    let mut rest = quoted;
    while let Some(&first) = rest.first() {
        let (byte, len) = match *rest {
            [b'\\', b'\\', ..] => (first, 2),
            [b'\\', high, low, ..] => digit(high).zip(digit(low)).map_or((first, 1), |(h, l)| ((h * 16 + l) as u8, 3)),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[len..];
    }
    Cow::Owned(bytes)
}

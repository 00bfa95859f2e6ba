//! The library's one error type.

use std::fmt;

use dagsmith_ir::{Position, Source};

/// Why a module cannot be read or compiled. It displays as `LINE:COLUMN: error: MESSAGE`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Error {
    /// The cause.
    pub message: String,
    /// The culprit's place in the IR text, unless the fault is in the options or the module was built in memory.
    pub position: Option<Position>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error { message: message.into(), position: None }
    }

    pub(crate) fn at(source: &Source, offset: u32, message: impl Into<String>) -> Error {
        Error { message: message.into(), position: (!source.bytes().is_empty()).then(|| source.position(offset)) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "error: {}", self.message)
    }
}

impl std::error::Error for Error {}

//! The crate's one error type.

/// Why some code or data cannot be emitted.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Error {
    /// The cause.
    pub message: String,
    /// The byte offset of the culprit in the input text, or zero if it has none.
    pub source: u32,
}

impl Error {
    /// Gives a place to a message, in the form that `map_err` takes.
    pub(crate) fn at(source: u32) -> impl Fn(String) -> Error {
        move |message| Error { message, source }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

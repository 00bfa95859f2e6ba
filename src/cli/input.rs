//! Reads a file, or standard input.

use std::io::Read;
use std::path::Path;

use crate::Error;

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call an input.
pub fn name(path: &Path) -> String {
    if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read =
        if is_standard(path) { std::io::stdin().read_to_end(&mut bytes).map(|_| bytes) } else { std::fs::read(path) };
    read.map_err(|error| format!("error: cannot read {}: {error}", name(path)))
}

/// The message for an error in an input.
pub fn blame(path: &Path, error: &Error) -> String {
    format!("{}:{}{error}", name(path), if error.position.is_some() { "" } else { " " })
}

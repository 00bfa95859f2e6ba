//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Writes to `path`, or to standard output for `-`. An older file is replaced only once all is written.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if path == Path::new("-") {
        return write(&mut io::stdout().lock());
    }
    // A device or a pipe must be written, not replaced; and a link must go on leading to the output.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return write(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Made like any other file, so that it gets the usual permissions.
    let create = |temporary: &Path| fs::File::create_new(temporary);
    let mut temporary = tempfile::Builder::new().prefix(".dagsmith").make_in(path.parent().unwrap_or(&path), create)?;
    write(temporary.as_file_mut())?;
    temporary.persist(&path)?;
    Ok(())
}

//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The permissions of a new file, before the user's mask.
pub const PLAIN: u32 = 0o666;
pub const EXECUTABLE: u32 = 0o777;

/// The default output for an input. As with llc, only the usual ending is replaced, so the input is never overwritten.
pub fn beside(input: &Path, usual: &str, ending: &str) -> PathBuf {
    match input.extension() {
        _ if super::input::is_standard(input) => input.to_owned(),
        Some(old) if old == usual => input.with_extension(ending),
        _ => input.with_added_extension(ending),
    }
}

/// Writes to `path`, or to standard output for `-`. An older file is replaced only once all is written.
pub fn write_whole(path: &Path, mode: u32, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    replace(path, mode, write).map_err(|error| format!("error: cannot write {}: {error}", path.display()))
}

fn replace(path: &Path, mode: u32, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if path == Path::new("-") {
        return write(&mut io::stdout().lock());
    }
    // A device or a pipe must be written, not replaced; and a link must go on leading to the output.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return write(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Made like any other file, so that it gets the usual permissions.
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    let create = |temporary: &Path| options.write(true).create_new(true).open(temporary);
    let mut temporary = tempfile::Builder::new().prefix(".dagsmith").make_in(path.parent().unwrap_or(&path), create)?;
    write(temporary.as_file_mut())?;
    temporary.persist(&path)?;
    Ok(())
}

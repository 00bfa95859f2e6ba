//! Reads and verifies an IR file, and prints it again: `reprint FILE [--check]`.

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use dagsmith_ir::{Source, read};

fn main() -> std::io::Result<ExitCode> {
    let mut args = std::env::args().skip(1);
    let Some(path) = args.next() else {
        eprintln!("usage: reprint FILE [--check]");
        return Ok(ExitCode::from(2));
    };
    let source = Source::new(std::fs::read(&path)?);
    match read(&source) {
        Ok(_) if args.any(|arg| arg == "--check") => {}
        Ok(module) => {
            let mut out = BufWriter::new(std::io::stdout().lock());
            write!(out, "{module}")?;
            out.flush()?;
        }
        Err(error) => {
            eprintln!("{path}:{}: error: {error}", source.position(error.offset));
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

//! Generates the built-in targets. Their specs come through a build dependency, so an edit to one runs this again.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use dagsmith_codegen::Specs;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<(), Box<dyn Error>> {
    let specs = Specs::check(&dagsmith_targets::all(), &dagsmith_targets::find)?;
    let mut files = specs.rust("crate")?;
    files.0.extend(dagsmith_codegen::runtime()?.0);
    Ok(files.write(Path::new(&std::env::var("OUT_DIR")?))?)
}

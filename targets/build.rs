//! Embeds every folder here that has a `target.toml` or a `*.isa` file.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use dagsmith_spec_lang::SourceFile;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let mut table = String::from("&[\n");
    for name in entries(Path::new("."))?.iter().filter(|name| is_target(name)) {
        let folder = dagsmith_spec_lang::load(name).map_err(|error| error.message)?;
        let files: Vec<_> = folder.files.iter().map(pair).collect();
        writeln!(table, "({:?}, {:?}, &{files:?}),", name.display().to_string(), pair(&folder.manifest))?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("folders.rs"), table + "]")?)
}

/// The names in a directory, in order.
fn entries(directory: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut names =
        fs::read_dir(directory)?.map(|entry| Ok(entry?.file_name().into())).collect::<std::io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn is_target(directory: &Path) -> bool {
    let marks = |name: &PathBuf| name == "target.toml" || name.extension().is_some_and(|extension| extension == "isa");
    entries(directory).is_ok_and(|names| names.iter().any(marks))
}

/// A file's path from the root of the repository, and its text.
fn pair(file: &SourceFile) -> (String, &str) {
    (format!("targets/{}", file.path.replace('\\', "/")), &file.text)
}

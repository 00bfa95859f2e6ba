//! Keeps generated/ equal to what the build compiles, with a reference page for each target.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use dagsmith_codegen::Specs;

pub fn run(directory: &Path, check: bool) -> Result<()> {
    let specs = Specs::check(&dagsmith_targets::all(), &dagsmith_targets::find);
    let specs = specs.map_err(|mistakes| anyhow!("the specs have mistakes\n\n{mistakes}"))?;
    let files = specs.rust("crate")?;
    let strays = files.strays(directory);
    if check {
        let stale = files.changed(directory).chain(strays.iter().map(|path| path.as_path()));
        let stale: Vec<String> = stale.map(|path| directory.join(path).display().to_string()).collect();
        ensure!(stale.is_empty(), "run `cargo xtask regen`; these files are stale:\n{}", stale.join("\n"));
        return Ok(());
    }
    let removed = strays.iter().try_for_each(|path| std::fs::remove_file(directory.join(path)));
    removed.and_then(|()| files.write(directory)).with_context(|| format!("cannot write {}", directory.display()))
}

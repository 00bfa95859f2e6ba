//! Keeps generated/ equal to what the build compiles, with a reference page for each target.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use dagsmith_codegen::Specs;

pub fn run(directory: &Path, check: bool) -> Result<()> {
    let specs = Specs::check(&dagsmith_targets::all(), &dagsmith_targets::find);
    let specs = specs.map_err(|mistakes| anyhow!("the specs have mistakes\n\n{mistakes}"))?;
    let mut files = specs.rust("crate")?;
    files.0.extend(dagsmith_codegen::runtime()?.0);
    files.0.extend(specs.reference_pages()?.0);
    if check {
        let strays = files.strays(directory);
        let stale = files.changed(directory).chain(strays.iter().map(|path| path.as_path()));
        let stale: Vec<String> = stale.map(|path| directory.join(path).display().to_string()).collect();
        ensure!(stale.is_empty(), "run `cargo xtask regen`; these files are stale:\n{}", stale.join("\n"));
        return Ok(());
    }
    files.write(directory).with_context(|| format!("cannot write {}", directory.display()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn checking_finds_what_regenerating_mends() {
        let directory = tempfile::tempdir().unwrap();
        let at = |path: &str| directory.path().join(path);
        run(directory.path(), false).unwrap();
        run(directory.path(), true).unwrap();

        let page = fs::read_to_string(at("riscv/README.md")).unwrap();
        let add = "`0000000 rs2[4:0] rs1[4:0] 000 rd[4:0] 0110011` | `rd = rs1 + rs2` | 4 | 1 |";
        assert_eq!(page.lines().filter(|row| row.starts_with("| `add` |") && row.contains(add)).count(), 1);
        assert!(page.contains("`addi(rd, rs, 0);`") && page.contains("`rd = rs1 \\| rs2`"));

        let untouched = fs::File::options().write(true).open(at("prelude.rs")).unwrap();
        untouched.set_modified(std::time::UNIX_EPOCH).unwrap();
        fs::write(at("targets.rs"), "edited").unwrap();
        fs::write(at("stray.rs"), "").unwrap();
        let stale = run(directory.path(), true).unwrap_err().to_string();
        assert!(stale.contains("targets.rs") && stale.contains("stray.rs") && !stale.contains("prelude.rs"), "{stale}");

        run(directory.path(), false).unwrap();
        run(directory.path(), true).unwrap();
        assert_eq!(fs::metadata(at("prelude.rs")).unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
    }
}

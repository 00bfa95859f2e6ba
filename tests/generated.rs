//! The committed generated/ is the code that this build compiled.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The lines of each file below `directory`, apart from the reference pages.
fn code_files(directory: &Path) -> BTreeMap<PathBuf, Vec<String>> {
    let paths = walkdir::WalkDir::new(directory).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let read = |path: PathBuf| {
        let lines = std::fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
        (path.strip_prefix(directory).unwrap().to_owned(), lines)
    };
    paths.filter(|path| path.extension().is_some_and(|extension| extension != "md")).map(read).collect()
}

#[test]
fn generated_is_what_was_built() {
    let built = code_files(Path::new(env!("OUT_DIR")));
    let committed = code_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("generated"));
    assert!(built.contains_key(Path::new("targets.rs")));
    let stale: Vec<_> =
        built.keys().chain(committed.keys()).filter(|path| built.get(*path) != committed.get(*path)).collect();
    assert!(stale.is_empty(), "run `cargo xtask regen`; these differ: {stale:?}");
}

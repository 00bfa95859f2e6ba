//! Generated files, and keeping a directory equal to them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use proc_macro2::TokenStream;
use walkdir::WalkDir;

/// The text of each file, by its relative path.
#[derive(Clone, Default, Debug)]
pub struct Files(pub BTreeMap<PathBuf, String>);

impl Files {
    pub(crate) fn add_rust(&mut self, path: &str, items: TokenStream) {
        let file = syn::parse2(items).unwrap_or_else(|error| panic!("the generator's {path} is not Rust: {error}"));
        let header = "// Generated from the specs by `cargo xtask regen`. Do not edit.";
        self.0.insert(path.into(), format!("{header}\n\n{}", prettyplease::unparse(&file)));
    }

    /// The files that are missing from `directory` or differ there, apart from their line ends.
    pub fn changed(&self, directory: &Path) -> impl Iterator<Item = &Path> {
        let same = |path: &Path, text: &str| fs::read_to_string(path).is_ok_and(|old| old.lines().eq(text.lines()));
        self.0.iter().filter(move |(path, text)| !same(&directory.join(path), text)).map(|(path, _)| path.as_path())
    }

    /// The files in `directory` that are not among these.
    pub fn strays(&self, directory: &Path) -> Vec<PathBuf> {
        let entries = WalkDir::new(directory).sort_by_file_name().into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        let relative = files.filter_map(|entry| Some(entry.path().strip_prefix(directory).ok()?.to_owned()));
        relative.filter(|path| !self.0.contains_key(path)).collect()
    }

    /// Makes `directory` hold these files and no others. Those that have not changed keep their times.
    pub fn write(&self, directory: &Path) -> io::Result<()> {
        self.strays(directory).iter().try_for_each(|path| fs::remove_file(directory.join(path)))?;
        self.changed(directory).try_for_each(|relative| {
            let path = directory.join(relative);
            fs::create_dir_all(path.parent().unwrap_or(directory))?;
            fs::write(path, &self.0[relative])
        })
    }
}

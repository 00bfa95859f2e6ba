//! The specs of the built-in targets, embedded so that other crates can generate from them and import them.

use dagsmith_spec_lang::{Folder, SourceFile};

/// A path and a text.
type File = (&'static str, &'static str);

/// Each folder's name, its manifest and its other files.
const FOLDERS: &[(&str, File, &[File])] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

/// Every built-in target, in the order of their names.
pub fn all() -> Vec<Folder> {
    FOLDERS.iter().filter_map(|(name, ..)| find(name)).collect()
}

/// The built-in target in the folder of this name. It serves to resolve an `import`.
pub fn find(name: &str) -> Option<Folder> {
    let source = |&(path, text): &File| SourceFile { path: path.to_owned(), text: text.to_owned() };
    let (_, manifest, files) = FOLDERS.iter().find(|(folder, ..)| *folder == name)?;
    Some(Folder { manifest: source(manifest), files: files.iter().map(source).collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_target_is_named_as_its_folder() {
        assert!(!FOLDERS.is_empty());
        for (&(name, ..), folder) in FOLDERS.iter().zip(all()) {
            let target = dagsmith_spec_lang::check(&folder, &find, &mut Default::default());
            assert_eq!(target.map(|target| target.name).as_deref(), Ok(name));
        }
    }
}

//! Loads a target's folder, follows its imports, and checks it in each mode.

use std::collections::VecDeque;
use std::path::Path;

use walkdir::WalkDir;

use crate::check::{self, File};
use crate::manifest::{self, Manifest};
use crate::model::{Model, Prelude, Target};
use crate::syntax::ast::ItemKind;
use crate::{Diagnostic, Folder, SourceFile, Sources, syntax};

/// The largest file, in bytes.
const MAX_FILE: usize = 16 << 20;

const PRELUDE: [(&str, &str); 2] = [
    ("prelude/expansions.isa", include_str!("../prelude/expansions.isa")),
    ("prelude/rewrites.isa", include_str!("../prelude/rewrites.isa")),
];

/// Reads `target.toml` and every `*.isa` file below `directory`. Hidden files and folders are left out.
pub fn load(directory: &Path) -> Result<Folder, Diagnostic> {
    let unreadable = |path: &Path, error: &dyn std::fmt::Display| {
        Diagnostic::unplaced(format!("cannot read {}: {error}", path.display()))
    };
    let read = |path: &Path| match std::fs::read_to_string(path) {
        Ok(text) => Ok(SourceFile { path: path.display().to_string(), text }),
        Err(error) => Err(unreadable(path, &error)),
    };
    let manifest = read(&directory.join("target.toml"))?;
    let mut files = Vec::new();
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in WalkDir::new(directory).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible) {
        let entry = entry.map_err(|error| unreadable(directory, &error))?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|extension| extension == "isa") {
            files.push(read(entry.path())?);
        }
    }
    Ok(Folder { manifest, files })
}

/// Checks a target. `resolve` gives the folder that an `import` names. Every file read is added to `sources`.
pub fn check(
    folder: &Folder,
    resolve: &dyn Fn(&str) -> Option<Folder>,
    sources: &mut Sources,
) -> Result<Target, Vec<Diagnostic>> {
    let mut reader = Reader { sources, files: Vec::new(), errors: Vec::new() };
    let manifest = reader.target(folder, resolve);
    let Some(Manifest { name, name_span, description, mut modes }) = manifest.filter(|_| reader.errors.is_empty())
    else {
        return Err(reader.errors);
    };
    if modes.is_empty() {
        let error = Diagnostic::error(name_span, "this target has no mode");
        return Err(vec![error.help("add a table `[modes.NAME]`, or `import` a target that has one")]);
    }
    modes.sort_by(|a, b| a.mode.cmp(&b.mode));
    let names: Vec<String> = modes.iter().map(|model| model.mode.clone()).collect();
    let (mut checked, mut errors) = (Vec::new(), shared_architectures(&modes));
    let mut failed = Vec::new();
    for (model, mode) in modes.into_iter().zip(&names) {
        let span = model.span;
        match check::mode(Model { target: name.clone(), ..model }, &names, &reader.files) {
            Ok(model) => checked.push(model),
            Err(found) => {
                let (lacks, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| it.labels[0].span == span);
                errors.extend(lacks);
                failed.extend(others.into_iter().map(|error| (mode.as_str(), error)));
            }
        }
    }
    errors.extend(merge(failed, names.len()));
    if errors.is_empty() { Ok(Target { name, span: name_span, description, modes: checked }) } else { Err(errors) }
}

/// Checks the built-in prelude, whose files are added to `sources`.
pub fn prelude(sources: &mut Sources) -> Result<Prelude, Vec<Diagnostic>> {
    let files = PRELUDE.map(|(path, text)| SourceFile { path: path.to_owned(), text: text.to_owned() });
    check_prelude(&files, sources)
}

/// Checks `files` as a prelude.
pub fn check_prelude(files: &[SourceFile], sources: &mut Sources) -> Result<Prelude, Vec<Diagnostic>> {
    let files = parse_alone(files, sources)?;
    check::prelude(&files).map_err(|errors| merge(errors.into_iter().map(|error| ("", error)).collect(), 1))
}

/// Parses files that belong to no target.
pub(crate) fn parse_alone(files: &[SourceFile], sources: &mut Sources) -> Result<Vec<File>, Vec<Diagnostic>> {
    let mut reader = Reader { sources, files: Vec::new(), errors: Vec::new() };
    reader.parse(files, 0);
    if reader.errors.is_empty() { Ok(reader.files) } else { Err(reader.errors) }
}

fn shared_architectures(modes: &[Model]) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for (index, mode) in modes.iter().enumerate() {
        for other in &modes[..index] {
            if let Some(name) = mode.architectures.iter().find(|name| other.architectures.contains(name)) {
                let error = Diagnostic::error(mode.span, format!("two modes have the architecture `{name}`"));
                errors.push(error.label(other.span, "the other"));
            }
        }
    }
    errors
}

/// Keeps one mistake for each place, in the order of the text, and names the mode of one that not all modes have.
pub(crate) fn merge(mut errors: Vec<(&str, Diagnostic)>, modes: usize) -> Vec<Diagnostic> {
    let place = |(_, error): &(&str, Diagnostic)| error.labels.first().map(|label| label.span);
    errors.sort_by_key(place);
    let merged = errors.chunk_by(|a, b| place(a) == place(b)).map(|group| {
        let (mode, mut error) = group[0].clone();
        let agreeing = group.iter().filter(|(_, other)| other.message == error.message);
        let mut agreeing: Vec<&str> = agreeing.map(|(mode, _)| *mode).collect();
        agreeing.dedup();
        if agreeing.len() < modes {
            error.message += &format!(", in mode `{mode}`");
        }
        error
    });
    merged.collect()
}

struct Reader<'s> {
    sources: &'s mut Sources,
    files: Vec<File>,
    errors: Vec<Diagnostic>,
}

impl Reader<'_> {
    /// Reads a target and all that it imports, the nearest first. A mode hides an imported one of its name.
    fn target(&mut self, folder: &Folder, resolve: &dyn Fn(&str) -> Option<Folder>) -> Option<Manifest> {
        let mut manifest = self.manifest(&folder.manifest)?;
        let mut seen = vec![manifest.name.clone()];
        let mut pending = VecDeque::from(self.parse(&folder.files, 0));
        while let Some((name, depth)) = pending.pop_front() {
            if name.text == manifest.name {
                self.errors.push(Diagnostic::error(name.span, format!("`{}` imports itself", name.text)));
            }
            if seen.contains(&name.text) {
                continue;
            }
            seen.push(name.text.clone());
            let Some(imported) = resolve(&name.text) else {
                self.errors.push(Diagnostic::error(name.span, format!("there is no target `{}` to import", name.text)));
                continue;
            };
            let mut modes = self.manifest(&imported.manifest)?.modes;
            modes.retain(|mode| manifest.modes.iter().all(|known| known.mode != mode.mode));
            manifest.modes.extend(modes);
            pending.extend(self.parse(&imported.files, depth.saturating_add(1)));
        }
        // Of two declarations that clash, the importer's is the one to point at.
        self.files.sort_by_key(|file| std::cmp::Reverse(file.import_depth));
        Some(manifest)
    }

    fn add(&mut self, file: &SourceFile) -> Option<crate::FileId> {
        if file.text.len() > MAX_FILE {
            self.errors.push(Diagnostic::unplaced(format!("{} is larger than {MAX_FILE} bytes", file.path)));
            return None;
        }
        Some(self.sources.add(file.clone()))
    }

    fn manifest(&mut self, file: &SourceFile) -> Option<Manifest> {
        let id = self.add(file)?;
        manifest::read(id, &self.sources.file(id).text).map_err(|error| self.errors.push(error)).ok()
    }

    /// Parses files, and gives what they import.
    fn parse(&mut self, files: &[SourceFile], import_depth: u8) -> Vec<(syntax::ast::Name, u8)> {
        let mut sorted: Vec<&SourceFile> = files.iter().collect();
        sorted.sort_by_key(|file| &file.path);
        let mut imports = Vec::new();
        for file in sorted {
            let Some(id) = self.add(file) else { continue };
            let items = syntax::parse(id, &self.sources.file(id).text, &mut self.errors);
            for item in &items {
                if let ItemKind::Import(name) = &item.kind {
                    imports.push((name.clone(), import_depth));
                }
            }
            self.files.push(File { items, import_depth });
        }
        imports.sort_by(|a, b| a.0.text.cmp(&b.0.text));
        imports
    }
}

//! The runtime library's text, checked once for each width of word.

use crate::model::Type;
use crate::model::routine::Library;
use crate::target::{merge, parse_alone};
use crate::{Diagnostic, SourceFile, Sources, check};

const FILES: [(&str, &str); 6] = [
    ("runtime/float_arithmetic.isa", include_str!("../runtime/float_arithmetic.isa")),
    ("runtime/float_conversions.isa", include_str!("../runtime/float_conversions.isa")),
    ("runtime/float_formats.isa", include_str!("../runtime/float_formats.isa")),
    ("runtime/float_functions.isa", include_str!("../runtime/float_functions.isa")),
    ("runtime/integers.isa", include_str!("../runtime/integers.isa")),
    ("runtime/memory.isa", include_str!("../runtime/memory.isa")),
];

/// Checks the built-in runtime library, whose files are added to `sources`.
pub fn runtime(sources: &mut Sources) -> Result<Vec<Library>, Vec<Diagnostic>> {
    check_runtime(&FILES.map(|(path, text)| SourceFile { path: path.to_owned(), text: text.to_owned() }), sources)
}

/// Checks `files` as a runtime library, in the modes `word32` and `word64`.
pub fn check_runtime(files: &[SourceFile], sources: &mut Sources) -> Result<Vec<Library>, Vec<Diagnostic>> {
    let (files, words) = (parse_alone(files, sources)?, [Type::I32, Type::I64]);
    let modes = words.map(|word| format!("word{}", word.width()));
    let (mut libraries, mut errors) = (Vec::new(), Vec::new());
    for (mode, word) in words.into_iter().enumerate() {
        match check::library(&files, &modes, mode, word) {
            Ok(library) => libraries.push(library),
            Err(found) => errors.extend(found.into_iter().map(|error| (modes[mode].as_str(), error))),
        }
    }
    if errors.is_empty() { Ok(libraries) } else { Err(merge(errors, modes.len())) }
}

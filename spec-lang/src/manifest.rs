//! Reads `target.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::model::{ByteOrder, Model, Type};
use crate::{Diagnostic, FileId, Span};

/// The version of the language that this crate reads.
const FORMAT: i64 = 1;

/// Is read first, since a newer format may have other keys.
#[derive(Deserialize)]
struct Version {
    format: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "format")]
    _format: i64,
    name: Spanned<String>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    modes: BTreeMap<Spanned<String>, Mode>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Mode {
    architectures: Spanned<Vec<String>>,
    data_layout: Spanned<String>,
}

pub struct Manifest {
    pub name: String,
    pub name_span: Span,
    pub description: String,
    /// Models that have only what the manifest says.
    pub modes: Vec<Model>,
}

fn span(file: FileId, range: std::ops::Range<usize>) -> Span {
    Span { file, start: range.start as u32, end: range.end as u32 }
}

fn parse<T: DeserializeOwned>(file: FileId, text: &str) -> Result<T, Diagnostic> {
    toml::from_str(text).map_err(|error| Diagnostic::error(span(file, error.span().unwrap_or(0..0)), error.message()))
}

pub fn read(file: FileId, text: &str) -> Result<Manifest, Diagnostic> {
    let Version { format } = parse(file, text)?;
    if *format.get_ref() != FORMAT {
        let message = format!("this target is in format {}, and only format {FORMAT} can be read", format.get_ref());
        let error = Diagnostic::error(span(file, format.span()), message);
        return Err(if *format.get_ref() > FORMAT { error.help("it needs a newer dagsmith") } else { error });
    }
    let document: Document = parse(file, text)?;
    let modes = document.modes.iter().map(|(name, written)| mode(file, name, written)).collect::<Result<_, _>>()?;
    let (name, name_span) = identifier(file, &document.name)?;
    Ok(Manifest { name, name_span, description: document.description, modes })
}

/// These names become those of Rust modules and of files.
fn identifier(file: FileId, name: &Spanned<String>) -> Result<(String, Span), Diagnostic> {
    let (text, span) = (name.get_ref(), span(file, name.span()));
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    if !text.starts_with(|c: char| c.is_ascii_lowercase()) || !text.chars().all(allowed) {
        return Err(Diagnostic::error(span, "a name here is a lower-case letter, then such letters, digits and `_`"));
    }
    if ["crate", "prelude", "self", "super", "true", "false"].contains(&text.as_str()) {
        return Err(Diagnostic::error(span, format!("the name `{text}` is reserved")));
    }
    Ok((text.clone(), span))
}

fn mode(file: FileId, name: &Spanned<String>, written: &Mode) -> Result<Model, Diagnostic> {
    let (mode, mode_span) = identifier(file, name)?;
    let (architectures, data_layout) = (written.architectures.get_ref().clone(), written.data_layout.get_ref().clone());
    if architectures.is_empty() || architectures.iter().any(|name| name.is_empty() || name.contains('-')) {
        let message = "expected the first parts of the triples that select this mode";
        return Err(Diagnostic::error(span(file, written.architectures.span()), message));
    }
    let wrong = |message| Diagnostic::error(span(file, written.data_layout.span()), message);
    let byte_order = match data_layout.split('-').rfind(|part| ["e", "E"].contains(part)) {
        Some("e") => ByteOrder::Little,
        Some(_) => ByteOrder::Big,
        None => return Err(wrong("the data layout must give the byte order, as `e` or `E`")),
    };
    // As in LLVM, pointers have 64 bits unless the layout says otherwise.
    let pointer = data_layout.rsplit('-').find_map(|part| part.strip_prefix("p:").or(part.strip_prefix("p0:")));
    let word = match pointer.and_then(|sizes| sizes.split(':').next()) {
        Some("32") => Type::I32,
        Some("64") | None => Type::I64,
        Some(_) => return Err(wrong("only pointers of 32 or 64 bits are supported")),
    };
    Ok(Model { mode, span: mode_span, architectures, data_layout, byte_order, word, ..crate::check::blank_model() })
}

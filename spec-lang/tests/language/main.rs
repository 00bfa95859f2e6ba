//! The spec language, from text to model and to messages.

mod folders;
mod linking;
mod mistakes;
mod models;
mod robustness;

use dagsmith_spec_lang::model::{Instruction, Model, Target};
use dagsmith_spec_lang::{Folder, SourceFile, Sources};

const MANIFEST: &str = include_str!("toy.toml");
const TOY: &str = include_str!("toy.isa");

fn file(path: &str, text: &str) -> SourceFile {
    SourceFile { path: path.to_owned(), text: text.to_owned() }
}

/// The toy target, with one more file.
fn toy(more: &str) -> Folder {
    Folder { manifest: file("target.toml", MANIFEST), files: vec![file("toy.isa", TOY), file("test.isa", more)] }
}

/// The target, or its mistakes as text. The toy target can be imported.
fn check(folder: &Folder) -> Result<Target, String> {
    let mut sources = Sources::default();
    let resolve = |name: &str| (name == "toy").then(|| toy(""));
    dagsmith_spec_lang::check(folder, &resolve, &mut sources).map_err(|errors| sources.render(&errors))
}

/// The narrow and the wide mode of a target that must be right.
fn modes(folder: &Folder) -> [Model; 2] {
    check(folder).unwrap_or_else(|errors| panic!("{errors}")).modes.try_into().unwrap()
}

fn narrow(more: &str) -> Model {
    let [narrow, _] = modes(&toy(more));
    narrow
}

fn instruction<'m>(model: &'m Model, name: &str) -> &'m Instruction {
    model.instructions.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("there is no {name}"))
}

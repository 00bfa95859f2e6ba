//! From text to a syntax tree. Nothing here knows what a name means.

pub mod ast;
mod expr;
mod input;
mod item;
mod lexer;
mod operator;
mod setting;

pub use operator::Operator;

use crate::{Diagnostic, FileId};

/// Parses a file, leaving out the items that have mistakes and adding those to `errors`.
pub fn parse(file: FileId, text: &str, errors: &mut Vec<Diagnostic>) -> Vec<ast::Item> {
    let tokens = lexer::tokenize(file, text);
    let state = input::State::default();
    let items = item::file(input::Input::new(&tokens, &state));
    errors.extend(state.into_errors());
    items
}

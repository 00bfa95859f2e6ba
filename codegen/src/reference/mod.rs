//! Generates a target's reference page. What is the same in every mode is said once.

mod markdown;
mod sections;

use handlebars::{Handlebars, RenderError};
use serde::Serialize;

use self::markdown::{code, codes, prose};
use self::sections::{Row, SECTIONS, Section};
use dagsmith_spec_lang::Spec;

use crate::{Files, Specs};

#[derive(Serialize)]
struct Page {
    name: String,
    description: String,
    sections: Vec<Table>,
}

#[derive(Serialize)]
struct Table {
    title: &'static str,
    introduction: &'static str,
    columns: Vec<&'static str>,
    rows: Vec<Row>,
}

impl Specs {
    /// A page of Markdown for each target.
    pub fn reference_pages(&self) -> Result<Files, RenderError> {
        let mut templates = Handlebars::new();
        templates.set_strict_mode(true);
        templates.register_escape_fn(handlebars::no_escape);
        let file = |spec: &Spec| {
            let sections = SECTIONS.iter().map(|section| table(section, spec)).filter(|table| !table.rows.is_empty());
            let (name, description) = (code(&spec.target.name), prose(&spec.target.description));
            let page = Page { name, description, sections: sections.collect() };
            let text = templates.render_template(include_str!("page.md.hbs"), &page)?;
            Ok((format!("{}/README.md", spec.target.name).into(), text))
        };
        self.targets.iter().map(file).collect::<Result<_, _>>().map(Files)
    }
}

/// Merges the rows of all modes, and leaves out the columns that are empty.
fn table(section: &Section, spec: &Spec) -> Table {
    let mut merged: Vec<(Row, Vec<&str>)> = Vec::new();
    for (model, derived) in spec.modes() {
        // A new row goes after those of its name, or else after the row before it in this mode.
        let mut next = merged.len();
        for row in (section.rows)(model, derived) {
            let known = merged.iter().position(|(known, _)| *known == row);
            let at = known.or_else(|| merged.iter().rposition(|(known, _)| known[0] == row[0]).map(|at| at + 1));
            let at = at.unwrap_or(next);
            match known {
                Some(_) => merged[at].1.push(&model.mode),
                None => merged.insert(at, (row, vec![&model.mode])),
            }
            next = at + 1;
        }
    }
    let is_everywhere = |modes: &[&str]| modes.len() == spec.target.modes.len() || section.columns[0] == "Mode";
    let with_modes = |(mut row, modes): (Row, Vec<&str>)| {
        row.insert(1, if is_everywhere(&modes) { String::new() } else { codes(modes) });
        row
    };
    let rows: Vec<Row> = merged.into_iter().map(with_modes).collect();
    let mut columns = section.columns.to_vec();
    columns.insert(1, "Only in");
    let filled: Vec<usize> = (0..columns.len()).filter(|&at| rows.iter().any(|row| !row[at].is_empty())).collect();
    Table {
        title: section.title,
        introduction: section.introduction,
        columns: filled.iter().map(|&at| columns[at]).collect(),
        rows: rows.iter().map(|row| filled.iter().map(|&at| row[at].clone()).collect()).collect(),
    }
}

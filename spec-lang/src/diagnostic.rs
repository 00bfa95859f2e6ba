//! Mistakes in a spec, as values and as text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::{FileId, Sources, Span};

/// Whether a [`Diagnostic`] stops the build.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// A place that a [`Diagnostic`] points at.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Label {
    /// The place.
    pub span: Span,
    /// What to say there, which may be nothing.
    pub text: String,
}

/// Something wrong with a spec.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Diagnostic {
    /// Whether it stops the build.
    pub severity: Severity,
    /// What is wrong, in one line.
    pub message: String,
    /// Where. The first is the mistake itself.
    pub labels: Vec<Label>,
    /// How to mend it.
    pub help: Option<String>,
}

impl Diagnostic {
    /// An error at `span`.
    pub fn error(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::unplaced(message).label(span, "")
    }

    /// A warning at `span`.
    pub fn warning(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(span, message) }
    }

    /// An error that has no place in a file.
    pub fn unplaced(message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Error, message: message.into(), labels: Vec::new(), help: None }
    }

    /// Points at one more place, or says something at a place that is already pointed at.
    pub fn label(mut self, span: Span, text: impl Into<String>) -> Diagnostic {
        match self.labels.iter_mut().find(|label| label.span == span) {
            Some(label) => label.text = text.into(),
            None => self.labels.push(Label { span, text: text.into() }),
        }
        self
    }

    /// Says how to mend it.
    pub fn help(self, text: impl Into<String>) -> Diagnostic {
        Diagnostic { help: Some(text.into()), ..self }
    }
}

impl Sources {
    /// Shows diagnostics as plain text, each with the lines that it points at.
    pub fn render(&self, diagnostics: &[Diagnostic]) -> String {
        let one = |diagnostic| Renderer::plain().render(&[self.group(diagnostic)]) + "\n";
        diagnostics.iter().map(one).collect::<Vec<_>>().join("\n")
    }

    fn group<'a>(&'a self, diagnostic: &'a Diagnostic) -> Group<'a> {
        let level = match diagnostic.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut files: Vec<FileId> = Vec::new();
        for label in &diagnostic.labels {
            if !files.contains(&label.span.file) {
                files.push(label.span.file);
            }
        }
        let snippets = files.into_iter().map(|id| {
            let here = diagnostic.labels.iter().enumerate().filter(|(_, label)| label.span.file == id);
            let annotations = here.map(|(index, label)| {
                let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
                kind.span(label.span.range()).label(Some(label.text.as_str()).filter(|text| !text.is_empty()))
            });
            let file = self.file(id);
            Snippet::source(&file.text).path(&file.path).annotations(annotations)
        });
        Group::with_title(level.primary_title(&diagnostic.message))
            .elements(snippets)
            .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)))
    }
}

/// Joins choices as in "a, b or c".
pub(crate) fn either(choices: impl IntoIterator<Item = String>) -> String {
    let choices: Vec<String> = choices.into_iter().collect();
    match choices.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

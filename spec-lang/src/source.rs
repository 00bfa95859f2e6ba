//! The text of specs, and places in it.

/// An index into [`Sources`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Debug)]
pub struct FileId(pub u32);

/// A range of bytes in a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Debug)]
pub struct Span {
    /// The file.
    pub file: FileId,
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { end: last.end.max(self.end), ..self }
    }

    /// Whether `inner` lies within this span.
    pub fn contains(self, inner: Span) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }

    /// The bytes' indices.
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A file of a spec.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SourceFile {
    /// The path that messages show.
    pub path: String,
    /// The contents.
    pub text: String,
}

/// The files of one target, not yet checked.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Folder {
    /// Its `target.toml`.
    pub manifest: SourceFile,
    /// Its `*.isa` files, in any order.
    pub files: Vec<SourceFile>,
}

/// Every file that spans refer to.
#[derive(Clone, Default, Debug)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    /// Adds a file, without its byte-order mark and with Unix line ends. Spans refer to that text.
    pub fn add(&mut self, file: SourceFile) -> FileId {
        let text = file.text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        self.files.push(SourceFile { text, ..file });
        FileId(self.files.len() as u32 - 1)
    }

    /// The file with this id.
    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }

    /// The text that `span` covers.
    pub fn text(&self, span: Span) -> &str {
        &self.file(span.file).text[span.range()]
    }

    /// The path and the line, counted from one, at which `span` starts.
    pub fn locate(&self, span: Span) -> (&str, usize) {
        let file = self.file(span.file);
        (&file.path, 1 + file.text[..span.start as usize].matches('\n').count())
    }
}

//! An assembler for GNU syntax, driven by the tables that the encoder and the printer use.

mod cursor;
mod directive;
mod expression;
mod instruction;
mod scope;
mod section;

use dagsmith_machine::{Features, Subtarget};

use self::cursor::{Cursor, statements};
use self::instruction::Mnemonics;
use self::scope::Scope;
use self::section::{MAIN, Sections};
use crate::encode::{LabelId, Stream};
use crate::{Code, Error};

/// Turns assembly text into [`Code`]. It keeps its buffers and its index of mnemonics from one text to the next.
///
/// It reads every instruction, alias and sequence that has a syntax, and picks short forms and relaxes branches as
/// the compiler does. A text starts in a section of code, and may hold:
///
/// | What | Spelled |
/// |---|---|
/// | statements | one to a line, or between `;` |
/// | comments | the target's own, `//` and `/* */` |
/// | labels | `name:`, `"any name":`, and `1:` with `1b` and `1f` |
/// | expressions | GNU's operators on numbers; a symbol plus a number, under a modifier; differences of labels |
/// | data | `.byte`, `.2byte`, `.4byte`, `.8byte`, `.short`, `.long`, `.quad`; `.ascii`, `.asciz`, `.zero`, `.space`, `.fill` |
/// | alignment | `.p2align`, `.balign` |
/// | symbols | `.globl`, `.weak`, `.local`, `.hidden`, `.protected`, `.type`, `.size`, `.set`, `=`, `.comm`, `.lcomm` |
/// | sections | `.text`, `.data`, `.bss`, `.section`, `.pushsection`, `.popsection`, `.previous` |
/// | objects | `.attribute`, `.reloc`; and `.file`, `.ident`, `.addrsig` and `.addrsig_sym`, which do nothing |
/// | features | `.feature +name, -name`, `.feature push` and `.feature pop`, which last to the end of the text |
///
/// A target's spec gives its own spellings of these as synonyms. Any other directive, such as `.macro`, is refused by name.
#[derive(Default)]
pub struct Assembler {
    stream: Stream,
    reader: Reader,
}

impl Assembler {
    /// Assembles a whole text. A name that it uses and does not define becomes one of [`Code::symbols`].
    ///
    /// # Errors
    /// The message quotes the statement, and the source is that statement's byte offset in `text`.
    pub fn assemble(&mut self, target: &Subtarget, text: &[u8]) -> Result<Code, Error> {
        self.stream.reset(target);
        self.reader.reset();
        self.reader.read(target, &mut self.stream, text, None)?;
        self.reader.finish(target, &mut self.stream, None)
    }

    /// Assembles a text that is a whole object. Also gives each feature that was on at some time.
    ///
    /// # Errors
    /// As [`Assembler::assemble`], and for a private label that is not defined.
    pub fn file(&mut self, target: &Subtarget, text: &[u8]) -> Result<(Code, Features), Error> {
        let code = self.assemble(target, text)?;
        self.reader.scope.check_private(&self.stream).map(|()| (code, self.reader.features))
    }

    /// A bound on the size of a text that another assembler will read.
    pub(crate) fn greatest_size(&mut self, target: &Subtarget, text: &[u8]) -> usize {
        if let Ok(code) = self.assemble(target, text) {
            return code.bytes.len().next_multiple_of(code.align as usize) + code.align as usize;
        }
        let written = target.machine.instructions.iter().filter(|instruction| !instruction.syntax.is_empty());
        let longest = written.map(|instruction| usize::from(instruction.size)).max().unwrap_or(0);
        // No datum takes more than four bytes for each of its characters.
        statements(text, target.machine.syntax.comment).map(|(_, statement)| longest.max(4 * statement.len())).sum()
    }
}

/// The part of the assembler that can add to a stream which holds other code too.
#[derive(Default)]
pub(crate) struct Reader {
    mnemonics: Mnemonics,
    scope: Scope,
    sections: Sections,
    /// Those that any statement has been read with.
    features: Features,
}

/// What reading one statement needs.
struct Context<'a> {
    /// The target, with the features that `.feature` has switched.
    target: Subtarget,
    /// What each open `.feature push` saved.
    pushed: Vec<Features>,
    stream: &'a mut Stream,
    scope: &'a mut Scope,
    sections: &'a mut Sections,
    /// Whether a register's name is refused as a symbol.
    registers_are_reserved: bool,
}

impl Reader {
    pub fn reset(&mut self) {
        self.scope.clear();
        (self.sections, self.features) = Default::default();
    }

    /// Makes `name` stand for a label that the stream has already.
    pub fn know(&mut self, name: &[u8], label: LabelId) {
        self.scope.know(name, label);
    }

    /// Adds `text` to the stream. Errors are placed at `source`, if given, else at their statements.
    pub fn read(
        &mut self,
        target: &Subtarget,
        stream: &mut Stream,
        text: &[u8],
        source: Option<u32>,
    ) -> Result<(), Error> {
        let (scope, sections) = (&mut self.scope, &mut self.sections);
        let mut context = Context {
            target: target.clone(),
            pushed: Vec::new(),
            stream,
            scope,
            sections,
            registers_are_reserved: false,
        };
        for (offset, statement) in statements(text, target.machine.syntax.comment) {
            context.stream.source = source.unwrap_or(offset as u32);
            let read = context.checked_statement(&mut self.mnemonics, Cursor::new(&statement));
            read.map_err(|why| format!("`{}`: {why}", excerpt(&statement)))
                .map_err(Error::at(context.stream.source))?;
            self.features.0 |= context.target.features.0;
        }
        match source {
            Some(source) if stream.section != MAIN => {
                Err(Error { message: "it must end in the section in which it starts".to_owned(), source })
            }
            _ => Ok(()),
        }
    }

    /// Finishes the stream, with the names and sections that were read, for a function or else for the module.
    pub fn finish(&mut self, target: &Subtarget, stream: &mut Stream, function: Option<u32>) -> Result<Code, Error> {
        if function.is_some() && self.scope.is_empty() && self.sections.is_empty() {
            return stream.finish(target);
        }
        self.scope.link(stream)?;
        let owner = function.map_or("module".to_owned(), |number| format!("inline{number}"));
        // Padding may need a short no-op from any feature that the text has used.
        let target = Subtarget { features: Features(target.features.0 | self.features.0), ..target.clone() };
        self.sections.finish(&target, stream, &self.scope, &owner)
    }
}

impl Context<'_> {
    fn checked_statement(&mut self, mnemonics: &mut Mnemonics, cursor: Cursor) -> Result<(), String> {
        let (section, bytes, pieces) = (self.stream.section, self.stream.fixed_size(), self.stream.piece_count());
        self.statement(mnemonics, cursor)?;
        let is_for_zeros = self.stream.section == section && self.sections.holds_only_zeros(self.stream);
        if is_for_zeros && !self.stream.is_zero_after(bytes, pieces) {
            return Err("this section can hold only zeros".to_owned());
        }
        Ok(())
    }

    fn statement(&mut self, mnemonics: &mut Mnemonics, mut cursor: Cursor) -> Result<(), String> {
        loop {
            let start = cursor;
            let Some(name) = cursor.name()? else { break };
            if cursor.eat(":") {
                self.scope.define(self.stream, &name)?;
            } else if cursor.eat("=") {
                self.assign(&name, &mut cursor)?;
                return cursor.end();
            } else if name.starts_with(b".") {
                return self.directive(start);
            } else {
                return self.instruction(mnemonics, start);
            }
        }
        if cursor.is_at_end() { Ok(()) } else { self.instruction(mnemonics, cursor) }
    }
}

/// The start of a statement, for a message.
fn excerpt(statement: &[u8]) -> String {
    const LONGEST: usize = 80;
    let shown = String::from_utf8_lossy(&statement[..statement.len().min(LONGEST)]).replace('\t', " ");
    if statement.len() > LONGEST { shown + "..." } else { shown }
}

//! The reader of IR text: one pass, with forward references patched when their targets are known.

mod attributes;
mod calls;
mod constants;
mod globals;
mod instructions;
mod lexer;
mod locals;
mod metadata;
mod numbers;
mod types;

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::{Comdat, Const, DataLayout, Module, Name, Result, Run, Source, Text, Type, limits};
use attributes::AttrSource;
use globals::Forward;
pub(crate) use lexer::is_word_byte;
use lexer::{Id, Lexer, Parsed, fail};
use locals::Locals;
use numbers::RecentInts;

/// Reads and verifies a module. The module shares the bytes of `source`.
///
/// ```
/// use dagsmith_ir::{Source, read};
///
/// let source = Source::new("define i32 @f() {\n  ret i32 %x\n}");
/// let error = read(&source).err().unwrap();
/// assert_eq!(format!("{}: {error}", source.position(error.offset)), "2:11: use of undefined value '%x'");
/// ```
pub fn read(source: &Source) -> Result<Module> {
    let module = read_unverified(source, &|_| None)?;
    module.verify()?;
    Ok(module)
}

/// Reads a module, and leaves [`Module::verify`] to the caller.
///
/// If the module states no data layout, `default_layout` may give one for its triple.
pub fn read_unverified(source: &Source, default_layout: &dyn Fn(&str) -> Option<DataLayout>) -> Result<Module> {
    let mut reader = Reader {
        lexer: Lexer::new(source.bytes(), 0),
        bytes: source.bytes(),
        module: Module::with_source(source.clone()),
        depth: 0,
        named_types: FxHashMap::default(),
        unsettled_types: Vec::new(),
        comdats: FxHashMap::default(),
        forward: Forward::default(),
        attrs: AttrSource::default(),
        locals: Locals::default(),
        recent_ints: RecentInts::default(),
        type_stack: Vec::new(),
        const_stack: Vec::new(),
    };
    reader.module(default_layout).map_err(|error| *error)?;
    Ok(reader.module)
}

/// Something that may be used before it is defined.
struct Mention<T> {
    item: T,
    /// The offset of the first use, until the definition is seen.
    undefined_at: Option<u32>,
}

struct Reader<'s> {
    lexer: Lexer<'s>,
    bytes: &'s [u8],
    module: Module,
    /// How many types and constants are open.
    depth: u32,
    named_types: FxHashMap<Id<'s>, Mention<Type>>,
    /// The types that wait for a later struct, each with a place to blame.
    unsettled_types: Vec<(Type, u32)>,
    comdats: FxHashMap<Id<'s>, Mention<Comdat>>,
    forward: Forward<'s>,
    attrs: AttrSource<'s>,
    locals: Locals<'s>,
    recent_ints: RecentInts,
    // The members of the lists that are open, innermost last.
    type_stack: Vec<Type>,
    const_stack: Vec<Const>,
}

impl<'s> Reader<'s> {
    fn module(&mut self, default_layout: &dyn Fn(&str) -> Option<DataLayout>) -> Parsed {
        if self.bytes.len() >= limits::SOURCE_LEN {
            return fail(0, format_args!("the input is not shorter than {} bytes", limits::SOURCE_LEN));
        }
        if let [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] = self.bytes {
            return fail(0, "bitcode is not supported; convert it to text with llvm-dis");
        }
        if self.bytes.starts_with("\u{feff}".as_bytes()) {
            self.lexer.advance(3);
        }
        while matches!(self.lexer.word(), b"target" | b"source_filename" | b"module") {
            self.entity()?;
        }
        if self.module.data_layout().as_str().is_empty()
            && let Some(layout) = default_layout(&self.module.triple)
        {
            self.module.set_data_layout(layout);
        }
        while !self.lexer.is_done() {
            self.entity()?;
        }
        self.finish_attributes()?;
        self.finish_types()?;
        self.finish_globals()?;
        self.finish_metadata()
    }

    fn entity(&mut self) -> Parsed {
        let offset = self.lexer.offset();
        match self.lexer.peek() {
            b'@' => self.global(),
            b'%' => self.type_definition(),
            b'$' => self.comdat_definition(),
            b'!' => self.metadata_definition(),
            b'^' => self.skip_summary(),
            _ if self.lexer.eat_word("define") => self.function(offset, true),
            _ if self.lexer.eat_word("declare") => self.function(offset, false),
            _ if self.lexer.eat_word("attributes") => self.attribute_group(),
            _ if self.lexer.eat_word("target") => self.target(),
            _ if self.lexer.eat_word("source_filename") => {
                self.lexer.expect(b'=')?;
                self.module.source_filename = Some(self.string()?);
                Ok(())
            }
            _ if self.lexer.eat_word("module") => {
                self.lexer.expect_word("asm")?;
                self.module.asm.extend_from_slice(&self.lexer.string()?);
                if self.module.asm.last().is_some_and(|&last| last != b'\n') {
                    self.module.asm.push(b'\n');
                }
                Ok(())
            }
            _ if self.lexer.word().starts_with(b"uselistorder") => fail(offset, "'uselistorder' is not supported"),
            _ => self.lexer.expected("a definition or a declaration"),
        }
    }

    fn target(&mut self) -> Parsed {
        let is_triple = self.lexer.eat_word("triple");
        if !is_triple && !self.lexer.eat_word("datalayout") {
            return self.lexer.expected("'triple' or 'datalayout'");
        }
        self.lexer.expect(b'=')?;
        let offset = self.lexer.offset();
        let Ok(text) = String::from_utf8(self.lexer.string()?.into_owned()) else {
            return fail(offset, "the string is not UTF-8");
        };
        if is_triple {
            self.module.triple = text;
        } else if self.module.global_count() > 0 || !self.named_types.is_empty() {
            return fail(offset, "the data layout must come before types and globals");
        } else {
            self.module.set_data_layout(DataLayout::parse(&text).or_else(|why| fail(offset, why))?);
        }
        Ok(())
    }

    /// A summary entry, such as `^0 = module: (...)`, only repeats the module for a link-time optimizer.
    fn skip_summary(&mut self) -> Parsed {
        self.lexer.number_after::<u32>(1)?;
        self.lexer.expect(b'=')?;
        self.lexer.name_after(0)?;
        self.lexer.expect(b':')?;
        if self.lexer.peek() == b'(' {
            self.lexer.skip_brackets().map(drop)
        } else {
            self.lexer.number::<u64>().map(drop)
        }
    }

    /// Runs `parse` one level deeper.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= limits::NESTING {
            return fail(
                self.lexer.offset(),
                format_args!("types and constants nest more than {} deep", limits::NESTING),
            );
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn parenthesized<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.lexer.expect(b'(')?;
        let parsed = parse(self)?;
        self.lexer.expect(b')')?;
        Ok(parsed)
    }

    /// Reads the items of a list whose opening bracket is eaten, and its closing bracket.
    #[inline]
    fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Parsed) -> Parsed {
        let mut is_first = true;
        while self.lexer.next_item(close, std::mem::take(&mut is_first))? {
            item(self)?;
        }
        Ok(())
    }

    /// A range of the source if the bytes are one, and otherwise a copy.
    fn text(&mut self, bytes: &[u8]) -> Text {
        match bytes.first().and_then(|first| self.bytes.element_offset(first)) {
            Some(start) => Text(Run { start: start as u32, len: bytes.len() as u32 }),
            None => self.module.add_text(bytes),
        }
    }

    fn string(&mut self) -> Parsed<Text> {
        let bytes: Cow<'_, [u8]> = self.lexer.string()?;
        Ok(self.text(&bytes))
    }

    fn name(&mut self, id: &Id<'_>) -> Name {
        match id {
            Id::Number(number) => Name::Number(*number),
            Id::Name(name) => Name::Text(self.text(name)),
        }
    }
}

/// Fails at the first use of anything that was never defined.
fn check_defined<T>(mentions: &FxHashMap<Id<'_>, Mention<T>>, what: &str, sigil: char) -> Parsed {
    let undefined = mentions.iter().filter_map(|(id, mention)| Some((mention.undefined_at?, id)));
    match undefined.min_by_key(|&(offset, _)| offset) {
        Some((offset, id)) => fail(offset, format_args!("use of undefined {what} '{sigil}{id}'")),
        None => Ok(()),
    }
}

#[inline]
fn check_annotations(count: usize, offset: u32, what: &str) -> Parsed {
    if count > limits::ANNOTATIONS {
        fail(offset, format_args!("more than {} {what}", limits::ANNOTATIONS))
    } else {
        Ok(())
    }
}

//! The directives that switch sections, and the finishing of a text that has several.

use dagsmith_machine::Subtarget;
use dagsmith_machine::code::Symbol;
use object::elf;
use rustc_hash::FxHashMap;

use super::Context;
use super::cursor::Cursor;
use super::scope::Scope;
use crate::encode::{LabelId, Span, Stream, fit_datum, put_number};
use crate::module::{SECTION_FLAGS, SECTION_TYPES, special_section};
use crate::names::PRIVATE;
use crate::{Code, Definition, Error, Section};

/// The text's own section, which is `.text` or that of the function which the text is in.
pub(super) const MAIN: u32 = 0;

/// The sections after [`MAIN`], and the way back from each.
#[derive(Default)]
pub(super) struct Sections {
    described: Vec<Section>,
    /// The contents of each. While one is current, its place holds those of the main section.
    parked: Vec<Stream>,
    by_name: FxHashMap<(Vec<u8>, Option<Vec<u8>>), u32>,
    previous: u32,
    /// The current and the previous section at each open `.pushsection`.
    pushed: Vec<(u32, u32)>,
    /// The settled size of all but the current section.
    pub parked_size: usize,
}

impl Sections {
    pub fn is_empty(&self) -> bool {
        self.described.is_empty()
    }

    fn current(&self, stream: &Stream) -> Option<&Section> {
        self.described.get((stream.section as usize).wrapping_sub(1))
    }

    pub fn holds_code(&self, stream: &Stream) -> bool {
        self.current(stream).is_none_or(|section| section.flags.contains(elf::SHF_EXECINSTR))
    }

    pub fn holds_only_zeros(&self, stream: &Stream) -> bool {
        self.current(stream).is_some_and(|section| section.kind == elf::SHT_NOBITS)
    }

    pub fn switch(&mut self, stream: &mut Stream, to: u32) {
        self.parked_size += stream.fixed_size();
        for section in [stream.section, to].into_iter().filter(|&section| section != MAIN) {
            stream.exchange(&mut self.parked[section as usize - 1]);
        }
        self.parked_size -= stream.fixed_size();
    }

    /// Finishes every section. `owner` keeps the names of labels apart from those of other texts in the module.
    pub fn finish(
        &mut self,
        target: &Subtarget,
        stream: &mut Stream,
        scope: &Scope,
        owner: &str,
    ) -> Result<Code, Error> {
        let (spans, exported) = self.separate(stream, scope, owner);
        let mut codes = vec![stream.finish(target)?];
        for (parked, section) in self.parked.iter_mut().zip(&self.described) {
            stream.lend_labels(parked);
            let code = parked.finish(target)?;
            let is_code = section.flags.contains(elf::SHF_EXECINSTR);
            codes.push(Code { align: if is_code { code.align } else { parked.stated_align() }, ..code });
        }
        let locate = |label: LabelId| {
            let section = stream.section_of(label)?;
            let home = if section == MAIN { &*stream } else { &self.parked[section as usize - 1] };
            Some((section as usize, stream.offset_in(label, home)?))
        };
        for Span { at, to, base, addend, size, source } in spans {
            let [Some((section, at)), Some((_, to)), Some((_, base))] = [at, to, base].map(locate) else { continue };
            let distance = fit_datum(addend.wrapping_add(i64::from(to) - i64::from(base)), size);
            let mut bytes = Vec::new();
            put_number(&mut bytes, target.machine.byte_order, distance.map_err(Error::at(source))? as u64, size);
            codes[section].bytes[at as usize..][..bytes.len()].copy_from_slice(&bytes);
        }
        let exported = exported.into_iter().filter_map(|(label, name)| {
            let (section, offset) = locate(label)?;
            Some((section, Definition { name, offset: Some(offset), ..Definition::default() }))
        });
        for (section, definition) in scope.definitions(stream, &locate)?.into_iter().chain(exported) {
            codes[section].definitions.push(definition);
        }
        codes.iter_mut().for_each(|code| code.relocations.sort_by_key(|relocation| relocation.offset));
        let others = std::mem::take(&mut self.described).into_iter().zip(codes.split_off(1)).collect();
        Ok(Code { others, ..codes.remove(0) })
    }

    /// Leaves no section needing another's layout, but for the spans. Gives those, and the labels that got names.
    fn separate(&mut self, stream: &mut Stream, scope: &Scope, owner: &str) -> (Vec<Span>, Vec<(LabelId, String)>) {
        let (mut spans, mut exported, mut names) = (Vec::new(), Vec::new(), scope.label_names());
        for section in (0..=self.parked.len() as u32).rev() {
            self.switch(stream, section);
            stream.take_spans(&mut spans);
            stream.link_foreign(|label| {
                let name = names.entry(label).or_insert_with(|| {
                    let made = format!("{PRIVATE}{owner}_{}", label.0);
                    exported.push((label, made.clone()));
                    made
                });
                Symbol::Runtime(name.clone().into())
            });
        }
        (spans, exported)
    }
}

impl Context<'_> {
    /// Reads what follows `.section`, and switches to that.
    pub(super) fn section(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        let mut section = plain_section(&cursor.section_name()?);
        if cursor.eat(",") {
            let letters = cursor.string()?;
            for &letter in letters.iter().filter(|&&letter| letter != b'G') {
                let flag = SECTION_FLAGS.iter().find(|known| known.1 == char::from(letter));
                section.flags |=
                    flag.ok_or_else(|| format!("the flag `{}` is not supported", letter.escape_ascii()))?.0;
            }
            if cursor.eat(",") {
                self.section_details(&mut section, &letters, cursor)?;
            } else if letters.contains(&b'M') || letters.contains(&b'G') {
                return Err("expected the section's type".to_owned());
            }
        }
        self.enter(section)
    }

    fn section_details(&mut self, section: &mut Section, letters: &[u8], cursor: &mut Cursor) -> Result<(), String> {
        let _ = cursor.eat("@") || cursor.eat("%");
        let name = cursor.word();
        let kind = SECTION_TYPES.iter().find(|known| known.1.as_bytes() == name);
        section.kind = kind.ok_or_else(|| format!("the section type `{}` is not supported", name.escape_ascii()))?.0;
        if letters.contains(&b'M') {
            cursor.expect(",")?;
            let size = u8::try_from(self.number(cursor)?).ok().filter(|&size| size > 0);
            section.entry_size = size.ok_or("the size of an entry must be from 1 to 255")?;
        }
        if letters.contains(&b'G') {
            cursor.expect(",")?;
            section.group = Some(cursor.name()?.ok_or("expected the name of a group")?.into_owned());
            *cursor = cursor.after(", comdat").ok_or("only `comdat` groups are supported")?;
        }
        Ok(())
    }

    /// Switches to a section, as a directive such as `.data` does.
    pub(super) fn enter(&mut self, section: Section) -> Result<(), String> {
        let index = self.section_index(section)?;
        self.sections.previous = self.stream.section;
        self.sections.switch(self.stream, index);
        Ok(())
    }

    /// The number of a section, whose first description counts.
    pub(super) fn section_index(&mut self, section: Section) -> Result<u32, String> {
        if section.name == b".text" && section.group.is_none() {
            return Ok(MAIN);
        }
        let Sections { described, parked, by_name, .. } = &mut *self.sections;
        let index = *by_name.entry((section.name.clone(), section.group.clone())).or_insert(described.len() as u32 + 1);
        match described.get(index as usize - 1) {
            Some(first) if *first != section && section != plain_section(&section.name) => {
                return Err("the section had another type or other flags before".to_owned());
            }
            Some(_) => {}
            None => {
                let mut stream = Stream::default();
                stream.reset(&self.target);
                stream.section = index;
                parked.push(stream);
                described.push(section);
            }
        }
        Ok(index)
    }

    pub(super) fn push_section(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        self.sections.pushed.push((self.stream.section, self.sections.previous));
        self.section(cursor)
    }

    pub(super) fn pop_section(&mut self) -> Result<(), String> {
        let (current, previous) = self.sections.pushed.pop().ok_or("there is no `.pushsection` to undo")?;
        self.sections.previous = previous;
        self.sections.switch(self.stream, current);
        Ok(())
    }

    pub(super) fn previous_section(&mut self) {
        let previous = std::mem::replace(&mut self.sections.previous, self.stream.section);
        self.sections.switch(self.stream, previous);
    }
}

/// A section as its name alone describes it.
pub(super) fn plain_section(name: &[u8]) -> Section {
    let (kind, flags) = special_section(name).unwrap_or((elf::SHT_PROGBITS, elf::SectionFlags(0)));
    Section { name: name.to_vec(), kind, flags, entry_size: 0, group: None }
}

//! Writes an assembly file in GNU syntax.

use std::io;

use dagsmith_machine::AttributeValue;

use super::ModuleWriter;
use super::attributes::attribute_text;
use super::code::ENTRY_SIZE;
use super::data::Datum;
use super::section::{Chunk, Content, SECTION_FLAGS, SECTION_TYPES, Section};
use super::symbol::{Place, Reference, SymbolId};
use crate::names::{is_word, put_addend, put_bytes, put_label, put_name, put_string};
use crate::{Binding, SymbolKind, Visibility};

const BYTES_A_LINE: usize = 16;
const CHARACTERS_A_LINE: usize = 96;

struct File<'a> {
    unit: &'a ModuleWriter<'a>,
    /// What has not been passed on yet.
    text: Vec<u8>,
    /// Starts the name of a type.
    sigil: char,
}

pub(super) fn write(unit: &ModuleWriter, out: &mut dyn io::Write) -> io::Result<()> {
    let sigil = if unit.target.machine.syntax.comment == "@" { '%' } else { '@' };
    let mut file = File { unit, text: Vec::new(), sigil };
    file.header();
    for section in unit.sections.all.values() {
        file.section(section);
        for chunk in &section.chunks {
            file.chunk(chunk, section);
            out.write_all(&file.text)?;
            file.text.clear();
        }
    }
    file.trailer();
    out.write_all(&file.text)
}

impl File<'_> {
    fn header(&mut self) {
        let target = self.unit.target;
        for entry in target.machine.elf.attributes.iter().flat_map(|section| section.entries) {
            put!(&mut self.text, "\t.attribute {}, ", entry.tag);
            match entry.value {
                AttributeValue::Number(number) => put!(&mut self.text, "{number}"),
                AttributeValue::Text(pieces) => put_string(&mut self.text, attribute_text(target, pieces).as_bytes()),
            }
            self.text.push(b'\n');
        }
        for (_, line) in target.machine.syntax.header.iter().filter(|(condition, _)| target.has(*condition)) {
            put!(&mut self.text, "\t{line}\n");
        }
        if let Some(name) = self.unit.file_name() {
            self.text.extend(b"\t.file ");
            put_string(&mut self.text, name);
            self.text.push(b'\n');
        }
        if !self.unit.module.asm.is_empty() {
            self.text.extend([&b"\n\t.text\n"[..], &self.unit.module.asm, b"\n"].concat());
        }
    }

    fn trailer(&mut self) {
        self.text.push(b'\n');
        for &(alias, target) in &self.unit.aliases {
            self.describe(alias);
            self.directive(".set", alias, ", ");
            self.reference(target);
            self.text.push(b'\n');
            if self.unit.symbols[alias].size > 0 {
                self.directive(".size", alias, &format!(", {}\n", self.unit.symbols[alias].size));
            }
        }
        for (id, symbol) in self.unit.symbols.all.iter() {
            match symbol.place {
                Place::Common(align) => {
                    self.describe(id);
                    self.directive(".comm", id, &format!(", {}, {align}\n", symbol.size));
                }
                // Inline assembly may use a weak name without our knowing.
                Place::Undefined if symbol.is_used || symbol.attributes.binding == Binding::Weak => self.describe(id),
                _ => {}
            }
        }
        put!(&mut self.text, "\t.section \".note.GNU-stack\",\"\",{}progbits\n", self.sigil);
    }

    fn section(&mut self, section: &Section) {
        let quote = if is_word(&section.name) { "" } else { "\"" };
        put!(&mut self.text, "\n\t.section {quote}");
        self.text.extend_from_slice(&section.name);
        let letters = SECTION_FLAGS.iter().filter(|(flag, _)| section.flags.contains(*flag)).map(|&(_, letter)| letter);
        let letters: String = letters.chain(section.group.map(|_| 'G')).collect();
        let kind = SECTION_TYPES.iter().find(|known| known.0 == section.kind).unwrap_or(&SECTION_TYPES[0]).1;
        put!(&mut self.text, "{quote},\"{letters}\",{}{kind}", self.sigil);
        if section.entry_size > 0 {
            put!(&mut self.text, ",{}", section.entry_size);
        }
        if let Some(signature) = section.group.and_then(|group| self.unit.sections.groups[group].signature) {
            self.text.push(b',');
            self.name(signature);
            self.text.extend(b",comdat");
        }
        self.text.push(b'\n');
    }

    fn chunk(&mut self, chunk: &Chunk, section: &Section) {
        if matches!(chunk.content, Content::Code(_)) {
            self.text.push(b'\n');
        }
        if chunk.align > 1 {
            put!(&mut self.text, "\t.p2align {}\n", chunk.align.ilog2());
        }
        if let Some(symbol) = chunk.symbol {
            self.describe(symbol);
            self.name(symbol);
            self.text.extend(b":\n");
        }
        let items = &self.unit.data.items;
        match &chunk.content {
            Content::Code(code) => self.text.extend_from_slice(&code.text),
            Content::Data(run) if section.has_bytes() => items[run.clone()].iter().for_each(|datum| self.datum(datum)),
            Content::Data(run) => self.datum(&Datum::Zeros(items[run.clone()].iter().map(Datum::size).sum())),
            Content::JumpTable(function, labels) => {
                for label in *labels {
                    put!(&mut self.text, "\t.{ENTRY_SIZE}byte ");
                    put_label(&mut self.text, *function, label.number);
                    self.minus(chunk.symbol);
                }
            }
        }
        if let Some(symbol) = chunk.symbol.filter(|&symbol| !self.unit.symbols[symbol].is_private()) {
            self.directive(".size", symbol, ", .");
            self.minus(Some(symbol));
        }
    }

    fn datum(&mut self, datum: &Datum) {
        match *datum {
            Datum::Zeros(count) => put!(&mut self.text, "\t.zero {count}\n"),
            Datum::Bytes(ref range) => self.bytes(&self.unit.data.bytes[range.clone()]),
            Datum::Address { to, base, size, .. } => {
                match size {
                    1 => self.text.extend(b"\t.byte "),
                    _ => put!(&mut self.text, "\t.{size}byte "),
                }
                self.reference(to);
                self.minus(base);
            }
        }
    }

    fn bytes(&mut self, bytes: &[u8]) {
        let text = bytes.strip_suffix(&[0]).unwrap_or(bytes);
        if !text.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) {
            return bytes.chunks(BYTES_A_LINE).for_each(|line| put_bytes(&mut self.text, line));
        }
        for line in bytes.chunks(CHARACTERS_A_LINE) {
            let ended = line.strip_suffix(&[0]);
            self.text.extend(if ended.is_some() { b"\t.asciz " } else { b"\t.ascii " });
            put_string(&mut self.text, ended.unwrap_or(line));
            self.text.push(b'\n');
        }
    }

    /// Writes a symbol's binding, visibility and type.
    fn describe(&mut self, id: SymbolId) {
        let symbol = &self.unit.symbols[id];
        match symbol.attributes.binding {
            Binding::Global if matches!(symbol.place, Place::At(..)) => self.directive(".globl", id, "\n"),
            Binding::Weak => self.directive(".weak", id, "\n"),
            _ => {}
        }
        match symbol.attributes.visibility {
            Visibility::Default => {}
            Visibility::Hidden => self.directive(".hidden", id, "\n"),
            Visibility::Protected => self.directive(".protected", id, "\n"),
        }
        let kind = match symbol.attributes.kind {
            SymbolKind::Object if symbol.is_private() => return,
            SymbolKind::Unknown => return,
            SymbolKind::Function => "function",
            SymbolKind::IndirectFunction => "gnu_indirect_function",
            SymbolKind::Object => "object",
            SymbolKind::ThreadLocal => "tls_object",
        };
        self.directive(".type", id, &format!(", {}{kind}\n", self.sigil));
    }

    fn directive(&mut self, directive: &str, symbol: SymbolId, rest: &str) {
        put!(&mut self.text, "\t{directive} ");
        self.name(symbol);
        self.text.extend(rest.as_bytes());
    }

    fn name(&mut self, symbol: SymbolId) {
        put_name(&mut self.text, self.unit.target.machine, &self.unit.symbols[symbol].name);
    }

    fn reference(&mut self, reference: Reference) {
        self.name(reference.symbol);
        put_addend(&mut self.text, reference.addend);
    }

    /// Ends a line, after subtracting `base` if there is one.
    fn minus(&mut self, base: Option<SymbolId>) {
        if let Some(base) = base {
            self.text.push(b'-');
            self.name(base);
        }
        self.text.push(b'\n');
    }
}

//! Places code, with its literals, jump tables, labels and relocations.

use std::borrow::Cow;

use dagsmith_ir::{EntityRef, Global};
use dagsmith_machine::RelocationSite;
use dagsmith_machine::code::Symbol;

use super::ModuleWriter;
use super::section::{Class, Content, Relocation, SectionId};
use super::symbol::{Place, SymbolId};
use crate::encode::data_relocation;
use crate::names::{block_address_name, symbol_name};
use crate::{Attributes, Binding, Code, Definition, Format, Label, SymbolKind, Target, Unplaced, Visibility};

/// The size of a jump table's entry.
pub(super) const ENTRY_SIZE: u8 = 4;

/// Where some code starts.
#[derive(Clone, Copy)]
struct Start {
    section: SectionId,
    offset: u64,
}

impl Start {
    fn plus(self, distance: u32) -> Place {
        Place::At(self.section, self.offset + u64::from(distance))
    }
}

impl<'a> ModuleWriter<'a> {
    pub(super) fn function(&mut self, function: Global, code: &'a Code) -> Result<(), String> {
        let source = self.module[function].offset;
        let align = self.module[function].align.map_or(1, |stated| stated.bytes()).max(code.align.into());
        let section = self.section_of(function, Class::Code, align, false)?;
        let symbol = self.symbols.of_globals[function.index()];
        let offset = self.append(section, symbol, (code.bytes.len() as u64, align), Content::Code(code))?;
        let start = Start { section, offset };
        for &(block, label) in &code.address_labels {
            let symbol = self.private(block_address_name(function.as_u32(), block).into_bytes().into(), source);
            self.symbols.define(symbol, start.plus(label.offset), 0)?;
        }
        let targets = code.symbols.iter().map(|symbol| self.symbol_in(function, code, start, symbol));
        let targets = targets.collect::<Result<Vec<_>, _>>()?;
        self.link(code, start, &targets)?;
        self.extend_calls(function, code, section)?;
        self.other_sections(code, |writer, symbol| writer.symbol_in(function, code, start, symbol))
    }

    /// Adds code that is no function of the module's, and gives its offset.
    pub(super) fn copy_code(&mut self, section: SectionId, code: &Code, targets: &[SymbolId]) -> Result<u64, String> {
        self.data.push_bytes(code.bytes.iter().copied());
        let content = Content::Data(self.data.take_run());
        let offset = self.sections.all[section].append(None, code.bytes.len() as u64, code.align.into(), content)?;
        self.link(code, Start { section, offset }, targets).map(|()| offset)
    }

    /// Adds the relocations and the definitions of code, whose symbols are `targets`.
    fn link(&mut self, code: &Code, start: Start, targets: &[SymbolId]) -> Result<(), String> {
        self.sections.all[start.section].relocations.extend(code.relocations.iter().map(|relocation| {
            let symbol = match relocation.target {
                Target::Symbol(index) => targets[index as usize],
                // A linker finds the first half of a pair by this symbol, and would ignore an addend.
                Target::Offset(distance) => self.symbols.local(b".Lplace", start.plus(distance)),
            };
            let offset = start.offset + u64::from(relocation.offset);
            Relocation { offset, kind: relocation.kind, symbol, addend: relocation.addend }
        }));
        code.definitions.iter().try_for_each(|definition| self.definition(definition, start))
    }

    fn definition(&mut self, definition: &Definition, start: Start) -> Result<(), String> {
        let id = self.symbols.named(definition.name.clone().into_bytes().into(), 0);
        let mut given = definition.attributes;
        if self.sections.all[start.section].flags.contains(object::elf::SHF_TLS) {
            given.kind = SymbolKind::ThreadLocal;
        }
        let unplaced = definition.unplaced.map(|unplaced| match unplaced {
            Unplaced::Common(align) => Place::Common(align.into()),
            Unplaced::Number(number) => Place::Absolute(number as u64),
        });
        if let Some(place) = definition.offset.map(|distance| start.plus(distance)).or(unplaced) {
            self.symbols.define(id, place, definition.size)?;
            self.symbols[id].attributes.binding = given.binding;
        }
        let attributes = &mut self.symbols[id].attributes;
        *attributes = Attributes {
            binding: if given.binding == Binding::Local { attributes.binding } else { given.binding },
            visibility: if given.visibility == Visibility::Default { attributes.visibility } else { given.visibility },
            kind: if given.kind == SymbolKind::Unknown { attributes.kind } else { given.kind },
        };
        Ok(())
    }

    fn private(&mut self, name: Cow<'a, [u8]>, source: u32) -> SymbolId {
        let symbol = self.symbols.named(name, source);
        self.symbols[symbol].attributes.binding = Binding::Local;
        symbol
    }

    /// The symbol for a `blockaddress`.
    pub(super) fn block_symbol(&mut self, function: u32, block: u32) -> SymbolId {
        let owner = Global::new(function as usize);
        let symbol = self.private(block_address_name(function, block).into_bytes().into(), self.module[owner].offset);
        self.symbols.block_addresses.push((symbol, self.symbols.of_globals[owner.index()]));
        self.symbols.used(symbol)
    }

    /// The file's symbol for one that a function refers to. A literal or a table is placed at its first use.
    fn symbol_in(
        &mut self,
        function: Global,
        code: &'a Code,
        start: Start,
        symbol: &'a Symbol,
    ) -> Result<SymbolId, String> {
        let (module, source) = (self.module, self.module[function].offset);
        let name = || symbol_name(module, function.as_u32(), symbol);
        let id = match *symbol {
            Symbol::Global(global) => self.symbols.of_globals[global as usize],
            Symbol::Block { function, block } => self.block_symbol(function, block),
            Symbol::Runtime(_) => self.symbols.named(name(), source),
            Symbol::Literal { .. } | Symbol::Table { .. } | Symbol::JumpTable(_) => self.private(name(), source),
        };
        match *symbol {
            _ if self.symbols[id].is_used => {}
            Symbol::Literal { bits, bytes } => {
                self.data.push_integer(self.target.machine.byte_order, &[bits], bytes.into());
                self.constant(id, Class::Literal(bytes), (bytes.into(), bytes.into()))?;
            }
            Symbol::Table { bytes, .. } => {
                self.data.push_bytes(bytes.iter().copied());
                self.constant(id, Class::ReadOnly, (bytes.len() as u64, 1))?;
            }
            Symbol::JumpTable(table) => self.jump_table(id, function, &code.jump_tables[table as usize], start)?,
            _ => {}
        }
        Ok(self.symbols.used(id))
    }

    /// Places the data that has just been pushed.
    fn constant(&mut self, symbol: SymbolId, class: Class, (size, align): (u64, u64)) -> Result<(), String> {
        let section = self.sections.get(class.section_name(align), None, class)?;
        let content = Content::Data(self.data.take_run());
        self.append(section, symbol, (size, align), content).map(drop)
    }

    fn jump_table(
        &mut self,
        table: SymbolId,
        function: Global,
        labels: &'a [Label],
        code: Start,
    ) -> Result<(), String> {
        let step = u64::from(ENTRY_SIZE);
        let section = self.section_for(function, Class::ReadOnly, step)?;
        let content = Content::JumpTable(function.as_u32(), labels);
        let start = self.append(section, table, (labels.len() as u64 * step, step), content)?;
        if self.options.format == Format::Assembly {
            return Ok(());
        }
        let kind = data_relocation(self.target.machine, RelocationSite::Relative(ENTRY_SIZE))?;
        let code_symbol = &mut self.sections.all[code.section].symbol;
        let symbol = *code_symbol.get_or_insert_with(|| self.symbols.local(b"", Place::At(code.section, 0)));
        self.sections.all[section].relocations.extend(labels.iter().zip(0..).map(|(label, index)| {
            // The relocation subtracts the entry's own address, not the table's.
            let addend = (code.offset + u64::from(label.offset) + index * step) as i64;
            Relocation { offset: start + index * step, kind, symbol, addend }
        }));
        Ok(())
    }
}

//! Once everything is placed: finds the places of aliases, the names of groups, and the relocations of data.

use dagsmith_machine::RelocationSite;

use super::ModuleWriter;
use super::data::Datum;
use super::section::{Content, Relocation, SectionId};
use super::symbol::{Place, Reference, Symbol, SymbolId};
use crate::encode::{data_relocation, fit_datum};
use crate::names::PRIVATE;
use crate::{Binding, Error, Format};

impl ModuleWriter<'_> {
    pub(super) fn resolve(&mut self) -> Result<(), Error> {
        // Nothing may jump to a block that was removed, so any address in its function will do.
        for (block, function) in std::mem::take(&mut self.symbols.block_addresses) {
            if !self.symbols[block].is_defined() {
                let defined = self.define_alias(block, Reference { symbol: function, addend: 0 }, 0);
                defined.map_err(Error::at(self.symbols[block].source))?;
            }
        }
        (0..self.aliases.len()).try_for_each(|index| self.place_alias(index))?;
        self.name_groups();
        self.sections.all.keys().try_for_each(|section| self.relocate_data(section))?;
        let is_missing =
            |symbol: &&Symbol| symbol.is_used && !symbol.is_defined() && symbol.name.starts_with(PRIVATE.as_bytes());
        match self.symbols.all.values().find(is_missing) {
            Some(symbol) if self.options.format == Format::Object => {
                Err(Error::at(symbol.source)(format!("the label `{}` is not defined", symbol.name.escape_ascii())))
            }
            _ => Ok(()),
        }
    }

    fn error_in(&self, symbol: Option<SymbolId>, why: &str) -> Error {
        match symbol.map(|symbol| &self.symbols[symbol]) {
            Some(symbol) => Error::at(symbol.source)(format!("in `{}`: {why}", String::from_utf8_lossy(&symbol.name))),
            None => Error::at(0)(why.to_owned()),
        }
    }

    /// Places an alias, and all those on its way to a definition.
    fn place_alias(&mut self, first: usize) -> Result<(), Error> {
        let alias = self.aliases[first].0;
        let (mut path, mut end) = (Vec::new(), self.symbols[alias].place);
        while let Place::Alias(index) = end
            && path.len() <= self.aliases.len()
        {
            path.push(index);
            end = self.symbols[self.aliases[index].1.symbol].place;
        }
        let Place::At(section, mut offset) = end else {
            return Err(self.error_in(Some(alias), "an alias must lead to a definition that is not `common`"));
        };
        for &index in path.iter().rev() {
            let (symbol, target) = self.aliases[index];
            offset = offset.wrapping_add_signed(target.addend);
            self.symbols[symbol].place = Place::At(section, offset);
        }
        Ok(())
    }

    pub(super) fn name_groups(&mut self) {
        for group in &mut self.sections.groups {
            let id = self.symbols.named(group.name.clone(), 0);
            let symbol = &mut self.symbols[id];
            // A name that means nothing else must not become a reference to another object.
            if !symbol.is_defined() && !symbol.is_used {
                (symbol.place, symbol.attributes) = (Place::At(group.sections[0], 0), Default::default());
            }
            group.signature = Some(self.symbols.used(id));
        }
    }

    fn relocate_data(&mut self, section: SectionId) -> Result<(), Error> {
        for index in 0..self.sections.all[section].chunks.len() {
            let chunk = &self.sections.all[section].chunks[index];
            let (Content::Data(run), mut offset, owner) = (&chunk.content, chunk.offset, chunk.symbol) else {
                continue;
            };
            for item in run.clone() {
                self.relocate(item, section, offset).map_err(|why| self.error_in(owner, &why))?;
                offset += self.data.items[item].size();
            }
        }
        Ok(())
    }

    /// Gives the datum with this index and place its value or its relocation.
    fn relocate(&mut self, item: usize, section: SectionId, offset: u64) -> Result<(), String> {
        let Datum::Address { to, base, size, ref mut value } = self.data.items[item] else { return Ok(()) };
        let target = &self.symbols[to.symbol];
        let is_fixed = target.attributes.binding == Binding::Local;
        let (site, addend) = match (target.place, base.map(|base| self.symbols[base].place)) {
            (_, None) => (RelocationSite::Absolute(size), to.addend),
            (Place::At(home, end), Some(Place::At(same, start))) if home == same && (is_fixed || same != section) => {
                *value = fit_datum(to.addend.wrapping_add(end.wrapping_sub(start) as i64), size)?;
                return Ok(());
            }
            (_, Some(Place::At(home, start))) if home == section => {
                (RelocationSite::Relative(size), to.addend.wrapping_add(offset.wrapping_sub(start) as i64))
            }
            _ => return Err("a subtracted address must be in the section of this data or of the other address".into()),
        };
        let kind = data_relocation(self.target.machine, site)?;
        self.sections.all[section].relocations.push(Relocation { offset, kind, symbol: to.symbol, addend });
        Ok(())
    }
}

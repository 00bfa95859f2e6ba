//! Places what assembly text has made: a whole file, a module's own text, and the other sections of inline assembly.

use dagsmith_ir::Module;
use dagsmith_machine::Subtarget;
use dagsmith_machine::code::Symbol;

use super::section::Class;
use super::symbol::SymbolId;
use super::{ModuleWriter, Options};
use crate::names::symbol_name;
use crate::{Code, Error};

/// Every object gets this section, which says that its stack need not be executable.
pub(super) const STACK_NOTE: &str = ".note.GNU-stack";

impl<'a> ModuleWriter<'a> {
    /// An object with the module's variables and what [`Assembler::file`](crate::Assembler::file) has made.
    ///
    /// # Errors
    /// If a section is too large.
    pub fn of_assembly(module: &'a Module, target: &'a Subtarget, code: &Code) -> Result<Self, Error> {
        let mut writer = ModuleWriter::new(module, target, [], Options::default())?;
        writer.assembly(code).map_err(Error::at(0))?;
        writer.name_groups();
        Ok(writer)
    }

    pub(super) fn assembly(&mut self, code: &Code) -> Result<(), String> {
        let by_name = |writer: &mut Self, symbol: &Symbol| {
            let id = writer.symbols.named(symbol_name(writer.module, 0, symbol).into_owned().into(), 0);
            Ok(writer.symbols.used(id))
        };
        let section = self.sections.get(Class::Code.section_name(1), None, Class::Code)?;
        let targets = code.symbols.iter().map(|symbol| by_name(self, symbol)).collect::<Result<Vec<_>, _>>()?;
        self.copy_code(section, code, &targets)?;
        self.other_sections(code, by_name)
    }

    /// Places [`Code::others`]. `find` gives the file's symbol for one that they refer to.
    pub(super) fn other_sections<'c>(
        &mut self,
        code: &'c Code,
        mut find: impl FnMut(&mut Self, &'c Symbol) -> Result<SymbolId, String>,
    ) -> Result<(), String> {
        for (stated, code) in &code.others {
            if stated.name == STACK_NOTE.as_bytes() {
                if stated.flags.0 != 0 || !code.bytes.is_empty() || !code.definitions.is_empty() {
                    return Err(format!("`{STACK_NOTE}` must be empty and have no flags"));
                }
                continue;
            }
            let section = self.sections.stated(stated)?;
            let targets = code.symbols.iter().map(|symbol| find(self, symbol)).collect::<Result<Vec<_>, _>>()?;
            self.copy_code(section, code, &targets)?;
        }
        Ok(())
    }
}

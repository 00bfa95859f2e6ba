//! Writes a whole module. One description of its sections, symbols and data feeds both formats.

mod assembly;
mod attributes;
mod code;
mod constant;
mod data;
mod elf;
mod globals;
mod resolve;
mod section;
mod symbol;
mod text;
mod veneer;

use std::io;

use dagsmith_ir::{EntityRef, Global, Module, Name};
use dagsmith_machine::Subtarget;

pub use self::attributes::{TARGET_NOTE, build_attributes, endianness};
use self::data::Data;
use self::section::Sections;
pub(crate) use self::section::{SECTION_FLAGS, SECTION_TYPES, special_section};
use self::symbol::{Reference, SymbolId, Symbols};
use self::veneer::Bounds;
pub(crate) use self::veneer::near_callee;
use crate::{Assembler, Code, Error, Format};

/// How a module is written.
#[derive(Clone, Copy, Default, Debug)]
pub struct Options {
    /// The format, which must be that of the functions' [`Code`].
    pub format: Format,
    /// Whether each function gets a section of its own, which a linker can discard.
    pub function_sections: bool,
    /// The same for each variable.
    pub data_sections: bool,
}

/// A module with everything placed, ready to be written as an ELF relocatable object or as an assembly file.
///
/// Long runs of zeros take no memory, and [`ModuleWriter::write`] streams its output.
pub struct ModuleWriter<'a> {
    module: &'a Module,
    target: &'a Subtarget,
    options: Options,
    sections: Sections<'a>,
    symbols: Symbols<'a>,
    data: Data,
    bounds: Bounds,
    /// Each alias, with what it stands for.
    aliases: Vec<(SymbolId, Reference)>,
}

impl<'a> ModuleWriter<'a> {
    /// Places the module's globals, given the code of each function that it defines.
    ///
    /// `target` has the union of the functions' features. Those decide the header's flags, the build attributes and,
    /// through `pic`, where constants that hold addresses go.
    ///
    /// # Errors
    /// If a global or module-level assembly cannot be expressed. The error has the global's source offset.
    pub fn new(
        module: &'a Module,
        target: &'a Subtarget,
        functions: impl IntoIterator<Item = (Global, &'a Code)>,
        options: Options,
    ) -> Result<Self, Error> {
        let mut codes = vec![None; module.global_count()];
        functions.into_iter().for_each(|(function, code)| codes[function.index()] = Some(code));
        let (sections, symbols, data, aliases) = Default::default();
        let bounds = Bounds::new(module, target, &codes);
        let mut writer = ModuleWriter { module, target, options, sections, symbols, data, bounds, aliases };
        for (global, _) in module.globals() {
            writer.declare(global, codes[global.index()].is_some()).map_err(|why| blame(module, global, &why))?;
        }
        for (global, _) in module.globals() {
            writer.global(global, codes[global.index()]).map_err(|why| blame(module, global, &why))?;
        }
        if options.format == Format::Object && !module.asm.trim_ascii().is_empty() {
            let code = Assembler::default().assemble(target, &module.asm).map_err(|error| error.message);
            let placed = code.and_then(|code| writer.assembly(&code));
            placed.map_err(|why| Error { message: format!("in module-level assembly: {why}"), source: 0 })?;
        }
        writer.resolve()?;
        Ok(writer)
    }

    /// Writes the file, in many small pieces, so `out` should be buffered.
    ///
    /// # Errors
    /// Those of `out`, and one for a file that is too large for 32-bit ELF.
    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        match self.options.format {
            Format::Object => elf::write(self, out),
            Format::Assembly => text::write(self, out),
        }
    }

    fn file_name(&self) -> Option<&'a [u8]> {
        let name = self.module.text(self.module.source_filename?).rsplit(|&byte| byte == b'/').next()?;
        (!name.is_empty() && !name.contains(&0)).then_some(name)
    }

    fn word_size(&self) -> u8 {
        self.target.machine.word.bytes() as u8
    }
}

fn blame(module: &Module, global: Global, why: &str) -> Error {
    let name = match module[global].name() {
        Name::Number(number) => number.to_string().into(),
        Name::Text(_) => String::from_utf8_lossy(module.name(global)),
    };
    Error { message: format!("in `@{name}`: {why}"), source: module[global].offset }
}

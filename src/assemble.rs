//! Assembles a whole file.

use dagsmith_emit::{Assembler, ModuleWriter};
use dagsmith_ir::Source;

use crate::setup::feature_changes;
use crate::{Compiler, Error};

impl Compiler {
    /// Assembles text in GNU syntax to an ELF object, for the options' triple.
    ///
    /// The text may turn on more features by its directives.
    ///
    /// ```
    /// use dagsmith::{Compiler, Options};
    ///
    /// let compiler = Compiler::new(Options { triple: Some("riscv32".into()), ..Options::default() });
    /// assert!(compiler.assemble(".globl f\nf: ret")?.starts_with(b"\x7fELF"));
    /// let error = compiler.assemble("nop\n  mul a0, a0, a0").unwrap_err();
    /// assert_eq!(error.to_string(), "2:3: error: `mul a0, a0, a0`: `mul` needs the feature `m`");
    /// # Ok::<(), dagsmith::Error>(())
    /// ```
    pub fn assemble(&self, text: impl Into<Vec<u8>>) -> Result<Vec<u8>, Error> {
        let (source, start) = (Source::new(text), self.subtarget()?);
        if u32::try_from(source.bytes().len()).is_err() {
            return Err(Error::new("the text is over 4 GiB long"));
        }
        let assembled = Assembler::default().file(&start, source.bytes());
        let (code, features) = assembled.map_err(|error| Error::at(&source, error.source, error.message))?;
        let mut options = self.options.clone();
        options.features.extend(feature_changes(start.machine, features));
        let (module, target) = (self.new_module()?, Compiler::with_targets(&self.targets, options).subtarget()?);
        let writer = ModuleWriter::of_assembly(&module, &target, &code).map_err(|error| Error::new(error.message))?;
        let mut bytes = Vec::new();
        writer.write(&mut bytes).map_err(|error| Error::new(error.to_string()))?;
        Ok(bytes)
    }
}

//! Links objects into a program, with the start-up code and the runtime routines that they lack.
//!
//! ```
//! use dagsmith::link::{self, Object};
//! use dagsmith::{Compiler, Options};
//!
//! let compiler = Compiler::new(Options { triple: Some("riscv32".into()), ..Options::default() });
//! let module = compiler.read("define i32 @main() { ret i32 7 }")?;
//! let object = Object::read("seven.o", &compiler.compile(&module)?.to_bytes()?)?;
//! let image = compiler.link(vec![object], link::Options::default())?;
//! assert_eq!(image.address_of("_start"), Some(0x1_0000));
//! assert!(image.to_bytes()?.starts_with(b"\x7fELF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use dagsmith_ir::Module;
pub use dagsmith_link::*;
use dagsmith_machine::{Features, Machine};

use crate::setup::feature_changes;
use crate::{CodeModel, Compiler, runtime};

fn failure(error: crate::Error) -> Error {
    error.message.into()
}

impl Compiler {
    /// Links objects, and compiles for them the start-up code and the runtime routines that they lack.
    ///
    /// The target, features and ABI are those that the objects declare, unless the compiler's options name others.
    pub fn link(&self, objects: Vec<Object>, options: Options) -> Result<Image, Error> {
        let first = objects.first().ok_or_else(|| "there are no objects to link".to_owned())?;
        let machine = self.machine_of(first)?;
        let compiler = Compiler::with_targets(&self.targets, self.options_for(machine, &objects));
        let mut linker = Linker::new(compiler.subtarget().map_err(failure)?, options);
        objects.into_iter().try_for_each(|object| linker.add(object))?;
        if let Some(text) = start_up(&linker) {
            linker.add(compiler.object("<start-up>", compiler.read(text))?)?;
        }
        // A routine's code may call others, each of which is defined in one round.
        loop {
            let wanted: Vec<_> = linker.missing().filter(|name| runtime::has(machine, name)).collect();
            if wanted.is_empty() {
                return linker.link();
            }
            linker.add(compiler.object("<runtime>", runtime::module(machine, wanted))?)?;
        }
    }

    fn machine_of(&self, object: &Object) -> Result<&'static Machine, Error> {
        if self.options.triple.is_some() {
            return Ok(self.target_for(&Module::new()).map_err(failure)?.machine);
        }
        let machine = self.targets.iter().map(|target| target.machine).find(|machine| object.is_for(machine));
        machine.ok_or_else(|| format!("{} is for {}, which no target has", object.name(), object.processor()).into())
    }

    /// How to compile code that joins these objects at any address.
    fn options_for(&self, machine: &'static Machine, objects: &[Object]) -> crate::Options {
        let shown = objects.iter().fold(0, |all, object| all | object.features(machine).0);
        // Where the flags cannot tell conventions apart, the features choose, as they did for the objects.
        let abi = match objects[0].conventions(machine).collect::<Vec<_>>()[..] {
            [only] => Some(only.name.to_owned()),
            _ => None,
        };
        crate::Options {
            triple: self.options.triple.clone().or(machine.architectures.first().map(|&name| name.to_owned())),
            cpu: self.options.cpu.clone(),
            features: feature_changes(machine, Features(shown)).chain(self.options.features.iter().cloned()).collect(),
            abi: self.options.abi.clone().or(abi),
            code_model: Some(CodeModel::Medium),
            ..crate::Options::default()
        }
    }

    fn object(&self, name: &str, module: Result<Module, crate::Error>) -> Result<Object, Error> {
        let bytes = module.and_then(|module| self.compile(&module)?.to_bytes());
        Object::read(name, &bytes.map_err(|error| format!("in {name}: {}", error.message))?)
    }
}

//! The runtime library: the routines that compiled code calls, which each target compiles for itself.
//!
//! ```
//! use dagsmith::{Compiler, Options, runtime};
//!
//! let compiler = Compiler::new(Options { triple: Some("riscv32".into()), ..Options::default() });
//! let machine = compiler.target_for(&compiler.new_module()?)?.machine;
//! assert!(runtime::has(machine, "__divdi3") && !runtime::has(machine, "printf"));
//! let module = runtime::module(machine, ["__divdi3", "memcpy"])?;
//! let object = compiler.compile(&module)?.to_bytes()?;
//! assert!(object.starts_with(b"\x7fELF"));
//! # Ok::<(), dagsmith::Error>(())
//! ```

use std::collections::BTreeMap;

use dagsmith_ir::{DataLayout, Linkage, Module, Source};
use dagsmith_machine::{Extension, Machine};
use dagsmith_ops::Type;

use crate::Error;

/// One routine of the generated IR.
#[derive(Clone, Copy)]
struct Routine {
    text: &'static str,
}

impl Routine {
    fn all(machine: &Machine) -> impl Iterator<Item = Routine> + use<> {
        let library = match machine.word {
            Type::I32 => include_str!(concat!(env!("OUT_DIR"), "/runtime/i32.ll")),
            _ => include_str!(concat!(env!("OUT_DIR"), "/runtime/i64.ll")),
        };
        library.split("\n\n").skip(1).map(|text| Routine { text })
    }

    /// Its own name, and then those of the routines that it calls.
    fn mentions(self) -> impl Iterator<Item = &'static str> {
        self.text.split('@').skip(1).filter_map(|after| Some(after.split_once('(')?.0))
    }

    fn name(self) -> &'static str {
        self.mentions().next().unwrap_or_default()
    }

    fn is_exported(self) -> bool {
        !self.text.starts_with("define internal")
    }
}

/// The names that the library defines for a machine, in order.
pub fn names(machine: &Machine) -> impl Iterator<Item = &'static str> + use<> {
    Routine::all(machine).filter(|routine| routine.is_exported()).map(Routine::name)
}

/// Whether `name` is one of the [`names`].
pub fn has(machine: &Machine, name: &str) -> bool {
    names(machine).any(|known| known == name)
}

/// A module that defines the `wanted` routines, and has internal copies of the others that they name.
///
/// Compile it with the program's features and ABI. Its code may then call more of the library, such as `__mulsi3` on
/// a machine with no multiplier, so a linker asks again until nothing is missing.
pub fn module(machine: &Machine, wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Module, Error> {
    let library: BTreeMap<_, _> = Routine::all(machine).map(|routine| (routine.name(), routine)).collect();
    let exported = |name: &str| match library.get(name) {
        Some(routine) if routine.is_exported() => Ok(routine.name()),
        _ => Err(Error::new(format!("the runtime library has no routine `{name}`"))),
    };
    let wanted = wanted.into_iter().map(|name| exported(name.as_ref())).collect::<Result<Vec<_>, _>>()?;
    let (mut needed, mut pending) = (BTreeMap::new(), wanted.clone());
    while let Some(name) = pending.pop() {
        if needed.insert(name, library[name].text).is_none() {
            pending.extend(library[name].mentions());
        }
    }
    let text = with_promotion(needed.values().copied().collect::<Vec<_>>().join("\n"), machine.promotion(Type::I32));
    let layout = DataLayout::parse(machine.data_layout).map_err(Error::new)?;
    let mut module = dagsmith_ir::read_unverified(&Source::new(text), &|_| Some(layout.clone()))
        .map_err(|error| Error::new(format!("in the runtime library: {error}")))?;
    module.triple = machine.architectures.first().copied().unwrap_or_default().to_owned();
    for name in needed.keys().filter(|name| !wanted.contains(name)) {
        if let Some(function) = module.find(name) {
            module[function].linkage = Linkage::Internal;
        }
    }
    Ok(module)
}

/// The generated IR extends a narrow `i32` by its sign. With no promotion, results keep that and parameters assume
/// nothing, which suits a caller of either kind.
fn with_promotion(text: String, promotion: Extension) -> String {
    match promotion {
        Extension::Sign => text,
        Extension::Zero => text.replace("signext", "zeroext"),
        Extension::Any => text.replace("i32 signext", "i32"),
    }
}

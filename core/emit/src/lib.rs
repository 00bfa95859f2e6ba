//! Everything after frame lowering: block layout, encoding, assembly text and ELF objects, for any processor's tables.
//!
//! | To get | Use |
//! |---|---|
//! | one function's [`Code`] from its machine code | [`Emitter::function`] |
//! | [`Code`] from assembly text | [`Assembler::assemble`] |
//! | an object from an assembly file | [`Assembler::file`] and [`ModuleWriter::of_assembly`] |
//! | an object or assembly file from a module and its functions' [`Code`] | [`ModuleWriter`] |

/// Appends formatted text to a `Vec<u8>`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let out: &mut Vec<u8> = $out;
        let _ = std::io::Write::write_fmt(out, format_args!($($format)*));
    }};
}

mod assembler;
mod code;
mod encode;
mod error;
mod function;
mod inline_asm;
mod layout;
mod module;
mod names;
mod print;

pub use assembler::Assembler;
pub use code::{
    Attributes, Binding, Code, Definition, Label, Relocation, Section, SymbolKind, Target, Unplaced, Visibility,
};
pub use encode::pad;
pub use error::Error;
pub use function::{Emitter, Format, Goal, Settings};
pub use module::{ModuleWriter, Options, TARGET_NOTE, build_attributes, endianness};
pub use names::put_name;

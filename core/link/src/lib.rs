//! A static linker for any processor's tables: from ELF relocatable objects to an executable or a flat image.
//!
//! Read each [`Object`] and add it to a [`Linker`], then add objects for what is still [`Linker::missing`], such as
//! the compiled [`start_up`] code. [`Linker::link`] places the sections, applies the relocations and gives an [`Image`].

mod image;
mod input;
mod layout;
mod operand;
mod padding;
mod recognize;
mod relocate;
mod resolve;
mod start_up;

pub use image::Image;
pub use input::Object;
pub use resolve::Linker;
pub use start_up::{EXIT_STUB, WRITE_STUB, start_up};

/// What to make.
#[derive(Clone, Debug)]
pub struct Options {
    /// The kind of file.
    pub format: Format,
    /// The address of the first instruction.
    pub base: u64,
    /// The symbol at which the program starts. Its section comes first.
    pub entry: String,
}

impl Default for Options {
    fn default() -> Options {
        Options { format: Format::Elf, base: 0x1_0000, entry: "_start".to_owned() }
    }
}

/// A kind of linked file.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Format {
    /// A static ELF executable with a symbol table.
    Elf,
    /// The bytes of memory from the base to the end of the initialized data.
    Flat,
}

/// Why objects cannot be read or linked.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Error {
    /// One line for each fault.
    pub faults: Vec<String>,
}

impl Error {
    fn unless_empty(faults: Vec<String>) -> Result<(), Error> {
        if faults.is_empty() { Ok(()) } else { Err(Error { faults }) }
    }
}

impl From<String> for Error {
    fn from(fault: String) -> Error {
        Error { faults: vec![fault] }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.faults.join("\n"))
    }
}

impl std::error::Error for Error {}

//! Register allocation and frame lowering.

use dagsmith_machine::Subtarget;
use dagsmith_machine::code::Function;

/// Why a function cannot be given registers or a frame.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The cause.
    pub message: String,
    /// The `source` of the instruction at fault, or zero.
    pub source_offset: u32,
}

/// Allocates registers and lays out frames. It keeps its buffers from one function to the next.
#[derive(Default)]
pub struct Allocator {
    /// Whether to prove each allocation right with the symbolic checker, which is slow.
    pub checks: bool,
}

impl Allocator {
    /// Allocates registers, then lowers the frame.
    pub fn run(&mut self, subtarget: &Subtarget, function: &mut Function) -> Result<(), Error> {
        self.allocate(subtarget, function)?;
        self.lower_frame(subtarget, function)
    }

    /// Replaces every value by a register, and removes block parameters and generic opcodes.
    pub fn allocate(&mut self, _: &Subtarget, _: &mut Function) -> Result<(), Error> {
        Err(Error { message: "register allocation is not supported yet".into(), source_offset: 0 })
    }

    /// Adds the prologue and epilogues to an allocated function, and replaces every slot by an address.
    pub fn lower_frame(&mut self, _: &Subtarget, _: &mut Function) -> Result<(), Error> {
        Err(Error { message: "frame lowering is not supported yet".into(), source_offset: 0 })
    }
}

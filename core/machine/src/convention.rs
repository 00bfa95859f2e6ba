//! Calling conventions.

use crate::{ClassId, Condition, Opcode, Reg};

/// How arguments and results travel, and which registers survive a call.
#[derive(Debug)]
pub struct Convention {
    /// The name in `-target-abi` and in the module's `"target-abi"` flag.
    pub name: &'static str,
    /// The features that it needs. The default convention is the one that needs the most.
    pub condition: Condition,
    /// The registers for integer arguments, in order.
    pub int_args: &'static [Reg],
    /// The registers for integer results. What does not fit is returned through a hidden pointer.
    pub int_results: &'static [Reg],
    /// The registers for floats, if they have their own.
    pub floats: Option<FloatPassing>,
    /// The registers that a callee preserves, each with the class whose type says how much of it.
    pub saved: &'static [(Reg, ClassId)],
    /// The register for a `nest` argument.
    pub static_chain: Option<Reg>,
    /// The stack pointer's alignment at a call, in bytes.
    pub stack_align: u32,
    /// Whether a named two-word argument starts at an even register.
    pub even_pairs: bool,
    /// Whether a variadic two-word argument starts at an even register.
    pub even_variadic_pairs: bool,
    /// Whether a two-word argument may lie half in the last register and half on the stack.
    pub split_pairs: bool,
    /// A scalar of more words than this is passed as a pointer to a copy.
    pub indirect_above: Option<u32>,
    /// Bits to set in the ELF header's flags.
    pub elf_flags: u32,
}

/// The float registers of a [`Convention`].
#[derive(Debug)]
pub struct FloatPassing {
    /// The registers for arguments, in order.
    pub args: &'static [Reg],
    /// The registers for results.
    pub results: &'static [Reg],
    /// Wider floats travel as integers.
    pub max_width: u32,
    /// Whether a float takes an integer register once these run out, before the stack.
    pub overflow_to_int: bool,
    /// Whether variadic floats travel as integers.
    pub variadic_in_int: bool,
}

/// How a program calls Linux.
#[derive(Debug)]
pub struct SystemCall {
    /// The instruction, which has no operands. It may be an alias.
    pub opcode: Opcode,
    /// The register for the call's number.
    pub number: Reg,
    /// The registers for arguments, of which there are at least three.
    pub args: &'static [Reg],
    /// The register for the result.
    pub result: Reg,
    /// The number of `write`.
    pub write: u32,
    /// The number of `exit`.
    pub exit: u32,
}

//! What a run reports: why it failed, and where the time went.

use std::fmt;

/// Why a program cannot go on.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Cause {
    /// A load or a store that memory does not allow.
    Access {
        /// Its address.
        address: u64,
        /// Its bytes.
        size: u32,
        /// Whether it is a store.
        writes: bool,
        /// Whether the fault is its alignment.
        misaligned: bool,
    },
    /// A jump to this address, where there is no code.
    NoCode(u64),
    /// These bytes start no instruction that the features allow.
    Opcode(Vec<u8>),
    /// `trap()`.
    Trap,
    /// `breakpoint()`.
    Breakpoint,
    /// The instruction's meaning has no value for its operands, as in a division by zero.
    Undefined,
    /// An `external`, a type or an operation that the simulator lacks.
    NotModelled(&'static str),
    /// A system call other than `write` and `exit`.
    SystemCall(i64),
    /// This many instructions have run.
    Limit(u64),
    /// The program's output or the trace cannot be written.
    Output(String),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Access { address, size, writes, misaligned } => {
                let (how, what) =
                    (if *misaligned { "misaligned" } else { "bad" }, if *writes { "store to" } else { "load from" });
                write!(f, "{how} {size}-byte {what} {address:#x}")
            }
            Cause::NoCode(address) => write!(f, "a jump to {address:#x}, where there is no code,"),
            Cause::Opcode(bytes) => write!(f, "no instruction starts with the bytes {bytes:02x?}"),
            Cause::Trap => f.write_str("a trap"),
            Cause::Breakpoint => f.write_str("a breakpoint"),
            Cause::Undefined => f.write_str("an undefined result"),
            Cause::NotModelled(what) => write!(f, "\"{what}\" is not modelled"),
            Cause::SystemCall(number) => write!(f, "system call {number} is not modelled"),
            Cause::Limit(steps) => write!(f, "the limit of {steps} steps is reached"),
            Cause::Output(why) => write!(f, "cannot write the output ({why})"),
        }
    }
}

/// What stopped a program, and where.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Fault {
    /// What happened.
    pub cause: Cause,
    /// The instruction's address.
    pub address: u64,
    /// The function that holds it, if the symbols say.
    pub function: Option<String>,
    /// Its text, if it can be decoded.
    pub instruction: Option<String>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {:#x}", self.cause, self.address)?;
        self.function.iter().try_for_each(|name| write!(f, " in `{name}`"))?;
        self.instruction.iter().try_for_each(|text| write!(f, ": {text}"))
    }
}

impl std::error::Error for Fault {}

/// How much has run.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Counts {
    /// The instructions.
    pub instructions: u64,
    /// The sum of their latencies.
    pub cycles: u64,
}

impl Counts {
    #[inline]
    pub(crate) fn add(&mut self, other: Counts) {
        self.instructions += other.instructions;
        self.cycles += other.cycles;
    }
}

/// The counts of a run. It displays as a table.
#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct Profile {
    /// Those of the whole run.
    pub total: Counts,
    /// Those of each function without its callees, the most cycles first.
    pub functions: Vec<(String, Counts)>,
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>14} {:>14}  function", "instructions", "cycles")?;
        let mut rows =
            self.functions.iter().map(|(name, counts)| (name.as_str(), counts)).chain([("(total)", &self.total)]);
        rows.try_for_each(|(name, counts)| write!(f, "\n{:>14} {:>14}  {name}", counts.instructions, counts.cycles))
    }
}

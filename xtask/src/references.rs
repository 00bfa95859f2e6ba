//! What the reference tools need to know of each built-in target.

use anyhow::{Context, Result};
use dagsmith_machine::Machine;

use crate::tools::Tool;

/// One mode of a target, as LLVM and QEMU know it.
pub struct Reference {
    /// The triple, whose first part selects the mode.
    pub triple: &'static str,
    /// The values of `-mattr` under which encodings are compared. Together they must enable every instruction.
    pub feature_sets: &'static [&'static str],
    /// How to build and run programs, where there is a C library.
    pub hosted: Option<Hosted>,
}

/// How to build and run C programs.
pub struct Hosted {
    pub clang_flags: &'static [&'static str],
    /// The value of `-mattr` for `llc` and for `dagsmith compile`.
    pub features: &'static str,
    pub emulator: Tool,
    /// The Debian packages of the C library and the compiler's runtime.
    pub libraries: &'static str,
}

const RISCV_FEATURES: &[&str] = &["+m,+a,+f,+d,+zba,+zbb", "+m,+a,+f,+d,+zba,+zbb,+c"];

const REFERENCES: &[Reference] = &[
    Reference { triple: "riscv32-unknown-elf", feature_sets: RISCV_FEATURES, hosted: None },
    Reference {
        triple: "riscv64-unknown-linux-gnu",
        feature_sets: RISCV_FEATURES,
        hosted: Some(Hosted {
            clang_flags: &["-march=rv64gc", "-mabi=lp64d"],
            features: "+m,+a,+f,+d,+c",
            emulator: Tool { name: "qemu-riscv64", package: "qemu-user" },
            libraries: "libc6-dev-riscv64-cross libgcc-12-dev-riscv64-cross",
        }),
    },
];

/// Each mode of each built-in target, with its reference.
pub fn built_in() -> Result<Vec<(&'static Machine, &'static Reference)>> {
    let with_reference = |machine: &'static Machine| {
        let selects = |reference: &&Reference| {
            machine.architectures.iter().any(|name| reference.triple.split('-').next() == Some(name))
        };
        let missing = || format!("{} has no entry in {}", machine.mode, file!());
        Ok((machine, REFERENCES.iter().find(selects).with_context(missing)?))
    };
    dagsmith::targets::BUILT_IN.iter().map(|target| with_reference(target.machine)).collect()
}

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
    pub bare: Bare,
}

/// How to build and run C programs.
pub struct Hosted {
    pub clang_flags: &'static [&'static str],
    /// The value of `-mattr` for `llc` and for `dagsmith compile`.
    pub features: &'static str,
    pub emulator: Tool,
    /// The Debian packages of the C library and the compiler's runtime.
    pub libraries: &'static str,
    /// Where the emulator finds shared libraries.
    pub root: &'static str,
}

/// How to build and run programs that need no operating system.
pub struct Bare {
    /// The folder below `xtask/programs/bare` with the architecture's start-up code and inline assembly.
    pub folder: &'static str,
    pub emulator: Tool,
    /// The compiler whose runtime library is linked.
    pub gcc: Tool,
    /// Where picolibc is, and its Debian package.
    pub c_library: (&'static str, &'static str),
    /// The first has the most features.
    pub variants: &'static [Variant],
}

/// A choice of features and of a calling convention.
pub struct Variant {
    /// The value of `-march` for Clang.
    pub name: &'static str,
    /// The value of `-mattr` for `llc` and for `dagsmith compile`.
    pub features: &'static str,
    pub abi: &'static str,
    /// The value of `-march` that the libraries were built with.
    pub libraries: &'static str,
}

const fn variant(name: &'static str, features: &'static str, abi: &'static str, libraries: &'static str) -> Variant {
    Variant { name, features, abi, libraries }
}

const RV32_BARE: Bare = Bare {
    folder: "riscv",
    emulator: Tool { name: "qemu-riscv32", package: "qemu-user" },
    gcc: Tool { name: "riscv64-unknown-elf-gcc", package: "gcc-riscv64-unknown-elf" },
    c_library: ("/usr/lib/picolibc/riscv64-unknown-elf", "picolibc-riscv64-unknown-elf"),
    variants: &[
        variant("rv32gc", "+m,+a,+f,+d,+c", "ilp32d", "rv32imafdc"),
        variant("rv32imafc", "+m,+a,+f,+c", "ilp32f", "rv32imafc"),
        variant("rv32imfd_zba_zbb", "+m,+f,+d,+zba,+zbb", "ilp32", "rv32im"),
        variant("rv32i", "-m", "ilp32", "rv32i"),
    ],
};

const RV64_BARE: Bare = Bare {
    emulator: Tool { name: "qemu-riscv64", package: "qemu-user" },
    variants: &[
        variant("rv64gc", "+m,+a,+f,+d,+c", "lp64d", "rv64imafdc"),
        variant("rv64gc_zba_zbb", "+m,+a,+f,+d,+c,+zba,+zbb,+unaligned-scalar-mem", "lp64d", "rv64imafdc"),
        variant("rv64imafd", "+m,+a,+f,+d", "lp64f", "rv64imafc"),
        variant("rv64i", "-m", "lp64", "rv64i"),
    ],
    ..RV32_BARE
};

const RISCV_FEATURES: &[&str] = &["+m,+a,+f,+d,+zba,+zbb", "+m,+a,+f,+d,+zba,+zbb,+c"];

const REFERENCES: &[Reference] = &[
    Reference { triple: "riscv32-unknown-elf", feature_sets: RISCV_FEATURES, hosted: None, bare: RV32_BARE },
    Reference {
        triple: "riscv64-unknown-linux-gnu",
        feature_sets: RISCV_FEATURES,
        hosted: Some(Hosted {
            clang_flags: &["-march=rv64gc", "-mabi=lp64d"],
            features: "+m,+a,+f,+d,+c",
            emulator: Tool { name: "qemu-riscv64", package: "qemu-user" },
            libraries: "libc6-dev-riscv64-cross libgcc-12-dev-riscv64-cross",
            root: "/usr/riscv64-linux-gnu",
        }),
        bare: RV64_BARE,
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

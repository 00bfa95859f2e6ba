//! Builds and runs programs that need no operating system, for each variant of a machine.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};

use crate::references::{Bare, Reference, Variant};
use crate::tools::{self, CLANG, LLC, LLD, cache, run};

/// A program that runs for longer is taken to be stuck.
const TIME_LIMIT_SECONDS: &str = "30";

/// The choices that must not change what a program does.
#[derive(Clone, Copy)]
pub struct Style {
    pub level: &'static str,
    pub is_pic: bool,
    /// `obj` or `asm`.
    pub file_type: &'static str,
}

/// Any two choices occur together in one of these.
pub const STYLES: [Style; 4] = [
    Style { level: "-O2", is_pic: true, file_type: "obj" },
    Style { level: "-O2", is_pic: false, file_type: "asm" },
    Style { level: "-O0", is_pic: false, file_type: "obj" },
    Style { level: "-O0", is_pic: true, file_type: "asm" },
];

/// The tools for one variant.
pub struct Board {
    pub variant: &'static Variant,
    pub folder: PathBuf,
    triple: &'static str,
    bare: &'static Bare,
    /// What every program is linked with.
    runtime: Vec<PathBuf>,
}

/// A file below `xtask/programs/bare`.
pub fn source(name: &str) -> PathBuf {
    crate::repository().join("xtask/programs/bare").join(name)
}

impl Board {
    pub fn all(reference: &'static Reference) -> Result<Vec<Board>> {
        let bare = &reference.bare;
        tools::require(&[CLANG, LLC, LLD, bare.emulator, bare.gcc])?;
        let (library, package) = bare.c_library;
        ensure!(Path::new(library).is_dir(), "cannot find {library}; on Debian, run: apt-get install {package}");
        bare.variants.iter().map(|variant| Board::new(reference, variant)).collect()
    }

    fn new(reference: &'static Reference, variant: &'static Variant) -> Result<Board> {
        let (triple, bare, folder) = (reference.triple, &reference.bare, cache(&["bare", variant.name])?);
        let mut board = Board { variant, folder, triple, bare, runtime: Vec::new() };
        let libgcc = run(bare.gcc.command().args(board.machine_flags()).arg("-print-libgcc-file-name"))?.output;
        board.runtime = vec![
            board.by_clang(&source("runtime.c"), &["-ffreestanding"])?,
            board.by_clang(&board.own_source("start.c"), &[])?,
            [bare.c_library.0, "lib", variant.libraries, variant.abi, "libc.a"].iter().collect(),
            String::from_utf8(libgcc)?.trim().into(),
        ];
        Ok(board)
    }

    /// A file of this architecture's own.
    pub fn own_source(&self, name: &str) -> PathBuf {
        source(self.bare.folder).join(name)
    }

    fn machine_flags(&self) -> [String; 2] {
        [format!("-march={}", self.variant.libraries), format!("-mabi={}", self.variant.abi)]
    }

    fn clang(&self, input: &Path, flags: &[&str], extension: &str) -> Result<PathBuf> {
        let to = self.folder.join(input.file_name().context("a source has no name")?).with_added_extension(extension);
        let mut clang = CLANG.command();
        clang
            .arg(format!("--target={}", self.triple))
            .args(self.machine_flags())
            .arg(format!("-march={}", self.variant.name));
        clang.args(["-O2", "-w", "-nostdlibinc", "-isystem"]).arg(Path::new(self.bare.c_library.0).join("include"));
        run(clang.arg("-I").arg(source("")).args(flags).arg(input).arg("-o").arg(&to))?;
        Ok(to)
    }

    /// Compiles C, or assembles.
    pub fn by_clang(&self, input: &Path, flags: &[&str]) -> Result<PathBuf> {
        self.clang(input, &[flags, &["-c"]].concat(), "o")
    }

    /// Compiles C with Clang's front end and our back end.
    pub fn c_by_dagsmith(&self, dagsmith: Command, input: &Path, flags: &[&str], style: Style) -> Result<PathBuf> {
        let own = ["-S", "-emit-llvm", style.level, if style.is_pic { "-fPIE" } else { "-fno-pic" }];
        self.compile(dagsmith, &self.clang(input, &[flags, &own].concat(), "ll")?, style)
    }

    /// Makes an object with `llc` or `dagsmith compile`.
    pub fn compile(&self, mut compiler: Command, ir: &Path, style: Style) -> Result<PathBuf> {
        let is_text = style.file_type == "asm";
        let to = self.folder.join(if is_text { "compiled.s" } else { "compiled.o" });
        compiler.arg(format!("-mtriple={}", self.triple)).arg(format!("-mattr={}", self.variant.features));
        compiler.arg(format!("-target-abi={}", self.variant.abi)).arg(format!("-filetype={}", style.file_type));
        compiler.args([style.level, if style.is_pic { "-relocation-model=pic" } else { "-relocation-model=static" }]);
        let Output { status, stderr, .. } = compiler.arg(ir).arg("-o").arg(&to).output()?;
        ensure!(status.success(), "{compiler:?} failed with {status}\n{}", String::from_utf8_lossy(&stderr));
        if is_text { self.by_clang(&to, &[]) } else { Ok(to) }
    }

    /// The executable that was last run.
    pub fn program(&self) -> PathBuf {
        self.folder.join("program.elf")
    }

    /// Links objects and runs them. What a program printed before it crashed tells where it was.
    pub fn execute(&self, objects: &[&Path]) -> Result<Output> {
        let program = self.program();
        run(LLD.command().args(objects).args(&self.runtime).arg("-o").arg(&program))?;
        self.emulate(&program)
    }

    pub fn emulate(&self, program: &Path) -> Result<Output> {
        Ok(Command::new("timeout").args([TIME_LIMIT_SECONDS, self.bare.emulator.name]).arg(program).output()?)
    }
}

impl std::fmt::Display for Style {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {} {}", self.level, if self.is_pic { "pic" } else { "static" }, self.file_type)
    }
}

/// `dagsmith compile`, which checks its own register allocation.
pub fn checking_compiler(dagsmith: &Path) -> Command {
    let mut command = crate::programs::dagsmith_compile(dagsmith);
    command.arg("--verify-regalloc");
    command
}

//! Real programs as LLVM IR. Their sources come from published crates, and their drivers from `xtask/programs`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::references::{Hosted, Reference};
use crate::tools::{self, CLANG, LLC, LLD, LLVM_LINK, Outcome, cache, run};

/// A C library.
pub struct Program {
    pub name: &'static str,
    /// Whether `conform --quick` takes it.
    pub is_small: bool,
    /// The crate that holds its sources, and that crate's version.
    package: (&'static str, &'static str),
    /// Where its headers are.
    root: &'static str,
    /// The folders below the root whose C files are compiled, less those whose names start as one of `except`.
    folders: &'static [&'static str],
    except: &'static [&'static str],
    flags: &'static [&'static str],
}

const SMALL: Program =
    Program { name: "", is_small: true, package: ("", ""), root: "", folders: &["."], except: &[], flags: &[] };

pub const PROGRAMS: [Program; 6] = [
    Program {
        name: "bzip2",
        package: ("bzip2-sys", "0.1.13"),
        root: "bzip2-1.0.8",
        except: &["bzip2", "dlltest", "mk251", "spewG", "unzcrash"],
        ..SMALL
    },
    Program { name: "lua", package: ("lua-src", "551.1.1"), root: "lua-5.4.9", ..SMALL },
    Program { name: "lz4", package: ("lz4-sys", "1.11.1"), root: "liblz4/lib", ..SMALL },
    Program { name: "zlib", package: ("libz-sys", "1.1.33"), root: "src/zlib", except: &["gz"], ..SMALL },
    Program {
        name: "sqlite",
        is_small: false,
        package: ("libsqlite3-sys", "0.41.0"),
        root: "sqlite3",
        except: &["wasm"],
        flags: &["-DSQLITE_OMIT_LOAD_EXTENSION"],
        ..SMALL
    },
    Program {
        name: "zstd",
        is_small: false,
        package: ("zstd-sys", "2.2.1"),
        root: "zstd/lib",
        folders: &["common", "compress", "decompress"],
        flags: &["-DZSTD_DISABLE_ASM"],
        ..SMALL
    },
];

impl Program {
    /// Has cargo fetch the crate, as the one dependency of an empty package, and gives the folder of the headers.
    fn fetch(&self) -> Result<PathBuf> {
        let (name, version) = self.package;
        let manifest = cache(&["sources", name])?.join("Cargo.toml");
        let package = "[package]\nname = \"sources\"\nedition = \"2024\"\n[lib]\npath = \"none.rs\"\n[workspace]";
        fs::write(
            &manifest,
            format!("{package}\n[dependencies.{name}]\nversion = \"={version}\"\ndefault-features = false\n"),
        )?;
        let metadata =
            run(tools::cargo().args(["metadata", "--quiet", "--format-version=1", "--manifest-path"]).arg(manifest))?;
        let metadata: serde_json::Value = serde_json::from_slice(&metadata.output)?;
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let found =
            packages.find(|package| package["name"] == name).and_then(|package| package["manifest_path"].as_str());
        Ok(Path::new(found.with_context(|| format!("cargo did not fetch {name}"))?).with_file_name(self.root))
    }

    fn sources(&self, root: &Path) -> Result<Vec<PathBuf>> {
        let mut sources = Vec::new();
        for folder in self.folders {
            for entry in fs::read_dir(root.join(folder))? {
                let name = entry?.file_name().to_string_lossy().into_owned();
                if name.ends_with(".c") && !self.except.iter().any(|start| name.starts_with(start)) {
                    sources.push(root.join(folder).join(name));
                }
            }
        }
        sources.sort();
        Ok(sources)
    }
}

/// The tools for a target that can run programs.
#[derive(Clone, Copy)]
pub struct Toolchain {
    pub triple: &'static str,
    hosted: &'static Hosted,
}

/// A program that is ready to be compiled and linked.
pub struct Prepared {
    /// The whole library, as one module.
    pub ir: PathBuf,
    /// Clang compiles the driver, so calls cross between the two compilers' code.
    driver: PathBuf,
}

impl Toolchain {
    /// Gives `None` for a target without a C library, and fails if anything that another needs is missing.
    pub fn new(reference: &'static Reference) -> Result<Option<Toolchain>> {
        let Some(hosted) = &reference.hosted else { return Ok(None) };
        tools::require(&[CLANG, LLC, LLD, LLVM_LINK, hosted.emulator])?;
        let toolchain = Toolchain { triple: reference.triple, hosted };
        let probe = cache(&[reference.triple])?.join("probe.c");
        fs::write(&probe, "#include <stdio.h>\nint main(void) {}\n")?;
        let advice =
            || format!("cannot link for {}; on Debian, run: apt-get install {}", reference.triple, hosted.libraries);
        toolchain.link(&[&probe]).with_context(advice)?;
        Ok(Some(toolchain))
    }

    pub fn features(self) -> &'static str {
        self.hosted.features
    }

    pub fn clang(self) -> Command {
        let mut command = CLANG.command();
        command.arg(format!("--target={}", self.triple)).args(self.hosted.clang_flags);
        command
    }

    /// Makes a program's IR, unless it is there from the same sources and flags, and its driver.
    pub fn prepare(self, program: &Program) -> Result<Prepared> {
        let (root, folder) = (program.fetch()?, cache(&[self.triple, program.name])?);
        let compile = |flags: &[&str], source: &Path, to: &Path| {
            let mut clang = self.clang();
            run(clang
                .args(["-O2", "-w", "-c", "-I"])
                .arg(&root)
                .args(program.flags)
                .args(flags)
                .arg(source)
                .arg("-o")
                .arg(to))
        };
        let prepared = Prepared { ir: folder.join("library.ll"), driver: folder.join("driver.o") };
        compile(&[], &crate::repository().join(format!("xtask/programs/{}.c", program.name)), &prepared.driver)?;
        let sources = program.sources(&root)?;
        let recipe = format!("{:?} {:?} {} {sources:?}", self.clang(), program.flags, self.features());
        let stamp = folder.join("recipe");
        if fs::read_to_string(&stamp).is_ok_and(|made_by| made_by == recipe) {
            return Ok(prepared);
        }
        let parts: Vec<_> = (0..sources.len()).map(|index| folder.join(format!("part{index}.bc"))).collect();
        sources
            .par_iter()
            .zip(&parts)
            .try_for_each(|(source, part)| compile(&["-emit-llvm"], source, part).map(drop))?;
        run(LLVM_LINK.command().arg("-S").args(&parts).arg("-o").arg(&prepared.ir))?;
        self.compile(LLC.command(), &prepared.ir, &prepared.by_llc())?;
        fs::write(stamp, recipe)?;
        Ok(prepared)
    }

    /// Runs `llc` or `dagsmith compile`. The extension of `to` says whether to make an object or assembly.
    pub fn compile(self, mut compiler: Command, ir: &Path, to: &Path) -> Result<Outcome> {
        let kind =
            if to.extension().is_some_and(|extension| extension == "s") { "-filetype=asm" } else { "-filetype=obj" };
        compiler.arg(format!("-mtriple={}", self.triple)).arg(format!("-mattr={}", self.features()));
        compiler.args(["-relocation-model=pic", "-O2", kind]);
        run(compiler.arg(ir).arg("-o").arg(to))
    }

    /// Links a program that is named after the first input.
    fn link(self, inputs: &[&Path]) -> Result<PathBuf> {
        let program = inputs[0].with_added_extension("elf");
        run(self.clang().args(["-fuse-ld=lld", "-static"]).args(inputs).args(["-lm", "-o"]).arg(&program))?;
        Ok(program)
    }

    /// Links the library, as an object or as assembly, with its driver.
    pub fn link_with_driver(self, library: &Path, prepared: &Prepared) -> Result<PathBuf> {
        self.link(&[library, &prepared.driver])
    }

    /// Runs a program's work so many times. One that takes over a minute for each is stopped.
    pub fn run(self, program: &Path, rounds: u32) -> Result<Outcome> {
        let limit = (60 * rounds).to_string();
        run(Command::new("timeout")
            .args([&limit, self.hosted.emulator.name, "-L", self.hosted.root])
            .arg(program)
            .arg(rounds.to_string()))
    }
}

impl Prepared {
    /// The object that `llc -O2` makes.
    pub fn by_llc(&self) -> PathBuf {
        self.ir.with_file_name("llc.o")
    }
}

/// The start of a `dagsmith compile` command.
pub fn dagsmith_compile(dagsmith: &Path) -> Command {
    let mut command = Command::new(dagsmith);
    command.arg("compile");
    command
}

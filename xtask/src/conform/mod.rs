//! `cargo xtask conform`: compares encodings with `llvm-mc`, and real and random programs with `llc` and Clang.

mod bare;
mod calls;
mod cases;
mod encodings;
mod link;
mod random;
mod shared;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::programs::{PROGRAMS, Program, Toolchain, dagsmith_compile};
use crate::{references, tools};

/// Compares encodings, random code and real programs with LLVM 22, under QEMU.
#[derive(clap::Args)]
pub struct Conform {
    /// Try fewer operands and random functions, and only the small programs.
    #[arg(long)]
    quick: bool,
    /// Run only the checks whose names contain this, such as `encodings`, `random`, `calls` or `lua`.
    #[arg(long, default_value = "")]
    only: String,
    /// The seed of the random operands. Random modules take the seeds from this one up.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    fn add(&mut self, name: &str, outcome: Result<String>) {
        match &outcome {
            Ok(summary) => println!("ok    {name}: {summary}"),
            Err(why) => println!("FAIL  {name}: {why:#}"),
        }
        *if outcome.is_ok() { &mut self.passed } else { &mut self.failed } += 1;
    }
}

impl Conform {
    pub fn run(&self) -> Result<()> {
        let mut tally = Tally::default();
        for (machine, reference) in references::built_in()? {
            let name = |check: &str| Some(format!("{} {check}", machine.mode)).filter(|name| name.contains(&self.only));
            if let Some(name) = name("encodings") {
                tools::require(&[tools::LLVM_MC])?;
                tally.add(&name, encodings::check(machine, reference, self.seed, if self.quick { 40 } else { 400 }));
            }
            let seeds = |count: u64| self.seed..self.seed + if self.quick { 1 } else { count };
            let [random, calls, features, simulator] = ["random", "calls", "features", "simulator"].map(name);
            if random.is_some() || calls.is_some() || features.is_some() || simulator.is_some() {
                let (boards, dagsmith) = (bare::Board::all(reference)?, build_dagsmith()?);
                random.inspect(|name| {
                    tally.add(name, random::check(&boards, &dagsmith, machine.word.width(), seeds(20)))
                });
                simulator.inspect(|name| {
                    tally.add(name, random::simulator::check(&boards, &dagsmith, machine.word.width(), seeds(3)))
                });
                calls.inspect(|name| tally.add(name, calls::check_signatures(&boards, &dagsmith, seeds(8))));
                features.inspect(|name| tally.add(name, calls::check_features(&boards, &dagsmith)));
            }
            if let Some(name) = name("link") {
                tally.add(&name, link::check(reference, &bare::Board::all(reference)?, &build_dagsmith()?));
            }
            if let Some(name) = name("shared library")
                && let Some(toolchain) = Toolchain::new(reference)?
            {
                tally.add(&name, shared::check(toolchain, &build_dagsmith()?));
            }
            let chosen = PROGRAMS.iter().filter(|program| program.is_small || !self.quick);
            let chosen: Vec<_> = chosen.filter_map(|program| Some((name(program.name)?, program))).collect();
            if !chosen.is_empty()
                && let Some(toolchain) = Toolchain::new(reference)?
            {
                let dagsmith = build_dagsmith()?;
                chosen.iter().for_each(|(name, program)| tally.add(name, check_program(toolchain, &dagsmith, program)));
            }
        }
        ensure!(tally.passed + tally.failed > 0, "no check's name contains `{}`", self.only);
        ensure!(tally.failed == 0, "{} of {} checks failed", tally.failed, tally.passed + tally.failed);
        Ok(())
    }
}

fn build_dagsmith() -> Result<PathBuf> {
    tools::build("quick", &["--package=dagsmith", "--bin=dagsmith"])
}

/// The program must print what it does when `llc` compiles it, from our object and from our assembly, which
/// both Clang and `dagsmith asm` assemble.
fn check_program(toolchain: Toolchain, dagsmith: &Path, program: &Program) -> Result<String> {
    let prepared = toolchain.prepare(program)?;
    let output_of = |library: &Path| {
        Ok::<_, anyhow::Error>(toolchain.run(&toolchain.link_with_driver(library, &prepared)?, 1)?.output)
    };
    let expected = output_of(&prepared.by_llc())?;
    ensure!(!expected.is_empty(), "the driver prints nothing");
    let [object, text, assembled] =
        ["dagsmith.o", "dagsmith.s", "assembled.o"].map(|name| prepared.ir.with_file_name(name));
    toolchain.compile(dagsmith_compile(dagsmith), &prepared.ir, &object)?;
    toolchain.compile(dagsmith_compile(dagsmith), &prepared.ir, &text)?;
    let mut assembler = std::process::Command::new(dagsmith);
    tools::run(assembler.args(["asm", "-mtriple", toolchain.triple]).arg(&text).arg("-o").arg(&assembled))?;
    for library in [object, text, assembled] {
        let output = output_of(&library)?;
        let [ours, theirs] = [&output, &expected].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(output == expected, "{} prints\n{ours}instead of\n{theirs}", library.display());
    }
    Ok("the object and the assembly print what llc's object does".to_owned())
}

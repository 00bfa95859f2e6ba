//! `cargo xtask conform`: compares encodings with `llvm-mc`, and real programs with `llc`.

mod cases;
mod encodings;

use std::path::Path;

use anyhow::{Result, ensure};

use crate::programs::{PROGRAMS, Program, Toolchain, dagsmith_compile};
use crate::{references, tools};

/// Compares encodings and real programs with LLVM 22, under QEMU.
#[derive(clap::Args)]
pub struct Conform {
    /// Try fewer operands, and only the small programs.
    #[arg(long)]
    quick: bool,
    /// Run only the checks whose names contain this, such as `encodings` or `lua`.
    #[arg(long, default_value = "")]
    only: String,
    /// The seed of the random operands.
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
            let chosen = PROGRAMS.iter().filter(|program| program.is_small || !self.quick);
            let chosen: Vec<_> = chosen.filter_map(|program| Some((name(program.name)?, program))).collect();
            if !chosen.is_empty()
                && let Some(toolchain) = Toolchain::new(reference)?
            {
                let dagsmith = tools::build("quick", &["--package=dagsmith", "--bin=dagsmith"])?;
                chosen.iter().for_each(|(name, program)| tally.add(name, check_program(toolchain, &dagsmith, program)));
            }
        }
        ensure!(tally.passed + tally.failed > 0, "no check's name contains `{}`", self.only);
        ensure!(tally.failed == 0, "{} of {} checks failed", tally.failed, tally.passed + tally.failed);
        Ok(())
    }
}

/// The program must print what it does when `llc` compiles it, from our object and from our assembly.
fn check_program(toolchain: Toolchain, dagsmith: &Path, program: &Program) -> Result<String> {
    let prepared = toolchain.prepare(program)?;
    let output_of = |library: &Path| {
        Ok::<_, anyhow::Error>(toolchain.run(&toolchain.link_with_driver(library, &prepared)?, 1)?.output)
    };
    let expected = output_of(&prepared.by_llc())?;
    ensure!(!expected.is_empty(), "the driver prints nothing");
    for name in ["dagsmith.o", "dagsmith.s"] {
        let library = prepared.ir.with_file_name(name);
        toolchain.compile(dagsmith_compile(dagsmith), &prepared.ir, &library)?;
        let output = output_of(&library)?;
        let [ours, theirs] = [&output, &expected].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(output == expected, "{} prints\n{ours}instead of\n{theirs}", library.display());
    }
    Ok("the object and the assembly print what llc's object does".to_owned())
}

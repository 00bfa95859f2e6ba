//! `cargo xtask bench`: compile time, memory, run time and code size, as ratios to `llc -O2`.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use object::{Object, ObjectSymbol, SymbolKind};

use crate::programs::{PROGRAMS, Program, Toolchain, dagsmith_compile};
use crate::references;
use crate::tools::{self, LLC, Outcome, cache, run};

/// The times that a driver repeats its work in one timed run.
const ROUNDS: u32 = 2;
/// The times that the library compiles the tiny function, and the copies of it that `llc` gets in one module.
const COPIES: usize = 2000;

/// Measures compile time, memory, run time and code size against `llc -O2`.
#[derive(clap::Args)]
pub struct Bench {
    /// Measure only the rows whose names contain this, such as `lua` or `tiny`.
    #[arg(long, default_value = "")]
    only: String,
    /// The cargo profile to build dagsmith with.
    #[arg(long, default_value = "release")]
    profile: String,
    /// How many runs each time is the best of.
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
}

/// Each column's title, and the unit and scale of its figures.
const COLUMNS: [(&str, &str, f64); 4] =
    [("Compile time", "ms", 1e3), ("Peak memory", "MB", 1e-6), ("Run time", "ms", 1e3), ("Code size", "kB", 1e-3)];

/// For the first so many columns, our figure and `llc`'s.
type Row = Vec<[f64; 2]>;

impl Bench {
    pub fn run(&self) -> Result<()> {
        let chosen: Vec<_> = PROGRAMS.iter().filter(|program| program.name.contains(&self.only)).collect();
        let wants_tiny = "tiny".contains(&self.only);
        ensure!(wants_tiny || !chosen.is_empty(), "no row's name contains `{}`", self.only);
        for (machine, reference) in references::built_in()? {
            let Some(toolchain) = Toolchain::new(reference)? else { continue };
            let dagsmith = tools::build(&self.profile, &["--package=dagsmith", "--bin=dagsmith"])?;
            println!("Ratios to llc -O2, with dagsmith's figure and llc's. Times are CPU times.\n");
            println!("| {} | {} |\n|---|---|---|---|---|", machine.mode, COLUMNS.map(|column| column.0).join(" | "));
            let mut rows = Vec::new();
            for program in &chosen {
                rows.push(print_row(program.name, self.program(toolchain, &dagsmith, program)?));
            }
            if !rows.is_empty() {
                let mean = |column: usize| {
                    rows.iter().map(|row| (row[column][0] / row[column][1]).ln()).sum::<f64>() / rows.len() as f64
                };
                let means: Vec<_> = (0..COLUMNS.len()).map(|column| format!("**{:.3}**", mean(column).exp())).collect();
                println!("| **geometric mean** | {} |", means.join(" | "));
            }
            if wants_tiny {
                self.tiny(toolchain, &dagsmith)?;
            }
        }
        Ok(())
    }

    /// Runs ours and theirs in turn, and gives the quickest outcome of each.
    fn race(&self, attempt: impl Fn(usize) -> Result<Outcome>) -> Result<[Outcome; 2]> {
        let mut best = [attempt(0)?, attempt(1)?];
        for side in (1..self.tries).flat_map(|_| [0, 1]) {
            let outcome = attempt(side)?;
            if outcome.cpu_seconds < best[side].cpu_seconds {
                best[side] = outcome;
            }
        }
        Ok(best)
    }

    fn compile_both(&self, toolchain: Toolchain, dagsmith: &Path, ir: &Path, objects: &[&Path; 2]) -> Result<Row> {
        let compiler = |side| if side == 0 { dagsmith_compile(dagsmith) } else { LLC.command() };
        let best = self.race(|side| toolchain.compile(compiler(side), ir, objects[side]))?;
        Ok(vec![best.each_ref().map(|it| it.cpu_seconds), best.each_ref().map(|it| it.peak_bytes)])
    }

    fn program(&self, toolchain: Toolchain, dagsmith: &Path, program: &Program) -> Result<Row> {
        let prepared = toolchain.prepare(program)?;
        let objects = [&*prepared.ir.with_file_name("dagsmith.o"), &prepared.by_llc()];
        let mut row = self.compile_both(toolchain, dagsmith, &prepared.ir, &objects)?;
        let linked =
            [toolchain.link_with_driver(objects[0], &prepared)?, toolchain.link_with_driver(objects[1], &prepared)?];
        let runs = self.race(|side| toolchain.run(&linked[side], ROUNDS))?;
        ensure!(runs[0].output == runs[1].output, "{} prints something else than with llc", linked[0].display());
        row.push(runs.map(|it| it.cpu_seconds));
        row.push([code_size(objects[0], &linked[0])?, code_size(objects[1], &linked[1])?]);
        Ok(row)
    }

    /// One small function. In a process that is already running, `llc` is charged what each of many copies costs it.
    fn tiny(&self, toolchain: Toolchain, dagsmith: &Path) -> Result<()> {
        let folder = cache(&[toolchain.triple, "tiny"])?;
        let [one, many, object] = ["one.ll", "many.ll", "tiny.o"].map(|name| folder.join(name));
        let function = include_str!("../programs/tiny.ll");
        std::fs::write(&one, function)?;
        std::fs::write(
            &many,
            (0..=COPIES).map(|copy| function.replace("@sum", &format!("@sum{copy}"))).collect::<String>(),
        )?;
        let alone =
            print_row("tiny function, command line", self.compile_both(toolchain, dagsmith, &one, &[&object; 2])?);
        let repeater = tools::build(&self.profile, &["--package=xtask", "--bin=repeat"])?;
        let best = self.race(|side| match side {
            0 => run(Command::new(&repeater)
                .arg(&one)
                .arg(COPIES.to_string())
                .args([toolchain.triple, toolchain.features()])),
            _ => toolchain.compile(LLC.command(), &many, &object),
        })?;
        let each = [best[0].cpu_seconds, best[1].cpu_seconds - alone[0][1]].map(|seconds| seconds / COPIES as f64);
        print_row("tiny function, library", vec![each]);
        Ok(())
    }
}

fn print_row(name: &str, row: Row) -> Row {
    let cell = |(index, (_, unit, scale)): (usize, &(&str, &str, f64))| match row.get(index) {
        Some([ours, theirs]) => {
            format!("{:.3} ({} / {} {unit})", ours / theirs, rounded(ours * scale), rounded(theirs * scale))
        }
        None => String::new(),
    };
    println!("| {name} | {} |", COLUMNS.iter().enumerate().map(cell).collect::<Vec<_>>().join(" | "));
    row
}

/// At least three significant digits.
fn rounded(figure: f64) -> String {
    format!("{figure:.*}", (2.0 - figure.log10().floor()).clamp(0.0, 6.0) as usize)
}

/// The bytes of an object's functions in the linked program, where the linker may have shortened them.
fn code_size(object: &Path, program: &Path) -> Result<f64> {
    let [object, program] = [std::fs::read(object)?, std::fs::read(program)?];
    let [object, program] = [object::File::parse(&*object)?, object::File::parse(&*program)?];
    let is_function = |symbol: &object::Symbol| symbol.kind() == SymbolKind::Text && symbol.is_definition();
    let mut names =
        object.symbols().filter(is_function).map(|symbol| symbol.name()).collect::<Result<HashSet<_>, _>>()?;
    // The object is linked first, so its local names come before any like them in the C library.
    let own = program.symbols().filter(is_function).filter(|symbol| symbol.name().is_ok_and(|name| names.remove(name)));
    Ok(own.map(|symbol| symbol.size() as f64).sum())
}

//! Random functions, which must compute the same on every variant of a machine as they do when `llc` compiles them.

mod case;
mod control;
mod floats;
mod integers;
mod members;
mod memory;
pub mod simulator;
mod types;

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fastrand::Rng;

use self::case::{Case, POOL_SIZE};
use self::types::{I8, Type, list};
use super::bare::{Board, STYLES, Style, checking_compiler, source};
use crate::tools::LLC;

const CASES_IN_MODULE: u32 = 250;
/// How many sets of inputs each case gets.
const ROUNDS: u32 = 48;
const FAULTS_SHOWN: usize = 4;
/// The reference does not optimize, which makes it quicker and less likely to be wrong itself.
const REFERENCE_STYLE: Style = STYLES[2];

/// Checks one module for each seed, on every board. The first board runs the reference.
pub fn check(boards: &[Board], dagsmith: &Path, word: u32, seeds: Range<u64>) -> Result<String> {
    let drivers = boards.iter().map(|board| board.by_clang(&source("cases.c"), &[])).collect::<Result<Vec<_>>>()?;
    for seed in seeds.clone() {
        let cases: Vec<_> = (0..CASES_IN_MODULE).map(|number| Case::new(number, seed, word)).collect();
        let ir = write_module(&boards[0], "random.ll", &cases)?;
        let expected = boards[0].execute(&[&boards[0].compile(LLC.command(), &ir, REFERENCE_STYLE)?, &drivers[0]])?;
        ensure!(expected.status.success(), "with seed {seed}, llc's program failed with {}", expected.status);
        let mut failures = Vec::new();
        for ((board, driver), turn) in boards.iter().zip(&drivers).zip(seed as usize..) {
            for style in [STYLES[turn % 2], STYLES[2 + turn / 2 % 2]] {
                let trial = Trial { board, dagsmith, driver, style };
                let outcome = trial.run(&ir, &cases, &expected.stdout);
                failures.extend(outcome.err().map(|why| format!("\n{} {style}: {why:#}", board.variant.name)));
            }
        }
        ensure!(failures.is_empty(), "with seed {seed}:{}", failures.concat());
    }
    Ok(format!("{} functions agree with llc on {} variants", seeds.count() * CASES_IN_MODULE as usize, boards.len()))
}

/// A table of constants that depends only on its type, so that a case does the same in any module.
fn table(name: &str, ty: Type, len: u32) -> String {
    let mut rng = Rng::with_seed(u64::from(ty.bits()) << 16 | u64::from(ty.width));
    let entries = list((0..len).map(|_| ty.random_constant(&mut rng)));
    format!("@{name} = dso_local global [{len} x {ty}] [{entries}], align 16\n")
}

fn write_module(board: &Board, name: &str, cases: &[Case]) -> Result<PathBuf> {
    let pools: BTreeSet<_> = cases.iter().flat_map(|case| &case.pools).collect();
    let mut text: String =
        pools.into_iter().map(|&ty| table(&format!("pool.{}", ty.suffix()), ty, POOL_SIZE)).collect();
    text += &table("noise", I8, memory::REGION_BYTES);
    let entries =
        list(cases.iter().map(|case| format!("{{ptr, i32}} {{ptr @case{}, i32 {}}}", case.number, case.output_bytes)));
    text +=
        &format!("@cases = constant [{} x {{ptr, i32}}] [{entries}, {{ptr, i32}} zeroinitializer]\n", cases.len() + 1);
    text += &format!("@rounds = constant i32 {ROUNDS}\n");
    text.extend(cases.iter().map(|case| &case.text[..]));
    let path = board.folder.join(name);
    fs::write(&path, text)?;
    Ok(path)
}

/// One way to compile and run a module.
struct Trial<'a> {
    board: &'a Board,
    dagsmith: &'a Path,
    driver: &'a Path,
    style: Style,
}

impl Trial<'_> {
    fn compile(&self, ir: &Path) -> Result<PathBuf> {
        self.board.compile(checking_compiler(self.dagsmith), ir, self.style)
    }

    fn run(&self, ir: &Path, cases: &[Case], expected: &[u8]) -> Result<()> {
        let object = self.compile(ir).or_else(|why| self.compile_each(cases).and(Err(why)))?;
        let found = self.board.execute(&[&object, self.driver])?;
        let (mut start, mut faults) = (0, Vec::new());
        for case in cases {
            let range = start..start + (case.output_bytes * ROUNDS) as usize;
            start = range.end;
            let Some(printed) = found.stdout.get(range.clone()) else {
                faults.push((case, format!("it stops the program with {}", found.status)));
                break;
            };
            faults.extend(first_difference(case, printed, &expected[range]).map(|fault| (case, fault)));
        }
        let describe = |(case, fault): &(&Case, String)| Ok(format!("\n  {}: {fault}", self.isolate(case)?.display()));
        let described = faults.iter().take(FAULTS_SHOWN).map(describe).collect::<Result<String>>()?;
        ensure!(faults.is_empty(), "{} cases fail{described}", faults.len());
        ensure!(found.status.success(), "the program failed with {}", found.status);
        Ok(())
    }

    fn isolate(&self, case: &Case) -> Result<PathBuf> {
        write_module(self.board, &format!("case{}.ll", case.number), std::slice::from_ref(case))
    }

    /// Finds the case that cannot be compiled.
    fn compile_each(&self, cases: &[Case]) -> Result<()> {
        cases.iter().try_for_each(|case| {
            let ir = self.isolate(case)?;
            self.compile(&ir)?;
            Ok(fs::remove_file(ir)?)
        })
    }
}

fn first_difference(case: &Case, found: &[u8], expected: &[u8]) -> Option<String> {
    let position = found.iter().zip(expected).position(|(found, expected)| found != expected)?;
    let (round, offset) = (position as u32 / case.output_bytes, position as u32 % case.output_bytes);
    let (start, name) = case.observed.iter().rfind(|(start, _)| *start <= offset)?;
    let [found, expected] = [found, expected].map(|bytes| &bytes[position / 8 * 8..][..8]);
    Some(format!(
        "in round {round}, {name} has {found:02x?} from byte {}, not {expected:02x?}",
        (offset - start) / 8 * 8
    ))
}

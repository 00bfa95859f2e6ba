//! Runs what `llc` makes of random modules in the simulator and in QEMU.

use std::ops::Range;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::{CASES_IN_MODULE, Case, write_module};
use crate::conform::bare::{Board, STYLES, source};
use crate::tools::LLC;

/// The same executable must print the same bytes and give the same exit code.
///
/// Only the first variant serves, as it does for the reference answers: on others `llc` may call functions that the C
/// library lacks, or use an instruction that an older QEMU gets wrong.
pub fn check(boards: &[Board], dagsmith: &Path, word: u32, seeds: Range<u64>) -> Result<String> {
    let board = &boards[0];
    let driver = board.by_clang(&source("cases.c"), &[])?;
    for seed in seeds.clone() {
        let cases: Vec<_> = (0..CASES_IN_MODULE).map(|number| Case::new(number, seed, word)).collect();
        let object = board.compile(LLC.command(), &write_module(board, "random.ll", &cases)?, STYLES[0])?;
        let (expected, program) = (board.execute(&[&object, &driver])?, board.program());
        ensure!(!expected.stdout.is_empty(), "{} prints nothing under QEMU", program.display());
        let simulated = Command::new(dagsmith).args(["sim", "--max-steps=2000000000"]).arg(&program).output()?;
        ensure!(
            (&simulated.stdout, simulated.status) == (&expected.stdout, expected.status),
            "with seed {seed}, {} does something else under QEMU\n{}",
            program.display(),
            String::from_utf8_lossy(&simulated.stderr)
        );
    }
    Ok(format!("{} functions agree with QEMU on {}", seeds.count() * CASES_IN_MODULE as usize, board.variant.name))
}

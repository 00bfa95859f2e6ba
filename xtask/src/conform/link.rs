//! Links a program with `dagsmith link`, from the objects of each compiler, and runs it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::bare::{Board, STYLES, Style, checking_compiler};
use crate::references::Reference;
use crate::tools::{LLC, run};

const SOURCES: [&str; 2] = ["main.c", "other.c"];
/// What the constructors, `main` and the destructors print, and the exit code.
const EXPECTED: (&str, i32) = ("123456\n", 42);

/// Who makes an object.
#[derive(Clone, Copy, Debug)]
enum Maker {
    Clang,
    Llc,
    /// With our assembler, for a style that goes through text.
    Dagsmith,
}

struct Check<'a> {
    reference: &'a Reference,
    dagsmith: &'a Path,
    board: &'a Board,
}

pub fn check(reference: &Reference, boards: &[Board], dagsmith: &Path) -> Result<String> {
    let mixes = [[Maker::Dagsmith; 2], [Maker::Llc; 2], [Maker::Clang; 2], [Maker::Dagsmith, Maker::Clang]];
    for board in boards {
        for (style, makers) in STYLES.into_iter().flat_map(|style| mixes.map(|makers| (style, makers))) {
            let outcome = Check { reference, dagsmith, board }.program(makers, style);
            outcome.with_context(|| format!("{}, {style}, by {makers:?}", board.variant.name))?;
        }
    }
    Ok(format!("{} executables run right", boards.len() * STYLES.len() * mixes.len()))
}

impl Check<'_> {
    fn program(&self, makers: [Maker; 2], style: Style) -> Result<()> {
        let objects = SOURCES.iter().zip(makers).map(|(name, maker)| self.object(name, maker, style));
        let (objects, program) = (objects.collect::<Result<Vec<_>>>()?, self.board.folder.join("linked.elf"));
        run(Command::new(self.dagsmith).arg("link").args(objects).arg("-o").arg(&program))?;
        let outcome = self.board.emulate(&program)?;
        let (printed, status) = (String::from_utf8_lossy(&outcome.stdout), outcome.status);
        ensure!((&*printed, status.code()) == (EXPECTED.0, Some(EXPECTED.1)), "it ends with {status} after\n{printed}");
        Ok(())
    }

    fn object(&self, name: &str, maker: Maker, style: Style) -> Result<PathBuf> {
        let (board, source) = (self.board, crate::repository().join("xtask/programs/link").join(name));
        let made = match maker {
            Maker::Clang => board.by_clang(&source, &[style.level, if style.is_pic { "-fPIE" } else { "-fno-pic" }])?,
            Maker::Llc => board.c_by_dagsmith(LLC.command(), &source, &[], style)?,
            Maker::Dagsmith => board.c_by_dagsmith(checking_compiler(self.dagsmith), &source, &[], style)?,
        };
        let object = board.folder.join(name).with_extension("linked.o");
        if let (Maker::Dagsmith, "asm") = (maker, style.file_type) {
            let mut assembler = Command::new(self.dagsmith);
            assembler.args(["asm", "-mtriple", self.reference.triple, "-target-abi", board.variant.abi]);
            run(assembler.arg(made.with_extension("")).arg("-o").arg(&object))?;
        } else {
            std::fs::rename(made, &object)?;
        }
        Ok(object)
    }
}

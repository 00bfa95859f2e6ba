//! Runs other programs, and says what to install when one is missing.

use std::io::{ErrorKind, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use wait4::Wait4;

use crate::repository;

/// A program, and the Debian package that has it.
#[derive(Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    pub package: &'static str,
}

pub const CLANG: Tool = Tool { name: "clang-22", package: "clang-22" };
pub const LLC: Tool = Tool { name: "llc-22", package: "llvm-22" };
pub const LLD: Tool = Tool { name: "ld.lld-22", package: "lld-22" };
pub const LLVM_LINK: Tool = Tool { name: "llvm-link-22", package: "llvm-22" };
pub const LLVM_MC: Tool = Tool { name: "llvm-mc-22", package: "llvm-22" };

impl Tool {
    pub fn command(self) -> Command {
        Command::new(self.name)
    }
}

/// Fails unless every tool is installed.
pub fn require(tools: &[Tool]) -> Result<()> {
    let is_missing =
        |tool: &&Tool| tool.command().arg("--version").output().is_err_and(|why| why.kind() == ErrorKind::NotFound);
    let (names, mut packages): (Vec<_>, Vec<_>) =
        tools.iter().filter(is_missing).map(|tool| (tool.name, tool.package)).unzip();
    packages.sort_unstable();
    packages.dedup();
    ensure!(
        names.is_empty(),
        "cannot find {}; on Debian, run: apt-get install {}",
        names.join(", "),
        packages.join(" ")
    );
    Ok(())
}

pub fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(repository());
    command
}

/// A folder under `target/` for files that can be made again.
pub fn cache(parts: &[&str]) -> Result<PathBuf> {
    let folder = parts.iter().fold(repository().join("target/reference"), |folder, part| folder.join(part));
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// What a command that succeeded printed, and what it cost.
pub struct Outcome {
    pub output: Vec<u8>,
    pub cpu_seconds: f64,
    pub peak_bytes: f64,
}

/// Runs a command, whose own messages go to the terminal. It is an error if the command fails.
pub fn run(command: &mut Command) -> Result<Outcome> {
    let finish = |mut child: Child| {
        let mut output = Vec::new();
        child.stdout.take().map_or(Ok(0), |mut pipe| pipe.read_to_end(&mut output))?;
        child.wait4().map(|used| (output, used))
    };
    let finished = command.stdout(Stdio::piped()).spawn().and_then(finish);
    let (output, used) = finished.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(used.status.success(), "{command:?} failed with {}", used.status);
    let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Outcome { output, cpu_seconds, peak_bytes: used.rusage.maxrss as f64 })
}

/// Builds one of the workspace's programs, given cargo's arguments for it, and gives its path.
pub fn build(profile: &str, which: &[&str]) -> Result<PathBuf> {
    let messages =
        run(cargo().args(["build", "--message-format=json-render-diagnostics", "--profile", profile]).args(which))?;
    let values = serde_json::Deserializer::from_slice(&messages.output).into_iter::<serde_json::Value>();
    let executables = values.filter_map(|message| Some(PathBuf::from(message.ok()?["executable"].as_str()?)));
    executables.last().ok_or_else(|| anyhow!("cargo built no program for {which:?}"))
}

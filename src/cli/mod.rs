//! The command line, for any list of targets.

mod asm;
mod check;
mod compile;
mod disasm;
mod explain;
mod input;
mod link;
mod output;
mod processor;
mod simulate;
mod targets;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::Target;

/// A compiler back end that is generated from short processor specs.
#[derive(Parser)]
#[command(name = "dagsmith", version, args_override_self = true)]
enum Command {
    /// Compile LLVM IR to assembly or an object, as llc does
    ///
    /// A long option takes one dash or two. The target, processor and features come from the module unless an
    /// option names them.
    Compile(Box<compile::Arguments>),
    /// Assemble a file in GNU syntax to an object
    Asm(asm::Arguments),
    /// Link objects with the runtime library into a static executable or a flat image
    ///
    /// The target, features and ABI come from the objects unless an option names them.
    Link(link::Arguments),
    /// Check a target's spec as the build does, without compiling any Rust
    Check(check::Arguments),
    /// Show a function after each phase, with the rule that won at each node
    Explain(explain::Explain),
    /// Count how often each rule is applied in some modules
    Rules(explain::Rules),
    /// Compile, link with the runtime library and simulate; the exit code is the program's
    Run(simulate::Run),
    /// Simulate a static executable; the exit code is the program's
    ///
    /// The target comes from the file's header. Every feature is on, unless -mattr turns it off.
    Sim(simulate::Sim),
    /// Print the code of an object, an executable or a flat image as assembly
    Disasm(disasm::Arguments),
    /// List the targets with their processors, features and ABIs
    Targets,
}

/// Gives a second dash to each long option that has LLVM's single one.
fn with_long_dashes(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let command = Command::command();
    let longs: Vec<_> =
        command.get_subcommands().flat_map(|sub| sub.get_arguments()).filter_map(|arg| arg.get_long()).collect();
    let lengthened = |arg: &OsString| {
        let rest = arg.to_str()?.strip_prefix('-')?;
        let name = rest.split('=').next()?;
        (longs.contains(&name) || ["help", "version"].contains(&name)).then(|| format!("--{rest}").into())
    };
    args.map(|arg| lengthened(&arg).unwrap_or(arg)).collect()
}

/// Runs the command that the process's arguments give. The exit code is 0 when done, 1 for bad input, 2 for bad usage.
pub fn main(targets: &[&'static Target]) -> ExitCode {
    let mut code = ExitCode::SUCCESS;
    let outcome = match Command::parse_from(with_long_dashes(std::env::args_os())) {
        Command::Compile(arguments) => compile::run(targets, &arguments),
        Command::Asm(arguments) => asm::run(targets, &arguments),
        Command::Link(arguments) => link::run(targets, &arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Explain(arguments) => explain::explain(targets, &arguments),
        Command::Rules(arguments) => explain::count_rules(targets, &arguments),
        Command::Run(arguments) => simulate::run(targets, &arguments).map(|own| code = own),
        Command::Sim(arguments) => simulate::sim(targets, &arguments).map(|own| code = own),
        Command::Disasm(arguments) => disasm::run(targets, &arguments),
        Command::Targets => {
            targets::list(targets, &mut std::io::stdout().lock()).map_err(|error| format!("error: {error}"))
        }
    };
    let Err(message) = outcome else { return code };
    report(message);
    ExitCode::FAILURE
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
fn report(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

//! `dagsmith link`.

use std::path::PathBuf;

use super::processor::Processor;
use super::{input, output};
use crate::link::{Error, Format, Object, Options};
use crate::{Compiler, Target};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Arguments {
    /// The ELF objects
    #[arg(required = true)]
    objects: Vec<PathBuf>,
    /// The output, or - for standard output
    #[arg(short, default_value = "a.out")]
    output: PathBuf,
    /// Write the bytes of memory from the base on, not an ELF executable
    #[arg(long)]
    flat: bool,
    /// The address of the first instruction [default: 0x10000]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    base: Option<u64>,
    /// The symbol at which the program starts
    #[arg(long, value_name = "SYMBOL", default_value_t = Options::default().entry)]
    entry: String,
    #[command(flatten)]
    processor: Processor,
}

pub fn address(text: &str) -> Result<u64, std::num::ParseIntError> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16))
}

/// The message for an error of the linker's.
pub fn blame(error: Error) -> String {
    error.faults.iter().map(|fault| format!("error: {fault}")).collect::<Vec<_>>().join("\n")
}

pub fn run(targets: &[&'static Target], arguments: &Arguments) -> Result<(), String> {
    let read = |path: &PathBuf| Object::read(&input::name(path), &input::read(path)?).map_err(blame);
    let objects = arguments.objects.iter().map(read).collect::<Result<_, _>>()?;
    let options = Options {
        format: if arguments.flat { Format::Flat } else { Format::Elf },
        base: arguments.base.unwrap_or(Options::default().base),
        entry: arguments.entry.clone(),
    };
    let image = Compiler::with_targets(targets, arguments.processor.options()).link(objects, options).map_err(blame)?;
    let mode = if arguments.flat { output::PLAIN } else { output::EXECUTABLE };
    output::write_whole(&arguments.output, mode, |out| image.write(out))
}

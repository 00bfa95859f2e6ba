//! `dagsmith asm`.

use std::path::PathBuf;

use super::processor::Processor;
use super::{input, output};
use crate::{Compiler, Target};

#[derive(clap::Args)]
#[command(args_override_self = true, mut_arg("mtriple", |triple| triple.required(true)))]
pub struct Arguments {
    /// The assembly text, or - for standard input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The output, or - for standard output [default: the input's name, ending in .o]
    #[arg(short)]
    output: Option<PathBuf>,
    #[command(flatten)]
    processor: Processor,
}

pub fn run(targets: &[&'static Target], arguments: &Arguments) -> Result<(), String> {
    let Arguments { input: path, output, processor } = arguments;
    let compiler = Compiler::with_targets(targets, processor.options());
    let object = compiler.assemble(input::read(path)?).map_err(|error| input::blame(path, &error))?;
    let output = output.clone().unwrap_or_else(|| output::beside(path, "s", "o"));
    output::write_whole(&output, output::PLAIN, |out| out.write_all(&object))
}

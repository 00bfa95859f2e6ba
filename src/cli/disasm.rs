//! `dagsmith disasm`.

use std::path::PathBuf;

use super::processor::Processor;
use super::{input, link, output};
use crate::simulator::Image;
use crate::{Compiler, Error, Target};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Arguments {
    /// The ELF object, executable or flat image, or - for standard input
    input: PathBuf,
    /// The output, or - for standard output
    #[arg(short, default_value = "-")]
    output: PathBuf,
    /// Read the input as bare code, for the target that -mtriple names
    #[arg(long, requires = "mtriple")]
    flat: bool,
    /// The address of a flat image [default: 0x10000]
    #[arg(long, value_name = "ADDRESS", value_parser = link::address, requires = "flat")]
    base: Option<u64>,
    #[command(flatten)]
    processor: Processor,
}

pub fn run(targets: &[&'static Target], arguments: &Arguments) -> Result<(), String> {
    let bytes = input::read(&arguments.input)?;
    let image = match arguments.flat {
        true => Ok(Image::flat(&bytes, arguments.base.unwrap_or(crate::link::Options::default().base))),
        false => Image::parse(&bytes).map_err(Error::new),
    };
    let text =
        image.and_then(|image| Compiler::with_targets(targets, arguments.processor.options()).disassemble(&image));
    let text = text.map_err(|error| input::blame(&arguments.input, &error))?;
    output::write_whole(&arguments.output, output::PLAIN, |out| out.write_all(text.as_bytes()))
}

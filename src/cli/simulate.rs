//! `dagsmith sim` and `dagsmith run`.

use std::io::{LineWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::processor::Processor;
use super::{input, link, report};
use crate::link::Object;
use crate::machine::Features;
use crate::simulator::{Image, Simulator, Streams};
use crate::{Compiler, Options, Target};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Sim {
    /// The static executable
    input: PathBuf,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Run {
    /// IR text and ELF objects, or - for standard input
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    /// The level of optimization; 1, 2 and 3 give the same code
    #[arg(short = 'O', default_value_t = 2, value_parser = clap::value_parser!(u8).range(0..=3))]
    level: u8,
    #[command(flatten)]
    simulation: Simulation,
}

#[derive(clap::Args)]
struct Simulation {
    /// Print each instruction, and the registers that it changes, to standard error
    #[arg(long)]
    trace: bool,
    /// Print the instructions and estimated cycles of each function to standard error
    #[arg(long)]
    stats: bool,
    /// Stop with an error after this many instructions
    #[arg(long, value_name = "COUNT")]
    max_steps: Option<u64>,
    #[command(flatten)]
    processor: Processor,
}

impl Simulation {
    fn run(&self, mut simulator: Simulator) -> Result<ExitCode, String> {
        (simulator.traces, simulator.limit) = (self.trace, self.max_steps.unwrap_or(u64::MAX));
        let (mut output, mut errors) = (std::io::stdout().lock(), LineWriter::new(std::io::stderr()));
        let exit = simulator.run(&mut Streams { output: &mut output, errors: &mut errors });
        let flushed = output.flush().and(errors.flush());
        if self.stats {
            report(simulator.profile());
        }
        let code = exit.map_err(|fault| format!("error: {fault}"))?;
        flushed.map_err(|error| format!("error: cannot write the output: {error}"))?;
        Ok(ExitCode::from(code as u8))
    }
}

pub fn sim(targets: &[&'static Target], Sim { input: path, simulation }: &Sim) -> Result<ExitCode, String> {
    let bytes = input::read(path)?;
    let image = Image::parse(&bytes).map_err(|why| input::blame(path, &crate::Error::new(why)))?;
    let compiler = Compiler::with_targets(targets, simulation.processor.options());
    simulation.run(compiler.load(&image, Features::default()).map_err(|error| input::blame(path, &error))?)
}

pub fn run(targets: &[&'static Target], Run { inputs, level, simulation }: &Run) -> Result<ExitCode, String> {
    let options = Options { skip_optimization: *level == 0, ..simulation.processor.options() };
    let compiler = Compiler::with_targets(targets, options);
    let object = |path: &PathBuf| {
        let (name, bytes) = (input::name(path), input::read(path)?);
        if bytes.starts_with(b"\x7fELF") {
            return Object::read(&name, &bytes).map_err(link::blame);
        }
        let object = compiler.read(bytes).and_then(|module| compiler.linkable(&name, &module));
        object.map_err(|error| input::blame(path, &error))
    };
    let objects = inputs.iter().map(object).collect::<Result<_, _>>()?;
    let linked = compiler.link(objects, crate::link::Options::default()).map_err(link::blame)?;
    let bytes = linked.to_bytes().map_err(|error| format!("error: {error}"))?;
    let image = Image::parse(&bytes).map_err(|why| format!("error: {why}"))?;
    simulation.run(compiler.load(&image, linked.target().features).map_err(|error| error.to_string())?)
}

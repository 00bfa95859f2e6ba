//! `dagsmith explain` and `dagsmith rules`.

use std::path::{Path, PathBuf};

use super::processor::Processor;
use super::{input, output};
use crate::{Compiler, RuleCounts, Target};

#[derive(clap::Args)]
pub struct Explain {
    /// The IR text, or - for standard input
    input: PathBuf,
    /// The function's name, without the @
    #[arg(long, value_name = "NAME")]
    function: String,
    /// Write a Graphviz graph of the DAGs, not text
    #[arg(long)]
    dot: bool,
    /// The output, or - for standard output
    #[arg(short, default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    processor: Processor,
}

#[derive(clap::Args)]
pub struct Rules {
    /// The IR text of each module
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    processor: Processor,
}

pub fn explain(targets: &[&'static Target], arguments: &Explain) -> Result<(), String> {
    let Explain { input: path, function: name, .. } = arguments;
    let compiler = Compiler::with_targets(targets, arguments.processor.options());
    let module = compiler.read(input::read(path)?).map_err(|error| input::blame(path, &error))?;
    let function =
        module.find(name).ok_or_else(|| format!("{}: error: there is no function `{name}`", input::name(path)))?;
    let explanation = compiler.explain(&module, function).map_err(|error| input::blame(path, &error))?;
    let text = if arguments.dot { explanation.to_dot() } else { explanation.to_string() };
    output::write_whole(&arguments.output, output::PLAIN, |out| out.write_all(text.as_bytes()))
}

pub fn count_rules(targets: &[&'static Target], arguments: &Rules) -> Result<(), String> {
    let compiler = Compiler::with_targets(targets, arguments.processor.options());
    let mut counts = RuleCounts::default();
    for path in &arguments.inputs {
        let counted = compiler.read(input::read(path)?).and_then(|module| compiler.count_rules(&module, &mut counts));
        counted.map_err(|error| input::blame(path, &error))?;
    }
    output::write_whole(Path::new("-"), output::PLAIN, |out| out.write_all(counts.to_string().as_bytes()))
}

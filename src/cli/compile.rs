//! `dagsmith compile`.

use std::path::PathBuf;

use clap::ValueEnum;

use super::processor::Processor;
use super::{input, output, report};
use crate::{CodeModel, Compiler, Error, Format, Options, Target, setup};

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Arguments {
    /// The IR text, or - for standard input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The output, or - for standard output [default: the input's name, ending in .s or .o]
    #[arg(short)]
    output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = FileType::Asm)]
    filetype: FileType,
    /// The level of optimization; 1, 2 and 3 give the same code
    #[arg(short = 'O', default_value_t = 2, value_parser = clap::value_parser!(u8).range(0..=3))]
    level: u8,
    #[command(flatten)]
    processor: Processor,
    /// How the code will be loaded
    #[arg(long, value_enum, value_name = "MODEL")]
    relocation_model: Option<RelocationModel>,
    /// Where static code may be linked
    #[arg(long, value_enum, value_name = "MODEL")]
    code_model: Option<CodeModel>,
    /// Put each function in a section of its own
    #[arg(long)]
    function_sections: bool,
    /// Put each variable in a section of its own
    #[arg(long)]
    data_sections: bool,
    /// The number of threads, or 0 for one a core; the output is the same with any
    #[arg(short, default_value_t = 1, value_name = "THREADS")]
    jobs: u8,
    /// Print the time that each phase takes
    #[arg(long)]
    time_passes: bool,
    /// Prove the register allocation of each function right
    #[arg(long)]
    verify_regalloc: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum FileType {
    /// Assembly in GNU syntax
    Asm,
    /// An ELF object
    Obj,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum RelocationModel {
    /// At the address that it is linked for
    Static,
    /// At any address
    Pic,
}

impl Arguments {
    fn options(&self) -> Options {
        Options {
            position_independent: self.relocation_model.map(|model| model == RelocationModel::Pic),
            code_model: self.code_model,
            far_calls: false,
            skip_optimization: self.level == 0,
            format: if self.filetype == FileType::Asm { Format::Assembly } else { Format::Object },
            function_sections: self.function_sections,
            data_sections: self.data_sections,
            parallel: self.jobs != 1,
            check_allocation: self.verify_regalloc,
            time_phases: self.time_passes,
            ..self.processor.options()
        }
    }

    fn output_path(&self) -> PathBuf {
        let ending = if self.filetype == FileType::Asm { "s" } else { "o" };
        self.output.clone().unwrap_or_else(|| output::beside(&self.input, "ll", ending))
    }
}

pub fn run(targets: &[&'static Target], arguments: &Arguments) -> Result<(), String> {
    let options = arguments.options();
    let blame = |error: Error| input::blame(&arguments.input, &error);
    if options.parallel {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.jobs.into());
        pool.build_global().map_err(|error| format!("error: cannot start threads: {error}"))?;
    }
    let compiler = Compiler::with_targets(targets, options.clone());
    let text = input::read(&arguments.input)?;
    // The process is about to end, so freeing the module piece by piece would only take time.
    let module = std::mem::ManuallyDrop::new(compiler.read(text).map_err(blame)?);
    let compiled = std::mem::ManuallyDrop::new(compiler.compile(&module).map_err(blame)?);
    let machine = compiler.target_for(&module).map_err(blame)?.machine;
    for unknown in options.features.iter().filter(|change| !setup::knows_feature(machine, change)) {
        report(format!("warning: `{}` has no feature `{unknown}`, so it is ignored", machine.mode));
    }
    let (file, path) = (compiled.file().map_err(blame)?, arguments.output_path());
    output::write_whole(&path, output::PLAIN, |out| file.write(out))?;
    if arguments.time_passes {
        report(compiler.timings().to_string().trim_end());
    }
    Ok(())
}

//! The compiler: from a module to each function's code, and from those to a file.

use std::io;
use std::sync::{Mutex, PoisonError};

use dagsmith_backend::{Lowering, Target};
use dagsmith_emit::{Code, ModuleWriter};
use dagsmith_ir::{self as ir, Body, DataLayout, Global, Module, Source};
use dagsmith_machine::Subtarget;
use rayon::prelude::*;

use crate::setup::{self, Setup};
use crate::timing::{Phase, Timings};
use crate::worker::{Job, Watcher, Worker};
use crate::{BUILT_IN, Error, Explanation, Options, RuleCounts};

/// Compiles modules with one set of options.
///
/// It keeps its working memory from one module to the next, and any number of threads may use it at once.
pub struct Compiler {
    pub(crate) targets: Vec<&'static Target>,
    pub(crate) options: Options,
    timings: Timings,
    idle: Mutex<Vec<Box<Worker>>>,
}

/// A module whose functions have been compiled.
pub struct Compiled<'a> {
    compiler: &'a Compiler,
    module: &'a Module,
    setup: Setup,
    functions: Vec<(Global, Code)>,
}

fn layout_of(target: &Target) -> Result<DataLayout, Error> {
    DataLayout::parse(target.machine.data_layout)
        .map_err(|why| Error::new(format!("the target's data layout is wrong: {why}")))
}

impl Compiler {
    /// A compiler for the built-in targets.
    pub fn new(options: Options) -> Compiler {
        Compiler::with_targets(BUILT_IN, options)
    }

    /// A compiler for these targets.
    pub fn with_targets(targets: &[&'static Target], options: Options) -> Compiler {
        let timings = Timings::new(options.time_phases);
        Compiler { targets: targets.to_vec(), options, timings, idle: Mutex::default() }
    }

    /// An empty module with the options' triple and its target's data layout, to fill through [`Module::build`].
    pub fn new_module(&self) -> Result<Module, Error> {
        let mut module = Module::new();
        module.set_data_layout(layout_of(self.target_for(&module)?)?);
        module.triple = self.options.triple.clone().unwrap_or_default();
        Ok(module)
    }

    /// Reads IR text. A module that states no data layout gets its target's. [`Compiler::compile`] verifies it.
    pub fn read(&self, text: impl Into<Vec<u8>>) -> Result<Module, Error> {
        let source = Source::new(text);
        let default_layout =
            |triple: &str| layout_of(setup::target_for(&self.targets, &self.options, triple).ok()?).ok();
        let module = self.timings.measure(Phase::Read, || ir::read_unverified(&source, &default_layout));
        module.map_err(|error| Error::at(&source, error.offset, error.message))
    }

    /// The target that a module is compiled for.
    pub fn target_for(&self, module: &Module) -> Result<&'static Target, Error> {
        setup::target_for(&self.targets, &self.options, &module.triple)
    }

    /// The machine, features and convention that the options alone choose.
    pub fn subtarget(&self) -> Result<Subtarget, Error> {
        Ok(Setup::new(&self.targets, &self.options, &self.new_module()?)?.whole)
    }

    /// Verifies a module, and compiles each function that it defines. The error is that of the first faulty one.
    pub fn compile<'a>(&'a self, module: &'a Module) -> Result<Compiled<'a>, Error> {
        let setup = self.set_up(module)?;
        let job = self.job(module, &setup);
        let compile =
            |function| Some(self.compile_function(job, function, None).transpose()?.map(|code| (function.0, code)));
        let functions: ir::Result<Vec<_>> = if self.options.parallel {
            let bodies: Vec<_> = module.bodies().collect();
            bodies.into_par_iter().filter_map(compile).collect::<Vec<_>>().into_iter().collect()
        } else {
            module.bodies().filter_map(compile).collect()
        };
        let functions = functions.map_err(|fault| job.error(fault))?;
        Ok(Compiled { compiler: self, module, setup, functions })
    }

    /// Compiles one function, and shows it after each phase.
    pub fn explain(&self, module: &Module, function: Global) -> Result<Explanation, Error> {
        let (setup, mut explanation) = (self.set_up(module)?, Explanation::default());
        let body = module
            .body(function)
            .ok_or_else(|| Error::at(module.source(), module[function].offset, "this is not a function with a body"))?;
        let mut watcher = |phase: Phase, lowering: &Lowering| {
            if phase <= Phase::Select {
                explanation.dags.push((phase.name(), lowering.listing(module)));
            }
            if phase >= Phase::Select {
                explanation.code.push((phase.name(), lowering.code().display(setup.whole.machine).to_string()));
            }
        };
        let job = self.job(module, &setup);
        self.compile_function(job, (function, body), Some(&mut watcher)).map_err(|fault| job.error(fault))?;
        Ok(explanation)
    }

    /// Compiles a module, and adds to `counts` each rule that is applied.
    pub fn count_rules(&self, module: &Module, counts: &mut RuleCounts) -> Result<(), Error> {
        let setup = self.set_up(module)?;
        counts.include(self.target_for(module)?);
        let mut watcher = |phase: Phase, lowering: &Lowering| {
            lowering.applied_rules().filter(|_| phase <= Phase::Select).for_each(|rule| counts.add(rule));
        };
        let job = self.job(module, &setup);
        let compiled =
            module.bodies().try_for_each(|function| self.compile_function(job, function, Some(&mut watcher)).map(drop));
        compiled.map_err(|fault| job.error(fault))
    }

    fn set_up(&self, module: &Module) -> Result<Setup, Error> {
        let verified = self.timings.measure(Phase::Verify, || module.verify_globals());
        verified.map_err(|error| Error::at(module.source(), error.offset, error.message))?;
        Setup::new(&self.targets, &self.options, module)
    }

    fn job<'a>(&'a self, module: &'a Module, setup: &'a Setup) -> Job<'a> {
        Job { module, setup, options: &self.options, timings: &self.timings }
    }

    /// A worker that has failed is dropped, since it may have stopped halfway.
    fn compile_function(
        &self,
        job: Job<'_>,
        function: (Global, &Body),
        watcher: Option<Watcher<'_>>,
    ) -> ir::Result<Option<Code>> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut worker = idle().pop().unwrap_or_default();
        let code = worker.compile(job, function, watcher)?;
        idle().push(worker);
        Ok(code)
    }

    /// The time spent so far, if [`Options::time_phases`] is set.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }
}

impl Compiled<'_> {
    /// The code of each function, in the module's order.
    pub fn functions(&self) -> impl ExactSizeIterator<Item = (Global, &Code)> {
        self.functions.iter().map(|(function, code)| (*function, code))
    }

    /// The code of one function.
    pub fn function(&self, function: Global) -> Option<&Code> {
        let index = self.functions.binary_search_by_key(&function, |&(function, _)| function).ok()?;
        Some(&self.functions[index].1)
    }

    /// Places the module's code and data, ready to be written as an object or an assembly file.
    pub fn file(&self) -> Result<File<'_>, Error> {
        let Compiler { options, timings, .. } = self.compiler;
        let Options { format, function_sections, data_sections, .. } = *options;
        let options = dagsmith_emit::Options { format, function_sections, data_sections };
        let writer = timings
            .measure(Phase::Write, || ModuleWriter::new(self.module, &self.setup.whole, self.functions(), options));
        writer
            .map(|writer| File { writer, timings })
            .map_err(|error| Error::at(self.module.source(), error.source, error.message))
    }

    /// The whole object or assembly file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.file()?.write(&mut bytes).map_err(|error| Error::new(error.to_string()))?;
        Ok(bytes)
    }
}

/// An object or an assembly file that has yet to be written.
pub struct File<'a> {
    writer: ModuleWriter<'a>,
    timings: &'a Timings,
}

impl File<'_> {
    /// Writes the file.
    pub fn write(&self, out: impl io::Write) -> io::Result<()> {
        self.timings.measure(Phase::Write, || {
            let mut out = io::BufWriter::with_capacity(1 << 16, out);
            self.writer.write(&mut out)?;
            io::Write::flush(&mut out)
        })
    }
}

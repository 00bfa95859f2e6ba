//! The compiler: from a module to each function's code, and from those to a file.

use std::io;
use std::sync::{Mutex, PoisonError};

use dagsmith_backend::{Lowering, Target};
use dagsmith_emit::{Code, Emitter, Goal, ModuleWriter, Settings};
use dagsmith_ir::{self as ir, Attr, Body, BodyVerifier, DataLayout, Global, Linkage, Module, Source};
use dagsmith_regalloc::Allocator;
use rayon::prelude::*;

use crate::setup::{self, Setup};
use crate::timing::{Phase, Timings};
use crate::{BUILT_IN, Error, Options};

/// Compiles modules with one set of options.
///
/// It keeps its working memory from one module to the next, and any number of threads may use it at once.
pub struct Compiler {
    targets: Vec<&'static Target>,
    options: Options,
    timings: Timings,
    idle: Mutex<Vec<Box<Worker>>>,
}

/// The working memory for one function at a time.
#[derive(Default)]
struct Worker {
    verifier: BodyVerifier,
    lowering: Option<Lowering>,
    allocator: Allocator,
    emitter: Emitter,
}

/// A module whose functions have been compiled.
pub struct Compiled<'a> {
    compiler: &'a Compiler,
    module: &'a Module,
    setup: Setup,
    functions: Vec<(Global, Code)>,
}

/// A fault and its byte offset in the source, which is zero if only the function is known.
type Fault = (String, u32);

fn fault(error: ir::Error) -> Fault {
    (error.message.into(), error.offset)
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

    /// Verifies a module, and compiles each function that it defines. The error is that of the first faulty one.
    pub fn compile<'a>(&'a self, module: &'a Module) -> Result<Compiled<'a>, Error> {
        let verified = self.timings.measure(Phase::Verify, || module.verify_globals());
        verified.map_err(|error| Error::at(module.source(), error.offset, error.message))?;
        let setup = Setup::new(&self.targets, &self.options, module)?;
        let compile = |(function, body): (Global, &Body)| {
            let code = self.compile_function(module, (function, body), &setup);
            code.map(|code| code.map(|code| (function, code)))
                .map_err(|(message, offset)| (message, if offset == 0 { module[function].offset } else { offset }))
        };
        let functions: Result<Vec<_>, Fault> = if self.options.parallel {
            let bodies: Vec<_> = module.bodies().collect();
            bodies.into_par_iter().map(compile).collect::<Vec<_>>().into_iter().filter_map(Result::transpose).collect()
        } else {
            module.bodies().map(compile).filter_map(Result::transpose).collect()
        };
        let functions = functions.map_err(|(message, offset)| Error::at(module.source(), offset, message))?;
        Ok(Compiled { compiler: self, module, setup, functions })
    }

    /// Gives `None` for a body that is there only to be inlined.
    fn compile_function(
        &self,
        module: &Module,
        function: (Global, &Body),
        setup: &Setup,
    ) -> Result<Option<Code>, Fault> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut worker = idle().pop().unwrap_or_default();
        self.timings.measure(Phase::Verify, || worker.verifier.verify(module, function.0)).map_err(fault)?;
        let is_emitted = module[function.0].linkage != Linkage::AvailableExternally;
        let code = is_emitted.then(|| worker.compile(self, module, function, setup)).transpose()?;
        idle().push(worker);
        Ok(code)
    }

    /// The time spent so far, if [`Options::time_phases`] is set.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }
}

impl Worker {
    fn compile(
        &mut self,
        compiler: &Compiler,
        module: &Module,
        function: (Global, &Body),
        setup: &Setup,
    ) -> Result<Code, Fault> {
        let (Compiler { options, timings, .. }, profile) = (compiler, setup.profile(module, function.0));
        let has =
            |attr| module[function.0].as_function().is_some_and(|data| module.attrs(data.attrs.function).has(attr));
        let goal = match () {
            _ if options.skip_optimization || has(Attr::OptNone) => Goal::CompileTime,
            _ if has(Attr::OptSize) || has(Attr::MinSize) => Goal::Size,
            _ => Goal::Speed,
        };
        let (lowering, optimizes) =
            (self.lowering.get_or_insert_with(|| Lowering::new(profile)), goal != Goal::CompileTime);
        timings
            .measure(Phase::Build, || lowering.build(module, function, profile, setup.linking, optimizes))
            .map_err(fault)?;
        timings.measure(Phase::Legalize, || lowering.legalize()).map_err(fault)?;
        let code = timings.measure(Phase::Select, || lowering.select()).map_err(fault)?;

        let (allocator, subtarget) = (&mut self.allocator, &profile.subtarget);
        allocator.checks = options.check_allocation;
        let allocated = timings.measure(Phase::Allocate, || allocator.allocate(subtarget, code));
        let framed = allocated.and_then(|()| timings.measure(Phase::Frame, || allocator.lower_frame(subtarget, code)));
        framed.map_err(|error| (error.message, error.source_offset))?;

        let near_calls = !options.far_calls && !options.function_sections;
        let settings = Settings { module, function: function.0, format: options.format, goal, near_calls };
        let emitted = timings.measure(Phase::Emit, || self.emitter.function(subtarget, code, settings));
        emitted.map_err(|error| (error.message, error.source))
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

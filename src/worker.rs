//! Takes one function through every phase.

use dagsmith_backend::Lowering;
use dagsmith_emit::{Code, Emitter, Goal, Settings};
use dagsmith_ir::{self as ir, Attr, Body, BodyVerifier, Global, Linkage, Module};
use dagsmith_regalloc::Allocator;

use crate::setup::Setup;
use crate::timing::{Phase, Timings};
use crate::{Error, Options};

/// What all functions of a module are compiled with.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub module: &'a Module,
    pub setup: &'a Setup,
    pub options: &'a Options,
    pub timings: &'a Timings,
}

/// Is shown the DAG or the machine code after each phase from building to allocation.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Phase, &Lowering);

/// The working memory for one function at a time.
#[derive(Default)]
pub(crate) struct Worker {
    verifier: BodyVerifier,
    lowering: Option<Lowering>,
    allocator: Allocator,
    emitter: Emitter,
}

impl Job<'_> {
    /// Finding a line takes a scan of the text, so that waits until it is known which fault comes first.
    pub fn error(&self, fault: ir::Error) -> Error {
        Error::at(self.module.source(), fault.offset, fault.message)
    }

    fn goal(&self, function: Global) -> Goal {
        let has = |attr| {
            self.module[function].as_function().is_some_and(|data| self.module.attrs(data.attrs.function).has(attr))
        };
        match () {
            _ if self.options.skip_optimization || has(Attr::OptNone) => Goal::CompileTime,
            _ if has(Attr::OptSize) || has(Attr::MinSize) => Goal::Size,
            _ => Goal::Speed,
        }
    }
}

impl Worker {
    /// Verifies and compiles a function. Gives `None` for a body that is there only to be inlined.
    pub fn compile(
        &mut self,
        job: Job<'_>,
        function: (Global, &Body),
        watcher: Option<Watcher<'_>>,
    ) -> ir::Result<Option<Code>> {
        let data = &job.module[function.0];
        job.timings.measure(Phase::Verify, || self.verifier.verify(job.module, function.0))?;
        let code =
            (data.linkage != Linkage::AvailableExternally).then(|| self.run_phases(job, function, watcher)).transpose();
        code.map_err(|fault| ir::Error { offset: if fault.offset == 0 { data.offset } else { fault.offset }, ..fault })
    }

    fn run_phases(
        &mut self,
        job: Job<'_>,
        function: (Global, &Body),
        mut watcher: Option<Watcher<'_>>,
    ) -> ir::Result<Code> {
        let Job { module, setup, options, timings } = job;
        let (profile, goal) = (setup.profile(module, function.0), job.goal(function.0));
        let (allocator, subtarget) = (&mut self.allocator, &profile.subtarget);
        let lowering = self.lowering.get_or_insert_with(|| Lowering::new(profile));
        lowering.record_rules(watcher.is_some());
        allocator.checks = options.check_allocation;
        let unallocated = |error: dagsmith_regalloc::Error| ir::Error::new(error.source_offset, error.message);

        for phase in [Phase::Build, Phase::Legalize, Phase::Select, Phase::Allocate, Phase::Frame] {
            timings.measure(phase, || match phase {
                Phase::Build => lowering.build(module, function, profile, setup.linking, goal != Goal::CompileTime),
                Phase::Legalize => lowering.legalize(),
                Phase::Select => lowering.select(),
                Phase::Allocate => allocator.allocate(subtarget, lowering.code_mut()).map_err(unallocated),
                _ => allocator.lower_frame(subtarget, lowering.code_mut()).map_err(unallocated),
            })?;
            if let Some(watcher) = &mut watcher {
                watcher(phase, lowering);
            }
        }
        let near_calls = !options.far_calls && !options.function_sections;
        let settings = Settings { module, function: function.0, format: options.format, goal, near_calls };
        let code = timings.measure(Phase::Emit, || self.emitter.function(subtarget, lowering.code_mut(), settings));
        code.map_err(|error| ir::Error::new(error.source, error.message))
    }
}

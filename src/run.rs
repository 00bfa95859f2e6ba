//! Runs programs in the simulator.

use dagsmith_ir::Module;
use dagsmith_machine::{Features, Machine, Subtarget};
use dagsmith_simulator::{Fault, Image, Profile, Simulator, Streams};

use crate::setup::feature_changes;
use crate::{Compiler, Error, Format, Options, Target, link};

/// What a program did.
#[derive(Clone, Debug)]
pub struct Run {
    /// Its exit code, or what stopped it.
    pub exit: Result<i32, Fault>,
    /// What it wrote to standard output.
    pub output: Vec<u8>,
    /// What it wrote to standard error.
    pub errors: Vec<u8>,
    /// Its instructions and cycles.
    pub profile: Profile,
}

/// Every feature that only adds instructions.
pub(crate) fn additive_features(machine: &Machine) -> Features {
    let excluded = machine.instructions.iter().fold(0, |all, instruction| all | instruction.condition.none);
    let implied = machine.features.iter().skip(Features::BUILT_IN.len()).map(|feature| feature.implies.0);
    Features(implied.filter(|bits| bits & excluded == 0).fold(0, |all, bits| all | bits))
}

impl Compiler {
    /// Compiles modules, links them with the runtime library, and simulates at most `limit` instructions.
    ///
    /// ```
    /// use dagsmith::{Compiler, Options};
    ///
    /// let compiler = Compiler::new(Options { triple: Some("riscv32".into()), ..Options::default() });
    /// let text = "declare i32 @putchar(i32) define i32 @main() { call i32 @putchar(i32 65) ret i32 7 }";
    /// let run = compiler.run(&[compiler.read(text)?], 1000)?;
    /// assert_eq!((run.exit, run.output), (Ok(7), b"A".to_vec()));
    /// # Ok::<(), dagsmith::Error>(())
    /// ```
    pub fn run(&self, modules: &[Module], limit: u64) -> Result<Run, Error> {
        let objects = modules.iter().map(|module| self.linkable("<module>", module)).collect::<Result<_, _>>()?;
        let linked = self.link(objects, link::Options::default()).map_err(|error| Error::new(error.to_string()))?;
        let bytes = linked.to_bytes().map_err(|error| Error::new(error.to_string()))?;
        let image = Image::parse(&bytes).map_err(Error::new)?;
        let (mut simulator, mut output, mut errors) = (self.load(&image, linked.target().features)?, vec![], vec![]);
        simulator.limit = limit;
        let exit = simulator.run(&mut Streams { output: &mut output, errors: &mut errors });
        Ok(Run { exit, output, errors, profile: simulator.profile() })
    }

    /// Compiles a module for the linker.
    pub(crate) fn linkable(&self, name: &str, module: &Module) -> Result<link::Object, Error> {
        let compiler =
            Compiler::with_targets(&self.targets, Options { format: Format::Object, ..self.options.clone() });
        let bytes = compiler.compile(module)?.to_bytes()?;
        link::Object::read(name, &bytes).map_err(|error| Error::new(error.to_string()))
    }

    /// Loads a static executable for the target that its header names.
    ///
    /// The processor has `features` and all that only add instructions, unless the options turn some off.
    pub fn load<'a>(&self, image: &'a Image<'a>, features: Features) -> Result<Simulator<'a>, Error> {
        let target = self.target_of(image)?;
        let features = Features(features.0 | additive_features(target.machine).0);
        Simulator::new(&self.subtarget_with(target.machine, features)?, target.steps, image).map_err(Error::new)
    }

    /// The target that the options name, or else the image's header.
    pub(crate) fn target_of(&self, image: &Image) -> Result<&'static Target, Error> {
        let named = self.options.triple.is_some().then(|| self.target_for(&Module::new())).transpose()?;
        let Some((number, bits, _)) = image.identity else {
            return named.ok_or_else(|| Error::new("a flat image names no target; give one with -mtriple"));
        };
        let found = named.or_else(|| self.targets.iter().copied().find(|target| image.suits(target.machine)));
        found.filter(|target| image.suits(target.machine)).ok_or_else(|| {
            let whose = if named.is_some() { "the triple does not name" } else { "no target has" };
            Error::new(format!("this is for the {bits}-bit ELF machine {number}, which {whose}"))
        })
    }

    /// The machine with these features, and then the options' changes.
    pub(crate) fn subtarget_with(&self, machine: &'static Machine, features: Features) -> Result<Subtarget, Error> {
        let options = Options {
            triple: machine.architectures.first().map(|&name| name.to_owned()),
            features: feature_changes(machine, features).chain(self.options.features.iter().cloned()).collect(),
            ..self.options.clone()
        };
        Compiler::with_targets(&self.targets, options).subtarget()
    }
}

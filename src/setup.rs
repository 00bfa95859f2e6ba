//! Settles the target, features and convention of a module and its functions, from the options and the IR.

use std::sync::Arc;

use dagsmith_backend::{Linking, Profile, Target};
use dagsmith_ir::{AttrSet, Global, Module};
use dagsmith_machine::{ByteOrder, Convention, Cpu, Features, Machine, Reg, Subtarget};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{CodeModel, Error, Options};

const RESERVE: &str = "reserve-";
/// The systems whose objects are not ELF.
const OTHER_FORMATS: [&str; 8] = ["apple", "darwin", "macho", "windows", "uefi", "coff", "aix", "zos"];

/// What is settled for one module.
pub(crate) struct Setup {
    /// Has the features of every function.
    pub whole: Subtarget,
    pub linking: Linking,
    profiles: FxHashMap<AttrSet, Arc<Profile>>,
}

/// A processor, with features and registers that were turned on and off.
#[derive(Clone)]
struct Choice {
    cpu: &'static Cpu,
    features: Features,
    reserved: Vec<Reg>,
}

fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().collect::<Vec<_>>().join(", ")
}

/// The target for the options' triple, or else for the module's.
pub(crate) fn target_for(
    targets: &[&'static Target],
    options: &Options,
    stated: &str,
) -> Result<&'static Target, Error> {
    let triple = options.triple.as_deref().unwrap_or(stated);
    let known = || listed(targets.iter().flat_map(|target| target.machine.architectures).copied());
    if triple.is_empty() {
        return Err(Error::new(format!("the module names no target; give a triple for one of: {}", known())));
    }
    let (architecture, system) = triple.split_once('-').unwrap_or((triple, ""));
    let target = targets.iter().find(|target| target.machine.architectures.contains(&architecture));
    let target =
        target.ok_or_else(|| Error::new(format!("no target for `{triple}`; the architectures are: {}", known())))?;
    if system.split('-').any(|part| OTHER_FORMATS.iter().any(|other| part.starts_with(other))) {
        return Err(Error::new(format!("`{triple}` is not supported, since its objects are not ELF")));
    }
    Ok(target)
}

/// Whether a name in `-mattr` means anything on this machine.
pub(crate) fn knows_feature(machine: &Machine, change: &str) -> bool {
    let mut choice = Choice { cpu: &machine.cpus[0], features: Features::default(), reserved: Vec::new() };
    choice.change(machine, change)
}

/// The entries of `-mattr` that turn these features on.
pub(crate) fn feature_changes(machine: &Machine, features: Features) -> impl Iterator<Item = String> {
    let own = machine.features.iter().zip(0..).skip(Features::BUILT_IN.len());
    own.filter(move |(_, bit)| features.0 >> bit & 1 != 0).map(|(feature, _)| format!("+{}", feature.name))
}

impl Choice {
    fn into_subtarget(self, machine: &'static Machine, convention: &'static Convention) -> Subtarget {
        Subtarget { machine, cpu: self.cpu, features: self.features, convention, reserved: self.reserved }
    }

    /// Applies `+name` or `-name`, and tells whether the name is known.
    fn change(&mut self, machine: &Machine, change: &str) -> bool {
        let (name, is_on) = (change.trim_start_matches(['+', '-']), !change.starts_with('-'));
        if let Some(reg) = name.strip_prefix(RESERVE).and_then(|name| machine.register_named(name)) {
            self.reserved.retain(|&other| other != reg);
            self.reserved.extend(is_on.then_some(reg));
            return true;
        }
        let features = || machine.features.iter().zip(0..).skip(Features::BUILT_IN.len());
        let Some((feature, bit)) = features().find(|(feature, _)| feature.name == name) else { return false };
        if is_on {
            self.features.0 |= feature.implies.0;
        } else {
            let dependents = features().filter(|(other, _)| other.implies.contains(Features(1 << bit)));
            self.features.0 &= !dependents.fold(0, |bits, (_, bit)| bits | 1 << bit);
        }
        true
    }

    /// The choice for a function with these attributes. A processor or feature that the spec lacks is not used.
    fn for_function(&self, machine: &'static Machine, module: &Module, set: AttrSet, options: &Options) -> Choice {
        let (mut choice, attrs) = (self.clone(), module.attrs(set));
        let own_cpu = attrs.string("target-cpu").filter(|_| options.cpu.is_none());
        if let Some(cpu) = own_cpu.and_then(|name| machine.cpus.iter().find(|cpu| cpu.name.as_bytes() == name)) {
            choice.cpu = cpu;
        }
        choice.features.0 |= choice.cpu.features.0;
        for change in String::from_utf8_lossy(attrs.string("target-features").unwrap_or_default()).split(',') {
            choice.change(machine, change);
        }
        if options.cpu.is_some() {
            choice.features.0 |= choice.cpu.features.0;
        }
        for change in &options.features {
            choice.change(machine, change);
        }
        choice
    }
}

fn check_layout(machine: &Machine, module: &Module) -> Result<(), Error> {
    let layout = module.data_layout();
    let is_big = machine.byte_order == ByteOrder::Big;
    if !layout.as_str().is_empty() && layout.big_endian == is_big && layout.pointer_bits(0) == machine.word.width() {
        return Ok(());
    }
    let (stated, own) = (layout.as_str(), machine.data_layout);
    Err(Error::new(format!("the data layout \"{stated}\" does not fit `{}`, whose own is \"{own}\"", machine.mode)))
}

fn flag_number(module: &Module, name: &str) -> i128 {
    module.flag(name).and_then(|value| value.as_int()).unwrap_or(0)
}

/// The features that come from how the code will be linked.
fn linking_features(module: &Module, options: &Options) -> Result<Features, Error> {
    let is_medium = match (options.code_model, flag_number(module, "Code Model")) {
        (Some(model), _) => model == CodeModel::Medium,
        (None, 0 | 1) => false,
        (None, 3) => true,
        _ => return Err(Error::new("only the small and the medium code model are supported")),
    };
    let is_pic = options.position_independent.unwrap_or_else(|| flag_number(module, "PIC Level") != 0);
    Ok(Features(u64::from(is_pic) * Features::PIC.0 + u64::from(is_medium) * Features::MEDIUM_MODEL.0))
}

fn named_convention(
    machine: &'static Machine,
    module: &Module,
    options: &Options,
) -> Result<Option<&'static Convention>, Error> {
    let stated =
        module.flag("target-abi").and_then(|value| Some(String::from_utf8_lossy(value.as_string()?).into_owned()));
    let Some(name) = options.abi.clone().or(stated) else { return Ok(None) };
    let known = || listed(machine.conventions.iter().map(|convention| convention.name));
    let convention = machine.conventions.iter().find(|convention| convention.name == name);
    convention
        .map(Some)
        .ok_or_else(|| Error::new(format!("`{}` has no ABI `{name}`; it has: {}", machine.mode, known())))
}

fn named_cpu(machine: &'static Machine, options: &Options) -> Result<&'static Cpu, Error> {
    let Some(name) = options.cpu.as_deref().filter(|&name| name != "generic") else { return Ok(&machine.cpus[0]) };
    let known = || listed(machine.cpus.iter().map(|cpu| cpu.name));
    let cpu = machine.cpus.iter().find(|cpu| cpu.name == name);
    cpu.ok_or_else(|| Error::new(format!("`{}` has no processor `{name}`; it has: {}", machine.mode, known())))
}

fn attributes_of(module: &Module, function: Global) -> AttrSet {
    module[function].as_function().map_or(AttrSet::EMPTY, |function| function.attrs.function)
}

/// The convention that uses the most of the features that every function has.
fn default_convention(machine: &'static Machine, features: Features) -> Result<&'static Convention, Error> {
    let usable = machine.conventions.iter().filter(|convention| features.meet(convention.condition));
    let best = usable.max_by_key(|convention| convention.condition.all.count_ones());
    best.ok_or_else(|| Error::new("no ABI suits these features"))
}

impl Setup {
    pub fn new(targets: &[&'static Target], options: &Options, module: &Module) -> Result<Setup, Error> {
        let target = target_for(targets, options, &module.triple)?;
        let machine = target.machine;
        check_layout(machine, module)?;
        let named = named_convention(machine, module, options)?;
        let needed = named.map_or(0, |convention| convention.condition.all);
        let features = Features(linking_features(module, options)?.0 | needed);
        let base = Choice { cpu: named_cpu(machine, options)?, features, reserved: Vec::new() };
        let choose = |set| base.for_function(machine, module, set, options);

        let mut seen = FxHashSet::default();
        let firsts = module.bodies().map(|(function, _)| function).filter(|&it| seen.insert(attributes_of(module, it)));
        let choices: Vec<_> = firsts.map(|function| (function, choose(attributes_of(module, function)))).collect();
        let (mut whole, each) = (choose(AttrSet::EMPTY), choices.iter().map(|(_, choice)| choice.features.0));
        let common = each.clone().reduce(|all, own| all & own).map_or(whole.features, Features);
        whole.features.0 |= each.fold(0, |any, own| any | own);
        let convention = named.map_or_else(|| default_convention(machine, common), Ok)?;

        let is_executable = !whole.features.contains(Features::PIC) || flag_number(module, "PIE Level") != 0;
        let (whole, linking) = (whole.into_subtarget(machine, convention), Linking { is_executable });
        let mut setup = Setup { whole, linking, profiles: FxHashMap::default() };
        setup.add_profiles(target, module, choices)?;
        Ok(setup)
    }

    /// Functions that make the same choice share a profile, and so what the later phases cache for it.
    fn add_profiles(
        &mut self,
        target: &'static Target,
        module: &Module,
        choices: Vec<(Global, Choice)>,
    ) -> Result<(), Error> {
        let (convention, mut distinct) = (self.whole.convention, FxHashMap::default());
        for (function, choice) in choices {
            let key = (choice.cpu.name, choice.features, choice.reserved.clone());
            let profile = distinct.entry(key).or_insert_with(|| {
                let usable = choice.features.meet(convention.condition).then_some(choice)?;
                Profile::new(target, usable.into_subtarget(target.machine, convention)).map(Arc::new)
            });
            let profile = profile.clone().ok_or_else(|| {
                let message = format!("the function's features do not allow the ABI `{}`", convention.name);
                Error::at(module.source(), module[function].offset, message)
            })?;
            self.profiles.insert(attributes_of(module, function), profile);
        }
        Ok(())
    }

    /// The profile of a function that the module defines.
    pub fn profile(&self, module: &Module, function: Global) -> &Arc<Profile> {
        &self.profiles[&attributes_of(module, function)]
    }
}

//! Extends near calls that may fall short, with a far jump after the calling function.
//!
//! Functions are emitted before their places are known, so a call within a section is made near in hope.

use dagsmith_ir::{EntityRef, Global, Linkage, Module};
use dagsmith_machine::code::Symbol;
use dagsmith_machine::{Immediate, Machine, RelocationSite, RoleKind, Subtarget};
use rustc_hash::FxHashMap;

use super::ModuleWriter;
use super::section::SectionId;
use super::symbol::{Place, SymbolId};
use crate::encode::{LabelId, Stream, Value, arguments};
use crate::{Code, Target};

/// The function that `symbol` is, if nothing can replace it and it shares the default section with `caller`.
pub(crate) fn near_callee(module: &Module, caller: Global, symbol: &Symbol) -> Option<Global> {
    let Symbol::Global(callee) = *symbol else { return None };
    let callee = Global::new(callee as usize);
    let is_in_default_section = |global: Global| (module[global].section, module[global].comdat) == (None, None);
    let is_final = match module[callee].linkage {
        Linkage::External => module[callee].dso_local,
        other => other.is_local(),
    };
    let is_near = is_final && module.body(callee).is_some() && [caller, callee].into_iter().all(is_in_default_section);
    is_near.then_some(callee)
}

/// What is known of the functions' places before they are placed.
pub(super) struct Bounds {
    /// For each global, its offset if every near call needed a veneer. No true distance is greater than these give.
    starts: Vec<u64>,
    /// Each relocation type that holds a plain distance, with its range.
    ranges: Vec<(u32, &'static Immediate)>,
}

impl Bounds {
    pub fn new(module: &Module, target: &Subtarget, codes: &[Option<&Code>]) -> Bounds {
        let machine = target.machine;
        let ranges: Vec<_> = distance_relocations(machine).collect();
        let veneer = target.roles(RoleKind::Jump).last().map_or(0, |by| machine.instruction(by.opcode).size);
        let mut end = 0;
        let starts = module.globals().zip(codes).map(|((_, data), code)| {
            let Some(code) = code else { return end };
            let start = end + data.align.map_or(0, |stated| stated.bytes()).max(code.align.into());
            let calls = code.relocations.iter().filter(|it| ranges.iter().any(|range| range.0 == it.kind)).count();
            end = start + (code.bytes.len() + calls * usize::from(veneer)) as u64 + u64::from(code.align);
            start
        });
        Bounds { starts: starts.collect(), ranges }
    }
}

fn distance_relocations(machine: &'static Machine) -> impl Iterator<Item = (u32, &'static Immediate)> {
    machine.relocations.iter().filter_map(|relocation| match relocation.site {
        RelocationSite::Operand(kind, None) if machine.immediate(kind).pc_relative => {
            Some((relocation.number, machine.immediate(kind)))
        }
        _ => None,
    })
}

impl ModuleWriter<'_> {
    /// Adds the veneers that a function needs, just after it and its relocations were added to `section`.
    pub(super) fn extend_calls(&mut self, caller: Global, code: &Code, section: SectionId) -> Result<(), String> {
        let first = self.sections.all[section].relocations.len() - code.relocations.len();
        let mut veneers = FxHashMap::default();
        for (index, relocation) in code.relocations.iter().enumerate() {
            let Some(&(_, range)) = self.bounds.ranges.iter().find(|range| range.0 == relocation.kind) else {
                continue;
            };
            let (Target::Symbol(symbol), 0) = (relocation.target, relocation.addend) else { continue };
            let Some(callee) = near_callee(self.module, caller, &code.symbols[symbol as usize]) else { continue };
            let from = self.bounds.starts[caller.index()] + u64::from(relocation.offset);
            let distance = self.bounds.starts[callee.index()].wrapping_sub(from) as i64;
            if callee == caller || (!self.options.function_sections && (range.min..=range.max).contains(&distance)) {
                continue;
            }
            let veneer = match veneers.get(&callee) {
                Some(&made) => made,
                None => self.veneer(section, callee)?,
            };
            veneers.insert(callee, veneer);
            self.sections.all[section].relocations[first + index].symbol = veneer;
        }
        Ok(())
    }

    fn veneer(&mut self, section: SectionId, callee: Global) -> Result<SymbolId, String> {
        let farthest = self.target.roles(RoleKind::Jump).last().ok_or("the target has no jump")?;
        let values = arguments(self.target.machine, &farthest, &[Value::label(LabelId::NONE)], LabelId::NONE)?;
        let jump = Stream::alone(self.target, farthest.opcode, &values)?;
        let offset = self.copy_code(section, &jump, &[self.symbols.of_globals[callee.index()]])?;
        Ok(self.symbols.local(b".Lveneer", Place::At(section, offset)))
    }
}

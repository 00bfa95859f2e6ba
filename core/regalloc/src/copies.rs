//! Puts copies that happen all at once into an order.

use cranelift_entity::EntityRef;
use dagsmith_machine::ClassId;
use dagsmith_machine::code::Value;

use crate::steps::{Spill, Step, Steps, Temporary};
use crate::target::Target;
use crate::units::{MAX_UNITS, Unit, Units};

/// Where a value is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Location {
    Unit(Unit),
    Spill(Spill),
    Scratch,
    /// Nowhere, but its recipe computes it.
    Recipe(Value),
}

impl Location {
    /// An index for the places that one copy of a set may write and another read.
    fn index(self) -> Option<usize> {
        match self {
            Location::Unit(unit) => Some(unit.0.into()),
            Location::Spill(spill) => Some(MAX_UNITS + spill.index()),
            Location::Scratch | Location::Recipe(_) => None,
        }
    }

    fn unit(self) -> Option<Unit> {
        if let Location::Unit(unit) = self { Some(unit) } else { None }
    }
}

#[derive(Clone, Copy)]
struct Transfer {
    to: Location,
    from: Location,
    class: ClassId,
    is_done: bool,
}

#[derive(Clone, Copy, Default)]
struct Traffic {
    /// The transfers that have yet to read the location.
    readers: u32,
    /// The transfer that has yet to write it.
    writer: Option<u32>,
}

/// A set of copies with distinct destinations, all of which read before any writes.
#[derive(Default)]
pub struct ParallelCopy {
    transfers: Vec<Transfer>,
    traffic: Vec<Traffic>,
}

/// Turns single transfers into steps.
struct Writer<'a> {
    target: &'a Target,
    steps: &'a mut Steps,
    /// Units that hold nothing and take no part.
    spare: Units,
    /// Units that may be saved, used and restored.
    borrowable: Units,
}

impl ParallelCopy {
    pub fn add(&mut self, to: Location, from: Location, class: ClassId) {
        if to != from {
            self.transfers.push(Transfer { to, from, class, is_done: false });
        }
    }

    pub fn clear(&mut self) {
        self.transfers.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.transfers.is_empty()
    }

    /// Appends the steps and empties the set. They may overwrite the `usable` units that are not `live`.
    pub fn flush(&mut self, target: &Target, steps: &mut Steps, usable: Units, live: Units) {
        let involved = self.transfers.iter().fold(live, |units, it| units | it.to.unit() | it.from.unit());
        let mut writer = Writer { target, steps, spare: usable - involved, borrowable: usable };
        if self.are_in_order() {
            self.transfers.iter().for_each(|it| writer.write(it.to, it.from, it.class));
        } else {
            self.sort_out(&mut writer);
        }
        self.transfers.clear();
    }

    /// Whether only registers are written, and none before it is read.
    fn are_in_order(&self) -> bool {
        let mut written = Units::NONE;
        self.transfers.iter().all(|it| {
            let is_safe = it.to.unit().is_some() && (written & it.from.unit()).is_empty();
            written |= it.to.unit();
            is_safe
        })
    }

    fn sort_out(&mut self, writer: &mut Writer) {
        let locations = MAX_UNITS + writer.steps.spills.len();
        self.traffic.resize(self.traffic.len().max(locations), Traffic::default());
        for (index, transfer) in self.transfers.iter().enumerate() {
            if let Some(from) = transfer.from.index() {
                self.traffic[from].readers += 1;
            }
            if let Some(to) = transfer.to.index() {
                self.traffic[to].writer = Some(index as u32);
            }
        }
        for index in 0..self.transfers.len() {
            self.unwind(writer, index);
        }
        // Only cycles are left.
        let touches_memory = self.transfers.iter().any(|it| !it.is_done && it.to.unit().is_none());
        for index in 0..self.transfers.len() {
            let Transfer { from, class, is_done: false, .. } = self.transfers[index] else { continue };
            let spare = writer.spare;
            let temporary = writer.take_temporary(class, touches_memory);
            writer.write(temporary, from, class);
            if let Some(unblocked) = self.finish_reading(from) {
                // The chain stops at this transfer, which then reads the temporary.
                self.transfers[index].is_done = true;
                self.unwind(writer, unblocked);
            }
            let to = self.transfers[index].to;
            writer.write(to, temporary, class);
            self.finish_writing(to);
            writer.spare = spare;
        }
    }

    /// Writes a transfer if nothing has yet to read its destination, and then those that this lets go.
    fn unwind(&mut self, writer: &mut Writer, first: usize) {
        let mut next = Some(first);
        while let Some(index) = next {
            let Transfer { to, from, class, is_done } = self.transfers[index];
            if is_done || to.index().is_some_and(|to| self.traffic[to].readers != 0) {
                break;
            }
            writer.write(to, from, class);
            self.transfers[index].is_done = true;
            self.finish_writing(to);
            next = self.finish_reading(from);
        }
    }

    fn finish_writing(&mut self, to: Location) {
        if let Some(to) = to.index() {
            self.traffic[to].writer = None;
        }
    }

    /// Gives the transfer that waits to write the location.
    fn finish_reading(&mut self, from: Location) -> Option<usize> {
        let traffic = &mut self.traffic[from.index()?];
        traffic.readers -= 1;
        traffic.writer.map(|index| index as usize)
    }
}

impl Writer<'_> {
    /// A place to hold one value of a cycle. Far slots need the scratch register, so it does not serve beside them.
    fn take_temporary(&mut self, class: ClassId, touches_memory: bool) -> Location {
        let machine = self.target.machine;
        if !touches_memory && machine.class(class).contains(machine.stack.scratch) {
            return Location::Scratch;
        }
        let unit = (self.spare & self.target.class(class).units).first();
        self.spare -= unit;
        unit.map_or_else(|| Location::Spill(self.steps.temporary(class, Temporary::Cycle)), Location::Unit)
    }

    fn write(&mut self, to: Location, from: Location, class: ClassId) {
        let reg = |location| match location {
            Location::Unit(unit) => self.target.class(class).regs[unit],
            _ => self.target.machine.stack.scratch,
        };
        let step = match (to, from) {
            (Location::Spill(_), Location::Spill(_) | Location::Recipe(_)) => return self.relay(to, from, class),
            (Location::Spill(to), _) => Step::Store { to, from: reg(from) },
            (_, Location::Spill(from)) => Step::Load { to: reg(to), from },
            (_, Location::Recipe(value)) => Step::Compute { to: reg(to), value },
            _ => Step::Copy { to: reg(to), from: reg(from), class },
        };
        self.steps.list.push(step);
    }

    /// Fills memory by way of a register, which is borrowed if none is spare.
    fn relay(&mut self, to: Location, from: Location, class: ClassId) {
        let unit =
            self.target.class(class).units.prefer(self.borrowable).prefer(self.spare).first().unwrap_or_default();
        let refuge = (!self.spare.has(unit)).then(|| {
            // The register may hold a value of a wider class.
            let widest = self.target.widest_class_on(unit);
            (Location::Spill(self.steps.temporary(widest, Temporary::BorrowedRegister)), widest)
        });
        let relay = Location::Unit(unit);
        if let Some((refuge, widest)) = refuge {
            self.write(refuge, relay, widest);
        }
        self.write(relay, from, class);
        self.write(to, relay, class);
        if let Some((refuge, widest)) = refuge {
            self.write(relay, refuge, widest);
        }
    }
}

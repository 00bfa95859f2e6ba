//! Tells from an object's header and attributes what it was compiled for.

use dagsmith_machine::{ByteOrder, Convention, Features, Machine};

use crate::Object;
use crate::input::Identity;

impl Identity {
    pub fn of(machine: &Machine) -> Identity {
        Identity { machine: machine.elf.machine, is_64: machine.word.width() > 32, order: machine.byte_order }
    }
}

impl Object {
    /// Whether it has the machine's number, word size and byte order.
    pub fn is_for(&self, machine: &Machine) -> bool {
        self.identity == Identity::of(machine)
    }

    /// What it is for, in words.
    pub fn processor(&self) -> String {
        let Identity { machine, is_64, order } = self.identity;
        let (bits, order) = (if is_64 { 64 } else { 32 }, if order == ByteOrder::Big { "big" } else { "little" });
        format!("the {bits}-bit {order}-endian ELF machine {machine}")
    }

    /// The features that its flags and build attributes show.
    pub fn features(&self, machine: &Machine) -> Features {
        let flagged = machine.elf.flags.iter().filter(|&&(_, bits)| bits != 0 && self.flags & bits == bits);
        let mut features = flagged.fold(0, |features, (condition, _)| features | condition.all);
        let Some(declared) = &machine.elf.attributes else { return Features(features) };
        for section in self.sections.iter().filter(|section| section.kind.0 == declared.section_type) {
            let shown = declared.entries.iter().map(|entry| entry.value.features_in(machine, &section.bytes));
            features = shown.fold(features, |all, shown| all | shown.0);
        }
        Features(features)
    }

    /// The calling conventions that its flags allow.
    pub fn conventions(&self, machine: &'static Machine) -> impl Iterator<Item = &'static Convention> + use<> {
        let flags = self.flags & machine.conventions.iter().fold(0, |all, convention| all | convention.elf_flags);
        machine.conventions.iter().filter(move |convention| convention.elf_flags == flags)
    }
}

//! Tells from an object's header and attributes what it was compiled for.

use dagsmith_emit::TARGET_NOTE;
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

    /// The names in its [`TARGET_NOTE`], if it has one.
    fn noted(&self) -> impl Iterator<Item = &[u8]> {
        let note = self.sections.iter().find(|section| section.is_named(TARGET_NOTE));
        note.into_iter().flat_map(|note| note.bytes.split(|&byte| byte == 0))
    }

    /// The features that its flags and build attributes show.
    pub fn features(&self, machine: &Machine) -> Features {
        let flagged = machine.elf.flags.iter().filter(|&&(_, bits)| bits != 0 && self.flags & bits == bits);
        let mut features = flagged.fold(0, |features, (condition, _)| features | condition.all);
        for name in self.noted().skip(1) {
            let feature = machine.features.iter().find(|feature| feature.name.as_bytes() == name);
            features |= feature.map_or(0, |feature| feature.implies.0);
        }
        let Some(declared) = &machine.elf.attributes else { return Features(features) };
        for section in self.sections.iter().filter(|section| section.kind.0 == declared.section_type) {
            let shown = declared.entries.iter().map(|entry| entry.value.features_in(machine, &section.bytes));
            features = shown.fold(features, |all, shown| all | shown.0);
        }
        Features(features)
    }

    /// The calling conventions that it may have been compiled for.
    pub fn conventions(&self, machine: &'static Machine) -> impl Iterator<Item = &'static Convention> {
        let flags = self.flags & machine.conventions.iter().fold(0, |all, convention| all | convention.elf_flags);
        let (flagged, noted) =
            (machine.conventions.iter().filter(move |it| it.elf_flags == flags), self.noted().next());
        flagged.filter(move |convention| noted.is_none_or(|name| name == convention.name.as_bytes()))
    }
}

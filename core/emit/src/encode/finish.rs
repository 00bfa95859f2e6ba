//! Turns a stream into finished bytes and relocations.

use dagsmith_machine::code::Symbol;
use dagsmith_machine::{Machine, Opcode, RelocationSite, RoleKind, Subtarget, Use};

use super::plain::Plain;
use super::relax::{Hole, PieceKind};
use super::stream::{Fixup, FixupKind};
use super::{Address, LabelId, Stream, Value, Values, arguments, data_relocation, put_number, single_step};
use crate::{Code, Error, Relocation, Target};

impl Stream {
    /// Settles every size, and gives the code. Each label that is used must be placed or linked by now.
    pub fn finish(&mut self, target: &Subtarget) -> Result<Code, Error> {
        self.relax(target)?;
        let size = self.bytes.len() + self.growth[self.pieces.len()] as usize;
        let mut code = Code { align: self.align.max(instruction_align(target)), ..Code::default() };
        code.bytes.reserve_exact(size + size_of::<u64>());
        code.relocations.reserve_exact(self.fixups.len());
        let mut copied = 0;
        for (index, piece) in self.pieces.iter().enumerate() {
            code.bytes.extend_from_slice(&self.bytes[copied..piece.at as usize]);
            copied = piece.at as usize;
            self.write_piece(target, index, &mut code).map_err(Error::at(piece.source))?;
        }
        code.bytes.extend_from_slice(&self.bytes[copied..]);
        let from_pieces = code.relocations.len();
        for fixup in &self.fixups {
            self.apply(target.machine, fixup, &mut code).map_err(Error::at(fixup.source))?;
        }
        if from_pieces > 0 {
            code.relocations.sort_by_key(|relocation| relocation.offset);
        }
        self.list_symbols(&mut code);
        Ok(code)
    }

    /// Encodes one instruction in full, with one symbol in place of every label.
    pub fn alone(target: &Subtarget, opcode: Opcode, values: &[Value]) -> Result<Code, String> {
        let mut stream = Stream::default();
        stream.reset(target);
        let label = stream.new_labels(1);
        stream.link(label, Symbol::Global(0));
        let relabel = |&value| match value {
            Value::Address(address) => Value::Address(Address { label, ..address }),
            other => other,
        };
        stream.expand(target, opcode, &values.iter().map(relabel).collect::<Values>(), false)?;
        stream.finish(target).map_err(|error| error.message)
    }

    /// Where a label ended up in the finished code, if it was placed.
    pub fn offset(&self, label: LabelId) -> Option<u32> {
        self.labels[label.0 as usize].mark.map(|mark| self.offset_of(mark))
    }

    fn write_piece(&self, target: &Subtarget, index: usize, code: &mut Code) -> Result<(), String> {
        let machine = target.machine;
        let size = (self.growth[index + 1] - self.growth[index]) as usize;
        let branch = match &self.pieces[index].kind {
            PieceKind::Branch(branch) => branch,
            PieceKind::Align { fill, .. } => {
                pad(target, size, *fill, &mut code.bytes);
                return Ok(());
            }
        };
        let put = |hole: &Hole, distance: i64, code: &mut Code| {
            put_number(&mut code.bytes, machine.byte_order, hole.filled(machine, distance), hole.size);
        };
        if let Some(skip) = &branch.shape.skip {
            put(skip, size as i64, code);
        }
        let Some(near) = &branch.shape.near else {
            let role = &self.jumps[usize::from(branch.shape.role.unwrap_or_default())];
            return self.write_far_jump(target, &role.by, branch.to, code);
        };
        match self.distance(index).map(|distance| distance - i64::from(branch.shape.skip_size())) {
            Some(distance) if machine.immediate(near.kind).fits(distance) => put(near, distance, code),
            Some(_) => return Err(branch.out_of_reach(machine)),
            None => {
                let kind = data_relocation(machine, RelocationSite::Operand(near.kind, None))?;
                let (offset, addend) = (code.bytes.len() as u32, branch.to.addend);
                code.relocations.push(Relocation { offset, kind, target: self.target_of(branch.to.label)?, addend });
                put(near, 0, code);
            }
        }
        Ok(())
    }

    fn write_far_jump(&self, target: &Subtarget, by: &Use, to: Address, code: &mut Code) -> Result<(), String> {
        let values = arguments(target.machine, by, &[Value::Address(to)], LabelId::NONE)?;
        let jump = Stream::alone(target, by.opcode, &values)?;
        let start = code.bytes.len() as u32;
        for relocation in jump.relocations {
            let moved = match relocation.target {
                Target::Symbol(_) => self.target_of(to.label)?,
                Target::Offset(offset) => Target::Offset(start + offset),
            };
            code.relocations.push(Relocation { offset: start + relocation.offset, target: moved, ..relocation });
        }
        code.bytes.extend(jump.bytes);
        Ok(())
    }

    fn target_of(&self, label: LabelId) -> Result<Target, String> {
        let symbol = self.labels[label.0 as usize].symbol.map(Target::Symbol);
        symbol.or_else(|| self.offset(label).map(Target::Offset)).ok_or_else(|| "a label is never placed".to_owned())
    }

    fn apply(&self, machine: &Machine, fixup: &Fixup, code: &mut Code) -> Result<(), String> {
        let offset = self.offset_of(fixup.mark);
        let (kind, addend) = match fixup.kind {
            FixupKind::Relocation(kind) => (kind, fixup.addend),
            FixupKind::Distance { base, size } => {
                let base = self
                    .offset(base)
                    .ok_or("a symbol that is subtracted must be in the section of this data or of the other symbol")?;
                let from_base = |place: u32| fixup.addend.wrapping_add(i64::from(place) - i64::from(base));
                if let Some(place) = self.offset(fixup.label) {
                    let mut bytes = Vec::new();
                    put_number(&mut bytes, machine.byte_order, fit_datum(from_base(place), size)? as u64, size);
                    code.bytes[offset as usize..][..bytes.len()].copy_from_slice(&bytes);
                    return Ok(());
                }
                (data_relocation(machine, RelocationSite::Relative(size))?, from_base(offset))
            }
        };
        code.relocations.push(Relocation { offset, kind, target: self.target_of(fixup.label)?, addend });
        Ok(())
    }

    /// Lists the symbols that are referred to, and renumbers the relocations' targets to match.
    fn list_symbols(&mut self, code: &mut Code) {
        self.listed.clear();
        self.listed.resize(self.symbols.len(), None);
        let relocated = code.relocations.iter_mut().filter_map(|relocation| match &mut relocation.target {
            Target::Symbol(index) => Some(index),
            Target::Offset(_) => None,
        });
        code.symbols.reserve_exact(self.symbols.len());
        for index in relocated.chain(&mut self.kept) {
            *index = *self.listed[*index as usize].get_or_insert_with(|| {
                code.symbols.push(self.symbols[*index as usize].clone());
                code.symbols.len() as u32 - 1
            });
        }
    }
}

/// Gives `number` back if it fits in `size` bytes, signed or not.
pub(crate) fn fit_datum(number: i64, size: u8) -> Result<i64, String> {
    let bits = 8 * u32::from(size);
    let fits = bits >= 64 || (-1 << (bits - 1)..1 << bits).contains(&number);
    if fits { Ok(number) } else { Err(format!("{number} does not fit in {bits} bits")) }
}

/// Instructions are aligned to the size of the shortest no-op.
fn instruction_align(target: &Subtarget) -> u32 {
    let shortest = no_ops(target).map_or(1, |[_, short]| target.machine.instruction(short.opcode).size);
    u32::from(shortest).next_power_of_two()
}

/// The instruction that does nothing, in its full and its shortest form.
fn no_ops(target: &Subtarget) -> Option<[Plain; 2]> {
    let by = target.roles(RoleKind::Nop).next()?;
    let values = arguments(target.machine, &by, &[], LabelId::NONE).ok()?;
    let (opcode, values) = single_step(target.machine, by.opcode, &values)?;
    let full = Plain::new(target, opcode, &values).ok()?;
    Some([full, full.shortest(target).unwrap_or(full)])
}

/// Appends `size` bytes that are `fill`, or else no-ops.
pub fn pad(target: &Subtarget, size: usize, fill: Option<u8>, out: &mut Vec<u8>) {
    let end = out.len() + size;
    if let (None, Some([full, short])) = (fill, no_ops(target)) {
        let size_of = |no_op: &Plain| usize::from(target.machine.instruction(no_op.opcode).size);
        out.resize(out.len() + size % size_of(&full) % size_of(&short), 0);
        while out.len() < end {
            let no_op = if (end - out.len()).is_multiple_of(size_of(&full)) { &full } else { &short };
            no_op.write(target.machine, out);
        }
    }
    out.resize(end, fill.unwrap_or(0));
}

//! A run of code under construction: fixed bytes, with labels, fixups, and pieces whose size is not known yet.

use dagsmith_machine::code::Symbol;
use dagsmith_machine::{Body, Machine, Opcode, OperandKind, RelocationSite, ShortForm, Step, Subtarget};

use super::memo::Memo;
use super::plain::Plain;
use super::relax::{Branch, JumpRole, Piece, PieceKind, jump_roles};
use super::{Address, Value, arguments, label_count, put_number, relocation_for, single_step};

/// A place in the stream, or a symbol outside it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct LabelId(pub u32);

impl LabelId {
    /// Stands for labels where operands are only checked or measured.
    pub const NONE: LabelId = LabelId(0);
}

/// A position, as the fixed bytes and the pieces before it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub bytes: u32,
    pub pieces: u32,
}

#[derive(Clone, Copy, Default, Debug)]
pub(super) struct LabelData {
    pub mark: Option<Mark>,
    /// The section that the mark is in.
    pub section: u32,
    /// An index into the stream's symbols. References go through it, even if the label has a mark too.
    pub symbol: Option<u32>,
    /// Whether a sequence may reach the symbol by its near form.
    pub is_near: bool,
}

/// Bytes that depend on a label.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fixup {
    pub mark: Mark,
    pub label: LabelId,
    pub addend: i64,
    pub kind: FixupKind,
    pub source: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum FixupKind {
    /// The linker fills it by the relocation type with this number.
    Relocation(u32),
    /// A datum of `size` bytes that holds a distance from `base`.
    Distance { base: LabelId, size: u8 },
}

/// The near form of a sequence, encoded without its distance.
#[derive(Clone, Copy)]
struct Near {
    sequence: Opcode,
    word: u64,
    size: u8,
    relocation: u32,
    reach: u64,
}

impl Near {
    fn of(target: &Subtarget, sequence: Opcode) -> Option<Near> {
        let machine = target.machine;
        let is_usable = |form: &&ShortForm| target.has(machine.instruction(form.opcode).condition);
        let form = machine.instruction(sequence).short_forms.iter().find(is_usable)?;
        let (opcode, values) = single_step(machine, form.opcode, &[Value::label(LabelId::NONE)])?;
        let plain = Plain::new(target, opcode, &values).ok()?;
        let (_, kind) = plain.address_operand(machine)?;
        let relocation = relocation_for(machine, RelocationSite::Operand(kind, None))?;
        let (size, reach) = (machine.instruction(opcode).size, machine.immediate(kind).max as u64);
        Some(Near { sequence, word: plain.word(machine), size, relocation, reach })
    }
}

#[derive(Default)]
pub(crate) struct Stream {
    /// The source offset of what is being added, for errors that are found later.
    pub source: u32,
    /// Whether a branch that is added now may be relaxed to a jump that overwrites the scratch register.
    pub may_go_far: bool,
    /// The least reach of the near forms that were used, if any were.
    pub near_reach: Option<u64>,
    pub(super) memo: Memo,
    last_near: Option<Near>,
    /// The section that is being added to. Only assembly text has any but the first.
    pub section: u32,
    pub(super) align: u32,
    pub(super) bytes: Vec<u8>,
    pub(super) labels: Vec<LabelData>,
    pub(super) symbols: Vec<Symbol>,
    /// Symbols that are referred to without a fixup.
    pub(super) kept: Vec<u32>,
    pub(super) fixups: Vec<Fixup>,
    pub(super) pieces: Vec<Piece>,
    /// For each number of pieces, the total size of so many.
    pub(super) growth: Vec<u64>,
    pub(super) jumps: Vec<JumpRole>,
    /// For each symbol, its index among those that the finished code lists.
    pub(super) listed: Vec<Option<u32>>,
}

impl Stream {
    /// Empties the stream, and keeps its memory.
    pub fn reset(&mut self, target: &Subtarget) {
        (self.source, self.may_go_far, self.near_reach, self.align) = (0, false, None, 1);
        self.memo.use_for(target);
        self.last_near = None;
        self.section = 0;
        self.bytes.clear();
        self.labels.clear();
        self.symbols.clear();
        self.kept.clear();
        self.fixups.clear();
        self.pieces.clear();
        self.jumps.clear();
        self.jumps.extend(jump_roles(target));
    }

    /// Makes `count` consecutive labels, and gives the first.
    #[inline]
    pub fn new_labels(&mut self, count: u32) -> LabelId {
        let first = self.labels.len();
        self.labels.resize(first + count as usize, LabelData::default());
        LabelId(first as u32)
    }

    /// Puts a label at the end of the stream.
    #[inline]
    pub fn place(&mut self, label: LabelId) {
        let (mark, data) = (self.mark(), &mut self.labels[label.0 as usize]);
        (data.mark, data.section) = (Some(mark), self.section);
    }

    /// Makes a label at the end of the stream.
    pub fn here(&mut self) -> LabelId {
        let label = self.new_labels(1);
        self.place(label);
        label
    }

    pub fn is_placed(&self, label: LabelId) -> bool {
        self.labels[label.0 as usize].mark.is_some()
    }

    /// Has references to `label` go through `symbol`.
    pub fn link(&mut self, label: LabelId, symbol: Symbol) {
        self.labels[label.0 as usize].symbol = Some(self.symbols.len() as u32);
        self.symbols.push(symbol);
    }

    /// Lets sequences reach a label's symbol by their near forms.
    pub fn mark_near(&mut self, label: LabelId) {
        self.labels[label.0 as usize].is_near = true;
    }

    pub fn symbol_of(&self, label: LabelId) -> Option<&Symbol> {
        self.labels[label.0 as usize].symbol.map(|index| &self.symbols[index as usize])
    }

    /// Lists a label's symbol in the finished code, even if no bytes refer to it.
    pub fn keep(&mut self, label: LabelId) {
        self.kept.extend(self.labels[label.0 as usize].symbol);
    }

    /// The distance from one label to another, if no later decision can change it.
    pub fn settled_distance(&self, from: LabelId, to: LabelId) -> Option<i64> {
        let is_one_section = self.section_of(from) == self.section_of(to);
        let (from, to) = (self.labels[from.0 as usize].mark?, self.labels[to.0 as usize].mark?);
        (is_one_section && from.pieces == to.pieces).then(|| i64::from(to.bytes) - i64::from(from.bytes))
    }

    /// The number of bytes whose size is settled.
    pub fn fixed_size(&self) -> usize {
        self.bytes.len()
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    #[inline]
    fn mark(&self) -> Mark {
        Mark { bytes: self.bytes.len() as u32, pieces: self.pieces.len() as u32 }
    }

    /// Adds an instruction, an alias or a sequence, in its shortest form.
    #[inline]
    pub fn instruction(&mut self, target: &Subtarget, opcode: Opcode, values: &[Value]) -> Result<(), String> {
        self.expand(target, opcode, values, true)
    }

    pub(super) fn expand(
        &mut self,
        target: &Subtarget,
        opcode: Opcode,
        values: &[Value],
        may_shorten: bool,
    ) -> Result<(), String> {
        let instruction = target.machine.instruction(opcode);
        let Body::Sequence(steps) = instruction.body else {
            let plain = Plain::new(target, opcode, values)?;
            if plain.addresses != 0 {
                self.with_addresses(target, &plain, values);
            } else if may_shorten && let Some(short) = plain.shortest(target) {
                short.write(target.machine, &mut self.bytes);
            } else {
                plain.write(target.machine, &mut self.bytes);
            }
            return Ok(());
        };
        if !instruction.short_forms.is_empty() && self.near_form(target, opcode, values).is_some() {
            return Ok(());
        }
        // One relocation may patch all of a sequence that assembly writes as one statement.
        let is_patched = || values.iter().any(|value| matches!(value, Value::Address(_)));
        let may_shorten = may_shorten && !(steps.len() > 1 && !instruction.syntax.is_empty() && is_patched());
        let labels = if let [Step::Use(_)] = steps { LabelId::NONE } else { self.new_labels(label_count(steps)) };
        for step in steps {
            match step {
                Step::Label(index) => self.place(LabelId(labels.0 + u32::from(*index))),
                Step::Use(inner) => {
                    let inner_values = arguments(target.machine, inner, values, labels)?;
                    self.expand(target, inner.opcode, &inner_values, may_shorten)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the one word that stands for a sequence, if its symbol is near. The linker fills in the distance.
    fn near_form(&mut self, target: &Subtarget, sequence: Opcode, values: &[Value]) -> Option<()> {
        let &[Value::Address(Address { label, addend: 0, modifier: None })] = values else { return None };
        if !self.labels[label.0 as usize].is_near {
            return None;
        }
        let near = self.last_near.filter(|last| last.sequence == sequence).or_else(|| Near::of(target, sequence))?;
        self.fixup(label, 0, FixupKind::Relocation(near.relocation));
        put_number(&mut self.bytes, target.machine.byte_order, near.word, near.size);
        (self.last_near, self.near_reach) = (Some(near), Some(near.reach.min(self.near_reach.unwrap_or(u64::MAX))));
        Some(())
    }

    fn with_addresses(&mut self, target: &Subtarget, plain: &Plain, values: &[Value]) {
        let (machine, mut branch) = (target.machine, None);
        for (value, declared) in values.iter().zip(machine.instruction(plain.opcode).operands) {
            let (&Value::Address(address), OperandKind::Immediate(kind)) = (value, declared.kind) else { continue };
            if machine.immediate(kind).pc_relative && address.modifier.is_none() {
                branch = Some(address);
            } else if let Some(number) = relocation_for(machine, RelocationSite::Operand(kind, address.modifier)) {
                self.fixup(address.label, address.addend, FixupKind::Relocation(number));
            }
        }
        match branch {
            Some(address) => self.branch(target, Some(*plain), address),
            None => plain.write(machine, &mut self.bytes),
        }
    }

    /// Adds the shortest jump that reaches `label`.
    pub fn jump(&mut self, target: &Subtarget, label: LabelId) {
        self.branch(target, None, Address { label, addend: 0, modifier: None });
    }

    fn branch(&mut self, target: &Subtarget, instruction: Option<Plain>, to: Address) {
        self.piece(PieceKind::Branch(Branch::new(instruction, to, self.may_go_far, target.features)));
    }

    /// Pads to a multiple of `align` with `fill` or with no-ops, unless that takes over `most` bytes.
    pub fn align(&mut self, align: u32, fill: Option<u8>, most: u32) {
        self.align = self.align.max(align);
        self.piece(PieceKind::Align { align, fill, most });
    }

    #[inline]
    pub(super) fn piece(&mut self, kind: PieceKind) {
        self.pieces.push(Piece { at: self.bytes.len() as u32, source: self.source, kind });
    }

    fn fixup(&mut self, label: LabelId, addend: i64, kind: FixupKind) {
        self.fixups.push(Fixup { mark: self.mark(), label, addend, kind, source: self.source });
    }

    pub fn data(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.bytes.extend(bytes);
    }

    pub fn number(&mut self, machine: &Machine, number: i64, size: u8) {
        put_number(&mut self.bytes, machine.byte_order, number as u64, size);
    }

    /// Adds a datum of `size` bytes that holds `label + addend - base`.
    pub fn address(
        &mut self,
        machine: &Machine,
        (label, addend): (LabelId, i64),
        base: Option<LabelId>,
        size: u8,
    ) -> Result<(), String> {
        let kind = match base {
            Some(base) => FixupKind::Distance { base, size },
            None => FixupKind::Relocation(data_relocation(machine, RelocationSite::Absolute(size))?),
        };
        self.fixup(label, addend, kind);
        self.number(machine, 0, size);
        Ok(())
    }
}

/// The number of the relocation type for a datum, or the reason why there is none.
pub(crate) fn data_relocation(machine: &Machine, site: RelocationSite) -> Result<u32, String> {
    relocation_for(machine, site).ok_or_else(|| match site {
        RelocationSite::Relative(size) => format!("the target has no relocation for a distance of {size} bytes"),
        RelocationSite::Absolute(size) => format!("the target has no relocation for an address of {size} bytes"),
        RelocationSite::Computed(_) | RelocationSite::Hint | RelocationSite::Padding => {
            "the target has no such relocation".into()
        }
        RelocationSite::Operand(kind, _) => {
            format!("the target has no relocation for a symbol as a `{}`", machine.immediate(kind).name)
        }
    })
}

//! The records, such as `#dbg_value`, that stand between instructions and locate source variables.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};

use crate::keyword::keywords;
use crate::{Body, Inst, Md, Run, Value};

keywords! {
    /// The kind of a debug record, after `#dbg_`.
    pub enum DebugKind {
        Value = "value", Declare = "declare", DeclareValue = "declare_value", Assign = "assign", Label = "label",
    }
}

impl DebugKind {
    pub(crate) fn arg_count(self) -> usize {
        match self {
            Self::Value | Self::Declare | Self::DeclareValue => 4,
            Self::Assign => 7,
            Self::Label => 2,
        }
    }
}

/// An argument of a debug record. [`Body::debug_values`] gives the values.
#[derive(Clone, Copy, Debug)]
pub enum DebugArg {
    /// One value.
    Value(Run),
    /// `!DIArgList(...)`
    List(Run),
    /// Other metadata.
    Node(Md),
}

/// A debug record. Its values need not dominate it, and may have been removed.
#[derive(Clone, Copy, Debug)]
pub struct DebugRecord<'b> {
    /// Its kind.
    pub kind: DebugKind,
    /// Its arguments; the last is its source location.
    pub args: &'b [DebugArg],
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct RecordId(u32);
entity_impl!(RecordId);

#[derive(Clone)]
struct Record {
    kind: DebugKind,
    args: Run,
    next: PackedOption<RecordId>,
}

#[derive(Clone, Default)]
pub(crate) struct DebugTable {
    records: PrimaryMap<RecordId, Record>,
    args: Vec<DebugArg>,
    /// The first and the last record before each instruction.
    ends: SecondaryMap<Inst, Option<(RecordId, RecordId)>>,
}

impl DebugTable {
    /// Puts the records of `from` ahead of those of `to`.
    pub(crate) fn hand_over(&mut self, from: Inst, to: Inst) {
        if let Some(moved) = self.ends[from] {
            self.ends[from] = None;
            self.ends[to] = Some(self.ends[to].map_or(moved, |kept| self.concatenate(moved, kept)));
        }
    }

    fn concatenate(&mut self, front: (RecordId, RecordId), back: (RecordId, RecordId)) -> (RecordId, RecordId) {
        self.records[front.1].next = back.0.into();
        (front.0, back.1)
    }
}

impl Body {
    /// The debug records just before an instruction.
    pub fn debug_records(&self, inst: Inst) -> impl Iterator<Item = DebugRecord<'_>> {
        let table = &self.debug;
        std::iter::successors(table.ends[inst].map(|ends| ends.0), |&id| table.records[id].next.expand())
            .map(|id| DebugRecord { kind: table.records[id].kind, args: &table.args[table.records[id].args.range()] })
    }

    /// The values in an argument of a debug record.
    pub fn debug_values(&self, arg: DebugArg) -> &[Value] {
        if let DebugArg::Value(run) | DebugArg::List(run) = arg { &self.operands[run.range()] } else { &[] }
    }

    /// Stores the values of a [`DebugArg`].
    pub fn add_debug_values(&mut self, values: &[Value]) -> Run {
        Run::push(&mut self.operands, values)
    }

    /// Adds a debug record just before an instruction.
    pub fn add_debug_record(&mut self, before: Inst, record: DebugRecord<'_>) {
        let table = &mut self.debug;
        let args = Run::push(&mut table.args, record.args);
        let id = table.records.push(Record { kind: record.kind, args, next: None.into() });
        table.ends[before] = Some(table.ends[before].map_or((id, id), |earlier| table.concatenate(earlier, (id, id))));
    }
}

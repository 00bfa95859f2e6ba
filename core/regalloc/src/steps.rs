//! What the scan decides, before stores are placed and slots are shared.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use dagsmith_machine::code::{Span, Value};
use dagsmith_machine::{ClassId, Reg};

use crate::flow::{Gap, Segment};
use crate::{Analysis, refill};

/// The memory of one web, or a temporary. Several may come to share a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spill(u32);
entity_impl!(Spill, "spill");

/// What a [`Spill`] holds, and when.
#[derive(Clone, Copy)]
pub struct SpillData {
    pub class: ClassId,
    pub hull: Segment,
}

/// One piece of the allocated code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The instruction with this index, whose operands are registers by now.
    Original(u32),
    Copy {
        to: Reg,
        from: Reg,
        class: ClassId,
    },
    Load {
        to: Reg,
        from: Spill,
    },
    Store {
        to: Spill,
        from: Reg,
    },
    /// A store that is left out if the value is stored at its definition instead.
    Save {
        value: Value,
        from: Reg,
    },
    /// A store of a parameter that came from outside its web, which is made only if the web lives in its slot.
    Seed {
        value: Value,
        from: Reg,
    },
    /// A value's recipe.
    Compute {
        to: Reg,
        value: Value,
    },
    /// A value's recipe at its definition, which is left out if nothing reads the result.
    Hoist {
        to: Reg,
        value: Value,
    },
}

/// What becomes of the register that a value is defined in.
#[derive(Clone, Copy)]
pub struct Origin {
    pub reg: Reg,
    /// The index of the first step after the definition.
    pub step: u32,
    /// The weight of the value's [`Step::Save`]s. For a hoisted value, above zero if it is read.
    pub demand: f32,
    /// The weight of the value's [`Step::Seed`]s.
    pub seeds: f32,
    /// Whether every value of its web is in the slot from its definition on.
    pub is_always_stored: bool,
}

/// The steps on an edge.
#[derive(Clone, Copy)]
pub struct EdgeSteps {
    /// The place of the block that it leaves.
    pub from: u32,
    /// Its index in the function's edges.
    pub edge: u32,
    pub steps: Span,
    /// Whether the steps would do no harm before the branch.
    pub may_precede_branch: bool,
}

/// The allocated code.
#[derive(Default)]
pub struct Steps {
    pub list: Vec<Step>,
    /// For each place.
    pub blocks: Vec<Span>,
    /// The edges that have any, grouped by the block that they lead to.
    pub edges: Vec<EdgeSteps>,
    /// For each value.
    pub origins: Vec<Origin>,
    /// The values that have a [`Step::Save`].
    pub saved: Vec<Value>,
    pub spills: PrimaryMap<Spill, SpillData>,
    spill_of_leader: Vec<PackedOption<Spill>>,
    temporaries: Vec<(ClassId, Temporary, Spill)>,
}

/// Why a parallel copy needs memory of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Temporary {
    Cycle,
    BorrowedRegister,
}

const ALWAYS: Segment = Segment { first: 0, last: Gap::MAX };

impl Steps {
    pub fn reset(&mut self, values: usize) {
        self.list.clear();
        self.blocks.clear();
        self.edges.clear();
        self.saved.clear();
        self.spills.clear();
        self.temporaries.clear();
        refill(
            &mut self.origins,
            values,
            Origin { reg: Reg(0), step: 0, demand: 0.0, seeds: 0.0, is_always_stored: false },
        );
        refill(&mut self.spill_of_leader, values, None.into());
    }

    /// Notes that the steps so far have just defined `value` in `reg`.
    pub fn defined(&mut self, value: Value, reg: Reg) {
        let origin = &mut self.origins[value.index()];
        (origin.reg, origin.step) = (reg, self.list.len() as u32);
    }

    pub fn save(&mut self, value: Value, from: Reg, weight: f32) {
        let demand = &mut self.origins[value.index()].demand;
        if *demand == 0.0 {
            self.saved.push(value);
        }
        *demand += weight;
        self.list.push(Step::Save { value, from });
    }

    pub fn seed(&mut self, value: Value, from: Reg, weight: f32) {
        self.origins[value.index()].seeds += weight;
        self.list.push(Step::Seed { value, from });
    }

    /// Notes that something relies on the [`Step::Hoist`] of `value`.
    pub fn keep_hoisted(&mut self, value: Value) {
        self.origins[value.index()].demand = 1.0;
    }

    /// The memory of a value's web.
    pub fn spill(&mut self, code: &Analysis, value: Value) -> Spill {
        let leader = code.webs.leader(value);
        self.spill_of_leader[leader.index()].expand().unwrap_or_else(|| {
            let range = code.range(leader);
            let hull =
                range.first().zip(range.last()).map_or(ALWAYS, |(a, z)| Segment { first: a.first, last: z.last });
            let spill = self.spills.push(SpillData { class: code.survey[value].class, hull });
            self.spill_of_leader[leader.index()] = spill.into();
            spill
        })
    }

    pub fn temporary(&mut self, class: ClassId, purpose: Temporary) -> Spill {
        let known = self.temporaries.iter().find(|it| (it.0, it.1) == (class, purpose)).map(|it| it.2);
        known.unwrap_or_else(|| {
            let spill = self.spills.push(SpillData { class, hull: ALWAYS });
            self.temporaries.push((class, purpose, spill));
            spill
        })
    }
}

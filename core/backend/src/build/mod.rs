//! Builds a DAG from an IR function. Aggregates and vectors become their scalars, and switches become branches.

mod atomics;
mod bulk_memory;
mod calls;
mod computed_jumps;
mod control;
mod float_intrinsics;
mod frame;
mod inline_asm;
mod instructions;
mod intrinsics;
mod lifetimes;
mod members;
mod phis;
mod switch;
mod values;

use dagsmith_ir::cfg::{Cfg, Probabilities};
use dagsmith_ir::{self as ir, Attr, Body, Error, Global, Module};
use dagsmith_machine::code::Block;

use self::computed_jumps::Dispatch;
use self::lifetimes::Lifetimes;
use self::phis::Phis;
use crate::{Builder, NodeId};

/// Attributes that change a function's code in a way that is not supported.
const REFUSED_ATTRIBUTES: [Attr; 5] =
    [Attr::Ssp, Attr::SspStrong, Attr::SspReq, Attr::SafeStack, Attr::ShadowCallStack];
const REFUSED_STRING_ATTRIBUTES: [&str; 5] =
    ["interrupt", "probe-stack", "split-stack", "patchable-function-entry", "zero-call-used-regs"];

/// The buffers for building, kept between functions.
#[derive(Default)]
pub(crate) struct Construction {
    cfg: Cfg,
    probabilities: Probabilities,
    /// The node of each instruction and then of each argument; for one of several scalars, their place in `members`.
    values: Vec<NodeId>,
    members: Vec<NodeId>,
    /// Whether each instruction's result is what the function returns next, by way of a phi.
    is_returned: Vec<bool>,
    phis: Phis,
    lifetimes: Lifetimes,
    dispatch: Option<Dispatch>,
}

/// What holds for a whole module.
#[derive(Clone, Copy)]
pub struct Linking {
    /// Whether the code goes in an executable, whose own thread-locals have offsets that the linker knows.
    pub is_executable: bool,
}

struct Translator<'a> {
    b: &'a mut Builder,
    state: &'a mut Construction,
    module: &'a Module,
    function: Global,
    body: &'a Body,
    linking: Linking,
    /// The IR block that is being translated.
    block: ir::Block,
    /// While a vector operation is done a lane at a time, that lane.
    lane: Option<usize>,
    /// Where the variadic arguments start.
    variadic_area: Option<NodeId>,
    allows_tail_calls: bool,
}

impl Construction {
    /// Fills the builder's DAG.
    pub fn run(
        &mut self,
        b: &mut Builder,
        module: &Module,
        function: Global,
        body: &Body,
        linking: Linking,
    ) -> Result<(), Error> {
        self.cfg.compute_for(body);
        self.probabilities.compute(module, body, &self.cfg);
        self.lifetimes.clear();
        if b.optimizes {
            self.lifetimes.compute(module, body, &self.cfg);
        }
        self.values.clear();
        self.values.resize(body.inst_count() + body.arg_types().len(), NodeId::NONE);
        self.members.clear();
        self.dispatch = None;
        self.phis.reset(body.block_count());
        for _ in body.blocks() {
            b.new_block();
        }
        b.source = module[function].offset;
        let (block, allows_tail_calls) = (ir::Block::ENTRY, b.optimizes);
        let (lane, variadic_area) = (None, None);
        Translator { b, state: self, module, function, body, linking, block, lane, variadic_area, allows_tail_calls }
            .function();
        b.error.take().map_or(Ok(()), Err)
    }
}

impl Translator<'_> {
    fn function(&mut self) {
        self.read_attributes();
        self.find_returned_values();
        for position in 0..self.state.cfg.order.blocks().len() {
            self.block = ir::Block::from_u32(self.state.cfg.order.blocks()[position]);
            self.b.start_block(Block::from_u32(self.block.as_u32()));
            if position == 0 {
                self.enter();
            }
            for inst in self.body.insts(self.block) {
                self.b.source = self.body[inst].offset;
                let has_left = self.instruction(inst).is_break();
                if self.b.error.is_some() {
                    return;
                }
                if has_left {
                    break;
                }
            }
        }
        self.finish_computed_jumps();
        self.fill_phis();
        if self.b.optimizes {
            self.split_edges_with_work();
        }
    }

    fn read_attributes(&mut self) {
        let Some(function) = self.module[self.function].as_function() else { return };
        let attrs = self.module.attrs(function.attrs.function);
        let keyword = REFUSED_ATTRIBUTES.into_iter().find(|&attr| attrs.has(attr)).map(Attr::keyword);
        let data = [("prefix", function.prefix), ("prologue", function.prologue)];
        let mut refused =
            keyword.or(data.into_iter().find_map(|(name, data)| data.and(Some(name)))).or(function.gc.and(Some("gc")));
        for attribute in attrs.iter() {
            let ir::Attribute::String(key, value) = attribute else { continue };
            match (self.module.text(key), self.module.text(value)) {
                (b"frame-pointer", b"all" | b"non-leaf" | b"reserved") => self.b.code.frame.keeps_frame_pointer = true,
                (b"disable-tail-calls", b"true") => self.allows_tail_calls = false,
                (key, _) => {
                    refused = refused.or(REFUSED_STRING_ATTRIBUTES.into_iter().find(|name| name.as_bytes() == key))
                }
            }
        }
        if let Some(name) = refused {
            self.refuse(format!("the function attribute `{name}`"));
        }
        self.check_convention(function.conv);
        self.b.code.frame.is_naked = attrs.has(Attr::Naked);
    }

    /// Refuses the current instruction because of `what`, and gives a stand-in for its value.
    #[cold]
    fn refuse(&mut self, what: impl std::fmt::Display) -> NodeId {
        self.b.refuse(self.b.word, format!("{what} is not supported"))
    }
}

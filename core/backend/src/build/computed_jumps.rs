//! `indirectbr`. An edge of an indirect jump cannot be split, so all of a function's jumps share one.
//!
//! That one leads only to the targets that every jump has, since any other edge could lead around a definition. A jump
//! finds the rest of its targets by comparing addresses.

use dagsmith_ir::{self as ir, Inst};
use dagsmith_machine::code::{Block, Exit, Span, Symbol};
use dagsmith_ops::Op;

use super::Translator;
use super::control::Destination;
use crate::NodeId;
use crate::dag::Edge;

/// The jump that several `indirectbr`s share.
pub(super) struct Dispatch {
    block: Block,
    /// The targets of all of them, in order.
    common: Vec<ir::Block>,
    /// The targets of only some.
    others: Vec<ir::Block>,
}

impl Translator<'_> {
    fn distinct_targets(&self, jump: Inst) -> Vec<ir::Block> {
        let mut targets = self.body.targets(jump).to_vec();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// Gives `None` if the function has only one `indirectbr`.
    fn plan_dispatch(&mut self) -> Option<Dispatch> {
        let ends = self.state.cfg.order.blocks().iter().map(|&block| self.body.terminator(ir::Block::from_u32(block)));
        let jumps: Vec<Inst> = ends.filter(|&end| matches!(self.body[end].op, ir::Op::IndirectBr(_))).collect();
        if jumps.len() == 1 {
            return None;
        }
        let mut targets: Vec<_> = jumps.iter().flat_map(|&jump| self.distinct_targets(jump)).collect();
        targets.sort_unstable();
        let mut dispatch = Dispatch { block: self.b.new_block(), common: Vec::new(), others: Vec::new() };
        for same in targets.chunk_by(PartialEq::eq) {
            if same.len() == jumps.len() { &mut dispatch.common } else { &mut dispatch.others }.push(same[0]);
        }
        Some(dispatch)
    }

    pub(super) fn computed_jump(&mut self, inst: Inst) {
        let (address, targets) = (self.scalar(self.body.operands(inst)[0]), self.distinct_targets(inst));
        let Some(dispatch) = self.state.dispatch.take().or_else(|| self.plan_dispatch()) else {
            let arguments: Vec<_> = targets.iter().map(|&target| (target, Some(self.arguments_for(target)))).collect();
            return self.jump_to_address(address, &arguments);
        };
        let start = Span::append(&mut self.b.dag.lists, [address]).start;
        for &target in &dispatch.common {
            self.arguments_for(target);
        }
        let args = Span { start, end: self.b.dag.lists.len() as u32 };
        for target in targets.into_iter().filter(|target| dispatch.common.binary_search(target).is_err()) {
            let label = Symbol::Block { function: self.function.as_u32(), block: target.as_u32() };
            let (label, next) = (self.b.symbol(Op::Symbol, label), self.b.new_block());
            let is_target = self.b.test(Op::Eq, self.b.word, address, label);
            self.branch(is_target, Destination::Ir(target), Destination::Added(next), 0.5);
            self.b.start_block(next);
        }
        self.b.end_block(Exit::Jump, [Edge { to: dispatch.block, args, probability: 1.0 }]);
        self.state.dispatch = Some(dispatch);
    }

    /// Makes the shared jump, if there is one. It takes the address, and what all its targets' phis get.
    pub(super) fn finish_computed_jumps(&mut self) {
        let Some(Dispatch { block, common, others }) = self.state.dispatch.take() else { return };
        self.b.start_block(block);
        let address = self.b.param(self.b.word);
        let mut arguments: Vec<_> = others.into_iter().map(|target| (target, None)).collect();
        for target in common {
            let layout: Vec<_> = self.body.phis(target).flat_map(|phi| self.layout(self.body[phi].ty)).collect();
            let params: Vec<_> = layout.into_iter().map(|(ty, _)| self.b.param(ty)).collect();
            arguments.push((target, Some(Span::append(&mut self.b.dag.lists, params))));
        }
        self.jump_to_address(address, &arguments);
    }

    /// A block's address is that of a landing block, which has room for the moves of its phis.
    ///
    /// A target without arguments is only compared with. Its landing never runs, and holds a jump that goes nowhere,
    /// which keeps its address apart from all others.
    fn jump_to_address(&mut self, address: NodeId, targets: &[(ir::Block, Option<Span>)]) {
        let landings: Vec<Block> = targets.iter().map(|_| self.b.new_block()).collect();
        let probability = 1.0 / targets.len() as f32;
        self.b.effect(Op::Goto, &[address]);
        self.b.end_block(Exit::Indirect, landings.iter().map(|&to| Edge { to, args: Span::default(), probability }));
        for (landing, &(target, args)) in landings.into_iter().zip(targets) {
            self.b.code.address_labels.push((target.as_u32(), landing));
            self.b.start_block(landing);
            match args {
                Some(args) => self
                    .b
                    .end_block(Exit::Jump, [Edge { to: Block::from_u32(target.as_u32()), args, probability: 1.0 }]),
                None => self.jump_to_address(address, &[]),
            }
        }
    }
}

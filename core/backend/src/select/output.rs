//! Puts the selected instructions in order, in blocks that are numbered in reverse postorder.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, BlockData, Edge, Loop, LoopData, Span};

use super::Selector;
use crate::flow::Flow;

fn renumbered(flow: &Flow, block: u32) -> Block {
    Block::from_u32(flow.cfg.order.position(block))
}

impl Selector<'_> {
    pub(super) fn write_blocks(&mut self) {
        for position in 0..self.builder.flow.cfg.order.blocks().len() {
            self.write_block(Block::from_u32(self.builder.flow.cfg.order.blocks()[position]));
        }
        let (code, flow) = (&mut self.builder.code, &self.builder.flow);
        let loops = &flow.cfg.loops;
        for id in loops.iter() {
            let parent = loops.parent(id).map(|parent| Loop::new(parent.index())).into();
            code.loops.push(LoopData { header: renumbered(flow, loops.header(id)), parent, depth: loops.depth(id) });
        }
        let is_reachable = |block: Block| flow.cfg.order.is_reachable(block.as_u32());
        code.address_labels.retain(|&(_, block)| is_reachable(block));
        for (_, block) in &mut code.address_labels {
            *block = renumbered(flow, block.as_u32());
        }
        for table in &mut code.jump_tables {
            if is_reachable(table.block) {
                table.block = renumbered(flow, table.block.as_u32());
            } else {
                table.block = Block::new(0);
                table.entries.clear();
            }
        }
    }

    fn write_block(&mut self, block: Block) {
        let data = self.builder.dag.blocks[block];
        let start = self.builder.code.value_lists.len();
        for param in data.params() {
            let value = self.value_of(param);
            self.builder.code.value_lists.push(value);
        }
        let (code, flow, buffers) = (&mut self.builder.code, &self.builder.flow, &*self.buffers);
        let params = Span::new(start, code.value_lists.len());

        let start = code.insts.len();
        for state in &buffers.states[data.nodes.range()] {
            let mut next = state.first_group;
            while let Some(group) = buffers.groups.get(next as usize) {
                code.insts.extend(buffers.insts[group.insts.range()].iter().copied());
                next = group.next;
            }
        }
        code.insts.extend(buffers.insts[buffers.exits[block.index()].range()].iter().copied());

        let edges = self.builder.dag.edges_of(block).iter().map(|edge| Edge {
            to: renumbered(flow, edge.to.as_u32()),
            args: Span::append(&mut code.value_lists, buffers.arguments[edge.args.range()].iter().copied()),
            probability: edge.probability,
        });
        let edges = Span::append(&mut code.edges, edges);
        code.blocks.push(BlockData {
            insts: Span::new(start, code.insts.len()),
            params,
            edges,
            exit: data.exit,
            frequency: flow.frequency(block),
            dominator: renumbered(flow, flow.cfg.dominators.idom(block.as_u32()).unwrap_or(0)),
            in_loop: flow.cfg.loops.innermost(block.as_u32()).map(|id| Loop::new(id.index())).into(),
        });
    }
}

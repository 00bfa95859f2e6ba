//! Points every edge past the empty blocks that it would go through.

use cranelift_entity::EntityRef;
use dagsmith_machine::Machine;
use dagsmith_machine::code::{Block, Exit, Function};

use super::{has_inverse, headed_by};

#[derive(Default)]
pub(super) struct Threader {
    /// For each block, where control gets to from it without running an instruction.
    destinations: Vec<Option<Block>>,
    path: Vec<Block>,
}

impl Threader {
    pub fn run(&mut self, machine: &Machine, function: &mut Function) {
        self.destinations.clear();
        self.destinations.resize(function.blocks.len(), None);
        // Backwards, so that a block which loses its branch is seen to be empty by those before it.
        for block in function.blocks.keys().rev() {
            for index in function.blocks[block].edges.range() {
                function.edges[index].to = self.destination(function, function.edges[index].to);
            }
            drop_idle_branch(machine, function, block);
        }
        for index in 0..function.address_labels.len() {
            function.address_labels[index].1 = self.destination(function, function.address_labels[index].1);
        }
    }

    fn destination(&mut self, function: &Function, start: Block) -> Block {
        let mut block = start;
        // A block on the path is its own destination for now, which ends the walk around an empty cycle.
        while self.destinations[block.index()].is_none()
            && let Some(next) = passes_on(function, block)
        {
            self.destinations[block.index()] = Some(block);
            self.path.push(block);
            block = next;
        }
        let end = self.destinations[block.index()].unwrap_or(block);
        for passed in self.path.drain(..) {
            self.destinations[passed.index()] = Some(end);
        }
        end
    }
}

/// The successor of an empty block. A loop's header stays, since placement finds the loop by it.
fn passes_on(function: &Function, block: Block) -> Option<Block> {
    let data = &function.blocks[block];
    (data.exit == Exit::Jump && data.insts.is_empty() && headed_by(function, block).is_none())
        .then(|| function.edges_of(block)[0].to)
}

/// Removes a plain branch whose two edges lead to one block.
fn drop_idle_branch(machine: &Machine, function: &mut Function, block: Block) {
    let is_idle = matches!(function.edges_of(block), [taken, other] if taken.to == other.to);
    if is_idle && function.blocks[block].exit == Exit::Branch && has_inverse(machine, function.insts_of(block).last()) {
        let data = &mut function.blocks[block];
        data.exit = Exit::Jump;
        data.insts.end -= 1;
        data.edges.end -= 1;
        function.edges[data.edges.start as usize].probability = 1.0;
    }
}

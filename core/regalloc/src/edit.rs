//! Changes to a function's blocks.

use dagsmith_machine::code::{Block, BlockData, Edge, Exit, Function, Loop, Span};

/// Sends an edge of `from` through a block that jumps on to its end: a `shared` one that does so already, or a new,
/// empty one.
pub fn detour(function: &mut Function, from: Block, edge: usize, shared: Option<Block>) -> Block {
    let Edge { to, probability, .. } = function.edges[edge];
    let frequency = function.blocks[from].frequency * probability;
    let in_loop = common_loop(function, function.blocks[from].in_loop.expand(), function.blocks[to].in_loop.expand());
    let block = match shared {
        Some(block) => {
            let in_loop = common_loop(function, in_loop, function.blocks[block].in_loop.expand());
            let dominator = function.blocks[to].dominator;
            let data = &mut function.blocks[block];
            (data.frequency, data.dominator, data.in_loop) = (data.frequency + frequency, dominator, in_loop.into());
            block
        }
        None => {
            let edges = Span::append(&mut function.edges, [Edge { to, args: Span::default(), probability: 1.0 }]);
            let (insts, params, in_loop) = (Span::default(), Span::default(), in_loop.into());
            function.blocks.push(BlockData {
                insts,
                params,
                edges,
                exit: Exit::Jump,
                frequency,
                dominator: from,
                in_loop,
            })
        }
    };
    function.edges[edge].to = block;
    block
}

/// The innermost loop around both.
fn common_loop(function: &Function, mut a: Option<Loop>, mut b: Option<Loop>) -> Option<Loop> {
    while a != b {
        let (first, second) = (&function.loops[a?], &function.loops[b?]);
        if first.depth >= second.depth {
            a = first.parent.expand();
        } else {
            b = second.parent.expand();
        }
    }
    a
}

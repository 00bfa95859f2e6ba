//! Turns a loop so that its last block tests for the exit, and the way back costs no jump.

use dagsmith_machine::code::{Block, Exit, Function};

use super::weight;

/// A longer loop would gain little, and turning deep nests of them would take quadratic time.
const MOST_BLOCKS: usize = 256;

/// Rotates `blocks`, which start with the header. No block after the loop `is_placed` yet.
pub(super) fn run(function: &Function, blocks: &mut [Block], is_placed: impl Fn(Block) -> bool) {
    let &mut [header, .., last] = blocks else { return };
    let stays = |block: Block| function.edges_of(block).iter().all(|edge| is_placed(edge.to));
    let goes_back = function.edges_of(last).iter().any(|edge| edge.to == header);
    let ends_in_jump = matches!(function.blocks[last].exit, Exit::Jump | Exit::Branch) && stays(last);
    if blocks.len() > MOST_BLOCKS || !goes_back || !ends_in_jump {
        return;
    }
    let exit_weight = |pair: &[Block]| match function.edges_of(pair[0]) {
        [a, b] if function.blocks[pair[0]].exit == Exit::Branch => {
            let (inner, outer) = if a.to == pair[1] { (a, b) } else { (b, a) };
            (inner.to == pair[1] && !is_placed(outer.to)).then(|| weight(function, pair[0], outer))
        }
        _ => None,
    };
    let exits = blocks.windows(2).enumerate().filter_map(|(index, pair)| Some((index, exit_weight(pair)?)));
    if let Some((bottom, _)) = exits.max_by(|a, b| a.1.total_cmp(&b.1)) {
        blocks.rotate_left(bottom + 1);
    }
}

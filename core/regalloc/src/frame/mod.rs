//! Frame lowering: gives slots their addresses, and adds the prologue and the epilogues.

mod builder;
mod layout;

use dagsmith_machine::code::{Block, BlockData, Edge, Exit, Function, Span};

use self::builder::Builder;
use self::layout::Layout;
pub use self::layout::Pointers;
use crate::region::{Region, only_returns};
use crate::target::Target;
use crate::{Error, edit};

/// An epilogue of more instructions than this is shared by the blocks that return in the same way.
const SHORT_EPILOGUE: usize = 2;
/// A block looks for an epilogue to share among this many.
const EPILOGUES_SEARCHED: usize = 8;

/// The buffers of frame lowering.
#[derive(Default)]
pub struct Lowering {
    layout: Layout,
    region: Region,
    far_users: Vec<(Block, u32)>,
    returns: Vec<Block>,
    /// The blocks that end with an epilogue and a return.
    epilogues: Vec<Block>,
}

impl Lowering {
    pub fn run(&mut self, target: &Target, function: &mut Function) -> Result<(), Error> {
        self.layout.compute(target, function)?;
        if function.frame.is_naked && self.layout.size != i64::from(function.frame.outgoing_bytes) {
            return Err(Error::new("a naked function cannot have anything on the stack"));
        }
        let mut builder = Builder { target, function, layout: &self.layout };
        address_slots(&mut builder, &mut self.far_users)?;
        if self.layout.size == 0 || builder.function.frame.is_naked {
            return Ok(());
        }
        self.region.compute(builder.function, &self.layout.needs_frame, self.layout.is_exposed);
        let start = self.region.start();
        let (body, first) = (builder.function.blocks[start].insts, builder.function.insts.len());
        builder.prologue()?;
        builder.function.insts.extend_from_within(body.range());
        builder.function.blocks[start].insts = Span::new(first, builder.function.insts.len());
        let first = builder.function.insts.len();
        builder.epilogue()?;
        let epilogue = Span::new(first, function.insts.len());
        self.add_epilogues(function, epilogue);
        Ok(())
    }

    /// Puts an epilogue on the ways out of the region. One that leads to a bare return becomes a return itself.
    fn close_exits(&mut self, function: &mut Function, epilogue: Span) {
        for &exit in &self.region.exits {
            let block = gather_edges(function, &self.region, exit);
            if only_returns(function, exit) {
                let (frequency, bare) = (function.blocks[block].frequency, function.blocks[exit]);
                function.blocks[block] = BlockData { frequency, ..bare };
                function.blocks[exit].frequency = (bare.frequency - frequency).max(0.0);
                self.returns.push(block);
            } else {
                function.blocks[block].insts = epilogue;
            }
        }
    }

    fn add_epilogues(&mut self, function: &mut Function, epilogue: Span) {
        self.returns.clear();
        let returns =
            function.blocks.iter().filter(|&(block, data)| data.exit == Exit::Return && self.region.contains(block));
        self.returns.extend(returns.map(|(block, _)| block));
        self.close_exits(function, epilogue);
        self.returns.sort_unstable_by_key(|&block| (!function.blocks[block].frequency.to_bits(), block));
        self.epilogues.clear();
        for &block in &self.returns {
            let insts = function.blocks[block].insts;
            let body = Span { end: insts.end - 1, ..insts };
            if self.returns.len() == 1 || epilogue.len() <= SHORT_EPILOGUE {
                function.blocks[block].insts =
                    concatenate(function, [body, epilogue, Span { start: body.end, ..insts }]);
                continue;
            }
            let shared =
                self.epilogues.iter().take(EPILOGUES_SEARCHED).copied().find(|&it| end_alike(function, it, block));
            let mut data = function.blocks[block];
            let to = shared.unwrap_or_else(|| {
                data.insts = concatenate(function, [epilogue, Span { start: body.end, ..insts }]);
                let to = function.blocks.push(BlockData { frequency: 0.0, dominator: self.region.start(), ..data });
                self.epilogues.push(to);
                to
            });
            function.blocks[to].frequency += data.frequency;
            data.edges = Span::append(&mut function.edges, [Edge { to, args: Span::default(), probability: 1.0 }]);
            (data.insts, data.exit) = (body, Exit::Jump);
            function.blocks[block] = data;
        }
    }
}

fn address_slots(builder: &mut Builder, far_users: &mut Vec<(Block, u32)>) -> Result<(), Error> {
    far_users.clear();
    for &(block, index) in &builder.layout.slot_users {
        if !builder.try_address(builder.function.insts[index as usize])? {
            far_users.push((block, index));
        }
    }
    for users in far_users.chunk_by(|a, b| a.0 == b.0) {
        let (block, first) = (users[0].0, builder.function.insts.len());
        let mut rest = builder.function.blocks[block].insts;
        for &(_, index) in users {
            builder.function.insts.extend_from_within(Span { end: index, ..rest }.range());
            let inst = builder.function.insts[index as usize];
            builder.reach_far(inst).map_err(|error| Error { source_offset: inst.source, ..error })?;
            rest.start = index;
        }
        builder.function.insts.extend_from_within(rest.range());
        builder.function.blocks[block].insts = Span::new(first, builder.function.insts.len());
    }
    Ok(())
}

/// Sends all edges from the region to `exit` through one new block.
fn gather_edges(function: &mut Function, region: &Region, exit: Block) -> Block {
    let mut gate = None;
    for from in function.blocks.keys().filter(|&block| region.contains(block)) {
        for edge in function.blocks[from].edges.range() {
            if function.edges[edge].to == exit {
                gate = Some(edit::detour(function, from, edge, gate));
            }
        }
    }
    gate.unwrap_or(exit)
}

/// Whether two blocks end with the same instruction.
fn end_alike(function: &Function, a: Block, b: Block) -> bool {
    let end = |block| function.insts_of(block).last().map(|&inst| (inst.opcode, function.operands_of(inst)));
    end(a) == end(b)
}

fn concatenate<const N: usize>(function: &mut Function, parts: [Span; N]) -> Span {
    let first = function.insts.len();
    parts.into_iter().for_each(|part| function.insts.extend_from_within(part.range()));
    Span::new(first, function.insts.len())
}

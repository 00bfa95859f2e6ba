//! Tests of the public interface.

mod analyses;
mod building;
mod queries;
mod refusals;
mod round_trip;

use dagsmith_ir::{Body, Inst, Module, Source, read};
use proptest::test_runner::{Config, RngSeed};

/// Every construct that the reader knows, written as the printer writes it.
const EVERYTHING: &str = include_str!("everything.ll");

fn parse(text: &str) -> Module {
    let source = Source::new(text);
    read(&source).unwrap_or_else(|error| panic!("{}: {error}", source.position(error.offset)))
}

fn body<'m>(module: &'m Module, name: &str) -> &'m Body {
    module.body(module.find(name).unwrap()).unwrap()
}

/// The first instruction with this opcode.
fn first(body: &Body, opcode: &str) -> Inst {
    body.blocks().flat_map(|block| body.insts(block)).find(|&inst| body[inst].op.keyword() == opcode).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

//! Layout keeps what a function does, and arranges it well.

use dagsmith_emit::{Assembler, Code, Format, Goal, Target};
use dagsmith_ir::EntityRef;
use dagsmith_machine::code::*;
use dagsmith_machine::{Opcode, Reg};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::function::{Instruction, block, branch, emit, note, ret, text};
use crate::toy::*;

fn make_loop(function: &mut Function, blocks: std::ops::Range<usize>) {
    let header = Block::new(blocks.start);
    let parent = function.blocks[header].in_loop;
    let own = function.loops.push(LoopData { header, parent, depth: 1 });
    blocks.for_each(|block| function.blocks[Block::new(block)].in_loop = own.into());
}

#[test]
fn a_loop_ends_in_its_test_and_is_entered_through_a_copy_of_it() {
    let mut function = Function::default();
    block(&mut function, 1.0, &[note(0)], Exit::Jump, &[(1, 1.0)]);
    block(&mut function, 10.0, &[branch(1)], Exit::Branch, &[(3, 0.1), (2, 0.9)]);
    block(&mut function, 9.0, &[note(2)], Exit::Jump, &[(1, 1.0)]);
    block(&mut function, 1.0, &[ret()], Exit::Return, &[]);
    make_loop(&mut function, 1..3);
    assert_eq!(text(&function), "note 0; if r1, L3; L2: note 2; unless r1, L2; L3: return");
}

#[test]
fn cold_blocks_go_last_and_empty_ones_vanish() {
    let mut function = Function::default();
    block(&mut function, 1.0, &[branch(1)], Exit::Branch, &[(2, 0.999), (1, 0.001)]);
    block(&mut function, 0.001, &[note(1)], Exit::Jump, &[(2, 1.0)]);
    block(&mut function, 1.0, &[], Exit::Jump, &[(3, 1.0)]);
    block(&mut function, 1.0, &[note(3), ret()], Exit::Return, &[]);
    assert_eq!(text(&function), "unless r1, L1; L3: note 3; return; L1: note 1; jump L3");
}

#[test]
fn common_tails_are_shared() {
    let mut function = Function::default();
    block(&mut function, 1.0, &[branch(1)], Exit::Branch, &[(1, 0.7), (2, 0.3)]);
    block(&mut function, 0.7, &[note(7), note(8)], Exit::Jump, &[(3, 1.0)]);
    block(&mut function, 0.3, &[note(2), note(7), note(8)], Exit::Jump, &[(3, 1.0)]);
    block(&mut function, 1.0, &[ret()], Exit::Return, &[]);
    assert_eq!(text(&function), "if r1, L4; note 2; L4: note 7; note 8; return");
}

#[test]
fn each_handler_gets_its_own_dispatch() {
    let mut function = Function::default();
    block(&mut function, 1.0, &[note(0)], Exit::Jump, &[(1, 1.0)]);
    block(&mut function, 9.0, &[note(1), (PICK, vec![Operand::Imm(0)])], Exit::Indirect, &[(2, 0.5), (3, 0.5)]);
    block(&mut function, 4.0, &[note(2)], Exit::Jump, &[(1, 1.0)]);
    block(&mut function, 4.0, &[note(3)], Exit::Jump, &[(1, 1.0)]);
    function.address_labels = vec![(5, Block::new(2)), (6, Block::new(3))];
    let text = text(&function);
    assert!(text.matches("note 1; pick 0").count() == 3 && !text.contains("jump"), "{text}");
    assert!(text.contains(".LBA0_5: note 2") && text.contains(".LBA0_6: note 3"), "{text}");
}

#[test]
fn unlikely_branches_to_a_far_block_share_a_jump_nearby() {
    let mut function = Function::default();
    block(&mut function, 1.0, &[branch(1)], Exit::Branch, &[(4, 0.001), (1, 0.999)]);
    block(&mut function, 1.0, &[note(1), branch(2)], Exit::Branch, &[(4, 0.001), (2, 0.999)]);
    block(&mut function, 1.0, &[branch(3)], Exit::Branch, &[(3, 0.1), (5, 0.9)]);
    block(&mut function, 0.1, &[vec![note(1000); 30], vec![ret()]].concat(), Exit::Return, &[]);
    block(&mut function, 0.002, &[note(4)], Exit::Unreachable, &[]);
    block(&mut function, 0.9, &[note(5)], Exit::Unreachable, &[]);
    let expected = "if r1, L6; note 1; if r2, L6; if r3, L3; note 5; L6: jump L4; L3: return; L4: note 4";
    assert_eq!(text(&function).replace("note 1000; ", ""), expected);
}

/// Each branch is in reach until the one after it grows, so relaxation cannot settle them a round at a time.
#[test]
fn a_long_cascade_of_branches_is_relaxed() {
    let count = 20_000;
    let mut function = Function::default();
    for index in 0..count {
        let body = [vec![note(1000); 7], vec![note(1), branch(1)]].concat();
        block(
            &mut function,
            1.0,
            &body[usize::from(index % 2 == 0)..],
            Exit::Branch,
            &[(index + 3, 0.3), (index + 1, 0.7)],
        );
    }
    for index in count..count + 2 {
        block(&mut function, 1.0, &vec![note(2000); 20], Exit::Jump, &[(index + 1, 1.0)]);
    }
    block(&mut function, 1.0, &[ret()], Exit::Return, &[]);
    assert_eq!(run_code(&emit(&function, Format::Object, Goal::Speed).unwrap(), 1), run_blocks(&function, 1));
}

const LONGEST_TRACE: usize = 300;
const MOST_STEPS: usize = 100_000;

/// What the machine decides for a condition or a table, which depends only on what it has done so far.
fn decide(seed: u64, trace: &[i64], which: i64) -> usize {
    let mixed = (seed ^ (trace.len() as u64) << 8 ^ which as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
}

/// The notes that the blocks make, and whether they return.
fn run_blocks(function: &Function, seed: u64) -> (Vec<i64>, bool) {
    let (mut trace, mut block) = (Vec::new(), Block::new(0));
    for _ in 0..MOST_STEPS / 10 {
        let mut edge = 0;
        for &inst in function.insts_of(block) {
            match (inst.opcode, function.operands_of(inst)) {
                _ if trace.len() == LONGEST_TRACE => return (trace, false),
                (NOTE, &[Operand::Imm(number)]) => trace.push(number),
                (IF, &[Operand::Reg(reg), _]) => edge = decide(seed, &trace, reg.0.into()) % 2,
                (PICK, &[Operand::Imm(table)]) => {
                    let entries = &function.jump_tables[table as usize].entries;
                    edge = entries[decide(seed, &trace, table) % entries.len()] as usize;
                }
                _ => return (trace, true),
            }
        }
        block = function.edges_of(block)[edge].to;
    }
    (trace, false)
}

/// The same, from the bytes.
fn run_code(code: &Code, seed: u64) -> (Vec<i64>, bool) {
    let (mut trace, mut at) = (Vec::new(), 0);
    let relocated = |at: i64| match code.relocations.iter().find(|it| i64::from(it.offset) == at).unwrap().target {
        Target::Offset(offset) => i64::from(offset),
        Target::Symbol(_) => panic!("a jump leaves the function"),
    };
    for _ in 0..MOST_STEPS {
        let bytes = &code.bytes[at as usize..];
        let opcode = Opcode(u16::from(bytes[0]) - 1);
        let size = i64::from(target(SHORT).machine.instruction(opcode).size);
        let (reg, number) = match size {
            2 => (0, i64::from(bytes[1] as i8)),
            _ => (i64::from(bytes[1]), i16::from_be_bytes([bytes[2], bytes[3]]).into()),
        };
        at = match opcode {
            _ if trace.len() == LONGEST_TRACE => break,
            NOTE | SHORT_NOTE => {
                trace.push(number);
                at + size
            }
            IF | SHORT_IF | UNLESS if decide(seed, &trace, reg).is_multiple_of(2) == (opcode == UNLESS) => at + size,
            IF | SHORT_IF | UNLESS | JUMP | SHORT_JUMP => at + number,
            LOAD_PAGE => at + size,
            GO => relocated(relocated(at)),
            PICK => {
                let labels = &code.jump_tables[number as usize];
                labels[decide(seed, &trace, number) % labels.len()].offset.into()
            }
            _ => return (trace, true),
        };
    }
    (trace, false)
}

/// Any graph, with few distinct instructions so that tails agree, and loops that need not be true ones.
fn functions() -> impl Strategy<Value = Function> {
    let body = prop::collection::vec(prop_oneof![8 => 0..2i64, 1 => 1000..1002i64], 0..7);
    let sizes = prop_oneof![3 => Just(0), 12 => Just(1), 1 => Just(12)];
    let each = (body, sizes, 0..16u8, any::<[usize; 3]>(), prop_oneof![Just(0.001f32), 0.0..1.0f32], 0.0..2.0f32);
    (prop::collection::vec(each, 2..40), prop::collection::vec(any::<(usize, usize)>(), 0..4)).prop_map(
        |(all, loops)| {
            let (mut function, count) = (Function::default(), all.len());
            for (index, (notes, repeats, ending, targets, chance, frequency)) in all.into_iter().enumerate() {
                let mut body: Vec<Instruction> = notes.repeat(repeats).into_iter().map(note).collect();
                let [a, b, c] =
                    targets.map(|to| 1 + if to % 3 == 0 { to / 3 } else { index + to / 3 % 2 } % (count - 1));
                let (exit, to) = match ending {
                    0..6 => (Exit::Jump, vec![(a, 1.0)]),
                    6..14 => (Exit::Branch, vec![(a, chance), (b, 1.0 - chance)]),
                    14 => (Exit::Table, vec![(a, 0.3), (b, 0.3), (c, 0.4)]),
                    _ => (Exit::Return, vec![]),
                };
                body.extend(match exit {
                    Exit::Branch => Some((IF, vec![Operand::Reg(Reg(u16::from(ending % 2))), Operand::Taken])),
                    Exit::Table => Some((PICK, vec![Operand::Imm(function.jump_tables.len() as i64)])),
                    Exit::Return => Some(ret()),
                    _ => None,
                });
                let block = block(&mut function, frequency, &body, exit, &to);
                function
                    .jump_tables
                    .extend((exit == Exit::Table).then(|| JumpTable { block, entries: vec![2, 0, 1, 0] }));
            }
            for (start, length) in loops {
                let start = 1 + start % (count - 1);
                make_loop(&mut function, start..count.min(start + 1 + length % 8));
            }
            function
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_bytes_do_what_the_blocks_do(function in functions(), seed: u64) {
        let expected = run_blocks(&function, seed);
        for goal in [Goal::Speed, Goal::Size, Goal::CompileTime] {
            prop_assert_eq!(&run_code(&emit(&function, Format::Object, goal).unwrap(), seed), &expected);
        }
    }

    #[test]
    fn the_text_assembles_to_the_same_bytes(function in functions()) {
        let [bytes, text] = [Format::Object, Format::Assembly].map(|format| emit(&function, format, Goal::Speed).unwrap());
        let assembled = Assembler::default().assemble(&target(SHORT), &text.text).unwrap();
        prop_assert_eq!((assembled.bytes, assembled.relocations), (bytes.bytes, bytes.relocations));
    }
}

//! Whole functions: their text, their relaxed branches and their inline assembly.

use dagsmith_emit::{Assembler, Code, Emitter, Error, Format, Goal, Settings, Target};
use dagsmith_ir::{EntityRef, Global, Module};
use dagsmith_machine::code::*;
use dagsmith_machine::{Features, Opcode, Reg};

use crate::toy::*;

pub type Instruction = (Opcode, Vec<Operand>);

pub fn note(number: i64) -> Instruction {
    (NOTE, vec![Operand::Imm(number)])
}

pub fn branch(reg: u16) -> Instruction {
    (IF, vec![Operand::Reg(Reg(reg)), Operand::Taken])
}

pub fn ret() -> Instruction {
    (RETURN, vec![])
}

/// Adds a block with edges to these blocks, at these probabilities.
pub fn block(function: &mut Function, frequency: f32, body: &[Instruction], exit: Exit, to: &[(usize, f32)]) -> Block {
    let insts: Vec<_> = body.iter().map(|(opcode, operands)| function.new_inst(*opcode, operands.clone())).collect();
    let edges = to.iter().map(|&(to, probability)| Edge { to: Block::new(to), args: Span::default(), probability });
    let (insts, edges) = (Span::append(&mut function.insts, insts), Span::append(&mut function.edges, edges));
    let (params, dominator, in_loop) = (Span::default(), Block::new(0), None.into());
    function.blocks.push(BlockData { insts, params, edges, exit, frequency, dominator, in_loop })
}

pub fn emit(function: &Function, format: Format, goal: Goal) -> Result<Code, Error> {
    let settings = Settings { module: &Module::new(), function: Global::new(0), format, goal, near_calls: false };
    Emitter::default().function(&target(SHORT), &mut function.clone(), settings)
}

/// The function's assembly on one line.
pub fn text(function: &Function) -> String {
    let text = String::from_utf8(emit(function, Format::Assembly, Goal::Speed).unwrap().text).unwrap();
    text.lines().map(str::trim).collect::<Vec<_>>().join("; ").replace(".LBB0_", "L").replace(":;", ":")
}

fn straight(body: &[Instruction]) -> Function {
    let mut function = Function::default();
    block(&mut function, 1.0, body, Exit::Unreachable, &[]);
    function
}

fn with_asm(texts: &[&str], operands: &[Operand]) -> Function {
    let statement = |index| (Opcode::INLINE_ASM, [&[Operand::Imm(index as i64)], operands].concat());
    let mut function = straight(&(0..texts.len()).map(statement).collect::<Vec<_>>());
    function.symbols.push(Symbol::Runtime("odd name".into()));
    function.insts.iter_mut().for_each(|inst| inst.source = 42);
    let wrappers = vec![("", ""), ("", ""), ("(", ")"), ("", "")];
    function.inline_asm.extend(texts.iter().map(|&text| InlineAsm { text: text.into(), wrappers: wrappers.clone() }));
    function
}

const OPERANDS: [Operand; 3] = [Operand::Reg(Reg(1)), Operand::Imm(0), Operand::Reg(Reg(2))];

/// A branch over `count` words.
fn skipping(count: usize) -> Function {
    let mut function = Function::default();
    block(&mut function, 1.0, &[branch(0)], Exit::Branch, &[(2, 0.3), (1, 0.7)]);
    block(&mut function, 0.7, &vec![note(1000); count], Exit::Jump, &[(2, 1.0)]);
    block(&mut function, 1.0, &[ret()], Exit::Return, &[]);
    function
}

#[test]
fn a_branch_takes_the_shortest_form_that_reaches() {
    for (count, size) in [(3, 2), (4, 4), (14, 4), (15, 8), (62, 8), (63, 12)] {
        let code = emit(&skipping(count), Format::Object, Goal::Speed).unwrap();
        assert_eq!(code.bytes.len(), size + 4 * count + 2, "over {count} words");
    }
}

#[test]
fn relaxed_branches_are_printed_as_relaxed() {
    let without_notes = |count| text(&skipping(count)).replace("note 1000; ", "");
    assert_eq!(without_notes(3), "if r0, L2; L2: return");
    assert_eq!(without_notes(15), "unless r0, L3; jump L2; L3: L2: return");
    assert_eq!(without_notes(63), "unless r0, L3; L4: page r3, %page(L2); go L4@low(r3); L3: L2: return");
}

#[test]
fn a_far_jump_goes_through_relocations_within_the_code() {
    let code = emit(&skipping(63), Format::Object, Goal::Speed).unwrap();
    let found: Vec<_> = code.relocations.iter().map(|it| (it.offset, it.kind, it.target)).collect();
    assert_eq!(found, [(4, PAGE_OF, Target::Offset(264)), (8, LOW_OF, Target::Offset(4))]);
}

#[test]
fn a_sequence_without_syntax_has_labels_of_its_own_at_each_use() {
    let select = (ONLY_IF, [1, 2, 3].map(|reg| Operand::Reg(Reg(reg))).to_vec());
    let function = straight(&[select.clone(), select]);
    assert_eq!(text(&function), "unless r1, L2; add r2, r2, r3; L2: unless r1, L4; add r2, r2, r3; L4:");
    assert_eq!(emit(&function, Format::Object, Goal::Speed).unwrap().bytes, [7, 1, 0, 6, 4, 0x23].repeat(2));
}

#[test]
fn odd_names_stay_names() {
    let symbol = |index, modifier| Operand::Symbol(SymbolId::new(index), 4, modifier);
    let page = |index| (LOAD_PAGE, vec![Operand::Reg(Reg(1)), symbol(index, Some(PAGE))]);
    let mut function = straight(&[page(0), page(1), (CALL, vec![symbol(0, None)]), (CALL, vec![symbol(1, None)])]);
    for name in ["r1", "a \"b\\", "unused"] {
        function.symbols.push(Symbol::Runtime(name.into()));
    }
    let expected = r#"page r1, %page("r1"+4); page r1, %page("a \"b\\"+4); call r1+4; "#.to_owned()
        + r#".reloc .+0, R_PAGE, "a \"b\\"+4; .byte 10, 3, 0, 0, 1, 0, 0, 7"#;
    assert_eq!(text(&function), expected);
    assert_eq!(emit(&function, Format::Assembly, Goal::Speed).unwrap().symbols.len(), 2);
}

#[test]
fn an_emitter_gives_the_same_bytes_whatever_it_has_seen() {
    let (module, mut used) = (Module::new(), Emitter::default());
    let settings = Settings {
        module: &module,
        function: Global::new(0),
        format: Format::Object,
        goal: Goal::Speed,
        near_calls: false,
    };
    let sum = |number: u16| (ADD, [number, number / 4, number / 16].map(|reg| Operand::Reg(Reg(reg % 4))).to_vec());
    let busy = straight(&(0..600).flat_map(|number| [sum(number), note(i64::from(number) - 300)]).collect::<Vec<_>>());
    for target in [SHORT, Features(0), SHORT].map(target) {
        for function in [&busy, &skipping(3), &skipping(63), &skipping(4), &busy] {
            let text = Emitter::default().function(
                &target,
                &mut function.clone(),
                Settings { format: Format::Assembly, ..settings },
            );
            let expected = Assembler::default().assemble(&target, &text.unwrap().text).unwrap().bytes;
            assert_eq!(used.function(&target, &mut function.clone(), settings).unwrap().bytes, expected);
        }
    }
}

#[test]
fn an_operand_that_does_not_fit_is_an_error() {
    let error = emit(&straight(&[note(1 << 15)]), Format::Object, Goal::Speed).unwrap_err();
    assert_eq!(error.message, "the operand `x` of `note` must be a number from -32768 to 32767, not 32768");
}

#[test]
fn templates_are_filled_in() {
    let function =
        with_asm(&["x${1:i} $0, ${1:z}, $2, $1, ${0:N}, $$ $(a$|b$) ${:uid}", "${:private}${:uid}"], &OPERANDS);
    assert_eq!(
        text(&function).replace("# inline assembly; ", "").replace("; # end of inline assembly", ""),
        "xi r1, r0, (r2), 0, 1, $ a 2; .L5"
    );
}

#[test]
fn inline_assembly_shares_labels_and_symbols_with_its_function() {
    let operands = [&OPERANDS[..], &[Operand::Symbol(SymbolId::new(0), 8, None)]].concat();
    let function = with_asm(&["1: load $0, $2; jump 1f", "", "jump 1b\n1: .4byte $3"], &operands);
    let code = emit(&function, Format::Object, Goal::Speed).unwrap();
    assert_eq!(code.bytes, [17, 0, 1, 0x20, 9, 4, 9, -6i8 as u8, 0, 0, 0, 0]);
    assert_eq!((code.relocations[0].offset, code.relocations[0].addend), (8, 8));
    assert_eq!(code.symbols, [Symbol::Runtime("odd name".into())]);
}

#[test]
fn mistakes_in_inline_assembly_are_placed_at_the_call() {
    for (template, message) in [
        ("nop; .pushsection .data", "it must end in the section in which it starts"),
        ("note $7", "`${7}` names no operand"),
        ("note ${0:q}", "modifier `q` is not supported"),
        ("note ${0", "`${` is not closed"),
        ("note $", "`$` must be followed"),
        ("jump 1f", "no label `1:` follows `1f`"),
        ("jump 1f; .space 300; 1:", "`jump` cannot reach its target"),
    ] {
        let error = emit(&with_asm(&[template], &OPERANDS), Format::Object, Goal::Speed).unwrap_err();
        assert!(error.message.contains(message) && error.source == 42, "{error:?}");
    }
}

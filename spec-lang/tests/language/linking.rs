//! Relocations and system calls.

use dagsmith_spec_lang::model::{LinkInput, Model, link_inputs};

use crate::{check, narrow, toy};

fn inputs(model: &Model, name: &str) -> Vec<LinkInput> {
    link_inputs(model.relocations.iter().find(|it| it.name == name).unwrap().value.as_ref().unwrap())
}

#[test]
fn a_spec_without_relocations_gets_those_that_it_needs() {
    let model = narrow(
        r#"modifier entry(x) "{x}@got" = x.got - got;
        sequence address(d: out R, s: symbol) { d = s } = { addi(d, zero, entry(s)); }
        rule (s: got_symbol) => addi(zero, s);"#,
    );
    let numbered: Vec<_> = model.relocations.iter().map(|it| format!("{} {}", it.number, it.name)).collect();
    assert_eq!(numbered[4..6], ["5 R_TOY_DATA4", "6 R_TOY_RELATIVE4"]);
    assert_eq!(numbered[8..], ["9 R_TOY_IMM8", "10 R_TOY_ENTRY_IMM8", "11 R_TOY_NEAR"]);
    assert_eq!(inputs(&model, "R_TOY_IMM8"), [LinkInput::Symbol]);
    assert_eq!(inputs(&model, "R_TOY_ENTRY_IMM8"), [LinkInput::GotEntry, LinkInput::Got]);
    assert_eq!(inputs(&model, "R_TOY_NEAR"), [LinkInput::Symbol, LinkInput::Place]);
}

#[test]
fn mistakes_are_named() {
    let call = "system call { by add; number r1; args r2..r4; result r1; write 1; exit 2; }";
    for (text, expected) in [
        ("relocation A = 1: data 4; relocation B = 1: hint;", "a relocation with this number is given twice"),
        ("relocation A = 256: data 4;", "255"),
        ("relocation A = 1: imm8 = old;", "`old`"),
        ("relocation A = 1: data 4 then imm8;", "`then` goes from an operand"),
        ("relocation A = 1: hint = symbol;", "only `data` and a plain operand can be given a value"),
        ("modifier m(x) \"m({x})\" = x - pc; rule #k => addi(zero, m(k));", "`m` has no value on a number"),
        ("system call { by add; }", "a `system call` needs `by`, `number`"),
        (call, "has a syntax and no operands"),
    ] {
        let message = check(&toy(text)).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

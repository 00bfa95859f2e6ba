//! Facts and roles.

use insta::assert_snapshot;

use super::derived;
use crate::model::{Model, Use};

fn show(model: &Model, used: &Use) -> String {
    format!("{}{:?}", model.instruction(used.opcode).name, used.args)
}

fn facts(text: &str) -> String {
    let (model, derived) = derived("", text).unwrap();
    let own = model.instructions.iter().zip(&derived.facts).filter(|(instruction, _)| instruction.import_depth == 0);
    let lines = own.map(|(instruction, facts)| {
        let found = [
            facts.commutes.map(|pair| format!(" commutes {pair:?}")),
            facts.base_and_offset.map(|pair| format!(" sums {pair:?}")),
            facts.inverse.as_ref().map(|inverse| format!(" inverse {}", show(&model, inverse))),
            (!facts.yields_pattern).then(|| " no pattern".to_owned()),
        ];
        format!("{}:{}\n", instruction.name, found.into_iter().flatten().collect::<String>())
    });
    lines.collect()
}

#[test]
fn facts_come_from_meanings() {
    assert_snapshot!(facts("
        inst nand:  Three(1) { d = ~(a & b) }
        inst sub:   Three(2) { d = a - b }
        inst ld:    Imm(3)   { d = load<i64>(i + a) }
        inst sd:    Put(4)   { store(a + i, v) }
        inst self:  Put(5)   { store(a + i, a + v) }
        inst addiw: Imm(6)   { d = sext(trunc<i32>(a) + trunc<i32>(i)) }
        inst blt:   Test(7)  { if a < b { goto to } }
        inst ble:   Test(8)  { if a <= b { goto to } }
        inst beq:   Test(9)  { if a == b { goto to } }
        alias bltz(a: R, to: near) = blt(a, zero, to);
    "), @r"
    addiw:
    beq: commutes (0, 1)
    ble: inverse blt[Operand(1), Operand(0), Operand(2)]
    blt: inverse ble[Operand(1), Operand(0), Operand(2)]
    bltz: inverse ble[Reg(Reg(0)), Operand(0), Operand(1)]
    ld: sums (1, 2)
    nand: commutes (1, 2)
    sd: sums (1, 2)
    self:
    sub:
    ");
}

#[test]
fn roles_need_no_aliases() {
    let text = "
        inst addi: Imm(1) { d = a + i }
        inst set:  Set(2) { d = i } unit Slow
        inst ld:   Imm(3) { d = load<i64>(a + i) }
        inst lw:   Imm(4) { d = sext(load<i32>(a + i)) }
        inst sd:   Put(5) { store(a + i, v) }
        inst beq:  Test(6) { if a == b { goto to } }
        alias jump(to: near) = beq(zero, zero, to);
    ";
    let (model, derived) = derived("", text).unwrap();
    let lines = derived.roles.iter().map(|role| format!("{:?}: {}\n", role.kind, show(&model, &role.by)));
    assert_snapshot!(lines.collect::<String>(), @r"
    Jump: jump[Operand(0)]
    Add: add[Operand(0), Operand(1), Operand(2)]
    Copy(ClassId(0)): add[Operand(0), Operand(1), Reg(Reg(0))]
    Nop: add[Reg(Reg(0)), Reg(Reg(0)), Reg(Reg(0))]
    AddImmediate: addi[Operand(0), Operand(1), Operand(2)]
    LoadImmediate: addi[Operand(0), Reg(Reg(0)), Operand(1)]
    And: and[Operand(0), Operand(1), Operand(2)]
    Load(ClassId(0)): ld[Operand(0), Operand(1), Operand(2)]
    Store(ClassId(0)): sd[Operand(0), Operand(1), Operand(2)]
    LoadImmediate: set[Operand(0), Operand(1)]
    ");
}

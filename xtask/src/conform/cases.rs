//! Operands to try on an instruction: boundaries, random ones, those of its short forms, and symbols.

use dagsmith_ir::EntityRef;
use dagsmith_machine::code::{Operand, SymbolId};
use dagsmith_machine::{Arg, Body, Immediate, Instruction, Machine, ModifierId, OperandKind, Reg, Step};
use fastrand::Rng;

/// Lists of operands that fit. Each register and boundary of each operand is in one, and `count` are random.
pub fn plain(machine: &Machine, instruction: &Instruction, rng: &mut Rng, count: usize) -> Vec<Vec<Operand>> {
    let mut cases = Vec::new();
    for (index, declared) in instruction.operands.iter().enumerate() {
        for value in notable(machine, declared.kind) {
            let mut operands = random(machine, instruction, rng);
            operands[index] = value;
            cases.push(operands);
        }
    }
    cases.extend((0..count).map(|_| random(machine, instruction, rng)));
    // Random operands seldom fit a short form, or only just miss one. That of a sequence takes no numbers.
    for form in instruction.short_forms.iter().filter(|_| matches!(instruction.body, Body::Encoding { .. })) {
        for short in plain(machine, machine.instruction(form.opcode), rng, count / 2) {
            let long = form.long_operands.iter().map(|arg| match *arg {
                Arg::Operand(index) => Some(short[usize::from(index)]),
                Arg::Reg(reg) => Some(Operand::Reg(reg)),
                Arg::Imm(number) => Some(Operand::Imm(number)),
                _ => None,
            });
            let Some(long) = long.collect::<Option<Vec<_>>>() else { continue };
            cases.extend(neighbours(machine, instruction, &long, rng));
            cases.push(long);
        }
    }
    cases
}

/// `operands` with two of them swapped, and with one of them changed.
fn neighbours(machine: &Machine, instruction: &Instruction, operands: &[Operand], rng: &mut Rng) -> Vec<Vec<Operand>> {
    let Some(index) = rng.choice(0..operands.len()) else { return Vec::new() };
    let (mut swapped, mut changed) = (operands.to_vec(), operands.to_vec());
    let kind = instruction.operands[index].kind;
    swapped.swap(index, instruction.operands.iter().rposition(|other| other.kind == kind).unwrap_or(index));
    changed[index] = match (operands[index], kind) {
        (Operand::Imm(number), OperandKind::Immediate(kind)) => {
            let moved = number + [-16, -8, -4, -2, -1, 1, 2, 4, 8, 16][rng.usize(..10)];
            Operand::Imm(if machine.immediate(kind).fits(moved) { moved } else { number })
        }
        _ => random_operand(machine, kind, rng),
    };
    vec![swapped, changed]
}

/// Lists in which one operand is the function's first symbol, bare or under a modifier. Not all can be encoded.
pub fn symbolic(machine: &Machine, instruction: &Instruction, rng: &mut Rng) -> Vec<Vec<Operand>> {
    let usable = |&id: &ModifierId| !machine.modifier(id).prefix.is_empty() || !machine.modifier(id).suffix.is_empty();
    let modifiers = (0..machine.modifiers.len()).map(|index| ModifierId(index as u8)).filter(usable);
    let modifiers: Vec<_> = modifiers.filter(|&id| !names_a_label(machine, id)).map(Some).chain([None]).collect();
    let mut cases = Vec::new();
    for index in (0..instruction.operands.len())
        .filter(|&index| matches!(instruction.operands[index].kind, OperandKind::Immediate(_)))
    {
        for (&modifier, offset) in modifiers.iter().flat_map(|modifier| [0, 8, -4096].map(|offset| (modifier, offset)))
        {
            let mut operands = random(machine, instruction, rng);
            operands[index] = Operand::Symbol(SymbolId::new(0), offset, modifier);
            cases.push(operands);
        }
    }
    cases
}

/// Whether a modifier is for the label of another instruction. The sequences that use it put it to the test.
fn names_a_label(machine: &Machine, modifier: ModifierId) -> bool {
    let steps = machine.instructions.iter().flat_map(|instruction| match instruction.body {
        Body::Sequence(steps) => steps,
        Body::Encoding { .. } => &[],
    });
    let mut args = steps.flat_map(|step| if let Step::Use(inner) = step { inner.args } else { &[] });
    args.any(|arg| matches!(arg, Arg::Modified(used, Arg::Label(_)) if *used == modifier))
}

fn random(machine: &Machine, instruction: &Instruction, rng: &mut Rng) -> Vec<Operand> {
    instruction.operands.iter().map(|declared| random_operand(machine, declared.kind, rng)).collect()
}

fn random_operand(machine: &Machine, kind: OperandKind, rng: &mut Rng) -> Operand {
    if let OperandKind::Immediate(kind) = kind
        && let kind @ Immediate { min, max, step, .. } = machine.immediate(kind)
        && min <= max
        // The shift makes small numbers as likely as large ones.
        && let number = (rng.i64(*min..=*max) >> if rng.bool() { 0 } else { rng.u32(..16) }) & -i64::from(*step)
        && kind.fits(number)
    {
        return Operand::Imm(number);
    }
    let all = notable(machine, kind);
    all[rng.usize(..all.len())]
}

/// Every register of a class; or every named value, the ends of a range, and the numbers with one bit set or clear;
/// or the symbol, for a kind that has no numbers.
fn notable(machine: &Machine, kind: OperandKind) -> Vec<Operand> {
    match kind {
        OperandKind::Register(class) => {
            let registers = (0..machine.registers.len()).map(|index| Reg(index as u16));
            registers.filter(|&reg| machine.class(class).contains(reg)).map(Operand::Reg).collect()
        }
        OperandKind::Immediate(kind) if machine.immediate(kind).min > machine.immediate(kind).max => {
            vec![Operand::Symbol(SymbolId::new(0), 0, None)]
        }
        OperandKind::Immediate(kind) => {
            let kind = machine.immediate(kind);
            let step = -i64::from(kind.step);
            let bits = (0..63).flat_map(|bit| [1 << bit, -1 << bit, !(1 << bit) & step]);
            let numbers = kind.names.iter().map(|named| named.value).chain([kind.min, kind.max & step, 0]).chain(bits);
            numbers.filter(|&number| kind.fits(number)).map(Operand::Imm).collect()
        }
    }
}

//! A made-up processor with few registers and short offsets.

use std::sync::LazyLock;

use dagsmith_machine::{
    Access, Arg, AsmSyntax, Body, ByteOrder, Class, ClassId, Condition, Convention, Cpu, Elf, Features, Immediate,
    Instruction, KindId, Machine, Opcode, OperandDecl, OperandKind, Reg, Register, Role, RoleKind, Stack, Subtarget,
    Type, Use,
};

const NAMES: [&str; 17] =
    ["zero", "sp", "tmp", "link", "a0", "a1", "a2", "a3", "s0", "s1", "s2", "s3", "gp", "f0", "f1", "f2", "f3"];
pub const ZERO: Reg = Reg(0);
pub const SP: Reg = Reg(1);
pub const SCRATCH: Reg = Reg(2);
pub const LINK: Reg = Reg(3);
pub const A: [Reg; 4] = [Reg(4), Reg(5), Reg(6), Reg(7)];
pub const S: [Reg; 4] = [Reg(8), Reg(9), Reg(10), Reg(11)];
pub const GP: Reg = Reg(12);
pub const F: [Reg; 4] = [Reg(13), Reg(14), Reg(15), Reg(16)];

pub const WORD: ClassId = ClassId(0);
/// Just `a0` and `a1`.
pub const LOW: ClassId = ClassId(1);
pub const DOUBLE: ClassId = ClassId(2);
/// The low halves of the doubles' registers. Calls preserve all of `f2`, but only this half of `f3`.
pub const SINGLE: ClassId = ClassId(3);

pub const COPY_WORD: Opcode = Opcode(0);
pub const COPY_DOUBLE: Opcode = Opcode(1);
pub const COPY_SINGLE: Opcode = Opcode(2);
pub const LOAD_WORD: Opcode = Opcode(3);
pub const LOAD_DOUBLE: Opcode = Opcode(4);
pub const LOAD_SINGLE: Opcode = Opcode(5);
pub const STORE_WORD: Opcode = Opcode(6);
pub const STORE_DOUBLE: Opcode = Opcode(7);
pub const STORE_SINGLE: Opcode = Opcode(8);
pub const LOAD_NUMBER: Opcode = Opcode(9);
pub const ADD_NUMBER: Opcode = Opcode(10);
pub const ADD: Opcode = Opcode(11);
pub const AND: Opcode = Opcode(12);
/// Moves a word's bits to a float register.
pub const TO_FLOAT: Opcode = Opcode(13);
/// Has any operands, after a number whose bits mark the results. It hashes its inputs into them.
pub const MIX: Opcode = Opcode(14);
/// Like [`MIX`], and overwrites what a callee may.
pub const CALL: Opcode = Opcode(15);
/// Like [`MIX`], and ends a block.
pub const LEAVE: Opcode = Opcode(16);

fn leak<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Vec::from_iter(items).leak()
}

fn class(name: &'static str, ty: Type, members: u64, order: &[Reg], widest: ClassId) -> Class {
    let (members, allocation_order) = (leak([members]), leak(order.iter().copied()));
    Class { name, ty, condition: Condition::ALWAYS, members, allocation_order, widest }
}

fn immediate(name: &'static str, bits: u32) -> Immediate {
    let (min, max) = (-1 << (bits - 1), (1 << (bits - 1)) - 1);
    Immediate {
        name,
        min,
        max,
        step: 1,
        nonzero: false,
        pc_relative: false,
        shown_unsigned: None,
        names: &[],
        default: None,
    }
}

fn instructions() -> &'static [Instruction] {
    let register = |class, access| OperandDecl { name: "r", kind: OperandKind::Register(class), access };
    let (input, output) = (|class| register(class, Access::In), |class| register(class, Access::Out));
    let [short, long] =
        [0, 1].map(|id| OperandDecl { name: "n", kind: OperandKind::Immediate(KindId(id)), access: Access::In });
    let copy = |class| vec![output(class), input(class)];
    let load = |class| vec![output(class), input(WORD), short];
    let store = |class| vec![input(class), input(WORD), short];
    let binary = vec![output(WORD), input(WORD), input(WORD)];
    let list = [
        ("copy", copy(WORD)),
        ("copy.d", copy(DOUBLE)),
        ("copy.s", copy(SINGLE)),
        ("load", load(WORD)),
        ("load.d", load(DOUBLE)),
        ("load.s", load(SINGLE)),
        ("store", store(WORD)),
        ("store.d", store(DOUBLE)),
        ("store.s", store(SINGLE)),
        ("number", vec![output(WORD), long]),
        ("addn", load(WORD)),
        ("add", binary.clone()),
        ("and", binary),
        ("float", vec![output(DOUBLE), input(WORD)]),
        ("mix", vec![]),
        ("call", vec![]),
        ("leave", vec![]),
    ];
    leak(list.map(|(name, operands)| Instruction {
        name,
        condition: Condition::ALWAYS,
        base_and_offset: operands.get(2).is_some_and(|last| last.name == "n").then_some((1, 2)),
        operands: leak(operands),
        syntax: &[],
        body: Body::Encoding { fixed: 0, fields: &[] },
        size: 4,
        unit: 0,
        short_forms: &[],
        commutes: None,
        inverse: None,
    }))
}

fn roles() -> &'static [Role] {
    let classes = [WORD, DOUBLE, SINGLE];
    let transfers = [RoleKind::Copy, RoleKind::Load, RoleKind::Store].into_iter().flat_map(|job| classes.map(job));
    let kinds = transfers.chain([RoleKind::LoadImmediate, RoleKind::AddImmediate, RoleKind::Add, RoleKind::And]);
    leak(kinds.zip(instructions()).enumerate().map(|(opcode, (kind, instruction))| {
        let args = leak((0..instruction.operands.len() as u8).map(Arg::Operand));
        Role { kind, by: Use { opcode: Opcode(opcode as u16), args } }
    }))
}

static MACHINE: LazyLock<Machine> = LazyLock::new(|| Machine {
    target: "tiny",
    mode: "tiny",
    architectures: &[],
    data_layout: "",
    byte_order: ByteOrder::Little,
    word: Type::I64,
    promotions: &[],
    unaligned_access: None,
    features: &[],
    cpus: &[Cpu { name: "any", features: Features(0), latencies: &[1] }],
    units: &["any"],
    registers: leak((0..).zip(NAMES).map(|(number, name)| Register {
        names: leak([name]),
        number,
        first_unit: number,
        units: 1,
        constant: (number == 0).then_some(0),
    })),
    classes: leak([
        class("word", Type::I64, 0x1fff, &[&A[..], &S, &[LINK]].concat(), WORD),
        class("low", Type::I64, 0x30, &A[..2], WORD),
        class("double", Type::F64, 0xf << 13, &F, DOUBLE),
        class("single", Type::F32, 0xf << 13, &F, SINGLE),
    ]),
    stack: Stack { pointer: SP, frame_pointer: S[0], base_pointer: S[1], link: LINK, scratch: SCRATCH },
    conventions: leak([Convention {
        name: "c",
        condition: Condition::ALWAYS,
        int_args: &A,
        int_results: &A,
        floats: None,
        saved: leak(S.map(|reg| (reg, WORD)).into_iter().chain([(F[2], DOUBLE), (F[3], SINGLE)])),
        static_chain: None,
        stack_align: 16,
        even_pairs: false,
        even_variadic_pairs: false,
        split_pairs: false,
        indirect_above: None,
        elf_flags: 0,
    }]),
    immediates: leak([immediate("short", 8), immediate("long", 32)]),
    instructions: instructions(),
    roles: roles(),
    modifiers: &[],
    relocations: &[],
    elf: Elf { machine: 0, flags: &[], attributes: None, thread_pointer: None },
    system_call: None,
    syntax: AsmSyntax { comment: "#", header: &[], ignored_directives: &[], synonyms: &[] },
    constraints: &[],
});

pub fn subtarget(reserved: &[Reg]) -> Subtarget {
    let machine = &*MACHINE;
    let (cpu, convention) = (&machine.cpus[0], &machine.conventions[0]);
    Subtarget { machine, cpu, features: Features(0), convention, reserved: reserved.to_vec() }
}

//! A big-endian, 32-bit processor whose branches reach only a little way. An instruction's first byte names it.

use dagsmith_machine::*;

pub const SHORT: Features = Features(4);
pub const PAGE: ModifierId = ModifierId(0);
pub const LOW: ModifierId = ModifierId(1);

macro_rules! numbered {
    ($make:ident: $($name:ident = $number:literal),*) => { $(pub const $name: $make = $make($number);)* };
}

numbered!(Opcode: NOTE = 0, SHORT_NOTE = 1, ADD = 2, SHORT_ADD = 3, IF = 4, SHORT_IF = 5, UNLESS = 6, JUMP = 7);
numbered!(Opcode: SHORT_JUMP = 8, LOAD_PAGE = 9, GO = 10, FAR = 11, RETURN = 12, NOP = 13, PICK = 14, CALL = 15);
numbered!(Opcode: LOAD = 16, ONLY_IF = 17);
numbered!(KindId: WIDE = 0, BYTE = 1, NEAR = 2, CLOSE = 3, MIDDLE = 4, UPPER = 5, ANYWHERE = 6, ORDER = 7);

pub const ABSOLUTE: u32 = 1;
pub const RELATIVE: u32 = 2;
pub const PAGE_OF: u32 = 3;
pub const LOW_OF: u32 = 4;
pub const JUMP_TO: u32 = 5;

const NEEDS_SHORT: Condition = Condition { all: SHORT.0, none: 0 };
const REG: OperandDecl = OperandDecl { name: "r", kind: OperandKind::Register(ClassId(0)), access: Access::In };
const A: Arg = Arg::Operand(0);
const B: Arg = Arg::Operand(1);
const C: Arg = Arg::Operand(2);

const fn imm(kind: KindId) -> OperandDecl {
    OperandDecl { name: "x", kind: OperandKind::Immediate(kind), access: Access::In }
}

const fn signed(name: &'static str, bits: u32, pc_relative: bool) -> Immediate {
    let (min, max, step) = (-1 << (bits - 1), (1 << (bits - 1)) - 1, if pc_relative { 2 } else { 1 });
    Immediate { name, min, max, step, nonzero: false, pc_relative, shown_unsigned: None, names: &[], default: None }
}

const PLAIN: Instruction = Instruction {
    name: "",
    condition: Condition::ALWAYS,
    operands: &[],
    syntax: &[],
    body: Body::Sequence(&[]),
    size: 4,
    unit: 0,
    short_forms: &[],
    commutes: None,
    base_and_offset: None,
    inverse: None,
};

/// `opcode, size, name, syntax, [operand: its lowest bit, its width]`, and then any other fields.
macro_rules! word {
    ($opcode:ident, $size:literal, $name:literal, $syntax:tt, [$($index:literal $operand:expr => $to:literal $width:literal),*] $(, $key:ident: $value:expr)*) => {
        Instruction {
            name: $name,
            size: $size,
            operands: &[$($operand),*],
            syntax: syntax!($syntax),
            body: Body::Encoding {
                fixed: ($opcode.0 as u64 + 1) << (8 * $size - 8),
                fields: &[$(Field { operand: $index, from: 0, to: $to, width: $width }),*],
            },
            $($key: $value,)*
            ..PLAIN
        }
    };
}

macro_rules! syntax {
    ([$($text:literal $(($index:literal))?),*]) => { &[$(Piece::Text($text), $(Piece::Operand($index),)?)*] };
}

macro_rules! short {
    ($opcode:ident $($arg:expr),*) => { &[ShortForm { opcode: $opcode, long_operands: &[$($arg),*] }] };
}

const fn step(opcode: Opcode, args: &'static [Arg]) -> Step {
    Step::Use(Use { opcode, args })
}

#[rustfmt::skip]
static INSTRUCTIONS: [Instruction; 18] = [
    word!(NOTE, 4, "note", ["note "(0)], [0 imm(WIDE) => 0 16], short_forms: short!(SHORT_NOTE A)),
    word!(SHORT_NOTE, 2, "s.note", ["s.note "(0)], [0 imm(BYTE) => 0 8], condition: NEEDS_SHORT),
    word!(ADD, 4, "add", ["add "(0), ", "(1), ", "(2)], [0 REG => 8 4, 1 REG => 4 4, 2 REG => 0 4],
        short_forms: short!(SHORT_ADD A, A, B), commutes: Some((1, 2))),
    word!(SHORT_ADD, 2, "s.add", ["s.add "(0), ", "(1)], [0 REG => 4 4, 1 REG => 0 4], condition: NEEDS_SHORT),
    word!(IF, 4, "if", ["if "(0), ", "(1)], [0 REG => 16 4, 1 imm(NEAR) => 0 16],
        short_forms: short!(SHORT_IF Arg::Reg(Reg(0)), A), inverse: Some(Use { opcode: UNLESS, args: &[A, B] })),
    word!(SHORT_IF, 2, "s.if", ["s.if "(0)], [0 imm(CLOSE) => 0 8], condition: NEEDS_SHORT),
    word!(UNLESS, 4, "unless", ["unless "(0), ", "(1)], [0 REG => 16 4, 1 imm(NEAR) => 0 16],
        inverse: Some(Use { opcode: IF, args: &[A, B] })),
    word!(JUMP, 4, "jump", ["jump "(0)], [0 imm(MIDDLE) => 0 16], short_forms: short!(SHORT_JUMP A)),
    word!(SHORT_JUMP, 2, "s.jump", ["s.jump "(0)], [0 imm(CLOSE) => 0 8], condition: NEEDS_SHORT),
    word!(LOAD_PAGE, 4, "page", ["page "(0), ", "(1)], [0 REG => 16 4, 1 imm(UPPER) => 0 16]),
    word!(GO, 4, "go", ["go "(1), "("(0), ")"], [0 REG => 16 4, 1 imm(WIDE) => 0 16]),
    Instruction { name: "far", size: 8, operands: &[imm(ANYWHERE)], body: Body::Sequence(&[
        Step::Label(0),
        step(LOAD_PAGE, &[Arg::Reg(Reg(3)), Arg::Modified(PAGE, &A)]),
        step(GO, &[Arg::Reg(Reg(3)), Arg::Modified(LOW, &Arg::Label(0))]),
    ]), ..PLAIN },
    word!(RETURN, 2, "return", ["return"], []),
    word!(NOP, 2, "nop", ["nop"], []),
    word!(PICK, 2, "pick", ["pick "(0)], [0 imm(BYTE) => 0 8]),
    Instruction { name: "call", size: 8, operands: &[imm(ANYWHERE)], syntax: syntax!(["call "(0)]),
        short_forms: short!(JUMP A), body: Body::Sequence(&[
        step(LOAD_PAGE, &[Arg::Reg(Reg(3)), Arg::Modified(PAGE, &A)]),
        step(NOTE, &[Arg::Computed(|_| 7)]),
    ]), ..PLAIN },
    word!(LOAD, 4, "load", ["load"(2), " "(0), ", ("(1), ")"], [0 REG => 8 4, 1 REG => 4 4, 2 imm(ORDER) => 0 2]),
    Instruction { name: "only_if", size: 8, operands: &[REG, REG, REG], body: Body::Sequence(&[
        step(UNLESS, &[A, Arg::Label(0)]),
        step(ADD, &[B, B, C]),
        Step::Label(0),
    ]), ..PLAIN },
];

const fn register(names: &'static [&'static str], number: u16, constant: Option<i64>) -> Register {
    Register { names, number, first_unit: number, units: 1, constant }
}

const fn relocation(name: &'static str, number: u32, site: RelocationSite) -> Relocation {
    Relocation { name, number, site, value: None, then: &[] }
}

const fn feature(name: &'static str, bit: u32) -> Feature {
    Feature { name, summary: "", implies: Features(1 << bit) }
}

static MACHINE: Machine = Machine {
    target: "toy",
    mode: "toy",
    architectures: &["toy"],
    data_layout: "E-p:32:32",
    byte_order: ByteOrder::Big,
    word: Type::I32,
    promotions: &[],
    unaligned_access: None,
    features: &[feature("pic", 0), feature("medium_model", 1), feature("short", 2)],
    cpus: &[Cpu { name: "toy", features: SHORT, latencies: &[1] }],
    units: &["any"],
    registers: &[
        register(&["r0", "nil"], 0, Some(0)),
        register(&["r1"], 1, None),
        register(&["r2"], 2, None),
        register(&["r3"], 3, None),
    ],
    classes: &[Class {
        name: "R",
        ty: Type::I32,
        condition: Condition::ALWAYS,
        members: &[15],
        allocation_order: &[],
        widest: ClassId(0),
    }],
    stack: Stack { pointer: Reg(1), frame_pointer: Reg(1), base_pointer: Reg(1), link: Reg(2), scratch: Reg(3) },
    conventions: &[Convention {
        name: "toy",
        condition: Condition::ALWAYS,
        int_args: &[],
        int_results: &[],
        floats: None,
        saved: &[],
        static_chain: None,
        stack_align: 4,
        even_pairs: false,
        even_variadic_pairs: false,
        split_pairs: false,
        indirect_above: None,
        elf_flags: 16,
    }],
    immediates: &[
        signed("wide", 16, false),
        signed("byte", 8, false),
        signed("near", 7, true),
        signed("close", 5, true),
        signed("middle", 9, true),
        Immediate { shown_unsigned: Some(16), ..signed("upper", 16, false) },
        signed("anywhere", 32, true),
        Immediate {
            names: &[
                NamedValue { text: "", value: 0 },
                NamedValue { text: ".a", value: 1 },
                NamedValue { text: ".ab", value: -1 },
            ],
            ..signed("order", 2, false)
        },
    ],
    instructions: &INSTRUCTIONS,
    roles: &[
        Role { kind: RoleKind::Jump, by: Use { opcode: JUMP, args: &[A] } },
        Role { kind: RoleKind::Jump, by: Use { opcode: FAR, args: &[A] } },
        Role { kind: RoleKind::Nop, by: Use { opcode: NOP, args: &[] } },
    ],
    modifiers: &[
        Modifier { name: "page", prefix: "%page(", suffix: ")", apply: Some(|number| number >> 16) },
        Modifier { name: "low", prefix: "", suffix: "@low", apply: None },
    ],
    relocations: &[
        relocation("R_ABSOLUTE", ABSOLUTE, RelocationSite::Absolute(4)),
        relocation("R_RELATIVE", RELATIVE, RelocationSite::Relative(4)),
        relocation("R_PAGE", PAGE_OF, RelocationSite::Operand(UPPER, Some(PAGE))),
        relocation("R_LOW", LOW_OF, RelocationSite::Operand(WIDE, Some(LOW))),
        relocation("R_JUMP", JUMP_TO, RelocationSite::Operand(MIDDLE, None)),
    ],
    system_call: None,
    elf: Elf {
        thread_pointer: None,
        machine: 0x7777,
        flags: &[(NEEDS_SHORT, 1)],
        attributes: Some(AttributeSection {
            name: ".toy.attributes",
            section_type: 0x7000_0003,
            vendor: "toy",
            entries: &[Attribute {
                tag: 5,
                value: AttributeValue::Text(&[(Condition::ALWAYS, "toy"), (NEEDS_SHORT, "_short")]),
            }],
        }),
    },
    syntax: AsmSyntax {
        comment: "#",
        header: &[],
        ignored_directives: &[".option quiet"],
        synonyms: &[(".word", ".2byte"), (".option long", ".feature -short")],
    },
    constraints: &[],
};

pub fn target(features: Features) -> Subtarget {
    let machine = &MACHINE;
    Subtarget { machine, cpu: &machine.cpus[0], features, convention: &machine.conventions[0], reserved: Vec::new() }
}

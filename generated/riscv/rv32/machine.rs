// Generated from the specs by `cargo xtask regen`. Do not edit.

use crate::machine::*;
/// The processor's tables.
pub static MACHINE: Machine = Machine {
    target: "riscv",
    mode: "rv32",
    architectures: &["riscv32"],
    data_layout: "e-m:e-p:32:32-i64:64-n32-S128",
    byte_order: ByteOrder::Little,
    word: Type::int(32),
    promotions: &[],
    unaligned_access: Some(Condition { all: 0x80, none: 0x0 }),
    units: &["Default", "Divide", "Float", "FloatDivide", "Load", "Multiply"],
    features: &[
        Feature {
            name: "pic",
            summary: "Position-independent code.",
            implies: Features(0x1),
        },
        Feature {
            name: "medium_model",
            summary: "Static code that may be linked at any address.",
            implies: Features(0x2),
        },
        Feature {
            name: "a",
            summary: "Atomic memory operations.",
            implies: Features(0x4),
        },
        Feature {
            name: "c",
            summary: "Compressed, 16-bit encodings.",
            implies: Features(0x8),
        },
        Feature {
            name: "d",
            summary: "Double-precision floats.",
            implies: Features(0x30),
        },
        Feature {
            name: "f",
            summary: "Single-precision floats.",
            implies: Features(0x20),
        },
        Feature {
            name: "m",
            summary: "Multiplication and division.",
            implies: Features(0x40),
        },
        Feature {
            name: "unaligned-scalar-mem",
            summary: "Misaligned loads and stores are quick.",
            implies: Features(0x80),
        },
        Feature {
            name: "zba",
            summary: "Address generation.",
            implies: Features(0x100),
        },
        Feature {
            name: "zbb",
            summary: "Basic bit manipulation.",
            implies: Features(0x200),
        },
    ],
    cpus: &[
        Cpu {
            name: "generic-rv32",
            latencies: &[1, 20, 4, 20, 3, 3],
            features: Features(0x0),
        },
        Cpu {
            name: "sifive-e31",
            latencies: &[1, 20, 4, 20, 3, 3],
            features: Features(0x4c),
        },
        Cpu {
            name: "sifive-e76",
            latencies: &[1, 33, 5, 27, 3, 3],
            features: Features(0x6c),
        },
    ],
    registers: &[
        register(&["zero", "x0"], 0, 0, 1, Some(0)),
        register(&["ra", "x1"], 1, 1, 1, None),
        register(&["sp", "x2"], 2, 2, 1, None),
        register(&["gp", "x3"], 3, 3, 1, None),
        register(&["tp", "x4"], 4, 4, 1, None),
        register(&["t0", "x5"], 5, 5, 1, None),
        register(&["t1", "x6"], 6, 6, 1, None),
        register(&["t2", "x7"], 7, 7, 1, None),
        register(&["s0", "fp", "x8"], 8, 8, 1, None),
        register(&["s1", "x9"], 9, 9, 1, None),
        register(&["a0", "x10"], 10, 10, 1, None),
        register(&["a1", "x11"], 11, 11, 1, None),
        register(&["a2", "x12"], 12, 12, 1, None),
        register(&["a3", "x13"], 13, 13, 1, None),
        register(&["a4", "x14"], 14, 14, 1, None),
        register(&["a5", "x15"], 15, 15, 1, None),
        register(&["a6", "x16"], 16, 16, 1, None),
        register(&["a7", "x17"], 17, 17, 1, None),
        register(&["s2", "x18"], 18, 18, 1, None),
        register(&["s3", "x19"], 19, 19, 1, None),
        register(&["s4", "x20"], 20, 20, 1, None),
        register(&["s5", "x21"], 21, 21, 1, None),
        register(&["s6", "x22"], 22, 22, 1, None),
        register(&["s7", "x23"], 23, 23, 1, None),
        register(&["s8", "x24"], 24, 24, 1, None),
        register(&["s9", "x25"], 25, 25, 1, None),
        register(&["s10", "x26"], 26, 26, 1, None),
        register(&["s11", "x27"], 27, 27, 1, None),
        register(&["t3", "x28"], 28, 28, 1, None),
        register(&["t4", "x29"], 29, 29, 1, None),
        register(&["t5", "x30"], 30, 30, 1, None),
        register(&["t6", "x31"], 31, 31, 1, None),
        register(&["ft0", "f0"], 0, 32, 1, None),
        register(&["ft1", "f1"], 1, 33, 1, None),
        register(&["ft2", "f2"], 2, 34, 1, None),
        register(&["ft3", "f3"], 3, 35, 1, None),
        register(&["ft4", "f4"], 4, 36, 1, None),
        register(&["ft5", "f5"], 5, 37, 1, None),
        register(&["ft6", "f6"], 6, 38, 1, None),
        register(&["ft7", "f7"], 7, 39, 1, None),
        register(&["fs0", "f8"], 8, 40, 1, None),
        register(&["fs1", "f9"], 9, 41, 1, None),
        register(&["fa0", "f10"], 10, 42, 1, None),
        register(&["fa1", "f11"], 11, 43, 1, None),
        register(&["fa2", "f12"], 12, 44, 1, None),
        register(&["fa3", "f13"], 13, 45, 1, None),
        register(&["fa4", "f14"], 14, 46, 1, None),
        register(&["fa5", "f15"], 15, 47, 1, None),
        register(&["fa6", "f16"], 16, 48, 1, None),
        register(&["fa7", "f17"], 17, 49, 1, None),
        register(&["fs2", "f18"], 18, 50, 1, None),
        register(&["fs3", "f19"], 19, 51, 1, None),
        register(&["fs4", "f20"], 20, 52, 1, None),
        register(&["fs5", "f21"], 21, 53, 1, None),
        register(&["fs6", "f22"], 22, 54, 1, None),
        register(&["fs7", "f23"], 23, 55, 1, None),
        register(&["fs8", "f24"], 24, 56, 1, None),
        register(&["fs9", "f25"], 25, 57, 1, None),
        register(&["fs10", "f26"], 26, 58, 1, None),
        register(&["fs11", "f27"], 27, 59, 1, None),
        register(&["ft8", "f28"], 28, 60, 1, None),
        register(&["ft9", "f29"], 29, 61, 1, None),
        register(&["ft10", "f30"], 30, 62, 1, None),
        register(&["ft11", "f31"], 31, 63, 1, None),
    ],
    classes: &[
        Class {
            name: "X",
            ty: Type::int(32),
            condition: Condition::ALWAYS,
            allocation_order: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(16),
                Reg(17),
                Reg(5),
                Reg(6),
                Reg(7),
                Reg(28),
                Reg(29),
                Reg(30),
                Reg(8),
                Reg(9),
                Reg(18),
                Reg(19),
                Reg(20),
                Reg(21),
                Reg(22),
                Reg(23),
                Reg(24),
                Reg(25),
                Reg(26),
                Reg(27),
                Reg(1),
            ],
            widest: ClassId(0),
            members: &[0xffffffff],
        },
        Class {
            name: "CD",
            ty: Type::F64,
            condition: Condition { all: 0x30, none: 0x0 },
            allocation_order: &[
                Reg(47),
                Reg(46),
                Reg(45),
                Reg(44),
                Reg(43),
                Reg(42),
                Reg(40),
                Reg(41),
            ],
            widest: ClassId(4),
            members: &[0xff0000000000],
        },
        Class {
            name: "CS",
            ty: Type::F32,
            condition: Condition { all: 0x20, none: 0x0 },
            allocation_order: &[
                Reg(47),
                Reg(46),
                Reg(45),
                Reg(44),
                Reg(43),
                Reg(42),
                Reg(40),
                Reg(41),
            ],
            widest: ClassId(7),
            members: &[0xff0000000000],
        },
        Class {
            name: "CX",
            ty: Type::int(32),
            condition: Condition::ALWAYS,
            allocation_order: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(8),
                Reg(9),
            ],
            widest: ClassId(0),
            members: &[0xff00],
        },
        Class {
            name: "D",
            ty: Type::F64,
            condition: Condition { all: 0x30, none: 0x0 },
            allocation_order: &[
                Reg(47),
                Reg(46),
                Reg(45),
                Reg(44),
                Reg(43),
                Reg(42),
                Reg(32),
                Reg(33),
                Reg(34),
                Reg(35),
                Reg(36),
                Reg(37),
                Reg(38),
                Reg(39),
                Reg(48),
                Reg(49),
                Reg(60),
                Reg(61),
                Reg(62),
                Reg(63),
                Reg(40),
                Reg(41),
                Reg(50),
                Reg(51),
                Reg(52),
                Reg(53),
                Reg(54),
                Reg(55),
                Reg(56),
                Reg(57),
                Reg(58),
                Reg(59),
            ],
            widest: ClassId(4),
            members: &[0xffffffff00000000],
        },
        Class {
            name: "NonZero",
            ty: Type::int(32),
            condition: Condition::ALWAYS,
            allocation_order: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(16),
                Reg(17),
                Reg(5),
                Reg(6),
                Reg(7),
                Reg(28),
                Reg(29),
                Reg(30),
                Reg(8),
                Reg(9),
                Reg(18),
                Reg(19),
                Reg(20),
                Reg(21),
                Reg(22),
                Reg(23),
                Reg(24),
                Reg(25),
                Reg(26),
                Reg(27),
                Reg(1),
            ],
            widest: ClassId(0),
            members: &[0xfffffffe],
        },
        Class {
            name: "NotStack",
            ty: Type::int(32),
            condition: Condition::ALWAYS,
            allocation_order: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(16),
                Reg(17),
                Reg(5),
                Reg(6),
                Reg(7),
                Reg(28),
                Reg(29),
                Reg(30),
                Reg(8),
                Reg(9),
                Reg(18),
                Reg(19),
                Reg(20),
                Reg(21),
                Reg(22),
                Reg(23),
                Reg(24),
                Reg(25),
                Reg(26),
                Reg(27),
                Reg(1),
            ],
            widest: ClassId(0),
            members: &[0xfffffffa],
        },
        Class {
            name: "S",
            ty: Type::F32,
            condition: Condition { all: 0x20, none: 0x0 },
            allocation_order: &[
                Reg(47),
                Reg(46),
                Reg(45),
                Reg(44),
                Reg(43),
                Reg(42),
                Reg(32),
                Reg(33),
                Reg(34),
                Reg(35),
                Reg(36),
                Reg(37),
                Reg(38),
                Reg(39),
                Reg(48),
                Reg(49),
                Reg(60),
                Reg(61),
                Reg(62),
                Reg(63),
                Reg(40),
                Reg(41),
                Reg(50),
                Reg(51),
                Reg(52),
                Reg(53),
                Reg(54),
                Reg(55),
                Reg(56),
                Reg(57),
                Reg(58),
                Reg(59),
            ],
            widest: ClassId(7),
            members: &[0xffffffff00000000],
        },
        Class {
            name: "Unsaved",
            ty: Type::int(32),
            condition: Condition::ALWAYS,
            allocation_order: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(16),
                Reg(17),
                Reg(6),
                Reg(7),
                Reg(28),
                Reg(29),
                Reg(30),
            ],
            widest: ClassId(0),
            members: &[0x7003fcc0],
        },
    ],
    stack: Stack {
        pointer: Reg(2),
        frame_pointer: Reg(8),
        base_pointer: Reg(9),
        link: Reg(1),
        scratch: Reg(31),
    },
    conventions: &[
        Convention {
            name: "ilp32",
            condition: Condition::ALWAYS,
            int_args: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(16),
                Reg(17),
            ],
            int_results: &[Reg(10), Reg(11)],
            saved: &[
                (Reg(8), ClassId(0)),
                (Reg(9), ClassId(0)),
                (Reg(18), ClassId(0)),
                (Reg(19), ClassId(0)),
                (Reg(20), ClassId(0)),
                (Reg(21), ClassId(0)),
                (Reg(22), ClassId(0)),
                (Reg(23), ClassId(0)),
                (Reg(24), ClassId(0)),
                (Reg(25), ClassId(0)),
                (Reg(26), ClassId(0)),
                (Reg(27), ClassId(0)),
            ],
            static_chain: Some(Reg(7)),
            stack_align: 16,
            even_pairs: false,
            even_variadic_pairs: true,
            split_pairs: true,
            indirect_above: Some(2),
            elf_flags: 0,
            floats: None,
        },
        Convention {
            name: "ilp32d",
            condition: Condition { all: 0x30, none: 0x0 },
            int_args: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(16),
                Reg(17),
            ],
            int_results: &[Reg(10), Reg(11)],
            saved: &[
                (Reg(8), ClassId(0)),
                (Reg(9), ClassId(0)),
                (Reg(18), ClassId(0)),
                (Reg(19), ClassId(0)),
                (Reg(20), ClassId(0)),
                (Reg(21), ClassId(0)),
                (Reg(22), ClassId(0)),
                (Reg(23), ClassId(0)),
                (Reg(24), ClassId(0)),
                (Reg(25), ClassId(0)),
                (Reg(26), ClassId(0)),
                (Reg(27), ClassId(0)),
                (Reg(40), ClassId(4)),
                (Reg(41), ClassId(4)),
                (Reg(50), ClassId(4)),
                (Reg(51), ClassId(4)),
                (Reg(52), ClassId(4)),
                (Reg(53), ClassId(4)),
                (Reg(54), ClassId(4)),
                (Reg(55), ClassId(4)),
                (Reg(56), ClassId(4)),
                (Reg(57), ClassId(4)),
                (Reg(58), ClassId(4)),
                (Reg(59), ClassId(4)),
            ],
            static_chain: Some(Reg(7)),
            stack_align: 16,
            even_pairs: false,
            even_variadic_pairs: true,
            split_pairs: true,
            indirect_above: Some(2),
            elf_flags: 4,
            floats: Some(FloatPassing {
                args: &[
                    Reg(42),
                    Reg(43),
                    Reg(44),
                    Reg(45),
                    Reg(46),
                    Reg(47),
                    Reg(48),
                    Reg(49),
                ],
                results: &[Reg(42), Reg(43)],
                max_width: 64,
                overflow_to_int: true,
                variadic_in_int: true,
            }),
        },
        Convention {
            name: "ilp32f",
            condition: Condition { all: 0x20, none: 0x0 },
            int_args: &[
                Reg(10),
                Reg(11),
                Reg(12),
                Reg(13),
                Reg(14),
                Reg(15),
                Reg(16),
                Reg(17),
            ],
            int_results: &[Reg(10), Reg(11)],
            saved: &[
                (Reg(8), ClassId(0)),
                (Reg(9), ClassId(0)),
                (Reg(18), ClassId(0)),
                (Reg(19), ClassId(0)),
                (Reg(20), ClassId(0)),
                (Reg(21), ClassId(0)),
                (Reg(22), ClassId(0)),
                (Reg(23), ClassId(0)),
                (Reg(24), ClassId(0)),
                (Reg(25), ClassId(0)),
                (Reg(26), ClassId(0)),
                (Reg(27), ClassId(0)),
                (Reg(40), ClassId(7)),
                (Reg(41), ClassId(7)),
                (Reg(50), ClassId(7)),
                (Reg(51), ClassId(7)),
                (Reg(52), ClassId(7)),
                (Reg(53), ClassId(7)),
                (Reg(54), ClassId(7)),
                (Reg(55), ClassId(7)),
                (Reg(56), ClassId(7)),
                (Reg(57), ClassId(7)),
                (Reg(58), ClassId(7)),
                (Reg(59), ClassId(7)),
            ],
            static_chain: Some(Reg(7)),
            stack_align: 16,
            even_pairs: false,
            even_variadic_pairs: true,
            split_pairs: true,
            indirect_above: Some(2),
            elf_flags: 2,
            floats: Some(FloatPassing {
                args: &[
                    Reg(42),
                    Reg(43),
                    Reg(44),
                    Reg(45),
                    Reg(46),
                    Reg(47),
                    Reg(48),
                    Reg(49),
                ],
                results: &[Reg(42), Reg(43)],
                max_width: 32,
                overflow_to_int: true,
                variadic_in_int: true,
            }),
        },
    ],
    system_call: Some(SystemCall {
        opcode: Opcode(87),
        number: Reg(17),
        args: &[Reg(10), Reg(11), Reg(12), Reg(13), Reg(14), Reg(15)],
        result: Reg(10),
        write: 64,
        exit: 93,
    }),
    modifiers: &[
        Modifier {
            name: "call_pair",
            prefix: "",
            suffix: "",
            apply: None,
        },
        Modifier {
            name: "got_hi",
            prefix: "%got_pcrel_hi(",
            suffix: ")",
            apply: None,
        },
        Modifier {
            name: "got_tprel_hi",
            prefix: "%tls_ie_pcrel_hi(",
            suffix: ")",
            apply: None,
        },
        Modifier {
            name: "hi",
            prefix: "%hi(",
            suffix: ")",
            apply: Some(number_0),
        },
        Modifier {
            name: "lo",
            prefix: "%lo(",
            suffix: ")",
            apply: Some(number_1),
        },
        Modifier {
            name: "pcrel_hi",
            prefix: "%pcrel_hi(",
            suffix: ")",
            apply: None,
        },
        Modifier {
            name: "pcrel_lo",
            prefix: "%pcrel_lo(",
            suffix: ")",
            apply: None,
        },
        Modifier {
            name: "tprel_hi",
            prefix: "%tprel_hi(",
            suffix: ")",
            apply: None,
        },
        Modifier {
            name: "tprel_lo",
            prefix: "%tprel_lo(",
            suffix: ")",
            apply: None,
        },
    ],
    relocations: &[
        Relocation {
            name: "R_RISCV_NONE",
            number: 0,
            site: RelocationSite::Hint,
            value: None,
            then: &[],
        },
        Relocation {
            name: "R_RISCV_32",
            number: 1,
            site: RelocationSite::Absolute(4),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol],
                compute: number_2,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_64",
            number: 2,
            site: RelocationSite::Absolute(8),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol],
                compute: number_2,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_BRANCH",
            number: 16,
            site: RelocationSite::Operand(KindId(11), None),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol, LinkInput::Place],
                compute: number_3,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_JAL",
            number: 17,
            site: RelocationSite::Operand(KindId(12), None),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol, LinkInput::Place],
                compute: number_3,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_CALL_PLT",
            number: 19,
            site: RelocationSite::Operand(KindId(28), Some(ModifierId(0))),
            value: Some(Formula {
                inputs: &[LinkInput::Callee, LinkInput::Place],
                compute: number_4,
            }),
            then: &[
                (
                    KindId(22),
                    Formula {
                        inputs: &[LinkInput::Callee, LinkInput::Place],
                        compute: number_5,
                    },
                ),
            ],
        },
        Relocation {
            name: "R_RISCV_GOT_HI20",
            number: 20,
            site: RelocationSite::Operand(KindId(28), Some(ModifierId(1))),
            value: Some(Formula {
                inputs: &[LinkInput::GotEntry, LinkInput::Place],
                compute: number_6,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_TLS_GOT_HI20",
            number: 21,
            site: RelocationSite::Operand(KindId(28), Some(ModifierId(2))),
            value: Some(Formula {
                inputs: &[LinkInput::ThreadGotEntry, LinkInput::Place],
                compute: number_7,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_PCREL_HI20",
            number: 23,
            site: RelocationSite::Operand(KindId(28), Some(ModifierId(5))),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol, LinkInput::Place],
                compute: number_8,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_PCREL_LO12_I",
            number: 24,
            site: RelocationSite::Operand(KindId(22), Some(ModifierId(6))),
            value: Some(Formula {
                inputs: &[LinkInput::Partner, LinkInput::Symbol],
                compute: number_9,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_PCREL_LO12_S",
            number: 25,
            site: RelocationSite::Operand(KindId(25), Some(ModifierId(6))),
            value: Some(Formula {
                inputs: &[LinkInput::Partner, LinkInput::Symbol],
                compute: number_9,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_HI20",
            number: 26,
            site: RelocationSite::Operand(KindId(28), Some(ModifierId(3))),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol],
                compute: number_10,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_LO12_I",
            number: 27,
            site: RelocationSite::Operand(KindId(22), Some(ModifierId(4))),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol],
                compute: number_11,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_LO12_S",
            number: 28,
            site: RelocationSite::Operand(KindId(25), Some(ModifierId(4))),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol],
                compute: number_11,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_TPREL_HI20",
            number: 29,
            site: RelocationSite::Operand(KindId(28), Some(ModifierId(7))),
            value: Some(Formula {
                inputs: &[LinkInput::ThreadOffset],
                compute: number_12,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_TPREL_LO12_I",
            number: 30,
            site: RelocationSite::Operand(KindId(22), Some(ModifierId(8))),
            value: Some(Formula {
                inputs: &[LinkInput::ThreadOffset],
                compute: number_13,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_TPREL_LO12_S",
            number: 31,
            site: RelocationSite::Operand(KindId(25), Some(ModifierId(8))),
            value: Some(Formula {
                inputs: &[LinkInput::ThreadOffset],
                compute: number_13,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_TPREL_ADD",
            number: 32,
            site: RelocationSite::Hint,
            value: None,
            then: &[],
        },
        Relocation {
            name: "R_RISCV_ADD8",
            number: 33,
            site: RelocationSite::Computed(1),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_14,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_ADD16",
            number: 34,
            site: RelocationSite::Computed(2),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_14,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_ADD32",
            number: 35,
            site: RelocationSite::Computed(4),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_14,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_ADD64",
            number: 36,
            site: RelocationSite::Computed(8),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_14,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_SUB8",
            number: 37,
            site: RelocationSite::Computed(1),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_15,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_SUB16",
            number: 38,
            site: RelocationSite::Computed(2),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_15,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_SUB32",
            number: 39,
            site: RelocationSite::Computed(4),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_15,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_SUB64",
            number: 40,
            site: RelocationSite::Computed(8),
            value: Some(Formula {
                inputs: &[LinkInput::Old, LinkInput::Symbol],
                compute: number_15,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_GOT32_PCREL",
            number: 41,
            site: RelocationSite::Computed(4),
            value: Some(Formula {
                inputs: &[LinkInput::GotEntry, LinkInput::Place],
                compute: number_16,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_ALIGN",
            number: 43,
            site: RelocationSite::Padding,
            value: None,
            then: &[],
        },
        Relocation {
            name: "R_RISCV_RVC_BRANCH",
            number: 44,
            site: RelocationSite::Operand(KindId(14), None),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol, LinkInput::Place],
                compute: number_3,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_RVC_JUMP",
            number: 45,
            site: RelocationSite::Operand(KindId(10), None),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol, LinkInput::Place],
                compute: number_3,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_RELAX",
            number: 51,
            site: RelocationSite::Hint,
            value: None,
            then: &[],
        },
        Relocation {
            name: "R_RISCV_32_PCREL",
            number: 57,
            site: RelocationSite::Relative(4),
            value: Some(Formula {
                inputs: &[LinkInput::Symbol, LinkInput::Place],
                compute: number_3,
            }),
            then: &[],
        },
        Relocation {
            name: "R_RISCV_PLT32",
            number: 59,
            site: RelocationSite::Computed(4),
            value: Some(Formula {
                inputs: &[LinkInput::Callee, LinkInput::Place],
                compute: number_17,
            }),
            then: &[],
        },
    ],
    elf: Elf {
        machine: 243,
        flags: &[(Condition { all: 0x8, none: 0x0 }, 1)],
        thread_pointer: Some(Reg(4)),
        attributes: Some(AttributeSection {
            name: ".riscv.attributes",
            section_type: 1879048195,
            vendor: "riscv",
            entries: &[
                Attribute {
                    tag: 4,
                    value: AttributeValue::Number(16),
                },
                Attribute {
                    tag: 5,
                    value: AttributeValue::Text(
                        &[
                            (Condition::ALWAYS, "rv32"),
                            (Condition::ALWAYS, "i2p1"),
                            (Condition { all: 0x40, none: 0x0 }, "_m2p0"),
                            (Condition { all: 0x4, none: 0x0 }, "_a2p1"),
                            (Condition { all: 0x20, none: 0x0 }, "_f2p2"),
                            (Condition { all: 0x30, none: 0x0 }, "_d2p2"),
                            (Condition { all: 0x8, none: 0x0 }, "_c2p0"),
                            (Condition::ALWAYS, "_zicsr2p0_zifencei2p0"),
                            (Condition { all: 0x100, none: 0x0 }, "_zba1p0"),
                            (Condition { all: 0x200, none: 0x0 }, "_zbb1p0"),
                        ],
                    ),
                },
            ],
        }),
    },
    syntax: AsmSyntax {
        comment: "#",
        header: &[(Condition { all: 0x1, none: 0x0 }, ".option pic")],
        ignored_directives: &[".option relax", ".option norelax"],
        synonyms: &[
            (".half", ".2byte"),
            (".word", ".4byte"),
            (".dword", ".8byte"),
            (".attribute stack_align", ".attribute 4"),
            (".attribute arch", ".attribute 5"),
            (".align", ".p2align"),
            (".option push", ".feature push"),
            (".option pop", ".feature pop"),
            (".option rvc", ".feature +c"),
            (".option norvc", ".feature -c"),
            (".option pic", ".feature +pic"),
            (".option nopic", ".feature -pic"),
            (".option arch,", ".feature"),
        ],
    },
    constraints: &[
        AsmConstraint {
            name: "A",
            operand: AsmOperand::Memory("0(", ")"),
        },
        AsmConstraint {
            name: "I",
            operand: AsmOperand::Immediate(KindId(22)),
        },
        AsmConstraint {
            name: "J",
            operand: AsmOperand::Immediate(KindId(16)),
        },
        AsmConstraint {
            name: "K",
            operand: AsmOperand::Immediate(KindId(27)),
        },
        AsmConstraint {
            name: "cr",
            operand: AsmOperand::Register(ClassId(3)),
        },
        AsmConstraint {
            name: "f",
            operand: AsmOperand::Register(ClassId(7)),
        },
        AsmConstraint {
            name: "f",
            operand: AsmOperand::Register(ClassId(4)),
        },
        AsmConstraint {
            name: "m",
            operand: AsmOperand::Memory("0(", ")"),
        },
        AsmConstraint {
            name: "r",
            operand: AsmOperand::Register(ClassId(0)),
        },
    ],
    immediates: &[
        Immediate {
            name: "symbol",
            min: 1,
            max: 0,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "got_symbol",
            min: 1,
            max: 0,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "thread_symbol",
            min: 1,
            max: 0,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "got_thread_symbol",
            min: 1,
            max: 0,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "any_symbol",
            min: 1,
            max: 0,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "accesses",
            min: 1,
            max: 15,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[
                NamedValue { text: "w", value: 1 },
                NamedValue { text: "r", value: 2 },
                NamedValue { text: "rw", value: 3 },
                NamedValue { text: "o", value: 4 },
                NamedValue { text: "ow", value: 5 },
                NamedValue { text: "or", value: 6 },
                NamedValue {
                    text: "orw",
                    value: 7,
                },
                NamedValue { text: "i", value: 8 },
                NamedValue { text: "iw", value: 9 },
                NamedValue {
                    text: "ir",
                    value: 10,
                },
                NamedValue {
                    text: "irw",
                    value: 11,
                },
                NamedValue {
                    text: "io",
                    value: 12,
                },
                NamedValue {
                    text: "iow",
                    value: 13,
                },
                NamedValue {
                    text: "ior",
                    value: 14,
                },
                NamedValue {
                    text: "iorw",
                    value: 15,
                },
            ],
        },
        Immediate {
            name: "double8",
            min: 0,
            max: 248,
            step: 8,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "double9",
            min: 0,
            max: 504,
            step: 8,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "exact",
            min: 0,
            max: 0,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: Some(0),
            names: &[NamedValue { text: "", value: 0 }],
        },
        Immediate {
            name: "frame10",
            min: -512,
            max: 496,
            step: 16,
            nonzero: true,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "label12",
            min: -2048,
            max: 2046,
            step: 2,
            nonzero: false,
            pc_relative: true,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "label13",
            min: -4096,
            max: 4094,
            step: 2,
            nonzero: false,
            pc_relative: true,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "label21",
            min: -1048576,
            max: 1048574,
            step: 2,
            nonzero: false,
            pc_relative: true,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "label32",
            min: -2147483648,
            max: 2147483646,
            step: 2,
            nonzero: false,
            pc_relative: true,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "label9",
            min: -256,
            max: 254,
            step: 2,
            nonzero: false,
            pc_relative: true,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "local10",
            min: 0,
            max: 1020,
            step: 4,
            nonzero: true,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "nought",
            min: 0,
            max: 0,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "nzimm6",
            min: -32,
            max: 31,
            step: 1,
            nonzero: true,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "nzshamt",
            min: 1,
            max: 31,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "ordering",
            min: 0,
            max: 3,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: Some(3),
            names: &[
                NamedValue { text: "", value: 0 },
                NamedValue {
                    text: ".rl",
                    value: 1,
                },
                NamedValue {
                    text: ".aq",
                    value: 2,
                },
                NamedValue {
                    text: ".aqrl",
                    value: 3,
                },
            ],
        },
        Immediate {
            name: "rounding",
            min: 0,
            max: 7,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: Some(7),
            names: &[
                NamedValue { text: "", value: 7 },
                NamedValue {
                    text: ", rne",
                    value: 0,
                },
                NamedValue {
                    text: ", rtz",
                    value: 1,
                },
                NamedValue {
                    text: ", rdn",
                    value: 2,
                },
                NamedValue {
                    text: ", rup",
                    value: 3,
                },
                NamedValue {
                    text: ", rmm",
                    value: 4,
                },
                NamedValue {
                    text: ", dyn",
                    value: 7,
                },
            ],
        },
        Immediate {
            name: "shamt",
            min: 0,
            max: 31,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "simm12",
            min: -2048,
            max: 2047,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "simm32",
            min: -2147483648,
            max: 2147483647,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "simm6",
            min: -32,
            max: 31,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "store12",
            min: -2048,
            max: 2047,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "uimm12",
            min: 0,
            max: 4095,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "uimm5",
            min: 0,
            max: 31,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "upper20",
            min: -524288,
            max: 524287,
            step: 1,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: Some(20),
            default: None,
            names: &[],
        },
        Immediate {
            name: "upper6",
            min: -32,
            max: 31,
            step: 1,
            nonzero: true,
            pc_relative: false,
            shown_unsigned: Some(20),
            default: None,
            names: &[],
        },
        Immediate {
            name: "word7",
            min: 0,
            max: 124,
            step: 4,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
        Immediate {
            name: "word8",
            min: 0,
            max: 252,
            step: 4,
            nonzero: false,
            pc_relative: false,
            shown_unsigned: None,
            default: None,
            names: &[],
        },
    ],
    instructions: &[
        Instruction {
            name: "add",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("add "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x33, FIELDS_19),
            short_forms: &[short(Opcode(31), ARGS_20), short(Opcode(56), ARGS_21)],
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "addi",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[Text("addi "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x13, FIELDS_23),
            short_forms: &[
                short(Opcode(32), ARGS_20),
                short(Opcode(33), ARGS_24),
                short(Opcode(34), ARGS_25),
                short(Opcode(52), ARGS_21),
                short(Opcode(56), ARGS_26),
                short(Opcode(57), ARGS_27),
            ],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "amoadd.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amoadd.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0x202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amoand.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amoand.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0x6000202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amomax.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amomax.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0xa000202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amomaxu.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amomaxu.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0xe000202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amomin.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amomin.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0x8000202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amominu.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amominu.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0xc000202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amoor.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amoor.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0x4000202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amoswap.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amoswap.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0x800202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "amoxor.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("amoxor.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0x2000202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "and",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("and "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x7033, FIELDS_19),
            short_forms: &[short(Opcode(35), ARGS_20)],
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "andi",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[Text("andi "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x7013, FIELDS_23),
            short_forms: &[short(Opcode(36), ARGS_20)],
            ..USUAL
        },
        Instruction {
            name: "andn",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("andn "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x40007033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "auipc",
            size: 4,
            operands: OPERANDS_30,
            syntax: &[Text("auipc "), At(0), Text(", "), At(1)],
            body: encoding(0x17, FIELDS_31),
            ..USUAL
        },
        Instruction {
            name: "beq",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("beq "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x63, FIELDS_33),
            short_forms: &[short(Opcode(37), ARGS_21)],
            commutes: Some((0, 1)),
            inverse: Some(with(Opcode(29), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "beqz",
            size: 4,
            operands: OPERANDS_35,
            syntax: &[Text("beqz "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(15), ARGS_21))]),
            inverse: Some(with(Opcode(30), ARGS_36)),
            ..USUAL
        },
        Instruction {
            name: "bge",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("bge "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x5063, FIELDS_33),
            inverse: Some(with(Opcode(26), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bgeu",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("bgeu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x7063, FIELDS_33),
            inverse: Some(with(Opcode(27), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bgez",
            size: 4,
            operands: OPERANDS_35,
            syntax: &[Text("bgez "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(17), ARGS_21))]),
            inverse: Some(with(Opcode(28), ARGS_36)),
            ..USUAL
        },
        Instruction {
            name: "bgt",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("bgt "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: Body::Sequence(&[Step::Use(with(Opcode(26), ARGS_37))]),
            inverse: Some(with(Opcode(23), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bgtu",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("bgtu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: Body::Sequence(&[Step::Use(with(Opcode(27), ARGS_37))]),
            inverse: Some(with(Opcode(24), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bgtz",
            size: 4,
            operands: OPERANDS_35,
            syntax: &[Text("bgtz "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(26), ARGS_38))]),
            inverse: Some(with(Opcode(25), ARGS_36)),
            ..USUAL
        },
        Instruction {
            name: "ble",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("ble "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: Body::Sequence(&[Step::Use(with(Opcode(17), ARGS_37))]),
            inverse: Some(with(Opcode(20), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bleu",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("bleu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: Body::Sequence(&[Step::Use(with(Opcode(18), ARGS_37))]),
            inverse: Some(with(Opcode(21), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "blez",
            size: 4,
            operands: OPERANDS_35,
            syntax: &[Text("blez "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(17), ARGS_38))]),
            inverse: Some(with(Opcode(22), ARGS_36)),
            ..USUAL
        },
        Instruction {
            name: "blt",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("blt "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x4063, FIELDS_33),
            inverse: Some(with(Opcode(17), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bltu",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("bltu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x6063, FIELDS_33),
            inverse: Some(with(Opcode(18), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bltz",
            size: 4,
            operands: OPERANDS_35,
            syntax: &[Text("bltz "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(26), ARGS_21))]),
            inverse: Some(with(Opcode(19), ARGS_36)),
            ..USUAL
        },
        Instruction {
            name: "bne",
            size: 4,
            operands: OPERANDS_32,
            syntax: &[Text("bne "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x1063, FIELDS_33),
            short_forms: &[short(Opcode(38), ARGS_21)],
            commutes: Some((0, 1)),
            inverse: Some(with(Opcode(15), ARGS_34)),
            ..USUAL
        },
        Instruction {
            name: "bnez",
            size: 4,
            operands: OPERANDS_35,
            syntax: &[Text("bnez "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(29), ARGS_21))]),
            inverse: Some(with(Opcode(16), ARGS_36)),
            ..USUAL
        },
        Instruction {
            name: "c.add",
            size: 2,
            operands: OPERANDS_39,
            syntax: &[Text("c.add "), At(0), Text(", "), At(1)],
            body: encoding(0x9002, FIELDS_40),
            condition: Condition { all: 0x8, none: 0x0 },
            commutes: Some((0, 1)),
            ..USUAL
        },
        Instruction {
            name: "c.addi",
            size: 2,
            operands: OPERANDS_41,
            syntax: &[Text("c.addi "), At(0), Text(", "), At(1)],
            body: encoding(0x1, FIELDS_42),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.addi16sp",
            size: 2,
            operands: OPERANDS_43,
            syntax: &[Text("c.addi16sp sp, "), At(0)],
            body: encoding(0x6101, FIELDS_44),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.addi4spn",
            size: 2,
            operands: OPERANDS_45,
            syntax: &[Text("c.addi4spn "), At(0), Text(", sp, "), At(1)],
            body: encoding(0x0, FIELDS_46),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.and",
            size: 2,
            operands: OPERANDS_47,
            syntax: &[Text("c.and "), At(0), Text(", "), At(1)],
            body: encoding(0x8c61, FIELDS_48),
            condition: Condition { all: 0x8, none: 0x0 },
            commutes: Some((0, 1)),
            ..USUAL
        },
        Instruction {
            name: "c.andi",
            size: 2,
            operands: OPERANDS_49,
            syntax: &[Text("c.andi "), At(0), Text(", "), At(1)],
            body: encoding(0x8801, FIELDS_50),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.beqz",
            size: 2,
            operands: OPERANDS_51,
            syntax: &[Text("c.beqz "), At(0), Text(", "), At(1)],
            body: encoding(0xc001, FIELDS_52),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.bnez",
            size: 2,
            operands: OPERANDS_51,
            syntax: &[Text("c.bnez "), At(0), Text(", "), At(1)],
            body: encoding(0xe001, FIELDS_52),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.ebreak",
            size: 2,
            operands: OPERANDS_53,
            syntax: &[Text("c.ebreak")],
            body: encoding(0x9002, FIELDS_54),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.fld",
            size: 2,
            operands: OPERANDS_55,
            syntax: &[
                Text("c.fld "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x2000, FIELDS_56),
            condition: Condition { all: 0x38, none: 0x0 },
            unit: 4,
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "c.fldsp",
            size: 2,
            operands: OPERANDS_57,
            syntax: &[Text("c.fldsp "), At(0), Text(", "), At(1), Text("(sp)")],
            body: encoding(0x2002, FIELDS_58),
            condition: Condition { all: 0x38, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "c.flw",
            size: 2,
            operands: OPERANDS_59,
            syntax: &[
                Text("c.flw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x6000, FIELDS_60),
            condition: Condition { all: 0x28, none: 0x0 },
            unit: 4,
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "c.flwsp",
            size: 2,
            operands: OPERANDS_61,
            syntax: &[Text("c.flwsp "), At(0), Text(", "), At(1), Text("(sp)")],
            body: encoding(0x6002, FIELDS_62),
            condition: Condition { all: 0x28, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "c.fsd",
            size: 2,
            operands: OPERANDS_63,
            syntax: &[
                Text("c.fsd "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0xa000, FIELDS_56),
            condition: Condition { all: 0x38, none: 0x0 },
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "c.fsdsp",
            size: 2,
            operands: OPERANDS_64,
            syntax: &[Text("c.fsdsp "), At(0), Text(", "), At(1), Text("(sp)")],
            body: encoding(0xa002, FIELDS_65),
            condition: Condition { all: 0x38, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.fsw",
            size: 2,
            operands: OPERANDS_66,
            syntax: &[
                Text("c.fsw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0xe000, FIELDS_60),
            condition: Condition { all: 0x28, none: 0x0 },
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "c.fswsp",
            size: 2,
            operands: OPERANDS_67,
            syntax: &[Text("c.fswsp "), At(0), Text(", "), At(1), Text("(sp)")],
            body: encoding(0xe002, FIELDS_68),
            condition: Condition { all: 0x28, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.j",
            size: 2,
            operands: OPERANDS_69,
            syntax: &[Text("c.j "), At(0)],
            body: encoding(0xa001, FIELDS_70),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.jal",
            size: 2,
            operands: OPERANDS_69,
            syntax: &[Text("c.jal "), At(0)],
            body: encoding(0x2001, FIELDS_70),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.jalr",
            size: 2,
            operands: OPERANDS_71,
            syntax: &[Text("c.jalr "), At(0)],
            body: encoding(0x9002, FIELDS_72),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.jr",
            size: 2,
            operands: OPERANDS_71,
            syntax: &[Text("c.jr "), At(0)],
            body: encoding(0x8002, FIELDS_72),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.li",
            size: 2,
            operands: OPERANDS_73,
            syntax: &[Text("c.li "), At(0), Text(", "), At(1)],
            body: encoding(0x4001, FIELDS_42),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.lui",
            size: 2,
            operands: OPERANDS_74,
            syntax: &[Text("c.lui "), At(0), Text(", "), At(1)],
            body: encoding(0x6001, FIELDS_42),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.lw",
            size: 2,
            operands: OPERANDS_75,
            syntax: &[
                Text("c.lw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x4000, FIELDS_60),
            condition: Condition { all: 0x8, none: 0x0 },
            unit: 4,
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "c.lwsp",
            size: 2,
            operands: OPERANDS_76,
            syntax: &[Text("c.lwsp "), At(0), Text(", "), At(1), Text("(sp)")],
            body: encoding(0x4002, FIELDS_62),
            condition: Condition { all: 0x8, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "c.mv",
            size: 2,
            operands: OPERANDS_77,
            syntax: &[Text("c.mv "), At(0), Text(", "), At(1)],
            body: encoding(0x8002, FIELDS_40),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.nop",
            size: 2,
            operands: OPERANDS_53,
            syntax: &[Text("c.nop")],
            body: encoding(0x1, FIELDS_54),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.or",
            size: 2,
            operands: OPERANDS_47,
            syntax: &[Text("c.or "), At(0), Text(", "), At(1)],
            body: encoding(0x8c41, FIELDS_48),
            condition: Condition { all: 0x8, none: 0x0 },
            commutes: Some((0, 1)),
            ..USUAL
        },
        Instruction {
            name: "c.slli",
            size: 2,
            operands: OPERANDS_78,
            syntax: &[Text("c.slli "), At(0), Text(", "), At(1)],
            body: encoding(0x2, FIELDS_42),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.srai",
            size: 2,
            operands: OPERANDS_79,
            syntax: &[Text("c.srai "), At(0), Text(", "), At(1)],
            body: encoding(0x8401, FIELDS_50),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.srli",
            size: 2,
            operands: OPERANDS_79,
            syntax: &[Text("c.srli "), At(0), Text(", "), At(1)],
            body: encoding(0x8001, FIELDS_50),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.sub",
            size: 2,
            operands: OPERANDS_47,
            syntax: &[Text("c.sub "), At(0), Text(", "), At(1)],
            body: encoding(0x8c01, FIELDS_48),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.sw",
            size: 2,
            operands: OPERANDS_80,
            syntax: &[
                Text("c.sw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0xc000, FIELDS_60),
            condition: Condition { all: 0x8, none: 0x0 },
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "c.swsp",
            size: 2,
            operands: OPERANDS_81,
            syntax: &[Text("c.swsp "), At(0), Text(", "), At(1), Text("(sp)")],
            body: encoding(0xc002, FIELDS_68),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.unimp",
            size: 2,
            operands: OPERANDS_53,
            syntax: &[Text("c.unimp")],
            body: encoding(0x0, FIELDS_54),
            condition: Condition { all: 0x8, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "c.xor",
            size: 2,
            operands: OPERANDS_47,
            syntax: &[Text("c.xor "), At(0), Text(", "), At(1)],
            body: encoding(0x8c21, FIELDS_48),
            condition: Condition { all: 0x8, none: 0x0 },
            commutes: Some((0, 1)),
            ..USUAL
        },
        Instruction {
            name: "call",
            size: 8,
            operands: OPERANDS_82,
            syntax: &[Text("call "), At(0)],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(14), ARGS_83)),
                    Step::Use(with(Opcode(173), ARGS_84)),
                ],
            ),
            short_forms: &[short(Opcode(68), ARGS_85)],
            ..USUAL
        },
        Instruction {
            name: "callj",
            size: 4,
            operands: OPERANDS_86,
            syntax: &[Text("jal "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(172), ARGS_87))]),
            ..USUAL
        },
        Instruction {
            name: "callr",
            size: 4,
            operands: OPERANDS_88,
            syntax: &[Text("jalr "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(173), ARGS_89))]),
            ..USUAL
        },
        Instruction {
            name: "cas.w",
            size: 20,
            operands: OPERANDS_90,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(187), ARGS_91)),
                    Step::Use(with(Opcode(248), ARGS_92)),
                    Step::Use(with(Opcode(30), ARGS_93)),
                    Step::Use(with(Opcode(226), ARGS_94)),
                    Step::Use(with(Opcode(30), ARGS_95)),
                    Step::Label(1),
                ],
            ),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "clz",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("clz "), At(0), Text(", "), At(1)],
            body: encoding(0x60001013, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "cpop",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("cpop "), At(0), Text(", "), At(1)],
            body: encoding(0x60201013, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "csrc",
            size: 4,
            operands: OPERANDS_98,
            syntax: &[Text("csrc "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(75), ARGS_38))]),
            ..USUAL
        },
        Instruction {
            name: "csrr",
            size: 4,
            operands: OPERANDS_99,
            syntax: &[Text("csrr "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_100))]),
            ..USUAL
        },
        Instruction {
            name: "csrrc",
            size: 4,
            operands: OPERANDS_101,
            syntax: &[Text("csrrc "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x3073, FIELDS_102),
            ..USUAL
        },
        Instruction {
            name: "csrrci",
            size: 4,
            operands: OPERANDS_103,
            syntax: &[Text("csrrci "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x7073, FIELDS_102),
            ..USUAL
        },
        Instruction {
            name: "csrrs",
            size: 4,
            operands: OPERANDS_101,
            syntax: &[Text("csrrs "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2073, FIELDS_102),
            ..USUAL
        },
        Instruction {
            name: "csrrsi",
            size: 4,
            operands: OPERANDS_103,
            syntax: &[Text("csrrsi "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x6073, FIELDS_102),
            ..USUAL
        },
        Instruction {
            name: "csrrw",
            size: 4,
            operands: OPERANDS_101,
            syntax: &[Text("csrrw "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x1073, FIELDS_102),
            ..USUAL
        },
        Instruction {
            name: "csrrwi",
            size: 4,
            operands: OPERANDS_103,
            syntax: &[Text("csrrwi "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x5073, FIELDS_102),
            ..USUAL
        },
        Instruction {
            name: "csrs",
            size: 4,
            operands: OPERANDS_98,
            syntax: &[Text("csrs "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_38))]),
            ..USUAL
        },
        Instruction {
            name: "csrw",
            size: 4,
            operands: OPERANDS_98,
            syntax: &[Text("csrw "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(79), ARGS_38))]),
            ..USUAL
        },
        Instruction {
            name: "ctz",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("ctz "), At(0), Text(", "), At(1)],
            body: encoding(0x60101013, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "div",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("div "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2004033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 1,
            ..USUAL
        },
        Instruction {
            name: "divu",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("divu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2005033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 1,
            ..USUAL
        },
        Instruction {
            name: "ebreak",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("ebreak")],
            body: encoding(0x100073, FIELDS_54),
            short_forms: &[short(Opcode(39), ARGS_104)],
            ..USUAL
        },
        Instruction {
            name: "ecall",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("ecall")],
            body: encoding(0x73, FIELDS_54),
            ..USUAL
        },
        Instruction {
            name: "fabs.d",
            size: 4,
            operands: OPERANDS_105,
            syntax: &[Text("fabs.d "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(163), ARGS_106))]),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fabs.s",
            size: 4,
            operands: OPERANDS_107,
            syntax: &[Text("fabs.s "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(164), ARGS_106))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fadd.d",
            size: 4,
            operands: OPERANDS_108,
            syntax: &[
                Text("fadd.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0x2000053, FIELDS_109),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fadd.s",
            size: 4,
            operands: OPERANDS_110,
            syntax: &[
                Text("fadd.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0x53, FIELDS_109),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "far_jump",
            size: 8,
            operands: OPERANDS_111,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_112)),
                    Step::Use(with(Opcode(173), ARGS_113)),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "fclass.d",
            size: 4,
            operands: OPERANDS_114,
            syntax: &[Text("fclass.d "), At(0), Text(", "), At(1)],
            body: encoding(0xe2001053, FIELDS_97),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fclass.s",
            size: 4,
            operands: OPERANDS_115,
            syntax: &[Text("fclass.s "), At(0), Text(", "), At(1)],
            body: encoding(0xe0001053, FIELDS_97),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fcvt.d.s",
            size: 4,
            operands: OPERANDS_116,
            syntax: &[Text("fcvt.d.s "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0x42000053, FIELDS_117),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.d.w",
            size: 4,
            operands: OPERANDS_118,
            syntax: &[Text("fcvt.d.w "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xd2000053, FIELDS_117),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.d.wu",
            size: 4,
            operands: OPERANDS_118,
            syntax: &[Text("fcvt.d.wu "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xd2100053, FIELDS_117),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.s.d",
            size: 4,
            operands: OPERANDS_119,
            syntax: &[Text("fcvt.s.d "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0x40100053, FIELDS_117),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.s.w",
            size: 4,
            operands: OPERANDS_120,
            syntax: &[Text("fcvt.s.w "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xd0000053, FIELDS_117),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.s.wu",
            size: 4,
            operands: OPERANDS_120,
            syntax: &[Text("fcvt.s.wu "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xd0100053, FIELDS_117),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.w.d",
            size: 4,
            operands: OPERANDS_121,
            syntax: &[Text("fcvt.w.d "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xc2000053, FIELDS_117),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.w.s",
            size: 4,
            operands: OPERANDS_122,
            syntax: &[Text("fcvt.w.s "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xc0000053, FIELDS_117),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.wu.d",
            size: 4,
            operands: OPERANDS_121,
            syntax: &[Text("fcvt.wu.d "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xc2100053, FIELDS_117),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fcvt.wu.s",
            size: 4,
            operands: OPERANDS_122,
            syntax: &[Text("fcvt.wu.s "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0xc0100053, FIELDS_117),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fdiv.d",
            size: 4,
            operands: OPERANDS_108,
            syntax: &[
                Text("fdiv.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0x1a000053, FIELDS_109),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 3,
            ..USUAL
        },
        Instruction {
            name: "fdiv.s",
            size: 4,
            operands: OPERANDS_110,
            syntax: &[
                Text("fdiv.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0x18000053, FIELDS_109),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 3,
            ..USUAL
        },
        Instruction {
            name: "fence",
            size: 4,
            operands: OPERANDS_123,
            syntax: &[Text("fence "), At(0), Text(", "), At(1)],
            body: encoding(0xf, FIELDS_124),
            ..USUAL
        },
        Instruction {
            name: "fence.all",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("fence")],
            body: Body::Sequence(&[Step::Use(with(Opcode(107), ARGS_125))]),
            ..USUAL
        },
        Instruction {
            name: "fence.i",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("fence.i")],
            body: encoding(0x100f, FIELDS_54),
            ..USUAL
        },
        Instruction {
            name: "fence.tso",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("fence.tso")],
            body: encoding(0x8330000f, FIELDS_54),
            ..USUAL
        },
        Instruction {
            name: "feq.d",
            size: 4,
            operands: OPERANDS_126,
            syntax: &[Text("feq.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa2002053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "feq.s",
            size: 4,
            operands: OPERANDS_127,
            syntax: &[Text("feq.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa0002053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fld",
            size: 4,
            operands: OPERANDS_128,
            syntax: &[
                Text("fld "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x3007, FIELDS_23),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 4,
            short_forms: &[short(Opcode(40), ARGS_34), short(Opcode(41), ARGS_25)],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fld.symbol",
            size: 8,
            operands: OPERANDS_129,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_130)),
                    Step::Use(with(Opcode(113), ARGS_131)),
                ],
            ),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "fle.d",
            size: 4,
            operands: OPERANDS_126,
            syntax: &[Text("fle.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa2000053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fle.s",
            size: 4,
            operands: OPERANDS_127,
            syntax: &[Text("fle.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa0000053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "flt.d",
            size: 4,
            operands: OPERANDS_126,
            syntax: &[Text("flt.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa2001053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "flt.s",
            size: 4,
            operands: OPERANDS_127,
            syntax: &[Text("flt.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa0001053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "flw",
            size: 4,
            operands: OPERANDS_132,
            syntax: &[
                Text("flw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x2007, FIELDS_23),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 4,
            short_forms: &[short(Opcode(42), ARGS_34), short(Opcode(43), ARGS_25)],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "flw.symbol",
            size: 8,
            operands: OPERANDS_133,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_130)),
                    Step::Use(with(Opcode(119), ARGS_131)),
                ],
            ),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "fmadd.d",
            size: 4,
            operands: OPERANDS_134,
            syntax: &[
                Text("fmadd.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x2000043, FIELDS_135),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmadd.s",
            size: 4,
            operands: OPERANDS_136,
            syntax: &[
                Text("fmadd.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x43, FIELDS_135),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmax.d",
            size: 4,
            operands: OPERANDS_137,
            syntax: &[Text("fmax.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2a001053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmax.s",
            size: 4,
            operands: OPERANDS_138,
            syntax: &[Text("fmax.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x28001053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmin.d",
            size: 4,
            operands: OPERANDS_137,
            syntax: &[Text("fmin.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2a000053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmin.s",
            size: 4,
            operands: OPERANDS_138,
            syntax: &[Text("fmin.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x28000053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmsub.d",
            size: 4,
            operands: OPERANDS_134,
            syntax: &[
                Text("fmsub.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x2000047, FIELDS_135),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmsub.s",
            size: 4,
            operands: OPERANDS_136,
            syntax: &[
                Text("fmsub.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x47, FIELDS_135),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmul.d",
            size: 4,
            operands: OPERANDS_108,
            syntax: &[
                Text("fmul.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0x12000053, FIELDS_109),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmul.s",
            size: 4,
            operands: OPERANDS_110,
            syntax: &[
                Text("fmul.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0x10000053, FIELDS_109),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fmv.d",
            size: 4,
            operands: OPERANDS_105,
            syntax: &[Text("fmv.d "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(159), ARGS_106))]),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.d.eq",
            size: 8,
            operands: OPERANDS_139,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(29), ARGS_140)),
                    Step::Use(with(Opcode(131), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x30, none: 0x0 },
            commutes: Some((2, 3)),
            ..USUAL
        },
        Instruction {
            name: "fmv.d.ge",
            size: 8,
            operands: OPERANDS_139,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(26), ARGS_140)),
                    Step::Use(with(Opcode(131), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.d.lt",
            size: 8,
            operands: OPERANDS_139,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(17), ARGS_140)),
                    Step::Use(with(Opcode(131), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.d.ne",
            size: 8,
            operands: OPERANDS_139,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(15), ARGS_140)),
                    Step::Use(with(Opcode(131), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x30, none: 0x0 },
            commutes: Some((2, 3)),
            ..USUAL
        },
        Instruction {
            name: "fmv.d.uge",
            size: 8,
            operands: OPERANDS_139,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(27), ARGS_140)),
                    Step::Use(with(Opcode(131), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.d.ult",
            size: 8,
            operands: OPERANDS_139,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(18), ARGS_140)),
                    Step::Use(with(Opcode(131), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.s",
            size: 4,
            operands: OPERANDS_107,
            syntax: &[Text("fmv.s "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(160), ARGS_106))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.s.eq",
            size: 8,
            operands: OPERANDS_141,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(29), ARGS_140)),
                    Step::Use(with(Opcode(138), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x20, none: 0x0 },
            commutes: Some((2, 3)),
            ..USUAL
        },
        Instruction {
            name: "fmv.s.ge",
            size: 8,
            operands: OPERANDS_141,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(26), ARGS_140)),
                    Step::Use(with(Opcode(138), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.s.lt",
            size: 8,
            operands: OPERANDS_141,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(17), ARGS_140)),
                    Step::Use(with(Opcode(138), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.s.ne",
            size: 8,
            operands: OPERANDS_141,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(15), ARGS_140)),
                    Step::Use(with(Opcode(138), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x20, none: 0x0 },
            commutes: Some((2, 3)),
            ..USUAL
        },
        Instruction {
            name: "fmv.s.uge",
            size: 8,
            operands: OPERANDS_141,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(27), ARGS_140)),
                    Step::Use(with(Opcode(138), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.s.ult",
            size: 8,
            operands: OPERANDS_141,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(18), ARGS_140)),
                    Step::Use(with(Opcode(138), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.w.x",
            size: 4,
            operands: OPERANDS_142,
            syntax: &[Text("fmv.w.x "), At(0), Text(", "), At(1)],
            body: encoding(0xf0000053, FIELDS_97),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fmv.x.w",
            size: 4,
            operands: OPERANDS_115,
            syntax: &[Text("fmv.x.w "), At(0), Text(", "), At(1)],
            body: encoding(0xe0000053, FIELDS_97),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fneg.d",
            size: 4,
            operands: OPERANDS_105,
            syntax: &[Text("fneg.d "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(161), ARGS_106))]),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fneg.s",
            size: 4,
            operands: OPERANDS_107,
            syntax: &[Text("fneg.s "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(162), ARGS_106))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fnmadd.d",
            size: 4,
            operands: OPERANDS_134,
            syntax: &[
                Text("fnmadd.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x200004f, FIELDS_135),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fnmadd.s",
            size: 4,
            operands: OPERANDS_136,
            syntax: &[
                Text("fnmadd.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x4f, FIELDS_135),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fnmsub.d",
            size: 4,
            operands: OPERANDS_134,
            syntax: &[
                Text("fnmsub.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x200004b, FIELDS_135),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fnmsub.s",
            size: 4,
            operands: OPERANDS_136,
            syntax: &[
                Text("fnmsub.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                Text(", "),
                At(3),
                At(4),
            ],
            body: encoding(0x4b, FIELDS_135),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "frcsr",
            size: 4,
            operands: OPERANDS_143,
            syntax: &[Text("frcsr "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_144))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "frflags",
            size: 4,
            operands: OPERANDS_143,
            syntax: &[Text("frflags "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_145))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "frrm",
            size: 4,
            operands: OPERANDS_143,
            syntax: &[Text("frrm "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_146))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fscsr",
            size: 4,
            operands: OPERANDS_88,
            syntax: &[Text("fscsr "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(79), ARGS_147))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsd",
            size: 4,
            operands: OPERANDS_148,
            syntax: &[
                Text("fsd "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x3027, FIELDS_149),
            condition: Condition { all: 0x30, none: 0x0 },
            short_forms: &[short(Opcode(44), ARGS_34), short(Opcode(45), ARGS_25)],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "fsflags",
            size: 4,
            operands: OPERANDS_88,
            syntax: &[Text("fsflags "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(79), ARGS_150))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsgnj.d",
            size: 4,
            operands: OPERANDS_137,
            syntax: &[Text("fsgnj.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x22000053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsgnj.s",
            size: 4,
            operands: OPERANDS_138,
            syntax: &[Text("fsgnj.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x20000053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsgnjn.d",
            size: 4,
            operands: OPERANDS_137,
            syntax: &[Text("fsgnjn.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x22001053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsgnjn.s",
            size: 4,
            operands: OPERANDS_138,
            syntax: &[Text("fsgnjn.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x20001053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsgnjx.d",
            size: 4,
            operands: OPERANDS_137,
            syntax: &[Text("fsgnjx.d "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x22002053, FIELDS_19),
            condition: Condition { all: 0x30, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsgnjx.s",
            size: 4,
            operands: OPERANDS_138,
            syntax: &[Text("fsgnjx.s "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x20002053, FIELDS_19),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsqrt.d",
            size: 4,
            operands: OPERANDS_151,
            syntax: &[Text("fsqrt.d "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0x5a000053, FIELDS_117),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 3,
            ..USUAL
        },
        Instruction {
            name: "fsqrt.s",
            size: 4,
            operands: OPERANDS_152,
            syntax: &[Text("fsqrt.s "), At(0), Text(", "), At(1), At(2)],
            body: encoding(0x58000053, FIELDS_117),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 3,
            ..USUAL
        },
        Instruction {
            name: "fsrm",
            size: 4,
            operands: OPERANDS_88,
            syntax: &[Text("fsrm "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(79), ARGS_153))]),
            condition: Condition { all: 0x20, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "fsub.d",
            size: 4,
            operands: OPERANDS_108,
            syntax: &[
                Text("fsub.d "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0xa000053, FIELDS_109),
            condition: Condition { all: 0x30, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fsub.s",
            size: 4,
            operands: OPERANDS_110,
            syntax: &[
                Text("fsub.s "),
                At(0),
                Text(", "),
                At(1),
                Text(", "),
                At(2),
                At(3),
            ],
            body: encoding(0x8000053, FIELDS_109),
            condition: Condition { all: 0x20, none: 0x0 },
            unit: 2,
            ..USUAL
        },
        Instruction {
            name: "fsw",
            size: 4,
            operands: OPERANDS_154,
            syntax: &[
                Text("fsw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x2027, FIELDS_149),
            condition: Condition { all: 0x20, none: 0x0 },
            short_forms: &[short(Opcode(46), ARGS_34), short(Opcode(47), ARGS_25)],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "j",
            size: 4,
            operands: OPERANDS_86,
            syntax: &[Text("j "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(172), ARGS_155))]),
            ..USUAL
        },
        Instruction {
            name: "jal",
            size: 4,
            operands: OPERANDS_156,
            syntax: &[Text("jal "), At(0), Text(", "), At(1)],
            body: encoding(0x6f, FIELDS_157),
            short_forms: &[short(Opcode(48), ARGS_155), short(Opcode(49), ARGS_87)],
            ..USUAL
        },
        Instruction {
            name: "jalr",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[
                Text("jalr "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x67, FIELDS_23),
            short_forms: &[short(Opcode(50), ARGS_89), short(Opcode(51), ARGS_158)],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "jr",
            size: 4,
            operands: OPERANDS_88,
            syntax: &[Text("jr "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(173), ARGS_158))]),
            ..USUAL
        },
        Instruction {
            name: "lb",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[
                Text("lb "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x3, FIELDS_23),
            unit: 4,
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "lb.symbol",
            size: 8,
            operands: OPERANDS_159,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_160)),
                    Step::Use(with(Opcode(175), ARGS_161)),
                ],
            ),
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "lbu",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[
                Text("lbu "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x4003, FIELDS_23),
            unit: 4,
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "lbu.symbol",
            size: 8,
            operands: OPERANDS_159,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_160)),
                    Step::Use(with(Opcode(177), ARGS_161)),
                ],
            ),
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "lga",
            size: 8,
            operands: OPERANDS_162,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_163)),
                    Step::Use(with(Opcode(189), ARGS_161)),
                ],
            ),
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "lh",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[
                Text("lh "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x1003, FIELDS_23),
            unit: 4,
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "lh.symbol",
            size: 8,
            operands: OPERANDS_159,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_160)),
                    Step::Use(with(Opcode(180), ARGS_161)),
                ],
            ),
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "lhu",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[
                Text("lhu "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x5003, FIELDS_23),
            unit: 4,
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "lhu.symbol",
            size: 8,
            operands: OPERANDS_159,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_160)),
                    Step::Use(with(Opcode(182), ARGS_161)),
                ],
            ),
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "li",
            size: 4,
            operands: OPERANDS_164,
            syntax: &[Text("li "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(1), ARGS_21))]),
            ..USUAL
        },
        Instruction {
            name: "li32",
            size: 8,
            operands: OPERANDS_165,
            syntax: &[Text("li "), At(0), Text(", "), At(1)],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(188), ARGS_167)),
                    Step::Use(with(Opcode(1), ARGS_168)),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "lla",
            size: 8,
            operands: OPERANDS_159,
            syntax: &[Text("lla "), At(0), Text(", "), At(1)],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_160)),
                    Step::Use(with(Opcode(1), ARGS_161)),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "lr.w",
            size: 4,
            operands: OPERANDS_169,
            syntax: &[
                Text("lr.w"),
                At(2),
                Text(" "),
                At(0),
                Text(", ("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x1000202f, FIELDS_170),
            condition: Condition { all: 0x4, none: 0x0 },
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "lui",
            size: 4,
            operands: OPERANDS_30,
            syntax: &[Text("lui "), At(0), Text(", "), At(1)],
            body: encoding(0x37, FIELDS_31),
            short_forms: &[short(Opcode(53), ARGS_36)],
            ..USUAL
        },
        Instruction {
            name: "lw",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[
                Text("lw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x2003, FIELDS_23),
            unit: 4,
            short_forms: &[short(Opcode(54), ARGS_34), short(Opcode(55), ARGS_25)],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "lw.symbol",
            size: 8,
            operands: OPERANDS_159,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_160)),
                    Step::Use(with(Opcode(189), ARGS_161)),
                ],
            ),
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "max",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("max "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa006033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "maxu",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("maxu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa007033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "min",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("min "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa004033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "minu",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("minu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0xa005033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "mret",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("mret")],
            body: encoding(0x30200073, FIELDS_54),
            ..USUAL
        },
        Instruction {
            name: "mul",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("mul "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2000033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 5,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "mulh",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("mulh "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2001033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 5,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "mulhsu",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("mulhsu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2002033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 5,
            ..USUAL
        },
        Instruction {
            name: "mulhu",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("mulhu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2003033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 5,
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "mv",
            size: 4,
            operands: OPERANDS_171,
            syntax: &[Text("mv "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(1), ARGS_26))]),
            ..USUAL
        },
        Instruction {
            name: "mv.eq",
            size: 8,
            operands: OPERANDS_172,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(29), ARGS_140)),
                    Step::Use(with(Opcode(200), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            commutes: Some((2, 3)),
            ..USUAL
        },
        Instruction {
            name: "mv.ge",
            size: 8,
            operands: OPERANDS_172,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(26), ARGS_140)),
                    Step::Use(with(Opcode(200), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "mv.lt",
            size: 8,
            operands: OPERANDS_172,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(17), ARGS_140)),
                    Step::Use(with(Opcode(200), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "mv.ne",
            size: 8,
            operands: OPERANDS_172,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(15), ARGS_140)),
                    Step::Use(with(Opcode(200), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            commutes: Some((2, 3)),
            ..USUAL
        },
        Instruction {
            name: "mv.uge",
            size: 8,
            operands: OPERANDS_172,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(27), ARGS_140)),
                    Step::Use(with(Opcode(200), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "mv.ult",
            size: 8,
            operands: OPERANDS_172,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(18), ARGS_140)),
                    Step::Use(with(Opcode(200), ARGS_36)),
                    Step::Label(0),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "neg",
            size: 4,
            operands: OPERANDS_171,
            syntax: &[Text("neg "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(248), ARGS_21))]),
            ..USUAL
        },
        Instruction {
            name: "nop",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("nop")],
            body: Body::Sequence(&[Step::Use(with(Opcode(1), ARGS_27))]),
            ..USUAL
        },
        Instruction {
            name: "not",
            size: 4,
            operands: OPERANDS_171,
            syntax: &[Text("not "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(258), ARGS_173))]),
            ..USUAL
        },
        Instruction {
            name: "or",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("or "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x6033, FIELDS_19),
            short_forms: &[short(Opcode(58), ARGS_20)],
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "orc.b",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("orc.b "), At(0), Text(", "), At(1)],
            body: encoding(0x28705013, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "ori",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[Text("ori "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x6013, FIELDS_23),
            ..USUAL
        },
        Instruction {
            name: "orn",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("orn "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x40006033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "rdcycle",
            size: 4,
            operands: OPERANDS_143,
            syntax: &[Text("rdcycle "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_174))]),
            ..USUAL
        },
        Instruction {
            name: "rdinstret",
            size: 4,
            operands: OPERANDS_143,
            syntax: &[Text("rdinstret "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_175))]),
            ..USUAL
        },
        Instruction {
            name: "rdtime",
            size: 4,
            operands: OPERANDS_143,
            syntax: &[Text("rdtime "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(77), ARGS_176))]),
            ..USUAL
        },
        Instruction {
            name: "rem",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("rem "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2006033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 1,
            ..USUAL
        },
        Instruction {
            name: "remu",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("remu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2007033, FIELDS_19),
            condition: Condition { all: 0x40, none: 0x0 },
            unit: 1,
            ..USUAL
        },
        Instruction {
            name: "ret",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("ret")],
            body: Body::Sequence(&[Step::Use(with(Opcode(173), ARGS_177))]),
            ..USUAL
        },
        Instruction {
            name: "rev8",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("rev8 "), At(0), Text(", "), At(1)],
            body: encoding(0x69805013, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "rol",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("rol "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x60001033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "ror",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("ror "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x60005033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "rori",
            size: 4,
            operands: OPERANDS_178,
            syntax: &[Text("rori "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x60005013, FIELDS_179),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "sb",
            size: 4,
            operands: OPERANDS_180,
            syntax: &[
                Text("sb "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x23, FIELDS_149),
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "sb.symbol",
            size: 8,
            operands: OPERANDS_181,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_130)),
                    Step::Use(with(Opcode(224), ARGS_131)),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "sc.w",
            size: 4,
            operands: OPERANDS_28,
            syntax: &[
                Text("sc.w"),
                At(3),
                Text(" "),
                At(0),
                Text(", "),
                At(1),
                Text(", ("),
                At(2),
                Text(")"),
            ],
            body: encoding(0x1800202f, FIELDS_29),
            condition: Condition { all: 0x4, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "seqz",
            size: 4,
            operands: OPERANDS_171,
            syntax: &[Text("seqz "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(240), ARGS_182))]),
            ..USUAL
        },
        Instruction {
            name: "sext.b",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("sext.b "), At(0), Text(", "), At(1)],
            body: encoding(0x60401013, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "sext.h",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("sext.h "), At(0), Text(", "), At(1)],
            body: encoding(0x60501013, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "sgtz",
            size: 4,
            operands: OPERANDS_171,
            syntax: &[Text("sgtz "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(238), ARGS_21))]),
            ..USUAL
        },
        Instruction {
            name: "sh",
            size: 4,
            operands: OPERANDS_180,
            syntax: &[
                Text("sh "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x1023, FIELDS_149),
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "sh.symbol",
            size: 8,
            operands: OPERANDS_181,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_130)),
                    Step::Use(with(Opcode(231), ARGS_131)),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "sh1add",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("sh1add "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x20002033, FIELDS_19),
            condition: Condition { all: 0x100, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "sh2add",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("sh2add "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x20004033, FIELDS_19),
            condition: Condition { all: 0x100, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "sh3add",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("sh3add "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x20006033, FIELDS_19),
            condition: Condition { all: 0x100, none: 0x0 },
            ..USUAL
        },
        Instruction {
            name: "sll",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("sll "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x1033, FIELDS_19),
            ..USUAL
        },
        Instruction {
            name: "slli",
            size: 4,
            operands: OPERANDS_178,
            syntax: &[Text("slli "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x1013, FIELDS_179),
            short_forms: &[short(Opcode(59), ARGS_20)],
            ..USUAL
        },
        Instruction {
            name: "slt",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("slt "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2033, FIELDS_19),
            ..USUAL
        },
        Instruction {
            name: "slti",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[Text("slti "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x2013, FIELDS_23),
            ..USUAL
        },
        Instruction {
            name: "sltiu",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[Text("sltiu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x3013, FIELDS_23),
            ..USUAL
        },
        Instruction {
            name: "sltu",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("sltu "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x3033, FIELDS_19),
            ..USUAL
        },
        Instruction {
            name: "sltz",
            size: 4,
            operands: OPERANDS_171,
            syntax: &[Text("sltz "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(238), ARGS_100))]),
            ..USUAL
        },
        Instruction {
            name: "snez",
            size: 4,
            operands: OPERANDS_171,
            syntax: &[Text("snez "), At(0), Text(", "), At(1)],
            body: Body::Sequence(&[Step::Use(with(Opcode(241), ARGS_21))]),
            ..USUAL
        },
        Instruction {
            name: "sra",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("sra "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x40005033, FIELDS_19),
            ..USUAL
        },
        Instruction {
            name: "srai",
            size: 4,
            operands: OPERANDS_178,
            syntax: &[Text("srai "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x40005013, FIELDS_179),
            short_forms: &[short(Opcode(60), ARGS_20)],
            ..USUAL
        },
        Instruction {
            name: "srl",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("srl "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x5033, FIELDS_19),
            ..USUAL
        },
        Instruction {
            name: "srli",
            size: 4,
            operands: OPERANDS_178,
            syntax: &[Text("srli "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x5013, FIELDS_179),
            short_forms: &[short(Opcode(61), ARGS_20)],
            ..USUAL
        },
        Instruction {
            name: "sub",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("sub "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x40000033, FIELDS_19),
            short_forms: &[short(Opcode(62), ARGS_20)],
            ..USUAL
        },
        Instruction {
            name: "sw",
            size: 4,
            operands: OPERANDS_180,
            syntax: &[
                Text("sw "),
                At(0),
                Text(", "),
                At(2),
                Text("("),
                At(1),
                Text(")"),
            ],
            body: encoding(0x2023, FIELDS_149),
            short_forms: &[short(Opcode(63), ARGS_34), short(Opcode(64), ARGS_25)],
            base_and_offset: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "sw.symbol",
            size: 8,
            operands: OPERANDS_181,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_130)),
                    Step::Use(with(Opcode(249), ARGS_131)),
                ],
            ),
            ..USUAL
        },
        Instruction {
            name: "tail",
            size: 8,
            operands: OPERANDS_82,
            syntax: &[Text("tail "), At(0)],
            body: Body::Sequence(
                &[
                    Step::Use(with(Opcode(14), ARGS_183)),
                    Step::Use(with(Opcode(173), ARGS_184)),
                ],
            ),
            short_forms: &[short(Opcode(171), ARGS_85)],
            ..USUAL
        },
        Instruction {
            name: "tailr",
            size: 4,
            operands: OPERANDS_185,
            syntax: &[Text("jr "), At(0)],
            body: Body::Sequence(&[Step::Use(with(Opcode(173), ARGS_158))]),
            ..USUAL
        },
        Instruction {
            name: "thread_address",
            size: 12,
            operands: OPERANDS_186,
            syntax: &[],
            body: Body::Sequence(
                &[
                    Step::Label(0),
                    Step::Use(with(Opcode(14), ARGS_187)),
                    Step::Use(with(Opcode(189), ARGS_161)),
                    Step::Use(with(Opcode(0), ARGS_188)),
                ],
            ),
            unit: 4,
            ..USUAL
        },
        Instruction {
            name: "unimp",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("unimp")],
            body: encoding(0xc0001073, FIELDS_54),
            short_forms: &[short(Opcode(65), ARGS_104)],
            ..USUAL
        },
        Instruction {
            name: "wfi",
            size: 4,
            operands: OPERANDS_53,
            syntax: &[Text("wfi")],
            body: encoding(0x10500073, FIELDS_54),
            ..USUAL
        },
        Instruction {
            name: "xnor",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("xnor "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x40004033, FIELDS_19),
            condition: Condition { all: 0x200, none: 0x0 },
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "xor",
            size: 4,
            operands: OPERANDS_18,
            syntax: &[Text("xor "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x4033, FIELDS_19),
            short_forms: &[short(Opcode(66), ARGS_20)],
            commutes: Some((1, 2)),
            ..USUAL
        },
        Instruction {
            name: "xori",
            size: 4,
            operands: OPERANDS_22,
            syntax: &[Text("xori "), At(0), Text(", "), At(1), Text(", "), At(2)],
            body: encoding(0x4013, FIELDS_23),
            ..USUAL
        },
        Instruction {
            name: "zext.h",
            size: 4,
            operands: OPERANDS_96,
            syntax: &[Text("zext.h "), At(0), Text(", "), At(1)],
            body: encoding(0x8004033, FIELDS_97),
            condition: Condition { all: 0x200, none: 0x0 },
            ..USUAL
        },
    ],
    roles: &[
        Role {
            kind: RoleKind::Nop,
            by: with(Opcode(208), ARGS_104),
        },
        Role {
            kind: RoleKind::Jump,
            by: with(Opcode(171), ARGS_85),
        },
        Role {
            kind: RoleKind::Copy(ClassId(4)),
            by: with(Opcode(131), ARGS_36),
        },
        Role {
            kind: RoleKind::Copy(ClassId(7)),
            by: with(Opcode(138), ARGS_36),
        },
        Role {
            kind: RoleKind::LoadImmediate,
            by: with(Opcode(184), ARGS_36),
        },
        Role {
            kind: RoleKind::Copy(ClassId(0)),
            by: with(Opcode(200), ARGS_36),
        },
        Role {
            kind: RoleKind::Add,
            by: with(Opcode(0), ARGS_34),
        },
        Role {
            kind: RoleKind::AddImmediate,
            by: with(Opcode(1), ARGS_34),
        },
        Role {
            kind: RoleKind::And,
            by: with(Opcode(11), ARGS_34),
        },
        Role {
            kind: RoleKind::Store(ClassId(4)),
            by: with(Opcode(157), ARGS_34),
        },
        Role {
            kind: RoleKind::Store(ClassId(7)),
            by: with(Opcode(170), ARGS_34),
        },
        Role {
            kind: RoleKind::Store(ClassId(0)),
            by: with(Opcode(249), ARGS_34),
        },
        Role {
            kind: RoleKind::Jump,
            by: with(Opcode(92), ARGS_85),
        },
        Role {
            kind: RoleKind::LoadImmediate,
            by: with(Opcode(185), ARGS_36),
        },
        Role {
            kind: RoleKind::Load(ClassId(4)),
            by: with(Opcode(113), ARGS_34),
        },
        Role {
            kind: RoleKind::Load(ClassId(7)),
            by: with(Opcode(119), ARGS_34),
        },
        Role {
            kind: RoleKind::Load(ClassId(0)),
            by: with(Opcode(189), ARGS_34),
        },
    ],
};
fn number_0(_x: i64) -> i64 {
    let v0 = compute(Op::Add, Type::int(32), Type::NONE, [_x, 2048, 0]);
    compute(Op::AShr, Type::int(32), Type::NONE, [v0, 12, 0])
}
fn number_1(_x: i64) -> i64 {
    let v0 = compute(Op::Trunc, Type::int(12), Type::int(32), [_x, 0, 0]);
    compute(Op::SExt, Type::int(32), Type::int(12), [v0, 0, 0])
}
fn number_2(_operands: &[i64]) -> i64 {
    _operands[0]
}
fn number_3(_operands: &[i64]) -> i64 {
    compute(Op::Sub, Type::int(32), Type::NONE, [_operands[0], _operands[1], 0])
}
fn number_4(_operands: &[i64]) -> i64 {
    let v0 = compute(
        Op::Sub,
        Type::int(32),
        Type::NONE,
        [_operands[8], _operands[1], 0],
    );
    let v1 = compute(Op::Add, Type::int(32), Type::NONE, [v0, 2048, 0]);
    compute(Op::AShr, Type::int(32), Type::NONE, [v1, 12, 0])
}
fn number_5(_operands: &[i64]) -> i64 {
    let v0 = compute(
        Op::Sub,
        Type::int(32),
        Type::NONE,
        [_operands[8], _operands[1], 0],
    );
    let v1 = compute(Op::Trunc, Type::int(12), Type::int(32), [v0, 0, 0]);
    compute(Op::SExt, Type::int(32), Type::int(12), [v1, 0, 0])
}
fn number_6(_operands: &[i64]) -> i64 {
    let v0 = compute(
        Op::Sub,
        Type::int(32),
        Type::NONE,
        [_operands[4], _operands[1], 0],
    );
    let v1 = compute(Op::Add, Type::int(32), Type::NONE, [v0, 2048, 0]);
    compute(Op::AShr, Type::int(32), Type::NONE, [v1, 12, 0])
}
fn number_7(_operands: &[i64]) -> i64 {
    let v0 = compute(
        Op::Sub,
        Type::int(32),
        Type::NONE,
        [_operands[6], _operands[1], 0],
    );
    let v1 = compute(Op::Add, Type::int(32), Type::NONE, [v0, 2048, 0]);
    compute(Op::AShr, Type::int(32), Type::NONE, [v1, 12, 0])
}
fn number_8(_operands: &[i64]) -> i64 {
    let v0 = compute(
        Op::Sub,
        Type::int(32),
        Type::NONE,
        [_operands[0], _operands[1], 0],
    );
    let v1 = compute(Op::Add, Type::int(32), Type::NONE, [v0, 2048, 0]);
    compute(Op::AShr, Type::int(32), Type::NONE, [v1, 12, 0])
}
fn number_9(_operands: &[i64]) -> i64 {
    let v0 = compute(
        Op::Sub,
        Type::int(32),
        Type::NONE,
        [_operands[7], _operands[0], 0],
    );
    let v1 = compute(Op::Trunc, Type::int(12), Type::int(32), [v0, 0, 0]);
    compute(Op::SExt, Type::int(32), Type::int(12), [v1, 0, 0])
}
fn number_10(_operands: &[i64]) -> i64 {
    let v0 = compute(Op::Add, Type::int(32), Type::NONE, [_operands[0], 2048, 0]);
    compute(Op::AShr, Type::int(32), Type::NONE, [v0, 12, 0])
}
fn number_11(_operands: &[i64]) -> i64 {
    let v0 = compute(Op::Trunc, Type::int(12), Type::int(32), [_operands[0], 0, 0]);
    compute(Op::SExt, Type::int(32), Type::int(12), [v0, 0, 0])
}
fn number_12(_operands: &[i64]) -> i64 {
    let v0 = compute(Op::Add, Type::int(32), Type::NONE, [_operands[5], 2048, 0]);
    compute(Op::AShr, Type::int(32), Type::NONE, [v0, 12, 0])
}
fn number_13(_operands: &[i64]) -> i64 {
    let v0 = compute(Op::Trunc, Type::int(12), Type::int(32), [_operands[5], 0, 0]);
    compute(Op::SExt, Type::int(32), Type::int(12), [v0, 0, 0])
}
fn number_14(_operands: &[i64]) -> i64 {
    compute(Op::Add, Type::int(32), Type::NONE, [_operands[2], _operands[0], 0])
}
fn number_15(_operands: &[i64]) -> i64 {
    compute(Op::Sub, Type::int(32), Type::NONE, [_operands[2], _operands[0], 0])
}
fn number_16(_operands: &[i64]) -> i64 {
    compute(Op::Sub, Type::int(32), Type::NONE, [_operands[4], _operands[1], 0])
}
fn number_17(_operands: &[i64]) -> i64 {
    compute(Op::Sub, Type::int(32), Type::NONE, [_operands[8], _operands[1], 0])
}
const OPERANDS_18: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(0)), Access::In),
];
const FIELDS_19: &[Field] = &[field(2, 0, 20, 5), field(1, 0, 15, 5), field(0, 0, 7, 5)];
const ARGS_20: &[Arg] = &[Arg::Operand(0), Arg::Operand(0), Arg::Operand(1)];
const ARGS_21: &[Arg] = &[Arg::Operand(0), Arg::Reg(Reg(0)), Arg::Operand(1)];
const OPERANDS_22: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(22)), Access::In),
];
const FIELDS_23: &[Field] = &[
    field(2, 0, 20, 12),
    field(1, 0, 15, 5),
    field(0, 0, 7, 5),
];
const ARGS_24: &[Arg] = &[Arg::Reg(Reg(2)), Arg::Reg(Reg(2)), Arg::Operand(0)];
const ARGS_25: &[Arg] = &[Arg::Operand(0), Arg::Reg(Reg(2)), Arg::Operand(1)];
const ARGS_26: &[Arg] = &[Arg::Operand(0), Arg::Operand(1), Arg::Imm(0)];
const ARGS_27: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Reg(Reg(0)), Arg::Imm(0)];
const OPERANDS_28: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs2", OperandKind::Register(ClassId(0)), Access::In),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("order", OperandKind::Immediate(KindId(19)), Access::In),
];
const FIELDS_29: &[Field] = &[
    field(3, 0, 25, 2),
    field(1, 0, 20, 5),
    field(2, 0, 15, 5),
    field(0, 0, 7, 5),
];
const OPERANDS_30: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(28)), Access::In),
];
const FIELDS_31: &[Field] = &[field(1, 0, 12, 20), field(0, 0, 7, 5)];
const OPERANDS_32: &[OperandDecl] = &[
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(0)), Access::In),
    operand("target", OperandKind::Immediate(KindId(11)), Access::In),
];
const FIELDS_33: &[Field] = &[
    field(2, 12, 31, 1),
    field(2, 5, 25, 6),
    field(1, 0, 20, 5),
    field(0, 0, 15, 5),
    field(2, 1, 8, 4),
    field(2, 11, 7, 1),
];
const ARGS_34: &[Arg] = &[Arg::Operand(0), Arg::Operand(1), Arg::Operand(2)];
const OPERANDS_35: &[OperandDecl] = &[
    operand("rs", OperandKind::Register(ClassId(0)), Access::In),
    operand("target", OperandKind::Immediate(KindId(11)), Access::In),
];
const ARGS_36: &[Arg] = &[Arg::Operand(0), Arg::Operand(1)];
const ARGS_37: &[Arg] = &[Arg::Operand(1), Arg::Operand(0), Arg::Operand(2)];
const ARGS_38: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Operand(0), Arg::Operand(1)];
const OPERANDS_39: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(5)), Access::InOut),
    operand("rs2", OperandKind::Register(ClassId(5)), Access::In),
];
const FIELDS_40: &[Field] = &[field(0, 0, 7, 5), field(1, 0, 2, 5)];
const OPERANDS_41: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(5)), Access::InOut),
    operand("imm", OperandKind::Immediate(KindId(17)), Access::In),
];
const FIELDS_42: &[Field] = &[field(1, 5, 12, 1), field(0, 0, 7, 5), field(1, 0, 2, 5)];
const OPERANDS_43: &[OperandDecl] = &[
    operand("imm", OperandKind::Immediate(KindId(9)), Access::In),
];
const FIELDS_44: &[Field] = &[
    field(0, 9, 12, 1),
    field(0, 4, 6, 1),
    field(0, 6, 5, 1),
    field(0, 7, 3, 2),
    field(0, 5, 2, 1),
];
const OPERANDS_45: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(3)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(15)), Access::In),
];
const FIELDS_46: &[Field] = &[
    field(1, 4, 11, 2),
    field(1, 6, 7, 4),
    field(1, 2, 6, 1),
    field(1, 3, 5, 1),
    field(0, 0, 2, 3),
];
const OPERANDS_47: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(3)), Access::InOut),
    operand("rs2", OperandKind::Register(ClassId(3)), Access::In),
];
const FIELDS_48: &[Field] = &[field(0, 0, 7, 3), field(1, 0, 2, 3)];
const OPERANDS_49: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(3)), Access::InOut),
    operand("imm", OperandKind::Immediate(KindId(24)), Access::In),
];
const FIELDS_50: &[Field] = &[field(1, 5, 12, 1), field(0, 0, 7, 3), field(1, 0, 2, 5)];
const OPERANDS_51: &[OperandDecl] = &[
    operand("rs1", OperandKind::Register(ClassId(3)), Access::In),
    operand("target", OperandKind::Immediate(KindId(14)), Access::In),
];
const FIELDS_52: &[Field] = &[
    field(1, 8, 12, 1),
    field(1, 3, 10, 2),
    field(0, 0, 7, 3),
    field(1, 6, 5, 2),
    field(1, 1, 3, 2),
    field(1, 5, 2, 1),
];
const OPERANDS_53: &[OperandDecl] = &[];
const FIELDS_54: &[Field] = &[];
const OPERANDS_55: &[OperandDecl] = &[
    operand("data", OperandKind::Register(ClassId(1)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(3)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(6)), Access::In),
];
const FIELDS_56: &[Field] = &[
    field(2, 3, 10, 3),
    field(1, 0, 7, 3),
    field(2, 6, 5, 2),
    field(0, 0, 2, 3),
];
const OPERANDS_57: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(7)), Access::In),
];
const FIELDS_58: &[Field] = &[
    field(1, 5, 12, 1),
    field(0, 0, 7, 5),
    field(1, 3, 5, 2),
    field(1, 6, 2, 3),
];
const OPERANDS_59: &[OperandDecl] = &[
    operand("data", OperandKind::Register(ClassId(2)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(3)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(30)), Access::In),
];
const FIELDS_60: &[Field] = &[
    field(2, 3, 10, 3),
    field(1, 0, 7, 3),
    field(2, 2, 6, 1),
    field(2, 6, 5, 1),
    field(0, 0, 2, 3),
];
const OPERANDS_61: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(31)), Access::In),
];
const FIELDS_62: &[Field] = &[
    field(1, 5, 12, 1),
    field(0, 0, 7, 5),
    field(1, 2, 4, 3),
    field(1, 6, 2, 2),
];
const OPERANDS_63: &[OperandDecl] = &[
    operand("data", OperandKind::Register(ClassId(1)), Access::In),
    operand("rs1", OperandKind::Register(ClassId(3)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(6)), Access::In),
];
const OPERANDS_64: &[OperandDecl] = &[
    operand("rs2", OperandKind::Register(ClassId(4)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(7)), Access::In),
];
const FIELDS_65: &[Field] = &[field(1, 3, 10, 3), field(1, 6, 7, 3), field(0, 0, 2, 5)];
const OPERANDS_66: &[OperandDecl] = &[
    operand("data", OperandKind::Register(ClassId(2)), Access::In),
    operand("rs1", OperandKind::Register(ClassId(3)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(30)), Access::In),
];
const OPERANDS_67: &[OperandDecl] = &[
    operand("rs2", OperandKind::Register(ClassId(7)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(31)), Access::In),
];
const FIELDS_68: &[Field] = &[field(1, 2, 9, 4), field(1, 6, 7, 2), field(0, 0, 2, 5)];
const OPERANDS_69: &[OperandDecl] = &[
    operand("target", OperandKind::Immediate(KindId(10)), Access::In),
];
const FIELDS_70: &[Field] = &[
    field(0, 11, 12, 1),
    field(0, 4, 11, 1),
    field(0, 8, 9, 2),
    field(0, 10, 8, 1),
    field(0, 6, 7, 1),
    field(0, 7, 6, 1),
    field(0, 1, 3, 3),
    field(0, 5, 2, 1),
];
const OPERANDS_71: &[OperandDecl] = &[
    operand("rs1", OperandKind::Register(ClassId(5)), Access::In),
];
const FIELDS_72: &[Field] = &[field(0, 0, 7, 5)];
const OPERANDS_73: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(5)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(24)), Access::In),
];
const OPERANDS_74: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(6)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(29)), Access::In),
];
const OPERANDS_75: &[OperandDecl] = &[
    operand("data", OperandKind::Register(ClassId(3)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(3)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(30)), Access::In),
];
const OPERANDS_76: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(5)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(31)), Access::In),
];
const OPERANDS_77: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(5)), Access::Out),
    operand("rs2", OperandKind::Register(ClassId(5)), Access::In),
];
const OPERANDS_78: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(5)), Access::InOut),
    operand("imm", OperandKind::Immediate(KindId(18)), Access::In),
];
const OPERANDS_79: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(3)), Access::InOut),
    operand("imm", OperandKind::Immediate(KindId(18)), Access::In),
];
const OPERANDS_80: &[OperandDecl] = &[
    operand("data", OperandKind::Register(ClassId(3)), Access::In),
    operand("rs1", OperandKind::Register(ClassId(3)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(30)), Access::In),
];
const OPERANDS_81: &[OperandDecl] = &[
    operand("rs2", OperandKind::Register(ClassId(0)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(31)), Access::In),
];
const OPERANDS_82: &[OperandDecl] = &[
    operand("callee", OperandKind::Immediate(KindId(4)), Access::In),
];
const ARGS_83: &[Arg] = &[
    Arg::Reg(Reg(1)),
    Arg::Modified(ModifierId(0), &Arg::Operand(0)),
];
const ARGS_84: &[Arg] = &[Arg::Reg(Reg(1)), Arg::Reg(Reg(1)), Arg::Imm(0)];
const ARGS_85: &[Arg] = &[Arg::Operand(0)];
const OPERANDS_86: &[OperandDecl] = &[
    operand("target", OperandKind::Immediate(KindId(12)), Access::In),
];
const ARGS_87: &[Arg] = &[Arg::Reg(Reg(1)), Arg::Operand(0)];
const OPERANDS_88: &[OperandDecl] = &[
    operand("rs", OperandKind::Register(ClassId(0)), Access::In),
];
const ARGS_89: &[Arg] = &[Arg::Reg(Reg(1)), Arg::Operand(0), Arg::Imm(0)];
const OPERANDS_90: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::EarlyOut),
    operand("address", OperandKind::Register(ClassId(0)), Access::In),
    operand("expected", OperandKind::Register(ClassId(0)), Access::In),
    operand("desired", OperandKind::Register(ClassId(0)), Access::In),
    operand("failed", OperandKind::Register(ClassId(0)), Access::Temporary),
];
const ARGS_91: &[Arg] = &[Arg::Operand(0), Arg::Operand(1), Arg::Imm(3)];
const ARGS_92: &[Arg] = &[Arg::Operand(4), Arg::Operand(0), Arg::Operand(2)];
const ARGS_93: &[Arg] = &[Arg::Operand(4), Arg::Label(1)];
const ARGS_94: &[Arg] = &[
    Arg::Operand(4),
    Arg::Operand(3),
    Arg::Operand(1),
    Arg::Imm(1),
];
const ARGS_95: &[Arg] = &[Arg::Operand(4), Arg::Label(0)];
const OPERANDS_96: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
];
const FIELDS_97: &[Field] = &[field(1, 0, 15, 5), field(0, 0, 7, 5)];
const OPERANDS_98: &[OperandDecl] = &[
    operand("csr", OperandKind::Immediate(KindId(26)), Access::In),
    operand("rs", OperandKind::Register(ClassId(0)), Access::In),
];
const OPERANDS_99: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("csr", OperandKind::Immediate(KindId(26)), Access::In),
];
const ARGS_100: &[Arg] = &[Arg::Operand(0), Arg::Operand(1), Arg::Reg(Reg(0))];
const OPERANDS_101: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("csr", OperandKind::Immediate(KindId(26)), Access::In),
    operand("source", OperandKind::Register(ClassId(0)), Access::In),
];
const FIELDS_102: &[Field] = &[
    field(1, 0, 20, 12),
    field(2, 0, 15, 5),
    field(0, 0, 7, 5),
];
const OPERANDS_103: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("csr", OperandKind::Immediate(KindId(26)), Access::In),
    operand("source", OperandKind::Immediate(KindId(27)), Access::In),
];
const ARGS_104: &[Arg] = &[];
const OPERANDS_105: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs", OperandKind::Register(ClassId(4)), Access::In),
];
const ARGS_106: &[Arg] = &[Arg::Operand(0), Arg::Operand(1), Arg::Operand(1)];
const OPERANDS_107: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs", OperandKind::Register(ClassId(7)), Access::In),
];
const OPERANDS_108: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(4)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const FIELDS_109: &[Field] = &[
    field(2, 0, 20, 5),
    field(1, 0, 15, 5),
    field(3, 0, 12, 3),
    field(0, 0, 7, 5),
];
const OPERANDS_110: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(7)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const OPERANDS_111: &[OperandDecl] = &[
    operand("target", OperandKind::Immediate(KindId(13)), Access::In),
];
const ARGS_112: &[Arg] = &[
    Arg::Reg(Reg(31)),
    Arg::Modified(ModifierId(5), &Arg::Operand(0)),
];
const ARGS_113: &[Arg] = &[
    Arg::Reg(Reg(0)),
    Arg::Reg(Reg(31)),
    Arg::Modified(ModifierId(6), &Arg::Label(0)),
];
const OPERANDS_114: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
];
const OPERANDS_115: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
];
const OPERANDS_116: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(8)), Access::In),
];
const FIELDS_117: &[Field] = &[
    field(1, 0, 15, 5),
    field(2, 0, 12, 3),
    field(0, 0, 7, 5),
];
const OPERANDS_118: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(8)), Access::In),
];
const OPERANDS_119: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const OPERANDS_120: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const OPERANDS_121: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const OPERANDS_122: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const OPERANDS_123: &[OperandDecl] = &[
    operand("before", OperandKind::Immediate(KindId(5)), Access::In),
    operand("after", OperandKind::Immediate(KindId(5)), Access::In),
];
const FIELDS_124: &[Field] = &[field(0, 0, 24, 4), field(1, 0, 20, 4)];
const ARGS_125: &[Arg] = &[Arg::Imm(15), Arg::Imm(15)];
const OPERANDS_126: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(4)), Access::In),
];
const OPERANDS_127: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(7)), Access::In),
];
const OPERANDS_128: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(22)), Access::In),
];
const OPERANDS_129: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("s", OperandKind::Immediate(KindId(0)), Access::In),
    operand("page", OperandKind::Register(ClassId(0)), Access::Temporary),
];
const ARGS_130: &[Arg] = &[
    Arg::Operand(2),
    Arg::Modified(ModifierId(5), &Arg::Operand(1)),
];
const ARGS_131: &[Arg] = &[
    Arg::Operand(0),
    Arg::Operand(2),
    Arg::Modified(ModifierId(6), &Arg::Label(0)),
];
const OPERANDS_132: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(22)), Access::In),
];
const OPERANDS_133: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("s", OperandKind::Immediate(KindId(0)), Access::In),
    operand("page", OperandKind::Register(ClassId(0)), Access::Temporary),
];
const OPERANDS_134: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(4)), Access::In),
    operand("rs3", OperandKind::Register(ClassId(4)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const FIELDS_135: &[Field] = &[
    field(3, 0, 27, 5),
    field(2, 0, 20, 5),
    field(1, 0, 15, 5),
    field(4, 0, 12, 3),
    field(0, 0, 7, 5),
];
const OPERANDS_136: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(7)), Access::In),
    operand("rs3", OperandKind::Register(ClassId(7)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const OPERANDS_137: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(4)), Access::In),
];
const OPERANDS_138: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
    operand("rs2", OperandKind::Register(ClassId(7)), Access::In),
];
const OPERANDS_139: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::InOut),
    operand("value", OperandKind::Register(ClassId(4)), Access::In),
    operand("x", OperandKind::Register(ClassId(0)), Access::In),
    operand("y", OperandKind::Register(ClassId(0)), Access::In),
];
const ARGS_140: &[Arg] = &[Arg::Operand(2), Arg::Operand(3), Arg::Label(0)];
const OPERANDS_141: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::InOut),
    operand("value", OperandKind::Register(ClassId(7)), Access::In),
    operand("x", OperandKind::Register(ClassId(0)), Access::In),
    operand("y", OperandKind::Register(ClassId(0)), Access::In),
];
const OPERANDS_142: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
];
const OPERANDS_143: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
];
const ARGS_144: &[Arg] = &[Arg::Operand(0), Arg::Imm(3), Arg::Reg(Reg(0))];
const ARGS_145: &[Arg] = &[Arg::Operand(0), Arg::Imm(1), Arg::Reg(Reg(0))];
const ARGS_146: &[Arg] = &[Arg::Operand(0), Arg::Imm(2), Arg::Reg(Reg(0))];
const ARGS_147: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Imm(3), Arg::Operand(0)];
const OPERANDS_148: &[OperandDecl] = &[
    operand("rs2", OperandKind::Register(ClassId(4)), Access::In),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(25)), Access::In),
];
const FIELDS_149: &[Field] = &[
    field(2, 5, 25, 7),
    field(0, 0, 20, 5),
    field(1, 0, 15, 5),
    field(2, 0, 7, 5),
];
const ARGS_150: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Imm(1), Arg::Operand(0)];
const OPERANDS_151: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(4)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(4)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const OPERANDS_152: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(7)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(7)), Access::In),
    operand("rm", OperandKind::Immediate(KindId(20)), Access::In),
];
const ARGS_153: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Imm(2), Arg::Operand(0)];
const OPERANDS_154: &[OperandDecl] = &[
    operand("rs2", OperandKind::Register(ClassId(7)), Access::In),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(25)), Access::In),
];
const ARGS_155: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Operand(0)];
const OPERANDS_156: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("target", OperandKind::Immediate(KindId(12)), Access::In),
];
const FIELDS_157: &[Field] = &[
    field(1, 20, 31, 1),
    field(1, 1, 21, 10),
    field(1, 11, 20, 1),
    field(1, 12, 12, 8),
    field(0, 0, 7, 5),
];
const ARGS_158: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Operand(0), Arg::Imm(0)];
const OPERANDS_159: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("s", OperandKind::Immediate(KindId(0)), Access::In),
];
const ARGS_160: &[Arg] = &[
    Arg::Operand(0),
    Arg::Modified(ModifierId(5), &Arg::Operand(1)),
];
const ARGS_161: &[Arg] = &[
    Arg::Operand(0),
    Arg::Operand(0),
    Arg::Modified(ModifierId(6), &Arg::Label(0)),
];
const OPERANDS_162: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("s", OperandKind::Immediate(KindId(1)), Access::In),
];
const ARGS_163: &[Arg] = &[
    Arg::Operand(0),
    Arg::Modified(ModifierId(1), &Arg::Operand(1)),
];
const OPERANDS_164: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("imm", OperandKind::Immediate(KindId(22)), Access::In),
];
const OPERANDS_165: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("value", OperandKind::Immediate(KindId(23)), Access::In),
];
fn number_166(_operands: &[i64]) -> i64 {
    let v0 = compute(Op::Add, Type::int(32), Type::NONE, [_operands[1], 2048, 0]);
    let v1 = compute(Op::AShr, Type::int(32), Type::NONE, [v0, 12, 0]);
    let v2 = compute(Op::Trunc, Type::int(20), Type::int(32), [v1, 0, 0]);
    compute(Op::SExt, Type::int(32), Type::int(20), [v2, 0, 0])
}
const ARGS_167: &[Arg] = &[Arg::Operand(0), Arg::Computed(number_166)];
const ARGS_168: &[Arg] = &[
    Arg::Operand(0),
    Arg::Operand(0),
    Arg::Modified(ModifierId(4), &Arg::Operand(1)),
];
const OPERANDS_169: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("order", OperandKind::Immediate(KindId(19)), Access::In),
];
const FIELDS_170: &[Field] = &[
    field(2, 0, 25, 2),
    field(1, 0, 15, 5),
    field(0, 0, 7, 5),
];
const OPERANDS_171: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs", OperandKind::Register(ClassId(0)), Access::In),
];
const OPERANDS_172: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::InOut),
    operand("value", OperandKind::Register(ClassId(0)), Access::In),
    operand("x", OperandKind::Register(ClassId(0)), Access::In),
    operand("y", OperandKind::Register(ClassId(0)), Access::In),
];
const ARGS_173: &[Arg] = &[Arg::Operand(0), Arg::Operand(1), Arg::Imm(-1)];
const ARGS_174: &[Arg] = &[Arg::Operand(0), Arg::Imm(3072), Arg::Reg(Reg(0))];
const ARGS_175: &[Arg] = &[Arg::Operand(0), Arg::Imm(3074), Arg::Reg(Reg(0))];
const ARGS_176: &[Arg] = &[Arg::Operand(0), Arg::Imm(3073), Arg::Reg(Reg(0))];
const ARGS_177: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Reg(Reg(1)), Arg::Imm(0)];
const OPERANDS_178: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("amount", OperandKind::Immediate(KindId(21)), Access::In),
];
const FIELDS_179: &[Field] = &[
    field(2, 0, 20, 6),
    field(1, 0, 15, 5),
    field(0, 0, 7, 5),
];
const OPERANDS_180: &[OperandDecl] = &[
    operand("rs2", OperandKind::Register(ClassId(0)), Access::In),
    operand("rs1", OperandKind::Register(ClassId(0)), Access::In),
    operand("imm", OperandKind::Immediate(KindId(25)), Access::In),
];
const OPERANDS_181: &[OperandDecl] = &[
    operand("value", OperandKind::Register(ClassId(0)), Access::In),
    operand("s", OperandKind::Immediate(KindId(0)), Access::In),
    operand("page", OperandKind::Register(ClassId(0)), Access::Temporary),
];
const ARGS_182: &[Arg] = &[Arg::Operand(0), Arg::Operand(1), Arg::Imm(1)];
const ARGS_183: &[Arg] = &[
    Arg::Reg(Reg(6)),
    Arg::Modified(ModifierId(0), &Arg::Operand(0)),
];
const ARGS_184: &[Arg] = &[Arg::Reg(Reg(0)), Arg::Reg(Reg(6)), Arg::Imm(0)];
const OPERANDS_185: &[OperandDecl] = &[
    operand("rs", OperandKind::Register(ClassId(8)), Access::In),
];
const OPERANDS_186: &[OperandDecl] = &[
    operand("rd", OperandKind::Register(ClassId(0)), Access::Out),
    operand("s", OperandKind::Immediate(KindId(3)), Access::In),
];
const ARGS_187: &[Arg] = &[
    Arg::Operand(0),
    Arg::Modified(ModifierId(2), &Arg::Operand(1)),
];
const ARGS_188: &[Arg] = &[Arg::Operand(0), Arg::Operand(0), Arg::Reg(Reg(4))];
use crate::ops::Op;
/// Any value will do for an undefined one.
#[allow(dead_code)]
#[inline]
fn compute(op: Op, ty: Type, from: Type, args: [i64; 3]) -> i64 {
    crate::ops::eval(op, ty, from, args).unwrap_or(0)
}
const fn register(
    names: &'static [&'static str],
    number: u16,
    first_unit: u16,
    units: u8,
    constant: Option<i64>,
) -> Register {
    Register {
        names,
        number,
        first_unit,
        units,
        constant,
    }
}
#[allow(unused_imports)]
use self::Piece::{Operand as At, Text};
/// What an instruction has unless its entry says otherwise.
#[allow(dead_code)]
const USUAL: Instruction = Instruction {
    name: "",
    condition: Condition::ALWAYS,
    operands: &[],
    syntax: &[],
    body: Body::Sequence(&[]),
    size: 0,
    unit: 0,
    short_forms: &[],
    commutes: None,
    base_and_offset: None,
    inverse: None,
};
#[allow(dead_code)]
const fn operand(name: &'static str, kind: OperandKind, access: Access) -> OperandDecl {
    OperandDecl { name, kind, access }
}
#[allow(dead_code)]
const fn field(operand: u8, from: u8, to: u8, width: u8) -> Field {
    Field { operand, from, to, width }
}
#[allow(dead_code)]
const fn encoding(fixed: u64, fields: &'static [Field]) -> Body {
    Body::Encoding { fixed, fields }
}
#[allow(dead_code)]
const fn short(opcode: Opcode, long_operands: &'static [Arg]) -> ShortForm {
    ShortForm { opcode, long_operands }
}
#[allow(dead_code)]
const fn with(opcode: Opcode, args: &'static [Arg]) -> Use {
    Use { opcode, args }
}

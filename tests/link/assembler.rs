//! Whole files of assembly: their sections, symbols and errors.

use dagsmith::Format;

use crate::*;

#[test]
fn sections_are_resumed_and_refer_to_each_other() {
    let text = "1: .word d, 2f; .data; d: .word 1b, e - d; .pushsection .rodata; r: .word 3f - 1b, e - .; .popsection
                2: .word 7; .previous; .word 8; 3: .data; e: .word size; size = e - d";
    let image = link(RV32, &[text]);
    let [d, r] = ["d", "r"].map(|name| address(&image, name));
    assert_eq!(words(&image, "_start"), [d, d + 8, 8]);
    assert_eq!(words(&image, "d"), [BASE, 12, 7, 12]);
    assert_eq!(words(&image, "r"), [12, d + 12 - (r + 4)]);
}

#[test]
fn a_branch_stays_short_though_another_section_names_its_label() {
    let image = link(RV32, &["beqz a0, 1f; 1: end: .section .rodata; table: .word 1b - table"]);
    assert_eq!(address(&image, "end"), BASE + 4);
    assert_eq!(words::<1>(&image, "table")[0] as i32 as i64, (BASE + 4).wrapping_sub(address(&image, "table")) as i64);
}

#[test]
fn a_name_may_be_set_after_its_use() {
    let image = link(RV32, &[".word a; .set a, b + 4; .set b, c + 1; c: .local l; .comm l, 3, 8; .lcomm m, 4"]);
    assert_eq!(words(&image, "_start"), [BASE + 9]);
    assert_eq!(address(&image, "m") - address(&image, "l"), 4);
}

#[test]
fn an_attribute_turns_features_on() {
    let image = link(RV64, &[".attribute arch, \"rv64i2p1_m2p0_d2p2_c2p0\"; mul a0, a0, a0; ret; end:"]);
    assert_eq!((address(&image, "end") - BASE, image.target().convention.name), (6, "lp64d"));
}

#[test]
fn errors_have_a_line_and_a_column() {
    for (text, expected) in [
        ("nop\r\n\tfrob a0", "2:2: error: `frob a0`: unknown instruction `frob`"),
        ("nop; .macro m", "1:6: error: `.macro m`: the directive `.macro` is not supported"),
        (".bss\n.byte 1", "2:1: error: `.byte 1`: this section can hold only zeros"),
        ("\nj .Lost", "2:1: error: `.Lost` is not defined"),
        ("a: .data; b: .section c; .word a - b", "1:26: error: a symbol that is subtracted must be in the section"),
        (".section a,\"a\"\n.section a,\"aw\"", "2:1: error: `.section a,\"aw\"`: the section had another type"),
        (".popsection", "1:1: error: `.popsection`: there is no `.pushsection` to undo"),
        (".word a; a = b; b = a", "1:1: error: `a` is set to something that is neither a number nor a place"),
        (".comm a, 4; a:", "1:13: error: `a:`: `a` is already defined"),
    ] {
        let message = compiler(RV32).assemble(text).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn inline_assembly_can_add_to_other_sections() {
    let table =
        r#"call void asm sideeffect "1: nop; .pushsection places,\22a\22; .4byte 1b, ${0}; .popsection", "i"(ptr @g)"#;
    let ir = format!(
        r#"module asm ".data; .globl g; g: .word __start_places"
        @g = external dso_local global i32
        define void @_start() {{ {table} unreachable }}
        define void @f() {{ {table} unreachable }}"#
    );
    let image = link_files(&compiler(RV32), &[programs::compile(&compiler(RV32), &ir)], Default::default()).unwrap();
    let [start, f, g] = ["_start", "f", "g"].map(|name| address(&image, name));
    assert_eq!(words(&image, "__start_places"), [start, g, f, g]);
}

#[test]
fn printed_assembly_links_to_the_same_memory_as_the_object() {
    for (triple, is_pic) in [(RV32, false), (RV64, true)] {
        let options = Options {
            triple: Some(triple.to_owned()),
            features: ["+m", "+c"].map(str::to_owned).into(),
            position_independent: Some(is_pic),
            far_calls: true,
            ..Options::default()
        };
        let compile =
            |format| programs::compile(&Compiler::new(Options { format, ..options.clone() }), programs::SAMPLE);
        let files = [compile(Format::Object), compiler(triple).assemble(compile(Format::Assembly)).unwrap()];
        let [direct, printed] = files.map(|file| link_files(&compiler(triple), &[file], Default::default()).unwrap());
        assert!(direct.memory() == printed.memory(), "{triple}");
    }
}

//! The assembler.

use dagsmith_emit::{Assembler, Attributes, Binding, Code, Definition, Error, SymbolKind, Target};
use dagsmith_machine::Features;
use dagsmith_machine::code::Symbol;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::toy::*;

fn assemble(text: &str) -> Result<Code, Error> {
    Assembler::default().assemble(&target(SHORT), text.as_bytes())
}

#[track_caller]
fn check(text: &str, bytes: &[u8]) {
    assert_eq!(assemble(text).map(|code| code.bytes), Ok(bytes.to_vec()), "{text}");
}

#[test]
fn short_forms_are_used_where_they_fit() {
    check("note -128; note 128", &[2, 0x80, 1, 0, 0, 128]);
    check("add r1, r1, r2; add r1, r2, r1; add r1, r2, r2", &[4, 0x12, 4, 0x12, 3, 0, 1, 0x22]);
    let long = Assembler::default().assemble(&target(Features(0)), b"note 1").unwrap();
    assert_eq!(long.bytes, [1, 0, 0, 1]);
}

#[test]
fn spaces_comments_and_line_ends_change_nothing() {
    for text in [
        "add r1,nil,r2\nnop",
        "\tADD\tr1 , r0 , r2 # one; two\r\n\r\n nop // three\r\n",
        ";; add r1, /* a\n; b */ r0, r2;a: b: nop; .option quiet",
    ] {
        check(text, &[3, 0, 1, 2, 14, 0]);
    }
}

#[test]
fn features_can_be_switched_for_a_while() {
    check(".feature push; .option  long; note 1; 1: jump 1b; .feature pop; jump 1b", &[1, 0, 0, 1, 8, 0, 0, 0, 9, 252]);
    check(".feature -short; .feature +unheard_of, +short; note 1; .WORD 5", &[2, 1, 0, 5]);
}

#[test]
fn operands_have_several_spellings() {
    check("load r1, (r2); load.a r1, 0(r2); load.ab r1, ( r2 )", &[17, 0, 1, 0x20, 17, 0, 1, 0x21, 17, 0, 1, 0x23]);
    check("go (r1); go (1+2)(r1)", &[11, 1, 0, 0, 11, 1, 0, 3]);
    check("page r1, 0xffff; page r1, %page(0x50000)", &[10, 1, 255, 255, 10, 1, 0, 5]);
}

#[test]
fn expressions_follow_gnu() {
    check(".byte 1+2*3, (1+2)*3, 1+2|4, 1<<2+1, -7/2, 7%4, ~0, !5, 2>1, 1&&2", &[7, 9, 7, 5, 253, 3, 255, 0, 255, 1]);
    check(r".byte 010, 0b11, 0x1F, 'a', ';', '\n', '#'", &[8, 3, 31, 97, 59, 10, 35]);
    check("n = 2; .set n, n+1; 0: nop; .byte n, .-0b", &[14, 0, 3, 3]);
}

#[test]
fn data_and_alignment() {
    check(".2byte -2; .4byte 1; .8byte 2", &[255, 254, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2]);
    check(r##".ascii "a;\"#\101\x42"; .asciz "", "c""##, b"a;\"#AB\0c\0");
    check(".zero 2; .space 1, 7; .fill 2, 2, 3", &[0, 0, 7, 0, 3, 0, 3]);
    check(".byte 1; .p2align 2; .byte 2; .balign 8, 9; .byte 3; .balign 8,,2", &[1, 0, 14, 0, 2, 9, 9, 9, 3]);
    check("1: jump 2f; .balign 8; 2: .byte 2b-1b", &[9, 8, 14, 0, 14, 0, 14, 0, 8]);
}

#[test]
fn names_become_relocations_and_definitions() {
    let code = assemble(".globl f; .type f, @function; f: if r1, f; call r1; .4byte g+2, g-.; .size f, .-f").unwrap();
    let name = |target| match target {
        Target::Symbol(index) if let Symbol::Runtime(name) = &code.symbols[index as usize] => name.to_string(),
        _ => panic!("{target:?} is no name"),
    };
    let found: Vec<_> = code.relocations.iter().map(|it| (it.offset, it.kind, name(it.target), it.addend)).collect();
    let expected = [(4, JUMP_TO, "f", 0), (8, PAGE_OF, "r1", 0), (16, ABSOLUTE, "g", 2), (20, RELATIVE, "g", 0)];
    assert_eq!(found, expected.map(|(offset, kind, name, addend)| (offset, kind, name.to_owned(), addend)));
    let attributes = Attributes { binding: Binding::Global, kind: SymbolKind::Function, ..Attributes::default() };
    assert_eq!(
        code.definitions,
        [Definition { name: "f".into(), offset: Some(0), unplaced: None, size: 24, attributes }]
    );
}

#[test]
fn errors_name_their_statement() {
    let deep = format!(".byte {}1", "(".repeat(10_000));
    for (statement, why) in [
        ("notes 1", "unknown instruction `notes`"),
        ("add r1, r2", "expected `,`"),
        ("add r1, r2, 3", "expected a register"),
        ("note 1 2", "unexpected `2`"),
        ("note 40000", "must be a number from -32768 to 32767, not 40000"),
        ("note x", "not a plain symbol"),
        ("note 1@low", "the modifier `low` needs a plain symbol"),
        ("note 1/0", "division by zero"),
        ("note 99999999999999999999", "is no 64-bit number"),
        ("jump 3b", "no label `3:` comes before"),
        ("a: a:", "`a` is already defined"),
        (".byte 256", "256 does not fit in 8 bits"),
        (".2byte x", "no relocation for an address of 2 bytes"),
        (".ascii \"x", "a string is not closed"),
        (".space 1<<40", "the size must be from 0 to"),
        (".balign 3", "must be a power of two"),
        (".feature pop", "no `push`"),
        (".feature -long", "no feature `long`"),
        (".option loud", "the directive `.option` is not supported"),
        (&deep, "nested over 100 deep"),
    ] {
        let error = assemble(&format!("nop\n  {statement}")).unwrap_err();
        assert!(error.message.starts_with(&format!("`{}", &statement[..5])) && error.message.contains(why), "{error}");
        assert_eq!(error.source, 6);
    }
    let error = Assembler::default().assemble(&target(Features(0)), b"s.note 1").unwrap_err();
    assert_eq!(error.message, "`s.note 1`: `s.note` needs the feature `short`");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_code_or_an_error_within_it(words in prop::collection::vec(prop::sample::select(&[
        "jump ", "if ", "page ", "go ", "load", "call ", ".4byte ", ".set ", ".size ", ".weak ", ".p2align ", ".fill ",
        "r1", "x", "1", "1f", "1b", "0x7fffffffffffffff", ".", ",", ",", ":", ";", ";", "-", "+", "<<", "(", ")", "%page(",
        "@low", "\"", "\\", "'", "/*", "=",
    ][..]), 0..9)) {
        let text = words.concat();
        match assemble(&text) {
            Ok(code) => prop_assert!(code.relocations.iter().all(|it| (it.offset as usize) < code.bytes.len())),
            Err(error) => prop_assert!((error.source as usize) < text.len()),
        }
    }
}

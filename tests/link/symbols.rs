//! Which definition a name stands for, and where sections go.

use crate::*;

#[test]
fn a_strong_symbol_beats_a_common_one_which_beats_a_weak_one() {
    let (weak, common, strong) = (".data; .weak x; x: .word 1", ".comm x, 4, 4", ".data; .globl x; x: .word 2");
    let value = |texts: &[&str]| {
        let image = link(RV32, &[&[".word x, _edata"], texts].concat());
        let [x, end] = words(&image, "_start");
        if x < end { words::<1>(&image, "x")[0] } else { 0 }
    };
    assert_eq!(value(&[weak, ".data; .weak x; x: .word 3"]), 1);
    for (loser, winner, expected) in [(weak, common, 0), (weak, strong, 2), (common, strong, 2)] {
        assert_eq!([value(&[loser, winner]), value(&[winner, loser])], [expected; 2]);
    }
}

#[test]
fn common_symbols_take_the_greatest_size_and_alignment() {
    let image = link(RV32, &[".word x, _end; .data; .byte 1; .comm x, 100, 1", ".comm x, 2, 64"]);
    let [x, end] = words(&image, "_start");
    assert_eq!((x % 64, end - x), (0, 100));
}

#[test]
fn only_the_first_group_of_a_name_is_kept() {
    let group = |value| format!(".section .data.x,\"awG\",@progbits,g,comdat; .globl x; x: inner: .word {value}");
    let image = link(RV32, &[".word x, _edata", &group("1"), &group("missing")]);
    assert_eq!((words(&image, "x"), address(&image, "_edata") - address(&image, "x")), ([1], 4));
    assert_eq!(
        refusal(RV32, &[&group("1"), &(group("2") + "; .text; .word inner")]),
        "`.text`+0x0 in 1.o: R_RISCV_32 of `inner` refers to a section that is left out"
    );
}

#[test]
fn every_duplicate_and_missing_symbol_is_named() {
    let user = "nop; f: nop; call lost; call lost; .globl x; x:";
    let message = refusal(RV64, &["call gone; .weak optional; call optional", user, user]);
    let expected = [
        "`x` is defined in both 1.o and 2.o",
        "`gone` is not defined; it is wanted at `_start`+0x0 in 0.o",
        "`lost` is not defined; it is wanted at `f`+0x4 in 1.o, `f`+0x4 in 2.o",
    ];
    assert_eq!(message, expected.join("\n"));
    assert!(refusal(RV64, &["nop", "call f", "call f", "call f", "call f", "call f"]).ends_with("3.o, and 2 more"));
}

#[test]
fn an_undefined_weak_symbol_is_zero_and_brings_nothing_in() {
    let image = link(RV32, &[".weak memcpy, putchar; .word memcpy + 1, putchar"]);
    assert_eq!((words(&image, "_start"), image.memory().len() % 4096), ([1, 0], 0));
    assert_eq!(image.address_of("memcpy"), None);
}

#[test]
fn constructors_are_in_the_order_of_their_priorities() {
    let first = ".word __init_array_start, __init_array_end; .section .init_array; .word 3";
    let image = link(RV32, &[first, ".section .init_array.200; .word 2; .section .init_array.00030; .word 1"]);
    assert_eq!(words(&image, "__init_array_start"), [1, 2, 3]);
    assert_eq!(address(&image, "__init_array_end") - address(&image, "__init_array_start"), 12);
}

#[test]
fn a_section_that_c_can_name_has_boundaries() {
    let first = ".word __start_set, __stop_set; .section set,\"a\"; .word 1; .section .rodata; .word 9";
    let image = link(RV32, &[first, ".section set,\"aw\"; .word 2"]);
    assert_eq!(words(&image, "__start_set"), [1, 2]);
    assert_eq!(address(&image, "__stop_set") - address(&image, "__start_set"), 8);
    assert!(refusal(RV32, &[".word __start_other"]).starts_with("`__start_other` is not defined"));
}

#[test]
fn objects_must_agree() {
    let assemble = |triple, text| compiler(triple).assemble(text).unwrap();
    let refusal = |files: &[_]| link_files(&compiler(RV32), files, link::Options::default()).err().unwrap().to_string();
    assert_eq!(
        refusal(&[assemble(RV32, ""), assemble(RV64, "")]),
        "1.o is for the 64-bit little-endian ELF machine 243, not for `rv32`"
    );
    assert_eq!(
        refusal(&[assemble(RV32, ""), assemble(RV32, ".option arch, +d")]),
        "1.o has the ABI `ilp32d`, but the program has `ilp32`"
    );
    assert_eq!(refusal(&[b"!<arch>\n".to_vec()]), "0.o: archives are not supported");
    assert_eq!(refusal(&[link(RV32, &["nop"]).to_bytes().unwrap()]), "0.o: this ELF file is not a relocatable object");
}

#[test]
fn a_program_must_fit_the_address_space() {
    assert!(link_at(RV32, 0xffff_e000, &[".bss; .zero 4096"]).is_ok());
    let message = link_at(RV32, 0xffff_e000, &["nop; .bss; .zero 4097"]).err().unwrap();
    assert_eq!(message, "the program does not fit in memory from 0xffffe000 on");
}

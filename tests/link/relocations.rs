//! A relocated instruction must equal the one that is assembled with the number in it.

use crate::*;

/// The first text, once it is linked, starts as the second does.
#[track_caller]
fn same(image: &Image, plain: &str) {
    let triple = image.target().machine.architectures[0];
    let expected = link(triple, &[&format!("{plain}; end:")]);
    let size = (address(&expected, "end") - BASE) as usize;
    assert_eq!(image.memory()[..size], expected.memory()[..size], "{plain}");
}

fn halves(value: i64) -> (i64, i64) {
    let low = value << 52 >> 52;
    ((value - low) >> 12 & 0xf_ffff, low)
}

#[test]
fn pairs_of_instructions_reach_random_addresses() {
    let mut random = fastrand::Rng::with_seed(1);
    let text = "lui a0, %hi(x); sw a1, %lo(x)(a0); 1: auipc a0, %pcrel_hi(x+8); sb a1, %pcrel_lo(1b)(a0); call x";
    for round in 0..100 {
        let (triple, reach) = if round % 2 == 0 { (RV32, 1 << 31) } else { (RV64, 0x7ff0_0000) };
        let x = random.i64(-reach..reach) & if round % 3 == 0 { !0x7ff } else { !0 };
        let image = link(triple, &[text, &format!(".globl x; x = {x}")]);
        let [(a, b), (c, d), (e, f)] = [x, x + 8 - (BASE as i64 + 8), x - (BASE as i64 + 16)].map(halves);
        let plain = format!("lui a0, {a}; sw a1, {b}(a0); auipc a0, {c}; sb a1, {d}(a0)");
        same(&image, &format!("{plain}; auipc ra, {e}; jalr ra, {f}(ra)"));
    }
}

#[test]
fn labels_fill_scattered_bits() {
    let jumps = ".reloc ., R_RISCV_BRANCH, x; .word 0x00b50063; j x
                 .reloc ., R_RISCV_RVC_BRANCH, x; .half 0xc101; .reloc ., R_RISCV_RVC_JUMP, x; .half 0xa001";
    for distance in [-246, -2, 0, 86, 170, 254] {
        let image = link(RV64, &[jumps, &format!(".globl x; x = {}", BASE as i64 + distance)]);
        let x = format!("0b + {distance}");
        same(&image, &format!("0: beq a0, a1, {x}; j {x}; .option rvc; beqz a0, {x}; j {x}"));
    }
}

#[test]
fn a_value_that_does_not_fit_names_its_symbol_and_place() {
    let fault = |text, x: i64| refusal(RV64, &[text, &format!(".globl x; x = {x}")]);
    assert_eq!(
        fault("nop; j x", 0x20_0004),
        "`_start`+0x4 in 0.o: R_RISCV_JAL of `x` is out of range: 2031616 is not from -1048576 to 1048574"
    );
    assert!(fault("j x", 0x1_0003).ends_with("is misaligned: 3 is not a multiple of 2"));
    assert!(fault("lui a0, %hi(x)", 0x7fff_f800).contains("R_RISCV_HI20 of `x` is out of range"));
    assert!(fault(".word x", 1 << 32).contains("R_RISCV_32 of `x` is out of range"));
    assert!(fault(".word x - .", 0x8001_0000).contains("R_RISCV_32_PCREL of `x` is out of range"));
    assert!(fault("1: nop; addi a0, a0, %pcrel_lo(1b)", 0).ends_with("names no instruction that has a relocation"));
    assert!(fault(".reloc ., R_RISCV_CALL_PLT, x; nop", 0).ends_with("is not at an instruction with a `simm12`"));
    assert!(refusal(RV64, &["lui a0, %tprel_hi(_start)"]).ends_with("needs a symbol that is thread-local"));
}

#[test]
fn data_adds_and_subtracts() {
    let pair = ".reloc ., R_RISCV_ADD16, b; .reloc ., R_RISCV_SUB16, a; .half 5, 7; a: .zero 30; b:";
    assert_eq!(words(&link(RV64, &[pair]), "_start"), [7 << 16 | 35]);
}

#[test]
fn the_table_has_one_entry_for_each_address_and_thread_offset() {
    let text = "1: auipc a0, %got_pcrel_hi(x); lw a0, %pcrel_lo(1b)(a0); auipc a0, %got_pcrel_hi(x)
                2: auipc a0, %tls_ie_pcrel_hi(t); lw a0, %pcrel_lo(2b)(a0); addi a0, tp, %tprel_lo(t+4)
                .data; x: .word _GLOBAL_OFFSET_TABLE_; .section .tdata; .word 1; .section .tbss; .balign 16; t: .zero 8";
    let image = link(RV32, &[text]);
    let table = address(&image, "_GLOBAL_OFFSET_TABLE_");
    assert_eq!(words(&image, "_GLOBAL_OFFSET_TABLE_"), [table + 8, 16, table]);
    let [(a, b), (c, _), (e, f)] = [0, 8, 12 - 4].map(|place| halves((table - BASE) as i64 - place));
    same(
        &image,
        &format!("auipc a0, {a}; lw a0, {b}(a0); auipc a0, {c}; auipc a0, {e}; lw a0, {f}(a0); addi a0, tp, 20"),
    );
}

#[test]
fn padding_is_cut_to_align_what_follows() {
    for before in 0..8 {
        let start = format!(".option rvc; {}", "mv a0, a1; ".repeat(before));
        let padding = ".reloc ., R_RISCV_ALIGN, zero_ + 14; .half 1; .word 0x13, 0x13, 0x13";
        let image = link(RV32, &[&format!("{start} {padding}; f: .word f, g; g:"), ".globl zero_; zero_ = 0"]);
        same(&image, &format!("{start} .balign 16; f: .word f, g; g:"));
    }
}

#[test]
fn a_call_to_an_undefined_weak_symbol_is_in_reach_of_any_base() {
    same(&link_at(RV64, 1 << 40, &[".weak hook; call hook"]).unwrap(), "auipc ra, 0; jalr ra, 0(ra)");
}

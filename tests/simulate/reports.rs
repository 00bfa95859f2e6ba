//! What the simulator says of faults and of time, and what single instructions compute.

use dagsmith::simulator::{Cause, Counts, Image};
use dagsmith::{Compiler, Options, Run};

fn run(body: &str) -> Run {
    let features = ["+m", "+a", "+d"].map(String::from).into();
    let compiler = Compiler::new(Options { triple: Some("riscv64".into()), features, ..Options::default() });
    let text = format!("@fixed = constant i32 1\ndefine i32 @main() {{\n{body}\n}}");
    compiler.run(&[compiler.read(text).unwrap()], 1000).unwrap()
}

/// Runs assembly that leaves its result in `a0`.
fn assembly(text: &str) -> Run {
    run(&format!("%x = call i32 asm sideeffect \"{text}\", \"={{x10}}\"()\nret i32 %x"))
}

#[test]
fn a_fault_names_its_cause_and_place() {
    for (run, cause, instruction) in [
        (assembly("lw a0, 8(zero)"), "bad 4-byte load from 0x8", ": lw a0, 8(zero)"),
        (assembly("lla a0, fixed; sb a0, 0(a0)"), "bad 1-byte store to 0x", ": sb a0, 0(a0)"),
        (assembly("jalr zero, 64(zero)"), "a jump to 0x40, where there is no code,", ": jalr zero, 64(zero)"),
        (assembly(".4byte -1"), "no instruction starts with the bytes [ff, ff, ff, ff]", ""),
        (assembly("wfi"), "\"wait for interrupt\" is not modelled", ": wfi"),
        (assembly("csrr a0, 768"), "\"this control register\" is not modelled", ": csrr a0, 768"),
        (assembly("csrrwi a0, 2, 1"), "\"dynamic rounding\" is not modelled", ": csrrwi a0, 2, 1"),
        (assembly("li a7, 56; ecall"), "system call 56 is not modelled", ": ecall"),
        (assembly("1: j 1b"), "the limit of 1000 steps is reached", ": j .+0"),
        (run("call void @llvm.trap()\nunreachable"), "a trap", ": unimp"),
    ] {
        let fault = run.exit.unwrap_err();
        let (text, place) = (fault.to_string(), format!(" at {:#x} in `main`{instruction}", fault.address));
        assert!(text.starts_with(cause) && text.ends_with(&place), "{text}");
    }
}

#[test]
fn the_limit_is_exact() {
    let run = assembly("1: nop; nop; nop; nop; nop; nop; j 1b");
    assert_eq!((run.exit.unwrap_err().cause, run.profile.total.instructions), (Cause::Limit(1000), 1000));
}

#[test]
fn cycles_are_the_sum_of_latencies() {
    let of_main = |text| assembly(text).profile.functions.into_iter().find(|(name, _)| name == "main").unwrap().1;
    let (empty, looped) = (of_main(""), of_main("li a0, 10; 1: div zero, a0, a0; addi a0, a0, -1; bnez a0, 1b"));
    assert_eq!(looped, Counts { instructions: empty.instructions + 31, cycles: empty.cycles + 1 + 10 * 22 });
}

#[test]
fn instructions_keep_their_corner_cases() {
    for (text, expected) in [
        ("li a0, 5; div a0, a0, zero", -1),
        ("li a0, -2; li a1, -1; mulhsu a0, a0, a1", -2),
        ("li zero, 5; mv a0, zero", 0),
        ("fmv.w.x fa0, zero; fmv.x.d a0, fa0; srai a0, a0, 32", -1),
        ("fmv.d.x fa0, zero; fclass.s a0, fa0", 0x200),
        ("li a0, -1; fcvt.d.w fa0, a0; fclass.d a0, fa0", 2),
        ("fmv.w.x fa0, zero; fdiv.s fa0, fa0, fa0; fmv.x.w a0, fa0", 0x7fc0_0000),
        ("li a0, 16777217; fcvt.s.w fa0, a0, rup; fcvt.w.s a0, fa0", 16_777_218),
        ("addi a1, sp, -8; sc.w a0, zero, (a1)", 1),
        ("addi a1, sp, -8; lr.w a0, (a1); sc.w a0, zero, (a1)", 0),
        ("addi a1, sp, -8; li a0, 7; sw a0, 0(a1); amoadd.w zero, a0, (a1); lw a0, 0(a1)", 14),
        ("csrrwi zero, 1, 5; csrrci zero, 1, 1; csrr a0, 1", 4),
        ("csrrwi zero, 3, 5; csrr a0, 1; csrr a1, 2; add a0, a0, a1", 5),
        ("rdinstret a1; nop; rdinstret a0; sub a0, a0, a1", 2),
        ("li a7, 64; li a0, 1; li a1, 8; li a2, 1; ecall", -14),
    ] {
        assert_eq!(assembly(text).exit, Ok(expected), "{text}");
    }
}

#[test]
fn only_a_static_executable_loads() {
    let compiler = Compiler::new(Options { triple: Some("riscv64".into()), ..Options::default() });
    let object =
        compiler.compile(&compiler.read("define void @f() { ret void }").unwrap()).unwrap().to_bytes().unwrap();
    let image = Image::parse(&object).unwrap();
    assert_eq!(compiler.load(&image, Default::default()).err().unwrap().message, "not a static executable");
    assert_eq!(Image::parse(b"define").unwrap_err(), "not an ELF file");
    assert!(Image::parse(&object[..40]).unwrap_err().starts_with("a damaged ELF file"));
}

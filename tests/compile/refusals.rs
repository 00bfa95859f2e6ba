//! What cannot be compiled is refused by name, at its line and column.

use dagsmith::Format;

use crate::{RV32GC, RV64GC, compile, compiler};

#[track_caller]
fn refuses(machine: &str, ir: &str, place: &str, culprit: &str) {
    let message = compile(&compiler(machine, Format::Object), ir).expect_err(ir).to_string();
    assert!(message.starts_with(&format!("{place}: error: ")) && message.contains(culprit), "{message}");
}

/// The instruction is at line 3, column 3.
#[track_caller]
fn refuses_instruction(machine: &str, instruction: &str, culprit: &str) {
    let ir =
        format!("define void @f(ptr %p, i64 %x, i200 %wide) {{\n  store i8 0, ptr %p\n  {instruction}\n  ret void\n}}");
    refuses(machine, &ir, "3:3", culprit);
}

#[test]
fn types() {
    refuses_instruction(RV64GC, "%r = load volatile x86_fp80, ptr %p", "the type `x86_fp80`");
    refuses_instruction(RV64GC, "%r = load volatile i65536, ptr %p", "the type `i65536`");
    refuses_instruction(RV64GC, "%r = load [100000 x i8], ptr %p", "members");
}

#[test]
fn operations() {
    refuses_instruction(RV64GC, "%r = sitofp i200 %wide to float", "`sitofp` of `i200`");
    refuses_instruction(RV64GC, "call void @llvm.no.such.thing()", "the intrinsic `llvm.no.such.thing`");
    refuses_instruction(RV64GC, "call void @llvm.va_start.p0(ptr %p)", "`va_start`");
}

/// No library has a function for these.
#[test]
fn atomics() {
    refuses_instruction(RV64GC, "%r = load atomic i64, ptr %p seq_cst, align 4", "misaligned");
    refuses_instruction(RV32GC, "%r = load atomic i128, ptr %p seq_cst, align 16", "oversized");
}

#[test]
fn calls() {
    refuses_instruction(RV64GC, "call ghccc void %p()", "the calling convention `ghccc`");
    refuses_instruction(RV64GC, "call void %p(ptr swiftself %p)", "the attribute `swiftself`");
    refuses_instruction(RV64GC, "call void %p() [\"deopt\"()]", "the operand bundle `deopt`");
}

#[test]
fn inline_assembly() {
    refuses_instruction(RV64GC, r#"call void asm "frob a0", ""()"#, "frob");
    refuses_instruction(RV64GC, r#"call void asm "", "I"(i64 5000)"#, "constraint `I`");
    refuses_instruction(RV64GC, r#"call void asm "", "r"(i200 %wide)"#, "constraint `r`");
    refuses_instruction(RV64GC, r#"call void asm "", "{a0},{a0}"(i64 %x, i64 1)"#, "registers");
}

#[test]
fn functions() {
    refuses(RV64GC, "\ndefine void @f() \"interrupt\"=\"machine\" { ret void }", "2:1", "`interrupt`");
    refuses(
        RV64GC,
        "\ndefine void @f(ptr %p) { %a = alloca [5000000000 x i8]  store ptr %a, ptr %p  ret void }",
        "2:1",
        "too large",
    );
}

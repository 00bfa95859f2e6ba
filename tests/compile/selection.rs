//! The instructions that common operations must and must not become.

use crate::{RV32GC, RV32I, RV64GC, RV64GCB, RV64I, assembly, function};

#[test]
fn small_constants_are_immediates() {
    function(RV64GC, "i64", "i64 %x", "%r = sub i64 %x, 2048").has(&["addi a0, a0, -2048"]).lacks(&["li", "lui"]);
    function(RV64GC, "i1", "i64 %x", "%r = icmp sle i64 %x, 5").has(&["slti a0, a0, 6"]).lacks(&["li"]);
}

#[test]
fn values_are_extended_only_when_they_must_be() {
    let sum = "%r = add i32 %x, %y";
    function(RV64GC, "signext i32", "i32 %x, i32 %y", sum).has(&["addw"]).lacks(&["sext.w"]);
    let widened = "%r = sext i8 %x to i64";
    function(RV64GC, "i64", "i8 signext %x", widened).lacks(&["slli", "srai"]);
    function(RV64GC, "i64", "i8 %x", widened).has(&["slli", "srai"]);
    function(RV64GCB, "i64", "i8 %x", widened).has(&["sext.b"]);
}

#[test]
fn loads_take_offsets_and_extensions() {
    let body = "%q = getelementptr i16, ptr %p, i64 3\n%v = load i16, ptr %q\n%r = sext i16 %v to i64";
    function(RV64GC, "i64", "ptr %p", body).has(&["lh a0, 6(a0)"]).lacks(&["addi", "srai"]);
}

#[test]
fn misaligned_loads_are_split_unless_they_are_quick() {
    let body = "%r = load i64, ptr %p, align 4";
    function(RV64GC, "i64", "ptr %p", body).has(&["lwu"]).lacks(&["ld"]);
    function("riscv64 +unaligned-scalar-mem", "i64", "ptr %p", body).has(&["ld"]);
}

#[test]
fn division_by_a_constant_multiplies() {
    function(RV64GC, "i64", "i64 %x", "%r = udiv i64 %x, 7").has(&["mulhu"]).lacks(&["divu"]);
    function(RV32GC, "i32", "i32 %x", "%r = srem i32 %x, 10").has(&["mulh"]).lacks(&["rem", "div"]);
    function(RV32I, "i32", "i32 %x", "%r = sdiv i32 %x, 8").has(&["srai"]).lacks(&["call"]);
}

#[test]
fn missing_operations_call_the_library() {
    function(RV64I, "i32", "i32 %x, i32 %y", "%r = mul i32 %x, %y").has(&["call __muldi3"]);
    function(RV32GC, "i64", "i64 %x, i64 %y", "%r = udiv i64 %x, %y").has(&["call __udivdi3"]);
    function(RV32I, "double", "double %x", "%r = fadd double %x, %x").has(&["call __adddf3"]);
    function(RV64GC, "fp128", "fp128 %x", "%r = fneg fp128 %x").lacks(&["call"]);
}

#[test]
fn extensions_are_used_only_when_enabled() {
    let count = "%r = call i64 @llvm.ctpop.i64(i64 %x)";
    function(RV64GCB, "i64", "i64 %x", count).has(&["cpop"]);
    function(RV64GC, "i64", "i64 %x", count).lacks(&["cpop", "call"]);
    let index = "%r = getelementptr i64, ptr %p, i64 %i";
    function(RV64GCB, "ptr", "ptr %p, i64 %i", index).has(&["sh3add a0, a1, a0"]);
    function(RV64GC, "ptr", "ptr %p, i64 %i", index).has(&["slli", "add"]);
}

#[test]
fn a_wide_product_of_words_takes_two_instructions() {
    let body = "%a = zext i64 %x to i128\n%b = zext i64 %y to i128\n%r = mul i128 %a, %b";
    let product = function(RV64GC, "i128", "i64 %x, i64 %y", body).has(&["mulhu"]).lacks(&["add", "call"]);
    assert_eq!(product.count("mul"), 1);
}

#[test]
fn only_fmuladd_is_fused() {
    let params = "double %x, double %y, double %z";
    function(RV64GC, "double", params, "%r = call double @llvm.fmuladd.f64(double %x, double %y, double %z)")
        .has(&["fmadd.d"]);
    function(RV64GC, "double", params, "%p = fmul double %x, %y\n%r = fadd double %p, %z").lacks(&["fmadd.d"]);
}

#[test]
fn branches_take_their_comparisons() {
    let ir = "define void @f(i64 %x, i64 %y, ptr %p) {
        %c = icmp ult i64 %x, %y  br i1 %c, label %yes, label %no
        yes: store i64 0, ptr %p  ret void
        no: ret void }";
    assembly(RV64GC, ir).has(&["sd zero, 0(a2)"]).lacks(&["sltu", "addi sp"]);
}

#[test]
fn only_dense_switches_use_tables() {
    let switch = |step: u32| {
        let cases: String = (0..8).map(|case| format!("i32 {}, label %c{case} ", case * step)).collect();
        let blocks: String = (0..8).map(|case| format!("c{case}: store i32 1, ptr %p{case}  ret void\n")).collect();
        let params: String = (0..8).map(|case| format!(", ptr %p{case}")).collect();
        assembly(
            RV64GC,
            &format!("define void @f(i32 %x{params}) {{ switch i32 %x, label %d [{cases}]\n{blocks}d: ret void }}"),
        )
    };
    switch(1).has(&["jr"]);
    switch(1000).lacks(&["jr"]);
}

#[test]
fn short_copies_are_inline() {
    let copy = |bytes: u32| {
        let call = format!("call void @llvm.memcpy.p0.p0.i64(ptr align 8 %p, ptr align 8 %q, i64 {bytes}, i1 false)");
        assembly(RV64GC, &format!("define void @f(ptr %p, ptr %q) {{ {call}  store i8 0, ptr %q  ret void }}"))
    };
    copy(20).has(&["sd", "sw"]).lacks(&["call"]);
    copy(4000).has(&["call memcpy"]);
}

#[test]
fn a_tail_call_needs_the_same_extension() {
    let caller =
        |result: &str| format!("declare i8 @g()\ndefine {result} @f() {{ %r = tail call i8 @g()  ret i8 %r }}");
    assembly(RV64GC, &caller("i8")).has(&["tail g"]).lacks(&["ret"]);
    assembly(RV64GC, &caller("zeroext i8")).has(&["call g", "ret"]);
}

#[test]
fn atomics_use_what_the_machine_has() {
    let add = |ty: &str| format!("%r = atomicrmw add ptr %p, {ty} 1 seq_cst");
    function(RV64GC, "i32", "ptr %p", &add("i32")).has(&["amoadd.w.aqrl"]);
    function(RV64GC, "i8", "ptr %p", &add("i8")).lacks(&["call", "sb"]);
    function(RV64I, "i32", "ptr %p", &add("i32")).has(&["call"]);
    function(RV64GC, "i64", "ptr %p", "%r = load atomic i64, ptr %p acquire, align 8").has(&["ld", "fence r, rw"]);
}

#[test]
fn only_volatile_loads_stay_when_unused() {
    function(RV64GC, "i8", "ptr %p, i8 %r", "%a = load volatile i16, ptr %p\n%b = load i64, ptr %p")
        .has(&["lhu"])
        .lacks(&["ld"]);
}

#[test]
fn zeros_are_counted_by_a_table_without_an_instruction() {
    let body = "%r = call i64 @llvm.cttz.i64(i64 %x, i1 false)";
    function(RV64GC, "i64", "i64 %x", body).has(&["mul", "lbu"]);
    function(RV64GCB, "i64", "i64 %x", body).has(&["ctz"]).lacks(&["mul", "lbu"]);
}

#[test]
fn far_fields_share_the_far_part_of_their_offsets() {
    let body = "%a = getelementptr i8, ptr %p, i64 16392  %b = getelementptr i8, ptr %p, i64 16400
        %x = load i64, ptr %a  %y = load i64, ptr %b  %r = xor i64 %x, %y";
    let code = function(RV64GC, "i64", "ptr %p", body).lacks(&["addi", "addiw"]);
    assert_eq!([code.count("lui"), code.count("add")], [1, 1]);
}

#[test]
fn objects_share_a_slot_only_if_their_lifetimes_never_overlap() {
    let frame = |steps: &str| {
        let step = |word: &str| match word.split_at(1) {
            ("+", name) => format!("call void @llvm.lifetime.start.p0(ptr %{name})\ncall void @g(ptr %{name})\n"),
            ("-", name) => format!("call void @g(ptr %{name})\ncall void @llvm.lifetime.end.p0(ptr %{name})\n"),
            _ => "br i1 %c, label %again, label %next\nnext:\n".to_owned(),
        };
        let body: String = steps.split(' ').map(step).collect();
        let start = "%a = alloca [400 x i8]  %b = alloca [400 x i8]  br label %again  again:";
        assembly(RV64GC, &format!("declare void @g(ptr)  define void @f(i1 %c) {{ {start}\n{body} ret void }}"))
    };
    frame("+a -a +b -b").has(&["addi sp, sp, -416"]);
    frame("+a +b -b -a").has(&["addi sp, sp, -816"]);
    frame("+a -a -b").has(&["addi sp, sp, -816"]);
    frame("+a -a +b loop -b").lacks(&["addi sp, sp, -416", "addi sp, sp, -432"]);
}

#[test]
fn the_thread_pointer_is_a_register() {
    function(RV64GC, "ptr", "", "%r = call ptr @llvm.thread.pointer.p0()").has(&["mv a0, tp"]);
}

#[test]
fn a_misaligned_copy_moves_its_bytes_one_by_one() {
    let body = "%v = load i64, ptr %p, align 1  store i64 %v, ptr %q, align 1  %r = add i64 0, 0";
    let code = function(RV64GC, "i64", "ptr %p, ptr %q", body).lacks(&["slli", "srli", "or"]);
    assert_eq!([code.count("lbu"), code.count("sb")], [8, 8]);
}

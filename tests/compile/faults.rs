//! Inputs that are easy to compile wrongly.

use crate::{RV32GC, RV64GC, RV64I, assembly, function};

/// If the two jumps shared all their targets, `%only` could be reached without `%v`.
#[test]
fn computed_jumps_with_different_targets_keep_their_values() {
    let ir = "define i64 @f(i1 %c, ptr %p, ptr %q) {
        br i1 %c, label %first, label %second
        first: %v = load i64, ptr %q  indirectbr ptr %p, [label %only, label %both]
        second: indirectbr ptr %q, [label %both, label %other]
        only: ret i64 %v
        both: %w = phi i64 [%v, %first], [7, %second]  ret i64 %w
        other: ret i64 9 }";
    assembly(RV64GC, ir).has(&["ld", "jr"]);
}

#[test]
fn a_frozen_part_of_undef_has_one_value() {
    for part in ["trunc i64 undef to i32", "trunc i128 undef to i32"] {
        let body = format!("%u = {part}\n%r = freeze i32 %u\nstore i32 %r, ptr %p");
        function(RV64GC, "i32", "ptr %p", &body).has(&["sw zero, 0(a0)", "li a0, 0"]);
    }
}

/// C's `fmin` may give either zero.
#[test]
fn minimumnum_orders_zeros_without_the_library() {
    let body = "%r = call double @llvm.minimumnum.f64(double %x, double %y)";
    function(RV64GC, "double", "double %x, double %y", body).has(&["fmin.d"]);
    function(RV64I, "double", "double %x, double %y", body).lacks(&["call fmin", "tail fmin"]);
}

#[test]
fn a_result_in_memory_is_stored_by_words() {
    function(RV32GC, "i128", "i32 %x", "%r = sext i32 %x to i128").has(&["sw"]).lacks(&["sb"]);
}

/// Clang writes `"+g"(x)` this way, and an input can be tied only to a register.
#[test]
fn an_indirect_output_with_a_tied_input_goes_through_a_register() {
    let body = r#"call void asm "neg $0, $0", "=*imr,0"(ptr elementtype(i32) %p, i32 %x)  %r = add i32 0, 0"#;
    function(RV64GC, "i32", "ptr %p, i32 %x", body).has(&["neg", "sw"]).lacks(&["sb"]);
}

#[test]
fn a_constant_bitcast_of_a_vector_keeps_its_address() {
    let ir = "define i64 @f() { ret i64 bitcast (<1 x i64> <i64 ptrtoint (ptr @f to i64)> to i64) }";
    assembly(RV64GC, ir).has(&["lla a0, f"]);
}

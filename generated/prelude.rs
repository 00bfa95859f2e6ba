// Generated from the specs by `cargo xtask regen`. Do not edit.

use crate::{
    backend::{Builder, Node, NodeId, Prelude, RuleSource},
    ops::{Op, Type, eval},
};
/// The rewrites and expansions.
pub static PRELUDE: Prelude = Prelude {
    rewrite,
    expand,
    sources: SOURCES,
};
fn rewrite(b: &mut Builder, n: &Node) -> Option<NodeId> {
    match n.op {
        Op::Add => rewrite_add(b, n),
        Op::Sub => rewrite_sub(b, n),
        Op::Mul => rewrite_mul(b, n),
        Op::UMulHigh => rewrite_umul_high(b, n),
        Op::And => rewrite_and(b, n),
        Op::Or => rewrite_or(b, n),
        Op::Xor => rewrite_xor(b, n),
        Op::Shl => rewrite_shl(b, n),
        Op::LShr => rewrite_lshr(b, n),
        Op::AShr => rewrite_ashr(b, n),
        Op::RotateLeft => rewrite_rotl(b, n),
        Op::FunnelLeft => rewrite_fshl(b, n),
        Op::FunnelRight => rewrite_fshr(b, n),
        Op::Eq => rewrite_eq(b, n),
        Op::Ne => rewrite_ne(b, n),
        Op::Lt => rewrite_lt(b, n),
        Op::Ge => rewrite_ge(b, n),
        Op::ULt => rewrite_ult(b, n),
        Op::UGe => rewrite_uge(b, n),
        Op::Select => rewrite_select(b, n),
        Op::Trunc => rewrite_trunc(b, n),
        Op::ZExt => rewrite_zext(b, n),
        Op::SExt => rewrite_sext(b, n),
        Op::UDiv => rewrite_udiv(b, n),
        Op::URem => rewrite_urem(b, n),
        _ => None,
    }
}
#[allow(unused, clippy::all)]
fn rewrite_add(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    match n1.op {
        Op::Const => {
            if n.ty.is_small_int() {
                let k1 = value(&n1, n.ty);
                if k1 == 0 {
                    /// rewrite x + 0 => x;
                    return b.finish(0, n.args[0]);
                }
            }
            let n0 = *b.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    let n01 = *b.node(n0.args[1]);
                    if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
                        && n.ty.is_small_int()
                    {
                        /// rewrite (x + #j) + #k => x + (j + k);
                        let k01 = value(&n01, n.ty);
                        let k1 = value(&n1, n.ty);
                        let r0 = b.int(n.ty, add(n.ty, k01, k1));
                        let r1 = b.make(Op::Add, n.ty, NONE, &[n0.args[0], r0]);
                        return b.finish(1, r1);
                    }
                }
                Op::Sub => {
                    let n00 = *b.node(n0.args[0]);
                    if n00.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
                        && n.ty.is_small_int()
                    {
                        /// rewrite (#j - x) + #k => (j + k) - x;
                        let k00 = value(&n00, n.ty);
                        let k1 = value(&n1, n.ty);
                        let r0 = b.int(n.ty, add(n.ty, k00, k1));
                        let r1 = b.make(Op::Sub, n.ty, NONE, &[r0, n0.args[1]]);
                        return b.finish(2, r1);
                    }
                }
                _ => {}
            }
        }
        Op::Sub => {
            let n10 = *b.node(n1.args[0]);
            if n10.op == Op::Const && n1.ty == n.ty && b.sees(n.args[1])
                && n.ty.is_small_int()
            {
                let k10 = value(&n10, n.ty);
                if k10 == 0 {
                    /// rewrite x + (0 - y) => x - y;
                    let r0 = b.make(Op::Sub, n.ty, NONE, &[n.args[0], n1.args[1]]);
                    return b.finish(3, r0);
                }
            }
        }
        _ => {}
    }
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Sub {
        let n00 = *b.node(n0.args[0]);
        if n00.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
            && n.ty.is_small_int()
        {
            let k00 = value(&n00, n.ty);
            if k00 == 0 {
                /// rewrite x + (0 - y) => x - y;
                let r0 = b.make(Op::Sub, n.ty, NONE, &[n.args[1], n0.args[1]]);
                return b.finish(4, r0);
            }
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_sub(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.args[0] == n.args[1] {
        /// rewrite x - x => 0;
        let r0 = b.int(n.ty, 0);
        return b.finish(5, r0);
    }
    let n1 = *b.node(n.args[1]);
    match n1.op {
        Op::Add => {
            let n0 = *b.node(n.args[0]);
            if n0.op == Op::Const {
                let n11 = *b.node(n1.args[1]);
                if n11.op == Op::Const && n1.ty == n.ty && n.ty.is_small_int()
                    && b.sees(n.args[1])
                {
                    /// rewrite #j - (x + #k) => (j - k) - x;
                    let k0 = value(&n0, n.ty);
                    let k11 = value(&n11, n.ty);
                    let r0 = b.int(n.ty, sub(n.ty, k0, k11));
                    let r1 = b.make(Op::Sub, n.ty, NONE, &[r0, n1.args[0]]);
                    return b.finish(6, r1);
                }
            }
        }
        Op::Sub => {
            let n10 = *b.node(n1.args[0]);
            if n10.op == Op::Const && n1.ty == n.ty && b.sees(n.args[1])
                && n.ty.is_small_int()
            {
                let k10 = value(&n10, n.ty);
                if k10 == 0 {
                    /// rewrite x - (0 - y) => x + y;
                    let r0 = b.make(Op::Add, n.ty, NONE, &[n.args[0], n1.args[1]]);
                    return b.finish(7, r0);
                }
            }
        }
        Op::Const => {
            if n.ty.is_small_int() {
                /// rewrite x - #k => x + -k;
                let k1 = value(&n1, n.ty);
                let r0 = b.int(n.ty, sub(n.ty, 0, k1));
                let r1 = b.make(Op::Add, n.ty, NONE, &[n.args[0], r0]);
                return b.finish(8, r1);
            }
        }
        _ => {}
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_mul(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.ty.is_small_int() {
        let k1 = value(&n1, n.ty);
        match k1 {
            0 => {
                /// rewrite x * 0 => 0;
                let r0 = b.int(n.ty, 0);
                return b.finish(9, r0);
            }
            -1 => {
                /// rewrite x * -1 => 0 - x;
                let r0 = b.int(n.ty, 0);
                let r1 = b.make(Op::Sub, n.ty, NONE, &[r0, n.args[0]]);
                return b.finish(10, r1);
            }
            _ => {}
        }
        if ne(n.ty, k1, 0) && eq(n.ty, and(n.ty, k1, sub(n.ty, k1, 1)), 0) {
            /// rewrite x * #k if is_power_of_two(k) => x << cttz(k);
            let r0 = b.int(n.ty, cttz(n.ty, k1));
            let r1 = b.make(Op::Shl, n.ty, NONE, &[n.args[0], r0]);
            return b.finish(11, r1);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_umul_high(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.ty.is_small_int() {
        let k1 = value(&n1, n.ty);
        if k1 == 0 {
            /// rewrite umul_high(x, 0) => 0;
            let r0 = b.int(n.ty, 0);
            return b.finish(12, r0);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_and(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.args[0] == n.args[1] {
        /// rewrite x & x => x;
        return b.finish(13, n.args[0]);
    }
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::And {
        let n1 = *b.node(n.args[1]);
        if n1.op == Op::Const {
            let n01 = *b.node(n0.args[1]);
            if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
                && n.ty.is_small_int()
            {
                /// rewrite (x & #j) & #k => x & (j & k);
                let k01 = value(&n01, n.ty);
                let k1 = value(&n1, n.ty);
                let r0 = b.int(n.ty, and(n.ty, k01, k1));
                let r1 = b.make(Op::And, n.ty, NONE, &[n0.args[0], r0]);
                return b.finish(14, r1);
            }
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_or(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.ty.is_small_int() {
        let k1 = value(&n1, n.ty);
        match k1 {
            -1 => {
                /// rewrite x | -1 => -1;
                let r0 = b.int(n.ty, -1);
                return b.finish(15, r0);
            }
            0 => {
                /// rewrite x | 0 => x;
                return b.finish(16, n.args[0]);
            }
            _ => {}
        }
    }
    if n.args[0] == n.args[1] {
        /// rewrite x | x => x;
        return b.finish(17, n.args[0]);
    }
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Or && n1.op == Op::Const {
        let n01 = *b.node(n0.args[1]);
        if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
            && n.ty.is_small_int()
        {
            /// rewrite (x | #j) | #k => x | (j | k);
            let k01 = value(&n01, n.ty);
            let k1 = value(&n1, n.ty);
            let r0 = b.int(n.ty, or(n.ty, k01, k1));
            let r1 = b.make(Op::Or, n.ty, NONE, &[n0.args[0], r0]);
            return b.finish(18, r1);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_xor(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.ty.is_small_int() {
        let k1 = value(&n1, n.ty);
        if k1 == 0 {
            /// rewrite x ^ 0 => x;
            return b.finish(19, n.args[0]);
        }
    }
    if n.args[0] == n.args[1] {
        /// rewrite x ^ x => 0;
        let r0 = b.int(n.ty, 0);
        return b.finish(20, r0);
    }
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Xor && n1.op == Op::Const {
        let n01 = *b.node(n0.args[1]);
        if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
            && n.ty.is_small_int()
        {
            /// rewrite (x ^ #j) ^ #k => x ^ (j ^ k);
            let k01 = value(&n01, n.ty);
            let k1 = value(&n1, n.ty);
            let r0 = b.int(n.ty, xor(n.ty, k01, k1));
            let r1 = b.make(Op::Xor, n.ty, NONE, &[n0.args[0], r0]);
            return b.finish(21, r1);
        }
    }
    if n.ty == I1 {
        match n0.op {
            Op::Eq => {
                if n1.op == Op::Const && b.sees(n.args[0]) {
                    let k1_2 = value(&n1, I1);
                    if k1_2 == -1 {
                        /// rewrite !test(x, y) => opposite(x, y);
                        let r0 = b.make(Op::Ne, I1, n0.from, &[n0.args[0], n0.args[1]]);
                        return b.finish(22, r0);
                    }
                }
            }
            Op::Ne => {
                if n1.op == Op::Const && b.sees(n.args[0]) {
                    let k1_2 = value(&n1, I1);
                    if k1_2 == -1 {
                        /// rewrite !test(x, y) => opposite(x, y);
                        let r0 = b.make(Op::Eq, I1, n0.from, &[n0.args[0], n0.args[1]]);
                        return b.finish(23, r0);
                    }
                }
            }
            Op::Lt => {
                if n1.op == Op::Const && b.sees(n.args[0]) {
                    let k1_2 = value(&n1, I1);
                    if k1_2 == -1 {
                        /// rewrite !test(x, y) => opposite(x, y);
                        let r0 = b.make(Op::Ge, I1, n0.from, &[n0.args[0], n0.args[1]]);
                        return b.finish(24, r0);
                    }
                }
            }
            Op::Ge => {
                if n1.op == Op::Const && b.sees(n.args[0]) {
                    let k1_2 = value(&n1, I1);
                    if k1_2 == -1 {
                        /// rewrite !test(x, y) => opposite(x, y);
                        let r0 = b.make(Op::Lt, I1, n0.from, &[n0.args[0], n0.args[1]]);
                        return b.finish(25, r0);
                    }
                }
            }
            Op::ULt => {
                if n1.op == Op::Const && b.sees(n.args[0]) {
                    let k1_2 = value(&n1, I1);
                    if k1_2 == -1 {
                        /// rewrite !test(x, y) => opposite(x, y);
                        let r0 = b.make(Op::UGe, I1, n0.from, &[n0.args[0], n0.args[1]]);
                        return b.finish(26, r0);
                    }
                }
            }
            Op::UGe => {
                if n1.op == Op::Const && b.sees(n.args[0]) {
                    let k1_2 = value(&n1, I1);
                    if k1_2 == -1 {
                        /// rewrite !test(x, y) => opposite(x, y);
                        let r0 = b.make(Op::ULt, I1, n0.from, &[n0.args[0], n0.args[1]]);
                        return b.finish(27, r0);
                    }
                }
            }
            _ => {}
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_shl(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const {
        if n.ty.is_small_int() {
            let k1 = value(&n1, n.ty);
            if k1 == 0 {
                /// rewrite x << 0 => x;
                return b.finish(28, n.args[0]);
            }
        }
        let n0 = *b.node(n.args[0]);
        if n0.op == Op::Shl {
            let n01 = *b.node(n0.args[1]);
            if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
                && n.ty.is_small_int()
            {
                let k01 = value(&n01, n.ty);
                if ult(n.ty, k01, i64::from(n.ty.width())) {
                    let k1 = value(&n1, n.ty);
                    if ult(n.ty, k1, i64::from(n.ty.width())) {
                        let v = add(n.ty, k01, k1);
                        if ult(n.ty, v, i64::from(n.ty.width())) && uge(n.ty, v, k01) {
                            /// rewrite (x << #j) << #k if in_range(j) && in_range(k) && in_range(j + k) && j + k >=u j => x << (j + k);
                            let r0 = b.int(n.ty, v);
                            let r1 = b.make(Op::Shl, n.ty, NONE, &[n0.args[0], r0]);
                            return b.finish(29, r1);
                        }
                    }
                }
            }
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_lshr(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const {
        if n.ty.is_small_int() {
            let k1 = value(&n1, n.ty);
            if k1 == 0 {
                /// rewrite x >>u 0 => x;
                return b.finish(30, n.args[0]);
            }
        }
        let n0 = *b.node(n.args[0]);
        match n0.op {
            Op::LShr => {
                let n01 = *b.node(n0.args[1]);
                if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
                    && n.ty.is_small_int()
                {
                    let k01 = value(&n01, n.ty);
                    if ult(n.ty, k01, i64::from(n.ty.width())) {
                        let k1 = value(&n1, n.ty);
                        if ult(n.ty, k1, i64::from(n.ty.width())) {
                            let v = add(n.ty, k01, k1);
                            if ult(n.ty, v, i64::from(n.ty.width())) && uge(n.ty, v, k01)
                            {
                                /// rewrite (x >>u #j) >>u #k if in_range(j) && in_range(k) && in_range(j + k) && j + k >=u j => x >>u (j + k);
                                let r0 = b.int(n.ty, v);
                                let r1 = b.make(Op::LShr, n.ty, NONE, &[n0.args[0], r0]);
                                return b.finish(31, r1);
                            }
                        }
                    }
                }
            }
            Op::And => {
                let n01 = *b.node(n0.args[1]);
                if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
                    && n.ty.is_small_int()
                {
                    let k1 = value(&n1, n.ty);
                    if ult(n.ty, k1, i64::from(n.ty.width())) {
                        let k01 = value(&n01, n.ty);
                        if let Some(v_2) = lshr(n.ty, k01, k1) {
                            /// rewrite (x & #mask) >>u #n if in_range(n) => (x >>u n) & (mask >>u n);
                            let r0 = b.int(n.ty, k1);
                            let r1 = b.make(Op::LShr, n.ty, NONE, &[n0.args[0], r0]);
                            let r2 = b.int(n.ty, v_2);
                            let r3 = b.make(Op::And, n.ty, NONE, &[r1, r2]);
                            return b.finish(32, r3);
                        }
                    }
                }
            }
            _ => {}
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_ashr(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const {
        if n.ty.is_small_int() {
            let k1 = value(&n1, n.ty);
            if k1 == 0 {
                /// rewrite x >> 0 => x;
                return b.finish(33, n.args[0]);
            }
        }
        let n0 = *b.node(n.args[0]);
        if n0.op == Op::AShr {
            let n01 = *b.node(n0.args[1]);
            if n01.op == Op::Const && n0.ty == n.ty && b.sees(n.args[0])
                && n.ty.is_small_int()
            {
                let k01 = value(&n01, n.ty);
                if ult(n.ty, k01, i64::from(n.ty.width())) {
                    let k1 = value(&n1, n.ty);
                    if ult(n.ty, k1, i64::from(n.ty.width())) {
                        let v = add(n.ty, k01, k1);
                        if ult(n.ty, v, i64::from(n.ty.width())) && uge(n.ty, v, k01) {
                            /// rewrite (x >> #j) >> #k if in_range(j) && in_range(k) && in_range(j + k) && j + k >=u j => x >> (j + k);
                            let r0 = b.int(n.ty, v);
                            let r1 = b.make(Op::AShr, n.ty, NONE, &[n0.args[0], r0]);
                            return b.finish(34, r1);
                        }
                    }
                }
            }
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_rotl(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.ty.is_small_int() && ne(I64, i64::from(n.ty.width()), 0)
        && eq(
            I64,
            and(I64, i64::from(n.ty.width()), sub(I64, i64::from(n.ty.width()), 1)),
            0,
        )
    {
        /// rewrite rotl(x, #n) if is_power_of_two(width(n)) => rotr(x, -n & (width(n) - 1));
        let k1 = value(&n1, n.ty);
        let r0 = b
            .int(
                n.ty,
                and(n.ty, sub(n.ty, 0, k1), sub(n.ty, i64::from(n.ty.width()), 1)),
            );
        let r1 = b.make(Op::RotateRight, n.ty, NONE, &[n.args[0], r0]);
        return b.finish(35, r1);
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_fshl(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.args[0] == n.args[1] {
        /// rewrite fshl(x, x, n) => rotl(x, n);
        let r0 = b.make(Op::RotateLeft, n.ty, NONE, &[n.args[0], n.args[2]]);
        return b.finish(36, r0);
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_fshr(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.args[0] == n.args[1] {
        /// rewrite fshr(x, x, n) => rotr(x, n);
        let r0 = b.make(Op::RotateRight, n.ty, NONE, &[n.args[0], n.args[2]]);
        return b.finish(37, r0);
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_eq(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Xor {
        let n1 = *b.node(n.args[1]);
        if n1.op == Op::Const && n0.ty == n.from && b.sees(n.args[0])
            && n.from.is_small_int()
        {
            let k1 = value(&n1, n.from);
            if k1 == 0 {
                /// rewrite test(x ^ y, 0) => test(x, y);
                let r0 = b.make(Op::Eq, I1, n.from, &[n0.args[0], n0.args[1]]);
                return b.finish(38, r0);
            }
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_ne(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Xor {
        let n1 = *b.node(n.args[1]);
        if n1.op == Op::Const && n0.ty == n.from && b.sees(n.args[0])
            && n.from.is_small_int()
        {
            let k1 = value(&n1, n.from);
            if k1 == 0 {
                /// rewrite test(x ^ y, 0) => test(x, y);
                let r0 = b.make(Op::Ne, I1, n.from, &[n0.args[0], n0.args[1]]);
                return b.finish(39, r0);
            }
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_lt(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Const && n.from.is_small_int() && let Some(v) = lshr(n.from, -1, 1) {
        let k0 = value(&n0, n.from);
        if ne(n.from, k0, v) {
            /// rewrite #k < x if k != -1 >>u 1 => x >= k + 1;
            let r0 = b.int(n.from, add(n.from, k0, 1));
            let r1 = b.make(Op::Ge, I1, n.from, &[n.args[1], r0]);
            return b.finish(40, r1);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_ge(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Const && n.from.is_small_int() && let Some(v) = lshr(n.from, -1, 1) {
        let k0 = value(&n0, n.from);
        if ne(n.from, k0, v) {
            /// rewrite #k >= x if k != -1 >>u 1 => x < k + 1;
            let r0 = b.int(n.from, add(n.from, k0, 1));
            let r1 = b.make(Op::Lt, I1, n.from, &[n.args[1], r0]);
            return b.finish(41, r1);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_ult(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.from.is_small_int() {
        let k1 = value(&n1, n.from);
        if k1 == 0 {
            /// rewrite x <u 0 => false;
            let r0 = b.int(I1, 0);
            return b.finish(42, r0);
        }
        if eq(n.from, k1, 1) {
            /// rewrite x <u 1 => x == 0;
            let r0 = b.int(n.from, 0);
            let r1 = b.make(Op::Eq, I1, n.from, &[n.args[0], r0]);
            return b.finish(43, r1);
        }
    }
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Const && n.from.is_small_int() {
        let k0 = value(&n0, n.from);
        if ne(n.from, k0, -1) {
            /// rewrite #k <u x if k != -1 => x >=u k + 1;
            let r0 = b.int(n.from, add(n.from, k0, 1));
            let r1 = b.make(Op::UGe, I1, n.from, &[n.args[1], r0]);
            return b.finish(44, r1);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_uge(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.from.is_small_int() {
        let k1 = value(&n1, n.from);
        if k1 == 0 {
            /// rewrite x >=u 0 => true;
            let r0 = b.int(I1, -1);
            return b.finish(45, r0);
        }
        if eq(n.from, k1, 1) {
            /// rewrite x >=u 1 => x != 0;
            let r0 = b.int(n.from, 0);
            let r1 = b.make(Op::Ne, I1, n.from, &[n.args[0], r0]);
            return b.finish(46, r1);
        }
    }
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Const && n.from.is_small_int() {
        let k0 = value(&n0, n.from);
        if ne(n.from, k0, -1) {
            /// rewrite #k >=u x if k != -1 => x <u k + 1;
            let r0 = b.int(n.from, add(n.from, k0, 1));
            let r1 = b.make(Op::ULt, I1, n.from, &[n.args[1], r0]);
            return b.finish(47, r1);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_select(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Const {
        let k0 = value(&n0, I1);
        match k0 {
            -1 => {
                /// rewrite true ? x : y => x;
                return b.finish(48, n.args[1]);
            }
            0 => {
                /// rewrite false ? x : y => y;
                return b.finish(49, n.args[2]);
            }
            _ => {}
        }
    }
    if n.args[1] == n.args[2] {
        /// rewrite c ? x : x => x;
        return b.finish(50, n.args[1]);
    }
    if n0.op == Op::Xor && n0.ty == I1 {
        let n01 = *b.node(n0.args[1]);
        if n01.op == Op::Const && b.sees(n.args[0]) {
            let k01 = value(&n01, I1);
            if k01 == -1 {
                /// rewrite !c ? x : y => c ? y : x;
                let r0 = b
                    .make(Op::Select, n.ty, NONE, &[n0.args[0], n.args[2], n.args[1]]);
                return b.finish(51, r0);
            }
        }
    }
    if n.ty == I1 {
        let n2 = *b.node(n.args[2]);
        if n2.op == Op::Const {
            let k2 = value(&n2, I1);
            if k2 == 0 {
                /// rewrite c ? x : false => c & x;
                let r0 = b.make(Op::And, I1, NONE, &[n.args[0], n.args[1]]);
                return b.finish(52, r0);
            }
        }
        let n1 = *b.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I1);
            if k1 == -1 {
                /// rewrite c ? true : x => c | x;
                let r0 = b.make(Op::Or, I1, NONE, &[n.args[0], n.args[2]]);
                return b.finish(53, r0);
            }
        }
    }
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const {
        let n2 = *b.node(n.args[2]);
        if n2.op == Op::Const && n.ty.is_small_int()
            && ult(I64, 1, i64::from(n.ty.width()))
        {
            let k1_2 = value(&n1, n.ty);
            let k2_2 = value(&n2, n.ty);
            if eq(n.ty, k1_2, add(n.ty, k2_2, 1)) {
                /// rewrite c ? #j : #k if width(k) >u 1 && j == k + 1 => zext(c) + k;
                let r0 = b.make(Op::ZExt, n.ty, I1, &[n.args[0]]);
                let r1 = b.int(n.ty, k2_2);
                let r2 = b.make(Op::Add, n.ty, NONE, &[r0, r1]);
                return b.finish(54, r2);
            }
            if eq(n.ty, k2_2, add(n.ty, k1_2, 1)) {
                /// rewrite c ? #j : #k if width(k) >u 1 && k == j + 1 => zext(!c) + j;
                let r0 = b.int(I1, -1);
                let r1 = b.make(Op::Xor, I1, NONE, &[n.args[0], r0]);
                let r2 = b.make(Op::ZExt, n.ty, I1, &[r1]);
                let r3 = b.int(n.ty, k1_2);
                let r4 = b.make(Op::Add, n.ty, NONE, &[r2, r3]);
                return b.finish(55, r4);
            }
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_trunc(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::Trunc && n0.ty == n.from && b.sees(n.args[0]) {
        /// rewrite trunc(trunc(x)) => trunc(x);
        let r0 = b.make(Op::Trunc, n.ty, n0.from, &[n0.args[0]]);
        return b.finish(56, r0);
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_zext(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    if n0.op == Op::ZExt && n0.ty == n.from && b.sees(n.args[0]) {
        /// rewrite zext(zext(x)) => zext(x);
        let r0 = b.make(Op::ZExt, n.ty, n0.from, &[n0.args[0]]);
        return b.finish(57, r0);
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_sext(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n0 = *b.node(n.args[0]);
    match n0.op {
        Op::ZExt => {
            if n0.ty == n.from && b.sees(n.args[0]) {
                /// rewrite sext(zext(x)) => zext(x);
                let r0 = b.make(Op::ZExt, n.ty, n0.from, &[n0.args[0]]);
                return b.finish(58, r0);
            }
        }
        Op::SExt => {
            if n0.ty == n.from && b.sees(n.args[0]) {
                /// rewrite sext(sext(x)) => sext(x);
                let r0 = b.make(Op::SExt, n.ty, n0.from, &[n0.args[0]]);
                return b.finish(59, r0);
            }
        }
        _ => {}
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_udiv(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.ty.is_small_int() {
        let k1 = value(&n1, n.ty);
        if ne(n.ty, k1, 0) && eq(n.ty, and(n.ty, k1, sub(n.ty, k1, 1)), 0) {
            /// rewrite x /u #k if is_power_of_two(k) => x >>u cttz(k);
            let r0 = b.int(n.ty, cttz(n.ty, k1));
            let r1 = b.make(Op::LShr, n.ty, NONE, &[n.args[0], r0]);
            return b.finish(60, r1);
        }
    }
    None
}
#[allow(unused, clippy::all)]
fn rewrite_urem(b: &mut Builder, n: &Node) -> Option<NodeId> {
    let n1 = *b.node(n.args[1]);
    if n1.op == Op::Const && n.ty.is_small_int() {
        let k1 = value(&n1, n.ty);
        if ne(n.ty, k1, 0) {
            let v = sub(n.ty, k1, 1);
            if eq(n.ty, and(n.ty, k1, v), 0) {
                /// rewrite x %u #k if is_power_of_two(k) => x & (k - 1);
                let r0 = b.int(n.ty, v);
                let r1 = b.make(Op::And, n.ty, NONE, &[n.args[0], r0]);
                return b.finish(61, r1);
            }
        }
    }
    None
}
fn expand(b: &mut Builder, n: &Node) -> Option<NodeId> {
    match n.op {
        Op::MulHigh => expand_mul_high(b, n),
        Op::UMulHigh => expand_umul_high(b, n),
        Op::RotateLeft => expand_rotl(b, n),
        Op::RotateRight => expand_rotr(b, n),
        Op::FunnelLeft => expand_fshl(b, n),
        Op::FunnelRight => expand_fshr(b, n),
        Op::SMin => expand_smin(b, n),
        Op::SMax => expand_smax(b, n),
        Op::UMin => expand_umin(b, n),
        Op::UMax => expand_umax(b, n),
        Op::Abs => expand_abs(b, n),
        Op::LeadingZeros => expand_ctlz(b, n),
        Op::TrailingZeros => expand_cttz(b, n),
        Op::CountOnes => expand_ctpop(b, n),
        Op::ByteSwap => expand_bswap(b, n),
        Op::BitReverse => expand_bitreverse(b, n),
        Op::SAddSat => expand_sadd_sat(b, n),
        Op::UAddSat => expand_uadd_sat(b, n),
        Op::SSubSat => expand_ssub_sat(b, n),
        Op::USubSat => expand_usub_sat(b, n),
        Op::SAddOverflows => expand_sadd_overflows(b, n),
        Op::UAddOverflows => expand_uadd_overflows(b, n),
        Op::SSubOverflows => expand_ssub_overflows(b, n),
        Op::SMulOverflows => expand_smul_overflows(b, n),
        Op::UMulOverflows => expand_umul_overflows(b, n),
        Op::Select => expand_select(b, n),
        _ => None,
    }
}
#[allow(unused, clippy::all)]
fn expand_mul_high(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand mul_high(x, y) => umul_high(x, y) - (sign(x) & y) - (sign(y) & x);
    let r0 = b.make(Op::UMulHigh, n.ty, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.int(n.ty, i64::from(n.ty.width()));
    let r2 = b.int(n.ty, 1);
    let r3 = b.make(Op::Sub, n.ty, NONE, &[r1, r2]);
    let r4 = b.make(Op::AShr, n.ty, NONE, &[n.args[0], r3]);
    let r5 = b.make(Op::And, n.ty, NONE, &[r4, n.args[1]]);
    let r6 = b.make(Op::Sub, n.ty, NONE, &[r0, r5]);
    let r7 = b.make(Op::AShr, n.ty, NONE, &[n.args[1], r3]);
    let r8 = b.make(Op::And, n.ty, NONE, &[r7, n.args[0]]);
    let r9 = b.make(Op::Sub, n.ty, NONE, &[r6, r8]);
    return b.finish(62, r9);
}
#[allow(unused, clippy::all)]
fn expand_umul_high(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand umul_high(x, y) => { let half = width(x) >>u 1; let low = -1 >>u half; let middle = (x >>u half) * (y & low) + (((x & low) * (y & low)) >>u half); let carried = (x & low) * (y >>u half) + (middle & low); (x >>u half) * (y >>u half) + (middle >>u half) + (carried >>u half) };
    let r0 = b.int(n.ty, i64::from(n.ty.width()));
    let r1 = b.int(n.ty, 1);
    let r2 = b.make(Op::LShr, n.ty, NONE, &[r0, r1]);
    let r3 = b.make(Op::LShr, n.ty, NONE, &[n.args[0], r2]);
    let r4 = b.make(Op::LShr, n.ty, NONE, &[n.args[1], r2]);
    let r5 = b.make(Op::Mul, n.ty, NONE, &[r3, r4]);
    let r6 = b.int(n.ty, -1);
    let r7 = b.make(Op::LShr, n.ty, NONE, &[r6, r2]);
    let r8 = b.make(Op::And, n.ty, NONE, &[n.args[1], r7]);
    let r9 = b.make(Op::Mul, n.ty, NONE, &[r3, r8]);
    let r10 = b.make(Op::And, n.ty, NONE, &[n.args[0], r7]);
    let r11 = b.make(Op::Mul, n.ty, NONE, &[r10, r8]);
    let r12 = b.make(Op::LShr, n.ty, NONE, &[r11, r2]);
    let r13 = b.make(Op::Add, n.ty, NONE, &[r9, r12]);
    let r14 = b.make(Op::LShr, n.ty, NONE, &[r13, r2]);
    let r15 = b.make(Op::Add, n.ty, NONE, &[r5, r14]);
    let r16 = b.make(Op::Mul, n.ty, NONE, &[r10, r4]);
    let r17 = b.make(Op::And, n.ty, NONE, &[r13, r7]);
    let r18 = b.make(Op::Add, n.ty, NONE, &[r16, r17]);
    let r19 = b.make(Op::LShr, n.ty, NONE, &[r18, r2]);
    let r20 = b.make(Op::Add, n.ty, NONE, &[r15, r19]);
    return b.finish(63, r20);
}
#[allow(unused, clippy::all)]
fn expand_rotl(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand rotl(x, n) => (x << (n %u width(n))) | (x >>u complement(n));
    let r0 = b.int(n.ty, i64::from(n.ty.width()));
    let r1 = b.make(Op::URem, n.ty, NONE, &[n.args[1], r0]);
    let r2 = b.make(Op::Shl, n.ty, NONE, &[n.args[0], r1]);
    let r3 = b.make(Op::Sub, n.ty, NONE, &[r0, r1]);
    let r4 = b.make(Op::URem, n.ty, NONE, &[r3, r0]);
    let r5 = b.make(Op::LShr, n.ty, NONE, &[n.args[0], r4]);
    let r6 = b.make(Op::Or, n.ty, NONE, &[r2, r5]);
    return b.finish(64, r6);
}
#[allow(unused, clippy::all)]
fn expand_rotr(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand rotr(x, n) => (x >>u (n %u width(n))) | (x << complement(n));
    let r0 = b.int(n.ty, i64::from(n.ty.width()));
    let r1 = b.make(Op::URem, n.ty, NONE, &[n.args[1], r0]);
    let r2 = b.make(Op::LShr, n.ty, NONE, &[n.args[0], r1]);
    let r3 = b.make(Op::Sub, n.ty, NONE, &[r0, r1]);
    let r4 = b.make(Op::URem, n.ty, NONE, &[r3, r0]);
    let r5 = b.make(Op::Shl, n.ty, NONE, &[n.args[0], r4]);
    let r6 = b.make(Op::Or, n.ty, NONE, &[r2, r5]);
    return b.finish(65, r6);
}
#[allow(unused, clippy::all)]
fn expand_fshl(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.ty == I1 {
        /// expand fshl(x: i1, y, n) => x;
        return b.finish(66, n.args[0]);
    }
    /// expand fshl(x, y, n) => { let n = n %u width(n); (x << n) | ((y >>u 1) >>u (width(n) - 1 - n)) };
    let r0 = b.int(n.ty, i64::from(n.ty.width()));
    let r1 = b.make(Op::URem, n.ty, NONE, &[n.args[2], r0]);
    let r2 = b.make(Op::Shl, n.ty, NONE, &[n.args[0], r1]);
    let r3 = b.int(n.ty, 1);
    let r4 = b.make(Op::LShr, n.ty, NONE, &[n.args[1], r3]);
    let r5 = b.make(Op::Sub, n.ty, NONE, &[r0, r3]);
    let r6 = b.make(Op::Sub, n.ty, NONE, &[r5, r1]);
    let r7 = b.make(Op::LShr, n.ty, NONE, &[r4, r6]);
    let r8 = b.make(Op::Or, n.ty, NONE, &[r2, r7]);
    return b.finish(67, r8);
}
#[allow(unused, clippy::all)]
fn expand_fshr(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.ty == I1 {
        /// expand fshr(x: i1, y, n) => y;
        return b.finish(68, n.args[1]);
    }
    /// expand fshr(x, y, n) => { let n = n %u width(n); (y >>u n) | ((x << 1) << (width(n) - 1 - n)) };
    let r0 = b.int(n.ty, i64::from(n.ty.width()));
    let r1 = b.make(Op::URem, n.ty, NONE, &[n.args[2], r0]);
    let r2 = b.make(Op::LShr, n.ty, NONE, &[n.args[1], r1]);
    let r3 = b.int(n.ty, 1);
    let r4 = b.make(Op::Shl, n.ty, NONE, &[n.args[0], r3]);
    let r5 = b.make(Op::Sub, n.ty, NONE, &[r0, r3]);
    let r6 = b.make(Op::Sub, n.ty, NONE, &[r5, r1]);
    let r7 = b.make(Op::Shl, n.ty, NONE, &[r4, r6]);
    let r8 = b.make(Op::Or, n.ty, NONE, &[r2, r7]);
    return b.finish(69, r8);
}
#[allow(unused, clippy::all)]
fn expand_smin(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand smin(x, y) => x < y ? x : y;
    let r0 = b.make(Op::Lt, I1, n.ty, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::Select, n.ty, NONE, &[r0, n.args[0], n.args[1]]);
    return b.finish(70, r1);
}
#[allow(unused, clippy::all)]
fn expand_smax(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand smax(x, y) => y < x ? x : y;
    let r0 = b.make(Op::Lt, I1, n.ty, &[n.args[1], n.args[0]]);
    let r1 = b.make(Op::Select, n.ty, NONE, &[r0, n.args[0], n.args[1]]);
    return b.finish(71, r1);
}
#[allow(unused, clippy::all)]
fn expand_umin(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand umin(x, y) => x <u y ? x : y;
    let r0 = b.make(Op::ULt, I1, n.ty, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::Select, n.ty, NONE, &[r0, n.args[0], n.args[1]]);
    return b.finish(72, r1);
}
#[allow(unused, clippy::all)]
fn expand_umax(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand umax(x, y) => y <u x ? x : y;
    let r0 = b.make(Op::ULt, I1, n.ty, &[n.args[1], n.args[0]]);
    let r1 = b.make(Op::Select, n.ty, NONE, &[r0, n.args[0], n.args[1]]);
    return b.finish(73, r1);
}
#[allow(unused, clippy::all)]
fn expand_abs(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand abs(x) => (x ^ sign(x)) - sign(x);
    let r0 = b.int(n.ty, i64::from(n.ty.width()));
    let r1 = b.int(n.ty, 1);
    let r2 = b.make(Op::Sub, n.ty, NONE, &[r0, r1]);
    let r3 = b.make(Op::AShr, n.ty, NONE, &[n.args[0], r2]);
    let r4 = b.make(Op::Xor, n.ty, NONE, &[n.args[0], r3]);
    let r5 = b.make(Op::Sub, n.ty, NONE, &[r4, r3]);
    return b.finish(74, r5);
}
#[allow(unused, clippy::all)]
fn expand_ctlz(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.ty.is_small_int() {
        /// expand ctlz(x) => ctpop(~smear(smear(smear(smear(smear(smear(x, 1), 2), 4), 8), 16), 32));
        let r0 = if ult(n.ty, 1, i64::from(n.ty.width())) {
            let r0 = b.int(n.ty, 1);
            let r1 = b.make(Op::LShr, n.ty, NONE, &[n.args[0], r0]);
            let r2 = b.make(Op::Or, n.ty, NONE, &[n.args[0], r1]);
            r2
        } else {
            n.args[0]
        };
        let r1 = if ult(n.ty, 2, i64::from(n.ty.width())) {
            let r1 = b.int(n.ty, 2);
            let r2 = b.make(Op::LShr, n.ty, NONE, &[r0, r1]);
            let r3 = b.make(Op::Or, n.ty, NONE, &[r0, r2]);
            r3
        } else {
            r0
        };
        let r2 = if ult(n.ty, 4, i64::from(n.ty.width())) {
            let r2 = b.int(n.ty, 4);
            let r3 = b.make(Op::LShr, n.ty, NONE, &[r1, r2]);
            let r4 = b.make(Op::Or, n.ty, NONE, &[r1, r3]);
            r4
        } else {
            r1
        };
        let r3 = if ult(n.ty, 8, i64::from(n.ty.width())) {
            let r3 = b.int(n.ty, 8);
            let r4 = b.make(Op::LShr, n.ty, NONE, &[r2, r3]);
            let r5 = b.make(Op::Or, n.ty, NONE, &[r2, r4]);
            r5
        } else {
            r2
        };
        let r4 = if ult(n.ty, 16, i64::from(n.ty.width())) {
            let r4 = b.int(n.ty, 16);
            let r5 = b.make(Op::LShr, n.ty, NONE, &[r3, r4]);
            let r6 = b.make(Op::Or, n.ty, NONE, &[r3, r5]);
            r6
        } else {
            r3
        };
        let r5 = if ult(n.ty, 32, i64::from(n.ty.width())) {
            let r5 = b.int(n.ty, 32);
            let r6 = b.make(Op::LShr, n.ty, NONE, &[r4, r5]);
            let r7 = b.make(Op::Or, n.ty, NONE, &[r4, r6]);
            r7
        } else {
            r4
        };
        let r6 = b.int(n.ty, -1);
        let r7 = b.make(Op::Xor, n.ty, NONE, &[r5, r6]);
        let r8 = b.make(Op::CountOnes, n.ty, NONE, &[r7]);
        return b.finish(75, r8);
    }
    None
}
#[allow(unused, clippy::all)]
fn expand_cttz(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand cttz(x) => ctpop(~x & (x - 1));
    let r0 = b.int(n.ty, -1);
    let r1 = b.make(Op::Xor, n.ty, NONE, &[n.args[0], r0]);
    let r2 = b.int(n.ty, 1);
    let r3 = b.make(Op::Sub, n.ty, NONE, &[n.args[0], r2]);
    let r4 = b.make(Op::And, n.ty, NONE, &[r1, r3]);
    let r5 = b.make(Op::CountOnes, n.ty, NONE, &[r4]);
    return b.finish(76, r5);
}
#[allow(unused, clippy::all)]
fn expand_ctpop(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand ctpop(x) => { let pairs = x - ((x >>u 1) & stripes(1)); let nibbles = (pairs & stripes(2)) + ((pairs >>u 2) & stripes(2)); let bytes = (nibbles + (nibbles >>u 4)) & stripes(4); (bytes * (-1 /u 255)) >>u (width(x) - 8) };
    let r0 = b.int(n.ty, 1);
    let r1 = b.make(Op::LShr, n.ty, NONE, &[n.args[0], r0]);
    let r2 = b.int(n.ty, -1);
    let r3 = b.make(Op::Shl, n.ty, NONE, &[r0, r0]);
    let r4 = b.make(Op::Add, n.ty, NONE, &[r3, r0]);
    let r5 = b.make(Op::UDiv, n.ty, NONE, &[r2, r4]);
    let r6 = b.make(Op::And, n.ty, NONE, &[r1, r5]);
    let r7 = b.make(Op::Sub, n.ty, NONE, &[n.args[0], r6]);
    let r8 = b.int(n.ty, 2);
    let r9 = b.make(Op::Shl, n.ty, NONE, &[r0, r8]);
    let r10 = b.make(Op::Add, n.ty, NONE, &[r9, r0]);
    let r11 = b.make(Op::UDiv, n.ty, NONE, &[r2, r10]);
    let r12 = b.make(Op::And, n.ty, NONE, &[r7, r11]);
    let r13 = b.make(Op::LShr, n.ty, NONE, &[r7, r8]);
    let r14 = b.make(Op::And, n.ty, NONE, &[r13, r11]);
    let r15 = b.make(Op::Add, n.ty, NONE, &[r12, r14]);
    let r16 = b.int(n.ty, 4);
    let r17 = b.make(Op::LShr, n.ty, NONE, &[r15, r16]);
    let r18 = b.make(Op::Add, n.ty, NONE, &[r15, r17]);
    let r19 = b.make(Op::Shl, n.ty, NONE, &[r0, r16]);
    let r20 = b.make(Op::Add, n.ty, NONE, &[r19, r0]);
    let r21 = b.make(Op::UDiv, n.ty, NONE, &[r2, r20]);
    let r22 = b.make(Op::And, n.ty, NONE, &[r18, r21]);
    let r23 = b.int(n.ty, 255);
    let r24 = b.make(Op::UDiv, n.ty, NONE, &[r2, r23]);
    let r25 = b.make(Op::Mul, n.ty, NONE, &[r22, r24]);
    let r26 = b.int(n.ty, i64::from(n.ty.width()));
    let r27 = b.int(n.ty, 8);
    let r28 = b.make(Op::Sub, n.ty, NONE, &[r26, r27]);
    let r29 = b.make(Op::LShr, n.ty, NONE, &[r25, r28]);
    return b.finish(77, r29);
}
#[allow(unused, clippy::all)]
fn expand_bswap(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.ty.is_small_int() && let Some(v) = lshr(n.ty, i64::from(n.ty.width()), 1) {
        /// expand bswap(x) => swap_runs(swap_runs(swap_runs(x, 8), 16), 32);
        let r0 = if ult(n.ty, 8, v) {
            let r0 = b.int(n.ty, 8);
            let r1 = b.make(Op::LShr, n.ty, NONE, &[n.args[0], r0]);
            let r2 = b.int(n.ty, -1);
            let r3 = b.int(n.ty, 1);
            let r4 = b.make(Op::Shl, n.ty, NONE, &[r3, r0]);
            let r5 = b.make(Op::Add, n.ty, NONE, &[r4, r3]);
            let r6 = b.make(Op::UDiv, n.ty, NONE, &[r2, r5]);
            let r7 = b.make(Op::And, n.ty, NONE, &[r1, r6]);
            let r8 = b.make(Op::And, n.ty, NONE, &[n.args[0], r6]);
            let r9 = b.make(Op::Shl, n.ty, NONE, &[r8, r0]);
            let r10 = b.make(Op::Or, n.ty, NONE, &[r7, r9]);
            r10
        } else {
            let r0 = if ult(n.ty, 8, i64::from(n.ty.width())) {
                let r0 = b.int(n.ty, 8);
                let r1 = b.make(Op::RotateRight, n.ty, NONE, &[n.args[0], r0]);
                r1
            } else {
                n.args[0]
            };
            r0
        };
        let r1 = if ult(n.ty, 16, v) {
            let r1 = b.int(n.ty, 16);
            let r2 = b.make(Op::LShr, n.ty, NONE, &[r0, r1]);
            let r3 = b.int(n.ty, -1);
            let r4 = b.int(n.ty, 1);
            let r5 = b.make(Op::Shl, n.ty, NONE, &[r4, r1]);
            let r6 = b.make(Op::Add, n.ty, NONE, &[r5, r4]);
            let r7 = b.make(Op::UDiv, n.ty, NONE, &[r3, r6]);
            let r8 = b.make(Op::And, n.ty, NONE, &[r2, r7]);
            let r9 = b.make(Op::And, n.ty, NONE, &[r0, r7]);
            let r10 = b.make(Op::Shl, n.ty, NONE, &[r9, r1]);
            let r11 = b.make(Op::Or, n.ty, NONE, &[r8, r10]);
            r11
        } else {
            let r1 = if ult(n.ty, 16, i64::from(n.ty.width())) {
                let r1 = b.int(n.ty, 16);
                let r2 = b.make(Op::RotateRight, n.ty, NONE, &[r0, r1]);
                r2
            } else {
                r0
            };
            r1
        };
        let r2 = if ult(n.ty, 32, v) {
            let r2 = b.int(n.ty, 32);
            let r3 = b.make(Op::LShr, n.ty, NONE, &[r1, r2]);
            let r4 = b.int(n.ty, -1);
            let r5 = b.int(n.ty, 1);
            let r6 = b.make(Op::Shl, n.ty, NONE, &[r5, r2]);
            let r7 = b.make(Op::Add, n.ty, NONE, &[r6, r5]);
            let r8 = b.make(Op::UDiv, n.ty, NONE, &[r4, r7]);
            let r9 = b.make(Op::And, n.ty, NONE, &[r3, r8]);
            let r10 = b.make(Op::And, n.ty, NONE, &[r1, r8]);
            let r11 = b.make(Op::Shl, n.ty, NONE, &[r10, r2]);
            let r12 = b.make(Op::Or, n.ty, NONE, &[r9, r11]);
            r12
        } else {
            let r2 = if ult(n.ty, 32, i64::from(n.ty.width())) {
                let r2 = b.int(n.ty, 32);
                let r3 = b.make(Op::RotateRight, n.ty, NONE, &[r1, r2]);
                r3
            } else {
                r1
            };
            r2
        };
        return b.finish(78, r2);
    }
    None
}
#[allow(unused, clippy::all)]
fn expand_bitreverse(b: &mut Builder, n: &Node) -> Option<NodeId> {
    if n.ty.is_small_int() && let Some(v) = lshr(n.ty, i64::from(n.ty.width()), 1) {
        /// expand bitreverse(x) => swap_runs(swap_runs(swap_runs(bswap(x), 4), 2), 1);
        let r0 = b.make(Op::ByteSwap, n.ty, NONE, &[n.args[0]]);
        let r1 = if ult(n.ty, 4, v) {
            let r1 = b.int(n.ty, 4);
            let r2 = b.make(Op::LShr, n.ty, NONE, &[r0, r1]);
            let r3 = b.int(n.ty, -1);
            let r4 = b.int(n.ty, 1);
            let r5 = b.make(Op::Shl, n.ty, NONE, &[r4, r1]);
            let r6 = b.make(Op::Add, n.ty, NONE, &[r5, r4]);
            let r7 = b.make(Op::UDiv, n.ty, NONE, &[r3, r6]);
            let r8 = b.make(Op::And, n.ty, NONE, &[r2, r7]);
            let r9 = b.make(Op::And, n.ty, NONE, &[r0, r7]);
            let r10 = b.make(Op::Shl, n.ty, NONE, &[r9, r1]);
            let r11 = b.make(Op::Or, n.ty, NONE, &[r8, r10]);
            r11
        } else {
            let r1 = if ult(n.ty, 4, i64::from(n.ty.width())) {
                let r1 = b.int(n.ty, 4);
                let r2 = b.make(Op::RotateRight, n.ty, NONE, &[r0, r1]);
                r2
            } else {
                r0
            };
            r1
        };
        let r2 = if ult(n.ty, 2, v) {
            let r2 = b.int(n.ty, 2);
            let r3 = b.make(Op::LShr, n.ty, NONE, &[r1, r2]);
            let r4 = b.int(n.ty, -1);
            let r5 = b.int(n.ty, 1);
            let r6 = b.make(Op::Shl, n.ty, NONE, &[r5, r2]);
            let r7 = b.make(Op::Add, n.ty, NONE, &[r6, r5]);
            let r8 = b.make(Op::UDiv, n.ty, NONE, &[r4, r7]);
            let r9 = b.make(Op::And, n.ty, NONE, &[r3, r8]);
            let r10 = b.make(Op::And, n.ty, NONE, &[r1, r8]);
            let r11 = b.make(Op::Shl, n.ty, NONE, &[r10, r2]);
            let r12 = b.make(Op::Or, n.ty, NONE, &[r9, r11]);
            r12
        } else {
            let r2 = if ult(n.ty, 2, i64::from(n.ty.width())) {
                let r2 = b.int(n.ty, 2);
                let r3 = b.make(Op::RotateRight, n.ty, NONE, &[r1, r2]);
                r3
            } else {
                r1
            };
            r2
        };
        let r3 = if ult(n.ty, 1, v) {
            let r3 = b.int(n.ty, 1);
            let r4 = b.make(Op::LShr, n.ty, NONE, &[r2, r3]);
            let r5 = b.int(n.ty, -1);
            let r6 = b.make(Op::Shl, n.ty, NONE, &[r3, r3]);
            let r7 = b.make(Op::Add, n.ty, NONE, &[r6, r3]);
            let r8 = b.make(Op::UDiv, n.ty, NONE, &[r5, r7]);
            let r9 = b.make(Op::And, n.ty, NONE, &[r4, r8]);
            let r10 = b.make(Op::And, n.ty, NONE, &[r2, r8]);
            let r11 = b.make(Op::Shl, n.ty, NONE, &[r10, r3]);
            let r12 = b.make(Op::Or, n.ty, NONE, &[r9, r11]);
            r12
        } else {
            let r3 = if ult(n.ty, 1, i64::from(n.ty.width())) {
                let r3 = b.int(n.ty, 1);
                let r4 = b.make(Op::RotateRight, n.ty, NONE, &[r2, r3]);
                r4
            } else {
                r2
            };
            r3
        };
        return b.finish(79, r3);
    }
    None
}
#[allow(unused, clippy::all)]
fn expand_sadd_sat(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand sadd_sat(x, y) => sadd_overflows(x, y) ? sign(x + y) ^ least(x) : x + y;
    let r0 = b.make(Op::SAddOverflows, I1, n.ty, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::Add, n.ty, NONE, &[n.args[0], n.args[1]]);
    let r2 = b.int(n.ty, i64::from(n.ty.width()));
    let r3 = b.int(n.ty, 1);
    let r4 = b.make(Op::Sub, n.ty, NONE, &[r2, r3]);
    let r5 = b.make(Op::AShr, n.ty, NONE, &[r1, r4]);
    let r6 = b.make(Op::Shl, n.ty, NONE, &[r3, r4]);
    let r7 = b.make(Op::Xor, n.ty, NONE, &[r5, r6]);
    let r8 = b.make(Op::Select, n.ty, NONE, &[r0, r7, r1]);
    return b.finish(80, r8);
}
#[allow(unused, clippy::all)]
fn expand_uadd_sat(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand uadd_sat(x, y) => (x + y) | sext(x + y <u x);
    let r0 = b.make(Op::Add, n.ty, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::ULt, I1, n.ty, &[r0, n.args[0]]);
    let r2 = b.make(Op::SExt, n.ty, I1, &[r1]);
    let r3 = b.make(Op::Or, n.ty, NONE, &[r0, r2]);
    return b.finish(81, r3);
}
#[allow(unused, clippy::all)]
fn expand_ssub_sat(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand ssub_sat(x, y) => ssub_overflows(x, y) ? sign(x - y) ^ least(x) : x - y;
    let r0 = b.make(Op::SSubOverflows, I1, n.ty, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::Sub, n.ty, NONE, &[n.args[0], n.args[1]]);
    let r2 = b.int(n.ty, i64::from(n.ty.width()));
    let r3 = b.int(n.ty, 1);
    let r4 = b.make(Op::Sub, n.ty, NONE, &[r2, r3]);
    let r5 = b.make(Op::AShr, n.ty, NONE, &[r1, r4]);
    let r6 = b.make(Op::Shl, n.ty, NONE, &[r3, r4]);
    let r7 = b.make(Op::Xor, n.ty, NONE, &[r5, r6]);
    let r8 = b.make(Op::Select, n.ty, NONE, &[r0, r7, r1]);
    return b.finish(82, r8);
}
#[allow(unused, clippy::all)]
fn expand_usub_sat(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand usub_sat(x, y) => (x - y) & (zext(x <u y) - 1);
    let r0 = b.make(Op::Sub, n.ty, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::ULt, I1, n.ty, &[n.args[0], n.args[1]]);
    let r2 = b.make(Op::ZExt, n.ty, I1, &[r1]);
    let r3 = b.int(n.ty, 1);
    let r4 = b.make(Op::Sub, n.ty, NONE, &[r2, r3]);
    let r5 = b.make(Op::And, n.ty, NONE, &[r0, r4]);
    return b.finish(83, r5);
}
#[allow(unused, clippy::all)]
fn expand_sadd_overflows(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand sadd_overflows(x, y) => (x + y < x) ^ (y < 0);
    let r0 = b.make(Op::Add, n.from, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::Lt, I1, n.from, &[r0, n.args[0]]);
    let r2 = b.int(n.from, 0);
    let r3 = b.make(Op::Lt, I1, n.from, &[n.args[1], r2]);
    let r4 = b.make(Op::Xor, I1, NONE, &[r1, r3]);
    return b.finish(84, r4);
}
#[allow(unused, clippy::all)]
fn expand_uadd_overflows(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand uadd_overflows(x, y) => x + y <u x;
    let r0 = b.make(Op::Add, n.from, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::ULt, I1, n.from, &[r0, n.args[0]]);
    return b.finish(85, r1);
}
#[allow(unused, clippy::all)]
fn expand_ssub_overflows(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand ssub_overflows(x, y) => (x < x - y) ^ (y < 0);
    let r0 = b.make(Op::Sub, n.from, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::Lt, I1, n.from, &[n.args[0], r0]);
    let r2 = b.int(n.from, 0);
    let r3 = b.make(Op::Lt, I1, n.from, &[n.args[1], r2]);
    let r4 = b.make(Op::Xor, I1, NONE, &[r1, r3]);
    return b.finish(86, r4);
}
#[allow(unused, clippy::all)]
fn expand_smul_overflows(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand smul_overflows(x, y) => mul_high(x, y) != sign(x * y);
    let r0 = b.make(Op::MulHigh, n.from, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.make(Op::Mul, n.from, NONE, &[n.args[0], n.args[1]]);
    let r2 = b.int(n.from, i64::from(n.from.width()));
    let r3 = b.int(n.from, 1);
    let r4 = b.make(Op::Sub, n.from, NONE, &[r2, r3]);
    let r5 = b.make(Op::AShr, n.from, NONE, &[r1, r4]);
    let r6 = b.make(Op::Ne, I1, n.from, &[r0, r5]);
    return b.finish(87, r6);
}
#[allow(unused, clippy::all)]
fn expand_umul_overflows(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand umul_overflows(x, y) => umul_high(x, y) != 0;
    let r0 = b.make(Op::UMulHigh, n.from, NONE, &[n.args[0], n.args[1]]);
    let r1 = b.int(n.from, 0);
    let r2 = b.make(Op::Ne, I1, n.from, &[r0, r1]);
    return b.finish(88, r2);
}
#[allow(unused, clippy::all)]
fn expand_select(b: &mut Builder, n: &Node) -> Option<NodeId> {
    /// expand c ? x : y => y ^ ((x ^ y) & sext(c));
    let r0 = b.make(Op::Xor, n.ty, NONE, &[n.args[1], n.args[2]]);
    let r1 = b.make(Op::SExt, n.ty, I1, &[n.args[0]]);
    let r2 = b.make(Op::And, n.ty, NONE, &[r0, r1]);
    let r3 = b.make(Op::Xor, n.ty, NONE, &[n.args[2], r2]);
    return b.finish(89, r3);
}
#[inline]
#[allow(dead_code)]
fn value(constant: &Node, ty: Type) -> i64 {
    constant.constant(ty).unwrap_or(0)
}
#[inline]
fn add(ty: Type, a: i64, b: i64) -> i64 {
    eval(Op::Add, ty, Type::NONE, [a, b, 0]).unwrap_or(0)
}
#[inline]
fn sub(ty: Type, a: i64, b: i64) -> i64 {
    eval(Op::Sub, ty, Type::NONE, [a, b, 0]).unwrap_or(0)
}
#[inline]
fn and(ty: Type, a: i64, b: i64) -> i64 {
    eval(Op::And, ty, Type::NONE, [a, b, 0]).unwrap_or(0)
}
#[inline]
fn or(ty: Type, a: i64, b: i64) -> i64 {
    eval(Op::Or, ty, Type::NONE, [a, b, 0]).unwrap_or(0)
}
#[inline]
fn xor(ty: Type, a: i64, b: i64) -> i64 {
    eval(Op::Xor, ty, Type::NONE, [a, b, 0]).unwrap_or(0)
}
#[inline]
fn lshr(ty: Type, a: i64, b: i64) -> Option<i64> {
    eval(Op::LShr, ty, Type::NONE, [a, b, 0])
}
#[inline]
fn cttz(ty: Type, a: i64) -> i64 {
    eval(Op::TrailingZeros, ty, Type::NONE, [a, 0, 0]).unwrap_or(0)
}
#[inline]
fn eq(ty: Type, a: i64, b: i64) -> bool {
    eval(Op::Eq, Type::I1, ty, [a, b, 0]) == Some(-1)
}
#[inline]
fn ne(ty: Type, a: i64, b: i64) -> bool {
    eval(Op::Ne, Type::I1, ty, [a, b, 0]) == Some(-1)
}
#[inline]
fn ult(ty: Type, a: i64, b: i64) -> bool {
    eval(Op::ULt, Type::I1, ty, [a, b, 0]) == Some(-1)
}
#[inline]
fn uge(ty: Type, a: i64, b: i64) -> bool {
    eval(Op::UGe, Type::I1, ty, [a, b, 0]) == Some(-1)
}
const NONE: Type = Type::from_bits(0);
const I1: Type = Type::from_bits(1);
const I64: Type = Type::from_bits(64);
const fn source(file: &'static str, line: u32, text: &'static str) -> RuleSource {
    RuleSource { file, line, text }
}
const SOURCES: &[RuleSource] = &[
    source("rewrites.isa", 7, "rewrite x + 0 => x;"),
    source("rewrites.isa", 10, "rewrite (x + #j) + #k => x + (j + k);"),
    source("rewrites.isa", 11, "rewrite (#j - x) + #k => (j + k) - x;"),
    source("rewrites.isa", 13, "rewrite x + (0 - y) => x - y;"),
    source("rewrites.isa", 13, "rewrite x + (0 - y) => x - y;"),
    source("rewrites.isa", 9, "rewrite x - x => 0;"),
    source("rewrites.isa", 12, "rewrite #j - (x + #k) => (j - k) - x;"),
    source("rewrites.isa", 14, "rewrite x - (0 - y) => x + y;"),
    source("rewrites.isa", 8, "rewrite x - #k => x + -k;"),
    source("rewrites.isa", 16, "rewrite x * 0 => 0;"),
    source("rewrites.isa", 17, "rewrite x * -1 => 0 - x;"),
    source("rewrites.isa", 18, "rewrite x * #k if is_power_of_two(k) => x << cttz(k);"),
    source("rewrites.isa", 19, "rewrite umul_high(x, 0) => 0;"),
    source("rewrites.isa", 24, "rewrite x & x => x;"),
    source("rewrites.isa", 30, "rewrite (x & #j) & #k => x & (j & k);"),
    source("rewrites.isa", 29, "rewrite x | -1 => -1;"),
    source("rewrites.isa", 27, "rewrite x | 0 => x;"),
    source("rewrites.isa", 25, "rewrite x | x => x;"),
    source("rewrites.isa", 31, "rewrite (x | #j) | #k => x | (j | k);"),
    source("rewrites.isa", 28, "rewrite x ^ 0 => x;"),
    source("rewrites.isa", 26, "rewrite x ^ x => 0;"),
    source("rewrites.isa", 32, "rewrite (x ^ #j) ^ #k => x ^ (j ^ k);"),
    source("rewrites.isa", 61, "rewrite !test(x, y) => opposite(x, y);"),
    source("rewrites.isa", 61, "rewrite !test(x, y) => opposite(x, y);"),
    source("rewrites.isa", 61, "rewrite !test(x, y) => opposite(x, y);"),
    source("rewrites.isa", 61, "rewrite !test(x, y) => opposite(x, y);"),
    source("rewrites.isa", 61, "rewrite !test(x, y) => opposite(x, y);"),
    source("rewrites.isa", 61, "rewrite !test(x, y) => opposite(x, y);"),
    source("rewrites.isa", 34, "rewrite x << 0 => x;"),
    source(
        "rewrites.isa",
        38,
        "rewrite (x << #j) << #k if in_range(j) && in_range(k) && in_range(j + k) && j + k >=u j => x << (j + k);",
    ),
    source("rewrites.isa", 36, "rewrite x >>u 0 => x;"),
    source(
        "rewrites.isa",
        39,
        "rewrite (x >>u #j) >>u #k if in_range(j) && in_range(k) && in_range(j + k) && j + k >=u j => x >>u (j + k);",
    ),
    source(
        "rewrites.isa",
        43,
        "rewrite (x & #mask) >>u #n if in_range(n) => (x >>u n) & (mask >>u n);",
    ),
    source("rewrites.isa", 35, "rewrite x >> 0 => x;"),
    source(
        "rewrites.isa",
        40,
        "rewrite (x >> #j) >> #k if in_range(j) && in_range(k) && in_range(j + k) && j + k >=u j => x >> (j + k);",
    ),
    source(
        "rewrites.isa",
        47,
        "rewrite rotl(x, #n) if is_power_of_two(width(n)) => rotr(x, -n & (width(n) - 1));",
    ),
    source("rewrites.isa", 45, "rewrite fshl(x, x, n) => rotl(x, n);"),
    source("rewrites.isa", 46, "rewrite fshr(x, x, n) => rotr(x, n);"),
    source("rewrites.isa", 65, "rewrite test(x ^ y, 0) => test(x, y);"),
    source("rewrites.isa", 65, "rewrite test(x ^ y, 0) => test(x, y);"),
    source("rewrites.isa", 50, "rewrite #k < x if k != -1 >>u 1 => x >= k + 1;"),
    source("rewrites.isa", 51, "rewrite #k >= x if k != -1 >>u 1 => x < k + 1;"),
    source("rewrites.isa", 55, "rewrite x <u 0 => false;"),
    source("rewrites.isa", 57, "rewrite x <u 1 => x == 0;"),
    source("rewrites.isa", 52, "rewrite #k <u x if k != -1 => x >=u k + 1;"),
    source("rewrites.isa", 56, "rewrite x >=u 0 => true;"),
    source("rewrites.isa", 58, "rewrite x >=u 1 => x != 0;"),
    source("rewrites.isa", 53, "rewrite #k >=u x if k != -1 => x <u k + 1;"),
    source("rewrites.isa", 68, "rewrite true ? x : y => x;"),
    source("rewrites.isa", 69, "rewrite false ? x : y => y;"),
    source("rewrites.isa", 70, "rewrite c ? x : x => x;"),
    source("rewrites.isa", 71, "rewrite !c ? x : y => c ? y : x;"),
    source("rewrites.isa", 73, "rewrite c ? x : false => c & x;"),
    source("rewrites.isa", 74, "rewrite c ? true : x => c | x;"),
    source(
        "rewrites.isa",
        76,
        "rewrite c ? #j : #k if width(k) >u 1 && j == k + 1 => zext(c) + k;",
    ),
    source(
        "rewrites.isa",
        77,
        "rewrite c ? #j : #k if width(k) >u 1 && k == j + 1 => zext(!c) + j;",
    ),
    source("rewrites.isa", 82, "rewrite trunc(trunc(x)) => trunc(x);"),
    source("rewrites.isa", 79, "rewrite zext(zext(x)) => zext(x);"),
    source("rewrites.isa", 80, "rewrite sext(zext(x)) => zext(x);"),
    source("rewrites.isa", 81, "rewrite sext(sext(x)) => sext(x);"),
    source(
        "rewrites.isa",
        21,
        "rewrite x /u #k if is_power_of_two(k) => x >>u cttz(k);",
    ),
    source("rewrites.isa", 22, "rewrite x %u #k if is_power_of_two(k) => x & (k - 1);"),
    source(
        "expansions.isa",
        43,
        "expand mul_high(x, y) => umul_high(x, y) - (sign(x) & y) - (sign(y) & x);",
    ),
    source(
        "expansions.isa",
        46,
        "expand umul_high(x, y) => { let half = width(x) >>u 1; let low = -1 >>u half; let middle = (x >>u half) * (y & low) + (((x & low) * (y & low)) >>u half); let carried = (x & low) * (y >>u half) + (middle & low); (x >>u half) * (y >>u half) + (middle >>u half) + (carried >>u half) };",
    ),
    source(
        "expansions.isa",
        40,
        "expand rotl(x, n) => (x << (n %u width(n))) | (x >>u complement(n));",
    ),
    source(
        "expansions.isa",
        41,
        "expand rotr(x, n) => (x >>u (n %u width(n))) | (x << complement(n));",
    ),
    source("expansions.isa", 35, "expand fshl(x: i1, y, n) => x;"),
    source(
        "expansions.isa",
        26,
        "expand fshl(x, y, n) => { let n = n %u width(n); (x << n) | ((y >>u 1) >>u (width(n) - 1 - n)) };",
    ),
    source("expansions.isa", 36, "expand fshr(x: i1, y, n) => y;"),
    source(
        "expansions.isa",
        30,
        "expand fshr(x, y, n) => { let n = n %u width(n); (y >>u n) | ((x << 1) << (width(n) - 1 - n)) };",
    ),
    source("expansions.isa", 8, "expand smin(x, y) => x < y ? x : y;"),
    source("expansions.isa", 9, "expand smax(x, y) => y < x ? x : y;"),
    source("expansions.isa", 10, "expand umin(x, y) => x <u y ? x : y;"),
    source("expansions.isa", 11, "expand umax(x, y) => y <u x ? x : y;"),
    source("expansions.isa", 12, "expand abs(x) => (x ^ sign(x)) - sign(x);"),
    source(
        "expansions.isa",
        66,
        "expand ctlz(x) => ctpop(~smear(smear(smear(smear(smear(smear(x, 1), 2), 4), 8), 16), 32));",
    ),
    source("expansions.isa", 67, "expand cttz(x) => ctpop(~x & (x - 1));"),
    source(
        "expansions.isa",
        57,
        "expand ctpop(x) => { let pairs = x - ((x >>u 1) & stripes(1)); let nibbles = (pairs & stripes(2)) + ((pairs >>u 2) & stripes(2)); let bytes = (nibbles + (nibbles >>u 4)) & stripes(4); (bytes * (-1 /u 255)) >>u (width(x) - 8) };",
    ),
    source(
        "expansions.isa",
        73,
        "expand bswap(x) => swap_runs(swap_runs(swap_runs(x, 8), 16), 32);",
    ),
    source(
        "expansions.isa",
        74,
        "expand bitreverse(x) => swap_runs(swap_runs(swap_runs(bswap(x), 4), 2), 1);",
    ),
    source(
        "expansions.isa",
        22,
        "expand sadd_sat(x, y) => sadd_overflows(x, y) ? sign(x + y) ^ least(x) : x + y;",
    ),
    source("expansions.isa", 20, "expand uadd_sat(x, y) => (x + y) | sext(x + y <u x);"),
    source(
        "expansions.isa",
        23,
        "expand ssub_sat(x, y) => ssub_overflows(x, y) ? sign(x - y) ^ least(x) : x - y;",
    ),
    source(
        "expansions.isa",
        21,
        "expand usub_sat(x, y) => (x - y) & (zext(x <u y) - 1);",
    ),
    source(
        "expansions.isa",
        15,
        "expand sadd_overflows(x, y) => (x + y < x) ^ (y < 0);",
    ),
    source("expansions.isa", 14, "expand uadd_overflows(x, y) => x + y <u x;"),
    source(
        "expansions.isa",
        16,
        "expand ssub_overflows(x, y) => (x < x - y) ^ (y < 0);",
    ),
    source(
        "expansions.isa",
        18,
        "expand smul_overflows(x, y) => mul_high(x, y) != sign(x * y);",
    ),
    source("expansions.isa", 17, "expand umul_overflows(x, y) => umul_high(x, y) != 0;"),
    source("expansions.isa", 6, "expand c ? x : y => y ^ ((x ^ y) & sext(c));"),
];

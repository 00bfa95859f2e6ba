// Generated from the specs by `cargo xtask regen`. Do not edit.

#[allow(unused_imports)]
use crate::{
    backend::{Input, Legal, Node, NodeId, RuleSource, Rules, Selector},
    machine::{Condition, ModifierId, Opcode, Reg},
    ops::{Op, Type, eval},
};
/// The selection rules.
pub static RULES: Rules = Rules {
    select: dispatch,
    legal: LEGAL,
    sources: SOURCES,
};
fn dispatch(s: &mut Selector<'_>, id: NodeId) -> bool {
    match s.node(id).op {
        Op::Const => select_const(s, id),
        Op::Symbol => select_symbol(s, id),
        Op::GotSymbol => select_got_symbol(s, id),
        Op::ThreadSymbol => select_thread_symbol(s, id),
        Op::GotThreadSymbol => select_got_thread_symbol(s, id),
        Op::Add => select_add(s, id),
        Op::Sub => select_sub(s, id),
        Op::Mul => select_mul(s, id),
        Op::MulHigh => select_mul_high(s, id),
        Op::UMulHigh => select_umul_high(s, id),
        Op::And => select_and(s, id),
        Op::Or => select_or(s, id),
        Op::Xor => select_xor(s, id),
        Op::Shl => select_shl(s, id),
        Op::LShr => select_lshr(s, id),
        Op::AShr => select_ashr(s, id),
        Op::RotateLeft => select_rotl(s, id),
        Op::RotateRight => select_rotr(s, id),
        Op::SMin => select_smin(s, id),
        Op::SMax => select_smax(s, id),
        Op::UMin => select_umin(s, id),
        Op::UMax => select_umax(s, id),
        Op::LeadingZeros => select_ctlz(s, id),
        Op::TrailingZeros => select_cttz(s, id),
        Op::CountOnes => select_ctpop(s, id),
        Op::ByteSwap => select_bswap(s, id),
        Op::Eq => select_eq(s, id),
        Op::Ne => select_ne(s, id),
        Op::Lt => select_lt(s, id),
        Op::Ge => select_ge(s, id),
        Op::ULt => select_ult(s, id),
        Op::UGe => select_uge(s, id),
        Op::Select => select_select(s, id),
        Op::FAdd => select_fadd(s, id),
        Op::FSub => select_fsub(s, id),
        Op::FMul => select_fmul(s, id),
        Op::FDiv => select_fdiv(s, id),
        Op::Fma => select_fma(s, id),
        Op::FNeg => select_fneg(s, id),
        Op::FAbs => select_fabs(s, id),
        Op::CopySign => select_copysign(s, id),
        Op::Sqrt => select_sqrt(s, id),
        Op::FMin => select_fmin(s, id),
        Op::FMax => select_fmax(s, id),
        Op::FEq => select_feq(s, id),
        Op::FLt => select_flt(s, id),
        Op::FLe => select_fle(s, id),
        Op::Unordered => select_unordered(s, id),
        Op::SExt => select_sext(s, id),
        Op::Bitcast => select_bitcast(s, id),
        Op::FloatExtend => select_fpext(s, id),
        Op::FloatNarrow => select_fptrunc(s, id),
        Op::SToFloat => select_sitofp(s, id),
        Op::UToFloat => select_uitofp(s, id),
        Op::FloatToS => select_fptosi(s, id),
        Op::FloatToU => select_fptoui(s, id),
        Op::SDiv => select_sdiv(s, id),
        Op::UDiv => select_udiv(s, id),
        Op::SRem => select_srem(s, id),
        Op::URem => select_urem(s, id),
        Op::Load => select_load(s, id),
        Op::LoadSigned => select_load_signed(s, id),
        Op::LoadUnsigned => select_load_unsigned(s, id),
        Op::Store => select_store(s, id),
        Op::AtomicSwap => select_atomic_swap(s, id),
        Op::AtomicAdd => select_atomic_add(s, id),
        Op::AtomicAnd => select_atomic_and(s, id),
        Op::AtomicOr => select_atomic_or(s, id),
        Op::AtomicXor => select_atomic_xor(s, id),
        Op::AtomicSMin => select_atomic_smin(s, id),
        Op::AtomicSMax => select_atomic_smax(s, id),
        Op::AtomicUMin => select_atomic_umin(s, id),
        Op::AtomicUMax => select_atomic_umax(s, id),
        Op::CompareSwap => select_compare_swap(s, id),
        Op::Barrier => select_barrier(s, id),
        Op::Trap => select_trap(s, id),
        Op::Breakpoint => select_breakpoint(s, id),
        Op::Call => select_call(s, id),
        Op::Branch => select_branch(s, id),
        Op::Goto => select_goto(s, id),
        Op::Return => select_return(s, id),
        Op::TailCall => select_tail_call(s, id),
        _ => false,
    }
}
#[allow(unused, clippy::all)]
fn select_const(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let k = value(&n, I32);
            if fits_simm12(k) {
                /// #imm if fits(simm12, #imm) => li(#imm)
                let inputs = [Input::Imm(k)];
                return s.finish(0, inst::LI, &inputs);
            }
            if let Some(v) = ashr(I32, k, 12) && let Some(v_2) = shl(I32, v, 12)
                && eq(I32, v_2, k) && fits_upper20(v)
            {
                /// #k if eq(shl(ashr(#k, 12), 12), #k) && fits(upper20, ashr(#k, 12)) => lui(ashr(#k, 12))
                let inputs = [Input::Imm(v)];
                return s.finish(1, inst::LUI, &inputs);
            }
            /// #value => li32(#value)
            let inputs = [Input::Imm(k)];
            return s.finish(2, inst::LI32, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                /// rule (#k: f32) => fmv.w.x(bitcast<i32>(k));
                let k_2 = value(&n, F32);
                let r0 = s.builder().int(I32, k_2);
                let inputs = [Input::Node(r0)];
                return s.finish(3, inst::FMV_W_X, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let k_3 = value(&n, F64);
                if eq(I64, k_3, 0) {
                    /// rule (#k: f64) if bitcast<i64>(k) == 0 => fcvt.d.w(zero);
                    let inputs = [Input::Reg(Reg(0)), Input::Imm(0)];
                    return s.finish(4, inst::FCVT_D_W, &inputs);
                }
                /// rule (#k: f64) => fld.symbol(literal(k));
                let r0 = s.builder().literal(F64, k_3);
                let inputs = [Input::Symbol(r0, None)];
                return s.finish(5, inst::FLD_SYMBOL, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_symbol(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// s: symbol => lla(s: symbol)
    let inputs = [Input::Symbol(id, None)];
    return s.finish(6, inst::LLA, &inputs);
}
#[allow(unused, clippy::all)]
fn select_got_symbol(s: &mut Selector<'_>, id: NodeId) -> bool {
    if s.has(IF_NO_PIC_NO_MEDIUM_MODEL) {
        /// rule (s: got_symbol) => addi(lui(hi(s)), lo(s));
        let inputs = [Input::Symbol(id, Some(ModifierId(3)))];
        let r0 = s.emit(inst::LUI, &inputs);
        let inputs = [r0, Input::Symbol(id, Some(ModifierId(4)))];
        return s.finish(7, inst::ADDI, &inputs);
    }
    /// s: got_symbol => lga(s: got_symbol)
    let inputs = [Input::Symbol(id, None)];
    return s.finish(8, inst::LGA, &inputs);
}
#[allow(unused, clippy::all)]
fn select_thread_symbol(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// rule (s: thread_symbol) => addi(add(lui(tprel_hi(s)), tp), tprel_lo(s));
    let inputs = [Input::Symbol(id, Some(ModifierId(7)))];
    let r0 = s.emit(inst::LUI, &inputs);
    let inputs = [r0, Input::Reg(Reg(4))];
    let r1 = s.emit(inst::ADD, &inputs);
    let inputs = [r1, Input::Symbol(id, Some(ModifierId(8)))];
    return s.finish(9, inst::ADDI, &inputs);
}
#[allow(unused, clippy::all)]
fn select_got_thread_symbol(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// s: got_thread_symbol => thread_address(s: got_thread_symbol)
    let inputs = [Input::Symbol(id, None)];
    return s.finish(10, inst::THREAD_ADDRESS, &inputs);
}
#[allow(unused, clippy::all)]
fn select_add(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            if fits_simm12(k1) {
                /// add(rs1, #imm) if fits(simm12, #imm) => addi(rs1, #imm)
                let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                return s.finish(11, inst::ADDI, &inputs);
            }
        }
        if s.has(IF_ZBA) {
            let n0 = *s.node(n.args[0]);
            if n0.op == Op::Shl && n0.ty == I32 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I32);
                    match k01 {
                        1 => {
                            /// add(shl(rs1, 1), rs2) => sh1add(rs1, rs2)
                            let inputs = [
                                Input::Node(n0.args[0]),
                                Input::Node(n.args[1]),
                            ];
                            return s.finish(12, inst::SH1ADD, &inputs);
                        }
                        2 => {
                            /// add(shl(rs1, 2), rs2) => sh2add(rs1, rs2)
                            let inputs = [
                                Input::Node(n0.args[0]),
                                Input::Node(n.args[1]),
                            ];
                            return s.finish(13, inst::SH2ADD, &inputs);
                        }
                        3 => {
                            /// add(shl(rs1, 3), rs2) => sh3add(rs1, rs2)
                            let inputs = [
                                Input::Node(n0.args[0]),
                                Input::Node(n.args[1]),
                            ];
                            return s.finish(14, inst::SH3ADD, &inputs);
                        }
                        _ => {}
                    }
                }
            }
            if n1.op == Op::Shl && n1.ty == I32 {
                let n11 = *s.node(n1.args[1]);
                if n11.op == Op::Const && s.covers(n.args[1]) {
                    let k11 = value(&n11, I32);
                    match k11 {
                        1 => {
                            /// add(rs2, shl(rs1, 1)) => sh1add(rs1, rs2)
                            let inputs = [
                                Input::Node(n1.args[0]),
                                Input::Node(n.args[0]),
                            ];
                            return s.finish(15, inst::SH1ADD, &inputs);
                        }
                        2 => {
                            /// add(rs2, shl(rs1, 2)) => sh2add(rs1, rs2)
                            let inputs = [
                                Input::Node(n1.args[0]),
                                Input::Node(n.args[0]),
                            ];
                            return s.finish(16, inst::SH2ADD, &inputs);
                        }
                        3 => {
                            /// add(rs2, shl(rs1, 3)) => sh3add(rs1, rs2)
                            let inputs = [
                                Input::Node(n1.args[0]),
                                Input::Node(n.args[0]),
                            ];
                            return s.finish(17, inst::SH3ADD, &inputs);
                        }
                        _ => {}
                    }
                }
            }
        }
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            if lt(I32, 2047, k1) && ge(I32, 4094, k1) {
                let v = sub(I32, k1, 2047);
                if fits_simm12(v) {
                    /// rule x + #k if k > 2047 && k <= 4094 => addi(addi(x, 2047), k - 2047);
                    let inputs = [Input::Node(n.args[0]), Input::Imm(2047)];
                    let r0 = s.emit(inst::ADDI, &inputs);
                    let inputs = [r0, Input::Imm(v)];
                    return s.finish(18, inst::ADDI, &inputs);
                }
            }
            if lt(I32, k1, -2048) && ge(I32, k1, -4096) {
                let v_2 = add(I32, k1, 2048);
                if fits_simm12(v_2) {
                    /// rule x + #k if k < -2048 && k >= -4096 => addi(addi(x, -2048), k + 2048);
                    let inputs = [Input::Node(n.args[0]), Input::Imm(-2048)];
                    let r0 = s.emit(inst::ADDI, &inputs);
                    let inputs = [r0, Input::Imm(v_2)];
                    return s.finish(19, inst::ADDI, &inputs);
                }
            }
        }
        /// add(rs1, rs2) => add(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(20, inst::ADD, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sub(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n0 = *s.node(n.args[0]);
        if n0.op == Op::Const {
            let k0 = value(&n0, I32);
            if k0 == 0 {
                /// sub(0, rs) => neg(rs)
                let inputs = [Input::Node(n.args[1])];
                return s.finish(21, inst::NEG, &inputs);
            }
        }
        /// sub(rs1, rs2) => sub(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(22, inst::SUB, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_mul(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n0 = *s.node(n.args[0]);
        if n0.op == Op::And {
            let n1 = *s.node(n.args[1]);
            if n1.op == Op::Const && s.has(IF_ZBB) && n0.ty == I32 {
                let n00 = *s.node(n0.args[0]);
                if n00.op == Op::LShr {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && n00.ty == I32 {
                        let n000 = *s.node(n00.args[0]);
                        if n000.op == Op::Or {
                            let n001 = *s.node(n00.args[1]);
                            if n001.op == Op::Const && n000.ty == I32 {
                                let n0000 = *s.node(n000.args[0]);
                                if n0000.op == Op::Add && n0000.ty == I32 {
                                    let n00000 = *s.node(n0000.args[0]);
                                    if n00000.op == Op::And {
                                        let n00001 = *s.node(n0000.args[1]);
                                        if n00001.op == Op::Const && n00000.ty == I32 {
                                            let n000001 = *s.node(n00000.args[1]);
                                            if n000001.op == Op::Const && n00000.args[0] == n000.args[1]
                                                && s.covers(n.args[0]) && s.covers(n0.args[0])
                                                && s.covers(n00.args[0]) && s.covers(n000.args[0])
                                                && s.covers(n0000.args[0])
                                            {
                                                let k000001 = value(&n000001, I32);
                                                if k000001 == 0x7f7f7f7f {
                                                    let k00001 = value(&n00001, I32);
                                                    if k00001 == 0x7f7f7f7f {
                                                        let k001 = value(&n001, I32);
                                                        if k001 == 7 {
                                                            let k01 = value(&n01, I32);
                                                            if k01 == 0x1010101 {
                                                                let k1 = value(&n1, I32);
                                                                if k1 == 255 {
                                                                    /// mul(and(lshr(or(add(and(rs1, 0x7f7f7f7f), 0x7f7f7f7f), rs1), 7), 0x1010101), 255) => orc.b(rs1)
                                                                    let inputs = [Input::Node(n00000.args[0])];
                                                                    return s.finish(23, inst::ORC_B, &inputs);
                                                                }
                                                            }
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                }
                                let n0001 = *s.node(n000.args[1]);
                                if n0001.op == Op::Add && n0001.ty == I32 {
                                    let n00010 = *s.node(n0001.args[0]);
                                    if n00010.op == Op::And {
                                        let n00011 = *s.node(n0001.args[1]);
                                        if n00011.op == Op::Const && n00010.ty == I32 {
                                            let n000101 = *s.node(n00010.args[1]);
                                            if n000101.op == Op::Const && n000.args[0] == n00010.args[0]
                                                && s.covers(n.args[0]) && s.covers(n0.args[0])
                                                && s.covers(n00.args[0]) && s.covers(n000.args[1])
                                                && s.covers(n0001.args[0])
                                            {
                                                let k000101 = value(&n000101, I32);
                                                if k000101 == 0x7f7f7f7f {
                                                    let k00011 = value(&n00011, I32);
                                                    if k00011 == 0x7f7f7f7f {
                                                        let k001 = value(&n001, I32);
                                                        if k001 == 7 {
                                                            let k01 = value(&n01, I32);
                                                            if k01 == 0x1010101 {
                                                                let k1 = value(&n1, I32);
                                                                if k1 == 255 {
                                                                    /// mul(and(lshr(or(rs1, add(and(rs1, 0x7f7f7f7f), 0x7f7f7f7f)), 7), 0x1010101), 255) => orc.b(rs1)
                                                                    let inputs = [Input::Node(n000.args[0])];
                                                                    return s.finish(24, inst::ORC_B, &inputs);
                                                                }
                                                            }
                                                        }
                                                    }
                                                }
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
        if s.has(IF_M) {
            /// mul(rs1, rs2) => mul(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(25, inst::MUL, &inputs);
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_mul_high(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_M) {
        /// mul_high(rs1, rs2) => mulh(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(26, inst::MULH, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_umul_high(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_M) {
        /// umul_high(rs1, rs2) => mulhu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(27, inst::MULHU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_and(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::LShr && n0.ty == I32 {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && s.covers_alone(n.args[0]) {
                        let k1 = value(&n1, I32);
                        if lt(I32, 0, k1) && eq(I32, and(I32, k1, add(I32, k1, 1)), 0)
                            && !fits_simm12(k1)
                        {
                            let k01 = value(&n01, I32);
                            let v = ctlz(I32, k1);
                            if ult(I32, k01, v) {
                                let v_2 = sub(I32, v, k01);
                                if fits_shamt(v_2) && fits_shamt(v) {
                                    /// rule (x >>u #n) & #mask if low_ones(mask) && !fits(simm12, mask) && n <u ctlz(mask) => srli(slli(x, ctlz(mask) - n), ctlz(mask));
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(v_2)];
                                    let r0 = s.emit(inst::SLLI, &inputs);
                                    let inputs = [r0, Input::Imm(v)];
                                    return s.finish(28, inst::SRLI, &inputs);
                                }
                            }
                        }
                    }
                }
                if s.has(IF_ZBB) {
                    let k1 = value(&n1, I32);
                    if k1 == 0xffff {
                        /// and(rs1, 0xffff) => zext.h(rs1)
                        let inputs = [Input::Node(n.args[0])];
                        return s.finish(29, inst::ZEXT_H, &inputs);
                    }
                }
                let k1 = value(&n1, I32);
                if fits_simm12(k1) {
                    /// and(rs1, #imm) if fits(simm12, #imm) => andi(rs1, #imm)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(30, inst::ANDI, &inputs);
                }
            }
            Op::Xor => {
                if s.has(IF_ZBB) && n1.ty == I32 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I32);
                        if k11 == -1 {
                            /// and(rs1, xor(rs2, -1)) => andn(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(31, inst::ANDN, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        let n0 = *s.node(n.args[0]);
        if n0.op == Op::Xor && s.has(IF_ZBB) && n0.ty == I32 {
            let n01 = *s.node(n0.args[1]);
            if n01.op == Op::Const && s.covers(n.args[0]) {
                let k01 = value(&n01, I32);
                if k01 == -1 {
                    /// and(xor(rs2, -1), rs1) => andn(rs1, rs2)
                    let inputs = [Input::Node(n.args[1]), Input::Node(n0.args[0])];
                    return s.finish(32, inst::ANDN, &inputs);
                }
            }
        }
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            let v_3 = xor(I32, k1, -1);
            if lt(I32, 0, v_3) && eq(I32, and(I32, v_3, add(I32, v_3, 1)), 0) {
                let v_4 = cttz(I32, k1);
                if fits_shamt(v_4) {
                    /// rule x & #mask if low_ones(~mask) => slli(srli(x, cttz(mask)), cttz(mask));
                    let inputs = [Input::Node(n.args[0]), Input::Imm(v_4)];
                    let r0 = s.emit(inst::SRLI, &inputs);
                    let inputs = [r0, Input::Imm(v_4)];
                    return s.finish(33, inst::SLLI, &inputs);
                }
            }
            if lt(I32, 0, k1) && eq(I32, and(I32, k1, add(I32, k1, 1)), 0) {
                let v = ctlz(I32, k1);
                if fits_shamt(v) {
                    /// rule x & #mask if low_ones(mask) => srli(slli(x, ctlz(mask)), ctlz(mask));
                    let inputs = [Input::Node(n.args[0]), Input::Imm(v)];
                    let r0 = s.emit(inst::SLLI, &inputs);
                    let inputs = [r0, Input::Imm(v)];
                    return s.finish(34, inst::SRLI, &inputs);
                }
            }
        }
        /// and(rs1, rs2) => and(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(35, inst::AND, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_or(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let k1 = value(&n1, I32);
                if fits_simm12(k1) {
                    /// or(rs1, #imm) if fits(simm12, #imm) => ori(rs1, #imm)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(36, inst::ORI, &inputs);
                }
            }
            Op::Xor => {
                if s.has(IF_ZBB) && n1.ty == I32 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I32);
                        if k11 == -1 {
                            /// or(rs1, xor(rs2, -1)) => orn(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(37, inst::ORN, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        let n0 = *s.node(n.args[0]);
        if n0.op == Op::Xor && s.has(IF_ZBB) && n0.ty == I32 {
            let n01 = *s.node(n0.args[1]);
            if n01.op == Op::Const && s.covers(n.args[0]) {
                let k01 = value(&n01, I32);
                if k01 == -1 {
                    /// or(xor(rs2, -1), rs1) => orn(rs1, rs2)
                    let inputs = [Input::Node(n.args[1]), Input::Node(n0.args[0])];
                    return s.finish(38, inst::ORN, &inputs);
                }
            }
        }
        /// or(rs1, rs2) => or(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(39, inst::OR, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_xor(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let n0 = *s.node(n.args[0]);
            if n0.op == Op::Xor && s.has(IF_ZBB) && n0.ty == I32 && s.covers(n.args[0]) {
                let k1 = value(&n1, I32);
                if k1 == -1 {
                    /// xor(xor(rs1, rs2), -1) => xnor(rs1, rs2)
                    let inputs = [Input::Node(n0.args[0]), Input::Node(n0.args[1])];
                    return s.finish(40, inst::XNOR, &inputs);
                }
            }
            let k1 = value(&n1, I32);
            if k1 == -1 {
                /// xor(rs, -1) => not(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(41, inst::NOT, &inputs);
            }
            if fits_simm12(k1) {
                /// xor(rs1, #imm) if fits(simm12, #imm) => xori(rs1, #imm)
                let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                return s.finish(42, inst::XORI, &inputs);
            }
        }
        /// xor(rs1, rs2) => xor(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(43, inst::XOR, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_shl(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::And && n0.ty == I32 {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && s.covers_alone(n.args[0]) {
                        let k01 = value(&n01, I32);
                        if lt(I32, 0, k01) && eq(I32, and(I32, k01, add(I32, k01, 1)), 0)
                            && !fits_simm12(k01)
                        {
                            let k1 = value(&n1, I32);
                            let v = ctlz(I32, k01);
                            if ult(I32, k1, v) && fits_shamt(v) {
                                let v_2 = sub(I32, v, k1);
                                if fits_shamt(v_2) {
                                    /// rule (x & #mask) << #n if low_ones(mask) && !fits(simm12, mask) && n <u ctlz(mask) => srli(slli(x, ctlz(mask)), ctlz(mask) - n);
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(v)];
                                    let r0 = s.emit(inst::SLLI, &inputs);
                                    let inputs = [r0, Input::Imm(v_2)];
                                    return s.finish(44, inst::SRLI, &inputs);
                                }
                            }
                        }
                    }
                }
                let k1 = value(&n1, I32);
                if fits_shamt(k1) {
                    /// shl(rs1, #amount) if fits(shamt, #amount) => slli(rs1, #amount)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(45, inst::SLLI, &inputs);
                }
            }
            Op::And => {
                if n1.ty == I32 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I32);
                        if k11 == 31 {
                            /// shl(rs1, and(rs2, 31)) => sll(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(46, inst::SLL, &inputs);
                        }
                        if eq(I32, and(I32, k11, 31), 31) {
                            /// shl(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => sll(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(47, inst::SLL, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        /// shl(rs1, rs2) => sll(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(48, inst::SLL, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_lshr(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let k1 = value(&n1, I32);
                if fits_shamt(k1) {
                    /// lshr(rs1, #amount) if fits(shamt, #amount) => srli(rs1, #amount)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(49, inst::SRLI, &inputs);
                }
            }
            Op::And => {
                if n1.ty == I32 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I32);
                        if k11 == 31 {
                            /// lshr(rs1, and(rs2, 31)) => srl(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(50, inst::SRL, &inputs);
                        }
                        if eq(I32, and(I32, k11, 31), 31) {
                            /// lshr(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => srl(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(51, inst::SRL, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        /// lshr(rs1, rs2) => srl(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(52, inst::SRL, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ashr(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::SExt && n0.ty == I32 {
                    match n0.from {
                        I8 => {
                            if s.covers_alone(n.args[0]) {
                                let k1 = value(&n1, I32);
                                if ult(I32, k1, 8) {
                                    let v = add(I32, 24, k1);
                                    if fits_shamt(v) {
                                        /// rule sext(x: T) >> #n if n <u width(T) => srai(slli(x, SPARE), SPARE + n);
                                        let inputs = [Input::Node(n0.args[0]), Input::Imm(24)];
                                        let r0 = s.emit(inst::SLLI, &inputs);
                                        let inputs = [r0, Input::Imm(v)];
                                        return s.finish(53, inst::SRAI, &inputs);
                                    }
                                }
                            }
                        }
                        I16 => {
                            if s.covers_alone(n.args[0]) {
                                let k1 = value(&n1, I32);
                                if ult(I32, k1, 16) {
                                    let v_2 = add(I32, 16, k1);
                                    if fits_shamt(v_2) {
                                        /// rule sext(x: T) >> #n if n <u width(T) => srai(slli(x, SPARE), SPARE + n);
                                        let inputs = [Input::Node(n0.args[0]), Input::Imm(16)];
                                        let r0 = s.emit(inst::SLLI, &inputs);
                                        let inputs = [r0, Input::Imm(v_2)];
                                        return s.finish(54, inst::SRAI, &inputs);
                                    }
                                }
                            }
                        }
                        _ => {}
                    }
                }
                let k1 = value(&n1, I32);
                if fits_shamt(k1) {
                    /// ashr(rs1, #amount) if fits(shamt, #amount) => srai(rs1, #amount)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(55, inst::SRAI, &inputs);
                }
            }
            Op::And => {
                if n1.ty == I32 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I32);
                        if k11 == 31 {
                            /// ashr(rs1, and(rs2, 31)) => sra(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(56, inst::SRA, &inputs);
                        }
                        if eq(I32, and(I32, k11, 31), 31) {
                            /// ashr(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => sra(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(57, inst::SRA, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        /// ashr(rs1, rs2) => sra(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(58, inst::SRA, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_rotl(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::And && n1.ty == I32 {
            let n11 = *s.node(n1.args[1]);
            if n11.op == Op::Const && s.covers(n.args[1]) {
                let k11 = value(&n11, I32);
                if eq(I32, and(I32, k11, 31), 31) {
                    /// rotl(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => rol(rs1, rs2)
                    let inputs = [Input::Node(n.args[0]), Input::Node(n1.args[0])];
                    return s.finish(59, inst::ROL, &inputs);
                }
            }
        }
        /// rotl(rs1, rs2) => rol(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(60, inst::ROL, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_rotr(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let k1 = value(&n1, I32);
                if fits_shamt(k1) {
                    /// rotr(rs1, #amount) if fits(shamt, #amount) => rori(rs1, #amount)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(61, inst::RORI, &inputs);
                }
            }
            Op::And => {
                if n1.ty == I32 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I32);
                        if eq(I32, and(I32, k11, 31), 31) {
                            /// rotr(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => ror(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(62, inst::ROR, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        /// rotr(rs1, rs2) => ror(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(63, inst::ROR, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_smin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// smin(rs1, rs2) => min(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(64, inst::MIN, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_smax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// smax(rs1, rs2) => max(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(65, inst::MAX, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_umin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// umin(rs1, rs2) => minu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(66, inst::MINU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_umax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// umax(rs1, rs2) => maxu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(67, inst::MAXU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ctlz(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// ctlz(rs1) => clz(rs1)
        let inputs = [Input::Node(n.args[0])];
        return s.finish(68, inst::CLZ, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_cttz(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// cttz(rs1) => ctz(rs1)
        let inputs = [Input::Node(n.args[0])];
        return s.finish(69, inst::CTZ, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ctpop(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// ctpop(rs1) => cpop(rs1)
        let inputs = [Input::Node(n.args[0])];
        return s.finish(70, inst::CPOP, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_bswap(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_ZBB) {
        /// bswap(rs1) => rev8(rs1)
        let inputs = [Input::Node(n.args[0])];
        return s.finish(71, inst::REV8, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_eq(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I32 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            if k1 == 0 {
                /// eq(rs, 0) => seqz(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(72, inst::SEQZ, &inputs);
            }
        }
        /// rule x == y => seqz(x - y);
        let r0 = s.builder().make(Op::Sub, I32, NONE, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0)];
        return s.finish(73, inst::SEQZ, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ne(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I32 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            if k1 == 0 {
                /// ne(rs, 0) => snez(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(74, inst::SNEZ, &inputs);
            }
        }
        /// rule x != y => snez(x - y);
        let r0 = s.builder().make(Op::Sub, I32, NONE, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0)];
        return s.finish(75, inst::SNEZ, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_lt(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I32 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            if k1 == 0 {
                /// lt(rs, 0) => sltz(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(76, inst::SLTZ, &inputs);
            }
            if fits_simm12(k1) {
                /// lt(rs1, #imm) if fits(simm12, #imm) => slti(rs1, #imm)
                let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                return s.finish(77, inst::SLTI, &inputs);
            }
        }
        /// lt(rs1, rs2) => slt(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(78, inst::SLT, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ge(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I32 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            if k1 == 1 {
                /// ge(rs, 1) => sgtz(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(79, inst::SGTZ, &inputs);
            }
        }
        /// rule x >= y => xori(zext(x < y), 1);
        let r0 = s.builder().make(Op::Lt, I1, I32, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0), Input::Imm(1)];
        return s.finish(80, inst::XORI, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ult(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I32 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I32);
            if fits_simm12(k1) {
                /// ult(rs1, #imm) if fits(simm12, #imm) => sltiu(rs1, #imm)
                let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                return s.finish(81, inst::SLTIU, &inputs);
            }
        }
        /// ult(rs1, rs2) => sltu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(82, inst::SLTU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_uge(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I32 {
        /// rule x >=u y => xori(zext(x <u y), 1);
        let r0 = s.builder().make(Op::ULt, I1, I32, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0), Input::Imm(1)];
        return s.finish(83, inst::XORI, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_select(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let n1 = *s.node(n.args[1]);
            if n1.op == Op::Const {
                let k1 = value(&n1, I32);
                if k1 == 0 {
                    /// rule test ? 0 : value => and(addi(zext(test), -1), value);
                    let r0 = s.builder().int(I32, 1);
                    let r1 = s.builder().make(Op::And, I32, NONE, &[n.args[0], r0]);
                    let inputs = [Input::Node(r1), Input::Imm(-1)];
                    let r2 = s.emit(inst::ADDI, &inputs);
                    let inputs = [r2, Input::Node(n.args[2])];
                    return s.finish(84, inst::AND, &inputs);
                }
            }
            let n2 = *s.node(n.args[2]);
            if n2.op == Op::Const {
                let k2 = value(&n2, I32);
                if k2 == 0 {
                    /// rule test ? value : 0 => and(neg(zext(test)), value);
                    let r0 = s.builder().int(I32, 1);
                    let r1 = s.builder().make(Op::And, I32, NONE, &[n.args[0], r0]);
                    let inputs = [Input::Node(r1)];
                    let r2 = s.emit(inst::NEG, &inputs);
                    let inputs = [r2, Input::Node(n.args[1])];
                    return s.finish(85, inst::AND, &inputs);
                }
            }
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Eq => {
                    if n0.from == I32 && s.covers(n.args[0]) {
                        /// select(eq(x, y), value, rd) => mv.eq(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(86, inst::MV_EQ, &inputs);
                    }
                }
                Op::Ge => {
                    if n0.from == I32 && s.covers(n.args[0]) {
                        /// select(ge(x, y), value, rd) => mv.ge(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(87, inst::MV_GE, &inputs);
                    }
                }
                Op::Ne => {
                    if n0.from == I32 && s.covers(n.args[0]) {
                        /// select(ne(x, y), value, rd) => mv.ne(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(88, inst::MV_NE, &inputs);
                    }
                }
                Op::UGe => {
                    if n0.from == I32 && s.covers(n.args[0]) {
                        /// select(uge(x, y), value, rd) => mv.uge(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(89, inst::MV_UGE, &inputs);
                    }
                }
                Op::Lt => {
                    if n0.from == I32 && s.covers(n.args[0]) {
                        /// select(lt(x, y), value, rd) => mv.lt(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(90, inst::MV_LT, &inputs);
                    }
                }
                Op::ULt => {
                    if n0.from == I32 && s.covers(n.args[0]) {
                        /// select(ult(x, y), value, rd) => mv.ult(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(91, inst::MV_ULT, &inputs);
                    }
                }
                _ => {}
            }
            /// rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);
            let r0 = s.builder().int(I32, 1);
            let r1 = s.builder().make(Op::And, I32, NONE, &[n.args[0], r0]);
            let inputs = [
                Input::Node(n.args[2]),
                Input::Node(n.args[1]),
                Input::Node(r1),
                Input::Reg(Reg(0)),
            ];
            return s.finish(92, inst::MV_NE, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Ge => {
                        let n2 = *s.node(n.args[2]);
                        if n2.op == Op::FNeg && n0.from == I32 && n2.ty == F32 {
                            let n00 = *s.node(n0.args[0]);
                            if n00.op == Op::Bitcast {
                                let n01 = *s.node(n0.args[1]);
                                if n01.op == Op::Const && n00.ty == I32 && n00.from == F32 {
                                    if n00.args[0] == n.args[1] && n00.args[0] == n2.args[0]
                                        && s.covers(n.args[0]) && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I32);
                                        if k01 == 0 && s.covers(n.args[2]) {
                                            /// select.f32(ge(bitcast.f32(rs), 0), rs, fneg.f32(rs)) => fabs.s(rs)
                                            let inputs = [Input::Node(n00.args[0])];
                                            return s.finish(93, inst::FABS_S, &inputs);
                                        }
                                    }
                                    if n.args[1] == n2.args[0] && s.covers(n.args[0])
                                        && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I32);
                                        if k01 == 0 && s.covers(n.args[2]) {
                                            /// select.f32(ge(bitcast.f32(rs2), 0), rs1, fneg.f32(rs1)) => fsgnjx.s(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n.args[1]),
                                                Input::Node(n00.args[0]),
                                            ];
                                            return s.finish(94, inst::FSGNJX_S, &inputs);
                                        }
                                    }
                                }
                            }
                        }
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f32(ge(x, y), value, rd) => fmv.s.ge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(98, inst::FMV_S_GE, &inputs);
                        }
                    }
                    Op::Lt => {
                        let n1 = *s.node(n.args[1]);
                        if n1.op == Op::FNeg && n0.from == I32 && n1.ty == F32 {
                            let n00 = *s.node(n0.args[0]);
                            if n00.op == Op::Bitcast {
                                let n01 = *s.node(n0.args[1]);
                                if n01.op == Op::Const && n00.ty == I32 && n00.from == F32 {
                                    if n00.args[0] == n1.args[0] && n00.args[0] == n.args[2]
                                        && s.covers(n.args[0]) && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I32);
                                        if k01 == 0 && s.covers(n.args[1]) {
                                            /// select.f32(lt(bitcast.f32(rs), 0), fneg.f32(rs), rs) => fabs.s(rs)
                                            let inputs = [Input::Node(n00.args[0])];
                                            return s.finish(95, inst::FABS_S, &inputs);
                                        }
                                    }
                                    if n1.args[0] == n.args[2] && s.covers(n.args[0])
                                        && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I32);
                                        if k01 == 0 && s.covers(n.args[1]) {
                                            /// select.f32(lt(bitcast.f32(rs2), 0), fneg.f32(rs1), rs1) => fsgnjx.s(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n1.args[0]),
                                                Input::Node(n00.args[0]),
                                            ];
                                            return s.finish(96, inst::FSGNJX_S, &inputs);
                                        }
                                    }
                                }
                            }
                        }
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f32(lt(x, y), value, rd) => fmv.s.lt(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(101, inst::FMV_S_LT, &inputs);
                        }
                    }
                    Op::Eq => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f32(eq(x, y), value, rd) => fmv.s.eq(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(97, inst::FMV_S_EQ, &inputs);
                        }
                    }
                    Op::Ne => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f32(ne(x, y), value, rd) => fmv.s.ne(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(99, inst::FMV_S_NE, &inputs);
                        }
                    }
                    Op::UGe => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f32(uge(x, y), value, rd) => fmv.s.uge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(100, inst::FMV_S_UGE, &inputs);
                        }
                    }
                    Op::ULt => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f32(ult(x, y), value, rd) => fmv.s.ult(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(102, inst::FMV_S_ULT, &inputs);
                        }
                    }
                    _ => {}
                }
                /// rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);
                let r0 = s.builder().int(I32, 1);
                let r1 = s.builder().make(Op::And, I32, NONE, &[n.args[0], r0]);
                let inputs = [
                    Input::Node(n.args[2]),
                    Input::Node(n.args[1]),
                    Input::Node(r1),
                    Input::Reg(Reg(0)),
                ];
                return s.finish(103, inst::FMV_S_NE, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Eq => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f64(eq(x, y), value, rd) => fmv.d.eq(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(104, inst::FMV_D_EQ, &inputs);
                        }
                    }
                    Op::Ge => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f64(ge(x, y), value, rd) => fmv.d.ge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(105, inst::FMV_D_GE, &inputs);
                        }
                    }
                    Op::Ne => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f64(ne(x, y), value, rd) => fmv.d.ne(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(106, inst::FMV_D_NE, &inputs);
                        }
                    }
                    Op::UGe => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f64(uge(x, y), value, rd) => fmv.d.uge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(107, inst::FMV_D_UGE, &inputs);
                        }
                    }
                    Op::Lt => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f64(lt(x, y), value, rd) => fmv.d.lt(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(108, inst::FMV_D_LT, &inputs);
                        }
                    }
                    Op::ULt => {
                        if n0.from == I32 && s.covers(n.args[0]) {
                            /// select.f64(ult(x, y), value, rd) => fmv.d.ult(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(109, inst::FMV_D_ULT, &inputs);
                        }
                    }
                    _ => {}
                }
                /// rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);
                let r0 = s.builder().int(I32, 1);
                let r1 = s.builder().make(Op::And, I32, NONE, &[n.args[0], r0]);
                let inputs = [
                    Input::Node(n.args[2]),
                    Input::Node(n.args[1]),
                    Input::Node(r1),
                    Input::Reg(Reg(0)),
                ];
                return s.finish(110, inst::FMV_D_NE, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fadd(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// fadd.f32(rs1, rs2) => fadd.s(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(111, inst::FADD_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fadd.f64(rs1, rs2) => fadd.d(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(112, inst::FADD_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fsub(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// fsub.f32(rs1, rs2) => fsub.s(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(113, inst::FSUB_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fsub.f64(rs1, rs2) => fsub.d(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(114, inst::FSUB_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fmul(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// fmul.f32(rs1, rs2) => fmul.s(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(115, inst::FMUL_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fmul.f64(rs1, rs2) => fmul.d(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(116, inst::FMUL_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fdiv(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// fdiv.f32(rs1, rs2) => fdiv.s(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(117, inst::FDIV_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fdiv.f64(rs1, rs2) => fdiv.d(rs1, rs2, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Imm(7),
                ];
                return s.finish(118, inst::FDIV_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fma(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                let n2 = *s.node(n.args[2]);
                if n2.op == Op::FNeg {
                    let n0 = *s.node(n.args[0]);
                    if n0.op == Op::FNeg && n0.ty == F32 && n2.ty == F32
                        && s.covers(n.args[0]) && s.covers(n.args[2])
                    {
                        /// fma.f32(fneg.f32(rs1), rs2, fneg.f32(rs3)) => fnmadd.s(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n0.args[0]),
                            Input::Node(n.args[1]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(119, inst::FNMADD_S, &inputs);
                    }
                    let n1 = *s.node(n.args[1]);
                    if n1.op == Op::FNeg && n1.ty == F32 && n2.ty == F32
                        && s.covers(n.args[1]) && s.covers(n.args[2])
                    {
                        /// fma.f32(rs2, fneg.f32(rs1), fneg.f32(rs3)) => fnmadd.s(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n1.args[0]),
                            Input::Node(n.args[0]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(120, inst::FNMADD_S, &inputs);
                    }
                    if n2.ty == F32 && s.covers(n.args[2]) {
                        /// fma.f32(rs1, rs2, fneg.f32(rs3)) => fmsub.s(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n.args[0]),
                            Input::Node(n.args[1]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(121, inst::FMSUB_S, &inputs);
                    }
                }
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::FNeg && n0.ty == F32 && s.covers(n.args[0]) {
                    /// fma.f32(fneg.f32(rs1), rs2, rs3) => fnmsub.s(rs1, rs2, rs3, 7)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n.args[1]),
                        Input::Node(n.args[2]),
                        Input::Imm(7),
                    ];
                    return s.finish(122, inst::FNMSUB_S, &inputs);
                }
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::FNeg && n1.ty == F32 && s.covers(n.args[1]) {
                    /// fma.f32(rs2, fneg.f32(rs1), rs3) => fnmsub.s(rs1, rs2, rs3, 7)
                    let inputs = [
                        Input::Node(n1.args[0]),
                        Input::Node(n.args[0]),
                        Input::Node(n.args[2]),
                        Input::Imm(7),
                    ];
                    return s.finish(123, inst::FNMSUB_S, &inputs);
                }
                /// fma.f32(rs1, rs2, rs3) => fmadd.s(rs1, rs2, rs3, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Node(n.args[2]),
                    Input::Imm(7),
                ];
                return s.finish(124, inst::FMADD_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n2 = *s.node(n.args[2]);
                if n2.op == Op::FNeg {
                    let n0 = *s.node(n.args[0]);
                    if n0.op == Op::FNeg && n0.ty == F64 && n2.ty == F64
                        && s.covers(n.args[0]) && s.covers(n.args[2])
                    {
                        /// fma.f64(fneg.f64(rs1), rs2, fneg.f64(rs3)) => fnmadd.d(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n0.args[0]),
                            Input::Node(n.args[1]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(125, inst::FNMADD_D, &inputs);
                    }
                    let n1 = *s.node(n.args[1]);
                    if n1.op == Op::FNeg && n1.ty == F64 && n2.ty == F64
                        && s.covers(n.args[1]) && s.covers(n.args[2])
                    {
                        /// fma.f64(rs2, fneg.f64(rs1), fneg.f64(rs3)) => fnmadd.d(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n1.args[0]),
                            Input::Node(n.args[0]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(126, inst::FNMADD_D, &inputs);
                    }
                    if n2.ty == F64 && s.covers(n.args[2]) {
                        /// fma.f64(rs1, rs2, fneg.f64(rs3)) => fmsub.d(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n.args[0]),
                            Input::Node(n.args[1]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(127, inst::FMSUB_D, &inputs);
                    }
                }
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::FNeg && n0.ty == F64 && s.covers(n.args[0]) {
                    /// fma.f64(fneg.f64(rs1), rs2, rs3) => fnmsub.d(rs1, rs2, rs3, 7)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n.args[1]),
                        Input::Node(n.args[2]),
                        Input::Imm(7),
                    ];
                    return s.finish(128, inst::FNMSUB_D, &inputs);
                }
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::FNeg && n1.ty == F64 && s.covers(n.args[1]) {
                    /// fma.f64(rs2, fneg.f64(rs1), rs3) => fnmsub.d(rs1, rs2, rs3, 7)
                    let inputs = [
                        Input::Node(n1.args[0]),
                        Input::Node(n.args[0]),
                        Input::Node(n.args[2]),
                        Input::Imm(7),
                    ];
                    return s.finish(129, inst::FNMSUB_D, &inputs);
                }
                /// fma.f64(rs1, rs2, rs3) => fmadd.d(rs1, rs2, rs3, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Node(n.args[2]),
                    Input::Imm(7),
                ];
                return s.finish(130, inst::FMADD_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fneg(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// fneg.f32(rs) => fneg.s(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(131, inst::FNEG_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fneg.f64(rs) => fneg.d(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(132, inst::FNEG_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fabs(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// rule fabs(x: T) => fabs.{p}(x);
                let inputs = [Input::Node(n.args[0])];
                return s.finish(133, inst::FABS_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// rule fabs(x: T) => fabs.{p}(x);
                let inputs = [Input::Node(n.args[0])];
                return s.finish(134, inst::FABS_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_copysign(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::FNeg && n1.ty == F32 && s.covers(n.args[1]) {
                    /// copysign.f32(rs1, fneg.f32(rs2)) => fsgnjn.s(rs1, rs2)
                    let inputs = [Input::Node(n.args[0]), Input::Node(n1.args[0])];
                    return s.finish(135, inst::FSGNJN_S, &inputs);
                }
                /// copysign.f32(rs1, rs2) => fsgnj.s(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(136, inst::FSGNJ_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::FNeg && n1.ty == F64 && s.covers(n.args[1]) {
                    /// copysign.f64(rs1, fneg.f64(rs2)) => fsgnjn.d(rs1, rs2)
                    let inputs = [Input::Node(n.args[0]), Input::Node(n1.args[0])];
                    return s.finish(137, inst::FSGNJN_D, &inputs);
                }
                /// copysign.f64(rs1, rs2) => fsgnj.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(138, inst::FSGNJ_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sqrt(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// sqrt.f32(rs1) => fsqrt.s(rs1, 7)
                let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                return s.finish(139, inst::FSQRT_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// sqrt.f64(rs1) => fsqrt.d(rs1, 7)
                let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                return s.finish(140, inst::FSQRT_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fmin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// fmin.f32(rs1, rs2) => fmin.s(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(141, inst::FMIN_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fmin.f64(rs1, rs2) => fmin.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(142, inst::FMIN_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fmax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if s.has(IF_F) {
                /// fmax.f32(rs1, rs2) => fmax.s(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(143, inst::FMAX_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fmax.f64(rs1, rs2) => fmax.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(144, inst::FMAX_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_feq(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.from {
        F32 => {
            if s.has(IF_F) {
                /// feq.f32(rs1, rs2) => feq.s(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(145, inst::FEQ_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// feq.f64(rs1, rs2) => feq.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(146, inst::FEQ_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_flt(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.from {
        F32 => {
            if s.has(IF_F) {
                /// flt.f32(rs1, rs2) => flt.s(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(147, inst::FLT_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// flt.f64(rs1, rs2) => flt.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(148, inst::FLT_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fle(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.from {
        F32 => {
            if s.has(IF_F) {
                /// fle.f32(rs1, rs2) => fle.s(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(149, inst::FLE_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fle.f64(rs1, rs2) => fle.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(150, inst::FLE_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_unordered(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.from {
        F32 => {
            if s.has(IF_F) {
                if n.args[0] == n.args[1] {
                    /// rule unordered(x: T, x) => xori(feq.{p}(x, x), 1);
                    let inputs = [Input::Node(n.args[0]), Input::Node(n.args[0])];
                    let r0 = s.emit(inst::FEQ_S, &inputs);
                    let inputs = [r0, Input::Imm(1)];
                    return s.finish(151, inst::XORI, &inputs);
                }
                /// rule unordered(x: T, y) => xori(and(feq.{p}(x, x), feq.{p}(y, y)), 1);
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[0])];
                let r0 = s.emit(inst::FEQ_S, &inputs);
                let inputs = [Input::Node(n.args[1]), Input::Node(n.args[1])];
                let r1 = s.emit(inst::FEQ_S, &inputs);
                let inputs = [r0, r1];
                let r2 = s.emit(inst::AND, &inputs);
                let inputs = [r2, Input::Imm(1)];
                return s.finish(152, inst::XORI, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                if n.args[0] == n.args[1] {
                    /// rule unordered(x: T, x) => xori(feq.{p}(x, x), 1);
                    let inputs = [Input::Node(n.args[0]), Input::Node(n.args[0])];
                    let r0 = s.emit(inst::FEQ_D, &inputs);
                    let inputs = [r0, Input::Imm(1)];
                    return s.finish(153, inst::XORI, &inputs);
                }
                /// rule unordered(x: T, y) => xori(and(feq.{p}(x, x), feq.{p}(y, y)), 1);
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[0])];
                let r0 = s.emit(inst::FEQ_D, &inputs);
                let inputs = [Input::Node(n.args[1]), Input::Node(n.args[1])];
                let r1 = s.emit(inst::FEQ_D, &inputs);
                let inputs = [r0, r1];
                let r2 = s.emit(inst::AND, &inputs);
                let inputs = [r2, Input::Imm(1)];
                return s.finish(154, inst::XORI, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sext(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        match n.from {
            I8 => {
                if s.has(IF_ZBB) {
                    /// sext.i8(rs1) => sext.b(rs1)
                    let inputs = [Input::Node(n.args[0])];
                    return s.finish(155, inst::SEXT_B, &inputs);
                }
                /// rule sext(x: T) => srai(slli(x, SPARE), SPARE);
                let inputs = [Input::Node(n.args[0]), Input::Imm(24)];
                let r0 = s.emit(inst::SLLI, &inputs);
                let inputs = [r0, Input::Imm(24)];
                return s.finish(156, inst::SRAI, &inputs);
            }
            I16 => {
                if s.has(IF_ZBB) {
                    /// sext.i16(rs1) => sext.h(rs1)
                    let inputs = [Input::Node(n.args[0])];
                    return s.finish(157, inst::SEXT_H, &inputs);
                }
                /// rule sext(x: T) => srai(slli(x, SPARE), SPARE);
                let inputs = [Input::Node(n.args[0]), Input::Imm(16)];
                let r0 = s.emit(inst::SLLI, &inputs);
                let inputs = [r0, Input::Imm(16)];
                return s.finish(158, inst::SRAI, &inputs);
            }
            _ => {}
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_bitcast(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if n.from == F32 && s.has(IF_F) {
                /// bitcast.f32(rs1) => fmv.x.w(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(159, inst::FMV_X_W, &inputs);
            }
        }
        F32 => {
            if n.from == I32 && s.has(IF_F) {
                /// bitcast.f32(rs1) => fmv.w.x(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(160, inst::FMV_W_X, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fpext(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == F64 && n.from == F32 && s.has(IF_D_F) {
        /// fpext.f64.f32(rs1) => fcvt.d.s(rs1, 0)
        let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
        return s.finish(161, inst::FCVT_D_S, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fptrunc(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == F32 && n.from == F64 && s.has(IF_D_F) {
        /// fptrunc.f32.f64(rs1) => fcvt.s.d(rs1, 7)
        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
        return s.finish(162, inst::FCVT_S_D, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sitofp(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if n.from == I32 && s.has(IF_F) {
                /// sitofp.f32(rs1) => fcvt.s.w(rs1, 7)
                let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                return s.finish(163, inst::FCVT_S_W, &inputs);
            }
        }
        F64 => {
            if n.from == I32 && s.has(IF_D_F) {
                /// sitofp.f64(rs1) => fcvt.d.w(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(164, inst::FCVT_D_W, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_uitofp(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            if n.from == I32 && s.has(IF_F) {
                /// uitofp.f32(rs1) => fcvt.s.wu(rs1, 7)
                let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                return s.finish(165, inst::FCVT_S_WU, &inputs);
            }
        }
        F64 => {
            if n.from == I32 && s.has(IF_D_F) {
                /// uitofp.f64(rs1) => fcvt.d.wu(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(166, inst::FCVT_D_WU, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fptosi(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        match n.from {
            F32 => {
                if s.has(IF_F) {
                    /// rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);
                    let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                    return s.finish(167, inst::FCVT_W_S, &inputs);
                }
            }
            F64 => {
                if s.has(IF_D_F) {
                    /// rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);
                    let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                    return s.finish(168, inst::FCVT_W_D, &inputs);
                }
            }
            _ => {}
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fptoui(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        match n.from {
            F32 => {
                if s.has(IF_F) {
                    /// rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);
                    let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                    return s.finish(169, inst::FCVT_WU_S, &inputs);
                }
            }
            F64 => {
                if s.has(IF_D_F) {
                    /// rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);
                    let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                    return s.finish(170, inst::FCVT_WU_D, &inputs);
                }
            }
            _ => {}
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sdiv(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_M) {
        /// sdiv(rs1, rs2) => div(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(171, inst::DIV, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_udiv(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_M) {
        /// udiv(rs1, rs2) => divu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(172, inst::DIVU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_srem(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_M) {
        /// srem(rs1, rs2) => rem(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(173, inst::REM, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_urem(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_M) {
        /// urem(rs1, rs2) => remu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(174, inst::REMU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_load(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I32 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I32);
                            if fits_simm12(k01) {
                                /// load(add(rs1, #imm)) if fits(simm12, #imm) => lw(rs1, #imm)
                                let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                return s.finish(175, inst::LW, &inputs);
                            }
                        }
                    }
                }
                Op::Symbol => {
                    /// load(s: symbol) => lw.symbol(s: symbol)
                    let inputs = [Input::Symbol(n.args[0], None)];
                    return s.finish(176, inst::LW_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// load(rs1) => lw(rs1, 0)
            let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(177, inst::LW, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I32 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I32);
                                if fits_simm12(k01) {
                                    /// load.f32(add(rs1, #imm)) if fits(simm12, #imm) => flw(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(178, inst::FLW, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load.f32(s: symbol) => flw.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(179, inst::FLW_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load.f32(rs1) => flw(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(180, inst::FLW, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I32 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I32);
                                if fits_simm12(k01) {
                                    /// load.f64(add(rs1, #imm)) if fits(simm12, #imm) => fld(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(181, inst::FLD, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load.f64(s: symbol) => fld.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(182, inst::FLD_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load.f64(rs1) => fld(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(183, inst::FLD, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_load_signed(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        match n.from {
            I8 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I32 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I32);
                                if fits_simm12(k01) {
                                    /// load_signed.i8(add(rs1, #imm)) if fits(simm12, #imm) => lb(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(184, inst::LB, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_signed.i8(s: symbol) => lb.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(185, inst::LB_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_signed.i8(rs1) => lb(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(186, inst::LB, &inputs);
            }
            I16 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I32 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I32);
                                if fits_simm12(k01) {
                                    /// load_signed.i16(add(rs1, #imm)) if fits(simm12, #imm) => lh(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(187, inst::LH, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_signed.i16(s: symbol) => lh.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(188, inst::LH_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_signed.i16(rs1) => lh(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(189, inst::LH, &inputs);
            }
            _ => {}
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_load_unsigned(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 {
        match n.from {
            I8 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I32 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I32);
                                if fits_simm12(k01) {
                                    /// load_unsigned.i8(add(rs1, #imm)) if fits(simm12, #imm) => lbu(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(190, inst::LBU, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_unsigned.i8(s: symbol) => lbu.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(191, inst::LBU_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_unsigned.i8(rs1) => lbu(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(192, inst::LBU, &inputs);
            }
            I16 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I32 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I32);
                                if fits_simm12(k01) {
                                    /// load_unsigned.i16(add(rs1, #imm)) if fits(simm12, #imm) => lhu(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(193, inst::LHU, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_unsigned.i16(s: symbol) => lhu.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(194, inst::LHU_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_unsigned.i16(rs1) => lhu(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(195, inst::LHU, &inputs);
            }
            _ => {}
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_store(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.from {
        I8 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I32 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I32);
                            if fits_store12(k01) {
                                /// store.i8(add(rs1, #imm), rs2) if fits(store12, #imm) => sb(rs2, rs1, #imm)
                                let inputs = [
                                    Input::Node(n.args[1]),
                                    Input::Node(n0.args[0]),
                                    Input::Imm(k01),
                                ];
                                return s.finish(196, inst::SB, &inputs);
                            }
                        }
                    }
                }
                Op::Symbol => {
                    /// store.i8(s: symbol, value) => sb.symbol(value, s: symbol)
                    let inputs = [
                        Input::Node(n.args[1]),
                        Input::Symbol(n.args[0], None),
                    ];
                    return s.finish(197, inst::SB_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// store.i8(rs1, rs2) => sb(rs2, rs1, 0)
            let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(198, inst::SB, &inputs);
        }
        I16 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I32 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I32);
                            if fits_store12(k01) {
                                /// store.i16(add(rs1, #imm), rs2) if fits(store12, #imm) => sh(rs2, rs1, #imm)
                                let inputs = [
                                    Input::Node(n.args[1]),
                                    Input::Node(n0.args[0]),
                                    Input::Imm(k01),
                                ];
                                return s.finish(199, inst::SH, &inputs);
                            }
                        }
                    }
                }
                Op::Symbol => {
                    /// store.i16(s: symbol, value) => sh.symbol(value, s: symbol)
                    let inputs = [
                        Input::Node(n.args[1]),
                        Input::Symbol(n.args[0], None),
                    ];
                    return s.finish(200, inst::SH_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// store.i16(rs1, rs2) => sh(rs2, rs1, 0)
            let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(201, inst::SH, &inputs);
        }
        I32 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I32 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I32);
                            if fits_store12(k01) {
                                /// store(add(rs1, #imm), rs2) if fits(store12, #imm) => sw(rs2, rs1, #imm)
                                let inputs = [
                                    Input::Node(n.args[1]),
                                    Input::Node(n0.args[0]),
                                    Input::Imm(k01),
                                ];
                                return s.finish(202, inst::SW, &inputs);
                            }
                        }
                    }
                }
                Op::Symbol => {
                    /// store(s: symbol, value) => sw.symbol(value, s: symbol)
                    let inputs = [
                        Input::Node(n.args[1]),
                        Input::Symbol(n.args[0], None),
                    ];
                    return s.finish(203, inst::SW_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// store(rs1, rs2) => sw(rs2, rs1, 0)
            let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(204, inst::SW, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::Add && n0.ty == I32 {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && s.covers(n.args[0]) {
                        let k01 = value(&n01, I32);
                        if fits_store12(k01) {
                            /// store.f32(add(rs1, #imm), rs2) if fits(store12, #imm) => fsw(rs2, rs1, #imm)
                            let inputs = [
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Imm(k01),
                            ];
                            return s.finish(205, inst::FSW, &inputs);
                        }
                    }
                }
                /// store.f32(rs1, rs2) => fsw(rs2, rs1, 0)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(0),
                ];
                return s.finish(206, inst::FSW, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::Add && n0.ty == I32 {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && s.covers(n.args[0]) {
                        let k01 = value(&n01, I32);
                        if fits_store12(k01) {
                            /// store.f64(add(rs1, #imm), rs2) if fits(store12, #imm) => fsd(rs2, rs1, #imm)
                            let inputs = [
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Imm(k01),
                            ];
                            return s.finish(207, inst::FSD, &inputs);
                        }
                    }
                }
                /// store.f64(rs1, rs2) => fsd(rs2, rs1, 0)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(0),
                ];
                return s.finish(208, inst::FSD, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_swap(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_swap(rs1, rs2) => amoswap.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(209, inst::AMOSWAP_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_add(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_add(rs1, rs2) => amoadd.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(210, inst::AMOADD_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_and(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_and(rs1, rs2) => amoand.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(211, inst::AMOAND_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_or(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_or(rs1, rs2) => amoor.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(212, inst::AMOOR_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_xor(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_xor(rs1, rs2) => amoxor.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(213, inst::AMOXOR_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_smin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_smin(rs1, rs2) => amomin.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(214, inst::AMOMIN_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_smax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_smax(rs1, rs2) => amomax.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(215, inst::AMOMAX_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_umin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_umin(rs1, rs2) => amominu.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(216, inst::AMOMINU_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_umax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// atomic_umax(rs1, rs2) => amomaxu.w(rs2, rs1, 3)
        let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(3)];
        return s.finish(217, inst::AMOMAXU_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_compare_swap(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I32 && s.has(IF_A) {
        /// compare_swap(address, expected, desired) => cas.w(address, expected, desired)
        let inputs = [
            Input::Node(n.args[0]),
            Input::Node(n.args[1]),
            Input::Node(n.args[2]),
        ];
        return s.finish(218, inst::CAS_W, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_barrier(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    if n0.op == Op::Const {
        let k0 = value(&n0, I32);
        match k0 {
            1 => {
                /// rule barrier(acquire) => fence(r, rw);
                let inputs = [Input::Imm(2), Input::Imm(3)];
                return s.finish(219, inst::FENCE, &inputs);
            }
            2 => {
                /// rule barrier(release) => fence(rw, w);
                let inputs = [Input::Imm(3), Input::Imm(1)];
                return s.finish(220, inst::FENCE, &inputs);
            }
            4 => {
                /// rule barrier(seq_cst) => fence(rw, rw);
                let inputs = [Input::Imm(3), Input::Imm(3)];
                return s.finish(221, inst::FENCE, &inputs);
            }
            3 => {
                /// barrier(3) => fence.tso()
                let inputs = [];
                return s.finish(222, inst::FENCE_TSO, &inputs);
            }
            _ => {}
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_trap(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// trap() => unimp()
    let inputs = [];
    return s.finish(223, inst::UNIMP, &inputs);
}
#[allow(unused, clippy::all)]
fn select_breakpoint(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// breakpoint() => ebreak()
    let inputs = [];
    return s.finish(224, inst::EBREAK, &inputs);
}
#[allow(unused, clippy::all)]
fn select_call(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    match n0.op {
        Op::GotSymbol => {
            /// call(callee: got_symbol) => call(callee: got_symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(225, inst::CALL, &inputs);
        }
        Op::Symbol => {
            /// call(callee: symbol) => call(callee: symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(226, inst::CALL, &inputs);
        }
        _ => {}
    }
    /// rule call(address) => callr(address);
    let inputs = [Input::Node(n.args[0])];
    return s.finish(227, inst::CALLR, &inputs);
}
#[allow(unused, clippy::all)]
fn select_branch(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    match n0.op {
        Op::Eq => {
            if n0.from == I32 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I32);
                    if k01 == 0 {
                        /// branch(eq(rs, 0)) => beqz(rs, target)
                        let inputs = [Input::Node(n0.args[0]), Input::Taken];
                        return s.finish(228, inst::BEQZ, &inputs);
                    }
                }
                if s.covers(n.args[0]) {
                    /// branch(eq(rs1, rs2)) => beq(rs1, rs2, target)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n0.args[1]),
                        Input::Taken,
                    ];
                    return s.finish(232, inst::BEQ, &inputs);
                }
            }
        }
        Op::Ge => {
            if n0.from == I32 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I32);
                    match k01 {
                        0 => {
                            /// branch(ge(rs, 0)) => bgez(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(229, inst::BGEZ, &inputs);
                        }
                        1 => {
                            /// branch(ge(rs, 1)) => bgtz(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(230, inst::BGTZ, &inputs);
                        }
                        _ => {}
                    }
                }
                if s.covers(n.args[0]) {
                    /// branch(ge(rs1, rs2)) => bge(rs1, rs2, target)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n0.args[1]),
                        Input::Taken,
                    ];
                    return s.finish(233, inst::BGE, &inputs);
                }
            }
        }
        Op::Ne => {
            if n0.from == I32 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I32);
                    if k01 == 0 {
                        /// branch(ne(rs, 0)) => bnez(rs, target)
                        let inputs = [Input::Node(n0.args[0]), Input::Taken];
                        return s.finish(231, inst::BNEZ, &inputs);
                    }
                }
                if s.covers(n.args[0]) {
                    /// branch(ne(rs1, rs2)) => bne(rs1, rs2, target)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n0.args[1]),
                        Input::Taken,
                    ];
                    return s.finish(235, inst::BNE, &inputs);
                }
            }
        }
        Op::UGe => {
            if n0.from == I32 && s.covers(n.args[0]) {
                /// branch(uge(rs1, rs2)) => bgeu(rs1, rs2, target)
                let inputs = [
                    Input::Node(n0.args[0]),
                    Input::Node(n0.args[1]),
                    Input::Taken,
                ];
                return s.finish(234, inst::BGEU, &inputs);
            }
        }
        Op::Lt => {
            if n0.from == I32 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I32);
                    match k01 {
                        1 => {
                            /// branch(lt(rs, 1)) => blez(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(236, inst::BLEZ, &inputs);
                        }
                        0 => {
                            /// branch(lt(rs, 0)) => bltz(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(237, inst::BLTZ, &inputs);
                        }
                        _ => {}
                    }
                }
                if s.covers(n.args[0]) {
                    /// branch(lt(rs1, rs2)) => blt(rs1, rs2, target)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n0.args[1]),
                        Input::Taken,
                    ];
                    return s.finish(238, inst::BLT, &inputs);
                }
            }
        }
        Op::ULt => {
            if n0.from == I32 && s.covers(n.args[0]) {
                /// branch(ult(rs1, rs2)) => bltu(rs1, rs2, target)
                let inputs = [
                    Input::Node(n0.args[0]),
                    Input::Node(n0.args[1]),
                    Input::Taken,
                ];
                return s.finish(239, inst::BLTU, &inputs);
            }
        }
        _ => {}
    }
    /// rule branch(test) => bnez(zext(test), target);
    let r0 = s.builder().int(I32, 1);
    let r1 = s.builder().make(Op::And, I32, NONE, &[n.args[0], r0]);
    let inputs = [Input::Node(r1), Input::Taken];
    return s.finish(240, inst::BNEZ, &inputs);
}
#[allow(unused, clippy::all)]
fn select_goto(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    if n0.op == Op::And && n0.ty == I32 {
        let n01 = *s.node(n0.args[1]);
        if n01.op == Op::Const && s.covers(n.args[0]) {
            let k01 = value(&n01, I32);
            if k01 == -2 {
                /// goto(and(rs, -2)) => jr(rs)
                let inputs = [Input::Node(n0.args[0])];
                return s.finish(241, inst::JR, &inputs);
            }
        }
    }
    /// rule goto(address) => jr(address);
    let inputs = [Input::Node(n.args[0])];
    return s.finish(242, inst::JR, &inputs);
}
#[allow(unused, clippy::all)]
fn select_return(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// rule return() => ret();
    let inputs = [];
    return s.finish(243, inst::RET, &inputs);
}
#[allow(unused, clippy::all)]
fn select_tail_call(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    match n0.op {
        Op::GotSymbol => {
            /// tail_call(callee: got_symbol) => tail(callee: got_symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(244, inst::TAIL, &inputs);
        }
        Op::Symbol => {
            /// tail_call(callee: symbol) => tail(callee: symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(245, inst::TAIL, &inputs);
        }
        _ => {}
    }
    /// rule tail_call(address) => tailr(address);
    let inputs = [Input::Node(n.args[0])];
    return s.finish(246, inst::TAILR, &inputs);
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
fn xor(ty: Type, a: i64, b: i64) -> i64 {
    eval(Op::Xor, ty, Type::NONE, [a, b, 0]).unwrap_or(0)
}
#[inline]
fn shl(ty: Type, a: i64, b: i64) -> Option<i64> {
    eval(Op::Shl, ty, Type::NONE, [a, b, 0])
}
#[inline]
fn ashr(ty: Type, a: i64, b: i64) -> Option<i64> {
    eval(Op::AShr, ty, Type::NONE, [a, b, 0])
}
#[inline]
fn ctlz(ty: Type, a: i64) -> i64 {
    eval(Op::LeadingZeros, ty, Type::NONE, [a, 0, 0]).unwrap_or(0)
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
fn lt(ty: Type, a: i64, b: i64) -> bool {
    eval(Op::Lt, Type::I1, ty, [a, b, 0]) == Some(-1)
}
#[inline]
fn ge(ty: Type, a: i64, b: i64) -> bool {
    eval(Op::Ge, Type::I1, ty, [a, b, 0]) == Some(-1)
}
#[inline]
fn ult(ty: Type, a: i64, b: i64) -> bool {
    eval(Op::ULt, Type::I1, ty, [a, b, 0]) == Some(-1)
}
#[inline]
fn fits_shamt(k: i64) -> bool {
    (0..=31).contains(&k)
}
#[inline]
fn fits_simm12(k: i64) -> bool {
    (-2048..=2047).contains(&k)
}
#[inline]
fn fits_store12(k: i64) -> bool {
    (-2048..=2047).contains(&k)
}
#[inline]
fn fits_upper20(k: i64) -> bool {
    (-524288..=0x7ffff).contains(&k)
}
const NONE: Type = Type::from_bits(0);
const I1: Type = Type::from_bits(1);
const I8: Type = Type::from_bits(8);
const I16: Type = Type::from_bits(16);
const I32: Type = Type::from_bits(32);
const I64: Type = Type::from_bits(64);
const F32: Type = Type::from_bits(0x80000020);
const F64: Type = Type::from_bits(0x80000040);
const IF_A: Condition = Condition { all: 4, none: 0 };
const IF_D_F: Condition = Condition { all: 48, none: 0 };
const IF_F: Condition = Condition { all: 32, none: 0 };
const IF_M: Condition = Condition { all: 64, none: 0 };
const IF_NO_PIC_NO_MEDIUM_MODEL: Condition = Condition { all: 0, none: 3 };
const IF_ZBA: Condition = Condition { all: 256, none: 0 };
const IF_ZBB: Condition = Condition { all: 512, none: 0 };
mod inst {
    use super::Opcode;
    pub const ADD: Opcode = Opcode(0);
    pub const ADDI: Opcode = Opcode(1);
    pub const AMOADD_W: Opcode = Opcode(2);
    pub const AMOAND_W: Opcode = Opcode(3);
    pub const AMOMAXU_W: Opcode = Opcode(5);
    pub const AMOMAX_W: Opcode = Opcode(4);
    pub const AMOMINU_W: Opcode = Opcode(7);
    pub const AMOMIN_W: Opcode = Opcode(6);
    pub const AMOOR_W: Opcode = Opcode(8);
    pub const AMOSWAP_W: Opcode = Opcode(9);
    pub const AMOXOR_W: Opcode = Opcode(10);
    pub const AND: Opcode = Opcode(11);
    pub const ANDI: Opcode = Opcode(12);
    pub const ANDN: Opcode = Opcode(13);
    pub const BEQ: Opcode = Opcode(15);
    pub const BEQZ: Opcode = Opcode(16);
    pub const BGE: Opcode = Opcode(17);
    pub const BGEU: Opcode = Opcode(18);
    pub const BGEZ: Opcode = Opcode(19);
    pub const BGTZ: Opcode = Opcode(22);
    pub const BLEZ: Opcode = Opcode(25);
    pub const BLT: Opcode = Opcode(26);
    pub const BLTU: Opcode = Opcode(27);
    pub const BLTZ: Opcode = Opcode(28);
    pub const BNE: Opcode = Opcode(29);
    pub const BNEZ: Opcode = Opcode(30);
    pub const CALL: Opcode = Opcode(67);
    pub const CALLR: Opcode = Opcode(69);
    pub const CAS_W: Opcode = Opcode(70);
    pub const CLZ: Opcode = Opcode(71);
    pub const CPOP: Opcode = Opcode(72);
    pub const CTZ: Opcode = Opcode(83);
    pub const DIV: Opcode = Opcode(84);
    pub const DIVU: Opcode = Opcode(85);
    pub const EBREAK: Opcode = Opcode(86);
    pub const FABS_D: Opcode = Opcode(88);
    pub const FABS_S: Opcode = Opcode(89);
    pub const FADD_D: Opcode = Opcode(90);
    pub const FADD_S: Opcode = Opcode(91);
    pub const FCVT_D_S: Opcode = Opcode(95);
    pub const FCVT_D_W: Opcode = Opcode(96);
    pub const FCVT_D_WU: Opcode = Opcode(97);
    pub const FCVT_S_D: Opcode = Opcode(98);
    pub const FCVT_S_W: Opcode = Opcode(99);
    pub const FCVT_S_WU: Opcode = Opcode(100);
    pub const FCVT_WU_D: Opcode = Opcode(103);
    pub const FCVT_WU_S: Opcode = Opcode(104);
    pub const FCVT_W_D: Opcode = Opcode(101);
    pub const FCVT_W_S: Opcode = Opcode(102);
    pub const FDIV_D: Opcode = Opcode(105);
    pub const FDIV_S: Opcode = Opcode(106);
    pub const FENCE: Opcode = Opcode(107);
    pub const FENCE_TSO: Opcode = Opcode(110);
    pub const FEQ_D: Opcode = Opcode(111);
    pub const FEQ_S: Opcode = Opcode(112);
    pub const FLD: Opcode = Opcode(113);
    pub const FLD_SYMBOL: Opcode = Opcode(114);
    pub const FLE_D: Opcode = Opcode(115);
    pub const FLE_S: Opcode = Opcode(116);
    pub const FLT_D: Opcode = Opcode(117);
    pub const FLT_S: Opcode = Opcode(118);
    pub const FLW: Opcode = Opcode(119);
    pub const FLW_SYMBOL: Opcode = Opcode(120);
    pub const FMADD_D: Opcode = Opcode(121);
    pub const FMADD_S: Opcode = Opcode(122);
    pub const FMAX_D: Opcode = Opcode(123);
    pub const FMAX_S: Opcode = Opcode(124);
    pub const FMIN_D: Opcode = Opcode(125);
    pub const FMIN_S: Opcode = Opcode(126);
    pub const FMSUB_D: Opcode = Opcode(127);
    pub const FMSUB_S: Opcode = Opcode(128);
    pub const FMUL_D: Opcode = Opcode(129);
    pub const FMUL_S: Opcode = Opcode(130);
    pub const FMV_D_EQ: Opcode = Opcode(132);
    pub const FMV_D_GE: Opcode = Opcode(133);
    pub const FMV_D_LT: Opcode = Opcode(134);
    pub const FMV_D_NE: Opcode = Opcode(135);
    pub const FMV_D_UGE: Opcode = Opcode(136);
    pub const FMV_D_ULT: Opcode = Opcode(137);
    pub const FMV_S_EQ: Opcode = Opcode(139);
    pub const FMV_S_GE: Opcode = Opcode(140);
    pub const FMV_S_LT: Opcode = Opcode(141);
    pub const FMV_S_NE: Opcode = Opcode(142);
    pub const FMV_S_UGE: Opcode = Opcode(143);
    pub const FMV_S_ULT: Opcode = Opcode(144);
    pub const FMV_W_X: Opcode = Opcode(145);
    pub const FMV_X_W: Opcode = Opcode(146);
    pub const FNEG_D: Opcode = Opcode(147);
    pub const FNEG_S: Opcode = Opcode(148);
    pub const FNMADD_D: Opcode = Opcode(149);
    pub const FNMADD_S: Opcode = Opcode(150);
    pub const FNMSUB_D: Opcode = Opcode(151);
    pub const FNMSUB_S: Opcode = Opcode(152);
    pub const FSD: Opcode = Opcode(157);
    pub const FSGNJN_D: Opcode = Opcode(161);
    pub const FSGNJN_S: Opcode = Opcode(162);
    pub const FSGNJX_S: Opcode = Opcode(164);
    pub const FSGNJ_D: Opcode = Opcode(159);
    pub const FSGNJ_S: Opcode = Opcode(160);
    pub const FSQRT_D: Opcode = Opcode(165);
    pub const FSQRT_S: Opcode = Opcode(166);
    pub const FSUB_D: Opcode = Opcode(168);
    pub const FSUB_S: Opcode = Opcode(169);
    pub const FSW: Opcode = Opcode(170);
    pub const JR: Opcode = Opcode(174);
    pub const LB: Opcode = Opcode(175);
    pub const LBU: Opcode = Opcode(177);
    pub const LBU_SYMBOL: Opcode = Opcode(178);
    pub const LB_SYMBOL: Opcode = Opcode(176);
    pub const LGA: Opcode = Opcode(179);
    pub const LH: Opcode = Opcode(180);
    pub const LHU: Opcode = Opcode(182);
    pub const LHU_SYMBOL: Opcode = Opcode(183);
    pub const LH_SYMBOL: Opcode = Opcode(181);
    pub const LI: Opcode = Opcode(184);
    pub const LI32: Opcode = Opcode(185);
    pub const LLA: Opcode = Opcode(186);
    pub const LUI: Opcode = Opcode(188);
    pub const LW: Opcode = Opcode(189);
    pub const LW_SYMBOL: Opcode = Opcode(190);
    pub const MAX: Opcode = Opcode(191);
    pub const MAXU: Opcode = Opcode(192);
    pub const MIN: Opcode = Opcode(193);
    pub const MINU: Opcode = Opcode(194);
    pub const MUL: Opcode = Opcode(196);
    pub const MULH: Opcode = Opcode(197);
    pub const MULHU: Opcode = Opcode(199);
    pub const MV_EQ: Opcode = Opcode(201);
    pub const MV_GE: Opcode = Opcode(202);
    pub const MV_LT: Opcode = Opcode(203);
    pub const MV_NE: Opcode = Opcode(204);
    pub const MV_UGE: Opcode = Opcode(205);
    pub const MV_ULT: Opcode = Opcode(206);
    pub const NEG: Opcode = Opcode(207);
    pub const NOT: Opcode = Opcode(209);
    pub const OR: Opcode = Opcode(210);
    pub const ORC_B: Opcode = Opcode(211);
    pub const ORI: Opcode = Opcode(212);
    pub const ORN: Opcode = Opcode(213);
    pub const REM: Opcode = Opcode(217);
    pub const REMU: Opcode = Opcode(218);
    pub const RET: Opcode = Opcode(219);
    pub const REV8: Opcode = Opcode(220);
    pub const ROL: Opcode = Opcode(221);
    pub const ROR: Opcode = Opcode(222);
    pub const RORI: Opcode = Opcode(223);
    pub const SB: Opcode = Opcode(224);
    pub const SB_SYMBOL: Opcode = Opcode(225);
    pub const SEQZ: Opcode = Opcode(227);
    pub const SEXT_B: Opcode = Opcode(228);
    pub const SEXT_H: Opcode = Opcode(229);
    pub const SGTZ: Opcode = Opcode(230);
    pub const SH: Opcode = Opcode(231);
    pub const SH1ADD: Opcode = Opcode(233);
    pub const SH2ADD: Opcode = Opcode(234);
    pub const SH3ADD: Opcode = Opcode(235);
    pub const SH_SYMBOL: Opcode = Opcode(232);
    pub const SLL: Opcode = Opcode(236);
    pub const SLLI: Opcode = Opcode(237);
    pub const SLT: Opcode = Opcode(238);
    pub const SLTI: Opcode = Opcode(239);
    pub const SLTIU: Opcode = Opcode(240);
    pub const SLTU: Opcode = Opcode(241);
    pub const SLTZ: Opcode = Opcode(242);
    pub const SNEZ: Opcode = Opcode(243);
    pub const SRA: Opcode = Opcode(244);
    pub const SRAI: Opcode = Opcode(245);
    pub const SRL: Opcode = Opcode(246);
    pub const SRLI: Opcode = Opcode(247);
    pub const SUB: Opcode = Opcode(248);
    pub const SW: Opcode = Opcode(249);
    pub const SW_SYMBOL: Opcode = Opcode(250);
    pub const TAIL: Opcode = Opcode(251);
    pub const TAILR: Opcode = Opcode(252);
    pub const THREAD_ADDRESS: Opcode = Opcode(253);
    pub const UNIMP: Opcode = Opcode(254);
    pub const XNOR: Opcode = Opcode(256);
    pub const XOR: Opcode = Opcode(257);
    pub const XORI: Opcode = Opcode(258);
    pub const ZEXT_H: Opcode = Opcode(259);
}
const fn legal(op: Op, ty: Type, from: Type, condition: Condition) -> Legal {
    Legal { op, ty, from, condition }
}
const LEGAL: &[Legal] = &[
    legal(Op::Const, I32, NONE, Condition::ALWAYS),
    legal(Op::Const, F32, NONE, IF_F),
    legal(Op::Const, F64, NONE, IF_D_F),
    legal(Op::Symbol, I32, NONE, Condition::ALWAYS),
    legal(Op::GotSymbol, I32, NONE, Condition::ALWAYS),
    legal(Op::ThreadSymbol, I32, NONE, Condition::ALWAYS),
    legal(Op::GotThreadSymbol, I32, NONE, Condition::ALWAYS),
    legal(Op::Add, I32, NONE, Condition::ALWAYS),
    legal(Op::Sub, I32, NONE, Condition::ALWAYS),
    legal(Op::Mul, I32, NONE, IF_M),
    legal(Op::MulHigh, I32, NONE, IF_M),
    legal(Op::UMulHigh, I32, NONE, IF_M),
    legal(Op::And, I32, NONE, Condition::ALWAYS),
    legal(Op::Or, I32, NONE, Condition::ALWAYS),
    legal(Op::Xor, I32, NONE, Condition::ALWAYS),
    legal(Op::Shl, I32, NONE, Condition::ALWAYS),
    legal(Op::LShr, I32, NONE, Condition::ALWAYS),
    legal(Op::AShr, I32, NONE, Condition::ALWAYS),
    legal(Op::RotateLeft, I32, NONE, IF_ZBB),
    legal(Op::RotateRight, I32, NONE, IF_ZBB),
    legal(Op::SMin, I32, NONE, IF_ZBB),
    legal(Op::SMax, I32, NONE, IF_ZBB),
    legal(Op::UMin, I32, NONE, IF_ZBB),
    legal(Op::UMax, I32, NONE, IF_ZBB),
    legal(Op::LeadingZeros, I32, NONE, IF_ZBB),
    legal(Op::TrailingZeros, I32, NONE, IF_ZBB),
    legal(Op::CountOnes, I32, NONE, IF_ZBB),
    legal(Op::ByteSwap, I32, NONE, IF_ZBB),
    legal(Op::Eq, I1, I32, Condition::ALWAYS),
    legal(Op::Ne, I1, I32, Condition::ALWAYS),
    legal(Op::Lt, I1, I32, Condition::ALWAYS),
    legal(Op::Ge, I1, I32, Condition::ALWAYS),
    legal(Op::ULt, I1, I32, Condition::ALWAYS),
    legal(Op::UGe, I1, I32, Condition::ALWAYS),
    legal(Op::Select, I32, NONE, Condition::ALWAYS),
    legal(Op::Select, F32, NONE, IF_F),
    legal(Op::Select, F64, NONE, IF_D_F),
    legal(Op::FAdd, F32, NONE, IF_F),
    legal(Op::FAdd, F64, NONE, IF_D_F),
    legal(Op::FSub, F32, NONE, IF_F),
    legal(Op::FSub, F64, NONE, IF_D_F),
    legal(Op::FMul, F32, NONE, IF_F),
    legal(Op::FMul, F64, NONE, IF_D_F),
    legal(Op::FDiv, F32, NONE, IF_F),
    legal(Op::FDiv, F64, NONE, IF_D_F),
    legal(Op::Fma, F32, NONE, IF_F),
    legal(Op::Fma, F64, NONE, IF_D_F),
    legal(Op::FNeg, F32, NONE, IF_F),
    legal(Op::FNeg, F64, NONE, IF_D_F),
    legal(Op::FAbs, F32, NONE, IF_F),
    legal(Op::FAbs, F64, NONE, IF_D_F),
    legal(Op::CopySign, F32, NONE, IF_F),
    legal(Op::CopySign, F64, NONE, IF_D_F),
    legal(Op::Sqrt, F32, NONE, IF_F),
    legal(Op::Sqrt, F64, NONE, IF_D_F),
    legal(Op::FMin, F32, NONE, IF_F),
    legal(Op::FMin, F64, NONE, IF_D_F),
    legal(Op::FMax, F32, NONE, IF_F),
    legal(Op::FMax, F64, NONE, IF_D_F),
    legal(Op::FEq, I1, F32, IF_F),
    legal(Op::FEq, I1, F64, IF_D_F),
    legal(Op::FLt, I1, F32, IF_F),
    legal(Op::FLt, I1, F64, IF_D_F),
    legal(Op::FLe, I1, F32, IF_F),
    legal(Op::FLe, I1, F64, IF_D_F),
    legal(Op::Unordered, I1, F32, IF_F),
    legal(Op::Unordered, I1, F64, IF_D_F),
    legal(Op::SExt, I32, I8, Condition::ALWAYS),
    legal(Op::SExt, I32, I16, Condition::ALWAYS),
    legal(Op::Bitcast, I32, F32, IF_F),
    legal(Op::Bitcast, F32, I32, IF_F),
    legal(Op::FloatExtend, F64, F32, IF_D_F),
    legal(Op::FloatNarrow, F32, F64, IF_D_F),
    legal(Op::SToFloat, F32, I32, IF_F),
    legal(Op::SToFloat, F64, I32, IF_D_F),
    legal(Op::UToFloat, F32, I32, IF_F),
    legal(Op::UToFloat, F64, I32, IF_D_F),
    legal(Op::FloatToS, I32, F32, IF_F),
    legal(Op::FloatToS, I32, F64, IF_D_F),
    legal(Op::FloatToU, I32, F32, IF_F),
    legal(Op::FloatToU, I32, F64, IF_D_F),
    legal(Op::SDiv, I32, NONE, IF_M),
    legal(Op::UDiv, I32, NONE, IF_M),
    legal(Op::SRem, I32, NONE, IF_M),
    legal(Op::URem, I32, NONE, IF_M),
    legal(Op::Load, I32, I32, Condition::ALWAYS),
    legal(Op::Load, F32, F32, IF_F),
    legal(Op::Load, F64, F64, IF_D_F),
    legal(Op::LoadSigned, I32, I8, Condition::ALWAYS),
    legal(Op::LoadSigned, I32, I16, Condition::ALWAYS),
    legal(Op::LoadUnsigned, I32, I8, Condition::ALWAYS),
    legal(Op::LoadUnsigned, I32, I16, Condition::ALWAYS),
    legal(Op::Store, NONE, I8, Condition::ALWAYS),
    legal(Op::Store, NONE, I16, Condition::ALWAYS),
    legal(Op::Store, NONE, I32, Condition::ALWAYS),
    legal(Op::Store, NONE, F32, IF_F),
    legal(Op::Store, NONE, F64, IF_D_F),
    legal(Op::AtomicSwap, I32, I32, IF_A),
    legal(Op::AtomicAdd, I32, I32, IF_A),
    legal(Op::AtomicAnd, I32, I32, IF_A),
    legal(Op::AtomicOr, I32, I32, IF_A),
    legal(Op::AtomicXor, I32, I32, IF_A),
    legal(Op::AtomicSMin, I32, I32, IF_A),
    legal(Op::AtomicSMax, I32, I32, IF_A),
    legal(Op::AtomicUMin, I32, I32, IF_A),
    legal(Op::AtomicUMax, I32, I32, IF_A),
    legal(Op::CompareSwap, I32, I32, IF_A),
    legal(Op::Trap, NONE, NONE, Condition::ALWAYS),
    legal(Op::Breakpoint, NONE, NONE, Condition::ALWAYS),
    legal(Op::Call, NONE, NONE, Condition::ALWAYS),
    legal(Op::Branch, NONE, NONE, Condition::ALWAYS),
    legal(Op::Goto, NONE, NONE, Condition::ALWAYS),
    legal(Op::Return, NONE, NONE, Condition::ALWAYS),
    legal(Op::TailCall, NONE, NONE, Condition::ALWAYS),
];
const fn source(file: &'static str, line: u32, text: &'static str) -> RuleSource {
    RuleSource { file, line, text }
}
const SOURCES: &[RuleSource] = &[
    source("base.isa", 140, "#imm if fits(simm12, #imm) => li(#imm)"),
    source(
        "base.isa",
        88,
        "#k if eq(shl(ashr(#k, 12), 12), #k) && fits(upper20, ashr(#k, 12)) => lui(ashr(#k, 12))",
    ),
    source("addresses.isa", 6, "#value => li32(#value)"),
    source("float.isa", 124, "rule (#k: f32) => fmv.w.x(bitcast<i32>(k));"),
    source(
        "float.isa",
        126,
        "rule (#k: f64) if bitcast<i64>(k) == 0 => fcvt.d.w(zero);",
    ),
    source("float.isa", 125, "rule (#k: f64) => fld.symbol(literal(k));"),
    source("addresses.isa", 22, "s: symbol => lla(s: symbol)"),
    source("addresses.isa", 56, "rule (s: got_symbol) => addi(lui(hi(s)), lo(s));"),
    source("addresses.isa", 11, "s: got_symbol => lga(s: got_symbol)"),
    source(
        "addresses.isa",
        27,
        "rule (s: thread_symbol) => addi(add(lui(tprel_hi(s)), tp), tprel_lo(s));",
    ),
    source(
        "addresses.isa",
        16,
        "s: got_thread_symbol => thread_address(s: got_thread_symbol)",
    ),
    source("base.isa", 77, "add(rs1, #imm) if fits(simm12, #imm) => addi(rs1, #imm)"),
    source("bitmanip.isa", 10, "add(shl(rs1, 1), rs2) => sh1add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(shl(rs1, 2), rs2) => sh2add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(shl(rs1, 3), rs2) => sh3add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(rs2, shl(rs1, 1)) => sh1add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(rs2, shl(rs1, 2)) => sh2add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(rs2, shl(rs1, 3)) => sh3add(rs1, rs2)"),
    source(
        "select.isa",
        27,
        "rule x + #k if k > 2047 && k <= 4094 => addi(addi(x, 2047), k - 2047);",
    ),
    source(
        "select.isa",
        28,
        "rule x + #k if k < -2048 && k >= -4096 => addi(addi(x, -2048), k + 2048);",
    ),
    source("base.isa", 66, "add(rs1, rs2) => add(rs1, rs2)"),
    source("base.isa", 143, "sub(0, rs) => neg(rs)"),
    source("base.isa", 67, "sub(rs1, rs2) => sub(rs1, rs2)"),
    source(
        "bitmanip.isa",
        45,
        "mul(and(lshr(or(add(and(rs1, 0x7f7f7f7f), 0x7f7f7f7f), rs1), 7), 0x1010101), 255) => orc.b(rs1)",
    ),
    source(
        "bitmanip.isa",
        45,
        "mul(and(lshr(or(rs1, add(and(rs1, 0x7f7f7f7f), 0x7f7f7f7f)), 7), 0x1010101), 255) => orc.b(rs1)",
    ),
    source("multiply.isa", 6, "mul(rs1, rs2) => mul(rs1, rs2)"),
    source("multiply.isa", 7, "mul_high(rs1, rs2) => mulh(rs1, rs2)"),
    source("multiply.isa", 9, "umul_high(rs1, rs2) => mulhu(rs1, rs2)"),
    source(
        "select.isa",
        38,
        "rule (x >>u #n) & #mask if low_ones(mask) && !fits(simm12, mask) && n <u ctlz(mask) => srli(slli(x, ctlz(mask) - n), ctlz(mask));",
    ),
    source("bitmanip.isa", 47, "and(rs1, 0xffff) => zext.h(rs1)"),
    source("base.isa", 82, "and(rs1, #imm) if fits(simm12, #imm) => andi(rs1, #imm)"),
    source("bitmanip.isa", 28, "and(rs1, xor(rs2, -1)) => andn(rs1, rs2)"),
    source("bitmanip.isa", 28, "and(xor(rs2, -1), rs1) => andn(rs1, rs2)"),
    source(
        "select.isa",
        34,
        "rule x & #mask if low_ones(~mask) => slli(srli(x, cttz(mask)), cttz(mask));",
    ),
    source(
        "select.isa",
        33,
        "rule x & #mask if low_ones(mask) => srli(slli(x, ctlz(mask)), ctlz(mask));",
    ),
    source("base.isa", 75, "and(rs1, rs2) => and(rs1, rs2)"),
    source("base.isa", 81, "or(rs1, #imm) if fits(simm12, #imm) => ori(rs1, #imm)"),
    source("bitmanip.isa", 29, "or(rs1, xor(rs2, -1)) => orn(rs1, rs2)"),
    source("bitmanip.isa", 29, "or(xor(rs2, -1), rs1) => orn(rs1, rs2)"),
    source("base.isa", 74, "or(rs1, rs2) => or(rs1, rs2)"),
    source("bitmanip.isa", 30, "xor(xor(rs1, rs2), -1) => xnor(rs1, rs2)"),
    source("base.isa", 142, "xor(rs, -1) => not(rs)"),
    source("base.isa", 80, "xor(rs1, #imm) if fits(simm12, #imm) => xori(rs1, #imm)"),
    source("base.isa", 71, "xor(rs1, rs2) => xor(rs1, rs2)"),
    source(
        "select.isa",
        36,
        "rule (x & #mask) << #n if low_ones(mask) && !fits(simm12, mask) && n <u ctlz(mask) => srli(slli(x, ctlz(mask)), ctlz(mask) - n);",
    ),
    source(
        "base.isa",
        84,
        "shl(rs1, #amount) if fits(shamt, #amount) => slli(rs1, #amount)",
    ),
    source("base.isa", 68, "shl(rs1, and(rs2, 31)) => sll(rs1, rs2)"),
    source(
        "base.isa",
        68,
        "shl(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => sll(rs1, rs2)",
    ),
    source("base.isa", 68, "shl(rs1, rs2) => sll(rs1, rs2)"),
    source(
        "base.isa",
        85,
        "lshr(rs1, #amount) if fits(shamt, #amount) => srli(rs1, #amount)",
    ),
    source("base.isa", 72, "lshr(rs1, and(rs2, 31)) => srl(rs1, rs2)"),
    source(
        "base.isa",
        72,
        "lshr(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => srl(rs1, rs2)",
    ),
    source("base.isa", 72, "lshr(rs1, rs2) => srl(rs1, rs2)"),
    source(
        "select.isa",
        44,
        "rule sext(x: T) >> #n if n <u width(T) => srai(slli(x, SPARE), SPARE + n);",
    ),
    source(
        "select.isa",
        44,
        "rule sext(x: T) >> #n if n <u width(T) => srai(slli(x, SPARE), SPARE + n);",
    ),
    source(
        "base.isa",
        86,
        "ashr(rs1, #amount) if fits(shamt, #amount) => srai(rs1, #amount)",
    ),
    source("base.isa", 73, "ashr(rs1, and(rs2, 31)) => sra(rs1, rs2)"),
    source(
        "base.isa",
        73,
        "ashr(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => sra(rs1, rs2)",
    ),
    source("base.isa", 73, "ashr(rs1, rs2) => sra(rs1, rs2)"),
    source(
        "bitmanip.isa",
        35,
        "rotl(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => rol(rs1, rs2)",
    ),
    source("bitmanip.isa", 35, "rotl(rs1, rs2) => rol(rs1, rs2)"),
    source(
        "bitmanip.isa",
        38,
        "rotr(rs1, #amount) if fits(shamt, #amount) => rori(rs1, #amount)",
    ),
    source(
        "bitmanip.isa",
        36,
        "rotr(rs1, and(rs2, #mask)) if eq(and(#mask, 31), 31) => ror(rs1, rs2)",
    ),
    source("bitmanip.isa", 36, "rotr(rs1, rs2) => ror(rs1, rs2)"),
    source("bitmanip.isa", 31, "smin(rs1, rs2) => min(rs1, rs2)"),
    source("bitmanip.isa", 33, "smax(rs1, rs2) => max(rs1, rs2)"),
    source("bitmanip.isa", 32, "umin(rs1, rs2) => minu(rs1, rs2)"),
    source("bitmanip.isa", 34, "umax(rs1, rs2) => maxu(rs1, rs2)"),
    source("bitmanip.isa", 40, "ctlz(rs1) => clz(rs1)"),
    source("bitmanip.isa", 41, "cttz(rs1) => ctz(rs1)"),
    source("bitmanip.isa", 42, "ctpop(rs1) => cpop(rs1)"),
    source("bitmanip.isa", 46, "bswap(rs1) => rev8(rs1)"),
    source("base.isa", 144, "eq(rs, 0) => seqz(rs)"),
    source("select.isa", 3, "rule x == y => seqz(x - y);"),
    source("base.isa", 145, "ne(rs, 0) => snez(rs)"),
    source("select.isa", 4, "rule x != y => snez(x - y);"),
    source("base.isa", 146, "lt(rs, 0) => sltz(rs)"),
    source("base.isa", 78, "lt(rs1, #imm) if fits(simm12, #imm) => slti(rs1, #imm)"),
    source("base.isa", 69, "lt(rs1, rs2) => slt(rs1, rs2)"),
    source("base.isa", 147, "ge(rs, 1) => sgtz(rs)"),
    source("select.isa", 5, "rule x >= y => xori(zext(x < y), 1);"),
    source("base.isa", 79, "ult(rs1, #imm) if fits(simm12, #imm) => sltiu(rs1, #imm)"),
    source("base.isa", 70, "ult(rs1, rs2) => sltu(rs1, rs2)"),
    source("select.isa", 6, "rule x >=u y => xori(zext(x <u y), 1);"),
    source(
        "select.isa",
        24,
        "rule test ? 0 : value => and(addi(zext(test), -1), value);",
    ),
    source("select.isa", 23, "rule test ? value : 0 => and(neg(zext(test)), value);"),
    source("select.isa", 13, "select(eq(x, y), value, rd) => mv.eq(rd, value, x, y)"),
    source("select.isa", 13, "select(ge(x, y), value, rd) => mv.ge(rd, value, x, y)"),
    source("select.isa", 13, "select(ne(x, y), value, rd) => mv.ne(rd, value, x, y)"),
    source("select.isa", 13, "select(uge(x, y), value, rd) => mv.uge(rd, value, x, y)"),
    source("select.isa", 13, "select(lt(x, y), value, rd) => mv.lt(rd, value, x, y)"),
    source("select.isa", 13, "select(ult(x, y), value, rd) => mv.ult(rd, value, x, y)"),
    source(
        "select.isa",
        20,
        "rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);",
    ),
    source(
        "float.isa",
        76,
        "select.f32(ge(bitcast.f32(rs), 0), rs, fneg.f32(rs)) => fabs.s(rs)",
    ),
    source(
        "float.isa",
        66,
        "select.f32(ge(bitcast.f32(rs2), 0), rs1, fneg.f32(rs1)) => fsgnjx.s(rs1, rs2)",
    ),
    source(
        "float.isa",
        76,
        "select.f32(lt(bitcast.f32(rs), 0), fneg.f32(rs), rs) => fabs.s(rs)",
    ),
    source(
        "float.isa",
        66,
        "select.f32(lt(bitcast.f32(rs2), 0), fneg.f32(rs1), rs1) => fsgnjx.s(rs1, rs2)",
    ),
    source(
        "select.isa",
        13,
        "select.f32(eq(x, y), value, rd) => fmv.s.eq(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f32(ge(x, y), value, rd) => fmv.s.ge(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f32(ne(x, y), value, rd) => fmv.s.ne(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f32(uge(x, y), value, rd) => fmv.s.uge(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f32(lt(x, y), value, rd) => fmv.s.lt(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f32(ult(x, y), value, rd) => fmv.s.ult(rd, value, x, y)",
    ),
    source(
        "select.isa",
        20,
        "rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);",
    ),
    source(
        "select.isa",
        13,
        "select.f64(eq(x, y), value, rd) => fmv.d.eq(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f64(ge(x, y), value, rd) => fmv.d.ge(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f64(ne(x, y), value, rd) => fmv.d.ne(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f64(uge(x, y), value, rd) => fmv.d.uge(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f64(lt(x, y), value, rd) => fmv.d.lt(rd, value, x, y)",
    ),
    source(
        "select.isa",
        13,
        "select.f64(ult(x, y), value, rd) => fmv.d.ult(rd, value, x, y)",
    ),
    source(
        "select.isa",
        20,
        "rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);",
    ),
    source("float.isa", 53, "fadd.f32(rs1, rs2) => fadd.s(rs1, rs2, 7)"),
    source("float.isa", 53, "fadd.f64(rs1, rs2) => fadd.d(rs1, rs2, 7)"),
    source("float.isa", 54, "fsub.f32(rs1, rs2) => fsub.s(rs1, rs2, 7)"),
    source("float.isa", 54, "fsub.f64(rs1, rs2) => fsub.d(rs1, rs2, 7)"),
    source("float.isa", 55, "fmul.f32(rs1, rs2) => fmul.s(rs1, rs2, 7)"),
    source("float.isa", 55, "fmul.f64(rs1, rs2) => fmul.d(rs1, rs2, 7)"),
    source("float.isa", 56, "fdiv.f32(rs1, rs2) => fdiv.s(rs1, rs2, 7)"),
    source("float.isa", 56, "fdiv.f64(rs1, rs2) => fdiv.d(rs1, rs2, 7)"),
    source(
        "float.isa",
        62,
        "fma.f32(fneg.f32(rs1), rs2, fneg.f32(rs3)) => fnmadd.s(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        62,
        "fma.f32(rs2, fneg.f32(rs1), fneg.f32(rs3)) => fnmadd.s(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        60,
        "fma.f32(rs1, rs2, fneg.f32(rs3)) => fmsub.s(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        61,
        "fma.f32(fneg.f32(rs1), rs2, rs3) => fnmsub.s(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        61,
        "fma.f32(rs2, fneg.f32(rs1), rs3) => fnmsub.s(rs1, rs2, rs3, 7)",
    ),
    source("float.isa", 59, "fma.f32(rs1, rs2, rs3) => fmadd.s(rs1, rs2, rs3, 7)"),
    source(
        "float.isa",
        62,
        "fma.f64(fneg.f64(rs1), rs2, fneg.f64(rs3)) => fnmadd.d(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        62,
        "fma.f64(rs2, fneg.f64(rs1), fneg.f64(rs3)) => fnmadd.d(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        60,
        "fma.f64(rs1, rs2, fneg.f64(rs3)) => fmsub.d(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        61,
        "fma.f64(fneg.f64(rs1), rs2, rs3) => fnmsub.d(rs1, rs2, rs3, 7)",
    ),
    source(
        "float.isa",
        61,
        "fma.f64(rs2, fneg.f64(rs1), rs3) => fnmsub.d(rs1, rs2, rs3, 7)",
    ),
    source("float.isa", 59, "fma.f64(rs1, rs2, rs3) => fmadd.d(rs1, rs2, rs3, 7)"),
    source("float.isa", 75, "fneg.f32(rs) => fneg.s(rs)"),
    source("float.isa", 75, "fneg.f64(rs) => fneg.d(rs)"),
    source("float.isa", 78, "rule fabs(x: T) => fabs.{p}(x);"),
    source("float.isa", 78, "rule fabs(x: T) => fabs.{p}(x);"),
    source("float.isa", 65, "copysign.f32(rs1, fneg.f32(rs2)) => fsgnjn.s(rs1, rs2)"),
    source("float.isa", 64, "copysign.f32(rs1, rs2) => fsgnj.s(rs1, rs2)"),
    source("float.isa", 65, "copysign.f64(rs1, fneg.f64(rs2)) => fsgnjn.d(rs1, rs2)"),
    source("float.isa", 64, "copysign.f64(rs1, rs2) => fsgnj.d(rs1, rs2)"),
    source("float.isa", 57, "sqrt.f32(rs1) => fsqrt.s(rs1, 7)"),
    source("float.isa", 57, "sqrt.f64(rs1) => fsqrt.d(rs1, 7)"),
    source("float.isa", 67, "fmin.f32(rs1, rs2) => fmin.s(rs1, rs2)"),
    source("float.isa", 67, "fmin.f64(rs1, rs2) => fmin.d(rs1, rs2)"),
    source("float.isa", 68, "fmax.f32(rs1, rs2) => fmax.s(rs1, rs2)"),
    source("float.isa", 68, "fmax.f64(rs1, rs2) => fmax.d(rs1, rs2)"),
    source("float.isa", 71, "feq.f32(rs1, rs2) => feq.s(rs1, rs2)"),
    source("float.isa", 71, "feq.f64(rs1, rs2) => feq.d(rs1, rs2)"),
    source("float.isa", 70, "flt.f32(rs1, rs2) => flt.s(rs1, rs2)"),
    source("float.isa", 70, "flt.f64(rs1, rs2) => flt.d(rs1, rs2)"),
    source("float.isa", 69, "fle.f32(rs1, rs2) => fle.s(rs1, rs2)"),
    source("float.isa", 69, "fle.f64(rs1, rs2) => fle.d(rs1, rs2)"),
    source("float.isa", 79, "rule unordered(x: T, x) => xori(feq.{p}(x, x), 1);"),
    source(
        "float.isa",
        80,
        "rule unordered(x: T, y) => xori(and(feq.{p}(x, x), feq.{p}(y, y)), 1);",
    ),
    source("float.isa", 79, "rule unordered(x: T, x) => xori(feq.{p}(x, x), 1);"),
    source(
        "float.isa",
        80,
        "rule unordered(x: T, y) => xori(and(feq.{p}(x, x), feq.{p}(y, y)), 1);",
    ),
    source("bitmanip.isa", 43, "sext.i8(rs1) => sext.b(rs1)"),
    source("select.isa", 43, "rule sext(x: T) => srai(slli(x, SPARE), SPARE);"),
    source("bitmanip.isa", 44, "sext.i16(rs1) => sext.h(rs1)"),
    source("select.isa", 43, "rule sext(x: T) => srai(slli(x, SPARE), SPARE);"),
    source("float.isa", 106, "bitcast.f32(rs1) => fmv.x.w(rs1)"),
    source("float.isa", 107, "bitcast.f32(rs1) => fmv.w.x(rs1)"),
    source("float.isa", 121, "fpext.f64.f32(rs1) => fcvt.d.s(rs1, 0)"),
    source("float.isa", 120, "fptrunc.f32.f64(rs1) => fcvt.s.d(rs1, 7)"),
    source("float.isa", 96, "sitofp.f32(rs1) => fcvt.s.w(rs1, 7)"),
    source("float.isa", 96, "sitofp.f64(rs1) => fcvt.d.w(rs1, 0)"),
    source("float.isa", 99, "uitofp.f32(rs1) => fcvt.s.wu(rs1, 7)"),
    source("float.isa", 99, "uitofp.f64(rs1) => fcvt.d.wu(rs1, 0)"),
    source("float.isa", 92, "rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);"),
    source("float.isa", 92, "rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);"),
    source("float.isa", 93, "rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);"),
    source("float.isa", 93, "rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);"),
    source("multiply.isa", 10, "sdiv(rs1, rs2) => div(rs1, rs2)"),
    source("multiply.isa", 11, "udiv(rs1, rs2) => divu(rs1, rs2)"),
    source("multiply.isa", 12, "srem(rs1, rs2) => rem(rs1, rs2)"),
    source("multiply.isa", 13, "urem(rs1, rs2) => remu(rs1, rs2)"),
    source(
        "base.isa",
        93,
        "load(add(rs1, #imm)) if fits(simm12, #imm) => lw(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load(s: symbol) => lw.symbol(s: symbol)"),
    source("base.isa", 93, "load(rs1) => lw(rs1, 0)"),
    source(
        "float.isa",
        50,
        "load.f32(add(rs1, #imm)) if fits(simm12, #imm) => flw(rs1, #imm)",
    ),
    source("addresses.isa", 48, "load.f32(s: symbol) => flw.symbol(s: symbol)"),
    source("float.isa", 50, "load.f32(rs1) => flw(rs1, 0)"),
    source(
        "float.isa",
        50,
        "load.f64(add(rs1, #imm)) if fits(simm12, #imm) => fld(rs1, #imm)",
    ),
    source("addresses.isa", 48, "load.f64(s: symbol) => fld.symbol(s: symbol)"),
    source("float.isa", 50, "load.f64(rs1) => fld(rs1, 0)"),
    source(
        "base.isa",
        91,
        "load_signed.i8(add(rs1, #imm)) if fits(simm12, #imm) => lb(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load_signed.i8(s: symbol) => lb.symbol(s: symbol)"),
    source("base.isa", 91, "load_signed.i8(rs1) => lb(rs1, 0)"),
    source(
        "base.isa",
        92,
        "load_signed.i16(add(rs1, #imm)) if fits(simm12, #imm) => lh(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load_signed.i16(s: symbol) => lh.symbol(s: symbol)"),
    source("base.isa", 92, "load_signed.i16(rs1) => lh(rs1, 0)"),
    source(
        "base.isa",
        94,
        "load_unsigned.i8(add(rs1, #imm)) if fits(simm12, #imm) => lbu(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load_unsigned.i8(s: symbol) => lbu.symbol(s: symbol)"),
    source("base.isa", 94, "load_unsigned.i8(rs1) => lbu(rs1, 0)"),
    source(
        "base.isa",
        95,
        "load_unsigned.i16(add(rs1, #imm)) if fits(simm12, #imm) => lhu(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load_unsigned.i16(s: symbol) => lhu.symbol(s: symbol)"),
    source("base.isa", 95, "load_unsigned.i16(rs1) => lhu(rs1, 0)"),
    source(
        "base.isa",
        97,
        "store.i8(add(rs1, #imm), rs2) if fits(store12, #imm) => sb(rs2, rs1, #imm)",
    ),
    source(
        "addresses.isa",
        41,
        "store.i8(s: symbol, value) => sb.symbol(value, s: symbol)",
    ),
    source("base.isa", 97, "store.i8(rs1, rs2) => sb(rs2, rs1, 0)"),
    source(
        "base.isa",
        98,
        "store.i16(add(rs1, #imm), rs2) if fits(store12, #imm) => sh(rs2, rs1, #imm)",
    ),
    source(
        "addresses.isa",
        41,
        "store.i16(s: symbol, value) => sh.symbol(value, s: symbol)",
    ),
    source("base.isa", 98, "store.i16(rs1, rs2) => sh(rs2, rs1, 0)"),
    source(
        "base.isa",
        99,
        "store(add(rs1, #imm), rs2) if fits(store12, #imm) => sw(rs2, rs1, #imm)",
    ),
    source(
        "addresses.isa",
        41,
        "store(s: symbol, value) => sw.symbol(value, s: symbol)",
    ),
    source("base.isa", 99, "store(rs1, rs2) => sw(rs2, rs1, 0)"),
    source(
        "float.isa",
        51,
        "store.f32(add(rs1, #imm), rs2) if fits(store12, #imm) => fsw(rs2, rs1, #imm)",
    ),
    source("float.isa", 51, "store.f32(rs1, rs2) => fsw(rs2, rs1, 0)"),
    source(
        "float.isa",
        51,
        "store.f64(add(rs1, #imm), rs2) if fits(store12, #imm) => fsd(rs2, rs1, #imm)",
    ),
    source("float.isa", 51, "store.f64(rs1, rs2) => fsd(rs2, rs1, 0)"),
    source("atomic.isa", 24, "atomic_swap(rs1, rs2) => amoswap.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_add(rs1, rs2) => amoadd.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_and(rs1, rs2) => amoand.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_or(rs1, rs2) => amoor.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_xor(rs1, rs2) => amoxor.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_smin(rs1, rs2) => amomin.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_smax(rs1, rs2) => amomax.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_umin(rs1, rs2) => amominu.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_umax(rs1, rs2) => amomaxu.w(rs2, rs1, 3)"),
    source(
        "atomic.isa",
        30,
        "compare_swap(address, expected, desired) => cas.w(address, expected, desired)",
    ),
    source("atomic.isa", 43, "rule barrier(acquire) => fence(r, rw);"),
    source("atomic.isa", 44, "rule barrier(release) => fence(rw, w);"),
    source("atomic.isa", 45, "rule barrier(seq_cst) => fence(rw, rw);"),
    source("base.isa", 175, "barrier(3) => fence.tso()"),
    source("base.isa", 113, "trap() => unimp()"),
    source("base.isa", 112, "breakpoint() => ebreak()"),
    source("addresses.isa", 74, "call(callee: got_symbol) => call(callee: got_symbol)"),
    source("addresses.isa", 74, "call(callee: symbol) => call(callee: symbol)"),
    source("addresses.isa", 89, "rule call(address) => callr(address);"),
    source("base.isa", 153, "branch(eq(rs, 0)) => beqz(rs, target)"),
    source("base.isa", 156, "branch(ge(rs, 0)) => bgez(rs, target)"),
    source("base.isa", 157, "branch(ge(rs, 1)) => bgtz(rs, target)"),
    source("base.isa", 154, "branch(ne(rs, 0)) => bnez(rs, target)"),
    source("base.isa", 101, "branch(eq(rs1, rs2)) => beq(rs1, rs2, target)"),
    source("base.isa", 104, "branch(ge(rs1, rs2)) => bge(rs1, rs2, target)"),
    source("base.isa", 106, "branch(uge(rs1, rs2)) => bgeu(rs1, rs2, target)"),
    source("base.isa", 102, "branch(ne(rs1, rs2)) => bne(rs1, rs2, target)"),
    source("base.isa", 158, "branch(lt(rs, 1)) => blez(rs, target)"),
    source("base.isa", 155, "branch(lt(rs, 0)) => bltz(rs, target)"),
    source("base.isa", 103, "branch(lt(rs1, rs2)) => blt(rs1, rs2, target)"),
    source("base.isa", 105, "branch(ult(rs1, rs2)) => bltu(rs1, rs2, target)"),
    source("select.isa", 8, "rule branch(test) => bnez(zext(test), target);"),
    source("base.isa", 149, "goto(and(rs, -2)) => jr(rs)"),
    source("addresses.isa", 91, "rule goto(address) => jr(address);"),
    source("addresses.isa", 92, "rule return() => ret();"),
    source(
        "addresses.isa",
        79,
        "tail_call(callee: got_symbol) => tail(callee: got_symbol)",
    ),
    source("addresses.isa", 79, "tail_call(callee: symbol) => tail(callee: symbol)"),
    source("addresses.isa", 90, "rule tail_call(address) => tailr(address);"),
];

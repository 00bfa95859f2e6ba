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
        I64 => {
            let k = value(&n, I64);
            if fits_simm12(k) {
                /// #imm if fits(simm12, #imm) => li(#imm)
                let inputs = [Input::Imm(k)];
                return s.finish(0, inst::LI, &inputs);
            }
            if let Some(v) = ashr(I64, k, 12) && let Some(v_2) = shl(I64, v, 12)
                && eq(I64, v_2, k) && fits_upper20(v)
            {
                /// #k if eq(shl(ashr(#k, 12), 12), #k) && fits(upper20, ashr(#k, 12)) => lui(ashr(#k, 12))
                let inputs = [Input::Imm(v)];
                return s.finish(1, inst::LUI, &inputs);
            }
            let v_3 = xor(I64, k, -1);
            let v_4 = ctlz(I64, k);
            if let Some(v_5) = shl(I64, v_3, v_4) {
                let v_6 = xor(I64, v_5, -1);
                if fits_simm12(v_6) && !fits_simm32(k) && fits_shamt(v_4) {
                    /// rule #k if fits(simm12, raised(k)) && !fits(simm32, k) => srli(li(raised(k)), ctlz(k));
                    let inputs = [Input::Imm(v_6)];
                    let r0 = s.emit(inst::LI, &inputs);
                    let inputs = [r0, Input::Imm(v_4)];
                    return s.finish(2, inst::SRLI, &inputs);
                }
            }
            let v_7 = cttz(I64, k);
            if let Some(v_8) = ashr(I64, k, v_7) && fits_simm12(v_8) && !fits_simm32(k)
                && fits_shamt(v_7)
            {
                /// rule #k if fits(simm12, k >> cttz(k)) && !fits(simm32, k) => slli(li(k >> cttz(k)), cttz(k));
                let inputs = [Input::Imm(v_8)];
                let r0 = s.emit(inst::LI, &inputs);
                let inputs = [r0, Input::Imm(v_7)];
                return s.finish(3, inst::SLLI, &inputs);
            }
            if fits_simm32(k) {
                /// #value if fits(simm32, #value) => li32(#value)
                let inputs = [Input::Imm(k)];
                return s.finish(4, inst::LI32, &inputs);
            }
            if let Some(v_8) = ashr(I64, k, v_7) && fits_simm32(v_8) && !fits_simm32(k)
                && fits_shamt(v_7)
            {
                /// rule #k if fits(simm32, k >> cttz(k)) && !fits(simm32, k) => slli(li32(k >> cttz(k)), cttz(k));
                let inputs = [Input::Imm(v_8)];
                let r0 = s.emit(inst::LI32, &inputs);
                let inputs = [r0, Input::Imm(v_7)];
                return s.finish(5, inst::SLLI, &inputs);
            }
            /// rule #k => ld.symbol(literal(k));
            let r0 = s.builder().literal(I64, k);
            let inputs = [Input::Symbol(r0, None)];
            return s.finish(6, inst::LD_SYMBOL, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                /// rule (#k: f32) => fmv.w.x(bitcast<i32>(k));
                let k_2 = value(&n, F32);
                let r0 = s.builder().int(I32, k_2);
                let inputs = [Input::Node(r0)];
                return s.finish(7, inst::FMV_W_X, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let k_3 = value(&n, F64);
                if eq(I64, k_3, 0) {
                    /// rule (#k: f64) if bitcast<i64>(k) == 0 => fcvt.d.w(zero);
                    let inputs = [Input::Reg(Reg(0)), Input::Imm(0)];
                    return s.finish(8, inst::FCVT_D_W, &inputs);
                }
                /// rule (#k: f64) => fld.symbol(literal(k));
                let r0 = s.builder().literal(F64, k_3);
                let inputs = [Input::Symbol(r0, None)];
                return s.finish(9, inst::FLD_SYMBOL, &inputs);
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
    return s.finish(10, inst::LLA, &inputs);
}
#[allow(unused, clippy::all)]
fn select_got_symbol(s: &mut Selector<'_>, id: NodeId) -> bool {
    if s.has(IF_NO_PIC_NO_MEDIUM_MODEL) {
        /// rule (s: got_symbol) => addi(lui(hi(s)), lo(s));
        let inputs = [Input::Symbol(id, Some(ModifierId(3)))];
        let r0 = s.emit(inst::LUI, &inputs);
        let inputs = [r0, Input::Symbol(id, Some(ModifierId(4)))];
        return s.finish(11, inst::ADDI, &inputs);
    }
    /// s: got_symbol => lga(s: got_symbol)
    let inputs = [Input::Symbol(id, None)];
    return s.finish(12, inst::LGA, &inputs);
}
#[allow(unused, clippy::all)]
fn select_thread_symbol(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// rule (s: thread_symbol) => addi(add(lui(tprel_hi(s)), tp), tprel_lo(s));
    let inputs = [Input::Symbol(id, Some(ModifierId(7)))];
    let r0 = s.emit(inst::LUI, &inputs);
    let inputs = [r0, Input::Reg(Reg(4))];
    let r1 = s.emit(inst::ADD, &inputs);
    let inputs = [r1, Input::Symbol(id, Some(ModifierId(8)))];
    return s.finish(13, inst::ADDI, &inputs);
}
#[allow(unused, clippy::all)]
fn select_got_thread_symbol(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// s: got_thread_symbol => thread_address(s: got_thread_symbol)
    let inputs = [Input::Symbol(id, None)];
    return s.finish(14, inst::THREAD_ADDRESS, &inputs);
}
#[allow(unused, clippy::all)]
fn select_add(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let n1 = *s.node(n.args[1]);
            if n1.op == Op::Const {
                let k1 = value(&n1, I32);
                let v = sext(I64, I32, k1);
                if fits_simm12(v) {
                    /// add.i32(rs1, #k) if fits(simm12, sext.i32(#k)) => addiw(rs1, sext.i32(#k))
                    let inputs = [Input::Node(n.args[0]), Input::Imm(v)];
                    return s.finish(15, inst::ADDIW, &inputs);
                }
            }
            /// add.i32(rs1, rs2) => addw(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(16, inst::ADDW, &inputs);
        }
        I64 => {
            let n1 = *s.node(n.args[1]);
            if n1.op == Op::Const {
                let k1_2 = value(&n1, I64);
                if fits_simm12(k1_2) {
                    /// add(rs1, #imm) if fits(simm12, #imm) => addi(rs1, #imm)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1_2)];
                    return s.finish(17, inst::ADDI, &inputs);
                }
                if lt(I64, 2047, k1_2) && ge(I64, 4094, k1_2) {
                    let v_2 = sub(I64, k1_2, 2047);
                    if fits_simm12(v_2) {
                        /// rule x + #k if k > 2047 && k <= 4094 => addi(addi(x, 2047), k - 2047);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(2047)];
                        let r0 = s.emit(inst::ADDI, &inputs);
                        let inputs = [r0, Input::Imm(v_2)];
                        return s.finish(18, inst::ADDI, &inputs);
                    }
                }
                if lt(I64, k1_2, -2048) && ge(I64, k1_2, -4096) {
                    let v_3 = add(I64, k1_2, 2048);
                    if fits_simm12(v_3) {
                        /// rule x + #k if k < -2048 && k >= -4096 => addi(addi(x, -2048), k + 2048);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(-2048)];
                        let r0 = s.emit(inst::ADDI, &inputs);
                        let inputs = [r0, Input::Imm(v_3)];
                        return s.finish(19, inst::ADDI, &inputs);
                    }
                }
            }
            if s.has(IF_ZBA) {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::Shl && n0.ty == I64 {
                    let n00 = *s.node(n0.args[0]);
                    if n00.op == Op::And {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && n00.ty == I64 {
                            let n001 = *s.node(n00.args[1]);
                            if n001.op == Op::Const && s.covers(n.args[0])
                                && s.covers(n0.args[0])
                            {
                                let k001 = value(&n001, I64);
                                if k001 == 0xffffffff {
                                    let k01 = value(&n01, I64);
                                    match k01 {
                                        1 => {
                                            /// add(shl(and(rs1, 0xffffffff), 1), rs2) => sh1add.uw(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n00.args[0]),
                                                Input::Node(n.args[1]),
                                            ];
                                            return s.finish(20, inst::SH1ADD_UW, &inputs);
                                        }
                                        2 => {
                                            /// add(shl(and(rs1, 0xffffffff), 2), rs2) => sh2add.uw(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n00.args[0]),
                                                Input::Node(n.args[1]),
                                            ];
                                            return s.finish(21, inst::SH2ADD_UW, &inputs);
                                        }
                                        3 => {
                                            /// add(shl(and(rs1, 0xffffffff), 3), rs2) => sh3add.uw(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n00.args[0]),
                                                Input::Node(n.args[1]),
                                            ];
                                            return s.finish(22, inst::SH3ADD_UW, &inputs);
                                        }
                                        _ => {}
                                    }
                                }
                            }
                        }
                    }
                }
                if n1.op == Op::Shl && n1.ty == I64 {
                    let n10 = *s.node(n1.args[0]);
                    if n10.op == Op::And {
                        let n11 = *s.node(n1.args[1]);
                        if n11.op == Op::Const && n10.ty == I64 {
                            let n101 = *s.node(n10.args[1]);
                            if n101.op == Op::Const && s.covers(n.args[1])
                                && s.covers(n1.args[0])
                            {
                                let k101 = value(&n101, I64);
                                if k101 == 0xffffffff {
                                    let k11 = value(&n11, I64);
                                    match k11 {
                                        1 => {
                                            /// add(rs2, shl(and(rs1, 0xffffffff), 1)) => sh1add.uw(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n10.args[0]),
                                                Input::Node(n.args[0]),
                                            ];
                                            return s.finish(23, inst::SH1ADD_UW, &inputs);
                                        }
                                        2 => {
                                            /// add(rs2, shl(and(rs1, 0xffffffff), 2)) => sh2add.uw(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n10.args[0]),
                                                Input::Node(n.args[0]),
                                            ];
                                            return s.finish(24, inst::SH2ADD_UW, &inputs);
                                        }
                                        3 => {
                                            /// add(rs2, shl(and(rs1, 0xffffffff), 3)) => sh3add.uw(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n10.args[0]),
                                                Input::Node(n.args[0]),
                                            ];
                                            return s.finish(25, inst::SH3ADD_UW, &inputs);
                                        }
                                        _ => {}
                                    }
                                }
                            }
                        }
                    }
                }
                match n0.op {
                    Op::And => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if k01 == 0xffffffff {
                                    /// add(and(rs1, 0xffffffff), rs2) => add.uw(rs1, rs2)
                                    let inputs = [
                                        Input::Node(n0.args[0]),
                                        Input::Node(n.args[1]),
                                    ];
                                    return s.finish(26, inst::ADD_UW, &inputs);
                                }
                            }
                        }
                    }
                    Op::Shl => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                match k01 {
                                    1 => {
                                        /// add(shl(rs1, 1), rs2) => sh1add(rs1, rs2)
                                        let inputs = [
                                            Input::Node(n0.args[0]),
                                            Input::Node(n.args[1]),
                                        ];
                                        return s.finish(27, inst::SH1ADD, &inputs);
                                    }
                                    2 => {
                                        /// add(shl(rs1, 2), rs2) => sh2add(rs1, rs2)
                                        let inputs = [
                                            Input::Node(n0.args[0]),
                                            Input::Node(n.args[1]),
                                        ];
                                        return s.finish(28, inst::SH2ADD, &inputs);
                                    }
                                    3 => {
                                        /// add(shl(rs1, 3), rs2) => sh3add(rs1, rs2)
                                        let inputs = [
                                            Input::Node(n0.args[0]),
                                            Input::Node(n.args[1]),
                                        ];
                                        return s.finish(29, inst::SH3ADD, &inputs);
                                    }
                                    _ => {}
                                }
                            }
                        }
                    }
                    _ => {}
                }
                match n1.op {
                    Op::And => {
                        if n1.ty == I64 {
                            let n11 = *s.node(n1.args[1]);
                            if n11.op == Op::Const && s.covers(n.args[1]) {
                                let k11 = value(&n11, I64);
                                if k11 == 0xffffffff {
                                    /// add(rs2, and(rs1, 0xffffffff)) => add.uw(rs1, rs2)
                                    let inputs = [
                                        Input::Node(n1.args[0]),
                                        Input::Node(n.args[0]),
                                    ];
                                    return s.finish(30, inst::ADD_UW, &inputs);
                                }
                            }
                        }
                    }
                    Op::Shl => {
                        if n1.ty == I64 {
                            let n11 = *s.node(n1.args[1]);
                            if n11.op == Op::Const && s.covers(n.args[1]) {
                                let k11 = value(&n11, I64);
                                match k11 {
                                    1 => {
                                        /// add(rs2, shl(rs1, 1)) => sh1add(rs1, rs2)
                                        let inputs = [
                                            Input::Node(n1.args[0]),
                                            Input::Node(n.args[0]),
                                        ];
                                        return s.finish(31, inst::SH1ADD, &inputs);
                                    }
                                    2 => {
                                        /// add(rs2, shl(rs1, 2)) => sh2add(rs1, rs2)
                                        let inputs = [
                                            Input::Node(n1.args[0]),
                                            Input::Node(n.args[0]),
                                        ];
                                        return s.finish(32, inst::SH2ADD, &inputs);
                                    }
                                    3 => {
                                        /// add(rs2, shl(rs1, 3)) => sh3add(rs1, rs2)
                                        let inputs = [
                                            Input::Node(n1.args[0]),
                                            Input::Node(n.args[0]),
                                        ];
                                        return s.finish(33, inst::SH3ADD, &inputs);
                                    }
                                    _ => {}
                                }
                            }
                        }
                    }
                    _ => {}
                }
            }
            /// add(rs1, rs2) => add(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(34, inst::ADD, &inputs);
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sub(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let n0 = *s.node(n.args[0]);
            if n0.op == Op::Const {
                let k0 = value(&n0, I32);
                if k0 == 0 {
                    /// sub.i32(0, rs) => negw(rs)
                    let inputs = [Input::Node(n.args[1])];
                    return s.finish(35, inst::NEGW, &inputs);
                }
            }
            /// sub.i32(rs1, rs2) => subw(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(36, inst::SUBW, &inputs);
        }
        I64 => {
            let n0 = *s.node(n.args[0]);
            if n0.op == Op::Const {
                let k0_2 = value(&n0, I64);
                if k0_2 == 0 {
                    /// sub(0, rs) => neg(rs)
                    let inputs = [Input::Node(n.args[1])];
                    return s.finish(37, inst::NEG, &inputs);
                }
            }
            /// sub(rs1, rs2) => sub(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(38, inst::SUB, &inputs);
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_mul(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_M) {
                /// mul.i32(rs1, rs2) => mulw(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(39, inst::MULW, &inputs);
            }
        }
        I64 => {
            let n0 = *s.node(n.args[0]);
            if n0.op == Op::And {
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::Const && s.has(IF_ZBB) && n0.ty == I64 {
                    let n00 = *s.node(n0.args[0]);
                    if n00.op == Op::LShr {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && n00.ty == I64 {
                            let n000 = *s.node(n00.args[0]);
                            if n000.op == Op::Or {
                                let n001 = *s.node(n00.args[1]);
                                if n001.op == Op::Const && n000.ty == I64 {
                                    let n0000 = *s.node(n000.args[0]);
                                    if n0000.op == Op::Add && n0000.ty == I64 {
                                        let n00000 = *s.node(n0000.args[0]);
                                        if n00000.op == Op::And {
                                            let n00001 = *s.node(n0000.args[1]);
                                            if n00001.op == Op::Const && n00000.ty == I64 {
                                                let n000001 = *s.node(n00000.args[1]);
                                                if n000001.op == Op::Const && n00000.args[0] == n000.args[1]
                                                    && s.covers(n.args[0]) && s.covers(n0.args[0])
                                                    && s.covers(n00.args[0]) && s.covers(n000.args[0])
                                                    && s.covers(n0000.args[0])
                                                {
                                                    let k000001 = value(&n000001, I64);
                                                    if k000001 == 0x7f7f7f7f7f7f7f7f {
                                                        let k00001 = value(&n00001, I64);
                                                        if k00001 == 0x7f7f7f7f7f7f7f7f {
                                                            let k001 = value(&n001, I64);
                                                            if k001 == 7 {
                                                                let k01 = value(&n01, I64);
                                                                if k01 == 0x101010101010101 {
                                                                    let k1 = value(&n1, I64);
                                                                    if k1 == 255 {
                                                                        /// mul(and(lshr(or(add(and(rs1, 0x7f7f7f7f7f7f7f7f), 0x7f7f7f7f7f7f7f7f), rs1), 7), 0x101010101010101), 255) => orc.b(rs1)
                                                                        let inputs = [Input::Node(n00000.args[0])];
                                                                        return s.finish(40, inst::ORC_B, &inputs);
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
                                    if n0001.op == Op::Add && n0001.ty == I64 {
                                        let n00010 = *s.node(n0001.args[0]);
                                        if n00010.op == Op::And {
                                            let n00011 = *s.node(n0001.args[1]);
                                            if n00011.op == Op::Const && n00010.ty == I64 {
                                                let n000101 = *s.node(n00010.args[1]);
                                                if n000101.op == Op::Const && n000.args[0] == n00010.args[0]
                                                    && s.covers(n.args[0]) && s.covers(n0.args[0])
                                                    && s.covers(n00.args[0]) && s.covers(n000.args[1])
                                                    && s.covers(n0001.args[0])
                                                {
                                                    let k000101 = value(&n000101, I64);
                                                    if k000101 == 0x7f7f7f7f7f7f7f7f {
                                                        let k00011 = value(&n00011, I64);
                                                        if k00011 == 0x7f7f7f7f7f7f7f7f {
                                                            let k001 = value(&n001, I64);
                                                            if k001 == 7 {
                                                                let k01 = value(&n01, I64);
                                                                if k01 == 0x101010101010101 {
                                                                    let k1 = value(&n1, I64);
                                                                    if k1 == 255 {
                                                                        /// mul(and(lshr(or(rs1, add(and(rs1, 0x7f7f7f7f7f7f7f7f), 0x7f7f7f7f7f7f7f7f)), 7), 0x101010101010101), 255) => orc.b(rs1)
                                                                        let inputs = [Input::Node(n000.args[0])];
                                                                        return s.finish(41, inst::ORC_B, &inputs);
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
                return s.finish(42, inst::MUL, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_mul_high(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 && s.has(IF_M) {
        /// mul_high(rs1, rs2) => mulh(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(43, inst::MULH, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_umul_high(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 && s.has(IF_M) {
        /// umul_high(rs1, rs2) => mulhu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(44, inst::MULHU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_and(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::LShr && n0.ty == I64 {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && s.covers_alone(n.args[0]) {
                        let k1 = value(&n1, I64);
                        if lt(I64, 0, k1) && eq(I64, and(I64, k1, add(I64, k1, 1)), 0)
                            && !fits_simm12(k1)
                        {
                            let k01 = value(&n01, I64);
                            let v = ctlz(I64, k1);
                            if ult(I64, k01, v) {
                                let v_2 = sub(I64, v, k01);
                                if fits_shamt(v_2) && fits_shamt(v) {
                                    /// rule (x >>u #n) & #mask if low_ones(mask) && !fits(simm12, mask) && n <u ctlz(mask) => srli(slli(x, ctlz(mask) - n), ctlz(mask));
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(v_2)];
                                    let r0 = s.emit(inst::SLLI, &inputs);
                                    let inputs = [r0, Input::Imm(v)];
                                    return s.finish(45, inst::SRLI, &inputs);
                                }
                            }
                        }
                    }
                }
                if s.has(IF_ZBB) {
                    let k1 = value(&n1, I64);
                    if k1 == 0xffff {
                        /// and(rs1, 0xffff) => zext.h(rs1)
                        let inputs = [Input::Node(n.args[0])];
                        return s.finish(46, inst::ZEXT_H, &inputs);
                    }
                }
                if s.has(IF_ZBA) {
                    let k1 = value(&n1, I64);
                    if k1 == 0xffffffff {
                        /// and(rs, 0xffffffff) => zext.w(rs)
                        let inputs = [Input::Node(n.args[0])];
                        return s.finish(47, inst::ZEXT_W, &inputs);
                    }
                }
                let k1 = value(&n1, I64);
                if fits_simm12(k1) {
                    /// and(rs1, #imm) if fits(simm12, #imm) => andi(rs1, #imm)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(48, inst::ANDI, &inputs);
                }
                let v_3 = xor(I64, k1, -1);
                if lt(I64, 0, v_3) && eq(I64, and(I64, v_3, add(I64, v_3, 1)), 0) {
                    let v_4 = cttz(I64, k1);
                    if fits_shamt(v_4) {
                        /// rule x & #mask if low_ones(~mask) => slli(srli(x, cttz(mask)), cttz(mask));
                        let inputs = [Input::Node(n.args[0]), Input::Imm(v_4)];
                        let r0 = s.emit(inst::SRLI, &inputs);
                        let inputs = [r0, Input::Imm(v_4)];
                        return s.finish(49, inst::SLLI, &inputs);
                    }
                }
                if lt(I64, 0, k1) && eq(I64, and(I64, k1, add(I64, k1, 1)), 0) {
                    let v = ctlz(I64, k1);
                    if fits_shamt(v) {
                        /// rule x & #mask if low_ones(mask) => srli(slli(x, ctlz(mask)), ctlz(mask));
                        let inputs = [Input::Node(n.args[0]), Input::Imm(v)];
                        let r0 = s.emit(inst::SLLI, &inputs);
                        let inputs = [r0, Input::Imm(v)];
                        return s.finish(50, inst::SRLI, &inputs);
                    }
                }
            }
            Op::Xor => {
                if s.has(IF_ZBB) && n1.ty == I64 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I64);
                        if k11 == -1 {
                            /// and(rs1, xor(rs2, -1)) => andn(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(51, inst::ANDN, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        let n0 = *s.node(n.args[0]);
        if n0.op == Op::Xor && s.has(IF_ZBB) && n0.ty == I64 {
            let n01 = *s.node(n0.args[1]);
            if n01.op == Op::Const && s.covers(n.args[0]) {
                let k01 = value(&n01, I64);
                if k01 == -1 {
                    /// and(xor(rs2, -1), rs1) => andn(rs1, rs2)
                    let inputs = [Input::Node(n.args[1]), Input::Node(n0.args[0])];
                    return s.finish(52, inst::ANDN, &inputs);
                }
            }
        }
        /// and(rs1, rs2) => and(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(53, inst::AND, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_or(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 {
        let n1 = *s.node(n.args[1]);
        match n1.op {
            Op::Const => {
                let k1 = value(&n1, I64);
                if fits_simm12(k1) {
                    /// or(rs1, #imm) if fits(simm12, #imm) => ori(rs1, #imm)
                    let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                    return s.finish(54, inst::ORI, &inputs);
                }
            }
            Op::Xor => {
                if s.has(IF_ZBB) && n1.ty == I64 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I64);
                        if k11 == -1 {
                            /// or(rs1, xor(rs2, -1)) => orn(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(55, inst::ORN, &inputs);
                        }
                    }
                }
            }
            _ => {}
        }
        let n0 = *s.node(n.args[0]);
        if n0.op == Op::Xor && s.has(IF_ZBB) && n0.ty == I64 {
            let n01 = *s.node(n0.args[1]);
            if n01.op == Op::Const && s.covers(n.args[0]) {
                let k01 = value(&n01, I64);
                if k01 == -1 {
                    /// or(xor(rs2, -1), rs1) => orn(rs1, rs2)
                    let inputs = [Input::Node(n.args[1]), Input::Node(n0.args[0])];
                    return s.finish(56, inst::ORN, &inputs);
                }
            }
        }
        /// or(rs1, rs2) => or(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(57, inst::OR, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_xor(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let n0 = *s.node(n.args[0]);
            if n0.op == Op::Xor && s.has(IF_ZBB) && n0.ty == I64 && s.covers(n.args[0]) {
                let k1 = value(&n1, I64);
                if k1 == -1 {
                    /// xor(xor(rs1, rs2), -1) => xnor(rs1, rs2)
                    let inputs = [Input::Node(n0.args[0]), Input::Node(n0.args[1])];
                    return s.finish(58, inst::XNOR, &inputs);
                }
            }
            let k1 = value(&n1, I64);
            if k1 == -1 {
                /// xor(rs, -1) => not(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(59, inst::NOT, &inputs);
            }
            if fits_simm12(k1) {
                /// xor(rs1, #imm) if fits(simm12, #imm) => xori(rs1, #imm)
                let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                return s.finish(60, inst::XORI, &inputs);
            }
        }
        /// xor(rs1, rs2) => xor(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(61, inst::XOR, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_shl(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let n1 = *s.node(n.args[1]);
            match n1.op {
                Op::Const => {
                    let k1 = value(&n1, I32);
                    let v = zext(I64, I32, k1);
                    if fits_uimm5(v) {
                        /// shl.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => slliw(rs1, zext.i32(#k))
                        let inputs = [Input::Node(n.args[0]), Input::Imm(v)];
                        return s.finish(62, inst::SLLIW, &inputs);
                    }
                }
                Op::And => {
                    if n1.ty == I64 {
                        let n11 = *s.node(n1.args[1]);
                        if n11.op == Op::Const && s.covers(n.args[1]) {
                            let k11 = value(&n11, I32);
                            if k11 == 31 {
                                /// shl.i32(rs1, and(rs2, 31)) => sllw(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(63, inst::SLLW, &inputs);
                            }
                            if eq(I32, and(I32, k11, 31), 31) {
                                /// shl.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => sllw(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(64, inst::SLLW, &inputs);
                            }
                        }
                    }
                }
                _ => {}
            }
            /// shl.i32(rs1, rs2) => sllw(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(65, inst::SLLW, &inputs);
        }
        I64 => {
            let n1 = *s.node(n.args[1]);
            match n1.op {
                Op::Const => {
                    let n0 = *s.node(n.args[0]);
                    if n0.op == Op::And {
                        if s.has(IF_ZBA) && n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if k01 == 0xffffffff {
                                    let k1_2 = value(&n1, I64);
                                    if fits_shamt(k1_2) {
                                        /// shl(and(rs1, 0xffffffff), #amount) if fits(shamt, #amount) => slli.uw(rs1, #amount)
                                        let inputs = [Input::Node(n0.args[0]), Input::Imm(k1_2)];
                                        return s.finish(66, inst::SLLI_UW, &inputs);
                                    }
                                }
                            }
                        }
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers_alone(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if lt(I64, 0, k01)
                                    && eq(I64, and(I64, k01, add(I64, k01, 1)), 0)
                                    && !fits_simm12(k01)
                                {
                                    let k1_2 = value(&n1, I64);
                                    let v_2 = ctlz(I64, k01);
                                    if ult(I64, k1_2, v_2) && fits_shamt(v_2) {
                                        let v_3 = sub(I64, v_2, k1_2);
                                        if fits_shamt(v_3) {
                                            /// rule (x & #mask) << #n if low_ones(mask) && !fits(simm12, mask) && n <u ctlz(mask) => srli(slli(x, ctlz(mask)), ctlz(mask) - n);
                                            let inputs = [Input::Node(n0.args[0]), Input::Imm(v_2)];
                                            let r0 = s.emit(inst::SLLI, &inputs);
                                            let inputs = [r0, Input::Imm(v_3)];
                                            return s.finish(67, inst::SRLI, &inputs);
                                        }
                                    }
                                }
                            }
                        }
                    }
                    let k1_2 = value(&n1, I64);
                    if fits_shamt(k1_2) {
                        /// shl(rs1, #amount) if fits(shamt, #amount) => slli(rs1, #amount)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(k1_2)];
                        return s.finish(68, inst::SLLI, &inputs);
                    }
                }
                Op::And => {
                    if n1.ty == I64 {
                        let n11 = *s.node(n1.args[1]);
                        if n11.op == Op::Const && s.covers(n.args[1]) {
                            let k11_2 = value(&n11, I64);
                            if k11_2 == 63 {
                                /// shl(rs1, and(rs2, 63)) => sll(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(69, inst::SLL, &inputs);
                            }
                            if eq(I64, and(I64, k11_2, 63), 63) {
                                /// shl(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => sll(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(70, inst::SLL, &inputs);
                            }
                        }
                    }
                }
                _ => {}
            }
            /// shl(rs1, rs2) => sll(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(71, inst::SLL, &inputs);
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_lshr(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let n1 = *s.node(n.args[1]);
            match n1.op {
                Op::Const => {
                    let k1 = value(&n1, I32);
                    let v = zext(I64, I32, k1);
                    if fits_uimm5(v) {
                        /// lshr.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => srliw(rs1, zext.i32(#k))
                        let inputs = [Input::Node(n.args[0]), Input::Imm(v)];
                        return s.finish(72, inst::SRLIW, &inputs);
                    }
                }
                Op::And => {
                    if n1.ty == I64 {
                        let n11 = *s.node(n1.args[1]);
                        if n11.op == Op::Const && s.covers(n.args[1]) {
                            let k11 = value(&n11, I32);
                            if k11 == 31 {
                                /// lshr.i32(rs1, and(rs2, 31)) => srlw(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(73, inst::SRLW, &inputs);
                            }
                            if eq(I32, and(I32, k11, 31), 31) {
                                /// lshr.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => srlw(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(74, inst::SRLW, &inputs);
                            }
                        }
                    }
                }
                _ => {}
            }
            /// lshr.i32(rs1, rs2) => srlw(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(75, inst::SRLW, &inputs);
        }
        I64 => {
            let n1 = *s.node(n.args[1]);
            match n1.op {
                Op::Const => {
                    let k1_2 = value(&n1, I64);
                    if fits_shamt(k1_2) {
                        /// lshr(rs1, #amount) if fits(shamt, #amount) => srli(rs1, #amount)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(k1_2)];
                        return s.finish(76, inst::SRLI, &inputs);
                    }
                }
                Op::And => {
                    if n1.ty == I64 {
                        let n11 = *s.node(n1.args[1]);
                        if n11.op == Op::Const && s.covers(n.args[1]) {
                            let k11_2 = value(&n11, I64);
                            if k11_2 == 63 {
                                /// lshr(rs1, and(rs2, 63)) => srl(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(77, inst::SRL, &inputs);
                            }
                            if eq(I64, and(I64, k11_2, 63), 63) {
                                /// lshr(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => srl(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(78, inst::SRL, &inputs);
                            }
                        }
                    }
                }
                _ => {}
            }
            /// lshr(rs1, rs2) => srl(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(79, inst::SRL, &inputs);
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ashr(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            let n1 = *s.node(n.args[1]);
            match n1.op {
                Op::Const => {
                    let k1 = value(&n1, I32);
                    let v = zext(I64, I32, k1);
                    if fits_uimm5(v) {
                        /// ashr.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => sraiw(rs1, zext.i32(#k))
                        let inputs = [Input::Node(n.args[0]), Input::Imm(v)];
                        return s.finish(80, inst::SRAIW, &inputs);
                    }
                }
                Op::And => {
                    if n1.ty == I64 {
                        let n11 = *s.node(n1.args[1]);
                        if n11.op == Op::Const && s.covers(n.args[1]) {
                            let k11 = value(&n11, I32);
                            if k11 == 31 {
                                /// ashr.i32(rs1, and(rs2, 31)) => sraw(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(81, inst::SRAW, &inputs);
                            }
                            if eq(I32, and(I32, k11, 31), 31) {
                                /// ashr.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => sraw(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(82, inst::SRAW, &inputs);
                            }
                        }
                    }
                }
                _ => {}
            }
            /// ashr.i32(rs1, rs2) => sraw(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(83, inst::SRAW, &inputs);
        }
        I64 => {
            let n1 = *s.node(n.args[1]);
            match n1.op {
                Op::Const => {
                    let n0 = *s.node(n.args[0]);
                    if n0.op == Op::SExt && n0.ty == I64 {
                        match n0.from {
                            I8 => {
                                if s.covers_alone(n.args[0]) {
                                    let k1_2 = value(&n1, I64);
                                    if ult(I64, k1_2, 8) {
                                        let v_2 = add(I64, 56, k1_2);
                                        if fits_shamt(v_2) {
                                            /// rule sext(x: T) >> #n if n <u width(T) => srai(slli(x, SPARE), SPARE + n);
                                            let inputs = [Input::Node(n0.args[0]), Input::Imm(56)];
                                            let r0 = s.emit(inst::SLLI, &inputs);
                                            let inputs = [r0, Input::Imm(v_2)];
                                            return s.finish(84, inst::SRAI, &inputs);
                                        }
                                    }
                                }
                            }
                            I16 => {
                                if s.covers_alone(n.args[0]) {
                                    let k1_2 = value(&n1, I64);
                                    if ult(I64, k1_2, 16) {
                                        let v_3 = add(I64, 48, k1_2);
                                        if fits_shamt(v_3) {
                                            /// rule sext(x: T) >> #n if n <u width(T) => srai(slli(x, SPARE), SPARE + n);
                                            let inputs = [Input::Node(n0.args[0]), Input::Imm(48)];
                                            let r0 = s.emit(inst::SLLI, &inputs);
                                            let inputs = [r0, Input::Imm(v_3)];
                                            return s.finish(85, inst::SRAI, &inputs);
                                        }
                                    }
                                }
                            }
                            _ => {}
                        }
                    }
                    let k1_2 = value(&n1, I64);
                    if fits_shamt(k1_2) {
                        /// ashr(rs1, #amount) if fits(shamt, #amount) => srai(rs1, #amount)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(k1_2)];
                        return s.finish(86, inst::SRAI, &inputs);
                    }
                }
                Op::And => {
                    if n1.ty == I64 {
                        let n11 = *s.node(n1.args[1]);
                        if n11.op == Op::Const && s.covers(n.args[1]) {
                            let k11_2 = value(&n11, I64);
                            if k11_2 == 63 {
                                /// ashr(rs1, and(rs2, 63)) => sra(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(87, inst::SRA, &inputs);
                            }
                            if eq(I64, and(I64, k11_2, 63), 63) {
                                /// ashr(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => sra(rs1, rs2)
                                let inputs = [
                                    Input::Node(n.args[0]),
                                    Input::Node(n1.args[0]),
                                ];
                                return s.finish(88, inst::SRA, &inputs);
                            }
                        }
                    }
                }
                _ => {}
            }
            /// ashr(rs1, rs2) => sra(rs1, rs2)
            let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
            return s.finish(89, inst::SRA, &inputs);
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_rotl(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_ZBB) {
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::And && n1.ty == I64 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11 = value(&n11, I32);
                        if eq(I32, and(I32, k11, 31), 31) {
                            /// rotl.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => rolw(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(90, inst::ROLW, &inputs);
                        }
                    }
                }
                /// rotl.i32(rs1, rs2) => rolw(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(91, inst::ROLW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_ZBB) {
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::And && n1.ty == I64 {
                    let n11 = *s.node(n1.args[1]);
                    if n11.op == Op::Const && s.covers(n.args[1]) {
                        let k11_2 = value(&n11, I64);
                        if eq(I64, and(I64, k11_2, 63), 63) {
                            /// rotl(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => rol(rs1, rs2)
                            let inputs = [
                                Input::Node(n.args[0]),
                                Input::Node(n1.args[0]),
                            ];
                            return s.finish(92, inst::ROL, &inputs);
                        }
                    }
                }
                /// rotl(rs1, rs2) => rol(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(93, inst::ROL, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_rotr(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_ZBB) {
                let n1 = *s.node(n.args[1]);
                match n1.op {
                    Op::Const => {
                        let k1 = value(&n1, I32);
                        let v = zext(I64, I32, k1);
                        if fits_uimm5(v) {
                            /// rotr.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => roriw(rs1, zext.i32(#k))
                            let inputs = [Input::Node(n.args[0]), Input::Imm(v)];
                            return s.finish(94, inst::RORIW, &inputs);
                        }
                    }
                    Op::And => {
                        if n1.ty == I64 {
                            let n11 = *s.node(n1.args[1]);
                            if n11.op == Op::Const && s.covers(n.args[1]) {
                                let k11 = value(&n11, I32);
                                if eq(I32, and(I32, k11, 31), 31) {
                                    /// rotr.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => rorw(rs1, rs2)
                                    let inputs = [
                                        Input::Node(n.args[0]),
                                        Input::Node(n1.args[0]),
                                    ];
                                    return s.finish(95, inst::RORW, &inputs);
                                }
                            }
                        }
                    }
                    _ => {}
                }
                /// rotr.i32(rs1, rs2) => rorw(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(96, inst::RORW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_ZBB) {
                let n1 = *s.node(n.args[1]);
                match n1.op {
                    Op::Const => {
                        let k1_2 = value(&n1, I64);
                        if fits_shamt(k1_2) {
                            /// rotr(rs1, #amount) if fits(shamt, #amount) => rori(rs1, #amount)
                            let inputs = [Input::Node(n.args[0]), Input::Imm(k1_2)];
                            return s.finish(97, inst::RORI, &inputs);
                        }
                    }
                    Op::And => {
                        if n1.ty == I64 {
                            let n11 = *s.node(n1.args[1]);
                            if n11.op == Op::Const && s.covers(n.args[1]) {
                                let k11_2 = value(&n11, I64);
                                if eq(I64, and(I64, k11_2, 63), 63) {
                                    /// rotr(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => ror(rs1, rs2)
                                    let inputs = [
                                        Input::Node(n.args[0]),
                                        Input::Node(n1.args[0]),
                                    ];
                                    return s.finish(98, inst::ROR, &inputs);
                                }
                            }
                        }
                    }
                    _ => {}
                }
                /// rotr(rs1, rs2) => ror(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(99, inst::ROR, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_smin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 && s.has(IF_ZBB) {
        /// smin(rs1, rs2) => min(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(100, inst::MIN, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_smax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 && s.has(IF_ZBB) {
        /// smax(rs1, rs2) => max(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(101, inst::MAX, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_umin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 && s.has(IF_ZBB) {
        /// umin(rs1, rs2) => minu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(102, inst::MINU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_umax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 && s.has(IF_ZBB) {
        /// umax(rs1, rs2) => maxu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(103, inst::MAXU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ctlz(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_ZBB) {
                /// ctlz.i32(rs1) => clzw(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(104, inst::CLZW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_ZBB) {
                /// ctlz(rs1) => clz(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(105, inst::CLZ, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_cttz(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_ZBB) {
                /// cttz.i32(rs1) => ctzw(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(106, inst::CTZW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_ZBB) {
                /// cttz(rs1) => ctz(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(107, inst::CTZ, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ctpop(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_ZBB) {
                /// ctpop.i32(rs1) => cpopw(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(108, inst::CPOPW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_ZBB) {
                /// ctpop(rs1) => cpop(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(109, inst::CPOP, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_bswap(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 && s.has(IF_ZBB) {
        /// bswap(rs1) => rev8(rs1)
        let inputs = [Input::Node(n.args[0])];
        return s.finish(110, inst::REV8, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_eq(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I64 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I64);
            if k1 == 0 {
                /// eq(rs, 0) => seqz(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(111, inst::SEQZ, &inputs);
            }
        }
        /// rule x == y => seqz(x - y);
        let r0 = s.builder().make(Op::Sub, I64, NONE, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0)];
        return s.finish(112, inst::SEQZ, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ne(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I64 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I64);
            if k1 == 0 {
                /// ne(rs, 0) => snez(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(113, inst::SNEZ, &inputs);
            }
        }
        /// rule x != y => snez(x - y);
        let r0 = s.builder().make(Op::Sub, I64, NONE, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0)];
        return s.finish(114, inst::SNEZ, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_lt(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I64 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I64);
            if k1 == 0 {
                /// lt(rs, 0) => sltz(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(115, inst::SLTZ, &inputs);
            }
            if fits_simm12(k1) {
                /// lt(rs1, #imm) if fits(simm12, #imm) => slti(rs1, #imm)
                let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                return s.finish(116, inst::SLTI, &inputs);
            }
        }
        /// lt(rs1, rs2) => slt(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(117, inst::SLT, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ge(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I64 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I64);
            if k1 == 1 {
                /// ge(rs, 1) => sgtz(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(118, inst::SGTZ, &inputs);
            }
        }
        /// rule x >= y => xori(zext(x < y), 1);
        let r0 = s.builder().make(Op::Lt, I1, I64, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0), Input::Imm(1)];
        return s.finish(119, inst::XORI, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_ult(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I64 {
        let n1 = *s.node(n.args[1]);
        if n1.op == Op::Const {
            let k1 = value(&n1, I64);
            if fits_simm12(k1) {
                /// ult(rs1, #imm) if fits(simm12, #imm) => sltiu(rs1, #imm)
                let inputs = [Input::Node(n.args[0]), Input::Imm(k1)];
                return s.finish(120, inst::SLTIU, &inputs);
            }
        }
        /// ult(rs1, rs2) => sltu(rs1, rs2)
        let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
        return s.finish(121, inst::SLTU, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_uge(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.from == I64 {
        /// rule x >=u y => xori(zext(x <u y), 1);
        let r0 = s.builder().make(Op::ULt, I1, I64, &[n.args[0], n.args[1]]);
        let inputs = [Input::Node(r0), Input::Imm(1)];
        return s.finish(122, inst::XORI, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_select(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I64 => {
            let n1 = *s.node(n.args[1]);
            if n1.op == Op::Const {
                let k1 = value(&n1, I64);
                if k1 == 0 {
                    /// rule test ? 0 : value => and(addi(zext(test), -1), value);
                    let r0 = s.builder().int(I64, 1);
                    let r1 = s.builder().make(Op::And, I64, NONE, &[n.args[0], r0]);
                    let inputs = [Input::Node(r1), Input::Imm(-1)];
                    let r2 = s.emit(inst::ADDI, &inputs);
                    let inputs = [r2, Input::Node(n.args[2])];
                    return s.finish(123, inst::AND, &inputs);
                }
            }
            let n2 = *s.node(n.args[2]);
            if n2.op == Op::Const {
                let k2 = value(&n2, I64);
                if k2 == 0 {
                    /// rule test ? value : 0 => and(neg(zext(test)), value);
                    let r0 = s.builder().int(I64, 1);
                    let r1 = s.builder().make(Op::And, I64, NONE, &[n.args[0], r0]);
                    let inputs = [Input::Node(r1)];
                    let r2 = s.emit(inst::NEG, &inputs);
                    let inputs = [r2, Input::Node(n.args[1])];
                    return s.finish(124, inst::AND, &inputs);
                }
            }
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Eq => {
                    if n0.from == I64 && s.covers(n.args[0]) {
                        /// select(eq(x, y), value, rd) => mv.eq(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(125, inst::MV_EQ, &inputs);
                    }
                }
                Op::Ge => {
                    if n0.from == I64 && s.covers(n.args[0]) {
                        /// select(ge(x, y), value, rd) => mv.ge(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(126, inst::MV_GE, &inputs);
                    }
                }
                Op::Ne => {
                    if n0.from == I64 && s.covers(n.args[0]) {
                        /// select(ne(x, y), value, rd) => mv.ne(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(127, inst::MV_NE, &inputs);
                    }
                }
                Op::UGe => {
                    if n0.from == I64 && s.covers(n.args[0]) {
                        /// select(uge(x, y), value, rd) => mv.uge(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(128, inst::MV_UGE, &inputs);
                    }
                }
                Op::Lt => {
                    if n0.from == I64 && s.covers(n.args[0]) {
                        /// select(lt(x, y), value, rd) => mv.lt(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(129, inst::MV_LT, &inputs);
                    }
                }
                Op::ULt => {
                    if n0.from == I64 && s.covers(n.args[0]) {
                        /// select(ult(x, y), value, rd) => mv.ult(rd, value, x, y)
                        let inputs = [
                            Input::Node(n.args[2]),
                            Input::Node(n.args[1]),
                            Input::Node(n0.args[0]),
                            Input::Node(n0.args[1]),
                        ];
                        return s.finish(130, inst::MV_ULT, &inputs);
                    }
                }
                _ => {}
            }
            /// rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);
            let r0 = s.builder().int(I64, 1);
            let r1 = s.builder().make(Op::And, I64, NONE, &[n.args[0], r0]);
            let inputs = [
                Input::Node(n.args[2]),
                Input::Node(n.args[1]),
                Input::Node(r1),
                Input::Reg(Reg(0)),
            ];
            return s.finish(131, inst::MV_NE, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Eq => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f32(eq(x, y), value, rd) => fmv.s.eq(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(132, inst::FMV_S_EQ, &inputs);
                        }
                    }
                    Op::Ge => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f32(ge(x, y), value, rd) => fmv.s.ge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(133, inst::FMV_S_GE, &inputs);
                        }
                    }
                    Op::Ne => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f32(ne(x, y), value, rd) => fmv.s.ne(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(134, inst::FMV_S_NE, &inputs);
                        }
                    }
                    Op::UGe => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f32(uge(x, y), value, rd) => fmv.s.uge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(135, inst::FMV_S_UGE, &inputs);
                        }
                    }
                    Op::Lt => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f32(lt(x, y), value, rd) => fmv.s.lt(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(136, inst::FMV_S_LT, &inputs);
                        }
                    }
                    Op::ULt => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f32(ult(x, y), value, rd) => fmv.s.ult(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(137, inst::FMV_S_ULT, &inputs);
                        }
                    }
                    _ => {}
                }
                /// rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);
                let r0 = s.builder().int(I64, 1);
                let r1 = s.builder().make(Op::And, I64, NONE, &[n.args[0], r0]);
                let inputs = [
                    Input::Node(n.args[2]),
                    Input::Node(n.args[1]),
                    Input::Node(r1),
                    Input::Reg(Reg(0)),
                ];
                return s.finish(138, inst::FMV_S_NE, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Ge => {
                        let n2 = *s.node(n.args[2]);
                        if n2.op == Op::FNeg && n0.from == I64 && n2.ty == F64 {
                            let n00 = *s.node(n0.args[0]);
                            if n00.op == Op::Bitcast {
                                let n01 = *s.node(n0.args[1]);
                                if n01.op == Op::Const && n00.ty == I64 && n00.from == F64 {
                                    if n00.args[0] == n.args[1] && n00.args[0] == n2.args[0]
                                        && s.covers(n.args[0]) && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I64);
                                        if k01 == 0 && s.covers(n.args[2]) {
                                            /// select.f64(ge(bitcast.f64(rs), 0), rs, fneg.f64(rs)) => fabs.d(rs)
                                            let inputs = [Input::Node(n00.args[0])];
                                            return s.finish(139, inst::FABS_D, &inputs);
                                        }
                                    }
                                    if n.args[1] == n2.args[0] && s.covers(n.args[0])
                                        && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I64);
                                        if k01 == 0 && s.covers(n.args[2]) {
                                            /// select.f64(ge(bitcast.f64(rs2), 0), rs1, fneg.f64(rs1)) => fsgnjx.d(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n.args[1]),
                                                Input::Node(n00.args[0]),
                                            ];
                                            return s.finish(140, inst::FSGNJX_D, &inputs);
                                        }
                                    }
                                }
                            }
                        }
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f64(ge(x, y), value, rd) => fmv.d.ge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(144, inst::FMV_D_GE, &inputs);
                        }
                    }
                    Op::Lt => {
                        let n1 = *s.node(n.args[1]);
                        if n1.op == Op::FNeg && n0.from == I64 && n1.ty == F64 {
                            let n00 = *s.node(n0.args[0]);
                            if n00.op == Op::Bitcast {
                                let n01 = *s.node(n0.args[1]);
                                if n01.op == Op::Const && n00.ty == I64 && n00.from == F64 {
                                    if n00.args[0] == n1.args[0] && n00.args[0] == n.args[2]
                                        && s.covers(n.args[0]) && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I64);
                                        if k01 == 0 && s.covers(n.args[1]) {
                                            /// select.f64(lt(bitcast.f64(rs), 0), fneg.f64(rs), rs) => fabs.d(rs)
                                            let inputs = [Input::Node(n00.args[0])];
                                            return s.finish(141, inst::FABS_D, &inputs);
                                        }
                                    }
                                    if n1.args[0] == n.args[2] && s.covers(n.args[0])
                                        && s.covers(n0.args[0])
                                    {
                                        let k01 = value(&n01, I64);
                                        if k01 == 0 && s.covers(n.args[1]) {
                                            /// select.f64(lt(bitcast.f64(rs2), 0), fneg.f64(rs1), rs1) => fsgnjx.d(rs1, rs2)
                                            let inputs = [
                                                Input::Node(n1.args[0]),
                                                Input::Node(n00.args[0]),
                                            ];
                                            return s.finish(142, inst::FSGNJX_D, &inputs);
                                        }
                                    }
                                }
                            }
                        }
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f64(lt(x, y), value, rd) => fmv.d.lt(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(147, inst::FMV_D_LT, &inputs);
                        }
                    }
                    Op::Eq => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f64(eq(x, y), value, rd) => fmv.d.eq(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(143, inst::FMV_D_EQ, &inputs);
                        }
                    }
                    Op::Ne => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f64(ne(x, y), value, rd) => fmv.d.ne(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(145, inst::FMV_D_NE, &inputs);
                        }
                    }
                    Op::UGe => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f64(uge(x, y), value, rd) => fmv.d.uge(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(146, inst::FMV_D_UGE, &inputs);
                        }
                    }
                    Op::ULt => {
                        if n0.from == I64 && s.covers(n.args[0]) {
                            /// select.f64(ult(x, y), value, rd) => fmv.d.ult(rd, value, x, y)
                            let inputs = [
                                Input::Node(n.args[2]),
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Node(n0.args[1]),
                            ];
                            return s.finish(148, inst::FMV_D_ULT, &inputs);
                        }
                    }
                    _ => {}
                }
                /// rule test ? (value: T) : otherwise => {copy}.ne(otherwise, value, zext(test), zero);
                let r0 = s.builder().int(I64, 1);
                let r1 = s.builder().make(Op::And, I64, NONE, &[n.args[0], r0]);
                let inputs = [
                    Input::Node(n.args[2]),
                    Input::Node(n.args[1]),
                    Input::Node(r1),
                    Input::Reg(Reg(0)),
                ];
                return s.finish(149, inst::FMV_D_NE, &inputs);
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
                return s.finish(150, inst::FADD_S, &inputs);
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
                return s.finish(151, inst::FADD_D, &inputs);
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
                return s.finish(152, inst::FSUB_S, &inputs);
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
                return s.finish(153, inst::FSUB_D, &inputs);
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
                return s.finish(154, inst::FMUL_S, &inputs);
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
                return s.finish(155, inst::FMUL_D, &inputs);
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
                return s.finish(156, inst::FDIV_S, &inputs);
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
                return s.finish(157, inst::FDIV_D, &inputs);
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
                        return s.finish(158, inst::FNMADD_S, &inputs);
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
                        return s.finish(159, inst::FNMADD_S, &inputs);
                    }
                    if n2.ty == F32 && s.covers(n.args[2]) {
                        /// fma.f32(rs1, rs2, fneg.f32(rs3)) => fmsub.s(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n.args[0]),
                            Input::Node(n.args[1]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(160, inst::FMSUB_S, &inputs);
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
                    return s.finish(161, inst::FNMSUB_S, &inputs);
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
                    return s.finish(162, inst::FNMSUB_S, &inputs);
                }
                /// fma.f32(rs1, rs2, rs3) => fmadd.s(rs1, rs2, rs3, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Node(n.args[2]),
                    Input::Imm(7),
                ];
                return s.finish(163, inst::FMADD_S, &inputs);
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
                        return s.finish(164, inst::FNMADD_D, &inputs);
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
                        return s.finish(165, inst::FNMADD_D, &inputs);
                    }
                    if n2.ty == F64 && s.covers(n.args[2]) {
                        /// fma.f64(rs1, rs2, fneg.f64(rs3)) => fmsub.d(rs1, rs2, rs3, 7)
                        let inputs = [
                            Input::Node(n.args[0]),
                            Input::Node(n.args[1]),
                            Input::Node(n2.args[0]),
                            Input::Imm(7),
                        ];
                        return s.finish(166, inst::FMSUB_D, &inputs);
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
                    return s.finish(167, inst::FNMSUB_D, &inputs);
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
                    return s.finish(168, inst::FNMSUB_D, &inputs);
                }
                /// fma.f64(rs1, rs2, rs3) => fmadd.d(rs1, rs2, rs3, 7)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Node(n.args[2]),
                    Input::Imm(7),
                ];
                return s.finish(169, inst::FMADD_D, &inputs);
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
                return s.finish(170, inst::FNEG_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fneg.f64(rs) => fneg.d(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(171, inst::FNEG_D, &inputs);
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
                return s.finish(172, inst::FABS_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// rule fabs(x: T) => fabs.{p}(x);
                let inputs = [Input::Node(n.args[0])];
                return s.finish(173, inst::FABS_D, &inputs);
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
                    return s.finish(174, inst::FSGNJN_S, &inputs);
                }
                /// copysign.f32(rs1, rs2) => fsgnj.s(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(175, inst::FSGNJ_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n1 = *s.node(n.args[1]);
                if n1.op == Op::FNeg && n1.ty == F64 && s.covers(n.args[1]) {
                    /// copysign.f64(rs1, fneg.f64(rs2)) => fsgnjn.d(rs1, rs2)
                    let inputs = [Input::Node(n.args[0]), Input::Node(n1.args[0])];
                    return s.finish(176, inst::FSGNJN_D, &inputs);
                }
                /// copysign.f64(rs1, rs2) => fsgnj.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(177, inst::FSGNJ_D, &inputs);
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
                return s.finish(178, inst::FSQRT_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// sqrt.f64(rs1) => fsqrt.d(rs1, 7)
                let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                return s.finish(179, inst::FSQRT_D, &inputs);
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
                return s.finish(180, inst::FMIN_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fmin.f64(rs1, rs2) => fmin.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(181, inst::FMIN_D, &inputs);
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
                return s.finish(182, inst::FMAX_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fmax.f64(rs1, rs2) => fmax.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(183, inst::FMAX_D, &inputs);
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
                return s.finish(184, inst::FEQ_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// feq.f64(rs1, rs2) => feq.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(185, inst::FEQ_D, &inputs);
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
                return s.finish(186, inst::FLT_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// flt.f64(rs1, rs2) => flt.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(187, inst::FLT_D, &inputs);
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
                return s.finish(188, inst::FLE_S, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                /// fle.f64(rs1, rs2) => fle.d(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(189, inst::FLE_D, &inputs);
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
                    return s.finish(190, inst::XORI, &inputs);
                }
                /// rule unordered(x: T, y) => xori(and(feq.{p}(x, x), feq.{p}(y, y)), 1);
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[0])];
                let r0 = s.emit(inst::FEQ_S, &inputs);
                let inputs = [Input::Node(n.args[1]), Input::Node(n.args[1])];
                let r1 = s.emit(inst::FEQ_S, &inputs);
                let inputs = [r0, r1];
                let r2 = s.emit(inst::AND, &inputs);
                let inputs = [r2, Input::Imm(1)];
                return s.finish(191, inst::XORI, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                if n.args[0] == n.args[1] {
                    /// rule unordered(x: T, x) => xori(feq.{p}(x, x), 1);
                    let inputs = [Input::Node(n.args[0]), Input::Node(n.args[0])];
                    let r0 = s.emit(inst::FEQ_D, &inputs);
                    let inputs = [r0, Input::Imm(1)];
                    return s.finish(192, inst::XORI, &inputs);
                }
                /// rule unordered(x: T, y) => xori(and(feq.{p}(x, x), feq.{p}(y, y)), 1);
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[0])];
                let r0 = s.emit(inst::FEQ_D, &inputs);
                let inputs = [Input::Node(n.args[1]), Input::Node(n.args[1])];
                let r1 = s.emit(inst::FEQ_D, &inputs);
                let inputs = [r0, r1];
                let r2 = s.emit(inst::AND, &inputs);
                let inputs = [r2, Input::Imm(1)];
                return s.finish(193, inst::XORI, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sext(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 {
        match n.from {
            I8 => {
                if s.has(IF_ZBB) {
                    /// sext.i8(rs1) => sext.b(rs1)
                    let inputs = [Input::Node(n.args[0])];
                    return s.finish(194, inst::SEXT_B, &inputs);
                }
                /// rule sext(x: T) => srai(slli(x, SPARE), SPARE);
                let inputs = [Input::Node(n.args[0]), Input::Imm(56)];
                let r0 = s.emit(inst::SLLI, &inputs);
                let inputs = [r0, Input::Imm(56)];
                return s.finish(195, inst::SRAI, &inputs);
            }
            I16 => {
                if s.has(IF_ZBB) {
                    /// sext.i16(rs1) => sext.h(rs1)
                    let inputs = [Input::Node(n.args[0])];
                    return s.finish(196, inst::SEXT_H, &inputs);
                }
                /// rule sext(x: T) => srai(slli(x, SPARE), SPARE);
                let inputs = [Input::Node(n.args[0]), Input::Imm(48)];
                let r0 = s.emit(inst::SLLI, &inputs);
                let inputs = [r0, Input::Imm(48)];
                return s.finish(197, inst::SRAI, &inputs);
            }
            I32 => {
                /// sext.i32(rs) => sext.w(rs)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(198, inst::SEXT_W, &inputs);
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
                /// bitcast.i32.f32(rs1) => fmv.x.w(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(199, inst::FMV_X_W, &inputs);
            }
        }
        I64 => {
            if n.from == F64 && s.has(IF_D_F) {
                /// bitcast.f64(rs1) => fmv.x.d(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(200, inst::FMV_X_D, &inputs);
            }
        }
        F32 => {
            if n.from == I32 && s.has(IF_F) {
                /// bitcast.f32.i32(rs1) => fmv.w.x(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(201, inst::FMV_W_X, &inputs);
            }
        }
        F64 => {
            if n.from == I64 && s.has(IF_D_F) {
                /// bitcast.f64(rs1) => fmv.d.x(rs1)
                let inputs = [Input::Node(n.args[0])];
                return s.finish(202, inst::FMV_D_X, &inputs);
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
        return s.finish(203, inst::FCVT_D_S, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fptrunc(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == F32 && n.from == F64 && s.has(IF_D_F) {
        /// fptrunc.f32.f64(rs1) => fcvt.s.d(rs1, 7)
        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
        return s.finish(204, inst::FCVT_S_D, &inputs);
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sitofp(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        F32 => {
            match n.from {
                I32 => {
                    if s.has(IF_F) {
                        /// sitofp.f32.i32(rs1) => fcvt.s.w(rs1, 7)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                        return s.finish(205, inst::FCVT_S_W, &inputs);
                    }
                }
                I64 => {
                    if s.has(IF_F) {
                        /// sitofp.f32(rs1) => fcvt.s.l(rs1, 7)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                        return s.finish(206, inst::FCVT_S_L, &inputs);
                    }
                }
                _ => {}
            }
        }
        F64 => {
            match n.from {
                I32 => {
                    if s.has(IF_D_F) {
                        /// sitofp.f64.i32(rs1) => fcvt.d.w(rs1, 0)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                        return s.finish(207, inst::FCVT_D_W, &inputs);
                    }
                }
                I64 => {
                    if s.has(IF_D_F) {
                        /// sitofp.f64(rs1) => fcvt.d.l(rs1, 7)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                        return s.finish(208, inst::FCVT_D_L, &inputs);
                    }
                }
                _ => {}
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
            match n.from {
                I32 => {
                    if s.has(IF_F) {
                        /// uitofp.f32.i32(rs1) => fcvt.s.wu(rs1, 7)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                        return s.finish(209, inst::FCVT_S_WU, &inputs);
                    }
                }
                I64 => {
                    if s.has(IF_F) {
                        /// uitofp.f32(rs1) => fcvt.s.lu(rs1, 7)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                        return s.finish(210, inst::FCVT_S_LU, &inputs);
                    }
                }
                _ => {}
            }
        }
        F64 => {
            match n.from {
                I32 => {
                    if s.has(IF_D_F) {
                        /// uitofp.f64.i32(rs1) => fcvt.d.wu(rs1, 0)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                        return s.finish(211, inst::FCVT_D_WU, &inputs);
                    }
                }
                I64 => {
                    if s.has(IF_D_F) {
                        /// uitofp.f64(rs1) => fcvt.d.lu(rs1, 7)
                        let inputs = [Input::Node(n.args[0]), Input::Imm(7)];
                        return s.finish(212, inst::FCVT_D_LU, &inputs);
                    }
                }
                _ => {}
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fptosi(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            match n.from {
                F32 => {
                    if s.has(IF_F) {
                        /// rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(213, inst::FCVT_W_S, &inputs);
                    }
                }
                F64 => {
                    if s.has(IF_D_F) {
                        /// rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(214, inst::FCVT_W_D, &inputs);
                    }
                }
                _ => {}
            }
        }
        I64 => {
            match n.from {
                F32 => {
                    if s.has(IF_F) {
                        /// rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(215, inst::FCVT_L_S, &inputs);
                    }
                }
                F64 => {
                    if s.has(IF_D_F) {
                        /// rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(216, inst::FCVT_L_D, &inputs);
                    }
                }
                _ => {}
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_fptoui(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            match n.from {
                F32 => {
                    if s.has(IF_F) {
                        /// rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(217, inst::FCVT_WU_S, &inputs);
                    }
                }
                F64 => {
                    if s.has(IF_D_F) {
                        /// rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(218, inst::FCVT_WU_D, &inputs);
                    }
                }
                _ => {}
            }
        }
        I64 => {
            match n.from {
                F32 => {
                    if s.has(IF_F) {
                        /// rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(219, inst::FCVT_LU_S, &inputs);
                    }
                }
                F64 => {
                    if s.has(IF_D_F) {
                        /// rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);
                        let inputs = [Input::Node(n.args[0]), Input::Imm(1)];
                        return s.finish(220, inst::FCVT_LU_D, &inputs);
                    }
                }
                _ => {}
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_sdiv(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_M) {
                /// sdiv.i32(rs1, rs2) => divw(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(221, inst::DIVW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_M) {
                /// sdiv(rs1, rs2) => div(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(222, inst::DIV, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_udiv(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_M) {
                /// udiv.i32(rs1, rs2) => divuw(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(223, inst::DIVUW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_M) {
                /// udiv(rs1, rs2) => divu(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(224, inst::DIVU, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_srem(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_M) {
                /// srem.i32(rs1, rs2) => remw(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(225, inst::REMW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_M) {
                /// srem(rs1, rs2) => rem(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(226, inst::REM, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_urem(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_M) {
                /// urem.i32(rs1, rs2) => remuw(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(227, inst::REMUW, &inputs);
            }
        }
        I64 => {
            if s.has(IF_M) {
                /// urem(rs1, rs2) => remu(rs1, rs2)
                let inputs = [Input::Node(n.args[0]), Input::Node(n.args[1])];
                return s.finish(228, inst::REMU, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_load(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I64 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I64 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I64);
                            if fits_simm12(k01) {
                                /// load(add(rs1, #imm)) if fits(simm12, #imm) => ld(rs1, #imm)
                                let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                return s.finish(229, inst::LD, &inputs);
                            }
                        }
                    }
                }
                Op::Symbol => {
                    /// load(s: symbol) => ld.symbol(s: symbol)
                    let inputs = [Input::Symbol(n.args[0], None)];
                    return s.finish(230, inst::LD_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// load(rs1) => ld(rs1, 0)
            let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(231, inst::LD, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load.f32(add(rs1, #imm)) if fits(simm12, #imm) => flw(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(232, inst::FLW, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load.f32(s: symbol) => flw.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(233, inst::FLW_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load.f32(rs1) => flw(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(234, inst::FLW, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load.f64(add(rs1, #imm)) if fits(simm12, #imm) => fld(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(235, inst::FLD, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load.f64(s: symbol) => fld.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(236, inst::FLD_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load.f64(rs1) => fld(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(237, inst::FLD, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_load_signed(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 {
        match n.from {
            I8 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load_signed.i8(add(rs1, #imm)) if fits(simm12, #imm) => lb(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(238, inst::LB, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_signed.i8(s: symbol) => lb.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(239, inst::LB_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_signed.i8(rs1) => lb(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(240, inst::LB, &inputs);
            }
            I16 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load_signed.i16(add(rs1, #imm)) if fits(simm12, #imm) => lh(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(241, inst::LH, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_signed.i16(s: symbol) => lh.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(242, inst::LH_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_signed.i16(rs1) => lh(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(243, inst::LH, &inputs);
            }
            I32 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load_signed.i32(add(rs1, #imm)) if fits(simm12, #imm) => lw(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(244, inst::LW, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_signed.i32(s: symbol) => lw.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(245, inst::LW_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_signed.i32(rs1) => lw(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(246, inst::LW, &inputs);
            }
            _ => {}
        }
    }
    false
}
#[allow(unused, clippy::all)]
fn select_load_unsigned(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    if n.ty == I64 {
        match n.from {
            I8 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load_unsigned.i8(add(rs1, #imm)) if fits(simm12, #imm) => lbu(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(247, inst::LBU, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_unsigned.i8(s: symbol) => lbu.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(248, inst::LBU_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_unsigned.i8(rs1) => lbu(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(249, inst::LBU, &inputs);
            }
            I16 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load_unsigned.i16(add(rs1, #imm)) if fits(simm12, #imm) => lhu(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(250, inst::LHU, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_unsigned.i16(s: symbol) => lhu.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(251, inst::LHU_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_unsigned.i16(rs1) => lhu(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(252, inst::LHU, &inputs);
            }
            I32 => {
                let n0 = *s.node(n.args[0]);
                match n0.op {
                    Op::Add => {
                        if n0.ty == I64 {
                            let n01 = *s.node(n0.args[1]);
                            if n01.op == Op::Const && s.covers(n.args[0]) {
                                let k01 = value(&n01, I64);
                                if fits_simm12(k01) {
                                    /// load_unsigned.i32(add(rs1, #imm)) if fits(simm12, #imm) => lwu(rs1, #imm)
                                    let inputs = [Input::Node(n0.args[0]), Input::Imm(k01)];
                                    return s.finish(253, inst::LWU, &inputs);
                                }
                            }
                        }
                    }
                    Op::Symbol => {
                        /// load_unsigned.i32(s: symbol) => lwu.symbol(s: symbol)
                        let inputs = [Input::Symbol(n.args[0], None)];
                        return s.finish(254, inst::LWU_SYMBOL, &inputs);
                    }
                    _ => {}
                }
                /// load_unsigned.i32(rs1) => lwu(rs1, 0)
                let inputs = [Input::Node(n.args[0]), Input::Imm(0)];
                return s.finish(255, inst::LWU, &inputs);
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
                    if n0.ty == I64 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I64);
                            if fits_store12(k01) {
                                /// store.i8(add(rs1, #imm), rs2) if fits(store12, #imm) => sb(rs2, rs1, #imm)
                                let inputs = [
                                    Input::Node(n.args[1]),
                                    Input::Node(n0.args[0]),
                                    Input::Imm(k01),
                                ];
                                return s.finish(256, inst::SB, &inputs);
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
                    return s.finish(257, inst::SB_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// store.i8(rs1, rs2) => sb(rs2, rs1, 0)
            let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(258, inst::SB, &inputs);
        }
        I16 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I64 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I64);
                            if fits_store12(k01) {
                                /// store.i16(add(rs1, #imm), rs2) if fits(store12, #imm) => sh(rs2, rs1, #imm)
                                let inputs = [
                                    Input::Node(n.args[1]),
                                    Input::Node(n0.args[0]),
                                    Input::Imm(k01),
                                ];
                                return s.finish(259, inst::SH, &inputs);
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
                    return s.finish(260, inst::SH_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// store.i16(rs1, rs2) => sh(rs2, rs1, 0)
            let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(261, inst::SH, &inputs);
        }
        I32 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I64 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I64);
                            if fits_store12(k01) {
                                /// store.i32(add(rs1, #imm), rs2) if fits(store12, #imm) => sw(rs2, rs1, #imm)
                                let inputs = [
                                    Input::Node(n.args[1]),
                                    Input::Node(n0.args[0]),
                                    Input::Imm(k01),
                                ];
                                return s.finish(262, inst::SW, &inputs);
                            }
                        }
                    }
                }
                Op::Symbol => {
                    /// store.i32(s: symbol, value) => sw.symbol(value, s: symbol)
                    let inputs = [
                        Input::Node(n.args[1]),
                        Input::Symbol(n.args[0], None),
                    ];
                    return s.finish(263, inst::SW_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// store.i32(rs1, rs2) => sw(rs2, rs1, 0)
            let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(264, inst::SW, &inputs);
        }
        I64 => {
            let n0 = *s.node(n.args[0]);
            match n0.op {
                Op::Add => {
                    if n0.ty == I64 {
                        let n01 = *s.node(n0.args[1]);
                        if n01.op == Op::Const && s.covers(n.args[0]) {
                            let k01 = value(&n01, I64);
                            if fits_store12(k01) {
                                /// store(add(rs1, #imm), rs2) if fits(store12, #imm) => sd(rs2, rs1, #imm)
                                let inputs = [
                                    Input::Node(n.args[1]),
                                    Input::Node(n0.args[0]),
                                    Input::Imm(k01),
                                ];
                                return s.finish(265, inst::SD, &inputs);
                            }
                        }
                    }
                }
                Op::Symbol => {
                    /// store(s: symbol, value) => sd.symbol(value, s: symbol)
                    let inputs = [
                        Input::Node(n.args[1]),
                        Input::Symbol(n.args[0], None),
                    ];
                    return s.finish(266, inst::SD_SYMBOL, &inputs);
                }
                _ => {}
            }
            /// store(rs1, rs2) => sd(rs2, rs1, 0)
            let inputs = [Input::Node(n.args[1]), Input::Node(n.args[0]), Input::Imm(0)];
            return s.finish(267, inst::SD, &inputs);
        }
        F32 => {
            if s.has(IF_F) {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::Add && n0.ty == I64 {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && s.covers(n.args[0]) {
                        let k01 = value(&n01, I64);
                        if fits_store12(k01) {
                            /// store.f32(add(rs1, #imm), rs2) if fits(store12, #imm) => fsw(rs2, rs1, #imm)
                            let inputs = [
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Imm(k01),
                            ];
                            return s.finish(268, inst::FSW, &inputs);
                        }
                    }
                }
                /// store.f32(rs1, rs2) => fsw(rs2, rs1, 0)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(0),
                ];
                return s.finish(269, inst::FSW, &inputs);
            }
        }
        F64 => {
            if s.has(IF_D_F) {
                let n0 = *s.node(n.args[0]);
                if n0.op == Op::Add && n0.ty == I64 {
                    let n01 = *s.node(n0.args[1]);
                    if n01.op == Op::Const && s.covers(n.args[0]) {
                        let k01 = value(&n01, I64);
                        if fits_store12(k01) {
                            /// store.f64(add(rs1, #imm), rs2) if fits(store12, #imm) => fsd(rs2, rs1, #imm)
                            let inputs = [
                                Input::Node(n.args[1]),
                                Input::Node(n0.args[0]),
                                Input::Imm(k01),
                            ];
                            return s.finish(270, inst::FSD, &inputs);
                        }
                    }
                }
                /// store.f64(rs1, rs2) => fsd(rs2, rs1, 0)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(0),
                ];
                return s.finish(271, inst::FSD, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_swap(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_swap.i32(rs1, rs2) => amoswap.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(272, inst::AMOSWAP_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_swap(rs1, rs2) => amoswap.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(273, inst::AMOSWAP_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_add(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_add.i32(rs1, rs2) => amoadd.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(274, inst::AMOADD_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_add(rs1, rs2) => amoadd.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(275, inst::AMOADD_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_and(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_and.i32(rs1, rs2) => amoand.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(276, inst::AMOAND_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_and(rs1, rs2) => amoand.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(277, inst::AMOAND_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_or(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_or.i32(rs1, rs2) => amoor.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(278, inst::AMOOR_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_or(rs1, rs2) => amoor.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(279, inst::AMOOR_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_xor(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_xor.i32(rs1, rs2) => amoxor.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(280, inst::AMOXOR_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_xor(rs1, rs2) => amoxor.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(281, inst::AMOXOR_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_smin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_smin.i32(rs1, rs2) => amomin.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(282, inst::AMOMIN_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_smin(rs1, rs2) => amomin.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(283, inst::AMOMIN_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_smax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_smax.i32(rs1, rs2) => amomax.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(284, inst::AMOMAX_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_smax(rs1, rs2) => amomax.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(285, inst::AMOMAX_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_umin(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_umin.i32(rs1, rs2) => amominu.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(286, inst::AMOMINU_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_umin(rs1, rs2) => amominu.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(287, inst::AMOMINU_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_atomic_umax(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// atomic_umax.i32(rs1, rs2) => amomaxu.w(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(288, inst::AMOMAXU_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// atomic_umax(rs1, rs2) => amomaxu.d(rs2, rs1, 3)
                let inputs = [
                    Input::Node(n.args[1]),
                    Input::Node(n.args[0]),
                    Input::Imm(3),
                ];
                return s.finish(289, inst::AMOMAXU_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_compare_swap(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    match n.ty {
        I32 => {
            if s.has(IF_A) {
                /// compare_swap.i32(address, expected, desired) => cas.w(address, expected, desired)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Node(n.args[2]),
                ];
                return s.finish(290, inst::CAS_W, &inputs);
            }
        }
        I64 => {
            if s.has(IF_A) {
                /// compare_swap(address, expected, desired) => cas.d(address, expected, desired)
                let inputs = [
                    Input::Node(n.args[0]),
                    Input::Node(n.args[1]),
                    Input::Node(n.args[2]),
                ];
                return s.finish(291, inst::CAS_D, &inputs);
            }
        }
        _ => {}
    }
    false
}
#[allow(unused, clippy::all)]
fn select_barrier(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    if n0.op == Op::Const {
        let k0 = value(&n0, I64);
        match k0 {
            1 => {
                /// rule barrier(acquire) => fence(r, rw);
                let inputs = [Input::Imm(2), Input::Imm(3)];
                return s.finish(292, inst::FENCE, &inputs);
            }
            2 => {
                /// rule barrier(release) => fence(rw, w);
                let inputs = [Input::Imm(3), Input::Imm(1)];
                return s.finish(293, inst::FENCE, &inputs);
            }
            4 => {
                /// rule barrier(seq_cst) => fence(rw, rw);
                let inputs = [Input::Imm(3), Input::Imm(3)];
                return s.finish(294, inst::FENCE, &inputs);
            }
            3 => {
                /// barrier(3) => fence.tso()
                let inputs = [];
                return s.finish(295, inst::FENCE_TSO, &inputs);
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
    return s.finish(296, inst::UNIMP, &inputs);
}
#[allow(unused, clippy::all)]
fn select_breakpoint(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// breakpoint() => ebreak()
    let inputs = [];
    return s.finish(297, inst::EBREAK, &inputs);
}
#[allow(unused, clippy::all)]
fn select_call(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    match n0.op {
        Op::GotSymbol => {
            /// call(callee: got_symbol) => call(callee: got_symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(298, inst::CALL, &inputs);
        }
        Op::Symbol => {
            /// call(callee: symbol) => call(callee: symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(299, inst::CALL, &inputs);
        }
        _ => {}
    }
    /// rule call(address) => callr(address);
    let inputs = [Input::Node(n.args[0])];
    return s.finish(300, inst::CALLR, &inputs);
}
#[allow(unused, clippy::all)]
fn select_branch(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    match n0.op {
        Op::Eq => {
            if n0.from == I64 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I64);
                    if k01 == 0 {
                        /// branch(eq(rs, 0)) => beqz(rs, target)
                        let inputs = [Input::Node(n0.args[0]), Input::Taken];
                        return s.finish(301, inst::BEQZ, &inputs);
                    }
                }
                if s.covers(n.args[0]) {
                    /// branch(eq(rs1, rs2)) => beq(rs1, rs2, target)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n0.args[1]),
                        Input::Taken,
                    ];
                    return s.finish(305, inst::BEQ, &inputs);
                }
            }
        }
        Op::Ge => {
            if n0.from == I64 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I64);
                    match k01 {
                        0 => {
                            /// branch(ge(rs, 0)) => bgez(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(302, inst::BGEZ, &inputs);
                        }
                        1 => {
                            /// branch(ge(rs, 1)) => bgtz(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(303, inst::BGTZ, &inputs);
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
                    return s.finish(306, inst::BGE, &inputs);
                }
            }
        }
        Op::Ne => {
            if n0.from == I64 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I64);
                    if k01 == 0 {
                        /// branch(ne(rs, 0)) => bnez(rs, target)
                        let inputs = [Input::Node(n0.args[0]), Input::Taken];
                        return s.finish(304, inst::BNEZ, &inputs);
                    }
                }
                if s.covers(n.args[0]) {
                    /// branch(ne(rs1, rs2)) => bne(rs1, rs2, target)
                    let inputs = [
                        Input::Node(n0.args[0]),
                        Input::Node(n0.args[1]),
                        Input::Taken,
                    ];
                    return s.finish(308, inst::BNE, &inputs);
                }
            }
        }
        Op::UGe => {
            if n0.from == I64 && s.covers(n.args[0]) {
                /// branch(uge(rs1, rs2)) => bgeu(rs1, rs2, target)
                let inputs = [
                    Input::Node(n0.args[0]),
                    Input::Node(n0.args[1]),
                    Input::Taken,
                ];
                return s.finish(307, inst::BGEU, &inputs);
            }
        }
        Op::Lt => {
            if n0.from == I64 {
                let n01 = *s.node(n0.args[1]);
                if n01.op == Op::Const && s.covers(n.args[0]) {
                    let k01 = value(&n01, I64);
                    match k01 {
                        1 => {
                            /// branch(lt(rs, 1)) => blez(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(309, inst::BLEZ, &inputs);
                        }
                        0 => {
                            /// branch(lt(rs, 0)) => bltz(rs, target)
                            let inputs = [Input::Node(n0.args[0]), Input::Taken];
                            return s.finish(310, inst::BLTZ, &inputs);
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
                    return s.finish(311, inst::BLT, &inputs);
                }
            }
        }
        Op::ULt => {
            if n0.from == I64 && s.covers(n.args[0]) {
                /// branch(ult(rs1, rs2)) => bltu(rs1, rs2, target)
                let inputs = [
                    Input::Node(n0.args[0]),
                    Input::Node(n0.args[1]),
                    Input::Taken,
                ];
                return s.finish(312, inst::BLTU, &inputs);
            }
        }
        _ => {}
    }
    /// rule branch(test) => bnez(zext(test), target);
    let r0 = s.builder().int(I64, 1);
    let r1 = s.builder().make(Op::And, I64, NONE, &[n.args[0], r0]);
    let inputs = [Input::Node(r1), Input::Taken];
    return s.finish(313, inst::BNEZ, &inputs);
}
#[allow(unused, clippy::all)]
fn select_goto(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    if n0.op == Op::And && n0.ty == I64 {
        let n01 = *s.node(n0.args[1]);
        if n01.op == Op::Const && s.covers(n.args[0]) {
            let k01 = value(&n01, I64);
            if k01 == -2 {
                /// goto(and(rs, -2)) => jr(rs)
                let inputs = [Input::Node(n0.args[0])];
                return s.finish(314, inst::JR, &inputs);
            }
        }
    }
    /// rule goto(address) => jr(address);
    let inputs = [Input::Node(n.args[0])];
    return s.finish(315, inst::JR, &inputs);
}
#[allow(unused, clippy::all)]
fn select_return(s: &mut Selector<'_>, id: NodeId) -> bool {
    /// rule return() => ret();
    let inputs = [];
    return s.finish(316, inst::RET, &inputs);
}
#[allow(unused, clippy::all)]
fn select_tail_call(s: &mut Selector<'_>, id: NodeId) -> bool {
    let n = *s.node(id);
    let n0 = *s.node(n.args[0]);
    match n0.op {
        Op::GotSymbol => {
            /// tail_call(callee: got_symbol) => tail(callee: got_symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(317, inst::TAIL, &inputs);
        }
        Op::Symbol => {
            /// tail_call(callee: symbol) => tail(callee: symbol)
            let inputs = [Input::Symbol(n.args[0], None)];
            return s.finish(318, inst::TAIL, &inputs);
        }
        _ => {}
    }
    /// rule tail_call(address) => tailr(address);
    let inputs = [Input::Node(n.args[0])];
    return s.finish(319, inst::TAILR, &inputs);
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
fn zext(ty: Type, from: Type, a: i64) -> i64 {
    eval(Op::ZExt, ty, from, [a, 0, 0]).unwrap_or(0)
}
#[inline]
fn sext(ty: Type, from: Type, a: i64) -> i64 {
    eval(Op::SExt, ty, from, [a, 0, 0]).unwrap_or(0)
}
#[inline]
fn fits_shamt(k: i64) -> bool {
    (0..=63).contains(&k)
}
#[inline]
fn fits_simm12(k: i64) -> bool {
    (-2048..=2047).contains(&k)
}
#[inline]
fn fits_simm32(k: i64) -> bool {
    (-2147483648..=0x7fffffff).contains(&k)
}
#[inline]
fn fits_store12(k: i64) -> bool {
    (-2048..=2047).contains(&k)
}
#[inline]
fn fits_uimm5(k: i64) -> bool {
    (0..=31).contains(&k)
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
    pub const ADDI: Opcode = Opcode(2);
    pub const ADDIW: Opcode = Opcode(3);
    pub const ADDW: Opcode = Opcode(4);
    pub const ADD_UW: Opcode = Opcode(1);
    pub const AMOADD_D: Opcode = Opcode(5);
    pub const AMOADD_W: Opcode = Opcode(6);
    pub const AMOAND_D: Opcode = Opcode(7);
    pub const AMOAND_W: Opcode = Opcode(8);
    pub const AMOMAXU_D: Opcode = Opcode(11);
    pub const AMOMAXU_W: Opcode = Opcode(12);
    pub const AMOMAX_D: Opcode = Opcode(9);
    pub const AMOMAX_W: Opcode = Opcode(10);
    pub const AMOMINU_D: Opcode = Opcode(15);
    pub const AMOMINU_W: Opcode = Opcode(16);
    pub const AMOMIN_D: Opcode = Opcode(13);
    pub const AMOMIN_W: Opcode = Opcode(14);
    pub const AMOOR_D: Opcode = Opcode(17);
    pub const AMOOR_W: Opcode = Opcode(18);
    pub const AMOSWAP_D: Opcode = Opcode(19);
    pub const AMOSWAP_W: Opcode = Opcode(20);
    pub const AMOXOR_D: Opcode = Opcode(21);
    pub const AMOXOR_W: Opcode = Opcode(22);
    pub const AND: Opcode = Opcode(23);
    pub const ANDI: Opcode = Opcode(24);
    pub const ANDN: Opcode = Opcode(25);
    pub const BEQ: Opcode = Opcode(27);
    pub const BEQZ: Opcode = Opcode(28);
    pub const BGE: Opcode = Opcode(29);
    pub const BGEU: Opcode = Opcode(30);
    pub const BGEZ: Opcode = Opcode(31);
    pub const BGTZ: Opcode = Opcode(34);
    pub const BLEZ: Opcode = Opcode(37);
    pub const BLT: Opcode = Opcode(38);
    pub const BLTU: Opcode = Opcode(39);
    pub const BLTZ: Opcode = Opcode(40);
    pub const BNE: Opcode = Opcode(41);
    pub const BNEZ: Opcode = Opcode(42);
    pub const CALL: Opcode = Opcode(81);
    pub const CALLR: Opcode = Opcode(83);
    pub const CAS_D: Opcode = Opcode(84);
    pub const CAS_W: Opcode = Opcode(85);
    pub const CLZ: Opcode = Opcode(86);
    pub const CLZW: Opcode = Opcode(87);
    pub const CPOP: Opcode = Opcode(88);
    pub const CPOPW: Opcode = Opcode(89);
    pub const CTZ: Opcode = Opcode(100);
    pub const CTZW: Opcode = Opcode(101);
    pub const DIV: Opcode = Opcode(102);
    pub const DIVU: Opcode = Opcode(103);
    pub const DIVUW: Opcode = Opcode(104);
    pub const DIVW: Opcode = Opcode(105);
    pub const EBREAK: Opcode = Opcode(106);
    pub const FABS_D: Opcode = Opcode(108);
    pub const FABS_S: Opcode = Opcode(109);
    pub const FADD_D: Opcode = Opcode(110);
    pub const FADD_S: Opcode = Opcode(111);
    pub const FCVT_D_L: Opcode = Opcode(115);
    pub const FCVT_D_LU: Opcode = Opcode(116);
    pub const FCVT_D_S: Opcode = Opcode(117);
    pub const FCVT_D_W: Opcode = Opcode(118);
    pub const FCVT_D_WU: Opcode = Opcode(119);
    pub const FCVT_LU_D: Opcode = Opcode(122);
    pub const FCVT_LU_S: Opcode = Opcode(123);
    pub const FCVT_L_D: Opcode = Opcode(120);
    pub const FCVT_L_S: Opcode = Opcode(121);
    pub const FCVT_S_D: Opcode = Opcode(124);
    pub const FCVT_S_L: Opcode = Opcode(125);
    pub const FCVT_S_LU: Opcode = Opcode(126);
    pub const FCVT_S_W: Opcode = Opcode(127);
    pub const FCVT_S_WU: Opcode = Opcode(128);
    pub const FCVT_WU_D: Opcode = Opcode(131);
    pub const FCVT_WU_S: Opcode = Opcode(132);
    pub const FCVT_W_D: Opcode = Opcode(129);
    pub const FCVT_W_S: Opcode = Opcode(130);
    pub const FDIV_D: Opcode = Opcode(133);
    pub const FDIV_S: Opcode = Opcode(134);
    pub const FENCE: Opcode = Opcode(135);
    pub const FENCE_TSO: Opcode = Opcode(138);
    pub const FEQ_D: Opcode = Opcode(139);
    pub const FEQ_S: Opcode = Opcode(140);
    pub const FLD: Opcode = Opcode(141);
    pub const FLD_SYMBOL: Opcode = Opcode(142);
    pub const FLE_D: Opcode = Opcode(143);
    pub const FLE_S: Opcode = Opcode(144);
    pub const FLT_D: Opcode = Opcode(145);
    pub const FLT_S: Opcode = Opcode(146);
    pub const FLW: Opcode = Opcode(147);
    pub const FLW_SYMBOL: Opcode = Opcode(148);
    pub const FMADD_D: Opcode = Opcode(149);
    pub const FMADD_S: Opcode = Opcode(150);
    pub const FMAX_D: Opcode = Opcode(151);
    pub const FMAX_S: Opcode = Opcode(152);
    pub const FMIN_D: Opcode = Opcode(153);
    pub const FMIN_S: Opcode = Opcode(154);
    pub const FMSUB_D: Opcode = Opcode(155);
    pub const FMSUB_S: Opcode = Opcode(156);
    pub const FMUL_D: Opcode = Opcode(157);
    pub const FMUL_S: Opcode = Opcode(158);
    pub const FMV_D_EQ: Opcode = Opcode(160);
    pub const FMV_D_GE: Opcode = Opcode(161);
    pub const FMV_D_LT: Opcode = Opcode(162);
    pub const FMV_D_NE: Opcode = Opcode(163);
    pub const FMV_D_UGE: Opcode = Opcode(164);
    pub const FMV_D_ULT: Opcode = Opcode(165);
    pub const FMV_D_X: Opcode = Opcode(166);
    pub const FMV_S_EQ: Opcode = Opcode(168);
    pub const FMV_S_GE: Opcode = Opcode(169);
    pub const FMV_S_LT: Opcode = Opcode(170);
    pub const FMV_S_NE: Opcode = Opcode(171);
    pub const FMV_S_UGE: Opcode = Opcode(172);
    pub const FMV_S_ULT: Opcode = Opcode(173);
    pub const FMV_W_X: Opcode = Opcode(174);
    pub const FMV_X_D: Opcode = Opcode(175);
    pub const FMV_X_W: Opcode = Opcode(176);
    pub const FNEG_D: Opcode = Opcode(177);
    pub const FNEG_S: Opcode = Opcode(178);
    pub const FNMADD_D: Opcode = Opcode(179);
    pub const FNMADD_S: Opcode = Opcode(180);
    pub const FNMSUB_D: Opcode = Opcode(181);
    pub const FNMSUB_S: Opcode = Opcode(182);
    pub const FSD: Opcode = Opcode(187);
    pub const FSGNJN_D: Opcode = Opcode(191);
    pub const FSGNJN_S: Opcode = Opcode(192);
    pub const FSGNJX_D: Opcode = Opcode(193);
    pub const FSGNJ_D: Opcode = Opcode(189);
    pub const FSGNJ_S: Opcode = Opcode(190);
    pub const FSQRT_D: Opcode = Opcode(195);
    pub const FSQRT_S: Opcode = Opcode(196);
    pub const FSUB_D: Opcode = Opcode(198);
    pub const FSUB_S: Opcode = Opcode(199);
    pub const FSW: Opcode = Opcode(200);
    pub const JR: Opcode = Opcode(204);
    pub const LB: Opcode = Opcode(205);
    pub const LBU: Opcode = Opcode(207);
    pub const LBU_SYMBOL: Opcode = Opcode(208);
    pub const LB_SYMBOL: Opcode = Opcode(206);
    pub const LD: Opcode = Opcode(209);
    pub const LD_SYMBOL: Opcode = Opcode(210);
    pub const LGA: Opcode = Opcode(211);
    pub const LH: Opcode = Opcode(212);
    pub const LHU: Opcode = Opcode(214);
    pub const LHU_SYMBOL: Opcode = Opcode(215);
    pub const LH_SYMBOL: Opcode = Opcode(213);
    pub const LI: Opcode = Opcode(216);
    pub const LI32: Opcode = Opcode(217);
    pub const LLA: Opcode = Opcode(218);
    pub const LUI: Opcode = Opcode(221);
    pub const LW: Opcode = Opcode(222);
    pub const LWU: Opcode = Opcode(224);
    pub const LWU_SYMBOL: Opcode = Opcode(225);
    pub const LW_SYMBOL: Opcode = Opcode(223);
    pub const MAX: Opcode = Opcode(226);
    pub const MAXU: Opcode = Opcode(227);
    pub const MIN: Opcode = Opcode(228);
    pub const MINU: Opcode = Opcode(229);
    pub const MUL: Opcode = Opcode(231);
    pub const MULH: Opcode = Opcode(232);
    pub const MULHU: Opcode = Opcode(234);
    pub const MULW: Opcode = Opcode(235);
    pub const MV_EQ: Opcode = Opcode(237);
    pub const MV_GE: Opcode = Opcode(238);
    pub const MV_LT: Opcode = Opcode(239);
    pub const MV_NE: Opcode = Opcode(240);
    pub const MV_UGE: Opcode = Opcode(241);
    pub const MV_ULT: Opcode = Opcode(242);
    pub const NEG: Opcode = Opcode(243);
    pub const NEGW: Opcode = Opcode(244);
    pub const NOT: Opcode = Opcode(246);
    pub const OR: Opcode = Opcode(247);
    pub const ORC_B: Opcode = Opcode(248);
    pub const ORI: Opcode = Opcode(249);
    pub const ORN: Opcode = Opcode(250);
    pub const REM: Opcode = Opcode(254);
    pub const REMU: Opcode = Opcode(255);
    pub const REMUW: Opcode = Opcode(256);
    pub const REMW: Opcode = Opcode(257);
    pub const RET: Opcode = Opcode(258);
    pub const REV8: Opcode = Opcode(259);
    pub const ROL: Opcode = Opcode(260);
    pub const ROLW: Opcode = Opcode(261);
    pub const ROR: Opcode = Opcode(262);
    pub const RORI: Opcode = Opcode(263);
    pub const RORIW: Opcode = Opcode(264);
    pub const RORW: Opcode = Opcode(265);
    pub const SB: Opcode = Opcode(266);
    pub const SB_SYMBOL: Opcode = Opcode(267);
    pub const SD: Opcode = Opcode(270);
    pub const SD_SYMBOL: Opcode = Opcode(271);
    pub const SEQZ: Opcode = Opcode(272);
    pub const SEXT_B: Opcode = Opcode(273);
    pub const SEXT_H: Opcode = Opcode(274);
    pub const SEXT_W: Opcode = Opcode(275);
    pub const SGTZ: Opcode = Opcode(276);
    pub const SH: Opcode = Opcode(277);
    pub const SH1ADD: Opcode = Opcode(279);
    pub const SH1ADD_UW: Opcode = Opcode(280);
    pub const SH2ADD: Opcode = Opcode(281);
    pub const SH2ADD_UW: Opcode = Opcode(282);
    pub const SH3ADD: Opcode = Opcode(283);
    pub const SH3ADD_UW: Opcode = Opcode(284);
    pub const SH_SYMBOL: Opcode = Opcode(278);
    pub const SLL: Opcode = Opcode(285);
    pub const SLLI: Opcode = Opcode(286);
    pub const SLLIW: Opcode = Opcode(288);
    pub const SLLI_UW: Opcode = Opcode(287);
    pub const SLLW: Opcode = Opcode(289);
    pub const SLT: Opcode = Opcode(290);
    pub const SLTI: Opcode = Opcode(291);
    pub const SLTIU: Opcode = Opcode(292);
    pub const SLTU: Opcode = Opcode(293);
    pub const SLTZ: Opcode = Opcode(294);
    pub const SNEZ: Opcode = Opcode(295);
    pub const SRA: Opcode = Opcode(296);
    pub const SRAI: Opcode = Opcode(297);
    pub const SRAIW: Opcode = Opcode(298);
    pub const SRAW: Opcode = Opcode(299);
    pub const SRL: Opcode = Opcode(300);
    pub const SRLI: Opcode = Opcode(301);
    pub const SRLIW: Opcode = Opcode(302);
    pub const SRLW: Opcode = Opcode(303);
    pub const SUB: Opcode = Opcode(304);
    pub const SUBW: Opcode = Opcode(305);
    pub const SW: Opcode = Opcode(306);
    pub const SW_SYMBOL: Opcode = Opcode(307);
    pub const TAIL: Opcode = Opcode(308);
    pub const TAILR: Opcode = Opcode(309);
    pub const THREAD_ADDRESS: Opcode = Opcode(310);
    pub const UNIMP: Opcode = Opcode(311);
    pub const XNOR: Opcode = Opcode(313);
    pub const XOR: Opcode = Opcode(314);
    pub const XORI: Opcode = Opcode(315);
    pub const ZEXT_H: Opcode = Opcode(316);
    pub const ZEXT_W: Opcode = Opcode(317);
}
const fn legal(op: Op, ty: Type, from: Type, condition: Condition) -> Legal {
    Legal { op, ty, from, condition }
}
const LEGAL: &[Legal] = &[
    legal(Op::Const, I64, NONE, Condition::ALWAYS),
    legal(Op::Const, F32, NONE, IF_F),
    legal(Op::Const, F64, NONE, IF_D_F),
    legal(Op::Symbol, I64, NONE, Condition::ALWAYS),
    legal(Op::GotSymbol, I64, NONE, Condition::ALWAYS),
    legal(Op::ThreadSymbol, I64, NONE, Condition::ALWAYS),
    legal(Op::GotThreadSymbol, I64, NONE, Condition::ALWAYS),
    legal(Op::Add, I32, NONE, Condition::ALWAYS),
    legal(Op::Add, I64, NONE, Condition::ALWAYS),
    legal(Op::Sub, I32, NONE, Condition::ALWAYS),
    legal(Op::Sub, I64, NONE, Condition::ALWAYS),
    legal(Op::Mul, I32, NONE, IF_M),
    legal(Op::Mul, I64, NONE, IF_M),
    legal(Op::MulHigh, I64, NONE, IF_M),
    legal(Op::UMulHigh, I64, NONE, IF_M),
    legal(Op::And, I64, NONE, Condition::ALWAYS),
    legal(Op::Or, I64, NONE, Condition::ALWAYS),
    legal(Op::Xor, I64, NONE, Condition::ALWAYS),
    legal(Op::Shl, I32, NONE, Condition::ALWAYS),
    legal(Op::Shl, I64, NONE, Condition::ALWAYS),
    legal(Op::LShr, I32, NONE, Condition::ALWAYS),
    legal(Op::LShr, I64, NONE, Condition::ALWAYS),
    legal(Op::AShr, I32, NONE, Condition::ALWAYS),
    legal(Op::AShr, I64, NONE, Condition::ALWAYS),
    legal(Op::RotateLeft, I32, NONE, IF_ZBB),
    legal(Op::RotateLeft, I64, NONE, IF_ZBB),
    legal(Op::RotateRight, I32, NONE, IF_ZBB),
    legal(Op::RotateRight, I64, NONE, IF_ZBB),
    legal(Op::SMin, I64, NONE, IF_ZBB),
    legal(Op::SMax, I64, NONE, IF_ZBB),
    legal(Op::UMin, I64, NONE, IF_ZBB),
    legal(Op::UMax, I64, NONE, IF_ZBB),
    legal(Op::LeadingZeros, I32, NONE, IF_ZBB),
    legal(Op::LeadingZeros, I64, NONE, IF_ZBB),
    legal(Op::TrailingZeros, I32, NONE, IF_ZBB),
    legal(Op::TrailingZeros, I64, NONE, IF_ZBB),
    legal(Op::CountOnes, I32, NONE, IF_ZBB),
    legal(Op::CountOnes, I64, NONE, IF_ZBB),
    legal(Op::ByteSwap, I64, NONE, IF_ZBB),
    legal(Op::Eq, I1, I64, Condition::ALWAYS),
    legal(Op::Ne, I1, I64, Condition::ALWAYS),
    legal(Op::Lt, I1, I64, Condition::ALWAYS),
    legal(Op::Ge, I1, I64, Condition::ALWAYS),
    legal(Op::ULt, I1, I64, Condition::ALWAYS),
    legal(Op::UGe, I1, I64, Condition::ALWAYS),
    legal(Op::Select, I64, NONE, Condition::ALWAYS),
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
    legal(Op::SExt, I64, I8, Condition::ALWAYS),
    legal(Op::SExt, I64, I16, Condition::ALWAYS),
    legal(Op::SExt, I64, I32, Condition::ALWAYS),
    legal(Op::Bitcast, I32, F32, IF_F),
    legal(Op::Bitcast, I64, F64, IF_D_F),
    legal(Op::Bitcast, F32, I32, IF_F),
    legal(Op::Bitcast, F64, I64, IF_D_F),
    legal(Op::FloatExtend, F64, F32, IF_D_F),
    legal(Op::FloatNarrow, F32, F64, IF_D_F),
    legal(Op::SToFloat, F32, I32, IF_F),
    legal(Op::SToFloat, F32, I64, IF_F),
    legal(Op::SToFloat, F64, I32, IF_D_F),
    legal(Op::SToFloat, F64, I64, IF_D_F),
    legal(Op::UToFloat, F32, I32, IF_F),
    legal(Op::UToFloat, F32, I64, IF_F),
    legal(Op::UToFloat, F64, I32, IF_D_F),
    legal(Op::UToFloat, F64, I64, IF_D_F),
    legal(Op::FloatToS, I32, F32, IF_F),
    legal(Op::FloatToS, I32, F64, IF_D_F),
    legal(Op::FloatToS, I64, F32, IF_F),
    legal(Op::FloatToS, I64, F64, IF_D_F),
    legal(Op::FloatToU, I32, F32, IF_F),
    legal(Op::FloatToU, I32, F64, IF_D_F),
    legal(Op::FloatToU, I64, F32, IF_F),
    legal(Op::FloatToU, I64, F64, IF_D_F),
    legal(Op::SDiv, I32, NONE, IF_M),
    legal(Op::SDiv, I64, NONE, IF_M),
    legal(Op::UDiv, I32, NONE, IF_M),
    legal(Op::UDiv, I64, NONE, IF_M),
    legal(Op::SRem, I32, NONE, IF_M),
    legal(Op::SRem, I64, NONE, IF_M),
    legal(Op::URem, I32, NONE, IF_M),
    legal(Op::URem, I64, NONE, IF_M),
    legal(Op::Load, I64, I64, Condition::ALWAYS),
    legal(Op::Load, F32, F32, IF_F),
    legal(Op::Load, F64, F64, IF_D_F),
    legal(Op::LoadSigned, I64, I8, Condition::ALWAYS),
    legal(Op::LoadSigned, I64, I16, Condition::ALWAYS),
    legal(Op::LoadSigned, I64, I32, Condition::ALWAYS),
    legal(Op::LoadUnsigned, I64, I8, Condition::ALWAYS),
    legal(Op::LoadUnsigned, I64, I16, Condition::ALWAYS),
    legal(Op::LoadUnsigned, I64, I32, Condition::ALWAYS),
    legal(Op::Store, NONE, I8, Condition::ALWAYS),
    legal(Op::Store, NONE, I16, Condition::ALWAYS),
    legal(Op::Store, NONE, I32, Condition::ALWAYS),
    legal(Op::Store, NONE, I64, Condition::ALWAYS),
    legal(Op::Store, NONE, F32, IF_F),
    legal(Op::Store, NONE, F64, IF_D_F),
    legal(Op::AtomicSwap, I32, I32, IF_A),
    legal(Op::AtomicSwap, I64, I64, IF_A),
    legal(Op::AtomicAdd, I32, I32, IF_A),
    legal(Op::AtomicAdd, I64, I64, IF_A),
    legal(Op::AtomicAnd, I32, I32, IF_A),
    legal(Op::AtomicAnd, I64, I64, IF_A),
    legal(Op::AtomicOr, I32, I32, IF_A),
    legal(Op::AtomicOr, I64, I64, IF_A),
    legal(Op::AtomicXor, I32, I32, IF_A),
    legal(Op::AtomicXor, I64, I64, IF_A),
    legal(Op::AtomicSMin, I32, I32, IF_A),
    legal(Op::AtomicSMin, I64, I64, IF_A),
    legal(Op::AtomicSMax, I32, I32, IF_A),
    legal(Op::AtomicSMax, I64, I64, IF_A),
    legal(Op::AtomicUMin, I32, I32, IF_A),
    legal(Op::AtomicUMin, I64, I64, IF_A),
    legal(Op::AtomicUMax, I32, I32, IF_A),
    legal(Op::AtomicUMax, I64, I64, IF_A),
    legal(Op::CompareSwap, I32, I32, IF_A),
    legal(Op::CompareSwap, I64, I64, IF_A),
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
    source(
        "addresses.isa",
        65,
        "rule #k if fits(simm12, raised(k)) && !fits(simm32, k) => srli(li(raised(k)), ctlz(k));",
    ),
    source(
        "addresses.isa",
        63,
        "rule #k if fits(simm12, k >> cttz(k)) && !fits(simm32, k) => slli(li(k >> cttz(k)), cttz(k));",
    ),
    source("addresses.isa", 6, "#value if fits(simm32, #value) => li32(#value)"),
    source(
        "addresses.isa",
        64,
        "rule #k if fits(simm32, k >> cttz(k)) && !fits(simm32, k) => slli(li32(k >> cttz(k)), cttz(k));",
    ),
    source("addresses.isa", 66, "rule #k => ld.symbol(literal(k));"),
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
    source(
        "base.isa",
        124,
        "add.i32(rs1, #k) if fits(simm12, sext.i32(#k)) => addiw(rs1, sext.i32(#k))",
    ),
    source("base.isa", 119, "add.i32(rs1, rs2) => addw(rs1, rs2)"),
    source("base.isa", 77, "add(rs1, #imm) if fits(simm12, #imm) => addi(rs1, #imm)"),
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
    source(
        "bitmanip.isa",
        11,
        "add(shl(and(rs1, 0xffffffff), 1), rs2) => sh1add.uw(rs1, rs2)",
    ),
    source(
        "bitmanip.isa",
        11,
        "add(shl(and(rs1, 0xffffffff), 2), rs2) => sh2add.uw(rs1, rs2)",
    ),
    source(
        "bitmanip.isa",
        11,
        "add(shl(and(rs1, 0xffffffff), 3), rs2) => sh3add.uw(rs1, rs2)",
    ),
    source(
        "bitmanip.isa",
        11,
        "add(rs2, shl(and(rs1, 0xffffffff), 1)) => sh1add.uw(rs1, rs2)",
    ),
    source(
        "bitmanip.isa",
        11,
        "add(rs2, shl(and(rs1, 0xffffffff), 2)) => sh2add.uw(rs1, rs2)",
    ),
    source(
        "bitmanip.isa",
        11,
        "add(rs2, shl(and(rs1, 0xffffffff), 3)) => sh3add.uw(rs1, rs2)",
    ),
    source("bitmanip.isa", 16, "add(and(rs1, 0xffffffff), rs2) => add.uw(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(shl(rs1, 1), rs2) => sh1add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(shl(rs1, 2), rs2) => sh2add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(shl(rs1, 3), rs2) => sh3add(rs1, rs2)"),
    source("bitmanip.isa", 16, "add(rs2, and(rs1, 0xffffffff)) => add.uw(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(rs2, shl(rs1, 1)) => sh1add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(rs2, shl(rs1, 2)) => sh2add(rs1, rs2)"),
    source("bitmanip.isa", 10, "add(rs2, shl(rs1, 3)) => sh3add(rs1, rs2)"),
    source("base.isa", 66, "add(rs1, rs2) => add(rs1, rs2)"),
    source("base.isa", 134, "sub.i32(0, rs) => negw(rs)"),
    source("base.isa", 120, "sub.i32(rs1, rs2) => subw(rs1, rs2)"),
    source("base.isa", 143, "sub(0, rs) => neg(rs)"),
    source("base.isa", 67, "sub(rs1, rs2) => sub(rs1, rs2)"),
    source("multiply.isa", 17, "mul.i32(rs1, rs2) => mulw(rs1, rs2)"),
    source(
        "bitmanip.isa",
        45,
        "mul(and(lshr(or(add(and(rs1, 0x7f7f7f7f7f7f7f7f), 0x7f7f7f7f7f7f7f7f), rs1), 7), 0x101010101010101), 255) => orc.b(rs1)",
    ),
    source(
        "bitmanip.isa",
        45,
        "mul(and(lshr(or(rs1, add(and(rs1, 0x7f7f7f7f7f7f7f7f), 0x7f7f7f7f7f7f7f7f)), 7), 0x101010101010101), 255) => orc.b(rs1)",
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
    source("bitmanip.isa", 18, "and(rs, 0xffffffff) => zext.w(rs)"),
    source("base.isa", 82, "and(rs1, #imm) if fits(simm12, #imm) => andi(rs1, #imm)"),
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
    source("bitmanip.isa", 28, "and(rs1, xor(rs2, -1)) => andn(rs1, rs2)"),
    source("bitmanip.isa", 28, "and(xor(rs2, -1), rs1) => andn(rs1, rs2)"),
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
        "base.isa",
        126,
        "shl.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => slliw(rs1, zext.i32(#k))",
    ),
    source("base.isa", 121, "shl.i32(rs1, and(rs2, 31)) => sllw(rs1, rs2)"),
    source(
        "base.isa",
        121,
        "shl.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => sllw(rs1, rs2)",
    ),
    source("base.isa", 121, "shl.i32(rs1, rs2) => sllw(rs1, rs2)"),
    source(
        "bitmanip.isa",
        17,
        "shl(and(rs1, 0xffffffff), #amount) if fits(shamt, #amount) => slli.uw(rs1, #amount)",
    ),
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
    source("base.isa", 68, "shl(rs1, and(rs2, 63)) => sll(rs1, rs2)"),
    source(
        "base.isa",
        68,
        "shl(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => sll(rs1, rs2)",
    ),
    source("base.isa", 68, "shl(rs1, rs2) => sll(rs1, rs2)"),
    source(
        "base.isa",
        127,
        "lshr.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => srliw(rs1, zext.i32(#k))",
    ),
    source("base.isa", 122, "lshr.i32(rs1, and(rs2, 31)) => srlw(rs1, rs2)"),
    source(
        "base.isa",
        122,
        "lshr.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => srlw(rs1, rs2)",
    ),
    source("base.isa", 122, "lshr.i32(rs1, rs2) => srlw(rs1, rs2)"),
    source(
        "base.isa",
        85,
        "lshr(rs1, #amount) if fits(shamt, #amount) => srli(rs1, #amount)",
    ),
    source("base.isa", 72, "lshr(rs1, and(rs2, 63)) => srl(rs1, rs2)"),
    source(
        "base.isa",
        72,
        "lshr(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => srl(rs1, rs2)",
    ),
    source("base.isa", 72, "lshr(rs1, rs2) => srl(rs1, rs2)"),
    source(
        "base.isa",
        128,
        "ashr.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => sraiw(rs1, zext.i32(#k))",
    ),
    source("base.isa", 123, "ashr.i32(rs1, and(rs2, 31)) => sraw(rs1, rs2)"),
    source(
        "base.isa",
        123,
        "ashr.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => sraw(rs1, rs2)",
    ),
    source("base.isa", 123, "ashr.i32(rs1, rs2) => sraw(rs1, rs2)"),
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
    source("base.isa", 73, "ashr(rs1, and(rs2, 63)) => sra(rs1, rs2)"),
    source(
        "base.isa",
        73,
        "ashr(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => sra(rs1, rs2)",
    ),
    source("base.isa", 73, "ashr(rs1, rs2) => sra(rs1, rs2)"),
    source(
        "bitmanip.isa",
        51,
        "rotl.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => rolw(rs1, rs2)",
    ),
    source("bitmanip.isa", 51, "rotl.i32(rs1, rs2) => rolw(rs1, rs2)"),
    source(
        "bitmanip.isa",
        35,
        "rotl(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => rol(rs1, rs2)",
    ),
    source("bitmanip.isa", 35, "rotl(rs1, rs2) => rol(rs1, rs2)"),
    source(
        "bitmanip.isa",
        53,
        "rotr.i32(rs1, #k) if fits(uimm5, zext.i32(#k)) => roriw(rs1, zext.i32(#k))",
    ),
    source(
        "bitmanip.isa",
        52,
        "rotr.i32(rs1, and(rs2, #mask)) if eq.i32(and.i32(#mask, 31), 31) => rorw(rs1, rs2)",
    ),
    source("bitmanip.isa", 52, "rotr.i32(rs1, rs2) => rorw(rs1, rs2)"),
    source(
        "bitmanip.isa",
        38,
        "rotr(rs1, #amount) if fits(shamt, #amount) => rori(rs1, #amount)",
    ),
    source(
        "bitmanip.isa",
        36,
        "rotr(rs1, and(rs2, #mask)) if eq(and(#mask, 63), 63) => ror(rs1, rs2)",
    ),
    source("bitmanip.isa", 36, "rotr(rs1, rs2) => ror(rs1, rs2)"),
    source("bitmanip.isa", 31, "smin(rs1, rs2) => min(rs1, rs2)"),
    source("bitmanip.isa", 33, "smax(rs1, rs2) => max(rs1, rs2)"),
    source("bitmanip.isa", 32, "umin(rs1, rs2) => minu(rs1, rs2)"),
    source("bitmanip.isa", 34, "umax(rs1, rs2) => maxu(rs1, rs2)"),
    source("bitmanip.isa", 54, "ctlz.i32(rs1) => clzw(rs1)"),
    source("bitmanip.isa", 40, "ctlz(rs1) => clz(rs1)"),
    source("bitmanip.isa", 55, "cttz.i32(rs1) => ctzw(rs1)"),
    source("bitmanip.isa", 41, "cttz(rs1) => ctz(rs1)"),
    source("bitmanip.isa", 56, "ctpop.i32(rs1) => cpopw(rs1)"),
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
        "float.isa",
        76,
        "select.f64(ge(bitcast.f64(rs), 0), rs, fneg.f64(rs)) => fabs.d(rs)",
    ),
    source(
        "float.isa",
        66,
        "select.f64(ge(bitcast.f64(rs2), 0), rs1, fneg.f64(rs1)) => fsgnjx.d(rs1, rs2)",
    ),
    source(
        "float.isa",
        76,
        "select.f64(lt(bitcast.f64(rs), 0), fneg.f64(rs), rs) => fabs.d(rs)",
    ),
    source(
        "float.isa",
        66,
        "select.f64(lt(bitcast.f64(rs2), 0), fneg.f64(rs1), rs1) => fsgnjx.d(rs1, rs2)",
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
    source("base.isa", 135, "sext.i32(rs) => sext.w(rs)"),
    source("float.isa", 106, "bitcast.i32.f32(rs1) => fmv.x.w(rs1)"),
    source("float.isa", 106, "bitcast.f64(rs1) => fmv.x.d(rs1)"),
    source("float.isa", 107, "bitcast.f32.i32(rs1) => fmv.w.x(rs1)"),
    source("float.isa", 107, "bitcast.f64(rs1) => fmv.d.x(rs1)"),
    source("float.isa", 121, "fpext.f64.f32(rs1) => fcvt.d.s(rs1, 0)"),
    source("float.isa", 120, "fptrunc.f32.f64(rs1) => fcvt.s.d(rs1, 7)"),
    source("float.isa", 96, "sitofp.f32.i32(rs1) => fcvt.s.w(rs1, 7)"),
    source("float.isa", 96, "sitofp.f32(rs1) => fcvt.s.l(rs1, 7)"),
    source("float.isa", 96, "sitofp.f64.i32(rs1) => fcvt.d.w(rs1, 0)"),
    source("float.isa", 96, "sitofp.f64(rs1) => fcvt.d.l(rs1, 7)"),
    source("float.isa", 99, "uitofp.f32.i32(rs1) => fcvt.s.wu(rs1, 7)"),
    source("float.isa", 99, "uitofp.f32(rs1) => fcvt.s.lu(rs1, 7)"),
    source("float.isa", 99, "uitofp.f64.i32(rs1) => fcvt.d.wu(rs1, 0)"),
    source("float.isa", 99, "uitofp.f64(rs1) => fcvt.d.lu(rs1, 7)"),
    source("float.isa", 92, "rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);"),
    source("float.isa", 92, "rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);"),
    source("float.isa", 92, "rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);"),
    source("float.isa", 92, "rule fptosi<Int>(x: T) => fcvt.{n}.{p}(x, rtz);"),
    source("float.isa", 93, "rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);"),
    source("float.isa", 93, "rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);"),
    source("float.isa", 93, "rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);"),
    source("float.isa", 93, "rule fptoui<Int>(x: T) => fcvt.{n}u.{p}(x, rtz);"),
    source("multiply.isa", 18, "sdiv.i32(rs1, rs2) => divw(rs1, rs2)"),
    source("multiply.isa", 10, "sdiv(rs1, rs2) => div(rs1, rs2)"),
    source("multiply.isa", 19, "udiv.i32(rs1, rs2) => divuw(rs1, rs2)"),
    source("multiply.isa", 11, "udiv(rs1, rs2) => divu(rs1, rs2)"),
    source("multiply.isa", 20, "srem.i32(rs1, rs2) => remw(rs1, rs2)"),
    source("multiply.isa", 12, "srem(rs1, rs2) => rem(rs1, rs2)"),
    source("multiply.isa", 21, "urem.i32(rs1, rs2) => remuw(rs1, rs2)"),
    source("multiply.isa", 13, "urem(rs1, rs2) => remu(rs1, rs2)"),
    source(
        "base.isa",
        130,
        "load(add(rs1, #imm)) if fits(simm12, #imm) => ld(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load(s: symbol) => ld.symbol(s: symbol)"),
    source("base.isa", 130, "load(rs1) => ld(rs1, 0)"),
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
        93,
        "load_signed.i32(add(rs1, #imm)) if fits(simm12, #imm) => lw(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load_signed.i32(s: symbol) => lw.symbol(s: symbol)"),
    source("base.isa", 93, "load_signed.i32(rs1) => lw(rs1, 0)"),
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
        131,
        "load_unsigned.i32(add(rs1, #imm)) if fits(simm12, #imm) => lwu(rs1, #imm)",
    ),
    source("addresses.isa", 34, "load_unsigned.i32(s: symbol) => lwu.symbol(s: symbol)"),
    source("base.isa", 131, "load_unsigned.i32(rs1) => lwu(rs1, 0)"),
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
        "store.i32(add(rs1, #imm), rs2) if fits(store12, #imm) => sw(rs2, rs1, #imm)",
    ),
    source(
        "addresses.isa",
        41,
        "store.i32(s: symbol, value) => sw.symbol(value, s: symbol)",
    ),
    source("base.isa", 99, "store.i32(rs1, rs2) => sw(rs2, rs1, 0)"),
    source(
        "base.isa",
        132,
        "store(add(rs1, #imm), rs2) if fits(store12, #imm) => sd(rs2, rs1, #imm)",
    ),
    source(
        "addresses.isa",
        41,
        "store(s: symbol, value) => sd.symbol(value, s: symbol)",
    ),
    source("base.isa", 132, "store(rs1, rs2) => sd(rs2, rs1, 0)"),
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
    source("atomic.isa", 24, "atomic_swap.i32(rs1, rs2) => amoswap.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_swap(rs1, rs2) => amoswap.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_add.i32(rs1, rs2) => amoadd.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_add(rs1, rs2) => amoadd.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_and.i32(rs1, rs2) => amoand.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_and(rs1, rs2) => amoand.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_or.i32(rs1, rs2) => amoor.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_or(rs1, rs2) => amoor.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_xor.i32(rs1, rs2) => amoxor.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_xor(rs1, rs2) => amoxor.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_smin.i32(rs1, rs2) => amomin.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_smin(rs1, rs2) => amomin.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_smax.i32(rs1, rs2) => amomax.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_smax(rs1, rs2) => amomax.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_umin.i32(rs1, rs2) => amominu.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_umin(rs1, rs2) => amominu.d(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_umax.i32(rs1, rs2) => amomaxu.w(rs2, rs1, 3)"),
    source("atomic.isa", 24, "atomic_umax(rs1, rs2) => amomaxu.d(rs2, rs1, 3)"),
    source(
        "atomic.isa",
        30,
        "compare_swap.i32(address, expected, desired) => cas.w(address, expected, desired)",
    ),
    source(
        "atomic.isa",
        30,
        "compare_swap(address, expected, desired) => cas.d(address, expected, desired)",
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

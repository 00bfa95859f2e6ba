// Generated from the specs by `cargo xtask regen`. Do not edit.

#[allow(unused_imports)]
use crate::{machine::ByteOrder, simulator::{Cause, step::*}};
/// How to simulate each opcode.
pub static STEPS: &[Step] = &[
    Step::Plain(do_add),
    Step::Plain(do_add_uw),
    Step::Plain(do_addi),
    Step::Plain(do_addiw),
    Step::Plain(do_addw),
    Step::Plain(do_amoadd_d),
    Step::Plain(do_amoadd_w),
    Step::Plain(do_amoand_d),
    Step::Plain(do_amoand_w),
    Step::Plain(do_amomax_d),
    Step::Plain(do_amomax_w),
    Step::Plain(do_amomaxu_d),
    Step::Plain(do_amomaxu_w),
    Step::Plain(do_amomin_d),
    Step::Plain(do_amomin_w),
    Step::Plain(do_amominu_d),
    Step::Plain(do_amominu_w),
    Step::Plain(do_amoor_d),
    Step::Plain(do_amoor_w),
    Step::Plain(do_amoswap_d),
    Step::Plain(do_amoswap_w),
    Step::Plain(do_amoxor_d),
    Step::Plain(do_amoxor_w),
    Step::Plain(do_and),
    Step::Plain(do_andi),
    Step::Plain(do_andn),
    Step::Plain(do_auipc),
    Step::Last(do_beq),
    Step::Indirect,
    Step::Last(do_bge),
    Step::Last(do_bgeu),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Last(do_blt),
    Step::Last(do_bltu),
    Step::Indirect,
    Step::Last(do_bne),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_clz),
    Step::Plain(do_clzw),
    Step::Plain(do_cpop),
    Step::Plain(do_cpopw),
    Step::Indirect,
    Step::Indirect,
    Step::Last(do_csrrc),
    Step::Last(do_csrrci),
    Step::Last(do_csrrs),
    Step::Last(do_csrrsi),
    Step::Last(do_csrrw),
    Step::Last(do_csrrwi),
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_ctz),
    Step::Plain(do_ctzw),
    Step::Plain(do_div),
    Step::Plain(do_divu),
    Step::Plain(do_divuw),
    Step::Plain(do_divw),
    Step::Last(do_ebreak),
    Step::Last(do_ecall),
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_fadd_d),
    Step::Plain(do_fadd_s),
    Step::Indirect,
    Step::Plain(do_fclass_d),
    Step::Plain(do_fclass_s),
    Step::Plain(do_fcvt_d_l),
    Step::Plain(do_fcvt_d_lu),
    Step::Plain(do_fcvt_d_s),
    Step::Plain(do_fcvt_d_w),
    Step::Plain(do_fcvt_d_wu),
    Step::Plain(do_fcvt_l_d),
    Step::Plain(do_fcvt_l_s),
    Step::Plain(do_fcvt_lu_d),
    Step::Plain(do_fcvt_lu_s),
    Step::Plain(do_fcvt_s_d),
    Step::Plain(do_fcvt_s_l),
    Step::Plain(do_fcvt_s_lu),
    Step::Plain(do_fcvt_s_w),
    Step::Plain(do_fcvt_s_wu),
    Step::Plain(do_fcvt_w_d),
    Step::Plain(do_fcvt_w_s),
    Step::Plain(do_fcvt_wu_d),
    Step::Plain(do_fcvt_wu_s),
    Step::Plain(do_fdiv_d),
    Step::Plain(do_fdiv_s),
    Step::Plain(do_fence),
    Step::Indirect,
    Step::Last(do_fence_i),
    Step::Plain(do_fence_tso),
    Step::Plain(do_feq_d),
    Step::Plain(do_feq_s),
    Step::Plain(do_fld),
    Step::Indirect,
    Step::Plain(do_fle_d),
    Step::Plain(do_fle_s),
    Step::Plain(do_flt_d),
    Step::Plain(do_flt_s),
    Step::Plain(do_flw),
    Step::Indirect,
    Step::Plain(do_fmadd_d),
    Step::Plain(do_fmadd_s),
    Step::Plain(do_fmax_d),
    Step::Plain(do_fmax_s),
    Step::Plain(do_fmin_d),
    Step::Plain(do_fmin_s),
    Step::Plain(do_fmsub_d),
    Step::Plain(do_fmsub_s),
    Step::Plain(do_fmul_d),
    Step::Plain(do_fmul_s),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_fmv_d_x),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_fmv_w_x),
    Step::Plain(do_fmv_x_d),
    Step::Plain(do_fmv_x_w),
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_fnmadd_d),
    Step::Plain(do_fnmadd_s),
    Step::Plain(do_fnmsub_d),
    Step::Plain(do_fnmsub_s),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_fsd),
    Step::Indirect,
    Step::Plain(do_fsgnj_d),
    Step::Plain(do_fsgnj_s),
    Step::Plain(do_fsgnjn_d),
    Step::Plain(do_fsgnjn_s),
    Step::Plain(do_fsgnjx_d),
    Step::Plain(do_fsgnjx_s),
    Step::Plain(do_fsqrt_d),
    Step::Plain(do_fsqrt_s),
    Step::Indirect,
    Step::Plain(do_fsub_d),
    Step::Plain(do_fsub_s),
    Step::Plain(do_fsw),
    Step::Indirect,
    Step::Last(do_jal),
    Step::Last(do_jalr),
    Step::Indirect,
    Step::Plain(do_lb),
    Step::Indirect,
    Step::Plain(do_lbu),
    Step::Indirect,
    Step::Plain(do_ld),
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_lh),
    Step::Indirect,
    Step::Plain(do_lhu),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_lr_d),
    Step::Plain(do_lr_w),
    Step::Plain(do_lui),
    Step::Plain(do_lw),
    Step::Indirect,
    Step::Plain(do_lwu),
    Step::Indirect,
    Step::Plain(do_max),
    Step::Plain(do_maxu),
    Step::Plain(do_min),
    Step::Plain(do_minu),
    Step::Last(do_mret),
    Step::Plain(do_mul),
    Step::Plain(do_mulh),
    Step::Plain(do_mulhsu),
    Step::Plain(do_mulhu),
    Step::Plain(do_mulw),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_or),
    Step::Plain(do_orc_b),
    Step::Plain(do_ori),
    Step::Plain(do_orn),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_rem),
    Step::Plain(do_remu),
    Step::Plain(do_remuw),
    Step::Plain(do_remw),
    Step::Indirect,
    Step::Plain(do_rev8),
    Step::Plain(do_rol),
    Step::Plain(do_rolw),
    Step::Plain(do_ror),
    Step::Plain(do_rori),
    Step::Plain(do_roriw),
    Step::Plain(do_rorw),
    Step::Plain(do_sb),
    Step::Indirect,
    Step::Plain(do_sc_d),
    Step::Plain(do_sc_w),
    Step::Plain(do_sd),
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_sext_b),
    Step::Plain(do_sext_h),
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_sh),
    Step::Indirect,
    Step::Plain(do_sh1add),
    Step::Plain(do_sh1add_uw),
    Step::Plain(do_sh2add),
    Step::Plain(do_sh2add_uw),
    Step::Plain(do_sh3add),
    Step::Plain(do_sh3add_uw),
    Step::Plain(do_sll),
    Step::Plain(do_slli),
    Step::Plain(do_slli_uw),
    Step::Plain(do_slliw),
    Step::Plain(do_sllw),
    Step::Plain(do_slt),
    Step::Plain(do_slti),
    Step::Plain(do_sltiu),
    Step::Plain(do_sltu),
    Step::Indirect,
    Step::Indirect,
    Step::Plain(do_sra),
    Step::Plain(do_srai),
    Step::Plain(do_sraiw),
    Step::Plain(do_sraw),
    Step::Plain(do_srl),
    Step::Plain(do_srli),
    Step::Plain(do_srliw),
    Step::Plain(do_srlw),
    Step::Plain(do_sub),
    Step::Plain(do_subw),
    Step::Plain(do_sw),
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Indirect,
    Step::Last(do_unimp),
    Step::Last(do_wfi),
    Step::Plain(do_xnor),
    Step::Plain(do_xor),
    Step::Plain(do_xori),
    Step::Plain(do_zext_h),
    Step::Indirect,
];
#[allow(dead_code)]
const ORDER: ByteOrder = ByteOrder::Little;
const NEAREST: Environment = Environment {
    rounding: Rounding::Nearest,
    default_nan: true,
};
#[allow(dead_code, clippy::match_single_binding)]
fn rounding(mode: i64) -> Environment {
    Environment {
        rounding: match mode {
            1 => Rounding::TowardZero,
            2 => Rounding::Down,
            3 => Rounding::Up,
            4 => Rounding::TiesAway,
            _ => Rounding::Nearest,
        },
        ..NEAREST
    }
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_add(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_add_uw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::ZExt, Type::int(64), Type::int(32), [v2, 0, 0]);
    let v4 = c.read(i.operands[2]);
    let v5 = int(Op::Add, Type::int(64), Type::NONE, [v3, v4, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_addi(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_addiw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = i.operands[2];
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::Add, Type::int(32), Type::NONE, [v2, v4, 0]);
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_addw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::Add, Type::int(32), Type::NONE, [v2, v4, 0]);
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoadd_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicAdd, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoadd_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicAdd, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoand_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicAnd, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoand_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicAnd, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amomax_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicSMax, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amomax_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicSMax, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amomaxu_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicUMax, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amomaxu_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicUMax, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amomin_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicSMin, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amomin_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicSMin, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amominu_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicUMin, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amominu_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicUMin, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoor_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicOr, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoor_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicOr, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoswap_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicSwap, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoswap_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicSwap, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoxor_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.atomic(Op::AtomicXor, ORDER, Type::int(64), [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_amoxor_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.atomic(Op::AtomicXor, ORDER, Type::int(32), [v1, v3, 0])?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_and(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::And, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_andi(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::And, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_andn(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Xor, Type::int(64), Type::NONE, [v2, -1i64, 0]);
    let v4 = int(Op::And, Type::int(64), Type::NONE, [v1, v3, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_auipc(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.pc;
    let v2 = i.operands[1];
    let v3 = int(Op::Shl, Type::int(64), Type::NONE, [v2, 12i64, 0]);
    let v4 = int(Op::Add, Type::int(64), Type::NONE, [v1, v3, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_beq(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[0]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = i.operands[2];
    let mut v5 = None;
    if v3 & 1 != 0 {
        let v6 = match v5 {
            Some(done) => done,
            None => *v5.insert(c.goto(v4)),
        };
    }
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_bge(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[0]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Ge, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = i.operands[2];
    let mut v5 = None;
    if v3 & 1 != 0 {
        let v6 = match v5 {
            Some(done) => done,
            None => *v5.insert(c.goto(v4)),
        };
    }
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_bgeu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[0]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::UGe, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = i.operands[2];
    let mut v5 = None;
    if v3 & 1 != 0 {
        let v6 = match v5 {
            Some(done) => done,
            None => *v5.insert(c.goto(v4)),
        };
    }
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_blt(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[0]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Lt, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = i.operands[2];
    let mut v5 = None;
    if v3 & 1 != 0 {
        let v6 = match v5 {
            Some(done) => done,
            None => *v5.insert(c.goto(v4)),
        };
    }
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_bltu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[0]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::ULt, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = i.operands[2];
    let mut v5 = None;
    if v3 & 1 != 0 {
        let v6 = match v5 {
            Some(done) => done,
            None => *v5.insert(c.goto(v4)),
        };
    }
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_bne(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[0]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Ne, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = i.operands[2];
    let mut v5 = None;
    if v3 & 1 != 0 {
        let v6 = match v5 {
            Some(done) => done,
            None => *v5.insert(c.goto(v4)),
        };
    }
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_clz(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::LeadingZeros, Type::int(64), Type::NONE, [v1, 0, 0]);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_clzw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::LeadingZeros, Type::int(32), Type::NONE, [v2, 0, 0]);
    let v4 = int(Op::SExt, Type::int(64), Type::int(32), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_cpop(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::CountOnes, Type::int(64), Type::NONE, [v1, 0, 0]);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_cpopw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::CountOnes, Type::int(32), Type::NONE, [v2, 0, 0]);
    let v4 = int(Op::SExt, Type::int(64), Type::int(32), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_csrrc(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[1];
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 1i64, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3i64, 0]);
    let v4 = int(Op::Or, Type::int(1), Type::NONE, [v2, v3, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v1, 1i64, 0]);
    let mut v6 = None;
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 2i64, 0]);
    let mut v9 = None;
    let v11 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3072i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3073i64, 0]);
    let v13 = int(Op::Or, Type::int(1), Type::NONE, [v11, v12, 0]);
    let mut v14 = None;
    let v16 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3074i64, 0]);
    let mut v17 = None;
    let mut v19 = None;
    let v25 = c.read(i.operands[2]);
    let v26 = int(Op::Xor, Type::int(64), Type::NONE, [v25, -1i64, 0]);
    let mut v35 = None;
    let mut v38 = None;
    let v24 = if v4 & 1 != 0 {
        let v7 = match v6 {
            Some(done) => done,
            None => *v6.insert(c.control(v5)),
        };
        v7
    } else {
        let v23 = if v8 & 1 != 0 {
            let v10 = match v9 {
                Some(done) => done,
                None => *v9.insert(c.control(v1)),
            };
            v10
        } else {
            let v22 = if v13 & 1 != 0 {
                let v15 = match v14 {
                    Some(done) => done,
                    None => *v14.insert(c.counts().cycles as i64),
                };
                v15
            } else {
                let v21 = if v16 & 1 != 0 {
                    let v18 = match v17 {
                        Some(done) => done,
                        None => *v17.insert(c.counts().instructions as i64),
                    };
                    v18
                } else {
                    let v20 = match v19 {
                        Some(done) => done,
                        None => {
                            *v19
                                .insert(
                                    c.stop(Cause::NotModelled("this control register"))?,
                                )
                        }
                    };
                    v20
                };
                v21
            };
            v22
        };
        v23
    };
    c.write(i.operands[0], v24);
    let v27 = int(Op::And, Type::int(64), Type::NONE, [v24, v26, 0]);
    let v28 = int(Op::And, Type::int(64), Type::NONE, [v27, 7i64, 0]);
    let v29 = int(Op::Ne, Type::int(1), Type::int(64), [v28, 0i64, 0]);
    let v30 = int(Op::And, Type::int(1), Type::NONE, [v8, v29, 0]);
    let v31 = int(Op::And, Type::int(64), Type::NONE, [v27, 224i64, 0]);
    let v32 = int(Op::Ne, Type::int(1), Type::int(64), [v31, 0i64, 0]);
    let v33 = int(Op::And, Type::int(1), Type::NONE, [v3, v32, 0]);
    let v34 = int(Op::Or, Type::int(1), Type::NONE, [v30, v33, 0]);
    if v34 & 1 != 0 {
        let v36 = match v35 {
            Some(done) => done,
            None => *v35.insert(c.stop(Cause::NotModelled("dynamic rounding"))?),
        };
    }
    if v4 & 1 != 0 {
        let v37 = int(Op::And, Type::int(64), Type::NONE, [v27, 31i64, 0]);
        let v39 = match v38 {
            Some(done) => done,
            None => *v38.insert(c.set_control(v5, v37)),
        };
    }
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_csrrci(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[1];
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 1i64, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3i64, 0]);
    let v4 = int(Op::Or, Type::int(1), Type::NONE, [v2, v3, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v1, 1i64, 0]);
    let mut v6 = None;
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 2i64, 0]);
    let mut v9 = None;
    let v11 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3072i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3073i64, 0]);
    let v13 = int(Op::Or, Type::int(1), Type::NONE, [v11, v12, 0]);
    let mut v14 = None;
    let v16 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3074i64, 0]);
    let mut v17 = None;
    let mut v19 = None;
    let v25 = i.operands[2];
    let v26 = int(Op::Xor, Type::int(64), Type::NONE, [v25, -1i64, 0]);
    let mut v35 = None;
    let mut v38 = None;
    let v24 = if v4 & 1 != 0 {
        let v7 = match v6 {
            Some(done) => done,
            None => *v6.insert(c.control(v5)),
        };
        v7
    } else {
        let v23 = if v8 & 1 != 0 {
            let v10 = match v9 {
                Some(done) => done,
                None => *v9.insert(c.control(v1)),
            };
            v10
        } else {
            let v22 = if v13 & 1 != 0 {
                let v15 = match v14 {
                    Some(done) => done,
                    None => *v14.insert(c.counts().cycles as i64),
                };
                v15
            } else {
                let v21 = if v16 & 1 != 0 {
                    let v18 = match v17 {
                        Some(done) => done,
                        None => *v17.insert(c.counts().instructions as i64),
                    };
                    v18
                } else {
                    let v20 = match v19 {
                        Some(done) => done,
                        None => {
                            *v19
                                .insert(
                                    c.stop(Cause::NotModelled("this control register"))?,
                                )
                        }
                    };
                    v20
                };
                v21
            };
            v22
        };
        v23
    };
    c.write(i.operands[0], v24);
    let v27 = int(Op::And, Type::int(64), Type::NONE, [v24, v26, 0]);
    let v28 = int(Op::And, Type::int(64), Type::NONE, [v27, 7i64, 0]);
    let v29 = int(Op::Ne, Type::int(1), Type::int(64), [v28, 0i64, 0]);
    let v30 = int(Op::And, Type::int(1), Type::NONE, [v8, v29, 0]);
    let v31 = int(Op::And, Type::int(64), Type::NONE, [v27, 224i64, 0]);
    let v32 = int(Op::Ne, Type::int(1), Type::int(64), [v31, 0i64, 0]);
    let v33 = int(Op::And, Type::int(1), Type::NONE, [v3, v32, 0]);
    let v34 = int(Op::Or, Type::int(1), Type::NONE, [v30, v33, 0]);
    if v34 & 1 != 0 {
        let v36 = match v35 {
            Some(done) => done,
            None => *v35.insert(c.stop(Cause::NotModelled("dynamic rounding"))?),
        };
    }
    if v4 & 1 != 0 {
        let v37 = int(Op::And, Type::int(64), Type::NONE, [v27, 31i64, 0]);
        let v39 = match v38 {
            Some(done) => done,
            None => *v38.insert(c.set_control(v5, v37)),
        };
    }
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_csrrs(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[1];
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 1i64, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3i64, 0]);
    let v4 = int(Op::Or, Type::int(1), Type::NONE, [v2, v3, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v1, 1i64, 0]);
    let mut v6 = None;
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 2i64, 0]);
    let mut v9 = None;
    let v11 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3072i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3073i64, 0]);
    let v13 = int(Op::Or, Type::int(1), Type::NONE, [v11, v12, 0]);
    let mut v14 = None;
    let v16 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3074i64, 0]);
    let mut v17 = None;
    let mut v19 = None;
    let v25 = c.read(i.operands[2]);
    let mut v34 = None;
    let mut v37 = None;
    let v24 = if v4 & 1 != 0 {
        let v7 = match v6 {
            Some(done) => done,
            None => *v6.insert(c.control(v5)),
        };
        v7
    } else {
        let v23 = if v8 & 1 != 0 {
            let v10 = match v9 {
                Some(done) => done,
                None => *v9.insert(c.control(v1)),
            };
            v10
        } else {
            let v22 = if v13 & 1 != 0 {
                let v15 = match v14 {
                    Some(done) => done,
                    None => *v14.insert(c.counts().cycles as i64),
                };
                v15
            } else {
                let v21 = if v16 & 1 != 0 {
                    let v18 = match v17 {
                        Some(done) => done,
                        None => *v17.insert(c.counts().instructions as i64),
                    };
                    v18
                } else {
                    let v20 = match v19 {
                        Some(done) => done,
                        None => {
                            *v19
                                .insert(
                                    c.stop(Cause::NotModelled("this control register"))?,
                                )
                        }
                    };
                    v20
                };
                v21
            };
            v22
        };
        v23
    };
    c.write(i.operands[0], v24);
    let v26 = int(Op::Or, Type::int(64), Type::NONE, [v24, v25, 0]);
    let v27 = int(Op::And, Type::int(64), Type::NONE, [v26, 7i64, 0]);
    let v28 = int(Op::Ne, Type::int(1), Type::int(64), [v27, 0i64, 0]);
    let v29 = int(Op::And, Type::int(1), Type::NONE, [v8, v28, 0]);
    let v30 = int(Op::And, Type::int(64), Type::NONE, [v26, 224i64, 0]);
    let v31 = int(Op::Ne, Type::int(1), Type::int(64), [v30, 0i64, 0]);
    let v32 = int(Op::And, Type::int(1), Type::NONE, [v3, v31, 0]);
    let v33 = int(Op::Or, Type::int(1), Type::NONE, [v29, v32, 0]);
    if v33 & 1 != 0 {
        let v35 = match v34 {
            Some(done) => done,
            None => *v34.insert(c.stop(Cause::NotModelled("dynamic rounding"))?),
        };
    }
    if v4 & 1 != 0 {
        let v36 = int(Op::And, Type::int(64), Type::NONE, [v26, 31i64, 0]);
        let v38 = match v37 {
            Some(done) => done,
            None => *v37.insert(c.set_control(v5, v36)),
        };
    }
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_csrrsi(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[1];
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 1i64, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3i64, 0]);
    let v4 = int(Op::Or, Type::int(1), Type::NONE, [v2, v3, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v1, 1i64, 0]);
    let mut v6 = None;
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 2i64, 0]);
    let mut v9 = None;
    let v11 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3072i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3073i64, 0]);
    let v13 = int(Op::Or, Type::int(1), Type::NONE, [v11, v12, 0]);
    let mut v14 = None;
    let v16 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3074i64, 0]);
    let mut v17 = None;
    let mut v19 = None;
    let v25 = i.operands[2];
    let mut v34 = None;
    let mut v37 = None;
    let v24 = if v4 & 1 != 0 {
        let v7 = match v6 {
            Some(done) => done,
            None => *v6.insert(c.control(v5)),
        };
        v7
    } else {
        let v23 = if v8 & 1 != 0 {
            let v10 = match v9 {
                Some(done) => done,
                None => *v9.insert(c.control(v1)),
            };
            v10
        } else {
            let v22 = if v13 & 1 != 0 {
                let v15 = match v14 {
                    Some(done) => done,
                    None => *v14.insert(c.counts().cycles as i64),
                };
                v15
            } else {
                let v21 = if v16 & 1 != 0 {
                    let v18 = match v17 {
                        Some(done) => done,
                        None => *v17.insert(c.counts().instructions as i64),
                    };
                    v18
                } else {
                    let v20 = match v19 {
                        Some(done) => done,
                        None => {
                            *v19
                                .insert(
                                    c.stop(Cause::NotModelled("this control register"))?,
                                )
                        }
                    };
                    v20
                };
                v21
            };
            v22
        };
        v23
    };
    c.write(i.operands[0], v24);
    let v26 = int(Op::Or, Type::int(64), Type::NONE, [v24, v25, 0]);
    let v27 = int(Op::And, Type::int(64), Type::NONE, [v26, 7i64, 0]);
    let v28 = int(Op::Ne, Type::int(1), Type::int(64), [v27, 0i64, 0]);
    let v29 = int(Op::And, Type::int(1), Type::NONE, [v8, v28, 0]);
    let v30 = int(Op::And, Type::int(64), Type::NONE, [v26, 224i64, 0]);
    let v31 = int(Op::Ne, Type::int(1), Type::int(64), [v30, 0i64, 0]);
    let v32 = int(Op::And, Type::int(1), Type::NONE, [v3, v31, 0]);
    let v33 = int(Op::Or, Type::int(1), Type::NONE, [v29, v32, 0]);
    if v33 & 1 != 0 {
        let v35 = match v34 {
            Some(done) => done,
            None => *v34.insert(c.stop(Cause::NotModelled("dynamic rounding"))?),
        };
    }
    if v4 & 1 != 0 {
        let v36 = int(Op::And, Type::int(64), Type::NONE, [v26, 31i64, 0]);
        let v38 = match v37 {
            Some(done) => done,
            None => *v37.insert(c.set_control(v5, v36)),
        };
    }
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_csrrw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[1];
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 1i64, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3i64, 0]);
    let v4 = int(Op::Or, Type::int(1), Type::NONE, [v2, v3, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v1, 1i64, 0]);
    let mut v6 = None;
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 2i64, 0]);
    let mut v9 = None;
    let v11 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3072i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3073i64, 0]);
    let v13 = int(Op::Or, Type::int(1), Type::NONE, [v11, v12, 0]);
    let mut v14 = None;
    let v16 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3074i64, 0]);
    let mut v17 = None;
    let mut v19 = None;
    let v25 = c.read(i.operands[2]);
    let v26 = int(Op::And, Type::int(64), Type::NONE, [v25, 7i64, 0]);
    let v27 = int(Op::Ne, Type::int(1), Type::int(64), [v26, 0i64, 0]);
    let v28 = int(Op::And, Type::int(1), Type::NONE, [v8, v27, 0]);
    let v29 = int(Op::And, Type::int(64), Type::NONE, [v25, 224i64, 0]);
    let v30 = int(Op::Ne, Type::int(1), Type::int(64), [v29, 0i64, 0]);
    let v31 = int(Op::And, Type::int(1), Type::NONE, [v3, v30, 0]);
    let v32 = int(Op::Or, Type::int(1), Type::NONE, [v28, v31, 0]);
    let mut v33 = None;
    let v35 = int(Op::And, Type::int(64), Type::NONE, [v25, 31i64, 0]);
    let mut v36 = None;
    let v24 = if v4 & 1 != 0 {
        let v7 = match v6 {
            Some(done) => done,
            None => *v6.insert(c.control(v5)),
        };
        v7
    } else {
        let v23 = if v8 & 1 != 0 {
            let v10 = match v9 {
                Some(done) => done,
                None => *v9.insert(c.control(v1)),
            };
            v10
        } else {
            let v22 = if v13 & 1 != 0 {
                let v15 = match v14 {
                    Some(done) => done,
                    None => *v14.insert(c.counts().cycles as i64),
                };
                v15
            } else {
                let v21 = if v16 & 1 != 0 {
                    let v18 = match v17 {
                        Some(done) => done,
                        None => *v17.insert(c.counts().instructions as i64),
                    };
                    v18
                } else {
                    let v20 = match v19 {
                        Some(done) => done,
                        None => {
                            *v19
                                .insert(
                                    c.stop(Cause::NotModelled("this control register"))?,
                                )
                        }
                    };
                    v20
                };
                v21
            };
            v22
        };
        v23
    };
    c.write(i.operands[0], v24);
    if v32 & 1 != 0 {
        let v34 = match v33 {
            Some(done) => done,
            None => *v33.insert(c.stop(Cause::NotModelled("dynamic rounding"))?),
        };
    }
    if v4 & 1 != 0 {
        let v37 = match v36 {
            Some(done) => done,
            None => *v36.insert(c.set_control(v5, v35)),
        };
    }
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_csrrwi(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[1];
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 1i64, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3i64, 0]);
    let v4 = int(Op::Or, Type::int(1), Type::NONE, [v2, v3, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v1, 1i64, 0]);
    let mut v6 = None;
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 2i64, 0]);
    let mut v9 = None;
    let v11 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3072i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3073i64, 0]);
    let v13 = int(Op::Or, Type::int(1), Type::NONE, [v11, v12, 0]);
    let mut v14 = None;
    let v16 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 3074i64, 0]);
    let mut v17 = None;
    let mut v19 = None;
    let v25 = i.operands[2];
    let v26 = int(Op::And, Type::int(64), Type::NONE, [v25, 7i64, 0]);
    let v27 = int(Op::Ne, Type::int(1), Type::int(64), [v26, 0i64, 0]);
    let v28 = int(Op::And, Type::int(1), Type::NONE, [v8, v27, 0]);
    let v29 = int(Op::And, Type::int(64), Type::NONE, [v25, 224i64, 0]);
    let v30 = int(Op::Ne, Type::int(1), Type::int(64), [v29, 0i64, 0]);
    let v31 = int(Op::And, Type::int(1), Type::NONE, [v3, v30, 0]);
    let v32 = int(Op::Or, Type::int(1), Type::NONE, [v28, v31, 0]);
    let mut v33 = None;
    let v35 = int(Op::And, Type::int(64), Type::NONE, [v25, 31i64, 0]);
    let mut v36 = None;
    let v24 = if v4 & 1 != 0 {
        let v7 = match v6 {
            Some(done) => done,
            None => *v6.insert(c.control(v5)),
        };
        v7
    } else {
        let v23 = if v8 & 1 != 0 {
            let v10 = match v9 {
                Some(done) => done,
                None => *v9.insert(c.control(v1)),
            };
            v10
        } else {
            let v22 = if v13 & 1 != 0 {
                let v15 = match v14 {
                    Some(done) => done,
                    None => *v14.insert(c.counts().cycles as i64),
                };
                v15
            } else {
                let v21 = if v16 & 1 != 0 {
                    let v18 = match v17 {
                        Some(done) => done,
                        None => *v17.insert(c.counts().instructions as i64),
                    };
                    v18
                } else {
                    let v20 = match v19 {
                        Some(done) => done,
                        None => {
                            *v19
                                .insert(
                                    c.stop(Cause::NotModelled("this control register"))?,
                                )
                        }
                    };
                    v20
                };
                v21
            };
            v22
        };
        v23
    };
    c.write(i.operands[0], v24);
    if v32 & 1 != 0 {
        let v34 = match v33 {
            Some(done) => done,
            None => *v33.insert(c.stop(Cause::NotModelled("dynamic rounding"))?),
        };
    }
    if v4 & 1 != 0 {
        let v37 = match v36 {
            Some(done) => done,
            None => *v36.insert(c.set_control(v5, v35)),
        };
    }
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_ctz(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::TrailingZeros, Type::int(64), Type::NONE, [v1, 0, 0]);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_ctzw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::TrailingZeros, Type::int(32), Type::NONE, [v2, 0, 0]);
    let v4 = int(Op::SExt, Type::int(64), Type::int(32), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_div(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 0i64, 0]);
    let v3 = c.read(i.operands[1]);
    let v5 = if v2 & 1 != 0 {
        -1i64
    } else {
        let v4 = partial(Op::SDiv, Type::int(64), Type::NONE, [v3, v1, 0])?;
        v4
    };
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_divu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 0i64, 0]);
    let v3 = c.read(i.operands[1]);
    let v5 = if v2 & 1 != 0 {
        -1i64
    } else {
        let v4 = partial(Op::UDiv, Type::int(64), Type::NONE, [v3, v1, 0])?;
        v4
    };
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_divuw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(32), [v2, 0i64, 0]);
    let v4 = c.read(i.operands[1]);
    let v5 = int(Op::Trunc, Type::int(32), Type::int(64), [v4, 0, 0]);
    let v7 = if v3 & 1 != 0 {
        -1i64
    } else {
        let v6 = partial(Op::UDiv, Type::int(32), Type::NONE, [v5, v2, 0])?;
        v6
    };
    let v8 = int(Op::SExt, Type::int(64), Type::int(32), [v7, 0, 0]);
    c.write(i.operands[0], v8);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_divw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(32), [v2, 0i64, 0]);
    let v4 = c.read(i.operands[1]);
    let v5 = int(Op::Trunc, Type::int(32), Type::int(64), [v4, 0, 0]);
    let v7 = if v3 & 1 != 0 {
        -1i64
    } else {
        let v6 = partial(Op::SDiv, Type::int(32), Type::NONE, [v5, v2, 0])?;
        v6
    };
    let v8 = int(Op::SExt, Type::int(64), Type::int(32), [v7, 0, 0]);
    c.write(i.operands[0], v8);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_ebreak(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.stop(Cause::Breakpoint)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_ecall(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.system_call();
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fadd_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FAdd, Type::F64, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fadd_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FAdd, Type::F32, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fclass_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Unordered, Type::int(1), Type::F64, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = float(Op::Bitcast, Type::int(64), Type::F64, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v4 = int(Op::LShr, Type::int(64), Type::NONE, [v3, 51i64, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v4, 1i64, 0]);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v5, 0i64, 0]);
    let v7 = if v6 & 1 != 0 { 256i64 } else { 512i64 };
    let v8 = int(Op::Lt, Type::int(1), Type::int(64), [v3, 0i64, 0]);
    let v9 = int(Op::Shl, Type::int(64), Type::NONE, [v3, 1i64, 0]);
    let v10 = int(Op::LShr, Type::int(64), Type::NONE, [v9, 53i64, 0]);
    let v11 = int(Op::Eq, Type::int(1), Type::int(64), [v10, 0i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(64), [v9, 0i64, 0]);
    let v13 = if v12 & 1 != 0 { 0i64 } else { 1i64 };
    let v14 = int(Op::Eq, Type::int(1), Type::int(64), [v10, 2047i64, 0]);
    let v15 = if v14 & 1 != 0 { 3i64 } else { 2i64 };
    let v16 = if v11 & 1 != 0 { v13 } else { v15 };
    let v20 = if v2 & 1 != 0 {
        v7
    } else {
        let v19 = if v8 & 1 != 0 {
            let v17 = partial(Op::LShr, Type::int(64), Type::NONE, [8i64, v16, 0])?;
            v17
        } else {
            let v18 = partial(Op::Shl, Type::int(64), Type::NONE, [16i64, v16, 0])?;
            v18
        };
        v19
    };
    c.write(i.operands[0], v20);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fclass_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::Unordered, Type::int(1), Type::F32, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = float(Op::Bitcast, Type::int(32), Type::F32, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v4 = int(Op::LShr, Type::int(32), Type::NONE, [v3, 22i64, 0]);
    let v5 = int(Op::And, Type::int(32), Type::NONE, [v4, 1i64, 0]);
    let v6 = int(Op::Eq, Type::int(1), Type::int(32), [v5, 0i64, 0]);
    let v7 = if v6 & 1 != 0 { 256i64 } else { 512i64 };
    let v8 = int(Op::Lt, Type::int(1), Type::int(32), [v3, 0i64, 0]);
    let v9 = int(Op::Shl, Type::int(32), Type::NONE, [v3, 1i64, 0]);
    let v10 = int(Op::LShr, Type::int(32), Type::NONE, [v9, 24i64, 0]);
    let v11 = int(Op::Eq, Type::int(1), Type::int(32), [v10, 0i64, 0]);
    let v12 = int(Op::Eq, Type::int(1), Type::int(32), [v9, 0i64, 0]);
    let v13 = if v12 & 1 != 0 { 0i64 } else { 1i64 };
    let v14 = int(Op::Eq, Type::int(1), Type::int(32), [v10, 255i64, 0]);
    let v15 = if v14 & 1 != 0 { 3i64 } else { 2i64 };
    let v16 = if v11 & 1 != 0 { v13 } else { v15 };
    let v20 = if v2 & 1 != 0 {
        v7
    } else {
        let v19 = if v8 & 1 != 0 {
            let v17 = partial(Op::LShr, Type::int(64), Type::NONE, [8i64, v16, 0])?;
            v17
        } else {
            let v18 = partial(Op::Shl, Type::int(64), Type::NONE, [16i64, v16, 0])?;
            v18
        };
        v19
    };
    c.write(i.operands[0], v20);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_d_l(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(
            Op::SToFloat,
            Type::F64,
            Type::int(64),
            [v1, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_d_lu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(
            Op::UToFloat,
            Type::F64,
            Type::int(64),
            [v1, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_d_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::FloatExtend, Type::F64, Type::F32, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_d_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = float(Op::SToFloat, Type::F64, Type::int(32), [v2, 0, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_d_wu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = float(Op::UToFloat, Type::F64, Type::int(32), [v2, 0, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_l_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Unordered, Type::int(1), Type::F64, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F64, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToSSat,
            Type::int(64),
            Type::F64,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { 9223372036854775807i64 } else { v17 };
    c.write(i.operands[0], v18);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_l_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::Unordered, Type::int(1), Type::F32, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F32, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToSSat,
            Type::int(64),
            Type::F32,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { 9223372036854775807i64 } else { v17 };
    c.write(i.operands[0], v18);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_lu_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Unordered, Type::int(1), Type::F64, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F64, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToUSat,
            Type::int(64),
            Type::F64,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { -1i64 } else { v17 };
    c.write(i.operands[0], v18);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_lu_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::Unordered, Type::int(1), Type::F32, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F32, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToUSat,
            Type::int(64),
            Type::F32,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { -1i64 } else { v17 };
    c.write(i.operands[0], v18);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_s_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(
            Op::FloatNarrow,
            Type::F32,
            Type::F64,
            [v1, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v2));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_s_l(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(
            Op::SToFloat,
            Type::F32,
            Type::int(64),
            [v1, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v2));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_s_lu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(
            Op::UToFloat,
            Type::F32,
            Type::int(64),
            [v1, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v2));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_s_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = float(
            Op::SToFloat,
            Type::F32,
            Type::int(32),
            [v2, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_s_wu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = float(
            Op::UToFloat,
            Type::F32,
            Type::int(32),
            [v2, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_w_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Unordered, Type::int(1), Type::F64, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F64, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToSSat,
            Type::int(32),
            Type::F64,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { 2147483647i64 } else { v17 };
    let v19 = int(Op::SExt, Type::int(64), Type::int(32), [v18, 0, 0]);
    c.write(i.operands[0], v19);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_w_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::Unordered, Type::int(1), Type::F32, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F32, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToSSat,
            Type::int(32),
            Type::F32,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { 2147483647i64 } else { v17 };
    let v19 = int(Op::SExt, Type::int(64), Type::int(32), [v18, 0, 0]);
    c.write(i.operands[0], v19);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_wu_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Unordered, Type::int(1), Type::F64, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F64, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F64, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToUSat,
            Type::int(32),
            Type::F64,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { -1i64 } else { v17 };
    let v19 = int(Op::SExt, Type::int(64), Type::int(32), [v18, 0, 0]);
    c.write(i.operands[0], v19);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fcvt_wu_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::Unordered, Type::int(1), Type::F32, [v1, v1, 0], NEAREST)
        .unwrap_or(0);
    let v3 = i.operands[2];
    let v4 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 1i64, 0]);
    let v5 = float(Op::Chop, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v6 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 2i64, 0]);
    let v7 = float(Op::Floor, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v8 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 3i64, 0]);
    let v9 = float(Op::Ceil, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v10 = int(Op::Eq, Type::int(1), Type::int(64), [v3, 4i64, 0]);
    let v11 = float(Op::Round, Type::F32, Type::NONE, [v1, 0, 0], NEAREST).unwrap_or(0);
    let v12 = float(Op::RoundEven, Type::F32, Type::NONE, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v13 = if v10 & 1 != 0 { v11 } else { v12 };
    let v14 = if v8 & 1 != 0 { v9 } else { v13 };
    let v15 = if v6 & 1 != 0 { v7 } else { v14 };
    let v16 = if v4 & 1 != 0 { v5 } else { v15 };
    let v17 = float(
            Op::FloatToUSat,
            Type::int(32),
            Type::F32,
            [v16, 0, 0],
            rounding(i.operands[2]),
        )
        .unwrap_or(0);
    let v18 = if v2 & 1 != 0 { -1i64 } else { v17 };
    let v19 = int(Op::SExt, Type::int(64), Type::int(32), [v18, 0, 0]);
    c.write(i.operands[0], v19);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fdiv_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FDiv, Type::F64, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fdiv_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FDiv, Type::F32, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fence(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[0];
    let v2 = i.operands[1];
    let v3 = ();
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fence_i(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.synchronize();
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fence_tso(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = ();
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_feq_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FEq, Type::int(1), Type::F64, [v1, v2, 0], NEAREST).unwrap_or(0);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_feq_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FEq, Type::int(1), Type::F32, [v1, v2, 0], NEAREST).unwrap_or(0);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fld(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::F64, v3)?;
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fle_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FLe, Type::int(1), Type::F64, [v1, v2, 0], NEAREST).unwrap_or(0);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fle_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FLe, Type::int(1), Type::F32, [v1, v2, 0], NEAREST).unwrap_or(0);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_flt_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FLt, Type::int(1), Type::F64, [v1, v2, 0], NEAREST).unwrap_or(0);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_flt_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FLt, Type::int(1), Type::F32, [v1, v2, 0], NEAREST).unwrap_or(0);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_flw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::F32, v3)?;
    c.write(i.operands[0], boxed(Type::F32, v4));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmadd_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = c.read(i.operands[3]);
    let v4 = float(Op::Fma, Type::F64, Type::NONE, [v1, v2, v3], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmadd_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = unboxed(Type::F32, c.read(i.operands[3]));
    let v4 = float(Op::Fma, Type::F32, Type::NONE, [v1, v2, v3], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v4));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmax_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FMax, Type::F64, Type::NONE, [v1, v2, 0], NEAREST).unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmax_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FMax, Type::F32, Type::NONE, [v1, v2, 0], NEAREST).unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmin_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FMin, Type::F64, Type::NONE, [v1, v2, 0], NEAREST).unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmin_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FMin, Type::F32, Type::NONE, [v1, v2, 0], NEAREST).unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmsub_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = c.read(i.operands[3]);
    let v4 = float(Op::FNeg, Type::F64, Type::NONE, [v3, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v5 = float(Op::Fma, Type::F64, Type::NONE, [v1, v2, v4], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmsub_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = unboxed(Type::F32, c.read(i.operands[3]));
    let v4 = float(Op::FNeg, Type::F32, Type::NONE, [v3, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v5 = float(Op::Fma, Type::F32, Type::NONE, [v1, v2, v4], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v5));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmul_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FMul, Type::F64, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmul_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FMul, Type::F32, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmv_d_x(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Bitcast, Type::F64, Type::int(64), [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmv_w_x(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = float(Op::Bitcast, Type::F32, Type::int(32), [v2, 0, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmv_x_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Bitcast, Type::int(64), Type::F64, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fmv_x_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Bitcast, Type::int(32), Type::F32, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v3 = int(Op::SExt, Type::int(64), Type::int(32), [v2, 0, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fnmadd_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::FNeg, Type::F64, Type::NONE, [v1, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v3 = c.read(i.operands[2]);
    let v4 = c.read(i.operands[3]);
    let v5 = float(Op::FNeg, Type::F64, Type::NONE, [v4, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v6 = float(Op::Fma, Type::F64, Type::NONE, [v2, v3, v5], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fnmadd_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::FNeg, Type::F32, Type::NONE, [v1, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v3 = unboxed(Type::F32, c.read(i.operands[2]));
    let v4 = unboxed(Type::F32, c.read(i.operands[3]));
    let v5 = float(Op::FNeg, Type::F32, Type::NONE, [v4, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v6 = float(Op::Fma, Type::F32, Type::NONE, [v2, v3, v5], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v6));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fnmsub_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::FNeg, Type::F64, Type::NONE, [v1, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v3 = c.read(i.operands[2]);
    let v4 = c.read(i.operands[3]);
    let v5 = float(Op::Fma, Type::F64, Type::NONE, [v2, v3, v4], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fnmsub_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::FNeg, Type::F32, Type::NONE, [v1, 0, 0], rounding(i.operands[4]))
        .unwrap_or(0);
    let v3 = unboxed(Type::F32, c.read(i.operands[2]));
    let v4 = unboxed(Type::F32, c.read(i.operands[3]));
    let v5 = float(Op::Fma, Type::F32, Type::NONE, [v2, v3, v4], rounding(i.operands[4]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v5));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsd(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.read(i.operands[0]);
    c.store(ORDER, Type::F64, v3, v4)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsgnj_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::CopySign, Type::F64, Type::NONE, [v1, v2, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsgnj_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::CopySign, Type::F32, Type::NONE, [v1, v2, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsgnjn_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FNeg, Type::F64, Type::NONE, [v2, 0, 0], NEAREST).unwrap_or(0);
    let v4 = float(Op::CopySign, Type::F64, Type::NONE, [v1, v3, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsgnjn_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FNeg, Type::F32, Type::NONE, [v2, 0, 0], NEAREST).unwrap_or(0);
    let v4 = float(Op::CopySign, Type::F32, Type::NONE, [v1, v3, 0], NEAREST)
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v4));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsgnjx_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = float(Op::Bitcast, Type::int(64), Type::F64, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v3 = int(Op::Lt, Type::int(1), Type::int(64), [v2, 0i64, 0]);
    let v4 = c.read(i.operands[1]);
    let v5 = float(Op::FNeg, Type::F64, Type::NONE, [v4, 0, 0], NEAREST).unwrap_or(0);
    let v6 = if v3 & 1 != 0 { v5 } else { v4 };
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsgnjx_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[2]));
    let v2 = float(Op::Bitcast, Type::int(32), Type::F32, [v1, 0, 0], NEAREST)
        .unwrap_or(0);
    let v3 = int(Op::Lt, Type::int(1), Type::int(32), [v2, 0i64, 0]);
    let v4 = unboxed(Type::F32, c.read(i.operands[1]));
    let v5 = float(Op::FNeg, Type::F32, Type::NONE, [v4, 0, 0], NEAREST).unwrap_or(0);
    let v6 = if v3 & 1 != 0 { v5 } else { v4 };
    c.write(i.operands[0], boxed(Type::F32, v6));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsqrt_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = float(Op::Sqrt, Type::F64, Type::NONE, [v1, 0, 0], rounding(i.operands[2]))
        .unwrap_or(0);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsqrt_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = float(Op::Sqrt, Type::F32, Type::NONE, [v1, 0, 0], rounding(i.operands[2]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v2));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsub_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = float(Op::FSub, Type::F64, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsub_s(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = unboxed(Type::F32, c.read(i.operands[1]));
    let v2 = unboxed(Type::F32, c.read(i.operands[2]));
    let v3 = float(Op::FSub, Type::F32, Type::NONE, [v1, v2, 0], rounding(i.operands[3]))
        .unwrap_or(0);
    c.write(i.operands[0], boxed(Type::F32, v3));
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_fsw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.read(i.operands[0]);
    c.store(ORDER, Type::F32, v3, v4)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_jal(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.next_pc;
    let v2 = i.operands[1];
    c.write(i.operands[0], v1);
    let v3 = c.goto(v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_jalr(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.next_pc;
    let v2 = c.read(i.operands[1]);
    let v3 = i.operands[2];
    let v4 = int(Op::Add, Type::int(64), Type::NONE, [v2, v3, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v4, -2i64, 0]);
    c.write(i.operands[0], v1);
    let v6 = c.goto(v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lb(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::int(8), v3)?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(8), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lbu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::int(8), v3)?;
    let v5 = int(Op::ZExt, Type::int(64), Type::int(8), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_ld(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::int(64), v3)?;
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lh(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::int(16), v3)?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(16), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lhu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::int(16), v3)?;
    let v5 = int(Op::ZExt, Type::int(64), Type::int(16), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lr_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.reserve(v1);
    let v3 = c.load(ORDER, Type::int(64), v1)?;
    c.write(i.operands[0], v3);
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lr_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.reserve(v1);
    let v3 = c.load(ORDER, Type::int(32), v1)?;
    let v4 = int(Op::SExt, Type::int(64), Type::int(32), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lui(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = i.operands[1];
    let v2 = int(Op::Shl, Type::int(64), Type::NONE, [v1, 12i64, 0]);
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::int(32), v3)?;
    let v5 = int(Op::SExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_lwu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.load(ORDER, Type::int(32), v3)?;
    let v5 = int(Op::ZExt, Type::int(64), Type::int(32), [v4, 0, 0]);
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_max(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::SMax, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_maxu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::UMax, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_min(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::SMin, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_minu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::UMin, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_mret(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.stop(Cause::NotModelled("return from trap"))?;
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_mul(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Mul, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_mulh(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::MulHigh, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_mulhsu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = wide(Op::SExt, Type::int(128), Type::int(64), [i128::from(v1), 0, 0])
        .unwrap_or(0);
    let v3 = c.read(i.operands[2]);
    let v4 = wide(Op::ZExt, Type::int(128), Type::int(64), [i128::from(v3), 0, 0])
        .unwrap_or(0);
    let v5 = wide(
            Op::Mul,
            Type::int(128),
            Type::NONE,
            [i128::from(v2), i128::from(v4), 0],
        )
        .unwrap_or(0);
    let v6 = wide(
            Op::AShr,
            Type::int(128),
            Type::NONE,
            [i128::from(v5), i128::from(64i128), 0],
        )
        .unwrap_or(0);
    let v7 = wide(Op::Trunc, Type::int(64), Type::int(128), [i128::from(v6), 0, 0])
        .unwrap_or(0) as i64;
    c.write(i.operands[0], v7);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_mulhu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::UMulHigh, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_mulw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::Mul, Type::int(32), Type::NONE, [v2, v4, 0]);
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_or(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Or, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_orc_b(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::And, Type::int(64), Type::NONE, [v1, 9187201950435737471i64, 0]);
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v2, 9187201950435737471i64, 0]);
    let v4 = int(Op::Or, Type::int(64), Type::NONE, [v3, v1, 0]);
    let v5 = int(Op::And, Type::int(64), Type::NONE, [v4, -9187201950435737472i64, 0]);
    let v6 = int(Op::LShr, Type::int(64), Type::NONE, [v5, 7i64, 0]);
    let v7 = int(Op::Mul, Type::int(64), Type::NONE, [v6, 255i64, 0]);
    c.write(i.operands[0], v7);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_ori(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Or, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_orn(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Xor, Type::int(64), Type::NONE, [v2, -1i64, 0]);
    let v4 = int(Op::Or, Type::int(64), Type::NONE, [v1, v3, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_rem(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 0i64, 0]);
    let v3 = c.read(i.operands[1]);
    let v5 = if v2 & 1 != 0 {
        v3
    } else {
        let v4 = partial(Op::SRem, Type::int(64), Type::NONE, [v3, v1, 0])?;
        v4
    };
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_remu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Eq, Type::int(1), Type::int(64), [v1, 0i64, 0]);
    let v3 = c.read(i.operands[1]);
    let v5 = if v2 & 1 != 0 {
        v3
    } else {
        let v4 = partial(Op::URem, Type::int(64), Type::NONE, [v3, v1, 0])?;
        v4
    };
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_remuw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(32), [v2, 0i64, 0]);
    let v4 = c.read(i.operands[1]);
    let v5 = int(Op::Trunc, Type::int(32), Type::int(64), [v4, 0, 0]);
    let v7 = if v3 & 1 != 0 {
        v5
    } else {
        let v6 = partial(Op::URem, Type::int(32), Type::NONE, [v5, v2, 0])?;
        v6
    };
    let v8 = int(Op::SExt, Type::int(64), Type::int(32), [v7, 0, 0]);
    c.write(i.operands[0], v8);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_remw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::Eq, Type::int(1), Type::int(32), [v2, 0i64, 0]);
    let v4 = c.read(i.operands[1]);
    let v5 = int(Op::Trunc, Type::int(32), Type::int(64), [v4, 0, 0]);
    let v7 = if v3 & 1 != 0 {
        v5
    } else {
        let v6 = partial(Op::SRem, Type::int(32), Type::NONE, [v5, v2, 0])?;
        v6
    };
    let v8 = int(Op::SExt, Type::int(64), Type::int(32), [v7, 0, 0]);
    c.write(i.operands[0], v8);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_rev8(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = partial(Op::ByteSwap, Type::int(64), Type::NONE, [v1, 0, 0])?;
    c.write(i.operands[0], v2);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_rol(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::RotateLeft, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_rolw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::RotateLeft, Type::int(32), Type::NONE, [v2, v4, 0]);
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_ror(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::RotateRight, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_rori(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::RotateRight, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_roriw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = i.operands[2];
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::RotateRight, Type::int(32), Type::NONE, [v2, v4, 0]);
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_rorw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::RotateRight, Type::int(32), Type::NONE, [v2, v4, 0]);
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sb(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.read(i.operands[0]);
    let v5 = int(Op::Trunc, Type::int(8), Type::int(64), [v4, 0, 0]);
    c.store(ORDER, Type::int(8), v3, v5)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sc_d(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = c.store_if_reserved(ORDER, Type::int(64), v1, v2)?;
    c.write(i.operands[0], v3);
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sc_w(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[2]);
    let v2 = c.read(i.operands[1]);
    let v3 = int(Op::Trunc, Type::int(32), Type::int(64), [v2, 0, 0]);
    let v4 = c.store_if_reserved(ORDER, Type::int(32), v1, v3)?;
    c.write(i.operands[0], v4);
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sd(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.read(i.operands[0]);
    c.store(ORDER, Type::int(64), v3, v4)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sext_b(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(8), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::SExt, Type::int(64), Type::int(8), [v2, 0, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sext_h(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(16), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::SExt, Type::int(64), Type::int(16), [v2, 0, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sh(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.read(i.operands[0]);
    let v5 = int(Op::Trunc, Type::int(16), Type::int(64), [v4, 0, 0]);
    c.store(ORDER, Type::int(16), v3, v5)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sh1add(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Shl, Type::int(64), Type::NONE, [v1, 1i64, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Add, Type::int(64), Type::NONE, [v2, v3, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sh1add_uw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::ZExt, Type::int(64), Type::int(32), [v2, 0, 0]);
    let v4 = int(Op::Shl, Type::int(64), Type::NONE, [v3, 1i64, 0]);
    let v5 = c.read(i.operands[2]);
    let v6 = int(Op::Add, Type::int(64), Type::NONE, [v4, v5, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sh2add(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Shl, Type::int(64), Type::NONE, [v1, 2i64, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Add, Type::int(64), Type::NONE, [v2, v3, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sh2add_uw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::ZExt, Type::int(64), Type::int(32), [v2, 0, 0]);
    let v4 = int(Op::Shl, Type::int(64), Type::NONE, [v3, 2i64, 0]);
    let v5 = c.read(i.operands[2]);
    let v6 = int(Op::Add, Type::int(64), Type::NONE, [v4, v5, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sh3add(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Shl, Type::int(64), Type::NONE, [v1, 3i64, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Add, Type::int(64), Type::NONE, [v2, v3, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sh3add_uw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::ZExt, Type::int(64), Type::int(32), [v2, 0, 0]);
    let v4 = int(Op::Shl, Type::int(64), Type::NONE, [v3, 3i64, 0]);
    let v5 = c.read(i.operands[2]);
    let v6 = int(Op::Add, Type::int(64), Type::NONE, [v4, v5, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sll(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::And, Type::int(64), Type::NONE, [v2, 63i64, 0]);
    let v4 = partial(Op::Shl, Type::int(64), Type::NONE, [v1, v3, 0])?;
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_slli(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = partial(Op::Shl, Type::int(64), Type::NONE, [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_slli_uw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::ZExt, Type::int(64), Type::int(32), [v2, 0, 0]);
    let v4 = i.operands[2];
    let v5 = partial(Op::Shl, Type::int(64), Type::NONE, [v3, v4, 0])?;
    c.write(i.operands[0], v5);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_slliw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = i.operands[2];
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = partial(Op::Shl, Type::int(32), Type::NONE, [v2, v4, 0])?;
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sllw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::And, Type::int(32), Type::NONE, [v4, 31i64, 0]);
    let v6 = partial(Op::Shl, Type::int(32), Type::NONE, [v2, v5, 0])?;
    let v7 = int(Op::SExt, Type::int(64), Type::int(32), [v6, 0, 0]);
    c.write(i.operands[0], v7);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_slt(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Lt, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_slti(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Lt, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sltiu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::ULt, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sltu(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::ULt, Type::int(1), Type::int(64), [v1, v2, 0]);
    let v4 = int(Op::ZExt, Type::int(64), Type::int(1), [v3, 0, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sra(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::And, Type::int(64), Type::NONE, [v2, 63i64, 0]);
    let v4 = partial(Op::AShr, Type::int(64), Type::NONE, [v1, v3, 0])?;
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_srai(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = partial(Op::AShr, Type::int(64), Type::NONE, [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sraiw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = i.operands[2];
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = partial(Op::AShr, Type::int(32), Type::NONE, [v2, v4, 0])?;
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sraw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::And, Type::int(32), Type::NONE, [v4, 31i64, 0]);
    let v6 = partial(Op::AShr, Type::int(32), Type::NONE, [v2, v5, 0])?;
    let v7 = int(Op::SExt, Type::int(64), Type::int(32), [v6, 0, 0]);
    c.write(i.operands[0], v7);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_srl(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::And, Type::int(64), Type::NONE, [v2, 63i64, 0]);
    let v4 = partial(Op::LShr, Type::int(64), Type::NONE, [v1, v3, 0])?;
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_srli(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = partial(Op::LShr, Type::int(64), Type::NONE, [v1, v2, 0])?;
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_srliw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = i.operands[2];
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = partial(Op::LShr, Type::int(32), Type::NONE, [v2, v4, 0])?;
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_srlw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::And, Type::int(32), Type::NONE, [v4, 31i64, 0]);
    let v6 = partial(Op::LShr, Type::int(32), Type::NONE, [v2, v5, 0])?;
    let v7 = int(Op::SExt, Type::int(64), Type::int(32), [v6, 0, 0]);
    c.write(i.operands[0], v7);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sub(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Sub, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_subw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(32), Type::int(64), [v1, 0, 0]);
    let v3 = c.read(i.operands[2]);
    let v4 = int(Op::Trunc, Type::int(32), Type::int(64), [v3, 0, 0]);
    let v5 = int(Op::Sub, Type::int(32), Type::NONE, [v2, v4, 0]);
    let v6 = int(Op::SExt, Type::int(64), Type::int(32), [v5, 0, 0]);
    c.write(i.operands[0], v6);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_sw(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Add, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = c.read(i.operands[0]);
    let v5 = int(Op::Trunc, Type::int(32), Type::int(64), [v4, 0, 0]);
    c.store(ORDER, Type::int(32), v3, v5)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_unimp(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.stop(Cause::Trap)?;
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_wfi(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.stop(Cause::NotModelled("wait for interrupt"))?;
    c.proceed()
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_xnor(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Xor, Type::int(64), Type::NONE, [v1, v2, 0]);
    let v4 = int(Op::Xor, Type::int(64), Type::NONE, [v3, -1i64, 0]);
    c.write(i.operands[0], v4);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_xor(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = c.read(i.operands[2]);
    let v3 = int(Op::Xor, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_xori(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = i.operands[2];
    let v3 = int(Op::Xor, Type::int(64), Type::NONE, [v1, v2, 0]);
    c.write(i.operands[0], v3);
    Some(())
}
#[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
fn do_zext_h(c: &mut Core, i: &Ready) -> Option<()> {
    let v1 = c.read(i.operands[1]);
    let v2 = int(Op::Trunc, Type::int(16), Type::int(64), [v1, 0, 0]);
    let v3 = int(Op::ZExt, Type::int(64), Type::int(16), [v2, 0, 0]);
    c.write(i.operands[0], v3);
    Some(())
}

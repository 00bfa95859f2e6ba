//! What the core needs to know about single instructions.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::meaning::conditional_branch;
use super::term::{binary, fold, implies, number, with_args};
use super::{Cost, Facts};
use crate::model::{
    Access, Arg, ClassId, Effect, Expr, ExprKind, Instruction, Model, Op, Opcode, Operand, OperandKind, Origin, Reg,
    Use,
};

pub(super) fn facts(model: &Model, opcode: Opcode) -> Facts {
    let instruction = model.instruction(opcode);
    let mut exprs = Vec::new();
    collect(&instruction.meaning, &mut exprs);
    let read = |&(index, _): &(u8, _)| exprs.iter().any(|expr| mentions(expr, index));
    let inputs: Vec<_> = instruction.inputs().filter(read).collect();
    let pairs = || inputs.iter().flat_map(|a| inputs.iter().map(move |b| (*a, *b)));
    let commutes = pairs().find(|((a, first), (b, second))| {
        let registers = a < b && first.kind == second.kind && matches!(first.kind, OperandKind::Register(_));
        registers && exprs.iter().all(|expr| unordered(expr) == unordered(&swapped(expr, *a, *b)))
    });
    let base_and_offset = pairs().find(|((a, base), (b, offset))| {
        let kinds = matches!((base.kind, offset.kind), (OperandKind::Register(_), OperandKind::Immediate(_)));
        kinds && base.access == Access::In && exprs.iter().all(|expr| only_summed(expr, *a, *b))
    });
    let indices = |((a, _), (b, _))| (a, b);
    let inverse = inverse(model, instruction);
    Facts {
        commutes: commutes.map(indices),
        base_and_offset: base_and_offset.map(indices),
        inverse,
        yields_pattern: false,
    }
}

fn collect<'a>(effects: &'a [Effect], exprs: &mut Vec<&'a Expr>) {
    for effect in effects {
        let (Effect::Write(_, expr) | Effect::Do(expr) | Effect::If(expr, ..)) = effect;
        exprs.push(expr);
        if let Effect::If(_, then, otherwise) = effect {
            collect(then, exprs);
            collect(otherwise, exprs);
        }
    }
}

fn is_operand(expr: &Expr, index: u8) -> bool {
    *expr.kind() == ExprKind::Operand(index)
}

fn mentions(expr: &Expr, index: u8) -> bool {
    expr.parts().into_iter().any(|part| is_operand(part, index))
}

fn swapped(expr: &Expr, a: u8, b: u8) -> Expr {
    expr.replace(|part| {
        let (_, other) = [(a, b), (b, a)].into_iter().find(|&(own, _)| is_operand(part, own))?;
        Some(Expr::new(ExprKind::Operand(other), part.ty(), Vec::new(), part.span()))
    })
}

/// One form for all expressions that differ only by commuting.
fn unordered(expr: &Expr) -> Expr {
    fold(expr, |part, mut args: Vec<Expr>| {
        if part.as_op().is_some_and(Op::commutes) {
            args[..2].sort_by_key(|arg| FxBuildHasher.hash_one(arg));
        }
        with_args(part, args)
    })
}

fn only_summed(expr: &Expr, a: u8, b: u8) -> bool {
    let is_sum = |part: &Expr| {
        part.as_op() == Some(Op::Add)
            && [a, b].iter().all(|&index| part.args().iter().any(|arg| is_operand(arg, index)))
    };
    fold(expr, |part, args: Vec<bool>| {
        is_sum(part) || !(is_operand(part, a) || is_operand(part, b) || args.contains(&false))
    })
}

/// The member of `class` that always reads as `value`.
pub(super) fn hard_wired(model: &Model, class: ClassId, value: i64) -> Option<Reg> {
    model.class(class).members.iter().copied().find(|&reg| model.register(reg).constant == Some(value))
}

fn inverse(model: &Model, branch: &Instruction) -> Option<Use> {
    let (test, label) = conditional_branch(model, branch)?;
    let opposite = match (test.as_op().map(|op| (op, op.inverse())), test.args()) {
        (Some((_, Some(op))), [a, b]) => binary(op, a, b),
        (Some((Op::Xor, _)), [negated, ones]) if ones.as_const() == Some(-1) => negated.clone(),
        _ => binary(Op::Xor, test, &number(-1, test)),
    };
    let usable =
        |other: &Instruction| other.origin != Origin::Short && implies(model, branch.condition, other.condition);
    let candidates = model.opcodes().filter(|(_, other)| usable(other)).filter_map(|(opcode, other)| {
        let (other_test, other_label) = conditional_branch(model, other)?;
        let mut args = vec![None; other.operands.len()];
        args[usize::from(other_label)] = Some(Arg::Operand(label));
        bind(model, other, other_test, &opposite, &mut args)?;
        let args: Vec<Arg> = args.into_iter().collect::<Option<_>>()?;
        let same_kind = |(arg, operand): (&Arg, &Operand)| match *arg {
            Arg::Operand(index) => branch.operands[usize::from(index)].kind == operand.kind,
            _ => true,
        };
        args.iter().zip(&other.operands).all(same_kind).then_some(Use { opcode, args })
    });
    // The nearest relative takes the same operands in the same order.
    let moved = |by: &Use| (0..).zip(&by.args).filter(|(index, arg)| **arg != Arg::Operand(*index)).count();
    candidates.min_by_key(|by| (Cost::of(model, by.opcode), moved(by)))
}

/// Finds the operands for which a part of `instruction`'s meaning is `wanted`.
fn bind(model: &Model, instruction: &Instruction, part: &Expr, wanted: &Expr, args: &mut [Option<Arg>]) -> Option<()> {
    let ExprKind::Operand(index) = *part.kind() else {
        (part.kind() == wanted.kind() && part.ty() == wanted.ty() && part.depth() <= MAX_TEST_DEPTH).then_some(())?;
        return part
            .args()
            .iter()
            .zip(wanted.args())
            .try_for_each(|(part, wanted)| bind(model, instruction, part, wanted, args));
    };
    let arg = match (wanted.kind(), instruction.operands[usize::from(index)].kind) {
        (&ExprKind::Operand(outer), _) => Arg::Operand(outer),
        (&ExprKind::Const(value), OperandKind::Register(class)) => Arg::Reg(hard_wired(model, class, value)?),
        (&ExprKind::Const(value), OperandKind::Immediate(kind)) if model.immediate(kind).fits(value) => Arg::Imm(value),
        _ => return None,
    };
    (*args[usize::from(index)].get_or_insert(arg.clone()) == arg).then_some(())
}

/// Tests are compared as trees, so deeper ones could take too long.
const MAX_TEST_DEPTH: u32 = 8;

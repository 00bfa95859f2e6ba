//! Reads an instruction's meaning as a rule.

use super::term::{fold, with_args};
use crate::model::{
    Capture, CaptureKind, Effect, Expr, ExprKind, Instruction, Model, Op, Opcode, OperandKind, Origin, Place, Rule, Ty,
};

/// A capture for each operand, so that their indices agree.
pub(super) fn captures(model: &Model, instruction: &Instruction) -> Vec<Capture> {
    let captures = instruction.operands.iter().map(|operand| {
        let kind = match operand.kind {
            OperandKind::Register(_) => CaptureKind::Value,
            OperandKind::Immediate(kind) => {
                model.immediate(kind).symbol.map_or(CaptureKind::Constant(Some(kind)), CaptureKind::Symbol)
            }
        };
        Capture { name: operand.name.clone(), span: operand.span, ty: model.type_of(operand.kind).into(), kind }
    });
    captures.collect()
}

/// `expr` with captures for operands.
pub(super) fn capturing(expr: &Expr) -> Expr {
    expr.replace(|part| match *part.kind() {
        ExprKind::Operand(index) => Some(Expr::new(ExprKind::Capture(index), part.ty(), Vec::new(), part.span())),
        _ => None,
    })
}

/// The test and the label operand of `if test { goto label }`.
pub(super) fn conditional_branch<'a>(model: &Model, instruction: &'a Instruction) -> Option<(&'a Expr, u8)> {
    let [Effect::If(test, taken, otherwise)] = &instruction.meaning[..] else { return None };
    let ([Effect::Do(jump)], []) = (&taken[..], &otherwise[..]) else { return None };
    Some((test, jump_label(model, instruction, jump)?))
}

/// The label operand of `goto label`.
pub(super) fn jump_label(model: &Model, instruction: &Instruction, jump: &Expr) -> Option<u8> {
    let (Some(Op::Goto), [target]) = (jump.as_op(), jump.args()) else { return None };
    let ExprKind::Operand(index) = *target.kind() else { return None };
    is_label(model, instruction.operands[usize::from(index)].kind).then_some(index)
}

fn is_label(model: &Model, kind: OperandKind) -> bool {
    matches!(kind, OperandKind::Immediate(kind) if model.immediate(kind).pc_relative)
}

/// The rule that replaces an instruction's meaning with the instruction, if the meaning is one node of a DAG.
pub(super) fn rule_of(model: &Model, opcode: Opcode) -> Option<Rule> {
    let instruction = model.instruction(opcode);
    let branch = conditional_branch(model, instruction);
    let outputs: Vec<u8> = instruction.outputs().map(|(index, _)| index).collect();
    let meaning = match (&instruction.meaning[..], &outputs[..], branch) {
        _ if instruction.origin == Origin::Short => return None,
        (_, [], Some((test, _))) => {
            Expr::new(ExprKind::Op(Op::Branch, Ty::NONE), Ty::NONE, vec![test.clone()], test.span())
        }
        ([Effect::Do(effect)], [], _) => effect.clone(),
        ([Effect::Write(Place::Operand(written), value)], [output], _) if written == output => value.clone(),
        _ => return None,
    };
    let in_dag = |part: &Expr| match *part.kind() {
        ExprKind::Operand(index) => !is_label(model, instruction.operands[usize::from(index)].kind),
        ExprKind::Const(_) | ExprKind::Op(..) => true,
        _ => false,
    };
    if !meaning.parts().into_iter().all(in_dag) {
        return None;
    }
    let (captures, span) = (captures(model, instruction), instruction.span);
    let args = instruction.inputs().map(|(index, _)| {
        let taken = branch.is_some_and(|(_, label)| label == index);
        let kind = if taken { ExprKind::Target } else { ExprKind::Capture(index) };
        Expr::new(kind, captures[usize::from(index)].ty, Vec::new(), span)
    });
    Some(Rule {
        doc: String::new(),
        span,
        import_depth: instruction.import_depth,
        condition: instruction.condition,
        type_vars: 0,
        result: Expr::new(ExprKind::Inst(opcode), meaning.ty(), args.collect(), span),
        pattern: fold(&capturing(&meaning), |part, args| without_zero_test(with_args(part, args))),
        guard: None,
        captures,
    })
}

/// The DAG's division by zero is undefined, so whatever the instruction gives for it will do.
fn without_zero_test(node: Expr) -> Expr {
    let (Some(Op::Select), [test, then, otherwise]) = (node.as_op(), node.args()) else { return node };
    let division = match test.as_op() {
        Some(Op::Eq) => otherwise,
        Some(Op::Ne) => then,
        _ => return node,
    };
    let divides = matches!(division.as_op(), Some(Op::SDiv | Op::UDiv | Op::SRem | Op::URem));
    let compares = |value: &Expr, zero: &Expr| *value == division.args()[1] && zero.as_const() == Some(0);
    let (a, b) = (&test.args()[0], &test.args()[1]);
    if divides && (compares(a, b) || compares(b, a)) { division.clone() } else { node }
}

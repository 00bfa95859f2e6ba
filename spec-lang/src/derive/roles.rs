//! Finds the instructions for the core's own jobs, by fixing some operands and seeing what the meaning becomes.

use super::canonical::Canonical;
use super::facts::hard_wired;
use super::meaning::{captures, capturing, jump_label};
use super::term::{implies, known, number, tree_size};
use super::{Cost, Role, RoleKind};
use crate::model::{
    Access, Arg, ClassId, Effect, Expr, ExprKind, Immediate, Instruction, Model, Op, Opcode, OperandKind, Origin,
    Place, Use,
};

/// No job has more operands than three, so an instruction with many more is not worth the search.
const MAX_OPERANDS: usize = 5;

/// The most nodes in the meaning of an instruction that does a job.
const MAX_MEANING: usize = 12;

/// Every job that an instruction can do, the cheapest first, without those that a cheaper one makes needless.
pub(super) fn roles(canonical: &Canonical) -> Vec<Role> {
    let model = canonical.model;
    let mut found = Vec::new();
    for (opcode, instruction) in model.opcodes() {
        let plain = instruction
            .operands
            .iter()
            .all(|operand| matches!(operand.access, Access::In | Access::Out | Access::EarlyOut));
        if plain && instruction.origin != Origin::Short && instruction.operands.len() <= MAX_OPERANDS {
            let trials = assignments(model, instruction).into_iter().map(|args| Trial { canonical, instruction, args });
            found.extend(trials.filter_map(|trial| trial.role(opcode)));
        }
    }
    found.sort_by_key(|role| (Cost::of(model, role.by.opcode), role.by.args.len()));
    let mut needed: Vec<Role> = Vec::new();
    for role in found {
        if !needed.iter().any(|known| serves_for(model, known, &role)) {
            needed.push(role);
        }
    }
    needed
}

/// The kind of number or label that a role takes, if it takes one.
fn immediate<'a>(model: &'a Model, role: &Role) -> Option<&'a Immediate> {
    model.instruction(role.by.opcode).operands.iter().zip(&role.by.args).find_map(|(operand, arg)| {
        match (operand.kind, arg) {
            (OperandKind::Immediate(kind), Arg::Operand(_)) => Some(model.immediate(kind)),
            _ => None,
        }
    })
}

fn serves_for(model: &Model, known: &Role, other: &Role) -> bool {
    let condition = |role: &Role| model.instruction(role.by.opcode).condition;
    let reaches = immediate(model, known).zip(immediate(model, other)).is_none_or(|(wide, narrow)| {
        wide.min <= narrow.min
            && narrow.max <= wide.max
            && wide.step <= narrow.step
            && !wide.nonzero
            && wide.names.is_empty()
    });
    known.kind == other.kind && reaches && implies(model, condition(other), condition(known))
}

/// Each way to leave an operand free, make it zero or its default, or repeat the register input before it.
fn assignments(model: &Model, instruction: &Instruction) -> Vec<Vec<Arg>> {
    let mut all = vec![Vec::new()];
    for (index, operand) in (0..).zip(&instruction.operands) {
        let mut choices = vec![Arg::Operand(index)];
        match operand.kind {
            OperandKind::Register(class) => {
                choices.extend(hard_wired(model, class, 0).map(Arg::Reg));
                let earlier = instruction.inputs().find(|&(other, input)| other < index && input.kind == operand.kind);
                choices.extend(earlier.filter(|_| operand.is_read()).map(|(other, _)| Arg::Operand(other)));
            }
            OperandKind::Immediate(kind) => {
                let kind = model.immediate(kind);
                let zero = (kind.symbol.is_none() && !kind.pc_relative && kind.fits(0)).then_some(0);
                choices.extend(kind.default.or(zero).map(Arg::Imm));
            }
        }
        all = all
            .iter()
            .flat_map(|args: &Vec<Arg>| choices.iter().map(|arg| [&args[..], std::slice::from_ref(arg)].concat()))
            .collect();
    }
    all
}

/// An instruction with some operands fixed.
struct Trial<'a> {
    canonical: &'a Canonical<'a>,
    instruction: &'a Instruction,
    args: Vec<Arg>,
}

impl Trial<'_> {
    fn role(&self, opcode: Opcode) -> Option<Role> {
        let (kind, order) = self.job()?;
        let renumbered = self.args.iter().map(|arg| match *arg {
            Arg::Operand(index) => Some(Arg::Operand(order.iter().position(|&wanted| wanted == index)? as u8)),
            _ => Some(arg.clone()),
        });
        let distinct = (1..order.len()).all(|index| !order[..index].contains(&order[index]));
        distinct.then_some(Role { kind, by: Use { opcode, args: renumbered.collect::<Option<_>>()? } })
    }

    /// The job, and the instruction's operand for each of the job's.
    fn job(&self) -> Option<(RoleKind, Vec<u8>)> {
        let model = self.canonical.model;
        let discarded = |effect: &&Effect| match effect {
            Effect::Write(Place::Operand(index), value) if matches!(self.args[usize::from(*index)], Arg::Reg(_)) => {
                let harmless = |part: &Expr| {
                    part.as_op().is_none_or(Op::is_speculatable) && !matches!(part.kind(), ExprKind::External(_))
                };
                value.parts().into_iter().all(harmless)
            }
            _ => false,
        };
        match self.instruction.meaning.iter().filter(|effect| !discarded(effect)).collect::<Vec<_>>()[..] {
            [] => Some((RoleKind::Nop, Vec::new())),
            [Effect::Do(jump)] if jump.as_op() == Some(Op::Goto) => {
                Some((RoleKind::Jump, vec![jump_label(model, self.instruction, jump)?]))
            }
            [Effect::Do(store)] if store.as_op() == Some(Op::Store) => {
                let store = self.simplified(store)?;
                let ((base, offset), (from, class)) = (self.sum(&store.args()[0])?, self.register(&store.args()[1])?);
                Some((RoleKind::Store(class), vec![from, base, offset]))
            }
            [&Effect::Write(Place::Operand(to), ref value)] if self.args[usize::from(to)] == Arg::Operand(to) => {
                let (kind, inputs) = self.computation(self.class(to)?, &self.simplified(value)?)?;
                Some((kind, [vec![to], inputs].concat()))
            }
            _ => None,
        }
    }

    fn computation(&self, class: ClassId, value: &Expr) -> Option<(RoleKind, Vec<u8>)> {
        let words = known(value.ty()) == self.canonical.model.word;
        let register = |expr| self.register(expr).filter(|&(_, own)| own == class).map(|(index, _)| index);
        let on_registers = |kind, a, b| Some((kind, vec![register(a)?, register(b)?]));
        let (kind, (base, offset)) = match (value.as_op(), value.args()) {
            (None, _) => {
                let immediate = || Some((RoleKind::LoadImmediate, vec![self.number(value).filter(|_| words)?]));
                return register(value).map(|from| (RoleKind::Copy(class), vec![from])).or_else(immediate);
            }
            (Some(Op::And), [a, b]) if words => return on_registers(RoleKind::And, a, b),
            (Some(Op::Add), [a, b]) if words && self.number(b).is_none() => return on_registers(RoleKind::Add, a, b),
            (Some(Op::Add), _) if words => (RoleKind::AddImmediate, self.sum(value)?),
            (Some(Op::Load), [address]) => (RoleKind::Load(class), self.sum(address)?),
            _ => return None,
        };
        Some((kind, vec![base, offset]))
    }

    /// The canonical form of a part of the meaning, with captures for the free operands.
    fn simplified(&self, expr: &Expr) -> Option<Expr> {
        (tree_size(expr) <= MAX_MEANING).then_some(())?;
        let fixed = expr.replace(|part| {
            let ExprKind::Operand(index) = *part.kind() else { return None };
            Some(match self.args[usize::from(index)] {
                Arg::Operand(other) => Expr::new(ExprKind::Operand(other), part.ty(), Vec::new(), part.span()),
                Arg::Imm(value) => number(value, part),
                _ => number(0, part),
            })
        });
        let (simplified, assumed) =
            self.canonical.expr(&capturing(&fixed), &captures(self.canonical.model, self.instruction));
        assumed.is_none().then_some(simplified)
    }

    /// An operand's class, if that is the widest of its type.
    fn class(&self, index: u8) -> Option<ClassId> {
        let OperandKind::Register(class) = self.instruction.operands[usize::from(index)].kind else { return None };
        (self.canonical.model.class(class).widest == class).then_some(class)
    }

    fn register(&self, expr: &Expr) -> Option<(u8, ClassId)> {
        let ExprKind::Capture(index) = *expr.kind() else { return None };
        Some((index, self.class(index)?))
    }

    fn number(&self, expr: &Expr) -> Option<u8> {
        let ExprKind::Capture(index) = *expr.kind() else { return None };
        let OperandKind::Immediate(kind) = self.instruction.operands[usize::from(index)].kind else { return None };
        let kind = self.canonical.model.immediate(kind);
        (kind.symbol.is_none() && !kind.pc_relative).then_some(index)
    }

    /// The operands of `register + number`.
    fn sum(&self, expr: &Expr) -> Option<(u8, u8)> {
        let (Some(Op::Add), [base, offset]) = (expr.as_op(), expr.args()) else { return None };
        Some((self.register(base)?.0, self.number(offset)?))
    }
}

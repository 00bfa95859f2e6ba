//! Meanings: checks those that are written, and works out those of aliases and short forms.

use rustc_hash::FxHashSet;

use super::lower::{Built, Lowering, Statement, branch};
use super::scope::Scope;
use super::{Checker, Result};
use crate::model::{Access, Arg, Effect, Expr, ExprKind, Op, Operand, OperandKind, Place, Use};
use crate::syntax::ast;
use crate::{Diagnostic, Span};

/// Whether an expression matters even if its value does not.
pub fn has_effect(expr: &Expr) -> bool {
    expr.as_op().is_some_and(Op::has_effect) || matches!(expr.kind(), ExprKind::External(_))
}

/// What is left of a write whose value is thrown away.
fn discard(value: &Expr) -> Vec<Effect> {
    if value.parts().into_iter().any(has_effect) { vec![Effect::Do(value.clone())] } else { Vec::new() }
}

/// Turns statements into effects, and notes what they write and use.
struct Reader<'a> {
    built: &'a Built,
    operands: &'a [Operand],
    used: FxHashSet<&'a Expr>,
}

type Writes = Vec<(Place, Span)>;

impl<'a> Reader<'a> {
    fn value(&mut self, expr: &'a Expr) -> Result<Expr> {
        for part in expr.parts() {
            match *part.kind() {
                ExprKind::Operand(index) if !self.operands[usize::from(index)].is_read() => {
                    let operand = &self.operands[usize::from(index)];
                    let error =
                        Diagnostic::error(expr.span(), format!("this reads `{}`, which is no input", operand.name));
                    return Err(error.label(operand.span, "declared here").help("declare it `inout`").into());
                }
                ExprKind::Literal | ExprKind::Fits(_) => bail!(part.span(), "this can be used only in a rule"),
                ExprKind::Op(Op::Branch, _) => bail!(part.span(), "a meaning branches by `if test {{ goto target }}`"),
                _ => self.used.insert(part),
            };
        }
        Ok(expr.clone())
    }

    fn write(&self, place: Place, span: Span, writes: &mut Writes) -> Result<()> {
        if let Place::Operand(index) = place
            && let operand = &self.operands[usize::from(index)]
            && !operand.is_result()
        {
            let error = Diagnostic::error(span, format!("this writes `{}`, which is no result", operand.name));
            return Err(error.label(operand.span, "not declared `out` or `inout`").into());
        }
        if let Some(&(_, first)) = writes.iter().find(|(known, _)| *known == place) {
            let error = Diagnostic::error(span, "this is written twice").label(first, "first written here");
            return Err(error.help("all effects happen at once; build the value in a `let` variable").into());
        }
        writes.push((place, span));
        Ok(())
    }

    fn effects(&mut self, statements: &[Statement], writes: &mut Writes) -> Result<Vec<Effect>> {
        let (built, mut effects) = (self.built, Vec::new());
        for statement in statements {
            match statement {
                Statement::Write(None, value, _) => effects.extend(discard(&self.value(&built[*value])?)),
                Statement::Write(Some(place), value, span) => {
                    self.write(*place, *span, writes)?;
                    effects.push(Effect::Write(*place, self.value(&built[*value])?));
                }
                Statement::Do(term, span) if !has_effect(&built[*term]) => bail!(*span, "this has no effect"),
                Statement::Do(term, _) => effects.push(Effect::Do(self.value(&built[*term])?)),
                Statement::If(test, then, otherwise) => {
                    let mut other_writes = writes.clone();
                    let (then, otherwise) = (self.effects(then, writes)?, self.effects(otherwise, &mut other_writes)?);
                    other_writes.retain(|write| !writes.contains(write));
                    writes.extend(other_writes);
                    effects.extend(branch(self.value(&built[*test])?, then, otherwise));
                }
            }
        }
        Ok(effects)
    }
}

fn always_writes(effects: &[Effect], place: Place) -> bool {
    effects.iter().any(|effect| match effect {
        Effect::Write(written, _) => *written == place,
        Effect::If(_, then, otherwise) => always_writes(then, place) && always_writes(otherwise, place),
        Effect::Do(_) => false,
    })
}

impl Checker<'_> {
    pub(super) fn meaning(
        &self,
        block: &[ast::Statement],
        span: Span,
        operands: &[Operand],
        scope: &Scope,
    ) -> Result<Vec<Effect>> {
        let mut lowering = Lowering::new(self);
        lowering.bind_operands(operands)?;
        let (statements, built) = lowering.meaning(block, scope)?;
        let mut reader = Reader { built: &built, operands, used: FxHashSet::default() };
        let effects = reader.effects(&statements, &mut Writes::new())?;
        if let Some(lost) = built.all().iter().find(|expr| has_effect(expr) && !reader.used.contains(expr)) {
            bail!(lost.span(), "this has an effect, but nothing uses it");
        }
        for (index, operand) in (0..).zip(operands) {
            if operand.access == Access::Out && !always_writes(&effects, Place::Operand(index)) {
                let error = Diagnostic::error(span, format!("this does not always write `{}`", operand.name));
                return Err(error.label(operand.span, "declared `out` here").into());
            }
        }
        Ok(effects)
    }

    /// The meaning of `used`, in terms of the operands that its arguments name.
    pub(super) fn substituted(&self, used: &Use, span: Span) -> Vec<Effect> {
        self.substitute(&self.model.instruction(used.opcode).meaning, used, span)
    }

    fn substitute(&self, effects: &[Effect], used: &Use, span: Span) -> Vec<Effect> {
        let operands = &self.model.instruction(used.opcode).operands;
        let value = |expr: &Expr| {
            expr.replace(|part| match *part.kind() {
                ExprKind::Operand(index) => {
                    Some(self.value_of(&used.args[usize::from(index)], operands[usize::from(index)].kind, span))
                }
                _ => None,
            })
        };
        let one = |effect: &Effect| match effect {
            Effect::Write(Place::Operand(index), new) => match used.args[usize::from(*index)] {
                Arg::Operand(outer) => vec![Effect::Write(Place::Operand(outer), value(new))],
                Arg::Reg(reg) if self.model.register(reg).constant.is_none() => {
                    vec![Effect::Write(Place::Register(reg), value(new))]
                }
                _ => discard(&value(new)),
            },
            Effect::Write(place, new) => vec![Effect::Write(*place, value(new))],
            Effect::Do(expr) => vec![Effect::Do(value(expr))],
            Effect::If(test, then, otherwise) => {
                branch(value(test), self.substitute(then, used, span), self.substitute(otherwise, used, span))
            }
        };
        effects.iter().flat_map(one).collect()
    }

    fn value_of(&self, arg: &Arg, kind: OperandKind, span: Span) -> Expr {
        let ty = self.model.type_of(kind);
        let leaf = |kind| Expr::new(kind, ty, Vec::new(), span);
        match arg {
            Arg::Operand(index) => leaf(ExprKind::Operand(*index)),
            Arg::Reg(reg) => match self.model.register(*reg).constant {
                Some(value) => Expr::constant(value, ty, span),
                None => leaf(ExprKind::Register(*reg)),
            },
            Arg::Imm(value) => Expr::constant(*value, ty, span),
            Arg::Computed(value) => value.clone(),
            Arg::Modified(id, inner) => {
                Expr::new(ExprKind::Modified(*id), ty, vec![self.value_of(inner, kind, span)], span)
            }
            Arg::Label(_) => unreachable!("only a sequence has labels, and it states its meaning"),
        }
    }
}

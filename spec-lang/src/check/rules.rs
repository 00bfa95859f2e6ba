//! Checks `rule`, `rewrite` and `expand`.

use super::lower::{Lowering, Position};
use super::unroll::Decl;
use super::{Checker, Result};
use crate::model::{Capture, CaptureKind, Expr, ExprKind, KindId, Op, Operand, OperandKind, Prelude, Rule, Type};
use crate::syntax::ast::{self, ItemKind, RuleKind};
use crate::{Diagnostic, Span};

fn capture_kind(rule: &Rule, expr: &Expr) -> Option<CaptureKind> {
    if let ExprKind::Capture(index) = *expr.kind() { Some(rule.captures[usize::from(index)].kind) } else { None }
}

/// The first part of `expr` that is not known when the rule is tried.
fn varying<'e>(rule: &Rule, expr: &'e Expr) -> Option<&'e Expr> {
    expr.parts().into_iter().find(|part| match part.kind() {
        ExprKind::Const(_) | ExprKind::Width(_) | ExprKind::Fits(_) => false,
        ExprKind::Op(op, _) => !op.is_pure(),
        _ => !matches!(capture_kind(rule, part), Some(CaptureKind::Constant(_))),
    })
}

/// Requires `expr`, which is used at `span`, to be a constant.
fn constant(rule: &Rule, expr: &Expr, span: Span, message: &str) -> Result<()> {
    let Some(part) = varying(rule, expr) else { return Ok(()) };
    let error = Diagnostic::error(span, message).label(part.span(), "this is not a constant");
    Err(match capture_kind(rule, part) {
        Some(CaptureKind::Value) => error.help("a name with `#` before it captures a constant"),
        _ => error,
    }
    .into())
}

impl Checker<'_> {
    pub(super) fn selection_rules(&self, decls: &[Decl]) -> Vec<Rule> {
        for decl in decls {
            if matches!(&decl.item.kind, ItemKind::Rule(rule) if rule.kind != RuleKind::Select) {
                let error = Diagnostic::error(decl.head(), "only the prelude can have a `rewrite` or an `expand`");
                self.report(error.help("a target selects instructions with `rule`"));
            }
        }
        self.refuse_routines(decls);
        self.rules(decls, RuleKind::Select)
    }

    pub(super) fn prelude_rules(&self, decls: &[Decl]) -> Prelude {
        for decl in decls {
            match &decl.item.kind {
                ItemKind::Rule(rule) if rule.kind != RuleKind::Select => {}
                ItemKind::Define(_) | ItemKind::If(..) => {
                    self.attempt(decl.item.span, self.condition(decl, None));
                }
                _ => self.report(Diagnostic::error(decl.head(), "the prelude has no machine, so it cannot have this")),
            }
        }
        Prelude { rewrites: self.rules(decls, RuleKind::Rewrite), expansions: self.rules(decls, RuleKind::Expand) }
    }

    fn rules(&self, decls: &[Decl], kind: RuleKind) -> Vec<Rule> {
        let check = |decl: &Decl| match &decl.item.kind {
            ItemKind::Rule(rule) if rule.kind == kind => self.attempt(decl.item.span, self.rule(decl, rule)),
            _ => None,
        };
        decls.iter().filter_map(check).collect()
    }

    fn rule(&self, decl: &Decl, written: &ast::Rule) -> Result<Rule> {
        let (scope, selects) = (&decl.scope, written.kind == RuleKind::Select);
        let mut lowering = Lowering::new(self);
        lowering.condition = self.condition(decl, None)?.unwrap_or_default();
        lowering.position = Position::Pattern;
        let pattern = lowering.expr(&written.pattern, scope)?;
        lowering.terms.end_pattern();
        lowering.position = Position::Value;
        let guard = written.guard.as_ref().map(|guard| lowering.typed(guard, Type::I1, scope)).transpose()?;
        if selects {
            lowering.position = Position::Result;
        }
        let result = lowering.result(pattern, written, scope)?;
        let (built, type_vars) = lowering.finish(!selects)?;
        let capture = |(name, kind, term): (ast::Name, _, _)| {
            let expr: &Expr = &built[term];
            Capture { name: name.text, span: name.span, ty: expr.ty(), kind }
        };
        let rule = Rule {
            doc: decl.item.doc.clone(),
            span: decl.item.span,
            import_depth: decl.import_depth,
            condition: lowering.condition,
            captures: lowering.captures.into_iter().map(capture).collect(),
            type_vars,
            pattern: built[pattern].clone(),
            guard: guard.map(|guard| built[guard].clone()),
            result: built[result].clone(),
        };
        check_pattern(&rule, written)?;
        if let Some((guard, written)) = rule.guard.as_ref().zip(written.guard.as_ref()) {
            constant(&rule, guard, written.span, "a guard can test only constants")?;
        }
        rule.result.parts().into_iter().try_for_each(|part| self.check_result(&rule, part))?;
        if let ExprKind::Register(_) | ExprKind::Modified(_) | ExprKind::Target = rule.result.kind() {
            bail!(written.result.span, "this can only be an instruction's operand");
        }
        Ok(rule)
    }

    fn check_result(&self, rule: &Rule, part: &Expr) -> Result<()> {
        match *part.kind() {
            ExprKind::Pc | ExprKind::NextPc | ExprKind::External(_) => {
                bail!(part.span(), "this can be used only in a meaning")
            }
            ExprKind::Literal | ExprKind::Fits(_) => {
                constant(rule, &part.args()[0], part.span(), "this takes a constant")
            }
            ExprKind::Op(..) => {
                let is_node = |arg: &&Expr| {
                    use ExprKind::*;
                    !matches!(arg.kind(), Inst(_) | Register(_) | Modified(_) | Target)
                };
                let Some(arg) = part.args().iter().find(|arg| !is_node(arg)) else { return Ok(()) };
                let error = Diagnostic::error(arg.span(), "only an instruction can take this as an operand");
                Err(error.label(part.span(), "this is an operation, to be selected in its turn").into())
            }
            ExprKind::Inst(opcode) => {
                let mut inputs = self.model.instruction(opcode).inputs().zip(part.args());
                inputs.try_for_each(|((_, operand), arg)| self.check_argument(rule, operand, arg, part.span()))
            }
            _ => Ok(()),
        }
    }

    fn check_argument(&self, rule: &Rule, operand: &Operand, arg: &Expr, call: Span) -> Result<()> {
        let span = if call.contains(arg.span()) { arg.span() } else { call };
        match (operand.kind, arg.kind()) {
            (OperandKind::Register(_), ExprKind::Modified(_) | ExprKind::Target) => {
                bail!(span, "`{}` is a register, and cannot take this", operand.name)
            }
            (OperandKind::Register(_), _) => Ok(()),
            (OperandKind::Immediate(kind), _) => self.check_immediate(rule, operand, kind, arg, span),
        }
    }

    fn check_immediate(&self, rule: &Rule, operand: &Operand, id: KindId, arg: &Expr, span: Span) -> Result<()> {
        let kind = self.model.immediate(id);
        let captured = capture_kind(rule, arg);
        let leaves = match (arg.kind(), &captured) {
            (ExprKind::Modified(modifier), _) => return self.relocatable(id, Some(*modifier), span),
            (ExprKind::Target, _) if kind.pc_relative => return Ok(()),
            (ExprKind::Literal, _) => &[Op::Symbol][..],
            (_, Some(CaptureKind::Symbol(symbol))) => symbol.ops(),
            _ if kind.symbol.is_some() || kind.pc_relative => bail!(span, "`{}` takes an address", operand.name),
            (ExprKind::Const(value), _) => return self.fitting(*value, id, span).map(drop),
            _ => return constant(rule, arg, span, &format!("`{}` takes a constant", operand.name)),
        };
        match kind.symbol {
            Some(wanted) if leaves.iter().all(|leaf| wanted.ops().contains(leaf)) => Ok(()),
            Some(_) => bail!(span, "`{}` takes only the kind `{}`", operand.name, kind.name),
            None => self.relocatable(id, None, span),
        }
    }
}

fn check_pattern(rule: &Rule, written: &ast::Rule) -> Result<()> {
    let parts = rule.pattern.parts();
    let matchable = |part: &Expr| matches!(part.kind(), ExprKind::Op(..) | ExprKind::Const(_) | ExprKind::Capture(_));
    if let Some(part) = parts.iter().find(|part| !matchable(part)) {
        bail!(part.span(), "a pattern cannot match this");
    }
    for (index, capture) in (0..=u8::MAX).zip(&rule.captures) {
        if !parts.iter().any(|part| *part.kind() == ExprKind::Capture(index)) {
            bail!(capture.span, "`{}` is not a part of the pattern once that is expanded", capture.name);
        }
        if matches!(capture.kind, CaptureKind::Constant(Some(_))) && capture.ty.known().is_some_and(Type::is_float) {
            bail!(capture.span, "`{}` is a float, so it cannot have an operand kind", capture.name);
        }
    }
    let is_leaf = rule.pattern.as_op().is_none();
    if capture_kind(rule, &rule.pattern) == Some(CaptureKind::Value) || is_leaf && written.kind != RuleKind::Select {
        bail!(written.pattern.span, "this pattern has no operation to match");
    }
    Ok(())
}

//! Lowers blocks: variables, loops, branches and effects.

use super::terms::Node;
use super::{Built, Local, Lowering, Term};
use crate::Span;
use crate::check::Result;
use crate::check::scope::Scope;
use crate::check::unroll::counted;
use crate::model::{self, Effect, ExprKind, Op, Place, Type};
use crate::syntax::ast::{self, Expr, Name};

/// An [`Effect`] whose types are not known yet.
pub enum Statement {
    /// A write to a hard-wired register has no place.
    Write(Option<Place>, Term, Span),
    Do(Term, Span),
    If(Term, Vec<Statement>, Vec<Statement>),
}

/// The effects of an `if`, whose test may have become constant.
pub fn branch(test: model::Expr, then: Vec<Effect>, otherwise: Vec<Effect>) -> Vec<Effect> {
    match test.as_const() {
        Some(0) => otherwise,
        Some(_) => then,
        None if then.is_empty() && otherwise.is_empty() => Vec::new(),
        None => vec![Effect::If(test, then, otherwise)],
    }
}

impl Lowering<'_> {
    /// Lowers a block whose effects are a meaning.
    pub fn meaning(&mut self, block: &[ast::Statement], scope: &Scope) -> Result<(Vec<Statement>, Built)> {
        self.effects = Some(Vec::new());
        self.block(block, scope)?;
        Ok((self.effects.take().unwrap_or_default(), self.finish(false)?.0))
    }

    /// Lowers a block that is an expression. It can assign only to its own variables.
    pub(super) fn value_block(&mut self, block: &[ast::Statement], span: Span, scope: &Scope) -> Result<Term> {
        let Some((ast::Statement::Expr(value), before)) = block.split_last() else {
            bail!(span, "this block must end with its value");
        };
        if self.position == super::Position::Pattern {
            bail!(span, "a pattern cannot have a block");
        }
        let (outer, effects) = (self.locals.clone(), self.effects.take());
        for (_, local) in &mut self.locals {
            if let (Local::Variable(term), false) = (*local, self.inlining.last() == Some(&span)) {
                *local = Local::Fixed(term);
            }
        }
        before.iter().try_for_each(|statement| self.statement(statement, scope))?;
        let value = self.expr(value, scope)?;
        (self.locals, self.effects) = (outer, effects);
        Ok(value)
    }

    pub(super) fn block(&mut self, block: &[ast::Statement], scope: &Scope) -> Result<()> {
        let outer = self.locals.len();
        block.iter().try_for_each(|statement| self.statement(statement, scope))?;
        self.locals.truncate(outer);
        Ok(())
    }

    fn statement(&mut self, statement: &ast::Statement, scope: &Scope) -> Result<()> {
        if self.has_flow() { self.flow_statement(statement, scope) } else { self.plain_statement(statement, scope) }
    }

    pub(super) fn plain_statement(&mut self, statement: &ast::Statement, scope: &Scope) -> Result<()> {
        let checker = self.checker;
        match statement {
            ast::Statement::Let(name, value) => {
                let term = self.expr(value, scope)?;
                self.locals.push((name.text.clone(), Local::Variable(term)));
                Ok(())
            }
            ast::Statement::Assign(name, value) => self.assign(name, value, scope),
            ast::Statement::Goto(address) => {
                let (term, none) = (self.typed(address, checker.model.word, scope)?, self.terms.known(Type::NONE));
                let goto = self.terms.push(Node::Op(Op::Goto, None), none, vec![term], address.span)?;
                self.effect(Statement::Do(goto, address.span), address.span)
            }
            ast::Statement::Expr(expr) => {
                let term = self.expr(expr, scope)?;
                let is_external = matches!(self.terms.node(term), Node::Plain(ExprKind::External(_)));
                if is_external && self.terms.solution(self.terms.ty(term)).is_none() {
                    self.terms.expect_type(term, Type::NONE, expr.span)?;
                }
                self.effect(Statement::Do(term, expr.span), expr.span)
            }
            ast::Statement::If(test, then, otherwise) => {
                checker.nested(test.span, || match self.decide(test, scope)? {
                    Ok(holds) => self.block(if holds { then } else { otherwise }, scope),
                    Err(term) => self.both_ways(term, test.span, [then, otherwise], scope),
                })
            }
            ast::Statement::While(test, _) => bail!(test.span, "only a routine can have a `while`; use a `for` loop"),
            ast::Statement::Return(_, span) => bail!(*span, "only a routine can have a `return`"),
            ast::Statement::For(counter, bounds, body) => {
                for value in counted(bounds, self.bound(&bounds[0], scope)?, self.bound(&bounds[1], scope)?)? {
                    self.locals.push((counter.text.clone(), Local::Counter(value)));
                    checker.nested(counter.span, || self.block(body, scope))?;
                    self.locals.pop();
                }
                Ok(())
            }
        }
    }

    fn effect(&mut self, statement: Statement, span: Span) -> Result<()> {
        let Some(effects) = &mut self.effects else {
            bail!(span, "only a meaning can have effects; this block gives a value");
        };
        effects.push(statement);
        Ok(())
    }

    fn assign(&mut self, name: &Name, value: &Expr, scope: &Scope) -> Result<()> {
        let index = self.locals.iter().rposition(|(known, _)| *known == name.text);
        if let Some((index, Local::Variable(old))) = index.map(|index| (index, self.locals[index].1)) {
            let new = self.expr(value, scope)?;
            self.locals[index].1 = Local::Variable(new);
            return self.terms.expect(new, self.terms.ty(old), value.span);
        }
        let (place, ty) = self.place(name, scope)?;
        let term = self.typed(value, ty, scope)?;
        self.effect(Statement::Write(place, term, name.span), name.span)
    }

    fn bound(&mut self, bound: &Expr, scope: &Scope) -> Result<i64> {
        let mark = self.terms.mark();
        let term = self.expr(bound, scope)?;
        let Some(value) = self.peek(term, bound.span)? else { bail!(bound.span, "a loop's bound must be a constant") };
        self.rewind(mark);
        Ok(value)
    }

    /// Lowers both cases of an `if`. A variable that they leave different becomes a choice.
    fn both_ways(&mut self, test: Term, span: Span, blocks: [&[ast::Statement]; 2], scope: &Scope) -> Result<()> {
        let (before, outer) = (self.locals.clone(), self.effects.take());
        let mut run = |block| -> Result<_> {
            self.effects = outer.is_some().then(Vec::new);
            self.block(block, scope)?;
            Ok((std::mem::replace(&mut self.locals, before.clone()), self.effects.take().unwrap_or_default()))
        };
        let ((then_locals, then), (otherwise_locals, otherwise)) = (run(blocks[0])?, run(blocks[1])?);
        for (index, ((_, a), (_, b))) in then_locals.iter().zip(&otherwise_locals).enumerate() {
            if let (&Local::Variable(a), &Local::Variable(b)) = (a, b)
                && a != b
            {
                self.locals[index].1 = Local::Variable(self.choice(test, [a, b], span)?);
            }
        }
        self.effects = outer;
        if let Some(effects) = &mut self.effects {
            effects.push(Statement::If(test, then, otherwise));
        }
        Ok(())
    }
}

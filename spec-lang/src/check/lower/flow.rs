//! Lowers the body of a routine, where `if`, `while` and `return` are jumps between blocks.

use super::terms::{Node, Var};
use super::{Built, Local, Lowering, Term};
use crate::Span;
use crate::check::Result;
use crate::check::routines::Signature;
use crate::check::scope::Scope;
use crate::model::routine::{Action, Block, Exit};
use crate::model::{ExprKind, Op, Type};
use crate::syntax::ast::{self, Call, Expr, Name, Statement};

/// The blocks so far.
#[derive(Default)]
pub struct Flow {
    blocks: Vec<Block<Term>>,
    /// The block that is being filled; `None` after a `return`.
    current: Option<usize>,
    /// How many values have been named.
    names: usize,
    result: Type,
}

impl Flow {
    fn add_block(&mut self, dominator: Option<usize>) -> usize {
        self.blocks.push(Block { dominator, params: Vec::new(), actions: Vec::new(), exit: Exit::Return(None) });
        self.blocks.len() - 1
    }

    fn act(&mut self, action: Action<Term>) {
        if let Some(current) = self.current {
            self.blocks[current].actions.push(action);
        }
    }

    fn end_block(&mut self, exit: Exit<Term>) {
        if let Some(current) = self.current.take() {
            self.blocks[current].exit = exit;
        }
    }

    /// Ends the current block with a branch, and gives its two targets.
    fn branch(&mut self, test: Term) -> [usize; 2] {
        let targets = [self.add_block(self.current), self.add_block(self.current)];
        self.end_block(Exit::Branch(test, targets));
        targets
    }

    /// Forgets the effects of the terms from `mark` on.
    pub(super) fn rewind(&mut self, mark: Term) {
        if let Some(current) = self.current {
            let is_later = |action: &mut _| matches!(action, Action::Perform { effect, .. } if *effect >= mark);
            while self.blocks[current].actions.pop_if(is_later).is_some() {}
        }
    }
}

/// Whether `block` may assign to a variable called `name`.
fn assigns(block: &[Statement], name: &str) -> bool {
    block.iter().any(|statement| match statement {
        Statement::Assign(assigned, _) => assigned.text == name,
        Statement::If(_, then, otherwise) => assigns(then, name) || assigns(otherwise, name),
        Statement::For(_, _, body) | Statement::While(_, body) => assigns(body, name),
        _ => false,
    })
}

impl Lowering<'_> {
    pub fn routine(
        &mut self,
        routine: &ast::Routine,
        signature: &Signature,
        scope: &Scope,
    ) -> Result<(Vec<Block<Term>>, Built)> {
        (self.effects, self.flow.result) = (Some(Vec::new()), signature.result);
        self.flow.current = Some(self.flow.add_block(None));
        for ((name, _), &ty) in routine.parameters.iter().zip(&signature.parameters) {
            if self.local(&name.text).is_some() {
                bail!(name.span, "there are two parameters called `{}`", name.text);
            }
            let ty = self.terms.known(ty);
            let param = self.new_name(ty, name.span)?;
            self.flow.blocks[0].params.push(param);
            self.locals.push((name.text.clone(), Local::Variable(param)));
        }
        self.block(&routine.body, scope)?;
        if self.flow.current.is_some() && signature.result != Type::NONE {
            bail!(routine.name.span, "this routine can reach its end without a `return`");
        }
        Ok((std::mem::take(&mut self.flow.blocks), self.finish(false)?.0))
    }

    /// Whether statements are a routine's own, and not those of a meaning or of a block that gives a value.
    pub(super) fn has_flow(&self) -> bool {
        self.effects.is_some() && !self.flow.blocks.is_empty()
    }

    pub(super) fn flow_statement(&mut self, statement: &Statement, scope: &Scope) -> Result<()> {
        match statement {
            _ if self.flow.current.is_none() => {}
            Statement::Let(name, _) | Statement::Assign(name, _) => {
                self.plain_statement(statement, scope)?;
                if let Some(Local::Variable(value)) = self.local(&name.text) {
                    self.flow.act(Action::Compute(value));
                }
            }
            Statement::For(..) => self.plain_statement(statement, scope)?,
            Statement::Goto(address) => bail!(address.span, "a routine cannot have a `goto`"),
            Statement::Expr(expr) => {
                let names = self.flow.names;
                self.expr(expr, scope)?;
                if self.flow.names == names {
                    bail!(expr.span, "this has no effect");
                }
            }
            Statement::If(test, then, otherwise) => {
                self.checker.nested(test.span, || match self.decide(test, scope)? {
                    Ok(holds) => self.block(if holds { then } else { otherwise }, scope),
                    Err(term) => self.fork(term, test.span, [then, otherwise], scope),
                })?;
            }
            Statement::While(test, body) => self.checker.nested(test.span, || self.repeat(test, body, scope))?,
            Statement::Return(value, span) => {
                let value = match (value, self.flow.result) {
                    (None, Type::NONE) => None,
                    (None, ty) => bail!(*span, "this routine must return a value of type `{ty}`"),
                    (Some(value), Type::NONE) => bail!(value.span, "this routine has no result"),
                    (Some(value), ty) => Some(self.typed(value, ty, scope)?),
                };
                self.flow.end_block(Exit::Return(value));
            }
        }
        Ok(())
    }

    /// Lowers both cases of an `if`. A variable that they leave different is a parameter of the block after them.
    fn fork(&mut self, test: Term, span: Span, cases: [&[Statement]; 2], scope: &Scope) -> Result<()> {
        let (before, dominator) = (self.locals.clone(), self.flow.current);
        let mut ends = Vec::new();
        for (start, case) in self.flow.branch(test).into_iter().zip(cases) {
            (self.flow.current, self.locals) = (Some(start), before.clone());
            self.block(case, scope)?;
            ends.extend(self.flow.current.map(|end| (end, self.locals.clone())));
        }
        let [(_, then), (_, otherwise)] = &ends[..] else {
            (self.flow.current, self.locals) = ends.pop().map_or((None, before), |(end, locals)| (Some(end), locals));
            return Ok(());
        };
        let changed: Vec<usize> = (0..then.len()).filter(|&index| then[index] != otherwise[index]).collect();
        let join = self.flow.add_block(dominator);
        for end in &ends {
            (self.flow.current, self.locals) = (Some(end.0), end.1.clone());
            self.jump(join, &changed);
        }
        self.enter(join, &changed, span)
    }

    fn repeat(&mut self, test: &Expr, body: &[Statement], scope: &Scope) -> Result<()> {
        let varies = |(name, local): &(String, Local)| matches!(local, Local::Variable(_)) && assigns(body, name);
        let changed: Vec<usize> = (0..self.locals.len()).filter(|&index| varies(&self.locals[index])).collect();
        let head = self.flow.add_block(self.flow.current);
        self.jump(head, &changed);
        self.enter(head, &changed, test.span)?;
        let (test, at_head) = (self.typed(test, Type::I1, scope)?, self.locals.clone());
        let [start, after] = self.flow.branch(test);
        self.flow.current = Some(start);
        self.block(body, scope)?;
        self.jump(head, &changed);
        (self.flow.current, self.locals) = (Some(after), at_head);
        Ok(())
    }

    fn values_of(&self, variables: &[usize]) -> Vec<Term> {
        let value = |&index: &usize| if let Local::Variable(term) = self.locals[index].1 { Some(term) } else { None };
        variables.iter().filter_map(value).collect()
    }

    fn jump(&mut self, to: usize, variables: &[usize]) {
        self.flow.end_block(Exit::Jump(to, self.values_of(variables)));
    }

    /// Starts a block that receives `variables`.
    fn enter(&mut self, block: usize, variables: &[usize], span: Span) -> Result<()> {
        self.flow.current = Some(block);
        for (&index, old) in variables.iter().zip(self.values_of(variables)) {
            let param = self.new_name(self.terms.ty(old), span)?;
            self.flow.blocks[block].params.push(param);
            self.locals[index].1 = Local::Variable(param);
        }
        Ok(())
    }

    fn new_name(&mut self, ty: Var, span: Span) -> Result<Term> {
        let Ok(index) = u8::try_from(self.flow.names) else {
            bail!(span, "a routine may have at most 256 parameters, accesses, calls and merged variables");
        };
        self.flow.names += 1;
        self.terms.push(Node::Plain(ExprKind::Operand(index)), ty, Vec::new(), span)
    }

    /// In a routine, a load or a store happens where it is written.
    pub(super) fn in_order(&mut self, op: Op, term: Term, span: Span) -> Result<Term> {
        if self.flow.blocks.is_empty() || !matches!(op, Op::Load | Op::Store) {
            return Ok(term);
        }
        self.perform(term, span)
    }

    fn perform(&mut self, effect: Term, span: Span) -> Result<Term> {
        let result = self.new_name(self.terms.ty(effect), span)?;
        self.flow.act(Action::Perform { effect, result });
        Ok(result)
    }

    pub(super) fn call_routine(
        &mut self,
        name: &Name,
        signature: &Signature,
        call: &Call,
        scope: &Scope,
    ) -> Result<Term> {
        let args = call.args.iter().zip(&signature.parameters).map(|(arg, &ty)| self.typed(arg, ty, scope));
        let (args, ty) = (args.collect::<Result<_>>()?, self.terms.known(signature.result));
        let effect =
            self.terms.push(Node::Plain(ExprKind::External(name.text.as_str().into())), ty, args, call.span)?;
        self.perform(effect, call.span)
    }
}

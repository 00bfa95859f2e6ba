//! Turns expressions into typed terms: resolves names, inlines functions and unrolls loops.

mod calls;
mod flow;
mod statements;
mod terms;

pub use statements::{Statement, branch};
pub use terms::{Built, Term};

use dagsmith_ops::Ordering;

use super::names::unknown;
use super::scope::{Found, Scope};
use super::{Checker, Result};
use crate::model::{self, CaptureKind, Condition, ExprKind, Op, OperandKind, Place, Reg, Type};
use crate::syntax::Operator;
use crate::syntax::ast::{self, Expr, Name, Unary};
use crate::{Diagnostic, Span};
use terms::{Node, Terms};

/// Where an expression stands, which decides what its names may mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Value,
    /// Unknown names capture.
    Pattern,
    /// On a selection rule's right side, where names are instructions first.
    Result,
}

#[derive(Clone, Copy, PartialEq)]
enum Local {
    /// Bound by `let`, or a function's parameter.
    Variable(Term),
    /// A capture.
    Fixed(Term),
    Operand(u8, Term),
    Counter(i64),
}

/// One meaning, rule or constant on its way to the model.
pub struct Lowering<'c> {
    checker: &'c Checker<'c>,
    pub terms: Terms,
    pub position: Position,
    locals: Vec<(String, Local)>,
    /// How often a local's value has been used.
    reads: usize,
    pub captures: Vec<(Name, CaptureKind, Term)>,
    /// What the instructions that it names need.
    pub condition: Condition,
    /// The functions that are being inlined.
    inlining: Vec<Span>,
    /// Terms that must fit a register or an immediate of a type.
    carried: Vec<(Term, Type, Span)>,
    /// The effects so far, where effects are allowed.
    effects: Option<Vec<Statement>>,
    /// The blocks so far, in a routine.
    flow: flow::Flow,
}

/// The value of a constant expression: an `i1`, or a number that is 64 bits wide unless it says otherwise.
pub fn constant(checker: &Checker, expr: &Expr, scope: &Scope) -> Result<model::Expr> {
    let mut lowering = Lowering::new(checker);
    let term = lowering.expr(expr, scope)?;
    let value = lowering.terms.finish(Type::I64, false)?.0[term].clone();
    let Some(unknown) = value.parts().into_iter().find(|part| part.as_const().is_none()) else { return Ok(value) };
    let why = if unknown.args().is_empty() { "this is not a constant" } else { "this has no defined constant value" };
    Err(Diagnostic::error(expr.span, "expected a constant").label(unknown.span(), why).into())
}

impl<'c> Lowering<'c> {
    pub(in crate::check) fn new(checker: &'c Checker<'c>) -> Self {
        Lowering {
            checker,
            terms: Terms::default(),
            position: Position::Value,
            locals: Vec::new(),
            reads: 0,
            captures: Vec::new(),
            condition: Condition::ALWAYS,
            inlining: Vec::new(),
            carried: Vec::new(),
            effects: None,
            flow: flow::Flow::default(),
        }
    }

    pub fn bind_operand(&mut self, index: u8, name: &str, ty: Type, span: Span) -> Result<()> {
        let term = self.terms.leaf(ExprKind::Operand(index), ty, span)?;
        self.locals.push((name.to_owned(), Local::Operand(index, term)));
        Ok(())
    }

    pub fn bind_operands(&mut self, operands: &[model::Operand]) -> Result<()> {
        let model = &self.checker.model;
        let mut numbered = (0..).zip(operands);
        numbered.try_for_each(|(index, it)| self.bind_operand(index, &it.name, model.type_of(it.kind), it.span))
    }

    /// Lowers a rule's right side, which has the type of its left side or is an instruction that can hold that.
    pub fn result(&mut self, pattern: Term, rule: &ast::Rule, scope: &Scope) -> Result<Term> {
        if matches!(self.terms.node(pattern), Node::Op(Op::Branch, _)) {
            let target = self.terms.leaf(ExprKind::Target, self.checker.model.word, rule.result.span)?;
            self.locals.insert(0, ("target".to_owned(), Local::Fixed(target)));
        }
        let result = self.expr(&rule.result, scope)?;
        match (self.terms.node(result), self.terms.solution(self.terms.ty(result))) {
            (Node::Plain(ExprKind::Inst(_)), Some(ty)) if ty.is_int() => self.carry(pattern, ty, rule.pattern.span),
            _ => self.terms.alike([pattern, result], [rule.pattern.span, rule.result.span])?,
        }
        Ok(result)
    }

    /// Requires `term` to be of type `ty`, or a narrower integer, once all else is inferred.
    fn carry(&mut self, term: Term, ty: Type, span: Span) {
        self.carried.push((term, ty, span));
    }

    /// Converts every term, and counts the type variables. Without `generic`, a free type is the word.
    pub fn finish(&mut self, generic: bool) -> Result<(Built, u8)> {
        self.terms.settle_bitcasts();
        for (term, ty, span) in std::mem::take(&mut self.carried) {
            let found = self.terms.solution(self.terms.ty(term));
            if !found.is_some_and(|found| found.is_int() && ty.is_int() && found.width() < ty.width()) {
                self.terms.expect_type(term, ty, span)?;
            }
        }
        self.terms.finish(self.checker.model.word, generic)
    }

    pub fn typed(&mut self, expr: &Expr, ty: Type, scope: &Scope) -> Result<Term> {
        let term = self.expr(expr, scope)?;
        self.terms.expect_type(term, ty, expr.span).map(|()| term)
    }

    pub fn expr(&mut self, expr: &Expr, scope: &Scope) -> Result<Term> {
        let span = expr.span;
        self.checker.nested(span, || match &expr.kind {
            ast::ExprKind::Number(value, _) => self.literal((*value).into(), span),
            ast::ExprKind::Text(_) => bail!(span, "expected a value, found text"),
            ast::ExprKind::Name(name) => self.name(name, scope),
            ast::ExprKind::Constant(name) => self.capture(name, CaptureKind::Constant(None)),
            ast::ExprKind::Unary(operator, operand) => self.unary(*operator, operand, span, scope),
            ast::ExprKind::Binary(operator, sides) => self.binary(operator, sides, span, scope),
            ast::ExprKind::Select(parts) => self.select(parts, span, scope),
            ast::ExprKind::Call(call) => self.call(call, scope),
            ast::ExprKind::Ascribed(value, ty) => self.ascribed(value, ty, scope),
            ast::ExprKind::Block(statements) => self.value_block(statements, span, scope),
        })
    }

    fn literal(&mut self, value: i128, span: Span) -> Result<Term> {
        let ty = self.terms.fresh();
        self.terms.push(Node::Literal(value), ty, Vec::new(), span)
    }

    fn truth(&mut self, holds: bool, span: Span) -> Result<Term> {
        self.terms.leaf(ExprKind::Const(-i64::from(holds)), Type::I1, span)
    }

    fn local(&self, name: &str) -> Option<Local> {
        self.locals.iter().rev().find(|(known, _)| known == name).map(|&(_, local)| local)
    }

    fn name(&mut self, name: &Name, scope: &Scope) -> Result<Term> {
        let name = self.checker.splice(name, scope)?;
        let span = name.span;
        match self.local(&name.text) {
            Some(Local::Counter(value)) => return self.literal(value.into(), span),
            Some(Local::Variable(term) | Local::Fixed(term) | Local::Operand(_, term)) => {
                self.reads += 1;
                return Ok(term);
            }
            None => {}
        }
        match self.checker.find(&name.text, scope)? {
            Some(Found::Word(word, scope)) => self.expr(word, &scope),
            Some(Found::Number(value, _)) => self.literal(value.into(), span),
            Some(Found::Constant(value)) if value.ty() == Type::I1.into() => {
                self.truth(value.as_const() != Some(0), span)
            }
            Some(Found::Constant(value)) => self.literal(value.as_const().unwrap_or_default().into(), span),
            Some(Found::Other(..)) | None => self.unbound_name(&name, scope),
        }
    }

    fn unbound_name(&mut self, name: &Name, scope: &Scope) -> Result<Term> {
        let (checker, text, span) = (self.checker, name.text.as_str(), name.span);
        if let Ok(holds) = text.parse() {
            return self.truth(holds, span);
        }
        if let Some(&(_, ordering)) = Ordering::NAMED.iter().find(|(known, _)| *known == text) {
            return self.literal(ordering as i128, span);
        }
        if self.position == Position::Pattern {
            return self.capture(name, CaptureKind::Value);
        }
        if let Some(holds) = checker.is_mode(text) {
            return self.truth(holds, span);
        }
        match (text, checker.registers.find(text).transpose()?) {
            ("pc", _) => self.terms.leaf(ExprKind::Pc, checker.model.word, span),
            ("next_pc", _) => self.terms.leaf(ExprKind::NextPc, checker.model.word, span),
            (_, Some(reg)) => {
                let ty = self.register_type(reg, span)?;
                let constant = checker.model.register(reg).constant;
                self.terms.leaf(constant.map_or(ExprKind::Register(reg), ExprKind::Const), ty, span)
            }
            _ if checker.features.find(text).is_some() => bail!(span, "a value cannot depend on the feature `{text}`"),
            _ => {
                let known = self.locals.iter().map(|(name, _)| name.as_str()).chain(scope.names());
                Err(unknown("name", name, known.chain(checker.modes.iter().map(String::as_str))).into())
            }
        }
    }

    /// The widest type that a register holds.
    fn register_type(&self, reg: Reg, span: Span) -> Result<Type> {
        match self.checker.widest_class_with(reg) {
            Some(class) => Ok(self.checker.model.class(class).ty),
            None => bail!(span, "this register is in no class, so it has no type"),
        }
    }

    /// What assigning to a name that is no variable writes, and its type. A hard-wired register is no place.
    fn place(&self, name: &Name, scope: &Scope) -> Result<(Option<Place>, Type)> {
        let word = if self.local(&name.text).is_some() { name.clone() } else { self.checker.word(name, scope)? };
        match (self.local(&word.text), self.checker.registers.find(&word.text).transpose()?) {
            (Some(Local::Operand(index, term)), _) => {
                Ok((Some(Place::Operand(index)), self.terms.solution(self.terms.ty(term)).unwrap_or_default()))
            }
            (Some(_), _) => bail!(name.span, "`{}` cannot be assigned to", word.text),
            (None, Some(reg)) => {
                let place = self.checker.model.register(reg).constant.is_none().then_some(Place::Register(reg));
                Ok((place, self.register_type(reg, name.span)?))
            }
            (None, None) => {
                Err(unknown("operand or variable", &word, self.locals.iter().map(|(name, _)| name.as_str())).into())
            }
        }
    }

    fn capture(&mut self, name: &Name, kind: CaptureKind) -> Result<Term> {
        if self.position != Position::Pattern {
            bail!(name.span, "`{}` can be captured only in a pattern", name.text);
        }
        if let Some((first, known, term)) = self.captures.iter().find(|(known, ..)| known.text == name.text) {
            if *known == kind {
                return Ok(*term);
            }
            let error = Diagnostic::error(name.span, format!("`{}` is captured in two different ways", name.text));
            return Err(error.label(first.span, "first captured here").into());
        }
        let Ok(index) = u8::try_from(self.captures.len()) else { bail!(name.span, "a pattern has too many names") };
        let ty = match kind {
            CaptureKind::Symbol(_) => self.terms.known(self.checker.model.word),
            _ => self.terms.fresh(),
        };
        let term = self.terms.push(Node::Plain(ExprKind::Capture(index)), ty, Vec::new(), name.span)?;
        self.captures.push((name.clone(), kind, term));
        self.locals.push((name.text.clone(), Local::Fixed(term)));
        Ok(term)
    }

    fn ascribed(&mut self, value: &Expr, ty: &Name, scope: &Scope) -> Result<Term> {
        if let Some(ty) = self.checker.find_type(ty, scope)? {
            return self.typed(value, ty, scope);
        }
        let word = self.checker.word(ty, scope)?;
        match (self.checker.kinds.find(&word.text).transpose()?, &value.kind) {
            (Some(OperandKind::Immediate(kind)), ast::ExprKind::Name(name) | ast::ExprKind::Constant(name)) => {
                let symbol = self.checker.model.immediate(kind).symbol;
                self.capture(name, symbol.map_or(CaptureKind::Constant(Some(kind)), CaptureKind::Symbol))
            }
            (Some(OperandKind::Immediate(_)), _) => bail!(value.span, "only a name can be given an operand kind"),
            (Some(OperandKind::Register(_)), _) => bail!(ty.span, "expected a type, found the class `{}`", word.text),
            (None, _) => {
                Err(unknown("type or operand kind", &word, self.checker.kinds.names().chain(scope.names())).into())
            }
        }
    }

    fn unary(&mut self, operator: Unary, operand: &Expr, span: Span, scope: &Scope) -> Result<Term> {
        let term = match (operator, &operand.kind) {
            (Unary::Negate, ast::ExprKind::Number(value, _)) => return self.literal(-i128::from(*value), span),
            (Unary::Not, _) => self.typed(operand, Type::I1, scope)?,
            _ => self.expr(operand, scope)?,
        };
        let ty = self.terms.ty(term);
        if operator == Unary::Negate {
            return self.terms.push(Node::Negate, ty, vec![term], span);
        }
        let ones = self.terms.push(Node::Plain(ExprKind::Const(-1)), ty, Vec::new(), span)?;
        self.terms.push(Node::Op(Op::Xor, None), ty, vec![term, ones], span)
    }

    fn binary(&mut self, operator: &'static Operator, sides: &[Expr; 2], span: Span, scope: &Scope) -> Result<Term> {
        let terms = if operator.is_logical() {
            [self.typed(&sides[0], Type::I1, scope)?, self.typed(&sides[1], Type::I1, scope)?]
        } else {
            [self.expr(&sides[0], scope)?, self.expr(&sides[1], scope)?]
        };
        self.terms.alike(terms, [sides[0].span, sides[1].span])?;
        let ty = if operator.is_comparison() { self.terms.known(Type::I1) } else { self.terms.ty(terms[0]) };
        self.terms.push(Node::Operator(operator), ty, terms.to_vec(), span)
    }

    /// Lowers a test, or decides it if it has only modes and constants, so that the other case is not checked.
    fn decide(&mut self, test: &Expr, scope: &Scope) -> Result<std::result::Result<bool, Term>> {
        let (mark, reads) = (self.terms.mark(), self.reads);
        let term = self.typed(test, Type::I1, scope)?;
        if self.position != Position::Pattern
            && self.reads == reads
            && let Some(value) = self.peek(term, test.span)?
        {
            self.rewind(mark);
            return Ok(Ok(value != 0));
        }
        Ok(Err(term))
    }

    fn rewind(&mut self, mark: Term) {
        self.terms.rewind(mark);
        self.flow.rewind(mark);
        self.carried.retain(|(term, ..)| *term < mark);
    }

    fn peek(&self, term: Term, span: Span) -> Result<Option<i64>> {
        let (value, steps) = self.terms.peek(term);
        self.checker.spend(steps, span).map(|()| value)
    }

    fn select(&mut self, [test, then, otherwise]: &[Expr; 3], span: Span, scope: &Scope) -> Result<Term> {
        match self.decide(test, scope)? {
            Ok(holds) => self.expr(if holds { then } else { otherwise }, scope),
            Err(test) => {
                let values = [self.expr(then, scope)?, self.expr(otherwise, scope)?];
                self.terms.alike(values, [then.span, otherwise.span])?;
                self.choice(test, values, span)
            }
        }
    }

    fn choice(&mut self, test: Term, [then, otherwise]: [Term; 2], span: Span) -> Result<Term> {
        self.terms.push(Node::Op(Op::Select, None), self.terms.ty(then), vec![test, then, otherwise], span)
    }
}

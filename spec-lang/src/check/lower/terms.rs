//! Expressions whose types are still being inferred, and their conversion to the model's.

use std::collections::{BTreeMap, BTreeSet};

use dagsmith_ops::Shape;

use crate::check::Result;
use crate::model::{Expr, ExprKind, Op, Ty, Type};
use crate::syntax::Operator;
use crate::{Diagnostic, Span};

/// The most terms in one meaning or rule.
const MAX_TERMS: usize = 20_000;
/// The longest chain of operations.
const MAX_CHAIN: u32 = 512;

/// A term comes after its arguments.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(usize);

/// A type that may not be known yet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Var(usize);

#[derive(Clone, Copy)]
enum Slot {
    Free,
    Same(Var),
    Known(Type),
}

pub enum Node {
    Literal(i128),
    Width(Var),
    /// With the second type, if its shape has one.
    Op(Op, Option<Var>),
    /// Its operation depends on the type.
    Operator(&'static Operator),
    Negate,
    /// An expression in terms of operand zero, applied to the argument.
    Apply(Expr),
    Plain(ExprKind),
}

struct Entry {
    node: Node,
    ty: Var,
    args: Vec<Term>,
    span: Span,
}

#[derive(Default)]
pub struct Terms {
    entries: Vec<Entry>,
    slots: Vec<Slot>,
    /// The terms before this one are a pattern, which is kept as written.
    pattern_end: usize,
}

/// The model's expression for each term.
pub struct Built(Vec<Expr>);

impl std::ops::Index<Term> for Built {
    type Output = Expr;

    fn index(&self, term: Term) -> &Expr {
        &self.0[term.0]
    }
}

impl Built {
    pub fn all(&self) -> &[Expr] {
        &self.0
    }
}

impl Terms {
    pub fn fresh(&mut self) -> Var {
        self.slots.push(Slot::Free);
        Var(self.slots.len() - 1)
    }

    pub fn known(&mut self, ty: Type) -> Var {
        self.slots.push(Slot::Known(ty));
        Var(self.slots.len() - 1)
    }

    pub fn push(&mut self, node: Node, ty: Var, args: Vec<Term>, span: Span) -> Result<Term> {
        if self.entries.len() == MAX_TERMS {
            bail!(span, "this expands to more than {MAX_TERMS} operations");
        }
        self.entries.push(Entry { node, ty, args, span });
        Ok(Term(self.entries.len() - 1))
    }

    pub fn leaf(&mut self, kind: ExprKind, ty: Type, span: Span) -> Result<Term> {
        let ty = self.known(ty);
        self.push(Node::Plain(kind), ty, Vec::new(), span)
    }

    /// The term that will be made next.
    pub fn mark(&self) -> Term {
        Term(self.entries.len())
    }

    /// Forgets the terms from `mark` on.
    pub fn rewind(&mut self, mark: Term) {
        self.entries.truncate(mark.0);
    }

    pub fn end_pattern(&mut self) {
        self.pattern_end = self.entries.len();
    }

    pub fn ty(&self, term: Term) -> Var {
        self.entries[term.0].ty
    }

    pub fn node(&self, term: Term) -> &Node {
        &self.entries[term.0].node
    }

    fn root(&self, mut var: Var) -> Var {
        while let Slot::Same(other) = self.slots[var.0] {
            var = other;
        }
        var
    }

    pub fn solution(&self, var: Var) -> Option<Type> {
        if let Slot::Known(ty) = self.slots[self.root(var).0] { Some(ty) } else { None }
    }

    /// Makes two types the same, or gives them if they differ.
    fn unify(&mut self, a: Var, b: Var) -> Option<(Type, Type)> {
        let (a, b) = (self.root(a), self.root(b));
        match (self.solution(a), self.solution(b)) {
            (Some(a), Some(b)) => return (a != b).then_some((a, b)),
            (None, Some(_)) => self.slots[a.0] = Slot::Same(b),
            (Some(_), None) => self.slots[b.0] = Slot::Same(a),
            (None, None) if a != b => self.slots[a.max(b).0] = Slot::Same(a.min(b)),
            (None, None) => {}
        }
        None
    }

    /// Requires `term`, which is used at `span`, to have the type `wanted`.
    pub fn expect(&mut self, term: Term, wanted: Var, span: Span) -> Result<()> {
        match self.unify(self.ty(term), wanted) {
            Some((found, wanted)) => bail!(span, "expected {}, found {}", describe(wanted), describe(found)),
            None => Ok(()),
        }
    }

    pub fn expect_type(&mut self, term: Term, wanted: Type, span: Span) -> Result<()> {
        let wanted = self.known(wanted);
        self.expect(term, wanted, span)
    }

    /// Requires two terms to have one type.
    pub fn alike(&mut self, [a, b]: [Term; 2], [a_span, b_span]: [Span; 2]) -> Result<()> {
        let Some((a, b)) = self.unify(self.ty(a), self.ty(b)) else { return Ok(()) };
        let error = Diagnostic::error(b_span, "these must have the same type");
        let error = error.label(b_span, format!("this is {}", describe(b)));
        let error = error.label(a_span, format!("this is {}", describe(a)));
        Err(if a.is_int() && b.is_int() { error.help("convert one with `trunc`, `sext` or `zext`") } else { error }
            .into())
    }

    /// The value of a term that is constant already, with 64 bits for the types that are still free; and how many
    /// terms that took.
    pub fn peek(&self, term: Term) -> (Option<i64>, u32) {
        let (mut needed, mut pending) = (BTreeSet::new(), vec![term]);
        while let Some(term) = pending.pop() {
            if needed.insert(term) {
                pending.extend(&self.entries[term.0].args);
            }
        }
        let mut built: BTreeMap<Term, Expr> = BTreeMap::new();
        let value = needed.iter().try_fold(None, |_, &term| {
            let entry = &self.entries[term.0];
            if matches!(entry.node, Node::Width(of) if self.solution(of).is_none()) {
                return None;
            }
            let args = entry.args.iter().map(|arg| built[arg].clone()).collect();
            let expr = entry.build(args, &mut |var| self.solution(var).unwrap_or(Type::I64).into(), false).ok()?;
            Some(built.entry(term).or_insert(expr).as_const())
        });
        (value.flatten(), needed.len() as u32)
    }

    /// Where a float's bits have no type yet, they are an integer of its width.
    pub fn settle_bitcasts(&mut self) {
        for index in 0..self.entries.len() {
            if let Entry { node: Node::Op(Op::Bitcast, Some(from)), ty, .. } = self.entries[index] {
                for (float, bits) in [(from, ty), (ty, from)] {
                    if let (Some(float), None) = (self.solution(float).filter(|ty| ty.is_float()), self.solution(bits))
                    {
                        let int = self.known(float.as_int());
                        self.unify(bits, int);
                    }
                }
            }
        }
    }

    /// Converts every term. A free type becomes `default`; with `generic`, one in the pattern becomes a variable.
    pub fn finish(&self, default: Type, generic: bool) -> Result<(Built, u8)> {
        let mut variables: Vec<Var> = Vec::new();
        let mut built: Vec<Expr> = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let in_pattern = index < self.pattern_end;
            let mut resolve = |var: Var| {
                let root = self.root(var);
                if generic && in_pattern && self.solution(root).is_none() && !variables.contains(&root) {
                    variables.push(root);
                }
                let variable = variables.iter().position(|&known| known == root).map(|index| Ty::Var(index as u8));
                variable.unwrap_or(self.solution(root).unwrap_or(default).into())
            };
            let args = entry.args.iter().map(|arg| built[arg.0].clone()).collect();
            let expr = entry.build(args, &mut resolve, in_pattern)?;
            if expr.depth() > MAX_CHAIN {
                bail!(entry.span, "this expands to a chain of more than {MAX_CHAIN} operations");
            }
            built.push(expr);
        }
        Ok((Built(built), variables.len() as u8))
    }
}

pub fn describe(ty: impl Into<Ty>) -> String {
    match ty.into() {
        Ty::NONE => "an effect with no value".to_owned(),
        Ty::Known(ty) => format!("`{ty}`"),
        Ty::Var(_) => "an integer of any width".to_owned(),
    }
}

fn is_float(ty: Ty) -> bool {
    ty.known().is_some_and(Type::is_float)
}

fn is_int(ty: Ty) -> bool {
    ty.known().is_none_or(Type::is_int)
}

impl Entry {
    fn build(&self, mut args: Vec<Expr>, resolve: &mut impl FnMut(Var) -> Ty, in_pattern: bool) -> Result<Expr> {
        let (ty, span) = (resolve(self.ty), self.span);
        let operation = |op: Op, from: Ty, args: Vec<Expr>| -> Result<Expr> {
            check_types(op, ty, from, span)?;
            if let (Op::Bitcast, Some(bits)) = (op, args.first().and_then(Expr::as_const)) {
                return Ok(Expr::constant(bits, ty, span));
            }
            let make = if in_pattern && op == Op::Select { Expr::new } else { Expr::folded };
            Ok(make(ExprKind::Op(op, from), ty, args, span))
        };
        if let Some(effect) = args.iter().find(|arg| arg.ty() == Ty::NONE) {
            bail!(effect.span(), "this is an effect, and has no value");
        }
        match &self.node {
            Node::Literal(value) => literal(*value, ty, span),
            Node::Width(of) => match resolve(*of) {
                Ty::Known(of) => literal(of.width().into(), ty, span),
                Ty::Var(_) if !is_int(ty) => literal(0, ty, span),
                Ty::Var(of) => Ok(Expr::new(ExprKind::Width(of), ty, args, span)),
            },
            Node::Op(op, from) => operation(*op, from.map_or(Ty::NONE, resolve), args),
            Node::Operator(operator) => {
                let input = args[0].ty();
                let meaning = if is_float(input) { operator.on_floats } else { Some(operator.on_ints) };
                let Some((op, swapped)) = meaning else { bail!(span, "`{}` does not work on floats", operator.text) };
                if swapped {
                    args.reverse();
                }
                let result = operation(op, if operator.is_comparison() { input } else { Ty::NONE }, args)?;
                if op == Op::FEq && operator.on_ints.0 == Op::Ne {
                    return operation(Op::Xor, Ty::NONE, vec![result, Expr::constant(-1, ty, span)]);
                }
                Ok(result)
            }
            Node::Negate if is_float(ty) => operation(Op::FNeg, Ty::NONE, args),
            Node::Negate => operation(Op::Sub, Ty::NONE, vec![Expr::constant(0, ty, span), args.remove(0)]),
            Node::Apply(body) => {
                Ok(body.replace(|part| (*part.kind() == ExprKind::Operand(0)).then(|| args[0].clone())))
            }
            Node::Plain(kind) => Ok(Expr::new(kind.clone(), ty, args, span)),
        }
    }
}

/// A literal may be read as signed or as unsigned, but must not lose bits.
fn literal(value: i128, ty: Ty, span: Span) -> Result<Expr> {
    if !is_int(ty) {
        let error = Diagnostic::error(span, format!("expected {}, found an integer", describe(ty)));
        return Err(if is_float(ty) { error.help("write a float as `bitcast` of its bits") } else { error }.into());
    }
    let fits = match ty.known().map(Type::width).filter(|&width| width <= 64) {
        Some(width) => (-1 << (width - 1)..1 << width).contains(&value),
        None => i64::try_from(value).is_ok(),
    };
    if !fits {
        bail!(span, "{value} does not fit a constant of {}", describe(ty));
    }
    Ok(Expr::constant(value as i64, ty, span))
}

/// Checks what unification cannot: integers against floats, and which way a conversion goes.
fn check_types(op: Op, ty: Ty, from: Ty, span: Span) -> Result<()> {
    let widths = from.known().zip(ty.known()).map(|(from, ty)| from.width().cmp(&ty.width()));
    let (widens, narrows) = (widths.is_none_or(|order| order.is_le()), widths.is_none_or(|order| order.is_ge()));
    let (ints, floats) = (is_int(from) && is_int(ty), is_float(from) && is_float(ty));
    let (fine, takes) = match (op.shape(), op) {
        (Shape::Int(_), _) => (is_int(ty), "integers"),
        (Shape::Float(_), _) => (is_float(ty), "floats"),
        (Shape::IntTest, _) => (is_int(from), "integers"),
        (Shape::FloatTest, _) => (is_float(from), "floats"),
        (_, Op::Trunc) => (ints && narrows, "an integer to a narrower one"),
        (_, Op::ZExt | Op::SExt | Op::LoadSigned | Op::LoadUnsigned) => (ints && widens, "an integer to a wider one"),
        (_, Op::Bitcast) => (widens && narrows, "a value to one of the same width"),
        (_, Op::FloatExtend) => (floats && widens, "a float to a wider one"),
        (_, Op::FloatNarrow) => (floats && narrows, "a float to a narrower one"),
        (_, Op::SToFloat | Op::UToFloat) => (is_int(from) && is_float(ty), "an integer to a float"),
        (Shape::Convert, _) => (is_float(from) && is_int(ty), "a float to an integer"),
        (Shape::Atomic(_), _) => (is_int(ty), "integers"),
        (Shape::Load, _) => (ty != Ty::NONE, "an address to a value"),
        _ => (true, ""),
    };
    let found = match op.shape() {
        _ if fine => return Ok(()),
        Shape::Convert | Shape::Load => format!("{} to {}", describe(from), describe(ty)),
        Shape::IntTest | Shape::FloatTest => describe(from),
        _ => describe(ty),
    };
    bail!(span, "`{}` takes {takes}, not {found}", op.name())
}

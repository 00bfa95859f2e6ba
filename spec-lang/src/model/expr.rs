//! Typed expressions: meanings, patterns, guards and the results of rules.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use dagsmith_ops::{Shape, eval, sign_extend};
use rustc_hash::FxHashMap;

use super::{KindId, ModifierId, Op, Opcode, Reg, Type};
use crate::Span;

/// The type of an expression.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Ty {
    /// This type. [`Type::NONE`] is that of an effect.
    Known(Type),
    /// Any integer type; only in the prelude. Every variable of a rule occurs in its pattern.
    Var(u8),
}

impl Ty {
    /// The type of an effect, and the `from` of an operation that has none.
    pub const NONE: Ty = Ty::Known(Type::NONE);

    /// The type, unless it is a variable.
    pub fn known(self) -> Option<Type> {
        match self {
            Ty::Known(ty) => Some(ty),
            Ty::Var(_) => None,
        }
    }
}

impl From<Type> for Ty {
    fn from(ty: Type) -> Ty {
        Ty::Known(ty)
    }
}

/// What an [`Expr`] is, apart from its type and its arguments.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum ExprKind {
    /// An integer or a float's bits, sign-extended from its width, so `true` is -1.
    /// If the type is a variable, it is cut to that width when used.
    Const(i64),
    /// In a meaning, an operand's value before the instruction. In a modifier, its argument.
    Operand(u8),
    /// In a rule, an entry of [`Rule::captures`](super::Rule::captures).
    Capture(u8),
    /// A fixed register. In a meaning a hard-wired one is a `Const`; as an instruction's argument it is not.
    Register(Reg),
    /// The instruction's address.
    Pc,
    /// The address after the instruction.
    NextPc,
    /// In a rule for `branch`, the label.
    Target,
    /// An operation, with the second type that its [`Shape`] names, or else [`Ty::NONE`].
    ///
    /// `a > b` is `Lt(b, a)`, `a <= b` is `Ge(b, a)`, `-a` is `Sub(0, a)`, `~a` and `!a` are `Xor(a, -1)`, and `&&`
    /// and `||` are `And` and `Or`. A plain load's or an atomic's `from` is its own type.
    Op(Op, Ty),
    /// The width of a type variable.
    Width(u8),
    /// Whether the one argument, a constant, is of this kind.
    Fits(KindId),
    /// The address of a read-only copy of the one argument, a constant.
    Literal,
    /// A modifier of the one argument, which is a symbol. On a number, a modifier is replaced by its value.
    Modified(ModifierId),
    /// Reads or changes state outside the model.
    External(Arc<str>),
    /// On a rule's right side, an instruction. There is an argument for each operand that it reads, in order, with
    /// defaults filled in. An integer argument may be narrower than its operand, and the pattern than the result.
    Inst(Opcode),
}

struct Node {
    kind: ExprKind,
    ty: Ty,
    args: Vec<Expr>,
    span: Span,
    depth: u32,
    fingerprint: u128,
}

/// An expression, which is cheap to clone and shares its parts.
///
/// Equality and hashing take constant time, go by structure and ignore spans. A shared part may be reached along
/// very many paths, so walk with [`Expr::parts`] or [`Expr::replace`], or keep a map of what has been seen.
#[derive(Clone)]
pub struct Expr(Arc<Node>);

impl Expr {
    /// An expression exactly as given.
    pub fn new(kind: ExprKind, ty: impl Into<Ty>, args: Vec<Expr>, span: Span) -> Expr {
        let ty = ty.into();
        let half = |seed: u8| {
            let mut hasher = DefaultHasher::new();
            (seed, &kind, ty, &args).hash(&mut hasher);
            u128::from(hasher.finish())
        };
        let fingerprint = half(0) << 64 | half(1);
        let depth = 1 + args.iter().map(Expr::depth).max().unwrap_or(0);
        Expr(Arc::new(Node { kind, ty, args, span, depth, fingerprint }))
    }

    /// A constant, cut to its type's width.
    pub fn constant(value: i64, ty: impl Into<Ty>, span: Span) -> Expr {
        let ty = ty.into();
        let width = ty.known().map_or(64, |ty| ty.width().clamp(1, 64));
        Expr::new(ExprKind::Const(sign_extend(value, width)), ty, Vec::new(), span)
    }

    /// Like [`Expr::new`], but folds constants, a select on a constant and a conversion to the same type.
    pub fn folded(kind: ExprKind, ty: impl Into<Ty>, args: Vec<Expr>, span: Span) -> Expr {
        let ty = ty.into();
        if let ExprKind::Op(op, from) = kind {
            if op.shape() == Shape::Convert && from == ty {
                return args[0].clone();
            }
            if let (Op::Select, Some(test)) = (op, args.first().and_then(Expr::as_const)) {
                return args[if test != 0 { 1 } else { 2 }].clone();
            }
            if let Some(value) = evaluate(op, ty, from, &args) {
                return Expr::constant(value, ty, span);
            }
        }
        Expr::new(kind, ty, args, span)
    }

    /// What it is.
    pub fn kind(&self) -> &ExprKind {
        &self.0.kind
    }

    /// Its type.
    pub fn ty(&self) -> Ty {
        self.0.ty
    }

    /// Its arguments.
    pub fn args(&self) -> &[Expr] {
        &self.0.args
    }

    /// Where it was written.
    pub fn span(&self) -> Span {
        self.0.span
    }

    /// The most nodes on a path to a leaf. The checker keeps this small enough for recursion.
    pub fn depth(&self) -> u32 {
        self.0.depth
    }

    /// Its value, if it is a constant.
    pub fn as_const(&self) -> Option<i64> {
        if let ExprKind::Const(value) = *self.kind() { Some(value) } else { None }
    }

    /// Its operation, if it is one.
    pub fn as_op(&self) -> Option<Op> {
        if let ExprKind::Op(op, _) = *self.kind() { Some(op) } else { None }
    }

    /// Each distinct part once, arguments before their users and so itself last.
    pub fn parts(&self) -> Vec<&Expr> {
        fn visit<'a>(expr: &'a Expr, seen: &mut FxHashMap<&'a Expr, ()>, parts: &mut Vec<&'a Expr>) {
            if seen.insert(expr, ()).is_none() {
                expr.args().iter().for_each(|arg| visit(arg, seen, parts));
                parts.push(expr);
            }
        }
        let mut parts = Vec::new();
        visit(self, &mut FxHashMap::default(), &mut parts);
        parts
    }

    /// Replaces each part for which `with` gives something, and folds what that makes constant.
    pub fn replace(&self, mut with: impl FnMut(&Expr) -> Option<Expr>) -> Expr {
        let mut new: FxHashMap<&Expr, Expr> = FxHashMap::default();
        for part in self.parts() {
            let replaced = with(part).unwrap_or_else(|| {
                let args = part.args().iter().map(|arg| new[arg].clone()).collect();
                Expr::folded(part.kind().clone(), part.ty(), args, part.span())
            });
            new.insert(part, replaced);
        }
        new[self].clone()
    }
}

fn evaluate(op: Op, ty: Ty, from: Ty, args: &[Expr]) -> Option<i64> {
    let mut values = [0; 3];
    for (value, arg) in values.iter_mut().zip(args) {
        *value = arg.as_const()?;
    }
    eval(op, ty.known()?, from.known()?, values)
}

impl PartialEq for Expr {
    fn eq(&self, other: &Expr) -> bool {
        self.0.fingerprint == other.0.fingerprint
    }
}

impl Eq for Expr {}

impl Hash for Expr {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.fingerprint.hash(state);
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            ExprKind::Const(value) => write!(f, "{value}")?,
            ExprKind::Op(op, _) => f.write_str(op.name())?,
            kind => write!(f, "{kind:?}")?,
        }
        match self.ty() {
            Ty::Known(ty) => write!(f, ":{ty}")?,
            Ty::Var(index) => write!(f, ":T{index}")?,
        }
        if self.args().is_empty() { Ok(()) } else { write!(f, "{:?}", self.args()) }
    }
}

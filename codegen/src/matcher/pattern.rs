//! Turns a rule's pattern into tests.

use dagsmith_ops::{Op, Shape};
use dagsmith_spec_lang::derive::term;
use dagsmith_spec_lang::model::{CaptureKind, Condition, Expr, ExprKind, Model, Rule, Ty};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use rustc_hash::FxHashMap;

use super::function::{Function, Test};
use super::support::{Support, number, op_path};

/// What a rule is for.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    /// Selection. `number` is the rule's place in the table of sources.
    Select { model: &'a Model, number: usize, shares: bool },
    /// Simplification, which computes its constants.
    Rewrite(usize),
    /// Expansion, which makes its constants as nodes, so that it works at any width.
    Expand(usize),
}

// The stages of tests. At depth `d` a node's operation is tested at stage `2d - 1`, and its types at stage `2d`.
const FEATURES: usize = 1;
const EQUALITIES: usize = 1000;
const VALUES: usize = 1001;
const GUARDS: usize = 1002;

/// The code for one rule, as it is put together.
pub struct RuleCode<'a> {
    pub(super) rule: &'a Rule,
    pub(super) mode: Mode<'a>,
    pub(super) function: &'a mut Function,
    pub(super) support: &'a mut Support,
    pub(super) tests: Vec<Test>,
    /// The id of each captured node.
    pub(super) ids: FxHashMap<u8, TokenStream>,
    /// The value of each constant that is captured or computed.
    pub(super) numbers: FxHashMap<Expr, TokenStream>,
    /// The `bool` for each test that is computed.
    pub(super) truths: FxHashMap<Expr, TokenStream>,
    types: FxHashMap<u8, TokenStream>,
}

/// A place in a pattern.
struct Place {
    /// The indices of the operands that lead to it, as digits.
    path: String,
    id: TokenStream,
    node: TokenStream,
}

impl<'a> RuleCode<'a> {
    /// Starts on a rule of `function`.
    pub fn new(rule: &'a Rule, mode: Mode<'a>, function: &'a mut Function, support: &'a mut Support) -> RuleCode<'a> {
        let (ids, numbers, truths, types) = Default::default();
        RuleCode { rule, mode, function, support, tests: Vec::new(), ids, numbers, truths, types }
    }

    /// Adds the rule to its function.
    pub fn add(mut self, comment: &str) {
        let rule = self.rule;
        let node = if self.selects() {
            self.function.variable("n", quote!(*s.node(id))).into_token_stream()
        } else {
            quote!(n)
        };
        if term::is_constant(&rule.pattern, &rule.captures) {
            self.has_type(0, quote!(#node.ty), rule.pattern.ty());
        }
        self.visit(&rule.pattern, &Place { path: String::new(), id: quote!(id), node });
        if let Mode::Select { model, .. } = self.mode
            && rule.condition != Condition::ALWAYS
        {
            let condition = self.support.condition(model, rule.condition);
            self.test(FEATURES, quote!(s.has(#condition)), None);
        }
        for test in term::conjuncts(rule.guard.as_ref()) {
            let holds = self.truth(&test);
            self.then(holds);
        }
        let action = self.action(comment);
        self.function.add(self.tests, action);
    }

    pub(super) fn selects(&self) -> bool {
        matches!(self.mode, Mode::Select { .. })
    }

    pub(super) fn ty(&mut self, ty: Ty) -> TokenStream {
        match ty {
            Ty::Known(ty) => self.support.ty(ty),
            Ty::Var(index) => self.types[&index].clone(),
        }
    }

    /// The type, which must be one that numbers can be computed in.
    pub(super) fn small_ty(&mut self, ty: Ty) -> TokenStream {
        let code = self.ty(ty);
        if ty.known().is_none() {
            self.test(VALUES, quote!(#code.is_small_int()), None);
        }
        code
    }

    fn test(&mut self, stage: usize, subject: TokenStream, case: Option<TokenStream>) {
        let test = Test { subject: subject.into(), case: case.map(Into::into), stage };
        if !self.tests.iter().any(|known| known.subject == test.subject) {
            self.tests.push(test);
        }
    }

    /// Adds a condition that is tested after all others so far.
    pub(super) fn then(&mut self, holds: TokenStream) {
        self.test(GUARDS + self.tests.len(), holds, None);
    }

    fn has_type(&mut self, stage: usize, field: TokenStream, ty: Ty) {
        match ty {
            Ty::Var(index) if !self.types.contains_key(&index) => drop(self.types.insert(index, field)),
            Ty::Var(_) => {
                let other = self.ty(ty);
                self.test(EQUALITIES, quote!(#field == #other), None);
            }
            Ty::Known(_) => {
                let case = self.ty(ty);
                self.test(stage, field, Some(case));
            }
        }
    }

    /// The root's operation is that of the function.
    fn has_op(&mut self, place: &Place, op: Op) {
        let node = &place.node;
        if !place.path.is_empty() {
            self.test(2 * place.path.len() - 1, quote!(#node.op), Some(op_path(op)));
        }
    }

    fn visit(&mut self, part: &Expr, place: &Place) {
        let id = &place.id;
        match (part.kind(), term::capture_kind(part, &self.rule.captures)) {
            (&ExprKind::Op(op, from), _) => self.visit_operation(part, op, from, place),
            (&ExprKind::Capture(index), Some(kind @ (CaptureKind::Value | CaptureKind::Symbol(_)))) => {
                if let CaptureKind::Symbol(kind) = kind {
                    self.has_op(place, kind.ops()[0]);
                }
                match self.ids.get(&index) {
                    Some(first) => self.test(EQUALITIES, quote!(#first == #id), None),
                    None => drop(self.ids.insert(index, id.clone())),
                }
            }
            _ => self.visit_constant(part, place),
        }
    }

    fn visit_operation(&mut self, part: &Expr, op: Op, from: Ty, place: &Place) {
        let (Place { path, id, node }, stage) = (place, 2 * place.path.len());
        self.has_op(place, op);
        // A type that the shape or the other type settles needs no test.
        if !matches!(op.shape(), Shape::IntTest | Shape::FloatTest) && part.ty() != Ty::NONE {
            self.has_type(stage, quote!(#node.ty), part.ty());
        }
        if from != Ty::NONE && (from != part.ty() || op.shape() == Shape::IntTest) {
            self.has_type(stage, quote!(#node.from), from);
        }
        if !path.is_empty() {
            let allowed = match self.mode {
                Mode::Select { shares: true, .. } => quote!(s.covers(#id)),
                Mode::Select { shares: false, .. } => quote!(s.covers_alone(#id)),
                Mode::Rewrite(_) | Mode::Expand(_) => quote!(b.sees(#id)),
            };
            self.test(VALUES, allowed, None);
        }
        let graph = if self.selects() { quote!(s) } else { quote!(b) };
        for (index, arg) in (0..).zip(part.args()) {
            let (path, index) = (format!("{path}{index}"), number(index));
            let id = quote!(#node.args[#index]);
            let node = self.function.variable(&format!("n{path}"), quote!(*#graph.node(#id))).into_token_stream();
            self.visit(arg, &Place { path, id, node });
        }
    }

    fn visit_constant(&mut self, part: &Expr, place: &Place) {
        self.has_op(place, Op::Const);
        let (ty, node) = (self.small_ty(part.ty()), &place.node);
        let value = self.function.variable(&format!("k{}", place.path), quote!(value(&#node, #ty)));
        match (part.as_const(), self.numbers.get(part)) {
            // Other numbers change when they are cut to a width.
            (Some(literal), _) if part.ty().known().is_some() || matches!(literal, 0 | -1) => {
                self.test(VALUES, quote!(#value), Some(number(literal)));
            }
            (Some(literal), _) => {
                let (equal, literal) = (self.support.operation(Op::Eq), number(literal));
                self.test(VALUES, quote!(#equal(#ty, #value, #literal)), None);
            }
            (None, Some(first)) => self.test(VALUES, quote!(#first == #value), None),
            (None, None) => drop(self.numbers.insert(part.clone(), quote!(#value))),
        }
    }
}

//! Code that computes guards and constant operands.

use dagsmith_ops::{Op, Shape};
use dagsmith_spec_lang::derive::term;
use dagsmith_spec_lang::model::{Expr, ExprKind, Ty, Type};
use proc_macro2::TokenStream;
use quote::quote;

use super::pattern::{Mode, RuleCode};
use super::support::number;

impl RuleCode<'_> {
    /// A `bool` for a constant `i1`.
    pub(super) fn truth(&mut self, test: &Expr) -> TokenStream {
        if let Some(known) = self.truths.get(test) {
            return known.clone();
        }
        let code = match (test.kind(), test.args()) {
            (ExprKind::Op(Op::And, _), [a, b]) => {
                let (a, b) = (self.truth(a), self.truth(b));
                quote!((#a && #b))
            }
            (ExprKind::Op(Op::Or, _), [a, b]) => {
                let (a, b) = (self.truth(a), self.truth(b));
                quote!((#a || #b))
            }
            (ExprKind::Op(Op::Xor, _), [a, b]) if b.as_const() == Some(-1) => {
                let a = self.truth(a);
                quote!(!#a)
            }
            (&ExprKind::Op(op, from), _) if op.shape() == Shape::IntTest => self.call(op, &[from], test),
            (&ExprKind::Fits(kind), [value]) if let Mode::Select { model, .. } = self.mode => {
                let (fits, value) = (self.support.fits(model, kind), self.number(value));
                quote!(#fits(#value))
            }
            _ => {
                let value = self.number(test);
                quote!((#value != 0))
            }
        };
        let code = if self.is_shared(test) { self.shared("holds", code) } else { code };
        self.truths.insert(test.clone(), code.clone());
        code
    }

    /// An `i64` for a constant. If it can be undefined, the rule gains a test that it is not.
    pub(super) fn number(&mut self, constant: &Expr) -> TokenStream {
        if let Some(known) = self.numbers.get(constant) {
            return known.clone();
        }
        let code = match (constant.kind(), constant.args()) {
            (&ExprKind::Const(value), _) => return number(value),
            (&ExprKind::Width(index), _) => {
                let ty = self.ty(Ty::Var(index));
                return quote!(i64::from(#ty.width()));
            }
            (ExprKind::Op(Op::Bitcast, _), [bits]) => return self.number(bits),
            (&ExprKind::Op(op, from), _) if op.shape() != Shape::IntTest => self.operation(op, from, constant),
            _ => {
                let test = self.truth(constant);
                quote!(-i64::from(#test))
            }
        };
        self.numbers.insert(constant.clone(), code.clone());
        code
    }

    fn operation(&mut self, op: Op, from: Ty, constant: &Expr) -> TokenStream {
        let types = if from.known() == Some(Type::NONE) { vec![constant.ty()] } else { vec![constant.ty(), from] };
        let call = self.call(op, &types, constant);
        if term::is_partial(op) {
            let (name, defined) = self.function.unwrapped("v", call);
            self.then(defined);
            return quote!(#name);
        }
        if self.is_shared(constant) { self.shared("v", call) } else { call }
    }

    fn call(&mut self, op: Op, types: &[Ty], constant: &Expr) -> TokenStream {
        let mut args: Vec<_> = types.iter().map(|&ty| self.small_ty(ty)).collect();
        args.extend(constant.args().iter().map(|arg| self.number(arg)));
        let name = self.support.operation(op);
        quote!(#name(#(#args),*))
    }

    fn shared(&mut self, hint: &str, code: TokenStream) -> TokenStream {
        let name = self.function.variable(hint, code);
        quote!(#name)
    }

    /// Whether the rule uses a constant more than once.
    fn is_shared(&self, constant: &Expr) -> bool {
        let mut users = self.rule.result.parts();
        users.extend(self.rule.guard.iter().flat_map(Expr::parts));
        users.into_iter().flat_map(Expr::args).filter(|arg| *arg == constant).count() > 1
    }
}

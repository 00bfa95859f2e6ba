//! Checks `routine`.

use dagsmith_ops::Shape;

use super::lower::Lowering;
use super::scope::Scope;
use super::unroll::Decl;
use super::{Checker, File, Result, blank_model};
use crate::Diagnostic;
use crate::model::routine::{Library, Routine};
use crate::model::{Expr, ExprKind, Model, Op, Type};
use crate::syntax::ast::{self, ItemKind, Name};

#[derive(Clone)]
pub struct Signature {
    pub parameters: Vec<Type>,
    pub result: Type,
}

/// Checks the runtime library in the mode `modes[mode]`, whose addresses are of type `word`.
pub fn library(
    files: &[File],
    modes: &[String],
    mode: usize,
    word: Type,
) -> std::result::Result<Library, Vec<Diagnostic>> {
    let mut checker = Checker::new(Model { mode: modes[mode].clone(), word, ..blank_model() }, modes);
    let decls = checker.unroll(files)?;
    for decl in &decls {
        if !matches!(decl.item.kind, ItemKind::Routine(_) | ItemKind::Define(_) | ItemKind::If(..)) {
            checker.report(Diagnostic::error(decl.head(), "the runtime library cannot have this"));
        }
    }
    let written = checker.named(&decls, of_kind!(Routine));
    for (name, decl, routine) in &written {
        let signature = checker.attempt(decl.item.span, checker.signature(routine, &decl.scope));
        let declared = checker.routines.declare(name, signature);
        checker.attempt(decl.item.span, declared);
    }
    let check = |(name, decl, routine): &(Name, &Decl, &ast::Routine)| {
        checker.attempt(decl.item.span, checker.routine(name, routine, &decl.scope))
    };
    let routines = written.iter().filter_map(check).collect();
    checker.verdict().map(|()| Library { word, routines })
}

/// Routines keep to what every target has, or can build with no help from the library's floats.
fn is_allowed(part: &Expr) -> bool {
    use Op::*;
    match *part.kind() {
        ExprKind::Const(_) | ExprKind::Operand(_) => true,
        ExprKind::Op(op, _) => {
            matches!(op, Add | Sub | Mul | SDiv | UDiv | SRem | URem | And | Or | Xor | Shl | LShr | AShr)
                || op.shape() == Shape::IntTest && op.inverse().is_some()
                || matches!(op, Select | Trunc | ZExt | SExt | Bitcast)
        }
        _ => false,
    }
}

impl Checker<'_> {
    /// Reports the routines in a spec that is not the runtime library.
    pub(super) fn refuse_routines(&self, decls: &[Decl]) {
        for decl in decls.iter().filter(|decl| matches!(decl.item.kind, ItemKind::Routine(_))) {
            self.report(Diagnostic::error(decl.head(), "only the runtime library can have a `routine`"));
        }
    }

    fn signature(&self, routine: &ast::Routine, scope: &Scope) -> Result<Signature> {
        let parameters = routine.parameters.iter().map(|(_, ty)| self.type_named(ty, scope)).collect::<Result<_>>()?;
        let result = routine.result.as_ref().map_or(Ok(Type::NONE), |ty| self.type_named(ty, scope))?;
        Ok(Signature { parameters, result })
    }

    fn routine(&self, name: &Name, written: &ast::Routine, scope: &Scope) -> Result<Routine> {
        let signature = self.routines.get(name)?;
        let (blocks, built) = Lowering::new(self).routine(written, &signature, scope)?;
        let convert = |&term: &_, is_effect: bool| -> Result<Expr> {
            let expr: &Expr = &built[term];
            let pure = if is_effect { expr.args() } else { std::slice::from_ref(expr) };
            let Some(part) = pure.iter().flat_map(Expr::parts).find(|part| !is_allowed(part)) else {
                return Ok(expr.clone());
            };
            let error = Diagnostic::error(part.span(), "this cannot be used in a routine");
            Err(error
                .help("a routine has the integer operators, `trunc`, `zext`, `sext`, `bitcast`, `load` and `store`")
                .into())
        };
        let blocks = blocks.iter().map(|block| block.try_map(convert)).collect::<Result<_>>()?;
        Ok(Routine { name: name.text.clone(), is_exported: written.is_exported, result: signature.result, blocks })
    }
}

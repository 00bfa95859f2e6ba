//! Checks modifiers and relocations, and derives the relocations of a spec that declares none.

use super::lower::Lowering;
use super::names::{Table, twice};
use super::objects::{around, computable};
use super::scope::Scope;
use super::unroll::Decl;
use super::{Checker, Failure, Result, append};
use crate::model::{
    Expr, ExprKind, KindId, LinkInput, Modifier, ModifierId, Op, Relocation, RelocationSite, Ty, link_inputs,
};
use crate::syntax::ast::{self, Name, Patch, Site};
use crate::{Diagnostic, Span};

/// What a value calls an input, given what it calls the symbol.
fn spelling(input: LinkInput, symbol: &str) -> String {
    match input {
        LinkInput::Symbol => symbol.to_owned(),
        LinkInput::Place => "pc".to_owned(),
        LinkInput::Old => "old".to_owned(),
        LinkInput::Got => "got".to_owned(),
        LinkInput::GotEntry => format!("{symbol}.got"),
        LinkInput::ThreadOffset => format!("{symbol}.thread_offset"),
        LinkInput::ThreadGotEntry => format!("{symbol}.thread_got"),
        LinkInput::Callee => format!("{symbol}.callee"),
        LinkInput::Partner => format!("{symbol}.partner"),
    }
}

impl Checker<'_> {
    /// All are checked before any is declared, since one that could use another would depend on their order.
    pub(super) fn check_modifiers(&mut self, decls: &[Decl]) {
        let declared = self.named(decls, of_kind!(Modifier));
        let checked: Vec<_> = declared.iter().map(|(name, decl, written)| self.modifier(name, written, decl)).collect();
        for ((name, decl, _), modifier) in declared.iter().zip(checked) {
            let index = modifier.and_then(|it| append(&mut self.model.modifiers, it, name.span, "modifiers"));
            let result = self.modifiers.declare(name, self.attempt(decl.item.span, index).map(ModifierId));
            self.attempt(name.span, result);
        }
    }

    fn modifier(&self, name: &Name, written: &ast::Modifier, decl: &Decl) -> Result<Modifier> {
        let symbol = &written.parameter.text;
        let (prefix, suffix) = around(&written.syntax, symbol)?;
        let linked =
            written.value.as_ref().map(|value| self.link_value(value, symbol, false, &decl.scope)).transpose()?;
        let value = linked.clone().filter(|value| link_inputs(value).iter().all(|&input| input == LinkInput::Symbol));
        Ok(Modifier { name: name.text.clone(), prefix, suffix, value, linked })
    }

    /// Checks a value that the linker computes. Only data has an `old` one.
    fn link_value(&self, value: &ast::Expr, symbol: &str, is_data: bool, scope: &Scope) -> Result<Expr> {
        let mut lowering = Lowering::new(self);
        // The symbol comes last, so that its name hides any other.
        for input in LinkInput::ALL.into_iter().rev().filter(|&input| is_data || input != LinkInput::Old) {
            lowering.bind_operand(input as u8, &spelling(input, symbol), self.model.word, value.span)?;
        }
        let term = lowering.typed(value, self.model.word, scope)?;
        let built = lowering.finish(false)?.0[term].clone();
        computable(&built, |_| true, value.span).map(|()| built)
    }

    pub(super) fn check_relocations(&mut self, decls: &[Decl]) {
        let mut names = Table::<()>::new("relocation");
        let mut checked: Vec<(Relocation, Span)> = Vec::new();
        for (name, decl, written) in self.named(decls, of_kind!(Relocation)) {
            let relocation = names.declare(&name, None).and_then(|()| self.relocation(&name, written, &decl.scope));
            let Some(relocation) = self.attempt(decl.item.span, relocation) else {
                self.lacks_relocations = true;
                continue;
            };
            let is_written = !matches!(relocation.site, RelocationSite::Computed(_) | RelocationSite::Hint);
            for (known, first) in &checked {
                if known.number == relocation.number {
                    self.report(twice("a relocation with this number", name.span, *first));
                } else if is_written && known.site == relocation.site {
                    self.report(twice("a relocation for such a place", name.span, *first));
                }
            }
            checked.push((relocation, name.span));
        }
        checked.sort_by_key(|(relocation, _)| relocation.number);
        self.model.relocations = checked.into_iter().map(|(relocation, _)| relocation).collect();
    }

    fn relocation(&self, name: &Name, written: &ast::Relocation, scope: &Scope) -> Result<Relocation> {
        let number = self.number_in(&written.number, scope, 0..=self.greatest_relocation())?;
        let (site, value) = self.patch(&written.first, scope)?;
        let later = |patch: &Patch| match (site, self.patch(patch, scope)?) {
            (RelocationSite::Operand(..), (RelocationSite::Operand(kind, _), Some(value))) => Ok((kind, value)),
            _ => bail!(patch.span, "`then` goes from an operand to one of the next instruction, which needs a value"),
        };
        let then = written.then.iter().map(later).collect::<Result<_>>()?;
        Ok(Relocation { name: name.text.clone(), number, site, value, then })
    }

    /// ELF32 has one byte for a relocation's number.
    fn greatest_relocation(&self) -> u32 {
        if self.model.word.width() > 32 { u32::MAX } else { u8::MAX.into() }
    }

    fn patch(&self, patch: &Patch, scope: &Scope) -> Result<(RelocationSite, Option<Expr>)> {
        let bytes = |bytes| self.number_in(bytes, scope, 1..=8);
        let site = match (&patch.site, &patch.value) {
            (Site::Absolute(size), None) => RelocationSite::Absolute(bytes(size)?),
            (Site::Absolute(size), Some(_)) => RelocationSite::Computed(bytes(size)?),
            (Site::Relative(size), None) => RelocationSite::Relative(bytes(size)?),
            (Site::Hint, None) => RelocationSite::Hint,
            (Site::Padding, None) => RelocationSite::Padding,
            (Site::Operand { modifier: None, kind }, _) => {
                RelocationSite::Operand(self.immediate_named(kind, scope)?, None)
            }
            (Site::Operand { modifier: Some(name), kind }, None) => {
                let modifier = self.modifiers.get(&self.word(name, scope)?)?;
                RelocationSite::Operand(self.immediate_named(kind, scope)?, Some(modifier))
            }
            (_, Some(value)) => bail!(value.span, "only `data` and a plain operand can be given a value here"),
        };
        let is_data = matches!(site, RelocationSite::Computed(_));
        let stated = patch.value.as_ref().map(|value| self.link_value(value, "symbol", is_data, scope)).transpose()?;
        Ok((site, stated.or_else(|| self.implied_value(site, patch.span))))
    }

    /// The value that follows from what is patched.
    fn implied_value(&self, site: RelocationSite, span: Span) -> Option<Expr> {
        let word = self.model.word;
        let input = |input: LinkInput| Expr::new(ExprKind::Operand(input as u8), word, Vec::new(), span);
        let is_distance = match site {
            RelocationSite::Operand(_, Some(modifier)) => return self.model.modifier(modifier).linked.clone(),
            RelocationSite::Operand(kind, None) => self.model.immediate(kind).pc_relative,
            RelocationSite::Absolute(_) => false,
            RelocationSite::Relative(_) => true,
            RelocationSite::Computed(_) | RelocationSite::Hint | RelocationSite::Padding => return None,
        };
        let (symbol, place) = (input(LinkInput::Symbol), input(LinkInput::Place));
        let subtract = ExprKind::Op(Op::Sub, Ty::NONE);
        Some(if is_distance { Expr::new(subtract, word, vec![symbol, place], span) } else { symbol })
    }

    fn derives_relocations(&self) -> bool {
        self.model.relocations.is_empty() && !self.lacks_relocations
    }

    /// Requires a relocation that puts a symbol in an operand of this kind.
    pub(super) fn relocatable(&self, kind: KindId, modifier: Option<ModifierId>, span: Span) -> Result<()> {
        if self.derives_relocations() {
            self.relocated.borrow_mut().push((kind, modifier));
            return Ok(());
        }
        if self.model.relocations.iter().any(|known| known.site == RelocationSite::Operand(kind, modifier)) {
            return Ok(());
        }
        if self.lacks_relocations {
            return Err(Failure::REPORTED);
        }
        let site = self.site_name(kind, modifier, " in ");
        let error = Diagnostic::error(
            span,
            format!("no relocation puts this in an operand of kind `{}`", self.model.immediate(kind).name),
        );
        Err(error.help(format!("add `relocation NAME = NUMBER: {site};`")).into())
    }

    fn site_name(&self, kind: KindId, modifier: Option<ModifierId>, between: &str) -> String {
        let kind = &self.model.immediate(kind).name;
        modifier.map_or(kind.clone(), |id| format!("{}{between}{kind}", self.model.modifier(id).name))
    }

    /// Gives a spec without relocations one for each size of data, each kind of label, and each use of a symbol.
    pub(super) fn derive_relocations(&mut self) {
        if !self.derives_relocations() {
            return;
        }
        let labels = (0..=u8::MAX).zip(&self.model.immediates).filter(|(_, kind)| kind.pc_relative);
        let mut operands: Vec<_> = labels.map(|(kind, _)| (KindId(kind), None)).chain(self.relocated.take()).collect();
        operands.sort_by_key(|(kind, modifier)| (kind.0, modifier.map(|id| id.0)));
        operands.dedup();
        let data = [1, 2, 4, 8].into_iter().flat_map(|size| {
            let (absolute, relative) = (RelocationSite::Absolute(size), RelocationSite::Relative(size));
            [(format!("data{size}"), absolute), (format!("relative{size}"), relative)]
        });
        let named = |(kind, modifier)| (self.site_name(kind, modifier, "_"), RelocationSite::Operand(kind, modifier));
        let derived = data.chain(operands.into_iter().map(named)).zip(1..).map(|((name, site), number)| {
            let name = format!("R_{}_{name}", self.model.target).to_uppercase();
            Relocation { name, number, site, value: self.implied_value(site, self.model.span), then: Vec::new() }
        });
        self.model.relocations = derived.collect();
        if self.model.relocations.len() > self.greatest_relocation() as usize {
            self.report(Diagnostic::error(self.model.span, "this mode needs more relocations than ELF can number"));
        }
    }
}

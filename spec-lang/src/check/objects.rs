//! Checks what objects and assembly text declare.

use super::names::Table;
use super::unroll::Decl;
use super::{Checker, Result};
use crate::model::{
    AsmOperand, AsmSyntax, AttributeSection, AttributeValue, Constraint, Elf, Expr, ExprKind, OperandKind,
};
use crate::syntax::ast::{self, ItemKind, Name, Setting, Text, Value};
use crate::{Diagnostic, Span};

/// The most parts of a modifier's value or of a computed operand, which are copied at each use.
const MAX_COMPUTATION: usize = 1024;

/// The text before and after `{hole}`.
pub fn around(text: &Text, hole: &str) -> Result<(String, String)> {
    match text.text.split(&format!("{{{hole}}}")).collect::<Vec<_>>()[..] {
        [before, after] => Ok((before.to_owned(), after.to_owned())),
        _ => bail!(text.span, "this text must have `{{{hole}}}` in it once"),
    }
}

/// Requires that `value` be computed from numbers alone.
pub fn computable(value: &Expr, is_number: impl Fn(u8) -> bool, span: Span) -> Result<()> {
    let parts = value.parts();
    if parts.len() > MAX_COMPUTATION {
        bail!(span, "an operand may be computed by at most {MAX_COMPUTATION} operations");
    }
    for part in parts {
        let small = part.ty().known().is_some_and(|ty| ty.is_small_int());
        match *part.kind() {
            ExprKind::Const(_) if small => {}
            ExprKind::Operand(index) if is_number(index) => {}
            ExprKind::Op(op, _) if small && op.is_pure() && op != crate::model::Op::Bitcast => {}
            _ => {
                let error = Diagnostic::error(span, "this must be computed from integers of at most 64 bits");
                return Err(error.label(part.span(), "this is not one").into());
            }
        }
    }
    Ok(())
}

impl Checker<'_> {
    pub(super) fn check_objects(&mut self, decls: &[Decl]) {
        self.check_modifiers(decls);
        self.check_relocations(decls);
        match self.single(decls, "elf", holding!(Elf)) {
            Some((decl, it)) => self.model.elf = self.attempt(decl.item.span, self.elf(decl, it)).unwrap_or_default(),
            None => self.missing("`elf` block", "elf { machine NUMBER; }"),
        }
        match self.single(decls, "assembly", holding!(Assembly)) {
            Some((decl, it)) => {
                self.model.syntax = self.attempt(decl.item.span, self.assembly(decl, it)).unwrap_or_default()
            }
            None => self.missing("`assembly` block", "assembly { comment \"#\"; }"),
        }
        let mut letters = Table::<()>::new("constraint");
        for decl in decls {
            if let ItemKind::Constraint(name, what) = &decl.item.kind {
                let operands = letters.declare(name, None).and_then(|()| self.constraint(name, what, decl));
                let operands = self.attempt(decl.item.span, operands).into_iter().flatten();
                self.model.constraints.extend(operands.map(|operand| Constraint { name: name.text.clone(), operand }));
            }
        }
        self.model.constraints.sort_by(|a, b| a.name.cmp(&b.name));
    }

    fn elf(&self, decl: &Decl, settings: &[Setting]) -> Result<Elf> {
        self.unconditional(decl)?;
        let (mut elf, scope) = (Elf::default(), &decl.scope);
        for setting in settings {
            if let ("flags", Value::Number(flags)) = (setting.key, &setting.value)
                && let Some(condition) = self.condition(decl, setting.condition.as_ref())?
            {
                elf.flags.push((condition, self.number_in(flags, scope, 0..=u32::MAX)?));
            }
        }
        for setting in self.settings(decl, settings.iter().filter(|setting| setting.key != "flags"), &[])? {
            match &setting.value {
                Value::Number(machine) => elf.machine = self.number_in(machine, scope, 1..=u16::MAX)?,
                Value::Name(name) => elf.thread_pointer = Some(self.register_named(name, scope)?),
                Value::Attributes(attributes) => elf.attributes = Some(self.attributes(decl, attributes)?),
                _ => {}
            }
        }
        if elf.machine == 0 {
            bail!(decl.head(), "the `elf` block has no `machine`");
        }
        Ok(elf)
    }

    fn attributes(&self, decl: &Decl, written: &ast::Attributes) -> Result<AttributeSection> {
        let (mut entries, scope) = (Vec::new(), &decl.scope);
        let mut tags = Table::<()>::new("attribute");
        for (tag, parts) in &written.entries {
            let number = self.number_in(tag, scope, 0..=u32::MAX)?;
            tags.declare(&Name { text: number.to_string(), span: tag.span }, None)?;
            let mut pieces = Vec::new();
            for (part, own) in parts {
                match (&part.kind, parts.len(), own) {
                    (ast::ExprKind::Text(text), ..) => {
                        pieces.extend(self.condition(decl, own.as_ref())?.zip(Some(text.clone())))
                    }
                    (_, 1, None) => {
                        entries.push((number, AttributeValue::Number(self.number_in(part, scope, 0..=u64::MAX)?)))
                    }
                    _ => bail!(part.span, "an attribute is one number, or pieces of text"),
                }
            }
            if !pieces.is_empty() {
                entries.push((number, AttributeValue::Text(pieces)));
            }
        }
        let section_type = self.number_in(&written.section_type, scope, 0..=u32::MAX)?;
        Ok(AttributeSection {
            name: written.name.text.clone(),
            section_type,
            vendor: written.vendor.text.clone(),
            entries,
        })
    }

    fn assembly(&self, decl: &Decl, settings: &[Setting]) -> Result<AsmSyntax> {
        self.unconditional(decl)?;
        let mut syntax = AsmSyntax::default();
        for setting in settings {
            if let ("header", Value::Text(line)) = (setting.key, &setting.value) {
                syntax.header.extend(self.condition(decl, setting.condition.as_ref())?.zip(Some(line.text.clone())));
            }
        }
        for setting in
            self.settings(decl, settings.iter().filter(|setting| setting.key != "header"), &["ignore", "synonym"])?
        {
            match (setting.key, &setting.value) {
                ("comment", Value::Text(mark)) => syntax.comment = mark.text.clone(),
                (_, Value::Text(directive)) => syntax.ignored_directives.push(directive.text.clone()),
                (_, Value::Equation(own, common)) => syntax.synonyms.push((own.text.clone(), common.text.clone())),
                _ => {}
            }
        }
        if syntax.comment.is_empty() {
            bail!(decl.head(), "the `assembly` block has no `comment`");
        }
        Ok(syntax)
    }

    fn constraint(&self, letters: &Text, what: &ast::Constraint, decl: &Decl) -> Result<Vec<AsmOperand>> {
        if letters.text.is_empty() {
            bail!(letters.span, "a constraint needs a letter");
        }
        let of_kind = |name| {
            Ok(match self.kind_named(name, &decl.scope)? {
                OperandKind::Register(class) => AsmOperand::Register(class),
                OperandKind::Immediate(kind) => AsmOperand::Immediate(kind),
            })
        };
        match what {
            ast::Constraint::Memory(text) => {
                around(text, "address").map(|(before, after)| vec![AsmOperand::Memory(before, after)])
            }
            ast::Constraint::Kinds(names) => names.iter().map(of_kind).collect(),
        }
    }
}

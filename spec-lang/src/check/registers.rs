//! Checks banks of registers, classes and the order of allocation.

use super::names::twice;
use super::scope::Scope;
use super::unroll::Decl;
use super::{Checker, Failure, Result, append};
use crate::model::{Class, ClassId, Condition, OperandKind, Reg, Register, Type};
use crate::syntax::ast::{self, ItemKind, Name};
use crate::{Diagnostic, Span};

const MAX_REGISTERS: usize = 4096;

/// A name's prefix, and the number at its end.
fn numbered(name: &Name) -> Result<(&str, u16)> {
    let prefix = name.text.trim_end_matches(|c: char| c.is_ascii_digit());
    match name.text[prefix.len()..].parse() {
        Ok(number) if usize::from(number) < MAX_REGISTERS => Ok((prefix, number)),
        _ => bail!(name.span, "in a range, a name must end in a number below {MAX_REGISTERS}"),
    }
}

impl Checker<'_> {
    pub(super) fn check_registers(&mut self, decls: &[Decl]) {
        let mut banks = self.named(decls, of_kind!(Bank));
        banks.sort_by_key(|(_, _, bank)| bank.ty.is_none());
        for (name, decl, bank) in &banks {
            let result = self.add_bank(bank, &decl.scope);
            self.registers.forgiving |= result.is_err();
            let result = self.banks.declare(name, self.attempt(decl.item.span, result));
            self.attempt(name.span, result);
        }
        for (name, decl, bank) in &banks {
            if let Some(ty) = &bank.ty {
                let members = self.banks.get(name).map(|range| range.map(Reg).collect());
                self.add_class(name, decl, ty, None, members);
            }
        }
        for (name, decl, class) in self.named(decls, of_kind!(Class)) {
            let members = self.register_list(&class.members, &decl.scope);
            self.add_class(&name, decl, &class.ty, class.condition.as_ref(), members);
        }
        let order = self.allocation_order(decls);
        for index in 0..self.model.classes.len() {
            let widest = self.widest(&self.model.classes[index]);
            let class = &mut self.model.classes[index];
            class.widest = widest;
            class.allocation_order = order.iter().copied().filter(|reg| class.members.contains(reg)).collect();
        }
    }

    fn add_bank(&mut self, bank: &ast::Bank, scope: &Scope) -> Result<std::ops::Range<u16>> {
        let first = self.model.registers.len();
        for entry in &bank.entries {
            let constant = entry.constant.as_ref().map(|value| self.number(value, scope)).transpose()?;
            for (offset, own) in (0..).zip(self.range_names(&entry.registers, scope)?) {
                let index = self.model.registers.len();
                if index == MAX_REGISTERS {
                    bail!(own.span, "a mode may have at most {MAX_REGISTERS} registers");
                }
                let mut names = Vec::new();
                for (alias, counts) in &entry.aliases {
                    let (prefix, start) = if *counts { numbered(alias)? } else { (alias.text.as_str(), 0) };
                    let text = if *counts { format!("{prefix}{}", start + offset) } else { alias.text.clone() };
                    names.push(Name { text, span: alias.span });
                }
                names.push(own);
                let (number, unit) = ((index - first) as u16, index as u16);
                let texts = names.iter().map(|name| name.text.clone()).collect();
                let register = Register { names: texts, number, number_width: 1, units: unit..unit + 1, constant };
                self.model.registers.push(register);
                for name in &names {
                    if name.text.is_empty() {
                        bail!(name.span, "a register's name cannot be empty");
                    }
                    self.registers.declare(name, Some(Reg(unit)))?;
                }
            }
        }
        let registers = &mut self.model.registers[first..];
        let width = registers.len().next_power_of_two().ilog2().max(1) as u8;
        registers.iter_mut().for_each(|register| register.number_width = width);
        Ok(first as u16..self.model.registers.len() as u16)
    }

    /// The names from `first` to `last`, which may count down.
    fn range_names(&self, range: &ast::Registers, scope: &Scope) -> Result<Vec<Name>> {
        let first = self.word(&range.first, scope)?;
        let Some(last) = &range.last else { return Ok(vec![first]) };
        let (last, span) = (self.word(last, scope)?, range.first.span.to(last.span));
        let ((prefix, from), (other, to)) = (numbered(&first)?, numbered(&last)?);
        if prefix != other {
            bail!(span, "the ends of a range must differ only in their numbers");
        }
        self.spend(from.abs_diff(to).into(), span)?;
        let name = |number| Name { text: format!("{prefix}{number}"), span };
        Ok(if from <= to { (from..=to).map(name).collect() } else { (to..=from).rev().map(name).collect() })
    }

    /// The registers of a list, each with the part of the list that names it.
    pub(super) fn placed_registers(&self, list: &[ast::Registers], scope: &Scope) -> Result<Vec<(Reg, Span)>> {
        let mut placed = Vec::new();
        for range in list {
            for name in self.range_names(range, scope)? {
                match self.banks.find(&name.text).transpose()? {
                    Some(bank) => placed.extend(bank.map(|index| (Reg(index), name.span))),
                    None => placed.push((self.registers.get(&name)?, name.span)),
                }
            }
        }
        self.distinct(&placed).map(|()| placed)
    }

    pub(super) fn register_list(&self, list: &[ast::Registers], scope: &Scope) -> Result<Vec<Reg>> {
        Ok(self.placed_registers(list, scope)?.into_iter().map(|(reg, _)| reg).collect())
    }

    pub(super) fn distinct(&self, placed: &[(Reg, Span)]) -> Result<()> {
        let mut seen = vec![None; self.model.registers.len()];
        for &(reg, span) in placed {
            if let Some(first) = seen[usize::from(reg.0)].replace(span) {
                return Err(twice(&format!("register `{}`", self.register_name(reg)), span, first).into());
            }
        }
        Ok(())
    }

    pub(super) fn register_name(&self, reg: Reg) -> &str {
        &self.model.register(reg).names[0]
    }

    fn add_class(&mut self, name: &Name, decl: &Decl, ty: &Name, own: Option<&ast::Expr>, members: Result<Vec<Reg>>) {
        let class = match self.condition(decl, own) {
            Ok(None) => return,
            Ok(Some(condition)) => {
                members.and_then(|members| new_class(name, decl, self.type_named(ty, &decl.scope)?, condition, members))
            }
            Err(failure) => Err(failure),
        };
        let index = class.and_then(|class| append(&mut self.model.classes, class, name.span, "classes"));
        let kind = self.attempt(decl.item.span, index).map(|index| OperandKind::Register(ClassId(index)));
        let result = self.kinds.declare(name, kind);
        self.attempt(name.span, result);
    }

    fn classes(&self) -> impl DoubleEndedIterator<Item = (ClassId, &Class)> {
        self.model.classes.iter().enumerate().map(|(index, class)| (ClassId(index as u8), class))
    }

    fn widest(&self, class: &Class) -> ClassId {
        let includes = |other: &Class| {
            let exists =
                other.condition.all & !class.condition.all == 0 && other.condition.none & !class.condition.none == 0;
            exists && other.ty == class.ty && class.members.iter().all(|reg| other.members.binary_search(reg).is_ok())
        };
        let including = self.classes().rev().filter(|(_, other)| includes(other));
        including.max_by_key(|(_, other)| other.members.len()).map_or(ClassId(0), |(id, _)| id)
    }

    /// The class that holds the most of a register.
    pub(super) fn widest_class_with(&self, reg: Reg) -> Option<ClassId> {
        let with = self.classes().rev().filter(|(_, class)| class.members.contains(&reg));
        with.max_by_key(|(_, class)| (class.ty.width(), class.members.len())).map(|(id, _)| id)
    }

    fn allocation_order(&self, decls: &[Decl]) -> Vec<Reg> {
        let mut lists = Vec::new();
        for decl in decls {
            if let ItemKind::Allocate(list) = &decl.item.kind {
                let placed = self.unconditional(decl).and_then(|()| self.placed_registers(list, &decl.scope));
                lists.push(self.attempt(decl.item.span, placed).unwrap_or_default());
            }
        }
        if lists.is_empty() {
            self.missing("registers to allocate", "allocate r1..r7;");
        }
        lists.sort();
        let placed = lists.concat();
        if let Err(Failure(Some(error))) = self.distinct(&placed) {
            self.report(*error);
        }
        for &(reg, span) in placed.iter().filter(|(reg, _)| self.model.register(*reg).constant.is_some()) {
            let message = format!("`{}` is hard-wired, and cannot be allocated", self.register_name(reg));
            self.report(Diagnostic::error(span, message));
        }
        placed.into_iter().map(|(reg, _)| reg).collect()
    }
}

fn new_class(name: &Name, decl: &Decl, ty: Type, condition: Condition, mut members: Vec<Reg>) -> Result<Class> {
    if members.is_empty() {
        bail!(name.span, "`{}` has no registers", name.text);
    }
    members.sort();
    let (name, doc, span) = (name.text.clone(), decl.item.doc.clone(), name.span);
    Ok(Class { name, doc, span, ty, condition, members, allocation_order: Vec::new(), widest: ClassId(0) })
}

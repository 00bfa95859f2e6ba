//! Checks instructions, short forms, aliases and sequences, each after those that it is made of.

use super::names::Table;
use super::unroll::Decl;
use super::{Checker, Result};
use crate::model::{Access, Arg, Body, Condition, Instruction, Opcode, OperandKind, Origin, Piece, ShortForm, Step};
use crate::syntax::ast::{self, Behavior, Call, Form, Name};
use crate::{Diagnostic, Span};

/// Opcodes are 16 bits, and the core has a few of its own.
const MAX_INSTRUCTIONS: usize = 65_000;
/// How deeply aliases and sequences may be made of each other.
const MAX_LAYERS: usize = 16;

type Formats<'d, 'a> = Table<(&'d Decl<'a>, &'a ast::Format)>;

/// An instruction that has an opcode, and is yet to be checked.
struct Pending<'d, 'a> {
    opcode: Opcode,
    name: Name,
    decl: &'d Decl<'a>,
    written: &'a ast::Instruction,
}

fn calls(behavior: &Behavior) -> Vec<&Call> {
    match behavior {
        Behavior::Meaning(_) => Vec::new(),
        Behavior::ShortFor(calls) => calls.iter().collect(),
        Behavior::Alias(call) => vec![call],
        Behavior::Sequence(_, steps, near) => {
            let used = steps.iter().filter_map(|step| if let ast::Step::Use(call) = step { Some(call) } else { None });
            used.chain(near).collect()
        }
    }
}

/// All that can be said of an instruction without checking it.
fn outline(name: &Name, decl: &Decl, written: &ast::Instruction) -> Instruction {
    Instruction {
        name: name.text.clone(),
        doc: decl.item.doc.clone(),
        span: name.span,
        import_depth: decl.import_depth,
        origin: match written.behavior {
            Behavior::Meaning(_) => Origin::Plain,
            Behavior::ShortFor(_) => Origin::Short,
            Behavior::Alias(_) => Origin::Alias,
            Behavior::Sequence(..) => Origin::Sequence,
        },
        condition: Condition::ALWAYS,
        operands: Vec::new(),
        syntax: Vec::new(),
        body: Body::Sequence(Vec::new()),
        size: 0,
        unit: 0,
        meaning: Vec::new(),
        meaning_span: written.meaning_span,
        short_forms: Vec::new(),
    }
}

impl Checker<'_> {
    pub(super) fn check_instructions(&mut self, decls: &[Decl]) {
        let mut formats = Formats::new("format");
        for (name, decl, format) in self.named(decls, of_kind!(Format)) {
            self.attempt(name.span, formats.declare(&name, Some((decl, format))));
        }
        let mut pending = self.number_instructions(decls);
        let mut done = vec![false; pending.len()];
        for _ in 0..MAX_LAYERS {
            let (ready, waiting): (Vec<_>, _) = pending.into_iter().partition(|it| self.awaited(it, &done).is_none());
            for it in ready {
                let checked = self.instruction(&it, &formats);
                match self.attempt(it.name.span.to(it.decl.item.span), checked) {
                    Some(instruction) => self.model.instructions[usize::from(it.opcode.0)] = instruction,
                    None => self.opcodes.spoil(&it.name.text),
                }
                done[usize::from(it.opcode.0)] = true;
            }
            pending = waiting;
        }
        for it in &pending {
            let message =
                format!("`{}` is made of itself, or of more than {MAX_LAYERS} layers of others", it.name.text);
            self.report(Diagnostic::error(self.awaited(it, &done).unwrap_or(it.name.span), message));
        }
        pending.iter().for_each(|it| self.opcodes.spoil(&it.name.text));
        let sizes: Vec<u8> = self.model.instructions.iter().map(|instruction| instruction.size).collect();
        for instruction in &mut self.model.instructions {
            instruction.short_forms.sort_by_key(|short| sizes[usize::from(short.opcode.0)]);
        }
    }

    fn number_instructions<'d, 'a>(&mut self, decls: &'d [Decl<'a>]) -> Vec<Pending<'d, 'a>> {
        let mut pending = Vec::new();
        for (name, decl, written) in self.named(decls, of_kind!(Instruction)) {
            if matches!(self.condition(decl, written.condition.as_ref()), Ok(None)) {
                continue;
            }
            if pending.len() == MAX_INSTRUCTIONS {
                self.report(Diagnostic::error(
                    name.span,
                    format!("a mode may have at most {MAX_INSTRUCTIONS} instructions"),
                ));
                self.opcodes.forgiving = true;
                break;
            }
            let opcode = Opcode(pending.len() as u16);
            let declared = self.opcodes.declare(&name, Some(opcode));
            if self.attempt(name.span, declared).is_some() {
                self.model.instructions.push(outline(&name, decl, written));
                pending.push(Pending { opcode, name, decl, written });
            }
        }
        pending
    }

    /// Where `it` names an instruction that has not been checked yet.
    fn awaited(&self, it: &Pending, done: &[bool]) -> Option<Span> {
        let waits = |call: &&Call| {
            let name = self.word(&call.callee, &it.decl.scope).ok();
            name.and_then(|name| self.opcodes.find(&name.text)?.ok()).is_some_and(|opcode| !done[usize::from(opcode.0)])
        };
        calls(&it.written.behavior).into_iter().find(waits).map(|call| call.callee.span)
    }

    fn instruction<'a>(&mut self, it: &Pending<'_, 'a>, formats: &Formats<'_, 'a>) -> Result<Instruction> {
        let (written, scope, span) = (it.written, &it.decl.scope, it.written.meaning_span);
        let mut new = outline(&it.name, it.decl, written);
        new.condition = self.condition(it.decl, written.condition.as_ref())?.unwrap_or_default();
        self.give_form(&mut new, it, formats)?;
        for operand in &new.operands {
            if let OperandKind::Register(class) = operand.kind {
                new.condition = self.both(new.condition, self.model.class(class).condition, operand.span)?;
            }
        }
        match &written.behavior {
            Behavior::Meaning(block) => new.meaning = self.meaning(block, span, &new.operands, scope)?,
            Behavior::ShortFor(longs) => self.shorten(&mut new, it, longs)?,
            Behavior::Alias(call) => {
                let used = self.step(&mut new, call, &Table::new("label"), scope)?;
                new.meaning = self.substituted(&used, span);
                self.compose(&mut new, &[(Step::Use(used), call.span)])?;
            }
            Behavior::Sequence(block, steps, near) => {
                new.meaning = self.meaning(block, span, &new.operands, scope)?;
                let steps = self.steps(&mut new, steps, scope)?;
                self.compose(&mut new, &steps)?;
                new.short_forms.extend(near.as_ref().map(|call| self.near_form(&new, call, it)).transpose()?);
            }
        }
        if let Some(unit) = &written.unit {
            new.unit = self.units.get(&self.word(unit, scope)?)?;
        }
        Ok(new)
    }

    /// Fills in the operands, the syntax and any encoding.
    fn give_form<'a>(&self, new: &mut Instruction, it: &Pending<'_, 'a>, formats: &Formats<'_, 'a>) -> Result<()> {
        let scope = &it.decl.scope;
        match &it.written.form {
            Form::Format(call) => {
                let (home, format) = formats.get(&self.word(&call.callee, scope)?)?;
                let inside = self.bind_format((format, &home.scope), call, scope)?;
                new.operands = self.operands(&format.operands, &inside)?;
                new.syntax = self.syntax(&format.syntax, &new.name, &new.operands, &inside)?;
                (new.body, new.size) = self.encoding(format, &new.operands, &inside)?;
            }
            Form::Own(operands, syntax) => {
                new.operands = self.operands(operands, scope)?;
                if let Some(syntax) = syntax {
                    new.syntax = self.syntax(syntax, &new.name, &new.operands, scope)?;
                } else if new.origin == Origin::Alias {
                    new.syntax = plain_syntax(new);
                }
            }
        }
        Ok(())
    }

    /// Checks the instruction that stands for a sequence when the symbol that is its one operand is in reach.
    fn near_form(&self, sequence: &Instruction, call: &Call, it: &Pending) -> Result<ShortForm> {
        let mut head = outline(&it.name, it.decl, it.written);
        head.operands.clone_from(&sequence.operands);
        let used = self.step(&mut head, call, &Table::new("label"), &it.decl.scope)?;
        let near = self.model.instruction(used.opcode);
        let is_label = |kind| matches!(kind, OperandKind::Immediate(kind) if self.model.immediate(kind).pc_relative);
        if sequence.operands.len() != 1 || used.args != [Arg::Operand(0)] || !is_label(near.operands[0].kind) {
            bail!(call.span, "a near form must take the sequence's only operand as its only one, a label");
        }
        if near.size >= sequence.size {
            bail!(call.callee.span, "`{}` is no shorter than the sequence", near.name);
        }
        Ok(ShortForm { opcode: used.opcode, long_operands: used.args })
    }

    /// Makes `short` a short form of each of `longs`. The first gives its meaning.
    fn shorten(&mut self, short: &mut Instruction, it: &Pending, longs: &[Call]) -> Result<()> {
        for (position, call) in longs.iter().enumerate() {
            let used = self.step(short, call, &Table::new("label"), &it.decl.scope)?;
            let long = self.model.instruction(used.opcode);
            if long.origin != Origin::Plain || long.size <= short.size {
                let error = Diagnostic::error(
                    call.callee.span,
                    format!("`{}` is not a longer `inst` with a meaning", long.name),
                );
                return Err(error.label(long.span, "declared here").into());
            }
            if used.args.iter().any(|arg| !matches!(arg, Arg::Operand(_) | Arg::Reg(_) | Arg::Imm(_))) {
                bail!(call.span, "a short form can pass only its operands, registers and constants");
            }
            for (index, operand) in (0..).zip(&mut short.operands) {
                let places = || long.operands.iter().zip(&used.args).filter(|(_, arg)| **arg == Arg::Operand(index));
                let access =
                    match (places().any(|(it, _)| it.is_read()), places().any(|(it, _)| it.access != Access::In)) {
                        (true, true) => Access::InOut,
                        (true, false) => Access::In,
                        (false, true) => Access::Out,
                        (false, false) => bail!(call.span, "this does not use the operand `{}`", operand.name),
                    };
                if std::mem::replace(&mut operand.access, access) != access && position > 0 {
                    bail!(call.span, "this does not read and write `{}` as the first long form does", operand.name);
                }
            }
            if position == 0 {
                (short.meaning, short.unit) = (self.substituted(&used, call.span), long.unit);
            }
            let form = ShortForm { opcode: it.opcode, long_operands: used.args };
            self.model.instructions[usize::from(used.opcode.0)].short_forms.push(form);
        }
        Ok(())
    }
}

/// `name a, b`.
fn plain_syntax(instruction: &Instruction) -> Vec<Piece> {
    let before = |index| Piece::Text(if index == 0 { format!("{} ", instruction.name) } else { ", ".to_owned() });
    match instruction.operands.len() as u8 {
        0 => vec![Piece::Text(instruction.name.clone())],
        count => (0..count).flat_map(|index| [before(index), Piece::Operand(index)]).collect(),
    }
}

//! Inline assembly: its constraints become the ports of a site.

use dagsmith_ir::{self as ir, Attr, Call, Inst, Value};
use dagsmith_machine::code::{self, Constraint, Mode};
use dagsmith_machine::{AsmOperand, ClassId, Extension, Machine};
use dagsmith_ops::{Op, Type};
use rustc_hash::FxHashSet;

use super::Translator;
use crate::builder::{Access, Parts};
use crate::dag::{Port, PortKind, SiteKind};
use crate::{Node, NodeId};

/// One entry of a constraint string.
struct Entry<'a> {
    text: &'a str,
    /// The first of its alternatives, without the marks before it.
    codes: &'a str,
    mode: Mode,
    /// Whether the call's argument is the operand's address.
    is_indirect: bool,
    /// Whether an input shares its place, which must then be a register.
    is_tied: bool,
}

impl<'a> Entry<'a> {
    fn parse(text: &'a str, is_tied: bool) -> Entry<'a> {
        let codes = text.trim_start_matches(['=', '&', '*', '%']);
        let marks = &text[..text.len() - codes.len()];
        let mode = match (marks.contains('='), marks.contains('&')) {
            (false, _) => Mode::Use,
            (true, false) => Mode::Def,
            (true, true) => Mode::EarlyDef,
        };
        Entry { text, codes: codes.split('|').next().unwrap_or(codes), mode, is_indirect: marks.contains('*'), is_tied }
    }

    /// Its letters. A code of two is written after `^`.
    fn letters(&self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.codes;
        std::iter::from_fn(move || {
            let (start, len) = if rest.starts_with('^') { (1, 2) } else { (0, 1) };
            let letter = rest.get(start..start + len)?;
            rest = &rest[start + len..];
            Some(letter)
        })
    }

    /// What its letters allow on this machine. `X` allows anything.
    fn choices(&self, machine: &'static Machine) -> impl Iterator<Item = AsmOperand> {
        let matching =
            move |letter| machine.constraints.iter().filter(move |known| known.name == letter || letter == "X");
        self.letters().flat_map(matching).map(|known| known.operand)
    }
}

/// An operand, with what is left to do for it after the assembly has run.
struct Operand {
    port: Port,
    wrapper: (&'static str, &'static str),
    /// The type in the register, and the IR's own.
    types: (Type, Type),
    /// Where an output is stored, if it is not a result of the call.
    store_to: Option<Access>,
}

impl Operand {
    fn new(node: NodeId, kind: PortKind) -> Operand {
        Operand { port: Port { node, kind }, wrapper: ("", ""), types: (Type::NONE, Type::NONE), store_to: None }
    }
}

fn braced(text: &str) -> Option<&str> {
    text.strip_prefix('{')?.strip_suffix('}')
}

impl Translator<'_> {
    pub(super) fn inline_asm(&mut self, asm: ir::InlineAsm, inst: Inst, call: &Call<'_>) -> Parts {
        if asm.alternate_dialect {
            self.refuse("`inteldialect` assembly");
        }
        let machine = self.b.profile.target.machine;
        let constraints = String::from_utf8_lossy(self.module.text(asm.constraints));
        let (mut args, mut results) =
            (call.args.iter().copied().enumerate(), self.layout(self.body[inst].ty).into_iter());
        let (mut operands, mut clobbers) = (Vec::new(), Vec::new());
        let tied: FxHashSet<usize> =
            constraints.split(',').filter_map(|text| Entry::parse(text, false).codes.parse().ok()).collect();
        for text in constraints.split(',').filter(|text| !text.is_empty()) {
            if let Some(clobbered) = text.strip_prefix('~') {
                // Memory and the flags are always taken as clobbered, and an unknown register is never allocated.
                clobbers.extend(braced(clobbered).and_then(|name| machine.register_named(name)));
                continue;
            }
            let entry = Entry::parse(text, tied.contains(&operands.len()));
            let operand = if entry.mode != Mode::Use && !entry.is_indirect {
                results.next().and_then(|(ty, _)| self.register_operand(&entry, ty, None))
            } else {
                args.next().and_then(|(index, arg)| {
                    self.argument_operand(&entry, arg, call.arg_attrs(index).ty(Attr::ElementType), &mut operands)
                })
            };
            let Some(operand) = operand else {
                self.b
                    .refuse(self.b.word, format!("this operand does not fit the assembly constraint `{}`", entry.text));
                return Parts::new();
            };
            operands.push(operand);
        }
        if results.next().is_some() {
            self.b.refuse(self.b.word, "the assembly has more results than output constraints");
        }
        let text = String::from_utf8_lossy(self.module.text(asm.template)).into_owned();
        let kind = SiteKind::Asm(self.b.code.inline_asm.len() as u32);
        self.b
            .code
            .inline_asm
            .push(code::InlineAsm { text, wrappers: operands.iter().map(|operand| operand.wrapper).collect() });
        self.b.push_site(Op::InlineAsm, &[], kind, []);
        for operand in &mut operands {
            match operand.port.kind {
                PortKind::Register(Mode::Def | Mode::EarlyDef, _) => {
                    operand.port.node = self.b.add_result(operand.types.0, operand.port.kind)
                }
                _ => self.b.add_port(operand.port),
            }
        }
        for reg in clobbers {
            self.b.add_port(Port { node: NodeId::NONE, kind: PortKind::Clobber(reg) });
        }
        operands.iter().filter_map(|operand| self.finish_output(operand)).collect()
    }

    /// Gives an output that is a result of the call, and stores one that is not.
    fn finish_output(&mut self, operand: &Operand) -> Option<NodeId> {
        let (PortKind::Register(Mode::Def | Mode::EarlyDef, _), (held, ty)) = (operand.port.kind, operand.types) else {
            return None;
        };
        let value = self.move_bits(operand.port.node, held, ty);
        let Some(place) = operand.store_to else { return Some(value) };
        self.b.store(ty, place, value);
        None
    }

    fn move_bits(&mut self, value: NodeId, from: Type, to: Type) -> NodeId {
        if from == to {
            return value;
        }
        let bits = self.b.bitcast(value, from, from.as_int());
        let bits = self.b.resize(bits, from.as_int(), to.as_int(), Extension::Zero);
        self.b.bitcast(bits, to.as_int(), to)
    }

    /// An operand that takes an argument of the call.
    fn argument_operand(
        &mut self,
        entry: &Entry<'_>,
        arg: Value,
        pointee: Option<ir::Type>,
        earlier: &mut [Operand],
    ) -> Option<Operand> {
        let ty = self.module.value_type(self.body, arg);
        if self.is_compound(ty) {
            return None;
        }
        let (ty, value) = (self.carrier_type(ty), self.scalar(arg));
        if entry.is_indirect {
            return self.memory_operand(entry, value).filter(|_| !entry.is_tied).or_else(|| {
                let pointee = pointee.filter(|&pointee| !self.is_compound(pointee))?;
                let (ty, place) =
                    (self.carrier_type(pointee), Access::new(value, self.module.types.align(pointee).bytes()));
                let input = (entry.mode == Mode::Use).then(|| self.b.load(ty, place));
                Some(Operand { store_to: Some(place), ..self.register_operand(entry, ty, input)? })
            });
        }
        if let Ok(output) = entry.codes.parse::<usize>() {
            let tie = Constraint::Tied(earlier.len() as u16);
            let output = earlier.get_mut(output)?;
            let PortKind::Register(
                mode @ (Mode::Def | Mode::EarlyDef),
                place @ (Constraint::Class(_) | Constraint::Fixed(_)),
            ) = output.port.kind
            else {
                return None;
            };
            output.port.kind = PortKind::Register(mode, tie);
            return Some(Operand::new(self.move_bits(value, ty, output.types.0), PortKind::Register(Mode::Use, place)));
        }
        self.immediate_operand(entry, ty, value).or_else(|| self.register_operand(entry, ty, Some(value))).or_else(
            || {
                let place = self.b.temporary(ty.bytes());
                self.b.store(ty, place, value);
                self.memory_operand(entry, place.address)
            },
        )
    }

    fn memory_operand(&mut self, entry: &Entry<'_>, address: NodeId) -> Option<Operand> {
        let wrapper = entry.choices(self.b.profile.target.machine).find_map(|choice| match choice {
            AsmOperand::Memory(before, after) => Some((before, after)),
            _ => None,
        })?;
        let kind = PortKind::Register(Mode::Use, Constraint::Class(self.b.profile.word_class));
        Some(Operand { wrapper, ..Operand::new(address, kind) })
    }

    fn immediate_operand(&mut self, entry: &Entry<'_>, ty: Type, value: NodeId) -> Option<Operand> {
        let (machine, word, node) = (self.b.profile.target.machine, self.b.word, *self.b.node(value));
        let allows = |codes: &[&str]| entry.letters().any(|letter| codes.contains(&letter));
        if let Some(number) = node.constant(ty).filter(|_| ty.is_int() && !self.b.profile.is_wide(ty)) {
            let fits = |choice| matches!(choice, AsmOperand::Immediate(kind) if machine.immediate(kind).fits(number));
            return (allows(&["i", "n", "X"]) || entry.choices(machine).any(fits))
                .then(|| Operand::new(value, PortKind::Immediate));
        }
        let (symbol, offset) = if node.op == Op::Add {
            (*self.b.node(node.args[0]), self.b.constant(node.args[1], word)?)
        } else {
            (node, 0)
        };
        if !matches!(symbol.op, Op::Symbol | Op::GotSymbol) || !allows(&["i", "s", "X"]) {
            return None;
        }
        let address = Node::address(symbol.op, word, symbol.index_and_offset().0, offset.try_into().ok()?);
        Some(Operand::new(self.b.leaf(address), PortKind::Immediate))
    }

    /// An operand in the narrowest register that the constraint allows and that holds `ty`.
    fn register_operand(&mut self, entry: &Entry<'_>, ty: Type, input: Option<NodeId>) -> Option<Operand> {
        let (subtarget, machine) = (&self.b.profile.subtarget, self.b.profile.target.machine);
        let places: Vec<(ClassId, Constraint)> = match braced(entry.codes) {
            Some(name) => {
                let reg = machine.register_named(name)?;
                machine
                    .classes
                    .iter()
                    .filter(|class| class.contains(reg))
                    .map(|class| (class.widest, Constraint::Fixed(reg)))
                    .collect()
            }
            None => (entry.choices(machine))
                .filter_map(|choice| {
                    if let AsmOperand::Register(class) = choice {
                        Some((class, Constraint::Class(class)))
                    } else {
                        None
                    }
                })
                .collect(),
        };
        let usable = places.into_iter().map(|(class, constraint)| (machine.class(class), constraint));
        let usable = usable.filter(|(class, _)| subtarget.has(class.condition) && class.ty.width() >= ty.width());
        let (class, constraint) =
            usable.min_by_key(|(class, _)| (class.ty.is_int() != ty.is_int(), class.ty.width()))?;
        let held = if class.ty.is_int() { ty.as_int() } else { class.ty };
        let node = input.map_or(NodeId::NONE, |value| self.move_bits(value, ty, held));
        Some(Operand { types: (held, ty), ..Operand::new(node, PortKind::Register(entry.mode, constraint)) })
    }
}

//! Machine code as text, for debugging and tests.

use std::fmt::{self, Display, Formatter};

use crate::code::{Block, Constraint, Function, Inst, Mode, Operand, Span, Symbol};
use crate::{Machine, Opcode, Reg};

impl Function {
    /// A listing of the function, at any stage.
    ///
    /// `=v1` is written and `=&v1` written early. A constraint follows a colon, unless it is the value's own class.
    pub fn display<'a>(&'a self, machine: &'a Machine) -> impl Display + 'a {
        fmt::from_fn(move |f| Listing { function: self, machine }.function(f))
    }

    /// One instruction of the listing.
    pub fn display_inst<'a>(&'a self, machine: &'a Machine, inst: Inst) -> impl Display + 'a {
        fmt::from_fn(move |f| Listing { function: self, machine }.inst(f, inst))
    }
}

struct Listing<'a> {
    function: &'a Function,
    machine: &'a Machine,
}

impl Listing<'_> {
    fn function(&self, f: &mut Formatter) -> fmt::Result {
        for (slot, kind) in self.function.frame.slots.iter() {
            writeln!(f, "{slot}: {kind:?}")?;
        }
        for (value, data) in self.function.values.iter() {
            let Some(recipe) = data.recipe else { continue };
            write!(f, "{value}: recipe")?;
            for &inst in &self.function.insts[recipe.range()] {
                write!(f, " [{}]", self.function.display_inst(self.machine, inst))?;
            }
            writeln!(f)?;
        }
        self.function.blocks.keys().try_for_each(|block| self.block(f, block))
    }

    fn block(&self, f: &mut Formatter, block: Block) -> fmt::Result {
        let data = &self.function.blocks[block];
        write!(f, "{block}")?;
        self.values(f, data.params)?;
        write!(f, ": ; frequency {}", data.frequency)?;
        if let Some(in_loop) = data.in_loop.expand() {
            write!(f, ", {in_loop}")?;
        }
        writeln!(f)?;
        for &inst in self.function.insts_of(block) {
            writeln!(f, "    {}", self.function.display_inst(self.machine, inst))?;
        }
        write!(f, "    -> {:?}", data.exit)?;
        for edge in self.function.edges_of(block) {
            write!(f, " {}", edge.to)?;
            self.values(f, edge.args)?;
        }
        writeln!(f)
    }

    fn values(&self, f: &mut Formatter, list: Span) -> fmt::Result {
        for (index, value) in self.function.value_list(list).iter().enumerate() {
            write!(f, "{}{value}", if index == 0 { "(" } else { ", " })?;
        }
        if list.is_empty() { Ok(()) } else { f.write_str(")") }
    }

    fn inst(&self, f: &mut Formatter, inst: Inst) -> fmt::Result {
        f.write_str(match inst.opcode {
            Opcode::ENTER => "ENTER",
            Opcode::COPY => "COPY",
            Opcode::MATERIALIZE => "MATERIALIZE",
            Opcode::INLINE_ASM => "INLINE_ASM",
            opcode => self.machine.instruction(opcode).name,
        })?;
        for (index, &operand) in self.function.operands_of(inst).iter().enumerate() {
            f.write_str(if index == 0 { " " } else { ", " })?;
            self.operand(f, operand)?;
        }
        if inst.is_call { f.write_str(" ; call") } else { Ok(()) }
    }

    fn operand(&self, f: &mut Formatter, operand: Operand) -> fmt::Result {
        match operand {
            Operand::Value(value, mode, constraint) => {
                let mark = match mode {
                    Mode::Use => "",
                    Mode::Def => "=",
                    Mode::EarlyDef => "=&",
                };
                write!(f, "{mark}{value}")?;
                match constraint {
                    Constraint::Class(class) if class == self.function.values[value].class => Ok(()),
                    Constraint::Class(class) => write!(f, ":{}", self.machine.class(class).name),
                    Constraint::Fixed(reg) => write!(f, ":{}", self.name(reg)),
                    Constraint::Tied(index) => write!(f, ":{index}"),
                }
            }
            Operand::Reg(reg) => f.write_str(self.name(reg)),
            Operand::Clobber(reg) => write!(f, "~{}", self.name(reg)),
            Operand::Imm(value) => write!(f, "{value}"),
            Operand::Symbol(symbol, offset, modifier) => {
                if let Some(modifier) = modifier {
                    write!(f, "%{} ", self.machine.modifier(modifier).name)?;
                }
                match &self.function.symbols[symbol] {
                    Symbol::Runtime(name) => write!(f, "@{name}")?,
                    Symbol::Global(number) => write!(f, "@{number}")?,
                    other => write!(f, "{other:?}")?,
                }
                if offset == 0 { Ok(()) } else { write!(f, "{offset:+}") }
            }
            Operand::Slot(slot) => write!(f, "{slot}"),
            Operand::Taken => f.write_str("taken"),
        }
    }

    fn name(&self, reg: Reg) -> &'static str {
        self.machine.register(reg).names[0]
    }
}

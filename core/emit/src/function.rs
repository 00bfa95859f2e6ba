//! Emits one function.

use cranelift_entity::EntityRef;
use dagsmith_ir::{Global, Module};
use dagsmith_machine::code::{Block, Exit, Function, Inst, Operand, Symbol, SymbolId};
use dagsmith_machine::{Opcode, RoleKind, Subtarget};

use crate::assembler::Reader;
use crate::encode::{Address, Key, LabelId, Stream, Value, Values, arguments};
use crate::layout::{Ending, Layout, Placed, ending};
use crate::module::near_callee;
use crate::print::Printer;
use crate::{Assembler, Code, Error, Label};

/// The form of the output.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Format {
    /// Bytes and relocations, and ELF objects.
    #[default]
    Object,
    /// Text in GNU syntax.
    Assembly,
}

/// What block layout aims for.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Goal {
    /// Fast code: small blocks are copied to save jumps, and tails are shared where that costs no time.
    #[default]
    Speed,
    /// Small code: nothing is copied, and tails are shared wherever that saves room.
    Size,
    /// Little work: blocks are only ordered.
    CompileTime,
}

/// Which function is emitted, and how.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The module, for the names of its globals.
    pub module: &'a Module,
    /// The function, whose number keeps its labels apart from those of others.
    pub function: Global,
    /// Whether to give bytes or text.
    pub format: Format,
    /// What layout aims for.
    pub goal: Goal,
    /// Whether a call to a function that will be in the same section may take a form that reaches only so far.
    ///
    /// Set it for code that goes to a [`ModuleWriter`](crate::ModuleWriter), which extends those calls that fall
    /// short. It changes nothing in assembly text.
    pub near_calls: bool,
}

/// Lays out and encodes functions. It keeps its buffers from one to the next, so use one for each thread.
#[derive(Default)]
pub struct Emitter {
    layout: Layout,
    stream: Stream,
    reader: Reader,
    sizer: Assembler,
    endings: Vec<Ending>,
    symbol_labels: Vec<Option<LabelId>>,
}

impl Emitter {
    /// Emits a function whose registers are allocated and whose frame is lowered. Its blocks are rearranged.
    ///
    /// # Errors
    /// If inline assembly is wrong or not supported, an operand does not fit its instruction, or no jump reaches.
    pub fn function(&mut self, target: &Subtarget, function: &mut Function, settings: Settings) -> Result<Code, Error> {
        self.layout.run(target.machine, function, settings.goal);
        let placed = self.layout.placed();
        self.endings.clear();
        self.endings.extend(placed.iter().enumerate().map(|(index, entry)| {
            ending(target.machine, function, entry.block, placed.get(index + 1).map(|next| next.block))
        }));
        let code = self.write(target, function, settings)?;
        // Each near call must at least reach the veneers that may be put after the function.
        if self.stream.near_reach.is_some_and(|reach| 4 * code.bytes.len() as u64 > reach) {
            return self.write(target, function, Settings { near_calls: false, ..settings });
        }
        Ok(code)
    }

    fn write(&mut self, target: &Subtarget, function: &Function, settings: Settings) -> Result<Code, Error> {
        self.stream.reset(target);
        self.stream.may_go_far = true;
        self.stream.new_labels(function.blocks.len() as u32);
        self.reader.reset();
        self.symbol_labels.clear();
        self.symbol_labels.resize(function.symbols.len(), None);
        let is_text = settings.format == Format::Assembly;
        let mut writer = Writer {
            target,
            function,
            settings,
            stream: &mut self.stream,
            reader: &mut self.reader,
            sizer: &mut self.sizer,
            symbol_labels: &mut self.symbol_labels,
            printer: is_text.then(|| Printer::new(target, settings.module, settings.function.as_u32())),
            asm_count: 0,
        };
        let written = writer.blocks(self.layout.placed(), &self.endings);
        written.map_err(Error::at(writer.stream.source))?;
        writer.finish()
    }
}

/// The state of one function's emission.
pub(crate) struct Writer<'a> {
    pub target: &'a Subtarget,
    pub function: &'a Function,
    pub settings: Settings<'a>,
    pub stream: &'a mut Stream,
    pub reader: &'a mut Reader,
    /// Measures inline assembly that is only copied.
    pub sizer: &'a mut Assembler,
    pub printer: Option<Printer<'a>>,
    /// The inline assembly statements so far.
    pub asm_count: u32,
    symbol_labels: &'a mut [Option<LabelId>],
}

/// The stream's first labels are those of the blocks.
fn label_of(block: Block) -> LabelId {
    LabelId(block.as_u32())
}

impl Writer<'_> {
    fn blocks(&mut self, placed: &[Placed], endings: &[Ending]) -> Result<(), String> {
        let shown =
            if self.printer.is_some() { ShownLabels::new(self.function, endings) } else { ShownLabels::default() };
        for (entry, ending) in placed.iter().zip(endings) {
            if !entry.is_copy {
                self.stream.place(label_of(entry.block));
                if let Some(printer) = &mut self.printer {
                    shown.print(printer, entry.block);
                }
            }
            self.block(entry.block, *ending)?;
        }
        Ok(())
    }

    fn block(&mut self, block: Block, ending: Ending) -> Result<(), String> {
        let insts = self.function.insts_of(block);
        let (taken, inverted) = ending.branch.unwrap_or((block, false));
        for (index, &inst) in insts.iter().enumerate() {
            self.stream.source = inst.source;
            if inst.opcode.is_generic() {
                self.generic(inst, taken)?;
                continue;
            }
            let (declared, operands) =
                (self.target.machine.instruction(inst.opcode).operands, self.function.operands_of(inst));
            let operands = operands.get(..declared.len()).unwrap_or(operands);
            let is_inverted = inverted && index + 1 == insts.len();
            let key = Key::of(inst.opcode, operands, is_inverted).filter(|_| self.printer.is_none());
            if !key.is_some_and(|key| self.stream.repeat(key, label_of(taken))) {
                self.encode((inst.opcode, operands), is_inverted, key, taken)?;
            }
        }
        ending.jump.map_or(Ok(()), |to| self.jump(to))
    }

    fn encode(
        &mut self,
        inst: (Opcode, &[Operand]),
        is_inverted: bool,
        key: Option<Key>,
        taken: Block,
    ) -> Result<(), String> {
        let (target, (mut opcode, operands), mut values) = (self.target, inst, Values::new());
        for &operand in operands {
            values.push(self.value(operand, taken)?);
        }
        if is_inverted && let Some(inverse) = &target.machine.instruction(opcode).inverse {
            (opcode, values) = (inverse.opcode, arguments(target.machine, inverse, &values, LabelId::NONE)?);
        }
        let (pieces, add) =
            (self.stream.piece_count(), |stream: &mut Stream| stream.instruction(target, opcode, &values));
        match key {
            Some(key) => self.stream.remember(target, (key, label_of(taken)), add),
            None => add(self.stream).and_then(|()| self.print(opcode, &values, pieces)),
        }
    }

    fn generic(&mut self, inst: Inst, taken: Block) -> Result<(), String> {
        match inst.opcode {
            Opcode::ENTER => Ok(()),
            Opcode::INLINE_ASM => self.inline_asm(inst, taken),
            _ => Err("a copy or a constant was left for emission".to_owned()),
        }
    }

    #[inline]
    pub fn value(&mut self, operand: Operand, taken: Block) -> Result<Value, String> {
        Ok(match operand {
            Operand::Reg(reg) => Value::Reg(reg),
            Operand::Imm(number) => Value::Number(number),
            Operand::Taken => Value::label(label_of(taken)),
            Operand::Symbol(symbol, offset, modifier) => {
                Value::Address(Address { label: self.symbol_label(symbol), addend: offset.into(), modifier })
            }
            Operand::Value(..) | Operand::Clobber(_) | Operand::Slot(_) => {
                return Err(format!("the operand {operand:?} was left for emission"));
            }
        })
    }

    fn symbol_label(&mut self, symbol: SymbolId) -> LabelId {
        *self.symbol_labels[symbol.index()].get_or_insert_with(|| {
            let label = self.stream.new_labels(1);
            self.stream.link(label, self.function.symbols[symbol].clone());
            let Settings { module, function, format, near_calls, .. } = self.settings;
            if near_calls
                && format == Format::Object
                && near_callee(module, function, &self.function.symbols[symbol]).is_some()
            {
                self.stream.mark_near(label);
            }
            label
        })
    }

    fn jump(&mut self, to: Block) -> Result<(), String> {
        let (target, pieces) = (self.target, self.stream.piece_count());
        if !self.stream.repeat(Key::JUMP, label_of(to)) {
            self.stream.remember(target, (Key::JUMP, label_of(to)), |stream| {
                stream.jump(target, label_of(to));
                Ok(())
            })?;
        }
        if self.printer.is_some() {
            let by = self.target.roles(RoleKind::Jump).next().ok_or("the target has no jump")?;
            let values = arguments(self.target.machine, &by, &[Value::label(label_of(to))], LabelId::NONE)?;
            self.print(by.opcode, &values, pieces)?;
        }
        Ok(())
    }

    /// Prints what the stream was just given, when it had so many pieces.
    #[inline]
    fn print(&mut self, opcode: Opcode, values: &[Value], pieces: usize) -> Result<(), String> {
        let Some(printer) = &mut self.printer else { return Ok(()) };
        printer.instruction(self.stream, opcode, values)?;
        if self.stream.piece_count() > pieces {
            printer.is_piece(self.stream.piece_count() - 1);
        }
        Ok(())
    }

    fn finish(self) -> Result<Code, Error> {
        let mut code = self.reader.finish(self.target, self.stream, Some(self.settings.function.as_u32()))?;
        let function = self.function;
        let label = |block: Block| Some(Label { offset: self.stream.offset(label_of(block))?, number: block.as_u32() });
        // A table whose jump is never reached has no entries.
        code.jump_tables.extend(function.jump_tables.iter().map(|table| {
            let edges = function.edges_of(table.block);
            let entries = table.entries.iter().map(|&entry| label(edges[entry as usize].to));
            entries.collect::<Option<_>>().unwrap_or_default()
        }));
        let taken = function.address_labels.iter().filter_map(|&(number, block)| Some((number, label(block)?)));
        code.address_labels.extend(taken);
        code.address_labels.sort_unstable_by_key(|&(number, _)| number);
        if let Some(printer) = self.printer {
            code.text = printer.finish(self.stream).map_err(Error::at(0))?;
            (code.bytes, code.relocations) = Default::default();
        }
        Ok(code)
    }
}

/// The labels that a function's text needs.
#[derive(Default)]
struct ShownLabels {
    is_target: Vec<bool>,
    /// The blocks whose address is taken, in order, with their numbers in the IR.
    addresses: Vec<(Block, u32)>,
}

impl ShownLabels {
    fn new(function: &Function, endings: &[Ending]) -> ShownLabels {
        let mut addresses: Vec<_> = function.address_labels.iter().map(|&(number, block)| (block, number)).collect();
        addresses.sort_unstable();
        let named = endings.iter().flat_map(|ending| [ending.branch.map(|branch| branch.0), ending.jump]).flatten();
        let tables = function.blocks.iter().filter(|(_, data)| data.exit == Exit::Table);
        let listed = tables.flat_map(|(block, _)| function.edges_of(block)).map(|edge| edge.to);
        let mut is_target = vec![false; function.blocks.len()];
        named
            .chain(listed)
            .chain(addresses.iter().map(|address| address.0))
            .for_each(|to| is_target[to.index()] = true);
        ShownLabels { is_target, addresses }
    }

    fn print(&self, printer: &mut Printer, block: Block) {
        if self.is_target[block.index()] {
            printer.label(label_of(block));
        }
        let own = &self.addresses[self.addresses.partition_point(|address| address.0 < block)..];
        for &(_, number) in own.iter().take_while(|address| address.0 == block) {
            printer.symbol_label(&Symbol::Block { function: printer.function, block: number });
        }
    }
}

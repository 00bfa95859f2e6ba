//! Prints a function's instructions in GNU syntax.

use std::borrow::Cow;
use std::ops::Range;

use dagsmith_ir::Module;
use dagsmith_machine::code::Symbol;
use dagsmith_machine::{Body, Opcode, OperandDecl, OperandKind, Piece, Step, Subtarget};

use crate::encode::{Address, LabelId, Stream, Value, Values, arguments, label_count, single_step};
use crate::names::{is_word, put_addend, put_bytes, put_label, put_name, symbol_name};

/// The text of one function.
pub(crate) struct Printer<'a> {
    pub target: &'a Subtarget,
    pub module: &'a Module,
    pub function: u32,
    pub text: Vec<u8>,
    /// The last statement, if it is one word that the stream may relax.
    last_word: Option<Range<usize>>,
    /// Each branch's index among the stream's pieces, and its statement.
    branches: Vec<(usize, Range<usize>)>,
}

impl<'a> Printer<'a> {
    pub fn new(target: &'a Subtarget, module: &'a Module, function: u32) -> Printer<'a> {
        Printer { target, module, function, text: Vec::new(), last_word: None, branches: Vec::new() }
    }

    pub fn label(&mut self, label: LabelId) {
        put_label(&mut self.text, self.function, label.0);
        self.text.extend(b":\n");
    }

    /// Prints an instruction by its own syntax, or as its steps if it has none. A sequence on plain numbers goes as
    /// its steps too, since each assembler has its own ways to build a number.
    pub fn instruction(&mut self, stream: &mut Stream, opcode: Opcode, values: &[Value]) -> Result<(), String> {
        let machine = self.target.machine;
        let instruction = machine.instruction(opcode);
        let has_address = values.iter().any(|value| matches!(value, Value::Address(_)));
        if let Body::Sequence(steps) = instruction.body
            && (instruction.syntax.is_empty() || (steps.len() > 1 && !has_address))
        {
            let labels = stream.new_labels(label_count(steps));
            return steps.iter().try_for_each(|step| match step {
                Step::Label(index) => {
                    self.label(LabelId(labels.0 + u32::from(*index)));
                    Ok(())
                }
                Step::Use(inner) => self.instruction(stream, inner.opcode, &arguments(machine, inner, values, labels)?),
            });
        }
        let values = &self.name_distances(stream, opcode, values);
        let start = self.text.len();
        if !self.call_to_odd_name(stream, opcode, values)? {
            self.statement(opcode, values, |printer, address| printer.address(stream, address));
        }
        let is_word = has_address && single_step(machine, opcode, values).is_some();
        self.last_word = is_word.then_some(start..self.text.len());
        Ok(())
    }

    /// Gives each plain distance a label, since assemblers differ on what a number means there.
    fn name_distances(&mut self, stream: &mut Stream, opcode: Opcode, values: &[Value]) -> Values {
        let machine = self.target.machine;
        let named = |(&value, declared): (&Value, &OperandDecl)| match (value, declared.kind) {
            (Value::Number(distance), OperandKind::Immediate(kind)) if machine.immediate(kind).pc_relative => {
                let label = stream.new_labels(1);
                self.text.extend(b"\t.set ");
                put_label(&mut self.text, self.function, label.0);
                put!(&mut self.text, ", .{distance:+}\n");
                Value::label(label)
            }
            _ => value,
        };
        values.iter().zip(machine.instruction(opcode).operands).map(named).collect()
    }

    fn statement(&mut self, opcode: Opcode, values: &[Value], mut put_address: impl FnMut(&mut Self, Address)) {
        let machine = self.target.machine;
        let instruction = machine.instruction(opcode);
        self.text.push(b'\t');
        for piece in instruction.syntax {
            let index = match *piece {
                Piece::Text(text) => {
                    self.text.extend(text.as_bytes());
                    continue;
                }
                Piece::Operand(index) => usize::from(index),
            };
            match (values[index], instruction.operands[index].kind) {
                (Value::Reg(reg), _) => self.text.extend(machine.register(reg).names[0].as_bytes()),
                (Value::Address(address), _) => put_address(self, address),
                (Value::Number(number), OperandKind::Immediate(kind)) => {
                    put!(&mut self.text, "{}", machine.immediate(kind).show(number))
                }
                (Value::Number(number), OperandKind::Register(_)) => put!(&mut self.text, "{number}"),
            }
        }
        self.text.push(b'\n');
    }

    pub fn name_of<'s>(&self, stream: &'s Stream, label: LabelId) -> Cow<'s, [u8]>
    where
        'a: 's,
    {
        match stream.symbol_of(label) {
            Some(symbol) => symbol_name(self.module, self.function, symbol),
            None => {
                let mut name = Vec::new();
                put_label(&mut name, self.function, label.0);
                name.into()
            }
        }
    }

    pub fn address(&mut self, stream: &Stream, address: Address) {
        let modifier = address.modifier.map(|modifier| self.target.machine.modifier(modifier));
        self.text.extend(modifier.map_or("", |modifier| modifier.prefix).as_bytes());
        let name = self.name_of(stream, address.label);
        put_name(&mut self.text, self.target.machine, &name);
        put_addend(&mut self.text, address.addend);
        self.text.extend(modifier.map_or("", |modifier| modifier.suffix).as_bytes());
    }

    /// Some assemblers take no quotes in a call. So where a symbol is the only operand, a name that looks like a
    /// register goes bare, and one that is no word is given as a relocation on the instruction's bytes.
    fn call_to_odd_name(&mut self, stream: &Stream, opcode: Opcode, values: &[Value]) -> Result<bool, String> {
        let &[Value::Address(address @ Address { modifier: None, .. })] = values else { return Ok(false) };
        let Some(symbol) = stream.symbol_of(address.label) else { return Ok(false) };
        let name = symbol_name(self.module, self.function, symbol);
        if is_word(&name) {
            self.statement(opcode, values, |printer, address| {
                printer.text.extend_from_slice(&name);
                put_addend(&mut printer.text, address.addend);
            });
            return Ok(true);
        }
        let code = Stream::alone(self.target, opcode, values)?;
        let [relocation] = code.relocations[..] else { return Ok(false) };
        let relocations = self.target.machine.relocations;
        let Some(kind) = relocations.iter().find(|known| known.number == relocation.kind) else { return Ok(false) };
        put!(&mut self.text, "\t.reloc .+{}, {}, ", relocation.offset, kind.name);
        self.address(stream, Address { addend: relocation.addend, ..address });
        self.text.push(b'\n');
        put_bytes(&mut self.text, &code.bytes);
        Ok(true)
    }

    pub fn symbol_label(&mut self, symbol: &Symbol) {
        self.text.extend_from_slice(&symbol_name(self.module, self.function, symbol));
        self.text.extend(b":\n");
    }

    /// Notes that the last statement is the stream's piece with this index.
    pub fn is_piece(&mut self, index: usize) {
        self.branches.extend(self.last_word.take().map(|statement| (index, statement)));
    }

    /// Gives the text, with the branches as the finished stream relaxed them.
    pub fn finish(mut self, stream: &mut Stream) -> Result<Vec<u8>, String> {
        let plain = std::mem::take(&mut self.text);
        let mut copied = 0;
        for (index, statement) in std::mem::take(&mut self.branches) {
            let after = stream.new_labels(1);
            let Some(relaxed) = stream.relaxed(self.target, index, after) else { continue };
            self.text.extend_from_slice(&plain[copied..statement.start]);
            copied = statement.end;
            if let Some((opcode, values)) = &relaxed.skip {
                self.instruction(stream, *opcode, values)?;
            }
            let values = arguments(self.target.machine, &relaxed.jump, &[Value::Address(relaxed.to)], LabelId::NONE)?;
            self.instruction(stream, relaxed.jump.opcode, &values)?;
            if relaxed.skip.is_some() {
                self.label(after);
            }
        }
        self.text.extend_from_slice(&plain[copied..]);
        Ok(self.text)
    }
}

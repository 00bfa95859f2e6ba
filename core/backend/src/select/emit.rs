//! The instructions that rules ask for, and those of the nodes that no rule describes.

use dagsmith_machine::code::{Constraint, Inst, Mode, Operand, Slot, SymbolId, Value, ValueData};
use dagsmith_machine::{Access, ClassId, Instruction, ModifierId, Opcode, OperandKind, Reg};
use dagsmith_ops::Op;
use smallvec::SmallVec;

use super::{Input, Selector};
use crate::NodeId;
use crate::dag::{PortKind, SiteKind};

type Operands = SmallVec<[Operand; 12]>;

impl Selector<'_> {
    /// Emits an inner instruction of a rule, and gives its result. `inputs` are the operands that it reads, in order.
    pub fn emit(&mut self, opcode: Opcode, inputs: &[Input]) -> Input {
        let (operands, result) = self.operands_for(opcode, inputs, None);
        self.push(opcode, operands);
        result.map_or(Input::Imm(0), Input::Value)
    }

    /// Emits the last instruction of a rule, which gives the root's result. Always gives `true`.
    pub fn finish(&mut self, rule: u16, opcode: Opcode, inputs: &[Input]) -> bool {
        self.builder.record(self.root, self.builder.profile.target.rules.sources, rule);
        let (mut operands, _) = self.operands_for(opcode, inputs, self.result);
        if self.node(self.root).has_site() {
            self.add_ports(&mut operands);
        }
        self.push(opcode, operands);
        if let Some(inst) = self.buffers.insts.last_mut() {
            inst.is_call = self.builder.node(self.root).op == Op::Call;
        }
        true
    }

    /// Finishes a rule whose right side is an ordinary node. Always gives `true`.
    pub fn finish_with(&mut self, rule: u16, node: NodeId) -> bool {
        self.builder.record(self.root, self.builder.profile.target.rules.sources, rule);
        if let Some(result) = self.result {
            let from = self.request(node, true);
            self.push(Opcode::COPY, [self.operand(result, Mode::Def), self.operand(from, Mode::Use)]);
        }
        true
    }

    #[inline]
    pub(super) fn operand(&self, value: Value, mode: Mode) -> Operand {
        Operand::Value(value, mode, Constraint::Class(self.builder.code.values[value].class))
    }

    #[inline]
    pub(super) fn push(&mut self, opcode: Opcode, operands: impl AsRef<[Operand]>) {
        let inst = self.builder.code.new_inst(opcode, operands.as_ref().iter().copied());
        self.buffers.insts.push(Inst { source: self.builder.source, ..inst });
    }

    /// An instruction's operands, and its first result, which is `result` if that is given.
    #[inline]
    fn operands_for(
        &mut self,
        opcode: Opcode,
        inputs: &[Input],
        mut result: Option<Value>,
    ) -> (Operands, Option<Value>) {
        let machine = self.builder.profile.target.machine;
        let instruction = machine.instruction(opcode);
        let (mut operands, mut tied, mut first_result) = (Operands::new(), SmallVec::<[Operand; 1]>::new(), None);
        let mut inputs = inputs.iter().copied();
        let mut slot_offset = None;
        for (decl, index) in instruction.operands.iter().zip(0..) {
            let is_read = matches!(decl.access, Access::In | Access::InOut | Access::EarlyInOut);
            let input = if is_read { inputs.next() } else { None };
            let operand = match (decl.kind, input) {
                (OperandKind::Immediate(kind), _) => {
                    self.immediate(input.unwrap_or(Input::Imm(machine.immediate(kind).default.unwrap_or(0))))
                }
                (OperandKind::Register(class), Some(input)) if decl.access == Access::In => {
                    match self.slot_base(instruction, index, input, &inputs) {
                        Some((slot, offset)) => {
                            slot_offset = Some(offset);
                            Operand::Slot(slot)
                        }
                        None => self.constant_register(input, class).unwrap_or_else(|| self.read(input, class)),
                    }
                }
                (OperandKind::Register(class), _) => {
                    let gives_result = decl.access != Access::Temporary;
                    let value = result.take_if(|_| gives_result).unwrap_or_else(|| {
                        self.builder.code.values.push(ValueData { class: machine.class(class).widest, recipe: None })
                    });
                    first_result = first_result.or(gives_result.then_some(value));
                    let mode =
                        if matches!(decl.access, Access::Out | Access::InOut) { Mode::Def } else { Mode::EarlyDef };
                    let tie = Constraint::Tied((instruction.operands.len() + tied.len()) as u16);
                    tied.extend(input.map(|input| self.read(input, class)));
                    Operand::Value(value, mode, if input.is_some() { tie } else { Constraint::Class(class) })
                }
            };
            operands.push(operand);
        }
        if let (Some(extra), Some((_, index))) = (slot_offset, instruction.base_and_offset)
            && let Operand::Imm(offset) = &mut operands[usize::from(index)]
        {
            *offset += i64::from(extra);
        }
        operands.extend_from_slice(&tied);
        (operands, first_result)
    }

    /// The slot and offset of an input that is a slot's address, if the instruction can add the offset itself.
    #[inline]
    fn slot_base(
        &self,
        instruction: &Instruction,
        index: u8,
        input: Input,
        later: &(impl Iterator<Item = Input> + Clone),
    ) -> Option<(Slot, i32)> {
        let Input::Node(id) = input else { return None };
        let node = self.node(id);
        let takes_slot = node.op == Op::Slot
            && instruction.base_and_offset.is_some_and(|(base, _)| base == index)
            && !later.clone().any(|input| matches!(input, Input::Symbol(..)));
        let (slot, offset) = node.index_and_offset();
        takes_slot.then(|| (Slot::from_u32(slot), offset))
    }

    /// A hard-wired register of the class that holds the input.
    #[inline]
    fn constant_register(&self, input: Input, class: ClassId) -> Option<Operand> {
        let Input::Node(id) = input else { return None };
        let (node, profile) = (self.node(id), &self.builder.profile);
        if !matches!(node.op, Op::Const | Op::Undef) || !node.ty.is_int() {
            return None;
        }
        let holds =
            |&&(value, reg): &&(i64, Reg)| value == node.data && profile.target.machine.class(class).contains(reg);
        profile.constant_registers.iter().find(holds).map(|&(_, reg)| Operand::Reg(reg))
    }

    #[inline]
    fn read(&mut self, input: Input, class: ClassId) -> Operand {
        let value = match input {
            Input::Node(id) | Input::Symbol(id, _) => self.request(id, true),
            Input::Value(value) => value,
            Input::Reg(reg) => return Operand::Reg(reg),
            Input::Imm(number) => {
                let id = self.builder.int(self.builder.word, number);
                return self.read(Input::Node(id), class);
            }
            Input::Taken => return Operand::Taken,
        };
        Operand::Value(value, Mode::Use, Constraint::Class(class))
    }

    #[inline]
    fn immediate(&self, input: Input) -> Operand {
        match input {
            Input::Imm(number) => Operand::Imm(number),
            Input::Symbol(id, modifier) => self.leaf_operand(id, modifier),
            Input::Node(id) => self.leaf_operand(id, None),
            Input::Taken | Input::Value(_) | Input::Reg(_) => Operand::Taken,
        }
    }

    fn leaf_operand(&self, id: NodeId, modifier: Option<ModifierId>) -> Operand {
        let node = self.node(id);
        let (symbol, offset) = node.index_and_offset();
        if node.op == Op::Const {
            Operand::Imm(node.data)
        } else {
            Operand::Symbol(SymbolId::from_u32(symbol), offset, modifier)
        }
    }

    /// Adds the operands and results of the root's site.
    fn add_ports(&mut self, operands: &mut Operands) {
        let node = *self.node(self.root);
        let (first, is_asm) = (operands.len() as u16, node.op == Op::InlineAsm);
        for index in self.builder.dag.site_of(&node).ports.range() {
            let port = self.builder.dag.ports[index];
            operands.push(match port.kind {
                PortKind::Register(Mode::Use, constraint) => {
                    Operand::Value(self.request(port.node, is_asm), Mode::Use, constraint)
                }
                PortKind::Register(..) if !is_asm && self.state(port.node).value.is_none() => continue,
                PortKind::Register(mode, Constraint::Tied(other)) => {
                    Operand::Value(self.value_of(port.node), mode, Constraint::Tied(first + other))
                }
                PortKind::Register(mode, constraint) => Operand::Value(self.value_of(port.node), mode, constraint),
                PortKind::Immediate => self.leaf_operand(port.node, None),
                PortKind::Clobber(reg) => Operand::Clobber(reg),
                PortKind::Send(_) | PortKind::Receive(_) | PortKind::VariadicArea => continue,
            });
        }
    }

    /// Selects the root if it is one of the core's own operations.
    #[inline]
    pub(super) fn select_generic(&mut self, op: Op) -> bool {
        match (op, self.result) {
            (Op::Undef, _) => {}
            (Op::Slot, Some(result)) => return self.select_slot(result),
            (Op::ReadRegister, Some(result)) => {
                let reg = Operand::Reg(Reg(self.node(self.root).data as u16));
                self.push(Opcode::COPY, [self.operand(result, Mode::Def), reg]);
            }
            (Op::WriteRegister, _) => {
                let node = *self.node(self.root);
                let value = self.request(node.args[0], false);
                self.push(Opcode::COPY, [Operand::Reg(Reg(node.data as u16)), self.operand(value, Mode::Use)]);
            }
            (Op::Enter | Op::InlineAsm, _) => {
                let (opcode, mut operands) = match self.builder.dag.site_of(self.node(self.root)).kind {
                    SiteKind::Asm(index) => (Opcode::INLINE_ASM, Operands::from_elem(Operand::Imm(index.into()), 1)),
                    _ => (Opcode::ENTER, Operands::new()),
                };
                self.add_ports(&mut operands);
                self.push(opcode, operands);
            }
            _ => return false,
        }
        true
    }
}

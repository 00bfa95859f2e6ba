//! Runs a function of the tiny machine, before allocation or with its frame lowered.

use std::collections::HashMap;
use std::hash::BuildHasher;

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, Constraint, Exit, Function, Inst, Operand, SlotKind, Value};
use dagsmith_machine::{Opcode, Reg, Subtarget};
use rustc_hash::FxBuildHasher;

use crate::machine::*;

const STACK: u64 = 0x7000_0010;
const GARBAGE: u64 = 0xdead_0000_beef_0001;

/// The hash of every mixing instruction's inputs, in order.
pub type Trace = Vec<u64>;

struct Run<'a> {
    subtarget: &'a Subtarget,
    function: &'a Function,
    regs: [u64; 17],
    values: HashMap<Value, u64>,
    memory: HashMap<u64, u8>,
    trace: Trace,
}

fn initial(reg: Reg) -> u64 {
    match reg {
        ZERO => 0,
        SP => STACK,
        _ => FxBuildHasher.hash_one(reg.0),
    }
}

/// Runs until the function returns or has made `limit` decisions. Panics if it breaks the calling convention.
pub fn interpret(subtarget: &Subtarget, function: &Function, limit: usize) -> Trace {
    let regs = std::array::from_fn(|index| initial(Reg(index as u16)));
    let mut run = Run { subtarget, function, regs, values: HashMap::new(), memory: HashMap::new(), trace: Vec::new() };
    let mut block = Block::new(0);
    while run.trace.len() < limit {
        function.insts_of(block).iter().for_each(|&inst| run.execute(inst));
        let edges = function.edges_of(block);
        if function.blocks[block].exit == Exit::Return && function.values.is_empty() {
            run.check_restored();
        }
        let Some(choice) = (run.trace.last().unwrap_or(&0) >> 8).checked_rem(edges.len() as u64) else { break };
        let edge = edges[choice as usize];
        let args: Vec<u64> = function.value_list(edge.args).iter().map(|&arg| run.value(arg)).collect();
        run.values.extend(function.value_list(function.blocks[edge.to].params).iter().copied().zip(args));
        block = edge.to;
    }
    run.trace.truncate(limit);
    run.trace
}

impl Run<'_> {
    fn check_restored(&self) {
        let listing = self.function.display(self.subtarget.machine);
        for (reg, class) in self.subtarget.convention.saved.iter().copied().chain([(SP, WORD), (LINK, WORD)]) {
            let ignored = 64 - self.subtarget.machine.class(class).ty.width();
            assert_eq!(
                self.regs[usize::from(reg.0)] << ignored,
                initial(reg) << ignored,
                "{reg:?} is not restored\n{listing}"
            );
        }
    }

    fn value(&mut self, value: Value) -> u64 {
        if let Some(recipe) = self.function.values[value].recipe.filter(|_| !self.values.contains_key(&value)) {
            self.values.insert(value, GARBAGE);
            self.function.insts[recipe.range()].iter().for_each(|&inst| self.execute(inst));
        }
        self.values[&value]
    }

    fn read(&mut self, operand: Operand) -> u64 {
        match operand {
            Operand::Value(value, ..) => self.value(value),
            Operand::Reg(reg) => self.regs[usize::from(reg.0)],
            Operand::Imm(number) => number as u64,
            Operand::Slot(slot) => match self.function.frame.slots[slot] {
                SlotKind::Local { .. } => (slot.index() as u64 + 1) << 32,
                SlotKind::Incoming => STACK,
                SlotKind::Outgoing => self.regs[usize::from(SP.0)] - (1 << 24),
                SlotKind::ReturnAddress => {
                    self.store(8, initial(LINK), 8);
                    8
                }
            },
            _ => 0,
        }
    }

    fn write(&mut self, operand: Operand, bits: u64) {
        match operand {
            Operand::Value(value, ..) => drop(self.values.insert(value, bits)),
            Operand::Reg(reg) | Operand::Clobber(reg) => self.regs[usize::from(reg.0)] = bits,
            _ => {}
        }
    }

    fn address(&mut self, operands: &[Operand]) -> u64 {
        let address = self.read(operands[1]).wrapping_add(self.read(operands[2]));
        let is_lowered = self.function.values.is_empty();
        assert!(!is_lowered || address >= self.regs[usize::from(SP.0)], "an access below the stack pointer");
        address
    }

    fn store(&mut self, address: u64, bits: u64, bytes: u64) {
        assert_eq!(address % bytes, 0, "a misaligned store");
        self.memory.extend((address..address + bytes).zip(bits.to_le_bytes()));
    }

    fn execute(&mut self, inst: Inst) {
        let operands = self.function.operands_of(inst);
        let bytes = if matches!(inst.opcode, LOAD_SINGLE | STORE_SINGLE) { 4 } else { 8 };
        let result = match inst.opcode {
            Opcode::ENTER => return operands.iter().for_each(|&operand| self.enter(operand)),
            Opcode::MATERIALIZE => return,
            Opcode::COPY | COPY_WORD | COPY_DOUBLE | LOAD_NUMBER | TO_FLOAT => self.read(operands[1]),
            COPY_SINGLE => self.read(operands[1]) & 0xffff_ffff,
            LOAD_WORD | LOAD_DOUBLE | LOAD_SINGLE => {
                let address = self.address(operands);
                let byte = |at| u64::from(self.memory.get(&(address + at)).copied().unwrap_or(0xa5)) << (8 * at);
                (0..bytes).map(byte).sum()
            }
            STORE_WORD | STORE_DOUBLE | STORE_SINGLE => {
                let (bits, address) = (self.read(operands[0]), self.address(operands));
                return self.store(address, bits, bytes);
            }
            ADD | ADD_NUMBER => self.read(operands[1]).wrapping_add(self.read(operands[2])),
            AND => self.read(operands[1]) & self.read(operands[2]),
            _ => return self.mix(inst, operands),
        };
        self.write(operands[0], result);
    }

    fn enter(&mut self, operand: Operand) {
        if let Operand::Value(_, _, Constraint::Fixed(reg)) = operand {
            self.write(operand, initial(reg));
        }
    }

    /// Results with an odd index have only 32 bits, so that they may be singles.
    fn mix(&mut self, inst: Inst, operands: &[Operand]) {
        let marks = self.read(operands[0]);
        let is_result = |index: usize| marks >> index & 1 == 1 || matches!(operands[index], Operand::Clobber(_));
        let inputs: Vec<u64> =
            (0..operands.len()).filter(|&it| !is_result(it)).map(|it| self.read(operands[it])).collect();
        let hash = FxBuildHasher.hash_one((inputs, self.trace.len()));
        self.trace.push(hash);
        if inst.is_call && self.function.values.is_empty() {
            assert_eq!(self.regs[usize::from(SP.0)] % 16, 0, "a call with a misaligned stack");
            for reg in A.into_iter().chain([LINK, SCRATCH, F[0], F[1]]) {
                self.write(Operand::Reg(reg), GARBAGE);
            }
            self.regs[usize::from(F[3].0)] &= 0xffff_ffff;
        }
        for index in (0..operands.len()).filter(|&index| is_result(index)) {
            self.write(operands[index], FxBuildHasher.hash_one((hash, index)) >> (index % 2 * 32));
        }
    }
}

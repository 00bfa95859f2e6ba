//! The instructions that set up a frame, take it down, and reach far into it.

use dagsmith_machine::code::{Function, Inst, Operand};
use dagsmith_machine::{Access, ClassId, Immediate, OperandKind, Reg, RoleKind};

use super::layout::{Layout, too_large};
use crate::Error;
use crate::target::Target;

/// Appends instructions to the function's pool.
pub struct Builder<'a> {
    pub target: &'a Target,
    pub function: &'a mut Function,
    pub layout: &'a Layout,
}

impl Builder<'_> {
    pub fn prologue(&mut self) -> Result<(), Error> {
        let (stack, layout) = (&self.target.machine.stack, self.layout);
        let first = self.first_adjustment();
        self.add_number(stack.pointer, stack.pointer, -first)?;
        self.transfer_saves(RoleKind::Store, first)?;
        if let Some(frame_pointer) = layout.pointers.frame {
            self.add_number(frame_pointer, stack.pointer, first - i64::from(self.function.frame.variadic_bytes))?;
        }
        self.add_number(stack.pointer, stack.pointer, first - layout.size)?;
        if let Some(align) = layout.pointers.realignment {
            self.load_number(stack.scratch, -i64::from(align))?;
            self.push(RoleKind::And, [stack.pointer, stack.pointer, stack.scratch].map(Operand::Reg))?;
        }
        layout.pointers.base.map_or(Ok(()), |base| self.add_number(base, stack.pointer, 0))
    }

    pub fn epilogue(&mut self) -> Result<(), Error> {
        let (stack_pointer, first) = (self.target.machine.stack.pointer, self.first_adjustment());
        let variadic = i64::from(self.function.frame.variadic_bytes);
        match self.layout.anchor(&self.function.frame) {
            Some(frame_pointer) => self.add_number(stack_pointer, frame_pointer, variadic - first)?,
            None => self.add_number(stack_pointer, stack_pointer, self.layout.size - first)?,
        }
        self.transfer_saves(RoleKind::Load, first)?;
        self.add_number(stack_pointer, stack_pointer, first)
    }

    /// Gives an instruction's slot operand its address, or leaves it and gives `false` if that is out of its reach.
    pub fn try_address(&mut self, inst: Inst) -> Result<bool, Error> {
        let access = self.slot_access(inst)?;
        let fits = access.reach.fits(access.offset);
        if fits {
            self.set_address(&access, access.base, access.offset);
        }
        Ok(fits)
    }

    /// Adds the instructions that bring a far slot within an instruction's reach.
    pub fn reach_far(&mut self, inst: Inst) -> Result<(), Error> {
        let access = self.slot_access(inst)?;
        let (reach, via) = (access.reach, self.address_register(inst)?);
        let in_reach = |part: i64| if reach.fits(part) { part } else { 0 };
        let nearest = in_reach(access.offset.clamp(reach.min, reach.max) & -i64::from(reach.step));
        let given = [Operand::Reg(via), Operand::Reg(access.base), Operand::Imm(access.offset - nearest)];
        if let Some(add) = self.target.try_make(self.function, RoleKind::AddImmediate, &given) {
            self.function.insts.push(add);
            self.set_address(&access, via, nearest);
            return Ok(());
        }
        // What is left is then a round number, which is quicker to load.
        let period = reach.max.checked_sub(reach.min).and_then(|width| width.checked_add(reach.step.into()));
        let low = period.map_or(0, |period| in_reach((access.offset - reach.min).rem_euclid(period) + reach.min));
        let low = if self.load_number(via, access.offset - low).is_ok() {
            low
        } else {
            self.load_number(via, access.offset)?;
            0
        };
        self.set_address(&access, via, low);
        self.push(RoleKind::Add, [via, via, access.base].map(Operand::Reg))
    }

    /// How far the stack pointer moves before the registers are saved: all the way, if that keeps them within reach.
    fn first_adjustment(&self) -> i64 {
        let (layout, stack_pointer) = (self.layout, Operand::Reg(self.target.machine.stack.pointer));
        let fits = |job, reg, number| self.target.find(job, &[reg, stack_pointer, Operand::Imm(number)]).is_some();
        let is_near = |size: i64| {
            let top = layout.saves.first();
            [size, -size].into_iter().all(|number| fits(RoleKind::AddImmediate, stack_pointer, number))
                && top.is_none_or(|it| fits(RoleKind::Store(it.class), Operand::Reg(it.reg), size - it.depth))
        };
        if layout.size == layout.upper_size || is_near(layout.size) { layout.size } else { layout.upper_size }
    }

    fn transfer_saves(&mut self, job: fn(ClassId) -> RoleKind, first: i64) -> Result<(), Error> {
        let stack_pointer = Operand::Reg(self.target.machine.stack.pointer);
        for save in &self.layout.saves {
            self.push(job(save.class), [Operand::Reg(save.reg), stack_pointer, Operand::Imm(first - save.depth)])?;
        }
        Ok(())
    }

    fn push<const N: usize>(&mut self, job: RoleKind, given: [Operand; N]) -> Result<(), Error> {
        let inst = self.target.make(self.function, job, &given)?;
        self.function.insts.push(inst);
        Ok(())
    }

    fn load_number(&mut self, to: Reg, number: i64) -> Result<(), Error> {
        self.push(RoleKind::LoadImmediate, [Operand::Reg(to), Operand::Imm(number)]).map_err(|_| too_large())
    }

    fn add_number(&mut self, to: Reg, from: Reg, number: i64) -> Result<(), Error> {
        let (scratch, regs) = (self.target.machine.stack.scratch, [to, from].map(Operand::Reg));
        if number == 0 {
            return if to == from { Ok(()) } else { self.push(RoleKind::Copy(self.target.word), regs) };
        }
        if let Some(add) =
            self.target.try_make(self.function, RoleKind::AddImmediate, &[regs[0], regs[1], Operand::Imm(number)])
        {
            self.function.insts.push(add);
            return Ok(());
        }
        self.load_number(scratch, number)?;
        self.push(RoleKind::Add, [to, from, scratch].map(Operand::Reg))
    }

    fn slot_access(&self, inst: Inst) -> Result<SlotAccess, Error> {
        let machine = self.target.machine;
        let found = || {
            let instruction = machine.instructions.get(usize::from(inst.opcode.0))?;
            let (base, offset) = instruction.base_and_offset.map(|(a, b)| (usize::from(a), usize::from(b)))?;
            let operands = self.function.operands_of(inst);
            match (operands[base], operands[offset], instruction.operands[offset].kind) {
                (Operand::Slot(slot), Operand::Imm(extra), OperandKind::Immediate(kind)) => {
                    let at = [base, offset].map(|index| inst.operands.start as usize + index);
                    let (base, offset) = self.layout.address(self.target, &self.function.frame, slot);
                    // An offset that wraps around is out of bounds, so it is never followed.
                    let offset = dagsmith_ops::sign_extend(offset.wrapping_add(extra), machine.word.width());
                    Some(SlotAccess { at, base, offset, reach: machine.immediate(kind) })
                }
                _ => None,
            }
        };
        found().ok_or_else(|| Error::new("a slot is not the base of an address"))
    }

    fn set_address(&mut self, access: &SlotAccess, base: Reg, offset: i64) {
        self.function.operands[access.at[0]] = Operand::Reg(base);
        self.function.operands[access.at[1]] = Operand::Imm(offset);
    }

    /// The instruction's own result register if that can hold its address, and else the scratch register.
    fn address_register(&self, inst: Inst) -> Result<Reg, Error> {
        let (machine, operands) = (self.target.machine, self.function.operands_of(inst));
        let mentions = |reg| operands.iter().filter(|&&operand| operand == Operand::Reg(reg)).count();
        let declared = operands.iter().zip(machine.instruction(inst.opcode).operands);
        let mut results = declared.filter_map(|(&operand, decl)| match operand {
            Operand::Reg(reg) if decl.access == Access::Out && mentions(reg) == 1 => Some(reg),
            _ => None,
        });
        let is_word = |reg| machine.class(self.target.word).contains(reg);
        let own =
            results.find(|&reg| is_word(reg) && (self.target.unit(reg).is_some() || reg == machine.stack.scratch));
        own.or((mentions(machine.stack.scratch) == 0).then_some(machine.stack.scratch))
            .ok_or_else(|| Error::new("an instruction needs the scratch register both for itself and for a far slot"))
    }
}

/// An instruction's use of a slot.
struct SlotAccess {
    /// The indices of its base and offset in the function's operands.
    at: [usize; 2],
    base: Reg,
    offset: i64,
    /// The offsets that the instruction can hold.
    reach: &'static Immediate,
}

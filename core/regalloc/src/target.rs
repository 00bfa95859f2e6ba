//! What the allocator derives from a subtarget, once.

use std::ptr;

use dagsmith_machine::code::{Function, Inst, Operand};
use dagsmith_machine::{Access, Arg, ClassId, Instruction, Machine, Opcode, Reg, RoleKind, Subtarget, Use};
use smallvec::SmallVec;

use crate::Error;
use crate::units::{MAX_UNITS, PerUnit, Unit, Units};

/// A subtarget in terms of units.
pub struct Target {
    pub subtarget: Subtarget,
    pub machine: &'static Machine,
    /// The class of addresses.
    pub word: ClassId,
    /// Every unit that some class may allocate.
    pub allocatable: Units,
    /// The units that the prologue must save if they are written.
    pub costly: Units,
    classes: Vec<ClassUnits>,
    unit_of_reg: Vec<Option<Unit>>,
    framed_regs: Vec<Option<Reg>>,
    /// For each opcode, a bit for each input whose register a short form wants for the result.
    short_ties: Vec<u8>,
    /// For each opcode, whether it is one of the plain loads and stores.
    transfers: Vec<bool>,
    add_immediate: Vec<Use>,
}

/// A register class in terms of units.
pub struct ClassUnits {
    /// The members that may be allocated.
    pub units: Units,
    /// Those in which a value of the class survives a call.
    pub survivors: Units,
    /// The member on each unit.
    pub regs: PerUnit<Reg>,
    pub bytes: u32,
    copy: Vec<Use>,
    load: Vec<Use>,
    store: Vec<Use>,
}

impl Target {
    /// The entry of `cache`, made anew if it was for another subtarget.
    pub fn cached<'a>(cache: &'a mut Option<Target>, subtarget: &Subtarget) -> Result<&'a Target, Error> {
        cache.take_if(|target| !target.is_for(subtarget));
        match cache {
            Some(target) => Ok(target),
            None => Ok(cache.insert(Target::new(subtarget)?)),
        }
    }

    fn is_for(&self, other: &Subtarget) -> bool {
        let own = &self.subtarget;
        ptr::eq(own.machine, other.machine)
            && ptr::eq(own.convention, other.convention)
            && (own.features, &own.reserved) == (other.features, &other.reserved)
    }

    fn new(subtarget: &Subtarget) -> Result<Target, Error> {
        let machine = subtarget.machine;
        let word = subtarget.class_of(machine.word).ok_or_else(|| Error::new("no register class holds a word"))?;
        let mut target = Target {
            subtarget: subtarget.clone(),
            machine,
            word,
            allocatable: Units::NONE,
            costly: Units::NONE,
            classes: Vec::new(),
            unit_of_reg: number_units(subtarget)?,
            framed_regs: framed_regs(subtarget),
            short_ties: machine.instructions.iter().map(|long| short_ties(subtarget, long)).collect(),
            transfers: vec![false; machine.instructions.len()],
            add_immediate: subtarget.roles(RoleKind::AddImmediate).collect(),
        };
        target.allocatable = target.unit_of_reg.iter().flatten().copied().collect();
        target.costly =
            target.units(subtarget.convention.saved.iter().map(|saved| saved.0).chain([machine.stack.link]));
        target.classes = (0..machine.classes.len()).map(|id| target.class_units(ClassId(id as u8))).collect();
        for role in machine.roles.iter().filter(|role| matches!(role.kind, RoleKind::Load(_) | RoleKind::Store(_))) {
            target.transfers[usize::from(role.by.opcode.0)] = true;
        }
        Ok(target)
    }

    fn class_units(&self, id: ClassId) -> ClassUnits {
        let class = self.machine.class(id);
        let mut regs = PerUnit::filled(self.machine.stack.scratch);
        for reg in (0..self.machine.registers.len() as u16).map(Reg).filter(|&reg| class.contains(reg)) {
            if let Some(unit) = self.unit(reg) {
                regs[unit] = reg;
            }
        }
        let bytes = class.ty.bytes();
        let preserved = self.subtarget.convention.saved.iter().filter(|s| self.machine.class(s.1).ty.bytes() >= bytes);
        let units = self.units(class.allocation_order.iter().copied());
        let roles = |kind: fn(ClassId) -> RoleKind| self.subtarget.roles(kind(id)).collect();
        ClassUnits {
            units,
            survivors: (units & self.units(preserved.map(|saved| saved.0))) - self.unit(self.machine.stack.link),
            regs,
            bytes,
            copy: roles(RoleKind::Copy),
            load: roles(RoleKind::Load),
            store: roles(RoleKind::Store),
        }
    }

    pub fn class(&self, class: ClassId) -> &ClassUnits {
        &self.classes[usize::from(class.0)]
    }

    /// The unit of `reg`, unless it is never allocated.
    pub fn unit(&self, reg: Reg) -> Option<Unit> {
        self.unit_of_reg[usize::from(reg.0)]
    }

    /// If code that names `reg` needs the frame, the saved register or stack pointer that it is a part of.
    pub fn framed_reg(&self, reg: Reg) -> Option<Reg> {
        self.framed_regs[usize::from(reg.0)]
    }

    pub fn units(&self, regs: impl IntoIterator<Item = Reg>) -> Units {
        regs.into_iter().filter_map(|reg| self.unit(reg)).collect()
    }

    /// The class whose loads and stores move the most of `unit`.
    pub fn widest_class_on(&self, unit: Unit) -> ClassId {
        let storable = self.classes.iter().enumerate().filter(|(_, it)| it.units.has(unit) && !it.store.is_empty());
        storable.max_by_key(|(_, class)| class.bytes).map_or(self.word, |(id, _)| ClassId(id as u8))
    }

    /// A bit for each input of `opcode` that gives a shorter encoding if the result takes its register.
    pub fn short_ties(&self, opcode: Opcode) -> u8 {
        self.short_ties.get(usize::from(opcode.0)).copied().unwrap_or(0)
    }

    /// Whether an instruction is known to do nothing with an address but load from it or store to it.
    pub fn only_transfers(&self, opcode: Opcode) -> bool {
        self.transfers.get(usize::from(opcode.0)) == Some(&true)
    }

    /// As [`Subtarget::instruction_for`], but quicker.
    #[inline]
    pub fn find(&self, kind: RoleKind, given: &[Operand]) -> Option<(Opcode, SmallVec<[Operand; 4]>)> {
        let first_fit = |roles: &[Use]| roles.iter().find_map(|&by| self.subtarget.instantiate(by, given));
        match kind {
            RoleKind::Copy(class) => first_fit(&self.class(class).copy),
            RoleKind::Load(class) => first_fit(&self.class(class).load),
            RoleKind::Store(class) => first_fit(&self.class(class).store),
            RoleKind::AddImmediate => first_fit(&self.add_immediate),
            _ => self.subtarget.instruction_for(kind, given),
        }
    }

    /// Makes the cheapest instruction that does a job, if the operands fit any.
    pub fn try_make(&self, function: &mut Function, kind: RoleKind, given: &[Operand]) -> Option<Inst> {
        let (opcode, operands) = self.find(kind, given)?;
        Some(function.new_inst(opcode, operands.iter().copied()))
    }

    /// Makes the cheapest instruction that does a job.
    pub fn make(&self, function: &mut Function, kind: RoleKind, given: &[Operand]) -> Result<Inst, Error> {
        self.try_make(function, kind, given).ok_or_else(|| {
            let class_name = |class| self.machine.class(class).name;
            let job = match kind {
                RoleKind::Copy(class) => format!("copies these registers of class {}", class_name(class)),
                RoleKind::Load(class) => format!("loads this register of class {}", class_name(class)),
                RoleKind::Store(class) => format!("stores this register of class {}", class_name(class)),
                other => format!("does the job {other:?}"),
            };
            Error::new(format!("the target has no instruction that {job}: {given:?}"))
        })
    }
}

/// Numbers the allocatable units in the order of the widest classes, and gives each register its unit.
fn number_units(subtarget: &Subtarget) -> Result<Vec<Option<Unit>>, Error> {
    let machine = subtarget.machine;
    let storage = |reg: &Reg| machine.register(*reg).first_unit;
    let never = [machine.stack.pointer, machine.stack.scratch];
    let reserved: Vec<u16> = subtarget.reserved.iter().chain(&never).map(storage).collect();
    let mut numbered = Vec::new();
    for class in machine.classes.iter().filter(|class| subtarget.has(class.condition)) {
        for reg in machine.class(class.widest).allocation_order.iter().chain(class.allocation_order) {
            if machine.register(*reg).units != 1 {
                return Err(Error::new(format!("register tuples, as in class {}, are not supported", class.name)));
            }
            if !reserved.contains(&storage(reg)) && !numbered.contains(&storage(reg)) {
                numbered.push(storage(reg));
            }
        }
    }
    if numbered.len() > MAX_UNITS {
        return Err(Error::new(format!("more than {MAX_UNITS} allocatable registers are not supported")));
    }
    let unit = |first_unit| numbered.iter().position(|&unit| unit == first_unit).map(|index| Unit(index as u8));
    Ok(machine.registers.iter().map(|register| unit(register.first_unit)).collect())
}

fn framed_regs(subtarget: &Subtarget) -> Vec<Option<Reg>> {
    let machine = subtarget.machine;
    // A reserved register keeps what the function puts in it.
    let saved = subtarget.convention.saved.iter().map(|saved| saved.0).filter(|reg| !subtarget.reserved.contains(reg));
    let framed = saved.chain([machine.stack.link, machine.stack.pointer]);
    let whole = |unit| framed.clone().find(|&reg| machine.register(reg).first_unit == unit);
    machine.registers.iter().map(|register| whole(register.first_unit)).collect()
}

fn short_ties(subtarget: &Subtarget, long: &Instruction) -> u8 {
    let Some(result) = long.operands.iter().position(|operand| operand.access == Access::Out) else { return 0 };
    let bit = |index: usize| 1u8.checked_shl(index as u32).unwrap_or(0);
    let mut ties = 0;
    for form in
        long.short_forms.iter().filter(|form| subtarget.has(subtarget.machine.instruction(form.opcode).condition))
    {
        for (index, &arg) in form.long_operands.iter().enumerate().filter(|&(index, _)| index != result) {
            if matches!((arg, form.long_operands[result]), (Arg::Operand(a), Arg::Operand(b)) if a == b) {
                ties |= bit(index);
            }
        }
    }
    let swappable = long.commutes.map_or(0, |(a, b)| bit(a.into()) | bit(b.into()));
    if ties & swappable == 0 { ties } else { ties | swappable }
}

//! Gives each branch the shortest form that reaches: a short one, its own, or the inverse branch over a jump.

use dagsmith_machine::{Body, Features, Immediate, KindId, Machine, Opcode, RoleKind, Subtarget, Use};

use super::plain::{Plain, field_bits};
use super::stream::Mark;
use super::{Address, LabelId, Stream, Value, Values, arguments, single_step};
use crate::Error;

/// A chain of branches that each push the next out of reach would take a round for each. After so many rounds,
/// one more chooses as if every piece had its greatest size.
const MOST_ROUNDS: usize = 16;
/// The greatest size of one function or one piece of assembly text.
const MOST_BYTES: u64 = 1 << 31;

/// A part of a stream whose size depends on where things end up.
pub(super) struct Piece {
    /// The number of fixed bytes before it.
    pub at: u32,
    pub source: u32,
    pub kind: PieceKind,
}

pub(super) enum PieceKind {
    Branch(Branch),
    Align { align: u32, fill: Option<u8>, most: u32 },
}

/// An instruction that names a place by its distance.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// `None` for a jump by any role.
    instruction: Option<Plain>,
    pub to: Address,
    may_go_far: bool,
    /// The features that were on when it was added, which assembly text can change.
    features: Features,
    pub shape: Shape,
}

/// The form that a branch has for now.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub size: u8,
    /// The inverse branch that comes first and skips the rest.
    pub skip: Option<Hole>,
    /// The instruction that gets there, unless that is a jump through relocations.
    pub near: Option<Hole>,
    /// The index of the jump role in use.
    pub role: Option<u8>,
}

/// An encoded instruction that lacks only a distance.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    word: u64,
    pub opcode: Opcode,
    operand: u8,
    pub kind: KindId,
    pub size: u8,
}

pub(super) struct JumpRole {
    pub by: Use,
    /// The jump as one word, if it is one.
    near: Option<Plain>,
}

/// How to print a branch that had to be relaxed.
pub(crate) struct Relaxed {
    /// The inverse branch.
    pub skip: Option<(Opcode, Values)>,
    pub jump: Use,
    pub to: Address,
}

pub(super) fn jump_roles(target: &Subtarget) -> impl Iterator<Item = JumpRole> {
    target.roles(RoleKind::Jump).map(|by| JumpRole { by, near: as_word(target, &by, &[Value::label(LabelId::NONE)]) })
}

/// The one word that `by` is with these operands, if it is one and holds a distance.
fn as_word(target: &Subtarget, by: &Use, outer: &[Value]) -> Option<Plain> {
    let values = arguments(target.machine, by, outer, LabelId::NONE).ok()?;
    let (opcode, values) = single_step(target.machine, by.opcode, &values)?;
    let plain = Plain::new(target, opcode, &values).ok()?;
    let (index, kind) = plain.address_operand(target.machine)?;
    let is_modified = matches!(values[index], Value::Address(Address { modifier: Some(_), .. }));
    (target.machine.immediate(kind).pc_relative && !is_modified).then_some(plain)
}

impl Hole {
    /// The shortest form of `plain` that reaches so far. A distance that only the linker knows needs the full form.
    fn reaching(target: &Subtarget, plain: &Plain, distance: Option<i64>) -> Option<Hole> {
        let machine = target.machine;
        let mut form = *plain;
        if let Some(distance) = distance {
            let (operand, kind) = plain.address_operand(machine)?;
            form.operands[operand] = distance;
            form = form.shortest(target).or(within(machine.immediate(kind), distance).then_some(form))?;
        }
        let (operand, kind) = form.address_operand(machine)?;
        form.operands[operand] = 0;
        let size = machine.instruction(form.opcode).size;
        Some(Hole { word: form.word(machine), opcode: form.opcode, operand: operand as u8, kind, size })
    }

    /// The encoding with the distance in it.
    pub fn filled(&self, machine: &Machine, distance: i64) -> u64 {
        let Body::Encoding { fields, .. } = machine.instruction(self.opcode).body else { return self.word };
        let own = fields.iter().filter(|field| field.operand == self.operand);
        own.fold(self.word, |word, field| word | field_bits(field, distance))
    }
}

fn within(kind: &Immediate, distance: i64) -> bool {
    (kind.min..=kind.max).contains(&distance)
}

impl Shape {
    pub fn skip_size(&self) -> u8 {
        self.skip.map_or(0, |skip| skip.size)
    }

    fn reaches(&self, machine: &Machine, distance: i64) -> bool {
        let from_jump = distance.saturating_sub(self.skip_size().into());
        self.near.is_none_or(|near| within(machine.immediate(near.kind), from_jump))
    }
}

impl Branch {
    pub fn new(instruction: Option<Plain>, to: Address, may_go_far: bool, features: Features) -> Branch {
        Branch { instruction, to, may_go_far, features, shape: Shape::default() }
    }

    fn inverse(&self, target: &Subtarget) -> Option<Plain> {
        let own = self.instruction.as_ref()?;
        let inverse = target.machine.instruction(own.opcode).inverse?;
        as_word(target, &inverse, &own.values(target.machine, Value::label(LabelId::NONE)))
    }

    /// The shortest shape that reaches so far, or that leaves the linker the most room.
    fn shape_for(&self, target: &Subtarget, jumps: &[JumpRole], distance: Option<i64>) -> Option<Shape> {
        let mut skip = None;
        if let Some(own) = &self.instruction {
            let is_direct = distance.is_some() || target.machine.instruction(own.opcode).inverse.is_none();
            if is_direct && let Some(hole) = Hole::reaching(target, own, distance) {
                return Some(Shape { size: hole.size, skip: None, near: Some(hole), role: None });
            }
            skip = Some(Hole::reaching(target, &self.inverse(target)?, Some(0))?);
        }
        let skip_size = skip.map_or(0, |skip| skip.size);
        let distance = distance.map(|distance| distance.saturating_sub(skip_size.into()));
        jumps.iter().enumerate().find_map(|(role, jump)| {
            let near = match &jump.near {
                Some(plain) => Some(Hole::reaching(target, plain, distance)?),
                None if self.may_go_far => None,
                None => return None,
            };
            let size = near.map_or(target.machine.instruction(jump.by.opcode).size, |near| near.size);
            Some(Shape { size: skip_size + size, skip, near, role: Some(role as u8) })
        })
    }

    pub fn reshape(&mut self, target: &Subtarget, jumps: &[JumpRole], distance: Option<i64>) -> Result<(), String> {
        let own = (self.features != target.features).then(|| Subtarget { features: self.features, ..target.clone() });
        self.shape = self
            .shape_for(own.as_ref().unwrap_or(target), jumps, distance)
            .ok_or_else(|| self.out_of_reach(target.machine))?;
        Ok(())
    }

    pub fn out_of_reach(&self, machine: &Machine) -> String {
        match &self.instruction {
            Some(own) => format!("`{}` cannot reach its target", machine.instruction(own.opcode).name),
            None => "the target has no jump that reaches far enough".to_owned(),
        }
    }
}

impl Stream {
    /// Settles the size of every piece.
    pub(super) fn relax(&mut self, target: &Subtarget) -> Result<(), Error> {
        for piece in &mut self.pieces {
            let PieceKind::Branch(branch) = &mut piece.kind else { continue };
            // A branch that was remembered has its shortest shape already.
            if branch.shape.size > 0 {
                continue;
            }
            let is_local = self.labels[branch.to.label.0 as usize].symbol.is_none();
            branch.reshape(target, &self.jumps, is_local.then_some(0)).map_err(Error::at(piece.source))?;
        }
        for _ in 0..MOST_ROUNDS {
            self.measure(None)?;
            if !self.lengthen(target)? {
                return Ok(());
            }
        }
        let length = |opcode| target.machine.instruction(opcode).size;
        let longest_jump = self.jumps.iter().map(|jump| length(jump.by.opcode)).max().unwrap_or(0);
        self.measure(Some(u64::from(longest_jump) + size_of::<u64>() as u64))?;
        self.lengthen(target)?;
        self.measure(None)
    }

    /// Sums the pieces' sizes, or upper bounds of them if one is given for branches.
    fn measure(&mut self, longest_branch: Option<u64>) -> Result<(), Error> {
        self.growth.clear();
        let mut total = 0;
        self.growth.push(total);
        for piece in &self.pieces {
            total += match piece.kind {
                PieceKind::Branch(ref branch) => longest_branch.unwrap_or(branch.shape.size.into()),
                PieceKind::Align { align, .. } if longest_branch.is_some() => align.into(),
                PieceKind::Align { align, most, .. } => {
                    let padding = (u64::from(piece.at) + total).wrapping_neg() % u64::from(align);
                    if padding > most.into() { 0 } else { padding }
                }
            };
            self.growth.push(total);
        }
        match total + self.bytes.len() as u64 {
            0..MOST_BYTES => Ok(()),
            _ => Err(Error { message: format!("the code is over {MOST_BYTES} bytes long"), source: self.source }),
        }
    }

    /// Reshapes the branches that do not reach, and says whether there were any.
    fn lengthen(&mut self, target: &Subtarget) -> Result<bool, Error> {
        let mut changed = false;
        for index in 0..self.pieces.len() {
            let Some(distance) = self.distance(index) else { continue };
            let piece = &mut self.pieces[index];
            if let PieceKind::Branch(branch) = &mut piece.kind
                && !branch.shape.reaches(target.machine, distance)
            {
                branch.reshape(target, &self.jumps, Some(distance)).map_err(Error::at(piece.source))?;
                changed = true;
            }
        }
        Ok(changed)
    }

    /// The distance from a piece's start to its target, if it is a branch within the stream.
    #[inline]
    pub(super) fn distance(&self, index: usize) -> Option<i64> {
        let piece = &self.pieces[index];
        let PieceKind::Branch(branch) = &piece.kind else { return None };
        let label = self.labels[branch.to.label.0 as usize];
        let to = self.offset_of(label.mark.filter(|_| label.symbol.is_none())?);
        let from = self.offset_of(Mark { bytes: piece.at, pieces: index as u32 });
        Some((i64::from(to) - i64::from(from)).saturating_add(branch.to.addend))
    }

    #[inline]
    pub(super) fn offset_of(&self, mark: Mark) -> u32 {
        mark.bytes + self.growth[mark.pieces as usize] as u32
    }

    /// What a finished stream made of a branch, if not the instruction itself or the first kind of jump.
    pub fn relaxed(&self, target: &Subtarget, index: usize, after: LabelId) -> Option<Relaxed> {
        let PieceKind::Branch(branch) = &self.pieces[index].kind else { return None };
        let role = branch.shape.role.filter(|&role| role > 0 || branch.shape.skip.is_some())?;
        let skip = branch.inverse(target).map(|skip| (skip.opcode, skip.values(target.machine, Value::label(after))));
        Some(Relaxed { skip, jump: self.jumps[usize::from(role)].by, to: branch.to })
    }
}

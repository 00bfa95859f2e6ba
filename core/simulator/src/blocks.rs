//! Decodes each straight run of instructions once, and counts how often it runs.

use dagsmith_machine::{Cpu, OperandKind, Reg};
use rustc_hash::FxHashMap;

use crate::step::{Core, Ready, SLOTS, Step, WRITE_SHIFT};
use crate::{Cause, Counts, Decoded, Decoder};

const LONGEST: usize = 64;
const RECENT: usize = 1 << 12;

pub(crate) struct Block {
    pub start: u64,
    pub end: u64,
    pub instructions: Box<[Ready]>,
    /// The counts of one run.
    pub counts: Counts,
    pub runs: u64,
}

pub(crate) struct Blocks {
    pub decoder: Decoder,
    steps: &'static [Step],
    cpu: &'static Cpu,
    /// The addresses that the host intercepts, which no block runs into.
    barriers: Vec<u64>,
    /// The most instructions in a new block.
    pub longest: usize,
    all: Vec<Block>,
    by_start: FxHashMap<u64, u32>,
    /// By the low bits of an address, the block that it may start.
    recent: Box<[u32; RECENT]>,
    /// By address, the counts that `all` no longer holds.
    pub retired: FxHashMap<u64, Counts>,
}

impl Ready {
    pub(crate) fn counts(&self, runs: u64) -> Counts {
        Counts { instructions: runs, cycles: runs * u64::from(self.latency) }
    }
}

impl Blocks {
    pub fn new(decoder: Decoder, steps: &'static [Step], cpu: &'static Cpu, barriers: Vec<u64>) -> Blocks {
        let (all, by_start, retired) = Default::default();
        Blocks {
            decoder,
            steps,
            cpu,
            barriers,
            longest: LONGEST,
            all,
            by_start,
            recent: Box::new([0; RECENT]),
            retired,
        }
    }

    /// The block at an address, if it was prepared lately.
    #[inline(always)]
    pub fn recent(&mut self, address: u64) -> Option<&mut Block> {
        self.all.get_mut(self.recent[address as usize % RECENT] as usize).filter(|block| block.start == address)
    }

    /// Makes the block at an address the recent one.
    pub fn prepare(&mut self, core: &Core, address: u64) -> Result<(), Cause> {
        if !self.by_start.contains_key(&address) {
            let block = self.decode(core, address)?;
            self.by_start.insert(address, self.all.len() as u32);
            self.all.push(block);
        }
        self.recent[address as usize % RECENT] = self.by_start[&address];
        Ok(())
    }

    /// Forgets every block, and keeps their counts.
    pub fn retire(&mut self) {
        self.by_start.clear();
        for block in self.all.drain(..) {
            for ready in &block.instructions {
                self.retired.entry(ready.pc as u64).or_default().add(ready.counts(block.runs));
            }
        }
    }

    /// An instruction that cannot run is reported only once it starts a block, and so is reached.
    fn decode(&self, core: &Core, start: u64) -> Result<Block, Cause> {
        let (mut instructions, mut end, mut counts) = (Vec::new(), start, Counts::default());
        while instructions.len() < self.longest && (end == start || !self.barriers.contains(&end)) {
            let (ready, is_last) = match self.ready(core, end) {
                Ok(found) => found,
                Err(cause) if instructions.is_empty() => return Err(cause),
                Err(_) => break,
            };
            end = core.address(ready.next_pc);
            counts.add(ready.counts(1));
            instructions.push(ready);
            if is_last {
                break;
            }
        }
        Ok(Block { start, end, instructions: instructions.into(), counts, runs: 0 })
    }

    fn ready(&self, core: &Core, address: u64) -> Result<(Ready, bool), Cause> {
        let (machine, code) = (self.decoder.machine, core.memory.code(address).ok_or(Cause::NoCode(address))?);
        let unknown = || Cause::Opcode(code[..code.len().min(4)].to_vec());
        let decoded = self.decoder.decode(code).and_then(|found| self.decoder.long_forms(found).next());
        let Decoded { opcode, mut operands, size } = decoded.ok_or_else(unknown)?;
        let (run, is_last) = match self.steps[usize::from(opcode.0)] {
            Step::Plain(run) => (run, false),
            Step::Last(run) => (run, true),
            Step::Lacks(what) => return Err(Cause::NotModelled(what)),
            Step::Indirect => return Err(unknown()),
        };
        let (instruction, pc) = (machine.instruction(opcode), address as i64);
        for (value, declared) in operands.iter_mut().zip(instruction.operands) {
            match declared.kind {
                OperandKind::Register(_) => {
                    let register = machine.register(Reg(*value as u16));
                    let read = i64::from(register.first_unit);
                    *value = read | register.constant.map_or(read, |_| SLOTS as i64 - 1) << WRITE_SHIFT;
                }
                OperandKind::Immediate(kind) if machine.immediate(kind).pc_relative => *value = pc.wrapping_add(*value),
                OperandKind::Immediate(_) => {}
            }
        }
        let (next_pc, latency) = (pc.wrapping_add(size.into()), self.cpu.latencies[usize::from(instruction.unit)]);
        Ok((Ready { run, operands, pc, next_pc, latency }, is_last))
    }
}

//! Loads an executable and runs it, a block at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

use dagsmith_machine::{Reg, Subtarget};
use dagsmith_ops::mask;

use crate::blocks::Blocks;
use crate::host::{INTERCEPTED, Service};
use crate::memory::Memory;
use crate::step::{Core, Event, Step};
use crate::{Cause, Counts, Decoder, Fault, Image, Profile, Segment, Symbol};

const STACK_BYTES: u64 = 8 << 20;
/// The unmapped space on each side of the stack.
const GUARD_BYTES: u64 = 1 << 20;
/// Zeros above the stack pointer, which start-up code reads as no arguments and no environment.
const ENTRY_BYTES: u64 = 256;

/// Where a run's text goes.
pub struct Streams<'a> {
    /// The program's standard output.
    pub output: &'a mut dyn Write,
    /// Its standard error, and the trace.
    pub errors: &'a mut dyn Write,
}

impl Streams<'_> {
    pub(crate) fn write(&mut self, is_error: bool, bytes: &[u8]) -> Result<(), Cause> {
        let written = match is_error {
            true => self.output.flush().and_then(|()| self.errors.write_all(bytes)),
            false => self.output.write_all(bytes),
        };
        written.map_err(|error| Cause::Output(error.to_string()))
    }
}

/// A program in memory, on a processor.
pub struct Simulator<'a> {
    /// The most instructions to run.
    pub limit: u64,
    /// Whether to print each instruction as it runs, with the registers that it changes.
    pub traces: bool,
    pub(crate) target: Subtarget,
    pub(crate) core: Box<Core>,
    image: &'a Image<'a>,
    blocks: Blocks,
    intercepted: Vec<(u64, Service)>,
    /// The address of the instruction that ran last, or that cannot run.
    culprit: u64,
}

/// The highest place in the lower half of a 32-bit space that no segment is near.
fn stack(segments: &[Segment], top: u64) -> Option<Segment<'static>> {
    let is_free = |&address: &u64| {
        let is_below = |other: &Segment| other.address.saturating_add(other.size) <= address - GUARD_BYTES;
        segments.iter().all(|other| is_below(other) || other.address >= address + STACK_BYTES + GUARD_BYTES)
    };
    let address = (1..(top >> 1).min(i32::MAX as u64) / STACK_BYTES).rev().map(|n| n * STACK_BYTES).find(is_free)?;
    Some(Segment { address, size: STACK_BYTES, bytes: &[], writable: true, executable: false })
}

impl<'a> Simulator<'a> {
    /// Loads a static executable, and gives it a stack. `steps` are those generated for the target's machine.
    pub fn new(target: &Subtarget, steps: &'static [Step], image: &'a Image<'a>) -> Result<Simulator<'a>, String> {
        let machine = target.machine;
        let entry = image.entry.ok_or("not a static executable")?;
        let stack = stack(&image.segments, mask(machine.word.width())).ok_or("there is no room for a stack")?;
        let mut core = Core::new(machine, Memory::new(image.segments.iter().copied().chain([stack]).collect())?);
        core.next = entry;
        let service = |symbol: &Symbol| Some((symbol.address, INTERCEPTED.iter().find(|it| it.0 == symbol.name)?.1));
        let symbols = image.code.iter().flat_map(|section| &section.symbols);
        let intercepted: Vec<_> = symbols.filter(|_| machine.system_call.is_none()).filter_map(service).collect();
        let barriers = intercepted.iter().map(|&(address, _)| address).collect();
        let blocks = Blocks::new(Decoder::new(machine, target.features), steps, target.cpu, barriers);
        let target = target.clone();
        let mut simulator =
            Simulator { limit: u64::MAX, traces: false, target, core, image, blocks, intercepted, culprit: entry };
        simulator.set_register(machine.stack.pointer, (stack.address + stack.size - ENTRY_BYTES) as i64);
        Ok(simulator)
    }

    /// Runs the program to its end, and gives its exit code.
    pub fn run(&mut self, streams: &mut Streams) -> Result<i32, Fault> {
        if self.traces {
            self.blocks.longest = 1;
        }
        loop {
            match self.advance(streams) {
                Ok(None) => {}
                Ok(Some(code)) => return Ok(code),
                Err(cause) => {
                    let (address, instruction) = (self.culprit, self.text_at(self.culprit));
                    let function = self.function_at(address).map(|symbol| symbol.name.clone());
                    return Err(Fault { cause, address, function, instruction });
                }
            }
        }
    }

    /// Runs at least one block, and does what the last one asks for.
    fn advance(&mut self, streams: &mut Streams) -> Result<Option<i32>, Cause> {
        let (start, left) = (self.core.next, self.limit.saturating_sub(self.core.counts.instructions));
        if left == 0 {
            self.culprit = start;
            return Err(Cause::Limit(self.limit));
        }
        if left < self.blocks.longest as u64 {
            self.blocks.retire();
            self.blocks.longest = 1;
        }
        if let Some(&(_, service)) = self.intercepted.iter().find(|(address, _)| *address == start)
            && let Some(code) = self.intercept(service, streams)?
        {
            return Ok(Some(code));
        }
        self.blocks.prepare(&self.core, start).inspect_err(|cause| {
            if !matches!(cause, Cause::NoCode(_)) {
                self.culprit = start;
            }
        })?;
        let completed = if self.traces { self.trace(streams)? } else { self.run_blocks(self.limit) };
        match self.core.event.take() {
            None if completed => Ok(None),
            None => Err(Cause::Undefined),
            Some(Event::Fault(cause)) => Err(cause),
            Some(Event::SystemCall) => self.system_call(streams),
            Some(Event::Synchronize) => {
                self.blocks.retire();
                Ok(None)
            }
        }
    }

    /// Runs decoded blocks while they stay within `limit`. Tells whether the last ran with no interruption.
    fn run_blocks(&mut self, limit: u64) -> bool {
        let core = &mut *self.core;
        while let Some(block) = self.blocks.recent(core.next)
            && core.counts.instructions + block.counts.instructions <= limit
        {
            core.counts.add(block.counts);
            core.next = block.end;
            let stopped = block.instructions.iter().position(|ready| (ready.run)(core, ready).is_none());
            let last = stopped.unwrap_or(block.instructions.len() - 1);
            self.culprit = block.instructions[last].pc as u64;
            if stopped.is_some() {
                let ran: Vec<_> = block.instructions[..=last].iter().map(|it| (it.pc as u64, it.counts(1))).collect();
                ran.into_iter()
                    .for_each(|(address, counts)| self.blocks.retired.entry(address).or_default().add(counts));
                return false;
            }
            block.runs += 1;
            if self.intercepted.iter().any(|(address, _)| *address == core.next) {
                break;
            }
        }
        true
    }

    /// Runs one instruction and prints it.
    fn trace(&mut self, streams: &mut Streams) -> Result<bool, Cause> {
        let (machine, address) = (self.target.machine, self.core.next);
        let values =
            |core: &Core| machine.registers.iter().map(|it| core.read(it.first_unit.into())).collect::<Vec<_>>();
        let place = self.function_at(address).map(|it| format!("{}+{:#x}", it.name, address - it.address));
        let (text, before) = (self.text_at(address).unwrap_or_default(), values(&self.core));
        let completed = self.run_blocks(self.core.counts.instructions + 1);
        let mut line = format!("{address:8x}  {:24}  {text:28}", place.unwrap_or_default());
        let changes = (0..).map(Reg).zip(before).zip(values(&self.core));
        for ((reg, _), new) in changes.filter(|((_, old), new)| old != new) {
            let classes = machine.classes.iter().filter(|class| class.contains(reg));
            let width = classes.map(|class| class.ty.width().min(64)).max().unwrap_or(64);
            line += &format!(" {}={:#x}", machine.register(reg).names[0], new as u64 & mask(width));
        }
        streams.write(true, format!("{}\n", line.trim_end()).as_bytes()).map(|()| completed)
    }

    fn function_at(&self, address: u64) -> Option<&'a Symbol> {
        self.image.code.iter().find_map(|section| section.function_at(address))
    }

    fn text_at(&self, address: u64) -> Option<String> {
        let decoder = &self.blocks.decoder;
        Some(decoder.show(decoder.decode(self.core.memory.code(address)?)?))
    }

    /// The counts so far.
    pub fn profile(&mut self) -> Profile {
        self.blocks.retire();
        let (mut total, mut functions) = (Counts::default(), BTreeMap::<_, Counts>::new());
        for (&address, &counts) in self.blocks.retired.iter().filter(|(_, counts)| counts.instructions > 0) {
            let function = self.function_at(address).map_or((0, "(unnamed)"), |it| (it.address, it.name.as_str()));
            functions.entry(function).or_default().add(counts);
            total.add(counts);
        }
        let mut functions: Vec<_> =
            functions.into_iter().map(|((_, name), counts)| (name.to_owned(), counts)).collect();
        functions.sort_by_key(|(_, counts)| Reverse(counts.cycles));
        Profile { total, functions }
    }
}

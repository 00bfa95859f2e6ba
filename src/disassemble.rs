//! Prints code as assembly. Each statement is the plainest one that the assembler turns back into the same bytes.

use std::fmt::Write;

use dagsmith_emit::{Assembler, put_name};
use dagsmith_machine::{Arg, Body, Features, Opcode, OperandKind, RelocationSite, Step, Subtarget};
use dagsmith_simulator::{Decoded, Decoder, Image, Relocation, Section};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::run::additive_features;
use crate::setup::feature_changes;
use crate::{Compiler, Error};

struct Disassembler<'a> {
    target: Subtarget,
    decoder: Decoder,
    assembler: Assembler,
    /// The statement for each encoding that has been seen, if it has one.
    statements: FxHashMap<&'a [u8], Option<String>>,
    /// The names of more than one place, which cannot be labels.
    ambiguous: FxHashSet<&'a str>,
    text: String,
}

impl Compiler {
    /// The code of an image as assembly, with addresses, encodings and the targets of branches in comments.
    ///
    /// The first line gives the features with which it assembles to the same bytes.
    pub fn disassemble(&self, image: &Image) -> Result<String, Error> {
        let machine = self.target_of(image)?.machine;
        let unflagged =
            machine.elf.flags.iter().filter(|(_, bits)| image.identity.is_some() && image.flags & bits == 0);
        let absent = unflagged.fold(0, |all, (condition, _)| all | condition.all);
        let target = self.subtarget_with(machine, Features(additive_features(machine).0 & !absent))?;
        let features = feature_changes(machine, target.features).collect::<Vec<_>>().join(",");
        let text = format!("{} -mtriple={} -mattr={features}\n", machine.syntax.comment, machine.architectures[0]);
        let names = image.code.iter().flat_map(|section| &section.symbols).map(|symbol| symbol.name.as_str());
        let mut seen = FxHashSet::default();
        let ambiguous = names.filter(|name| !seen.insert(*name) || name.contains(char::is_control)).collect();
        let (decoder, (assembler, statements)) = (Decoder::new(machine, target.features), Default::default());
        let mut disassembler = Disassembler { target, decoder, assembler, statements, ambiguous, text };
        image.code.iter().for_each(|section| disassembler.section(section));
        Ok(disassembler.text)
    }
}

impl<'a> Disassembler<'a> {
    fn section(&mut self, section: &'a Section) {
        let comment = self.target.machine.syntax.comment;
        let _ = writeln!(self.text, "\n{comment} section {}", section.name.escape_debug());
        let (mut symbols, mut offset) = (section.symbols.iter().peekable(), 0);
        while offset < section.bytes.len() {
            let address = section.address.wrapping_add(offset as u64);
            while let Some(symbol) = symbols.next_if(|symbol| symbol.address <= address) {
                let gap = if symbol.is_function && offset > 0 { "\n" } else { "" };
                let _ = match self.ambiguous.contains(symbol.name.as_str()) {
                    true => writeln!(self.text, "{gap}{comment} {}:", symbol.name.escape_debug()),
                    false => writeln!(self.text, "{gap}{}:", self.name(&symbol.name)),
                };
            }
            let (rest, room) =
                (&section.bytes[offset..], symbols.peek().map_or(u64::MAX, |next| next.address - address));
            offset += self.line(section, address, &rest[..room.min(rest.len() as u64) as usize]);
        }
    }

    fn name(&self, name: &str) -> String {
        let mut quoted = Vec::new();
        put_name(&mut quoted, self.target.machine, name.as_bytes());
        String::from_utf8_lossy(&quoted).into_owned()
    }

    /// Prints one statement from the start of `bytes`, and gives its size.
    fn line(&mut self, section: &Section, address: u64, bytes: &'a [u8]) -> usize {
        let later = &section.relocations[section.relocations.partition_point(|it| it.address < address)..];
        let relocation = later.first().filter(|relocation| relocation.address == address);
        let (statement, size, mut note) = match self.decoder.decode(bytes) {
            Some(decoded) => match relocation.and_then(|relocation| self.relocated(decoded, relocation, bytes)) {
                Some((statement, size)) => (statement, size, String::new()),
                None => {
                    let own = &bytes[..decoded.size.into()];
                    let mut note = relocation.map_or_else(
                        || self.destination(section, address, decoded),
                        |it| it.symbol.escape_debug().to_string(),
                    );
                    let statement = self.statement(decoded, own).unwrap_or_else(|| {
                        note = format!("{}  {note}", self.decoder.show(decoded));
                        self.data(own)
                    });
                    (statement, own.len(), note)
                }
            },
            None => {
                let sizes =
                    self.target.machine.instructions.iter().filter(|it| self.target.has(it.condition) && it.size > 0);
                let size = sizes.map(|it| usize::from(it.size)).min().unwrap_or(1).min(bytes.len());
                (self.data(&bytes[..size]), size, String::new())
            }
        };
        let encoding: String = bytes[..size].iter().map(|byte| format!("{byte:02x}")).collect();
        note = format!("{address:6x}: {encoding:8}  {note}");
        let _ = writeln!(self.text, "\t{statement:31} {} {}", self.target.machine.syntax.comment, note.trim_end());
        size
    }

    fn data(&self, bytes: &[u8]) -> String {
        match bytes.len() {
            size @ (2 | 4 | 8) => format!(".{size}byte {:#01$x}", self.decoder.word(bytes), 2 + 2 * size),
            _ => format!(".byte {}", bytes.iter().map(|byte| format!("{byte:#04x}")).collect::<Vec<_>>().join(", ")),
        }
    }

    /// An encoding has no statement if the assembler would choose another, such as a shorter one.
    fn statement(&mut self, decoded: Decoded, bytes: &'a [u8]) -> Option<String> {
        let Disassembler { target, decoder, assembler, statements, .. } = self;
        let search = || {
            let mut texts = decoder.spellings(decoded).into_iter().map(|spelling| decoder.text(spelling, |_| None));
            texts.find(|text| assembler.assemble(target, text.as_bytes()).is_ok_and(|code| code.bytes == bytes))
        };
        statements.entry(bytes).or_insert_with(search).clone()
    }

    /// Where a branch leads.
    fn destination(&self, section: &Section, address: u64, decoded: Decoded) -> String {
        let machine = self.target.machine;
        let is_label = |kind| matches!(kind, OperandKind::Immediate(kind) if machine.immediate(kind).pc_relative);
        let label = machine.instruction(decoded.opcode).operands.iter().position(|operand| is_label(operand.kind));
        let Some(to) = label.map(|index| address.wrapping_add_signed(decoded.operands[index])) else {
            return String::new();
        };
        match section.function_at(to).map(|symbol| (symbol.name.escape_debug(), to - symbol.address)) {
            Some((name, 0)) => format!("{to:x} <{name}>"),
            Some((name, offset)) => format!("{to:x} <{name}+{offset:#x}>"),
            None => format!("{to:x}"),
        }
    }

    /// The instruction, or a sequence that it starts, with the relocation's symbol as an operand; and its size.
    fn relocated(&mut self, decoded: Decoded, relocation: &Relocation, bytes: &[u8]) -> Option<(String, usize)> {
        let machine = self.target.machine;
        let site = machine.relocations.iter().find(|known| known.number == relocation.kind)?.site;
        let RelocationSite::Operand(kind, Some(modifier)) = site else { return None };
        (!self.ambiguous.contains(relocation.symbol.as_str())).then_some(())?;
        let addend = if relocation.addend == 0 { String::new() } else { format!("{:+}", relocation.addend) };
        let symbol = self.name(&relocation.symbol) + &addend;
        let sequence = |(opcode, instruction): (Opcode, &dagsmith_machine::Instruction)| {
            let Body::Sequence([Step::Use(first), ..]) = instruction.body else { return None };
            (first.opcode == decoded.opcode && !instruction.syntax.is_empty()).then_some(())?;
            let index = first.args.iter().find_map(|arg| match *arg {
                Arg::Modified(own, &Arg::Operand(index)) if own == modifier => Some(usize::from(index)),
                _ => None,
            })?;
            let outer = self.decoder.starting_with(opcode, first.args, decoded)?;
            Some(self.decoder.text(outer, |operand| (operand == index).then(|| symbol.clone())))
        };
        let (operands, around) = (machine.instruction(decoded.opcode).operands, machine.modifier(modifier));
        let modified = |index: usize| {
            (operands[index].kind == OperandKind::Immediate(kind))
                .then(|| [around.prefix, &symbol, around.suffix].concat())
        };
        let sequences = (0..).map(Opcode).zip(machine.instructions).filter_map(sequence);
        let texts: Vec<_> = [self.decoder.text(decoded, modified)].into_iter().chain(sequences).collect();
        texts.into_iter().find_map(|text| {
            let code = self.assembler.assemble(&self.target, text.as_bytes()).ok()?;
            let is_same = matches!(&code.relocations[..], [only] if only.kind == relocation.kind);
            (is_same && bytes.starts_with(&code.bytes)).then_some((text, code.bytes.len()))
        })
    }
}

//! Checks that the text which we print for an instruction gives our bytes and relocations, short forms included,
//! both through `llvm-mc` and through our own assembler.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use dagsmith_emit::{Assembler, Code, Emitter, Format, Goal, Settings, Target};
use dagsmith_ir::{EntityRef, Global, Module};
use dagsmith_machine::code::{Block, BlockData, Exit, Function, Operand, Span, Symbol};
use dagsmith_machine::{Body, Features, Machine, Opcode, OperandKind, RelocationSite, Subtarget};
use fastrand::Rng;
use object::{Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget};

use super::cases;
use crate::references::Reference;
use crate::tools::{LLVM_MC, cache};

const MOST_FAULTS_SHOWN: usize = 40;

/// One instruction with its operands.
struct Case {
    opcode: Opcode,
    text: String,
    ours: Encoded,
    /// A branch with two operands swapped. `llvm-mc` swaps them to try a short form, and leaves them if that fails.
    commuted: Option<Encoded>,
    /// Whether it has a symbol. Our tables allow a modifier on a kind of operand, LLVM's only on some instructions.
    is_symbolic: bool,
}

#[derive(PartialEq, Default)]
struct Encoded {
    bytes: Vec<u8>,
    /// The offset, type, addend and target of each. The target is an offset, or `None` for the one symbol.
    relocations: Vec<(u64, u32, i64, Option<u64>)>,
}

impl From<Code> for Encoded {
    fn from(code: Code) -> Encoded {
        let place = |target| if let Target::Offset(offset) = target { Some(offset.into()) } else { None };
        let relocations = code.relocations.iter().map(|it| (it.offset.into(), it.kind, it.addend, place(it.target)));
        Encoded { relocations: relocations.collect(), bytes: code.bytes }
    }
}

impl fmt::Display for Encoded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02x?}", self.bytes)?;
        self.relocations.iter().try_for_each(|relocation| write!(f, " {relocation:?}"))
    }
}

/// What has been compared, and the first fault of each instruction.
#[derive(Default)]
struct Findings {
    cases: usize,
    opcodes: BTreeSet<Opcode>,
    relocations: BTreeSet<u32>,
    faults: BTreeMap<Opcode, String>,
}

impl Findings {
    fn compare(&mut self, case: &Case, reader: &str, theirs: Result<Encoded, String>) {
        let why = match theirs {
            Ok(theirs) if theirs == case.ours || case.commuted.as_ref() == Some(&theirs) => return,
            Ok(theirs) => format!("we encode {}, and {reader} {theirs}", case.ours),
            Err(why) => format!("{reader} says: {why}"),
        };
        self.faults
            .entry(case.opcode)
            .or_insert_with(|| format!("`{}`: {why}", case.text.trim().replace("\n\t", "; ")));
    }
}

pub fn check(machine: &'static Machine, reference: &Reference, seed: u64, count: usize) -> Result<String> {
    let (mut findings, mut rng) = (Findings::default(), Rng::with_seed(seed));
    let file = cache(&[reference.triple])?.join("encodings.s");
    for features in reference.feature_sets {
        let target = subtarget(machine, features)?;
        let mut cases = generate(&target, &mut rng, count)?;
        let llvm_mc = |cases: &[Case]| {
            refusals(cases, &file, &[&format!("-triple={}", reference.triple), &format!("-mattr={features}")])
        };
        let mut refused = llvm_mc(&cases)?;
        if !refused.is_empty() {
            for (&index, why) in refused.iter().filter(|(index, _)| !cases[**index].is_symbolic) {
                findings.compare(&cases[index], "llvm-mc", Err(why.clone()));
            }
            cases = cases
                .into_iter()
                .enumerate()
                .filter(|(index, _)| !refused.contains_key(index))
                .map(|it| it.1)
                .collect();
            refused = llvm_mc(&cases)?;
            ensure!(refused.is_empty(), "llvm-mc fails on {}: {refused:?}", file.display());
        }
        let mut assembler = Assembler::default();
        for (case, theirs) in cases.iter().zip(read_object(&file.with_extension("o"), cases.len())?) {
            findings.compare(case, "llvm-mc", Ok(theirs));
            let read_back = assembler.assemble(&target, case.text.as_bytes());
            findings.compare(case, "our assembler", read_back.map(Encoded::from).map_err(|error| error.message));
            findings.opcodes.insert(case.opcode);
            findings.relocations.extend(case.ours.relocations.iter().map(|relocation| relocation.1));
        }
        findings.cases += cases.len();
    }
    conclude(machine, findings)
}

fn conclude(machine: &Machine, findings: Findings) -> Result<String> {
    let shown: Vec<_> = findings.faults.values().take(MOST_FAULTS_SHOWN).map(String::as_str).collect();
    ensure!(shown.is_empty(), "{} instructions disagree\n  {}", findings.faults.len(), shown.join("\n  "));
    let instructions =
        machine.instructions.iter().zip(0..).filter(|(_, index)| !findings.opcodes.contains(&Opcode(*index)));
    let untried: Vec<_> = instructions.map(|(instruction, _)| instruction.name).collect();
    ensure!(untried.is_empty(), "nothing was compared for {}", untried.join(", "));
    // A relocation for a branch that has an inverse is never used, since the branch goes over a jump instead.
    let is_modified = |site| matches!(site, RelocationSite::Operand(_, Some(_)));
    let unused =
        machine.relocations.iter().filter(|it| is_modified(it.site) && !findings.relocations.contains(&it.number));
    let unused: Vec<_> = unused.map(|relocation| relocation.name).collect();
    ensure!(unused.is_empty(), "nothing was compared for {}", unused.join(", "));
    Ok(format!("{} cases of {} instructions agree", findings.cases, findings.opcodes.len()))
}

fn subtarget(machine: &'static Machine, names: &str) -> Result<Subtarget> {
    let mut features = Features::default();
    for name in names.split(',').map(|name| name.trim_start_matches('+')) {
        let feature = machine.features.iter().find(|feature| feature.name == name);
        features.0 |= feature.with_context(|| format!("{} has no feature `{name}`", machine.mode))?.implies.0;
    }
    Ok(Subtarget {
        machine,
        cpu: &machine.cpus[0],
        features,
        convention: &machine.conventions[0],
        reserved: Vec::new(),
    })
}

fn generate(target: &Subtarget, rng: &mut Rng, count: usize) -> Result<Vec<Case>> {
    let (machine, module, mut emitter, mut all) = (target.machine, Module::new(), Emitter::default(), Vec::new());
    let instructions = machine.instructions.iter().zip((0..).map(Opcode));
    for (instruction, opcode) in instructions.filter(|(instruction, _)| target.has(instruction.condition)) {
        let is_label = |kind| matches!(kind, OperandKind::Immediate(kind) if machine.immediate(kind).pc_relative);
        let has_label = instruction.operands.iter().any(|declared| is_label(declared.kind));
        let plain = cases::plain(machine, instruction, rng, count).into_iter().map(|operands| (operands, false));
        // llvm-mc lengthens a short branch to a symbol even if it is written short, or crashes on it.
        let symbolic = cases::symbolic(machine, instruction, rng)
            .into_iter()
            .filter(|_| !is_short(machine, opcode))
            .map(|operands| (operands, true));
        for (mut operands, is_symbolic) in plain.chain(symbolic) {
            let (function, goal) = (Global::new(all.len()), Goal::CompileTime);
            let mut emit = |operands: &[Operand], format| {
                let settings = Settings { module: &module, function, format, goal, near_calls: false };
                emitter.function(target, &mut alone(opcode, operands), settings)
            };
            let ours = match emit(&operands, Format::Object) {
                // Most modifiers do not suit an operand, and a sequence may take its label only as a symbol.
                Err(_) if is_symbolic || (has_label && matches!(instruction.body, Body::Sequence(_))) => continue,
                code => code?.into(),
            };
            let text = String::from_utf8(emit(&operands, Format::Assembly)?.text)?;
            let swap = instruction.commutes.filter(|_| has_label).map(|(a, b)| operands.swap(a.into(), b.into()));
            let commuted = swap.map(|()| emit(&operands, Format::Object)).transpose()?.map(Encoded::from);
            all.push(Case { opcode, text, ours, commuted, is_symbolic });
        }
    }
    Ok(all)
}

fn is_short(machine: &Machine, opcode: Opcode) -> bool {
    let encoded = machine.instructions.iter().filter(|long| matches!(long.body, Body::Encoding { .. }));
    encoded.flat_map(|long| long.short_forms).any(|form| form.opcode == opcode)
}

/// A function of one instruction.
fn alone(opcode: Opcode, operands: &[Operand]) -> Function {
    let mut function = Function::default();
    let inst = function.new_inst(opcode, operands.iter().copied());
    let (insts, (params, edges, in_loop)) = (Span::append(&mut function.insts, [inst]), Default::default());
    let (exit, dominator) = (Exit::Unreachable, Block::new(0));
    function.blocks.push(BlockData { insts, params, edges, exit, frequency: 1.0, dominator, in_loop });
    function.symbols.push(Symbol::Runtime("symbol".into()));
    function
}

/// Has `llvm-mc` make an object beside `file`, and gives its complaints by the indices of their cases.
fn refusals(cases: &[Case], file: &Path, flags: &[&str]) -> Result<BTreeMap<usize, String>> {
    let each = cases.iter().enumerate().map(|(index, case)| format!("case{index}: {}\n", case.text.replace('\n', ";")));
    std::fs::write(file, each.collect::<String>())?;
    let output =
        LLVM_MC.command().args(flags).args(["-filetype=obj", "-o"]).arg(file.with_extension("o")).arg(file).output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let complaint = |line: &str| {
        let (place, why) = line.split_once(": error: ")?;
        Some((place.rsplit(':').nth(1)?.parse::<usize>().ok()? - 1, why.to_owned()))
    };
    let refused: BTreeMap<_, _> = messages.lines().filter_map(complaint).collect();
    ensure!(output.status.success() || !refused.is_empty(), "llvm-mc fails on {}: {messages}", file.display());
    Ok(refused)
}

/// Cuts an object's code at the labels of the cases.
fn read_object(path: &Path, count: usize) -> Result<Vec<Encoded>> {
    let bytes = std::fs::read(path)?;
    let file = object::File::parse(&*bytes)?;
    let text = file.section_by_name(".text").context("the object has no code")?;
    let mut starts = vec![text.size(); count + 1];
    for symbol in file.symbols() {
        if let Some(index) = symbol.name()?.strip_prefix("case") {
            starts[index.parse::<usize>()?] = symbol.address();
        }
    }
    let code = text.data()?;
    let cut =
        |pair: &[u64]| Encoded { bytes: code[pair[0] as usize..pair[1] as usize].to_vec(), relocations: Vec::new() };
    let mut all: Vec<_> = starts.windows(2).map(cut).collect();
    for (offset, relocation) in text.relocations() {
        let (RelocationTarget::Symbol(symbol), RelocationFlags::Elf { r_type }) =
            (relocation.target(), relocation.flags())
        else {
            bail!("{relocation:?} has no symbol");
        };
        let (symbol, index) = (file.symbol_by_index(symbol)?, starts.partition_point(|&start| start <= offset) - 1);
        let place = (!symbol.is_undefined()).then(|| symbol.address().wrapping_sub(starts[index]));
        all[index].relocations.push((offset - starts[index], r_type.0, relocation.addend(), place));
    }
    Ok(all)
}

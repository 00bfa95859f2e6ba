//! The tables of a reference page, for one mode.

use dagsmith_spec_lang::derive::Derived;
use dagsmith_spec_lang::model::{
    Access, Body, Condition, Convention, Features, Field, Instruction, Model, Opcode, Origin, Piece, Reg,
};

use super::markdown::{code, codes, prose};

/// Cells of Markdown.
pub type Row = Vec<String>;

pub struct Section {
    pub title: &'static str,
    pub introduction: &'static str,
    pub columns: &'static [&'static str],
    pub rows: fn(&Model, &Derived) -> Vec<Row>,
}

pub const SECTIONS: &[Section] = &[
    Section {
        title: "Modes",
        introduction: "",
        columns: &["Mode", "Architectures", "Word", "Data layout"],
        rows: modes,
    },
    Section { title: "Features", introduction: "", columns: &["Feature", "Implies", "Notes"], rows: features },
    Section {
        title: "Processors",
        introduction: "Latencies are in cycles. A unit that is not listed takes one.",
        columns: &["Processor", "Default", "Features", "Latencies", "Notes"],
        rows: processors,
    },
    Section {
        title: "Registers",
        introduction: "",
        columns: &["Register", "Other names", "Number", "Use"],
        rows: registers,
    },
    Section {
        title: "Register classes",
        introduction: "",
        columns: &["Class", "Type", "Needs", "Registers", "Order of allocation", "Notes"],
        rows: classes,
    },
    Section {
        title: "Calling conventions",
        introduction: "",
        columns: &["Convention", "Needs", "Arguments", "Results", "Saved", "Rules", "Notes"],
        rows: conventions,
    },
    Section { title: "Operand kinds", introduction: "", columns: &["Kind", "Values", "Notes"], rows: kinds },
    Section {
        title: "Instructions",
        introduction: "An encoding starts at its highest bit. For an alias or a sequence, it lists the steps. \
            The latency is that of the default processor.",
        columns: &["Name", "Needs", "Syntax", "Operands", "Encoding", "Meaning", "Bytes", "Latency", "Notes"],
        rows: instructions,
    },
    Section {
        title: "Instructions that yield no pattern",
        introduction: "Selection does not choose these from their meanings. A rule, a sequence or assembly text can \
            still name them. Short forms are not listed, since the encoder chooses those.",
        columns: &["Name", "Meaning"],
        rows: without_pattern,
    },
];

fn modes(model: &Model, _: &Derived) -> Vec<Row> {
    vec![vec![code(&model.mode), codes(&model.architectures), code(model.word.to_string()), code(&model.data_layout)]]
}

fn feature_list(model: &Model, set: Features) -> String {
    let members = model.features.iter().enumerate().filter(|(index, _)| set.0 >> index & 1 != 0);
    codes(members.map(|(_, feature)| &feature.spelling))
}

fn features(model: &Model, _: &Derived) -> Vec<Row> {
    let declared = model.features.iter().enumerate().skip(Features::BUILT_IN.len());
    let implied = |index: usize, implies: Features| feature_list(model, Features(implies.0 & !(1 << index)));
    declared.map(|(index, it)| vec![code(&it.spelling), implied(index, it.implies), prose(&it.doc)]).collect()
}

fn processors(model: &Model, _: &Derived) -> Vec<Row> {
    let rows = model.cpus.iter().enumerate().map(|(index, cpu)| {
        let slow = model.units.iter().zip(&cpu.latencies).filter(|(_, cycles)| **cycles != 1);
        let latencies: Vec<String> = slow.map(|(unit, cycles)| format!("{} {cycles}", code(unit))).collect();
        let default = if index == 0 { "yes" } else { "" }.to_owned();
        vec![code(&cpu.name), default, feature_list(model, cpu.features), latencies.join(", "), prose(&cpu.doc)]
    });
    rows.collect()
}

fn registers(model: &Model, _: &Derived) -> Vec<Row> {
    let stack = model.stack;
    let jobs = [
        (stack.pointer, "stack pointer"),
        (stack.frame_pointer, "frame pointer"),
        (stack.base_pointer, "base pointer"),
        (stack.link, "return address"),
        (stack.scratch, "scratch"),
    ];
    let rows = (0..).map(Reg).zip(&model.registers).map(|(reg, register)| {
        let allocated = model.classes.iter().any(|class| class.allocation_order.contains(&reg));
        let job = jobs.iter().find(|(holder, _)| *holder == reg).map(|(_, job)| (*job).to_owned());
        let job = job.or(register.constant.map(|value| format!("always {value}")));
        let job = job.or((!allocated).then(|| "reserved".to_owned())).unwrap_or_default();
        vec![code(&register.names[0]), codes(&register.names[1..]), register.number.to_string(), job]
    });
    rows.collect()
}

fn register_list(model: &Model, registers: impl IntoIterator<Item = Reg>) -> String {
    code(registers.into_iter().map(|reg| model.register(reg).names[0].as_str()).collect::<Vec<_>>().join(" "))
}

fn needs(model: &Model, condition: Condition) -> String {
    code(model.show_condition(condition))
}

fn classes(model: &Model, _: &Derived) -> Vec<Row> {
    let rows = model.classes.iter().map(|class| {
        let [members, order] = [&class.members, &class.allocation_order].map(|list| register_list(model, list.clone()));
        vec![
            code(&class.name),
            code(class.ty.to_string()),
            needs(model, class.condition),
            members,
            order,
            prose(&class.doc),
        ]
    });
    rows.collect()
}

fn conventions(model: &Model, _: &Derived) -> Vec<Row> {
    let rows = model.conventions.iter().map(|it| {
        let args = it.int_args.iter().chain(it.floats.iter().flat_map(|floats| &floats.args));
        let results = it.int_results.iter().chain(it.floats.iter().flat_map(|floats| &floats.results));
        let [args, results] = [register_list(model, args.copied()), register_list(model, results.copied())];
        let saved = register_list(model, it.saved.iter().map(|&(reg, _)| reg));
        vec![code(&it.name), needs(model, it.condition), args, results, saved, passing_rules(it), prose(&it.doc)]
    });
    rows.collect()
}

/// The settings that are not lists of registers, as the spec has them.
fn passing_rules(it: &Convention) -> String {
    let floats = it.floats.as_ref();
    let flags = [
        (it.even_pairs, "even pairs"),
        (it.even_variadic_pairs, "even variadic pairs"),
        (it.split_pairs, "split pairs"),
        (floats.is_some_and(|floats| floats.overflow_to_int), "floats overflow to int"),
        (floats.is_some_and(|floats| floats.variadic_in_int), "variadic floats in int"),
    ];
    let numbers = [
        Some(format!("stack align {}", it.stack_align)),
        it.indirect_above.map(|words| format!("indirect above {words}")),
        floats.map(|floats| format!("floats up to f{}", floats.max_width)),
    ];
    let flags = flags.into_iter().filter(|(set, _)| *set).map(|(_, text)| text.to_owned());
    numbers.into_iter().flatten().chain(flags).collect::<Vec<_>>().join("; ")
}

fn kinds(model: &Model, _: &Derived) -> Vec<Row> {
    let declared = model.immediates.iter().filter(|kind| kind.symbol.is_none());
    declared.map(|kind| vec![code(&kind.name), prose(&kind.values()), prose(&kind.doc)]).collect()
}

fn instructions(model: &Model, _: &Derived) -> Vec<Row> {
    let row = |(opcode, it): (Opcode, &Instruction)| {
        let texts = [syntax(it), operands(model, it), encoding(model, it), model.show_meaning(it)].map(code);
        let cost = [it.size.to_string(), model.latency(opcode).to_string(), prose(&it.doc)];
        [code(&it.name), needs(model, it.condition)].into_iter().chain(texts).chain(cost).collect()
    };
    model.opcodes().map(row).collect()
}

fn syntax(it: &Instruction) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Operand(index) => format!("{{{}}}", it.operands[usize::from(*index)].name),
    };
    it.syntax.iter().map(piece).collect()
}

fn operands(model: &Model, it: &Instruction) -> String {
    let shown = it.operands.iter().map(|operand| {
        let access = match operand.access {
            Access::In => "",
            Access::Out | Access::EarlyOut => "out ",
            Access::InOut | Access::EarlyInOut => "inout ",
            Access::Temporary => "temp ",
        };
        format!("{}: {access}{}", operand.name, model.name_of(operand.kind))
    });
    shown.collect::<Vec<_>>().join(", ")
}

fn encoding(model: &Model, it: &Instruction) -> String {
    let Body::Encoding { fixed, fields } = &it.body else {
        return model.show_steps(it);
    };
    let digits = |low: u8, end: u8| (low..end).rev().map(|bit| if fixed >> bit & 1 == 0 { '0' } else { '1' }).collect();
    let (mut parts, mut end): (Vec<String>, _) = (Vec::new(), it.size * 8);
    for &Field { operand, from, to, width } in fields {
        let name = &it.operands[usize::from(operand)].name;
        let run = if width == 1 { format!("{name}[{from}]") } else { format!("{name}[{}:{from}]", from + width - 1) };
        parts.extend([digits(to + width, end), run]);
        end = to;
    }
    parts.push(digits(0, end));
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

fn without_pattern(model: &Model, derived: &Derived) -> Vec<Row> {
    let unreached = model.instructions.iter().zip(&derived.facts).filter(|(_, facts)| !facts.yields_pattern);
    let long = unreached.filter(|(it, _)| it.origin != Origin::Short);
    long.map(|(it, _)| vec![code(&it.name), code(model.show_meaning(it))]).collect()
}

//! The simulator and the disassembler, on every built-in target.

mod decoding;
mod programs;
mod reports;

use dagsmith::machine::{AsmSyntax, Elf, Features, Machine, Stack};
use dagsmith::{Compiler, Options, Target};

/// A compiler for a target with no features, with each of its processors, and with every feature.
fn compilers(target: &'static Target) -> Vec<(String, Compiler)> {
    let machine = target.machine;
    let plain = Options { triple: Some(machine.architectures[0].into()), check_allocation: true, ..Options::default() };
    let features = machine.features[Features::BUILT_IN.len()..].iter().map(|feature| format!("+{}", feature.name));
    let mut all = vec![("-O0".to_owned(), Options { skip_optimization: true, ..plain.clone() })];
    all.extend(
        machine.cpus.iter().map(|cpu| (cpu.name.into(), Options { cpu: Some(cpu.name.into()), ..plain.clone() })),
    );
    all.push(("every feature".to_owned(), Options { features: features.collect(), ..plain }));
    let named = |(name, options)| (format!("{} {name}", machine.mode), Compiler::with_targets(&[target], options));
    all.into_iter().map(named).collect()
}

/// A target with its tables changed, no system calls and no build attributes.
fn altered(target: &'static Target, change: fn(&mut Machine)) -> &'static Target {
    let own = target.machine;
    let mut machine = Machine {
        system_call: None,
        stack: Stack { ..own.stack },
        elf: Elf { attributes: None, ..own.elf },
        syntax: AsmSyntax { ..own.syntax },
        ..*own
    };
    change(&mut machine);
    Box::leak(Box::new(Target { machine: Box::leak(Box::new(machine)), ..*target }))
}

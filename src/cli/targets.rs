//! `dagsmith targets`.

use std::io::{self, Write};

use dagsmith_machine::{Features, Machine};

use crate::Target;

pub fn list(targets: &[&'static Target], out: &mut dyn Write) -> io::Result<()> {
    for (index, target) in targets.iter().enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, target.machine.architectures.join(", "))?;
        describe(target.machine, out)?;
    }
    Ok(())
}

fn describe(machine: &Machine, out: &mut dyn Write) -> io::Result<()> {
    let features = || machine.features.iter().zip(0..).skip(Features::BUILT_IN.len());
    let names = |bits: u64| {
        let present = features().filter(|(_, bit)| bits >> bit & 1 != 0);
        present.map(|(feature, _)| format!("+{}", feature.name)).collect::<Vec<_>>().join(",")
    };
    let tables: [(_, Vec<_>); 3] = [
        ("Processors (-mcpu)", machine.cpus.iter().map(|cpu| (cpu.name, names(cpu.features.0))).collect()),
        ("Features (-mattr)", features().map(|(feature, _)| (feature.name, feature.summary.to_owned())).collect()),
        ("ABIs (-target-abi)", machine.conventions.iter().map(|abi| (abi.name, names(abi.condition.all))).collect()),
    ];
    let width = tables.iter().flat_map(|(_, rows)| rows).map(|(name, _)| name.len()).max().unwrap_or(0);
    writeln!(out, "  Mode {} of target {}", machine.mode, machine.target)?;
    for (title, rows) in tables {
        writeln!(out, "  {title}")?;
        for (name, detail) in rows {
            writeln!(out, "{}", format!("    {name:width$}  {detail}").trim_end())?;
        }
    }
    Ok(())
}

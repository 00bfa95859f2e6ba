//! `dagsmith check`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use dagsmith_spec_lang::{Sources, Spec, load, prelude, unreached};

use super::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// The target's folder, which holds target.toml
    folder: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<(), String> {
    let mut sources = Sources::default();
    let specs = load(&arguments.folder)
        .map_err(|error| vec![error])
        .and_then(|folder| Spec::check_all(&[folder], &dagsmith_targets::find, &prelude(&mut sources)?, &mut sources));
    let specs = specs.map_err(|mistakes| sources.render(&mistakes).trim_end().to_owned())?;
    let mut report = String::new();
    for (model, derived) in specs.iter().flat_map(Spec::modes) {
        let (instructions, rules) = (model.instructions.len(), derived.selections.len());
        let _ = writeln!(report, "{} is complete, with {instructions} instructions and {rules} patterns", model.mode);
        let own = unreached(model, derived).into_iter().filter(|instruction| instruction.import_depth == 0);
        let names: Vec<_> = own.map(|instruction| instruction.name.as_str()).collect();
        if !names.is_empty() {
            let _ = writeln!(report, "  only assembly can use: {}", names.join(" "));
        }
    }
    output::write_whole(Path::new("-"), output::PLAIN, |out| out.write_all(report.as_bytes()))
}

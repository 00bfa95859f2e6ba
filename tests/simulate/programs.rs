//! Runs each of `tests/run/*.ll`, whose comments give its `output:` and its `exit:` code.

use dagsmith::{BUILT_IN, Compiler};

use crate::{altered, compilers};

/// Each program's name and text.
pub fn programs() -> Vec<(String, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/run")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let all: Vec<_> = paths.map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap())).collect();
    assert!(!all.is_empty());
    all
}

pub const SUPPORT: &str = include_str!("../run/support/print.ll");

fn check(label: &str, compiler: &Compiler) {
    for (name, text) in programs() {
        let stated = |key| text.lines().filter_map(move |line| line.strip_prefix(key));
        let output: String = stated("; output: ").flat_map(|line| [line, "\n"]).collect();
        let exit = stated("; exit: ").next().unwrap().parse().unwrap();
        let modules = [text.as_str(), SUPPORT].map(|text| compiler.read(text).unwrap());
        let run = compiler.run(&modules, 10_000_000).unwrap_or_else(|error| panic!("{name} on {label}: {error}"));
        assert_eq!((run.exit, String::from_utf8(run.output).unwrap()), (Ok(exit), output), "{name} on {label}");
    }
}

#[test]
fn programs_print_what_they_state() {
    BUILT_IN.iter().flat_map(|target| compilers(target)).for_each(|(label, compiler)| check(&label, &compiler));
}

#[test]
fn a_target_needs_no_system_calls() {
    for target in BUILT_IN {
        let (label, compiler) = &compilers(altered(target, |_| {}))[1];
        check(label, compiler);
    }
}

//! Runs `dagsmith check` on the built-in spec, and on copies of it with one thing wrong.

use std::fs;
use std::process::Command;

/// Whether the spec passes once `old` is replaced with `new`, and all that is said of it.
fn check(old: &str, new: &str) -> (bool, String) {
    let (folder, copy) = (dagsmith_targets::find("riscv").unwrap(), tempfile::tempdir().unwrap());
    assert!(folder.files.iter().any(|file| file.text.contains(old)), "the spec no longer has `{old}`");
    for file in folder.files.iter().chain([&folder.manifest]) {
        let name = file.path.rsplit('/').next().unwrap();
        fs::write(copy.path().join(name), file.text.replace(old, new).replace('\n', "\r\n")).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_dagsmith")).arg("check").arg(copy.path()).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn assert_refused(old: &str, new: &str, message: &str) {
    let (passes, report) = check(old, new);
    assert!(!passes && report.contains(message), "{report}");
}

#[test]
fn a_whole_spec_passes_and_names_what_only_assembly_can_use() {
    let (passes, report) = check("inst add:", "inst add:");
    let unreached = |name| {
        report
            .lines()
            .filter(|line| line.contains("only assembly"))
            .any(|line| line.split(' ').any(|word| word == name))
    };
    assert!(passes && report.contains("rv32 is complete") && report.contains("rv64 is complete"), "{report}");
    assert_eq!(["mulhsu", "auipc", "add"].map(unreached), [true, false, false], "{report}");
}

#[test]
fn a_guarded_rule_is_no_cover() {
    assert_refused("rule x != y  => snez(x - y);", "rule x != #k if k > 0 => snez(x - k);", "nothing selects `x != y`");
}

#[test]
fn a_gap_names_the_features_that_open_it() {
    let new = "if m { rule return() => ret(); }\nif zba && !m { rule return() => ret(); }";
    assert_refused("rule return()           => ret();", new, "nothing selects `return()` if `!m && !zba`");
}

#[test]
fn overlapping_encodings_are_refused() {
    assert_refused(
        "inst mulhsu: R(1, 2, OP)",
        "inst mulhsu: R(1, 3, OP)",
        "the encodings of `mulhsu` and `mulhu` overlap",
    );
}

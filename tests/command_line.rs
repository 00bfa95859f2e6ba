//! Runs the commands as a build script would.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

const PRIMES: &str = include_str!("../examples/primes.ll");

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.0.path().join(name), text).unwrap());
        folder
    }

    /// Standard input is the file `in.ll`, if there is one.
    fn run(&self, args: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dagsmith"));
        if let Ok(input) = fs::File::open(self.0.path().join("in.ll")) {
            command.stdin(input);
        }
        command.args(args.split(' ')).current_dir(self.0.path()).output().unwrap()
    }

    #[track_caller]
    fn output(&self, args: &str) -> Vec<u8> {
        let output = self.run(args);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// The exit code and the message.
    fn failure(&self, args: &str) -> (Option<i32>, String) {
        let output = self.run(args);
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn options_take_one_dash_or_two() {
    let folder = Folder::with(&[("in.ll", PRIMES)]);
    let single = folder.output("compile in.ll -O2 -mattr=+m,+c -mattr -c -filetype=obj -relocation-model=pic -o -");
    let double = folder.output("compile --mattr +m --filetype obj --relocation-model pic -j2");
    assert!(single.starts_with(b"\x7fELF") && single == double);
}

#[test]
fn the_output_is_named_after_the_input() {
    let folder = Folder::with(&[("a.ll", PRIMES), ("b.s", PRIMES)]);
    ["compile a.ll", "compile a.ll -filetype=obj", "compile b.s"].iter().for_each(|args| drop(folder.output(args)));
    assert!(folder.read("a.o").starts_with(b"\x7fELF"));
    assert_eq!(folder.read("a.s"), folder.read("b.s.s"));
    assert_eq!(folder.read("b.s"), PRIMES.as_bytes());
}

#[test]
fn a_file_from_windows_gives_the_same_object() {
    let saved = format!("\u{feff}{}", PRIMES.trim_end().replace("  ", "\t").replace('\n', "\r\n"));
    let folder = Folder::with(&[("clean.ll", PRIMES), ("saved.ll", &saved)]);
    let [clean, saved] = ["clean", "saved"].map(|name| folder.output(&format!("compile {name}.ll -filetype=obj -o -")));
    assert_eq!(clean, saved);
}

#[test]
fn bad_input_is_placed_and_leaves_an_older_output_whole() {
    let malformed = PRIMES.replace("udiv i32 %n", "udiv i32 %m");
    let unsupported = PRIMES.replace("@main()", "@main(half %h)");
    let folder = Folder::with(&[("malformed.ll", &malformed), ("unsupported.ll", &unsupported), ("out.o", "older")]);
    let undefined = "malformed.ll:15:20: error: use of undefined value '%m'\n";
    assert_eq!(folder.failure("compile malformed.ll -o out.o"), (Some(1), undefined.to_owned()));
    let refused = "unsupported.ll:26:1: error: the type `half` is not supported\n";
    assert_eq!(folder.failure("compile unsupported.ll -o out.o"), (Some(1), refused.to_owned()));
    assert_eq!(folder.read("out.o"), b"older");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
}

#[test]
fn wrong_options_are_named() {
    let folder = Folder::with(&[("in.ll", PRIMES)]);
    for (args, code, cause) in [
        ("compile in.ll -mtriple=vax", 1, "no target for `vax`; the architectures are: riscv32, riscv64"),
        ("compile in.ll -mcpu=z80", 1, "no processor `z80`"),
        ("compile in.ll -target-abi=lp64d -mattr=-d", 1, "do not allow the ABI `lp64d`"),
        ("compile missing.ll", 1, "cannot read missing.ll"),
        ("compile in.ll -o nowhere/out.s", 1, "cannot write nowhere/out.s"),
        ("compile in.ll -mattr=+teleport", 0, "warning: `rv64` has no feature `+teleport`"),
        ("compile in.ll -O7", 2, "invalid value '7'"),
    ] {
        let (found, message) = folder.failure(args);
        assert!(found == Some(code) && message.contains(cause), "{args}: {found:?} {message}");
    }
}

#[test]
fn targets_lists_processors_features_and_abis() {
    let listing = String::from_utf8(Folder::with(&[]).output("targets")).unwrap();
    for name in ["riscv32", "riscv64", "sifive-u74", "zbb", "lp64d"] {
        assert!(listing.split_whitespace().any(|word| word == name), "{name} is not in\n{listing}");
    }
}

#[test]
fn a_program_runs_from_ir_and_from_a_linked_object() {
    let folder = Folder::with(&[("primes.ll", PRIMES)]);
    let primes = (2..100).filter(|n| (2..*n).all(|factor| n % factor != 0));
    let expected: String = primes.map(|prime| format!("{prime}\n")).collect();
    for args in ["compile primes.ll", "asm -mtriple=riscv64 primes.s -o primes.o", "link primes.o -o primes"] {
        folder.output(args);
    }
    for args in ["run primes.ll", "sim primes"] {
        assert_eq!(String::from_utf8(folder.output(args)).unwrap(), expected);
    }
    assert!(String::from_utf8(folder.output("disasm primes")).unwrap().contains("print_number:"));
}

#[test]
fn a_run_can_be_limited_traced_and_counted() {
    let folder = Folder::with(&[("primes.ll", PRIMES)]);
    let (code, trace) = folder.failure("run primes.ll --trace --max-steps 5");
    assert!(code == Some(1) && trace.lines().count() == 6, "{trace}");
    let (code, counts) = folder.failure("run primes.ll --stats");
    assert!(code == Some(0) && counts.contains("print_number") && counts.contains("__umod"), "{counts}");
}

#[test]
fn explain_needs_a_function_of_the_module() {
    let folder = Folder::with(&[("in.ll", PRIMES)]);
    assert!(folder.output("explain in.ll --function main --dot").starts_with(b"digraph"));
    let missing = "in.ll: error: there is no function `absent`\n".to_owned();
    assert_eq!(folder.failure("explain in.ll --function absent"), (Some(1), missing));
}

//! Calls between our code and Clang's with random signatures, and C programs that check themselves.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::bare::{Board, STYLES, checking_compiler, source};

const SIGNATURES: usize = 60;

/// The scalars that a variadic call passes as they are come first.
const SCALARS: [&str; 18] = [
    "int",
    "unsigned",
    "long",
    "long long",
    "double",
    "double",
    "long double",
    "widest",
    "pointer",
    "float",
    "float",
    "float",
    "_Bool",
    "signed char",
    "unsigned char",
    "short",
    "unsigned short",
    "_BitInt(37)",
];
const UNPROMOTED: usize = 9;
/// All but the last can be members. Clang 22 passes `undef` for a float that follows a `_BitInt` in a small struct.
const MEMBERS: usize = SCALARS.len() - 1;

/// The source is compiled twice. Each copy defines functions named by `OWN`, and calls those named by `OTHER`.
const PRELUDE: &str = "#include <stdarg.h>
#include \"runtime.h\"
#ifdef __SIZEOF_INT128__
typedef __int128 widest;
#else
typedef long long widest;
#endif
typedef char *pointer;
static volatile long long zero;
#define SAME(value, expected) if (value != expected) { fail(__func__); fail(#value); }
";

/// A C type, and the path to each scalar in it with a value for that scalar.
struct Shape {
    name: String,
    leaves: Vec<Leaf>,
}

struct Leaf {
    path: String,
    constant: String,
    /// The same value, which the compiler may not be able to foresee.
    computed: String,
}

impl Shape {
    /// Declares a variable with the values.
    fn fill(&self, variable: &str) -> String {
        let fields: String =
            self.leaves.iter().map(|leaf| format!(" {variable}{} = {};", leaf.path, leaf.computed)).collect();
        format!("  {} {variable};{fields}\n", self.name)
    }

    fn check(&self, variable: &str) -> String {
        self.leaves.iter().map(|leaf| format!("  SAME({variable}{}, {})\n", leaf.path, leaf.constant)).collect()
    }
}

struct Writer {
    rng: Rng,
    text: String,
    types: usize,
}

impl Writer {
    fn scalar(&mut self, name: &str) -> Shape {
        let (high, low) = (self.rng.i64(..), self.rng.i64(..));
        let number = match name {
            "float" | "double" | "long double" => format!("{high}.0L / 7"),
            "widest" => format!("(widest){high} * 65537"),
            "_Bool" => (low & 1).to_string(),
            _ => low.to_string(),
        };
        let constant = format!("({name})({number})");
        let computed = if self.rng.bool() { constant.clone() } else { format!("({name})(zero + {number})") };
        Shape { name: name.to_owned(), leaves: vec![Leaf { path: String::new(), constant, computed }] }
    }

    /// One of the first `scalars`, or a struct or a union nested at most `depth` deep.
    fn shape(&mut self, scalars: usize, depth: u32) -> Shape {
        if depth == 0 || self.rng.u32(..5) < 3 {
            let name = SCALARS[self.rng.usize(..scalars)];
            return self.scalar(name);
        }
        let (is_union, mut fields, mut leaves) = (self.rng.u32(..8) == 0, String::new(), Vec::new());
        for index in 0..[0, 1, 1, 2, 2, 2, 2, 3, 5][self.rng.usize(..9)] {
            let Shape { name, leaves: inner } = self.shape(MEMBERS, depth - 1);
            let length = (self.rng.u32(..6) == 0).then(|| self.rng.u32(1..4));
            let [bounds, last] =
                [0, 1].map(|less| length.map(|length| format!("[{}]", length - less)).unwrap_or_default());
            fields += &format!(" {name} f{index}{bounds};");
            leaves.retain(|_| !is_union);
            leaves.extend(inner.into_iter().map(|leaf| Leaf { path: format!(".f{index}{last}{}", leaf.path), ..leaf }));
        }
        let attribute = ["packed", "aligned(16)"].get(self.rng.usize(..12)).unwrap_or(&"");
        self.types += 1;
        let name = format!("{} t{}", if is_union { "union" } else { "struct" }, self.types);
        self.text += &format!("{name} {{{fields} }} __attribute__(({attribute}));\n");
        Shape { name, leaves }
    }

    /// A function that checks its arguments, and one that calls the other copy's and checks the result.
    fn signature(&mut self, number: usize) {
        let most = [3, 10, 24][self.rng.usize(..3)];
        let (named, unnamed) =
            (self.rng.usize(1..=most), if self.rng.u32(..3) == 0 { self.rng.usize(1..12) } else { 0 });
        let (result, mostly_floats) = (self.shape(SCALARS.len(), 2), self.rng.u32(..4) == 0);
        let mut params = Vec::new();
        let (mut callee, mut caller, mut args) = (String::new(), String::new(), Vec::new());
        for index in 0..named + unnamed {
            let shape = match self.rng.usize(..3) {
                kind @ 0..2 if mostly_floats && index + 1 < named => self.scalar(["float", "double"][kind]),
                _ => self.shape(if index + 1 < named { SCALARS.len() } else { UNPROMOTED }, 2),
            };
            let (ty, arg) = (&shape.name, format!("a{index}"));
            if index == named {
                params.push("...".to_owned());
                callee += &format!("  va_list list;\n  va_start(list, a{});\n", named - 1);
            }
            if index < named {
                params.push(format!("{ty} {arg}"));
            } else {
                callee += &format!("  {ty} {arg} = va_arg(list, {ty});\n");
            }
            callee += &shape.check(&arg);
            caller += &shape.fill(&arg);
            args.push(arg);
        }
        let (ty, params, args) = (&result.name, params.join(", "), args.join(", "));
        self.text += &format!(
            "{ty} OTHER(f{number})({params});\n{ty} OWN(f{number})({params}) {{\n{callee}{}  return r;\n}}\n",
            result.fill("r")
        );
        self.text += &format!(
            "void OWN(call{number})(void) {{\n{caller}  {ty} r = OTHER(f{number})({args});\n{}}}\n",
            result.check("r")
        );
    }
}

fn random_source(seed: u64) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), text: PRELUDE.to_owned(), types: 0 };
    (0..SIGNATURES).for_each(|number| writer.signature(number));
    let calls: String = (0..SIGNATURES)
        .map(|number| format!("  void OTHER(call{number})(void); OWN(call{number})(); OTHER(call{number})();\n"))
        .collect();
    format!("{}#ifdef HAS_MAIN\nint main(void) {{\n{calls}}}\n#endif\n", writer.text)
}

fn must_pass(board: &Board, objects: &[&Path]) -> Result<()> {
    let outcome = board.execute(objects)?;
    let failures = String::from_utf8_lossy(&outcome.stdout);
    ensure!(
        outcome.status.success(),
        "the program in {} failed with {}\n{failures}",
        board.folder.display(),
        outcome.status
    );
    Ok(())
}

/// Each board gets signatures of its own for each seed.
pub fn check_signatures(boards: &[Board], dagsmith: &Path, seeds: std::ops::Range<u64>) -> Result<String> {
    for seed in seeds.clone() {
        for (board, index) in boards.iter().zip(0..) {
            let (file, style) = (board.folder.join("calls.c"), STYLES[(seed + index) as usize % STYLES.len()]);
            fs::write(&file, random_source(seed << 8 | index))?;
            let theirs = board.by_clang(&file, &["-O1", "-DOWN(f)=clang_##f", "-DOTHER(f)=our_##f", "-DHAS_MAIN"])?;
            let ours = board.c_by_dagsmith(
                checking_compiler(dagsmith),
                &file,
                &["-DOWN(f)=our_##f", "-DOTHER(f)=clang_##f"],
                style,
            );
            ours.and_then(|ours| must_pass(board, &[&ours, &theirs]))
                .with_context(|| format!("seed {seed}, {} {style}", board.variant.name))?;
        }
    }
    Ok(format!("{} signatures are called both ways", seeds.count() * boards.len() * SIGNATURES))
}

/// Inline assembly, thread-locals and the like.
pub fn check_features(boards: &[Board], dagsmith: &Path) -> Result<String> {
    for board in boards {
        for file in [source("language.c"), board.own_source("assembly.c")] {
            for style in STYLES {
                let ours = board.c_by_dagsmith(checking_compiler(dagsmith), &file, &[], style);
                ours.and_then(|ours| must_pass(board, &[&ours]))
                    .with_context(|| format!("{}, {} {style}", file.display(), board.variant.name))?;
            }
        }
    }
    Ok(format!("inline assembly, thread-locals and unusual frames work on {} variants", boards.len()))
}

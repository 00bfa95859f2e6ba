//! Compiles small functions with the library, and looks at the assembly or at the error.

mod damage;
mod explain;
mod faults;
mod library;
mod refusals;
mod selection;

use dagsmith::{Compiler, Error, Format, Options};

const RV64GC: &str = "riscv64 +m +a +f +d +c";
const RV64GCB: &str = "riscv64 +m +a +f +d +c +zba +zbb";
const RV64I: &str = "riscv64";
const RV32GC: &str = "riscv32 +m +a +f +d +c";
const RV32I: &str = "riscv32";

/// A compiler for an architecture and its features, which checks its own register allocation.
fn compiler(machine: &str, format: Format) -> Compiler {
    let mut words = machine.split(' ').map(str::to_owned);
    let (triple, features) = (words.next(), words.collect());
    Compiler::new(Options { triple, features, format, check_allocation: true, ..Options::default() })
}

fn compile(compiler: &Compiler, ir: impl Into<Vec<u8>>) -> Result<Vec<u8>, Error> {
    compiler.compile(&compiler.read(ir)?)?.to_bytes()
}

/// A module's assembly, a line at a time and with single spaces.
struct Assembly(Vec<String>);

/// The module must also compile to an object.
#[track_caller]
fn assembly(machine: &str, ir: &str) -> Assembly {
    let [_, text] = [Format::Object, Format::Assembly].map(|format| compile(&compiler(machine, format), ir).unwrap());
    let lines = String::from_utf8(text).unwrap();
    Assembly(lines.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect())
}

/// The assembly of a function whose body computes `%r`.
#[track_caller]
fn function(machine: &str, result: &str, params: &str, body: &str) -> Assembly {
    let ty = result.trim_start_matches("signext ").trim_start_matches("zeroext ");
    assembly(machine, &format!("define {result} @f({params}) {{\n{body}\nret {ty} %r\n}}"))
}

impl Assembly {
    /// The lines that start with these whole words.
    fn count(&self, start: &str) -> usize {
        let ends_word = |rest: &str| rest.is_empty() || rest.starts_with([' ', ',']);
        self.0.iter().filter(|line| line.strip_prefix(start).is_some_and(ends_word)).count()
    }

    #[track_caller]
    fn has(self, wanted: &[&str]) -> Assembly {
        for start in wanted {
            assert!(self.count(start) > 0, "no `{start}` in\n{}", self.0.join("\n"));
        }
        self
    }

    #[track_caller]
    fn lacks(self, unwanted: &[&str]) -> Assembly {
        for start in unwanted {
            assert!(self.count(start) == 0, "`{start}` in\n{}", self.0.join("\n"));
        }
        self
    }
}

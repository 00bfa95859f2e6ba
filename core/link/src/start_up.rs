//! The code around `main`, as IR that any target can compile.

use dagsmith_machine::{Extension, Machine, Piece, Reg, SystemCall, Type};

use crate::layout::Class;
use crate::{Format, Linker};

/// `ssize_t (int fd, const void *buffer, size_t size)`, through which all output goes.
pub const WRITE_STUB: &str = "__dagsmith_write";
/// `void (int code)`, through which the program ends.
pub const EXIT_STUB: &str = "__dagsmith_exit";

/// What a shell reports for a process that `abort` has ended.
const ABORTED: u8 = 134;

/// A function. In its text, `WORD` is the type of an address and `EXT` how an `i32` is extended in calls.
struct Function {
    name: &'static str,
    result: &'static str,
    parameters: &'static str,
    body: fn(&Linker) -> String,
}

/// Each comes before those that it calls.
const FUNCTIONS: [Function; 7] = [
    Function { name: "_start", result: "void", parameters: "", body: start },
    Function { name: "exit", result: "void", parameters: "i32 %code", body: exit },
    Function { name: "abort", result: "void", parameters: "", body: |_| end_with(&ABORTED.to_string()) },
    Function { name: "putchar", result: "EXT i32", parameters: "i32 %character", body: |_| PUTCHAR.to_owned() },
    Function { name: "write", result: "WORD", parameters: WRITE_PARAMETERS, body: |_| WRITE.to_owned() },
    Function { name: WRITE_STUB, result: "WORD", parameters: WRITE_PARAMETERS, body: write_stub },
    Function { name: EXIT_STUB, result: "void", parameters: "i32 %code", body: exit_stub },
];

const WRITE_PARAMETERS: &str = "i32 %fd, ptr %buffer, WORD %size";

const WRITE: &str = "
  %written = call WORD @__dagsmith_write(i32 EXT %fd, ptr %buffer, WORD %size)
  %failed = icmp slt WORD %written, 0
  %result = select i1 %failed, WORD -1, WORD %written
  ret WORD %result";

const PUTCHAR: &str = "
  %buffer = alloca i8
  %byte = trunc i32 %character to i8
  store i8 %byte, ptr %buffer
  %written = call WORD @__dagsmith_write(i32 EXT 1, ptr %buffer, WORD 1)
  %failed = icmp ne WORD %written, 1
  %unsigned = zext i8 %byte to i32
  %result = select i1 %failed, i32 -1, i32 %unsigned
  ret i32 %result";

/// IR text that defines those of `_start`, `putchar`, `write`, `exit` and `abort` that the program lacks, if any.
pub fn start_up(linker: &Linker) -> Option<String> {
    let (mut text, missing) = (String::new(), linker.missing().collect::<Vec<_>>());
    for Function { name, result, parameters, body } in FUNCTIONS {
        let (is_called, head) = (text.contains(&format!("@{name}(")), format!("{result} @{name}({parameters})"));
        if !linker.defines(name) && (is_called || missing.contains(&name)) {
            text += &format!("define weak dso_local {head} {{\nentry:{}\n}}\n", body(linker));
        } else if is_called {
            text += &format!("declare dso_local {head}\n");
        }
    }
    let machine = linker.target.machine;
    let extension = match machine.promotion(Type::I32) {
        Extension::Any => "",
        Extension::Zero => "zeroext",
        Extension::Sign => "signext",
    };
    let whole = format!("{text}{DECLARATIONS}").replace("WORD", &machine.word.to_string()).replace("EXT", extension);
    (!text.is_empty()).then_some(whole)
}

const DECLARATIONS: &str = "
declare dso_local i32 @main(i32, ptr)
@no_arguments = private constant ptr null
@__tls_base = external dso_local global [0 x i8]
@__bss_start = external dso_local global [0 x i8]
@_end = external dso_local global [0 x i8]
@__preinit_array_start = external dso_local global [0 x i8]
@__preinit_array_end = external dso_local global [0 x i8]
@__init_array_start = external dso_local global [0 x i8]
@__init_array_end = external dso_local global [0 x i8]
@__fini_array_start = external dso_local global [0 x i8]
@__fini_array_end = external dso_local global [0 x i8]
";

fn has(linker: &Linker, wanted: impl Fn(Class) -> bool) -> bool {
    let mut sections = linker.objects.iter().flat_map(|object| object.kept_sections());
    sections.any(|(_, section)| section.size > 0 && wanted(Class::of(section)))
}

/// A loop over the cells between two symbols. `work` finds the cell at `%NAME.at`, or at `%NAME.next` if `step` is
/// negative.
fn each(name: &str, [first, last]: [&str; 2], (cell, step): (&str, i8), work: &str) -> String {
    format!(
        "
  br label %{name}.before
{name}.before:
  br label %{name}.test
{name}.test:
  %{name}.at = phi ptr [ @{first}, %{name}.before ], [ %{name}.next, %{name}.work ]
  %{name}.is_done = icmp eq ptr %{name}.at, @{last}
  br i1 %{name}.is_done, label %{name}.after, label %{name}.work
{name}.work:
  %{name}.next = getelementptr {cell}, ptr %{name}.at, i32 {step}
  {work}
  br label %{name}.test
{name}.after:"
    )
}

/// Calls the functions in an array of constructors, or backwards in one of destructors.
fn call_all(linker: &Linker, class: Class, name: &str) -> String {
    if !has(linker, |other| other == class) {
        return String::new();
    }
    let (start, end) = (format!("__{name}_array_start"), format!("__{name}_array_end"));
    let (ends, step, cell) =
        if class == Class::Fini { ([&*end, &*start], -1, "next") } else { ([&*start, &*end], 1, "at") };
    each(name, ends, ("ptr", step), &format!("%{name} = load ptr, ptr %{name}.{cell}\n  call void %{name}()"))
}

fn start(linker: &Linker) -> String {
    let (machine, mut text) = (linker.target.machine, String::new());
    if linker.options.format == Format::Flat && has(linker, |class| !class.has_bytes()) {
        text += &each("zeros", ["__bss_start", "_end"], ("i8", 1), "store volatile i8 0, ptr %zeros.at");
    }
    if let Some(pointer) = machine.elf.thread_pointer.filter(|_| has(linker, Class::is_thread_local)) {
        text += &format!("\n  call void asm sideeffect \"\", \"{}\"(ptr @__tls_base)", constraint(machine, pointer));
    }
    text += &(call_all(linker, Class::Preinit, "preinit") + &call_all(linker, Class::Init, "init"));
    text + "
  %code = call i32 @main(i32 EXT 0, ptr @no_arguments)
  call void @exit(i32 EXT %code)
  unreachable"
}

fn exit(linker: &Linker) -> String {
    call_all(linker, Class::Fini, "fini") + &end_with("%code")
}

fn end_with(code: &str) -> String {
    format!("\n  call void @{EXIT_STUB}(i32 EXT {code})\n  unreachable")
}

/// Text within a string of IR, in which no capitals are left to be replaced.
fn escaped(text: &str) -> String {
    text.bytes().map(|byte| format!("\\{byte:02x}")).collect()
}

fn constraint(machine: &Machine, reg: Reg) -> String {
    format!("{{{}}}", escaped(machine.register(reg).names[0]))
}

/// Makes a system call that gives `%result`. The first argument is an `i32`, of which Linux reads no more.
fn system_call(machine: &Machine, call: &SystemCall, number: u32, args: &[&str]) -> String {
    let text = |piece: &Piece| if let Piece::Text(text) = *piece { text } else { "" };
    let template: String = machine.instruction(call.opcode).syntax.iter().map(text).collect();
    let registers = [call.result, call.number].into_iter().chain(call.args[..args.len()].iter().copied());
    let constraints = registers.map(|reg| constraint(machine, reg)).collect::<Vec<_>>().join(",");
    let (template, args) = (escaped(&template.replace('$', "$$")), args.join(", "));
    format!(
        "\n  %result = call WORD asm sideeffect \"{template}\", \"={constraints},~{{memory}}\"(WORD {number}, {args})"
    )
}

fn write_stub(linker: &Linker) -> String {
    let machine = linker.target.machine;
    let Some(call) = &machine.system_call else { return "\n  ret WORD -1".to_owned() };
    system_call(machine, call, call.write, &["i32 %fd", "ptr %buffer", "WORD %size"]) + "\n  ret WORD %result"
}

fn exit_stub(linker: &Linker) -> String {
    let machine = linker.target.machine;
    let call = machine.system_call.as_ref().map(|call| system_call(machine, call, call.exit, &["i32 %code"]));
    call.unwrap_or_default() + "\n  br label %forever\nforever:\n  br label %forever"
}

//! The compiler as a long-lived, shared object.

use dagsmith::machine::code::Symbol;
use dagsmith::{Compiler, Format, Options, emit};

use crate::{RV64GC, compile, compiler};

/// Functions of many sizes, so that each leaves the working memory in another state.
fn module(functions: usize) -> String {
    let function = |n: usize| {
        let step = |i: usize| {
            format!("%c{i} = call i64 @f{}(i64 %v{i})\n%v{} = mul i64 %c{i}, %v{}\n", i % functions, i + 1, i / 2)
        };
        let steps = n * 7 % 40;
        format!("define i64 @f{n}(i64 %v0) {{\n{}ret i64 %v{steps}\n}}\n", (0..steps).map(step).collect::<String>())
    };
    (0..functions).map(function).collect()
}

#[test]
fn the_output_depends_on_neither_threads_nor_earlier_work() {
    let expected = compile(&compiler(RV64GC, Format::Object), module(60)).unwrap();
    let features = RV64GC.split(' ').skip(1).map(str::to_owned).collect();
    let shared =
        Compiler::new(Options { triple: Some("riscv64".into()), features, parallel: true, ..Options::default() });
    std::thread::scope(|scope| {
        for earlier in [1, 17, 90] {
            let (shared, expected) = (&shared, &expected);
            scope.spawn(move || {
                compile(shared, module(earlier)).unwrap();
                compile(shared, "define half @refused(half %x) { ret half %x }").unwrap_err();
                assert!(compile(shared, module(60)).unwrap() == *expected);
            });
        }
    });
}

#[test]
fn the_first_faulty_function_is_reported_on_any_number_of_threads() {
    let faulty = |n| format!("define half @bad{n}(half %x) {{ ret half %x }}\n");
    let ir: String = (0..50).map(faulty).collect();
    let parallel = Compiler::new(Options { triple: Some("riscv64".into()), parallel: true, ..Options::default() });
    assert_eq!(compile(&parallel, ir).unwrap_err().position.map(|position| position.line), Some(1));
}

#[test]
fn a_function_gives_its_relocations() {
    let compiler = compiler(RV64GC, Format::Object);
    let module = compiler.read("declare void @g()  define void @f() { tail call void @g()  ret void }").unwrap();
    let compiled = compiler.compile(&module).unwrap();
    let code = compiled.function(module.find("f").unwrap()).unwrap();
    let [emit::Relocation { offset: 0, kind, target: emit::Target::Symbol(symbol), addend: 0 }] = code.relocations[..]
    else {
        panic!("{:?}", code.relocations);
    };
    assert_eq!(kind, 19, "R_RISCV_CALL_PLT");
    assert_eq!(code.symbols[symbol as usize], Symbol::Global(module.find("g").unwrap().as_u32()));
    assert!(compiled.function(module.find("g").unwrap()).is_none());
}

#[test]
fn the_module_gives_the_features_and_the_options_override_them() {
    let ir = r#"target triple = "riscv64-unknown-linux-gnu"
        define i64 @f(i64 %x) "target-features"="+m,+unheard-of" { %r = mul i64 %x, %x  ret i64 %r }"#;
    let text = |features: &[&str]| {
        let features = features.iter().map(|&change| change.to_owned()).collect();
        let compiler = Compiler::new(Options { features, format: Format::Assembly, ..Options::default() });
        String::from_utf8(compile(&compiler, ir).unwrap()).unwrap()
    };
    assert!(text(&[]).contains("mul a0, a0, a0"));
    assert!(text(&["-m"]).contains("call __muldi3"));
}

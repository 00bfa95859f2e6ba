//! What routines mean, and the mistakes in them.

use dagsmith_spec_lang::model::routine::Library;
use dagsmith_spec_lang::{Diagnostic, SourceFile, Sources, check_prelude, check_runtime};

use crate::interpreter::Interpreter;

fn files(text: &str) -> [SourceFile; 1] {
    [SourceFile { path: "test.isa".into(), text: text.into() }]
}

fn check(text: &str) -> Result<Vec<Library>, Vec<Diagnostic>> {
    check_runtime(&files(text), &mut Sources::default())
}

/// Runs the routine `f` with 32-bit words.
fn run(text: &str, args: &[u128]) -> u128 {
    let libraries = check(text).unwrap();
    let mut interpreter = Interpreter::new(&libraries[0]);
    interpreter.memory = vec![0; 16];
    interpreter.call("f", args)
}

#[test]
fn variables_flow_through_loops_and_branches() {
    let collatz = "routine f(n: i32): i32 {
        let steps = 0;
        while true {
            if n == 1 { return steps; } else if n & 1 == 0 { n = n >>u 1; } else { n = 3 * n + 1; }
            steps = steps + 1;
        }
        return -1;
    }";
    assert_eq!([1, 6, 27].map(|n| run(collatz, &[n])), [0, 8, 111]);
    let swap = "routine f(a: i8, b: i8, turns: i8): i8 {
        while turns != 0 { let old = a; a = b; b = old; turns = turns - 1; }
        return a;
    }";
    assert_eq!([0, 1, 2].map(|turns| run(swap, &[5, 7, turns])), [5, 7, 5]);
    let shadowed = "routine f(a: i8): i8 { let n = a; while n != 0 { let a = 1; a = a + a; n = n - a; } return a; }";
    assert_eq!(run(shadowed, &[6]), 6);
}

#[test]
fn accesses_and_calls_happen_where_they_are_written() {
    let text = "fn bump(at) = { let old = load<i8>(at); old + 1 };
        routine put(at: i8, value: i8) { store(zext(at), value); }
        routine f(): i8 {
            let first = load<i8>(4);
            for turn in 0..3 { put(4, bump(4)); }
            return load<i8>(4) * 10 + first;
        }";
    assert_eq!(run(text, &[]), 30);
}

#[test]
fn a_static_test_hides_what_follows_its_return() {
    let text = "routine f(x: i64): i32 { if word32 { return trunc(x); } return g(x); }
        if word64 { routine g(x: i64): i32 { return 0; } }";
    assert_eq!(run(text, &[1 << 32 | 9]), 9);
}

#[test]
fn mistakes_are_named() {
    let many = format!("routine f() {{ {} }}", "store(0, 0);".repeat(257));
    for (text, message) in [
        ("routine f(a: i8): i8 { if a == 0 { return 1; } }", "can reach its end without a `return`"),
        ("routine f(): i8 { return; }", "must return a value of type `i8`"),
        ("routine f() { return 1; }", "has no result"),
        ("routine f(a: i8): i16 { return a; }", "expected `i16`, found `i8`"),
        ("routine f(a: i8) { while a { } }", "expected `i1`, found `i8`"),
        ("routine f(a: i8, a: i8) { }", "two parameters called `a`"),
        ("routine f(a: byte) { }", "unknown type `byte`"),
        ("routine f() { } routine f() { }", "routine `f` is given twice"),
        ("routine f() { f(1); }", "`f` takes 0 arguments, not 1"),
        ("routine f() { g(); }", "unknown operation or function `g`"),
        ("routine f(a: i8) { a + 1; }", "has no effect"),
        ("routine f() { goto 0; }", "cannot have a `goto`"),
        ("routine f(a: f32): f32 { return a + a; }", "cannot be used in a routine"),
        ("routine f(): i8 { return external(\"f\"); }", "cannot be used in a routine"),
        ("routine f(a: i8): i8 { return { while a != 0 { } a }; }", "only a routine can have a `while`"),
        ("fn g(a) = { return a; a }; routine f(a: i8): i8 { return g(a); }", "only a routine can have a `return`"),
        ("feature m;", "the runtime library cannot have this"),
        (&many, "at most 256"),
    ] {
        let errors = check(text).err().unwrap_or_else(|| panic!("`{text}` passed"));
        assert!(errors[0].message.contains(message), "`{text}`: {}", errors[0].message);
    }
    let errors = check_prelude(&files("routine f() { }"), &mut Sources::default()).unwrap_err();
    assert_eq!(errors[0].message, "the prelude has no machine, so it cannot have this");
}

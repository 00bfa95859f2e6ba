//! What the compiler tells of its own work.

use dagsmith::{Explanation, Format, RuleCounts};

use crate::{RV64GC, compiler};

const IR: &str = r#"@"a \22b" = internal global i64 0
    define i1 @f(i64 %x) {
        %y = mul i64 %x, 8
        store i64 %y, ptr @"a \22b"
        %r = icmp eq i64 %y, %x
        ret i1 %r
    }"#;

fn explanation() -> Explanation {
    let compiler = compiler(RV64GC, Format::Object);
    let module = compiler.read(IR).unwrap();
    compiler.explain(&module, module.find("f").unwrap()).unwrap()
}

#[test]
fn each_node_names_the_rule_that_won() {
    let text = explanation().to_string();
    let has_line = |parts: &[&str]| text.lines().any(|line| parts.iter().all(|part| line.contains(part)));
    assert!(has_line(&["shl.i64", "rewrites.isa:", "x << cttz(k)"]), "{text}");
    assert!(has_line(&["shl.i64", "base.isa:", "slli"]), "{text}");
    assert!(has_line(&["eq.i1.i64", "select.isa:", "seqz"]), "{text}");
    assert!(has_line(&["sub.i64", "(made by a rule)", "base.isa:"]), "{text}");
}

#[test]
fn names_stay_text_in_pictures() {
    let dot = explanation().to_dot();
    assert!(dot.contains(r#"@a \\\"b"#), "{dot}");
    assert_eq!(dot.matches("label=\"select\"").count(), 1);
}

#[test]
fn rules_are_counted_over_modules() {
    let (compiler, mut counts) = (compiler(RV64GC, Format::Object), RuleCounts::default());
    let module = compiler.read(IR).unwrap();
    (0..2).for_each(|_| compiler.count_rules(&module, &mut counts).unwrap());
    let count = |text| counts.iter().find(|(rule, _)| rule.text.contains(text)).map(|(_, count)| count);
    assert_eq!([count("x << cttz(k)"), count("seqz(x - y)"), count("snez(x - y)")], [Some(2), Some(2), Some(0)]);
}

//! Tests on small additions to a made-up processor, and on the built-in rules.

mod choice;
mod facts;
mod patterns;
mod prelude;
mod soundness;

use super::{Derived, derive, show_rule};
use crate::model::{Model, Target};
use crate::{Folder, SourceFile, Sources};

/// Just enough for constants and the commonest operations to have a price.
const BASE: &str = r#"
registers R: i64 { r0 "zero" = 0, r1..r7 }
allocate r1..r3;
stack { pointer r7; frame r6; base r3; link r5; scratch r4; }
convention plain { int args r1, r2; int results r1; stack align 8; }
elf { machine 1; }
assembly { comment ";"; }
feature extra;
promote i32 by sext;
unit Slow;
costs usual { unit Slow latency 4; }
cpu "only" costs usual;

operand small = signed(8);
operand byte  = unsigned(8);
operand half  = signed(16);
operand near  = label signed(8);

format Two(code: 7)(d: out R, a: R) {
    asm "{name} {d}, {a}" bits code ++ d ++ a ++ 0b0000000000000000000
}
format Three(code: 7)(d: out R, a: R, b: R) {
    asm "{name} {d}, {a}, {b}" bits code ++ d ++ a ++ b ++ 0b0000000000000000
}
format Imm(code: 7, K = small)(d: out R, a: R, i: K) {
    asm "{name} {d}, {a}, {i}" bits code ++ d ++ a ++ i[7:0] ++ 0b00000000000
}
format Put(code: 7)(v: R, a: R, i: small) {
    asm "{name} {v}, {a}, {i}" bits code ++ v ++ a ++ i ++ 0b00000000000
}
format Set(code: 7)(d: out R, i: half) {
    asm "{name} {d}, {i}" bits code ++ d ++ i ++ 0b000000
}
format Test(code: 7)(a: R, b: R, to: near) {
    asm "{name} {a}, {b}, {to}" bits code ++ a ++ b ++ to ++ 0b00000000000
}
format Move(code: 7)(d: inout R, v: R, a: R, b: R) {
    asm "{name} {d}, {v}, {a}, {b}" bits code ++ d ++ v ++ a ++ b ++ 0b0000000000000
}

inst add: Three(100) { d = a + b }
inst and: Three(101) { d = a & b }
inst xor: Three(102) { d = a ^ b }
inst shl: Three(103) { d = a << b }
inst slt: Three(104) { d = zext(a < b) }
inst sge: Three(105) { d = zext(a >= b) }
inst any: Two(106)   { d = external("constant", a) } unit Slow
rule #k => any(zero);
"#;

fn folder(name: &str, text: &str) -> Folder {
    let file = |path: &str, text: String| SourceFile { path: format!("{name}/{path}"), text };
    let modes = "[modes.only]\narchitectures = [\"toy\"]\ndata-layout = \"e-p:64:64\"\n";
    let manifest = format!("format = 1\nname = \"{name}\"\ndescription = \"A toy\"\n{modes}");
    Folder { manifest: file("target.toml", manifest), files: vec![file("spec.isa", text.to_owned())] }
}

/// Checks `text` as a spec that imports [`BASE`] with `imported` added.
fn target(imported: &str, text: &str, sources: &mut Sources) -> Target {
    let resolve = |_: &str| Some(folder("base", &format!("{BASE}{imported}")));
    let checked = crate::check(&folder("toy", &format!("import base;\n{text}")), &resolve, sources);
    checked.unwrap_or_else(|errors| panic!("{}", sources.render(&errors)))
}

/// What follows from a spec, or each error with the text that it points at.
fn derived(imported: &str, text: &str) -> Result<(Model, Derived), String> {
    let mut sources = Sources::default();
    let model = target(imported, text, &mut sources).modes.remove(0);
    let show = |error: &crate::Diagnostic| {
        let places = error.labels.iter().map(|label| format!("    {}\n", sources.text(label.span)));
        format!("{}\n{}", error.message, places.collect::<String>())
    };
    match derive(&model, &crate::prelude(&mut Sources::default()).unwrap()) {
        Ok(derived) => Ok((model, derived)),
        Err(errors) => Err(errors.iter().map(show).collect()),
    }
}

/// The rules that `text` gives, the winners first, or its errors. One that cannot share what it covers is marked.
fn rules(text: &str) -> String {
    let listing = derived("", text).map(|(model, derived)| {
        let own = derived.selections.iter().filter(|selection| selection.rule.import_depth == 0);
        let line = |selection: &super::Selection| {
            let alone = !selection.shares && selection.rule.pattern.depth() > 2;
            format!("{}{}\n", show_rule(&model, &selection.rule), if alone { " (alone)" } else { "" })
        };
        own.map(line).collect()
    });
    listing.unwrap_or_else(|errors| errors)
}

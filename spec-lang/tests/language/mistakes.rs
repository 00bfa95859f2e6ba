//! What each kind of mistake looks like.

use dagsmith_spec_lang::{Folder, Sources};

use crate::{MANIFEST, TOY, check, file, toy};

/// Compares the messages for each folder with the snapshot `name`.
fn expect_mistakes(name: &str, folders: impl IntoIterator<Item = Folder>) {
    let messages = |folder: Folder| match check(&folder) {
        Ok(_) => panic!("no mistake was found in {:?}", folder.files.last()),
        Err(messages) => messages,
    };
    let all: Vec<String> = folders.into_iter().map(messages).collect();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, all.join("\n* * *\n\n"));
    });
}

#[test]
fn syntax() {
    let cases = [
        "const A = 1\nconst B = ;\ninst x: Three(1) { d = a + }\nrule x => ;\nconst C = 3;",
        "if mul {\n    inst x: Three(1 { d = a }\n    inst y: Three(2) { d = a }\n    alias z( = y();\n}",
        "if mul { type t = ; }\nisnt x: Three(1) { d = a }\n}\nconst A = 1 < 2 < 3;",
        "inst x: Three(1) { d = a\ninst y: Three(2) { d = $ }",
        "cpu \"open;\ncpu \"\\q\";\nconst A = 0x1g;\nconst B = 99999999999999999999;\nconst {x} = 1;",
        "convention d { int arguments r1; }",
        "for n in [1, 2] {\n    feature f{n};",
    ];
    expect_mistakes("syntax", cases.map(toy));
}

#[test]
fn names() {
    let cases = [
        "inst add: Three(1) { d = a }\nfeature mul, pic, wide;\noperand R = signed(2);\nregisters Q { q0 \"sp\" }",
        "for n in [1, 2] { inst x: Three(n) { d = a } }",
        "const A = 1;\nif wide { const A = 2; }",
        "inst x: Tree(1) { d = a }\ninst y: Three(1) if mull { d = a }\ninst z: Three(1) { d = ctpopp(a) } unit Slow",
        "const SHIFT = 1;\ninst x: Three(1) { d = a << SHIFTS }\nrule x(y) => y;\nrule ~y => adi(y, 1);",
        "inst x: Three(99) { d = a }\nalias y(d: out R) = x(d, d, d);\nrule ~a => y();",
        "const A = B;\nconst B = A + 1;",
        "let a = b;\nlet b = a;\ninst x: a(1) {}",
        "inst x{n}: Three(1) { d = a }",
        "for (a, b) in [(1, 2), (3)] {}\nfor a in missing {}\nfor n in 0..5000 {}\nif wide { import toy; }",
        "import nothing;",
    ];
    expect_mistakes("names", cases.map(toy));
}

#[test]
fn conditions() {
    let cases = [
        "if mul || fast {}\nif mul && fast {} else { unit U; }\nif 1 + 1 {}\ntype t = mul ? i8 : i16;",
        "if flaot {}",
        "if !mul { inst x: Three(1, F) { d = a } }\nif fast { promote i8 by zext; }",
        "inst x: Three(1) { d = fast ? a : b }",
        "if wide { inst x: Three(1) { d = a } }\nalias y(d: out R, a: R) = x(d, a, a);",
    ];
    expect_mistakes("conditions", cases.map(toy));
}

#[test]
fn types() {
    let cases = [
        "inst x: Three(1) { d = a + trunc<i8>(b) }\ninst y: Three(1) { d = a < b }\n\
         inst z: Three(1) { if a { d = b } }",
        "inst x: Three(1) { d = zext(trunc<i8>(a) + 300) }\ninst y: Three(1) { d = trunc(trunc<i8>(a)) }",
        "inst x: Three(1, F) { d = a + 1 }\ninst y: Three(1, F) { d = a /u b }\ninst z: Three(1, F) { d = smin(a, b) }",
        "inst x: Three(1) { d = smin(a) }\ninst y: Three(1) { d = sext(store(a, b)) }\n\
         inst z: Three(1) { d = load<v4i8>(a) }",
        "const A = 1 / 0;\nconst B = \"text\";",
        "fn f(x) = f(x) + 1;\ninst x: Three(1) { d = f(a) }",
        "inst x: Three(1) { let s = a; for i in 0..b { s = s + 1; } d = s }",
    ];
    expect_mistakes("types", cases.map(toy));
}

#[test]
fn meanings() {
    let cases = [
        "inst x: Three(1) { d = d + a }\ninst y: Three(1) { d = a; b = a }\ninst z: Three(1) { if a == b { d = a } }",
        "inst x: Three(1) { d = a; d = b }\ninst y: Three(1) { d = a; a + b }\ninst z: Three(1) { e = a }",
        "inst x: Three(1) { let old = atomic_swap(a, b); d = a }\ninst y: Three(1) { d = { store(a, b); a } }",
        "inst x: Three(1) { let s = a; d = { s = b; s } }",
    ];
    expect_mistakes("meanings", cases.map(toy));
}

#[test]
fn encodings() {
    let with_format = |body: &str| toy(&format!("format X()(a: R, k: imm8) {{ {body} }}\ninst x: X() {{}}"));
    let bodies = [
        r#"asm "x {a}, {k}" bits 0b000 ++ a ++ k"#,
        r#"asm "x {a}, {k}" bits 0b00000 ++ a ++ k[7:4|2:0]"#,
        r#"asm "x {a}, {k}" bits 3 ++ a ++ k"#,
        r#"asm "x {a}, {k}" bits 0b0000 ++ a ++ k[0:7]"#,
        r#"asm "x {a}" bits 0b0000 ++ a ++ k"#,
        r#"asm "x {a}, {kk}" bits 0b0000 ++ a ++ k"#,
        r#"asm "x {a}, {k" bits 0b0000 ++ a ++ k"#,
    ];
    let uses = toy("inst x: Three(16) { d = a }\ninst y: Three() { d = a }\ninst z: Three(1, imm8) { d = a }");
    let kinds = toy("operand a = range(3, 1);\noperand b = signed(4) step 3;\noperand c = unsigned(2) default 4;");
    expect_mistakes("encodings", bodies.map(with_format).into_iter().chain([uses, kinds]));
}

#[test]
fn steps() {
    let cases = [
        "alias x(d: out R) = addi(d, zero, 128);\nalias y(d: out R) = addi(d, zero);\n\
         alias z(d: out R) = add(d, f0, r1);",
        "operand imm9 = signed(9);\nalias x(d: out R, k: imm9) = addi(d, zero, k);\n\
         alias y(d: out R) = addi(d, r1, d);",
        "alias x(d: R) = add(d, d, d);\nalias y(d: out R) = add(d, d, d);\nalias z(d: out R) = add(r1, r1, r1);",
        "alias x(a: R) = y(a);\nalias y(a: R) = x(a);",
        "sequence x(a: R) {} = { again: bnz(a, agian); }\nsequence y() {} = {}",
        "modifier low(x) \"lo({x})\"; relocation A = 1: data 4;\nsequence x(d: out R, s: symbol) { d = s } = { addi(d, zero, low(s)); }",
        "format T()(d: Low, a: Low) { asm \"t {d}, {a}\" bits 0b0000 ++ d[1:0] ++ a[1:0] }\n\
         inst x: T() = add(d, d, a), add(a, a, d);",
        "inst x: Three(1) = add(d, a, b);\ninst y: Three(1) = addi(d, a, 0);",
    ];
    expect_mistakes("steps", cases.map(toy));
}

#[test]
fn rules() {
    let cases = [
        "rule x - y if y == 1 => addi(x, -1);\nrule x - y => addi(x, y);\nrule x - 1 => addi(x, 255);",
        "rule x => add(x, zero);\nrule x + #x => x;\nrule x - y => add(x, y) + 1;\nrule -x => add(x, z);",
        "rule (x: f32) + y => add(x, y);\nrule store(a, b) => add(a, b);\nrule (s: symbol) => addi(zero, s);\n\
         relocation A = 1: data 4;",
        "rewrite x + 0 => x;\nrule add(x, y, z) => x;\nrule ~x => add(x, pc);",
    ];
    expect_mistakes("rules", cases.map(toy));
}

#[test]
fn machines() {
    let cases = [
        "stack { pointer sp; }\nallocate zero, r1;\nclass A: word = r1..f3;\nclass B: word = r9..r20;",
        "cpu \"a\";\ncpu \"b\" costs slow;",
        "costs a: b {}\ncosts b: a {}",
        "convention d: c { saved r1; }\nconvention e {}\nconvention f: c { stack align 4; stack align 8; }",
        "relocation A = 1: data 4;\nrelocation B = 2: data 4;\nmodifier m(x) \"m\";\npromote i64 by sext;",
    ];
    let edited = |from, to| Folder { files: vec![file("toy.isa", &TOY.replace(from, to))], ..toy("") };
    let empty = Folder { manifest: file("target.toml", MANIFEST.split("[modes.wide]").next().unwrap()), files: vec![] };
    expect_mistakes("machines", cases.map(toy).into_iter().chain([edited("r1..r10;", "r1..r11;"), empty]));
}

#[test]
fn manifests() {
    let edited = |(from, to)| Folder { manifest: file("target.toml", &MANIFEST.replace(from, to)), ..toy("") };
    let edits = [
        ("format = 1", "format = 2\nfuture = true"),
        ("format = 1", ""),
        ("architectures", "architecture"),
        ("name = \"toy\"", "name = \"Toy-1\""),
        ("name = \"toy\"", "name = \"toy"),
        ("E-p:32:32", "E-p:16:16"),
        ("E-p:32:32", "p:32:32"),
        ("toy64", "toy"),
    ];
    let no_mode = Folder { manifest: file("target.toml", "format = 1\nname = \"none\""), ..toy("") };
    expect_mistakes("manifests", edits.map(edited).into_iter().chain([no_mode]));
}

#[test]
fn the_prelude_refuses_what_needs_a_machine() {
    let errors = dagsmith_spec_lang::check_prelude(&[file("p.isa", "rule x + 0 => x;")], &mut Sources::default());
    assert_eq!(errors.unwrap_err()[0].message, "the prelude has no machine, so it cannot have this");
}

//! What correct specs mean.

use dagsmith_spec_lang::Sources;
use dagsmith_spec_lang::model::{Access, Arg, Body, ByteOrder, CaptureKind, Effect, Expr, ExprKind, Model, Ty, Type};
use proptest::prelude::*;

use crate::{file, instruction, modes, narrow, toy};

fn meaning(model: &Model, name: &str) -> String {
    model.show_meaning(instruction(model, name))
}

fn accesses(model: &Model, name: &str) -> Vec<Access> {
    instruction(model, name).operands.iter().map(|operand| operand.access).collect()
}

#[test]
fn the_data_layout_gives_the_word_and_the_byte_order() {
    let found = modes(&toy("")).map(|model| (model.word, model.byte_order));
    assert_eq!(found, [(Type::I32, ByteOrder::Big), (Type::I64, ByteOrder::Little)]);
}

#[test]
fn expressions_become_operations() {
    let cases = [
        ("R", "d = a + b * a << 2 & b ^ a | b", "d = ((((a + (b * a)) << 2) & b) ^ a) | b"),
        ("R", "d = a - b - 1 /u 2", "d = a - b - 0"),
        ("R", "d = zext(a > b || a <=u b && !(a == 0))", "d = zext((b < a) || ((b >=u a) && !(a == 0)))"),
        ("R", "d = -a >>u width(a) - 1", "d = (0 - a) >>u 31"),
        ("R", "d = sext(trunc<word>(a)) + 0xffff_ffff", "d = a + -1"),
        ("R", "d = a + zero + lr; zero = b; sp = next_pc", "d = a + 0 + lr; sp = next_pc"),
        ("R", "d = wide ? trunc<i64>(a) : a", "d = a"),
        ("R", "d = load_signed<i8>(a); store<i16>(b, 7)", "d = load_signed<i8>(a); store(b, 7)"),
        ("R", "let s = a; for i in 1..3 { s = s + (b << i); } d = s", "d = a + (b << 1) + (b << 2)"),
        ("R", "let s = a; if a < b { s = b; trap() } d = s", "if a < b { trap() }; d = a < b ? b : a"),
        ("R", "if a == 0 { d = 1 } else if wide { d = 2 } else { d = 3 }", "if a == 0 { d = 1 } else { d = 3 }"),
        ("F", "d = a != b ? -a : a >= b ? a * b : a", "d = !(a == b) ? -a : b <= a ? (a * b) : a"),
        ("F", "d = a + bitcast(0x3f80_0000)", "d = a + bitcast<f32>(0x3f800000)"),
    ];
    for (class, written, expected) in cases {
        let model = narrow(&format!("inst x: Three(1, {class}) {{ {written} }}"));
        assert_eq!(meaning(&model, "x"), expected, "{written}");
    }
}

/// The value that the one write of a meaning has for these inputs.
fn run(model: &Model, name: &str, inputs: [i64; 3]) -> Option<i64> {
    let [Effect::Write(_, value)] = &instruction(model, name).meaning[..] else { return None };
    let input = |part: &Expr| match *part.kind() {
        ExprKind::Operand(index) => Some(Expr::constant(inputs[usize::from(index)], part.ty(), part.span())),
        _ => None,
    };
    value.replace(input).as_const()
}

#[test]
fn loops_in_functions_compute_what_rust_does() {
    let [narrow, wide] = modes(&toy("
        fn carryless(x, y) = {
            let sum = 0;
            for bit in 0..width(x) { if (y >>u bit) & 1 != 0 { sum = sum ^ (x << bit); } }
            sum
        };
        inst x: Three(1) { d = carryless(a, b) }"));
    let config =
        ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(32) };
    proptest!(config, |(a: i64, b: i64)| {
        let product = (0..64).filter(|bit| b >> bit & 1 != 0).fold(0, |sum, bit| sum ^ a << bit);
        prop_assert_eq!(run(&wide, "x", [0, a, b]), Some(product));
        prop_assert_eq!(run(&narrow, "x", [0, a, b]), Some((product as i32).into()));
    });
}

#[test]
fn words_are_resolved_where_they_are_used() {
    let [narrow, wide] = modes(&toy("
        list table = [(mul, smin, 1), (fast, smax, 2) if wide];
        for (x, op, n) in table {
            const TWICE = 2 * n;
            inst {x}.{TWICE}: Three(n) if x { d = op(a, b) + TWICE }
        }
        for n in 1..3 { let base = n == 1 ? add : mul.2; alias twice{n}(d: out R, a: R) = base(d, a, a); }"));
    let names = |model: &Model| model.instructions.iter().map(|it| it.name.clone()).collect::<Vec<_>>().join(" ");
    assert_eq!(names(&narrow), "add addi bnz mul.2 twice1 twice2");
    assert_eq!(names(&wide), "add addi bnz fast.4 mul.2 twice1 twice2");
    assert_eq!(meaning(&wide, "fast.4"), "d = smax(a, b) + 4");
    assert_eq!(meaning(&wide, "twice2"), "d = smin(a, a) + 2");
}

#[test]
fn conditions_include_those_of_what_is_used() {
    let model = narrow(
        "
        inst fadd: Three(1, F) { d = a + b }
        if fast { alias double(d: out F, a: F) = fadd(d, a, a); } else { rule (x: f32) + y => fadd(x, y); }
        inst x: Three(2) if (wide || !pic) && width(word) == 32 { d = a }",
    );
    let shown = ["fadd", "double", "x"].map(|name| model.show_condition(instruction(&model, name).condition));
    assert_eq!(shown, ["float", "fast && float", "!pic"]);
    assert_eq!(model.show_condition(model.rules[0].condition), "float && !fast");
}

#[test]
fn bits_are_placed_from_the_top() {
    let model = narrow(
        r#"const OP = 0b1_0110;
        format X(n: 2)(a: Low, to: near) { asm "{name}{n} {{{a}}}, {to}" bits OP[3:0] ++ to[1|8:2] ++ n ++ a[1:0] }
        inst x: X(3) {}"#,
    );
    let x = instruction(&model, "x");
    let Body::Encoding { fixed, fields } = &x.body else { panic!("{x:?}") };
    let fields: Vec<_> = fields.iter().map(|field| (field.operand, field.from, field.to, field.width)).collect();
    assert_eq!((x.size, *fixed, fields), (2, 0x600c, vec![(1, 1, 11, 1), (1, 2, 4, 7), (0, 0, 0, 2)]));
    assert_eq!(format!("{:?}", x.syntax), r#"[Text("x3 {"), Operand(0), Text("}, "), Operand(1)]"#);
}

#[test]
fn aliases_and_short_forms_take_their_meanings() {
    let model = narrow(
        r#"inst swap: Three(3) { d = atomic_swap(a, b) }
        alias put(a: R, b: R) = swap(zero, a, b);
        alias nop() = add(zero, zero, zero);
        alias never(to: near) = bnz(zero, to);
        alias subi(d: out R, a: R, k: imm8) = addi(d, a, ~k);
        format Tiny()(d: Low, a: Low) { asm "{name} {d}, {a}" bits 0b1111 ++ d[1:0] ++ a[1:0] }
        inst acc: Tiny() = add(d, d, a), add(d, a, d);"#,
    );
    let shown = ["put", "nop", "never", "subi", "acc"].map(|name| meaning(&model, name));
    assert_eq!(shown, ["atomic_swap(a, b)", "", "", "d = a + ~k", "d = d + a"]);
    assert_eq!(accesses(&model, "acc"), [Access::InOut, Access::In]);
    let forms: Vec<_> = instruction(&model, "add").short_forms.iter().map(|form| &form.long_operands[..]).collect();
    assert_eq!(forms, [[0, 0, 1].map(Arg::Operand), [0, 1, 0].map(Arg::Operand)]);
}

#[test]
fn a_result_is_early_if_an_input_is_read_after_it_is_written() {
    let cases = [
        ("out", "add(d, a, b); add(d, d, d);", Access::Out),
        ("out", "add(d, a, a); add(d, d, b);", Access::EarlyOut),
        ("out", "again: add(d, a, b); bnz(d, again);", Access::EarlyOut),
        ("out", "early(d, a, b);", Access::EarlyOut),
        ("inout", "bnz(a, done); add(d, d, b); done:", Access::InOut),
        ("inout", "add(d, d, a); add(d, d, b);", Access::EarlyInOut),
    ];
    for (access, steps, expected) in cases {
        let model = narrow(&format!(
            "sequence early(d: out R, a: R, b: R) {{ d = a + a + b }} = {{ add(d, a, a); add(d, d, b); }}
            sequence x(d: {access} R, a: R, b: R) {{ d = a + b }} = {{ {steps} }}"
        ));
        assert_eq!(accesses(&model, "x"), [expected, Access::In, Access::In], "{steps}");
    }
}

#[test]
fn registers_are_numbered_ordered_and_saved() {
    let model =
        narrow(r#"registers V { v0..v2 "w5".. } class W: i16 = V; allocate w7..w6; convention d: c { saved w5; }"#);
    let class = |name: &str| model.classes.iter().find(|class| class.name == name).unwrap();
    let order: Vec<_> = class("W").allocation_order.iter().map(|&reg| model.register(reg)).collect();
    let shown: Vec<_> = order.iter().map(|it| (it.names.join(" "), it.number, it.number_width)).collect();
    assert_eq!(shown, [("w7 v2".to_owned(), 2, 2), ("w6 v1".to_owned(), 1, 2)]);
    assert_eq!(model.class(class("Low").widest).name, "R");
    let saved: Vec<_> = model.conventions[1].saved.iter().map(|&(_, class)| &model.class(class).name).collect();
    assert_eq!(saved, ["R", "R", "R", "W"]);
}

#[test]
fn patterns_capture_and_free_types_are_the_word() {
    let model = narrow("rule x + (k: imm8) == x if k != 1 => addi(x - 1, k);");
    let rule = &model.rules[0];
    assert!(matches!(rule.captures[..], [ref x, ref k] if x.kind == CaptureKind::Value && k.kind != x.kind));
    assert_eq!(format!("{:?}", rule.pattern), "eq:i1[add:i32[Capture(0):i32, Capture(1):i32], Capture(0):i32]");
    assert_eq!(format!("{:?}", rule.result.args()), "[sub:i32[Capture(0):i32, 1:i32], Capture(1):i32]");
}

#[test]
fn the_prelude_keeps_type_variables() {
    let files = [file("p.isa", "rewrite zext(x) >>u #n if n == width(x) => 0; rewrite true ? x : y => x;")];
    let rules = dagsmith_spec_lang::check_prelude(&files, &mut Sources::default()).unwrap().rewrites;
    assert_eq!((rules[0].type_vars, rules[0].result.ty()), (2, Ty::Var(1)));
    assert_eq!(format!("{:?}", rules[0].guard), "Some(eq:i1[Capture(1):T1, Width(0):T1])");
    assert_eq!(format!("{:?}", rules[1].pattern), "select:T0[-1:i1, Capture(0):T0, Capture(1):T0]");
}

#[test]
fn comments_are_kept() {
    let model = narrow("// Not this.\n/// Does\n/// nothing.\nalias nop() = add(zero, zero, zero);");
    assert_eq!(instruction(&model, "nop").doc, "Does nothing.");
}

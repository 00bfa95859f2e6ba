use dagsmith_ir::{ConstKind, Module, Source, Type, read};
use proptest::prelude::*;

use crate::{EVERYTHING, parse, seeded};

/// The text with attribute groups unnumbered, since the printer numbers them anew.
fn unnumbered(text: &str) -> String {
    text.split('#').map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit())).collect::<Vec<_>>().join("#")
}

fn assert_prints(text: &str, expected: &str) {
    let printed = parse(text).to_string();
    assert!(printed.contains(expected), "no `{expected}` in:\n{printed}");
}

#[test]
fn everything_prints_as_it_was_written() {
    let expected = unnumbered(&EVERYTHING.replace("\r\n", "\n"));
    let printed = unnumbered(&parse(EVERYTHING).to_string());
    for (printed, expected) in printed.lines().zip(expected.lines()) {
        assert_eq!(printed, expected);
    }
    assert_eq!(printed.len(), expected.len());
}

#[test]
fn spacing_and_comments_change_nothing() {
    let (plain, expected) = (EVERYTHING.replace("\r\n", "\n"), parse(EVERYTHING).to_string());
    let ends = ["\r\n", " ", "\t; a \"comment {\n", " /* c */ "];
    for text in ends.map(|end| plain.replace('\n', end)).into_iter().chain([format!("\u{feff}{}", plain.trim_end())]) {
        assert_eq!(parse(&text).to_string(), expected);
    }
    assert_prints("@g = global ptr\taddrspace(1) null\n@h = global ptr  addrspace(2) null", "ptr addrspace(2) null");
}

#[test]
fn older_debug_intrinsics_become_records() {
    let call = "tail call void @llvm.dbg.value(metadata i32 %x, metadata !0, metadata !DIExpression()) #0, !dbg !1";
    let text = format!("define void @f(i32 %x) {{ {call} ret void }} attributes #0 = {{ cold }} !0 = !{{}} !1 = !{{}}");
    assert_prints(&text, "    #dbg_value(i32 %x, !0, !DIExpression(), !1)\n  ret void");
}

#[test]
fn what_may_be_left_out_is_filled_in() {
    let function =
        |code| format!("%s = type {{ %t }} %t = type {{ i16 }} define void @f(ptr %p) {{ {code} ret void }}");
    assert_prints(&function("load %s, ptr %p"), "%1 = load %s, ptr %p, align 2");
    assert_prints(&function("alloca i64"), "alloca i64, align 8");
    assert_prints(&function("atomicrmw add ptr %p, i64 1 acquire"), "acquire, align 8");
    assert_prints(&function("%7 = freeze ptr %p freeze ptr %7 store ptr %8, ptr %7"), "store ptr %2, ptr %1");
    assert_prints(&function("call i8 @llvm.umax.i8(i8 1, i8 2)"), "declare i8 @llvm.umax.i8(i8, i8)");
    assert_prints("@g = global float zeroinitializer ^0 = module: (path: \")\") ^1 = flags: 8", "float 0.0");
}

#[test]
fn a_block_address_may_follow_its_function() {
    assert_prints("define void @f() { br label %b b: ret void } @g = global ptr blockaddress(@f, %b)", "(@f, %b)");
}

#[test]
fn integers_wrap_and_floats_narrow_exactly() {
    assert_prints("@g = global i8 255", "i8 -1");
    assert_prints("@g = global i64 18446744073709551617", "i64 1");
    assert_prints("@g = global i130 -1", "u0x00000000000000003FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF");
    assert_prints("@g = global half -2.500000e+00", "half 0xHC100");
}

fn initializer(module: &Module) -> ConstKind<'_> {
    module.consts.kind(module[module.find("g").unwrap()].as_variable().unwrap().initializer.unwrap())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn constants_survive_printing(bits in any::<u64>(), value in any::<i128>(), width in 1..300u32, kind in 0..5) {
        let mut module = Module::new();
        let ty = module.types.int(width);
        let constant = match kind {
            0 => module.consts.intern(Type::FLOAT, ConstKind::Float((bits as u32).into())),
            1 => module.consts.intern(Type::FLOAT, ConstKind::Float((bits as u32 | 0x7f80_0000).into())),
            2 => module.double(f64::from_bits(bits)),
            3 => module.bytes(value.to_le_bytes()),
            _ => module.int(ty, value),
        };
        module.define_variable("g", constant, true);
        let again = parse(&module.to_string());
        prop_assert_eq!(initializer(&again), initializer(&module));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damage_is_refused_or_prints_a_valid_module(at: prop::sample::Index, with: prop::sample::Index, how in 0..4) {
        let ends_word = |c: char| !c.is_alphanumeric() && !"%@_.".contains(c);
        let mut words: Vec<&str> = EVERYTHING.split_inclusive(ends_word).collect();
        let (at, other) = (at.index(words.len()), *with.get(&words));
        let word = words[at];
        let swapped = format!("{}{}", &other[..other.len() - 1], &word[word.len() - 1..]);
        match how {
            0 => words.truncate(at),
            1 => words[at] = "",
            _ => words[at] = &swapped,
        }
        let source = Source::new(words.concat());
        match read(&source) {
            Ok(module) => drop(parse(&module.to_string())),
            Err(error) => prop_assert!(error.offset as usize <= source.bytes().len()),
        }
    }
}

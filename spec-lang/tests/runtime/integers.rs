//! The routines on integers and on memory, against Rust's own.

use crate::{Random, integers, interpreters, mask, signed};

#[test]
fn integer_arithmetic_is_exact() {
    for mut library in interpreters() {
        for (width, mode) in integers(&library) {
            let values = Random::new().integers(width, 12);
            for (a, b) in values.iter().flat_map(|&a| values.iter().map(move |&b| (a, b))) {
                let (sa, sb, amount) = (signed(a, width), signed(b, width), b % u128::from(width));
                let cases = [
                    ("mul", b, a.wrapping_mul(b)),
                    ("udiv", b, a.checked_div(b).unwrap_or(0)),
                    ("umod", b, a.checked_rem(b).unwrap_or(a)),
                    ("div", b, if b == 0 { 0 } else { sa.wrapping_div(sb).cast_unsigned() }),
                    ("mod", b, if b == 0 { a } else { sa.wrapping_rem(sb).cast_unsigned() }),
                    ("ashl", amount, a << amount),
                    ("lshr", amount, a >> amount),
                    ("ashr", amount, (sa >> amount).cast_unsigned()),
                ];
                for (stem, b, expected) in cases {
                    let name = format!("__{stem}{mode}3");
                    assert_eq!(library.call(&name, &[a, b]), expected & mask(width), "{name}({a:#x}, {b:#x})");
                }
            }
        }
    }
}

#[test]
fn memory_is_moved_and_filled_at_every_alignment() {
    let before: Vec<u8> = (0..64).map(|index| index * 3 + 1).collect();
    for (mut library, is_big_endian) in interpreters().zip([true, false]).chain(interpreters().zip([false, true])) {
        library.is_big_endian = is_big_endian;
        for (to, size) in (8..17).flat_map(|to| [0, 1, 3, 4, 7, 8, 9, 16, 22].map(|size| (to, size))) {
            let mut check = |name: &str, second: usize, expected: &[u8]| {
                library.memory.clone_from(&before);
                assert_eq!(library.call(name, &[to, second, size].map(|arg| arg as u128)), to as u128);
                assert_eq!(library.memory, expected, "{name}({to}, {second}, {size})");
            };
            for from in [0, 1, to - 8, to - 4, to - 1, to, to + 1, to + 8, to + 24, 41] {
                let mut expected = before.clone();
                expected.copy_within(from..from + size, to);
                check(if from.abs_diff(to) < size { "memmove" } else { "memcpy" }, from, &expected);
            }
            let mut expected = before.clone();
            expected[to..][..size].fill(0xa5);
            check("memset", 0x7a5, &expected);
        }
    }
}

#[test]
fn memory_is_compared_as_unsigned_bytes() {
    for mut library in interpreters() {
        library.memory = vec![1, 2, 0x80, 0, 1, 2, 0x7f, 9];
        for (left, right, size) in [(0, 4, 0), (0, 4, 2), (0, 4, 3), (4, 0, 4), (1, 1, 7)] {
            let expected = library.memory[left..][..size].cmp(&library.memory[right..][..size]);
            let args = [left, right, size].map(|arg| arg as u128);
            assert_eq!(signed(library.call("memcmp", &args), 32).cmp(&0), expected);
            assert_eq!(library.call("bcmp", &args) == 0, expected.is_eq());
        }
    }
}

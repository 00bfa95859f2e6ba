//! The names of symbols, and how assembly spells names and strings.

use std::borrow::Cow;

use dagsmith_ir::{EntityRef, Global, Linkage, Module, Name};
use dagsmith_machine::Machine;
use dagsmith_machine::code::Symbol;

/// Starts the names that assemblers leave out of the symbol table.
pub(crate) const PRIVATE: &str = ".L";

/// A global's name in an object file.
pub(crate) fn global_name(module: &Module, global: Global) -> Cow<'_, [u8]> {
    let name = match (module[global].name(), module.name(global)) {
        (Name::Number(number), _) => format!("__unnamed_{number}").into_bytes().into(),
        // This byte asks for the rest as it is.
        (_, [1, exact @ ..]) => return exact.into(),
        (_, name) => Cow::Borrowed(name),
    };
    if module[global].linkage == Linkage::Private { [PRIVATE.as_bytes(), &name].concat().into() } else { name }
}

/// The name of something that `function` refers to.
pub(crate) fn symbol_name<'a>(module: &'a Module, function: u32, symbol: &'a Symbol) -> Cow<'a, [u8]> {
    let private = match *symbol {
        Symbol::Global(global) => return global_name(module, Global::new(global as usize)),
        Symbol::Runtime(ref name) => return name.as_bytes().into(),
        Symbol::Table { name, .. } => format!("{PRIVATE}T{name}"),
        Symbol::Literal { bits, bytes } => format!("{PRIVATE}C{bytes}_{bits:x}"),
        Symbol::JumpTable(table) => format!("{PRIVATE}JTI{function}_{table}"),
        Symbol::Block { function, block } => block_address_name(function, block),
    };
    private.into_bytes().into()
}

pub(crate) fn block_address_name(function: u32, block: u32) -> String {
    format!("{PRIVATE}BA{function}_{block}")
}

pub(crate) fn put_label(out: &mut Vec<u8>, function: u32, number: u32) {
    put!(out, "{PRIVATE}BB{function}_{number}");
}

/// Whether a byte can be part of a name that has no quotes.
pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$')
}

/// Whether an assembler reads `name` as one word.
pub(crate) fn is_word(name: &[u8]) -> bool {
    let starts_well = match name {
        [b'.', second, ..] => !second.is_ascii_digit(),
        [first, ..] => first.is_ascii_alphabetic() || *first == b'_',
        [] => false,
    };
    starts_well && name.iter().copied().all(is_name_byte)
}

/// Appends a symbol's name, in quotes if it could be read as anything else.
pub fn put_name(out: &mut Vec<u8>, machine: &Machine, name: &[u8]) {
    let is_named = |register: &dagsmith_machine::Register| {
        register.names.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name))
    };
    if is_word(name) && (name[0] == b'.' || !machine.registers.iter().any(is_named)) {
        return out.extend_from_slice(name);
    }
    // Assemblers know only these two escapes in a name.
    out.push(b'"');
    for &byte in name {
        if matches!(byte, b'"' | b'\\') {
            out.push(b'\\');
        }
        out.push(byte);
    }
    out.push(b'"');
}

/// Appends a string in quotes.
pub(crate) fn put_string(out: &mut Vec<u8>, bytes: &[u8]) {
    out.push(b'"');
    for &byte in bytes {
        match byte {
            b'"' | b'\\' => out.extend([b'\\', byte]),
            b'\n' => out.extend(b"\\n"),
            b' '..=b'~' => out.push(byte),
            _ => put!(out, "\\{byte:03o}"),
        }
    }
    out.push(b'"');
}

/// Appends `+n` or `-n`, or nothing for zero.
pub(crate) fn put_addend(out: &mut Vec<u8>, addend: i64) {
    if addend != 0 {
        put!(out, "{addend:+}");
    }
}

/// Appends a line of `.byte`.
pub(crate) fn put_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    for (index, byte) in bytes.iter().enumerate() {
        put!(out, "{}{byte}", if index == 0 { "\t.byte " } else { ", " });
    }
    out.push(b'\n');
}

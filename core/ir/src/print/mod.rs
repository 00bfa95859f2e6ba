//! The printer of IR text. Its output is ASCII.

mod constants;
mod globals;
mod instructions;

use std::fmt::{self, Display, Formatter, Write, from_fn};

pub use instructions::BodyPrinter;

use crate::read::is_word_byte;
use crate::{AttrSet, Attribute, Flags, Md, MdKind, Module, Name, Text};

/// Prints the module as IR text, which LLVM 22 reads as the same module.
impl Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.print_header(f)?;
        let types = self.types.iter().filter(|&ty| self.types.name(ty).is_some());
        section(
            f,
            types.map(|ty| from_fn(move |f| write!(f, "{} = type {}", self.show_type(ty), self.type_body(ty)))),
        )?;
        let comdats = self.comdats.values();
        section(f, comdats.map(|c| from_fn(|f| write!(f, "${} = comdat {}", identifier(self.text(c.name)), c.kind))))?;
        self.print_globals(f)?;
        let groups = self.attribute_groups().into_iter();
        section(f, groups.map(|set| from_fn(move |f| self.print_attribute_group(f, set))))?;
        let named = self.md_table.named.iter();
        section(f, named.map(|&(name, node)| from_fn(move |f| write!(f, "!{} = {}", self.raw(name), self.raw(node)))))?;
        let numbered = self.md_table.numbered.iter();
        section(f, numbered.map(|&(number, node)| from_fn(move |f| write!(f, "!{number} = {}", self.raw(node)))))
    }
}

impl Module {
    fn print_header(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.source_filename {
            writeln!(f, "source_filename = {}", self.string(name))?;
        }
        for (key, value) in [("datalayout", self.data_layout().as_str()), ("triple", &self.triple)] {
            if !value.is_empty() {
                writeln!(f, "target {key} = {}", quoted(value.as_bytes()))?;
            }
        }
        let lines =
            self.asm.split_inclusive(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\n").unwrap_or(line));
        // An empty line can only be written as part of its neighbor.
        if lines.clone().any(<[u8]>::is_empty) {
            return writeln!(f, "\nmodule asm {}", quoted(&self.asm));
        }
        section(f, lines.map(|line| from_fn(|f| write!(f, "module asm {}", quoted(line)))))
    }

    /// The sets that are printed as `#n`.
    fn attribute_groups(&self) -> Vec<AttrSet> {
        let functions = self.globals.values().filter_map(|data| Some(data.as_function()?.attrs.function));
        let variables = self.globals.values().filter_map(|data| Some(data.as_variable()?.attrs));
        let calls = self.bodies().flat_map(|(_, body)| body.calls.values().map(|site| site.attrs.function));
        let mut sets: Vec<_> = functions.chain(variables).chain(calls).collect();
        sets.sort_unstable();
        sets.dedup();
        sets.retain(|&set| self.attrs(set).iter().next().is_some());
        sets
    }

    fn print_attribute_group(&self, f: &mut Formatter<'_>, set: AttrSet) -> fmt::Result {
        write!(f, "attributes #{} = {{", set.as_u32())?;
        for attribute in self.attrs(set).iter() {
            match attribute {
                Attribute::Int(attr, bytes) => write!(f, " {attr}={bytes}")?,
                _ => write!(f, " {}", self.attribute(attribute))?,
            }
        }
        f.write_str(" }")
    }

    fn attribute(&self, attribute: Attribute) -> impl Display {
        from_fn(move |f| match attribute {
            Attribute::Plain(attr) => attr.fmt(f),
            Attribute::Int(crate::Attr::Align, bytes) => write!(f, "align {bytes}"),
            Attribute::Int(attr, value) => write!(f, "{attr}({value})"),
            Attribute::Type(attr, ty) => write!(f, "{attr}({})", self.show_type(ty)),
            Attribute::Raw(attr, text) => write!(f, "{attr}({})", self.raw(text)),
            Attribute::String(key, value) if self.text(value).is_empty() => self.string(key).fmt(f),
            Attribute::String(key, value) => write!(f, "{}={}", self.string(key), self.string(value)),
        })
    }

    /// The attributes of a parameter or result, each after a space.
    fn value_attrs(&self, set: AttrSet) -> impl Display {
        from_fn(move |f| self.attrs(set).iter().try_for_each(|attribute| write!(f, " {}", self.attribute(attribute))))
    }

    fn group_reference(&self, set: AttrSet) -> impl Display {
        optional(" #", self.attrs(set).iter().next().map(|_| set.as_u32()))
    }

    fn metadata(&self, node: Md) -> impl Display {
        from_fn(move |f| match node.number() {
            Some(number) => write!(f, "!{number}"),
            None => self.raw(self.md_table.text(node).unwrap_or_default()).fmt(f),
        })
    }

    fn attachment(&self, (kind, node): (MdKind, Md)) -> impl Display {
        from_fn(move |f| write!(f, "!{} {}", verbatim(self.md_kind_name(kind)), self.metadata(node)))
    }

    fn string(&self, text: Text) -> impl Display {
        quoted(self.text(text))
    }

    fn raw(&self, text: Text) -> impl Display {
        verbatim(self.text(text))
    }

    fn show_name(&self, name: Name) -> impl Display {
        from_fn(move |f| match name {
            Name::Text(text) => identifier(self.text(text)).fmt(f),
            Name::Number(number) => number.fmt(f),
        })
    }
}

/// A blank line and then the lines, if there are any.
fn section(f: &mut Formatter<'_>, lines: impl Iterator<Item: Display>) -> fmt::Result {
    lines.enumerate().try_for_each(|(index, line)| writeln!(f, "{}{line}", when(index == 0, "\n")))
}

fn commas<I: Iterator<Item: Display>>(items: impl Fn() -> I) -> impl Display {
    from_fn(move |f| items().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", when(index > 0, ", "))))
}

fn when(condition: bool, text: &str) -> &str {
    if condition { text } else { "" }
}

fn optional(prefix: &str, item: Option<impl Display>) -> impl Display {
    from_fn(move |f| item.as_ref().map_or(Ok(()), |item| write!(f, "{prefix}{item}")))
}

/// Each flag after a space.
fn flags(flags: Flags) -> impl Display {
    from_fn(move |f| flags.keywords().try_for_each(|keyword| write!(f, " {keyword}")))
}

/// ` addrspace(n)` after `prefix`, unless the space is the one that is assumed.
fn address_space(prefix: &str, space: u32, assumed: u32) -> impl Display {
    from_fn(move |f| if space == assumed { Ok(()) } else { write!(f, "{prefix} addrspace({space})") })
}

fn escaped(bytes: &[u8], is_plain: fn(u8) -> bool) -> impl Display {
    let print = move |f: &mut Formatter<'_>, byte| {
        if is_plain(byte) { f.write_char(char::from(byte)) } else { write!(f, "\\{byte:02X}") }
    };
    from_fn(move |f| bytes.iter().try_for_each(|&byte| print(f, byte)))
}

/// IR text as it was read. A byte outside ASCII can only be in a string or a comment, where an escape does as well.
fn verbatim(text: &[u8]) -> impl Display {
    escaped(text, |byte| byte.is_ascii())
}

fn quoted(bytes: &[u8]) -> impl Display {
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    from_fn(move |f| write!(f, "\"{}\"", escaped(bytes, is_plain)))
}

fn identifier(name: &[u8]) -> impl Display {
    let starts_well = name.first().is_some_and(|&first| !first.is_ascii_digit() && first != b'-' && first != b'$');
    let is_bare = starts_well && name.iter().all(|&byte| is_word_byte(byte));
    from_fn(move |f| if is_bare { verbatim(name).fmt(f) } else { quoted(name).fmt(f) })
}

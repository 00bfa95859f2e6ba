//! Metadata, kept as text and parsed when it is asked for.

use std::borrow::Cow;

use crate::pool::NameTable;
use crate::source::unescape;
use crate::{Body, Inst, Module, Text};

/// A reference to metadata; [`Module::node`] parses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Md(u32);

impl Md {
    /// Set for metadata that is written out where it is used, and clear for a reference such as `!7`.
    const INLINE: u32 = 1 << 31;

    pub(crate) fn numbered(number: u32) -> Option<Self> {
        (number < Self::INLINE).then_some(Self(number))
    }

    /// The 7 of `!7`.
    pub fn number(self) -> Option<u32> {
        (self.0 < Self::INLINE).then_some(self.0)
    }
}

/// The kind of an attachment, such as `!dbg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MdKind(u32);

macro_rules! fixed_kinds {
    ($($name:ident = $id:literal, $text:literal;)*) => {
        impl MdKind {
            $(#[doc = concat!("`!", $text, "`")] pub const $name: Self = Self($id);)*
            const FIXED: &[&str] = &[$($text),*];
        }
    };
}

fixed_kinds! {
    DBG = 0, "dbg";
    TBAA = 1, "tbaa";
    PROF = 2, "prof";
    RANGE = 3, "range";
    LOOP = 4, "llvm.loop";
    NONNULL = 5, "nonnull";
    INVARIANT_LOAD = 6, "invariant.load";
    NONTEMPORAL = 7, "nontemporal";
    UNPREDICTABLE = 8, "unpredictable";
}

#[derive(Clone)]
pub(crate) struct MdTable {
    kinds: NameTable,
    /// Sorted by number.
    pub numbered: Vec<(u32, Text)>,
    inline: Vec<Text>,
    /// The name and the tuple of each named node.
    pub named: Vec<(Text, Text)>,
}

impl MdTable {
    pub(crate) fn new() -> Self {
        Self { kinds: NameTable::new(MdKind::FIXED), numbered: Vec::new(), inline: Vec::new(), named: Vec::new() }
    }

    pub(crate) fn add_inline(&mut self, text: Text) -> Md {
        self.inline.push(text);
        Md(Md::INLINE | (self.inline.len() as u32 - 1))
    }

    #[inline]
    pub(crate) fn text(&self, node: Md) -> Option<Text> {
        let Some(number) = node.number() else { return self.inline.get((node.0 - Md::INLINE) as usize).copied() };
        match self.numbered.get(number as usize) {
            Some(&(found, text)) if found == number => Some(text),
            _ => self.numbered.binary_search_by_key(&number, |entry| entry.0).ok().map(|at| self.numbered[at].1),
        }
    }
}

/// A tuple such as `!{i32 1, !2}`, or a specialized node such as `!DILocation(line: 3)`.
#[derive(Clone, Copy)]
pub struct MdNode<'m> {
    module: &'m Module,
    kind: &'m [u8],
    contents: &'m [u8],
}

/// An operand or field of a metadata node.
#[derive(Clone)]
pub enum MdValue<'m> {
    /// An integer, with or without a type, signed as it is written. `true` is 1.
    Int(i128),
    /// A string, with its escapes decoded.
    String(Cow<'m, [u8]>),
    /// A node.
    Node(MdNode<'m>),
    /// The text of anything else, such as `null`, `DW_TAG_member` or `ptr @f`.
    Other(&'m [u8]),
}

impl<'m> MdValue<'m> {
    fn parse(module: &'m Module, text: &'m [u8]) -> Self {
        let integer = |digits: &[u8]| match digits {
            b"true" => Some(1),
            b"false" => Some(0),
            _ => str::from_utf8(digits).ok()?.parse().ok(),
        };
        let parsed = match text {
            [b'!', b'"', quoted @ .., b'"'] | [b'"', quoted @ .., b'"'] => Some(Self::String(unescape(quoted))),
            [b'!', b'0'..=b'9', ..] => integer(&text[1..])
                .and_then(|number: i128| Md::numbered(number.try_into().ok()?))
                .and_then(|node| module.node(node))
                .map(Self::Node),
            [b'!', ..] => MdNode::parse(module, text).map(Self::Node),
            [b'i', b'0'..=b'9', ..] => text.rsplit(u8::is_ascii_whitespace).next().and_then(integer).map(Self::Int),
            _ => integer(text).map(Self::Int),
        };
        parsed.unwrap_or(Self::Other(text))
    }

    /// The integer, if this is one.
    pub fn as_int(&self) -> Option<i128> {
        if let Self::Int(value) = *self { Some(value) } else { None }
    }

    /// The string, if this is one.
    pub fn as_string(&self) -> Option<&[u8]> {
        if let Self::String(bytes) = self { Some(bytes) } else { None }
    }

    /// The node, if this is one.
    pub fn as_node(&self) -> Option<MdNode<'m>> {
        if let Self::Node(node) = *self { Some(node) } else { None }
    }
}

impl<'m> MdNode<'m> {
    fn parse(module: &'m Module, text: &'m [u8]) -> Option<Self> {
        let text = &text[text.iter().position(|&byte| byte == b'!')? + 1..];
        let open = text.iter().position(|byte| b"{(\"".contains(byte)).filter(|&open| text[open] != b'"')?;
        Some(Self { module, kind: text[..open].trim_ascii(), contents: text.get(open + 1..text.len() - 1)? })
    }

    /// The kind of a specialized node, such as `DILocation`; empty for a tuple.
    pub fn kind(self) -> &'m [u8] {
        self.kind
    }

    /// The operands of a tuple.
    pub fn operands(self) -> impl Iterator<Item = MdValue<'m>> {
        self.items().map(move |item| MdValue::parse(self.module, item))
    }

    /// A field of a specialized node.
    pub fn field(self, name: &str) -> Option<MdValue<'m>> {
        let value = self.items().find_map(|item| item.strip_prefix(name.as_bytes())?.strip_prefix(b":"))?;
        Some(MdValue::parse(self.module, value.trim_ascii()))
    }

    /// The texts between the commas that are outside all brackets, strings and comments.
    fn items(self) -> impl Iterator<Item = &'m [u8]> {
        let mut rest = self.contents;
        std::iter::from_fn(move || {
            let (mut depth, mut at, mut item) = (0i64, 0, None);
            while let Some(&byte) = rest.get(at).filter(|&&byte| byte != b',' || depth != 0) {
                let start = at;
                let until = |end: u8| memchr::memchr(end, &rest[start + 1..]).map_or(rest.len(), |len| start + len + 2);
                at += 1;
                match byte {
                    b'(' | b'{' | b'[' | b'<' => depth += 1,
                    b')' | b'}' | b']' | b'>' => depth -= 1,
                    b'"' => at = until(b'"'),
                    b';' => at = until(b'\n'),
                    _ => {}
                }
                if byte != b';' && !byte.is_ascii_whitespace() {
                    item = Some((item.map_or(start, |(first, _)| first), at));
                }
            }
            let item = item.map(|(start, end)| &rest[start..end]);
            rest = rest.get(at + 1..).unwrap_or_default();
            item
        })
    }
}

impl Module {
    /// The node that `md` refers to; `None` if it is a string or a value.
    pub fn node(&self, md: Md) -> Option<MdNode<'_>> {
        MdNode::parse(self, self.text(self.md_table.text(md)?))
    }

    /// Whatever `md` refers to: a node, or the string or value that is an intrinsic's argument.
    pub fn md_value(&self, md: Md) -> Option<MdValue<'_>> {
        let other = || Some(MdValue::parse(self, self.text(self.md_table.text(md)?)));
        self.node(md).map(MdValue::Node).or_else(other)
    }

    /// The named node of this name, such as `llvm.ident`.
    pub fn named_node(&self, name: &str) -> Option<MdNode<'_>> {
        let &(_, tuple) = self.md_table.named.iter().find(|entry| self.text(entry.0) == name.as_bytes())?;
        MdNode::parse(self, self.text(tuple))
    }

    /// The value of a module flag, such as `target-abi` or `PIC Level`.
    pub fn flag(&self, name: &str) -> Option<MdValue<'_>> {
        self.named_node("llvm.module.flags")?.operands().find_map(|flag| {
            let mut operands = flag.as_node()?.operands();
            let key = operands.nth(1)?;
            if key.as_string()? == name.as_bytes() { operands.next() } else { None }
        })
    }

    /// The `!prof` weights of an instruction, if it has them: one for each successor, or two for a `select`.
    /// Their number is not verified.
    #[inline]
    pub fn branch_weights(&self, body: &Body, inst: Inst) -> Option<impl Iterator<Item = u32>> {
        let mut operands = self.node(body.attachment(inst, MdKind::PROF)?)?.operands();
        let are_weights = operands.next()?.as_string()? == b"branch_weights";
        are_weights.then(|| operands.filter_map(|weight| Some(weight.as_int()? as u32)))
    }

    /// Adds a node, given as IR text such as `!{!"branch_weights", i32 9, i32 1}`.
    pub fn add_metadata(&mut self, text: impl AsRef<[u8]>) -> Md {
        let text = self.add_text(text);
        self.md_table.add_inline(text)
    }

    /// The attachment kind of this name.
    #[inline]
    pub fn md_kind(&mut self, name: &[u8]) -> MdKind {
        MdKind(self.md_table.kinds.intern(name))
    }

    /// The attachment kind of this name, if the module knows it.
    pub fn find_md_kind(&self, name: &str) -> Option<MdKind> {
        self.md_table.kinds.find(name.as_bytes()).map(MdKind)
    }

    /// The name of an attachment kind.
    pub fn md_kind_name(&self, kind: MdKind) -> &[u8] {
        self.md_table.kinds.name(kind.0)
    }
}

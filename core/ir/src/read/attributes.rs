//! Attributes. Each distinct spelling of a set is parsed once, at the end, when all groups are known.

use rustc_hash::FxHashMap;

use super::{Lexer, Parsed, Reader, check_annotations, fail};
use crate::{Attr, AttrSet, Attribute, Text};

#[derive(Default)]
pub(super) struct AttrSource<'s> {
    by_spelling: FxHashMap<&'s [u8], AttrSet>,
    /// Each set, with where its first spelling starts and ends.
    spellings: Vec<(AttrSet, u32, u32)>,
    groups: FxHashMap<u32, Vec<Attribute>>,
    /// The sets of the parameters or arguments that are being read.
    pub params: Vec<AttrSet>,
}

impl Reader<'_> {
    /// The attributes of a parameter or a result.
    #[inline]
    pub(super) fn value_attrs(&mut self) -> Parsed<AttrSet> {
        if matches!(self.lexer.peek(), b'a'..=b'z' | b'"') { self.attr_set(false) } else { Ok(AttrSet::EMPTY) }
    }

    /// The attributes of a function, a call or a variable.
    pub(super) fn function_attrs(&mut self) -> Parsed<AttrSet> {
        self.attr_set(true)
    }

    fn attr_set(&mut self, of_function: bool) -> Parsed<AttrSet> {
        let start = self.lexer.offset();
        while self.skip_attribute(of_function)? {}
        let spelling = self.lexer.since(start);
        if spelling.is_empty() {
            return Ok(AttrSet::EMPTY);
        }
        Ok(*self.attrs.by_spelling.entry(spelling).or_insert_with(|| {
            let set = self.module.add_attr_set(&[]);
            self.attrs.spellings.push((set, start, start + spelling.len() as u32));
            set
        }))
    }

    #[inline]
    fn skip_attribute(&mut self, of_function: bool) -> Parsed<bool> {
        let lexer = &mut self.lexer;
        // After a function's parameters, `align` is the alignment of its code.
        let recognize = |word: &[u8]| Attr::from_keyword(word).filter(|&attr| !of_function || attr != Attr::Align);
        match lexer.peek() {
            b'a'..=b'z' if let Some(attr) = lexer.keyword(recognize) => {
                if lexer.peek() == b'(' {
                    lexer.skip_brackets()?;
                } else if attr == Attr::Align {
                    lexer.number::<u64>()?;
                }
            }
            b'"' => {
                lexer.string()?;
                if lexer.eat(b'=') {
                    lexer.string()?;
                }
            }
            b'#' if of_function && lexer.byte(1).is_ascii_digit() => drop(lexer.number_after::<u32>(1)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn attribute(&mut self) -> Parsed<Attribute> {
        use Attr::*;
        if self.lexer.peek() == b'"' {
            let key = self.string()?;
            return Ok(Attribute::String(key, if self.lexer.eat(b'=') { self.string()? } else { Text::default() }));
        }
        let attr = self.lexer.expect_keyword("an attribute", Attr::from_keyword)?;
        let has_parentheses = self.lexer.peek() == b'(';
        Ok(match attr {
            Align | AlignStack if has_parentheses => {
                Attribute::Int(attr, self.parenthesized(Self::align_value)?.bytes())
            }
            Align | AlignStack => {
                self.lexer.eat(b'=');
                Attribute::Int(attr, self.align_value()?.bytes())
            }
            Dereferenceable | DereferenceableOrNull => {
                Attribute::Int(attr, self.parenthesized(|reader| reader.lexer.number())?)
            }
            ByRef | ByVal | ElementType | InAlloca | Preallocated | SRet => {
                Attribute::Type(attr, self.parenthesized(Self::ty)?)
            }
            UwTable | DeadOnReturn if !has_parentheses => Attribute::Plain(attr),
            AllocKind | AllocSize | Captures | DeadOnReturn | Initializes | Memory | NoFpClass | Range | UwTable
            | VScaleRange => {
                let inside = self.lexer.skip_brackets()?;
                Attribute::Raw(attr, self.text(inside))
            }
            _ => Attribute::Plain(attr),
        })
    }

    pub(super) fn attribute_group(&mut self) -> Parsed {
        let offset = self.lexer.offset();
        if self.lexer.peek() != b'#' {
            return self.lexer.expected("'#' and a number");
        }
        let number: u32 = self.lexer.number_after(1)?;
        self.lexer.expect(b'=')?;
        self.lexer.expect(b'{')?;
        let mut group = Vec::new();
        while !self.lexer.eat(b'}') {
            group.push(self.attribute()?);
        }
        match self.attrs.groups.insert(number, group) {
            Some(_) => fail(offset, format_args!("multiple definition of attribute group '#{number}'")),
            None => Ok(()),
        }
    }

    pub(super) fn finish_attributes(&mut self) -> Parsed {
        let (mut list, mut groups) = (Vec::new(), Vec::new());
        for (set, start, end) in std::mem::take(&mut self.attrs.spellings) {
            self.lexer = Lexer::new(self.bytes, start);
            while self.lexer.offset() < end {
                if self.lexer.peek() == b'#' {
                    groups.push(self.lexer.number_after::<u32>(1)?);
                } else {
                    list.push(self.attribute()?);
                }
            }
            groups.sort_unstable();
            groups.dedup();
            for number in groups.drain(..) {
                let Some(group) = self.attrs.groups.get(&number) else {
                    return fail(start, format_args!("use of undefined attribute group '#{number}'"));
                };
                list.extend_from_slice(group);
            }
            check_annotations(list.len(), start, "attributes")?;
            self.module.attr_table.define(set, &list);
            list.clear();
        }
        Ok(())
    }
}

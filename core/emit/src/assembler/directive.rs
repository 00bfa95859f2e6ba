//! Directives: data, alignment, features and the attributes of symbols.

use std::borrow::Cow;

use dagsmith_machine::AttributeValue;

use super::Context;
use super::cursor::Cursor;
use super::expression::Term;
use super::section::plain_section;
use crate::encode::fit_datum;
use crate::{Attributes, Binding, SymbolKind, Visibility};

/// The most bytes that `.space` and its kin may bring a text to.
const MOST_BYTES: i64 = 1 << 28;
const GREATEST_ALIGN: i64 = 1 << 16;
/// The greatest alignment that a common symbol gets from its size.
const COMMON_ALIGN: i64 = 16;

impl Context<'_> {
    /// Reads a directive, in the target's own spelling or in the common one.
    pub(super) fn directive(&mut self, statement: Cursor) -> Result<(), String> {
        let syntax = &self.target.machine.syntax;
        if syntax.ignored_directives.iter().any(|ignored| statement.after(ignored).is_some()) {
            return Ok(());
        }
        match syntax.synonyms.iter().find_map(|&(own, common)| Some((common, statement.after(own)?))) {
            Some((common, operands)) => self.common(Cursor::new(&[common.as_bytes(), b" ", operands.rest].concat())),
            None => self.common(statement),
        }
    }

    fn common(&mut self, mut cursor: Cursor) -> Result<(), String> {
        let name = cursor.word();
        let rest = &mut cursor;
        match &*name.to_ascii_lowercase() {
            b".byte" => self.list(rest, |this, rest| this.datum(rest, 1)),
            b".2byte" | b".short" | b".hword" => self.list(rest, |this, rest| this.datum(rest, 2)),
            b".4byte" | b".long" | b".int" => self.list(rest, |this, rest| this.datum(rest, 4)),
            b".8byte" | b".quad" => self.list(rest, |this, rest| this.datum(rest, 8)),
            b".ascii" => self.list(rest, |this, rest| this.string(rest, None)),
            b".asciz" | b".string" => self.list(rest, |this, rest| this.string(rest, Some(0))),
            b".zero" | b".space" | b".skip" => {
                let (count, [value]) = (self.number(rest)?, self.options(rest)?);
                self.fill(count, 1, value.unwrap_or(0))
            }
            b".fill" => {
                let (count, [size, value]) = (self.number(rest)?, self.options(rest)?);
                self.fill(count, size.unwrap_or(1), value.unwrap_or(0))
            }
            b".p2align" => self.align(rest, |power| 1i64.checked_shl(power.try_into().ok()?)),
            b".balign" => self.align(rest, |bytes| Some(bytes.max(1))),
            b".globl" | b".global" => self.describe(rest, |symbol| symbol.binding = Binding::Global),
            b".weak" => self.describe(rest, |symbol| symbol.binding = Binding::Weak),
            b".local" => self.list(rest, Self::local),
            b".comm" => self.common_symbol(rest, false),
            b".lcomm" => self.common_symbol(rest, true),
            b".hidden" => self.describe(rest, |symbol| symbol.visibility = Visibility::Hidden),
            b".protected" => self.describe(rest, |symbol| symbol.visibility = Visibility::Protected),
            b".extern" => self.describe(rest, |_| ()),
            b".type" => self.symbol_kind(rest),
            b".size" => {
                let (symbol, size) = (name_and_comma(rest)?, self.expression(rest)?);
                self.scope.named(self.stream, &symbol).size = size;
                Ok(())
            }
            b".set" | b".equ" => self.assign(&name_and_comma(rest)?, rest),
            b".feature" => self.list(rest, Self::feature),
            b".attribute" => self.attribute(rest),
            b".reloc" => self.relocation(rest),
            short @ (b".text" | b".data" | b".bss") => self.enter(plain_section(short)),
            b".section" => self.section(rest),
            b".pushsection" => self.push_section(rest),
            b".popsection" => self.pop_section(),
            b".previous" => {
                self.previous_section();
                Ok(())
            }
            // These only inform other tools.
            b".file" | b".ident" | b".addrsig" | b".addrsig_sym" => return Ok(()),
            _ => Err(format!("the directive `{}` is not supported in an object file", name.escape_ascii())),
        }?;
        cursor.end()
    }

    pub(super) fn assign(&mut self, name: &[u8], cursor: &mut Cursor) -> Result<(), String> {
        let value = self.expression(cursor)?;
        if name == b"." { Err("`.` cannot be set".to_owned()) } else { self.scope.assign(self.stream, name, value) }
    }

    /// Reads items with commas between them.
    fn list(
        &mut self,
        cursor: &mut Cursor,
        mut item: impl FnMut(&mut Self, &mut Cursor) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut has_more = !cursor.is_at_end();
        while has_more {
            item(self, cursor)?;
            has_more = cursor.eat(",");
        }
        Ok(())
    }

    /// Reads numbers that each follow a comma, and may each be left out.
    fn options<const N: usize>(&mut self, cursor: &mut Cursor) -> Result<[Option<i64>; N], String> {
        let mut numbers = [None; N];
        for number in &mut numbers {
            if cursor.eat(",") && cursor.peek() != Some(b',') {
                *number = Some(self.number(cursor)?);
            }
        }
        Ok(numbers)
    }

    fn datum(&mut self, cursor: &mut Cursor, size: u8) -> Result<(), String> {
        let machine = self.target.machine;
        match self.expression(cursor)? {
            Term { plus: Some(label), minus, number } => self.stream.address(machine, (label, number), minus, size)?,
            term => self.stream.number(machine, fit_datum(term.as_number()?, size)?, size),
        }
        Ok(())
    }

    fn string(&mut self, cursor: &mut Cursor, end: Option<u8>) -> Result<(), String> {
        self.stream.data(cursor.string()?.into_iter().chain(end));
        Ok(())
    }

    fn fill(&mut self, count: i64, size: i64, value: i64) -> Result<(), String> {
        let room = MOST_BYTES - (self.stream.fixed_size() + self.sections.parked_size) as i64;
        if !(1..=8).contains(&size) || !(0..=room / size).contains(&count) {
            return Err(format!("the size must be from 0 to {MOST_BYTES} bytes in all, in units of 1 to 8"));
        }
        // GNU assemblers take only four bytes of the value.
        let value = if size > 4 { value & 0xffff_ffff } else { fit_datum(value, size as u8)? };
        match value {
            0 => self.stream.data(std::iter::repeat_n(0, (count * size) as usize)),
            _ => (0..count).for_each(|_| self.stream.number(self.target.machine, value, size as u8)),
        }
        Ok(())
    }

    fn align(&mut self, cursor: &mut Cursor, to_bytes: fn(i64) -> Option<i64>) -> Result<(), String> {
        let (align, [fill, most]) = (to_bytes(self.number(cursor)?), self.options(cursor)?);
        let align = i64::from(checked_align(align)?);
        let fill = fill.or((!self.sections.holds_code(self.stream)).then_some(0));
        let fill = fill.map(|fill| fit_datum(fill, 1)).transpose()?;
        let most = most.filter(|&most| most > 0).map_or(align, |most| most.min(align));
        self.stream.align(align as u32, fill.map(|fill| fill as u8), most as u32);
        Ok(())
    }

    fn feature(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        let (is_on, is_off, name) = (cursor.eat("+"), cursor.eat("-"), cursor.word());
        let (known, features) = (self.target.machine.features, &mut self.target.features);
        match (is_on, is_off, known.iter().position(|feature| feature.name.as_bytes() == name)) {
            (false, false, _) if name == b"push" => self.pushed.push(*features),
            (false, false, _) if name == b"pop" => *features = self.pushed.pop().ok_or("there is no `push` to undo")?,
            // The instructions of a feature that the spec lacks are refused where they are used.
            (true, false, index) => features.0 |= index.map_or(0, |index| known[index].implies.0),
            (false, true, Some(index)) => {
                let needing = known.iter().enumerate().filter(|(_, other)| other.implies.0 >> index & 1 != 0);
                needing.for_each(|(other, _)| features.0 &= !(1 << other));
            }
            (false, true, None) => return Err(format!("the target has no feature `{}`", name.escape_ascii())),
            _ => return Err("expected `push`, `pop`, or a feature after `+` or `-`".to_owned()),
        }
        Ok(())
    }

    /// Turns on the features that a build attribute names. The object's own attributes follow from the features.
    fn attribute(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        let (machine, tag) = (self.target.machine, self.number(cursor)?);
        let mut entries = machine.elf.attributes.iter().flat_map(|section| section.entries);
        let entry = entries.find(|entry| i64::from(entry.tag) == tag);
        cursor.expect(",")?;
        match entry.ok_or_else(|| format!("the target has no attribute {tag}"))?.value {
            AttributeValue::Number(own) if self.number(cursor)? as u64 == own => {}
            AttributeValue::Number(own) => return Err(format!("this attribute must be {own}")),
            ref text => self.target.features.0 |= text.features_in(machine, &cursor.string()?).0,
        }
        Ok(())
    }

    fn relocation(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        let address = |term| match term {
            Term { plus: Some(label), minus: None, number } => Ok((label, number)),
            _ => Err("expected a symbol plus a number"),
        };
        let place = address(self.expression(cursor)?)?;
        cursor.expect(",")?;
        let name = name_and_comma(cursor)?;
        let known = self.target.machine.relocations.iter().find(|known| known.name.as_bytes() == &*name);
        let known = known.ok_or_else(|| format!("the target has no relocation `{}`", name.escape_ascii()))?;
        let to = address(self.expression(cursor)?)?;
        Ok(self.stream.relocate(place, known.number, to).ok_or("the place must be in this section")?)
    }

    fn local(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        let named = self.scope.named(self.stream, &symbol(cursor)?);
        (named.attributes.binding, named.is_declared_local) = (Binding::Local, true);
        Ok(())
    }

    /// Reads `NAME, SIZE, ALIGN`. A local one gets its room at once.
    fn common_symbol(&mut self, cursor: &mut Cursor, is_local: bool) -> Result<(), String> {
        let (name, size, [align]) = (name_and_comma(cursor)?, self.number(cursor)?, self.options(cursor)?);
        let natural = (size.clamp(1, COMMON_ALIGN) as u64).next_power_of_two() as i64;
        let (align, named) = (checked_align(align.or(Some(natural)))?, self.scope.named(self.stream, &name));
        if !is_local && !named.is_declared_local {
            return named.make_common(self.stream, size, align);
        }
        (named.size, named.attributes.kind) = (Term::of(size), SymbolKind::Object);
        let (back, zeros) = (self.stream.section, self.section_index(plain_section(b".bss"))?);
        self.sections.switch(self.stream, zeros);
        self.stream.align(align, Some(0), align);
        self.scope.define(self.stream, &name)?;
        self.fill(size, 1, 0)?;
        self.sections.switch(self.stream, back);
        Ok(())
    }

    fn describe(&mut self, cursor: &mut Cursor, change: fn(&mut Attributes)) -> Result<(), String> {
        self.list(cursor, |this, cursor| {
            change(&mut this.scope.named(this.stream, &symbol(cursor)?).attributes);
            Ok(())
        })
    }

    fn symbol_kind(&mut self, cursor: &mut Cursor) -> Result<(), String> {
        let name = name_and_comma(cursor)?;
        let _ = cursor.eat("@") || cursor.eat("%");
        self.scope.named(self.stream, &name).attributes.kind = match &*symbol(cursor)? {
            b"function" | b"STT_FUNC" => SymbolKind::Function,
            b"object" | b"STT_OBJECT" => SymbolKind::Object,
            b"tls_object" | b"STT_TLS" => SymbolKind::ThreadLocal,
            b"notype" | b"STT_NOTYPE" => SymbolKind::Unknown,
            b"gnu_indirect_function" | b"STT_GNU_IFUNC" => SymbolKind::IndirectFunction,
            other => return Err(format!("the symbol type `{}` is not supported", other.escape_ascii())),
        };
        Ok(())
    }
}

fn checked_align(align: Option<i64>) -> Result<u32, String> {
    let align = align.filter(|&align| (1..=GREATEST_ALIGN).contains(&align) && align.count_ones() == 1);
    Ok(align.ok_or_else(|| format!("the alignment must be a power of two up to {GREATEST_ALIGN}"))? as u32)
}

fn symbol<'a>(cursor: &mut Cursor<'a>) -> Result<Cow<'a, [u8]>, String> {
    Ok(cursor.name()?.ok_or("expected a name")?)
}

fn name_and_comma<'a>(cursor: &mut Cursor<'a>) -> Result<Cow<'a, [u8]>, String> {
    let name = symbol(cursor)?;
    cursor.expect(",").map(|()| name)
}

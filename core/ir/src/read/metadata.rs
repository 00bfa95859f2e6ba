//! Metadata, whose nodes are only delimited here, and debug records.

use smallvec::SmallVec;

use super::{Parsed, Reader, fail};
use crate::{Const, ConstKind, DebugArg, DebugKind, DebugRecord, Md, MdKind, Run, Text, Type};

impl<'s> Reader<'s> {
    pub(super) fn metadata_definition(&mut self) -> Parsed {
        if self.lexer.byte(1).is_ascii_digit() {
            let number = self.lexer.number_after(1)?;
            self.lexer.expect(b'=')?;
            let text = self.node_text()?;
            self.module.md_table.numbered.push((number, text));
        } else {
            let name = self.metadata_name()?;
            self.lexer.expect(b'=')?;
            let entry = (self.text(name), self.node_text()?);
            self.module.md_table.named.push(entry);
        }
        Ok(())
    }

    pub(super) fn finish_metadata(&mut self) -> Parsed {
        let nodes = &mut self.module.md_table.numbered;
        nodes.sort_by_key(|&(number, _)| number);
        match nodes.array_windows().find(|[first, second]| first.0 == second.0) {
            Some([_, (number, text)]) => {
                fail(text.0.start, format_args!("multiple definition of metadata '!{number}'"))
            }
            None => Ok(()),
        }
    }

    /// The name in `!name`, with its escapes left as they are.
    #[inline]
    fn metadata_name(&mut self) -> Parsed<&'s [u8]> {
        let mut end = 1 + self.lexer.word_at(1).len();
        while self.lexer.byte(end) == b'\\' {
            end += 1 + self.lexer.word_at(end + 1).len();
        }
        if self.lexer.peek() != b'!' || end == 1 || self.lexer.byte(1).is_ascii_digit() {
            return self.lexer.expected("a metadata name");
        }
        let name = &self.lexer.rest()[1..end];
        self.lexer.advance(end);
        Ok(name)
    }

    /// Skips a node that is written out, and gives its text.
    fn node_text(&mut self) -> Parsed<Text> {
        let start = self.lexer.offset();
        self.lexer.eat_word("distinct");
        if self.lexer.peek() != b'!' {
            return self.lexer.expected("a metadata node");
        }
        self.lexer.advance(1 + self.lexer.word_at(1).len());
        self.lexer.skip_brackets()?;
        Ok(self.text(self.lexer.since(start)))
    }

    /// A node, by number or written out.
    #[inline]
    fn node(&mut self) -> Parsed<Md> {
        if let [b'!', b'0'..=b'9', ..] = self.lexer.rest() {
            let offset = self.lexer.offset();
            return Md::numbered(self.lexer.number_after(1)?)
                .map_or_else(|| fail(offset, "the number is too large"), Ok);
        }
        let text = self.node_text()?;
        Ok(self.module.md_table.add_inline(text))
    }

    /// `!kind !node`
    #[inline]
    pub(super) fn attachment(&mut self) -> Parsed<(MdKind, Md)> {
        let kind = if self.lexer.eat_word("!dbg") {
            MdKind::DBG
        } else if self.lexer.eat_word("!tbaa") {
            MdKind::TBAA
        } else {
            let name = self.metadata_name()?;
            self.module.md_kind(name)
        };
        Ok((kind, self.node()?))
    }

    /// What follows `metadata` in a call: a node, a string or a constant.
    pub(super) fn metadata_argument(&mut self) -> Parsed<Const> {
        let start = self.lexer.offset();
        let node = if self.lexer.peek() == b'!' && self.lexer.byte(1) != b'"' {
            self.node()?
        } else {
            if self.lexer.peek() == b'!' {
                self.lexer.string_after(1)?;
            } else {
                let ty = self.ty()?;
                if self.lexer.peek() == b'%' {
                    return fail(start, "a local value as a metadata argument is not supported");
                }
                self.constant(ty)?;
            }
            let text = self.text(self.lexer.since(start));
            self.module.md_table.add_inline(text)
        };
        Ok(self.module.consts.intern_at(Type::METADATA, ConstKind::Metadata(node), start))
    }

    /// A record such as `#dbg_value(...)`.
    pub(super) fn debug_record(&mut self) -> Parsed {
        let kind = self.debug_kind("#dbg_")?;
        let args = self.debug_args(false)?;
        self.add_debug_record(kind, &args);
        Ok(())
    }

    /// A call to `llvm.dbg.*`, which is how LLVM 17 and 18 write a record, from its callee on.
    pub(super) fn debug_call(&mut self) -> Parsed {
        let kind = self.debug_kind("@llvm.dbg.")?;
        let mut args = self.debug_args(true)?;
        self.function_attrs()?;
        let mut location = None;
        while self.lexer.eat(b',') {
            if let (MdKind::DBG, node) = self.attachment()? {
                location = Some(DebugArg::Node(node));
            }
        }
        args.push(location.map_or_else(|| self.lexer.expected("the debug intrinsic's '!dbg' location"), Ok)?);
        self.add_debug_record(kind, &args);
        Ok(())
    }

    fn debug_kind(&mut self, prefix: &str) -> Parsed<DebugKind> {
        let word = self.lexer.word_at(prefix.len());
        let kind = DebugKind::from_keyword(word).filter(|_| self.lexer.rest().starts_with(prefix.as_bytes()));
        let Some(kind) = kind else { return self.lexer.expected("a debug record") };
        self.lexer.advance(prefix.len() + word.len());
        Ok(kind)
    }

    fn debug_args(&mut self, are_typed: bool) -> Parsed<SmallVec<[DebugArg; 7]>> {
        let mut args = SmallVec::new();
        self.lexer.expect(b'(')?;
        self.list(b')', |reader| {
            if are_typed {
                reader.lexer.expect_word("metadata")?;
            }
            args.push(reader.debug_arg()?);
            Ok(())
        })?;
        Ok(args)
    }

    fn debug_arg(&mut self) -> Parsed<DebugArg> {
        let start = self.locals.body.operands.len();
        if self.lexer.eat_word("!DIArgList") {
            self.lexer.expect(b'(')?;
            self.list(b')', |reader| reader.typed_operand().map(drop))?;
            Ok(DebugArg::List(Run::since(start, &self.locals.body.operands)))
        } else if self.lexer.peek() == b'!' {
            self.node().map(DebugArg::Node)
        } else {
            self.typed_operand()?;
            Ok(DebugArg::Value(Run::since(start, &self.locals.body.operands)))
        }
    }

    /// Every block goes on to a terminator, so a next instruction is sure to come.
    fn add_debug_record(&mut self, kind: DebugKind, args: &[DebugArg]) {
        let body = &mut self.locals.body;
        body.add_debug_record(body.insts.next_key(), DebugRecord { kind, args });
    }
}

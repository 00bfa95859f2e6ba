//! Types and their definitions.

use super::{Id, Mention, Parsed, Reader, check_defined, fail};
use crate::{Align, FloatFormat, Signature, Type, TypeKind};

impl<'s> Reader<'s> {
    #[inline]
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let ty = match self.lexer.rest() {
            [b'p', b't', b'r', b' ', next, ..] if *next > b' ' && !b"a;/".contains(next) => {
                self.short_type(Type::PTR, 3)
            }
            [b'p', b't', b'r', b',', ..] => self.short_type(Type::PTR, 3),
            [b'i', b'3', b'2', b' ' | b',', ..] => self.short_type(Type::I32, 3),
            [b'i', b'6', b'4', b' ' | b',', ..] => self.short_type(Type::I64, 3),
            [b'i', b'8', b' ' | b',', ..] => self.short_type(Type::I8, 2),
            [b'i', b'1', b' ' | b',', ..] => self.short_type(Type::I1, 2),
            _ => self.base_type()?,
        };
        if matches!(self.lexer.peek(), b'(' | b'*') { self.type_suffix(ty) } else { Ok(ty) }
    }

    #[inline(always)]
    fn short_type(&mut self, ty: Type, len: usize) -> Type {
        self.lexer.advance(len);
        ty
    }

    #[inline(never)]
    fn base_type(&mut self) -> Parsed<Type> {
        let offset = self.lexer.offset();
        let ty = match self.lexer.peek() {
            b'i' if self.lexer.byte(1).is_ascii_digit() => self.module.types.int(self.lexer.number_after(1)?),
            b'%' => {
                let id = self.lexer.id_after(1)?;
                return Ok(self.mention_type(id, offset).item);
            }
            b'[' => self.nested(Self::array_type)?,
            b'<' | b'{' => self.nested(|reader| reader.vector_or_struct(None))?,
            _ if self.lexer.eat_word("void") => Type::VOID,
            _ if self.lexer.eat_word("ptr") => {
                let space = self.address_space()?.unwrap_or(0);
                self.module.types.ptr(space)
            }
            _ if let Some(format) = self.lexer.keyword(FloatFormat::from_keyword) => {
                self.module.types.intern(TypeKind::Float(format))
            }
            _ if self.lexer.eat_word("metadata") => Type::METADATA,
            _ if self.lexer.eat_word("token") => Type::TOKEN,
            _ if let word @ (b"label" | b"target" | b"x86_mmx" | b"x86_amx") = self.lexer.word() => {
                return fail(offset, format_args!("the type '{}' is not supported here", word.escape_ascii()));
            }
            _ => return self.lexer.expected("a type"),
        };
        self.checked(ty, offset)
    }

    /// Refuses a type that is invalid, now or when the structs in it are known.
    fn checked(&mut self, ty: Type, offset: u32) -> Parsed<Type> {
        if !self.module.types.is_settled(ty) {
            self.unsettled_types.push((ty, offset));
        }
        self.module.types.fault(ty).map_or(Ok(ty), |fault| fail(offset, fault))
    }

    #[inline(never)]
    fn type_suffix(&mut self, result: Type) -> Parsed<Type> {
        let (offset, start, mut variadic) = (self.lexer.offset(), self.type_stack.len(), false);
        if !self.lexer.eat(b'(') {
            return fail(offset, "typed pointers are not supported; write 'ptr'");
        }
        self.nested(|reader| {
            reader.list(b')', |reader| {
                variadic = reader.ellipsis()?;
                if variadic { Ok(()) } else { reader.push_type() }
            })
        })?;
        let ty = self.function_type(result, start, variadic, offset)?;
        if self.lexer.peek() == b'*' { self.type_suffix(ty) } else { Ok(ty) }
    }

    /// Eats a `...`, which must end its list.
    #[inline]
    pub(super) fn ellipsis(&mut self) -> Parsed<bool> {
        let found = self.lexer.eat_word("...");
        if found && self.lexer.peek() != b')' { self.lexer.expected("')'") } else { Ok(found) }
    }

    fn push_type(&mut self) -> Parsed {
        let ty = self.ty()?;
        self.type_stack.push(ty);
        Ok(())
    }

    /// Pops the parameters from `start` on.
    pub(super) fn function_type(&mut self, result: Type, start: usize, variadic: bool, offset: u32) -> Parsed<Type> {
        let signature = Signature { result, params: &self.type_stack[start..], variadic };
        let ty = self.module.types.intern(TypeKind::Function(signature));
        self.type_stack.truncate(start);
        self.checked(ty, offset)
    }

    fn array_type(&mut self) -> Parsed<Type> {
        self.lexer.expect(b'[')?;
        let (len, element) = self.length_and_element(b']')?;
        Ok(self.module.types.array(element, len))
    }

    fn length_and_element<T: TryFrom<u64>>(&mut self, close: u8) -> Parsed<(T, Type)> {
        let len = self.lexer.number()?;
        self.lexer.expect_word("x")?;
        let element = self.ty()?;
        self.lexer.expect(close)?;
        Ok((len, element))
    }

    /// With `named`, only a struct will do, and it becomes the body of that type.
    fn vector_or_struct(&mut self, named: Option<Type>) -> Parsed<Type> {
        let packed = self.lexer.eat(b'<');
        if named.is_none() && self.lexer.peek() != b'{' {
            if self.lexer.word() == b"vscale" {
                return fail(self.lexer.offset(), "scalable vectors are not supported");
            }
            let (lanes, element) = self.length_and_element(b'>')?;
            return Ok(self.module.types.vector(element, lanes));
        }
        let start = self.type_stack.len();
        self.lexer.expect(b'{')?;
        self.list(b'}', Self::push_type)?;
        if packed {
            self.lexer.expect(b'>')?;
        }
        let (types, kind) = (&mut self.module.types, TypeKind::Struct { fields: &self.type_stack[start..], packed });
        let ty = named.inspect(|&ty| types.define(ty, kind)).unwrap_or_else(|| types.intern(kind));
        self.type_stack.truncate(start);
        Ok(ty)
    }

    fn mention_type(&mut self, id: Id<'s>, offset: u32) -> &mut Mention<Type> {
        if !self.named_types.contains_key(&id) {
            let name = self.name(&id);
            let item = self.module.types.add(Some(name), TypeKind::Opaque);
            self.named_types.insert(id.clone(), Mention { item, undefined_at: Some(offset) });
        }
        self.named_types.get_mut(&id).expect("it was just inserted")
    }

    pub(super) fn type_definition(&mut self) -> Parsed {
        let (offset, id) = (self.lexer.offset(), self.lexer.id_after(1)?);
        self.lexer.expect(b'=')?;
        self.lexer.expect_word("type")?;
        let mention = self.mention_type(id.clone(), offset);
        let ty = mention.item;
        if mention.undefined_at.take().is_none() {
            return fail(offset, format_args!("multiple definition of type '%{id}'"));
        }
        if matches!(self.lexer.peek(), b'{' | b'<') {
            self.vector_or_struct(Some(ty))?;
        } else if !self.lexer.eat_word("opaque") {
            return self.lexer.expected("a struct or 'opaque'");
        }
        self.checked(ty, offset).map(drop)
    }

    pub(super) fn finish_types(&mut self) -> Parsed {
        check_defined(&self.named_types, "type", '%')?;
        for (ty, offset) in std::mem::take(&mut self.unsettled_types) {
            self.module.types.settle(ty);
            self.checked(ty, offset)?;
        }
        Ok(())
    }

    /// Lays out a type now, for an instruction that leaves its alignment unsaid.
    pub(super) fn require_sized(&mut self, ty: Type) -> Parsed {
        self.module.types.settle(ty);
        let offset = self.locals.inst_offset;
        self.checked(ty, offset)?;
        if self.module.types.is_sized(ty) {
            return Ok(());
        }
        fail(offset, format_args!("the type '{}' has no size", self.module.show_type(ty)))
    }

    /// An optional `addrspace(n)`.
    #[inline]
    pub(super) fn address_space(&mut self) -> Parsed<Option<u32>> {
        if self.lexer.eat_word("addrspace") {
            self.parenthesized(Self::address_space_number).map(Some)
        } else {
            Ok(None)
        }
    }

    fn address_space_number(&mut self) -> Parsed<u32> {
        let (offset, layout) = (self.lexer.offset(), self.module.data_layout());
        if self.lexer.peek() != b'"' {
            return self.lexer.number();
        }
        match &*self.lexer.string()? {
            b"A" => Ok(layout.alloca_space),
            b"G" => Ok(layout.global_space),
            b"P" => Ok(layout.program_space),
            _ => fail(offset, "unknown address space"),
        }
    }

    /// An optional `align n`.
    #[inline]
    pub(super) fn align(&mut self) -> Parsed<Option<Align>> {
        if self.lexer.eat_word("align") { self.align_value().map(Some) } else { Ok(None) }
    }

    #[inline]
    pub(super) fn align_value(&mut self) -> Parsed<Align> {
        let offset = self.lexer.offset();
        let align = Align::from_bytes(self.lexer.number()?);
        align.map_or_else(|| fail(offset, "an alignment must be a power of two up to 2^32"), Ok)
    }
}

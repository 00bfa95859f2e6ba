//! A function's parameters, blocks and local names.

use super::{Id, Parsed, Reader, fail};
use crate::pool::{IdTable, KeyHash};
use crate::{Block, Body, Inst, Text, Type, Value};

/// A larger body takes the reader's buffers with it: their unused pages cost nothing, and a copy's would.
const COPIED_INSTS: usize = 1 << 13;

#[derive(Clone, Copy)]
enum Local {
    Value(Value, Type),
    Block(Block),
}

/// A use of a value that is defined further down.
struct ValueUse<'s> {
    id: Id<'s>,
    ty: Type,
    /// Its place in the body's operands.
    slot: u32,
    offset: u32,
}

struct BlockUse<'s> {
    id: Id<'s>,
    user: Inst,
    offset: u32,
}

/// All that the reading of one function changes, apart from the types, constants and attributes that it interns.
#[derive(Default)]
pub(super) struct Locals<'s> {
    /// Reused from one function to the next; a small one gets a copy of just its size.
    pub body: Body,
    /// Where the current instruction starts.
    pub inst_offset: u32,
    /// The numbers from zero up to the first gap.
    numbered: Vec<Local>,
    others: Vec<(Id<'s>, Local)>,
    other_indices: IdTable<u32>,
    next_number: u32,
    value_uses: Vec<ValueUse<'s>>,
    /// In the order of each instruction's targets.
    block_uses: Vec<BlockUse<'s>>,
}

impl<'s> Locals<'s> {
    fn clear(&mut self) {
        self.body.clear();
        self.numbered.clear();
        self.others.clear();
        self.other_indices.clear();
        self.next_number = 0;
    }

    #[inline]
    fn get(&self, id: &Id<'s>) -> Option<Local> {
        match id {
            Id::Number(number) if let Some(&local) = self.numbered.get(*number as usize) => Some(local),
            _ if self.others.is_empty() => None,
            _ => self.get_other(id, KeyHash::of(id)),
        }
    }

    fn get_other(&self, id: &Id<'s>, hash: KeyHash) -> Option<Local> {
        let index = self.other_indices.find(hash, |index| self.others[index as usize].0 == *id)?;
        Some(self.others[index as usize].1)
    }

    pub fn block(&self, id: &Id<'s>) -> Option<Block> {
        if let Local::Block(block) = self.get(id)? { Some(block) } else { None }
    }
}

impl<'s> Reader<'s> {
    /// Starts a function with its parameter list, and gives its type.
    pub(super) fn parameters(&mut self, result: Type) -> Parsed<Type> {
        let (list_offset, start, mut variadic) = (self.lexer.offset(), self.type_stack.len(), false);
        self.locals.clear();
        self.attrs.params.clear();
        self.lexer.expect(b'(')?;
        self.list(b')', |reader| {
            variadic = reader.ellipsis()?;
            if variadic { Ok(()) } else { reader.parameter() }
        })?;
        self.function_type(result, start, variadic, list_offset)
    }

    fn parameter(&mut self) -> Parsed {
        let (ty, attrs, offset) = (self.ty()?, self.value_attrs()?, self.lexer.offset());
        let id = (self.lexer.peek() == b'%').then(|| self.lexer.id_after(1)).transpose()?;
        let value = Value::arg(self.locals.body.args.len() as u32);
        self.locals.body.args.push(ty);
        self.type_stack.push(ty);
        self.attrs.params.push(attrs);
        self.define_value(id, value, ty, offset)
    }

    pub(super) fn body(&mut self) -> Parsed<Box<Body>> {
        self.lexer.expect(b'{')?;
        loop {
            let block = self.block_label()?;
            while !self.statement(block)? {}
            if self.lexer.eat(b'}') {
                break;
            }
        }
        self.resolve_values()?;
        self.resolve_targets()?;
        let body = &mut self.locals.body;
        Ok(Box::new(if body.inst_count() > COPIED_INSTS { std::mem::take(body) } else { body.clone() }))
    }

    fn block_label(&mut self) -> Parsed<Block> {
        let (offset, block) = (self.lexer.offset(), self.locals.body.add_block());
        let len = self.lexer.digits(0).map_or_else(|| self.lexer.word().len(), |(_, len)| len);
        let is_labeled = self.lexer.peek() == b'"' || self.lexer.byte(len) == b':';
        let id = is_labeled.then(|| self.lexer.id_after(0)).transpose()?;
        if is_labeled {
            self.lexer.expect(b':')?;
        }
        if let Some(name) = self.define_local(id, Local::Block(block), offset)? {
            self.locals.body.set_block_name(block, name);
        }
        Ok(block)
    }

    #[inline(always)]
    pub(super) fn define_value(&mut self, id: Option<Id<'s>>, value: Value, ty: Type, offset: u32) -> Parsed {
        if let Some(name) = self.define_local(id, Local::Value(value, ty), offset)? {
            self.locals.body.set_value_name(value, name);
        }
        Ok(())
    }

    /// Binds `id`, or else the next number. Gives the name, if `id` is one.
    #[inline(always)]
    fn define_local(&mut self, id: Option<Id<'s>>, local: Local, offset: u32) -> Parsed<Option<Text>> {
        let locals = &mut self.locals;
        match id.unwrap_or(Id::Number(locals.next_number)) {
            Id::Number(number) if number == locals.next_number && number as usize == locals.numbered.len() => {
                locals.numbered.push(local);
                locals.next_number += 1;
                Ok(None)
            }
            id => self.define_other(id, local, offset),
        }
    }

    #[inline(never)]
    fn define_other(&mut self, id: Id<'s>, local: Local, offset: u32) -> Parsed<Option<Text>> {
        let hash = KeyHash::of(&id);
        let is_counted = matches!(id, Id::Number(number) if (number as usize) < self.locals.numbered.len());
        if is_counted || self.locals.get_other(&id, hash).is_some() {
            return fail(offset, format_args!("multiple definition of '%{id}'"));
        }
        let name = match &id {
            Id::Name(name) => Some(self.text(name)),
            Id::Number(number) if *number >= self.locals.next_number => {
                self.locals.next_number = number.saturating_add(1);
                None
            }
            Id::Number(_) => return fail(offset, format_args!("'%{id}' is lower than an earlier number")),
        };
        self.locals.other_indices.insert(hash, self.locals.others.len() as u32);
        self.locals.others.push((id, local));
        Ok(name)
    }

    /// Reads a type and a value, appends the value to the body's operands, and gives the type.
    #[inline]
    pub(super) fn typed_operand(&mut self) -> Parsed<Type> {
        let ty = self.ty()?;
        self.operand(ty)?;
        Ok(ty)
    }

    /// Reads a value of a known type, and appends it to the body's operands.
    pub(super) fn operand(&mut self, ty: Type) -> Parsed {
        let value = if self.lexer.peek() != b'%' {
            self.constant(ty)?.into()
        } else if let Some((number, len)) = self.lexer.digits(1)
            && let Some(&Local::Value(value, actual)) =
                number.try_into().ok().and_then(|n: usize| self.locals.numbered.get(n))
            && actual == ty
        {
            self.lexer.advance(len);
            value
        } else {
            self.other_local(ty)?
        };
        self.locals.body.operands.push(value);
        Ok(())
    }

    #[inline(never)]
    fn other_local(&mut self, ty: Type) -> Parsed<Value> {
        let (offset, slot) = (self.lexer.offset(), self.locals.body.operands.len() as u32);
        let used = ValueUse { id: self.lexer.id_after(1)?, ty, slot, offset };
        Ok(self.look_up(&used)?.unwrap_or_else(|| {
            self.locals.value_uses.push(used);
            Value::arg(0)
        }))
    }

    #[inline]
    fn look_up(&self, used: &ValueUse<'s>) -> Parsed<Option<Value>> {
        let ValueUse { id, ty, offset, .. } = used;
        match self.locals.get(id) {
            Some(Local::Value(value, actual)) => {
                self.check_type(actual, *ty, *offset, format_args!("'%{id}'")).map(|()| Some(value))
            }
            Some(Local::Block(_)) => fail(*offset, format_args!("'%{id}' is a block, but used as a value")),
            None => Ok(None),
        }
    }

    fn resolve_values(&mut self) -> Parsed {
        for index in 0..self.locals.value_uses.len() {
            let used = &self.locals.value_uses[index];
            let Some(value) = self.look_up(used)? else {
                return fail(used.offset, format_args!("use of undefined value '%{}'", used.id));
            };
            self.locals.body.operands[used.slot as usize] = value;
        }
        self.locals.value_uses.clear();
        Ok(())
    }

    /// Reads `%name` as the next target of the current instruction, and gives a stand-in for it.
    #[inline]
    pub(super) fn block_reference(&mut self) -> Parsed<Block> {
        let (offset, user) = (self.lexer.offset(), self.locals.body.insts.next_key());
        self.locals.block_uses.push(BlockUse { id: self.lexer.id(b'%')?, user, offset });
        Ok(Block::ENTRY)
    }

    fn resolve_targets(&mut self) -> Parsed {
        let mut uses = std::mem::take(&mut self.locals.block_uses);
        for of_one in uses.chunk_by(|first, second| first.user == second.user) {
            for (index, BlockUse { id, user, offset }) in of_one.iter().enumerate() {
                self.locals.body.targets_mut(*user)[index] = match self.locals.get(id) {
                    Some(Local::Block(block)) => block,
                    Some(Local::Value(..)) => return fail(*offset, format_args!("'%{id}' is not a block")),
                    None => return fail(*offset, format_args!("use of undefined block '%{id}'")),
                };
            }
        }
        uses.clear();
        self.locals.block_uses = uses;
        Ok(())
    }
}

//! Variables, aliases, function headers and COMDAT groups, and references to them.

use rustc_hash::FxHashMap;

use super::{Id, Mention, Parsed, Reader, check_defined, fail};
use crate::{
    Block, Comdat, ComdatData, ComdatKind, Const, ConstKind, DllStorage, Function, Global, GlobalKind, Linkage,
    Sanitizer, TlsModel, Type, UnnamedAddr, Variable, Visibility,
};

/// The constants that stand in for addresses until their targets are defined. A global is keyed by its address.
#[derive(Default)]
pub(super) struct Forward<'s> {
    addresses: FxHashMap<Id<'s>, Mention<Const>>,
    blocks: FxHashMap<(Const, Id<'s>), Const>,
    unresolved_blocks: FxHashMap<Const, Vec<(Id<'s>, Const)>>,
    /// With `true` for `no_cfi`, and `false` for `dso_local_equivalent`.
    equivalents: FxHashMap<(Const, bool), Const>,
    /// The place and the type of the first call to each intrinsic.
    pub called_intrinsics: FxHashMap<Id<'s>, (u32, Type)>,
}

/// The keywords that start every global.
#[derive(Default)]
struct Prefix {
    linkage: Option<Linkage>,
    dso_local: bool,
    visibility: Visibility,
    dll_storage: Option<DllStorage>,
    offset: u32,
}

impl<'s> Reader<'s> {
    /// A use of `@name`. Without a written type, it is taken for the address of code.
    pub(super) fn global_address(&mut self, written: Option<Type>) -> Parsed<Const> {
        let (offset, id) = (self.lexer.offset(), self.lexer.id(b'@')?);
        let Some(mention) = self.forward.addresses.get(&id) else {
            let ty = written.unwrap_or_else(|| self.code_pointer(None));
            if self.module.types.address_space(ty).is_none() {
                return fail(offset, format_args!("'@{id}' is a pointer, but used as '{}'", self.module.show_type(ty)));
            }
            let item = self.module.consts.reserve(ty, offset);
            self.forward.addresses.insert(id, Mention { item, undefined_at: Some(offset) });
            return Ok(item);
        };
        let actual = self.module.consts.ty(mention.item);
        self.check_type(actual, written.unwrap_or(actual), offset, format_args!("'@{id}'"))?;
        Ok(mention.item)
    }

    #[inline]
    pub(super) fn code_pointer(&mut self, space: Option<u32>) -> Type {
        self.module.types.ptr(space.unwrap_or(self.module.data_layout().program_space))
    }

    /// A `blockaddress`, `dso_local_equivalent` or `no_cfi`, if one starts here.
    pub(super) fn code_address(&mut self, ty: Type) -> Parsed<Option<Const>> {
        let offset = self.lexer.offset();
        if self.lexer.eat_word("blockaddress") {
            return self.parenthesized(|reader| reader.block_address(ty, offset)).map(Some);
        }
        let no_cfi = self.lexer.eat_word("no_cfi");
        if !no_cfi && !self.lexer.eat_word("dso_local_equivalent") {
            return Ok(None);
        }
        let known = self.global_address(Some(ty)).map(|global| self.forward.equivalents.entry((global, no_cfi)))?;
        Ok(Some(*known.or_insert_with(|| self.module.consts.reserve(ty, offset))))
    }

    fn block_address(&mut self, ty: Type, offset: u32) -> Parsed<Const> {
        let function = self.global_address(Some(ty))?;
        self.lexer.expect(b',')?;
        let label = self.lexer.id(b'%')?;
        Ok(*self.forward.blocks.entry((function, label.clone())).or_insert_with(|| {
            let address = self.module.consts.reserve(ty, offset);
            self.forward.unresolved_blocks.entry(function).or_default().push((label, address));
            address
        }))
    }

    /// Resolves the addresses taken so far of the blocks of `function`.
    fn resolve_blocks(&mut self, function: Global, find: impl Fn(&Self, &Id<'s>) -> Option<Block>) -> Parsed {
        let unresolved = self.forward.unresolved_blocks.remove(&self.module[function].address);
        for (label, address) in unresolved.unwrap_or_default() {
            let Some(block) = find(self, &label) else {
                let why = "is no block of the function, or has no name and its function comes earlier";
                return fail(self.module.consts.offset(address), format_args!("'%{label}' {why}"));
            };
            self.module.consts.resolve(address, ConstKind::BlockAddress(function, block));
        }
        Ok(())
    }

    /// A call is enough to declare an intrinsic.
    fn declare_intrinsics(&mut self) -> Parsed {
        let mut called: Vec<_> = self.forward.called_intrinsics.drain().collect();
        called.retain(|(id, _)| self.forward.addresses[id].undefined_at.is_some());
        called.sort_unstable_by_key(|&(_, (offset, _))| offset);
        for (id, (offset, ty)) in called {
            let (prefix, pointer) = (Prefix { offset, ..Prefix::default() }, self.code_pointer(None));
            self.define(&id, &prefix, pointer, ty, GlobalKind::Function(Function::default()))?;
        }
        Ok(())
    }

    pub(super) fn finish_globals(&mut self) -> Parsed {
        self.declare_intrinsics()?;
        check_defined(&self.forward.addresses, "value", '@')?;
        check_defined(&self.comdats, "comdat", '$')?;
        for (&(address, no_cfi), &constant) in &self.forward.equivalents {
            let global = self.module.consts.as_global(address).expect("every global is defined");
            let kind = if no_cfi { ConstKind::NoCfi(global) } else { ConstKind::DsoLocalEquivalent(global) };
            self.module.consts.resolve(constant, kind);
        }
        for function in self.module.globals.keys() {
            if self.forward.unresolved_blocks.contains_key(&self.module[function].address) {
                let labels = self.labels_of(function);
                self.resolve_blocks(function, |_, label| labels.get(label).copied())?;
            }
        }
        Ok(())
    }

    /// The named blocks of a function that was read earlier.
    fn labels_of(&self, function: Global) -> FxHashMap<Id<'s>, Block> {
        let blocks = self.module.body(function).into_iter().flat_map(|body| body.block_names.iter());
        blocks.map(|(block, &name)| (Id::Name(self.module.text(name).to_vec().into()), block)).collect()
    }

    fn prefix(&mut self, offset: u32) -> Prefix {
        let linkage = self.lexer.keyword(Linkage::from_keyword);
        let dso_local = !self.lexer.eat_word("dso_preemptable") && self.lexer.eat_word("dso_local");
        let visibility = self.lexer.keyword(Visibility::from_keyword).unwrap_or_default();
        Prefix { linkage, dso_local, visibility, dll_storage: self.lexer.keyword(DllStorage::from_keyword), offset }
    }

    fn define(&mut self, id: &Id<'s>, prefix: &Prefix, pointer: Type, ty: Type, kind: GlobalKind) -> Parsed<Global> {
        let &Prefix { linkage, dso_local, visibility, dll_storage, offset } = prefix;
        let fresh = || Mention { item: self.module.consts.reserve(pointer, offset), undefined_at: Some(offset) };
        let mention = self.forward.addresses.entry(id.clone()).or_insert_with(fresh);
        let address = mention.item;
        let Some(first_use) = mention.undefined_at.take() else {
            return fail(offset, format_args!("multiple definition of '@{id}'"));
        };
        self.check_type(pointer, self.module.consts.ty(address), first_use, format_args!("'@{id}'"))?;
        let name = self.name(id);
        let global = self.module.add_global_at(address, name, ty, kind);
        let (data, linkage) = (&mut self.module[global], linkage.unwrap_or_default());
        let is_hidden = visibility != Visibility::Default && linkage != Linkage::ExternWeak;
        data.dso_local = dso_local || linkage.is_local() || is_hidden;
        (data.linkage, data.visibility, data.dll_storage, data.offset) = (linkage, visibility, dll_storage, offset);
        Ok(global)
    }

    /// A variable, alias or ifunc.
    pub(super) fn global(&mut self) -> Parsed {
        let (offset, id) = (self.lexer.offset(), self.lexer.id_after(1)?);
        self.lexer.expect(b'=')?;
        let prefix = self.prefix(offset);
        let tls = self.tls_model()?;
        let unnamed_addr = self.lexer.keyword(UnnamedAddr::from_keyword);
        let (pointer, ty, kind) = if self.lexer.eat_word("alias") {
            self.indirect_symbol(GlobalKind::Alias)?
        } else if self.lexer.eat_word("ifunc") {
            self.indirect_symbol(GlobalKind::IFunc)?
        } else {
            self.variable(!matches!(prefix.linkage, Some(Linkage::External | Linkage::ExternWeak)))?
        };
        let global = self.define(&id, &prefix, pointer, ty, kind)?;
        (self.module[global].tls, self.module[global].unnamed_addr) = (tls, unnamed_addr);
        while self.lexer.eat(b',') {
            if self.lexer.peek() == b'!' {
                let attachment = self.attachment()?;
                self.module[global].attachments.push(attachment);
            } else if !self.property(global, &id)? {
                return self.lexer.expected("a property of a global");
            }
        }
        let attrs = self.function_attrs()?;
        match &mut self.module[global].kind {
            GlobalKind::Variable(variable) => variable.attrs = attrs,
            _ if attrs == Default::default() => {}
            _ => return fail(offset, "an alias or ifunc cannot have attributes"),
        }
        Ok(())
    }

    fn tls_model(&mut self) -> Parsed<Option<TlsModel>> {
        if !self.lexer.eat_word("thread_local") {
            return Ok(None);
        }
        if self.lexer.peek() != b'(' {
            return Ok(Some(TlsModel::GeneralDynamic));
        }
        self.parenthesized(|reader| reader.lexer.expect_keyword("a thread-local model", TlsModel::from_keyword))
            .map(Some)
    }

    /// Gives the types of the symbol's address and of its value, and its kind. So does `variable`.
    fn indirect_symbol(&mut self, kind: fn(Const) -> GlobalKind) -> Parsed<(Type, Type, GlobalKind)> {
        let ty = self.ty()?;
        self.lexer.expect(b',')?;
        let offset = self.lexer.offset();
        let target = self.expression()?.map_or_else(|| self.typed_constant(), Ok)?;
        let pointer = self.module.consts.ty(target);
        if self.module.types.address_space(pointer).is_none() {
            return fail(offset, "the target of an alias or ifunc must be a pointer");
        }
        Ok((pointer, ty, kind(target)))
    }

    fn variable(&mut self, has_initializer: bool) -> Parsed<(Type, Type, GlobalKind)> {
        let space = self.address_space()?.unwrap_or(0);
        let externally_initialized = self.lexer.eat_word("externally_initialized");
        let constant = self.lexer.eat_word("constant");
        if !constant && !self.lexer.eat_word("global") {
            return self.lexer.expected("'global' or 'constant'");
        }
        let ty = self.ty()?;
        let initializer = has_initializer.then(|| self.constant(ty)).transpose()?;
        let variable = Variable { initializer, constant, externally_initialized, ..Variable::default() };
        Ok((self.module.types.ptr(space), ty, GlobalKind::Variable(variable)))
    }

    /// Reads one of the properties that follow a variable's initializer or a function's attributes, if one is here.
    fn property(&mut self, global: Global, id: &Id<'s>) -> Parsed<bool> {
        let offset = self.lexer.offset();
        if let Some(align) = self.align()? {
            self.module[global].align = Some(align);
        } else if self.lexer.eat_word("section") {
            self.module[global].section = Some(self.string()?);
        } else if self.lexer.eat_word("partition") {
            self.module[global].partition = Some(self.string()?);
        } else if self.lexer.eat_word("comdat") {
            let is_named = self.lexer.peek() == b'(';
            let name = if is_named { self.parenthesized(|reader| reader.lexer.id(b'$'))? } else { id.clone() };
            self.module[global].comdat = Some(self.mention_comdat(name, offset)?.item);
        } else if self.module[global].as_function().is_some() {
            return self.function_property(global);
        } else {
            return self.variable_property(global);
        }
        Ok(true)
    }

    fn variable_property(&mut self, global: Global) -> Parsed<bool> {
        let code_model = self.lexer.eat_word("code_model").then(|| self.string()).transpose()?;
        let GlobalKind::Variable(variable) = &mut self.module[global].kind else { return Ok(false) };
        if code_model.is_some() {
            variable.code_model = code_model;
            return Ok(true);
        }
        Ok(self.lexer.keyword(Sanitizer::from_keyword).map(|sanitizer| variable.sanitizers.push(sanitizer)).is_some())
    }

    fn function_property(&mut self, global: Global) -> Parsed<bool> {
        if self.lexer.eat_word("gc") {
            self.function_mut(global).gc = Some(self.string()?);
        } else if self.lexer.eat_word("prefix") {
            self.function_mut(global).prefix = Some(self.typed_constant()?);
        } else if self.lexer.eat_word("prologue") {
            self.function_mut(global).prologue = Some(self.typed_constant()?);
        } else if self.lexer.eat_word("personality") {
            self.function_mut(global).personality = Some(self.typed_constant()?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn function_mut(&mut self, global: Global) -> &mut Function {
        self.module[global].as_function_mut().expect("a function is being read")
    }

    /// What follows `define` or `declare`.
    pub(super) fn function(&mut self, offset: u32, has_body: bool) -> Parsed {
        let mut attachments = self.function_attachments(!has_body)?;
        let prefix = self.prefix(offset);
        let (conv, result_attrs, result) = (self.convention()?, self.value_attrs()?, self.ty()?);
        let id = self.lexer.id(b'@')?;
        let ty = self.parameters(result)?;
        let unnamed_addr = self.lexer.keyword(UnnamedAddr::from_keyword);
        let pointer = self.address_space().map(|space| self.code_pointer(space))?;
        let function_attrs = self.function_attrs()?;
        let attrs = self.module.add_attr_list(function_attrs, result_attrs, &self.attrs.params);
        let kind = GlobalKind::Function(Function { conv, attrs, ..Function::default() });
        let global = self.define(&id, &prefix, pointer, ty, kind)?;
        while self.property(global, &id)? {}
        attachments.extend(self.function_attachments(has_body)?);
        (self.module[global].unnamed_addr, self.module[global].attachments) = (unnamed_addr, attachments);
        if has_body {
            self.function_mut(global).body = Some(self.body()?);
            self.resolve_blocks(global, |reader, label| reader.locals.block(label))?;
        }
        Ok(())
    }

    /// A declaration has its metadata at its start, and a definition before its body.
    fn function_attachments(&mut self, allowed: bool) -> Parsed<Vec<(crate::MdKind, crate::Md)>> {
        std::iter::from_fn(|| (allowed && self.lexer.peek() == b'!').then(|| self.attachment())).collect()
    }

    fn mention_comdat(&mut self, id: Id<'s>, offset: u32) -> Parsed<&mut Mention<Comdat>> {
        let crate::Name::Text(name) = self.name(&id) else { return fail(offset, "a comdat needs a name") };
        Ok(self.comdats.entry(id).or_insert_with(|| Mention {
            item: self.module.add_comdat(ComdatData { name, kind: ComdatKind::Any }),
            undefined_at: Some(offset),
        }))
    }

    pub(super) fn comdat_definition(&mut self) -> Parsed {
        let (offset, id) = (self.lexer.offset(), self.lexer.id_after(1)?);
        self.lexer.expect(b'=')?;
        self.lexer.expect_word("comdat")?;
        let kind = self.lexer.expect_keyword("a selection kind", ComdatKind::from_keyword)?;
        let mention = self.mention_comdat(id.clone(), offset)?;
        let comdat = mention.item;
        if mention.undefined_at.take().is_none() {
            return fail(offset, format_args!("multiple definition of comdat '${id}'"));
        }
        self.module.comdats[comdat].kind = kind;
        Ok(())
    }
}

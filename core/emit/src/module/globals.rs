//! Gives each global its symbol, and places variables, aliases and the lists of constructors.

use std::borrow::Cow;
use std::ops::Range;

use dagsmith_ir::{
    ComdatKind, Const, ConstKind, EntityRef, Global, GlobalData, GlobalKind, Linkage, UnnamedAddr, Variable,
};
use dagsmith_machine::Features;

use super::ModuleWriter;
use super::constant::{Folded, sign_extend};
use super::data::Datum;
use super::section::{Class, Content, SectionId};
use super::symbol::{Place, Reference, SymbolId};
use crate::names::global_name;
use crate::{Attributes, Binding, Code, Format, SymbolKind, Visibility};

/// Constructors of this priority run last, and their section has no number.
const DEFAULT_PRIORITY: u64 = 65535;

impl<'a> ModuleWriter<'a> {
    pub(super) fn declare(&mut self, global: Global, has_code: bool) -> Result<(), String> {
        let (data, name) = (&self.module[global], global_name(self.module, global));
        if name.is_empty() || name.contains(&0) {
            return Err("a name must not be empty, nor hold a zero byte".to_owned());
        }
        let is_defined = data.linkage != Linkage::AvailableExternally && (has_code || !data.is_declaration());
        let if_new = self.symbols.all.next_key();
        let symbol = self.symbols.named(name, data.offset);
        // Two globals may have one name in the object, and then the definition counts.
        if symbol == if_new || is_defined {
            self.symbols[symbol].attributes = self.attributes(data, is_defined);
        }
        self.symbols.of_globals.push(symbol);
        Ok(())
    }

    fn attributes(&self, data: &GlobalData, is_defined: bool) -> Attributes {
        use Linkage::*;
        let binding = match data.linkage {
            Private | Internal => Binding::Local,
            LinkOnce | LinkOnceOdr | Weak | WeakOdr | ExternWeak => Binding::Weak,
            External | AvailableExternally | Common | Appending => Binding::Global,
        };
        let visibility = match data.visibility {
            dagsmith_ir::Visibility::Default => Visibility::Default,
            dagsmith_ir::Visibility::Hidden => Visibility::Hidden,
            dagsmith_ir::Visibility::Protected => Visibility::Protected,
        };
        let kind = match data.kind {
            _ if data.tls.is_some() => SymbolKind::ThreadLocal,
            _ if !is_defined => SymbolKind::Unknown,
            GlobalKind::IFunc(_) => SymbolKind::IndirectFunction,
            _ if self.module.types.is_sized(data.value_type) => SymbolKind::Object,
            _ => SymbolKind::Function,
        };
        Attributes { binding, visibility, kind }
    }

    pub(super) fn global(&mut self, global: Global, code: Option<&'a Code>) -> Result<(), String> {
        let module = self.module;
        let data = &module[global];
        let is_metadata = data.section.is_some_and(|section| module.text(section) == b"llvm.metadata");
        if data.linkage == Linkage::AvailableExternally || is_metadata {
            return Ok(());
        }
        if data.partition.is_some() {
            return Err("`partition` is not supported".to_owned());
        }
        match (&data.kind, code) {
            (GlobalKind::Function(function), Some(_)) if function.prefix.or(function.prologue).is_some() => {
                Err("`prefix` and `prologue` data are not supported".to_owned())
            }
            (GlobalKind::Function(_), Some(code)) => self.function(global, code),
            (GlobalKind::Function(_), None) if data.is_declaration() => Ok(()),
            (GlobalKind::Function(_), None) => Err("the function has no code".to_owned()),
            (&GlobalKind::Alias(target) | &GlobalKind::IFunc(target), _) => self.alias(global, target),
            (GlobalKind::Variable(variable), _) => match (variable.initializer, module.name(global)) {
                (None, _) | (_, b"llvm.used" | b"llvm.compiler.used") => Ok(()),
                (Some(list), b"llvm.global_ctors") => self.constructors(list, ".init_array"),
                (Some(list), b"llvm.global_dtors") => self.constructors(list, ".fini_array"),
                _ if data.linkage == Linkage::Appending => Err("`appending` linkage is not supported".to_owned()),
                (Some(initializer), _) => self.variable(global, variable, initializer),
            },
        }
    }

    fn alias(&mut self, global: Global, target: Const) -> Result<(), String> {
        let Folded { plus: Some(symbol), minus: None, number } = self.fold(target)? else {
            return Err("an alias must be a global plus an offset".to_owned());
        };
        let target = Reference { symbol, addend: sign_extend(number, self.bits_of(target)) as i64 };
        let size = self.module.types.size(self.module[global].value_type);
        self.define_alias(self.symbols.of_globals[global.index()], target, size)
    }

    pub(super) fn define_alias(&mut self, alias: SymbolId, target: Reference, size: u64) -> Result<(), String> {
        self.symbols.define(alias, Place::Alias(self.aliases.len()), size)?;
        self.aliases.push((alias, target));
        Ok(())
    }

    fn variable(&mut self, global: Global, variable: &Variable, initializer: Const) -> Result<(), String> {
        let data = &self.module[global];
        let symbol = self.symbols.of_globals[global.index()];
        let (size, align) = (self.module.types.size(data.value_type), self.alignment(data));
        if data.linkage == Linkage::Common && data.tls.is_none() && data.section.is_none() {
            return self.symbols.define(symbol, Place::Common(align), size.max(1));
        }
        self.push_constant(initializer, size)?;
        let run = self.data.take_run();
        let is_zero = self.data.is_zero(run.clone());
        let class = match (data.tls, variable.constant && !variable.externally_initialized) {
            (Some(_), _) if is_zero => Class::ThreadZeros,
            (Some(_), _) => Class::ThreadData,
            (None, false) if is_zero => Class::Zeros,
            (None, false) => Class::Data,
            (None, true) => self.constant_class(data, initializer, run.clone(), align),
        };
        let section = self.section_of(global, class, align, is_zero)?;
        self.append(section, symbol, (size, align), Content::Data(run)).map(drop)
    }

    /// A stated alignment is kept exactly in a stated section, where neighbours may rely on it.
    fn alignment(&self, data: &GlobalData) -> u64 {
        let (types, ty) = (&self.module.types, data.value_type);
        match data.align {
            Some(stated) if data.section.is_some() => stated.bytes(),
            Some(stated) => stated.bytes().max(types.align(ty).bytes()),
            None if types.size(ty) > 16 => types.preferred_align(ty).bytes().max(16),
            None => types.preferred_align(ty).bytes(),
        }
    }

    fn constant_class(&self, data: &GlobalData, initializer: Const, run: Range<usize>, align: u64) -> Class {
        let items = &self.data.items[run];
        let is_absolute = |datum: &Datum| matches!(datum, Datum::Address { base: None, .. });
        if self.target.features.contains(Features::PIC) && items.iter().any(is_absolute) {
            return Class::Relocated;
        }
        let is_shareable = data.unnamed_addr == Some(UnnamedAddr::Global)
            && (data.section, data.comdat) == (None, None)
            && !items.iter().any(|datum| matches!(datum, Datum::Address { .. }));
        match (self.module.consts.kind(initializer), self.module.types.size(data.value_type)) {
            _ if !is_shareable => Class::ReadOnly,
            (ConstKind::Bytes([text @ .., 0]), _) if !text.contains(&0) => Class::String,
            (_, size @ (4 | 8 | 16 | 32)) if align <= size => Class::Literal(size as u8),
            _ => Class::ReadOnly,
        }
    }

    /// The section that a global states, or else the one for its class.
    pub(super) fn section_of(
        &mut self,
        global: Global,
        class: Class,
        align: u64,
        is_zero: bool,
    ) -> Result<SectionId, String> {
        let module = self.module;
        let Some(stated) = module[global].section.map(|stated| module.text(stated)).filter(|name| !name.is_empty())
        else {
            return self.section_for(global, class, align);
        };
        let is_unspellable = |byte: &u8| self.options.format == Format::Assembly && matches!(byte, b'"' | b'\\');
        if stated.contains(&0) || stated.iter().any(is_unspellable) {
            return Err(format!("the section name `{}` cannot be written", stated.escape_ascii()));
        }
        let section = self.sections.get(stated.into(), self.group_of(global)?, class)?;
        if !is_zero && !self.sections.all[section].has_bytes() {
            return Err(format!("the section `{}` can hold only zeros", stated.escape_ascii()));
        }
        Ok(section)
    }

    /// The section for what `owner` has of this class. It is the owner's alone, if that may be discarded.
    pub(super) fn section_for(&mut self, owner: Global, class: Class, align: u64) -> Result<SectionId, String> {
        let comdat = self.group_of(owner)?;
        let is_function = self.module[owner].as_function().is_some();
        let is_asked = if is_function { self.options.function_sections } else { self.options.data_sections };
        let mut name = class.section_name(align);
        if comdat.is_some() || (is_asked && !matches!(class, Class::String | Class::Literal(_))) {
            // Assembly has no escapes in the name of a section.
            let own = &self.symbols[self.symbols.of_globals[owner.index()]].name;
            name.to_mut().extend(b".".iter().chain(own.iter().filter(|byte| !matches!(byte, b'"' | b'\\'))));
        }
        self.sections.get(name, comdat, class)
    }

    fn group_of(&self, global: Global) -> Result<Option<Cow<'a, [u8]>>, String> {
        let Some(comdat) = self.module[global].comdat else { return Ok(None) };
        match self.module[comdat].kind {
            ComdatKind::Any => Ok(Some(self.module.text(self.module[comdat].name).into())),
            ComdatKind::NoDeduplicate => Ok(None),
            other => Err(format!("ELF has no COMDAT of the kind `{other}`")),
        }
    }

    /// Adds a chunk of this size and alignment to a section, defines its symbol, and gives its offset.
    pub(super) fn append(
        &mut self,
        section: SectionId,
        symbol: SymbolId,
        (size, align): (u64, u64),
        content: Content<'a>,
    ) -> Result<u64, String> {
        let offset = self.sections.all[section].append(Some(symbol), size, align, content)?;
        if (offset + size).max(align).unbounded_shr(8 * u32::from(self.word_size())) != 0 {
            return Err("its section is larger than the address space".to_owned());
        }
        self.symbols.define(symbol, Place::At(section, offset), size).map(|()| offset)
    }

    /// Places the entries of `llvm.global_ctors` or `llvm.global_dtors`.
    fn constructors(&mut self, list: Const, array: &'static str) -> Result<(), String> {
        let (module, size) = (self.module, self.word_size().into());
        let consts = &module.consts;
        let ConstKind::Aggregate(entries) = consts.kind(list) else { return Ok(()) };
        for &entry in entries {
            let (priority, function, key) = match consts.kind(entry) {
                ConstKind::Aggregate(&[_, function, _]) if consts.kind(function) == ConstKind::Null => break,
                ConstKind::Aggregate(&[priority, function, key]) if module.types.size(consts.ty(function)) == size => {
                    (priority, function, consts.as_global(key))
                }
                ConstKind::Zero => break,
                _ => return Err("an entry must be a priority, a function and a key".to_owned()),
            };
            // The module that defines the key runs its constructor.
            let is_elsewhere = |data: &GlobalData| {
                data.linkage == Linkage::AvailableExternally || (data.as_variable().is_some() && data.is_declaration())
            };
            if key.is_some_and(|key| is_elsewhere(&module[key])) {
                continue;
            }
            let name: Cow<[u8]> = match self.fold(priority)?.as_number()? {
                DEFAULT_PRIORITY.. => array.as_bytes().into(),
                priority => format!("{array}.{priority}").into_bytes().into(),
            };
            let section = self.sections.get(name, key.map_or(Ok(None), |key| self.group_of(key))?, Class::Data)?;
            self.push_constant(function, size)?;
            self.sections.all[section].append(None, size, size, Content::Data(self.data.take_run()))?;
        }
        Ok(())
    }
}

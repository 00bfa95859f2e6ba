//! A whole translation unit.

use std::ops::{Index, IndexMut};

use cranelift_entity::PrimaryMap;
use smallvec::SmallVec;

use crate::attribute::AttrTable;
use crate::metadata::MdTable;
use crate::pool::{IdTable, KeyHash, NameTable};
use crate::{
    Body, Comdat, ComdatData, Const, ConstKind, Consts, DataLayout, Global, GlobalData, GlobalKind, Intrinsic, Linkage,
    Name, Run, Source, SyncScope, Text, Type, TypeKind, Types, Value, ValueKind, Visibility,
};

/// A translation unit. Index it with a [`Global`] or a [`Comdat`].
#[derive(Clone)]
pub struct Module {
    /// The target triple; empty if none is stated.
    pub triple: String,
    /// The name of the file that the front end compiled.
    pub source_filename: Option<Text>,
    /// Module-level assembly, each line ended by a newline.
    pub asm: Vec<u8>,
    /// Its types, with their layouts.
    pub types: Types,
    /// Its constants.
    pub consts: Consts,
    pub(crate) globals: PrimaryMap<Global, GlobalData>,
    pub(crate) by_name: IdTable<Global>,
    pub(crate) comdats: PrimaryMap<Comdat, ComdatData>,
    pub(crate) attr_table: AttrTable,
    pub(crate) md_table: MdTable,
    pub(crate) scopes: NameTable,
    source: Source,
    /// The texts that are not ranges of the source. Their offsets continue from its end.
    added_text: Vec<u8>,
}

impl Default for Module {
    fn default() -> Self {
        Self::with_source(Source::default())
    }
}

impl Module {
    /// An empty module with the default data layout.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with_source(source: Source) -> Self {
        Self {
            triple: String::new(),
            source_filename: None,
            asm: Vec::new(),
            types: Types::new(),
            consts: Consts::default(),
            globals: PrimaryMap::new(),
            by_name: IdTable::default(),
            comdats: PrimaryMap::new(),
            attr_table: AttrTable::new(),
            md_table: MdTable::new(),
            scopes: NameTable::new(SyncScope::FIXED),
            source,
            added_text: Vec::new(),
        }
    }

    /// The text that this was read from, which offsets refer to. Empty for a module that was built.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The data layout.
    #[inline]
    pub fn data_layout(&self) -> &DataLayout {
        self.types.data_layout()
    }

    /// Replaces the data layout, and lays out every type anew. Instructions keep their alignments.
    pub fn set_data_layout(&mut self, layout: DataLayout) {
        self.types.set_data_layout(layout);
    }

    /// The bytes of a text.
    #[inline]
    pub fn text(&self, text: Text) -> &[u8] {
        let source = self.source.bytes();
        match (text.0.start as usize).checked_sub(source.len()) {
            None => &source[text.0.range()],
            Some(start) => &self.added_text[start..start + text.0.len as usize],
        }
    }

    /// Stores a text.
    pub fn add_text(&mut self, bytes: impl AsRef<[u8]>) -> Text {
        let run = Run::push(&mut self.added_text, bytes.as_ref());
        Text(Run { start: run.start + self.source.bytes().len() as u32, ..run })
    }

    /// How many globals there are; ids are below this.
    pub fn global_count(&self) -> usize {
        self.globals.len()
    }

    /// Every global, in order.
    pub fn globals(&self) -> impl ExactSizeIterator<Item = (Global, &GlobalData)> {
        self.globals.iter()
    }

    /// Every function that has a body, in order.
    pub fn bodies(&self) -> impl Iterator<Item = (Global, &Body)> {
        self.globals.keys().filter_map(|global| Some((global, self.body(global)?)))
    }

    /// Every COMDAT group.
    pub fn comdats(&self) -> impl ExactSizeIterator<Item = (Comdat, &ComdatData)> {
        self.comdats.iter()
    }

    /// The name of a global, without the `@`. Empty if it has only a number.
    #[inline]
    pub fn name(&self, global: Global) -> &[u8] {
        if let Name::Text(text) = self[global].name { self.text(text) } else { &[] }
    }

    /// The global of this name.
    pub fn find(&self, name: impl AsRef<[u8]>) -> Option<Global> {
        let name = name.as_ref();
        self.by_name.find(KeyHash::of(name), |global| self.name(global) == name)
    }

    /// The body of a global, if it is a function that has one.
    #[inline]
    pub fn body(&self, global: Global) -> Option<&Body> {
        self[global].as_function()?.body.as_deref()
    }

    /// The body of a global, to edit.
    pub fn body_mut(&mut self, global: Global) -> Option<&mut Body> {
        self[global].as_function_mut()?.body.as_deref_mut()
    }

    /// The name of a synchronization scope; empty for [`SyncScope::SYSTEM`].
    pub fn scope_name(&self, scope: SyncScope) -> &[u8] {
        self.scopes.name(scope.0.into())
    }

    /// The synchronization scope of this name, unless the module has 256 others.
    pub fn scope(&mut self, name: &[u8]) -> Option<SyncScope> {
        u8::try_from(self.scopes.intern(name)).ok().map(SyncScope)
    }

    /// The type of an operand in `body`.
    #[inline]
    pub fn value_type(&self, body: &Body, value: Value) -> Type {
        match value.kind() {
            ValueKind::Inst(inst) => body[inst].ty,
            ValueKind::Arg(index) => body.arg_types()[index as usize],
            ValueKind::Const(constant) => self.consts.ty(constant),
        }
    }

    /// The zero-extended value, if this is an integer constant of up to 64 bits.
    #[inline]
    pub fn int_value(&self, value: Value) -> Option<u64> {
        self.consts.as_int(value.as_const()?)
    }

    /// The sign-extended value, if this is an integer constant of up to 64 bits.
    #[inline]
    pub fn signed_value(&self, value: Value) -> Option<i64> {
        let constant = value.as_const()?;
        let bits = self.consts.as_int(constant)?;
        let unused = 64 - self.types.int_bits(self.consts.ty(constant))?;
        Some((bits << unused) as i64 >> unused)
    }

    /// The lanes that the mask of a `shufflevector` picks; `None` for a lane that is poison.
    pub fn shuffle_mask(&self, mask: Const) -> impl ExactSizeIterator<Item = Option<u32>> {
        let kind = self.consts.kind(mask);
        (0..self.types.lanes(self.consts.ty(mask)).unwrap_or(0)).map(move |lane| match kind {
            ConstKind::Aggregate(lanes) => self.consts.as_int(lanes[lane as usize]).map(|index| index as u32),
            _ => self.consts.as_splat_int(mask).map(|index| index as u32),
        })
    }

    /// An integer constant, wrapped to the width of `ty`. For a vector type, the same in every lane.
    pub fn int(&mut self, ty: Type, value: i128) -> Const {
        let scalar = self.types.scalar(ty);
        let bits = self.types.int_bits(scalar).unwrap_or(64).clamp(1, crate::limits::INT_BITS);
        let word = |index: u32| (value >> (64 * index).min(127)) as u64;
        let mut words: SmallVec<[u64; 2]> = (0..bits.div_ceil(64)).map(word).collect();
        let element = self.int_from_words(scalar, bits, &mut words, 0);
        if scalar == ty { element } else { self.consts.intern(ty, ConstKind::Splat(element)) }
    }

    /// The integer in the low `bits` of `words`, which has just enough words for them.
    pub(crate) fn int_from_words(&mut self, ty: Type, bits: u32, words: &mut [u64], offset: u32) -> Const {
        words[words.len() - 1] &= u64::MAX >> (bits.wrapping_neg() % 64);
        let kind = if let [word] = *words { ConstKind::Int(word) } else { ConstKind::WideInt(words) };
        self.consts.intern_at(ty, kind, offset)
    }

    /// The constant of any type whose bits are all zero.
    pub fn zero(&mut self, ty: Type) -> Const {
        self.zero_at(ty, 0)
    }

    pub(crate) fn zero_at(&mut self, ty: Type, offset: u32) -> Const {
        let kind = match self.types.kind(ty) {
            TypeKind::Int(_) => return self.int(ty, 0),
            TypeKind::Float(_) => ConstKind::Float(0),
            TypeKind::Ptr(_) | TypeKind::Token => ConstKind::Null,
            _ => ConstKind::Zero,
        };
        self.consts.intern_at(ty, kind, offset)
    }

    /// Adds an external global. The verifier refuses a name that is taken.
    pub fn add_global(&mut self, name: Name, value_type: Type, address_space: u32, kind: GlobalKind) -> Global {
        let pointer = self.types.ptr(address_space);
        let address = self.consts.reserve(pointer, 0);
        self.add_global_at(address, name, value_type, kind)
    }

    /// Adds the global that a reserved constant is the address of.
    pub(crate) fn add_global_at(&mut self, address: Const, name: Name, value_type: Type, kind: GlobalKind) -> Global {
        let global = self.globals.push(GlobalData {
            name,
            address,
            value_type,
            kind,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            dll_storage: None,
            dso_local: false,
            unnamed_addr: None,
            tls: None,
            address_space: self.types.address_space(self.consts.ty(address)).unwrap_or(0),
            section: None,
            partition: None,
            align: None,
            comdat: None,
            attachments: Vec::new(),
            offset: 0,
        });
        self.consts.resolve(address, ConstKind::Global(global));
        if let Name::Text(text) = name {
            self.by_name.insert(KeyHash::of(self.text(text)), global);
            self.recognize_intrinsic(global);
        }
        global
    }

    fn recognize_intrinsic(&mut self, global: Global) {
        let intrinsic = Intrinsic::from_name(self.name(global));
        if let Some(function) = self[global].as_function_mut() {
            function.intrinsic = intrinsic;
        }
    }

    /// Adds a COMDAT group.
    pub fn add_comdat(&mut self, comdat: ComdatData) -> Comdat {
        self.comdats.push(comdat)
    }
}

impl Index<Global> for Module {
    type Output = GlobalData;
    #[inline]
    fn index(&self, global: Global) -> &GlobalData {
        &self.globals[global]
    }
}

impl IndexMut<Global> for Module {
    fn index_mut(&mut self, global: Global) -> &mut GlobalData {
        &mut self.globals[global]
    }
}

impl Index<Comdat> for Module {
    type Output = ComdatData;
    fn index(&self, comdat: Comdat) -> &ComdatData {
        &self.comdats[comdat]
    }
}

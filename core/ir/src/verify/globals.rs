//! The rules for globals.

use cranelift_entity::SecondaryMap;

use super::{Check, require};
use crate::{
    Const, ConstKind, Error, Function, Global, GlobalData, GlobalKind, Linkage, Module, Name, Result, TypeKind,
    Variable, Visibility,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Visit {
    #[default]
    Unseen,
    Open,
    Closed,
}

impl Module {
    pub(super) fn check_global(&self, global: Global, data: &GlobalData) -> Check {
        if let Name::Text(name) = data.name {
            let name = self.text(name);
            require(!name.is_empty() && !name.contains(&0), "its name is empty or holds a null byte")?;
            require(self.find(name) == Some(global), "its name has multiple definitions")?;
        }
        if data.is_declaration() {
            require(matches!(data.linkage, Linkage::External | Linkage::ExternWeak), "its linkage needs a definition")?;
            require(data.comdat.is_none(), "a declaration cannot be in a comdat")?;
        } else {
            require(data.linkage != Linkage::ExternWeak, "a definition cannot be extern_weak")?;
        }
        require(
            !data.linkage.is_local() || data.visibility == Visibility::Default,
            "a local symbol has no visibility",
        )?;
        let is_for_variables = matches!(data.linkage, Linkage::Common | Linkage::Appending);
        require(!is_for_variables || data.as_variable().is_some(), "only a variable can have this linkage")?;
        data.attachments.iter().try_for_each(|&(_, node)| self.check_metadata(node))?;
        match &data.kind {
            GlobalKind::Variable(variable) => self.check_variable(data, variable),
            GlobalKind::Function(function) => self.check_function(data, function),
            GlobalKind::Alias(target) | GlobalKind::IFunc(target) => {
                require(self.consts.ty(*target) == self.consts.ty(data.address), "its target has the wrong type")?;
                let is_address = matches!(self.consts.kind(*target), ConstKind::Global(_) | ConstKind::Expr(_));
                require(is_address, "its target must be the address of a global")
            }
        }
    }

    fn check_variable(&self, data: &GlobalData, variable: &Variable) -> Check {
        let (ty, kind) = (data.value_type, self.types.kind(data.value_type));
        let is_data = self.types.is_sized(ty) || self.types.is_aggregate(ty) || kind == TypeKind::Opaque;
        require(is_data, "a variable cannot have this type")?;
        let Some(initializer) = variable.initializer else { return Ok(()) };
        require(self.consts.ty(initializer) == ty, "its initializer has the wrong type")?;
        match data.linkage {
            Linkage::Common => require(self.consts.is_zero(initializer), "a common variable must be zero")?,
            Linkage::Appending => require(matches!(kind, TypeKind::Array(..)), "only an array can be appending")?,
            _ => {}
        }
        self.check_is_data(initializer)
    }

    fn check_function(&self, data: &GlobalData, function: &Function) -> Check {
        let TypeKind::Function(signature) = self.types.kind(data.value_type) else {
            return Err("its type is not that of a function");
        };
        self.check_attrs(function.attrs, signature.result, signature.params)?;
        let extras = [function.personality, function.prefix, function.prologue];
        extras.into_iter().flatten().try_for_each(|constant| self.check_is_data(constant))?;
        if let Some(intrinsic) = function.intrinsic {
            require(function.body.is_none(), "an intrinsic cannot be defined")?;
            return require(
                self.types.intrinsic_form(intrinsic, signature).is_some(),
                "the intrinsic has another type",
            );
        }
        let Some(body) = &function.body else { return Ok(()) };
        require(body.arg_types() == signature.params, "its body has other parameters than its type")?;
        self.check_passable(signature.result, signature.params)
    }

    /// Follows each alias to the definitions behind it.
    pub(super) fn check_aliases(&self) -> Result<()> {
        let mut visits = SecondaryMap::new();
        for (global, data) in self.globals() {
            if let GlobalKind::Alias(target) | GlobalKind::IFunc(target) = data.kind {
                let blame = |why| Error::new(data.offset, format!("invalid '{}': {why}", self.show_global(global)));
                self.follow(target, &mut visits).map_err(blame)?;
            }
        }
        Ok(())
    }

    fn follow(&self, start: Const, visits: &mut SecondaryMap<Const, Visit>) -> Check {
        let mut stack = vec![(start, Visit::Open)];
        while let Some((constant, step)) = stack.pop() {
            match (visits[constant], step) {
                (Visit::Open, Visit::Open) => return Err("aliases form a cycle"),
                (Visit::Unseen, _) => {
                    visits[constant] = Visit::Open;
                    stack.push((constant, Visit::Closed));
                    stack.extend(self.consts.parts(constant).iter().map(|&part| (part, Visit::Open)));
                    match self.consts.as_global(constant).map(|global| &self[global]) {
                        Some(GlobalData { kind: GlobalKind::Alias(target), .. }) => stack.push((*target, Visit::Open)),
                        Some(data) => require(!data.is_declaration(), "its target must be defined in this module")?,
                        None => {}
                    }
                }
                _ => visits[constant] = Visit::Closed,
            }
        }
        Ok(())
    }
}

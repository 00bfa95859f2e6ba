//! The verifier. What passes it can be walked without further checks.

mod body;
mod calls;
mod constants;
mod globals;
mod intrinsics;
mod operations;

pub use body::BodyVerifier;

use crate::{Error, Module, Result, Type, TypeKind, Types};

/// What is wrong, without the place.
type Check = Result<(), &'static str>;

#[inline]
fn require(condition: bool, otherwise: &'static str) -> Check {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Module {
    /// Checks the whole module.
    ///
    /// As in LLVM, an instruction in an unreachable block may use any value, even itself. Skip such blocks.
    pub fn verify(&self) -> Result<()> {
        self.verify_globals()?;
        let mut verifier = BodyVerifier::default();
        self.bodies().try_for_each(|(function, _)| verifier.verify(self, function))
    }

    /// Checks all but the function bodies, which a [`BodyVerifier`] can then check on any thread.
    pub fn verify_globals(&self) -> Result<()> {
        if let Some(fault) = self.types.iter().find_map(|ty| self.types.fault(ty)) {
            return Err(Error::new(0, fault.to_string()));
        }
        self.check_constants()?;
        for (global, data) in self.globals() {
            let blame = |why| Error::new(data.offset, format!("invalid '{}': {why}", self.show_global(global)));
            self.check_global(global, data).map_err(blame)?;
        }
        self.check_aliases()
    }
}

/// The classes of type that operations ask for. The plural ones take vectors too.
impl Types {
    #[inline]
    fn is_int(&self, ty: Type) -> bool {
        self.int_bits(ty).is_some()
    }

    #[inline]
    fn is_ptr(&self, ty: Type) -> bool {
        self.address_space(ty).is_some()
    }

    #[inline]
    fn is_ints(&self, ty: Type) -> bool {
        self.is_int(self.scalar(ty))
    }

    #[inline]
    fn is_ptrs(&self, ty: Type) -> bool {
        self.is_ptr(self.scalar(ty))
    }

    #[inline]
    fn is_floats(&self, ty: Type) -> bool {
        matches!(self.kind(self.scalar(ty)), TypeKind::Float(_))
    }

    /// Whether both are vectors of one length, or neither is a vector.
    #[inline]
    fn same_shape(&self, a: Type, b: Type) -> bool {
        self.lanes(a) == self.lanes(b)
    }

    /// Whether `mask` has an `i1` for each lane of `ty`.
    #[inline]
    fn is_mask_for(&self, mask: Type, ty: Type) -> bool {
        self.scalar(mask) == Type::I1 && self.same_shape(mask, ty)
    }

    /// Whether an instruction, argument or constant can have this type.
    #[inline]
    fn is_value(&self, ty: Type) -> bool {
        self.is_sized(ty) || ty == Type::TOKEN
    }

    fn fields(&self, ty: Type) -> Option<&[Type]> {
        if let TypeKind::Struct { fields, .. } = self.kind(ty) { Some(fields) } else { None }
    }
}

//! Writes the model's plain values as constant Rust expressions.

use std::collections::BTreeMap;

use dagsmith_spec_lang::derive::RoleKind;
use dagsmith_spec_lang::model::{
    Access, ByteOrder, ClassId, Condition, Extension, KindId, LinkInput, ModifierId, Opcode, OperandKind, Reg,
    RelocationSite, Type,
};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

/// A value that the tables hold just as the model does.
pub trait Rust {
    fn rust(&self) -> TokenStream;
}

/// `name: value,` for each of the fields, which have the same names in the model and in the tables.
macro_rules! fields {
    ($owner:expr; $($field:ident),*) => {{
        let fields = [$((quote!($field), $owner.$field.rust())),*];
        fields.into_iter().map(|(name, value)| quote!(#name: #value,)).collect::<proc_macro2::TokenStream>()
    }};
}
pub(super) use fields;

pub fn slice<T>(items: impl IntoIterator<Item = T>, each: impl FnMut(T) -> TokenStream) -> TokenStream {
    let items = items.into_iter().map(each);
    quote!(&[#(#items),*])
}

pub fn option(value: Option<TokenStream>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

pub fn hex(bits: u64) -> TokenStream {
    format!("{bits:#x}").parse().expect("a number is a token")
}

macro_rules! plain {
    ($($ty:ty),* => |$it:ident| $code:expr) => {$(
        impl Rust for $ty {
            fn rust(&self) -> TokenStream {
                let $it = self;
                $code
            }
        }
    )*};
}

macro_rules! variants {
    ($($ty:ident),*) => {$(
        plain!($ty => |variant| {
            let variant = debugged(variant);
            quote!($ty::#variant)
        });
    )*};
}

/// The derived `Debug` of indices, and of enums that hold only those, is Rust.
fn debugged(value: &impl std::fmt::Debug) -> TokenStream {
    format!("{value:?}").parse().expect("names, numbers and brackets are tokens")
}

plain!(u8, u16, u32, u64, i64 => |number| {
    let (sign, digits) = (i128::from(*number) < 0, Literal::u128_unsuffixed(i128::from(*number).unsigned_abs()));
    if sign { quote!(-#digits) } else { quote!(#digits) }
});
plain!(bool, String => |value| quote!(#value));
plain!(Reg, ClassId, KindId, ModifierId, Opcode => |index| debugged(index));
variants!(Access, ByteOrder, Extension, LinkInput, OperandKind, RelocationSite, RoleKind);
plain!(Type => |ty| {
    let (name, width) = (format_ident!("{}", ty.to_string().to_uppercase()), ty.width().rust());
    if ty.is_int() { quote!(Type::int(#width)) } else { quote!(Type::#name) }
});
plain!(Condition => |condition| {
    let (all, none) = (hex(condition.all), hex(condition.none));
    match *condition {
        Condition::ALWAYS => quote!(Condition::ALWAYS),
        _ => quote!(Condition { all: #all, none: #none }),
    }
});

impl<T: Rust> Rust for Vec<T> {
    fn rust(&self) -> TokenStream {
        slice(self, T::rust)
    }
}

impl<T: Rust> Rust for Option<T> {
    fn rust(&self) -> TokenStream {
        option(self.as_ref().map(T::rust))
    }
}

impl<A: Rust, B: Rust> Rust for (A, B) {
    fn rust(&self) -> TokenStream {
        let (a, b) = (self.0.rust(), self.1.rust());
        quote!((#a, #b))
    }
}

/// The constants and functions that entries of the tables refer to. Equal ones are defined once.
#[derive(Default)]
pub struct Shared {
    names: BTreeMap<String, Ident>,
    items: Vec<TokenStream>,
    computes: bool,
}

impl Shared {
    fn define(&mut self, prefix: &str, keyword: TokenStream, rest: TokenStream) -> TokenStream {
        let name = self.names.entry(rest.to_string()).or_insert_with(|| {
            let name = format_ident!("{prefix}_{}", self.items.len());
            self.items.push(quote!(#keyword #name #rest));
            name
        });
        quote!(#name)
    }

    /// A constant for a slice of `ty`.
    pub fn slice(&mut self, prefix: &str, ty: TokenStream, value: TokenStream) -> TokenStream {
        self.define(prefix, quote!(const), quote!(: &[#ty] = #value;))
    }

    /// A function that computes a number.
    pub fn function(&mut self, parameter: TokenStream, body: TokenStream) -> TokenStream {
        self.computes = true;
        self.define("number", quote!(fn), quote!((#parameter) -> i64 { #body }))
    }

    pub fn items(self, root: &TokenStream) -> TokenStream {
        let (items, helpers) = (self.items, self.computes.then(|| super::numbers::helpers(root)));
        quote!(#(#items)* #helpers)
    }
}

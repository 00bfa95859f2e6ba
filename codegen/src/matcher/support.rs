//! The constants and small functions that a module of matchers turns out to need.

use std::collections::{BTreeMap, BTreeSet};

use dagsmith_ops::{Op, Shape, Type};
use dagsmith_spec_lang::derive::term;
use dagsmith_spec_lang::model::{Condition, Immediate, KindId, Model, Opcode};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

/// What has been used so far.
#[derive(Default)]
pub struct Support {
    types: BTreeSet<Type>,
    operations: BTreeSet<Op>,
    /// By name, which is unique in each table.
    opcodes: BTreeMap<String, Opcode>,
    kinds: BTreeMap<String, (KindId, TokenStream)>,
    conditions: BTreeMap<String, Condition>,
}

/// A number, in the base that shows it best.
pub fn number(value: i64) -> TokenStream {
    let text = if value > 0xfff { format!("{value:#x}") } else { value.to_string() };
    text.parse().expect("a number is a token")
}

/// The name of an operation in Rust.
pub fn op_path(op: Op) -> TokenStream {
    let name = format_ident!("{}", format!("{op:?}"));
    quote!(Op::#name)
}

fn type_name(ty: Type) -> Ident {
    format_ident!("{}", ty.to_string().to_uppercase())
}

/// A spec's name as part of an identifier, with underscores added while it is `taken`.
fn identifier(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let mut name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    while name == "_" || taken(&name) {
        name.push('_');
    }
    name
}

impl Support {
    /// A constant for a type, which can be a pattern.
    pub fn ty(&mut self, ty: Type) -> TokenStream {
        self.types.insert(ty);
        let name = type_name(ty);
        quote!(#name)
    }

    /// The function that computes `op`. It takes the types and then the operands.
    pub fn operation(&mut self, op: Op) -> Ident {
        self.operations.insert(op);
        format_ident!("{}", op.name())
    }

    /// A constant for an opcode.
    pub fn opcode(&mut self, model: &Model, opcode: Opcode) -> TokenStream {
        let taken = |name: &str| self.opcodes.get(name).is_some_and(|&other| other != opcode);
        let name = identifier(&model.instruction(opcode).name.to_uppercase(), taken);
        let ident = format_ident!("{name}");
        self.opcodes.insert(name, opcode);
        quote!(inst::#ident)
    }

    /// The function that says whether a number is of a kind.
    pub fn fits(&mut self, model: &Model, kind: KindId) -> Ident {
        let immediate = model.immediate(kind);
        let taken = |name: &str| self.kinds.get(name).is_some_and(|&(other, _)| other != kind);
        let name = identifier(&format!("fits_{}", immediate.name.to_lowercase()), taken);
        let ident = format_ident!("{name}");
        self.kinds.insert(name, (kind, fits(immediate)));
        ident
    }

    /// A constant for a condition.
    pub fn condition(&mut self, model: &Model, condition: Condition) -> TokenStream {
        if condition == Condition::ALWAYS {
            return quote!(Condition::ALWAYS);
        }
        let mut name = String::from("IF");
        for (bits, sign) in [(condition.all, "_"), (condition.none, "_NO_")] {
            let named = model.features.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 != 0);
            name.extend(named.map(|(_, feature)| format!("{sign}{}", feature.name.to_uppercase())));
        }
        let name = identifier(&name, |name| self.conditions.get(name).is_some_and(|&other| other != condition));
        let ident = format_ident!("{name}");
        self.conditions.insert(name, condition);
        quote!(#ident)
    }

    /// The definitions.
    pub fn items(self) -> TokenStream {
        let types = self.types.iter().map(|&ty| {
            let (name, bits) = (type_name(ty), number(ty.to_bits().into()));
            quote!(const #name: Type = Type::from_bits(#bits);)
        });
        let operations = self.operations.iter().map(|&op| operation(op));
        let kinds = self.kinds.iter().map(|(name, (_, test))| {
            let name = format_ident!("{name}");
            quote!(#[inline] fn #name(k: i64) -> bool { #test })
        });
        let opcodes = self.opcodes.iter().map(|(name, opcode)| {
            let (name, index) = (format_ident!("{name}"), number(opcode.0.into()));
            quote!(pub const #name: Opcode = Opcode(#index);)
        });
        let conditions = self.conditions.iter().map(|(name, condition)| {
            let (name, [all, none]) =
                (format_ident!("{name}"), [condition.all, condition.none].map(Literal::u64_unsuffixed));
            quote!(const #name: Condition = Condition { all: #all, none: #none };)
        });
        let inst = (!self.opcodes.is_empty()).then(|| quote!(mod inst { use super::Opcode; #(#opcodes)* }));
        quote! {
            #[inline]
            #[allow(dead_code)]
            fn value(constant: &Node, ty: Type) -> i64 { constant.constant(ty).unwrap_or(0) }

            #(#operations)* #(#kinds)* #(#types)* #(#conditions)* #inst
        }
    }
}

fn fits(immediate: &Immediate) -> TokenStream {
    if !immediate.names.is_empty() {
        let values = immediate.names.iter().map(|named| named.value).collect::<BTreeSet<_>>().into_iter().map(number);
        return quote!([#(#values),*].contains(&k));
    }
    let [min, max, step] = [immediate.min, immediate.max, immediate.step.into()].map(number);
    let on_step = (immediate.step > 1).then(|| quote!(&& k % #step == 0));
    let nonzero = immediate.nonzero.then(|| quote!(&&k != 0));
    quote!((#min..=#max).contains(&k) #on_step #nonzero)
}

/// A function of its own keeps an unoptimized build from inlining all of `eval` at each use.
fn operation(op: Op) -> TokenStream {
    let (name, path) = (format_ident!("{}", op.name()), op_path(op));
    let operands = ["a", "b", "c"].map(|name| format_ident!("{name}"));
    let operands = &operands[..op.arity()];
    let padding = (op.arity()..3).map(|_| quote!(0));
    let args = quote!([#(#operands,)* #(#padding),*]);
    let (types, result, body) = match op.shape() {
        Shape::IntTest => (quote!(ty: Type), quote!(bool), quote!(eval(#path, Type::I1, ty, #args) == Some(-1))),
        Shape::Convert => {
            (quote!(ty: Type, from: Type), quote!(i64), quote!(eval(#path, ty, from, #args).unwrap_or(0)))
        }
        _ if term::is_partial(op) => {
            (quote!(ty: Type), quote!(Option<i64>), quote!(eval(#path, ty, Type::NONE, #args)))
        }
        _ => (quote!(ty: Type), quote!(i64), quote!(eval(#path, ty, Type::NONE, #args).unwrap_or(0))),
    };
    quote!(#[inline] fn #name(#types, #(#operands: i64),*) -> #result { #body })
}

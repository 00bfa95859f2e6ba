//! Generates the functions that compute the values of modifiers, relocations and steps' operands.

use dagsmith_spec_lang::model::{Expr, ExprKind, Ty};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use super::rust::{Rust, Shared};

/// The name of a function that takes a slice of operands and gives `value`.
pub fn of_operands(value: &Expr, shared: &mut Shared) -> TokenStream {
    let operand = |index: u8| {
        let index = index.rust();
        quote!(_operands[#index])
    };
    shared.function(quote!(_operands: &[i64]), body(value, operand))
}

/// A block's contents that give `value`. The checker has seen that it has only operations, constants and operands.
pub fn body(value: &Expr, operand: impl Fn(u8) -> TokenStream) -> TokenStream {
    let ty = |ty: Ty| ty.known().filter(|ty| ty.is_int()).map_or(quote!(Type::NONE), |ty| ty.rust());
    let (mut known, mut statements) = (FxHashMap::<&Expr, TokenStream>::default(), Vec::new());
    for part in value.parts() {
        let code = match *part.kind() {
            ExprKind::Const(value) => value.rust(),
            ExprKind::Operand(index) => operand(index),
            ExprKind::Op(op, from) => {
                let (op, ty, from) = (format_ident!("{}", format!("{op:?}")), ty(part.ty()), ty(from));
                let args = (0..3).map(|index| part.args().get(index).map_or(quote!(0), |arg| known[arg].clone()));
                let call = quote!(compute(Op::#op, #ty, #from, [#(#args),*]));
                let name = format_ident!("v{}", statements.len());
                if part == value {
                    call
                } else {
                    statements.push(quote!(let #name = #call;));
                    quote!(#name)
                }
            }
            ref other => unreachable!("{other:?} is not a number"),
        };
        known.insert(part, code);
    }
    let result = &known[value];
    quote!(#(#statements)* #result)
}

pub fn helpers(root: &TokenStream) -> TokenStream {
    quote! {
        use #root::ops::Op;

        /// Any value will do for an undefined one.
        #[allow(dead_code)]
        #[inline]
        fn compute(op: Op, ty: Type, from: Type, args: [i64; 3]) -> i64 {
            #root::ops::eval(op, ty, from, args).unwrap_or(0)
        }
    }
}

//! Generates the simulator's steps: a function for each encoded instruction, from its meaning.
//!
//! In generated code `c` is the core, `i` the instruction with its operands, and `v1` a value.

mod effects;
mod values;

use std::collections::BTreeSet;

use dagsmith_spec_lang::model::{Body, Instruction, Model, Origin};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use self::values::Writer;
use crate::tables::rust::Rust;

/// The items of a module that defines `STEPS`, by opcode. `root` has the crates `machine` and `simulator`.
pub fn steps(model: &Model, root: &TokenStream) -> TokenStream {
    let (mut names, mut functions) = (BTreeSet::new(), Vec::new());
    let mut entry = |instruction: &Instruction| {
        if instruction.origin != Origin::Plain || matches!(instruction.body, Body::Sequence(_)) {
            return quote!(Step::Indirect);
        }
        let (body, is_last) = match Writer::new(model, instruction).step() {
            Ok(step) => step,
            Err(what) => return quote!(Step::Lacks(#what)),
        };
        let mut name = format!("do_{}", instruction.name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"));
        while !names.insert(name.clone()) {
            name.push('_');
        }
        let name = format_ident!("{name}");
        functions.push(quote! {
            #[allow(non_snake_case, unused, clippy::style, clippy::complexity)]
            fn #name(c: &mut Core, i: &Ready) -> Option<()> { #body }
        });
        if is_last { quote!(Step::Last(#name)) } else { quote!(Step::Plain(#name)) }
    };
    let entries: Vec<_> = model.instructions.iter().map(&mut entry).collect();
    let (order, default_nan) = (model.byte_order.rust(), model.floats.default_nan);
    let arms = model.floats.directions.iter().map(|(value, direction)| {
        let (value, direction) = (value.rust(), format_ident!("{}", format!("{direction:?}")));
        quote!(#value => Rounding::#direction,)
    });
    quote! {
        #[allow(unused_imports)]
        use #root::{machine::ByteOrder, simulator::{Cause, step::*}};

        /// How to simulate each opcode.
        pub static STEPS: &[Step] = &[#(#entries),*];

        #[allow(dead_code)]
        const ORDER: ByteOrder = #order;
        const NEAREST: Environment = Environment { rounding: Rounding::Nearest, default_nan: #default_nan };

        #[allow(dead_code, clippy::match_single_binding)]
        fn rounding(mode: i64) -> Environment {
            Environment { rounding: match mode { #(#arms)* _ => Rounding::Nearest, }, ..NEAREST }
        }

        #(#functions)*
    }
}

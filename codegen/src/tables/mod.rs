//! Generates the static [`Machine`](dagsmith_machine::Machine) of one mode.

mod instructions;
mod numbers;
mod objects;
mod registers;
pub(crate) mod rust;

use dagsmith_spec_lang::derive::Derived;
use dagsmith_spec_lang::model::Model;
use proc_macro2::TokenStream;
use quote::quote;

use self::rust::{Rust, Shared, fields, hex, slice};

/// The items of a module that defines `MACHINE`.
///
/// `root` is the path of a module that has the crates `machine` and `ops`.
pub fn machine(model: &Model, derived: &Derived, root: &TokenStream) -> TokenStream {
    let mut shared = Shared::default();
    let plain =
        fields!(model; target, mode, architectures, data_layout, byte_order, word, promotions, unaligned_access, units);
    let features = slice(&model.features, |feature| {
        let (name, summary, implies) = (&feature.spelling, &feature.doc, hex(feature.implies.0));
        quote!(Feature { name: #name, summary: #summary, implies: Features(#implies) })
    });
    let cpus = slice(&model.cpus, |cpu| {
        let (plain, features) = (fields!(cpu; name, latencies), hex(cpu.features.0));
        quote!(Cpu { #plain features: Features(#features) })
    });
    let (registers, objects) = (registers::fields(model), objects::fields(model, &mut shared));
    let instructions = instructions::fields(model, derived, &mut shared);
    let (helpers, shared) = ([registers::helpers(), instructions::helpers()], shared.items(root));
    quote! {
        use #root::machine::*;

        /// The processor's tables.
        pub static MACHINE: Machine = Machine {
            #plain
            features: #features,
            cpus: #cpus,
            #registers
            #objects
            #instructions
        };

        #shared
        #(#helpers)*
    }
}

//! Generates the tables of registers, classes and conventions.

use dagsmith_spec_lang::model::{Class, Convention, Model, Register};
use proc_macro2::TokenStream;
use quote::quote;

use super::rust::{Rust, fields, hex, option, slice};

/// The machine's fields for these tables.
pub fn fields(model: &Model) -> TokenStream {
    let (registers, classes) = (slice(&model.registers, register), slice(&model.classes, class));
    let stack = fields!(model.stack; pointer, frame_pointer, base_pointer, link, scratch);
    let conventions = slice(&model.conventions, convention);
    quote!(registers: #registers, classes: #classes, stack: Stack { #stack }, conventions: #conventions,)
}

pub fn helpers() -> TokenStream {
    quote! {
        const fn register(
            names: &'static [&'static str], number: u16, first_unit: u16, units: u8, constant: Option<i64>,
        ) -> Register {
            Register { names, number, first_unit, units, constant }
        }
    }
}

fn register(register: &Register) -> TokenStream {
    let Register { names, number, units, constant, .. } = register;
    let args = [names.rust(), number.rust(), units.start.rust(), (units.end - units.start).rust(), constant.rust()];
    quote!(register(#(#args),*))
}

fn class(class: &Class) -> TokenStream {
    let mut words = vec![0; class.members.last().map_or(0, |last| usize::from(last.0 / 64) + 1)];
    for reg in &class.members {
        words[usize::from(reg.0 / 64)] |= 1 << (reg.0 % 64);
    }
    let (plain, members) = (fields!(class; name, ty, condition, allocation_order, widest), slice(words, hex));
    quote!(Class { #plain members: #members })
}

fn convention(convention: &Convention) -> TokenStream {
    let registers = fields!(convention; name, condition, int_args, int_results, saved, static_chain);
    let rules =
        fields!(convention; stack_align, even_pairs, even_variadic_pairs, split_pairs, indirect_above, elf_flags);
    let floats = option(convention.floats.as_ref().map(|floats| {
        let plain = fields!(floats; args, results, max_width, overflow_to_int, variadic_in_int);
        quote!(FloatPassing { #plain })
    }));
    quote!(Convention { #registers #rules floats: #floats })
}

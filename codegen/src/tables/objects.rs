//! Generates the tables of what objects and assembly text need.

use dagsmith_spec_lang::model::{
    AsmOperand, AttributeSection, AttributeValue, Constraint, Model, Modifier, Relocation,
};
use proc_macro2::TokenStream;
use quote::quote;

use super::numbers;
use super::rust::{Rust, Shared, fields, option, slice};

/// The machine's fields for these tables.
pub fn fields(model: &Model, shared: &mut Shared) -> TokenStream {
    let modifiers = slice(&model.modifiers, |it| modifier(it, shared));
    let (relocations, constraints) = (slice(&model.relocations, relocation), slice(&model.constraints, constraint));
    let (elf, attributes) = (fields!(model.elf; machine, flags), option(model.elf.attributes.as_ref().map(attributes)));
    let syntax = fields!(model.syntax; comment, header, ignored_directives, synonyms);
    quote! {
        modifiers: #modifiers,
        relocations: #relocations,
        elf: Elf { #elf attributes: #attributes },
        syntax: AsmSyntax { #syntax },
        constraints: #constraints,
    }
}

fn modifier(modifier: &Modifier, shared: &mut Shared) -> TokenStream {
    let function = |value| shared.function(quote!(_x: i64), numbers::body(value, |_| quote!(_x)));
    let (plain, apply) = (fields!(modifier; name, prefix, suffix), option(modifier.value.as_ref().map(function)));
    quote!(Modifier { #plain apply: #apply })
}

fn relocation(relocation: &Relocation) -> TokenStream {
    let plain = fields!(relocation; name, number, site);
    quote!(Relocation { #plain })
}

fn attributes(section: &AttributeSection) -> TokenStream {
    let entries = slice(&section.entries, |(tag, value)| {
        let (variant, value) = match value {
            AttributeValue::Number(number) => (quote!(Number), number.rust()),
            AttributeValue::Text(pieces) => (quote!(Text), pieces.rust()),
        };
        let tag = tag.rust();
        quote!(Attribute { tag: #tag, value: AttributeValue::#variant(#value) })
    });
    let plain = fields!(section; name, section_type, vendor);
    quote!(AttributeSection { #plain entries: #entries })
}

fn constraint(Constraint { name, operand }: &Constraint) -> TokenStream {
    let (variant, args) = match operand {
        AsmOperand::Register(class) => (quote!(Register), class.rust()),
        AsmOperand::Immediate(kind) => (quote!(Immediate), kind.rust()),
        AsmOperand::Memory(before, after) => (quote!(Memory), quote!(#before, #after)),
    };
    quote!(AsmConstraint { name: #name, operand: AsmOperand::#variant(#args) })
}

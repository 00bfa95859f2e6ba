//! Generates the tables of what objects and assembly text need.

use dagsmith_spec_lang::model::{
    AsmOperand, AttributeSection, AttributeValue, Constraint, Expr, Model, Modifier, Relocation, link_inputs,
};
use proc_macro2::TokenStream;
use quote::quote;

use super::numbers;
use super::rust::{Rust, Shared, fields, option, slice};

/// The machine's fields for these tables.
pub fn fields(model: &Model, shared: &mut Shared) -> TokenStream {
    let modifiers = slice(&model.modifiers, |it| modifier(it, shared));
    let (relocations, constraints) =
        (slice(&model.relocations, |it| relocation(it, shared)), slice(&model.constraints, constraint));
    let (elf, attributes) =
        (fields!(model.elf; machine, flags, thread_pointer), option(model.elf.attributes.as_ref().map(attributes)));
    let syntax = fields!(model.syntax; comment, header, ignored_directives, synonyms);
    let system_call = model.system_call.as_ref().map(|call| fields!(call; opcode, number, args, result, write, exit));
    let system_call = option(system_call.map(|plain| quote!(SystemCall { #plain })));
    quote! {
        system_call: #system_call,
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

fn relocation(relocation: &Relocation, shared: &mut Shared) -> TokenStream {
    let plain = fields!(relocation; name, number, site);
    let value = option(relocation.value.as_ref().map(|value| formula(value, shared)));
    let then = slice(&relocation.then, |(kind, value)| {
        let (kind, value) = (kind.rust(), formula(value, shared));
        quote!((#kind, #value))
    });
    quote!(Relocation { #plain value: #value, then: #then })
}

fn formula(value: &Expr, shared: &mut Shared) -> TokenStream {
    let (inputs, compute) = (link_inputs(value).rust(), numbers::of_operands(value, shared));
    quote!(Formula { inputs: #inputs, compute: #compute })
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

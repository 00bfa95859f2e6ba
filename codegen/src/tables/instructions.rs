//! Generates the tables of instructions, of their kinds of operand, and of their roles.

use dagsmith_spec_lang::derive::{Derived, Facts};
use dagsmith_spec_lang::model::{Arg, Body, Condition, Immediate, Instruction, Model, Piece, Step, Use};
use proc_macro2::TokenStream;
use quote::quote;

use super::numbers;
use super::rust::{Rust, Shared, fields, hex, slice};

/// The machine's fields for these tables.
pub fn fields(model: &Model, derived: &Derived, shared: &mut Shared) -> TokenStream {
    let immediates = slice(&model.immediates, immediate);
    let instructions =
        slice(model.instructions.iter().zip(&derived.facts), |(it, facts)| instruction(it, facts, shared));
    let roles = slice(&derived.roles, |role| {
        let (kind, by) = (role.kind.rust(), used(&role.by, shared));
        quote!(Role { kind: #kind, by: #by })
    });
    quote!(immediates: #immediates, instructions: #instructions, roles: #roles,)
}

pub fn helpers() -> TokenStream {
    quote! {
        #[allow(unused_imports)]
        use self::Piece::{Operand as At, Text};

        /// What an instruction has unless its entry says otherwise.
        #[allow(dead_code)]
        const USUAL: Instruction = Instruction {
            name: "",
            condition: Condition::ALWAYS,
            operands: &[],
            syntax: &[],
            body: Body::Sequence(&[]),
            size: 0,
            unit: 0,
            short_forms: &[],
            commutes: None,
            base_and_offset: None,
            inverse: None,
        };

        #[allow(dead_code)]
        const fn operand(name: &'static str, kind: OperandKind, access: Access) -> OperandDecl {
            OperandDecl { name, kind, access }
        }

        #[allow(dead_code)]
        const fn field(operand: u8, from: u8, to: u8, width: u8) -> Field {
            Field { operand, from, to, width }
        }

        #[allow(dead_code)]
        const fn encoding(fixed: u64, fields: &'static [Field]) -> Body {
            Body::Encoding { fixed, fields }
        }

        #[allow(dead_code)]
        const fn short(opcode: Opcode, long_operands: &'static [Arg]) -> ShortForm {
            ShortForm { opcode, long_operands }
        }

        #[allow(dead_code)]
        const fn with(opcode: Opcode, args: &'static [Arg]) -> Use {
            Use { opcode, args }
        }
    }
}

fn immediate(kind: &Immediate) -> TokenStream {
    let plain = fields!(kind; name, min, max, step, nonzero, pc_relative, shown_unsigned, default);
    let names = slice(&kind.names, |named| {
        let plain = fields!(named; text, value);
        quote!(NamedValue { #plain })
    });
    quote!(Immediate { #plain names: #names })
}

fn instruction(it: &Instruction, facts: &Facts, shared: &mut Shared) -> TokenStream {
    let operands = slice(&it.operands, |operand| {
        let args = [operand.name.rust(), operand.kind.rust(), operand.access.rust()];
        quote!(operand(#(#args),*))
    });
    let operands = shared.slice("OPERANDS", quote!(OperandDecl), operands);
    let syntax = slice(&it.syntax, |piece| match piece {
        Piece::Text(text) => quote!(Text(#text)),
        Piece::Operand(index) => call(quote!(At), index),
    });
    let (plain, body) = (fields!(it; name, size), body(&it.body, shared));
    let short_forms = slice(&it.short_forms, |short| {
        let (opcode, args) = (short.opcode.rust(), args(&short.long_operands, shared));
        quote!(short(#opcode, #args))
    });
    let unusual = [
        (it.condition != Condition::ALWAYS).then(|| fields!(it; condition)),
        (it.unit != 0).then(|| fields!(it; unit)),
        (!it.short_forms.is_empty()).then(|| quote!(short_forms: #short_forms,)),
        facts.commutes.map(|_| fields!(facts; commutes)),
        facts.base_and_offset.map(|_| fields!(facts; base_and_offset)),
        facts.inverse.as_ref().map(|inverse| used(inverse, shared)).map(|inverse| quote!(inverse: Some(#inverse),)),
    ];
    quote!(Instruction { #plain operands: #operands, syntax: #syntax, body: #body, #(#unusual)* ..USUAL })
}

fn call(function: TokenStream, arg: &impl Rust) -> TokenStream {
    let arg = arg.rust();
    quote!(#function(#arg))
}

fn body(body: &Body, shared: &mut Shared) -> TokenStream {
    match body {
        Body::Encoding { fixed, fields } => {
            let fields = slice(fields, |field| {
                let args = [field.operand, field.from, field.to, field.width].map(|number| number.rust());
                quote!(field(#(#args),*))
            });
            let (fixed, fields) = (hex(*fixed), shared.slice("FIELDS", quote!(Field), fields));
            quote!(encoding(#fixed, #fields))
        }
        Body::Sequence(steps) => {
            let steps = slice(steps, |step| match step {
                Step::Label(number) => call(quote!(Step::Label), number),
                Step::Use(step) => {
                    let step = used(step, shared);
                    quote!(Step::Use(#step))
                }
            });
            quote!(Body::Sequence(#steps))
        }
    }
}

fn used(used: &Use, shared: &mut Shared) -> TokenStream {
    let (opcode, args) = (used.opcode.rust(), args(&used.args, shared));
    quote!(with(#opcode, #args))
}

fn args(args: &[Arg], shared: &mut Shared) -> TokenStream {
    let args = slice(args, |it| arg(it, shared));
    shared.slice("ARGS", quote!(Arg), args)
}

fn arg(it: &Arg, shared: &mut Shared) -> TokenStream {
    match it {
        Arg::Operand(index) => call(quote!(Arg::Operand), index),
        Arg::Reg(reg) => call(quote!(Arg::Reg), reg),
        Arg::Imm(value) => call(quote!(Arg::Imm), value),
        Arg::Label(number) => call(quote!(Arg::Label), number),
        Arg::Modified(modifier, inner) => {
            let (modifier, inner) = (modifier.rust(), arg(inner, shared));
            quote!(Arg::Modified(#modifier, &#inner))
        }
        Arg::Computed(value) => {
            let function = numbers::of_operands(value, shared);
            quote!(Arg::Computed(#function))
        }
    }
}

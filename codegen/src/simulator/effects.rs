//! Code for what a meaning does: writes, accesses, jumps, and the externals that the simulator models.

use dagsmith_ops::{Op, Shape, Type};
use dagsmith_spec_lang::model::{Effect, Expr, Place};
use proc_macro2::TokenStream;
use quote::quote;

use super::values::{Code, Writer, type_code, type_of};
use crate::matcher::support::op_path;
use crate::tables::rust::Rust;

/// The type of a register or of an access, if the simulator can hold it.
pub(super) fn in_one_word(ty: Type) -> Result<Type, String> {
    let fits = ty.is_small_int() || ty.is_float() && ty.width() <= 64;
    if fits { Ok(ty) } else { Err(format!("{ty} in a register or in memory")) }
}

impl Writer<'_> {
    pub(super) fn effects(&mut self, effects: &[Effect]) -> Code {
        for effect in effects {
            let statement = match effect {
                Effect::Write(place, value) => self.write(*place, value)?,
                Effect::Do(expr) if expr.as_op() == Some(Op::Store) => self.store(expr.args())?,
                Effect::Do(expr) => self.value(expr).map(|_| quote!())?,
                Effect::If(test, then, otherwise) => {
                    let test = self.value(test)?;
                    let then = self.scoped(|this| this.effects(then))?;
                    let rest = self.scoped(|this| this.effects(otherwise))?;
                    let rest = (!rest.is_empty()).then(|| quote!(else { #rest }));
                    quote!(if #test & 1 != 0 { #then } #rest)
                }
            };
            self.emit(statement);
        }
        Ok(quote!())
    }

    fn write(&mut self, place: Place, value: &Expr) -> Code {
        let (ty, mut value) = (in_one_word(type_of(value))?, self.value(value)?);
        if self.model.floats.nan_boxing && ty.is_float() && ty.width() < 64 {
            let ty = type_code(ty);
            value = quote!(boxed(#ty, #value));
        }
        Ok(match place {
            Place::Operand(index) => {
                let index = index.rust();
                quote!(c.write(i.operands[#index], #value);)
            }
            Place::Register(reg) => {
                let unit = self.model.register(reg).units.start.rust();
                quote!(c.write_unit(#unit, #value);)
            }
        })
    }

    /// A store waits until the end, so that every load sees memory as it was.
    fn store(&mut self, args: &[Expr]) -> Code {
        let (ty, args) = (type_code(in_one_word(type_of(&args[1]))?), self.values(args)?);
        if !self.is_conditional() {
            self.stores.extend(quote!(c.store(ORDER, #ty, #(#args),*)?;));
            return Ok(quote!());
        }
        let cell = self.cell();
        self.stores.extend(quote!(if let Some((address, value)) = #cell { c.store(ORDER, #ty, address, value)?; }));
        Ok(quote!(#cell = Some((#(#args),*));))
    }

    fn last(&mut self, code: TokenStream) -> Code {
        self.is_last = true;
        Ok(code)
    }

    /// An operation that is not pure. `from` is the type in memory.
    pub(super) fn action(&mut self, op: Op, from: Type, expr: &Expr) -> Code {
        let (args, link) = (self.values(expr.args())?, self.model.register(self.model.stack.link).units.start.rust());
        let memory = || in_one_word(type_of(expr)).and(in_one_word(from)).map(type_code);
        match (op, &args[..]) {
            (Op::Load | Op::LoadSigned, [address]) => memory().map(|from| quote!(c.load(ORDER, #from, #address)?)),
            (Op::LoadUnsigned, [address]) => memory().map(|from| {
                let ty = type_code(type_of(expr));
                quote!(int(Op::ZExt, #ty, #from, [c.load(ORDER, #from, #address)?, 0, 0]))
            }),
            _ if matches!(op.shape(), Shape::Atomic(_)) => memory().map(|from| {
                let (op, padding) = (op_path(op), (args.len() < 3).then(|| quote!(0)));
                quote!(c.atomic(#op, ORDER, #from, [#(#args,)* #padding])?)
            }),
            (Op::Barrier, _) => Ok(quote!(())),
            (Op::Trap, _) => self.last(quote!(c.stop(Cause::Trap)?)),
            (Op::Breakpoint, _) => self.last(quote!(c.stop(Cause::Breakpoint)?)),
            (Op::Goto | Op::TailCall, [address]) => self.last(quote!(c.goto(#address))),
            (Op::Call, [address]) => self.last(quote!({ c.write_unit(#link, i.next_pc); c.goto(#address) })),
            (Op::Return, _) => self.last(quote!(c.goto(c.read(#link)))),
            _ => Err(op.name().to_owned()),
        }
    }

    pub(super) fn external(&mut self, name: &str, expr: &Expr) -> Code {
        let ty = type_of(expr);
        for part in expr.args().iter().chain((ty != Type::NONE).then_some(expr)) {
            in_one_word(type_of(part))?;
        }
        match (name, &self.values(expr.args())?[..], ty != Type::NONE) {
            ("system call", _, false) => self.last(quote!(c.system_call())),
            ("synchronize instructions", _, false) => self.last(quote!(c.synchronize())),
            ("order accesses", _, false) => Ok(quote!(())),
            ("reserve", [address], false) => Ok(quote!(c.reserve(#address))),
            ("store if reserved", [address, value], true) => {
                let ty = type_code(type_of(&expr.args()[1]));
                Ok(quote!(c.store_if_reserved(ORDER, #ty, #address, #value)?))
            }
            ("read control register", [number], true) => Ok(quote!(c.control(#number))),
            ("write control register", [number, value], false) => Ok(quote!(c.set_control(#number, #value))),
            ("cycles", [], true) => self.last(quote!(c.counts().cycles as i64)),
            ("instructions", [], true) => self.last(quote!(c.counts().instructions as i64)),
            _ => self.last(quote!(c.stop(Cause::NotModelled(#name))?)),
        }
    }
}

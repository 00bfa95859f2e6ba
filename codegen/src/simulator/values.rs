//! Code that computes a meaning's values.
//!
//! What cannot fail is computed first, and so from the state before the instruction. The rest is computed only in the
//! branches that need it.

use dagsmith_ops::{Environment, Op, Shape, Type, eval_float, eval_wide};
use dagsmith_spec_lang::derive::term;
use dagsmith_spec_lang::model::{Effect, Expr, ExprKind, Instruction, Model, OperandKind};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::matcher::support::op_path;
use crate::tables::rust::Rust;

const MOST_VALUES: u32 = 20_000;

/// Code, or what the simulator lacks for it.
pub(super) type Code = Result<TokenStream, String>;

/// A pair of braces, with the values that are known in it.
#[derive(Default)]
struct Scope {
    code: TokenStream,
    values: FxHashMap<Expr, Ident>,
}

pub(super) struct Writer<'a> {
    pub model: &'a Model,
    pub instruction: &'a Instruction,
    /// The first holds what cannot fail, and the last is being written.
    scopes: Vec<Scope>,
    can_fail: FxHashSet<&'a Expr>,
    /// An instruction that only moves a float's bits does not mind how it is boxed.
    unboxes: bool,
    /// For each value with an effect, the variable that holds it once it has happened.
    once: FxHashMap<Expr, Ident>,
    variables: u32,
    /// The stores, which follow all else.
    pub stores: TokenStream,
    pub is_last: bool,
}

fn expressions<'a>(effects: &'a [Effect], all: &mut Vec<&'a Expr>) {
    for effect in effects {
        let (Effect::Write(_, expr) | Effect::Do(expr) | Effect::If(expr, ..)) = effect;
        all.extend(expr.parts());
        if let Effect::If(_, then, otherwise) = effect {
            expressions(then, all);
            expressions(otherwise, all);
        }
    }
}

pub(super) fn type_of(expr: &Expr) -> Type {
    expr.ty().known().unwrap_or_default()
}

pub(super) fn type_code(ty: Type) -> TokenStream {
    if ty == Type::NONE { quote!(Type::NONE) } else { ty.rust() }
}

fn is_wide(expr: &Expr) -> bool {
    type_of(expr).width() > 64
}

fn has_effect(expr: &Expr) -> bool {
    expr.as_op().is_some_and(Op::has_effect) || matches!(expr.kind(), ExprKind::External(_))
}

/// Whether this part itself can be undefined, fault or have an effect.
fn can_fail(expr: &Expr) -> bool {
    match (expr.as_op(), expr.args()) {
        (Some(Op::Shl | Op::LShr | Op::AShr), [_, by]) if let Some(by) = by.as_const() => {
            !(0..type_of(expr).width().into()).contains(&by)
        }
        (Some(op), _) => term::is_partial(op) || matches!(op, Op::FloatToS | Op::FloatToU),
        (None, _) => has_effect(expr),
    }
}

/// The parts that computing `expr` needs whichever way its choices go.
fn always_needed<'e>(expr: &'e Expr, known: &mut FxHashMap<&'e Expr, FxHashSet<&'e Expr>>) -> FxHashSet<&'e Expr> {
    if let Some(parts) = known.get(expr) {
        return parts.clone();
    }
    let mut args: Vec<_> = expr.args().iter().map(|arg| always_needed(arg, known)).collect();
    if expr.as_op() == Some(Op::Select) {
        args = vec![&args[1] & &args[2], args.swap_remove(0)];
    }
    known.entry(expr).or_insert(args.into_iter().flatten().chain([expr]).collect()).clone()
}

impl<'a> Writer<'a> {
    pub fn new(model: &'a Model, instruction: &'a Instruction) -> Writer<'a> {
        let (mut parts, mut failing) = (Vec::new(), FxHashSet::default());
        expressions(&instruction.meaning, &mut parts);
        for &part in &parts {
            if can_fail(part) || part.args().iter().any(|arg| failing.contains(arg)) {
                failing.insert(part);
            }
        }
        let computes = |op: Op| op != Op::Bitcast && op.is_pure();
        let takes_float = |part: &Expr| part.args().iter().any(|arg| type_of(arg).is_float());
        let unboxes =
            model.floats.nan_boxing && parts.iter().any(|it| it.as_op().is_some_and(computes) && takes_float(it));
        let (once, stores) = Default::default();
        let scopes = vec![Scope::default()];
        Writer { model, instruction, scopes, can_fail: failing, unboxes, once, variables: 0, stores, is_last: false }
    }

    /// The function's body, and whether the instruction ends a block.
    pub fn step(mut self) -> Result<(TokenStream, bool), String> {
        let meaning = &self.instruction.meaning;
        let body = self.scoped(|this| this.effects(meaning))?;
        let (first, stores) = (&self.scopes[0].code, &self.stores);
        let mut parts = Vec::new();
        expressions(meaning, &mut parts);
        let asks = parts.iter().any(|part| matches!(part.kind(), ExprKind::External(_)));
        let end = if asks { quote!(c.proceed()) } else { quote!(Some(())) };
        Ok((quote!(#first #body #stores #end), self.is_last))
    }

    /// The contents of a pair of braces, which end with what `last` gives.
    pub fn scoped(&mut self, last: impl FnOnce(&mut Self) -> Code) -> Code {
        self.scopes.push(Scope::default());
        let last = last(self)?;
        let code = self.scopes.pop().map(|scope| scope.code);
        Ok(quote!(#code #last))
    }

    pub fn emit(&mut self, statement: TokenStream) {
        let last = self.scopes.len() - 1;
        self.scopes[last].code.extend(statement);
    }

    pub fn is_conditional(&self) -> bool {
        self.scopes.len() > 2
    }

    fn variable(&mut self) -> Ident {
        self.variables += 1;
        format_ident!("v{}", self.variables)
    }

    /// A variable of the whole step, which starts as `None`.
    pub fn cell(&mut self) -> Ident {
        let name = self.variable();
        self.scopes[0].code.extend(quote!(let mut #name = None;));
        name
    }

    /// An `i64`, or an `i128` for a wider type.
    pub fn value(&mut self, expr: &Expr) -> Code {
        if let Some(value) = expr.as_const() {
            let literal =
                if is_wide(expr) { Literal::i128_suffixed(value.into()) } else { Literal::i64_suffixed(value) };
            return Ok(quote!(#literal));
        }
        if let Some(name) = self.scopes.iter().find_map(|scope| scope.values.get(expr)) {
            return Ok(quote!(#name));
        }
        if self.variables > MOST_VALUES {
            return Err(format!("a meaning of more than {MOST_VALUES} values"));
        }
        let mut code = self.compute(expr)?;
        if has_effect(expr) && self.is_conditional() && !self.once.contains_key(expr) {
            let cell = self.cell();
            self.once.insert(expr.clone(), cell);
        }
        if let Some(cell) = self.once.get(expr) {
            code = quote!(match #cell { Some(done) => done, None => *#cell.insert(#code), });
        }
        let (name, depth) = (self.variable(), if self.can_fail.contains(expr) { self.scopes.len() - 1 } else { 0 });
        self.scopes[depth].code.extend(quote!(let #name = #code;));
        self.scopes[depth].values.insert(expr.clone(), name.clone());
        Ok(quote!(#name))
    }

    pub fn values(&mut self, exprs: &[Expr]) -> Result<Vec<TokenStream>, String> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn compute(&mut self, expr: &Expr) -> Code {
        let ty = type_of(expr);
        match *expr.kind() {
            ExprKind::Operand(index) => {
                let (place, kind) = (index.rust(), self.instruction.operands[usize::from(index)].kind);
                let operand = quote!(i.operands[#place]);
                if let OperandKind::Register(_) = kind { self.read(ty, operand) } else { Ok(operand) }
            }
            ExprKind::Register(reg) => self.read(ty, self.model.register(reg).units.start.rust()),
            ExprKind::Pc => Ok(quote!(i.pc)),
            ExprKind::NextPc => Ok(quote!(i.next_pc)),
            ExprKind::External(ref name) => self.external(name, expr),
            ExprKind::Op(Op::Select, _) => self.choice(expr),
            ExprKind::Op(op, from) if op.is_pure() => self.operation(op, from.known().unwrap_or_default(), expr),
            ExprKind::Op(op, from) => self.action(op, from.known().unwrap_or_default(), expr),
            ref other => Err(format!("{other:?}")),
        }
    }

    fn read(&self, ty: Type, register: TokenStream) -> Code {
        let code = type_code(super::effects::in_one_word(ty)?);
        let is_boxed = self.unboxes && ty.is_float() && ty.width() < 64;
        Ok(if is_boxed { quote!(unboxed(#code, c.read(#register))) } else { quote!(c.read(#register)) })
    }

    fn choice(&mut self, expr: &Expr) -> Code {
        // What both arms need is computed before them, or a chain of choices would double at each link.
        let needed = always_needed(expr, &mut FxHashMap::default());
        for part in expr.parts().into_iter().filter(|part| *part != expr && needed.contains(part)) {
            self.value(part)?;
        }
        let test = self.value(&expr.args()[0])?;
        let [then, otherwise] = [1, 2].map(|index| self.scoped(|this| this.value(&expr.args()[index])));
        let (then, otherwise) = (then?, otherwise?);
        Ok(quote!(if #test & 1 != 0 { #then } else { #otherwise }))
    }

    fn operation(&mut self, op: Op, from: Type, expr: &Expr) -> Code {
        let ty = type_of(expr);
        let (has_float, has_wide) = (ty.is_float() || from.is_float(), ty.width().max(from.width()) > 64);
        let is_known = match has_float {
            true => eval_float(op, ty, from, [1; 3], Environment::default()).is_some(),
            false => [0, 1].into_iter().any(|b| eval_wide(op, ty, from, [1, b, 1]).is_some()),
        };
        if !is_known {
            return Err(format!("{} on {}", op.name(), if from.width() > ty.width() { from } else { ty }));
        }
        let mut args = self.values(expr.args())?;
        if has_wide {
            args.iter_mut().for_each(|arg| *arg = quote!(i128::from(#arg)));
        }
        args.resize(3, quote!(0));
        let (path, ty, from) = (op_path(op), type_code(ty), type_code(from));
        let args = quote!(#path, #ty, #from, [#(#args),*]);
        let settle = if can_fail(expr) { quote!(?) } else { quote!(.unwrap_or(0)) };
        Ok(match () {
            _ if has_float => {
                let environment = self.environment(op);
                quote!(float(#args, #environment) #settle)
            }
            _ if is_wide(expr) => quote!(wide(#args) #settle),
            _ if has_wide => quote!(wide(#args) #settle as i64),
            _ if can_fail(expr) => quote!(partial(#args)?),
            _ => quote!(int(#args)),
        })
    }

    fn environment(&self, op: Op) -> TokenStream {
        let is_whole = matches!(op, Op::Floor | Op::Ceil | Op::Chop | Op::Round | Op::RoundEven);
        let kind = self.model.floats.rounding.filter(|_| !is_whole && op.shape() != Shape::FloatTest);
        let is_mode = |operand: OperandKind| kind.map(OperandKind::Immediate) == Some(operand);
        match self.instruction.operands.iter().position(|operand| is_mode(operand.kind)).map(Literal::usize_unsuffixed)
        {
            Some(index) => quote!(rounding(i.operands[#index])),
            None => quote!(NEAREST),
        }
    }
}

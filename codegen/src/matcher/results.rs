//! Code that makes a rule's right side.

use dagsmith_ops::Op;
use dagsmith_spec_lang::derive::term;
use dagsmith_spec_lang::model::{Expr, ExprKind, Model, Opcode, OperandKind};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use rustc_hash::{FxHashMap, FxHashSet};

use super::function::Action;
use super::pattern::{Mode, RuleCode};
use super::support::{number, op_path};

/// A block's statements, and the variable for each part that is made in it or before it.
#[derive(Default)]
struct Block {
    steps: TokenStream,
    made: FxHashMap<Expr, TokenStream>,
}

impl Block {
    fn bind(&mut self, part: &Expr, value: TokenStream) -> TokenStream {
        let name = format_ident!("r{}", self.made.len());
        self.steps.extend(quote!(let #name = #value;));
        self.made.insert(part.clone(), quote!(#name));
        quote!(#name)
    }
}

impl RuleCode<'_> {
    /// The code for the right side.
    pub(super) fn action(&mut self, comment: &str) -> Action {
        let (mut block, result) = (Block::default(), &self.rule.result);
        let result = match (self.mode, result.kind()) {
            (Mode::Select { model, number: rule, .. }, &ExprKind::Inst(opcode)) => {
                let (rule, instruction) = (number(rule as i64), self.instruction(model, opcode, result, &mut block));
                quote!(s.finish(#rule, #instruction))
            }
            (Mode::Select { number: rule, .. }, _) => {
                let (rule, node) = (number(rule as i64), self.node(result, &mut block));
                quote!(s.finish_with(#rule, #node))
            }
            (Mode::Rewrite(rule) | Mode::Expand(rule), _) => {
                let (rule, node) = (number(rule as i64), self.node(result, &mut block));
                quote!(b.finish(#rule, #node))
            }
        };
        Action { comment: comment.to_owned(), steps: block.steps, result }
    }

    /// An opcode and its inputs, as arguments for the next statement.
    fn instruction(&mut self, model: &Model, opcode: Opcode, part: &Expr, block: &mut Block) -> TokenStream {
        let args = model.instruction(opcode).inputs().zip(part.args());
        let inputs: Vec<_> = args.map(|((_, operand), arg)| self.input(model, operand.kind, arg, block)).collect();
        let name = self.support.opcode(model, opcode);
        block.steps.extend(quote!(let inputs = [#(#inputs),*];));
        quote!(#name, &inputs)
    }

    fn input(&mut self, model: &Model, kind: OperandKind, arg: &Expr, block: &mut Block) -> TokenStream {
        match (arg.kind(), kind) {
            (ExprKind::Target, _) => quote!(Input::Taken),
            (ExprKind::Register(reg), _) => {
                let reg = number(reg.0.into());
                quote!(Input::Reg(Reg(#reg)))
            }
            (&ExprKind::Inst(opcode), _) => block.made.get(arg).cloned().unwrap_or_else(|| {
                let instruction = self.instruction(model, opcode, arg, block);
                block.bind(arg, quote!(s.emit(#instruction)))
            }),
            (ExprKind::Modified(modifier), _) => {
                let (symbol, modifier) = (self.node(&arg.args()[0], block), number(modifier.0.into()));
                quote!(Input::Symbol(#symbol, Some(ModifierId(#modifier))))
            }
            (_, OperandKind::Register(_)) => {
                let node = self.node(arg, block);
                quote!(Input::Node(#node))
            }
            _ if term::is_constant(arg, &self.rule.captures) => {
                let value = self.number(arg);
                quote!(Input::Imm(#value))
            }
            _ => {
                let symbol = self.node(arg, block);
                quote!(Input::Symbol(#symbol, None))
            }
        }
    }

    /// The id of the node for `part`.
    fn node(&mut self, part: &Expr, block: &mut Block) -> TokenStream {
        let captured = if let ExprKind::Capture(index) = part.kind() { self.ids.get(index) } else { None };
        if let Some(id) = captured.or(block.made.get(part)) {
            return id.clone();
        }
        let builder = if self.selects() { quote!(s.builder()) } else { quote!(b) };
        let constant = |expr: &Expr| term::is_constant(expr, &self.rule.captures);
        let computed = constant(part) && (part.args().is_empty() || !matches!(self.mode, Mode::Expand(_)));
        let value = match (part.kind(), part.args()) {
            (ExprKind::Op(Op::Select, _), [test, then, otherwise]) if !computed && constant(test) => {
                self.choice(test, [then, otherwise], block)
            }
            (&ExprKind::Op(op, from), args) if !computed => {
                let args: Vec<_> = args.iter().map(|arg| self.node(arg, block)).collect();
                let (op, ty, from) = (op_path(op), self.ty(part.ty()), self.ty(from));
                quote!(#builder.make(#op, #ty, #from, &[#(#args),*]))
            }
            (ExprKind::Literal, [stored]) => {
                let (ty, value) = (self.ty(stored.ty()), self.number(stored));
                quote!(#builder.literal(#ty, #value))
            }
            _ => {
                let (ty, value) = (self.ty(part.ty()), self.number(part));
                quote!(#builder.int(#ty, #value))
            }
        };
        block.bind(part, value)
    }

    /// A select on a constant makes only the arm that it takes, since the other may be undefined.
    fn choice(&mut self, test: &Expr, arms: [&Expr; 2], block: &mut Block) -> TokenStream {
        let (holds, in_second) = (self.truth(test), arms[1].parts());
        let (mut pending, mut seen) = (vec![arms[0]], FxHashSet::default());
        while let Some(part) = pending.pop() {
            match in_second.contains(&part) {
                _ if !seen.insert(part) || term::is_constant(part, &self.rule.captures) => {}
                true => drop(self.node(part, block)),
                false => pending.extend(part.args()),
            }
        }
        let [then, otherwise] = arms.map(|arm| {
            let mut inner = Block { steps: TokenStream::new(), made: block.made.clone() };
            let (node, steps) = (self.node(arm, &mut inner), inner.steps);
            quote!({ #steps #node })
        });
        quote!(if #holds #then else #otherwise)
    }
}

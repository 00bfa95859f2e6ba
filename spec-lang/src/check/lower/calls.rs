//! Lowers calls of operations, functions, modifiers, built-ins and instructions.

use dagsmith_ops::Shape;

use super::terms::{Node, Var};
use super::{Local, Lowering, Position, Term};
use crate::check::Result;
use crate::check::names::{count, unknown};
use crate::check::scope::{End, Found, Scope};
use crate::model::{CaptureKind, ExprKind, ModifierId, Op, Opcode, Operand, OperandKind, Type};
use crate::syntax::ast::{self, Call, Definition, Expr, Name};
use crate::{Diagnostic, Span};

const BUILT_IN: [&str; 4] = ["width", "fits", "literal", "external"];

fn arity(call: &Call, name: &str, wanted: usize) -> Result<()> {
    if call.args.len() != wanted {
        bail!(call.span, "`{name}` takes {}, not {}", count(wanted, "argument"), call.args.len());
    }
    Ok(())
}

impl Lowering<'_> {
    pub(super) fn call(&mut self, call: &Call, scope: &Scope) -> Result<Term> {
        let checker = self.checker;
        let (name, written) = checker.word_in_scope(&call.callee, scope)?;
        let text = name.text.as_str();
        let opcode = checker.opcodes.find(text).filter(|_| self.position == Position::Result).transpose()?;
        let term = if let Some(opcode) = opcode {
            self.instruction(opcode, call, scope)?
        } else if let Some(Found::Other(Definition::Fn(parameters, body), home)) = checker.find(text, &written)? {
            arity(call, text, parameters.len())?;
            self.inline(call, scope, parameters, body, &home)?
        } else if let Some(modifier) = checker.modifiers.find(text).transpose()? {
            arity(call, text, 1)?;
            self.modifier(modifier, call, scope)?
        } else if BUILT_IN.contains(&text) {
            self.built_in(text, call, scope)?
        } else if let Some(op) = Op::from_name(text) {
            return self.operation(op, call, scope).and_then(|term| self.in_order(op, term, call.span));
        } else if let Some(signature) = checker.routines.find(text).transpose()? {
            arity(call, text, signature.parameters.len())?;
            self.call_routine(&name, &signature, call, scope)?
        } else {
            return Err(self.unknown_callee(&name, scope).into());
        };
        if let Some(ty) = &call.ty {
            self.terms.expect_type(term, checker.type_named(ty, scope)?, call.span)?;
        }
        Ok(term)
    }

    fn unknown_callee(&self, name: &Name, scope: &Scope) -> Diagnostic {
        let checker = self.checker;
        let others = Op::ALL.iter().map(|op| op.name()).filter(|name| Op::from_name(name).is_some());
        let others = others.chain(BUILT_IN).chain(scope.names()).chain(checker.modifiers.names());
        let others = others.chain(checker.routines.names());
        if self.position == Position::Result {
            return unknown("instruction or function", name, others.chain(checker.opcodes.names()));
        }
        let error = unknown("operation or function", name, others);
        match checker.opcodes.find(&name.text) {
            Some(_) => error.help("an instruction can be named only on a rule's right side, or in a step"),
            None => error,
        }
    }

    fn arguments(&mut self, args: &[Expr], scope: &Scope) -> Result<Vec<Term>> {
        args.iter().map(|arg| self.expr(arg, scope)).collect()
    }

    fn inline(&mut self, call: &Call, scope: &Scope, parameters: &[Name], body: &Expr, home: &Scope) -> Result<Term> {
        if self.inlining.contains(&body.span) {
            let error = Diagnostic::error(call.span, format!("`{}` calls itself", call.callee.text));
            return Err(error.help("functions are inlined; use a `for` loop").into());
        }
        let args = self.arguments(&call.args, scope)?.into_iter().map(Local::Variable);
        let locals = parameters.iter().map(|name| name.text.clone()).zip(args).collect();
        let outer = (std::mem::replace(&mut self.locals, locals), self.position);
        self.position = Position::Value;
        self.inlining.push(body.span);
        let result = self.expr(body, home)?;
        self.inlining.pop();
        (self.locals, self.position) = outer;
        Ok(result)
    }

    fn modifier(&mut self, id: ModifierId, call: &Call, scope: &Scope) -> Result<Term> {
        let model = &self.checker.model;
        let arg = self.typed(&call.args[0], model.word, scope)?;
        let is_symbol =
            |&(_, kind, term): &(Name, CaptureKind, Term)| term == arg && matches!(kind, CaptureKind::Symbol(_));
        let is_address = self.captures.iter().any(is_symbol)
            || matches!(self.terms.node(arg), Node::Plain(ExprKind::Literal | ExprKind::Target));
        let node = match &model.modifier(id).value {
            _ if is_address => Node::Plain(ExprKind::Modified(id)),
            Some(value) => Node::Apply(value.clone()),
            None => bail!(call.span, "`{}` has no value on a number", model.modifier(id).name),
        };
        self.terms.push(node, self.terms.ty(arg), vec![arg], call.span)
    }

    fn built_in(&mut self, name: &str, call: &Call, scope: &Scope) -> Result<Term> {
        let checker = self.checker;
        let (node, ty, args) = match (name, &call.args[..]) {
            ("width", [of]) => (Node::Width(self.type_of(of, scope)?), None, &[][..]),
            ("literal", [_]) => (Node::Plain(ExprKind::Literal), Some(checker.model.word), &call.args[..]),
            ("fits", [Expr { kind: ast::ExprKind::Name(kind), .. }, _]) => {
                (Node::Plain(ExprKind::Fits(checker.immediate_named(kind, scope)?)), Some(Type::I1), &call.args[1..])
            }
            ("external", [Expr { kind: ast::ExprKind::Text(what), .. }, args @ ..]) => {
                (Node::Plain(ExprKind::External(what.as_str().into())), None, args)
            }
            ("fits", _) => bail!(call.span, "`fits` takes an operand kind and a constant"),
            ("external", _) => bail!(call.span, "`external` takes a description in quotes, then any values"),
            _ => bail!(call.span, "`{name}` takes 1 argument, not {}", call.args.len()),
        };
        let args = self.arguments(args, scope)?;
        if name == "fits" {
            self.carry(args[0], checker.model.word, call.args[1].span);
        }
        let ty = self.var(ty);
        self.terms.push(node, ty, args, call.span)
    }

    fn var(&mut self, ty: Option<Type>) -> Var {
        match ty {
            Some(ty) => self.terms.known(ty),
            None => self.terms.fresh(),
        }
    }

    /// The type that `expr` names or has. Its value is not used.
    fn type_of(&mut self, expr: &Expr, scope: &Scope) -> Result<Var> {
        if let ast::ExprKind::Name(name) = &expr.kind
            && self.local(&name.text).is_none()
            && let Some(ty) = self.checker.find_type(name, scope)?
        {
            return Ok(self.terms.known(ty));
        }
        let reads = self.reads;
        let term = self.expr(expr, scope)?;
        self.reads = reads;
        Ok(self.terms.ty(term))
    }

    /// `<T>` is a conversion's result, what memory holds in an access, and else the type of the operands.
    fn operation(&mut self, op: Op, call: &Call, scope: &Scope) -> Result<Term> {
        let given = call.ty.as_ref().map(|ty| self.checker.type_named(ty, scope)).transpose()?;
        let (main, other) = (self.var(given), self.terms.fresh());
        let [test, none, word] = [Type::I1, Type::NONE, self.checker.model.word].map(|ty| self.terms.known(ty));
        let (result, from, first, rest) = match op.shape() {
            Shape::Int(_) | Shape::Float(_) => (main, None, main, main),
            Shape::IntTest | Shape::FloatTest => (test, Some(main), main, main),
            Shape::Convert => (main, Some(other), other, other),
            Shape::Select => (main, None, test, main),
            Shape::Load if op != Op::Load => (other, Some(main), word, word),
            Shape::Load | Shape::Atomic(_) => (main, Some(main), word, main),
            Shape::Store => (none, Some(main), word, main),
            Shape::Effect(_) | Shape::Branch if given.is_some() => bail!(call.span, "`{}` takes no type", op.name()),
            Shape::Effect(_) => (none, None, word, word),
            Shape::Branch => (none, None, test, test),
            Shape::Leaf | Shape::Internal(_) => {
                let error = Diagnostic::error(call.span, format!("`{}` cannot be called", op.name()));
                return Err(error.help("capture a constant as `#k`, and an address as `(s: symbol)`").into());
            }
        };
        arity(call, op.name(), op.arity())?;
        let args = self.arguments(&call.args, scope)?;
        for (index, (&term, arg)) in args.iter().zip(&call.args).enumerate() {
            self.terms.expect(term, if index == 0 { first } else { rest }, arg.span)?;
        }
        self.terms.push(Node::Op(op, from), result, args, call.span)
    }

    fn instruction(&mut self, opcode: Opcode, call: &Call, scope: &Scope) -> Result<Term> {
        let checker = self.checker;
        let instruction = checker.model.instruction(opcode);
        if instruction.origin == crate::model::Origin::Short {
            bail!(call.callee.span, "`{}` is a short form; name the instruction that it stands for", instruction.name);
        }
        self.condition = checker.both(self.condition, instruction.condition, call.callee.span)?;
        let inputs: Vec<&Operand> = instruction.inputs().map(|(_, operand)| operand).collect();
        let defaults = checker.defaults(instruction, &inputs, call)?;
        let mut args = Vec::new();
        for (arg, operand) in call.args.iter().zip(&inputs) {
            args.push(self.argument(arg, operand, scope)?);
        }
        for value in defaults {
            args.push(self.number(value, call.span)?);
        }
        let ty = match instruction.outputs().collect::<Vec<_>>()[..] {
            [] => Type::NONE,
            [(_, result)] => checker.model.type_of(result.kind),
            _ => bail!(call.span, "`{}` has several results, which rules do not support yet", instruction.name),
        };
        let ty = self.terms.known(ty);
        self.terms.push(Node::Plain(ExprKind::Inst(opcode)), ty, args, call.span)
    }

    fn number(&mut self, value: i64, span: Span) -> Result<Term> {
        self.terms.leaf(ExprKind::Const(value), self.checker.model.word, span)
    }

    fn argument(&mut self, arg: &Expr, operand: &Operand, scope: &Scope) -> Result<Term> {
        let checker = self.checker;
        let ty = checker.model.type_of(operand.kind);
        if let ast::ExprKind::Name(name) = &arg.kind
            && self.local(&name.text).is_none()
            && let End::Name(word, _) = checker.follow_name(name, scope)?
            && self.local(&word.text).is_none()
        {
            match operand.kind {
                OperandKind::Register(_) if checker.registers.find(&word.text).is_some() => {
                    return self.terms.leaf(ExprKind::Register(checker.fixed_register(&word, operand)?), ty, arg.span);
                }
                OperandKind::Immediate(kind) => {
                    if let Some(value) = checker.named_value(kind, &word, scope)? {
                        return self.number(value, arg.span);
                    }
                }
                OperandKind::Register(_) => {}
            }
        }
        let term = self.expr(arg, scope)?;
        self.carry(term, ty, arg.span);
        Ok(term)
    }
}

//! Meanings and conditions as text in the spec language, with loops unrolled and functions inlined.

use dagsmith_ops::{Shape, zero_extend};
use rustc_hash::FxHashMap;

use super::{Arg, Body, Condition, Effect, Expr, ExprKind, Instruction, Model, Op, Place, Step, Ty, Type, Use};
use crate::syntax::Operator;

/// How tightly a name, a call or a unary operator binds: more than any binary operator.
const ATOM: u8 = u8::MAX;
/// A part that is used twice is given a name if its text is longer than this.
const REPEATABLE: usize = 24;

/// An expression's text, and the level of its outermost operator.
#[derive(Clone)]
struct Text(String, u8);

impl Text {
    /// Every inner operator gets parentheses, except in a chain of one level.
    fn inside(&self, level: u8) -> String {
        if self.1 == ATOM || self.1 == level { self.0.clone() } else { format!("({})", self.0) }
    }
}

struct Printer<'a> {
    model: &'a Model,
    instruction: &'a Instruction,
    texts: FxHashMap<&'a Expr, Text>,
}

impl Model {
    /// An instruction's meaning on one line.
    pub fn show_meaning(&self, instruction: &Instruction) -> String {
        self.show_effects(&instruction.meaning, instruction)
    }

    /// The steps of an alias or a sequence on one line.
    pub fn show_steps(&self, instruction: &Instruction) -> String {
        let Body::Sequence(steps) = &instruction.body else { return String::new() };
        let shown = steps.iter().map(|step| match step {
            Step::Label(number) => format!("L{number}:"),
            Step::Use(Use { opcode, args }) => {
                let args: Vec<String> = args.iter().map(|arg| self.show_arg(arg, instruction)).collect();
                format!("{}({});", self.instruction(*opcode).name, args.join(", "))
            }
        });
        shown.collect::<Vec<_>>().join(" ")
    }

    fn show_arg(&self, arg: &Arg, outer: &Instruction) -> String {
        match arg {
            Arg::Operand(index) => outer.operands[usize::from(*index)].name.clone(),
            Arg::Reg(reg) => self.register(*reg).names[0].clone(),
            Arg::Imm(value) => value.to_string(),
            Arg::Label(number) => format!("L{number}"),
            Arg::Modified(id, inner) => format!("{}({})", self.modifier(*id).name, self.show_arg(inner, outer)),
            Arg::Computed(value) => self.show_effects(&[Effect::Do(value.clone())], outer),
        }
    }

    fn show_effects(&self, effects: &[Effect], instruction: &Instruction) -> String {
        let mut roots = Vec::new();
        expressions(effects, &mut roots);
        let all = Expr::new(ExprKind::Target, Ty::NONE, roots, instruction.span);
        let parts = all.parts();
        let mut uses = FxHashMap::<&Expr, u32>::default();
        parts.iter().flat_map(|part| part.args()).for_each(|arg| *uses.entry(arg).or_default() += 1);
        let mut printer = Printer { model: self, instruction, texts: FxHashMap::default() };
        let mut statements = Vec::new();
        for part in parts.into_iter().filter(|part| **part != all) {
            let mut text = printer.expr(part);
            if uses[part] > 1 && text.0.len() > REPEATABLE {
                let name = format!("v{}", statements.len());
                statements.push(format!("let {name} = {}", text.0));
                text = Text(name, ATOM);
            }
            printer.texts.insert(part, text);
        }
        statements.extend(effects.iter().map(|effect| printer.effect(effect)));
        statements.join("; ")
    }

    /// A condition, without the features that others in it imply. It is empty if it always holds.
    pub fn show_condition(&self, condition: Condition) -> String {
        let with = |bits: u64| self.features.iter().enumerate().filter(move |(index, _)| bits >> index & 1 != 0);
        let mut needed = condition.all;
        for (index, feature) in with(condition.all) {
            if needed >> index & 1 != 0 {
                needed &= !feature.implies.0 | 1 << index;
            }
        }
        let present = with(needed).map(|(_, feature)| feature.name.clone());
        let absent = with(condition.none).map(|(_, feature)| format!("!{}", feature.name));
        present.chain(absent).collect::<Vec<_>>().join(" && ")
    }
}

fn expressions(effects: &[Effect], found: &mut Vec<Expr>) {
    for effect in effects {
        let (Effect::Write(_, expr) | Effect::Do(expr) | Effect::If(expr, ..)) = effect;
        found.push(expr.clone());
        if let Effect::If(_, then, otherwise) = effect {
            expressions(then, found);
            expressions(otherwise, found);
        }
    }
}

impl Printer<'_> {
    fn effect(&self, effect: &Effect) -> String {
        let block = |effects: &[Effect]| effects.iter().map(|it| self.effect(it)).collect::<Vec<_>>().join("; ");
        let text = |expr| &self.texts[expr].0;
        match effect {
            Effect::Write(place, value) => format!("{} = {}", self.place(*place), text(value)),
            Effect::Do(goto) if goto.as_op() == Some(Op::Goto) => format!("goto {}", text(&goto.args()[0])),
            Effect::Do(expr) => text(expr).clone(),
            Effect::If(test, then, otherwise) if otherwise.is_empty() => {
                format!("if {} {{ {} }}", text(test), block(then))
            }
            Effect::If(test, then, otherwise) => {
                format!("if {} {{ {} }} else {{ {} }}", text(test), block(then), block(otherwise))
            }
        }
    }

    fn place(&self, place: Place) -> String {
        match place {
            Place::Operand(index) => self.instruction.operands[usize::from(index)].name.clone(),
            Place::Register(reg) => self.model.register(reg).names[0].clone(),
        }
    }

    fn call(&self, callee: &str, first: Option<String>, expr: &Expr) -> String {
        let args: Vec<String> =
            first.into_iter().chain(expr.args().iter().map(|arg| self.texts[arg].0.clone())).collect();
        format!("{callee}({})", args.join(", "))
    }

    fn expr(&self, expr: &Expr) -> Text {
        let text = match expr.kind() {
            ExprKind::Const(value) if expr.ty() == Type::I1.into() => (*value != 0).to_string(),
            ExprKind::Const(bits) if let Some(ty) = expr.ty().known().filter(|ty| ty.is_float()) => {
                format!("bitcast<{ty}>({:#x})", zero_extend(*bits, ty.width().min(64)))
            }
            ExprKind::Const(value) if (-0x1000..0x1000).contains(value) => value.to_string(),
            ExprKind::Const(value) => format!("{}{:#x}", if *value < 0 { "-" } else { "" }, value.unsigned_abs()),
            ExprKind::Operand(index) => self.place(Place::Operand(*index)),
            ExprKind::Register(reg) => self.place(Place::Register(*reg)),
            ExprKind::Pc => "pc".to_owned(),
            ExprKind::NextPc => "next_pc".to_owned(),
            ExprKind::Modified(modifier) => self.call(&self.model.modifier(*modifier).name, None, expr),
            ExprKind::External(what) => self.call("external", Some(format!("{what:?}")), expr),
            ExprKind::Op(op, from) => return self.operation(*op, *from, expr),
            other => unreachable!("a meaning has no {other:?}"),
        };
        Text(text, ATOM)
    }

    fn operation(&self, op: Op, from: Ty, expr: &Expr) -> Text {
        let args = expr.args();
        let arg = |index: usize, level| self.texts[&args[index]].inside(level);
        let spells = |operator: &&Operator| operator.on_ints == (op, false) || operator.on_floats == Some((op, false));
        let is_truth = expr.ty() == Type::I1.into();
        match (op, Operator::all().iter().filter(|it| is_truth || !it.is_logical()).find(spells)) {
            (Op::Select, _) => {
                Text(format!("{} ? {} : {}", self.texts[&args[0]].inside(3), arg(1, ATOM), arg(2, 0)), 0)
            }
            (Op::Xor, _) if args[1].as_const() == Some(-1) => {
                Text(format!("{}{}", if is_truth { "!" } else { "~" }, arg(0, ATOM)), ATOM)
            }
            (Op::FNeg, _) => Text(format!("-{}", arg(0, ATOM)), ATOM),
            (_, Some(operator)) => {
                let left = arg(0, if operator.is_comparison() { ATOM } else { operator.level });
                Text(format!("{left} {} {}", operator.text, arg(1, ATOM)), operator.level)
            }
            (_, None) => {
                let ty = match op.shape() {
                    Shape::Convert if matches!(op, Op::SExt | Op::ZExt) && expr.ty() == self.model.word.into() => None,
                    Shape::Convert => expr.ty().known(),
                    Shape::Load => from.known(),
                    _ => None,
                };
                let callee = ty.map_or(op.name().to_owned(), |ty| format!("{}<{ty}>", op.name()));
                Text(self.call(&callee, None, expr), ATOM)
            }
        }
    }
}

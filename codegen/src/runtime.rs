//! Writes the runtime library as LLVM IR, in one file for each width of word.
//!
//! The root crate picks routines from that text, and relies on its form: an empty line between routines, `@` before
//! every routine's name, and `signext` on each `i32` parameter and result that is narrower than the word.

use std::collections::HashMap;

use dagsmith_ops::{Op, Type};
use dagsmith_spec_lang::Sources;
use dagsmith_spec_lang::model::routine::{Action, Block, Exit, Library, Routine};
use dagsmith_spec_lang::model::{Expr, ExprKind};

use crate::{Files, Mistakes};

/// Checks the runtime library, and gives `runtime/i32.ll` and `runtime/i64.ll`.
pub fn runtime() -> Result<Files, Mistakes> {
    let mut sources = Sources::default();
    let libraries =
        dagsmith_spec_lang::runtime(&mut sources).map_err(|diagnostics| Mistakes { sources, diagnostics })?;
    let file = |library: &Library| (format!("runtime/{}.ll", library.word).into(), module(library));
    Ok(Files(libraries.iter().map(file).collect()))
}

fn module(library: &Library) -> String {
    let mut text = "; Generated from the runtime library's spec by `cargo xtask regen`. Do not edit.\n".to_owned();
    for routine in &library.routines {
        text += &Printer::new(routine, library.word).routine();
    }
    text
}

fn type_name(ty: Type) -> String {
    match ty {
        Type::NONE => "void".to_owned(),
        Type::F16 => "half".to_owned(),
        Type::BF16 => "bfloat".to_owned(),
        Type::F32 => "float".to_owned(),
        Type::F64 => "double".to_owned(),
        Type::F80 => "x86_fp80".to_owned(),
        Type::F128 => "fp128".to_owned(),
        _ => ty.to_string(),
    }
}

fn type_of(expr: &Expr) -> Type {
    expr.ty().known().expect("only the prelude has type variables")
}

/// A block's text, apart from its label and its phis.
#[derive(Clone, Default)]
struct Printed<'r> {
    lines: String,
    /// The names of the values that are worked out here.
    values: HashMap<&'r Expr, String>,
    /// For each parameter, the entries of its phi.
    incoming: Vec<Vec<String>>,
}

struct Printer<'r> {
    routine: &'r Routine,
    word: Type,
    blocks: Vec<Printed<'r>>,
    current: usize,
    temporaries: usize,
}

impl<'r> Printer<'r> {
    fn new(routine: &'r Routine, word: Type) -> Self {
        let empty = |block: &Block| Printed { incoming: vec![Vec::new(); block.params.len()], ..Printed::default() };
        Printer { routine, word, blocks: routine.blocks.iter().map(empty).collect(), current: 0, temporaries: 0 }
    }

    fn routine(mut self) -> String {
        let Routine { name, is_exported, result, blocks } = self.routine;
        let linkage = if *is_exported { "" } else { "internal " };
        let mut text = format!("\ndefine {linkage}{} nounwind {{\n", self.signature(*result, name, &blocks[0].params));
        for (index, block) in blocks.iter().enumerate() {
            self.current = index;
            block.actions.iter().for_each(|action| self.action(action));
            self.exit(&block.exit);
        }
        for (index, block) in blocks.iter().enumerate() {
            if index > 0 {
                text += &format!("b{index}:\n");
                for (param, entries) in block.params.iter().zip(self.blocks[index].incoming.clone()) {
                    let (name, ty) = (self.value(param), type_name(type_of(param)));
                    text += &format!("  {name} = phi {ty} {}\n", entries.join(", "));
                }
            } else {
                text += "b0:\n";
            }
            text += &self.blocks[index].lines;
        }
        text + "}\n"
    }

    /// The part that a definition and a call share.
    fn signature(&mut self, result: Type, name: &str, args: &'r [Expr]) -> String {
        let word = self.word;
        let extension = |ty: Type| if ty == Type::I32 && ty != word { "signext " } else { "" };
        let arg = |arg| format!("{} {}{}", type_name(type_of(arg)), extension(type_of(arg)), self.value(arg));
        let args: Vec<String> = args.iter().map(arg).collect();
        format!("{}{} @{name}({})", extension(result), type_name(result), args.join(", "))
    }

    fn line(&mut self, text: &str) {
        self.blocks[self.current].lines += &format!("  {text}\n");
    }

    fn temporary(&mut self, instruction: &str) -> String {
        self.temporaries += 1;
        let name = format!("%t{}", self.temporaries);
        self.line(&format!("{name} = {instruction}"));
        name
    }

    fn typed(&mut self, expr: &'r Expr) -> String {
        format!("{} {}", type_name(type_of(expr)), self.value(expr))
    }

    /// The operand for a pure value, which is worked out now unless a dominator has done so.
    fn value(&mut self, expr: &'r Expr) -> String {
        let mut dominators = std::iter::successors(Some(self.current), |&block| self.routine.blocks[block].dominator);
        if let Some(name) = dominators.find_map(|block| self.blocks[block].values.get(expr)) {
            return name.clone();
        }
        let instruction = match *expr.kind() {
            ExprKind::Const(value) if type_of(expr) == Type::I1 => return (value != 0).to_string(),
            ExprKind::Const(bits) if type_of(expr).is_float() => {
                format!("bitcast {} {bits} to {}", type_of(expr).as_int(), type_name(type_of(expr)))
            }
            ExprKind::Const(value) => return value.to_string(),
            ExprKind::Operand(index) => return format!("%v{index}"),
            ExprKind::Op(op, _) => self.operation(op, expr),
            _ => unreachable!("the checker refuses {expr:?} in a routine"),
        };
        let name = self.temporary(&instruction);
        self.blocks[self.current].values.insert(expr, name.clone());
        name
    }

    fn operation(&mut self, op: Op, expr: &'r Expr) -> String {
        let keyword = match op {
            Op::Lt | Op::Ge => format!("icmp s{}", op.name()),
            Op::Eq | Op::Ne | Op::ULt | Op::UGe => format!("icmp {}", op.name()),
            _ => op.name().to_owned(),
        };
        let first = self.typed(&expr.args()[0]);
        match &expr.args()[1..] {
            [second] => format!("{keyword} {first}, {}", self.value(second)),
            [yes, no] => format!("{keyword} {first}, {}, {}", self.typed(yes), self.typed(no)),
            _ => format!("{keyword} {first} to {}", type_name(type_of(expr))),
        }
    }

    fn pointer(&mut self, address: &'r Expr) -> String {
        let cast = format!("inttoptr {} to ptr", self.typed(address));
        format!("ptr {}", self.temporary(&cast))
    }

    fn action(&mut self, action: &'r Action) {
        let (effect, result) = match action {
            Action::Compute(value) => return drop(self.value(value)),
            Action::Perform { effect, result } => (effect, result),
        };
        let (ty, args) = (type_of(effect), effect.args());
        let instruction = match effect.kind() {
            ExprKind::External(callee) => format!("call {}", self.signature(ty, callee, args)),
            ExprKind::Op(Op::Store, _) => format!("store {}, {}", self.typed(&args[1]), self.pointer(&args[0])),
            _ => format!("load {}, {}", type_name(ty), self.pointer(&args[0])),
        };
        let name = if ty == Type::NONE { String::new() } else { self.value(result) + " = " };
        self.line(&(name + &instruction));
    }

    fn exit(&mut self, exit: &'r Exit) {
        let instruction = match exit {
            Exit::Jump(to, args) => {
                for (index, arg) in args.iter().enumerate() {
                    let entry = format!("[{}, %b{}]", self.value(arg), self.current);
                    self.blocks[*to].incoming[index].push(entry);
                }
                format!("br label %b{to}")
            }
            Exit::Branch(test, [yes, no]) => format!("br {}, label %b{yes}, label %b{no}", self.typed(test)),
            Exit::Return(Some(value)) => format!("ret {}", self.typed(value)),
            Exit::Return(None) => "ret void".to_owned(),
        };
        self.line(&instruction);
    }
}

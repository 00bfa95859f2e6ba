//! Proves that the back end never lacks a rule, whichever features are on.
//!
//! Legalization reduces every operation to those that are listed here, or to ones that the target says it has. Only a
//! rule with no guard, whose operands are plain captures, counts as cover.

use crate::Diagnostic;
use crate::derive::term::{both, implies};
use crate::derive::{Derived, RoleKind, Signature};
use crate::model::{ClassId, Condition, Model, Op, Type};

const ARITHMETIC: [(Op, &str); 8] = [
    (Op::Add, "+"),
    (Op::Sub, "-"),
    (Op::And, "&"),
    (Op::Or, "|"),
    (Op::Xor, "^"),
    (Op::Shl, "<<"),
    (Op::LShr, ">>u"),
    (Op::AShr, ">>"),
];
const COMPARISONS: [(Op, &str); 6] =
    [(Op::Eq, "=="), (Op::Ne, "!="), (Op::Lt, "<"), (Op::Ge, ">="), (Op::ULt, "<u"), (Op::UGe, ">=u")];
const CONTROL: [(Op, &str); 5] = [
    (Op::Branch, "branch(test)"),
    (Op::Goto, "goto(address)"),
    (Op::Call, "call(address)"),
    (Op::TailCall, "tail_call(address)"),
    (Op::Return, "return()"),
];

struct Prover<'a> {
    model: &'a Model,
    derived: &'a Derived,
    gaps: Vec<Diagnostic>,
}

/// An error for each operation or job that nothing does under some set of features.
pub(super) fn gaps(model: &Model, derived: &Derived) -> Vec<Diagnostic> {
    let mut prover = Prover { model, derived, gaps: Vec::new() };
    prover.words();
    prover.memory();
    for (class, id) in model.classes.iter().zip(0..).filter(|&(class, id)| class.widest == ClassId(id)) {
        prover.class(ClassId(id), class.ty, class.condition);
    }
    prover.gaps
}

/// Features under which `given` holds and none of `covers` does.
fn uncovered(model: &Model, given: Condition, covers: &[Condition]) -> Option<Condition> {
    if covers.iter().any(|&cover| implies(model, given, cover)) {
        return None;
    }
    let Some(possible) = covers.iter().find_map(|&cover| both(model, given, cover)) else { return Some(given) };
    let open = (possible.all | possible.none) & !(given.all | given.none);
    let feature = open & open.wrapping_neg();
    let cases = [Condition { all: 0, none: feature }, Condition { all: feature, none: 0 }];
    cases.into_iter().filter_map(|case| both(model, given, case)).find_map(|given| uncovered(model, given, covers))
}

impl Prover<'_> {
    fn words(&mut self) {
        let (word, none, always) = (self.model.word, Type::NONE, Condition::ALWAYS);
        for (op, operator) in ARITHMETIC {
            self.need_rule(always, &[(op, word, none)], &format!("x {operator} y"));
        }
        for (op, operator) in COMPARISONS {
            self.need_rule(always, &[(op, Type::I1, word)], &format!("x {operator} y"));
        }
        for (op, pattern) in CONTROL {
            self.need_rule(always, &[(op, none, none)], pattern);
        }
        for op in [Op::Symbol, Op::GotSymbol] {
            self.need_rule(always, &[(op, word, none)], &format!("(s: {})", op.name()));
        }
        for (kind, meaning) in [
            (RoleKind::LoadImmediate, "rd = imm"),
            (RoleKind::AddImmediate, "rd = rs + imm"),
            (RoleKind::Add, "rd = rs1 + rs2"),
            (RoleKind::And, "rd = rs1 & rs2"),
            (RoleKind::Jump, "goto target"),
        ] {
            self.need_role(always, kind, meaning);
        }
    }

    fn memory(&mut self) {
        let (word, always) = (self.model.word, Condition::ALWAYS);
        for ty in [Type::I8, Type::I16, Type::I32].into_iter().filter(|ty| ty.width() < word.width()) {
            let loads = [(Op::LoadUnsigned, word, ty), (Op::LoadSigned, word, ty)];
            self.need_rule(always, &loads, &format!("zext(load<{ty}>(address))"));
            self.need_rule(always, &[(Op::Store, Type::NONE, ty)], &format!("store(address, (value: {ty}))"));
        }
        // A target with no compare-and-swap leaves atomics to the library.
        for swap in self.derived.legal.iter().filter(|legal| legal.signature.op == Op::CompareSwap) {
            let has_barrier =
                |selection: &crate::derive::Selection| selection.rule.pattern.as_op() == Some(Op::Barrier);
            if !self.derived.selections.iter().any(has_barrier) {
                return self.need_rule(swap.condition, &[], "barrier(order)");
            }
        }
    }

    fn class(&mut self, class: ClassId, ty: Type, condition: Condition) {
        if ty.is_int() && ty != self.model.word {
            return;
        }
        self.need_rule(condition, &[(Op::Const, ty, Type::NONE)], &format!("(#k: {ty})"));
        self.need_rule(condition, &[(Op::Load, ty, ty)], &format!("load<{ty}>(address)"));
        self.need_rule(condition, &[(Op::Store, Type::NONE, ty)], &format!("store(address, (value: {ty}))"));
        let name = &self.model.class(class).name;
        self.need_role(condition, RoleKind::Copy(class), &format!("rd = rs` on `{name}"));
        self.need_role(condition, RoleKind::Load(class), &format!("rd = load<{ty}>(base + imm)` on `{name}"));
        self.need_role(condition, RoleKind::Store(class), &format!("store(base + imm, rs)` on `{name}"));
    }

    /// Any one of `choices` will do.
    fn need_rule(&mut self, given: Condition, choices: &[(Op, Type, Type)], pattern: &str) {
        let is_wanted = |Signature { op, ty, from }| choices.contains(&(op, ty, from));
        let covers = self.derived.legal.iter().filter(|legal| is_wanted(legal.signature)).map(|legal| legal.condition);
        let help = format!("declare an instruction with that meaning, or add `rule {pattern} => ...;` with no guard");
        self.need(given, covers.collect(), format!("nothing selects `{pattern}`"), help);
    }

    fn need_role(&mut self, given: Condition, kind: RoleKind, meaning: &str) {
        let roles = self.derived.roles.iter().filter(|role| role.kind == kind);
        let covers = roles.map(|role| self.model.instruction(role.by.opcode).condition).collect();
        let help = "frames, spills and jumps need one after selection; an alias or a sequence will do";
        self.need(given, covers, format!("no instruction means `{meaning}`"), help.to_owned());
    }

    fn need(&mut self, given: Condition, covers: Vec<Condition>, lack: String, help: String) {
        let model = self.model;
        let Some(gap) = both(model, given, given).and_then(|given| uncovered(model, given, &covers)) else { return };
        let features = model.features.iter().zip(0..).filter(|(_, bit)| (gap.all | gap.none) >> bit & 1 != 0);
        let features: Vec<_> = features
            .map(|(feature, bit)| format!("{}{}", if gap.all >> bit & 1 != 0 { "" } else { "!" }, feature.name))
            .collect();
        let when = if features.is_empty() { String::new() } else { format!(" if `{}`", features.join(" && ")) };
        self.gaps.push(Diagnostic::error(model.span, format!("{lack}{when}")).help(help));
    }
}

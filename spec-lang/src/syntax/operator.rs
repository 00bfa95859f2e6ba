//! The binary operators, and the operations that they stand for.

use dagsmith_ops::Op;

/// An operation, and whether it takes the operands in the other order.
pub type Meaning = (Op, bool);

/// A binary operator.
#[derive(Debug)]
pub struct Operator {
    pub text: &'static str,
    /// A greater level binds more tightly.
    pub level: u8,
    pub on_ints: Meaning,
    /// `!=` is the opposite of what this gives.
    pub on_floats: Option<Meaning>,
}

const COMPARISON: u8 = 3;

const fn operator(text: &'static str, level: u8, on_ints: Op, on_floats: Option<Op>) -> Operator {
    let on_floats = if let Some(op) = on_floats { Some((op, false)) } else { None };
    Operator { text, level, on_ints: (on_ints, false), on_floats }
}

const fn comparison(text: &'static str, on_ints: Meaning, on_floats: Option<Meaning>) -> Operator {
    Operator { text, level: COMPARISON, on_ints, on_floats }
}

static OPERATORS: [Operator; 25] = [
    operator("||", 1, Op::Or, None),
    operator("&&", 2, Op::And, None),
    comparison("==", (Op::Eq, false), Some((Op::FEq, false))),
    comparison("!=", (Op::Ne, false), Some((Op::FEq, false))),
    comparison("<", (Op::Lt, false), Some((Op::FLt, false))),
    comparison(">", (Op::Lt, true), Some((Op::FLt, true))),
    comparison(">=", (Op::Ge, false), Some((Op::FLe, true))),
    comparison("<=", (Op::Ge, true), Some((Op::FLe, false))),
    comparison("<u", (Op::ULt, false), None),
    comparison(">u", (Op::ULt, true), None),
    comparison(">=u", (Op::UGe, false), None),
    comparison("<=u", (Op::UGe, true), None),
    operator("|", 4, Op::Or, None),
    operator("^", 5, Op::Xor, None),
    operator("&", 6, Op::And, None),
    operator("<<", 7, Op::Shl, None),
    operator(">>", 7, Op::AShr, None),
    operator(">>u", 7, Op::LShr, None),
    operator("+", 8, Op::Add, Some(Op::FAdd)),
    operator("-", 8, Op::Sub, Some(Op::FSub)),
    operator("*", 9, Op::Mul, Some(Op::FMul)),
    operator("/", 9, Op::SDiv, Some(Op::FDiv)),
    operator("/u", 9, Op::UDiv, None),
    operator("%", 9, Op::SRem, Some(Op::FRem)),
    operator("%u", 9, Op::URem, None),
];

impl Operator {
    pub fn all() -> &'static [Operator] {
        &OPERATORS
    }

    pub fn is_comparison(&self) -> bool {
        self.level == COMPARISON
    }

    /// Whether it works on truth values only.
    pub fn is_logical(&self) -> bool {
        self.level < COMPARISON
    }
}

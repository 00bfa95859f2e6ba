//! Runs checked routines. It panics at an undefined result, and at an access that is misaligned or out of bounds.

use dagsmith_ops::{Op, Type, eval};
use dagsmith_spec_lang::model::routine::{Action, Exit, Library};
use dagsmith_spec_lang::model::{Expr, ExprKind};
use ethnum::{I256, U256};

pub struct Interpreter<'l> {
    library: &'l Library,
    pub memory: Vec<u8>,
    pub is_big_endian: bool,
}

/// The values of a routine's names, each sign-extended from its width.
type Frame = [I256; 256];

fn type_of(expr: &Expr) -> Type {
    expr.ty().known().unwrap()
}

fn wrap(value: I256, ty: Type) -> I256 {
    value << (256 - ty.width()) >> (256 - ty.width())
}

fn unsigned(value: I256, ty: Type) -> U256 {
    value.as_u256() & U256::MAX >> (256 - ty.width())
}

fn slot(name: &Expr) -> usize {
    let ExprKind::Operand(index) = *name.kind() else { panic!("{name:?} is not a name") };
    index.into()
}

fn value(expr: &Expr, frame: &Frame) -> I256 {
    let (op, from) = match *expr.kind() {
        ExprKind::Const(value) => return value.into(),
        ExprKind::Op(op, from) => (op, from.known().unwrap()),
        _ => return frame[slot(expr)],
    };
    let (ty, args) = (type_of(expr), expr.args());
    let (a, input) = (value(&args[0], frame), type_of(&args[0]));
    match op {
        Op::Select => return value(&args[if a != 0 { 1 } else { 2 }], frame),
        Op::Bitcast => return a,
        _ => {}
    }
    let b = args.get(1).map_or(I256::ZERO, |b| value(b, frame));
    let result = match ty.is_small_int() && input.is_small_int() {
        true => eval(op, ty, from, [a.as_i64(), b.as_i64(), 0]).map(I256::from),
        false => wide(op, input, a, b).map(|result| wrap(result, ty)),
    };
    result.unwrap_or_else(|| panic!("`{}` of {a} and {b} is undefined at `{input}`", op.name()))
}

/// The operations on integers that are too wide for [`eval`].
fn wide(op: Op, ty: Type, a: I256, b: I256) -> Option<I256> {
    let amount = || u32::try_from(b).ok().filter(|&amount| amount < ty.width());
    Some(match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a << amount()?,
        Op::AShr => a >> amount()?,
        Op::LShr => (unsigned(a, ty) >> amount()?).as_i256(),
        Op::Eq => (a == b).into(),
        Op::Ne => (a != b).into(),
        Op::Lt => (a < b).into(),
        Op::Ge => (a >= b).into(),
        Op::ULt => (a.as_u256() < b.as_u256()).into(),
        Op::UGe => (a.as_u256() >= b.as_u256()).into(),
        Op::Trunc | Op::SExt => a,
        Op::ZExt => unsigned(a, ty).as_i256(),
        _ => return None,
    })
}

impl<'l> Interpreter<'l> {
    pub fn new(library: &'l Library) -> Self {
        Interpreter { library, memory: Vec::new(), is_big_endian: false }
    }

    pub fn word(&self) -> Type {
        self.library.word
    }

    /// Calls a routine on the bits of its arguments, and gives the bits of its result.
    pub fn call(&mut self, name: &str, args: &[u128]) -> u128 {
        self.run(name, args.iter().map(|&arg| arg.into()).collect()).as_u128()
    }

    fn run(&mut self, name: &str, mut args: Vec<I256>) -> U256 {
        let routines = &self.library.routines;
        let index = routines.binary_search_by_key(&name, |routine| &routine.name);
        let routine = &routines[index.unwrap_or_else(|_| panic!("there is no routine `{name}`"))];
        let (mut frame, mut next) = ([I256::ZERO; 256], 0);
        loop {
            let block = &routine.blocks[next];
            assert_eq!(block.params.len(), args.len());
            block.params.iter().zip(args).for_each(|(param, arg)| frame[slot(param)] = wrap(arg, type_of(param)));
            for action in &block.actions {
                if let Action::Perform { effect, result } = action {
                    frame[slot(result)] = self.perform(effect, &frame);
                }
            }
            (next, args) = match &block.exit {
                Exit::Jump(to, args) => (*to, args.iter().map(|arg| value(arg, &frame)).collect()),
                Exit::Branch(test, targets) => (targets[usize::from(value(test, &frame) == 0)], Vec::new()),
                Exit::Return(None) => return U256::ZERO,
                Exit::Return(Some(result)) => return unsigned(value(result, &frame), routine.result),
            };
        }
    }

    fn perform(&mut self, effect: &Expr, frame: &Frame) -> I256 {
        let args: Vec<I256> = effect.args().iter().map(|arg| value(arg, frame)).collect();
        let mut result = U256::ZERO;
        match effect.kind() {
            ExprKind::External(name) => result = self.run(name, args),
            ExprKind::Op(op, ty) => {
                let (address, size) = (args[0].as_usize(), ty.known().unwrap().bytes() as usize);
                assert!(address.is_multiple_of(size), "an access of {size} bytes at {address}");
                for (index, byte) in self.memory[address..][..size].iter_mut().enumerate() {
                    let place = 8 * if self.is_big_endian { size - 1 - index } else { index };
                    match op {
                        Op::Load => result |= U256::from(*byte) << place,
                        _ => *byte = (args[1] >> place).as_u8(),
                    }
                }
            }
            _ => panic!("{effect:?} is not an effect"),
        }
        if type_of(effect) == Type::NONE { I256::ZERO } else { wrap(result.as_i256(), type_of(effect)) }
    }
}

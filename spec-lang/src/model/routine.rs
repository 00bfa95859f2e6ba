//! The routines of the runtime library, as blocks in which each value is defined once.
//!
//! An [`ExprKind::Operand`](super::ExprKind::Operand) names a block's parameter or a step's result, and an
//! [`ExprKind::External`](super::ExprKind::External) is a call of the routine with that name.

use super::{Expr, Type};

/// The runtime library for one width of word.
#[derive(Clone, Debug)]
pub struct Library {
    /// The type of addresses.
    pub word: Type,
    /// The routines, by name.
    pub routines: Vec<Routine>,
}

/// A function that is compiled for each target.
#[derive(Clone, Debug)]
pub struct Routine {
    /// Its symbol.
    pub name: String,
    /// Whether programs may call it.
    pub is_exported: bool,
    /// The type that it returns, or [`Type::NONE`].
    pub result: Type,
    /// The first is the entry, whose parameters are the routine's. A block comes after its dominator.
    pub blocks: Vec<Block>,
}

/// Steps that run in order. `V` differs only while types are being inferred.
#[derive(Clone, Debug)]
pub struct Block<V = Expr> {
    /// A block that every path to this one goes through, unless this is the entry.
    pub dominator: Option<usize>,
    /// The names of the values that it receives.
    pub params: Vec<V>,
    /// What it does.
    pub actions: Vec<Action<V>>,
    /// Where it goes then.
    pub exit: Exit<V>,
}

/// One step of a [`Block`].
#[derive(Clone, Debug)]
pub enum Action<V = Expr> {
    /// Works out a value that depends on nothing but its operands, for later steps to use.
    Compute(V),
    /// Does a load, a store or a call.
    Perform {
        /// What is done. Its arguments are pure.
        effect: V,
        /// The name of what it gives, whose type may be [`Type::NONE`].
        result: V,
    },
}

/// How a [`Block`] ends.
#[derive(Clone, Debug)]
pub enum Exit<V = Expr> {
    /// Goes to a block, with a value for each of its parameters.
    Jump(usize, Vec<V>),
    /// Goes to the first block if the test holds, and else to the second. They have no parameters.
    Branch(V, [usize; 2]),
    /// Leaves the routine.
    Return(Option<V>),
}

impl<V> Block<V> {
    /// The same block with each value converted. `convert` is also told whether the value is an effect.
    pub(crate) fn try_map<W, E>(&self, convert: impl Fn(&V, bool) -> Result<W, E>) -> Result<Block<W>, E> {
        let pure = |value| convert(value, false);
        let all = |values: &[V]| values.iter().map(|value| convert(value, false)).collect::<Result<_, E>>();
        let mut actions = Vec::new();
        for action in &self.actions {
            actions.push(match action {
                Action::Compute(value) => Action::Compute(pure(value)?),
                Action::Perform { effect, result } => {
                    Action::Perform { effect: convert(effect, true)?, result: pure(result)? }
                }
            });
        }
        let exit = match &self.exit {
            Exit::Jump(to, args) => Exit::Jump(*to, all(args)?),
            Exit::Branch(test, targets) => Exit::Branch(pure(test)?, *targets),
            Exit::Return(value) => Exit::Return(value.as_ref().map(pure).transpose()?),
        };
        Ok(Block { dominator: self.dominator, params: all(&self.params)?, actions, exit })
    }
}

//! Where a calling convention puts each argument and result.

use dagsmith_machine::{Convention, Reg};
use dagsmith_ops::Type;
use smallvec::SmallVec;

use crate::dag::Passing;

/// A register, or an offset among the stack arguments.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Location {
    Register(Reg),
    Stack(u32),
}

/// How one value travels.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) enum Route {
    /// As a float.
    Float(Location),
    /// As words, in the order of memory.
    Words(SmallVec<[Location; 2]>),
    /// As a pointer to a copy.
    Indirect(Location),
}

impl Route {
    /// Whether it needs nothing of the caller's frame.
    pub fn is_in_registers(&self) -> bool {
        let is_register = |location: &Location| matches!(location, Location::Register(_));
        match self {
            Route::Float(location) => is_register(location),
            Route::Words(locations) => locations.iter().all(is_register),
            Route::Indirect(_) => false,
        }
    }
}

/// Hands out registers and stack space to values in order.
pub(super) struct Router {
    convention: &'static Convention,
    word: Type,
    ints: &'static [Reg],
    floats: &'static [Reg],
    ints_taken: usize,
    pub stack_bytes: u32,
}

impl Router {
    pub fn for_arguments(convention: &'static Convention, word: Type) -> Router {
        let floats = convention.floats.as_ref().map_or(&[][..], |floats| floats.args);
        Router { convention, word, ints: convention.int_args, floats, ints_taken: 0, stack_bytes: 0 }
    }

    /// The routes of a function's results, or `None` if they are returned in memory.
    pub fn results(
        convention: &'static Convention,
        word: Type,
        results: impl Iterator<Item = Passing>,
    ) -> Option<SmallVec<[Route; 2]>> {
        let floats = convention.floats.as_ref().map_or(&[][..], |floats| floats.results);
        let mut router = Router { ints: convention.int_results, floats, ..Router::for_arguments(convention, word) };
        results.map(|passing| Some(router.route(passing)).filter(Route::is_in_registers)).collect()
    }

    /// The integer registers that no value has taken.
    pub fn free_ints(&self) -> &'static [Reg] {
        self.ints.get(self.ints_taken..).unwrap_or_default()
    }

    pub fn route(&mut self, passing: Passing) -> Route {
        let convention = self.convention;
        if let Some(reg) = convention.static_chain.filter(|_| passing.is_static_chain) {
            return Route::Words([Location::Register(reg)].into_iter().collect());
        }
        let words = passing.ty.width().div_ceil(self.word.width());
        if let Some(floats) = convention.floats.as_ref().filter(|_| passing.ty.is_float())
            && passing.ty.width() <= floats.max_width
            && !(passing.is_variadic && floats.variadic_in_int)
        {
            if let Some(&reg) = self.floats.split_off_first() {
                return Route::Float(Location::Register(reg));
            }
            if !floats.overflow_to_int {
                return Route::Float(self.on_stack(words));
            }
        }
        if convention.indirect_above.is_some_and(|most| words > most) {
            return Route::Indirect(self.next_word());
        }
        if words == 2 {
            self.prepare_for_pair(passing.is_variadic);
        }
        Route::Words((0..words).map(|_| self.next_word()).collect())
    }

    fn prepare_for_pair(&mut self, is_variadic: bool) {
        if if is_variadic { self.convention.even_variadic_pairs } else { self.convention.even_pairs } {
            self.ints_taken = self.ints_taken.next_multiple_of(2);
        }
        if self.free_ints().len() < if self.convention.split_pairs { 1 } else { 2 } {
            self.ints_taken = self.ints.len();
            self.align_stack(2);
        }
    }

    pub fn next_word(&mut self) -> Location {
        let Some(&reg) = self.free_ints().first() else { return self.on_stack(1) };
        self.ints_taken += 1;
        Location::Register(reg)
    }

    fn align_stack(&mut self, words: u32) {
        self.stack_bytes =
            self.stack_bytes.next_multiple_of((words * self.word.bytes()).min(self.convention.stack_align));
    }

    fn on_stack(&mut self, words: u32) -> Location {
        self.align_stack(words);
        let offset = self.stack_bytes;
        self.stack_bytes += words * self.word.bytes();
        Location::Stack(offset)
    }
}

#[cfg(test)]
mod tests {
    use dagsmith_machine::{Condition, Extension, FloatPassing};

    use super::*;

    static THREE_WORDS: Convention = Convention {
        name: "test",
        condition: Condition::ALWAYS,
        int_args: &[Reg(0), Reg(1), Reg(2)],
        int_results: &[Reg(0)],
        floats: Some(FloatPassing {
            args: &[Reg(8)],
            results: &[Reg(8)],
            max_width: 32,
            overflow_to_int: true,
            variadic_in_int: true,
        }),
        saved: &[],
        static_chain: None,
        stack_align: 16,
        even_pairs: false,
        even_variadic_pairs: true,
        split_pairs: true,
        indirect_above: Some(2),
        elf_flags: 0,
    };

    fn routes(types: &[Type], is_variadic: bool) -> String {
        let mut router = Router::for_arguments(&THREE_WORDS, Type::I32);
        let route = |&ty| router.route(Passing { is_variadic, ..Passing::new(ty, Extension::Any) });
        format!("{:?}", types.iter().map(route).collect::<Vec<_>>()).replace("Register(Reg", "r(").replace("))", ")")
    }

    #[test]
    fn floats_overflow_to_integer_registers_and_pairs_split() {
        assert_eq!(
            routes(&[Type::F32, Type::F32, Type::I128, Type::F64, Type::I64], false),
            "[Float(r((8)), Words([r((0)]), Indirect(r((1)), Words([r((2), Stack(0)]), Words([Stack(8), Stack(12)])]"
        );
    }

    #[test]
    fn variadic_pairs_start_at_even_registers() {
        assert_eq!(routes(&[Type::F32, Type::I64], true), "[Words([r((0)]), Words([r((2), Stack(0)])]");
    }

    #[test]
    fn results_that_do_not_fit_go_to_memory() {
        let fit = |types: &[Type]| {
            Router::results(&THREE_WORDS, Type::I32, types.iter().map(|&ty| Passing::new(ty, Extension::Any))).is_some()
        };
        assert!(fit(&[Type::I32, Type::F32]));
        assert!(!fit(&[Type::I64]));
    }
}

//! One random function, which stores what it computes, and the helpers that all kinds of statement share.
//!
//! Every result is defined: poison appears only in the arm of a `select` that is not taken, and the bits of a NaN are
//! never seen.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;

use fastrand::Rng;

use super::types::{I32, Type, Value, list};

/// The entries in each type's table of inputs.
pub const POOL_SIZE: u32 = 64;

/// A function `@case<number>(i32 %round, ptr %out)`, with the functions and data that only it uses.
#[derive(Default)]
pub struct Case {
    pub number: u32,
    pub text: String,
    /// The types whose tables of inputs it reads.
    pub pools: BTreeSet<Type>,
    /// Where each observed value starts in the output, and its name.
    pub observed: Vec<(u32, String)>,
    pub output_bytes: u32,
}

/// What the code at one point may use.
#[derive(Clone, Default)]
pub struct Scope {
    pub values: Vec<Value>,
    /// Pointers to initialized memory.
    pub regions: Vec<String>,
}

/// The function that is being written.
#[derive(Default)]
pub struct Function {
    /// What goes at the top of the entry block.
    pub slots: Vec<String>,
    pub lines: Vec<String>,
    pub name: String,
    pub block: String,
    pub scope: Scope,
}

pub struct Generator {
    pub rng: Rng,
    /// The width of a pointer.
    pub word: u32,
    pub case: Case,
    pub function: Function,
    /// How many graphs and calls the current statement is within.
    pub depth: u32,
    /// The few types that most values have, so that they feed each other.
    palette: Vec<Type>,
    /// The kinds of statement in this case. One may be listed several times.
    statements: Vec<Statement>,
    used: HashSet<String>,
    names: u32,
}

type Statement = fn(&mut Generator);

impl Case {
    pub fn new(number: u32, seed: u64, word: u32) -> Case {
        let mut rng = Rng::with_seed(seed << 32 | u64::from(number));
        // The reference compiler gets phis of one-lane vectors wrong.
        let (has_floats, lanes) = (rng.u32(..4) == 0, (rng.u32(..8) == 0).then(|| [2, 2, 3, 4, 8][rng.usize(..5)]));
        let mut palette: Vec<_> = (0..rng.u32(1..4)).map(|_| Type::random_int(&mut rng)).collect();
        let mut statements: Vec<Statement> = vec![Generator::arithmetic; 6];
        statements
            .extend([Generator::conversion, Generator::choice, Generator::chain, Generator::chain] as [Statement; 4]);
        let rare: [Statement; 8] = [
            Generator::tied_assembly,
            Generator::memory,
            Generator::memory,
            Generator::atomic,
            Generator::graph,
            Generator::graph,
            Generator::call,
            Generator::aggregate,
        ];
        statements.extend(rare.into_iter().filter(|_| rng.u32(..3) == 0));
        if has_floats {
            palette.extend((0..rng.u32(1..4)).map(|_| Type::random_float(&mut rng)));
        }
        if lanes.is_some() {
            palette = palette
                .into_iter()
                .map(|ty| Type { lanes, width: ty.width.min(if ty.is_float { 64 } else { 72 }), ..ty })
                .collect();
            statements.extend([Generator::lanes as Statement; 3]);
        }
        let (case, function) = (Case { number, ..Case::default() }, Function::default());
        let mut generator =
            Generator { rng, word, case, function, depth: 0, palette, statements, used: HashSet::new(), names: 0 };
        generator.start_function(format!("@case{number}"));
        generator.body();
        generator.line("ret void");
        generator.finish_function("void", "");
        generator.case
    }
}

impl Generator {
    pub fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    pub fn any_type(&mut self) -> Type {
        self.palette[self.rng.usize(..self.palette.len())]
    }

    /// A new name for a value or a block.
    pub fn local(&mut self) -> String {
        self.names += 1;
        format!("%v{}", self.names)
    }

    pub fn global(&mut self) -> String {
        self.names += 1;
        format!("@case{}.{}", self.case.number, self.names)
    }

    /// Defines a global variable, and gives its name.
    pub fn data(&mut self, definition: impl Display) -> String {
        let name = self.global();
        self.case.text += &format!("{name} = {definition}\n");
        name
    }

    pub fn line(&mut self, text: impl Display) {
        self.function.lines.push(format!("  {text}"));
    }

    /// Adds an instruction whose result has no [`Type`], and gives its name.
    pub fn untyped(&mut self, instruction: impl Display) -> String {
        let name = self.local();
        self.line(format!("{name} = {instruction}"));
        name
    }

    pub fn emit(&mut self, ty: Type, instruction: impl Display) -> Value {
        Value { ty, text: self.untyped(instruction) }
    }

    pub fn binary(&mut self, op: &str, a: &Value, b: &Value) -> Value {
        self.emit(a.ty, format!("{op} {a}, {}", b.text))
    }

    pub fn compare(&mut self, predicate: &str, a: &Value, b: &Value) -> Value {
        self.emit(a.ty.ints(1), format!("{}cmp {predicate} {a}, {}", if a.ty.is_float { 'f' } else { 'i' }, b.text))
    }

    pub fn select(&mut self, condition: &Value, yes: &Value, no: &Value) -> Value {
        self.emit(yes.ty, format!("select {condition}, {yes}, {no}"))
    }

    pub fn cast(&mut self, op: &str, value: &Value, to: Type) -> Value {
        if value.ty == to { value.clone() } else { self.emit(to, format!("{op} {value} to {to}")) }
    }

    /// Calls an intrinsic whose name ends in its result's type.
    pub fn intrinsic(&mut self, name: &str, ty: Type, args: &[&Value]) -> Value {
        self.emit(ty, format!("call {ty} @llvm.{name}.{}({})", ty.suffix(), list(args)))
    }

    pub fn offset(&mut self, pointer: &str, bytes: u32) -> String {
        self.untyped(format!("getelementptr i8, ptr {pointer}, i32 {bytes}"))
    }

    /// Lets later statements use a value.
    pub fn keep(&mut self, value: Value) {
        self.function.scope.values.push(value);
    }

    /// An entry of a table with `len` entries, which changes with the round.
    pub fn entry_of(&mut self, table: &str, ty: Type, len: u32) -> Value {
        let (stride, start) = (self.rng.i128(0..8) * 2 + 1, self.rng.i128(0..len.into()));
        let mut index = Value { ty: I32, text: "%round".to_owned() };
        for (op, operand) in [("mul", stride), ("add", start), ("urem", len.into())] {
            index = self.binary(op, &index, &I32.of(operand));
        }
        let place = self.untyped(format!("getelementptr {ty}, ptr {table}, {index}"));
        self.emit(ty, format!("load {ty}, ptr {place}"))
    }

    /// A value that the compiler cannot know. A truncated one has other bits above it in its register.
    pub fn input(&mut self, ty: Type) -> Value {
        let stored = if !ty.is_float && ty.width < 64 && self.one_in(3) { ty.ints(64) } else { ty };
        self.case.pools.insert(stored);
        let loaded = self.entry_of(&format!("@pool.{}", stored.suffix()), stored, POOL_SIZE);
        self.cast("trunc", &loaded, ty)
    }

    /// A value of the type: usually a recent one.
    pub fn variable(&mut self, ty: Type) -> Value {
        let mut known: Vec<_> = self.function.scope.values.iter().filter(|value| value.ty == ty).cloned().collect();
        let value = if known.is_empty() || self.one_in(1 + 2 * known.len() as u32) {
            let value = self.fresh(ty);
            self.keep(value.clone());
            value
        } else {
            let index = if self.one_in(3) { known.len() - 1 } else { self.rng.usize(..known.len()) };
            known.swap_remove(index)
        };
        self.used.insert(value.text.clone());
        value
    }

    fn fresh(&mut self, ty: Type) -> Value {
        if ty == ty.ints(1) && !self.one_in(4) {
            let compared = Type { lanes: ty.lanes, ..self.any_type() };
            if compared != ty {
                return self.comparison(compared);
            }
        }
        self.input(ty)
    }

    /// A variable or a constant.
    pub fn operand(&mut self, ty: Type) -> Value {
        if self.one_in(3) { ty.random_constant(&mut self.rng) } else { self.variable(ty) }
    }

    /// Room in the output, and its address.
    pub fn output(&mut self, name: &str, bytes: u32) -> String {
        let start = self.case.output_bytes;
        self.case.observed.push((start, format!("{name} in {}", self.function.name)));
        self.case.output_bytes += bytes.next_multiple_of(8);
        self.offset("%out", start)
    }

    pub fn observe(&mut self, value: &Value) {
        self.used.insert(value.text.clone());
        let shown = if value.ty.is_float {
            self.without_nan(value)
        } else {
            let (op, unit) = (self.one_of(&["sext", "zext"]), self.one_of(&[8, 32, 64]));
            self.cast(op, value, value.ty.ints(value.ty.width.next_multiple_of(unit)))
        };
        let place = self.output(&value.text, shown.ty.bits() / 8);
        self.line(format!("store {shown}, ptr {place}, align 8"));
    }

    /// Observes the memory and the unused values that were added since `outer`.
    pub fn observe_since(&mut self, outer: &Scope) {
        let Scope { values, regions } = self.function.scope.clone();
        for value in &values[outer.values.len()..] {
            if !self.used.contains(&value.text) || self.one_in(8) {
                self.observe(value);
            }
        }
        regions[outer.regions.len()..].iter().for_each(|region| self.observe_region(region));
    }

    pub fn statements(&mut self, count: u32) {
        for _ in 0..count {
            self.statements[self.rng.usize(..self.statements.len())](self);
        }
    }

    /// Some functions keep more values alive than there are registers.
    pub fn body(&mut self) {
        let crowd = if self.one_in(16) { self.rng.u32(10..45) } else { 0 };
        for _ in 0..crowd {
            let ty = self.any_type().scalar();
            let value = self.input(ty);
            self.keep(value);
        }
        let count = self.rng.u32(2..14) / (self.depth + 1);
        self.statements(count + crowd / 2);
        self.observe_since(&Scope::default());
    }

    /// Gives the function that was being written.
    pub fn start_function(&mut self, name: String) -> Function {
        std::mem::replace(&mut self.function, Function { name, block: "%entry".to_owned(), ..Function::default() })
    }

    pub fn finish_function(&mut self, result: &str, more_params: &str) {
        let attributes = [" \"frame-pointer\"=\"all\"", " optsize"].get(self.rng.usize(..8)).unwrap_or(&"");
        let Function { slots, lines, name, .. } = &self.function;
        let body = [&slots[..], &lines[..]].concat().join("\n");
        self.case.text +=
            &format!("define {result} {name}(i32 %round, ptr %out{more_params}){attributes} {{\nentry:\n{body}\n}}\n");
    }
}

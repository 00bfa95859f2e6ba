//! Random arithmetic, comparisons and conversions, on scalars and on vectors alike.

use super::case::Generator;
use super::types::{Type, Value, list};

const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
const FLOAT_PREDICATES: [&str; 16] =
    ["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"];

impl Generator {
    pub fn arithmetic(&mut self) {
        let ty = self.any_type();
        let result = if ty.is_float { self.float_arithmetic(ty) } else { self.int_arithmetic(ty) };
        self.keep(result);
    }

    /// A few shifts, masks and extensions whose results have one use each, as selection's larger patterns need.
    pub fn chain(&mut self) {
        let ty = self.any_type();
        let mut value = self.variable(ty.ints(ty.width));
        for _ in 0..self.rng.u32(2..7) {
            value = self.link(&value);
        }
        let result = self.convert(&value, ty.ints(ty.width));
        self.keep(result);
    }

    fn link(&mut self, value: &Value) -> Value {
        let ty = value.ty;
        let (op, other) = match self.rng.u32(..12) {
            0..=2 => (self.one_of(&["shl", "lshr", "ashr"]), self.shift_amount(ty)),
            3 | 4 => {
                let (any, low) = (self.rng.u32(1..=ty.width.min(64)), self.one_of(&[0, 0, 0, 1, 2, 3, 8]));
                let ones = ((1i128 << self.one_of(&[any, 1, 5, 6, 8, 16, 32])) - 1) << low;
                ("and", ty.of(if self.one_in(4) { !ones } else { ones }))
            }
            5..=7 => (self.one_of(&["add", "add", "sub", "mul", "and", "or", "xor"]), self.operand(ty)),
            8 => ("xor", ty.of(-1)),
            9 => {
                let (predicate, bound) =
                    (self.one_of(&PREDICATES), if self.rng.bool() { ty.of(0) } else { self.operand(ty) });
                let truth = self.compare(predicate, value, &bound);
                return self.convert(&truth, ty);
            }
            _ => {
                let width = self.one_of(&[8, 16, 32, 32, 64, 64]);
                return self.convert(value, ty.ints(width));
            }
        };
        let is_swapped = matches!(op, "add" | "sub") && self.rng.bool();
        if is_swapped { self.binary(op, &other, value) } else { self.binary(op, value, &other) }
    }

    /// Two operands, of which the first is seldom a constant.
    pub fn pair(&mut self, ty: Type) -> (Value, Value) {
        (if self.one_in(4) { self.operand(ty) } else { self.variable(ty) }, self.operand(ty))
    }

    fn int_arithmetic(&mut self, ty: Type) -> Value {
        match self.rng.u32(..20) {
            0..=7 => {
                let (op, (a, b)) =
                    (self.one_of(&["add", "add", "sub", "mul", "and", "and", "or", "xor"]), self.pair(ty));
                self.binary(op, &a, &b)
            }
            8..=11 => {
                let (op, a, amount) = (self.one_of(&["shl", "lshr", "ashr"]), self.operand(ty), self.shift_amount(ty));
                self.binary(op, &a, &amount)
            }
            12 | 13 => self.division(ty),
            14 => self.with_promise(ty),
            15 => self.checked(ty),
            _ => self.int_intrinsic(ty),
        }
    }

    fn shift_amount(&mut self, ty: Type) -> Value {
        if self.rng.bool() {
            let any = self.rng.u32(..ty.width);
            return ty.of((self.one_of(&[any, any, 1, 2, 3, ty.width / 2, ty.width - 1]) % ty.width).into());
        }
        let amount = self.variable(ty);
        if ty.width.is_power_of_two() || self.rng.bool() {
            self.binary("and", &amount, &ty.of((1 << ty.width.ilog2()) - 1))
        } else {
            self.intrinsic("umin", ty, &[&amount, &ty.of((ty.width - 1).into())])
        }
    }

    /// Neither zero nor minus one, unless the type has nothing else.
    fn divisor(&mut self, ty: Type) -> Value {
        if ty.width <= 2 {
            return ty.of(1);
        }
        if self.one_in(3) {
            let any = self.variable(ty);
            let raised = self.binary("add", &any, &ty.of(1));
            let is_unsafe = self.compare("ult", &raised, &ty.of(2));
            return self.select(&is_unsafe, &ty.of(3), &any);
        }
        let bits = self.rng.u32(1..ty.width.min(127));
        let magnitude = match self.rng.u32(..4) {
            0 => 1 << (bits - 1),
            1 => self.rng.i128(1..1 << bits.min(7)),
            _ => self.rng.i128(1..1 << bits),
        };
        ty.of(if self.one_in(3) { -1 - magnitude } else { magnitude })
    }

    fn division(&mut self, ty: Type) -> Value {
        // The one divisor of an `i1` is minus one.
        let sign = if ty.width == 1 { "u" } else { self.one_of(&["s", "u"]) };
        let (a, b) = (self.variable(ty), self.divisor(ty));
        if self.one_in(6) {
            let rest = self.binary(&format!("{sign}rem"), &a, &b);
            let multiple = self.binary("sub", &a, &rest);
            return self.binary(&format!("{sign}div exact"), &multiple, &b);
        }
        let op = self.one_of(&["div", "rem"]);
        self.binary(&format!("{sign}{op}"), &a, &b)
    }

    /// An operation with a flag that is true whenever its result is used.
    fn with_promise(&mut self, ty: Type) -> Value {
        let (a, b) = self.pair(ty);
        if self.one_in(3) {
            let mask = ty.random_constant(&mut self.rng);
            let others = self.binary("xor", &mask, &ty.of(-1));
            let cleared = self.binary("and", &a, &others);
            return self.binary("or disjoint", &cleared, &mask);
        }
        let (sign, op) = (self.one_of(&["s", "u"]), self.one_of(&["add", "sub", "mul"]));
        let (_, wraps) = self.with_overflow(&format!("{sign}{op}"), &a, &b);
        let exact = self.binary(&format!("{op} n{sign}w"), &a, &b);
        self.select(&wraps, &a, &exact)
    }

    fn with_overflow(&mut self, op: &str, a: &Value, b: &Value) -> (Value, Value) {
        let (ty, flag) = (a.ty, a.ty.ints(1));
        let both = self.untyped(format!("call {{{ty}, {flag}}} @llvm.{op}.with.overflow.{}({a}, {b})", ty.suffix()));
        let [result, wraps] = [(ty, 0), (flag, 1)]
            .map(|(part, index)| self.emit(part, format!("extractvalue {{{ty}, {flag}}} {both}, {index}")));
        (result, wraps)
    }

    fn checked(&mut self, ty: Type) -> Value {
        let (op, (a, b)) = (self.one_of(&["sadd", "uadd", "ssub", "usub", "smul", "umul"]), self.pair(ty));
        let (result, wraps) = self.with_overflow(op, &a, &b);
        self.keep(wraps);
        result
    }

    fn int_intrinsic(&mut self, ty: Type) -> Value {
        let ((a, b), no) = (self.pair(ty), Type::int(1).of(0));
        let (name, args) = match self.rng.u32(..12) {
            0 | 1 => (self.one_of(&["smin", "smax", "umin", "umax"]), vec![a, b]),
            2 | 3 => (self.one_of(&["sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"]), vec![a, b]),
            4 => (self.one_of(&["abs", "ctlz"]), vec![a, no]),
            // QEMU 7's `ctzw` reads the whole register, so a 32-bit operand comes straight from memory.
            5 if ty.width == 32 => {
                ("cttz", vec![Value { ty, text: self.through_memory(&ty.to_string(), &a.text) }, no])
            }
            5 => ("cttz", vec![a, no]),
            6 if ty.width.is_multiple_of(16) => ("bswap", vec![a]),
            6 | 7 => (self.one_of(&["ctpop", "bitreverse"]), vec![a]),
            // The reference compiler cannot reduce a wider amount.
            8 | 9 if ty.width <= 2 * self.word || ty.width.is_power_of_two() => {
                let low = if self.rng.bool() { a.clone() } else { self.operand(ty) };
                (self.one_of(&["fshl", "fshr"]), vec![a, low, b])
            }
            10 => (self.one_of(&["sshl.sat", "ushl.sat"]), vec![a, self.shift_amount(ty)]),
            _ if ty.lanes.is_none() && self.one_in(4) => ("expect", vec![a, ty.of(1)]),
            _ => {
                let (name, to) = (self.one_of(&["scmp", "ucmp"]), ty.ints(self.any_type().width.max(2)));
                return self
                    .emit(to, format!("call {to} @llvm.{name}.{}.{}({})", to.suffix(), ty.suffix(), list([a, b])));
            }
        };
        self.intrinsic(name, ty, &args.iter().collect::<Vec<_>>())
    }

    pub fn comparison(&mut self, ty: Type) -> Value {
        let (predicate, (a, b)) =
            (self.one_of(if ty.is_float { &FLOAT_PREDICATES } else { &PREDICATES }), self.pair(ty));
        let b = if self.one_in(5) { ty.of(0) } else { b };
        self.compare(predicate, &a, &b)
    }

    /// A truth value in each lane of `like`: a comparison, or a few of them joined.
    pub fn condition(&mut self, like: Type) -> Value {
        let truth = like.ints(1);
        match self.rng.u32(..10) {
            0 | 1 => self.variable(truth),
            2 | 3 => {
                let (a, b) = (self.condition(like), self.condition(like));
                match self.one_of(&["and", "or", "xor", "both", "either", "not"]) {
                    "both" => self.select(&a, &b, &truth.of(0)),
                    "either" => self.select(&a, &truth.of(1), &b),
                    "not" => self.binary("xor", &a, &truth.of(1)),
                    op => self.binary(op, &a, &b),
                }
            }
            _ => {
                let ty = Type { lanes: like.lanes, ..self.any_type() };
                self.comparison(ty)
            }
        }
    }

    pub fn choice(&mut self) {
        let ty = self.any_type();
        let like = if self.one_in(3) { ty.scalar() } else { ty };
        let condition = self.condition(like);
        let result = match self.rng.u32(..8) {
            0 => condition,
            1 | 2 if like == ty => self.convert(&condition, ty),
            3 => {
                let value = self.operand(ty);
                self.emit(ty, format!("freeze {value}"))
            }
            _ => {
                let [yes, no] = [(); 2].map(|()| if self.one_in(6) { ty.of(0) } else { self.operand(ty) });
                self.select(&condition, &yes, &no)
            }
        };
        self.keep(result);
    }

    pub fn conversion(&mut self) {
        let (from, to) = (self.any_type(), self.any_type());
        let mut value = if self.one_in(8) { self.operand(from) } else { self.variable(from) };
        if from == to || self.one_in(4) {
            let between = from.ints(Type::random_int(&mut self.rng).width);
            value = self.convert(&value, between);
        }
        let result = self.convert(&value, to);
        self.keep(result);
    }

    pub fn convert(&mut self, value: &Value, to: Type) -> Value {
        if value.ty.is_float || to.is_float {
            return self.convert_float(value, to);
        }
        if to.width <= value.ty.width {
            return self.cast("trunc", value, to);
        }
        if self.one_in(6) {
            let (is_negative, extended) =
                (self.compare("slt", value, &value.ty.of(0)), self.cast("zext nneg", value, to));
            return self.select(&is_negative, &to.of(1), &extended);
        }
        let op = self.one_of(&["sext", "zext"]);
        self.cast(op, value, to)
    }
}

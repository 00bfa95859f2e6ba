//! Random floating-point operations whose results are the same on every machine.

use super::case::Generator;
use super::types::{I8, I32, Type, Value};

impl Generator {
    /// Gives every NaN the same bits.
    pub fn without_nan(&mut self, value: &Value) -> Value {
        if !value.ty.is_float {
            return value.clone();
        }
        let is_nan = self.compare("uno", value, &value.ty.of(0));
        self.select(&is_nan, &value.ty.nan(), value)
    }

    /// Hides which zero a minimum or a maximum chose.
    pub fn without_negative_zero(&mut self, value: &Value) -> Value {
        self.binary("fadd", value, &value.ty.of(0))
    }

    pub fn float_arithmetic(&mut self, ty: Type) -> Value {
        let (a, b) = self.pair(ty);
        match self.rng.u32(..16) {
            0..=4 => {
                let op = self.one_of(&["fadd", "fsub", "fmul", "fdiv"]);
                self.binary(op, &a, &b)
            }
            5 => self.emit(ty, format!("fneg {a}")),
            6 => self.intrinsic("fabs", ty, &[&a]),
            7 => {
                let donor = self.without_nan(&b);
                self.intrinsic("copysign", ty, &[&a, &donor])
            }
            8 => {
                let name = self.one_of(&["minnum", "maxnum"]);
                let extreme = self.intrinsic(name, ty, &[&a, &b]);
                self.without_negative_zero(&extreme)
            }
            9 | 10 => {
                let (truth, classes) = (ty.ints(1), self.rng.u32(..1024) & self.rng.u32(..1024));
                let is_in_class =
                    self.emit(truth, format!("call {truth} @llvm.is.fpclass.{}({a}, i32 {classes})", ty.suffix()));
                self.keep(is_in_class);
                b
            }
            // The reference compiler or the C library lacks the rest for `fp128`.
            _ if ty.width > 64 => self.binary("fmul", &a, &b),
            11 => self.fused(ty),
            12 => {
                let name = self.one_of(&["minimum", "maximum", "minimumnum", "maximumnum"]);
                self.intrinsic(name, ty, &[&a, &b])
            }
            13 if ty.lanes.is_none() => self.library_function(&a, &b),
            _ => {
                let name = self.one_of(&["sqrt", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven"]);
                self.intrinsic(name, ty, &[&a])
            }
        }
    }

    /// The operands are small whole numbers, so it does not matter whether the product is rounded.
    fn fused(&mut self, ty: Type) -> Value {
        let operands = [(); 3].map(|()| {
            let byte = self.operand(ty.ints(8));
            let whole = self.cast("sitofp", &byte, ty);
            if self.rng.bool() { self.emit(ty, format!("fneg {whole}")) } else { whole }
        });
        let name = self.one_of(&["fma", "fmuladd"]);
        let sum = self.intrinsic(name, ty, &operands.each_ref());
        if self.rng.bool() { self.emit(ty, format!("fneg {sum}")) } else { sum }
    }

    /// Both compilers call the library for these. No operand is a constant, which one of them might fold.
    fn library_function(&mut self, a: &Value, b: &Value) -> Value {
        let (ty, suffix, x) = (a.ty, a.ty.suffix(), self.input(a.ty));
        match self.one_of(&[
            "frem", "sin", "cos", "tan", "atan", "tanh", "exp", "exp2", "log", "log10", "pow", "ldexp", "frexp",
            "modf", "lround",
        ]) {
            "frem" => self.binary("frem", a, b),
            "pow" => {
                let (name, y) = (self.one_of(&["pow", "atan2"]), self.input(ty));
                self.intrinsic(name, ty, &[&x, &y])
            }
            "ldexp" => {
                let (name, byte) = (self.one_of(&["ldexp", "powi"]), self.input(I8));
                let exponent = self.cast("sext", &byte, I32);
                self.emit(ty, format!("call {ty} @llvm.{name}.{suffix}.i32({x}, {exponent})"))
            }
            "lround" => {
                let (name, width) =
                    self.one_of(&[("lround", self.word), ("lrint", self.word), ("llround", 64), ("llrint", 64)]);
                let (small, to) = (self.below(&x, 30), Type::int(width));
                self.emit(to, format!("call {to} @llvm.{name}.{to}.{suffix}({small})"))
            }
            name @ ("frexp" | "modf") => {
                let (second, tail) = if name == "frexp" { (I32, ".i32") } else { (ty, "") };
                let finite = self.below(&x, 100);
                let both = self.untyped(format!("call {{{ty}, {second}}} @llvm.{name}.{suffix}{tail}({finite})"));
                let second_part = self.emit(second, format!("extractvalue {{{ty}, {second}}} {both}, 1"));
                self.keep(second_part);
                self.emit(ty, format!("extractvalue {{{ty}, {second}}} {both}, 0"))
            }
            name => self.intrinsic(name, ty, &[&x]),
        }
    }

    /// The value if its magnitude is below two to the power of `exponent`, and otherwise zero.
    fn below(&mut self, value: &Value, exponent: u32) -> Value {
        let magnitude = self.intrinsic("fabs", value.ty, &[value]);
        let fits = self.compare("olt", &magnitude, &value.ty.of(1 << exponent.min(126)));
        self.select(&fits, value, &value.ty.of(0))
    }

    /// A conversion to or from a float.
    pub fn convert_float(&mut self, value: &Value, to: Type) -> Value {
        let (from, sign) = (value.ty, self.one_of(&["s", "u"]));
        let int = if from.is_float { to } else { from };
        match () {
            _ if from.is_float && to.is_float => {
                self.cast(if to.width < from.width { "fptrunc" } else { "fpext" }, value, to)
            }
            _ if from.width == to.width && self.one_in(3) => self.reinterpret(value, to),
            // The runtime library converts up to two words.
            _ if int.width > 2 * self.word => {
                let narrowed = self.convert(value, int.ints(2 * self.word));
                self.convert(&narrowed, to)
            }
            _ if to.is_float => self.cast(&format!("{sign}itofp"), value, to),
            _ if self.one_in(3) => {
                self.emit(to, format!("call {to} @llvm.fpto{sign}i.sat.{}.{}({value})", to.suffix(), from.suffix()))
            }
            _ => {
                let small = self.below(value, to.width - u32::from(sign == "s"));
                let fitting = if sign == "s" { small } else { self.intrinsic("fabs", from, &[&small]) };
                self.cast(&format!("fpto{sign}i"), &fitting, to)
            }
        }
    }

    pub fn reinterpret(&mut self, value: &Value, to: Type) -> Value {
        let known = self.without_nan(value);
        let bits = self.cast("bitcast", &known, to);
        self.without_nan(&bits)
    }
}

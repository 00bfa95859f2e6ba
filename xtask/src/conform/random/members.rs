//! Random operations on the lanes of vectors and the fields of aggregates, and random calls.

use super::case::{Generator, Scope};
use super::memory::REGION_BYTES;
use super::types::{I32, I64, Type, Value, list};

const REDUCTIONS: [&str; 9] = ["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"];
const MAX_CALL_DEPTH: u32 = 2;

impl Generator {
    fn lane_index(&mut self, lanes: u32) -> Value {
        if self.rng.bool() {
            return I32.of(self.rng.i128(0..lanes.into()));
        }
        let any = self.variable(I32);
        self.binary("urem", &any, &I32.of(lanes.into()))
    }

    pub fn lanes(&mut self) {
        let ty = self.any_type();
        let (lanes, lane, (a, b)) = (ty.lanes.unwrap_or(1), ty.scalar(), self.pair(ty));
        let result = match self.rng.u32(..5) {
            0 => {
                let index = self.lane_index(lanes);
                self.emit(lane, format!("extractelement {a}, {index}"))
            }
            1 => {
                let (inserted, index) = (self.operand(lane), self.lane_index(lanes));
                self.emit(ty, format!("insertelement {a}, {inserted}, {index}"))
            }
            2 => {
                let count = self.one_of(&[lanes, lanes, 1, 5]);
                let mask = list((0..count).map(|_| I32.of(self.rng.i128(0..(2 * lanes).into()))));
                self.emit(
                    Type { lanes: Some(count), ..ty },
                    format!("shufflevector {a}, {b}, <{count} x i32> <{mask}>"),
                )
            }
            3 => self.reduction(&a),
            _ => {
                let count = self.one_of(&[1, 2, 3, 4, 8]);
                let regrouped = Type { lanes: Some(count), ..Type::int(ty.bits() / count) };
                // The reference compiler folds a constant wrongly if its lanes straddle the new ones.
                let unknown = self.input(ty);
                self.reinterpret(
                    &unknown,
                    if ty.bits().is_multiple_of(count) { regrouped } else { Type::int(ty.bits()) },
                )
            }
        };
        self.keep(result);
    }

    fn reduction(&mut self, vector: &Value) -> Value {
        let lane = vector.ty.scalar();
        let name = self.one_of(if lane.is_float {
            &["fadd", "fmul", "fmax", "fmin", "fmaximum", "fminimum"]
        } else {
            &REDUCTIONS
        });
        let start = if matches!(name, "fadd" | "fmul") { format!("{}, ", self.operand(lane)) } else { String::new() };
        let total =
            self.emit(lane, format!("call {lane} @llvm.vector.reduce.{name}.{}({start}{vector})", vector.ty.suffix()));
        if lane.is_float { self.without_negative_zero(&total) } else { total }
    }

    /// The types of some fields, and a struct of them in which the last is in an array.
    fn struct_type(&mut self) -> (Vec<Type>, String) {
        let fields: Vec<_> = (0..self.rng.u32(1..5)).map(|_| self.any_type().scalar()).collect();
        let inner = list(
            fields
                .iter()
                .zip(1..)
                .map(|(ty, count)| if count == fields.len() { format!("[1 x {ty}]") } else { ty.to_string() }),
        );
        (fields, if self.one_in(4) { format!("<{{{inner}}}>") } else { format!("{{{inner}}}") })
    }

    fn pack(&mut self, fields: &[Type], ty: &str) -> String {
        let mut whole = self.one_of(&["poison", "zeroinitializer"]).to_owned();
        for (index, &field) in fields.iter().enumerate() {
            let value = self.operand(field);
            whole = self.untyped(format!("insertvalue {ty} {whole}, {value}, {}", path(fields, index)));
        }
        whole
    }

    fn unpack(&mut self, fields: &[Type], ty: &str, whole: &str) {
        for (index, &field) in fields.iter().enumerate() {
            let value = self.emit(field, format!("extractvalue {ty} {whole}, {}", path(fields, index)));
            self.keep(value);
        }
    }

    pub fn aggregate(&mut self) {
        let (fields, ty) = self.struct_type();
        let whole = self.pack(&fields, &ty);
        let moved = if self.rng.bool() {
            let (condition, other) = (self.condition(I32), self.pack(&fields, &ty));
            self.untyped(format!("select {condition}, {ty} {whole}, {ty} {other}"))
        } else {
            self.through_memory(&ty, &whole)
        };
        self.unpack(&fields, &ty, &moved);
    }

    /// Empty assembly, each of whose two outputs shares a register with an input.
    pub fn tied_assembly(&mut self) {
        let ty = Type::int(self.one_of(&[8, 32, self.word]));
        let (inputs, early) = ([(); 3].map(|()| self.operand(ty)), self.one_of(&["", "&"]));
        let both = self.untyped(format!("call {{{ty}, {ty}}} asm \"\", \"={early}r,=r,1,r,0\"({})", list(inputs)));
        for index in 0..2 {
            let output = self.emit(ty, format!("extractvalue {{{ty}, {ty}}} {both}, {index}"));
            self.keep(output);
        }
    }

    /// The attribute that says how a value's register is filled.
    fn extension(&mut self, ty: Type) -> &'static str {
        if ty == Type::int(ty.width) { self.one_of(&["", "signext ", "zeroext "]) } else { "" }
    }

    /// Calls a new random function.
    pub fn call(&mut self) {
        if self.depth >= MAX_CALL_DEPTH {
            return;
        }
        let (fields, ty) = self.struct_type();
        if self.one_in(3) {
            let whole = self.call_returning(&ty, "", |this| this.pack(&fields, &ty));
            return self.unpack(&fields, &ty, &whole);
        }
        let ty = self.any_type();
        let extension = self.extension(ty);
        let text = self.call_returning(&ty.to_string(), extension, |this| this.result(ty));
        self.keep(Value { ty, text });
    }

    /// What a function returns: sometimes the result of a tail call.
    fn result(&mut self, ty: Type) -> String {
        if self.depth < MAX_CALL_DEPTH && self.rng.bool() {
            let extension = self.extension(ty);
            return self.call_returning(&ty.to_string(), extension, |this| this.result(ty));
        }
        self.operand(ty).text
    }

    fn call_returning(&mut self, ty: &str, extension: &str, result: impl FnOnce(&mut Self) -> String) -> String {
        let (name, count) = (self.global(), self.one_of(&[0, 1, 2, 3, 7, 12, 20]));
        let (mut args, mut params, mut received) = (String::new(), String::new(), Vec::new());
        for _ in 0..count {
            let ty = self.any_type();
            let (extension, arg, text) = (self.extension(ty), self.operand(ty), self.local());
            args += &format!(", {ty} {extension}{}", arg.text);
            params += &format!(", {ty} {extension}{text}");
            received.push(Value { ty, text });
        }
        let copied = self.function.scope.regions.last().cloned().filter(|_| self.rng.bool());
        let copy = copied.map(|region| {
            let (by_value, copy) = (format!(", ptr byval([{REGION_BYTES} x i8]) align 16"), self.local());
            args += &format!("{by_value} {region}");
            params += &format!("{by_value} {copy}");
            copy
        });
        let unnamed = self.unnamed_arguments();
        let mut callee_type = ty.to_owned();
        if !unnamed.is_empty() {
            let types = received.iter().map(|value| value.ty.to_string()).chain(copy.iter().map(|_| "ptr".to_owned()));
            callee_type += &format!(" (i32, ptr, {})", list(types.chain(["...".to_owned()])));
            args += &format!(", {}", list(&unnamed));
            params += ", ...";
        }
        let caller = self.start_function(name.clone());
        self.function.scope = Scope { values: received, regions: copy.into_iter().collect() };
        self.receive_unnamed(&unnamed);
        self.depth += 1;
        self.body();
        let returned = result(self);
        self.depth -= 1;
        self.line(format!("ret {ty} {returned}"));
        let linkage = self.one_of(&["", "internal ", "dso_local "]);
        self.finish_function(&format!("{linkage}{extension}{ty}"), &params);
        self.function = caller;
        let callee = if self.one_in(4) { self.through_memory("ptr", &name) } else { name };
        self.untyped(format!("tail call {extension}{callee_type} {callee}(i32 %round, ptr %out{args})"))
    }

    fn unnamed_arguments(&mut self) -> Vec<Value> {
        let argument = |this: &mut Self| {
            let ty = this.one_of(&[I32, I64, Type::float(64)]);
            this.operand(ty)
        };
        (0..self.one_of(&[0, 0, 0, 0, 2, 9])).map(|_| argument(self)).collect()
    }

    fn receive_unnamed(&mut self, arguments: &[Value]) {
        if arguments.is_empty() {
            return;
        }
        let next = self.untyped("alloca ptr");
        self.line(format!("call void @llvm.va_start.p0(ptr {next})"));
        for &Value { ty, .. } in arguments {
            let value = self.emit(ty, format!("va_arg ptr {next}, {ty}"));
            self.keep(value);
        }
    }
}

fn path(fields: &[Type], index: usize) -> String {
    if index + 1 == fields.len() { format!("{index}, 0") } else { index.to_string() }
}

//! Random loads, stores, copies and atomic operations, on the stack and in globals.

use super::case::Generator;
use super::types::{I8, I32, I64, Type, Value};

/// The size of every region, and of `@noise`, which fills it at first.
pub const REGION_BYTES: u32 = 160;
const REGION_ALIGN: u32 = 16;

const UPDATES: [&str; 15] = [
    "xchg",
    "add",
    "sub",
    "and",
    "nand",
    "or",
    "xor",
    "max",
    "min",
    "umax",
    "umin",
    "uinc_wrap",
    "udec_wrap",
    "usub_cond",
    "usub_sat",
];

impl Generator {
    fn slot(&mut self, what: String) -> String {
        let name = self.local();
        self.function.slots.push(format!("  {name} = alloca {what}"));
        name
    }

    /// Stores a value of any type, and gives the name under which it is loaded again.
    pub fn through_memory(&mut self, ty: &str, value: &str) -> String {
        let (slot, align) = (self.slot(format!("{ty}, align 16")), self.one_of(&[1, 2, 4, 16]));
        self.line(format!("store volatile {ty} {value}, ptr {slot}, align {align}"));
        self.untyped(format!("load volatile {ty}, ptr {slot}, align {align}"))
    }

    fn new_region(&mut self) -> String {
        let (align, gap) = (self.one_of(&[16, 16, 16, 64, 4096]), self.one_of(&[0, 0, 0, 1904, 2048, 70_000]));
        let whole = format!("[{} x i8]", gap + REGION_BYTES);
        let base = match self.rng.u32(..6) {
            0..=2 => self.slot(format!("{whole}, align {align}")),
            3 => {
                let any = self.variable(I32);
                let extra = self.binary("and", &any, &I32.of(63));
                let size = self.binary("add", &extra, &I32.of((gap.min(2048) + REGION_BYTES).into()));
                self.untyped(format!("alloca i8, {size}, align {align}"))
            }
            _ => {
                let kind = self.one_of(&[
                    "",
                    "internal ",
                    "dso_local ",
                    "thread_local(initialexec) ",
                    "internal thread_local(localexec) ",
                ]);
                self.data(format!("{kind}global [{} x i8] zeroinitializer, align 16", gap.min(2048) + REGION_BYTES))
            }
        };
        if base.starts_with('%') {
            let (address, word) = (self.emit(I64, format!("ptrtoint ptr {base} to i64")), I64.of(align - 1));
            let hidden = Value { ty: I64, text: self.through_memory("i64", &address.text) };
            let misalignment = self.binary("and", &hidden, &word);
            self.observe(&misalignment);
        }
        let region = self.offset(&base, gap.min(2048));
        self.copy("memcpy", &region, "@noise", &I32.of(REGION_BYTES.into()));
        region
    }

    fn copy(&mut self, name: &str, to: &str, from: &str, size: &Value) {
        self.line(format!("call void @llvm.{name}.p0.p0.i32(ptr {to}, ptr {from}, {size}, i1 false)"));
    }

    pub fn observe_region(&mut self, region: &str) {
        let place = self.output(&format!("the memory at {region}"), REGION_BYTES);
        self.copy("memcpy", &place, region, &I32.of(REGION_BYTES.into()));
    }

    /// A pointer to `bytes` of a region, which is a multiple of `align`.
    fn place(&mut self, bytes: u32, align: u32) -> String {
        if self.function.scope.regions.is_empty() || self.one_in(8) {
            let region = self.new_region();
            self.function.scope.regions.push(region);
        }
        let regions = self.function.scope.regions.clone();
        let (mut pointer, mut room) = (self.one_of(&regions), REGION_BYTES - bytes);
        let stride = align * self.one_of(&[1, 1, 2, 3]);
        if room >= 3 * stride && self.rng.bool() {
            // An index of two bits is from -2 to 1.
            let index_type = Type::int(self.any_type().width.max(2));
            let (any, middle) = (self.variable(index_type), self.offset(&pointer, 2 * stride));
            let low = self.cast("trunc", &any, Type::int(2));
            let index = self.cast("sext", &low, index_type);
            pointer = self.untyped(format!("getelementptr inbounds [{stride} x i8], ptr {middle}, {index}"));
            room -= 3 * stride;
        }
        let offset = self.rng.u32(..=room) / align * align;
        self.offset(&pointer, offset)
    }

    pub fn memory(&mut self) {
        let (ty, align) = (self.any_type(), 1 << self.rng.u32(..=REGION_ALIGN.ilog2()));
        if self.one_in(4) {
            return self.bulk_memory(align);
        }
        // The spare bits of a last byte are undefined, so such a type is only read where it was written.
        if !ty.width.is_multiple_of(8) {
            let value = self.operand(ty);
            let text = self.through_memory(&ty.to_string(), &value.text);
            return self.keep(Value { ty, text });
        }
        let (place, volatile) = (self.place(ty.bits() / 8, align), self.one_of(&["", "", "volatile "]));
        if self.rng.bool() {
            let loaded = self.emit(ty, format!("load {volatile}{ty}, ptr {place}, align {align}"));
            let quiet = self.without_nan(&loaded);
            return self.keep(quiet);
        }
        let value = self.operand(ty);
        let value = self.without_nan(&value);
        self.line(format!("store {volatile}{value}, ptr {place}, align {align}"));
    }

    fn bulk_memory(&mut self, align: u32) {
        let (name, most) = (
            self.one_of(&["memcpy", "memcpy.inline", "memmove", "memset", "memset.inline"]),
            self.one_of(&[9, 33, 80]),
        );
        let size = if name.ends_with("inline") || !self.one_in(4) {
            I32.of(self.rng.i128(0..=most.into()))
        } else {
            let any = self.variable(I32);
            self.binary("urem", &any, &I32.of(most.into()))
        };
        let to = format!("align {align} {}", self.place(most, align));
        if name.starts_with("memset") {
            let byte = self.operand(I8);
            return self.line(format!("call void @llvm.{name}.p0.i32(ptr {to}, {byte}, {size}, i1 false)"));
        }
        let from = if name == "memmove" { self.place(most, align) } else { self.offset("@noise", 3 * align) };
        self.copy(name, &to, &format!("align {align} {from}"), &size);
    }

    pub fn atomic(&mut self) {
        let ty = Type::int(self.one_of(&[8, 16, 32, 64, 2 * self.word]));
        let (bytes, order) = (ty.width / 8, self.one_of(&["monotonic", "seq_cst"]));
        let (place, value, tail) = (self.place(bytes, bytes), self.operand(ty), format!("{order}, align {bytes}"));
        let result = match self.rng.u32(..9) {
            8 => {
                let order = self.one_of(&["acquire", "release", "acq_rel", "seq_cst"]);
                return self.line(format!("fence {order}"));
            }
            0 => self.emit(ty, format!("load atomic {ty}, ptr {place} {tail}")),
            1 => return self.line(format!("store atomic {value}, ptr {place} {tail}")),
            2 | 3 => {
                let (held, is_right) =
                    (self.emit(ty, format!("load {ty}, ptr {place}, align {bytes}")), self.condition(ty));
                let wrong = self.operand(ty);
                let expected = self.select(&is_right, &held, &wrong);
                let both = self.untyped(format!("cmpxchg ptr {place}, {expected}, {value} acq_rel {tail}"));
                let succeeded = self.emit(Type::int(1), format!("extractvalue {{{ty}, i1}} {both}, 1"));
                self.keep(succeeded);
                self.emit(ty, format!("extractvalue {{{ty}, i1}} {both}, 0"))
            }
            4 if matches!(ty.width, 32 | 64) => {
                let (float, op) = (Type::float(ty.width), self.one_of(&["xchg", "fadd", "fsub", "fmax", "fmin"]));
                let value = self.cast("sitofp", &value, float);
                self.line(format!("store {}, ptr {place}, align {bytes}", float.of(7)));
                self.emit(float, format!("atomicrmw {op} ptr {place}, {value} {tail}"))
            }
            _ => {
                let op = self.one_of(&UPDATES);
                self.emit(ty, format!("atomicrmw {op} ptr {place}, {value} {tail}"))
            }
        };
        self.keep(result);
    }
}

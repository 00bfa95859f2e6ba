//! Calls of `llvm.*`.

use dagsmith_ir::{self as ir, Call, Inst, Intrinsic, MdValue};
use dagsmith_machine::{Extension, Reg};
use dagsmith_ops::{Op, Type};
use smallvec::{SmallVec, smallvec};

use super::Translator;
use crate::NodeId;
use crate::builder::{Access, Parts};

/// The intrinsics that are one operation on their first arguments.
fn operation_of(intrinsic: Intrinsic) -> Option<Op> {
    use Intrinsic::*;
    Some(match intrinsic {
        Abs => Op::Abs,
        SMax => Op::SMax,
        SMin => Op::SMin,
        UMax => Op::UMax,
        UMin => Op::UMin,
        Bitreverse => Op::BitReverse,
        Bswap => Op::ByteSwap,
        Ctpop => Op::CountOnes,
        Ctlz => Op::LeadingZeros,
        Cttz => Op::TrailingZeros,
        Fshl => Op::FunnelLeft,
        Fshr => Op::FunnelRight,
        SAddSat => Op::SAddSat,
        UAddSat => Op::UAddSat,
        SSubSat => Op::SSubSat,
        USubSat => Op::USubSat,
        PtrMask => Op::And,
        Sqrt => Op::Sqrt,
        Fabs => Op::FAbs,
        Floor => Op::Floor,
        Ceil => Op::Ceil,
        Trunc => Op::Chop,
        Round => Op::Round,
        RoundEven => Op::RoundEven,
        CopySign => Op::CopySign,
        MinNum => Op::FMin,
        MaxNum => Op::FMax,
        Fma => Op::Fma,
        _ => return None,
    })
}

/// The operation of an intrinsic that also tells whether it wrapped, and the test for that.
fn checked_operation_of(intrinsic: Intrinsic) -> Option<(Op, Op)> {
    Some(match intrinsic {
        Intrinsic::SAddWithOverflow => (Op::Add, Op::SAddOverflows),
        Intrinsic::UAddWithOverflow => (Op::Add, Op::UAddOverflows),
        Intrinsic::SSubWithOverflow => (Op::Sub, Op::SSubOverflows),
        Intrinsic::USubWithOverflow => (Op::Sub, Op::ULt),
        Intrinsic::SMulWithOverflow => (Op::Mul, Op::SMulOverflows),
        Intrinsic::UMulWithOverflow => (Op::Mul, Op::UMulOverflows),
        _ => return None,
    })
}

fn reduction_of(intrinsic: Intrinsic) -> Option<Op> {
    use Intrinsic::*;
    Some(match intrinsic {
        ReduceAdd => Op::Add,
        ReduceMul => Op::Mul,
        ReduceAnd => Op::And,
        ReduceOr => Op::Or,
        ReduceXor => Op::Xor,
        ReduceSMax => Op::SMax,
        ReduceSMin => Op::SMin,
        ReduceUMax => Op::UMax,
        ReduceUMin => Op::UMin,
        ReduceFAdd => Op::FAdd,
        ReduceFMul => Op::FMul,
        ReduceFMax | ReduceFMaximum => Op::FMax,
        ReduceFMin | ReduceFMinimum => Op::FMin,
        _ => return None,
    })
}

impl Translator<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, inst: Inst, call: &Call<'_>) -> Parts {
        let (ty, args) = (self.body[inst].ty, call.args);
        if ty == ir::Type::VOID {
            self.intrinsic_statement(intrinsic, call);
            return Parts::new();
        }
        if let Some((op, test)) = checked_operation_of(intrinsic) {
            let (shape, ty) = (self.module.value_type(self.body, args[0]), self.type_of(args[0]));
            let results = [(op, ty, Type::NONE), (test, Type::I1, ty)].map(|(op, ty, from)| {
                self.each_lane(shape, |this| {
                    let operands = [this.scalar(args[0]), this.scalar(args[1])];
                    this.b.make(op, ty, from, &operands)
                })
            });
            return results.into_iter().flatten().collect();
        }
        if let Some(op) = reduction_of(intrinsic) {
            let (ty, lanes): (_, Parts) =
                (self.scalar_type(ty), args.iter().flat_map(|&arg| self.members(arg)).collect());
            let is_strict = matches!(intrinsic, Intrinsic::ReduceFMaximum | Intrinsic::ReduceFMinimum);
            let step = |total, lane| match is_strict {
                true => self.strict_extreme(op, ty, total, lane),
                false => self.b.binary(op, ty, total, lane),
            };
            return lanes.into_iter().reduce(step).into_iter().collect();
        }
        if self.module.types.is_aggregate(ty) {
            return self.float_pair(intrinsic, call).unwrap_or_else(|| smallvec![self.refuse_intrinsic(call)]);
        }
        self.each_lane(ty, |this| {
            let ty = this.scalar_type(ty);
            this.intrinsic_value(intrinsic, ty, call).unwrap_or_else(|| this.refuse_intrinsic(call))
        })
    }

    fn refuse_intrinsic(&mut self, call: &Call<'_>) -> NodeId {
        let name = call.direct.map_or(&[][..], |callee| self.module.name(callee));
        self.refuse(format!("the intrinsic `{}`", name.escape_ascii()))
    }

    fn intrinsic_statement(&mut self, intrinsic: Intrinsic, call: &Call<'_>) {
        use Intrinsic::*;
        let (args, word) = (call.args, self.b.word);
        match intrinsic {
            Memcpy | MemcpyInline | Memmove | Memset | MemsetInline => self.bulk_memory(intrinsic, call),
            Prefetch | VaEnd => {}
            VaStart | VaCopy => {
                let next = if intrinsic == VaCopy { Some(self.variadic_list(args[1])) } else { self.variadic_area };
                let next = next.unwrap_or_else(|| self.refuse("`va_start` in a function with fixed arguments"));
                self.set_variadic_list(args[0], next);
            }
            StackRestore => {
                let saved = self.scalar(args[0]);
                self.set_stack_pointer(saved);
            }
            Trap | UbsanTrap => drop(self.b.effect(Op::Trap, &[])),
            DebugTrap => drop(self.b.effect(Op::Breakpoint, &[])),
            ClearCache => {
                let range = [args[0], args[1]].map(|arg| (self.scalar(arg), word));
                self.b.call_runtime("__clear_cache", &range, Type::NONE);
            }
            WriteRegister => {
                let (reg, value) = (self.named_register(args[0]), self.unsigned_word(args[1]));
                self.b.write_register(reg, value);
            }
            // Debug information of the older form.
            Other if call.direct.is_some_and(|callee| self.module.name(callee).starts_with(b"llvm.dbg.")) => {}
            _ => drop(self.refuse_intrinsic(call)),
        }
    }

    /// The register that `llvm.read_register` or `llvm.write_register` names, which must never be allocated.
    fn named_register(&mut self, name: ir::Value) -> Reg {
        let subtarget = &self.b.profile.subtarget;
        let (machine, kind) = (subtarget.machine, name.as_const().map(|name| self.module.consts.kind(name)));
        let node = if let Some(ir::ConstKind::Metadata(md)) = kind { self.module.node(md) } else { None };
        let first = node.and_then(|node| node.operands().next());
        let name = first.as_ref().and_then(MdValue::as_string).map(String::from_utf8_lossy).unwrap_or_default();
        let is_allocated = |reg: &Reg| machine.classes.iter().any(|class| class.allocation_order.contains(reg));
        let reg = machine.register_named(&name).filter(|reg| !is_allocated(reg) || subtarget.reserved.contains(reg));
        reg.filter(|&reg| reg != machine.stack.scratch).unwrap_or_else(|| {
            self.refuse(format!("a variable in `{name}`, which is not a reserved register,"));
            machine.stack.pointer
        })
    }

    /// The value of an intrinsic that gives a scalar, or of one lane of it.
    fn intrinsic_value(&mut self, intrinsic: Intrinsic, ty: Type, call: &Call<'_>) -> Option<NodeId> {
        use Intrinsic::*;
        let args = call.args;
        if let Some(op) = operation_of(intrinsic) {
            let operands: SmallVec<[_; 3]> = args[..op.arity()].iter().map(|&arg| self.scalar(arg)).collect();
            return Some(self.b.make(op, ty, Type::NONE, &operands));
        }
        Some(match intrinsic {
            Expect
            | ExpectWithProbability
            | LaunderInvariantGroup
            | StripInvariantGroup
            | Annotation
            | PtrAnnotation
            | ArithmeticFence
            | ThreadLocalAddress => self.scalar(args[0]),
            InvariantStart | IsConstant => self.b.int(ty, 0),
            ObjectSize => self.b.int(ty, if self.module.int_value(args[1]) == Some(0) { -1 } else { 0 }),
            SCmp | UCmp => {
                let (from, a, b) = (self.type_of(args[0]), self.scalar(args[0]), self.scalar(args[1]));
                let [greater, less] = [(b, a), (a, b)].map(|(a, b)| {
                    let test = self.b.test(if intrinsic == SCmp { Op::Lt } else { Op::ULt }, from, a, b);
                    self.b.resize(test, Type::I1, ty, Extension::Zero)
                });
                self.b.binary(Op::Sub, ty, greater, less)
            }
            SShlSat | UShlSat => {
                let (value, amount) = (self.scalar(args[0]), self.scalar(args[1]));
                self.clamped_shift(intrinsic == SShlSat, ty, value, amount)
            }
            LoadRelative => {
                let (table, offset, from) = (self.scalar(args[0]), self.scalar(args[1]), self.type_of(args[1]));
                let offset = self.b.resize(offset, from, ty, Extension::Sign);
                let entry = Access::new(self.b.binary(Op::Add, ty, table, offset), 4);
                let distance = self.b.load(Type::I32, entry);
                let distance = self.b.resize(distance, Type::I32, ty, Extension::Sign);
                self.b.binary(Op::Add, ty, table, distance)
            }
            StackSave => self.stack_pointer(),
            ThreadPointer => self.b.read_register(self.b.profile.target.machine.elf.thread_pointer?),
            FrameAddress => self.frame_address(self.module.int_value(args[0])?),
            ReturnAddress => self.return_address(self.module.int_value(args[0])?),
            ReadRegister => {
                let reg = self.named_register(args[0]);
                let value = self.b.read_register(reg);
                self.b.resize(value, self.b.word, ty, Extension::Zero)
            }
            _ => return self.float_intrinsic(intrinsic, ty, args),
        })
    }

    fn clamped_shift(&mut self, is_signed: bool, ty: Type, value: NodeId, amount: NodeId) -> NodeId {
        let b = &mut *self.b;
        let shifted = b.binary(Op::Shl, ty, value, amount);
        let back = b.binary(if is_signed { Op::AShr } else { Op::LShr }, ty, shifted, amount);
        let (is_exact, mut limit) = (b.test(Op::Eq, ty, back, value), b.int(ty, -1));
        if is_signed {
            let (sign, greatest) =
                (b.binary_imm(Op::AShr, ty, value, i64::from(ty.width()) - 1), b.binary_imm(Op::LShr, ty, limit, 1));
            limit = b.binary(Op::Xor, ty, sign, greatest);
        }
        b.select(ty, is_exact, shifted, limit)
    }
}

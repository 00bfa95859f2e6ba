//! Appends and inserts instructions.

use smallvec::SmallVec;

use crate::{
    Access, BinaryOp, Block, Body, CallId, CallSite, CastOp, Const, Flags, FloatPredicate, Global, Inst, IntPredicate,
    Module, Op, Ordering, RmwOp, SyncScope, Type, TypeKind, Value,
};

#[derive(Clone, Copy)]
enum Cursor {
    End(Block),
    Before(Inst),
}

/// Adds instructions to a function. It checks nothing: call [`Module::verify`] when the module is whole.
///
/// ```
/// use dagsmith_ir::{BinaryOp, IntPredicate, Module, Type};
///
/// let mut module = Module::new();
/// let ty = module.types.function(Type::I64, &[Type::I64]);
/// let factorial = module.declare_function("factorial", ty);
///
/// let mut b = module.build(factorial);
/// let (entry, repeat, done) = (b.block(), b.add_block(), b.add_block());
/// let (n, one) = (b.arg(0), b.int(Type::I64, 1));
/// b.br(repeat);
///
/// b.at_end(repeat);
/// let (i, product) = (b.phi(Type::I64), b.phi(Type::I64));
/// let next_product = b.binary(BinaryOp::Mul, product, i);
/// let next_i = b.binary(BinaryOp::Add, i, one);
/// b.set_incoming(i, &[(one, entry), (next_i, repeat)]);
/// b.set_incoming(product, &[(one, entry), (next_product, repeat)]);
/// let more = b.icmp(IntPredicate::Ult, i, n);
/// b.cond_br(more, repeat, done);
///
/// b.at_end(done);
/// b.ret(Some(next_product));
///
/// module.verify()?;
/// assert!(module.to_string().contains("%5 = mul i64 %4, %3"));
/// # Ok::<(), dagsmith_ir::Error>(())
/// ```
pub struct Builder<'m> {
    /// The module, for making types, constants and declarations on the way.
    pub module: &'m mut Module,
    /// The source offset that new instructions get, and that errors about them report.
    pub offset: u32,
    function: Global,
    cursor: Cursor,
}

impl<'m> Builder<'m> {
    pub(super) fn new(module: &'m mut Module, function: Global, block: Block) -> Self {
        Self { offset: module[function].offset, module, function, cursor: Cursor::End(block) }
    }

    /// The body so far.
    pub fn body(&self) -> &Body {
        self.module.body(self.function).expect("the function keeps its body while it is built")
    }

    /// The body, for what the builder has no method for.
    pub fn body_mut(&mut self) -> &mut Body {
        self.module.body_mut(self.function).expect("the function keeps its body while it is built")
    }

    /// Adds an empty block. The builder stays where it is.
    pub fn add_block(&mut self) -> Block {
        self.body_mut().add_block()
    }

    /// The block that new instructions go to.
    pub fn block(&self) -> Block {
        match self.cursor {
            Cursor::End(block) => block,
            Cursor::Before(inst) => self.body().block_of(inst).expect("the builder stands before a placed instruction"),
        }
    }

    /// Goes to the end of a block.
    pub fn at_end(&mut self, block: Block) {
        self.cursor = Cursor::End(block);
    }

    /// Goes to just before an instruction, and takes on its source offset.
    pub fn before(&mut self, inst: Inst) {
        (self.cursor, self.offset) = (Cursor::Before(inst), self.body()[inst].offset);
    }

    /// The type of a value.
    pub fn type_of(&self, value: Value) -> Type {
        self.module.value_type(self.body(), value)
    }

    /// The function's argument at `index`.
    pub fn arg(&self, index: u32) -> Value {
        Value::arg(index)
    }

    /// An integer constant; see [`Module::int`].
    pub fn int(&mut self, ty: Type, value: i128) -> Value {
        self.module.int(ty, value).into()
    }

    /// The address of a global.
    pub fn address(&self, global: Global) -> Value {
        self.module[global].address.into()
    }

    /// Names an argument or a result, and gives it back.
    pub fn named(&mut self, value: Value, name: &str) -> Value {
        let name = self.module.add_text(name);
        self.body_mut().set_value_name(value, name);
        value
    }

    /// Adds flags to the instruction that makes a value, and gives the value back.
    pub fn flagged(&mut self, value: Value, flags: Flags) -> Value {
        if let Some(inst) = value.as_inst() {
            self.body_mut()[inst].flags |= flags;
        }
        value
    }

    /// Adds any instruction. [`Op`] lists the operands of each.
    pub fn inst(&mut self, op: Op, ty: Type, operands: &[Value]) -> Inst {
        let (cursor, offset, body) = (self.cursor, self.offset, self.body_mut());
        let inst = body.create(op, ty, operands);
        body[inst].offset = offset;
        match cursor {
            Cursor::End(block) => body.append(block, inst),
            Cursor::Before(before) => body.insert_before(before, inst),
        }
        inst
    }

    fn inferred(&mut self, op: Op, operands: &[Value]) -> Value {
        let types: SmallVec<[Type; 4]> = operands.iter().map(|&operand| self.type_of(operand)).collect();
        let ty = self.module.types.result_of(op, types);
        self.inst(op, ty, operands).into()
    }

    /// Arithmetic, a shift or a bitwise operation.
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.inferred(Op::Binary(op), &[left, right])
    }

    /// `fneg`
    pub fn fneg(&mut self, value: Value) -> Value {
        self.inferred(Op::FNeg, &[value])
    }

    /// `freeze`
    pub fn freeze(&mut self, value: Value) -> Value {
        self.inferred(Op::Freeze, &[value])
    }

    /// A conversion.
    pub fn cast(&mut self, op: CastOp, value: Value, to: Type) -> Value {
        self.inst(Op::Cast(op), to, &[value]).into()
    }

    /// `icmp`
    pub fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        self.inferred(Op::ICmp(predicate), &[left, right])
    }

    /// `fcmp`
    pub fn fcmp(&mut self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        self.inferred(Op::FCmp(predicate), &[left, right])
    }

    /// `select`
    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.inferred(Op::Select, &[condition, if_true, if_false])
    }

    /// A phi without entries; [`Builder::set_incoming`] gives it them.
    pub fn phi(&mut self, ty: Type) -> Value {
        self.inst(Op::Phi(Default::default()), ty, &[]).into()
    }

    /// Sets the entries of a phi: one for each edge into its block.
    ///
    /// # Panics
    /// If `phi` is not an instruction.
    pub fn set_incoming(&mut self, phi: Value, incoming: &[(Value, Block)]) {
        self.body_mut().set_incoming(phi.as_inst().expect("a phi is an instruction"), incoming);
    }

    /// `getelementptr`, whose first index steps over a `ty`.
    pub fn gep(&mut self, ty: Type, base: Value, indices: &[Value]) -> Value {
        self.inferred(Op::GetElementPtr(ty), &prepended(base, indices))
    }

    /// The address of a field of the struct at `base`.
    pub fn field(&mut self, ty: Type, base: Value, index: u32) -> Value {
        let indices = [self.int(Type::I32, 0), self.int(Type::I32, index.into())];
        self.gep(ty, base, &indices)
    }

    /// Room for one `ty` in the stack frame. Put it in the entry block to give it a fixed place.
    pub fn alloca(&mut self, ty: Type) -> Value {
        let (count, types) = (self.int(Type::I32, 1), &mut self.module.types);
        let (align, pointer) = (types.preferred_align(ty), types.ptr(types.data_layout().alloca_space));
        self.inst(Op::Alloca(ty, align), pointer, &[count]).into()
    }

    /// An access to a `ty` at its usual alignment, to adjust and pass to [`Builder::inst`].
    pub fn access(&self, ty: Type, ordering: Option<Ordering>) -> Access {
        Access { align: self.module.types.default_access_align(ty, ordering.is_some()), ordering, ..Access::default() }
    }

    /// A plain, aligned `load`.
    pub fn load(&mut self, ty: Type, address: Value) -> Value {
        self.inst(Op::Load(self.access(ty, None)), ty, &[address]).into()
    }

    /// A plain, aligned `store`.
    pub fn store(&mut self, value: Value, address: Value) -> Inst {
        self.inst(Op::Store(self.access(self.type_of(value), None)), Type::VOID, &[value, address])
    }

    /// `atomicrmw`, which gives the old value.
    pub fn atomic_rmw(&mut self, op: RmwOp, address: Value, value: Value, ordering: Ordering) -> Value {
        let ty = self.type_of(value);
        self.inst(Op::AtomicRmw(op, self.access(ty, Some(ordering))), ty, &[address, value]).into()
    }

    /// A strong `cmpxchg` with its orderings on success and on failure. It gives `{old, i1 success}`.
    pub fn cmpxchg(&mut self, address: Value, expected: Value, new: Value, [success, failure]: [Ordering; 2]) -> Value {
        let ty = self.type_of(new);
        let op = Op::CmpXchg { access: self.access(ty, Some(success)), failure, weak: false };
        let pair = self.module.types.structure(&[ty, Type::I1]);
        self.inst(op, pair, &[address, expected, new]).into()
    }

    /// `fence`
    pub fn fence(&mut self, ordering: Ordering) -> Inst {
        self.inst(Op::Fence(ordering, SyncScope::SYSTEM), Type::VOID, &[])
    }

    /// `extractelement`
    pub fn extract_element(&mut self, vector: Value, index: Value) -> Value {
        self.inferred(Op::ExtractElement, &[vector, index])
    }

    /// `insertelement`
    pub fn insert_element(&mut self, vector: Value, element: Value, index: Value) -> Value {
        self.inferred(Op::InsertElement, &[vector, element, index])
    }

    /// `shufflevector`. A lane that is `None` is poison.
    pub fn shuffle(&mut self, left: Value, right: Value, mask: &[Option<u32>]) -> Value {
        let module = &mut *self.module;
        let lane = |lane: &Option<u32>| match *lane {
            Some(index) => module.int(Type::I32, index.into()),
            None => module.poison(Type::I32),
        };
        let lanes: SmallVec<[Const; 16]> = mask.iter().map(lane).collect();
        let ty = module.types.vector(Type::I32, lanes.len() as u32);
        let mask = module.aggregate(ty, &lanes);
        self.inferred(Op::ShuffleVector, &[left, right, mask.into()])
    }

    /// `extractvalue`
    pub fn extract_value(&mut self, aggregate: Value, indices: &[u32]) -> Value {
        let ty = self.module.types.member_at(self.type_of(aggregate), indices).unwrap_or(Type::VOID);
        let indices = self.body_mut().add_indices(indices);
        self.inst(Op::ExtractValue(indices), ty, &[aggregate]).into()
    }

    /// `insertvalue`
    pub fn insert_value(&mut self, aggregate: Value, member: Value, indices: &[u32]) -> Value {
        let indices = self.body_mut().add_indices(indices);
        self.inferred(Op::InsertValue(indices), &[aggregate, member])
    }

    /// A call to a global, with its type, convention and parameter attributes.
    pub fn call(&mut self, callee: Global, args: &[Value]) -> Value {
        let data = &self.module[callee];
        let mut site = CallSite::new(data.value_type);
        if let Some(function) = data.as_function() {
            (site.conv, site.attrs) =
                (function.conv, crate::AttrList { function: Default::default(), ..function.attrs });
        }
        self.call_with(site, self.address(callee), args)
    }

    /// Any `call`, such as one through a pointer: `b.call_with(CallSite::new(ty), pointer, args)`.
    pub fn call_with(&mut self, site: CallSite, callee: Value, args: &[Value]) -> Value {
        self.any_call(Op::Call, site, &prepended(callee, args), &[])
    }

    /// `invoke`
    pub fn invoke(&mut self, site: CallSite, callee: Value, args: &[Value], normal: Block, unwind: Block) -> Value {
        self.any_call(Op::Invoke, site, &prepended(callee, args), &[normal, unwind])
    }

    fn any_call(&mut self, op: fn(CallId) -> Op, site: CallSite, operands: &[Value], targets: &[Block]) -> Value {
        let result = match self.module.types.kind(site.function_type) {
            TypeKind::Function(signature) => signature.result,
            _ => Type::VOID,
        };
        let id = self.body_mut().add_call_site(site, targets);
        self.inst(op(id), result, operands).into()
    }

    /// `ret`
    pub fn ret(&mut self, value: Option<Value>) -> Inst {
        self.inst(Op::Ret, Type::VOID, value.as_slice())
    }

    /// An unconditional `br`.
    pub fn br(&mut self, target: Block) -> Inst {
        self.inst(Op::Br(target), Type::VOID, &[])
    }

    /// A conditional `br`.
    pub fn cond_br(&mut self, condition: Value, if_true: Block, if_false: Block) -> Inst {
        self.inst(Op::CondBr([if_true, if_false]), Type::VOID, &[condition])
    }

    /// `switch`
    pub fn switch(&mut self, value: Value, default: Block, cases: &[(i128, Block)]) -> Inst {
        let ty = self.type_of(value);
        let arms = std::iter::once((value, default)).chain(cases.iter().map(|&(case, to)| (self.int(ty, case), to)));
        let (operands, targets): (Vec<_>, Vec<_>) = arms.unzip();
        let targets = self.body_mut().add_targets(&targets);
        self.inst(Op::Switch(targets), Type::VOID, &operands)
    }

    /// `unreachable`
    pub fn unreachable(&mut self) -> Inst {
        self.inst(Op::Unreachable, Type::VOID, &[])
    }
}

fn prepended(first: Value, rest: &[Value]) -> SmallVec<[Value; 8]> {
    std::iter::once(first).chain(rest.iter().copied()).collect()
}

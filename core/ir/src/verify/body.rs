//! The rules for the code of a function: block structure, dominance, phis and terminators.

use cranelift_entity::EntityRef;

use super::operations::{OPERAND_COUNT, Operation, check_flags};
use super::{Check, require};
use crate::cfg::{Dominators, Graph, Order, Predecessors};
use crate::{Block, Body, ConstKind, DebugArg, Error, Global, Inst, Module, Op, Result, Type, Value, ValueKind};

const UNDOMINATED: &str = "the definition of an operand does not dominate this use";

/// What is known of a block while the phis of one of its successors are checked.
#[derive(Clone, Copy, Default)]
struct Source {
    /// The edges from it that the current phi has not listed yet.
    unlisted: u32,
    /// The last phi that listed it, and with what value.
    listed: Option<(Inst, Value)>,
}

/// Checks function bodies, reusing its buffers from one to the next.
#[derive(Default)]
pub struct BodyVerifier {
    flow: Flow,
    types: Vec<Type>,
    sources: Vec<Source>,
    cases: Vec<Value>,
}

#[derive(Default)]
struct Flow {
    graph: Graph,
    predecessors: Predecessors,
    order: Order,
    dominators: Dominators,
    /// The place of each instruction in its block.
    positions: Vec<u32>,
    /// For each block, whether just one edge enters it from a block that it does not dominate. Empty in a function
    /// without `invoke`.
    has_one_entrance: Vec<bool>,
}

/// The function that is being checked.
#[derive(Clone, Copy)]
struct Context<'m> {
    module: &'m Module,
    body: &'m Body,
    result: Type,
    has_personality: bool,
}

impl BodyVerifier {
    /// Checks the body of `function`, if it has one. The module must have passed [`Module::verify_globals`].
    pub fn verify(&mut self, module: &Module, function: Global) -> Result<()> {
        let (data, Some(body)) = (&module[function], module.body(function)) else { return Ok(()) };
        let has_personality = data.as_function().is_some_and(|function| function.personality.is_some());
        let context = Context { module, body, result: module.types.signature(data.value_type).result, has_personality };
        if body.block_count() == 0 || body.blocks().any(|block| body.insts(block).next().is_none()) {
            let name = module.show_global(function);
            return Err(Error::new(data.offset, format!("invalid '{name}': a block has no terminator")));
        }
        let blame = |inst: Inst, why| {
            let (opcode, name) = (body[inst].op.keyword(), module.show_global(function));
            Error::new(body[inst].offset, format!("invalid '{opcode}' in '{name}': {why}"))
        };
        self.flow.compute(body).map_err(|(inst, why)| blame(inst, why))?;
        self.sources.clear();
        self.sources.resize(body.block_count(), Source::default());
        for block in body.blocks() {
            for inst in body.insts(block) {
                self.check(context, block, inst).map_err(|why| blame(inst, why))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn check(&mut self, context: Context<'_>, block: Block, inst: Inst) -> Check {
        let Context { module, body, .. } = context;
        let (data, operands) = (&body[inst], body.operands(inst));
        self.gather_types(context, block, inst)?;
        check_flags(data.op, data.flags)?;
        context.check_metadata(inst)?;
        let operation = Operation { op: data.op, ty: data.ty, operands, types: &self.types };
        match data.op {
            Op::Binary(_) | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::GetElementPtr(_) => {
                module.check_pure(&operation)
            }
            Op::ExtractElement | Op::InsertElement | Op::ShuffleVector => module.check_pure(&operation),
            Op::Alloca(..) | Op::Load(_) | Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg { .. } | Op::Fence(..) => {
                module.check_memory(&operation)
            }
            Op::VaArg => module.check_memory(&operation),
            Op::FNeg | Op::Freeze | Op::ExtractValue(_) | Op::InsertValue(_) => {
                module.check_unary(&operation, body.indices(inst))
            }
            Op::Call(_) | Op::CallBr(_) => module.check_call(body, inst, &self.types),
            Op::Invoke(_) => {
                module.check_call(body, inst, &self.types)?;
                require(context.is_landing_pad(body.targets(inst)[1]), "it must unwind to a landing pad")
            }
            Op::Phi(_) => self.check_phi(context, block, inst),
            Op::LandingPad { .. } => self.flow.check_landing_pad(context, block, &operation),
            Op::Switch(_) => self.check_switch(context, inst),
            Op::Ret | Op::Br(_) | Op::CondBr(_) | Op::IndirectBr(_) | Op::Resume | Op::Unreachable => {
                context.check_terminator(&operation)
            }
        }
    }

    /// Finds the type of each operand, and checks that it is available.
    #[inline]
    fn gather_types(&mut self, Context { module, body, .. }: Context<'_>, block: Block, inst: Inst) -> Check {
        let op = body[inst].op;
        self.types.clear();
        for (index, &operand) in body.operands(inst).iter().enumerate() {
            self.types.push(match operand.kind() {
                ValueKind::Inst(def) => {
                    require(def.index() < body.inst_count() && body[def].ty != Type::VOID, "an operand is no value")?;
                    let home = body.block_of(def).ok_or("an operand has been removed")?;
                    let is_earlier =
                        home == block && self.flow.positions[def.index()] < self.flow.positions[inst.index()];
                    if !is_earlier && !matches!(op, Op::Phi(_)) {
                        require(self.flow.is_available_on_entry(body, def, home, block), UNDOMINATED)?;
                    }
                    body[def].ty
                }
                ValueKind::Arg(index) => *body.arg_types().get(index as usize).ok_or("an operand is no argument")?,
                ValueKind::Const(constant) => {
                    let ty = module.consts.ty(constant);
                    if module.types.is_ptr(ty) && (index > 0 || op.call_id().is_none()) {
                        module.check_is_data(constant)?;
                    }
                    ty
                }
            });
        }
        Ok(())
    }

    fn check_phi(&mut self, Context { module, body, .. }: Context<'_>, block: Block, phi: Inst) -> Check {
        const MISMATCH: &str = "it must have one entry for each edge into its block";
        let (ty, predecessors) = (body[phi].ty, self.flow.predecessors.of(block.as_u32()));
        require(module.types.is_sized(ty) && self.types.iter().all(|&entry| entry == ty), "an entry has another type")?;
        require(self.types.len() == predecessors.len() && body.targets(phi).len() == predecessors.len(), MISMATCH)?;
        predecessors.iter().for_each(|&from| self.sources[from as usize].unlisted += 1);
        for (value, from) in body.incoming(phi) {
            let source = self.sources.get_mut(from.index()).filter(|source| source.unlisted > 0).ok_or(MISMATCH)?;
            let agrees = source.listed.is_none_or(|(other, listed)| other != phi || listed == value);
            require(agrees, "it has different values for one block")?;
            *source = Source { unlisted: source.unlisted - 1, listed: Some((phi, value)) };
            require(
                value.as_inst().is_none_or(|def| self.flow.is_available_on_edge(body, def, from, block)),
                UNDOMINATED,
            )?;
        }
        Ok(())
    }

    fn check_switch(&mut self, Context { module, body, .. }: Context<'_>, switch: Inst) -> Check {
        let (&ty, case_types) = self.types.split_first().ok_or(OPERAND_COUNT)?;
        require(self.types.len() == body.targets(switch).len() && body[switch].ty == Type::VOID, OPERAND_COUNT)?;
        require(module.types.is_int(ty) && case_types.iter().all(|&case| case == ty), "it needs integers of one type")?;
        self.cases.clear();
        self.cases.extend_from_slice(&body.operands(switch)[1..]);
        let is_number = |case| matches!(module.consts.kind(case), ConstKind::Int(_) | ConstKind::WideInt(_));
        require(self.cases.iter().all(|case| case.as_const().is_some_and(is_number)), "its cases must be numbers")?;
        self.cases.sort_unstable();
        require(self.cases.array_windows().all(|[a, b]| a != b), "a case is repeated")
    }
}

impl Context<'_> {
    #[inline]
    fn check_terminator(self, operation: &Operation<'_>) -> Check {
        require(operation.ty == Type::VOID, "it cannot have a result")?;
        match (operation.op, operation.types) {
            (Op::Ret, &([] | [_])) => {
                let returned = operation.types.first().copied().unwrap_or(Type::VOID);
                require(returned == self.result, "its value does not have the type that the function returns")
            }
            (Op::Br(_) | Op::Unreachable, []) => Ok(()),
            (Op::CondBr(_), &[condition]) => require(condition == Type::I1, "its condition must be i1"),
            (Op::IndirectBr(_), &[address]) => require(self.module.types.is_ptr(address), "it needs a pointer"),
            (Op::Resume, [_]) => self.check_personality(),
            _ => Err(OPERAND_COUNT),
        }
    }

    fn check_personality(self) -> Check {
        require(self.has_personality, "its function has no personality")
    }

    fn is_landing_pad(self, block: Block) -> bool {
        let first_other = self.body.insts(block).map(|inst| self.body[inst].op).find(|op| !matches!(op, Op::Phi(_)));
        matches!(first_other, Some(Op::LandingPad { .. }))
    }

    #[inline]
    fn check_metadata(self, inst: Inst) -> Check {
        self.body.attachments(inst).try_for_each(|(_, node)| self.module.check_metadata(node))?;
        self.body.debug_records(inst).try_for_each(|record| {
            require(record.args.len() == record.kind.arg_count(), "a debug record before it has the wrong arguments")?;
            record.args.iter().try_for_each(|&arg| match arg {
                DebugArg::Node(node) => {
                    self.module.check_metadata(node).or(Err("a debug record uses undefined metadata"))
                }
                DebugArg::Value(_) | DebugArg::List(_) => Ok(()),
            })
        })
    }
}

impl Flow {
    /// Checks the order of the instructions in each block, and then finds the dominators.
    fn compute(&mut self, body: &Body) -> Result<(), (Inst, &'static str)> {
        self.positions.resize(body.inst_count(), 0);
        let mut has_invoke = false;
        for block in body.blocks() {
            let (last, mut is_past_phis) = (body.terminator(block), false);
            for (inst, position) in body.insts(block).zip(0..) {
                let op = body[inst].op;
                if op.is_terminator() != (inst == last) {
                    return Err((inst, "a block must end with its only terminator"));
                }
                if is_past_phis && matches!(op, Op::Phi(_) | Op::LandingPad { .. }) {
                    return Err((inst, "only phis may come before it in its block"));
                }
                is_past_phis |= !matches!(op, Op::Phi(_));
                self.positions[inst.index()] = position;
            }
            if !body.targets(last).iter().all(|target| (1..body.block_count()).contains(&target.index())) {
                return Err((last, "it must lead to blocks of the function other than the entry"));
            }
            has_invoke |= matches!(body[last].op, Op::Invoke(_));
        }
        self.graph.compute_for(body);
        self.predecessors.compute(&self.graph);
        self.order.compute(&self.graph);
        self.dominators.compute(&self.predecessors, &self.order);
        self.has_one_entrance.clear();
        for block in 0..if has_invoke { body.block_count() as u32 } else { 0 } {
            let enters = |&&from: &&u32| self.order.is_reachable(from) && !self.dominators.dominates(block, from);
            self.has_one_entrance.push(self.predecessors.of(block).iter().filter(enters).count() == 1);
        }
        Ok(())
    }

    /// Whether `def`, which is in `home`, has always run when `block` starts.
    #[inline]
    fn is_available_on_entry(&self, body: &Body, def: Inst, home: Block, block: Block) -> bool {
        let dominates = |above: Block, below: Block| self.dominators.dominates(above.as_u32(), below.as_u32());
        let reaches = match (body[def].op, body.targets(def)) {
            // The result exists only past the normal edge.
            (Op::Invoke(_), &[next, _]) => {
                self.has_one_entrance[next.index()] && dominates(next, block) && dominates(home, next)
            }
            _ => dominates(home, block),
        };
        reaches && home != block || !self.order.is_reachable(block.as_u32())
    }

    #[inline]
    fn is_available_on_edge(&self, body: &Body, def: Inst, from: Block, to: Block) -> bool {
        match body.block_of(def) {
            Some(home) if home != from => self.is_available_on_entry(body, def, home, from),
            _ => !matches!(body[def].op, Op::Invoke(_)) || body.targets(def).first() == Some(&to),
        }
    }

    fn check_landing_pad(&self, context: Context<'_>, block: Block, pad: &Operation<'_>) -> Check {
        let Context { module, body, .. } = context;
        context.check_personality()?;
        require(module.types.is_sized(pad.ty), "its type has no size")?;
        require(
            !pad.operands.is_empty() || pad.op == Op::LandingPad { cleanup: true },
            "it needs a clause or 'cleanup'",
        )?;
        let is_clause = |ty| match module.types.kind(ty) {
            crate::TypeKind::Array(element, _) => module.types.is_ptr(element),
            _ => module.types.is_ptr(ty),
        };
        let are_constant = pad.operands.iter().all(|clause| clause.as_const().is_some());
        require(are_constant && pad.types.iter().copied().all(is_clause), "its clauses must be constant pointers")?;
        let unwinds = |&from: &u32| {
            let last = body.terminator(Block::from_u32(from));
            matches!((body[last].op, body.targets(last)), (Op::Invoke(_), &[next, _]) if next != block)
        };
        require(self.predecessors.of(block.as_u32()).iter().all(unwinds), "only unwind edges may lead to its block")
    }
}

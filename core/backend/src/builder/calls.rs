//! Calls, returns and the function's entry: values in, and registers and stack slots out.

use dagsmith_machine::code::{Constraint, Mode, SlotKind, Span};
use dagsmith_machine::{ByteOrder, Extension, Reg};
use dagsmith_ops::{Op, Type};
use smallvec::{SmallVec, smallvec};

use super::convention::{Location, Route, Router};
use super::{Access, Builder, Parts, Phase};
use crate::dag::{Passing, Port, PortKind, Site, SiteKind};
use crate::{Node, NodeId};

/// The registers that a site reads.
type Inputs = SmallVec<[Port; 8]>;

/// The arguments on the stack, whose address is made when it is first needed.
struct StackArea {
    kind: SlotKind,
    base: Option<NodeId>,
}

impl StackArea {
    fn new(kind: SlotKind) -> StackArea {
        StackArea { kind, base: None }
    }
}

fn fixed(node: NodeId, mode: Mode, reg: Reg) -> Port {
    Port { node, kind: PortKind::Register(mode, Constraint::Fixed(reg)) }
}

impl Builder {
    /// Appends a node with a site. Ports that are added before the next site are its own.
    pub(crate) fn push_site(&mut self, op: Op, args: &[NodeId], kind: SiteKind, ports: impl IntoIterator<Item = Port>) {
        let site = Site { ports: Span::append(&mut self.dag.ports, ports), kind };
        self.push(Node { data: self.dag.sites.len() as i64, ..Node::new(op, Type::NONE, Type::NONE, args) });
        self.dag.sites.push(site);
    }

    /// Adds a port to the latest site.
    pub(crate) fn add_port(&mut self, port: Port) {
        self.dag.ports.push(port);
        if let Some(site) = self.dag.sites.last_mut() {
            site.ports.end += 1;
        }
    }

    /// Adds a result to the latest site.
    pub(crate) fn add_result(&mut self, ty: Type, kind: PortKind) -> NodeId {
        let node = self.push(Node::plain(Op::Result, ty, 0));
        self.add_port(Port { node, kind });
        node
    }

    /// Appends a site that the calling convention has yet to place.
    pub(crate) fn push_abstract_site(&mut self, op: Op, args: &[NodeId], kind: SiteKind, sent: &[(NodeId, Passing)]) {
        for &(node, passing) in sent.iter().filter(|(_, passing)| passing.extension != Extension::Any) {
            self.wish(node, passing.extension);
        }
        self.push_site(
            op,
            args,
            kind,
            sent.iter().map(|&(node, passing)| Port { node, kind: PortKind::Send(passing) }),
        );
    }

    /// Calls a function in any phase. Once legalization has begun, every value must fit a register.
    pub(crate) fn call(
        &mut self,
        callee: NodeId,
        args: &[(NodeId, Passing)],
        results: &[Passing],
        kind: SiteKind,
    ) -> Parts {
        if self.phase == Phase::Build {
            self.push_abstract_site(Op::Call, &[callee], kind, args);
            return results.iter().map(|&passing| self.add_result(passing.ty, PortKind::Receive(passing))).collect();
        }
        let args: Vec<_> = args.iter().map(|&(node, passing)| (smallvec![node], passing)).collect();
        self.lower_call(callee, &args, results, SiteKind::Plain).into_iter().flatten().flatten().collect()
    }

    fn argument_router(&self) -> Router {
        Router::for_arguments(self.profile.subtarget.convention, self.word)
    }

    fn result_routes(&self, results: impl Iterator<Item = Passing>) -> Option<SmallVec<[Route; 2]>> {
        Router::results(self.profile.subtarget.convention, self.word, results)
    }

    /// Makes a legal call and gives its results, or makes a tail call and gives `None`.
    pub(crate) fn lower_call(
        &mut self,
        callee: NodeId,
        args: &[(Parts, Passing)],
        results: &[Passing],
        kind: SiteKind,
    ) -> Option<SmallVec<[Parts; 1]>> {
        let (mut router, mut inputs, mut stack) =
            (self.argument_router(), Inputs::new(), StackArea::new(SlotKind::Outgoing));
        let result_routes = self.result_routes(results.iter().copied());
        let result_area = results.last().filter(|_| result_routes.is_none()).map(|last| {
            let area = self.temporary(last.offset + last.ty.bytes().next_power_of_two());
            self.put(self.word, area.address, router.next_word(), &mut inputs, &mut stack);
            area
        });
        let mut needs_frame = result_area.is_some();
        for (parts, passing) in args {
            let route = router.route(*passing);
            needs_frame |= !route.is_in_registers();
            self.send(parts, *passing, &route, &mut inputs, &mut stack);
        }
        let outgoing = router.stack_bytes.next_multiple_of(self.profile.subtarget.convention.stack_align);
        self.code.frame.outgoing_bytes = self.code.frame.outgoing_bytes.max(outgoing);

        if kind != SiteKind::Plain && !needs_frame {
            self.push_site(Op::TailCall, &[callee], kind, inputs);
            return None;
        }
        if kind == SiteKind::MustTail {
            self.refuse(self.word, "a `musttail` call with arguments or results in memory is not supported");
        }
        self.push_site(Op::Call, &[callee], SiteKind::Plain, inputs);
        if let Some(area) = result_area {
            let load = |result: &Passing| {
                let place = self.advance(area, result.offset.into());
                self.load_parts(result.ty, place, result.extension)
            };
            return Some(results.iter().map(load).collect());
        }
        let routes = result_routes.unwrap_or_default();
        Some(results.iter().zip(&routes).map(|(&result, route)| self.receive(result, route, &mut stack)).collect())
    }

    /// Receives the function's arguments. If it is variadic, the last value points to the rest of them.
    pub(crate) fn lower_entry(&mut self, params: &[Passing], is_variadic: bool) -> Vec<Parts> {
        let (mut router, mut stack) = (self.argument_router(), StackArea::new(SlotKind::Incoming));
        self.push_site(Op::Enter, &[], SiteKind::Plain, []);
        // An anchor for what selection computes once, at the start.
        self.effect(Op::End, &[]);
        if self.result_routes(self.results.iter().copied()).is_none() {
            self.result_area = Some(self.take(self.word, router.next_word(), &mut stack));
        }
        let mut values: Vec<_> =
            params.iter().map(|&param| self.receive(param, &router.route(param), &mut stack)).collect();
        if is_variadic {
            // The unnamed registers are stored just below the stack arguments, so that all of them form one array.
            let (spare, word) = (router.free_ints(), self.word);
            let bytes = spare.len() as u32 * word.bytes();
            self.code.frame.variadic_bytes = bytes.next_multiple_of(self.profile.subtarget.convention.stack_align);
            let above = self.on_stack(&mut stack, router.stack_bytes).address;
            let area = Access::new(self.offset(above, -i64::from(bytes)), word.bytes().into());
            for (&reg, index) in spare.iter().zip(0..) {
                let (value, place) =
                    (self.take(word, Location::Register(reg), &mut stack), self.advance(area, index * area.align));
                self.store(word, place, value);
            }
            values.push(smallvec![area.address]);
        }
        values
    }

    pub(crate) fn lower_return(&mut self, results: &[(Parts, Passing)]) {
        let (mut inputs, mut stack) = (Inputs::new(), StackArea::new(SlotKind::Outgoing));
        if let Some(area) = self.result_area {
            for (parts, passing) in results {
                // No access is wider than a word or than its member, for which the caller has aligned the area.
                let place = self.advance(Access::new(area, self.word.bytes().into()), passing.offset.into());
                self.store_parts(passing.ty, place, parts);
            }
        } else {
            let routes = self.result_routes(results.iter().map(|result| result.1)).unwrap_or_default();
            for ((parts, passing), route) in results.iter().zip(&routes) {
                self.send(parts, *passing, route, &mut inputs, &mut stack);
            }
        }
        self.push_site(Op::Return, &[], SiteKind::Plain, inputs);
    }

    fn on_stack(&mut self, area: &mut StackArea, offset: u32) -> Access {
        // A slot's address may be computed anywhere, which is wrong for one that moves with the stack pointer.
        let moves = area.kind == SlotKind::Outgoing && self.code.frame.is_dynamic;
        let base = *area.base.get_or_insert_with(|| match moves {
            true => self.read_register(self.profile.target.machine.stack.pointer),
            false => self.new_slot(area.kind),
        });
        self.advance(Access::new(base, self.profile.subtarget.convention.stack_align.into()), offset.into())
    }

    fn put(&mut self, ty: Type, value: NodeId, location: Location, inputs: &mut Inputs, stack: &mut StackArea) {
        match location {
            Location::Register(reg) => inputs.push(fixed(value, Mode::Use, reg)),
            Location::Stack(offset) => {
                let place = self.on_stack(stack, offset);
                self.store(ty, place, value);
            }
        }
    }

    fn take(&mut self, ty: Type, location: Location, stack: &mut StackArea) -> NodeId {
        match location {
            Location::Register(reg) => self.add_result(ty, fixed(NodeId::NONE, Mode::Def, reg).kind),
            Location::Stack(offset) => {
                let place = self.on_stack(stack, offset);
                self.load(ty, place)
            }
        }
    }

    /// Turns words from the order of significance to that of memory, or back.
    fn reorder(&self, words: &mut [NodeId]) {
        if self.profile.target.machine.byte_order == ByteOrder::Big {
            words.reverse();
        }
    }

    fn send(&mut self, parts: &[NodeId], passing: Passing, route: &Route, inputs: &mut Inputs, stack: &mut StackArea) {
        let ty = passing.ty;
        match route {
            Route::Float(location) => self.put(ty, parts[0], *location, inputs, stack),
            Route::Indirect(location) => {
                let copy = self.temporary(ty.bytes());
                self.store_parts(ty, copy, parts);
                self.put(self.word, copy.address, *location, inputs, stack);
            }
            Route::Words(locations) => {
                let mut words = if ty.is_float() { self.float_to_bits(ty, parts[0]) } else { Parts::from_slice(parts) };
                self.extend_top(&mut words, ty.as_int(), passing.extension);
                self.reorder(&mut words);
                for (&word, &location) in words.iter().zip(locations) {
                    self.put(self.word, word, location, inputs, stack);
                }
            }
        }
    }

    fn receive(&mut self, passing: Passing, route: &Route, stack: &mut StackArea) -> Parts {
        let (ty, word) = (passing.ty, self.word);
        match route {
            Route::Float(location) => smallvec![self.take(ty, *location, stack)],
            Route::Indirect(location) => {
                let copy = Access::new(self.take(word, *location, stack), word.bytes().into());
                self.load_parts(ty, copy, Extension::Any)
            }
            Route::Words(locations) => {
                let mut words: Parts = locations.iter().map(|&location| self.take(word, location, stack)).collect();
                self.reorder(&mut words);
                self.assume_extended(words[0], ty, passing.extension);
                if ty.is_float() { smallvec![self.float_from_bits(ty, &words)] } else { words }
            }
        }
    }

    /// Gives the spare bits of an integer's last word an extension.
    #[inline]
    pub(crate) fn extend_top(&mut self, words: &mut [NodeId], ty: Type, extension: Extension) {
        let top_width = ty.width() - (words.len() as u32 - 1) * self.word.width();
        if let Some(top) = words.last_mut() {
            *top = self.extend(*top, Type::int(top_width), extension);
        }
    }
}

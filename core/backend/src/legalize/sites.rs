//! Legalizes the nodes that have many operands or results.

use std::ops::ControlFlow;

use dagsmith_machine::code::Mode;
use dagsmith_ops::Op;
use smallvec::SmallVec;

use super::Legalizer;
use crate::dag::{Passing, Port, PortKind, Site};
use crate::{Node, NodeId};

impl Legalizer<'_> {
    /// Breaks if the node has become a tail call, which ends its block.
    pub(super) fn site(&mut self, node: &Node) -> ControlFlow<()> {
        let site = self.state.built.site_of(node);
        if node.op == Op::InlineAsm {
            self.inline_asm(site);
            return ControlFlow::Continue(());
        }
        let mut sent = SmallVec::<[_; 6]>::new();
        let (mut received, mut receivers) = (SmallVec::<[Passing; 6]>::new(), SmallVec::<[NodeId; 6]>::new());
        for index in site.ports.range() {
            let port = self.state.built.ports[index];
            match port.kind {
                PortKind::Send(passing) => sent.push((self.parts(port.node), passing)),
                PortKind::Receive(passing) => {
                    received.push(passing);
                    receivers.push(port.node);
                }
                _ => receivers.push(port.node),
            }
        }
        let values = match node.op {
            Op::Enter => self.b.lower_entry(&received, receivers.len() > received.len()).into(),
            Op::Return => {
                self.b.lower_return(&sent);
                return ControlFlow::Continue(());
            }
            _ => {
                let callee = self.value(node.args[0]);
                let Some(values) = self.b.lower_call(callee, &sent, &received, site.kind) else {
                    return ControlFlow::Break(());
                };
                values
            }
        };
        for (&receiver, parts) in receivers.iter().zip(&values) {
            self.define(receiver, parts);
        }
        ControlFlow::Continue(())
    }

    /// The operands already fit registers, and keep their order.
    fn inline_asm(&mut self, site: Site) {
        let mut ports = self.state.built.ports[site.ports.range()].to_vec();
        for port in ports.iter_mut().filter(|port| port.is_read() || matches!(port.kind, PortKind::Immediate)) {
            let (ty, value) = (self.state.built.nodes[port.node].ty, self.value(port.node));
            port.node = if port.is_read() { self.b.extend(value, ty, self.b.profile.promotion(ty)) } else { value };
        }
        self.b.push_site(Op::InlineAsm, &[], site.kind, []);
        for Port { node, kind } in ports {
            if matches!(kind, PortKind::Register(Mode::Def | Mode::EarlyDef, _)) {
                let ty = self.state.built.nodes[node].ty;
                let result = self.b.add_result(if ty.is_int() { self.b.word } else { ty }, kind);
                self.define(node, &[result]);
            } else {
                self.b.add_port(Port { node, kind });
            }
        }
    }
}

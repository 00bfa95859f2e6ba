//! `write` and `exit`, which a program reaches by a system call or by calling a symbol that is intercepted.

use dagsmith_machine::Reg;

use crate::memory::Use;
use crate::{Cause, Simulator, Streams};

/// Linux's error numbers.
const BAD_FILE: i64 = -9;
const BAD_ADDRESS: i64 = -14;

#[derive(Clone, Copy)]
pub(crate) enum Service {
    Write,
    Exit,
}

/// The symbols that the linker defines on a target with no system calls.
pub(crate) const INTERCEPTED: [(&str, Service); 2] =
    [("__dagsmith_write", Service::Write), ("__dagsmith_exit", Service::Exit)];

impl Simulator<'_> {
    fn register(&self, reg: Reg) -> i64 {
        self.core.read(self.target.machine.register(reg).first_unit.into())
    }

    pub(crate) fn set_register(&mut self, reg: Reg, value: i64) {
        self.core.write_unit(self.target.machine.register(reg).first_unit.into(), value);
    }

    /// Gives the exit code, if the call ends the program.
    pub(crate) fn system_call(&mut self, streams: &mut Streams) -> Result<Option<i32>, Cause> {
        let call = self.target.machine.system_call.as_ref().ok_or(Cause::NotModelled("system call"))?;
        let service = match self.register(call.number) {
            number if number == i64::from(call.write) => Service::Write,
            number if number == i64::from(call.exit) => Service::Exit,
            number => return Err(Cause::SystemCall(number)),
        };
        self.serve(service, call.args, call.result, streams)
    }

    /// Serves a call by the calling convention. The stub that follows returns from it.
    pub(crate) fn intercept(&mut self, service: Service, streams: &mut Streams) -> Result<Option<i32>, Cause> {
        let convention = self.target.convention;
        self.serve(service, convention.int_args, convention.int_results[0], streams)
    }

    fn serve(
        &mut self,
        service: Service,
        args: &[Reg],
        result: Reg,
        streams: &mut Streams,
    ) -> Result<Option<i32>, Cause> {
        let first = self.argument(args, 0)? as i32;
        if let Service::Exit = service {
            return Ok(Some(first));
        }
        let (buffer, size) = (self.argument(args, 1)?, self.argument(args, 2)?);
        let (buffer, size) = (self.core.address(buffer), self.core.address(size));
        let written = match (first, self.core.memory.get(buffer, size, Use::Read)) {
            (1 | 2, Some(bytes)) => streams.write(first == 2, bytes).map(|()| size as i64)?,
            (1 | 2, None) if size == 0 => 0,
            (1 | 2, None) => BAD_ADDRESS,
            _ => BAD_FILE,
        };
        self.set_register(result, written);
        Ok(None)
    }

    /// Arguments past the registers are words on the stack.
    fn argument(&mut self, registers: &[Reg], index: usize) -> Result<i64, Cause> {
        if let Some(&reg) = registers.get(index) {
            return Ok(self.register(reg));
        }
        let machine = self.target.machine;
        let (size, above) = (machine.word.bytes(), (index - registers.len()) as u32);
        let address = self.register(machine.stack.pointer).wrapping_add((above * size).into());
        let bad = Cause::Access { address: self.core.address(address), size, writes: false, misaligned: false };
        self.core.load(machine.byte_order, machine.word, address).ok_or(bad)
    }
}

//! Puts operands into the templates of inline assembly, and assembles or copies the result.

use dagsmith_machine::code::{Block, InlineAsm, Inst, Operand};
use dagsmith_machine::{Machine, Reg};

use crate::encode::Value;
use crate::function::Writer;
use crate::names::PRIVATE;
use crate::print::Printer;

impl Writer<'_> {
    pub(crate) fn inline_asm(&mut self, inst: Inst, taken: Block) -> Result<(), String> {
        let [Operand::Imm(index), operands @ ..] = self.function.operands_of(inst) else {
            return Err("inline assembly has no text".to_owned());
        };
        self.asm_count += 1;
        let text = self.substitute(&self.function.inline_asm[*index as usize], operands, taken);
        let text = text.map_err(|why| format!("in inline assembly: {why}"))?;
        if text.trim_ascii().is_empty() {
            return Ok(());
        }
        if let Some(printer) = &mut self.printer {
            // Another assembler will read it, and may know more than ours. Relaxation needs only its size.
            let comment = self.target.machine.syntax.comment;
            put!(&mut printer.text, "\t{comment} inline assembly\n\t");
            printer.text.extend(&text);
            put!(&mut printer.text, "\n\t{comment} end of inline assembly\n");
            self.stream.data(std::iter::repeat_n(0, self.sizer.greatest_size(self.target, &text)));
            return Ok(());
        }
        // The statement may be using the scratch register itself.
        self.stream.may_go_far = false;
        let read = self.reader.read(self.target, self.stream, &text, Some(inst.source));
        self.stream.may_go_far = true;
        read.map_err(|error| format!("in inline assembly: {}", error.message))
    }

    fn substitute(&mut self, asm: &InlineAsm, operands: &[Operand], taken: Block) -> Result<Vec<u8>, String> {
        let mut out = Printer::new(self.target, self.settings.module, self.settings.function.as_u32());
        let mut rest = asm.text.as_str();
        // `$(a$|b$)` offers a text for each dialect, and the first is ours.
        let (mut in_choice, mut skipped_from) = (false, None);
        while let Some((plain, after)) = rest.split_once('$') {
            out.text.extend(plain.as_bytes());
            let reference;
            (reference, rest) = split_reference(after)?;
            match reference {
                "$" => out.text.push(b'$'),
                "(" => in_choice = true,
                "|" if in_choice => skipped_from = skipped_from.or(Some(out.text.len())),
                ")" if in_choice => {
                    in_choice = false;
                    out.text.truncate(skipped_from.take().unwrap_or(usize::MAX));
                }
                "|" => out.text.push(b'|'),
                ")" => out.text.push(b'}'),
                ":uid" => put!(&mut out.text, "{}", pair(out.function, self.asm_count)),
                ":comment" => out.text.extend(self.target.machine.syntax.comment.as_bytes()),
                ":private" => out.text.extend(PRIVATE.as_bytes()),
                _ => {
                    let (number, modifier) = reference.split_once(':').unwrap_or((reference, ""));
                    let index =
                        number.parse::<usize>().ok().filter(|&index| index < operands.len().min(asm.wrappers.len()));
                    let index = index.ok_or_else(|| format!("`${{{reference}}}` names no operand"))?;
                    let value = self.value(operands[index], taken)?;
                    self.operand(&mut out, value, modifier, asm.wrappers[index])?;
                }
            }
        }
        out.text.extend(rest.as_bytes());
        Ok(out.text)
    }

    fn operand(
        &mut self,
        out: &mut Printer,
        value: Value,
        modifier: &str,
        wrapper: (&str, &str),
    ) -> Result<(), String> {
        let machine = self.target.machine;
        let value = match (modifier, value) {
            ("" | "c" | "l", _) => value,
            ("n", Value::Number(number)) => Value::Number(number.wrapping_neg()),
            ("z", Value::Number(0)) => zero_register(machine).map_or(value, Value::Reg),
            ("z", _) => value,
            ("N", Value::Reg(reg)) => Value::Number(machine.register(reg).number.into()),
            ("i", _) => {
                out.text.extend((!matches!(value, Value::Reg(_))).then_some(b'i'));
                return Ok(());
            }
            _ => return Err(format!("the operand modifier `{modifier}` is not supported for this operand")),
        };
        out.text.extend(wrapper.0.as_bytes());
        match value {
            Value::Reg(reg) => out.text.extend(machine.register(reg).names[0].as_bytes()),
            Value::Number(number) => put!(&mut out.text, "{number}"),
            Value::Address(address) => {
                self.stream.keep(address.label);
                self.reader.know(&out.name_of(self.stream, address.label), address.label);
                out.address(self.stream, address);
            }
        }
        out.text.extend(wrapper.1.as_bytes());
        Ok(())
    }
}

/// Splits what follows a `$` into the reference, less any braces, and the rest.
fn split_reference(text: &str) -> Result<(&str, &str), String> {
    if let Some(braced) = text.strip_prefix('{') {
        return braced.split_once('}').ok_or_else(|| "`${` is not closed".to_owned());
    }
    match text.bytes().take_while(u8::is_ascii_digit).count() {
        0 if text.starts_with(['$', '(', '|', ')']) => Ok(text.split_at(1)),
        0 => Err("`$` must be followed by an operand's number, or by another `$`".to_owned()),
        digits => Ok(text.split_at(digits)),
    }
}

/// A number that no other pair gives.
fn pair(a: u32, b: u32) -> u128 {
    let sum = u128::from(a) + u128::from(b);
    sum * (sum + 1) / 2 + u128::from(b)
}

fn zero_register(machine: &Machine) -> Option<Reg> {
    machine.registers.iter().position(|register| register.constant == Some(0)).map(|index| Reg(index as u16))
}

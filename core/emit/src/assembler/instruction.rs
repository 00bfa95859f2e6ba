//! Matches a statement against the syntax of each instruction that starts as it does.

use dagsmith_machine::{Immediate, Machine, ModifierId, Opcode, OperandDecl, OperandKind, Piece, Reg};
use rustc_hash::FxHashMap;

use super::Context;
use super::cursor::Cursor;
use super::expression::Term;
use crate::encode::{Address, Value, Values, check, misfit, unusable};
use crate::names::is_name_byte;

/// One machine's instructions by the fixed text that starts their first word. It is built at the first use.
#[derive(Default)]
pub(super) struct Mnemonics {
    machine: Option<&'static Machine>,
    by_start: FxHashMap<Vec<u8>, Vec<Opcode>>,
    longest: usize,
}

impl Mnemonics {
    fn candidates(&mut self, machine: &'static Machine, word: &[u8]) -> Vec<Opcode> {
        if !self.machine.is_some_and(|known| std::ptr::eq(known, machine)) {
            *self = Mnemonics { machine: Some(machine), ..Mnemonics::default() };
            for (index, instruction) in machine.instructions.iter().enumerate() {
                let start = match instruction.syntax.first() {
                    Some(Piece::Text(text)) => Cursor::new(text.as_bytes()).word(),
                    Some(Piece::Operand(_)) => &[],
                    None => continue,
                };
                self.longest = self.longest.max(start.len());
                self.by_start.entry(start.to_ascii_lowercase()).or_default().push(Opcode(index as u16));
            }
        }
        let word = word[..word.len().min(self.longest)].to_ascii_lowercase();
        (0..=word.len()).rev().filter_map(|length| self.by_start.get(&word[..length])).flatten().copied().collect()
    }
}

/// Why a statement is not some instruction. Of several, the one that read the most is reported.
struct Mismatch {
    unread: usize,
    why: String,
}

fn mismatch(cursor: Cursor, why: String) -> Mismatch {
    Mismatch { unread: cursor.rest.len(), why }
}

/// One instruction, with the operands that have been read for it.
#[derive(Clone)]
struct Attempt {
    opcode: Opcode,
    values: Vec<Option<Value>>,
    /// The first operand that was read well, but does not fit.
    misfit: Option<String>,
}

impl Context<'_> {
    pub(super) fn instruction(&mut self, mnemonics: &mut Mnemonics, statement: Cursor) -> Result<(), String> {
        let mut operands = statement;
        let mnemonic = operands.word();
        let candidates = mnemonics.candidates(self.target.machine, mnemonic);
        let mut closest = mismatch(operands, format!("unknown instruction `{}`", mnemonic.escape_ascii()));
        closest.unread += 1;
        // A symbol may have a register's name, but only where no register can stand.
        for registers_are_reserved in [true, false] {
            for &opcode in &candidates {
                self.registers_are_reserved = registers_are_reserved;
                let matched = self.attempt(opcode, statement);
                self.registers_are_reserved = false;
                match matched {
                    Ok(values) => return self.stream.instruction(&self.target, opcode, &values),
                    Err(other) if registers_are_reserved && other.unread < closest.unread => closest = other,
                    Err(_) => {}
                }
            }
        }
        Err(closest.why)
    }

    fn attempt(&mut self, opcode: Opcode, cursor: Cursor) -> Result<Values, Mismatch> {
        let machine = self.target.machine;
        let instruction = machine.instruction(opcode);
        let mut attempt = Attempt { opcode, values: vec![None; instruction.operands.len()], misfit: None };
        self.pieces(&mut attempt, instruction.syntax, Position { cursor, is_in_word: false, is_mnemonic: true })?;
        let fail = |why| Mismatch { unread: 0, why };
        if !self.target.has(instruction.condition) {
            return Err(fail(unusable(&self.target, opcode)));
        }
        attempt.misfit.map_or(Ok(()), |why| Err(fail(why)))?;
        let or_default = |(value, declared): (&Option<Value>, &OperandDecl)| match declared.kind {
            OperandKind::Immediate(kind) => value.or(machine.immediate(kind).default.map(Value::Number)),
            OperandKind::Register(_) => *value,
        };
        let values = attempt.values.iter().zip(instruction.operands).map(or_default).collect::<Option<Values>>();
        let values =
            values.ok_or_else(|| fail(format!("the syntax of `{}` leaves out an operand", instruction.name)))?;
        check(&self.target, opcode, &values).map_err(fail)?;
        Ok(values)
    }

    /// Reads `pieces`, and then the end of the statement.
    fn pieces(&mut self, attempt: &mut Attempt, pieces: &[Piece], mut at: Position) -> Result<(), Mismatch> {
        let machine = self.target.machine;
        let (index, later) = match pieces {
            [] => return at.text(machine, " ").and_then(|()| at.cursor.end().map_err(|why| mismatch(at.cursor, why))),
            [Piece::Text(text), later @ ..] => {
                return at.text(machine, text).and_then(|()| self.pieces(attempt, later, at));
            }
            [Piece::Operand(index), later @ ..] => (usize::from(*index), later),
        };
        let start = at.cursor;
        let kind = machine.instruction(attempt.opcode).operands[index].kind;
        let value = match kind {
            OperandKind::Register(_) => {
                register(machine, at.cursor.word()).map(Value::Reg).ok_or_else(|| "expected a register".to_owned())
            }
            OperandKind::Immediate(kind) if !machine.immediate(kind).names.is_empty() => {
                return self.named_value(attempt, (index, machine.immediate(kind)), later, at);
            }
            OperandKind::Immediate(kind) => self.immediate(machine.immediate(kind), later, &mut at.cursor),
        };
        let value = value.map_err(|why| mismatch(start, why))?;
        let fits = match (value, kind) {
            (Value::Reg(reg), OperandKind::Register(class)) => machine.class(class).contains(reg),
            (Value::Number(number), OperandKind::Immediate(kind)) => machine.immediate(kind).fits(number),
            _ => true,
        };
        if !fits {
            attempt.misfit.get_or_insert_with(|| misfit(machine, attempt.opcode, index, value));
        }
        if attempt.values[index].replace(value).is_some_and(|earlier| earlier != value) {
            return Err(mismatch(start, "an operand must repeat an earlier one".to_owned()));
        }
        self.pieces(attempt, later, Position { is_in_word: false, ..at })
    }

    /// Tries each text of an enumerated operand with the rest of the syntax, since one may start another.
    fn named_value(
        &mut self,
        attempt: &mut Attempt,
        (index, kind): (usize, &Immediate),
        later: &[Piece],
        at: Position,
    ) -> Result<(), Mismatch> {
        let mut closest = mismatch(at.cursor, format!("expected a value of `{}`", kind.name));
        for named in kind.names {
            let mut after = at;
            if after.text(self.target.machine, named.text).is_err() {
                continue;
            }
            let mut trial = attempt.clone();
            trial.values[index] = Some(Value::Number(named.value));
            match self.pieces(&mut trial, later, after) {
                Ok(()) => {
                    *attempt = trial;
                    return Ok(());
                }
                Err(other) if other.unread < closest.unread => closest = other,
                Err(_) => {}
            }
        }
        Err(closest)
    }

    fn immediate(&mut self, kind: &Immediate, later: &[Piece], cursor: &mut Cursor) -> Result<Value, String> {
        // An offset of zero may be left out before a base in parentheses.
        let mut ahead = *cursor;
        let precedes_base = matches!(later, [Piece::Text(text), ..] if text.starts_with('('));
        if precedes_base && ahead.eat("(") && register(self.target.machine, ahead.word()).is_some() {
            return Ok(Value::Number(0));
        }
        Ok(match (self.modified(cursor)?, kind.shown_unsigned) {
            (Value::Number(number), Some(bits @ ..64)) if !kind.fits(number) && number >> bits == 0 => {
                Value::Number(number << (64 - bits) >> (64 - bits))
            }
            (value, _) => value,
        })
    }

    /// Reads an expression, perhaps under a modifier.
    fn modified(&mut self, cursor: &mut Cursor) -> Result<Value, String> {
        let machine = self.target.machine;
        let prefixes = machine.modifiers.iter().map(|known| known.prefix).filter(|prefix| cursor.starts_with(prefix));
        let prefix = prefixes.max_by_key(|prefix| prefix.len()).unwrap_or("");
        cursor.eat(prefix);
        let value = match self.expression(cursor)? {
            Term { plus: Some(label), minus: None, number } => {
                Value::Address(Address { label, addend: number, modifier: None })
            }
            term => Value::Number(term.as_number()?),
        };
        let modifiers = machine.modifiers.iter().enumerate();
        let fitting = modifiers.filter(|(_, known)| known.prefix == prefix && cursor.starts_with(known.suffix));
        match fitting.max_by_key(|(_, known)| known.suffix.len()) {
            Some((index, known)) if !(prefix.is_empty() && known.suffix.is_empty()) => {
                cursor.eat(known.suffix);
                value.modified(machine, ModifierId(index as u8))
            }
            _ if prefix.is_empty() => Ok(value),
            _ => Err(format!("`{prefix}` is not closed")),
        }
    }
}

pub(super) fn register(machine: &Machine, word: &[u8]) -> Option<Reg> {
    machine.register_named(str::from_utf8(word).ok()?)
}

/// A place in a statement, as fixed text is matched.
#[derive(Clone, Copy)]
struct Position<'a> {
    cursor: Cursor<'a>,
    /// Whether the syntax so far ends within a word, which the next text may continue.
    is_in_word: bool,
    is_mnemonic: bool,
}

impl Position<'_> {
    /// Matches fixed text. Spaces matter only between words, and a register may go by any of its names.
    fn text(&mut self, machine: &Machine, text: &str) -> Result<(), Mismatch> {
        let mut wanted = text.as_bytes();
        while let Some(&first) = wanted.first() {
            let start = self.cursor;
            let length = wanted.iter().take_while(|&&byte| is_name_byte(byte)).count().max(1);
            let token;
            (token, wanted) = wanted.split_at(length);
            if !if is_name_byte(first) { self.word(machine, token) } else { self.mark(first) } {
                let expected =
                    if first == b' ' { "the end of a word".to_owned() } else { format!("`{}`", token.escape_ascii()) };
                return Err(mismatch(start, format!("expected {expected}")));
            }
        }
        Ok(())
    }

    fn word(&mut self, machine: &Machine, word: &[u8]) -> bool {
        if !self.is_in_word {
            self.cursor.peek();
            let mut after = self.cursor;
            if !self.is_mnemonic
                && register(machine, word).is_some_and(|own| register(machine, after.word()) == Some(own))
            {
                self.cursor = after;
                return true;
            }
        }
        self.is_in_word = true;
        let matches = self.cursor.rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        self.cursor.take(if matches { word.len() } else { 0 });
        matches
    }

    /// Matches a space or a punctuation mark.
    fn mark(&mut self, mark: u8) -> bool {
        let was_in_word = std::mem::take(&mut self.is_in_word);
        self.is_mnemonic = false;
        if mark.is_ascii_whitespace() {
            return !(was_in_word && self.cursor.rest.first().copied().is_some_and(is_name_byte));
        }
        // A base that takes no offset may still be given one of zero.
        let mut after = self.cursor;
        if mark == b'(' && after.word() == b"0" {
            self.cursor = after;
        }
        let matches = self.cursor.peek() == Some(mark);
        self.cursor.take(matches.into());
        matches
    }
}

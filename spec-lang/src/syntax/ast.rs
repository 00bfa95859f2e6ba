//! The syntax tree.

use dagsmith_machine::Access;

use super::Operator;
use crate::Span;

/// A name as written, which may have `{splices}`, or what one resolves to.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

/// What was written in quotes.
pub type Text = Name;

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    /// With the count of its digits, if it is binary.
    Number(u64, Option<u32>),
    Text(String),
    Name(Name),
    /// `#k`.
    Constant(Name),
    Unary(Unary, Box<Expr>),
    Binary(&'static Operator, Box<[Expr; 2]>),
    Select(Box<[Expr; 3]>),
    Call(Box<Call>),
    /// `x: T`.
    Ascribed(Box<Expr>, Name),
    Block(Vec<Statement>),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Unary {
    Negate,
    Complement,
    Not,
}

/// `callee<ty>(args)`.
#[derive(Debug)]
pub struct Call {
    pub callee: Name,
    pub ty: Option<Name>,
    pub args: Vec<Expr>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Statement {
    Let(Name, Expr),
    Assign(Name, Expr),
    Goto(Expr),
    If(Expr, Vec<Statement>, Vec<Statement>),
    For(Name, [Expr; 2], Vec<Statement>),
    While(Expr, Vec<Statement>),
    /// With the keyword's span.
    Return(Option<Expr>, Span),
    Expr(Expr),
}

#[derive(Debug)]
pub struct Item {
    pub doc: String,
    pub keyword: Span,
    pub span: Span,
    pub kind: ItemKind,
}

#[derive(Debug)]
pub enum ItemKind {
    Import(Name),
    If(Expr, Vec<Item>, Vec<Item>),
    For(Vec<Name>, List, Vec<Item>),
    Define(Vec<(Name, Definition)>),
    Features(Vec<(Name, Option<Text>)>, Vec<Name>),
    Units(Vec<Name>),
    Costs(Costs),
    Cpu(Cpu),
    Unaligned(Option<Expr>),
    Promote(Name, dagsmith_machine::Extension),
    Bank(Bank),
    Class(Class),
    Allocate(Vec<Registers>),
    Stack(Vec<Setting>),
    SystemCall(Vec<Setting>),
    Floats(Vec<Setting>),
    Convention(Convention),
    Operand(Box<Immediate>),
    Modifier(Modifier),
    Relocation(Box<Relocation>),
    Elf(Vec<Setting>),
    Assembly(Vec<Setting>),
    Constraint(Text, Constraint),
    Format(Format),
    Instruction(Box<Instruction>),
    Rule(Rule),
    Routine(Routine),
}

/// What `const`, `type`, `let`, `list` or `fn` binds a name to.
#[derive(Debug)]
pub enum Definition {
    Const(Expr),
    Type(Expr),
    Word(Expr),
    List(List),
    Fn(Vec<Name>, Expr),
}

#[derive(Debug)]
pub enum List {
    Rows(Vec<Row>),
    Range([Expr; 2]),
    Named(Name),
}

#[derive(Debug)]
pub struct Row {
    pub words: Vec<Expr>,
    pub span: Span,
    pub condition: Option<Expr>,
}

#[derive(Debug)]
pub struct Routine {
    pub name: Name,
    pub is_exported: bool,
    /// Each with its type.
    pub parameters: Vec<(Name, Name)>,
    pub result: Option<Name>,
    pub body: Vec<Statement>,
}

#[derive(Debug)]
pub struct Costs {
    pub name: Name,
    pub parent: Option<Name>,
    pub latencies: Vec<(Name, Expr)>,
}

#[derive(Debug)]
pub struct Cpu {
    pub name: Text,
    pub features: Vec<Name>,
    pub costs: Option<Name>,
    pub is_default: bool,
}

/// A register, a bank or a class, or a range of registers.
#[derive(Debug)]
pub struct Registers {
    pub first: Name,
    pub last: Option<Name>,
}

#[derive(Debug)]
pub struct Bank {
    pub name: Name,
    pub ty: Option<Name>,
    pub entries: Vec<BankEntry>,
}

#[derive(Debug)]
pub struct BankEntry {
    pub registers: Registers,
    /// Other names, each with whether it counts up.
    pub aliases: Vec<(Text, bool)>,
    pub constant: Option<Expr>,
}

#[derive(Debug)]
pub struct Class {
    pub name: Name,
    pub ty: Name,
    pub members: Vec<Registers>,
    pub condition: Option<Expr>,
}

#[derive(Debug)]
pub struct Convention {
    pub name: Name,
    pub is_abstract: bool,
    pub parent: Option<Name>,
    pub condition: Option<Expr>,
    pub settings: Vec<Setting>,
}

/// A line of a `stack`, `convention`, `elf` or `assembly` block.
#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    pub span: Span,
    pub value: Value,
    pub condition: Option<Expr>,
}

#[derive(Debug)]
pub enum Value {
    None,
    Name(Name),
    Number(Expr),
    Text(Text),
    /// Two texts with `=` between them.
    Equation(Text, Text),
    /// Perhaps `as` a class.
    Registers(Vec<Registers>, Option<Name>),
    Attributes(Attributes),
}

/// A value with an optional `if`.
pub type Conditional = (Expr, Option<Expr>);

#[derive(Debug)]
pub struct Attributes {
    pub name: Text,
    pub section_type: Expr,
    pub vendor: Text,
    pub entries: Vec<(Expr, Vec<Conditional>)>,
}

#[derive(Debug)]
pub struct Immediate {
    pub name: Name,
    pub is_label: bool,
    pub values: Values,
    pub step: Option<Expr>,
    pub nonzero: bool,
    pub shown_unsigned: Option<Expr>,
    pub default: Option<Expr>,
}

#[derive(Debug)]
pub enum Values {
    Signed(Expr),
    Unsigned(Expr),
    Range(Expr, Expr),
    Names(Vec<(Name, Option<Text>, Expr)>),
}

#[derive(Debug)]
pub struct Modifier {
    pub name: Name,
    pub parameter: Name,
    pub syntax: Text,
    pub value: Option<Expr>,
}

#[derive(Debug)]
pub struct Relocation {
    pub name: Name,
    pub number: Expr,
    pub first: Patch,
    pub then: Vec<Patch>,
}

#[derive(Debug)]
pub struct Patch {
    pub site: Site,
    pub value: Option<Expr>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Site {
    Absolute(Expr),
    Relative(Expr),
    Hint,
    Padding,
    Operand { modifier: Option<Name>, kind: Name },
}

#[derive(Debug)]
pub enum Constraint {
    Memory(Text),
    Kinds(Vec<Name>),
}

#[derive(Debug)]
pub struct Format {
    pub name: Name,
    pub parameters: Vec<Parameter>,
    pub operands: Vec<Operand>,
    pub syntax: Text,
    pub bits: Vec<Bits>,
    pub bits_span: Span,
}

/// A number if it has a width, and else a word.
#[derive(Debug)]
pub struct Parameter {
    pub name: Name,
    pub width: Option<Expr>,
    pub default: Option<Expr>,
}

#[derive(Debug)]
pub struct Operand {
    pub name: Name,
    pub access: Access,
    pub kind: Name,
}

/// A part of an encoding: a value, or runs of its bits from high to low.
#[derive(Debug)]
pub struct Bits {
    pub value: Expr,
    pub runs: Option<Vec<(u64, u64, Span)>>,
}

#[derive(Debug)]
pub struct Instruction {
    pub name: Name,
    pub form: Form,
    pub condition: Option<Expr>,
    pub behavior: Behavior,
    pub meaning_span: Span,
    pub unit: Option<Name>,
}

/// Where an instruction's operands and syntax come from.
#[derive(Debug)]
pub enum Form {
    Format(Call),
    Own(Vec<Operand>, Option<Text>),
}

#[derive(Debug)]
pub enum Behavior {
    Meaning(Vec<Statement>),
    ShortFor(Vec<Call>),
    Alias(Call),
    /// The meaning, the steps, and what does the same for a symbol that is `near`.
    Sequence(Vec<Statement>, Vec<Step>, Option<Call>),
}

#[derive(Debug)]
pub enum Step {
    Label(Name),
    Use(Call),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RuleKind {
    Select,
    Rewrite,
    Expand,
}

#[derive(Debug)]
pub struct Rule {
    pub kind: RuleKind,
    pub pattern: Expr,
    pub guard: Option<Expr>,
    pub result: Expr,
}

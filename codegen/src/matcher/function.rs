//! One generated function: its rules, its variables, and its decision tree as Rust.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use super::tree::{self, Choice, Row};

/// Tokens that compare by their text.
#[derive(Clone, Debug)]
pub struct Code {
    tokens: TokenStream,
    text: String,
}

impl From<TokenStream> for Code {
    fn from(tokens: TokenStream) -> Code {
        Code { text: tokens.to_string(), tokens }
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Code) -> bool {
        self.text == other.text
    }
}

/// An expression and the constant that it must equal, or a condition and `None`.
pub type Test = tree::Test<Code, Option<Code>>;

/// What to do when a rule applies.
pub struct Action {
    /// The rule's text.
    pub comment: String,
    /// Statements.
    pub steps: TokenStream,
    /// The function's result.
    pub result: TokenStream,
}

type Step = Choice<Code, Option<Code>, Action>;

struct Variable {
    name: Ident,
    value: Code,
    /// Whether it is declared just before its first use. If not, a test binds it.
    on_demand: bool,
}

/// The rules for one operation.
#[derive(Default)]
pub struct Function {
    rows: Vec<Row<Code, Option<Code>, Action>>,
    variables: Vec<Variable>,
}

impl Function {
    /// Adds a rule, which loses to those before it.
    pub fn add(&mut self, tests: Vec<Test>, action: Action) {
        self.rows.push(Row { tests, rule: action });
    }

    /// A variable that holds `value`. It is declared wherever it is needed and not in scope.
    pub fn variable(&mut self, hint: &str, value: TokenStream) -> Ident {
        self.intern(hint, value.into(), true)
    }

    /// A variable for the contents of the option `value`, and the condition that binds it.
    pub fn unwrapped(&mut self, hint: &str, value: TokenStream) -> (Ident, TokenStream) {
        let name = self.intern(hint, value.clone().into(), false);
        let condition = quote!(let Some(#name) = #value);
        (name, condition)
    }

    fn intern(&mut self, hint: &str, value: Code, on_demand: bool) -> Ident {
        if let Some(known) = self.variables.iter().find(|known| known.value == value) {
            return known.name.clone();
        }
        let names =
            std::iter::once(format_ident!("{hint}")).chain((2u32..).map(|count| format_ident!("{hint}_{count}")));
        let name = names
            .into_iter()
            .find(|name| self.variables.iter().all(|known| known.name != *name))
            .expect("names never run out");
        self.variables.push(Variable { name: name.clone(), value, on_demand });
        name
    }

    /// The function's statements, which end in `failure` if it can fail.
    pub fn body(mut self, failure: TokenStream) -> TokenStream {
        let steps = tree::build(std::mem::take(&mut self.rows));
        let block = self.block(&steps, Vec::new());
        if matches!(steps.last(), Some(Choice::Take(_))) { block } else { quote!(#block #failure) }
    }

    /// The `let`s that `code` needs.
    fn declare(&self, code: &TokenStream, scope: &mut Vec<Ident>) -> TokenStream {
        let mut lets = TokenStream::new();
        for token in code.clone() {
            match token {
                TokenTree::Group(group) => lets.extend(self.declare(&group.stream(), scope)),
                TokenTree::Ident(name) if !scope.contains(&name) => {
                    if let Some(variable) = self.variables.iter().find(|known| known.on_demand && known.name == name) {
                        let value = &variable.value.tokens;
                        lets.extend(self.declare(value, scope));
                        lets.extend(quote!(let #name = #value;));
                        scope.push(name);
                    }
                }
                _ => {}
            }
        }
        lets
    }

    fn block(&self, steps: &[Step], mut scope: Vec<Ident>) -> TokenStream {
        steps.iter().map(|step| self.step(step, &mut scope)).collect()
    }

    fn step(&self, step: &Step, scope: &mut Vec<Ident>) -> TokenStream {
        let (subject, arms) = match step {
            Choice::Switch(subject, arms) => (&subject.tokens, arms),
            Choice::Take(Action { comment, steps, result }) => {
                let (lets, comment) = (self.declare(&quote!(#steps #result), scope), format!(" {comment}"));
                return quote!(#[doc = #comment] #lets #steps return #result;);
            }
        };
        let lets = self.declare(subject, scope);
        if arms.len() > 1 {
            let cases = arms.iter().map(|(case, _)| case.as_ref().map(|case| &case.tokens));
            let blocks = arms.iter().map(|(_, steps)| self.block(steps, scope.clone()));
            return quote!(#lets match #subject { #(#cases => { #blocks })* _ => {} });
        }
        let (mut conditions, mut steps) = (Vec::new(), std::slice::from_ref(step));
        while let [Choice::Switch(Code { tokens, .. }, arms)] = steps
            && let [(case, inner)] = &arms[..]
            && self.declare(tokens, &mut scope.clone()).is_empty()
        {
            conditions.push(case.as_ref().map_or(tokens.clone(), |Code { tokens: case, .. }| quote!(#tokens == #case)));
            steps = inner;
        }
        let block = self.block(steps, scope.clone());
        quote!(#lets if #(#conditions)&&* { #block })
    }
}

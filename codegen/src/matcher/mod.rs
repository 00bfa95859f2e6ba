//! Generates the matchers: a function for each operation, which finds the best rule by a decision tree.
//!
//! In generated code `n` is the node, `n1` its operand 1, `n10` that one's operand 0, and `k1` a constant's value.

mod function;
mod numbers;
mod pattern;
mod results;
pub(crate) mod support;
mod tree;

use dagsmith_spec_lang::Sources;
use dagsmith_spec_lang::derive::{Derived, Legal, Selection, Source, ranked_rewrites, show_rule, term};
use dagsmith_spec_lang::model::{Model, Prelude, Rule};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use self::function::Function;
use self::pattern::{Mode, RuleCode};
use self::support::{Support, op_path};

/// The items of a module that defines `RULES`, the selection rules of one mode.
///
/// `root` is the path of a module that has the crates `backend`, `machine` and `ops`.
pub fn selection(model: &Model, derived: &Derived, sources: &Sources, root: &TokenStream) -> TokenStream {
    let mut support = Support::default();
    let numbered: Vec<(usize, &Selection)> = derived.selections.iter().enumerate().collect();
    let op_of = |(_, selection): &(usize, &Selection)| term::root(&selection.rule).op;
    let (mut arms, mut functions) = (Vec::new(), Vec::new());
    for group in numbered.chunk_by(|a, b| op_of(a) == op_of(b)) {
        let mut function = Function::default();
        for &(number, selection) in group {
            let (rule, mode) = (&selection.rule, Mode::Select { model, number, shares: selection.shares });
            let code = RuleCode::new(rule, mode, &mut function, &mut support);
            code.add(&text(model, selection, sources));
        }
        let (op, body) = (op_of(&group[0]), function.body(quote!(false)));
        let (path, name) = (op_path(op), format_ident!("select_{}", op.name()));
        arms.push(quote!(#path => #name(s, id),));
        functions.push(function_item(quote!(fn #name(s: &mut Selector<'_>, id: NodeId) -> bool), body));
    }
    let legal: Vec<_> = derived.legal.iter().map(|entry| legal(model, entry, &mut support)).collect();
    let place = |selection: &Selection| source(&selection.rule, &text(model, selection, sources), sources);
    let places = source_table(derived.selections.iter().map(place).collect());
    let support = support.items();
    quote! {
        #[allow(unused_imports)]
        use #root::{
            backend::{Input, Legal, Node, NodeId, RuleSource, Rules, Selector},
            machine::{Condition, ModifierId, Opcode, Reg},
            ops::{Op, Type, eval},
        };

        /// The selection rules.
        pub static RULES: Rules = Rules { select: dispatch, legal: LEGAL, sources: SOURCES };

        fn dispatch(s: &mut Selector<'_>, id: NodeId) -> bool {
            match s.node(id).op { #(#arms)* _ => false, }
        }

        #(#functions)*
        #support

        const fn legal(op: Op, ty: Type, from: Type, condition: Condition) -> Legal {
            Legal { op, ty, from, condition }
        }

        const LEGAL: &[Legal] = &[#(#legal),*];

        #places
    }
}

/// The items of a module that defines `PRELUDE`, the rules that all targets share. `root` is as for [`selection`].
pub fn prelude(prelude: &Prelude, sources: &Sources, root: &TokenStream) -> TokenStream {
    let mut support = Support::default();
    let mut places = Vec::new();
    let rewrite = builder_rules("rewrite", &prelude.rewrites, Mode::Rewrite, sources, &mut support, &mut places);
    let expand = builder_rules("expand", &prelude.expansions, Mode::Expand, sources, &mut support, &mut places);
    let (support, places) = (support.items(), source_table(places));
    quote! {
        use #root::{
            backend::{Builder, Node, NodeId, Prelude, RuleSource},
            ops::{Op, Type, eval},
        };

        /// The rewrites and expansions.
        pub static PRELUDE: Prelude = Prelude { rewrite, expand, sources: SOURCES };

        #rewrite
        #expand
        #support
        #places
    }
}

/// The function `verb`, and those that it dispatches to. Each rule is numbered by its entry in `places`.
fn builder_rules(
    verb: &str,
    rules: &[Rule],
    mode: fn(usize) -> Mode<'static>,
    sources: &Sources,
    support: &mut Support,
    places: &mut Vec<TokenStream>,
) -> TokenStream {
    let (mut arms, mut functions) = (Vec::new(), Vec::new());
    for group in ranked_rewrites(rules).chunk_by(|a, b| a.pattern.as_op() == b.pattern.as_op()) {
        let Some(op) = group[0].pattern.as_op() else { continue };
        let mut function = Function::default();
        for rule in group {
            let text = written(rule, sources);
            RuleCode::new(rule, mode(places.len()), &mut function, support).add(&text);
            places.push(source(rule, &text, sources));
        }
        let (path, name) = (op_path(op), format_ident!("{verb}_{}", op.name()));
        arms.push(quote!(#path => #name(b, n),));
        let body = function.body(quote!(None));
        functions.push(function_item(quote!(fn #name(b: &mut Builder, n: &Node) -> Option<NodeId>), body));
    }
    let name = format_ident!("{verb}");
    quote! {
        fn #name(b: &mut Builder, n: &Node) -> Option<NodeId> {
            match n.op { #(#arms)* _ => None, }
        }

        #(#functions)*
    }
}

/// Tokens cannot hold a plain comment, so each rule is named by a doc comment on a statement.
fn function_item(signature: TokenStream, body: TokenStream) -> TokenStream {
    quote! {
        #[allow(unused, clippy::all)]
        #signature { #body }
    }
}

fn legal(model: &Model, legal: &Legal, support: &mut Support) -> TokenStream {
    let (op, condition) = (op_path(legal.signature.op), support.condition(model, legal.condition));
    let (ty, from) = (support.ty(legal.signature.ty), support.ty(legal.signature.from));
    quote!(legal(#op, #ty, #from, #condition))
}

/// A rule as it is written, on one line.
fn written(rule: &Rule, sources: &Sources) -> String {
    sources.text(rule.span).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn text(model: &Model, selection: &Selection, sources: &Sources) -> String {
    match selection.source {
        Source::Rule(_) => written(&selection.rule, sources),
        Source::Meaning(_) => show_rule(model, &selection.rule),
    }
}

fn source(rule: &Rule, text: &str, sources: &Sources) -> TokenStream {
    let (path, line) = sources.locate(rule.span);
    // The output must not depend on where the folder is.
    let file = path.rsplit(['/', '\\']).next();
    let line = Literal::usize_unsuffixed(line);
    quote!(source(#file, #line, #text))
}

fn source_table(places: Vec<TokenStream>) -> TokenStream {
    quote! {
        const fn source(file: &'static str, line: u32, text: &'static str) -> RuleSource {
            RuleSource { file, line, text }
        }

        const SOURCES: &[RuleSource] = &[#(#places),*];
    }
}

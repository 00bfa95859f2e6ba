//! From the folders of targets to the files of Rust that define them.

use std::fmt;

use dagsmith_spec_lang::derive::Derived;
use dagsmith_spec_lang::model::{Model, Prelude};
use dagsmith_spec_lang::{Diagnostic, Folder, Sources, Spec};
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use crate::{Files, matcher, tables};

/// Targets that have been checked.
#[derive(Debug)]
pub struct Specs {
    /// The text that their spans refer to.
    pub sources: Sources,
    /// The rules that they share.
    pub prelude: Prelude,
    /// The targets, by name.
    pub targets: Vec<Spec>,
}

/// What is wrong with some specs. It displays as rustc's errors do.
#[derive(Debug)]
pub struct Mistakes {
    /// The text that the spans refer to.
    pub sources: Sources,
    /// The mistakes.
    pub diagnostics: Vec<Diagnostic>,
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sources.render(&self.diagnostics))
    }
}

impl std::error::Error for Mistakes {}

fn distinct(targets: &[Spec]) -> Result<(), Vec<Diagnostic>> {
    let Some([first, second]) = targets.array_windows().find(|[a, b]| a.target.name == b.target.name) else {
        return Ok(());
    };
    let error = Diagnostic::error(second.target.span, format!("two targets are called `{}`", first.target.name));
    Err(vec![error.label(first.target.span, "the other")])
}

/// A target or a mode may be called what Rust keeps for a keyword.
fn module(name: &str) -> Ident {
    syn::parse_str(name).unwrap_or_else(|_| Ident::new_raw(name, Span::call_site()))
}

impl Specs {
    /// Checks the targets in `folders`. `resolve` gives the folder that an `import` names.
    pub fn check(folders: &[Folder], resolve: &dyn Fn(&str) -> Option<Folder>) -> Result<Specs, Mistakes> {
        let mut sources = Sources::default();
        let checked = dagsmith_spec_lang::prelude(&mut sources).and_then(|prelude| {
            let mut targets = Spec::check_all(folders, resolve, &prelude, &mut sources)?;
            targets.sort_by(|a, b| a.target.name.cmp(&b.target.name));
            distinct(&targets).map(|()| (prelude, targets))
        });
        match checked {
            Ok((prelude, targets)) => Ok(Specs { sources, prelude, targets }),
            Err(diagnostics) => Err(Mistakes { sources, diagnostics }),
        }
    }

    /// The Rust for the targets. `targets.rs` includes the other files, and defines `BUILT_IN` and a module for each
    /// target.
    ///
    /// `root` is the path of a module that has the crates `backend`, `machine`, `ops` and `simulator`, such as `crate`.
    pub fn rust(&self, root: &str) -> syn::Result<Files> {
        let root: syn::Path = syn::parse_str(root)?;
        let (mut files, root) = (Files::default(), quote!(#root));
        files.add_rust("prelude.rs", matcher::prelude(&self.prelude, &self.sources, &root));
        let (mut modules, mut entries) = (Vec::new(), Vec::new());
        for spec in &self.targets {
            let (name, doc) = (module(&spec.target.name), format!(" The target `{}`.", spec.target.name));
            let modes: Vec<_> = spec.modes().map(|mode| self.mode(mode, &root, &mut files)).collect();
            modules.push(quote!(#[doc = #doc] pub mod #name { #(#modes)* }));
            entries
                .extend(spec.modes().map(|(model, _)| module(&model.mode)).map(|mode| quote!(&#name::#mode::TARGET)));
        }
        let index = quote! {
            /// Every mode of every target.
            pub static BUILT_IN: &[&#root::backend::Target] = &[#(#entries),*];

            /// The rules that all targets share.
            pub mod prelude { include!("prelude.rs"); }

            #(#modules)*
        };
        files.add_rust("targets.rs", index);
        Ok(files)
    }

    /// Adds a mode's files, and gives the module that includes them.
    fn mode(&self, (model, derived): (&Model, &Derived), root: &TokenStream, files: &mut Files) -> TokenStream {
        let [tables, rules, steps] =
            ["machine", "rules", "steps"].map(|file| format!("{}/{}/{file}.rs", model.target, model.mode));
        files.add_rust(&tables, tables::machine(model, derived, root));
        files.add_rust(&steps, crate::simulator::steps(model, root));
        files.add_rust(&rules, matcher::selection(model, derived, &self.sources, root));
        let (name, doc) = (module(&model.mode), format!(" The mode `{}`.", model.mode));
        quote! {
            #[doc = #doc]
            pub mod #name {
                mod machine { include!(#tables); }
                mod rules { include!(#rules); }
                mod steps { include!(#steps); }

                pub use self::{machine::MACHINE, rules::RULES};

                /// All that is needed to compile for this mode.
                pub static TARGET: #root::backend::Target = #root::backend::Target {
                    machine: &MACHINE, rules: &RULES, steps: steps::STEPS, prelude: &super::super::prelude::PRELUDE,
                };
            }
        }
    }
}

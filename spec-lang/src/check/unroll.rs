//! Unrolls `if` and `for` into a flat list of declarations.

use super::conditions::{Needs, Test};
use super::names::{count, unknown};
use super::scope::{Bound, Found, Scope};
use super::{Checker, File, Result};
use crate::syntax::ast::{Definition, Expr, Item, ItemKind, List, Name};
use crate::{Diagnostic, Span};

/// The most turns of one loop.
const MAX_TURNS: i64 = 4096;
/// What a declaration or a turn of a loop counts for, in steps of expansion.
const STEPS_PER_ITEM: u32 = 16;

/// An item, in one turn of the loops around it.
#[derive(Clone)]
pub struct Decl<'a> {
    pub item: &'a Item,
    pub scope: Scope<'a>,
    /// What the `if`s around it need.
    pub needs: Needs,
    pub import_depth: u8,
}

impl<'a> Decl<'a> {
    /// Its keyword, to point at.
    pub fn head(&self) -> Span {
        self.item.keyword
    }

    fn needing(&self, more: &Needs) -> Decl<'a> {
        Decl { needs: [&self.needs[..], more].concat(), ..self.clone() }
    }
}

/// The values of a loop's variables in one turn, and the features that the turn needs.
type Turn<'a> = (Vec<Bound<'a>>, Needs);

impl Checker<'_> {
    /// Stops at mistakes, since what they hide would be reported as unknown.
    pub(super) fn unroll<'a>(&self, files: &'a [File]) -> std::result::Result<Vec<Decl<'a>>, Vec<Diagnostic>> {
        let scope = Scope::new(None, [], files.iter().flat_map(|file| &file.items));
        self.check_bindings(&scope);
        let mut decls = Vec::new();
        for File { items, import_depth } in files {
            for item in items.iter().filter(|item| !matches!(item.kind, ItemKind::Import(_))) {
                let decl = Decl { item, scope: scope.clone(), needs: Needs::new(), import_depth: *import_depth };
                self.attempt(item.span, self.unroll_item(decl, &mut decls));
            }
        }
        self.verdict().map(|()| decls)
    }

    fn unroll_all<'a>(&self, items: &'a [Item], around: &Decl<'a>, decls: &mut Vec<Decl<'a>>) {
        for item in items {
            self.attempt(item.span, self.unroll_item(Decl { item, ..around.clone() }, decls));
        }
    }

    fn unroll_item<'a>(&self, decl: Decl<'a>, decls: &mut Vec<Decl<'a>>) -> Result<()> {
        self.spend(STEPS_PER_ITEM, decl.head())?;
        match &decl.item.kind {
            ItemKind::Import(_) => bail!(decl.item.span, "an `import` cannot be inside a block"),
            ItemKind::If(condition, then, otherwise) => {
                let test = self.test(condition, &decl.scope)?;
                let opposite = if otherwise.is_empty() { Test::Never } else { test.opposite(condition.span)? };
                for (test, items) in [(test, then), (opposite, otherwise)] {
                    if let Test::Needs(needs) = test {
                        let inside = decl.needing(&needs);
                        self.unroll_all(items, &inside, decls);
                        // It is kept so that its features are checked, whatever it holds.
                        decls.push(inside);
                    }
                }
            }
            ItemKind::For(variables, list, body) => {
                for (values, needs) in self.turns(variables, list, &decl.scope)? {
                    self.spend(STEPS_PER_ITEM, decl.head())?;
                    let scope = Scope::new(Some(&decl.scope), variables.iter().zip(values), body);
                    self.check_bindings(&scope);
                    self.unroll_all(body, &Decl { scope, ..decl.needing(&needs) }, decls);
                }
            }
            _ => decls.push(decl),
        }
        Ok(())
    }

    fn turns<'a>(&self, variables: &[Name], list: &'a List, scope: &Scope<'a>) -> Result<Vec<Turn<'a>>> {
        let expect = |words: usize, span: Span| -> Result<()> {
            if words == variables.len() {
                return Ok(());
            }
            let error = Diagnostic::error(span, format!("this gives {} for each turn", count(words, "word")));
            let named = variables.first().zip(variables.last()).map_or(span, |(first, last)| first.span.to(last.span));
            Err(error.label(named, format!("the loop has {}", count(variables.len(), "variable"))).into())
        };
        match list {
            List::Range(bounds) => {
                expect(1, bounds[0].span.to(bounds[1].span))?;
                let counted = counted(bounds, self.number(&bounds[0], scope)?, self.number(&bounds[1], scope)?)?;
                Ok(counted.map(|value| (vec![Bound::Number(value, None)], Needs::new())).collect())
            }
            List::Rows(rows) => {
                let mut turns = Vec::new();
                for row in rows {
                    expect(row.words.len(), row.span)?;
                    let test = row.condition.as_ref().map(|condition| self.test(condition, scope)).transpose()?;
                    if let Test::Needs(needs) = test.unwrap_or(Test::Needs(Needs::new())) {
                        turns.push((row.words.iter().map(|word| Bound::Word(word, scope.clone())).collect(), needs));
                    }
                }
                Ok(turns)
            }
            List::Named(name) => {
                let (name, scope) = self.word_in_scope(name, scope)?;
                match self.find(&name.text, &scope)? {
                    Some(Found::Other(Definition::List(list), scope)) => {
                        self.nested(name.span, || self.turns(variables, list, &scope))
                    }
                    _ => Err(unknown("list", &name, scope.names()).into()),
                }
            }
        }
    }
}

/// The values of a loop's counter.
pub fn counted(bounds: &[Expr; 2], first: i64, end: i64) -> Result<std::ops::Range<i64>> {
    if end.saturating_sub(first) > MAX_TURNS {
        bail!(bounds[0].span.to(bounds[1].span), "a loop may have at most {MAX_TURNS} turns");
    }
    Ok(first..end)
}

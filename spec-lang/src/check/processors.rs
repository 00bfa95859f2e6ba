//! Checks features, execution units, cost tables, processors, and what a mode says of itself.

use super::names::{Table, twice};
use super::unroll::Decl;
use super::{Checker, Result, append};
use crate::Diagnostic;
use crate::model::{Cpu, Extension, Feature, Features};
use crate::syntax::ast::{self, ItemKind, Name};

/// The unit of instructions that name none.
const DEFAULT_UNIT: &str = "Default";

type CostTables<'d, 'a> = Table<(&'d Decl<'a>, &'a ast::Costs)>;

impl Checker<'_> {
    pub(super) fn check_processors(&mut self, decls: &[Decl]) {
        self.check_features(decls);
        for decl in decls {
            self.attempt(decl.item.span, self.condition(decl, None));
        }
        self.check_units(decls);
        self.check_cpus(decls);
        let unaligned = self.single(decls, "unaligned access", holding!(Unaligned));
        if let Some((decl, own)) = unaligned {
            self.model.unaligned_access = self.attempt(decl.item.span, self.condition(decl, own.as_ref())).flatten();
        }
        let mut promoted = Table::new("promotion of");
        for decl in decls {
            if let ItemKind::Promote(ty, extension) = &decl.item.kind {
                let result = self.promote(decl, ty, *extension, &mut promoted);
                self.attempt(decl.item.span, result);
            }
        }
        self.model.promotions.sort_by_key(|&(ty, _)| ty);
    }

    fn promote(&mut self, decl: &Decl, name: &Name, extension: Extension, seen: &mut Table<()>) -> Result<()> {
        self.unconditional(decl)?;
        let (ty, word) = (self.type_named(name, &decl.scope)?, self.model.word);
        if !ty.is_int() || !(2..word.width()).contains(&ty.width()) {
            bail!(name.span, "only an integer between `i1` and the word, `{word}`, can be promoted");
        }
        seen.declare(&Name { text: ty.to_string(), span: name.span }, None)?;
        self.model.promotions.push((ty, extension));
        Ok(())
    }

    fn check_features(&mut self, decls: &[Decl]) {
        let docs = ["Position-independent code.", "Static code that may be linked at any address."];
        for ((index, name), doc) in (0..).zip(Features::BUILT_IN).zip(docs) {
            self.features.built_in(name, index);
            let (name, spelling) = (name.to_owned(), name.to_owned());
            self.model.features.push(Feature { name, spelling, doc: doc.to_owned(), implies: Features(1 << index) });
        }
        let declared = self.named(decls, |item| match item {
            ItemKind::Features(names, implied) => Some(names.iter().map(move |(name, text)| (name, (text, implied)))),
            _ => None,
        });
        let mut spellings = Table::new("feature");
        for (name, decl, (spelling, _)) in &declared {
            let result = self.add_feature(name, spelling.as_ref().unwrap_or(name), decl, &mut spellings);
            self.attempt(decl.item.span, result);
        }
        for (name, decl, (_, implied)) in &declared {
            let implied = self.attempt(decl.item.span, self.feature_set(implied, decl));
            if let (Some(implied), Ok(index)) = (implied, self.features.get(name)) {
                self.model.features[usize::from(index)].implies.0 |= implied.0;
            }
        }
        // Warshall's transitive closure.
        for middle in 0..self.model.features.len() {
            let through = self.model.features[middle].implies.0;
            let reaching = self.model.features.iter_mut().filter(|feature| feature.implies.0 >> middle & 1 != 0);
            reaching.for_each(|feature| feature.implies.0 |= through);
        }
    }

    fn add_feature(&mut self, name: &Name, spelling: &Name, decl: &Decl, spellings: &mut Table<()>) -> Result<()> {
        let index = self.model.features.len();
        self.features.declare(name, (index < 64).then_some(index as u8))?;
        if index == 64 {
            bail!(name.span, "a mode may have at most 64 features, the built-in ones included");
        }
        let (text, doc) = (spelling.text.clone(), decl.item.doc.clone());
        self.model.features.push(Feature {
            name: name.text.clone(),
            spelling: text,
            doc,
            implies: Features(1 << index),
        });
        if self.is_mode(&name.text).is_some() {
            bail!(name.span, "`{}` is already the name of a mode", name.text);
        }
        spellings.declare(spelling, None)
    }

    fn feature_set(&self, names: &[Name], decl: &Decl) -> Result<Features> {
        names.iter().try_fold(Features(0), |set, name| {
            let index = self.features.get(&self.word(name, &decl.scope)?)?;
            Ok(Features(set.0 | self.model.features[usize::from(index)].implies.0))
        })
    }

    fn check_units(&mut self, decls: &[Decl]) {
        self.units.built_in(DEFAULT_UNIT, 0);
        self.model.units.push(DEFAULT_UNIT.to_owned());
        let declared = self.named(decls, |item| match item {
            ItemKind::Units(names) => Some(names.iter().map(|name| (name, ()))),
            _ => None,
        });
        for (name, ..) in declared {
            let index = append(&mut self.model.units, name.text.clone(), name.span, "units");
            let result = self.units.declare(&name, self.attempt(name.span, index));
            self.attempt(name.span, result);
        }
    }

    fn check_cpus(&mut self, decls: &[Decl]) {
        let mut tables = CostTables::new("cost table");
        let declared = self.named(decls, of_kind!(Costs));
        for (name, decl, costs) in &declared {
            self.attempt(name.span, tables.declare(name, Some((decl, costs))));
        }
        for (name, ..) in &declared {
            self.attempt(name.span, self.latencies(name, &tables));
        }
        let mut cpus: Vec<(&Decl, &ast::Cpu)> = Vec::new();
        cpus.extend(
            decls
                .iter()
                .filter_map(|decl| if let ItemKind::Cpu(cpu) = &decl.item.kind { Some((decl, cpu)) } else { None }),
        );
        cpus.sort_by_key(|(decl, cpu)| (!cpu.is_default, cpu.is_default.then_some(decl.import_depth), &cpu.name.text));
        self.check_default(&cpus);
        let mut names = Table::<()>::new("processor");
        for (decl, cpu) in cpus {
            let checked = names.declare(&cpu.name, None).and_then(|()| self.cpu(decl, cpu, &tables));
            self.model.cpus.extend(self.attempt(decl.item.span, checked));
        }
        if self.model.cpus.is_empty() {
            let latencies = vec![1; self.model.units.len()];
            self.model.cpus.push(Cpu {
                name: "generic".to_owned(),
                doc: String::new(),
                features: Features(0),
                latencies,
            });
        }
    }

    /// The default comes first. One that is imported gives way to the importer's.
    fn check_default(&self, cpus: &[(&Decl, &ast::Cpu)]) {
        let [(first_decl, first), (second_decl, second), ..] = cpus else { return };
        if !first.is_default {
            let error = Diagnostic::error(first.name.span, "none of the processors is the default");
            self.report(error.help("write `default` at the end of one `cpu`"));
        } else if second.is_default && first_decl.import_depth == second_decl.import_depth {
            self.report(twice("the default processor", second.name.span, first.name.span));
        }
    }

    fn cpu(&self, decl: &Decl, cpu: &ast::Cpu, tables: &CostTables) -> Result<Cpu> {
        self.unconditional(decl)?;
        let latencies = match &cpu.costs {
            Some(costs) => self.latencies(&self.word(costs, &decl.scope)?, tables)?,
            None => vec![1; self.model.units.len()],
        };
        Ok(Cpu {
            name: cpu.name.text.clone(),
            doc: decl.item.doc.clone(),
            features: self.feature_set(&cpu.features, decl)?,
            latencies,
        })
    }

    fn latencies(&self, name: &Name, tables: &CostTables) -> Result<Vec<u8>> {
        let (decl, costs) = tables.get(name)?;
        self.unconditional(decl)?;
        let mut latencies = match &costs.parent {
            Some(parent) => self.nested(parent.span, || self.latencies(&self.word(parent, &decl.scope)?, tables))?,
            None => vec![1; self.model.units.len()],
        };
        let mut given = Table::<()>::new("the latency of");
        for (unit, latency) in &costs.latencies {
            let unit = self.word(unit, &decl.scope)?;
            given.declare(&unit, None)?;
            latencies[usize::from(self.units.get(&unit)?)] = self.number_in(latency, &decl.scope, 0..=u8::MAX)?;
        }
        Ok(latencies)
    }
}

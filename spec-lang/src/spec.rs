//! Every check of a target, in order. The build and `dagsmith check` both run these.

use crate::audit::audit;
use crate::derive::{Derived, derive};
use crate::model::{Model, Prelude, Target};
use crate::{Diagnostic, Folder, Sources};

/// A target that has passed every check, and what follows from it.
#[derive(Debug)]
pub struct Spec {
    /// What its spec says.
    pub target: Target,
    /// An entry for each of its modes.
    pub derived: Vec<Derived>,
}

/// Every value, or every mistake.
fn all<T>(results: impl Iterator<Item = Result<T, Vec<Diagnostic>>>) -> Result<Vec<T>, Vec<Diagnostic>> {
    let (mut values, mut errors) = (Vec::new(), Vec::new());
    results.for_each(|result| match result {
        Ok(value) => values.push(value),
        Err(found) => errors.extend(found),
    });
    if errors.is_empty() { Ok(values) } else { Err(errors) }
}

impl Spec {
    /// Checks the targets in `folders`. `resolve` and `sources` are as for [`check`](crate::check).
    pub fn check_all(
        folders: &[Folder],
        resolve: &dyn Fn(&str) -> Option<Folder>,
        prelude: &Prelude,
        sources: &mut Sources,
    ) -> Result<Vec<Spec>, Vec<Diagnostic>> {
        let audited = |model: &Model| {
            let derived = derive(model, prelude)?;
            Some(audit(model, &derived)).filter(|errors| !errors.is_empty()).map_or(Ok(derived), Err)
        };
        all(folders.iter().map(|folder| {
            let target = crate::check(folder, resolve, sources)?;
            let derived = all(target.modes.iter().map(audited))?;
            Ok(Spec { target, derived })
        }))
    }

    /// Each mode with what follows from it.
    pub fn modes(&self) -> impl Iterator<Item = (&Model, &Derived)> {
        self.target.modes.iter().zip(&self.derived)
    }
}

//! Turns instructions into bytes and relocations, by the tables alone.

mod expand;
mod finish;
mod memo;
mod plain;
mod relax;
mod sections;
mod stream;

pub(crate) use expand::{Address, Value, Values, arguments, check, label_count, single_step};
pub(crate) use finish::fit_datum;
pub use finish::pad;
pub(crate) use memo::Key;
pub(crate) use plain::{misfit, put_number, relocation_for, unusable};
pub(crate) use sections::Span;
pub(crate) use stream::{LabelId, Stream, data_relocation};

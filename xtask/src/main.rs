//! Chores of the repository, run as `cargo xtask`.

mod bench;
mod conform;
mod programs;
mod references;
mod regen;
mod tools;

use std::path::Path;

use clap::Parser;

/// Chores of the repository.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Writes the generated code and the reference pages to generated/.
    Regen {
        /// Writes nothing, and fails if generated/ is stale.
        #[arg(long)]
        check: bool,
    },
    Conform(conform::Conform),
    Bench(bench::Bench),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Regen { check } => regen::run(&repository().join("generated"), check),
        Task::Conform(conform) => conform.run(),
        Task::Bench(bench) => bench.run(),
    }
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is a folder of the repository")
}

mod prelude;
mod soundness;

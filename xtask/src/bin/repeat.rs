//! `repeat FILE TIMES TRIPLE FEATURES`: compiles one module many times through the library, for `cargo xtask bench`.

use anyhow::{Result, bail};
use dagsmith::{Compiler, Options};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [file, times, triple, features] = &arguments[..] else { bail!("usage: repeat FILE TIMES TRIPLE FEATURES") };
    let (text, features) = (std::fs::read(file)?, features.split(',').map(String::from).collect());
    let options =
        Options { triple: Some(triple.clone()), features, position_independent: Some(true), ..Options::default() };
    let compiler = Compiler::new(options);
    for _ in 0..times.parse::<u32>()? {
        std::hint::black_box(compiler.compile(&compiler.read(&*text)?)?.to_bytes()?);
    }
    Ok(())
}

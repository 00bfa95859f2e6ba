//! Assembles and links small programs, and looks at the memory, the file or the error.

mod assembler;
mod damage;
mod programs;
mod relocations;
mod symbols;

use dagsmith::link::{self, Image, Object};
use dagsmith::{Compiler, Options};

const RV32: &str = "riscv32";
const RV64: &str = "riscv64";
const BASE: u64 = 0x1_0000;

fn compiler(triple: &str) -> Compiler {
    Compiler::new(Options { triple: Some(triple.to_owned()), ..Options::default() })
}

/// Links files, which are called `0.o`, `1.o` and so on.
fn link_files(compiler: &Compiler, files: &[Vec<u8>], options: link::Options) -> Result<Image, link::Error> {
    let objects = files.iter().enumerate().map(|(index, bytes)| Object::read(&format!("{index}.o"), bytes));
    compiler.link(objects.collect::<Result<_, _>>()?, options)
}

/// Assembles and links texts. The first starts with `_start`.
fn link_at(triple: &str, base: u64, texts: &[&str]) -> Result<Image, String> {
    let start = |index| if index == 0 { ".globl _start; _start: " } else { "" };
    let assemble = |(index, text)| compiler(triple).assemble(format!("{}{text}", start(index))).unwrap();
    let files: Vec<_> = texts.iter().enumerate().map(assemble).collect();
    let options = link::Options { base, ..link::Options::default() };
    link_files(&Compiler::new(Options::default()), &files, options).map_err(|error| error.to_string())
}

#[track_caller]
fn link(triple: &str, texts: &[&str]) -> Image {
    link_at(triple, BASE, texts).unwrap()
}

#[track_caller]
fn refusal(triple: &str, texts: &[&str]) -> String {
    link_at(triple, BASE, texts).err().expect("it links")
}

/// The memory from a symbol on.
#[track_caller]
fn at<'a>(image: &'a Image, name: &str) -> &'a [u8] {
    &image.memory()[(address(image, name) - address(image, "_start")) as usize..]
}

#[track_caller]
fn address(image: &Image, name: &str) -> u64 {
    image.address_of(name).unwrap_or_else(|| panic!("there is no `{name}`"))
}

/// So many little-endian words of 32 bits from a symbol on.
#[track_caller]
fn words<const N: usize>(image: &Image, name: &str) -> [u64; N] {
    std::array::from_fn(|index| u32::from_le_bytes(at(image, name).as_chunks().0[index]).into())
}

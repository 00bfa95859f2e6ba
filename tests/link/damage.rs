//! Damaged input gives a result or an error, never a panic.

use dagsmith::Format;
use dagsmith::link::Linker;

use crate::programs::{SAMPLE, compile};
use crate::*;

const REST: &str = ".globl _start, putchar; _start: putchar: 1: auipc a0, %got_pcrel_hi(main); lw a0, %pcrel_lo(1b)(a0)
    .reloc ., R_RISCV_ALIGN, main + 4; nop; .reloc ., R_RISCV_SUB32, main; .word 0";

fn damaged(random: &mut fastrand::Rng, whole: &[u8]) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..random.usize(1..4) {
        let (at, byte) = (random.usize(..bytes.len()), random.u8(..));
        match random.u8(..8) {
            0 => bytes[at..].iter_mut().take(8).for_each(|byte| *byte = 0xff),
            1 | 2 => bytes[at] = byte % 16,
            3 => bytes[at] = whole[random.usize(..whole.len())],
            4 => bytes[at] ^= 1 << (byte % 8),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

#[test]
fn damaged_objects_link_or_are_refused() {
    let mut random = fastrand::Rng::with_seed(2);
    for compiler in [RV32, RV64].map(compiler) {
        let files = [compile(&compiler, SAMPLE), compiler.assemble(REST).unwrap()];
        let target = compiler.subtarget().unwrap();
        let links = |files: &[Vec<u8>]| {
            let mut linker = Linker::new(target.clone(), Default::default());
            files.iter().try_for_each(|file| linker.add(Object::read("damaged.o", file)?))?;
            linker.link().map(|image| image.write(std::io::sink()).is_ok())
        };
        assert_eq!(links(&files), Ok(true));
        assert!((0..files[0].len()).all(|size| links(&[files[0][..size].to_vec(), files[1].clone()]).is_err()));
        let mut refused = 0;
        for round in 0..4000 {
            let mut files = files.clone();
            files[round % 2] = damaged(&mut random, &files[round % 2]);
            refused += usize::from(links(&files).is_err());
        }
        assert!((400..3600).contains(&refused), "{refused} were refused");
    }
}

#[test]
fn damaged_assembly_assembles_or_is_refused_with_a_place() {
    let printer =
        Compiler::new(Options { triple: Some(RV64.to_owned()), format: Format::Assembly, ..Options::default() });
    let text =
        String::from_utf8(compile(&printer, SAMPLE)).unwrap() + REST + "\n.pushsection a\n.previous\n.popsection";
    let (mut random, compiler) = (fastrand::Rng::with_seed(3), compiler(RV64));
    let mut refused = 0;
    for round in 0..300 {
        let mut lines: Vec<_> = text.lines().collect();
        for _ in 0..3 {
            let line = lines.remove(random.usize(..lines.len()));
            lines.insert(random.usize(..lines.len()), line);
        }
        let text = lines.join("\n").into_bytes();
        match compiler.assemble(if round % 3 == 0 { damaged(&mut random, &text) } else { text }) {
            Ok(object) => drop(Object::read("assembled.o", &object)),
            Err(error) => refused += usize::from(error.position.is_some()),
        }
    }
    assert!((30..270).contains(&refused), "{refused} were refused");
}

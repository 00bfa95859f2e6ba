//! Start-up code, the runtime library, and the files that are written.

use dagsmith::Target;
use dagsmith::link::Format;
use dagsmith::machine::{AsmSyntax, ByteOrder, Elf, Machine};
use object::read::elf::{ElfFile32, ElfFile64};
use object::{BigEndian, LittleEndian, Object as _, ObjectSection, ObjectSegment, ObjectSymbol};

use crate::*;

pub const SAMPLE: &str = include_str!("sample.ll");

pub fn compile(compiler: &Compiler, ir: &str) -> Vec<u8> {
    compiler.compile(&compiler.read(ir).unwrap()).unwrap().to_bytes().unwrap()
}

fn program(compiler: &Compiler, ir: &str, options: link::Options) -> Image {
    link_files(compiler, &[compile(compiler, ir)], options).unwrap()
}

#[test]
fn only_what_is_missing_is_brought_in() {
    let defined = |texts: &[&str]| {
        let image = link(RV32, texts);
        let names = ["putchar", "exit", link::WRITE_STUB, link::EXIT_STUB, "__muldf3", "__mulsi3", "memcpy"];
        names.into_iter().filter(|name| image.address_of(name).is_some()).collect::<Vec<_>>()
    };
    assert_eq!(defined(&["call putchar"]), ["putchar", link::WRITE_STUB]);
    assert_eq!(defined(&["call putchar", ".globl putchar; putchar:"]), ["putchar"]);
    assert_eq!(defined(&["call abort; call memcpy"]), [link::EXIT_STUB, "memcpy"]);
    // The routine is compiled with the objects' features.
    assert_eq!(defined(&["call __muldf3"]), ["__muldf3", "__mulsi3"]);
    assert_eq!(defined(&[".option arch, +m; call __muldf3"]), ["__muldf3"]);
}

#[test]
fn start_up_code_wants_main() {
    let files = [compiler(RV32).assemble("nop").unwrap()];
    let message = link_files(&compiler(RV32), &files, Default::default()).err().unwrap().to_string();
    assert!(message.starts_with("`main` is not defined; it is wanted at `_start`+"), "{message}");
}

#[test]
fn an_executable_has_its_memory_in_pages_and_a_symbol_table() {
    let image = program(&compiler(RV64), SAMPLE, link::Options { base: 0x2_0100, ..Default::default() });
    let bytes = image.to_bytes().unwrap();
    let file = ElfFile64::<LittleEndian>::parse(&*bytes).unwrap();
    assert_eq!((file.entry(), file.segments().count()), (0x2_0100, 2));
    for segment in file.segments() {
        assert_eq!(segment.file_range().0 % 4096, segment.address() % 4096);
        assert!(image.memory()[(segment.address() - file.entry()) as usize..].starts_with(segment.data().unwrap()));
    }
    let names: Vec<_> = file.sections().map(|section| section.name().unwrap()).take(7).collect();
    assert_eq!(names, [".text", ".rodata", ".init_array", ".got", ".data", ".tdata", ".bss"]);
    let symbol = |name| file.symbol_by_name(name).unwrap();
    assert_eq!((symbol("zeros").address(), symbol("zeros").size()), (address(&image, "zeros"), 400));
    assert_eq!(symbol("thread").address(), 0);
}

#[test]
fn a_flat_image_starts_with_the_entry_point() {
    let flat = link::Options { format: Format::Flat, base: 0x8000_0000, entry: "reset".to_owned() };
    let assemble = |text: &str| compiler(RV32).assemble(text).unwrap();
    let files = [".word 1; .data; .byte 2; .bss; .zero 9", ".globl reset; reset: .word ."].map(assemble);
    let image = link_files(&compiler(RV32), &files, flat.clone()).unwrap();
    assert_eq!(image.to_bytes().unwrap(), [0, 0, 0, 0x80, 1, 0, 0, 0, 2]);
    let message = link_files(&compiler(RV32), &[assemble("nop; .globl reset; reset:")], flat).err().unwrap();
    assert!(message.to_string().starts_with("the image would start at 0x80000000, but `reset` at 0x80000004"));
}

/// RV32 with its bytes the other way round, and no operating system.
fn big_endian_target() -> &'static Target {
    let little = compiler(RV32).target_for(&Default::default()).unwrap();
    let machine = Machine {
        data_layout: "E-p:32:32-i64:64",
        byte_order: ByteOrder::Big,
        system_call: None,
        elf: Elf { attributes: None, ..little.machine.elf },
        syntax: AsmSyntax { ..little.machine.syntax },
        ..*little.machine
    };
    Box::leak(Box::new(Target { machine: Box::leak(Box::new(machine)), ..*little }))
}

#[test]
fn a_big_endian_target_without_system_calls_links_too() {
    let options = Options { triple: Some(RV32.to_owned()), ..Options::default() };
    let big = Compiler::with_targets(&[big_endian_target()], options);
    let text = ".globl _start; _start: call x; lla a0, x; .word x, x - .; .data; x: .word 0x01020304";
    let [big_image, little_image] = [&big, &compiler(RV32)]
        .map(|compiler| link_files(compiler, &[compiler.assemble(text).unwrap()], Default::default()).unwrap());
    let swapped: Vec<_> = big_image.memory().chunks(4).flat_map(|word| word.iter().rev().copied()).collect();
    assert!(swapped == little_image.memory());

    let bytes = program(&big, SAMPLE, Default::default()).to_bytes().unwrap();
    let file = ElfFile32::<BigEndian>::parse(&*bytes).unwrap();
    assert!([link::WRITE_STUB, link::EXIT_STUB].iter().all(|name| file.symbol_by_name(name).unwrap().is_weak()));
    let code = file.section_by_name(".text").unwrap().data().unwrap();
    assert!(code.chunks(4).all(|word| word != [0, 0, 0, 0x73]), "there is a system call");
}

#[test]
fn objects_without_build_attributes_still_tell_their_features() {
    let targets = [big_endian_target()];
    let options = Options { triple: Some(RV32.to_owned()), features: vec!["+m".to_owned()], ..Options::default() };
    let object = compile(&Compiler::with_targets(&targets, options.clone()), SAMPLE);
    let image =
        link_files(&Compiler::with_targets(&targets, Options::default()), &[object], Default::default()).unwrap();
    let features = Compiler::with_targets(&targets, options).subtarget().unwrap().features;
    assert!(features.0 != 0 && image.target().features.contains(features));
}

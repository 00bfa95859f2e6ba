//! The decoder and the disassembler undo the assembler.

use dagsmith::emit::Assembler;
use dagsmith::machine::{Body, ByteOrder, Machine};
use dagsmith::simulator::{Decoder, Image};
use dagsmith::{BUILT_IN, Compiler, link};

use crate::programs::{SUPPORT, programs};
use crate::{altered, compilers};

fn round_trip(label: &str, compiler: &Compiler, image: &Image) -> String {
    let text = compiler.disassemble(image).unwrap();
    let mut target = compiler.subtarget().unwrap();
    let stated: Vec<_> = text.lines().next().unwrap().rsplit('=').next().unwrap().split(',').collect();
    let features = target.machine.features.iter().filter(|it| stated.contains(&format!("+{}", it.name).as_str()));
    target.features.0 = features.fold(0, |all, feature| all | feature.implies.0);
    let code =
        Assembler::default().assemble(&target, text.as_bytes()).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    let bytes: Vec<_> = image.code.iter().flat_map(|section| section.bytes).copied().collect();
    assert!(code.bytes == bytes, "{label}:\n{text}");
    text
}

fn make_big_endian(machine: &mut Machine) {
    machine.byte_order = ByteOrder::Big;
    machine.data_layout = format!("E{}", &machine.data_layout[1..]).leak();
}

#[test]
fn every_encoding_decodes_in_either_byte_order() {
    let mut random = fastrand::Rng::with_seed(1);
    let reversed = BUILT_IN.iter().map(|target| altered(target, make_big_endian));
    for target in BUILT_IN.iter().copied().chain(reversed) {
        let (label, compiler) = compilers(target).pop().unwrap();
        let (machine, features) = (target.machine, compiler.subtarget().unwrap().features);
        let (decoder, mut all) = (Decoder::new(machine, features), Vec::new());
        for instruction in machine.instructions.iter().filter(|instruction| features.meet(instruction.condition)) {
            let (Body::Encoding { fixed, fields }, size) = (&instruction.body, usize::from(instruction.size)) else {
                continue;
            };
            let variable =
                fields.iter().fold(0, |bits, field| bits | dagsmith::ops::mask(field.width.into()) << field.to);
            let samples = std::iter::repeat_with(|| {
                let mut bytes = (fixed | random.u64(..) & variable).to_le_bytes()[..size].to_vec();
                if machine.byte_order == ByteOrder::Big {
                    bytes.reverse();
                }
                bytes
            });
            let is_own = |bytes: &Vec<u8>| {
                decoder.decode(bytes).is_some_and(|it| machine.instruction(it.opcode).name == instruction.name)
            };
            let found: Vec<_> = samples.take(500).filter(is_own).take(4).collect();
            assert!(!found.is_empty(), "{label}: nothing decodes as {}", instruction.name);
            all.extend(found.concat());
        }
        all.extend(std::iter::repeat_with(|| random.u8(..)).take(1001));
        round_trip(&label, &compiler, &Image::flat(&all, 0));
    }
}

#[test]
fn objects_and_executables_assemble_back() {
    for (label, compiler) in BUILT_IN.iter().flat_map(|target| compilers(target).into_iter().step_by(2)) {
        let compile = |text: &str| compiler.compile(&compiler.read(text).unwrap()).unwrap().to_bytes().unwrap();
        for (_, text) in programs() {
            let objects = [compile(&text), compile(SUPPORT)];
            let listing = round_trip(&label, &compiler, &Image::parse(&objects[0]).unwrap());
            assert!(listing.contains("main:\n") && listing.contains("print"), "{listing}");
            let objects = objects.iter().map(|bytes| link::Object::read("object", bytes).unwrap()).collect();
            let executable = compiler.link(objects, link::Options::default()).unwrap().to_bytes().unwrap();
            round_trip(&label, &compiler, &Image::parse(&executable).unwrap());
        }
    }
}

#[test]
fn aliases_come_first_and_features_count() {
    let compilers = compilers(&dagsmith::targets::riscv::rv64::TARGET);
    let show = |index: usize, bytes: &[u8]| {
        let target = compilers[index].1.subtarget().unwrap();
        let decoder = Decoder::new(target.machine, target.features);
        decoder.decode(bytes).map(|decoded| decoder.show(decoded))
    };
    let every_feature = compilers.len() - 1;
    assert_eq!(show(every_feature, &[0x2e, 0x85]).as_deref(), Some("mv a0, a1"));
    assert_eq!(show(0, &[0x2e, 0x85]), None);
    assert_eq!(show(0, &[0x67, 0x80, 0, 0]).as_deref(), Some("ret"));
    assert_eq!(show(0, &[0xe3, 0x0e, 0x05, 0xfe]).as_deref(), Some("beqz a0, .-4"));
}

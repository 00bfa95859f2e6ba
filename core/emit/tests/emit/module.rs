//! Whole objects, read back, and whole assembly files.

use dagsmith_emit::{Code, Emitter, Error, Format, Goal, ModuleWriter, Options, Settings};
use dagsmith_ir::{EntityRef, Source};
use dagsmith_machine::code::{Block, Exit, Function, JumpTable, Operand, Symbol, SymbolId};
use dagsmith_machine::{Features, Reg};
use object::read::elf::{ElfFile32, FileHeader, SectionHeader};
use object::{BigEndian, Object, ObjectComdat, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, elf};

use crate::function::{block, emit, note, ret};
use crate::toy::*;

type File<'a> = ElfFile32<'a, BigEndian>;

/// Uses a literal and a jump table. Its blocks 1 and 2 start at 10 and 14, and have their addresses taken.
fn body(format: Format) -> Code {
    let mut function = Function::default();
    let page = |index| (LOAD_PAGE, vec![Operand::Reg(Reg(1)), Operand::Symbol(SymbolId::new(index), 0, Some(PAGE))]);
    let entry = block(
        &mut function,
        1.0,
        &[page(0), page(1), (PICK, vec![Operand::Imm(0)])],
        Exit::Table,
        &[(1, 0.5), (2, 0.5)],
    );
    block(&mut function, 0.5, &[note(1), ret()], Exit::Return, &[]);
    block(&mut function, 0.5, &[note(2), ret()], Exit::Return, &[]);
    function.symbols.push(Symbol::Literal { bits: 0x0102_0304, bytes: 4 });
    function.symbols.push(Symbol::JumpTable(0));
    function.jump_tables.push(JumpTable { block: entry, entries: vec![1, 0] });
    function.address_labels = vec![(1, Block::new(1)), (2, Block::new(2))];
    emit(&function, format, Goal::Speed).unwrap()
}

const LAYOUT: &str = "target datalayout = \"E-p:32:32-i64:64\"\n";

fn write(ir: &str, options: Options) -> Result<Vec<u8>, Error> {
    let module = dagsmith_ir::read(&Source::new(format!("{LAYOUT}{ir}"))).unwrap();
    let (target, code, mut file) = (target(Features(SHORT.0 | Features::PIC.0)), body(options.format), Vec::new());
    ModuleWriter::new(&module, &target, module.bodies().map(|(global, _)| (global, &code)), options)?
        .write(&mut file)
        .unwrap();
    Ok(file)
}

fn object(ir: &str) -> Vec<u8> {
    write(ir, Options::default()).unwrap()
}

fn assembly(ir: &str) -> String {
    String::from_utf8(write(ir, Options { format: Format::Assembly, ..Options::default() }).unwrap()).unwrap()
}

fn contents(bytes: &[u8], section: &str) -> Vec<u8> {
    File::parse(bytes).unwrap().section_by_name(section).unwrap().data().unwrap().to_vec()
}

/// A symbol as `section+offset size binding type visibility`.
fn symbol(bytes: &[u8], name: &str) -> Option<String> {
    let file = File::parse(bytes).unwrap();
    let symbol = file.symbol_by_name(name)?;
    let home = symbol.section_index().map_or("", |index| file.section_by_index(index).unwrap().name().unwrap());
    let raw = symbol.elf_symbol();
    let binding = ["LOCAL", "GLOBAL", "WEAK"][usize::from(raw.st_bind().0)];
    let kind = ["NOTYPE", "OBJECT", "FUNC", "", "", "", "TLS"][usize::from(raw.st_type().0)];
    let visibility = ["", "", " HIDDEN", " PROTECTED"][usize::from(raw.st_visibility().0)];
    Some(format!("{home}+{} {} {binding} {kind}{visibility}", raw.st_value.get(BigEndian), symbol.size()))
}

/// A section's relocations as `offset:type:symbol+addend`.
fn relocations(bytes: &[u8], section: &str) -> Vec<String> {
    let file = File::parse(bytes).unwrap();
    let describe = |(offset, relocation): (u64, object::Relocation)| match (relocation.target(), relocation.flags()) {
        (RelocationTarget::Symbol(index), RelocationFlags::Elf { r_type }) => {
            let name = file.symbol_by_index(index).unwrap().name().unwrap();
            format!("{offset}:{}:{name}{:+}", r_type.0, relocation.addend())
        }
        other => panic!("{other:?}"),
    };
    file.section_by_name(section).unwrap().relocations().map(describe).collect()
}

#[test]
fn the_header_comes_from_the_tables() {
    let bytes = object("");
    let header = File::parse(&*bytes).unwrap().elf_header();
    assert_eq!((header.e_machine(BigEndian).0, header.e_flags(BigEndian).0), (0x7777, 17));
    assert_eq!(contents(&bytes, ".toy.attributes"), b"A\0\0\0\x18toy\0\x01\0\0\0\x10\x05toy_short\0");
    assert_eq!(contents(&bytes, ".note.GNU-stack"), b"");
}

#[test]
fn constants_are_laid_out() {
    for (constant, expected) in [
        ("i17 -1", &[1, 255, 255, 0][..]),
        ("i72 258", &[0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0]),
        ("float 1.0", &[0x3f, 0x80, 0, 0]),
        ("{ i8, i16, i8 } { i8 1, i16 2, i8 undef }", &[1, 0, 0, 2, 0, 0]),
        ("<{ i8, i16 }> <{ i8 1, i16 2 }>", &[1, 0, 2]),
        ("[2 x i24] [i24 1, i24 2]", &[0, 0, 1, 0, 0, 0, 2, 0]),
        ("<2 x i24> <i24 1, i24 2>", &[0, 0, 1, 0, 0, 2, 0, 0]),
        ("<3 x i8> splat (i8 5)", &[5, 5, 5, 0]),
        ("<4 x i1> <i1 1, i1 0, i1 1, i1 1>", &[0b1011]),
        ("<2 x i6> <i6 1, i6 2>", &[0, 66]),
        ("ptr inttoptr (i64 -2 to ptr)", &[255, 255, 255, 254]),
        ("i32 ptrtoint (ptr getelementptr ({ i8, [4 x i16] }, ptr null, i32 1, i32 1, i8 -1) to i32)", &[0, 0, 0, 10]),
    ] {
        assert_eq!(contents(&object(&format!("@x = global {constant}")), ".data"), expected, "{constant}");
    }
}

#[test]
fn globals_keep_their_linkage_and_find_their_sections() {
    let bytes = object(
        r#"@data = global i32 1
        @zeros = internal global [3 x i8] zeroinitializer
        @aligned = weak hidden global i8 0, align 64
        @common = common global i32 0, align 8
        @fixed = protected constant i16 3
        @string = linkonce_odr unnamed_addr constant [2 x i8] c"a\00"
        @literal = internal unnamed_addr constant i64 5
        @pointers = constant [3 x ptr] [ptr @maybe, ptr @elsewhere, ptr @private]
        @maybe = extern_weak global i8
        @elsewhere = available_externally global i8 1
        @unused = external hidden global i8
        @private = private global i8 1
        @thread = thread_local global i32 1
        @fresh = thread_local global i32 0
        @own = global i8 0, section "own"
        @"\01exact" = global i8 1
        @0 = global i8 1
        @alias = alias i8, ptr getelementptr (i8, ptr @inner, i32 1)
        @inner = internal alias i16, ptr getelementptr (i8, ptr @data, i32 2)
        @llvm.used = appending global [1 x ptr] [ptr @data], section "llvm.metadata""#,
    );
    for (name, expected) in [
        ("data", ".data+0 4 GLOBAL OBJECT"),
        ("zeros", ".bss+0 3 LOCAL OBJECT"),
        ("aligned", ".bss+64 1 WEAK OBJECT HIDDEN"),
        ("common", "+8 4 GLOBAL OBJECT"),
        ("fixed", ".rodata+0 2 GLOBAL OBJECT PROTECTED"),
        ("string", ".rodata.str1.1+0 2 WEAK OBJECT"),
        ("literal", ".rodata.cst8+0 8 LOCAL OBJECT"),
        ("pointers", ".data.rel.ro+0 12 GLOBAL OBJECT"),
        ("maybe", "+0 0 WEAK NOTYPE"),
        ("elsewhere", "+0 0 GLOBAL NOTYPE"),
        (".Lprivate", ".data+4 1 LOCAL OBJECT"),
        ("thread", ".tdata+0 4 GLOBAL TLS"),
        ("fresh", ".tbss+0 4 GLOBAL TLS"),
        ("own", "own+0 1 GLOBAL OBJECT"),
        ("exact", ".data+5 1 GLOBAL OBJECT"),
        ("__unnamed_0", ".data+6 1 GLOBAL OBJECT"),
        ("alias", ".data+3 1 GLOBAL OBJECT"),
    ] {
        assert_eq!(symbol(&bytes, name).as_deref(), Some(expected), "{name}");
    }
    assert_eq!((symbol(&bytes, "unused"), symbol(&bytes, "llvm.used")), (None, None));
}

const FUNCTION: &str = "define void @f(ptr %p) {
    indirectbr ptr %p, [label %a, label %b]
    a: ret void
    b: ret void
    gone: ret void
}
";

#[test]
fn addresses_are_relocated_or_subtracted() {
    let bytes = object(&format!(
        "{FUNCTION}@e = external global i8
        @x = global {{ ptr, i16, i32, i64, ptr }} {{
            ptr getelementptr (i8, ptr @e, i32 -3),
            i16 trunc (i32 sub (i32 ptrtoint (ptr blockaddress(@f, %a) to i32), i32 ptrtoint (ptr blockaddress(@f, %b) to i32)) to i16),
            i32 trunc (i64 sub (i64 ptrtoint (ptr @e to i64), i64 ptrtoint (ptr @x to i64)) to i32),
            i64 ptrtoint (ptr blockaddress(@f, %b) to i64),
            ptr blockaddress(@f, %gone) }}"
    ));
    assert_eq!(contents(&bytes, ".data")[4..6], [255, 252]);
    assert_eq!(relocations(&bytes, ".data"), ["0:1:e-3", "8:2:e+8", "20:1:.LBA0_2+0", "24:1:.LBA0_3+0"]);
    assert_eq!(symbol(&bytes, ".LBA0_2").unwrap(), ".text+14 0 LOCAL NOTYPE");
    assert_eq!(symbol(&bytes, ".LBA0_3").unwrap(), ".text+0 0 LOCAL NOTYPE");
}

#[test]
fn functions_bring_their_literals_and_tables() {
    let bytes = object(&format!("{FUNCTION}define internal void @g() align 32 {{ ret void }}"));
    assert_eq!(symbol(&bytes, "g").unwrap(), ".text+32 18 LOCAL FUNC");
    assert_eq!(contents(&bytes, ".rodata.cst4"), [1, 2, 3, 4]);
    assert_eq!(relocations(&bytes, ".text")[2..], ["32:3:.LC4_1020304+0", "36:3:.LJTI1_0+0"]);
    assert_eq!(relocations(&bytes, ".rodata"), ["0:2:+14", "4:2:+14", "8:2:+46", "12:2:+46"]);
}

#[test]
fn a_call_within_a_section_is_near_or_goes_through_a_veneer() {
    let ir = ["dso_local void @a", "weak dso_local void @b", "internal void @big", "internal void @c", "void @open"];
    let ir = ir.map(|head| format!("define {head}() {{ ret void }}\n")).concat();
    let (module, target) = (dagsmith_ir::read(&Source::new(ir)).unwrap(), target(SHORT));
    let calls = |global, callees: &[u32], notes: usize| {
        let mut function = Function::default();
        let call = |&callee| (CALL, vec![Operand::Symbol(function.symbols.push(Symbol::Global(callee)), 0, None)]);
        let body = [callees.iter().map(call).collect(), vec![note(1000); notes]].concat();
        block(&mut function, 1.0, &body, Exit::Unreachable, &[]);
        let settings =
            Settings { module: &module, function: global, format: Format::Object, goal: Goal::Speed, near_calls: true };
        (global, Emitter::default().function(&target, &mut function, settings).unwrap())
    };
    let bodies: [(&[u32], _); 5] = [(&[2, 3, 3, 1, 4], 0), (&[0], 0), (&[2], 60), (&[], 1), (&[], 1)];
    let codes: Vec<_> =
        module.bodies().zip(bodies).map(|((global, _), (to, notes))| calls(global, to, notes)).collect();
    let (functions, mut bytes) = (codes.iter().map(|(global, code)| (*global, code)), Vec::new());
    ModuleWriter::new(&module, &target, functions, Options::default()).unwrap().write(&mut bytes).unwrap();
    let expected =
        "0:5:big+0 4:5:.Lveneer+0 8:5:.Lveneer+0 12:3:b+0 20:3:open+0 28:3:c+0 32:4:.Lplace+0 36:5:a+0 40:3:big+0";
    assert_eq!(relocations(&bytes, ".text").join(" "), expected);
    assert_eq!(symbol(&bytes, ".Lveneer").unwrap(), ".text+28 0 LOCAL NOTYPE");
}

#[test]
fn a_group_holds_all_that_belongs_to_its_members() {
    let bytes = object(
        "$f = comdat any
        define linkonce_odr void @f() comdat { ret void }
        @guard = linkonce_odr global i8 0, comdat($f)
        @llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
            { i32, ptr, ptr } { i32 65535, ptr @f, ptr @guard },
            { i32, ptr, ptr } { i32 101, ptr @f, ptr null },
            { i32, ptr, ptr } { i32 101, ptr @f, ptr null }]",
    );
    let file = File::parse(&*bytes).unwrap();
    let group = file.comdats().next().unwrap();
    let members: Vec<_> = group.sections().map(|index| file.section_by_index(index).unwrap().name().unwrap()).collect();
    assert_eq!(group.name(), Ok("f"));
    assert_eq!(
        members.join(" "),
        ".text.f .rela.text.f .rodata.f .rela.rodata.f .bss.guard .init_array .rela.init_array"
    );
    assert_eq!(relocations(&bytes, ".init_array.101"), ["0:1:f+0", "4:1:f+0"]);
    let array = file.section_by_name(".init_array.101").unwrap();
    assert_eq!(array.elf_section_header().sh_type(BigEndian), elf::SHT_INIT_ARRAY);
}

#[test]
fn sections_may_be_more_than_sixteen_bits_can_count() {
    let ir: String = (0..66_000).map(|index| format!("@v{index} = global i8 1\n")).collect();
    let bytes = write(&ir, Options { data_sections: true, ..Options::default() }).unwrap();
    assert_eq!(symbol(&bytes, "v65999").unwrap(), ".data.v65999+0 1 GLOBAL OBJECT");
}

#[test]
fn zeros_take_no_room() {
    assert!(object("@x = global [4000000000 x i8] zeroinitializer").len() < 1000);
    let text = assembly("@x = global { i8, [4000000000 x i8] } { i8 1, [4000000000 x i8] zeroinitializer }");
    assert!(text.contains("x:\n\t.byte 1\n\t.zero 4000000000\n"), "{text}");
}

#[test]
fn module_assembly_is_assembled_or_copied() {
    let ir = "module asm \".globl a; .weak w\"\nmodule asm \"a: call w\"\n@p = global ptr @a\ndeclare void @a()";
    let bytes = object(ir);
    assert_eq!(symbol(&bytes, "a").unwrap(), ".text+0 0 GLOBAL NOTYPE");
    assert_eq!(symbol(&bytes, "w").unwrap(), "+0 0 WEAK NOTYPE");
    assert!(assembly(ir).contains("\n.globl a; .weak w\na: call w\n"));
    let error = write("module asm \".symver a, b\"", Options::default()).unwrap_err();
    assert!(error.message.starts_with("in module-level assembly: `.symver a, b`: the directive `.symver`"), "{error}");
}

#[test]
fn assembly_quotes_what_is_odd() {
    let text = assembly(
        r#"@"a\22 b" = weak constant [4 x i8] c"\22\5C\09\00", section "s 1" @r1 = hidden global ptr @"a\22 b""#,
    );
    let expected = r#".attribute 5, "toy_short"||.section "s 1","a",@progbits|.weak "a\" b"|.type "a\" b", @object|"#
        .to_owned()
        + r#""a\" b":|.asciz "\"\\\011"|.size "a\" b", .-"a\" b"||.section .data,"aw",@progbits|.p2align 2|.globl "r1"|"#
        + r#".hidden "r1"|.type "r1", @object|"r1":|.4byte "a\" b"|.size "r1", .-"r1"||.section ".note.GNU-stack","",@progbits"#;
    assert_eq!(text.lines().map(str::trim).collect::<Vec<_>>().join("|"), expected);
}

#[test]
fn what_cannot_be_expressed_is_refused_at_its_global() {
    let before = "@a = external global i8\n@b = external global i8\n$c = comdat largest\n";
    for (global, why) in [
        ("global i32 sub (i32 ptrtoint (ptr @a to i32), i32 ptrtoint (ptr @b to i32))", "a subtracted address must be"),
        ("global i32 add (i32 ptrtoint (ptr @a to i32), i32 ptrtoint (ptr @b to i32))", "adds two addresses"),
        ("global i32 xor (i32 ptrtoint (ptr @a to i32), i32 1)", "no relocation can"),
        ("global i16 ptrtoint (ptr @a to i16)", "no relocation for an address of 2 bytes"),
        ("global i8 1, section \".bss.x\"", "can hold only zeros"),
        ("global i8 1, comdat($c)", "no COMDAT of the kind `largest`"),
        ("global [5000000000 x i8] zeroinitializer", "larger than the address space"),
        ("constant [5000000000 x i8] zeroinitializer", "would be over 4294967296 bytes"),
    ] {
        let error = write(&format!("{before}@x = {global}"), Options::default()).unwrap_err();
        assert!(error.message.contains(why) && error.message.contains("x`: "), "{error}");
        assert_eq!(error.source as usize, LAYOUT.len() + before.len());
    }
}

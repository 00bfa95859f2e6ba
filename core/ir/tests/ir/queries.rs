use dagsmith_ir::{Align, Attr, CallConv, ConstKind, DataLayout, Intrinsic, MdKind, Module, Type, TypeKind};

use crate::{EVERYTHING, body, first, parse};

#[test]
fn a_module_can_be_shared_between_threads() {
    let module = parse(EVERYTHING);
    let count = std::thread::scope(|scope| scope.spawn(|| module.bodies().count()).join().unwrap());
    assert_eq!(count, 5);
}

#[test]
fn layouts_follow_the_data_layout() {
    let mut module = parse(EVERYTHING);
    let outer = module[module.find("café").unwrap()].value_type;
    let types = &mut module.types;
    assert_eq!((types.field_offsets(outer), types.size(outer), types.align(outer).bytes()), (&[0, 1, 16][..], 32, 8));
    let cases = [
        (types.int(17), [17, 3, 4, 4]),
        (types.int(200), [200, 25, 32, 16]),
        (types.ptr(1), [32, 4, 4, 4]),
        (types.ptr(9), [64, 8, 8, 8]),
        (types.vector(Type::I1, 9), [9, 2, 2, 2]),
        (types.vector(Type::FLOAT, 3), [96, 12, 16, 16]),
        (types.structure(&[Type::I64, Type::I8]), [128, 16, 16, 8]),
        (types.structure(&[]), [0, 0, 0, 1]),
    ];
    for (ty, expected) in cases {
        assert_eq!([types.bits(ty), types.store_size(ty), types.size(ty), types.align(ty).bytes()], expected);
    }
    module.set_data_layout(DataLayout::parse("E-p:32:32-Fi8-v48:32-a:0:32-n32-S64").unwrap());
    assert!(module.data_layout().big_endian);
    assert_eq!((module.types.field_offsets(outer), module.types.size(Type::PTR)), (&[0, 1, 12][..], 4));
    assert_eq!(module.types.size(cases[6].0), 12);
}

#[test]
fn a_call_joins_its_attributes_with_the_callees() {
    let module = parse(EVERYTHING);
    let control = body(&module, "control");
    let call = module.call(control, first(control, "invoke")).unwrap();
    assert_eq!((call.direct, call.site.conv, call.args.len()), (module.find("variadic"), CallConv(14), 3));
    assert_eq!([Attr::Cold, Attr::NoBuiltin, Attr::NoUnwind].map(|attr| call.attrs().has(attr)), [true, true, false]);
    assert!(call.result_attrs().has(Attr::ZeroExt) && call.arg_attrs(1).has(Attr::SignExt));
    assert!(matches!(module.types.kind(call.arg_attrs(0).ty(Attr::ByVal).unwrap()), TypeKind::Struct { .. }));
    assert_eq!([0, 2].map(|index| call.arg_attrs(index).align()), [Align::from_bytes(8), None]);

    let attrs = module.attrs(module[module.find("resolver").unwrap()].as_function().unwrap().attrs.function);
    assert_eq!((attrs.string("target-features"), attrs.string("target")), (Some(&b"+a,-b"[..]), None));
    assert_eq!((attrs.int(Attr::AlignStack), attrs.raw(Attr::UwTable)), (Some(16), Some(&b"sync"[..])));
}

#[test]
fn intrinsics_are_known_without_their_type_suffixes() {
    let of = |name: &str| Intrinsic::from_name(name.as_bytes());
    assert_eq!(of("llvm.memcpy.inline.p0.p0.i64"), Some(Intrinsic::MemcpyInline));
    assert_eq!(of("llvm.memcpy.element.unordered.atomic.p0.p0.i64"), Some(Intrinsic::Other));
    assert_eq!(of("llvm.exp2.v4bf16"), Some(Intrinsic::Exp2));
    assert_eq!(of("llvm.va_start"), Some(Intrinsic::VaStart));
    assert_eq!(of("memcpy"), None);
}

#[test]
fn metadata_is_parsed_on_demand() {
    let module = parse(EVERYTHING);
    assert_eq!(module.flag("target-abi").unwrap().as_string(), Some(&b"soft"[..]));
    assert_eq!(module.flag("Debug Info Version").unwrap().as_int(), Some(3));
    assert!(module.flag("PIC Level").is_none());

    let (control, memory, debug) = (body(&module, "control"), body(&module, "memory"), body(&module, "debug"));
    assert_eq!(module.branch_weights(control, first(control, "br")).unwrap().collect::<Vec<_>>(), [u32::MAX, 1]);
    let range = module.node(memory.attachment(first(memory, "load"), MdKind::RANGE).unwrap()).unwrap();
    assert_eq!(range.operands().map(|bound| bound.as_int()).collect::<Vec<_>>(), [Some(-2), Some(5)]);
    let location = module.node(debug.attachment(first(debug, "add"), MdKind::DBG).unwrap()).unwrap();
    assert_eq!((location.kind(), location.field("line").unwrap().as_int()), (&b"DILocation"[..], Some(12)));
    let scope = location.field("scope").unwrap().as_node().unwrap();
    assert_eq!(scope.field("name").unwrap().as_string(), Some(&b"debug"[..]));
}

#[test]
fn brackets_and_commas_in_strings_and_comments_do_not_split_a_node() {
    let mut module = Module::new();
    let node = module.add_metadata("!{!\"a,}\", ; not, this\n !{i8 1, i8 2}, null}");
    let operands: Vec<_> = module.node(node).unwrap().operands().collect();
    assert_eq!((operands.len(), operands[0].as_string()), (3, Some(&b"a,}"[..])));
    assert_eq!(operands[1].as_node().unwrap().operands().count(), 2);
}

#[test]
fn constants_hold_their_bits() {
    let module = parse(EVERYTHING);
    let members = |name| {
        let initializer = module[module.find(name).unwrap()].as_variable().unwrap().initializer.unwrap();
        module.consts.parts(initializer).iter().map(|&member| module.consts.kind(member)).collect::<Vec<_>>()
    };
    assert_eq!(members("wide"), [&[u64::MAX, 1][..], &[0, 1 << 63], &[2, 1, 0, 0]].map(ConstKind::WideInt));
    let long = [0x3fff_8000_0000_0000_0000, 0x3fff << 112 | 1, 0x3ff0 << 48];
    assert_eq!(members("floats")[..4], [0x3c00, 0x3f80, 0x3fc0_0000, 0x7f80_0001].map(ConstKind::Float));
    assert_eq!(members("floats")[5..], long.map(ConstKind::Float));
}

#[test]
fn instructions_and_globals_know_their_place() {
    let module = parse("\n@g = global i8 0\ndefine void @f() {\n  ret void\n}");
    let function = body(&module, "f");
    let offsets = [module[module.find("g").unwrap()].offset, function[first(function, "ret")].offset];
    assert_eq!(offsets.map(|offset| module.source().position(offset).to_string()), ["2:1", "4:3"]);
}

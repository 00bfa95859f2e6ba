//! The runtime library as the compiler sees it. `spec-lang` tests what the routines compute.

use std::collections::{BTreeMap, BTreeSet};

use dagsmith::ir::{EntityRef, Global, Linkage};
use dagsmith::machine::code::Symbol;
use dagsmith::{BUILT_IN, Compiler, Options, runtime};

#[test]
fn a_module_exports_only_what_is_wanted() {
    for target in BUILT_IN {
        let module = runtime::module(target.machine, ["bcmp", "bcmp"]).unwrap();
        module.verify().unwrap();
        let globals: BTreeMap<_, _> =
            module.globals().map(|(global, data)| (module.name(global), data.linkage)).collect();
        assert_eq!(globals, [(&b"bcmp"[..], Linkage::External), (b"memcmp", Linkage::Internal)].into());
        let error = runtime::module(target.machine, ["copy_upward"]).err().unwrap();
        assert_eq!(error.message, "the runtime library has no routine `copy_upward`");
        assert_eq!(runtime::has(target.machine, "__divti3"), target.machine.word.width() == 64);
    }
}

#[test]
fn a_narrow_integer_follows_the_promotion() {
    let text = |machine| runtime::module(machine, ["__ashlsi3"]).unwrap().to_string();
    assert!(text(&dagsmith::targets::riscv::rv64::MACHINE).contains("signext i32 @__ashlsi3(i32 signext %"));
    assert!(text(&dagsmith::targets::riscv::rv32::MACHINE).contains("define i32 @__ashlsi3(i32 %"));
}

/// With no multiplier, divider or floats, the back end adds calls of its own. They must end within the library.
#[test]
fn every_routine_compiles_and_none_leads_back_to_itself() {
    for (triple, abi) in [("riscv32", "ilp32"), ("riscv64", "lp64")] {
        let features = ["-m", "-f", "-d"].map(String::from).to_vec();
        let (triple, abi) = (Some(triple.into()), Some(abi.into()));
        let compiler = Compiler::new(Options { triple, abi, features, check_allocation: true, ..Options::default() });
        let machine = compiler.target_for(&compiler.new_module().unwrap()).unwrap().machine;
        let module = runtime::module(machine, runtime::names(machine)).unwrap();
        let callee = |symbol: &Symbol| match symbol {
            Symbol::Runtime(name) => Some(module.find(&**name).unwrap_or_else(|| panic!("`{name}` is missing"))),
            Symbol::Global(index) => Some(Global::new(*index as usize)),
            _ => None,
        };
        let compiled = compiler.compile(&module).unwrap();
        let callees = compiled.functions().map(|(function, code)| (function, code.symbols.iter().filter_map(callee)));
        let mut left: BTreeMap<_, Vec<_>> = callees.map(|(function, callees)| (function, callees.collect())).collect();
        assert!(left.values().flatten().any(|&callee| module.name(callee).starts_with(b"__mul")));
        while !left.is_empty() {
            let before: BTreeSet<Global> = left.keys().copied().collect();
            left.retain(|_, callees| callees.iter().any(|callee| before.contains(callee)));
            let names = || before.iter().map(|&function| module.name(function).escape_ascii().to_string());
            assert!(left.len() < before.len(), "there is a cycle among {:?}", names().collect::<Vec<_>>());
        }
    }
}

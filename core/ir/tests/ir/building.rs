use dagsmith_ir::{BinaryOp, CallSite, CastOp, Flags, FloatPredicate, Module, Op, Ordering, RmwOp, Type, Value};

use crate::{EVERYTHING, body, first, parse};

#[test]
fn a_built_module_is_the_one_that_its_text_reads_as() {
    let mut module = Module::new();
    let (pair, ty) = (module.types.structure(&[Type::I8, Type::I32]), module.types.function(Type::I32, &[Type::PTR]));
    let (text, vector) = (module.bytes("hi"), module.types.vector(Type::I32, 2));
    let (greeting, function) = (module.define_variable("greeting", text, true), module.declare_function("f", ty));
    let (second, half) = (module.address_plus(greeting, 1).into(), module.float(0.5).into());

    let mut b = module.build(function);
    let (p, slot, ones) = (b.named(b.arg(0), "p"), b.alloca(pair), b.int(vector, 1));
    let field = b.field(pair, slot, 1);
    let called = b.call(function, &[second]);
    b.store(called, field);
    let old = b.atomic_rmw(RmwOp::Add, p, called, Ordering::Acquire);
    let exchanged = b.cmpxchg(p, old, called, [Ordering::SeqCst, Ordering::Monotonic]);
    let succeeded = b.extract_value(exchanged, &[1]);
    let lanes = b.insert_element(ones, old, called);
    let shuffled = b.shuffle(lanes, ones, &[Some(2), None, Some(0)]);
    let lane = b.extract_element(shuffled, old);
    let real = b.cast(CastOp::SIToFP, lane, Type::FLOAT);
    let less = b.fcmp(FloatPredicate::Olt, real, half);
    let (done, never) = (b.add_block(), b.add_block());
    b.switch(less, done, &[(1, never)]);
    b.at_end(never);
    b.unreachable();
    b.at_end(done);
    let (loaded, indirect) = (b.load(Type::I32, field), b.call_with(CallSite::new(ty), p, &[p]));
    let chosen = b.select(succeeded, loaded, indirect);
    let sum = b.binary(BinaryOp::Add, chosen, old);
    let sum = b.flagged(sum, Flags::NSW);
    let sum = b.named(sum, "p");
    b.ret(Some(sum));

    module.verify().unwrap();
    let expected = parse(
        r#"@greeting = constant [2 x i8] c"hi"
        define i32 @f(ptr %p) {
          %1 = alloca { i8, i32 }
          %2 = getelementptr { i8, i32 }, ptr %1, i32 0, i32 1
          %3 = call i32 @f(ptr getelementptr (i8, ptr @greeting, i64 1))
          store i32 %3, ptr %2
          %4 = atomicrmw add ptr %p, i32 %3 acquire
          %5 = cmpxchg ptr %p, i32 %4, i32 %3 seq_cst monotonic
          %6 = extractvalue { i32, i1 } %5, 1
          %7 = insertelement <2 x i32> splat (i32 1), i32 %4, i32 %3
          %8 = shufflevector <2 x i32> %7, <2 x i32> splat (i32 1), <3 x i32> <i32 2, i32 poison, i32 0>
          %9 = extractelement <3 x i32> %8, i32 %4
          %10 = sitofp i32 %9 to float
          %11 = fcmp olt float %10, 0.5
          switch i1 %11, label %12 [i1 true, label %17]
          %13 = load i32, ptr %2
          %14 = call i32 %p(ptr %p)
          %15 = select i1 %6, i32 %13, i32 %14
          %16 = add nsw i32 %15, %4
          ret i32 %16
          unreachable
        }"#,
    );
    assert_eq!(module.to_string(), expected.to_string());
}

#[test]
fn the_verifier_reports_a_builders_mistakes() {
    let fault = |make: fn(&mut dagsmith_ir::Builder<'_>)| {
        let mut module = Module::new();
        let ty = module.types.function(Type::VOID, &[Type::I8]);
        let function = module.declare_function("f", ty);
        let mut b = module.build(function);
        make(&mut b);
        b.ret(None);
        module.verify().unwrap_err().to_string()
    };
    assert!(fault(|b| _ = b.add_block()).contains("no terminator"));
    assert!(fault(|b| _ = b.unreachable()).contains("only terminator"));
    assert!(fault(|b| _ = b.load(Type::I8, b.arg(1))).contains("no argument"));
    assert!(fault(|b| _ = b.extract_value(b.arg(0), &[0])).contains("indices"));
    assert!(fault(|b| _ = b.module.declare_variable("f", Type::I8)).contains("multiple definitions"));
    assert!(fault(|b| _ = b.module.types.int(0)).contains("1 to 65536 bits"));
}

fn printed(module: &Module, name: &str) -> String {
    module.verify().unwrap();
    module.printer(body(module, name)).to_string()
}

#[test]
fn splitting_a_block_keeps_phis_right() {
    let mut module = parse(EVERYTHING);
    let control = module.body_mut(module.find("control").unwrap()).unwrap();
    let tail = control.split_block(first(control, "icmp"));
    assert_eq!(control.insts(tail).rev().map(|inst| control[inst].op.keyword()).collect::<Vec<_>>(), ["br", "icmp"]);
    assert!(printed(&module, "control").contains("[ %j, %0 ]\n  %j = add i32 %i, 1\n  br label %0\n"));
}

#[test]
fn instructions_can_be_inserted_replaced_and_removed() {
    let mut module = parse("define i8 @f(i8 %x) { %a = add i8 %x, 1 %b = mul nsw i8 %a, %a ret i8 %b }");
    let mut b = module.build(module.find("f").unwrap());
    let (add, mul) = (first(b.body(), "add"), first(b.body(), "mul"));
    b.before(add);
    let frozen = b.freeze(Value::arg(0));
    b.body_mut().replace(mul, Op::Binary(BinaryOp::Xor), &[add.into(), Value::arg(0)]);
    b.body_mut().remove(add);
    assert!(b.module.verify().unwrap_err().message.contains("removed"));
    b.body_mut().map_operands(|value| if value == add.into() { frozen } else { value });
    assert_eq!(printed(&module, "f"), "  %1 = freeze i8 %x\n  %b = xor i8 %1, %x\n  ret i8 %b\n");
}

#[test]
fn debug_records_outlive_the_instruction_after_them() {
    let mut module = parse(EVERYTHING);
    let debug = module.body_mut(module.find("debug").unwrap()).unwrap();
    debug.remove(first(debug, "add"));
    let text = printed(&module, "debug");
    let starts: Vec<_> = text.lines().map(|line| line.trim().split(',').next().unwrap()).collect();
    assert_eq!(starts, ["#dbg_value(i32 %x", "#dbg_value(!DIArgList(i32 %x", "#dbg_value(i32 poison", "ret void"]);
}

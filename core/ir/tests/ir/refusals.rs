use dagsmith_ir::{Source, read};

/// Checks that `text` is refused for `cause`, at the place of its `→`.
#[track_caller]
fn refused(text: &str, cause: &str) {
    let Err(error) = read(&Source::new(text.replace('→', ""))) else { panic!("accepted: {text}") };
    assert!(error.message.contains(cause), "`{error}` for: {text}");
    assert_eq!(Some(error.offset as usize), text.find('→'), "`{error}` for: {text}");
}

#[track_caller]
fn refused_code(code: &str, cause: &str) {
    refused(&format!("define void @f(i32 %i, ptr %p, i1 %c, <2 x i8> %v) personality ptr @f {{ e: {code} }}"), cause);
}

#[track_caller]
fn refused_inst(inst: &str, cause: &str) {
    refused_code(&format!("→{inst} ret void"), cause);
}

#[test]
fn positions_count_from_one() {
    let source = Source::new("ab\r\ncd");
    assert_eq!([0, 5, 99].map(|offset| source.position(offset).to_string()), ["1:1", "2:2", "2:3"]);
}

#[test]
fn bad_syntax() {
    refused("→blah", "expected a definition or a declaration, found 'blah'");
    refused("@g = global i32 →", "found the end of the input");
    refused("@g = global [1 x i8] →c\"a", "never ends");
    refused("!0 = !→{!{}", "never closed");
    refused("@g = global i8 0, align →3", "power of two");
    refused("@g = global float →0.1", "not exactly");
    refused("@g = global i32 →null", "expected a value of type 'i32'");
    refused("target datalayout = →\"e-i64:63\"", "'i64:63'");
    refused_code("%x = →frobnicate i32 %i", "instruction opcode");
    refused_code("%x = add i32 1, 2 →b: ret void", "no terminator");
    refused_code("→%x = ret void", "cannot have a name");
}

#[test]
fn bad_names() {
    refused("@g = global ptr →@h", "undefined value '@h'");
    refused("@g = external global →%t", "undefined type '%t'");
    refused("@g = global i8 0, →comdat", "undefined comdat '$g'");
    refused("declare void @f() →#3", "undefined attribute group '#3'");
    refused("@g = global i8 0 →declare void @g()", "multiple definition of '@g'");
    refused("%t = type {} →%t = type {}", "multiple definition");
    refused("!1 = !{} !1 = →!{}", "multiple definition");
    refused("@a = global ptr →@b @b = addrspace(1) global i8 0", "defined with type 'ptr addrspace(1)'");
    refused("@g = global ptr →blockaddress(@g, %b)", "no block");
    refused_code("store i32 →%x, ptr %p ret void", "undefined value '%x'");
    refused_code("store i64 →%i, ptr %p ret void", "'%i' is defined with type 'i32' but used as 'i64'");
    refused_code("br label →%nowhere", "undefined block");
    refused_code("br label →%i", "not a block");
    refused_code("br i1 →%e, label %e, label %e", "is a block");
    refused_code("%5 = freeze i1 %c →%4 = freeze i1 %c", "lower");
    refused_inst("%i = add i32 1, 2", "multiple definition of '%i'");
    refused_inst("fence acquire, !note !9", "undefined metadata");
}

#[test]
fn what_is_not_supported_is_named() {
    refused("declare void @f(<→vscale x 2 x i8>)", "scalable vectors");
    refused("@g = global i8 →s0xF", "signed hexadecimal");
    refused("%t = type →i8", "a struct or 'opaque'");
    refused_code("call void @llvm.x(metadata →i32 %i)", "local value");
    refused("declare void @f(i8→*)", "typed pointers");
    refused("declare →target(\"x\") @f()", "'target'");
    refused_code("%x = →cleanuppad within none []", "'cleanuppad' is not supported");
    assert!(read(&Source::new(*b"BC\xc0\xde")).err().unwrap().message.contains("bitcode"));
}

#[test]
fn limits() {
    refused("@g = external global →i65537", "65536 bits");
    refused("@g = external global →<65537 x i8>", "65536 elements");
    refused("@g = external global →[4294967296 x [4294967296 x i8]]", "larger than");
    refused("→%t = type { i8, %u } %u = type { %t }", "contains itself");
    refused_inst(&format!("fence acquire {}", ", !a !{}".repeat(513)), "more than 512 attachments");
    refused(&format!("declare void @f() →{}", "cold ".repeat(513)), "more than 512 attributes");
    let chain: String = (0..5000).map(|i| format!("%t{i} = type {{ %t{} }}\n", i + 1)).collect();
    refused(&format!("→{chain}%t5000 = type {{}}"), "nests more than 256");
    for opener in ["[1 x ", "{", "i8 (", "i8 add (", "ptr getelementptr (i8, ", "<1 x i8> splat ("] {
        let error = read(&Source::new(format!("@g = global {}", opener.repeat(200_000)))).err().unwrap();
        assert!(error.message.contains("nest more than 256"), "{error}");
    }
}

#[test]
fn bad_globals_and_constants() {
    refused("@g = global [2 x i8] →[i8 1]", "number of members");
    refused("@g = global { i8 } →{ i16 1 }", "does not have this type");
    refused("@g = global [2 x i8] →c\"a\"", "does not have this type");
    refused("%t = type opaque @g = global %t →zeroinitializer", "does not have this type");
    refused("@g = global i8 →trunc (i1 true to i8)", "cannot convert");
    refused("@g = global i8 →add (i8 1)", "number of operands");
    refused("→@a = alias i8, ptr @b @b = alias i8, getelementptr (i8, ptr @a, i8 1)", "cycle");
    refused("→@a = alias i8, ptr @b @b = external global i8", "must be defined");
    refused("→@g = common global i8 1", "must be zero");
    refused("→declare internal void @f()", "needs a definition");
    refused("→declare void @f(ptr zeroext)", "zeroext");
    refused("→@g = global ptr @llvm.trap declare void @llvm.trap()", "can only be called");
    refused("→declare i32 @llvm.ctpop.i32(i64)", "another type");
    refused("→declare i8 @llvm.bswap.i8(i8)", "another type");
    refused("→declare { i8, i8 } @llvm.uadd.with.overflow.i8(i8, i8)", "another type");
    refused("→declare i8 @llvm.vector.reduce.add.v2i16(<2 x i16>)", "another type");
}

#[test]
fn bad_operands() {
    refused_inst("fadd i32 %i, %i", "floating-point");
    refused_inst("add ptr %p, %p", "integer operands");
    refused_inst("and nsw i32 %i, %i", "flags");
    refused_inst("zext i32 %i to i8", "cannot convert");
    refused_inst("bitcast ptr %p to i64", "cannot convert");
    refused_inst("select i32 %i, i8 1, i8 2", "condition");
    refused_inst("select i1 %c, i8 1", "number of operands");
    refused_inst("load i8, i32 %i", "pointer");
    refused_inst("load void, ptr %p, align 1", "no size");
    refused_inst("load atomic i8, ptr %p release, align 1", "ordering");
    refused_inst("atomicrmw add ptr %p, i24 1 acquire", "power of two");
    refused_inst("getelementptr { i8 }, ptr %p, i32 0, i32 1", "no field");
    refused_inst("getelementptr { i8 }, ptr %p, i32 0, i32 %i", "no field");
    refused_inst("getelementptr i8, ptr %p, i32 0, i32 0", "no element");
    refused_inst("shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 4>", "mask");
    refused_inst("insertelement <2 x i8> %v, i32 %i, i32 0", "element type");
    refused_inst("extractvalue [1 x i8] undef, 1", "indices");
    refused_inst("insertvalue { i8 } undef, i16 0, 0", "indices");
    refused_inst("call void (i32) %p()", "arguments do not match");
    refused_inst("musttail call void %p() fence acquire", "followed by a return");
    refused_inst("call i32 @llvm.abs.i32(i32 %i, i1 %c)", "literal");
    refused_inst("call void asm \"\", \"r,r\"(i32 %i)", "constraints");
    refused_code("call void @llvm.trap() →call void @llvm.trap(i8 1) ret void", "another type");
}

#[test]
fn bad_control_flow() {
    refused_code("→ret i32 %i", "function returns");
    refused_code("→br label %e", "other than the entry");
    refused_code("→br i32 %i, label %b, label %b b: ret void", "i1");
    refused_code("→switch i32 %i, label %b [i32 1, label %b i32 1, label %b] b: ret void", "repeated");
    refused_code("→switch i32 %i, label %b [i32 %i, label %b] b: ret void", "must be numbers");
    refused_inst("%x = add i32 %x, 1", "does not dominate");
    let diamond = "br i1 %c, label %a, label %b a: %x = freeze i32 %i br label %b b:";
    refused_code(&format!("{diamond} →freeze i32 %x ret void"), "does not dominate");
    refused_code(&format!("{diamond} →phi i32 [%x, %a], [%x, %e] ret void"), "does not dominate");
    refused_code(&format!("{diamond} →phi i32 [%x, %a] ret void"), "one entry for each edge");
    refused_code(&format!("{diamond} →phi i32 [%x, %a], [%x, %a] ret void"), "one entry for each edge");
    refused_code(&format!("{diamond} fence acquire →phi i32 [%x, %a], [0, %e] ret void"), "only phis");
    refused_code("br i1 %c, label %b, label %b b: →phi i8 [0, %e], [1, %e] ret void", "different values");
}

#[test]
fn bad_unwinding() {
    let invoke = "%x = invoke i8 %p() to label %b unwind label %u";
    refused_code(&format!("→{invoke} b: ret void u: ret void"), "landing pad");
    refused_code(&format!("{invoke} b: br label %u u: →landingpad i8 cleanup ret void"), "only unwind edges");
    refused_code(&format!("{invoke} b: ret void u: landingpad i8 cleanup →freeze i8 %x ret void"), "does not dominate");
    refused_code(
        &format!("{invoke} u: landingpad i8 cleanup br label %b b: →freeze i8 %x ret void"),
        "does not dominate",
    );
    refused("define void @f() { →resume i8 0 }", "no personality");
}

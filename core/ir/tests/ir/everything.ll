source_filename = "every\22thing.c"
target datalayout = "e-m:e-p1:32:32-i64:64-i128:128-n32:64-S128"
target triple = "unknown-unknown-elf"

module asm ".globl marker"
module asm "marker:"

%outer = type { i8, %inner, [2 x <3 x i16>] }
%inner = type <{ i8, i64 }>
%"sp ace" = type opaque
%0 = type {}

$group = comdat any

@0 = private unnamed_addr constant [4 x i8] c"a\5C\0A\00", align 1
@"caf\C3\A9" = internal thread_local(localexec) global %outer { i8 -1, %inner <{ i8 1, i64 2 }>, [2 x <3 x i16>] zeroinitializer }
@hidden = external dso_local hidden addrspace(1) global %"sp ace"
@weak = extern_weak global %0
@grouped = linkonce_odr dso_local thread_local local_unnamed_addr global i1 true, section ".x", comdat($group), align 64, code_model "large", no_sanitize_address, !note !0
@common = common global i32 0
@wide = global { i65, i128, i200 } { i65 -1, i128 -170141183460469231731687303715884105728, i200 u0x000000000000000010000000000000002 }
@floats = global { half, bfloat, float, float, double, x86_fp80, fp128, ppc_fp128 } { half 0xH3C00, bfloat 0xR3F80, float 1.5, float 0x7FF0000020000000, double 0x3FD5555555555555, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@lanes = global <2 x ptr> <ptr null, ptr undef>
@splat = global <4 x i8> splat (i8 7)
@table = constant [3 x ptr] [ptr blockaddress(@control, %far), ptr getelementptr inbounds nuw inrange(-8, 16) (i8, ptr @table, i64 8), ptr no_cfi @control]
@distance = constant i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @control to i64), i64 ptrtoint (ptr @distance to i64)) to i32)
@far = global ptr addrspacecast (ptr addrspace(1) @hidden to ptr)
@alias = weak alias i8, getelementptr (i8, ptr @wide, i64 1)
@picked = ifunc void (), ptr @resolver

define internal ptr @resolver() #1 section ".text.r" align 16 prefix i32 7 {
  ret ptr null
}

declare !note !0 preserve_mostcc zeroext i8 @variadic(ptr byval(%outer) align 8, i16 signext, ...) #2

declare i32 @personality(...)

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)

declare void @llvm.assume(i1)

declare i64 @llvm.read_register.i64(metadata)

define i32 @arithmetic(i32 %a, float %"x y", <4 x i32> %0, ptr %p) {
  %2 = add nuw nsw i32 %a, -3
  %3 = lshr exact i32 %2, 1
  %4 = or disjoint i32 %3, 1
  %5 = zext nneg i32 %4 to i64
  %6 = icmp samesign ult i64 %5, 9
  %7 = fmul fast float %"x y", 0.5
  %8 = fneg nnan nsz float %7
  %9 = fcmp une float %8, %7
  %10 = select i1 %9, i32 %4, i32 poison, !prof !1
  %11 = freeze i32 %10
  %12 = insertelement <4 x i32> %0, i32 %11, i64 0
  %13 = shufflevector <4 x i32> %12, <4 x i32> poison, <2 x i32> <i32 3, i32 poison>
  %14 = getelementptr nusw %outer, ptr %p, <2 x i32> %13, i32 2, i64 %5
  %15 = extractelement <2 x i32> %13, i8 0
  %16 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %15, i32 1)
  %17 = insertvalue { i32, i1 } %16, i1 %6, 1
  %18 = extractvalue { i32, i1 } %17, 0
  %19 = call i64 @llvm.read_register.i64(metadata !2)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8), "cold"() ]
  ret i32 %18
}

define void @memory(ptr %p, i64 %n) {
entry:
  %one = alloca %outer, align 8
  %many = alloca i8, i64 %n, align 16
  %byte = load volatile i8, ptr %p, align 1, !range !3
  %word = load atomic i32, ptr %p syncscope("singlethread") acquire, align 4
  store atomic volatile i32 %word, ptr %many release, align 4
  %old = atomicrmw volatile umax ptr %p, i32 %word syncscope("group") monotonic, align 4
  %pair = cmpxchg weak ptr %p, i32 %old, i32 0 acq_rel acquire, align 8
  fence seq_cst
  %next = va_arg ptr %p, double
  ret void
}

define i32 @control(i32 %n, ptr %p) personality ptr @personality {
entry:
  switch i32 %n, label %loop [
    i32 0, label %near
    i32 1, label %near
  ]

loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %j = add i32 %i, 1
  %more = icmp ult i32 %j, %n
  br i1 %more, label %loop, label %jump, !prof !1

jump:
  indirectbr ptr %p, [label %far]

near:
  %byte = invoke preserve_mostcc zeroext i8 (ptr, i16, ...) @variadic(ptr byval(%outer) align 8 %p, i16 signext 1, double 2.0) #3 to label %asm unwind label %pad

asm:
  %out = callbr i32 asm sideeffect "jump $2", "=r,r,!i,~{memory}"(i8 %byte) to label %done [label %far]

done:
  %tail = musttail call i32 @control(i32 %out, ptr %p)
  ret i32 %tail

pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %caught

far:
  unreachable
}

define void @debug(i32 %x) !dbg !6 {
    #dbg_value(i32 %x, !9, !DIExpression(), !10)
    #dbg_value(!DIArgList(i32 %x, i32 1), !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !10)
  %y = add i32 %x, 1, !dbg !10
    #dbg_value(i32 %y, !9, !DIExpression(), !10)
  ret void
}

attributes #1 = { nounwind memory(argmem: read) uwtable(sync) alignstack=16 "target-features"="+a,-b" "flag" }
attributes #2 = { cold }
attributes #3 = { nobuiltin }

!llvm.module.flags = !{!4, !5}
!llvm.dbg.cu = !{!7}

!0 = !{}
!1 = !{!"branch_weights", !"expected", i32 -1, i32 1}
!2 = !{!"s,p}"}
!3 = !{i8 -2, i8 5}
!4 = !{i32 1, !"target-abi", !"so\66t"}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = distinct !DISubprogram(name: "debug", file: !8, spFlags: DISPFlagDefinition, unit: !7)
!7 = distinct !DICompileUnit(language: DW_LANG_C11, file: !8)
!8 = !DIFile(filename: "a.c", directory: "")
!9 = !DILocalVariable(name: "x", scope: !6)
!10 = !DILocation(line: 12, column: 3, scope: !6)

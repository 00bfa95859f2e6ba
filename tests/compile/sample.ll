%pair = type { i32, [2 x double] }
@table = internal constant [2 x ptr] [ptr blockaddress(@jumps, %a), ptr blockaddress(@jumps, %b)]
@data = global %pair { i32 1, [2 x double] zeroinitializer }, align 8
@local = thread_local global i16 3, section ".tdata.own"
@other = alias i8, ptr getelementptr (i8, ptr @data, i64 4)
declare signext i32 @print(ptr, ...)

define i64 @integers(i64 %x, i64 %y, i1 zeroext %c) {
  %a = sdiv exact i64 %x, 24
  %b = urem i64 %a, 7
  %n = trunc i64 %b to i17
  %w = sext i17 %n to i128
  %s = shl i128 %w, 70
  %m = call i128 @llvm.fshl.i128(i128 %s, i128 %w, i128 %w)
  %t = trunc i128 %m to i64
  %o = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %t, i64 %y)
  %v = extractvalue { i64, i1 } %o, 0
  %k = icmp ult i64 %v, 4096
  %r = select i1 %k, i64 %v, i64 ptrtoint (ptr @data to i64)
  ret i64 %r
}

define float @floats(double %x, <4 x float> %v, i32 %i) {
  %a = fadd double %x, 1.0
  %q = fpext double %a to fp128
  %n = fptosi fp128 %q to i32
  %s = shufflevector <4 x float> %v, <4 x float> poison, <4 x i32> <i32 3, i32 poison, i32 0, i32 1>
  %m = call <4 x float> @llvm.minimum.v4f32(<4 x float> %s, <4 x float> %v)
  %c = fcmp ueq <4 x float> %m, %v
  %b = bitcast <4 x i1> %c to i4
  %e = extractelement <4 x float> %m, i4 %b
  %r = call float @llvm.ldexp.f32.i32(float %e, i32 %n)
  ret float %r
}

define void @memory(ptr %p, i32 %n, ...) {
  %list = alloca ptr, align 8
  %big = alloca %pair, i32 300, align 64
  %grown = alloca i8, i32 %n, align 16
  call void @llvm.va_start.p0(ptr %list)
  %next = va_arg ptr %list, i64
  %field = getelementptr %pair, ptr %big, i32 %n, i32 1, i64 1
  %whole = load %pair, ptr %p, align 1
  store volatile %pair %whole, ptr %field, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %grown, ptr align 8 %p, i64 24, i1 false)
  call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 %n, i1 true)
  %old = atomicrmw max ptr @local, i16 3 acquire, align 2
  %both = cmpxchg ptr %p, i64 %next, i64 0 seq_cst monotonic, align 8
  %sum = call i32 asm sideeffect "addi $0, $1, $2", "=&r,r,I,*m,~{t0}"(i32 %n, i32 4, ptr elementtype(i32) %p)
  %printed = tail call signext i32 (ptr, ...) @print(ptr byval(%pair) %p, i32 %sum, double 2.0, i16 zeroext %old)
  ret void
}

define i32 @jumps(i32 %x, ptr %p) "frame-pointer"="all" {
entry:
  switch i32 %x, label %loop [
    i32 0, label %a
    i32 1, label %b
    i32 2, label %c
    i32 4, label %b
    i32 5, label %a
    i32 -2147483648, label %never
  ]
loop:
  %i = phi i32 [ %x, %entry ], [ %j, %loop ]
  %j = add nsw i32 %i, -1
  %more = icmp sgt i32 %j, 0
  br i1 %more, label %loop, label %a
a:
  indirectbr ptr %p, [label %a, label %b]
b:
  indirectbr ptr %p, [label %b, label %c]
c:
  %r = musttail call i32 @jumps(i32 1, ptr %p)
  ret i32 %r
never:
  call void @llvm.trap()
  unreachable
}

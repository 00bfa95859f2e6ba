; Constant, zeroed and stack memory, and a call of `exit`.
; output: hello world
; output: fffffffffffd0300
; exit: 3

declare void @print(i64)

@text = constant [12 x i8] c"hello world\0A"
@zeros = global [300 x i16] zeroinitializer
@length = global i32 12

declare i32 @putchar(i32)
declare void @exit(i32)

define i32 @main() {
entry:
  %copy = alloca [12 x i8]
  %length = load volatile i32, ptr @length
  call void @llvm.memcpy.p0.p0.i32(ptr %copy, ptr @text, i32 %length, i1 false)
  call void @llvm.memset.p0.i32(ptr @zeros, i8 -128, i32 %length, i1 false)
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi i64 [ 0, %entry ], [ %sum, %loop ]
  %place = getelementptr i8, ptr %copy, i32 %index
  %byte = load i8, ptr %place
  %character = zext i8 %byte to i32
  call i32 @putchar(i32 %character)
  %cell = getelementptr i16, ptr @zeros, i32 %index
  %half = load i16, ptr %cell
  %signed = sext i16 %half to i64
  %sum = add i64 %total, %signed
  %next = add i32 %index, 1
  %more = icmp ult i32 %next, %length
  br i1 %more, label %loop, label %done
done:
  call void @print(i64 %sum)
  call void @exit(i32 3)
  unreachable
}

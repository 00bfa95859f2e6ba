$shared = comdat any

@text = private unnamed_addr constant [4 x i8] c"a\22\0A\00"
@pointers = global [2 x ptr] [ptr @text, ptr getelementptr (i8, ptr @common, i32 4)]
@common = common global [8 x i8] zeroinitializer, align 8
@zeros = internal global [100 x i32] zeroinitializer
@thread = thread_local(initialexec) global i32 5
@"odd name" = alias i32 (i32), ptr @shared
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @prepare, ptr null }]

declare i32 @putchar(i32)
declare extern_weak void @absent()

define internal void @prepare() {
  store ptr @absent, ptr @zeros
  ret void
}

define linkonce_odr i32 @shared(i32 %x) comdat {
  %old = load i32, ptr @thread
  %sum = add i32 %old, %x
  ret i32 %sum
}

define i32 @main(i32 %count) {
  switch i32 %count, label %done [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d  i32 4, label %e ]
a:
  call i32 @putchar(i32 97)
  br label %done
b:
  call i32 @"odd name"(i32 1)
  br label %done
c:
  call i32 @shared(i32 2)
  br label %done
d:
  store i32 1, ptr @common
  br label %done
e:
  store i32 2, ptr @zeros
  br label %done
done:
  ret i32 0
}

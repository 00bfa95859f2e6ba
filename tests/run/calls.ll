; Recursion, a table of functions, arguments on the stack, and the exit code.
; output: 00000000000000e9
; output: fffffffffffffcce
; exit: 42

declare void @print(i64)

@table = global [2 x ptr] [ptr @fibonacci, ptr @weigh]

define i32 @main() {
  %first = load volatile ptr, ptr @table
  %number = call i64 %first(i32 12)
  call void @print(i64 %number)
  %place = getelementptr ptr, ptr @table, i32 1
  %second = load volatile ptr, ptr %place
  %weight = call i64 %second(i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i32 -9, i64 %number)
  call void @print(i64 %weight)
  ret i32 42
}

define i64 @fibonacci(i32 %n) {
  %is_small = icmp ult i32 %n, 2
  br i1 %is_small, label %small, label %large
small:
  ret i64 1
large:
  %one_less = sub i32 %n, 1
  %two_less = sub i32 %n, 2
  %a = call i64 @fibonacci(i32 %one_less)
  %b = call i64 @fibonacci(i32 %two_less)
  %sum = add i64 %a, %b
  ret i64 %sum
}

define i64 @weigh(i64 %a, i64, i64, i64, i64 %e, i64, i64, i64 %h, i32 %i, i64 %j) {
  %wide = sext i32 %i to i64
  %product = mul i64 %wide, %j
  %moved = shl i64 %e, %h
  %sum = add i64 %product, %moved
  %all = xor i64 %sum, %a
  ret i64 %all
}

; Arithmetic that a small processor leaves to the runtime library.
; output: eca8641fe126af30
; output: fffffffffc465360
; output: 000000004a444fc4
; output: ffffffdb97530eca
; output: 93ff2f4e00000020
; output: 000000000000003f
; output: 8000000000000025
; output: fc8a60dd67c8a60e
; output: 7fffffffffffffff
; output: 0000000fffffffff
; output: dbffffffffffffc0
; output: ffffffffffffffff
; exit: 0

declare void @print(i64)

define i32 @main() {
  call void @mix(i64 -81985529216486896, i64 1311768467)
  call void @mix(i64 9223372036854775807, i64 -37)
  ret i32 0
}

define void @mix(i64 %a, i64 %b) {
  %product = mul i64 %a, %b
  call void @print(i64 %product)
  %quotient = sdiv i64 %a, %b
  call void @print(i64 %quotient)
  %rest = urem i64 %a, %b
  call void @print(i64 %rest)
  %amount = and i64 %b, 63
  %shifted = ashr i64 %a, %amount
  call void @print(i64 %shifted)
  %ones = call i64 @llvm.ctpop.i64(i64 %a)
  %swapped = call i64 @llvm.bswap.i64(i64 %b)
  %both = xor i64 %ones, %swapped
  call void @print(i64 %both)
  %low = trunc i64 %a to i16
  %divisor = trunc i64 %b to i16
  %narrow = srem i16 %low, %divisor
  %wide = sext i16 %narrow to i64
  call void @print(i64 %wide)
  ret void
}

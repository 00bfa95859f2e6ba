; Both precisions, with conversions and a comparison with a NaN.
; output: 4104d2cb584a7442
; output: 00000000c3cc42e5
; output: fffffffffffffe65
; output: 0000000000000001
; output: bee4f89d19e38adc
; output: 00000000bf4000e0
; output: 0000000000000000
; output: 0000000000000001
; exit: 0

declare void @print(i64)

define i32 @main() {
  call void @mix(double -1234.5678, float 3.0)
  call void @mix(double 1.0e-5, float -0.75)
  ret i32 0
}

define void @mix(double %x, float %y) {
  %wide = fpext float %y to double
  %ratio = fdiv double %x, %wide
  %square = fmul double %ratio, %ratio
  %sum = fsub double %square, %x
  %bits = bitcast double %sum to i64
  call void @print(i64 %bits)
  %narrow = fptrunc double %ratio to float
  %single = fadd float %narrow, %y
  %single_bits = bitcast float %single to i32
  %extended = zext i32 %single_bits to i64
  call void @print(i64 %extended)
  %whole = fptosi double %ratio to i64
  call void @print(i64 %whole)
  %zero = fsub float %y, %y
  %nan = fdiv float %zero, %zero
  %unordered = fcmp ult float %nan, %y
  %truth = zext i1 %unordered to i64
  call void @print(i64 %truth)
  ret void
}

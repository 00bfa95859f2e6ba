; Prints the primes below 100, by the sieve of Eratosthenes.

target triple = "riscv64-unknown-linux-gnu"

@composite = internal global [100 x i8] zeroinitializer

declare i32 @putchar(i32 signext)

define internal void @print_number(i32 signext %n) {
entry:
  %is_long = icmp uge i32 %n, 10
  br i1 %is_long, label %leading, label %last

leading:
  %rest = udiv i32 %n, 10
  call void @print_number(i32 signext %rest)
  br label %last

last:
  %digit = urem i32 %n, 10
  %character = add i32 %digit, 48
  tail call i32 @putchar(i32 signext %character)
  ret void
}

define i32 @main() {
entry:
  br label %candidate

candidate:
  %n = phi i32 [ 2, %entry ], [ %following, %next ]
  %place = getelementptr i8, ptr @composite, i32 %n
  %mark = load i8, ptr %place
  %is_prime = icmp eq i8 %mark, 0
  br i1 %is_prime, label %prime, label %next

prime:
  call void @print_number(i32 signext %n)
  call i32 @putchar(i32 signext 10)
  br label %cross_out

cross_out:
  %multiple = phi i32 [ %n, %prime ], [ %larger, %cross_out ]
  %crossed = getelementptr i8, ptr @composite, i32 %multiple
  store i8 1, ptr %crossed
  %larger = add i32 %multiple, %n
  %more_multiples = icmp ult i32 %larger, 100
  br i1 %more_multiples, label %cross_out, label %next

next:
  %following = add i32 %n, 1
  %more = icmp ult i32 %following, 100
  br i1 %more, label %candidate, label %done

done:
  ret i32 0
}

; Linked with every program: prints a number in hexadecimal, on a line of its own.

declare i32 @putchar(i32)

define void @print(i64 %value) {
entry:
  br label %digit
digit:
  %shift = phi i64 [ 60, %entry ], [ %next, %digit ]
  %moved = lshr i64 %value, %shift
  %low = trunc i64 %moved to i32
  %nibble = and i32 %low, 15
  %is_letter = icmp ugt i32 %nibble, 9
  %base = select i1 %is_letter, i32 87, i32 48
  %character = add i32 %base, %nibble
  call i32 @putchar(i32 %character)
  %next = sub i64 %shift, 4
  %more = icmp sge i64 %next, 0
  br i1 %more, label %digit, label %done
done:
  call i32 @putchar(i32 10)
  ret void
}

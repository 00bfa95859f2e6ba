define i64 @sum(ptr %values, i64 %count) nounwind {
entry:
  %is_empty = icmp eq i64 %count, 0
  br i1 %is_empty, label %done, label %loop

loop:
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  %before = phi i64 [ 0, %entry ], [ %after, %loop ]
  %place = getelementptr inbounds i64, ptr %values, i64 %index
  %value = load i64, ptr %place
  %after = add i64 %before, %value
  %next = add nuw i64 %index, 1
  %is_last = icmp eq i64 %next, %count
  br i1 %is_last, label %done, label %loop

done:
  %total = phi i64 [ 0, %entry ], [ %after, %loop ]
  ret i64 %total
}

; RUN: xise-opt -mtriple=arc -passes=xise-phi-copies -S %s | FileCheck %s

; CHECK-LABEL: @equal(
; CHECK:       phi i32 [ %x, %entry ], [ 5, %other ]
; CHECK-NEXT:  phi i32 [ 1, %entry ], [ 5, %other ]
define i32 @equal(i32 %x, i32 %y) {
entry:
  %is = icmp eq i32 %x, 0
  br i1 %is, label %end, label %other
other:
  %differs = icmp ne i32 %y, 5
  br i1 %differs, label %end, label %never
end:
  %a = phi i32 [ 0, %entry ], [ 5, %other ]
  %b = phi i32 [ 1, %entry ], [ 5, %other ]
  %sum = add i32 %a, %b
  ret i32 %sum
never:
  ret i32 0
}

; CHECK-LABEL: @step(
; CHECK:       store i32 0, ptr %p
; CHECK-NEXT:  %q = getelementptr
; CHECK-NEXT:  icmp
; CHECK-NEXT:  store i32 1, ptr %p
define void @step(ptr %first, ptr %last) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %first, %entry ], [ %q, %loop ]
  %q = getelementptr i8, ptr %p, i32 4
  store i32 0, ptr %p
  %more = icmp ne ptr %q, %last
  store i32 1, ptr %p
  br i1 %more, label %loop, label %end
end:
  ret void
}

; The sum is 0 both ways, and the counter is to vanish into lp_count.
; CHECK-LABEL: @counted(
; CHECK:       %a = phi i32 [ 0, %entry ], [ %total, %loop ]
; CHECK-NEXT:  %b = phi i32 [ 1, %entry ], [ 0, %loop ]
define i32 @counted(i32 %n) {
entry:
  %none = icmp eq i32 %n, 0
  br i1 %none, label %end, label %loop
loop:
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %left = phi i32 [ %n, %entry ], [ %next, %loop ]
  %total = add i32 %sum, %n
  %next = call i32 @llvm.loop.decrement.reg.i32(i32 %left, i32 1)
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %end
end:
  %a = phi i32 [ 0, %entry ], [ %total, %loop ]
  %b = phi i32 [ 1, %entry ], [ 0, %loop ]
  %result = add i32 %a, %b
  ret i32 %result
}

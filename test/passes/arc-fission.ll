; RUN: xise-opt -passes=loop-simplify,arc-fission,verify -S %s | FileCheck %s

target datalayout = "e-m:e-p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32-n32-S32"
target triple = "arc-unknown-elf"

; The last word is loaded again after both loops.
; CHECK-LABEL: @two(
; CHECK:      loop.sum:
; CHECK-NOT:  %b.next
; CHECK:      %a.next.sum = add
; CHECK-NOT:  %b.next
; CHECK:      loop:
; CHECK-NOT:  %a.next
; CHECK:      %b.next = add
; CHECK:      exit:
; CHECK:      [[LAST:%.*]] = load i32
; CHECK:      store i32 [[LAST]]
; CHECK:      xor i64 %a.next.sum, %b.next
define i64 @two(ptr %p, i32 %d, i32 %n, ptr %out) {
entry:
  %wide.d = sext i32 %d to i64
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %a = phi i64 [ 0, %entry ], [ %a.next, %loop ]
  %b = phi i64 [ 0, %entry ], [ %b.next, %loop ]
  %address = getelementptr inbounds i32, ptr %p, i32 %i
  %x = load i32, ptr %address
  %wide = sext i32 %x to i64
  %square = mul i64 %wide, %wide
  %a.next = add i64 %a, %square
  %product = mul i64 %wide, %wide.d
  %b.next = add i64 %b, %product
  %i.next = add i32 %i, 1
  %more = icmp ne i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  store i32 %x, ptr %out
  %both = xor i64 %a.next, %b.next
  ret i64 %both
}

; A store could change what the second loop loads.
; CHECK-LABEL: @stores(
; CHECK-NOT:  .sum
define i64 @stores(ptr %p, i32 %d, i32 %n, ptr %out) {
entry:
  %wide.d = sext i32 %d to i64
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %a = phi i64 [ 0, %entry ], [ %a.next, %loop ]
  %b = phi i64 [ 0, %entry ], [ %b.next, %loop ]
  %address = getelementptr inbounds i32, ptr %p, i32 %i
  %x = load i32, ptr %address
  store i32 %i, ptr %out
  %wide = sext i32 %x to i64
  %square = mul i64 %wide, %wide
  %a.next = add i64 %a, %square
  %product = mul i64 %wide, %wide.d
  %b.next = add i64 %b, %product
  %i.next = add i32 %i, 1
  %more = icmp ne i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  %both = xor i64 %a.next, %b.next
  ret i64 %both
}

; The allocation runs alone, follows pointers into functions, and weighs each
; pair by how often it is read.
; RUN: xise-opt -passes=xy-banks -S %s | FileCheck %s
; RUN: xise-opt -passes=xy-banks -xy-x-size=400 -xy-y-size=400 -S %s | \
; RUN:   FileCheck %s --check-prefix=SMALL
; RUN: xise-opt -passes=xy-banks -xy-x-size=0 -xy-y-size=0 -S %s | \
; RUN:   FileCheck %s --check-prefix=NONE
; NONE-NOT: _ccm
; RUN: xise-opt -passes=xy-banks,xy-streams,verify -S %s | \
; RUN:   FileCheck %s --check-prefix=STREAMS

target datalayout = "e-m:e-p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32-n32-S32"
target triple = "arc-unknown-elf"

; Of the triangle a, b and c, the pair that is read least shares a bank.
; CHECK:     @a = {{.*}} section ".[[A:[xy]]]_ccm.auto.bss.a"
; CHECK-NOT: .[[A]]_ccm
; CHECK:     @b = {{.*}} section ".[[B:[xy]]]_ccm.auto.bss.b"
; CHECK:     @c = {{.*}} section ".[[A]]_ccm.auto.data.c"
; CHECK:     @unused = global [100 x i32] zeroinitializer [[MOVABLE:#[0-9]+]]{{$}}
; CHECK:     @shaky = global [100 x i32] zeroinitializer{{$}}
; CHECK:     attributes [[MOVABLE]] = { "xise-movable" }
; SMALL:     @a = {{.*}} section
; SMALL:     @b = {{.*}} section
; SMALL-NOT: section ".{{[xy]}}_ccm
@a = global [100 x i32] zeroinitializer
@b = internal global [100 x i32] zeroinitializer
@c = global { i32, [99 x i32] } { i32 1, [99 x i32] zeroinitializer }
@unused = global [100 x i32] zeroinitializer
@shaky = global [100 x i32] zeroinitializer

; STREAMS-LABEL: @dot(
; STREAMS:      call void @llvm.xise.agu.set.modifier(i32 0, i32 262151)
; STREAMS:      call void @llvm.xise.agu.set.pointer(i32 [[P:[67]]], ptr %p)
; STREAMS:      call i32 @llvm.xise.agu.load(i32 {{[01]}}, i32 [[P]], ptr %p)
; STREAMS-NEXT: call i32 @llvm.xise.agu.load(i32 {{[01]}}, i32 {{[67]}}, ptr %q)
; STREAMS-NEXT: mul
define i32 @dot(ptr %p, ptr %q) #0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %px = getelementptr inbounds i32, ptr %p, i32 %i
  %qx = getelementptr inbounds i32, ptr %q, i32 %i
  %x = load i32, ptr %px
  %y = load i32, ptr %qx
  %product = mul i32 %x, %y
  %total = add i32 %sum, %product
  %next = add nuw i32 %i, 1
  %done = icmp eq i32 %next, 100
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %total
}

define void @often(ptr %p, ptr %q) #0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call i32 @dot(ptr %p, ptr %q)
  %next = add nuw i32 %i, 1
  %done = icmp eq i32 %next, 10
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

define void @main() #0 {
  call void @often(ptr @a, ptr @b)
  call i32 @dot(ptr @b, ptr @c)
  call i32 @dot(ptr @b, ptr @c)
  call i32 @dot(ptr @a, ptr @c)
  call i32 @dot(ptr @shaky, ptr @a)
  store volatile i32 1, ptr getelementptr (i32, ptr @shaky, i32 5)
  ret void
}

attributes #0 = { "target-features"="+xy" }

; RUN: xise-opt -mtriple=riscv32 -passes=xise-mark-choices -S %s \
; RUN:   -xise-trace=xise-mark-choices 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=TRACE --implicit-check-not=select <%t
; RUN: xise-opt -mtriple=riscv32 -S %s \
; RUN:   -passes=xise-mark-choices,simplifycfg,xise-mark-extremes,instcombine \
; RUN:   | FileCheck %s --check-prefix=EXTREME

@a = global i256 1
@b = global i256 2

; TRACE: xise-mark-choices: variables: makes a select
; CHECK-LABEL: @variables(
; CHECK-NOT:   {{br |annotation}}
; CHECK:       select i1 %c, i256 %x, i256 %y
define i256 @variables(i32 %key) "xise-branch-free" {
  %c = icmp eq i32 %key, 0
  br i1 %c, label %then, label %else
then:
  %x = load i256, ptr @a
  br label %end
else:
  %y = load i256, ptr @b
  br label %end
end:
  %r = phi i256 [ %x, %then ], [ %y, %else ]
  ret i256 %r
}

; The load could fault.
; CHECK-LABEL: @pointer(
; CHECK-NEXT:  %c = icmp ne ptr %p, null, !annotation
; CHECK-NEXT:  br i1 %c
define i256 @pointer(ptr %p) "xise-branch-free" {
  %c = icmp ne ptr %p, null
  br i1 %c, label %then, label %else
then:
  %x = load i256, ptr %p
  br label %end
else:
  br label %end
end:
  %r = phi i256 [ %x, %then ], [ 0, %else ]
  ret i256 %r
}

; EXTREME-LABEL: @minimum(
; EXTREME:       call i32 @llvm.smin.i32(i32 %x, i32 %y), !annotation
define i32 @minimum(i32 %x, i32 %y) "xise-branch-free" {
entry:
  %c = icmp slt i32 %x, %y
  br i1 %c, label %then, label %end
then:
  br label %end
end:
  %r = phi i32 [ %x, %then ], [ %y, %entry ]
  ret i32 %r
}

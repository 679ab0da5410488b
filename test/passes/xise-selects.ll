; RUN: xise-opt -mtriple=riscv32 -mattr=+xcrf -passes=xise-selects -S %s \
; RUN:   -xise-trace=xise-selects 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=TRACE <%t

; Two choices of the source share a branch. The third was a mask.
; TRACE: xise-selects: mixed: restores the branch of
; CHECK-LABEL: @mixed(
; CHECK:       br i1 %own
; CHECK-NOT:   br i1
; CHECK:       [[LOW:%.*]] = phi i32 [ %y, %[[ARM:.*]] ], [ %x, %entry ]
; CHECK-NEXT:  phi i32 [ 7, %[[ARM]] ], [ %x, %entry ]
; CHECK:       select i1 %both, {{.*}} !unpredictable
define i32 @mixed(i32 %x, i32 %y, i1 %secret) "xise-branch-free" {
entry:
  %own = icmp slt i32 %x, %y, !annotation !0
  %low = select i1 %own, i32 %x, i32 %y
  %next = select i1 %own, i32 %low, i32 7
  %both = and i1 %own, %secret
  %last = select i1 %both, i32 %low, i32 %next
  ret i32 %last
}

; TRACE: xise-selects: in_chain: chooses with crf.sel
; CHECK-LABEL: @in_chain(
; CHECK:       [[C:%.*]] = call i32 @llvm.xise.crf.get.carry()
; CHECK:       @llvm.xise.crf.sel(<4 x i32> %a, <4 x i32> %b)
; CHECK-NEXT:  @llvm.xise.crf.set.carry(i32 [[C]])
define <4 x i32> @in_chain(<4 x i32> %a, <4 x i32> %b, i1 %secret) "xise-branch-free" {
  %chosen = select i1 %secret, <4 x i32> %a, <4 x i32> %b
  %sum = call <4 x i32> @llvm.xise.crf.addc(<4 x i32> %chosen, <4 x i32> %a)
  ret <4 x i32> %sum
}

!0 = !{!"xise-source-choice"}

; RUN: xise-opt -mtriple=arc -passes=xise-thread-states -S %s \
; RUN:   -xise-trace=xise-thread-states 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=TRACE --implicit-check-not=thread-states <%t

declare void @zero()
declare void @one()
declare void @two()
declare void @once(i32) noduplicate

; TRACE: xise-thread-states: own_choice: restores the branch of
; TRACE: xise-thread-states: own_choice: threads a switch, with 5 copies
; CHECK-LABEL: @own_choice(
; CHECK-NOT:   {{switch|select}}
; CHECK:       br i1 %own
; CHECK-NOT:   {{switch|select}}
define void @own_choice(ptr %p) "xise-branch-free" {
entry:
  br label %loop
loop:
  %state = phi i32 [ 0, %entry ], [ %next, %a ], [ 0, %b ], [ 1, %c ]
  %x = load volatile i32, ptr %p, !noundef !{}
  switch i32 %state, label %c [ i32 0, label %a
                                i32 1, label %b ]
a:
  call void @zero()
  %own = icmp eq i32 %x, 7, !annotation !0
  %next = select i1 %own, i32 1, i32 2
  br label %loop
b:
  call void @one()
  br label %loop
c:
  call void @two()
  br label %loop
}

; The source made these two selects with masks. The first only gives the state,
; and the second is in a block that is copied.
; TRACE: xise-thread-states: masks: threads a switch
; CHECK-LABEL: @masks(
; CHECK-NOT:   br i1 %secret
; CHECK:       select i1 %secret
; CHECK-NOT:   br i1 %secret
define void @masks(ptr %p, i1 %secret, i32 %y) "xise-branch-free" {
entry:
  br label %loop
loop:
  %state = phi i32 [ 0, %entry ], [ %next, %a ], [ 0, %b ], [ 1, %c ]
  %x = load volatile i32, ptr %p
  %chosen = select i1 %secret, i32 %state, i32 %y
  store volatile i32 %chosen, ptr %p
  %ends = icmp eq i32 %x, 0, !annotation !0
  br i1 %ends, label %end, label %dispatch
dispatch:
  switch i32 %state, label %c [ i32 0, label %a
                                i32 1, label %b ]
a:
  call void @zero()
  %next = select i1 %secret, i32 1, i32 %y
  br label %loop
b:
  call void @one()
  br label %loop
c:
  call void @two()
  br label %loop
end:
  ret void
}

; CHECK-LABEL: @for_size(
; CHECK:       switch
define void @for_size() optsize {
entry:
  br label %loop
loop:
  %state = phi i32 [ 0, %entry ], [ 1, %a ], [ 0, %b ]
  switch i32 %state, label %b [ i32 0, label %a ]
a:
  call void @zero()
  br label %loop
b:
  call void @one()
  br label %loop
}

; CHECK-LABEL: @no_copies(
; CHECK:       switch
define void @no_copies() {
entry:
  br label %loop
loop:
  %state = phi i32 [ 0, %entry ], [ 1, %a ], [ 0, %b ]
  call void @once(i32 %state)
  switch i32 %state, label %b [ i32 0, label %a ]
a:
  call void @zero()
  br label %loop
b:
  call void @one()
  br label %loop
}

!0 = !{!"xise-source-choice"}

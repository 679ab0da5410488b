# xuser on the machine, in user mode: see Inputs/arc-own.c.
# RUN: xise-clang --target=arc-unknown-elf -mcpu=em+xuser -O2 -c %S/Inputs/arc-own.c -o %t.o
# RUN: %arc_gcc %firmware_flags %s %t.o -o %t
# RUN: xise-run --machine --timeout 120 %t

.include "arc.s"
  set_vector 1, mend
  set_aux aux_user_sp, USER_STACK
  set_status S_U
  bl main
  expect r0, 0
  exit 0

.balign 4
mend:
  expect_aux efa, RAM_END
  mov r0, spare
  rtie

// The handler of switch.h.

#include "switch.h"

        .text
        .globl  switch_tasks
        .type   switch_tasks, @function
        .balign 4
switch_tasks:
#ifdef __arc__
#include "switch-arc.inc"
#else
#include "switch-riscv.inc"
#endif
        .size   switch_tasks, . - switch_tasks

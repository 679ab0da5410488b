// A task switch that treats the two macros of our header for FreeRTOS as its
// port does, by the rules at the top of that header.

#include "freertos_risc_v_chip_specific_extensions.h"

#define REGISTERS_SIZE (32 * 4)
#define MSTATUS_MIE 8

        .macro  each_register instruction
        .irp    n, 1, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        \instruction x\n, (4 * \n)(sp)
        .endr
#ifndef __riscv_32e
        .irp    n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        \instruction x\n, (4 * \n)(sp)
        .endr
#endif
        .endm

        .text
        .globl  trap
        .balign 4
trap:
        addi    sp, sp, -REGISTERS_SIZE
        each_register sw
        csrr    t0, mepc
        portasmSAVE_ADDITIONAL_REGISTERS
        sw      t0, 0(sp)
        mv      a0, sp
        la      sp, __stack
        call    schedule
        mv      sp, a0
        lw      t0, 0(sp)
        csrw    mepc, t0
        portasmRESTORE_ADDITIONAL_REGISTERS
        each_register lw
        addi    sp, sp, REGISTERS_SIZE
        mret

        .globl  start_first_task
start_first_task:
        mv      sp, a0
        lw      ra, 0(sp)
        portasmRESTORE_ADDITIONAL_REGISTERS
        lw      a0, 4 * 10(sp)
        addi    sp, sp, REGISTERS_SIZE
        csrsi   mstatus, MSTATUS_MIE
        ret

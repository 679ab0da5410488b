// The hooks of context-hooks-riscv.S, by the macros of our header for FreeRTOS.
// The context is on the stack, whose alignment SKEW varies. They trap if a macro
// changes what the port needs.

#include "freertos_risc_v_chip_specific_extensions.h"

#define WORD (__riscv_xlen / 8)
#define ADDITIONAL (portasmADDITIONAL_CONTEXT_SIZE * WORD)

        .macro  expect register, value
        li      t1, \value
        bne     \register, t1, changed
        .endm

        // The return address and the first sp wait in a4 and a5. The port's
        // frame starts a word above sp.
        .macro  hook name
        .globl  \name
\name:
        mv      a4, ra
        mv      a5, sp
        addi    sp, sp, -16 - SKEW
        li      t0, 111
        sw      t0, WORD(sp)
        .endm

        // Where the port puts mepc after a save, and the word below.
        .macro  mark_below
        li      t1, -ADDITIONAL
        add     t1, sp, t1
        li      t0, 222
        sw      t0, 0(t1)
        sw      t0, -4(t1)
        .endm

        .macro  save
        mark_below
        li      t0, 333
        portasmSAVE_ADDITIONAL_REGISTERS
        expect  t0, 333
        .irp    offset, 0, -4
        lw      t0, \offset(sp)
        expect  t0, 222
        .endr
        .endm

        .macro  restore
        li      ra, 444
        portasmRESTORE_ADDITIONAL_REGISTERS
        expect  ra, 444
        .endm

        .macro  leave
        lw      t0, WORD(sp)
        expect  t0, 111
        addi    sp, sp, 16 + SKEW
        bne     sp, a5, changed
        jr      a4
        .endm

        .text
hook only_save
        save
        li      t0, ADDITIONAL
        add     sp, sp, t0
        leave

hook save_and_restore
        save
        lla     a0, second
        call    load_state
        restore
        leave

        // As pxPortInitialiseStack does.
hook init_and_restore
        mark_below
        li      t0, ADDITIONAL
        j       2f
1:      sw      zero, WORD - 4(sp)
        addi    sp, sp, -4
        addi    t0, t0, -4
2:      bnez    t0, 1b
        restore
        leave

changed:
        unimp

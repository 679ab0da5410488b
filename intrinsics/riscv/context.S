// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RISC-V's instructions for context.inc. The context is in a0.

#include <xise/context.h>

#if __riscv_xlen == 64
#define LOAD_ADDRESS ld
#else
#define LOAD_ADDRESS lw
#endif

#define T0 t0
#define T1 t1
#define MMULCTL_BUSY 4

        .macro  load_word register, offset
        lw      \register, \offset(a0)
        .endm

        .macro  store_word register, offset
        sw      \register, \offset(a0)
        .endm

        .macro  load_crf number, offset
        crf.ld  c\number, \offset(a0)
        .endm

        .macro  store_crf number, offset
        crf.st  c\number, \offset(a0)
        .endm

        .macro  move_crf operation, number
        crf.\operation c\number
        .endm

        .macro  read_control register, name
        csrr    \register, \name
        .endm

        .macro  write_control name, register
        csrw    \name, \register
        .endm

        .macro  set_word register, value
        li      \register, \value
        .endm

        .macro  run_mword register
        mword   \register
        .endm

        .macro  run_shacc register
        shacc   \register
        .endm

        .macro  take_mmulctl register
        csrrw   \register, mmulctl, zero
        andi    \register, \register, ~MMULCTL_BUSY
        .endm

        .macro  copy_twin symbol, offset, size, from, to
        LOAD_ADDRESS t0, .L\symbol
        beqz    t0, 2f
        addi    t1, a0, \offset
        addi    a1, t0, \size
1:      lw      t2, (\from)
        addi    \from, \from, 4
        sw      t2, (\to)
        addi    \to, \to, 4
        bne     t0, a1, 1b
2:
        .endm

        .macro  clear_context
        mv      t0, a0
        addi    t1, a0, XISE_CONTEXT_SIZE
1:      sw      zero, (t0)
        addi    t0, t0, 4
        bne     t0, t1, 1b
        .endm

        .macro  return
        ret
        .endm

#include "../context.inc"

        // Each address is zero unless the program uses that twin. They are data
        // because code far from zero cannot reach it.
        .section .rodata.xise_twins, "a", @progbits
        .balign __riscv_xlen / 8
        .irp    symbol, xise_present_state, xise_mword_state, xise_crf_state, xise_lut_state, \
                xise_agu_state
.L\symbol:
        .dc.a   \symbol
        .endr

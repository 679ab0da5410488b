// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of xmmul in a context: mmulctl and, on ARC, the operands' registers.

#include "stage.inc"

#define BUSY_BIT 2

        // It clears mmulctl. Without BUSY in the copy, a restore abandons
        // whatever product it finds.
        .macro  save_state
#ifdef __arc__
        lr      T0, [mmulctl]
        sr      0, [mmulctl]
        bclr    T0, T0, BUSY_BIT
#else
        csrrw   T0, mmulctl, zero
        andi    T0, T0, ~(1 << BUSY_BIT)
#endif
        store_word T0, 0
#ifdef __arc__
        save_controls 4, mmuln, mmulwords
#endif
        .endm

        .macro  restore_state
#ifdef __arc__
        restore_controls 4, mmuln, mmulwords
#endif
        load_word T0, 0
        write_control mmulctl, T0
        .endm

        define_stage XISE_HAS_MMUL, XISE_MMUL_BYTES

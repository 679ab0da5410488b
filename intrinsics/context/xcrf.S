// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of xcrf in a context: c0, HI, LO, c1 to c31 and the carry. HI and LO
// pass through registers, and in this order both directions run forwards.

#include "stage.inc"

#define AT_HI 16
#define AT_LO 32
#define AT_CARRY (34 * 16)

#ifdef __arc__

        // An access reaches 63 bytes.
        .macro  access_crf operation, number, offset
        move_cursor (\offset & ~63)
        crf_\operation r\number, CURSOR, \offset & 63
        .endm

        .macro  move_crf operation, number
        crf_\operation r\number, r\number, 0
        .endm

#else

        .macro  access_crf operation, number, offset
        crf.\operation c\number, \offset(CURSOR)
        .endm

        .macro  move_crf operation, number
        crf.\operation c\number
        .endm

#endif

        .macro  from_c1 operation
        .irp    n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, \
                16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        access_crf \operation, \n, (AT_LO + 16 * \n)
        .endr
        .endm

        .macro  save_state
        access_crf st, 0, 0
        move_crf mfhi, 0
        access_crf st, 0, AT_HI
        move_crf mflo, 0
        access_crf st, 0, AT_LO
        access_crf ld, 0, 0
        from_c1 st
        save_controls AT_CARRY, crfflags
        .endm

        .macro  restore_state
        access_crf ld, 1, AT_HI
        access_crf ld, 2, AT_LO
        access_crf ld, 0, 0
        move_crf mthi, 1
        move_crf mtlo, 2
        from_c1 ld
        load_word T0, AT_CARRY
        write_control crfflags, T0
        .endm

        define_stage XISE_HAS_CRF, XISE_CRF_BYTES

/*
 * The reset and the control registers of what xise adds to a CPU
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/state.h"

void xise_state_reset(XiseState *xise)
{
    *xise = (XiseState){
        .timing = {
            .core = xise->timing.core,
            .malu.slices = xise->timing.malu.slices,
            .alarm = XISE_NEVER,
        },
    };
}

#define CONTROL(NUMBER, NAME, EXTENSION, WORD, MASK)                    \
    case NUMBER:                                                        \
        return (XiseControl){ NAME, XISE_EXT_##EXTENSION, &xise->WORD, MASK }

XiseControl xise_state_control(XiseState *xise, unsigned number)
{
    switch (number) {
    CONTROL(0x800, "mmulctl", MMUL, mmul.control,
            xise_mmul_control_mask(&xise->mmul));
    CONTROL(0x810, "blk0", PRESENT, present.block[0], UINT32_MAX);
    CONTROL(0x811, "blk1", PRESENT, present.block[1], UINT32_MAX);
    CONTROL(0x812, "iblk0", PRESENT, present.inverse_block[0], UINT32_MAX);
    CONTROL(0x813, "iblk1", PRESENT, present.inverse_block[1], UINT32_MAX);
    CONTROL(0x814, "key0", PRESENT, present.key[0], UINT32_MAX);
    CONTROL(0x815, "key1", PRESENT, present.key[1], UINT32_MAX);
    CONTROL(0x816, "key2", PRESENT, present.key[2], UINT32_MAX);
    CONTROL(0x817, "key3", PRESENT, present.key[3], UINT32_MAX);
    CONTROL(0x820, "fe0", MWORD, mword.fe[0], UINT32_MAX);
    CONTROL(0x821, "fe1", MWORD, mword.fe[1], UINT32_MAX);
    CONTROL(0x822, "fe2", MWORD, mword.fe[2], UINT32_MAX);
    CONTROL(0x823, "fe3", MWORD, mword.fe[3], UINT32_MAX);
    CONTROL(0x824, "fe4", MWORD, mword.fe[4], UINT32_MAX);
    CONTROL(0x825, "fe5", MWORD, mword.fe[5], UINT32_MAX);
    CONTROL(0x826, "fe6", MWORD, mword.fe[6], UINT32_MAX);
    CONTROL(0x827, "fe7", MWORD, mword.fe[7], UINT32_MAX);
    CONTROL(0x830, "crfflags", CRF, crf.carry, 1);
    default:
        return (XiseControl){ .word = NULL };
    }
}

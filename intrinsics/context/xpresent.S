// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of xpresent in a context: BLK, IBLK and KEY.

#include "stage.inc"

#define CONTROLS blk0, blk1, iblk0, iblk1, key0, key1, key2, key3

        .macro  save_state
        save_controls 0, CONTROLS
        .endm

        .macro  restore_state
        restore_controls 0, CONTROLS
        .endm

        define_stage XISE_HAS_PRESENT, XISE_PRESENT_BYTES

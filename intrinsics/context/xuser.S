// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of xuser in a context: as many of userstate0 to userstate39 as the
// program's XISE_STATE variables take. This stage is the last, as its part has
// no fixed size.

#include "stage.inc"

#define USERSTATE(word) (CONTROL_BASE + 0x8c0 + (word))
#define USERWORDS (CONTROL_BASE + 0x8e8)

        // Runs `action` on four words at a time. Those beyond userwords read as
        // zero and ignore writes.
        .macro  each_chunk action
        read_control T2, USERWORDS
        .set    .Lword, 0
        .rept   XISE_USER_BYTES / 16
        skip_if_at_most T2, .Lword, .Ldone_\action
        \action (4 * .Lword), USERSTATE(.Lword), USERSTATE(.Lword + 1), \
                USERSTATE(.Lword + 2), USERSTATE(.Lword + 3)
        .set    .Lword, .Lword + 4
        .endr
.Ldone_\action:
        .endm

        .macro  save_state
        each_chunk save_controls
        .endm

        .macro  restore_state
        each_chunk restore_controls
        .endm

        define_stage XISE_HAS_USER, XISE_USER_BYTES

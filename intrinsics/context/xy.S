// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The state of xy in a context: the AGU's pointers, offsets and modifiers.

#include "stage.inc"

#define CONTROLS agu_ap0, agu_ap1, agu_ap2, agu_ap3, agu_ap4, agu_ap5, agu_ap6, agu_ap7, \
                 agu_os0, agu_os1, agu_os2, agu_os3, \
                 agu_mod0, agu_mod1, agu_mod2, agu_mod3, agu_mod4, agu_mod5, \
                 agu_mod6, agu_mod7, agu_mod8, agu_mod9, agu_mod10, agu_mod11

        .macro  save_state
        save_controls 0, CONTROLS
        .endm

        .macro  restore_state
        restore_controls 0, CONTROLS
        .endm

        define_stage XISE_HAS_XY, XISE_XY_BYTES

/*
 * The units' control registers by number
 *
 * They are CSRs on RISC-V, and auxiliary registers on ARC.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_CONTROL_H
#define XISE_CONTROL_H

#include "xise/unit.h"

/* A register that software can write: *word = value & mask | ones. */
typedef struct XiseControl {
    uint32_t *word;
    uint32_t mask, ones;
} XiseControl;

/* @word is NULL unless a unit that is on has a register with this number. */
XiseControl xise_control(XiseState *xise, uint32_t number);

/* At start-up: make @set known by its numbers, if it has any here. */
void xise_add_controls(const XiseUnit *unit, const XiseRegisterSet *set);

/* The same for any @word of a register of @set in @xise. */
static inline XiseControl xise_control_at(XiseState *xise,
                                          const XiseRegisterSet *set,
                                          uint32_t *word)
{
    if (unlikely(set->zero_tail) &&
        (void *)word >= xise_register_in(xise, set,
                                         set->count - set->zero_tail)) {
        return (XiseControl){ word };
    }
    return (XiseControl){
        word, ~set->zero_bits & (~set->clear_only | *word), set->one_bits
    };
}

static inline void xise_write_control(XiseControl control, uint32_t value)
{
    *control.word = (value & control.mask) | control.ones;
}

#endif

/*
 * What the cycle model is told of an ARC instruction
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_DESCRIBE_H
#define ARC_DESCRIBE_H

#include "insn.h"

/* The cycle model's numbers for the registers. */
#define ARC_TIMED(reg)      ((reg) + 1)
#define ARC_TIMED_FLAGS     ARC_TIMED(ARC_REG_COUNT)
/* A pseudo-register: when the multiplier's last write to r59:r58 is ready. */
#define ARC_TIMED_PRODUCT   (ARC_TIMED_FLAGS + 1)

QEMU_BUILD_BUG_ON(ARC_TIMED_PRODUCT >= XISE_FIRST_UNIT_SLOT);

/* What does not fit into a XiseInsn.  For most instructions it is all zero. */
typedef struct ArcExtras {
    bool has_limm;
    bool returns;           /* rtie, or a leave_s that jumps */
    uint8_t frame_words;
    uint8_t saved_sources;  /* how many registers from r13 on are read */
    uint8_t high_dest;
    bool sets_flags;
    bool reads_accumulator;
    bool writes_accumulator;
} ArcExtras;

typedef struct ArcDescription {
    XiseInsn insn;
    ArcExtras extras;
} ArcDescription;

ArcDescription arc_describe(const ArcInsn *insn);

#endif

/*
 * Follow secrets through ARC's instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_TRACK_H
#define ARC_TRACK_H

#include "insn.h"
#include "xise/observer/track.h"

/* The observer's record of @insn. */
XiseSite *arc_site(const ArcInsn *insn);

/* In xise_secrets, a flag is 1 if it is secret.  Here each has a bit. */
enum {
    ARC_FLAG_Z = 1,
    ARC_FLAG_N = 2,
    ARC_FLAG_C = 4,
    ARC_FLAG_V = 8,
};

/* What is secret of a computation's outcome. */
typedef struct ArcOutcome {
    uint32_t result;
    uint32_t high;              /* the word above it, of a wide product */
    bool has_no_result;
    unsigned written_flags;     /* if the instruction has .f */
    unsigned secret_flags;
} ArcOutcome;

/* For ARC_OP_ADD to ARC_OP_REM.  It neither reads nor writes an operand. */
ArcOutcome arc_track_compute(const CPUArcState *env, const ArcInsn *insn,
                             XiseValue b, XiseValue c);

bool arc_secret_test(ArcTest test, XiseValue b, XiseValue c);

#endif

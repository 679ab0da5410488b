/*
 * The cores of the xise cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "xise/timing.h"

/* These numbers are part of the instruction set's definition. */
static const XiseCore cores[] = {
    {
        .architecture = "RISC-V",
        .name = "e2",
        .cost = {
            [XISE_KIND_OTHER]        = { 1, 1 },
            [XISE_KIND_LOAD]         = { 2, 2 },
            [XISE_KIND_STORE]        = { 2, 2 },
            [XISE_KIND_MULTIPLY]     = { 2, 2 },
            [XISE_KIND_DIVIDE]       = { 34, 34 },
            [XISE_KIND_BRANCH]       = { 1, 1 },
            [XISE_KIND_JUMP]         = { 2, 2 },
            [XISE_KIND_CSR]          = { 1, 1 },
            [XISE_KIND_PRESENT]      = { 1, 1 },
            [XISE_KIND_MWORD]        = { 1, 2 },
            [XISE_KIND_ACC]          = { 1, 1 },
            [XISE_KIND_CRF]          = { 1, 1 },
            [XISE_KIND_CRF_MULTIPLY] = { 15, 15 },
            [XISE_KIND_CRF_LOAD]     = { 2, 2 },
            [XISE_KIND_CRF_STORE]    = { 2, 2 },
        },
    }, {
        .architecture = "RISC-V",
        .name = "i5",
        .cost = {
            [XISE_KIND_OTHER]        = { 1, 1 },
            [XISE_KIND_LOAD]         = { 1, 2 },
            [XISE_KIND_STORE]        = { 1, 1 },
            [XISE_KIND_MULTIPLY]     = { 1, 2 },
            [XISE_KIND_DIVIDE]       = { 34, 34 },
            [XISE_KIND_BRANCH]       = { 1, 1 },
            [XISE_KIND_JUMP]         = { 3, 3 },
            [XISE_KIND_CSR]          = { 1, 1 },
            [XISE_KIND_PRESENT]      = { 1, 1 },
            [XISE_KIND_MWORD]        = { 1, 2 },
            [XISE_KIND_ACC]          = { 1, 1 },
            [XISE_KIND_CRF]          = { 1, 1 },
            [XISE_KIND_CRF_MULTIPLY] = { 15, 15 },
            [XISE_KIND_CRF_LOAD]     = { 1, 2 },
            [XISE_KIND_CRF_STORE]    = { 1, 1 },
        },
    }, {
        .architecture = "ARC",
        .name = "em",
        .cost = {
            [XISE_KIND_OTHER]         = { 1, 1 },
            [XISE_KIND_LOAD]          = { 1, 2 },
            [XISE_KIND_STORE]         = { 1, 1 },
            [XISE_KIND_MULTIPLY]      = { 1, 2 },
            [XISE_KIND_WIDE_MULTIPLY] = { 2, 2 },
            [XISE_KIND_DIVIDE]        = { 34, 34 },
            [XISE_KIND_BRANCH]        = { 1, 1 },
            [XISE_KIND_JUMP]          = { 2, 2 },
            [XISE_KIND_DELAYED_JUMP]  = { 1, 1 },
            [XISE_KIND_CSR]           = { 4, 4 },
            [XISE_KIND_FRAME]         = { 1, 1 },
            [XISE_KIND_PRESENT]       = { 1, 1 },
            [XISE_KIND_MWORD]         = { 1, 2 },
            [XISE_KIND_ACC]           = { 1, 1 },
            [XISE_KIND_CRF]           = { 1, 1 },
            [XISE_KIND_CRF_MULTIPLY]  = { 15, 15 },
            [XISE_KIND_CRF_LOAD]      = { 1, 2 },
            [XISE_KIND_CRF_STORE]     = { 1, 1 },
        },
    },
};

const XiseCore *xise_core_find(const char *architecture, const char *name,
                               Error **errp)
{
    for (size_t i = 0; i < ARRAY_SIZE(cores); i++) {
        if (!strcmp(architecture, cores[i].architecture) &&
            !strcmp(name, cores[i].name)) {
            return &cores[i];
        }
    }
    error_setg(errp, "the cycle model has no core '%s' for %s", name,
               architecture);
    return NULL;
}

const char *xise_kind_name(XiseKind kind)
{
    static const char *const names[XISE_KIND_COUNT] = {
        [XISE_KIND_OTHER]        = "other",
        [XISE_KIND_LOAD]         = "load",
        [XISE_KIND_STORE]        = "store",
        [XISE_KIND_MULTIPLY]     = "multiply",
        [XISE_KIND_DIVIDE]       = "divide",
        [XISE_KIND_BRANCH]       = "branch",
        [XISE_KIND_JUMP]         = "jump",
        [XISE_KIND_CSR]          = "csr",
        [XISE_KIND_DELAYED_JUMP] = "jump.d",
        [XISE_KIND_WIDE_MULTIPLY] = "mpyd",
        [XISE_KIND_FRAME]        = "frame",
        [XISE_KIND_MMUL]         = "mmul",
        [XISE_KIND_PRESENT]      = "present",
        [XISE_KIND_MWORD]        = "mword",
        [XISE_KIND_ACC]          = "acc",
        [XISE_KIND_CRF]          = "crf",
        [XISE_KIND_CRF_MULTIPLY] = "crf.mul",
        [XISE_KIND_CRF_LOAD]     = "crf.ld",
        [XISE_KIND_CRF_STORE]    = "crf.st",
    };

    return names[kind];
}

uint64_t xise_timing_instructions(const XiseTiming *t)
{
    uint64_t sum = 0;

    for (int kind = 0; kind < XISE_KIND_COUNT; kind++) {
        sum += t->tally[kind].instructions;
    }
    return sum;
}

/*
 * The unit behind the xmmul extension, shared by all targets
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MMUL_H
#define XISE_MMUL_H

#include "xise/montgomery.h"

/* The bits of mmulctl. */
#define XISE_MMUL_PARTIAL   1
#define XISE_MMUL_DONE      2
#define XISE_MMUL_BUSY      4

typedef enum XiseMmulOperand {
    XISE_MMUL_RESULT,
    XISE_MMUL_A,
    XISE_MMUL_B,
    XISE_MMUL_N,
    XISE_MMUL_OPERANDS,
} XiseMmulOperand;

typedef struct XiseMmulRequest {
    uint64_t address[XISE_MMUL_OPERANDS];
    unsigned words;         /* 1 to 32 */
    unsigned word_bytes;    /* 4 or 8 */
} XiseMmulRequest;

typedef struct XiseMmul {
    uint32_t control;

    /*
     * The product in progress.  No step's sum can be observed, so the first
     * step computes the result and the others only count.
     */
    XiseMmulRequest request;
    uint32_t result[XISE_MONTGOMERY_MAX_LIMBS];
    unsigned steps_left;

    /* The operand that was checked last: after a fault, the one to blame. */
    struct {
        XiseMmulOperand operand;
        uint64_t address;
        unsigned bytes;
    } checked;
} XiseMmul;

/* The words that a 5-bit length stands for. */
static inline unsigned xise_mmul_words(unsigned length)
{
    return length ? length : 32;
}

/* The bits of mmulctl that a write may leave set: BUSY can only be cleared. */
static inline uint32_t xise_mmul_control_mask(const XiseMmul *unit)
{
    return XISE_MMUL_PARTIAL | XISE_MMUL_DONE |
           (unit->control & XISE_MMUL_BUSY);
}

/*
 * Run one mmul instruction, and count its cycles.  A fault leaves through
 * @ra, and changes neither memory nor the product in progress.
 */
void xise_mmul_execute(CPUArchState *env, const XiseMmulRequest *request,
                       uintptr_t ra);

#endif

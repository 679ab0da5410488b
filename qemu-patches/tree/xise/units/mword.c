/*
 * xmword: a multiply-accumulate of 256 by 32 bits
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/track.h"
#include "xise/unit.h"

enum { FE, ACC };

static XiseRegisterSet registers[] = {
    [FE] = { XISE_REGISTER_ARRAY("fe", mword.fe), .csr = 0x820 },
    [ACC] = { XISE_REGISTER("acc", mword.acc) },
    { }
};

enum { ROW_MWORD, ROW_ACC };

static XiseRow rows[] = {
    [ROW_MWORD] = { "mword", XISE_ON_EVERY_CORE(1, 2) },
    [ROW_ACC] = { "acc", XISE_ON_EVERY_CORE(1, 1) },
    { }
};

/* ACC = (ACC + FE * s) mod 2^288 */
static uint32_t mword(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseMword *unit = &xise->mword;
    uint64_t sum = 0;

    for (int i = 0; i < XISE_MWORD_WORDS; i++) {
        sum += (uint64_t)unit->fe[i] * s + unit->acc[i];
        unit->acc[i] = sum;
        sum >>= 32;
    }
    unit->acc[XISE_MWORD_WORDS] += sum;
    return 0;
}

/* Shift the lowest word out of ACC, and return it. */
static uint32_t shacc(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    uint32_t *acc = xise->mword.acc;
    uint32_t lowest = acc[0];

    memmove(acc, acc + 1, XISE_MWORD_WORDS * sizeof(*acc));
    acc[XISE_MWORD_WORDS] = 0;
    return lowest;
}

static uint32_t rsacc(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    memset(xise->mword.acc, 0, sizeof(xise->mword.acc));
    return 0;
}

/* One secret bit in any input makes all of ACC secret. */
static uint32_t track_mword(const XiseState *xise, XiseOperation o,
                            const XiseValue *integer)
{
    XiseMword *secret = &xise_secrets.xise.mword;

    xise_fill_secret(secret->acc, ARRAY_SIZE(secret->acc),
                     integer[XISE_S].secret ||
                     xise_any_secret(secret->acc, ARRAY_SIZE(secret->acc)) ||
                     xise_any_secret(secret->fe, ARRAY_SIZE(secret->fe)));
    xise_track_write(secret->acc);
    return 0;
}

static uint32_t track_acc(const XiseState *xise, XiseOperation o,
                          const XiseValue *integer)
{
    xise_track_write(xise_secrets.xise.mword.acc);
    return xise_track_move(xise, o, integer);
}

/* In the cycle model only mword makes ACC late, and rsacc does not wait. */
static XiseOp ops[] = {
    {
        "mword", XISE_CUSTOM(1, 1, 0), { XISE_APEX_2OP, 1 },
        .operand = { [XISE_S] = XISE_INTEGER },
        .row = &rows[ROW_MWORD],
        .reads = &registers[ACC], .writes = &registers[ACC],
        .compute = mword, .track = track_mword,
    }, {
        "shacc", XISE_CUSTOM(1, 1, 1), { XISE_APEX_2OP, 2 },
        .operand = { [XISE_D] = XISE_INTEGER },
        .row = &rows[ROW_ACC], .reads = &registers[ACC],
        .compute = shacc, .track = track_acc,
    }, {
        "rsacc", XISE_CUSTOM(1, 1, 2), { XISE_APEX_NOP, 0 },
        .row = &rows[ROW_ACC],
        .compute = rsacc, .track = track_acc,
    },
    { }
};

XiseUnit xise_mword_unit = {
    .name = "xmword",
    .targets = XISE_RV32 | XISE_ARC,
    .registers = registers,
    .rows = rows,
    .ops = ops,
};

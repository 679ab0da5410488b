/*
 * xpresent: the rounds and the key schedule of PRESENT-128
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitops.h"
#include "xise/observer/track.h"
#include "xise/unit.h"

enum { BLK, IBLK, KEY };

static XiseRegisterSet registers[] = {
    [BLK] = { XISE_REGISTER_ARRAY("blk", present.block), .csr = 0x810 },
    [IBLK] = {
        XISE_REGISTER_ARRAY("iblk", present.inverse_block), .csr = 0x812
    },
    [KEY] = { XISE_REGISTER_ARRAY("key", present.key), .csr = 0x814 },
    { }
};

static XiseRow rows[] = {
    { "present", XISE_ON_EVERY_CORE(1, 1) },
    { }
};

static const uint8_t sbox[16] = {
    0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd,
    0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2,
};

static const uint8_t inverse_sbox[16] = {
    0x5, 0xe, 0xf, 0x8, 0xc, 0x1, 0x2, 0xd,
    0xb, 0x4, 0x6, 0x3, 0x0, 0x7, 0x9, 0xa,
};

static uint64_t join(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

static uint64_t get64(const uint32_t *words)
{
    return join(words[1], words[0]);
}

static void set64(uint32_t *words, uint64_t value)
{
    words[0] = value;
    words[1] = value >> 32;
}

/* Put the nibbles from bit @first upward through @box. */
static uint64_t substitute(uint64_t value, const uint8_t *box, int first)
{
    for (int bit = first; bit < 64; bit += 4) {
        value = deposit64(value, bit, 4, box[extract64(value, bit, 4)]);
    }
    return value;
}

/*
 * The permutation moves bit 4a + b to 16b + a.  That rotates the bit's number
 * by two places, and a perfect shuffle rotates it by one.
 */
static uint64_t permute(uint64_t value)
{
    for (int i = 0; i < 2; i++) {
        value = join(half_unshuffle64(value >> 1), half_unshuffle64(value));
    }
    return value;
}

static uint64_t inverse_permute(uint64_t value)
{
    for (int i = 0; i < 2; i++) {
        value = half_shuffle64(value >> 32) << 1 | half_shuffle64(value);
    }
    return value;
}

/* One round: BLK = P(S(BLK xor s:t)) */
static uint32_t enc64(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    uint32_t *block = xise->present.block;

    set64(block, permute(substitute(get64(block) ^ join(s, t), sbox, 0)));
    return 0;
}

/* One inverse round: IBLK = S^-1(P^-1(IBLK)) xor s:t */
static uint32_t dec64(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    uint32_t *block = xise->present.inverse_block;

    set64(block, substitute(inverse_permute(get64(block)), inverse_sbox, 0) ^
                 join(s, t));
    return 0;
}

/*
 * One step of the key schedule, with the round counter s.  It returns the low
 * word of the new round key.
 */
static uint32_t keysch(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    uint32_t *key = xise->present.key;
    uint64_t low = get64(key), high = get64(key + 2);
    uint64_t round = extract32(s, 0, 5);

    set64(key, (low << 61 | high >> 3) ^ round << 62);
    set64(key + 2, substitute(high << 61 | low >> 3, sbox, 56) ^ round >> 2);
    return key[2];
}

/* One secret bit in the state or an operand makes all results secret. */
static uint32_t track(const XiseState *xise, XiseOperation o,
                      const XiseValue *integer)
{
    const XiseRegisterSet *state = xise_op(o)->writes;
    uint32_t *words = xise_register_in(&xise_secrets.xise, state, 0);
    uint32_t secret = xise_secret_mixed(xise_any_secret(words, state->count) |
                                        integer[XISE_S].secret |
                                        integer[XISE_T].secret);

    for (unsigned i = 0; i < state->count; i++) {
        xise_track_word(&words[i], secret);
    }
    return secret;
}

static XiseOp ops[] = {
    {
        "enc64", XISE_CUSTOM(1, 0, 0), { XISE_APEX_3OP, 0 },
        .operand = { [XISE_S] = XISE_INTEGER, [XISE_T] = XISE_INTEGER },
        .row = rows, .reads = &registers[BLK], .writes = &registers[BLK],
        .compute = enc64, .track = track,
    }, {
        "dec64", XISE_CUSTOM(1, 0, 1), { XISE_APEX_3OP, 1 },
        .operand = { [XISE_S] = XISE_INTEGER, [XISE_T] = XISE_INTEGER },
        .row = rows, .reads = &registers[IBLK], .writes = &registers[IBLK],
        .compute = dec64, .track = track,
    }, {
        "keysch", XISE_CUSTOM(1, 0, 2), { XISE_APEX_2OP, 0 },
        .operand = { [XISE_D] = XISE_INTEGER, [XISE_S] = XISE_INTEGER },
        .row = rows, .reads = &registers[KEY], .writes = &registers[KEY],
        .compute = keysch, .track = track,
    },
    { }
};

XiseUnit xise_present_unit = {
    .name = "xpresent",
    .targets = XISE_RV32 | XISE_ARC,
    .registers = registers,
    .rows = rows,
    .ops = ops,
};

/*
 * Follow secrets through the extensions' units, for any target
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/track.h"
#include "xise/user.h"

static XiseState *const secret = &xise_secrets.xise;

static uint32_t any(const uint32_t *words, unsigned count)
{
    uint32_t bits = 0;

    for (unsigned i = 0; i < count; i++) {
        bits |= words[i];
    }
    return bits;
}

static uint32_t any_lane(XiseWide wide)
{
    return any(wide.lane, XISE_CRF_LANES);
}

static void fill(uint32_t *words, unsigned count, bool is_secret)
{
    memset(words, is_secret ? 0xff : 0, count * sizeof(*words));
}

static XiseWide mixed(bool is_secret)
{
    XiseWide wide;

    fill(wide.lane, XISE_CRF_LANES, is_secret);
    return wide;
}

/* @words are control registers, which all depend on each other and @more. */
static void mix_controls(uint32_t *words, unsigned count, uint32_t more)
{
    uint32_t bits = xise_secret_mixed(any(words, count) | more);

    for (unsigned i = 0; i < count; i++) {
        xise_track_word(&words[i], bits);
    }
}

static void set_wide(XiseWide *place, XiseWide bits)
{
    *place = bits;
    xise_track_write(place);
}

/* A sum or a difference, which sets the carry. */
static XiseWide track_carries(XiseWide a, XiseWide b, uint32_t below)
{
    for (int i = 0; i < XISE_CRF_LANES; i++) {
        a.lane[i] = xise_secret_upward(a.lane[i] | b.lane[i] | below);
        below = a.lane[i] != 0;
    }
    xise_track_word(&secret->crf.carry, below);
    return a;
}

/* Any entry of the table may be the one that a secret @index chooses. */
static uint32_t track_look_up(XiseValue index)
{
    return (uint8_t)index.secret ? UINT8_MAX
                                 : xise_crf_look_up(&secret->crf, index.bits);
}

static XiseWide track_select(XiseWide cs, XiseWide ct)
{
    const CPUArchState *env = current_cpu->env_ptr;

    if (secret->crf.carry) {
        return mixed(true);
    }
    return env->xise.crf.carry ? cs : ct;
}

static uint32_t track_crf(XiseOperation operation, XiseValue s)
{
    XiseCrf *crf = &secret->crf;
    XiseWide cs = crf->reg[operation.s], ct = crf->reg[operation.t];
    XiseWide cd = crf->reg[operation.d];
    XiseValue address = xise_sum(s, xise_public(operation.imm));
    /* A register less itself does not depend on what it holds. */
    bool cancels = operation.s == operation.t;

    switch (operation.op) {
    case XISE_OP_CRF_SUB:
    case XISE_OP_CRF_SUBB:
        if (cancels) {
            cs = ct = mixed(false);
        }
        cd = track_carries(cs, ct,
                           operation.op == XISE_OP_CRF_SUBB && crf->carry);
        break;
    case XISE_OP_CRF_ADD:
    case XISE_OP_CRF_ADDC:
        cd = track_carries(cs, ct,
                           operation.op == XISE_OP_CRF_ADDC && crf->carry);
        break;
    case XISE_OP_CRF_CMP:
        cd = (XiseWide){ { any_lane(cs) || any_lane(ct) } };
        break;
    case XISE_OP_CRF_SHL:
        cd = xise_crf_shift_left(cs, ct);
        break;
    case XISE_OP_CRF_SHR:
        cd = xise_crf_shift_right(cs, ct);
        break;
    case XISE_OP_CRF_MUL:
        set_wide(&crf->hi, mixed(any_lane(cs) || any_lane(ct)));
        set_wide(&crf->lo, crf->hi);
        return 0;
    case XISE_OP_CRF_MFHI:
        cd = crf->hi;
        break;
    case XISE_OP_CRF_MFLO:
        cd = crf->lo;
        break;
    case XISE_OP_CRF_MV:
        cd = cs;
        break;
    case XISE_OP_CRF_SEL:
        cd = track_select(cs, ct);
        break;
    case XISE_OP_CRF_LUT:
        return track_look_up(s);
    case XISE_OP_CRF_ZEXT:
        cd = (XiseWide){ { s.secret } };
        break;
    case XISE_OP_CRF_MTHI:
        set_wide(&crf->hi, cs);
        return 0;
    case XISE_OP_CRF_MTLO:
        set_wide(&crf->lo, cs);
        return 0;
    case XISE_OP_CRF_LD:
        xise_track_load_words(address, cd.lane, XISE_CRF_LANES);
        break;
    case XISE_OP_CRF_ST:
        xise_track_store_words(address, ct.lane, XISE_CRF_LANES);
        return 0;
    case XISE_OP_CRF_INS:
        cd.lane[operation.imm] = s.secret;
        break;
    case XISE_OP_CRF_EXT:
        return cs.lane[operation.imm];
    default:
        xise_find(XISE_UNKNOWN_INSTRUCTION);
        return 0;
    }
    set_wide(&crf->reg[operation.d], cd);
    return 0;
}

static bool has_bits(XisePolynomial p)
{
    return any(p.word, XISE_MALU_WORDS);
}

/* A public factor of 0 or 1 mixes no bits. */
static void track_malu(XiseMaluProduct product)
{
    const XiseMalu *unit = &((CPUArchState *)current_cpu->env_ptr)->xise.malu;
    const XisePolynomial *reg = secret->malu.reg;
    int degree = xise_polynomial_degree(unit->poly);
    XisePolynomial a = xise_polynomial_cut(unit->reg[product.a], degree);
    bool a_is_secret = has_bits(xise_polynomial_cut(reg[product.a], degree));
    bool mixes = a_is_secret || xise_polynomial_degree(a) > 0;
    XisePolynomial r;

    xise_find_if(has_bits(secret->malu.poly) &&
                 xise_polynomial_degree(secret->malu.poly) >= degree,
                 XISE_LEAK_MALU_DEGREE);
    for (int i = 0; i < XISE_MALU_WORDS; i++) {
        r.word[i] = reg[product.b].word[i] | reg[product.d].word[i];
    }
    if (mixes || !has_bits(a)) {
        fill(r.word, XISE_MALU_WORDS,
             mixes && (a_is_secret || has_bits(secret->malu.poly) ||
                       has_bits(xise_polynomial_cut(r, degree))));
    }
    for (int i = 0; i < XISE_MALU_WORDS; i++) {
        r.word[i] |= reg[product.c].word[i];
    }
    xise_malu_set(&secret->malu, product.r, xise_polynomial_cut(r, degree));
    xise_track_write(&reg[product.r]);
}

static uint32_t track_malu_move(XiseOperation operation, uint32_t s)
{
    if (operation.op == XISE_OP_MALU_POLY) {
        xise_track_write(&secret->malu.poly);
    } else if (operation.op != XISE_OP_MALU_RD) {
        xise_track_write(&secret->malu.reg[operation.d]);
    }
    return xise_operation_move(&secret->malu, operation, s);
}

static uint32_t track_user(const XiseUserInsn *insn, uint32_t s, uint32_t t)
{
    xise_find_if(insn->extra_cycles && (s | t), XISE_LEAK_USER);
    return insn->secret_bits ? insn->secret_bits(s, t)
                             : xise_secret_mixed(s | t);
}

uint32_t xise_track_operation(XiseOperation operation, XiseValue s, XiseValue t)
{
    XisePresent *present = &secret->present;
    XiseMword *mword = &secret->mword;
    const unsigned acc_words = ARRAY_SIZE(mword->acc);

    switch (operation.op) {
    case XISE_OP_ENC64:
        mix_controls(present->block, 2, s.secret | t.secret);
        return 0;
    case XISE_OP_DEC64:
        mix_controls(present->inverse_block, 2, s.secret | t.secret);
        return 0;
    case XISE_OP_KEYSCH:
        mix_controls(present->key, 4, s.secret);
        return present->key[0];
    case XISE_OP_MWORD:
        fill(mword->acc, acc_words, s.secret || any(mword->acc, acc_words) ||
                                    any(mword->fe, XISE_MWORD_WORDS));
        xise_track_write(mword->acc);
        return 0;
    case XISE_OP_SHACC:
        xise_track_write(mword->acc);
        return xise_mword_shift(mword);
    case XISE_OP_RSACC:
        xise_track_write(mword->acc);
        xise_mword_clear(mword);
        return 0;
    case XISE_OP_MALU:
        track_malu(xise_operation_product(operation));
        return 0;
    case XISE_OP_MALU_WR ... XISE_OP_MALU_MV:
        return track_malu_move(operation, s.secret);
    case XISE_OP_USER:
        return track_user(&xise_user_insns[operation.imm], s.secret, t.secret);
    default:
        return track_crf(operation, s);
    }
}

/* Give the product in progress its secret bits. */
static void latch(const XiseValue *address, unsigned words)
{
    uint32_t *result = secret->mmul.result;
    bool is_secret = false;

    for (int i = XISE_MMUL_A; i < XISE_MMUL_OPERANDS; i++) {
        xise_track_load_words(address[i], result, words);
        is_secret |= any(result, words);
    }
    xise_find_if(address[XISE_MMUL_RESULT].secret, XISE_LEAK_STORE);
    fill(result, words, is_secret);
}

void xise_track_mmul(CPUArchState *env, const XiseValue *address,
                     unsigned bytes)
{
    const XiseMmul *unit = &env->xise.mmul;
    const XiseMmulRequest *latched = &unit->request;

    xise_find_if(secret->mmul.control, XISE_LEAK_MMUL_MODE);
    if (!(unit->control & XISE_MMUL_PARTIAL)) {
        latch(address, bytes / 4);
        xise_track_store_words(address[XISE_MMUL_RESULT], secret->mmul.result,
                               bytes / 4);
        return;
    }
    xise_track_write(&secret->mmul.control);
    if (unit->control & XISE_MMUL_DONE) {
        return;
    }
    if (!(unit->control & XISE_MMUL_BUSY)) {
        latch(address, bytes / 4);
    } else if (unit->steps_left == 1) {
        xise_track_store_words(xise_public(latched->address[XISE_MMUL_RESULT]),
                               secret->mmul.result,
                               latched->words * latched->word_bytes / 4);
    }
}

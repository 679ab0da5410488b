/*
 * xmalu: a coprocessor that multiplies in binary fields
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/host-utils.h"
#include "xise/observer/track.h"
#include "xise/unit.h"

/* The degrees of POLY that malu takes, and the bits of one slice. */
enum { LEAST_DEGREE = 2, MOST_DEGREE = 335, SLICE_BITS = 84 };

enum { FILE_OF_M, POLY };

/* The queue orders the accesses to these. */
static XiseRegisterSet registers[] = {
    [FILE_OF_M] = {
        XISE_REGISTER_ARRAY("m", malu.reg), .starts_with_zero = true,
        .is_untimed = true,
    },
    [POLY] = { XISE_REGISTER("poly", malu.poly), .is_untimed = true },
    { }
};

enum { ROW_MALU, ROW_MOVE };

static XiseRow rows[] = {
    /* The core's cycle for queueing it.  It can start after the latency. */
    [ROW_MALU] = { "malu", XISE_ON_EVERY_CORE(1, 1) },
    [ROW_MOVE] = { "malu.mv", XISE_ON_EVERY_CORE(1, 1) },
    { }
};

enum { DIGIT, QUEUE };

static XiseParameter parameters[] = {
    /* The bits of a factor that the multiplier takes in one cycle. */
    [DIGIT] = { "malu-digit", .standard = 12, .least = 1, .most = MOST_DEGREE },
    /* The number of operations that can wait. */
    [QUEUE] = {
        "malu-queue", .standard = 6, .least = 1, .most = XISE_MALU_MAX_QUEUE
    },
    { }
};

/* *** Polynomials *** */

/* It is -1 for zero. */
static int degree_of(XisePolynomial p)
{
    for (int i = XISE_MALU_WORDS; i--;) {
        if (p.word[i]) {
            return 32 * i + 31 - clz32(p.word[i]);
        }
    }
    return -1;
}

static XisePolynomial low_bits(XisePolynomial p, int bits)
{
    for (int i = 0; i < XISE_MALU_WORDS; i++, bits -= 32) {
        if (bits < 32) {
            p.word[i] &= bits > 0 ? (1u << bits) - 1 : 0;
        }
    }
    return p;
}

static uint32_t bit_as_mask(const XisePolynomial *p, int bit)
{
    return -(p->word[bit / 32] >> bit % 32 & 1);
}

/*
 * A * (B + D) + C mod POLY, where A, B, C and D are the low @degree bits of
 * the operands S, T, U and V.  This is Horner's rule, from A's highest bit.
 */
static XisePolynomial multiply_add(const XiseMalu *unit, XiseOperation o,
                                   int degree)
{
    XisePolynomial b = low_bits(unit->reg[o.t], degree);
    XisePolynomial c = low_bits(unit->reg[o.u], degree);
    XisePolynomial d = low_bits(unit->reg[o.v], degree);
    XisePolynomial sum = { };

    for (int bit = degree; bit--;) {
        uint32_t is_taken = bit_as_mask(&unit->reg[o.s], bit);
        uint32_t overflows = bit_as_mask(&sum, degree - 1);

        for (int i = degree / 32; i >= 0; i--) {
            sum.word[i] = (sum.word[i] << 1 | (i ? sum.word[i - 1] >> 31 : 0)) ^
                          (unit->poly.word[i] & overflows) ^
                          ((b.word[i] ^ d.word[i]) & is_taken);
        }
    }
    for (int i = 0; i < XISE_MALU_WORDS; i++) {
        sum.word[i] ^= c.word[i];
    }
    return sum;
}

/* *** Timing *** */

static unsigned slices_of(const XiseState *xise)
{
    return xise->config.option[xise_malu_unit.number];
}

static void wait_for_room(XiseState *xise, const XiseOp *op)
{
    XiseTiming *t = &xise->timing;
    unsigned depth = xise_parameter(t->core, &parameters[QUEUE]);

    xise_timing_stall(t, xise_malu_queue_await_room(&xise->malu.queue, t->now,
                                                    depth),
                      rows[ROW_MALU].kind);
}

static void await_idle(XiseState *xise)
{
    XiseTiming *t = &xise->timing;

    xise_timing_stall(t, xise_malu_queue_await_idle(&xise->malu.queue, t->now),
                      rows[ROW_MALU].kind);
}

static void wait_for_idle(XiseState *xise, const XiseOp *op)
{
    await_idle(xise);
}

static XiseCoprocessorUse use_so_far(XiseState *xise)
{
    xise_malu_queue_advance(&xise->malu.queue, xise->timing.now);
    return xise->malu.queue.use;
}

static void enqueue(XiseState *xise, XiseOperation o, int degree,
                    unsigned slices)
{
    static const XiseCoprocessor coprocessor = { await_idle, use_so_far };
    XiseTiming *t = &xise->timing;
    XiseMaluQueue *queue = &xise->malu.queue;
    unsigned digit = xise_parameter(t->core, &parameters[DIGIT]);

    t->coprocessor = &coprocessor;
    queue->slices = slices_of(xise);
    queue->slices_each = slices;
    queue->digits = DIV_ROUND_UP(degree, digit);
    xise_malu_queue_join(queue, o,
                         t->start + t->core->cost[rows[ROW_MALU].kind].latency);
}

static void report(JSONWriter *json, XiseState *xise)
{
    XiseCoprocessorUse use = use_so_far(xise);

    if (!xise_tally(xise, rows[ROW_MALU].kind).instructions) {
        return;
    }
    json_writer_start_object(json, "malu");
    json_writer_uint64(json, "slices", slices_of(xise));
    json_writer_uint64(json, "cycles", use.cycles);
    json_writer_uint64(json, "slice_cycles", use.slice_cycles);
    json_writer_start_array(json, "groups");
    for (int i = 0; i < XISE_MALU_MAX_SLICES; i++) {
        json_writer_uint64(json, NULL, xise->malu.queue.groups[i]);
    }
    json_writer_end_array(json);
    json_writer_end_object(json);
}

static void keep_counts(XiseState *xise, const XiseState *before)
{
    XiseMaluQueue *queue = &xise->malu.queue;

    queue->use = before->malu.queue.use;
    memcpy(queue->groups, before->malu.queue.groups, sizeof(queue->groups));
}

/* *** Results *** */

/* A write to m0 is dropped. */
static uint32_t set(XiseMalu *unit, unsigned reg, XisePolynomial value)
{
    if (reg) {
        unit->reg[reg] = value;
    }
    return 0;
}

static bool malu(CPUArchState *env, XiseOperation o, uint64_t *address,
                 uintptr_t ra)
{
    XiseState *xise = &env->xise;
    int degree = degree_of(xise->malu.poly);
    unsigned slices = DIV_ROUND_UP(degree + 1, SLICE_BITS);

    if (degree < LEAST_DEGREE || degree > MOST_DEGREE) {
        g_autofree char *state = degree < 0
            ? g_strdup("is zero, as it is until malu.poly sets it")
            : g_strdup_printf("has degree %d", degree);

        return xise_refuse(xise, "POLY %s, and malu needs a degree from %d to "
                           "%d", state, LEAST_DEGREE, MOST_DEGREE);
    }
    if (slices > slices_of(xise)) {
        return xise_refuse(xise, "POLY has degree %d, which needs %u slices of "
                           "the MALU: run with --malu-slices %u", degree,
                           slices, slices);
    }
    set(&xise->malu, o.d, multiply_add(&xise->malu, o, degree));
    if (xise->timing.core) {
        enqueue(xise, o, degree, slices);
    }
    return true;
}

/* Writing word 0 clears the others. */
static uint32_t wr(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XisePolynomial p = o.imm ? xise->malu.reg[o.d] : (XisePolynomial){ };

    p.word[o.imm] = s;
    return set(&xise->malu, o.d, p);
}

static uint32_t rd(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    return xise->malu.reg[o.s].word[o.imm];
}

static uint32_t poly(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    xise->malu.poly = xise->malu.reg[o.s];
    return 0;
}

static uint32_t rdpoly(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    return set(&xise->malu, o.d, xise->malu.poly);
}

static uint32_t mv(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    return set(&xise->malu, o.d, xise->malu.reg[o.s]);
}

/* *** Secrets *** */

static bool has_bits(XisePolynomial p)
{
    return xise_any_secret(p.word, XISE_MALU_WORDS);
}

/*
 * A multiplication spreads one secret bit over the whole product, unless A is
 * a public 0 or 1.  That is how code adds, and an addition goes bit by bit.
 */
static uint32_t track_malu(const XiseState *xise, XiseOperation o,
                           const XiseValue *integer)
{
    XiseMalu *secret = &xise_secrets.xise.malu;
    const XisePolynomial *reg = secret->reg;
    int degree = degree_of(xise->malu.poly);
    XisePolynomial a = low_bits(xise->malu.reg[o.s], degree);
    bool a_is_secret = has_bits(low_bits(reg[o.s], degree));
    bool mixes = a_is_secret || degree_of(a) > 0;
    XisePolynomial r;

    xise_find_in_unit_if(has_bits(secret->poly) &&
                         degree_of(secret->poly) >= degree, &xise_malu_unit);
    for (int i = 0; i < XISE_MALU_WORDS; i++) {
        r.word[i] = reg[o.t].word[i] | reg[o.v].word[i];
    }
    if (mixes || !has_bits(a)) {
        xise_fill_secret(r.word, XISE_MALU_WORDS,
                         mixes && (a_is_secret || has_bits(secret->poly) ||
                                   has_bits(low_bits(r, degree))));
    }
    for (int i = 0; i < XISE_MALU_WORDS; i++) {
        r.word[i] |= reg[o.u].word[i];
    }
    xise_track_write(&reg[o.d]);
    return set(secret, o.d, low_bits(r, degree));
}

/* *** The instructions *** */

/* What an operand names: a MALU register or an integer register. */
#define M (&registers[FILE_OF_M])
#define X XISE_INTEGER

/* All but malu itself only move bits, once the unit is idle. */
#define MOVE(NAME, FUNCT3, FUNCTION, ...)                           \
    .name = NAME, .riscv = XISE_CUSTOM(1, FUNCT3, 0),               \
    .operand = { __VA_ARGS__ },                                     \
    .row = &rows[ROW_MOVE], .wait = wait_for_idle,                  \
    .compute = FUNCTION, .track = xise_track_move

#define WITH_WORD \
    .immediate = XISE_IMM_INDEX, .index_name = "word", \
    .index_count = XISE_MALU_WORDS

static XiseOp ops[] = {
    { "malu", XISE_CUSTOM(3, 0, 0), .operand = { M, M, M, M, M },
      .row = &rows[ROW_MALU], .wait = wait_for_room,
      .execute = malu, .track = track_malu },
    { MOVE("malu.wr",     2, wr,     M, X), WITH_WORD },
    { MOVE("malu.rd",     3, rd,     X, M), WITH_WORD },
    { MOVE("malu.poly",   4, poly,   NULL, M), .writes = &registers[POLY] },
    { MOVE("malu.rdpoly", 5, rdpoly, M) },
    { MOVE("malu.mv",     6, mv,     M, M) },
    { }
};

XiseUnit xise_malu_unit = {
    .name = "xmalu",
    .targets = XISE_RV32,
    .registers = registers,
    .rows = rows,
    .parameters = parameters,
    .ops = ops,
    .option = {
        "malu-slices", .standard = XISE_MALU_MAX_SLICES,
        .least = 1, .most = XISE_MALU_MAX_SLICES,
    },
    .leak = {
        "malu-degree", "secret degree",
        "malu's time depends on the degree of POLY",
    },
    .report = report,
    .keep_counts = keep_counts,
};

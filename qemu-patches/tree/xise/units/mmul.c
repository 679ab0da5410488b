/*
 * xmmul: a Montgomery multiplication of numbers in memory
 *
 * One mmul does the whole multiplication, or in partial mode one iteration of
 * it.  A fault changes neither memory nor the multiplication in progress.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/access.h"
#include "xise/observer/track.h"
#include "xise/unit.h"
#include "exec/cpu_ldst.h"

#define IS_ARC (XISE_THIS_ARCHITECTURE == XISE_ARC)
#define WORD_BYTES sizeof(target_ulong)

/* The operands, in the order in which they are checked. */
enum { RESULT = XISE_D, A = XISE_S, B = XISE_T, N = XISE_U };

/* The bits of mmulctl. */
enum { PARTIAL = 1, DONE = 2, BUSY = 4 };

enum { MMULN, MMULWORDS, MMULCTL };

static XiseRegisterSet registers[] = {
    [MMULN] = {
        XISE_REGISTER("mmuln", mmul.modulus_address), .csr = 0x801,
        .is_arc_only = true,
    },
    [MMULWORDS] = {
        XISE_REGISTER("mmulwords", mmul.length), .csr = 0x802,
        .is_arc_only = true, .zero_bits = ~31,
    },
    [MMULCTL] = {
        XISE_REGISTER("mmulctl", mmul.control), .csr = 0x800,
        .zero_bits = ~(PARTIAL | DONE | BUSY), .clear_only = BUSY,
    },
    { }
};

enum { RATE };

static XiseParameter parameters[] = {
    /* Iterations per cycle.  Each takes one bit of A. */
    [RATE] = { "mmul-bits-per-cycle", .standard = 1, .divisor = 2 },
    { }
};

static XiseRow rows[] = {
    { "mmul", .rate = &parameters[RATE] },
    { }
};

/* A length has five bits, and 0 stands for 32 words. */
static unsigned words_of(const XiseMmul *unit, XiseOperation o)
{
    return (IS_ARC ? unit->length : o.imm) ?: 32;
}

static unsigned bytes_of(const XiseMmulRequest *request)
{
    return request->words * WORD_BYTES;
}

/* *** Results *** */

/* The running instruction, for the checks that may fault. */
typedef struct Running {
    CPUArchState *env;
    XiseOperation operation;
    uintptr_t ra;
} Running;

/* Make @operand the one that a fault is blamed on. */
static MMUAccessType blame(const Running *run, const XiseMmulRequest *request,
                           int operand)
{
    static const char *const roles[] = {
        [RESULT] = "the result", [A] = "operand A", [B] = "operand B",
        [N] = "the modulus N",
    };
    XiseAccess *access = xise_begin_access(run->env, run->operation, operand,
                                           request->address[operand]);

    access->role = roles[operand];
    access->bytes = bytes_of(request);
    access->alignment = WORD_BYTES;
    if (IS_ARC && operand == N) {
        access->control = registers[MMULN].name;
    }
    return operand == RESULT ? MMU_DATA_STORE : MMU_DATA_LOAD;
}

static void check_access(const Running *run, const XiseMmulRequest *request,
                         int operand)
{
    xise_check_access(run->env, request->address[operand], bytes_of(request),
                      blame(run, request, operand), run->ra);
}

/* Check and read the operands, and make their product the one in progress. */
static void latch(const Running *run, const XiseMmulRequest *request)
{
    XiseMmul *unit = &run->env->xise.mmul;
    uint32_t value[N + 1][XISE_MONTGOMERY_MAX_LIMBS];
    unsigned limbs = bytes_of(request) / 4;

    for (int operand = RESULT; operand <= N; operand++) {
        xise_check_alignment(run->env, request->address[operand], WORD_BYTES,
                             blame(run, request, operand), run->ra);
    }
    for (int operand = RESULT; operand <= N; operand++) {
        check_access(run, request, operand);
    }
    for (int operand = A; operand <= N; operand++) {
        for (unsigned i = 0; i < limbs; i++) {
            value[operand][i] = cpu_ldl_le_data_ra(
                run->env, request->address[operand] + 4 * i, run->ra);
        }
    }

    unit->request = *request;
    xise_montgomery(unit->result, value[A], value[B], value[N], limbs);
}

/* Store the result of the multiplication in progress, which ends it. */
static void finish(const Running *run)
{
    XiseMmul *unit = &run->env->xise.mmul;

    for (unsigned i = 0; i < bytes_of(&unit->request) / 4; i++) {
        cpu_stl_le_data_ra(run->env, unit->request.address[RESULT] + 4 * i,
                           unit->result[i], run->ra);
    }
    unit->control &= ~BUSY;
}

/* What an instruction has done, for the cycle model. */
typedef struct Work {
    unsigned iterations;
    unsigned words_read;
    unsigned words_written;
} Work;

static Work step(const Running *run, const XiseMmulRequest *request)
{
    XiseMmul *unit = &run->env->xise.mmul;

    if (unit->control & DONE) {
        return (Work){ 1 };
    }
    if (!(unit->control & BUSY)) {
        latch(run, request);
        unit->steps_left = 8 * bytes_of(request) - 1;
        unit->control |= BUSY;
        return (Work){ 1, .words_read = 3 * request->words };
    }
    if (unit->steps_left > 1) {
        unit->steps_left--;
        return (Work){ 1 };
    }

    /* The mapping may have changed since the first step. */
    check_access(run, &unit->request, RESULT);
    finish(run);
    unit->control |= DONE;
    return (Work){ 1, .words_written = unit->request.words };
}

static Work whole(const Running *run, const XiseMmulRequest *request)
{
    latch(run, request);
    finish(run);
    return (Work){ 8 * bytes_of(request), 3 * request->words, request->words };
}

/* Each word's access takes two cycles, and the final subtraction one. */
static uint64_t cycles_of(Work work, const XiseCore *core)
{
    unsigned rate = parameters[RATE].number;
    uint64_t words = work.words_read + work.words_written;

    return DIV_ROUND_UP((uint64_t)work.iterations * core->divisor[rate],
                        core->parameter[rate]) +
           words * (2 + core->parameter[XISE_WAIT_STATES]) +
           !!work.words_written;
}

static bool mmul(CPUArchState *env, XiseOperation o, uint64_t *address,
                 uintptr_t ra)
{
    XiseMmul *unit = &env->xise.mmul;
    XiseTiming *timing = &env->xise.timing;
    const Running run = { env, o, ra };
    const XiseMmulRequest request = {
        .address = {
            address[RESULT], address[A], address[B],
            IS_ARC ? unit->modulus_address : address[N],
        },
        .words = words_of(unit, o),
    };
    Work work = unit->control & PARTIAL ? step(&run, &request)
                                        : whole(&run, &request);

    if (timing->core) {
        xise_timing_extend(timing, cycles_of(work, timing->core));
    }
    return true;
}

/* *** Secrets *** */

static XiseMmul *const secret = &xise_secrets.xise.mmul;

/* One secret bit in A, B or N makes the whole result secret. */
static void track_latch(const XiseValue *address, unsigned limbs)
{
    bool is_secret = false;

    for (int operand = A; operand <= N; operand++) {
        xise_track_load_words(address[operand], secret->result, limbs);
        is_secret |= xise_any_secret(secret->result, limbs);
    }
    xise_find_if(address[RESULT].secret, XISE_LEAK_STORE);
    xise_fill_secret(secret->result, limbs, is_secret);
}

static uint32_t track(const XiseState *xise, XiseOperation o,
                      const XiseValue *integer)
{
    const XiseMmul *unit = &xise->mmul;
    unsigned limbs = words_of(unit, o) * WORD_BYTES / 4;
    const XiseValue mmuln = { unit->modulus_address, secret->modulus_address };
    const XiseValue address[] = {
        integer[RESULT], integer[A], integer[B], IS_ARC ? mmuln : integer[N],
    };

    xise_find_in_unit_if(secret->control | secret->length, &xise_mmul_unit);
    if (!(unit->control & PARTIAL)) {
        track_latch(address, limbs);
        xise_track_store_words(address[RESULT], secret->result, limbs);
        return 0;
    }
    xise_track_write(&secret->control);
    if (unit->control & DONE) {
        return 0;
    }
    if (!(unit->control & BUSY)) {
        track_latch(address, limbs);
    } else if (unit->steps_left == 1) {
        xise_track_store_words(xise_public(unit->request.address[RESULT]),
                               secret->result, bytes_of(&unit->request) / 4);
    }
    return 0;
}

static XiseOp ops[] = {
    {
        "mmul", XISE_CUSTOM(0, 0, 0), { XISE_APEX_3OP, 2 },
        .operand = { [RESULT ... N] = XISE_INTEGER },
        .use_of_d = XISE_READS_D, .immediate = XISE_IMM_V,
        .row = rows,
        .execute = mmul, .track = track,
    },
    { }
};

XiseUnit xise_mmul_unit = {
    .name = "xmmul",
    .targets = XISE_ALL_TARGETS,
    .registers = registers,
    .rows = rows,
    .parameters = parameters,
    .ops = ops,
    .leak = {
        "mmul-mode", "secret mmul mode",
        "mmul's time depends on mmulctl and on its length",
    },
};

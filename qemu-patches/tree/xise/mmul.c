/*
 * The unit behind the xmmul extension, shared by all targets
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "cpu.h"
#include "exec/cpu_ldst.h"
#include "xise/access.h"
#include "xise/mmul.h"

static unsigned operand_bytes(const XiseMmulRequest *request)
{
    return request->words * request->word_bytes;
}

static MMUAccessType access_type(XiseMmulOperand operand)
{
    return operand == XISE_MMUL_RESULT ? MMU_DATA_STORE : MMU_DATA_LOAD;
}

static target_ulong begin_check(XiseMmul *unit, const XiseMmulRequest *request,
                                XiseMmulOperand operand)
{
    unit->checked.operand = operand;
    unit->checked.address = request->address[operand];
    unit->checked.bytes = operand_bytes(request);
    return request->address[operand];
}

static void check_alignment(XiseMmul *unit, CPUArchState *env,
                            const XiseMmulRequest *request,
                            XiseMmulOperand operand, uintptr_t ra)
{
    xise_check_alignment(env, begin_check(unit, request, operand),
                         request->word_bytes, access_type(operand), ra);
}

static void check_access(XiseMmul *unit, CPUArchState *env,
                         const XiseMmulRequest *request,
                         XiseMmulOperand operand, uintptr_t ra)
{
    xise_check_access(env, begin_check(unit, request, operand),
                      operand_bytes(request), access_type(operand), ra);
}

/* Check and read the operands, and make their product the one in progress. */
static void latch(XiseMmul *unit, CPUArchState *env,
                  const XiseMmulRequest *request, uintptr_t ra)
{
    uint32_t value[XISE_MMUL_OPERANDS][XISE_MONTGOMERY_MAX_LIMBS];
    unsigned limbs = operand_bytes(request) / 4;
    XiseMmulOperand operand;

    for (operand = 0; operand < XISE_MMUL_OPERANDS; operand++) {
        check_alignment(unit, env, request, operand, ra);
    }
    for (operand = 0; operand < XISE_MMUL_OPERANDS; operand++) {
        check_access(unit, env, request, operand, ra);
    }
    for (operand = XISE_MMUL_A; operand < XISE_MMUL_OPERANDS; operand++) {
        for (unsigned i = 0; i < limbs; i++) {
            value[operand][i] =
                cpu_ldl_le_data_ra(env, request->address[operand] + 4 * i, ra);
        }
    }

    unit->request = *request;
    xise_montgomery(unit->result, value[XISE_MMUL_A], value[XISE_MMUL_B],
                    value[XISE_MMUL_N], limbs);
}

/* Write the result of the product in progress, which ends it. */
static void finish(XiseMmul *unit, CPUArchState *env, uintptr_t ra)
{
    const XiseMmulRequest *request = &unit->request;

    for (unsigned i = 0; i < operand_bytes(request) / 4; i++) {
        cpu_stl_le_data_ra(env, request->address[XISE_MMUL_RESULT] + 4 * i,
                           unit->result[i], ra);
    }
    unit->control &= ~XISE_MMUL_BUSY;
}

/* What an instruction has done, for the cycle model. */
typedef struct Work {
    unsigned bits;
    unsigned words_read;
    unsigned words_written;
} Work;

static Work step(XiseMmul *unit, CPUArchState *env,
                 const XiseMmulRequest *request, uintptr_t ra)
{
    if (unit->control & XISE_MMUL_DONE) {
        return (Work){ 1 };
    }
    if (!(unit->control & XISE_MMUL_BUSY)) {
        latch(unit, env, request, ra);
        unit->steps_left = 8 * operand_bytes(request) - 1;
        unit->control |= XISE_MMUL_BUSY;
        return (Work){ 1, .words_read = 3 * request->words };
    }
    if (unit->steps_left > 1) {
        unit->steps_left--;
        return (Work){ 1 };
    }

    /* The mapping may have changed since the first step. */
    check_access(unit, env, &unit->request, XISE_MMUL_RESULT, ra);
    finish(unit, env, ra);
    unit->control |= XISE_MMUL_DONE;
    return (Work){ 1, .words_written = unit->request.words };
}

static Work whole(XiseMmul *unit, CPUArchState *env,
                  const XiseMmulRequest *request, uintptr_t ra)
{
    latch(unit, env, request, ra);
    finish(unit, env, ra);
    return (Work){
        8 * operand_bytes(request), 3 * request->words, request->words
    };
}

/* A word takes two cycles, and the final subtraction one. */
static uint64_t cycles_of(Work work, const uint32_t *parameter)
{
    uint64_t words = work.words_read + work.words_written;

    return DIV_ROUND_UP((uint64_t)work.bits * parameter[XISE_MMUL_CYCLES],
                        parameter[XISE_MMUL_BITS]) +
           words * (2 + parameter[XISE_WAIT_STATES]) + !!work.words_written;
}

void xise_mmul_execute(CPUArchState *env, const XiseMmulRequest *request,
                       uintptr_t ra)
{
    XiseMmul *unit = &env->xise.mmul;
    XiseTiming *timing = &env->xise.timing;
    Work work = unit->control & XISE_MMUL_PARTIAL
                ? step(unit, env, request, ra) : whole(unit, env, request, ra);

    if (timing->core) {
        xise_timing_extend(timing, cycles_of(work, timing->core->parameter));
    }
}

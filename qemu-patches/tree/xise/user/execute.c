/*
 * Run a user's instruction on a CPU, and commit its effects or none of them
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/log.h"
#include "xise/access.h"
#include "xise/user/execute.h"
#include "exec/cpu_ldst.h"

typedef struct Execution {
    XiseRun run;
    CPUArchState *env;
    uintptr_t ra;
} Execution;

void xise_user_gather(XiseInputs *inputs, const XiseState *xise,
                      XiseOperation operation, const uint64_t *integer)
{
    const XiseDefinition *definition = xise_definition_of(xise_op(operation));

    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        uint64_t *source = inputs->source[field];

        source[0] = source[1] = 0;
        if (definition->source[field] == XISE_OPERAND_CRF) {
            const uint32_t *lane = xise->crf.reg[operation.field[field]].lane;

            source[0] = deposit64(lane[0], 32, 32, lane[1]);
            source[1] = deposit64(lane[2], 32, 32, lane[3]);
        } else if (definition->source[field] == XISE_OPERAND_CONSTANT) {
            source[0] = operation.imm;
        } else if (definition->source[field]) {
            source[0] = (uint32_t)integer[field];
        }
    }
    if (definition->variable_count) {
        memcpy(inputs->state, xise->user.state, XISE_USER_BYTES);
        for (unsigned i = 0; HOST_BIG_ENDIAN && i < XISE_USER_WORDS; i++) {
            stl_le_p(inputs->state + 4 * i, xise->user.state[i]);
        }
    }
}

static bool read_memory(XiseRun *run, uint32_t address, uint8_t *data,
                        unsigned size)
{
    const Execution *e = container_of(run, Execution, run);

    for (unsigned at = 0, part; at < size; at += part) {
        uint32_t from = address + at;

        part = xise_aligned_part(from, size - at);
        stn_le_p(data + at, part,
                 part == 4 ? cpu_ldl_le_data_ra(e->env, from, e->ra) :
                 part == 2 ? cpu_lduw_le_data_ra(e->env, from, e->ra) :
                 cpu_ldub_data_ra(e->env, from, e->ra));
    }
    return true;
}

static bool may_write(XiseRun *run, uint32_t address, unsigned size)
{
    const Execution *e = container_of(run, Execution, run);

    xise_check_access(e->env, address, size, MMU_DATA_STORE, e->ra);
    return true;
}

static void check_write(void *run, uint32_t address, const uint8_t *data,
                        unsigned size)
{
    may_write(run, address, size);
}

static void write_memory(void *run, uint32_t address, const uint8_t *data,
                         unsigned size)
{
    const Execution *e = container_of(run, Execution, run);

    for (unsigned at = 0, part; at < size; at += part) {
        uint32_t to = address + at;

        part = xise_aligned_part(to, size - at);
        if (part == 4) {
            cpu_stl_le_data_ra(e->env, to, ldl_le_p(data + at), e->ra);
        } else if (part == 2) {
            cpu_stw_le_data_ra(e->env, to, lduw_le_p(data + at), e->ra);
        } else {
            cpu_stb_data_ra(e->env, to, data[at], e->ra);
        }
    }
}

static void commit(XiseRun *run, XiseState *xise, XiseOperation operation,
                   uint64_t *integer)
{
    const XiseDefinition *definition = run->definition;

    /* Neighbouring writes have merged, and a device may refuse the new size. */
    if (run->writes.count) {
        xise_writes_visit(&run->writes, check_write, run);
        xise_writes_visit(&run->writes, write_memory, run);
    }
    for (uint64_t words = definition->written_words; words;
         words &= words - 1) {
        unsigned i = ctz64(words);

        xise->user.state[i] = ldl_le_p(run->inputs.state + 4 * i);
    }
    if (definition->result == XISE_OPERAND_CRF) {
        for (unsigned i = 0; i < XISE_CRF_LANES; i++) {
            xise->crf.reg[operation.d].lane[i] = run->result[i / 2] >>
                                                 i % 2 * 32;
        }
    }
    integer[XISE_D] = (uint32_t)run->result[0];
}

bool xise_user_execute(CPUArchState *env, XiseOperation operation,
                       uint64_t *integer, uintptr_t ra)
{
    static const XiseMemory memory = { read_memory, may_write };
    /* A bad address leaves by longjmp, so the run's buffers must outlive it. */
    static __thread Execution *execution;
    XiseRun *run;

    execution = execution ?: g_new0(Execution, 1);
    execution->env = env;
    execution->ra = ra;
    run = &execution->run;
    run->definition = xise_definition_of(xise_op(operation));
    run->memory = &memory;
    run->work_left = XISE_MAX_WORK;
    xise_user_gather(&run->inputs, &env->xise, operation, integer);
    if (!xise_run(run)) {
        xise_refuse(&env->xise, "the body of %s %s", run->definition->name,
                    run->fault);
        qemu_log_mask(LOG_GUEST_ERROR, "%s\n", env->xise.refusal.cause);
        return false;
    }
    commit(run, &env->xise, operation, integer);
    return true;
}

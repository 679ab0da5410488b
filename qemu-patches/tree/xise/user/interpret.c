/*
 * The interpreter of bodies: its control flow, and steps of up to 64 bits
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitops.h"
#include "xise/user/flow.h"

/* The work of these steps, beyond the 1 that each step counts. */
enum { DIVISION_WORK = 4, FLOAT_WORK = 4, CALL_WORK = 8 };

/* A call in progress. */
typedef struct Call {
    const XiseFunction *function;
    size_t frame;               /* its first limb in XiseRun.frames */
    unsigned allocation_count;  /* when it started */
    const XiseStep *step;       /* the one that it stopped at, or goes on at */
} Call;

bool xise_run_fault(XiseRun *run, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(run->fault, sizeof(run->fault), format, arguments);
    va_end(arguments);
    return false;
}

bool xise_run_spend(XiseRun *run, uint64_t work)
{
    run->work_left -= work;
    return run->work_left >= 0 ||
           xise_run_fault(run, "has not ended after %u million steps",
                          XISE_MAX_WORK / 1000000);
}

static inline int64_t signed_value(uint64_t value, unsigned width)
{
    return (int64_t)(value << (64 - width)) >> (64 - width);
}

/* @b is not 0.  The host would trap on the one quotient that overflows. */
static uint64_t divide(const XiseStep *step, uint64_t a, uint64_t b)
{
    int64_t x = signed_value(a, step->d_width);
    int64_t y = signed_value(b, step->d_width);

    switch (step->op) {
    case XISE_STEP_UDIV:
        return a / b;
    case XISE_STEP_UREM:
        return a % b;
    case XISE_STEP_SDIV:
        return y == -1 ? -a : x / y;
    default:
        return y == -1 ? 0 : x % y;
    }
}

/*
 * Run a function's @steps on its values @v, from *@at up to a call or a return,
 * and leave that step in *@at.  To keep the common steps fast, only jumps count
 * them and check the limit.
 */
static bool run_steps(XiseRun *run, const XiseStep *steps, const XiseStep **at,
                      uint64_t *v)
{
    const XiseStep *uncounted = *at, *next = *at;
    const XiseFlow *flow = run->flow;

    for (;;) {
        const XiseStep *s = next++;
        uint64_t result;

        if (unlikely(flow)) {
            flow->step(run, s, v);
        }
        switch (s->op) {
        case XISE_STEP_MOVE:
            result = v[s->a];
            break;
        case XISE_STEP_EXTEND:
            result = signed_value(v[s->a], s->a_width);
            break;
        case XISE_STEP_ADD:
            result = v[s->a] + v[s->b];
            break;
        case XISE_STEP_SUB:
            result = v[s->a] - v[s->b];
            break;
        case XISE_STEP_MUL:
            result = v[s->a] * v[s->b];
            break;
        case XISE_STEP_UDIV ... XISE_STEP_SREM:
            if (!v[s->b]) {
                return xise_run_fault(run, "divides by 0");
            }
            run->work_left -= DIVISION_WORK;
            result = divide(s, v[s->a], v[s->b]);
            break;
        case XISE_STEP_SHL:
            result = v[s->b] < 64 ? v[s->a] << v[s->b] : 0;
            break;
        case XISE_STEP_LSHR:
            result = v[s->b] < 64 ? v[s->a] >> v[s->b] : 0;
            break;
        case XISE_STEP_ASHR:
            result = signed_value(v[s->a], s->a_width) >> MIN(v[s->b], 63);
            break;
        case XISE_STEP_AND:
            result = v[s->a] & v[s->b];
            break;
        case XISE_STEP_OR:
            result = v[s->a] | v[s->b];
            break;
        case XISE_STEP_XOR:
            result = v[s->a] ^ v[s->b];
            break;
        case XISE_STEP_EQ:
            result = v[s->a] == v[s->b];
            break;
        case XISE_STEP_ULT:
            result = v[s->a] < v[s->b];
            break;
        case XISE_STEP_SLT:
            result = signed_value(v[s->a], s->a_width) <
                     signed_value(v[s->b], s->a_width);
            break;
        case XISE_STEP_SELECT:
            result = v[v[s->a] ? s->b : s->c];
            break;
        case XISE_STEP_POPCOUNT:
            result = ctpop64(v[s->a]);
            break;
        case XISE_STEP_CLZ:
            result = clz64(v[s->a]) - (64 - s->a_width);
            break;
        case XISE_STEP_REVERSE:
            result = revbit64(v[s->a]) >> (64 - s->a_width);
            break;
        case XISE_STEP_BSWAP:
            result = bswap64(v[s->a]) >> (64 - s->a_width);
            break;
        case XISE_STEP_FADD ... XISE_STEP_UTOF:
            run->work_left -= FLOAT_WORK;
            result = xise_float_result(s, v[s->a], v[s->b]);
            break;
        case XISE_STEP_WIDE:
            if (!xise_run_wide(run, s, v)) {
                return false;
            }
            continue;
        case XISE_STEP_LOAD ... XISE_STEP_ALLOCATE:
            if (!xise_run_access(run, s, v)) {
                return false;
            }
            continue;
        case XISE_STEP_BRANCH:
            if (!v[s->d]) {
                continue;
            }
            /* fall through */
        case XISE_STEP_JUMP:
            if (!xise_run_spend(run, next - uncounted)) {
                return false;
            }
            uncounted = next = steps + (s->op == XISE_STEP_JUMP ? s->d : s->a);
            continue;
        case XISE_STEP_CALL:
        case XISE_STEP_RETURN:
            *at = s;
            return xise_run_spend(run, next - uncounted);
        default:
            return xise_run_fault(run, "fails an assertion, or reaches "
                                  "abort(), __builtin_trap() or code that the "
                                  "compiler took for unreachable");
        }
        v[s->d] = result & s->mask;
    }
}

bool xise_run_step(XiseRun *run, const XiseStep *step, uint64_t *frame)
{
    const XiseStep steps[] = { *step, { XISE_STEP_RETURN } }, *at = steps;

    return run_steps(run, steps, &at, frame);
}

/* Start @call, with its frame at the limb @frame.  All frames may move. */
static bool enter(XiseRun *run, Call *call, const XiseFunction *function,
                  size_t frame)
{
    size_t end = frame + function->frame_limbs;

    if (end > XISE_FRAME_LIMBS) {
        return xise_run_fault(run, "nests calls whose values take more than "
                              "%u MiB", XISE_FRAME_MIB);
    }
    if (end > run->frames_capacity) {
        run->frames_capacity = pow2ceil(end);
        run->frames = g_renew(uint64_t, run->frames, run->frames_capacity);
    }
    memcpy(run->frames + frame, function->frame,
           function->frame_limbs * sizeof(uint64_t));
    if (run->flow) {
        run->flow->enter(run, frame, function->frame_limbs);
    }
    *call = (Call){ function, frame, run->allocation_count, function->steps };
    run->work_left -= CALL_WORK + function->frame_limbs / 2;
    return true;
}

/* Make the call at which @caller has stopped, as the Call after it. */
static bool make_call(XiseRun *run, Call *caller)
{
    const XiseBody *body = &run->definition->body;
    const XiseStep *step = caller->step;
    uint32_t index = run->frames[caller->frame + step->a] - 1;
    const XiseFunction *function;
    Call *callee = caller + 1;

    if (index >= body->function_count) {
        return xise_run_fault(run, "calls a null or bad function pointer");
    }
    function = &body->functions[index];
    if (step->c != function->parameter_count) {
        return xise_run_fault(run, "passes %u arguments to a function of %u",
                              step->c, function->parameter_count);
    }
    if (!enter(run, callee, function,
               caller->frame + caller->function->frame_limbs)) {
        return false;
    }
    for (unsigned i = 0; i < step->c; i++) {
        XisePlace to = function->values[i];
        XisePlace from = g_array_index(caller->function->arguments, XisePlace,
                                       step->b + i);

        xise_move_value(run->frames + callee->frame + to.limb, to.width,
                        run->frames + caller->frame + from.limb, from.width);
        if (run->flow) {
            run->flow->pass(callee->frame + to.limb, caller->frame + from.limb);
        }
    }
    run->work_left -= 2 * step->c;
    return true;
}

/* @callee has stopped at a return.  Go on in the Call before it. */
static void go_back(XiseRun *run, Call *callee)
{
    Call *caller = callee - 1;
    const XiseStep *call = caller->step++, *end = callee->step;

    if (end->d_width) {
        xise_move_value(run->frames + caller->frame + call->d, call->d_width,
                        run->frames + callee->frame + end->d, end->d_width);
        if (run->flow) {
            run->flow->pass(caller->frame + call->d, callee->frame + end->d);
        }
        run->work_left -= call->d_width / 64;
    }
    run->allocation_count = callee->allocation_count;
}

static void pass_operands(XiseRun *run, const XiseFunction *function)
{
    const XisePlace *parameter = function->values;

    for (unsigned field = 0; field < XISE_USER_OPERANDS; field++) {
        if (run->definition->source[field]) {
            const uint64_t *source = run->inputs.source[field];

            run->frames[parameter->limb] = source[0];
            if (parameter->width > 64) {
                run->frames[parameter->limb + 1] = source[1];
            }
            parameter++;
        }
    }
}

bool xise_run(XiseRun *run)
{
    const XiseFunction *instruction = run->definition->body.functions;
    Call calls[1 + XISE_MAX_CALLS], *call = calls;

    run->fault[0] = 0;
    run->allocation_count = 0;
    xise_writes_clear(&run->writes);
    if (run->notes_use && run->definition->variable_count) {
        memset(run->use_of_state, 0, sizeof(run->use_of_state));
    }
    if (!enter(run, call, instruction, 0)) {
        return false;
    }
    pass_operands(run, instruction);

    while (run_steps(run, call->function->steps, &call->step,
                     run->frames + call->frame)) {
        if (call->step->op == XISE_STEP_CALL) {
            if (call == calls + XISE_MAX_CALLS) {
                return xise_run_fault(run, "nests calls more than %u deep",
                                      XISE_MAX_CALLS);
            }
            if (!make_call(run, call++)) {
                return false;
            }
        } else if (call > calls) {
            go_back(run, call--);
        } else {
            xise_move_value(run->result, 128, run->frames + call->step->d,
                            call->step->d_width);
            return true;
        }
    }
    return false;
}

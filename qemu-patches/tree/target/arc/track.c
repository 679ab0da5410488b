/*
 * Follow secrets through ARC's operands, conditions, accesses and jumps
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "auxiliary.h"
#include "machine/machine.h"
#include "track.h"

#include "track-compute.c.inc"

/* The instruction that is being followed. */
typedef struct Step {
    CPUArcState *env;
    const ArcInsn *insn;

    /* All ones if its condition is secret, which makes all results secret. */
    uint32_t doubt;

    /* A mask of the AGU pointers that it has moved so far, and their values. */
    unsigned stepped;
    uint32_t pointer[XISE_AGU_POINTERS];
} Step;

uint64_t xise_target_sp(CPUArchState *env)
{
    return env->r[ARC_SP];
}

static unsigned flags_read(ArcCondition condition)
{
    static const uint8_t flags[] = {
        [ARC_EQ ... ARC_NE] = ARC_FLAG_Z,
        [ARC_PL ... ARC_MI] = ARC_FLAG_N,
        [ARC_CS ... ARC_CC] = ARC_FLAG_C,
        [ARC_VS ... ARC_VC] = ARC_FLAG_V,
        [ARC_GT] = ARC_FLAG_Z | ARC_FLAG_N | ARC_FLAG_V,
        [ARC_GE ... ARC_LT] = ARC_FLAG_N | ARC_FLAG_V,
        [ARC_LE] = ARC_FLAG_Z | ARC_FLAG_N | ARC_FLAG_V,
        [ARC_HI ... ARC_LS] = ARC_FLAG_Z | ARC_FLAG_C,
        [ARC_PNZ] = ARC_FLAG_Z | ARC_FLAG_N,
    };

    return flags[condition];
}

static bool holds(const CPUArcState *env, ArcCondition condition)
{
    bool z = !env->zf, n = env->nf >> 31, c = env->cf, v = env->vf >> 31;
    const bool outcomes[] = {
        [ARC_AL] = true, [ARC_EQ] = z, [ARC_NE] = !z, [ARC_PL] = !n,
        [ARC_MI] = n, [ARC_CS] = c, [ARC_CC] = !c, [ARC_VS] = v, [ARC_VC] = !v,
        [ARC_GT] = !z && n == v, [ARC_GE] = n == v, [ARC_LT] = n != v,
        [ARC_LE] = z || n != v, [ARC_HI] = !c && !z, [ARC_LS] = c || z,
        [ARC_PNZ] = !n && !z,
    };

    return outcomes[condition];
}

static unsigned secret_flags(void)
{
    return xise_secrets.zf * ARC_FLAG_Z | xise_secrets.nf * ARC_FLAG_N |
           xise_secrets.cf * ARC_FLAG_C | xise_secrets.vf * ARC_FLAG_V;
}

static void set_flags(const Step *step, unsigned written, unsigned secret)
{
    uint32_t *const flags[] = {
        &xise_secrets.zf, &xise_secrets.nf, &xise_secrets.cf, &xise_secrets.vf,
    };

    for (size_t i = 0; i < ARRAY_SIZE(flags); i++) {
        if (written & BIT(i)) {
            xise_track_word(flags[i], (secret | step->doubt) >> i & 1);
        }
    }
}

static XiseValue get(const Step *step, const uint32_t *word)
{
    return (XiseValue){ *word, *xise_secret_of(step->env, word) };
}

static XiseValue get_register(const Step *step, unsigned reg)
{
    return get(step, &step->env->r[reg]);
}

static void set_register(const Step *step, unsigned reg, uint32_t secret)
{
    xise_track_word(&xise_secrets.r[reg], secret | step->doubt);
}

/* Move the window's pointer, and return the address that it accesses. */
static XiseValue step_window(Step *step, unsigned window)
{
    const XiseXy *xy = &step->env->xise.xy;
    XiseXy *secret = &xise_secrets.xise.xy;
    uint32_t modifier = xy->modifier[window];
    unsigned i = FIELD_EX32(modifier, AGU_MOD, POINTER);
    uint32_t before = step->stepped & BIT(i) ? step->pointer[i]
                                             : xy->pointer[i];
    XiseValue address = { before & ~3, secret->pointer[i] & ~3 };
    uint32_t stride = secret->modifier[window];

    /* These bits of the modifier choose the pointer. */
    address.secret |= xise_secret_mixed(stride & R_AGU_MOD_POINTER_MASK);
    if (FIELD_EX32(modifier, AGU_MOD, USES_OFFSET)) {
        stride |= secret->offset[FIELD_EX32(modifier, AGU_MOD, OFFSET)];
    }
    xise_find_if(step->doubt, XISE_LEAK_CONDITIONAL_ACCESS);
    step->stepped |= BIT(i);
    step->pointer[i] = arc_xy_stepped(xy, modifier, before);
    xise_track_word(&secret->pointer[i],
                    xise_secret_mixed(secret->pointer[i] | stride));
    return address;
}

static XiseValue read_window(Step *step, unsigned window)
{
    XiseValue address = step_window(step, window);

    return (XiseValue){
        xise_peek(address.bits, 4), xise_track_load(address, 4)
    };
}

static inline XiseValue read_operand(Step *step, ArcOperand operand)
{
    switch (operand.kind) {
    case ARC_OPERAND_REGISTER:
        if (operand.value == ARC_BLINK && step->env->slot == ARC_SLOT_CALL) {
            return xise_public(step->insn->pc + step->insn->length);
        }
        return get_register(step, operand.value);
    case ARC_OPERAND_CONSTANT:
        return xise_public(operand.value);
    case ARC_OPERAND_LIMM:
        return xise_public(step->insn->limm);
    case ARC_OPERAND_WINDOW:
        return read_window(step, operand.value);
    default:
        return xise_public(0);
    }
}

static void write_operand(Step *step, ArcOperand operand, uint32_t secret)
{
    if (operand.kind == ARC_OPERAND_REGISTER) {
        set_register(step, operand.value, secret);
    } else if (arc_is_window(operand)) {
        xise_track_store(step_window(step, operand.value), 4,
                         secret | step->doubt);
    }
}

static bool is_mark(const ArcInsn *insn)
{
    return (insn->op == ARC_OP_MAX || insn->op == ARC_OP_MIN) &&
           insn->a.kind == ARC_OPERAND_NONE && !insn->sets_flags &&
           insn->condition == ARC_AL;
}

static void track_compute(Step *step, XiseValue b, XiseValue c)
{
    const ArcInsn *insn = step->insn;
    ArcOutcome outcome;

    if (unlikely(is_mark(insn))) {
        xise_track_mark(b, c, insn->op == ARC_OP_MAX);
        return;
    }
    /* A real core may be faster when it skips a multiplication or division. */
    if (insn->op >= ARC_OP_MPY) {
        b.secret |= step->doubt;
    }
    outcome = compute(step->env, insn, b, c);
    if (insn->op >= ARC_OP_MAC && insn->op <= ARC_OP_MACD) {
        set_register(step, ARC_ACCL, outcome.result);
        set_register(step, ARC_ACCH, outcome.high);
    }
    if (!outcome.has_no_result) {
        write_operand(step, insn->a, outcome.result);
    }
    if (arc_writes_pair(insn) && insn->a.kind == ARC_OPERAND_REGISTER) {
        set_register(step, insn->a.value + 1, outcome.high);
    }
    if (insn->sets_flags) {
        set_flags(step, outcome.written_flags, outcome.secret_flags);
    }
}

/* A load without a destination is a prefetch, whose address leaks as well. */
static void track_access(Step *step, XiseValue base, XiseValue offset)
{
    const ArcInsn *insn = step->insn;
    XiseValue sum = xise_sum(base, xise_shifted_left(offset, insn->scale));
    XiseValue address = insn->addressing == ARC_UPDATE_AFTER ? base : sum;
    unsigned bytes = memop_size(insn->size);
    uint32_t loaded = 0;

    if (insn->op == ARC_OP_ST) {
        xise_track_store(address, bytes, read_operand(step, insn->a).secret);
    } else {
        loaded = xise_track_load(address, bytes);
    }
    if (arc_updates_base(insn)) {
        write_operand(step, insn->b, sum.secret);
    }
    if (insn->op == ARC_OP_LD) {
        write_operand(step, insn->a,
                      insn->is_signed ? sextract32(loaded, 0, 8 * bytes)
                                      : loaded);
    }
}

static XiseValue table_entry(const Step *step, const uint32_t *base,
                             XiseValue index)
{
    return xise_sum(get(step, base), xise_shifted_left(index, 2));
}

static void track_frame(const Step *step)
{
    ArcFrame frame = step->insn->frame;
    bool enters = step->insn->op == ARC_OP_ENTER;
    unsigned words = arc_frame_words(frame);
    XiseValue base = get_register(step, frame.fp && !enters ? ARC_FP : ARC_SP);
    XiseValue address = { base.bits - (enters ? 4 * words : 0), base.secret };

    for (unsigned i = 0; i < words; i++, address.bits += 4) {
        unsigned reg = arc_frame_register(frame, i);

        if (enters) {
            xise_track_store(address, 4, xise_secrets.r[reg]);
        } else {
            set_register(step, reg, xise_track_load(address, 4));
        }
    }
    set_register(step, ARC_SP, xise_secret_mixed(base.secret));
    if (enters && frame.fp) {
        set_register(step, ARC_FP, xise_secrets.r[ARC_SP]);
    }
    if (frame.returns) {
        xise_find_if(xise_secrets.r[ARC_BLINK], XISE_LEAK_JUMP);
    }
}

uint32_t arc_secret_status32(void)
{
    return xise_secrets.zf << R_STATUS32_Z_SHIFT |
           xise_secrets.nf << R_STATUS32_N_SHIFT |
           xise_secrets.cf << R_STATUS32_C_SHIFT |
           xise_secrets.vf << R_STATUS32_V_SHIFT;
}

static void track_flag(const Step *step, uint32_t status32)
{
    set_flags(step, ARC_FLAG_Z | ARC_FLAG_N | ARC_FLAG_C | ARC_FLAG_V,
              FIELD_EX32(status32, STATUS32, Z) * ARC_FLAG_Z |
              FIELD_EX32(status32, STATUS32, N) * ARC_FLAG_N |
              FIELD_EX32(status32, STATUS32, C) * ARC_FLAG_C |
              FIELD_EX32(status32, STATUS32, V) * ARC_FLAG_V);
}

#include "track-machine.c.inc"

static void track_auxiliary(Step *step, XiseValue value, XiseValue number)
{
    XiseControl writable = arc_find_writable(step->env, number.bits);
    uint32_t old = number.bits == ARC_AUX_STATUS32 ? arc_secret_status32() : 0;

    xise_find_if(number.secret, XISE_LEAK_REGISTER_NUMBER);
    if (writable.word) {
        uint32_t *secret = xise_secret_of(step->env, writable.word);

        old = *secret;
        if (step->insn->op != ARC_OP_LR) {
            xise_track_word(secret,
                            (value.secret | step->doubt) & writable.mask);
        }
        /* Secret loop bounds decide where control flow jumps. */
        if (number.bits == ARC_AUX_LP_START || number.bits == ARC_AUX_LP_END) {
            xise_find_if(*secret, XISE_LEAK_JUMP);
        }
    } else if (ARC_IS_MACHINE && number.bits < ARC_AUX_COUNT) {
        old |= track_machine_aux(step, number.bits, value.secret);
    }
    write_operand(step, step->insn->a, old | xise_secret_mixed(number.secret));
}

static void track_unit(Step *step, XiseValue b, XiseValue c)
{
    const ArcInsn *insn = step->insn;
    const XiseOp *op = xise_op(insn->operation);
    XiseValue integer[XISE_INTEGER_FIELDS] = { [XISE_S] = b, [XISE_T] = c };
    uint32_t result;

    if (xise_reads_integer(op, XISE_D)) {
        integer[XISE_D] = read_operand(step, insn->a);
    }
    result = xise_track_operation(step->env, insn->operation, integer);
    if (xise_writes_integer(op)) {
        write_operand(step, insn->a, result);
    }
}

static void track_system_call(const Step *step)
{
    XiseValue argument[XISE_SYSTEM_CALL_ARGUMENTS] = {
        get_register(step, 0), get_register(step, 1), get_register(step, 2),
        get_register(step, 3), get_register(step, 4),
    };

    xise_track_system_call(get_register(step, ARC_SYSCALL_NUMBER), argument,
                           &step->env->r[0]);
    set_register(step, 0, 0);
}

/* Report a secret count once.  Later iterations treat it as public. */
static void track_loop_count(void)
{
    xise_find_if(xise_secrets.r[ARC_LP_COUNT], XISE_LEAK_LOOP);
    xise_secrets.r[ARC_LP_COUNT] = 0;
}

static void track_flow(Step *step, XiseValue b, XiseValue c)
{
    const ArcInsn *insn = step->insn;
    CPUArcState *env = step->env;
    XiseValue one = xise_public(1);

    switch (insn->op) {
    case ARC_OP_BR:
        xise_find_if(secret_test(insn->test, b, c), XISE_LEAK_BRANCH);
        break;
    case ARC_OP_DBNZ:
        xise_find_if(xise_secret_equal(b, one), XISE_LEAK_LOOP);
        write_operand(step, insn->a, xise_secret_difference(b, one));
        break;
    case ARC_OP_J:
    case ARC_OP_BI:
        xise_find_if(c.secret, XISE_LEAK_JUMP);
        break;
    case ARC_OP_JLI:
        xise_find_if(table_entry(step, &env->jli_base, c).secret,
                     XISE_LEAK_JUMP);
        break;
    case ARC_OP_EI:
        xise_find_if(table_entry(step, &env->ei_base, c).secret,
                     XISE_LEAK_JUMP);
        break;
    case ARC_OP_LP:
        track_loop_count();
        xise_track_word(&xise_secrets.lp_start, 0);
        xise_track_word(&xise_secrets.lp_end, 0);
        break;
    default:
        break;
    }
    if (ARC_IS_MACHINE && (insn->is_delayed || insn->op == ARC_OP_EI)) {
        xise_secrets.bta = 0;
    }
    /* A delayed call sets blink with its slot. */
    if (insn->links && !insn->is_delayed) {
        set_register(step, ARC_BLINK, 0);
    }
}

static void track_instruction(Step *step)
{
    const ArcInsn *insn = step->insn;
    XiseValue b = read_operand(step, insn->b);
    XiseValue c = read_operand(step, insn->c);
    uint32_t loaded;

    switch (insn->op) {
    case ARC_OP_NOP:
    case ARC_OP_BREAKPOINT:
        break;
    case ARC_OP_ADD ... ARC_OP_REM:
        track_compute(step, b, c);
        break;
    case ARC_OP_LD:
    case ARC_OP_ST:
        track_access(step, b, c);
        break;
    case ARC_OP_LDI:
        xise_find_if(step->doubt, XISE_LEAK_CONDITIONAL_ACCESS);
        loaded = xise_track_load(table_entry(step, &step->env->ldi_base, c), 4);
        write_operand(step, insn->a, loaded);
        break;
    case ARC_OP_EX:
        loaded = xise_track_load(c, 4);
        xise_track_store(c, 4, b.secret);
        write_operand(step, insn->a, loaded);
        break;
    case ARC_OP_ENTER:
    case ARC_OP_LEAVE:
        track_frame(step);
        break;
    case ARC_OP_LR ... ARC_OP_AEX:
        track_auxiliary(step, b, c);
        break;
    case ARC_OP_FLAG ... ARC_OP_TRAP:
        if (ARC_IS_MACHINE) {
            track_control(step, c);
        } else {
            track_flag(step, c.secret);
        }
        break;
    case ARC_OP_APEX:
    case ARC_OP_APEX_EXECUTE:
        track_unit(step, b, c);
        break;
    case ARC_OP_B ... ARC_OP_LP:
        track_flow(step, b, c);
        break;
    case ARC_OP_SYSCALL:
        if (!ARC_IS_MACHINE) {
            track_system_call(step);
        }
        break;
    default:
        xise_find(XISE_UNKNOWN_INSTRUCTION);
    }
}

static bool is_flow(ArcOp op)
{
    return op >= ARC_OP_B && op <= ARC_OP_LP;
}

void xise_target_track(CPUArchState *env, const void *decoded)
{
    const ArcInsn *insn = decoded;
    bool runs = true;
    Step step;

    if (insn->refusal != ARC_LEGAL) {
        return;
    }
    step.env = env;
    step.insn = insn;
    step.doubt = step.stepped = 0;
    if (env->slot == ARC_SLOT_CALL) {
        set_register(&step, ARC_BLINK, 0);
    }
    if (insn->condition != ARC_AL) {
        bool is_secret = secret_flags() & flags_read(insn->condition);

        runs = holds(env, insn->condition);
        if (is_flow(insn->op)) {
            xise_find_if(is_secret, XISE_LEAK_BRANCH);
        } else if (is_secret) {
            step.doubt = UINT32_MAX;
            runs = true;
        }
    }
    if (runs) {
        track_instruction(&step);
    }
    if (arc_is_loop_end(env, insn->pc + insn->length) &&
        env->slot < ARC_SLOT_JUMP) {
        track_loop_count();
        xise_track_write(&xise_secrets.r[ARC_LP_COUNT]);
    }
}

#include "track-site.c.inc"

/*
 * Follow secrets through RISC-V's instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "elf.h"
#include "flow.h"
#include "xise/observer/track.h"

enum { CSR_WRITE = 1, CSR_SET, CSR_CLEAR };

uint64_t xise_target_sp(CPUArchState *env)
{
    return env->gpr[xSP];
}

static XiseValue get(const CPURISCVState *env, unsigned reg)
{
    return (XiseValue){ env->gpr[reg], xise_secrets.gpr[reg] };
}

static void set(unsigned reg, target_ulong secret)
{
    if (reg) {
        xise_secrets.gpr[reg] = secret;
        xise_track_write(&xise_secrets.gpr[reg]);
    }
}

static target_ulong track_shift(const RiscvFlow *flow, XiseValue a, XiseValue b)
{
    unsigned mask = flow->is_narrow ? 31 : TARGET_LONG_BITS - 1;
    unsigned count = b.bits & mask;

    if (b.secret & mask) {
        return XISE_ALL_BITS;
    }
    switch (flow->op) {
    case FLOW_BSET:
    case FLOW_BCLR:
        return a.secret & ~BIT_ULL(count);
    case FLOW_BINV:
        return a.secret;
    case FLOW_BEXT:
        return a.secret >> count & 1;
    case FLOW_ROL:
        count = -count & mask;
        /* fall through */
    case FLOW_ROR:
        return mask == 31 ? ror32(a.secret, count) : ror64(a.secret, count);
    case FLOW_SLL:
        return a.secret << count;
    case FLOW_SRL:
        return (flow->is_narrow ? (uint32_t)a.secret : a.secret) >> count;
    default:
        return (flow->is_narrow ? (int32_t)a.secret
                                : (target_long)a.secret) >> count;
    }
}

static target_ulong track_arithmetic(const RiscvFlow *flow, XiseValue a,
                                     XiseValue b)
{
    const uint8_t *source = flow->registers.source;
    target_ulong either = a.secret | b.secret;

    if (flow->is_narrow) {
        either = (uint32_t)either;
    }
    switch (flow->op) {
    case FLOW_ADD:
        return xise_sum(a, b).secret;
    case FLOW_SUB:
        return source[0] == source[1] ? 0 : xise_secret_difference(a, b);
    case FLOW_AND:
        return xise_secret_and(a, b);
    case FLOW_OR:
        return xise_secret_or(a, b);
    case FLOW_XOR:
        return source[0] == source[1] ? 0 : either;
    case FLOW_ANDN:
        return xise_secret_and(a, xise_not(b));
    case FLOW_ORN:
        return xise_secret_or(a, xise_not(b));
    case FLOW_SLL ... FLOW_SRA:
    case FLOW_BSET ... FLOW_ROR:
        return track_shift(flow, a, b);
    case FLOW_SEXTB:
        return (int8_t)a.secret;
    case FLOW_SEXTH:
        return (int16_t)a.secret;
    case FLOW_ZEXTH:
        return (uint16_t)a.secret;
    case FLOW_REV8:
        return bswap64(a.secret) >> (64 - TARGET_LONG_BITS);
    case FLOW_SHADDUW:
        a = (XiseValue){ (uint32_t)a.bits, (uint32_t)a.secret };
        /* fall through */
    case FLOW_SHADD:
        return xise_sum(xise_shifted_left(a, flow->size), b).secret;
    case FLOW_SLT:
        return xise_secret_less(a, b);
    case FLOW_SLTU:
        return xise_secret_below(a, b);
    case FLOW_MUL:
        xise_track_multiplier(either);
        return xise_secret_upward(either);
    case FLOW_MULH:
        xise_track_multiplier(either);
        return xise_secret_mixed(either);
    case FLOW_DIV:
        xise_find_if(either, XISE_LEAK_DIVISION);
        return xise_secret_mixed(either);
    default:
        return xise_secret_mixed(either);
    }
}

/* Only the forms with two registers are marks. */
static bool is_mark(const RiscvFlow *flow)
{
    return (flow->op == FLOW_SLT || flow->op == FLOW_SLTU) &&
           !flow->registers.dest && flow->opcode & BIT(5);
}

static void track_compute(const RiscvFlow *flow, XiseValue a, XiseValue b)
{
    target_ulong secret = 0;

    if (unlikely(is_mark(flow))) {
        xise_track_mark(a, b, flow->op == FLOW_SLT);
    } else if (a.secret | b.secret) {
        b.bits += flow->imm;
        secret = track_arithmetic(flow, a, b);
    }
    set(flow->registers.dest, flow->is_narrow ? (int32_t)secret : secret);
}

static void track_access(const RiscvFlow *flow, XiseValue base, XiseValue data)
{
    XiseValue address = xise_sum(base, xise_public(flow->imm));
    unsigned bytes = 1 << flow->size;
    uint64_t old = 0;

    if (flow->op != FLOW_STORE) {
        old = xise_track_load(address, bytes);
        set(flow->registers.dest,
            flow->op == FLOW_SC ? 0 :
            flow->op == FLOW_LOADU ? old : sextract64(old, 0, 8 * bytes));
    }
    switch (flow->op) {
    case FLOW_STORE:
    case FLOW_SWAP:
        xise_track_store(address, bytes, data.secret);
        break;
    case FLOW_SC:
        xise_track_store(address, bytes, old | data.secret);
        break;
    case FLOW_AMO:
        xise_track_store(address, bytes, xise_secret_mixed(old | data.secret));
        break;
    default:
        break;
    }
}

/* Any other CSR is public, and must stay so. */
static void track_csr(CPURISCVState *env, const RiscvFlow *flow, XiseValue a)
{
    XiseControl control = xise_state_control(&env->xise, flow->imm);
    unsigned field = extract32(flow->opcode, 15, 5);
    uint32_t *secret;
    XiseValue old;

    if (!control.word) {
        xise_find_if(a.secret, XISE_UNKNOWN_INSTRUCTION);
        set(flow->registers.dest, 0);
        return;
    }
    secret = xise_secret_of(env, control.word);
    old = (XiseValue){ *control.word, *secret };
    if (flow->opcode & BIT(14)) {
        a = xise_public(field);
    }
    set(flow->registers.dest, old.secret);
    if (flow->size == CSR_WRITE) {
        xise_track_word(secret, a.secret & control.mask);
    } else if (field) {
        xise_track_word(secret, control.mask &
                        (flow->size == CSR_SET
                         ? xise_secret_or(old, a)
                         : xise_secret_and(old, xise_not(a))));
    }
}

static void track_system_call(CPURISCVState *env)
{
    XiseValue argument[] = { get(env, xA0), get(env, xA1), get(env, xA2) };

    xise_track_system_call(get(env, env->elf_flags & EF_RISCV_RVE ? xT0 : xA7),
                           argument, &env->gpr[xA0]);
    set(xA0, 0);
}

static void track_mmul(CPURISCVState *env, const RiscvFlow *flow)
{
    const uint8_t *source = flow->registers.source;
    unsigned length = extract32(flow->opcode, 25, 2) << 3 |
                      extract32(flow->opcode, 12, 3);
    XiseValue address[] = {
        get(env, source[3]), get(env, source[0]), get(env, source[1]),
        get(env, source[2]),
    };

    xise_track_mmul(env, address,
                    xise_mmul_words(length) * sizeof(target_ulong));
}

static void track_operation(CPURISCVState *env, XiseOperation operation)
{
    const XiseOpInfo *info = &xise_op_info[operation.op];
    XiseValue s = get(env, info->s == XISE_FIELD_GPR ? operation.s : 0);
    XiseValue t = get(env, info->t == XISE_FIELD_GPR ? operation.t : 0);

    set(info->d == XISE_FIELD_GPR ? operation.d : 0,
        xise_track_operation(operation, s, t));
}

/* The trace can still show its result. */
static void track_unknown(unsigned dest)
{
    xise_find(XISE_UNKNOWN_INSTRUCTION);
    if (dest < RISCV_XISE_F0) {
        set(dest, 0);
    } else {
        xise_track_write(&xise_secrets.fpr[dest - RISCV_XISE_F0]);
    }
}

void xise_target_track(CPUArchState *env, const void *decoded)
{
    const RiscvFlow *flow = decoded;
    XiseValue a, b;

    if (flow->op == FLOW_UNKNOWN) {
        track_unknown(flow->registers.dest);
        return;
    }
    if (flow->op == FLOW_OPERATION) {
        track_operation(env, flow->operation);
        return;
    }
    a = get(env, flow->registers.source[0]);
    b = get(env, flow->registers.source[1]);
    switch (flow->op) {
    case FLOW_CONSTANT:
        set(flow->registers.dest, 0);
        break;
    case FLOW_ADD ... FLOW_MIX:
        track_compute(flow, a, b);
        break;
    case FLOW_LOAD ... FLOW_AMO:
        track_access(flow, a, b);
        break;
    case FLOW_BEQ:
        xise_find_if(xise_secret_equal(a, b), XISE_LEAK_BRANCH);
        break;
    case FLOW_BLT:
        xise_find_if(xise_secret_less(a, b), XISE_LEAK_BRANCH);
        break;
    case FLOW_BLTU:
        xise_find_if(xise_secret_below(a, b), XISE_LEAK_BRANCH);
        break;
    case FLOW_JUMP:
        xise_find_if(a.secret, XISE_LEAK_JUMP);
        set(flow->registers.dest, 0);
        break;
    case FLOW_CSR:
        track_csr(env, flow, a);
        break;
    case FLOW_ECALL:
        track_system_call(env);
        break;
    case FLOW_MMUL:
        track_mmul(env, flow);
        break;
    default:
        break;
    }
}

XISE_TRACKER(track_any, RiscvFlow, true)

/* These are most of what a program runs. */
#define SPECIAL(OP) \
    XISE_TRACKER(track_##OP, RiscvFlow, insn.op == FLOW_##OP && !insn.is_narrow)
SPECIAL(ADD)
SPECIAL(SUB)
SPECIAL(AND)
SPECIAL(OR)
SPECIAL(XOR)
SPECIAL(SLL)
SPECIAL(SRL)
SPECIAL(SRA)
SPECIAL(SLTU)
SPECIAL(MUL)
SPECIAL(MULH)
SPECIAL(LOAD)
SPECIAL(STORE)

XiseTracker *riscv_xise_tracker(const RiscvFlow *flow)
{
    static XiseTracker *const special[FLOW_OPERATION + 1] = {
        [FLOW_ADD] = track_ADD,
        [FLOW_SUB] = track_SUB,
        [FLOW_AND] = track_AND,
        [FLOW_OR] = track_OR,
        [FLOW_XOR] = track_XOR,
        [FLOW_SLL] = track_SLL,
        [FLOW_SRL] = track_SRL,
        [FLOW_SRA] = track_SRA,
        [FLOW_SLTU] = track_SLTU,
        [FLOW_MUL] = track_MUL,
        [FLOW_MULH] = track_MULH,
        [FLOW_LOAD] = track_LOAD,
        [FLOW_STORE] = track_STORE,
    };

    return !flow->is_narrow && special[flow->op] ? special[flow->op]
                                                 : track_any;
}

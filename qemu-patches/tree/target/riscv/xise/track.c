/*
 * Follow secrets through RISC-V's instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "elf.h"
#include "track.h"

static XiseValue get(const CPURISCVState *env, unsigned reg)
{
    return riscv_xise_value(env, reg);
}

static void set(unsigned reg, target_ulong secret)
{
    riscv_xise_track_result(reg, secret);
}

uint64_t xise_target_sp(CPUArchState *env)
{
    return env->gpr[xSP];
}

/* A shift or rotation of @a by @b, or an operation on its bit number @b. */
static target_ulong track_shift(const RiscvInsn *insn, XiseValue a, XiseValue b)
{
    unsigned mask = insn->is_narrow ? 31 : TARGET_LONG_BITS - 1;
    unsigned count = b.bits & mask;

    if (b.secret & mask) {
        return XISE_ALL_BITS;
    }
    switch (insn->op) {
    case RISCV_OP_BSET:
    case RISCV_OP_BCLR:
        return a.secret & ~BIT_ULL(count);
    case RISCV_OP_BINV:
        return a.secret;
    case RISCV_OP_BEXT:
        return a.secret >> count & 1;
    case RISCV_OP_ROL:
        count = -count & mask;
        /* fall through */
    case RISCV_OP_ROR:
        return mask == 31 ? ror32(a.secret, count) : ror64(a.secret, count);
    case RISCV_OP_SLL:
        return a.secret << count;
    case RISCV_OP_SRL:
        return (insn->is_narrow ? (uint32_t)a.secret : a.secret) >> count;
    default:
        return (insn->is_narrow ? (int32_t)a.secret
                                : (target_long)a.secret) >> count;
    }
}

static target_ulong track_arithmetic(const RiscvInsn *insn, XiseValue a,
                                     XiseValue b)
{
    const uint8_t *source = insn->rs;
    target_ulong either = a.secret | b.secret;

    if (insn->is_narrow) {
        either = (uint32_t)either;
    }
    switch (insn->op) {
    case RISCV_OP_ADD:
        return xise_sum(a, b).secret;
    case RISCV_OP_SUB:
        /* A register minus or xor itself does not depend on its value. */
        return source[0] == source[1] ? 0 : xise_secret_difference(a, b);
    case RISCV_OP_AND:
        return xise_secret_and(a, b);
    case RISCV_OP_OR:
        return xise_secret_or(a, b);
    case RISCV_OP_XOR:
        return source[0] == source[1] ? 0 : either;
    case RISCV_OP_ANDN:
        return xise_secret_and(a, xise_not(b));
    case RISCV_OP_ORN:
        return xise_secret_or(a, xise_not(b));
    case RISCV_OP_SLL ... RISCV_OP_SRA:
    case RISCV_OP_BSET ... RISCV_OP_ROR:
        return track_shift(insn, a, b);
    case RISCV_OP_SEXTB:
        return (int8_t)a.secret;
    case RISCV_OP_SEXTH:
        return (int16_t)a.secret;
    case RISCV_OP_ZEXTH:
        return (uint16_t)a.secret;
    case RISCV_OP_REV8:
        return bswap64(a.secret) >> (64 - TARGET_LONG_BITS);
    case RISCV_OP_SHADDUW:
        a = (XiseValue){ (uint32_t)a.bits, (uint32_t)a.secret };
        /* fall through */
    case RISCV_OP_SHADD:
        return xise_sum(xise_shifted_left(a, insn->size), b).secret;
    case RISCV_OP_SLT:
        return xise_secret_less(a, b);
    case RISCV_OP_SLTU:
        return xise_secret_below(a, b);
    case RISCV_OP_MUL:
        xise_track_multiplier(either);
        return xise_secret_upward(either);
    case RISCV_OP_MULH:
        xise_track_multiplier(either);
        return xise_secret_mixed(either);
    case RISCV_OP_DIV:
        xise_find_if(either, XISE_LEAK_DIVISION);
        return xise_secret_mixed(either);
    default:
        return xise_secret_mixed(either);
    }
}

static void track_compute(const RiscvInsn *insn, XiseValue a, XiseValue b)
{
    target_ulong secret = 0;

    if (a.secret | b.secret) {
        b.bits += insn->imm;
        secret = track_arithmetic(insn, a, b);
    }
    set(insn->rd, insn->is_narrow ? (int32_t)secret : secret);
}

static void track_access(const RiscvInsn *insn, XiseValue base, XiseValue data)
{
    XiseValue address = xise_sum(base, xise_public(insn->imm));
    unsigned bytes = 1 << insn->size;
    uint64_t old = 0;

    if (insn->op != RISCV_OP_STORE) {
        old = xise_track_load(address, bytes);
        set(insn->rd,
            insn->op == RISCV_OP_SC ? 0 :
            insn->op == RISCV_OP_LOADU ? old : sextract64(old, 0, 8 * bytes));
    }
    switch (insn->op) {
    case RISCV_OP_STORE:
    case RISCV_OP_SWAP:
        xise_track_store(address, bytes, data.secret);
        break;
    case RISCV_OP_SC:
        /* It may fail, and leave the old value. */
        xise_track_store(address, bytes, old | data.secret);
        break;
    case RISCV_OP_AMO:
        xise_track_store(address, bytes, xise_secret_mixed(old | data.secret));
        break;
    default:
        break;
    }
}

static void track_system_call(CPURISCVState *env)
{
    /* On the whole machine the handler's own instructions are followed. */
#ifdef CONFIG_USER_ONLY
    XiseValue argument[XISE_SYSTEM_CALL_ARGUMENTS] = {
        get(env, xA0), get(env, xA1), get(env, xA2), get(env, xA3),
        get(env, xA4),
    };

    xise_track_system_call(get(env, env->elf_flags & EF_RISCV_RVE ? xT0 : xA7),
                           argument, &env->gpr[xA0]);
    set(xA0, 0);
#endif
}

static void track_unit(CPURISCVState *env, const RiscvInsn *insn)
{
    XiseOperation operation = insn->operation;
    const XiseValue integer[XISE_INTEGER_FIELDS] = {
        get(env, insn->rs[XISE_D]), get(env, insn->rs[XISE_S]),
        get(env, insn->rs[XISE_T]), get(env, insn->rs[XISE_U]),
    };

    set(insn->rd, xise_track_operation(env, operation, integer));
}

void xise_target_track(CPUArchState *env, const void *decoded)
{
    const RiscvInsn *insn = decoded;
    XiseValue a, b;

    if (insn->op == RISCV_OP_UNIT) {
        track_unit(env, insn);
        return;
    }
    if (insn->op == RISCV_OP_UNKNOWN || insn->op >= RISCV_OP_FLOAD) {
        riscv_xise_track_coarsely(env, *insn);
        return;
    }
    a = get(env, insn->rs[0]);
    b = get(env, insn->rs[1]);
    switch (insn->op) {
    case RISCV_OP_CONSTANT:
        set(insn->rd, 0);
        break;
    case RISCV_OP_ADD ... RISCV_OP_MIX:
        track_compute(insn, a, b);
        break;
    case RISCV_OP_MARK_SECRET:
    case RISCV_OP_MARK_PUBLIC:
        xise_track_mark(a, b, insn->op == RISCV_OP_MARK_SECRET);
        break;
    case RISCV_OP_LOAD ... RISCV_OP_AMO:
        track_access(insn, a, b);
        break;
    case RISCV_OP_BEQ:
        xise_find_if(xise_secret_equal(a, b), XISE_LEAK_BRANCH);
        break;
    case RISCV_OP_BLT:
        xise_find_if(xise_secret_less(a, b), XISE_LEAK_BRANCH);
        break;
    case RISCV_OP_BLTU:
        xise_find_if(xise_secret_below(a, b), XISE_LEAK_BRANCH);
        break;
    case RISCV_OP_JUMP:
        xise_find_if(a.secret, XISE_LEAK_JUMP);
        set(insn->rd, 0);
        break;
    case RISCV_OP_CSRRW ... RISCV_OP_CSRRC:
        riscv_xise_track_csr(env, *insn);
        break;
    case RISCV_OP_TRAP_RETURN:
        riscv_xise_track_trap_return(env, insn->imm);
        break;
    case RISCV_OP_ECALL:
        track_system_call(env);
        break;
    default:
        break;
    }
}

#include "track-site.c.inc"

/*
 * Keep hold of secrets in floating-point, vector and unknown instructions
 *
 * The checker does not know whether their time depends on their operands, so
 * each is a finding that makes the check fail.  Their results are still marked
 * if any input may be secret, so that traces and later findings stay sound.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "track.h"

/* Bits 31:20 of a vector load or store. */
FIELD(VACCESS, RS2, 0, 5)
FIELD(VACCESS, MODE, 6, 2)
FIELD(VACCESS, FIELDS, 9, 3)

/* With a unit stride, rs2 can ask for these. */
enum { WHOLE_REGISTERS = 8, MASK_REGISTER = 11 };

/*
 * One flag stands for all vector registers with vl and vtype, and one for the
 * accrued exception and saturation flags.  Neither is ever cleared.
 */
static bool vectors_are_secret, flags_are_secret;

bool riscv_xise_csr_is_secret(unsigned number)
{
    switch (number) {
    case CSR_FFLAGS:
    case CSR_FCSR:
    case CSR_VXSAT:
    case CSR_VCSR:
        return flags_are_secret;
    case CSR_VL:
    case CSR_VTYPE:
        return vectors_are_secret;
    default:
        return false;
    }
}

static uint64_t secret_of(unsigned reg)
{
    return reg < RISCV_F0 ? xise_secrets.gpr[reg]
                          : xise_secrets.fpr[reg - RISCV_F0];
}

static void set(unsigned reg, uint64_t secret)
{
    if (reg < RISCV_F0) {
        riscv_xise_track_result(reg, secret);
    } else {
        xise_track_save(&xise_secrets.fpr[reg - RISCV_F0], sizeof(secret));
        xise_secrets.fpr[reg - RISCV_F0] = secret;
        xise_track_write(&xise_secrets.fpr[reg - RISCV_F0]);
    }
}

static bool has_secret_source(const RiscvInsn *insn)
{
    for (int i = 0; i < XISE_MAX_SOURCES; i++) {
        unsigned reg = insn->rs[i];

        if (secret_of(reg) ||
            (insn->rs_are_pairs && reg && secret_of(reg + 1))) {
            return true;
        }
    }
    return false;
}

static void set_result(const RiscvInsn *insn, bool is_secret)
{
    set(insn->rd, -(uint64_t)is_secret);
    if (insn->rd_is_pair) {
        set(insn->rd + 1, -(uint64_t)is_secret);
    }
}

static void track_float_access(CPURISCVState *env, const RiscvInsn *insn)
{
    XiseValue base = riscv_xise_value(env, insn->rs[0]);
    target_ulong address = base.bits + insn->imm;
    unsigned bytes = 1 << insn->size;

    if (insn->op == RISCV_OP_FSTORE) {
        xise_shadow_set(address, bytes, secret_of(insn->rs[1]));
    } else {
        set(insn->rd, base.secret ? UINT64_MAX
                                  : xise_shadow_get(address, bytes));
    }
}

/* A mask may skip any element, so a store never makes memory public. */
static void track_vector_bytes(const RiscvInsn *insn, target_ulong address,
                               unsigned bytes)
{
    if (insn->op == RISCV_OP_VLOAD) {
        for (unsigned i = 0; i < bytes; i++) {
            vectors_are_secret |= xise_shadow_get(address + i, 1) != 0;
        }
    } else if (vectors_are_secret) {
        xise_shadow_fill(address, bytes, true);
    }
}

/* Element @i of the group that starts at v@first, with elements of @bytes. */
static uint64_t element(CPURISCVState *env, unsigned first, unsigned i,
                        unsigned bytes)
{
    unsigned bit = first * env_archcpu(env)->cfg.vlen + 8 * bytes * i;

    /* An illegal group may reach past the last register. */
    return extract64(env->vreg[bit / 64 % ARRAY_SIZE(env->vreg)], bit % 64,
                     8 * bytes);
}

static void track_vector_access(CPURISCVState *env, const RiscvInsn *insn)
{
    target_ulong base = env->gpr[insn->rs[0]];
    unsigned rs2 = FIELD_EX32(insn->imm, VACCESS, RS2);
    unsigned mode = FIELD_EX32(insn->imm, VACCESS, MODE);
    unsigned fields = FIELD_EX32(insn->imm, VACCESS, FIELDS) + 1;
    /* Of a data element, or in an indexed access of an index. */
    unsigned bytes = 1 << (insn->size & 3);

    if (mode == RISCV_UNIT_STRIDE) {
        track_vector_bytes(insn, base,
                           rs2 == WHOLE_REGISTERS
                           ? fields * env_archcpu(env)->cfg.vlen / 8
                           : rs2 == MASK_REGISTER ? DIV_ROUND_UP(env->vl, 8)
                                                  : fields * bytes * env->vl);
        return;
    }
    for (unsigned i = 0; i < env->vl; i++) {
        if (mode == RISCV_STRIDED) {
            track_vector_bytes(insn, base + i * env->gpr[rs2], fields * bytes);
        } else {
            track_vector_bytes(insn, base + element(env, rs2, i, bytes),
                               fields << FIELD_EX64(env->vtype, VTYPE, VSEW));
        }
    }
}

void riscv_xise_track_coarsely(CPURISCVState *env, RiscvInsn copy)
{
    const RiscvInsn *insn = &copy;
    bool is_secret = has_secret_source(insn);

    xise_find(XISE_UNKNOWN_INSTRUCTION);
    switch (insn->op) {
    case RISCV_OP_FLOAD:
    case RISCV_OP_FSTORE:
        track_float_access(env, insn);
        break;
    case RISCV_OP_VLOAD:
    case RISCV_OP_VSTORE:
        vectors_are_secret |= is_secret;
        track_vector_access(env, insn);
        break;
    case RISCV_OP_VECTOR:
        vectors_are_secret |= is_secret;
        flags_are_secret |= vectors_are_secret;
        set_result(insn, vectors_are_secret);
        break;
    default:
        flags_are_secret |= is_secret;
        set_result(insn, is_secret);
    }
}

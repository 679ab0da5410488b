/*
 * Translate small bodies into the guest's code, in place of interpreting them
 *
 * The body is evaluated partially.  The interpreter runs each step whose
 * sources are known, which unrolls loops and reads tables, and every other step
 * becomes TCG ops.  That works as long as each branch and each address is known,
 * and no step has more than 64 bits or can fault.  So with the constant 3,
 *
 *     by = table[constant]; return x ^ x >> by;
 *
 * becomes a shift by the value of table[3], and an xor.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/user/execute.h"
#include "xise/user/inline.h"

/*
 * TCG cannot split a block of one instruction that has too many temporaries.
 * It has 512 with its globals, and 128 slots to spill into.  Each op may give
 * the optimizer one more constant.
 */
#define MAX_TEMPS   96
#define MAX_OPS     256

/* These bound the time that a translation takes. */
#define MAX_LIMBS   512
#define MAX_STEPS   2048

typedef struct Evaluation {
    XiseRun *run;
    /* A value is known, and in @known, unless it has a temporary. */
    uint64_t known[MAX_LIMBS];
    TCGv_i64 temp[MAX_LIMBS];
} Evaluation;

static TCGv_i64 value_at(const Evaluation *e, unsigned limb)
{
    return e->temp[limb] ?: tcg_constant_i64(e->known[limb]);
}

/* The value at @limb becomes that of the temporary @temp, or NULL if known. */
static void assign(Evaluation *e, unsigned limb, TCGv_i64 temp)
{
    if (e->temp[limb]) {
        tcg_temp_free_i64(e->temp[limb]);
    }
    e->temp[limb] = temp;
}

static void gen_sign_extend(TCGv_i64 d, TCGv_i64 a, unsigned width)
{
    tcg_gen_sextract_i64(d, a, 0, width);
}

/* TCG leaves the result of a count above 63 unspecified. */
static void gen_shift(const Evaluation *e, const XiseStep *s, TCGv_i64 d)
{
    TCGv_i64 a = value_at(e, s->a), count = value_at(e, s->b);
    bool may_be_large = e->temp[s->b] || e->known[s->b] > 63;
    TCGv_i64 bounded = count;

    if (may_be_large) {
        bounded = tcg_temp_new_i64();
        tcg_gen_umin_i64(bounded, count, tcg_constant_i64(63));
    }
    if (s->op == XISE_STEP_ASHR) {
        gen_sign_extend(d, a, s->a_width);
        tcg_gen_sar_i64(d, d, bounded);
    } else {
        (s->op == XISE_STEP_SHL ? tcg_gen_shl_i64 : tcg_gen_shr_i64)(d, a,
                                                                     bounded);
        if (may_be_large) {
            tcg_gen_movcond_i64(TCG_COND_EQ, d, count, bounded, d,
                                tcg_constant_i64(0));
        }
    }
    if (may_be_large) {
        tcg_temp_free_i64(bounded);
    }
}

static void gen_signed_less(const XiseStep *s, TCGv_i64 d, TCGv_i64 a,
                            TCGv_i64 b)
{
    TCGv_i64 signed_b = tcg_temp_new_i64();

    gen_sign_extend(d, a, s->a_width);
    gen_sign_extend(signed_b, b, s->a_width);
    tcg_gen_setcond_i64(TCG_COND_LT, d, d, signed_b);
    tcg_temp_free_i64(signed_b);
}

/* @d is none of the sources, and may get bits above its width. */
static bool gen_result(const Evaluation *e, const XiseStep *s, TCGv_i64 d)
{
    static void (*const binary[])(TCGv_i64, TCGv_i64, TCGv_i64) = {
        [XISE_STEP_ADD] = tcg_gen_add_i64, [XISE_STEP_SUB] = tcg_gen_sub_i64,
        [XISE_STEP_MUL] = tcg_gen_mul_i64, [XISE_STEP_AND] = tcg_gen_and_i64,
        [XISE_STEP_OR] = tcg_gen_or_i64, [XISE_STEP_XOR] = tcg_gen_xor_i64,
    };
    TCGv_i64 a = value_at(e, s->a), b = value_at(e, s->b);

    switch (s->op) {
    case XISE_STEP_MOVE:
        tcg_gen_mov_i64(d, a);
        break;
    case XISE_STEP_EXTEND:
        gen_sign_extend(d, a, s->a_width);
        break;
    case XISE_STEP_ADD ... XISE_STEP_MUL:
    case XISE_STEP_AND ... XISE_STEP_XOR:
        binary[s->op](d, a, b);
        break;
    case XISE_STEP_SHL ... XISE_STEP_ASHR:
        gen_shift(e, s, d);
        break;
    case XISE_STEP_EQ:
        tcg_gen_setcond_i64(TCG_COND_EQ, d, a, b);
        break;
    case XISE_STEP_ULT:
        tcg_gen_setcond_i64(TCG_COND_LTU, d, a, b);
        break;
    case XISE_STEP_SLT:
        gen_signed_less(s, d, a, b);
        break;
    case XISE_STEP_SELECT:
        tcg_gen_movcond_i64(TCG_COND_NE, d, a, tcg_constant_i64(0), b,
                            value_at(e, s->c));
        break;
    case XISE_STEP_POPCOUNT:
        tcg_gen_ctpop_i64(d, a);
        break;
    case XISE_STEP_CLZ:
        tcg_gen_clzi_i64(d, a, 64);
        tcg_gen_subi_i64(d, d, 64 - s->a_width);
        break;
    case XISE_STEP_BSWAP:
        tcg_gen_bswap64_i64(d, a);
        tcg_gen_shri_i64(d, d, 64 - s->a_width);
        break;
    default:
        return false;
    }
    return true;
}

/* Whether a step's result can have no bit above its width. */
static bool fits(const XiseStep *s)
{
    return (s->op >= XISE_STEP_AND && s->op <= XISE_STEP_BSWAP) ||
           s->op == XISE_STEP_LSHR ||
           (s->op == XISE_STEP_MOVE && s->a_width <= s->d_width);
}

static bool has_known_sources(const Evaluation *e, const XiseStep *s)
{
    for (unsigned i = 1; i < s->operand_count; i++) {
        if (e->temp[s->operand[i]]) {
            return false;
        }
    }
    return true;
}

static bool compute(Evaluation *e, const XiseStep *s)
{
    TCGv_i64 d;
    bool is_done;

    if (has_known_sources(e, s)) {
        assign(e, s->d, NULL);
        return xise_run_step(e->run, s, e->known);
    }
    d = tcg_temp_new_i64();
    is_done = gen_result(e, s, d);
    if (!fits(s)) {
        tcg_gen_andi_i64(d, d, s->mask);
    }
    assign(e, s->d, d);
    return is_done;
}

/* The interpreter checks the access on its own copy of the state. */
static bool load_or_store(Evaluation *e, const XiseStep *s)
{
    typedef void Access(TCGv_i64, TCGv_ptr, tcg_target_long);
    static Access *const accesses[][2] = {
        [1] = { tcg_gen_ld8u_i64, tcg_gen_st8_i64 },
        [2] = { tcg_gen_ld16u_i64, tcg_gen_st16_i64 },
        [4] = { tcg_gen_ld32u_i64, tcg_gen_st32_i64 },
        [8] = { tcg_gen_ld_i64, tcg_gen_st_i64 },
    };
    const XiseDefinition *definition = e->run->definition;
    uint32_t address = e->known[s->a];
    unsigned index = (address - XISE_FIRST_OBJECT) / XISE_OBJECT_SPACING;
    unsigned size = s->d_width / 8, offset;
    bool is_store = s->op == XISE_STEP_STORE;

    if (e->temp[s->a] || address < XISE_FIRST_OBJECT || s->d_width > 64 ||
        !xise_run_step(e->run, s, e->known)) {
        return false;
    }
    if (index >= definition->variable_count) {
        assign(e, s->d, NULL);
        return true;
    }
    offset = offsetof(CPUArchState, xise.user.state) +
             4 * definition->variables[index].first_word +
             address % XISE_OBJECT_SPACING;
    if (HOST_BIG_ENDIAN || s->d_width % 8 || !accesses[size][is_store] ||
        offset % MIN(size, 4)) {
        return false;
    }
    if (!is_store) {
        assign(e, s->d, tcg_temp_new_i64());
    }
    accesses[size][is_store](value_at(e, s->d), cpu_env, offset);
    return true;
}

/* Returns the step that follows @s, or NULL if the body does not suit. */
static const XiseStep *evaluate(Evaluation *e, const XiseStep *s)
{
    const XiseStep *steps = e->run->definition->body.functions->steps;

    switch (s->op) {
    case XISE_STEP_MOVE ... XISE_STEP_BSWAP:
        return compute(e, s) ? s + 1 : NULL;
    case XISE_STEP_LOAD ... XISE_STEP_STORE:
        return load_or_store(e, s) ? s + 1 : NULL;
    case XISE_STEP_JUMP:
        return steps + s->d;
    case XISE_STEP_BRANCH:
        return e->temp[s->d] ? NULL : e->known[s->d] ? steps + s->a : s + 1;
    default:
        return NULL;
    }
}

static bool gen_steps(Evaluation *e, TCGv result)
{
    const XiseStep *s = e->run->definition->body.functions->steps;
    int most_temps = tcg_ctx->nb_temps + MAX_TEMPS;
    int most_ops = tcg_ctx->nb_ops + MAX_OPS;

    for (unsigned count = 0; s->op != XISE_STEP_RETURN; count++) {
        s = evaluate(e, s);
        if (!s || count == MAX_STEPS || tcg_ctx->nb_temps > most_temps ||
            tcg_ctx->nb_ops > most_ops) {
            return false;
        }
    }
    tcg_gen_trunc_i64_tl(result, s->d_width ? value_at(e, s->d)
                                            : tcg_constant_i64(0));
    return true;
}

static void pass_operands(Evaluation *e, XiseOperation operation,
                          const TCGv *source)
{
    const XiseDefinition *definition = e->run->definition;
    const XisePlace *parameter = definition->body.functions->values;

    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        if (definition->source[field] == XISE_OPERAND_CONSTANT) {
            e->known[parameter++->limb] = operation.imm;
        } else if (definition->source[field]) {
            TCGv_i64 value = tcg_temp_new_i64();

            tcg_gen_extu_tl_i64(value, source[field]);
            assign(e, parameter++->limb, value);
        }
    }
}

bool xise_gen_body(XiseOperation operation, TCGv result, const TCGv *source)
{
    static __thread XiseRun *run;
    const XiseOp *op = xise_op(operation);
    TCGOp *start = tcg_last_op();
    const XiseFunction *function;
    Evaluation e = { 0 };
    bool is_done;

    if (op->unit != &xise_user_unit || op->also_needs) {
        return false;
    }
    function = xise_definition_of(op)->body.functions;
    if (function->frame_limbs > MAX_LIMBS) {
        return false;
    }
    e.run = run = run ?: g_new0(XiseRun, 1);
    run->definition = xise_definition_of(op);
    run->work_left = XISE_MAX_WORK;
    memcpy(e.known, function->frame, function->frame_limbs * sizeof(uint64_t));

    pass_operands(&e, operation, source);
    is_done = gen_steps(&e, result);
    for (unsigned limb = 0; limb < function->frame_limbs; limb++) {
        assign(&e, limb, NULL);
    }
    if (!is_done) {
        tcg_remove_ops_after(start);
    }
    return is_done;
}

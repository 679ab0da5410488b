/*
 * Translate small bodies into the guest's code, in place of interpreting them
 *
 * The body is evaluated partially.  The interpreter runs each step whose
 * sources are known, which unrolls loops and reads tables, and every other step
 * becomes TCG ops.  That works as long as each branch is known, each access is
 * sure to stay in one variable or table, and no step has more than 64 bits or
 * can fault.  So with the constant 3,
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

/* Bounds on an unsigned value, both included. */
typedef struct Range {
    uint64_t least, most;
} Range;

typedef struct Evaluation {
    XiseRun *run;
    const XiseFunction *function;

    /* By limb.  A value is known unless it has a temporary, and so a range. */
    uint64_t known[MAX_LIMBS];
    TCGv_i64 temp[MAX_LIMBS];
    Range range[MAX_LIMBS];
    /* The step after which nothing needs the value, if that is certain. */
    const XiseStep *last_use[MAX_LIMBS];
} Evaluation;

static TCGv_i64 value_at(const Evaluation *e, unsigned limb)
{
    return e->temp[limb] ?: tcg_constant_i64(e->known[limb]);
}

static Range range_at(const Evaluation *e, unsigned limb)
{
    return e->temp[limb] ? e->range[limb]
                         : (Range){ e->known[limb], e->known[limb] };
}

static void free_temp(Evaluation *e, unsigned limb)
{
    if (e->temp[limb]) {
        tcg_temp_free_i64(e->temp[limb]);
        e->temp[limb] = NULL;
    }
}

static void assign(Evaluation *e, unsigned limb, TCGv_i64 temp, Range range)
{
    free_temp(e, limb);
    e->temp[limb] = temp;
    e->range[limb] = range;
}

/* *** Arithmetic *** */

/* The range of a step's result before it is cut to its width. */
static Range range_of(const Evaluation *e, const XiseStep *s)
{
    const Range any = { 0, UINT64_MAX };
    Range a = range_at(e, s->a), b = range_at(e, s->b);
    /* Sums and products of such numbers do not wrap. */
    bool are_small = (a.most | b.most) <= UINT32_MAX;

    switch (s->op) {
    case XISE_STEP_MOVE:
        return a;
    case XISE_STEP_ADD:
        return are_small ? (Range){ a.least + b.least, a.most + b.most } : any;
    case XISE_STEP_MUL:
        return are_small ? (Range){ a.least * b.least, a.most * b.most } : any;
    case XISE_STEP_SHL:
        return are_small && b.most <= 32 ? (Range){ 0, a.most << b.most } : any;
    case XISE_STEP_LSHR:
        return (Range){ 0, a.most >> MIN(b.least, 63) };
    case XISE_STEP_AND:
        return (Range){ 0, MIN(a.most, b.most) };
    case XISE_STEP_OR:
    case XISE_STEP_XOR:
        return (Range){ 0, UINT64_MAX >> clz64(a.most | b.most | 1) };
    case XISE_STEP_EQ ... XISE_STEP_BSWAP:
        return (Range){ 0, s->mask };
    default:
        return any;
    }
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
    Range range = range_of(e, s);
    TCGv_i64 d;
    bool is_done;

    if (has_known_sources(e, s)) {
        free_temp(e, s->d);
        return xise_run_step(e->run, s, e->known);
    }
    d = tcg_temp_new_i64();
    is_done = gen_result(e, s, d);
    if (range.most > s->mask) {
        tcg_gen_andi_i64(d, d, s->mask);
        range = (Range){ 0, s->mask };
    }
    assign(e, s->d, d, range);
    return is_done;
}

/* *** Variables and tables *** */

static unsigned object_of(uint32_t address)
{
    return (address - XISE_FIRST_OBJECT) / XISE_OBJECT_SPACING;
}

/* The interpreter tries the access at @address, on its copy of the state. */
static bool try_access(Evaluation *e, XiseStep s, uint32_t address,
                       uint64_t *loaded)
{
    uint64_t frame[] = { 0, address };

    s.d = 0;
    s.a = 1;
    if (address < XISE_FIRST_OBJECT || !xise_run_step(e->run, &s, frame)) {
        return false;
    }
    *loaded = frame[0];
    return true;
}

/* Where the host keeps the byte at @address, which is in the object @index. */
static TCGv_ptr gen_pointer(const XiseDefinition *definition, unsigned index,
                            TCGv_i64 address)
{
    int64_t start = XISE_FIRST_OBJECT + index * XISE_OBJECT_SPACING;
    TCGv_ptr pointer = tcg_temp_new_ptr();

    tcg_gen_trunc_i64_ptr(pointer, address);
    if (index < definition->variable_count) {
        tcg_gen_add_ptr(pointer, pointer, cpu_env);
        tcg_gen_addi_ptr(pointer, pointer,
                         offsetof(CPUArchState, xise.user.state) - start +
                         4 * definition->variables[index].first_word);
    } else {
        XiseBytes table =
            definition->body.tables[index - definition->variable_count];

        tcg_gen_addi_ptr(pointer, pointer, (uintptr_t)table.data - start);
    }
    return pointer;
}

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
    Range address = range_at(e, s->a);
    unsigned index = object_of(address.least);
    bool is_store = s->op == XISE_STEP_STORE;
    TCGv_ptr pointer;
    uint64_t loaded;

    if (HOST_BIG_ENDIAN || s->d_width > 64 || s->d_width % 8 ||
        !accesses[s->d_width / 8][is_store] ||
        object_of(address.most) != index ||
        !try_access(e, *s, address.least, &loaded) ||
        !try_access(e, *s, address.most, &loaded)) {
        return false;
    }
    if (index >= definition->variable_count && !e->temp[s->a]) {
        free_temp(e, s->d);
        e->known[s->d] = loaded;
        return true;
    }
    pointer = gen_pointer(definition, index, value_at(e, s->a));
    if (!is_store) {
        assign(e, s->d, tcg_temp_new_i64(), (Range){ 0, s->mask });
    }
    accesses[s->d_width / 8][is_store](value_at(e, s->d), pointer, 0);
    tcg_temp_free_ptr(pointer);
    return true;
}

/* *** The whole body *** */

/* Only the steps after the last jump are sure to run once, and in order. */
static void find_last_uses(Evaluation *e)
{
    const XiseStep *s = e->function->steps + e->function->step_count;

    while (s-- > e->function->steps && s->op != XISE_STEP_JUMP &&
           s->op != XISE_STEP_BRANCH) {
        for (unsigned i = 0; i < s->operand_count; i++) {
            e->last_use[s->operand[i]] = e->last_use[s->operand[i]] ?: s;
        }
    }
}

static void free_dead_temps(Evaluation *e, const XiseStep *s)
{
    for (unsigned i = 0; i < s->operand_count; i++) {
        if (e->last_use[s->operand[i]] == s) {
            free_temp(e, s->operand[i]);
        }
    }
}

/* Returns the step that follows @s, or NULL if the body does not suit. */
static const XiseStep *evaluate(Evaluation *e, const XiseStep *s)
{
    const XiseStep *steps = e->function->steps;

    switch (s->op) {
    case XISE_STEP_MOVE ... XISE_STEP_STORE:
        if (!(s->op < XISE_STEP_LOAD ? compute(e, s) : load_or_store(e, s))) {
            return NULL;
        }
        free_dead_temps(e, s);
        return s + 1;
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
    const XiseStep *s = e->function->steps;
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
    const XisePlace *parameter = e->function->values;

    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        if (definition->source[field] == XISE_OPERAND_CONSTANT) {
            e->known[parameter++->limb] = operation.imm;
        } else if (definition->source[field]) {
            TCGv_i64 value = tcg_temp_new_i64();

            tcg_gen_extu_tl_i64(value, source[field]);
            assign(e, parameter++->limb, value, (Range){ 0, UINT32_MAX });
        }
    }
}

bool xise_gen_body(XiseOperation operation, TCGv result, const TCGv *source)
{
    static __thread XiseRun *run;
    const XiseOp *op = xise_op(operation);
    TCGOp *start = tcg_last_op();
    const XiseFunction *function;
    Evaluation e;
    bool is_done;

    if (op->unit != &xise_user_unit || op->also_needs) {
        return false;
    }
    function = xise_definition_of(op)->body.functions;
    if (function->frame_limbs > MAX_LIMBS || function->step_count > MAX_STEPS) {
        return false;
    }
    e = (Evaluation){ .function = function };
    e.run = run = run ?: g_new0(XiseRun, 1);
    run->definition = xise_definition_of(op);
    run->work_left = XISE_MAX_WORK;
    memcpy(e.known, function->frame, function->frame_limbs * sizeof(uint64_t));

    find_last_uses(&e);
    pass_operands(&e, operation, source);
    is_done = gen_steps(&e, result);
    for (unsigned limb = 0; limb < function->frame_limbs; limb++) {
        free_temp(&e, limb);
    }
    if (!is_done) {
        tcg_remove_ops_after(start);
    }
    return is_done;
}

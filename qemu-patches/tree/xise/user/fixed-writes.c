/*
 * Prove that no secret decides which bytes of the program a body writes
 *
 * A value is secret if any step makes it from a secret, or under a secret
 * branch.  The proof fails at a write to the program's memory that has a secret
 * address or size, or lies under a secret branch.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitops.h"
#include "xise/user/branches.h"
#include "xise/user/fixed-writes.h"

/* After so many visits to steps, the proof is given up. */
#define MAX_VISITS 20000000

typedef struct Proof {
    const XiseFunction *function;
    int64_t visits_left;
    /* By limb: whether the value may point to none of the body's objects. */
    bool *is_foreign;
    bool *is_secret;
    /* By step: whether a secret may decide that it runs. */
    bool *is_controlled;
    bool has_changed;
} Proof;

static unsigned written_address(const XiseStep *s)
{
    return s->op == XISE_STEP_STORE ? s->a : s->d;
}

static void set_if(Proof *p, bool holds, bool *flag)
{
    p->has_changed |= holds && !*flag;
    *flag |= holds;
}

static bool makes_foreign(const Proof *p, const XiseStep *s)
{
    switch (s->op) {
    case XISE_STEP_ALLOCATE:
        return false;
    case XISE_STEP_MOVE:
        return p->is_foreign[s->a];
    case XISE_STEP_ADD:
        return p->is_foreign[s->a] && p->is_foreign[s->b];
    case XISE_STEP_SELECT:
        return p->is_foreign[s->b] || p->is_foreign[s->c];
    default:
        return true;
    }
}

static bool makes_secret(const Proof *p, const XiseStep *s)
{
    bool is_secret = s->op == XISE_STEP_LOAD || s->op == XISE_STEP_CALL;

    for (unsigned i = 1; i < s->operand_count; i++) {
        is_secret |= p->is_secret[s->operand[i]];
    }
    return is_secret;
}

static void mark_controlled(Proof *p, unsigned branch)
{
    g_autofree unsigned long *steps =
        xise_controlled_steps(p->function, branch);

    for (unsigned i = 0; i < p->function->step_count; i++) {
        set_if(p, test_bit(i, steps), &p->is_controlled[i]);
    }
    p->visits_left -= p->function->step_count;
}

static void propagate(Proof *p)
{
    for (unsigned i = 0; i < p->function->step_count && p->visits_left-- > 0;
         i++) {
        const XiseStep *s = &p->function->steps[i];

        if (xise_step_has_result(s)) {
            set_if(p, makes_foreign(p, s), &p->is_foreign[s->d]);
            set_if(p, p->is_controlled[i] || makes_secret(p, s),
                   &p->is_secret[s->d]);
        } else if (s->op == XISE_STEP_BRANCH && p->is_secret[s->d] &&
                   !p->is_controlled[i]) {
            mark_controlled(p, i);
        }
    }
}

/* At first, all values but those that some step makes from an object. */
static void find_foreign(Proof *p, unsigned object_count)
{
    const XiseFunction *function = p->function;

    for (unsigned limb = 0; limb < function->frame_limbs; limb++) {
        p->is_foreign[limb] = function->frame[limb] - XISE_FIRST_OBJECT >=
                              object_count * XISE_OBJECT_SPACING;
    }
    for (unsigned i = 0; i < function->step_count; i++) {
        const XiseStep *s = &function->steps[i];

        if (xise_step_has_result(s) && !function->frame[s->d] &&
            !makes_foreign(p, s)) {
            p->is_foreign[s->d] = false;
        }
    }
    for (unsigned i = 0; i < function->parameter_count; i++) {
        p->is_foreign[function->values[i].limb] = true;
    }
}

/* A helper may run under a secret branch, so it must not write such memory. */
static bool prove(const XiseDefinition *definition, unsigned index,
                  unsigned secret_fields, int64_t *visits_left)
{
    const XiseFunction *function = &definition->body.functions[index];
    g_autofree bool *is_foreign = g_new0(bool, function->frame_limbs);
    g_autofree bool *is_secret = g_new0(bool, function->frame_limbs);
    g_autofree bool *is_controlled = g_new0(bool, function->step_count);
    Proof p = { function, *visits_left, is_foreign, is_secret, is_controlled };
    const XisePlace *parameter = function->values;

    find_foreign(&p, definition->variable_count + definition->body.table_count);
    for (unsigned field = 0; !index && field < XISE_USER_OPERANDS; field++) {
        if (definition->source[field]) {
            is_secret[parameter++->limb] = secret_fields >> field & 1;
        }
    }
    do {
        p.has_changed = false;
        propagate(&p);
    } while (p.has_changed);
    *visits_left = p.visits_left;

    for (unsigned i = 0; i < function->step_count; i++) {
        const XiseStep *s = &function->steps[i];

        if (xise_step_writes(s) && is_foreign[written_address(s)] &&
            (index || is_controlled[i] || is_secret[written_address(s)] ||
             (s->op != XISE_STEP_STORE && is_secret[s->b]))) {
            return false;
        }
    }
    return p.visits_left > 0;
}

/* Whether any call may go to the instruction's own function. */
static bool may_call_instruction(const XiseFunction *function)
{
    for (unsigned i = 0; i < function->step_count; i++) {
        const XiseStep *s = &function->steps[i];

        /* A value that is no constant starts as 0. */
        if (s->op == XISE_STEP_CALL && function->frame[s->a] <= 1) {
            return true;
        }
    }
    return false;
}

bool xise_has_fixed_writes(const XiseDefinition *definition,
                           unsigned secret_fields)
{
    int64_t visits_left = MAX_VISITS;

    for (unsigned i = 0; i < definition->body.function_count; i++) {
        if (may_call_instruction(&definition->body.functions[i]) ||
            !prove(definition, i, secret_fields, &visits_left)) {
            return false;
        }
    }
    return true;
}

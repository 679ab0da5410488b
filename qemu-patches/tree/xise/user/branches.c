/*
 * What the branches of a body decide
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitmap.h"
#include "xise/user/branches.h"

/* Returns how many there are.  After a return comes the index @step_count. */
static unsigned find_successors(const XiseFunction *function, unsigned index,
                                unsigned next[2])
{
    const XiseStep *s = &function->steps[index];

    next[0] = s->op == XISE_STEP_JUMP ? s->d :
              s->op == XISE_STEP_BRANCH ? s->a :
              s->op == XISE_STEP_RETURN ? function->step_count : index + 1;
    next[1] = index + 1;
    return s->op == XISE_STEP_TRAP ? 0 : 1 + (s->op == XISE_STEP_BRANCH);
}

/*
 * Number the steps of a shortest way from @branch to a return, backwards: the
 * end gets 1.  Returns the number of @branch, which is 0 without such a way.
 */
static unsigned number_way_out(const XiseFunction *function, unsigned branch,
                               unsigned *number, unsigned *way)
{
    unsigned end = function->step_count, queued = 0, length = 0, next[2];
    g_autofree unsigned *queue = g_new(unsigned, end + 1);
    /* The step before each, plus 1. */
    g_autofree unsigned *before = g_new0(unsigned, end + 1);

    queue[queued++] = branch;
    for (unsigned i = 0; i < queued && !before[end]; i++) {
        for (unsigned n = find_successors(function, queue[i], next); n--;) {
            if (!before[next[n]] && next[n] != branch) {
                before[next[n]] = queue[i] + 1;
                queue[queued++] = next[n];
            }
        }
    }
    for (unsigned at = before[end] ? end + 1 : 0; at; at = before[at - 1]) {
        number[at - 1] = ++length;
        way[length] = at - 1;
    }
    return length;
}

/* The ways meet at the first step of one way out that no other way bypasses. */
unsigned long *xise_controlled_steps(const XiseFunction *function,
                                     unsigned branch)
{
    unsigned count = function->step_count + 1, next[2];
    g_autofree unsigned *number = g_new0(unsigned, count);
    g_autofree unsigned *way = g_new(unsigned, count + 1);
    g_autofree unsigned *stack = g_new(unsigned, count);
    unsigned long *controlled = bitmap_new(count);
    unsigned at = number_way_out(function, branch, number, way), farthest = at;

    if (!at) {
        bitmap_set(controlled, 0, function->step_count);
        return controlled;
    }
    do {
        unsigned depth = 0;

        set_bit(way[at], controlled);
        stack[depth++] = way[at];
        while (depth) {
            for (unsigned n = find_successors(function, stack[--depth], next);
                 n--;) {
                if (number[next[n]]) {
                    farthest = MIN(farthest, number[next[n]]);
                } else if (!test_and_set_bit(next[n], controlled)) {
                    stack[depth++] = next[n];
                }
            }
        }
    } while (--at > farthest);
    return controlled;
}

unsigned long *xise_merged_values(const XiseFunction *function)
{
    unsigned long *merged = bitmap_new(function->frame_limbs);
    g_autofree unsigned long *started = bitmap_new(function->frame_limbs);
    g_autofree unsigned long *updated = bitmap_new(function->frame_limbs);
    bool is_update = false;

    /* The updates are the moves just before a jump back. */
    for (unsigned i = function->step_count; i--;) {
        const XiseStep *s = &function->steps[i];

        if ((s->op == XISE_STEP_WIDE ? s->wide_op : s->op) != XISE_STEP_MOVE) {
            is_update = false;
        }
        if (s->op == XISE_STEP_JUMP) {
            is_update = s->d <= i;
        } else if (xise_step_has_result(s) &&
                   test_and_set_bit(s->d, is_update ? updated : started)) {
            set_bit(s->d, merged);
        }
    }
    return merged;
}

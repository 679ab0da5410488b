/*
 * The chain of calls, inferred from jumps and the stack pointer
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/calls.h"

/*
 * Three invariants bound the number of frames by the size of the guest's stack,
 * whatever the program does:
 *
 * - A frame's sp is never above that of the frame before it.
 * - Frames with the same sp come from different call instructions.
 * - The frames of one call and its tail calls are of different functions.
 */
XiseCallStack *xise_call_stack;

/* With more tasks than this, the one that has waited longest starts afresh. */
#define MAX_SUSPENDED 256

/* The suspended stacks, the latest first, and empty ones for reuse. */
static GQueue suspended, spare;

static const XiseCallListener *listener;

/* The jump whose delay slot is running. */
static const XiseSite *delayed;

/* Whether the previous instruction has returned from a trap. */
static bool has_returned;

static unsigned depth(void)
{
    return xise_call_stack->frames->len;
}

static XiseFrame *frame_at(unsigned index)
{
    return &g_array_index(xise_call_stack->frames, XiseFrame, index);
}

static XiseFrame *top(void)
{
    return frame_at(depth() - 1);
}

static void push(XiseFrame frame)
{
    g_array_append_val(xise_call_stack->frames, frame);
    if (listener) {
        listener->enter(top());
    }
}

/* Pop frames until @count are left. */
static void keep(unsigned count)
{
    while (depth() > count) {
        if (listener) {
            listener->leave(top());
        }
        xise_call_stack->frames->len--;
    }
}

/* The index of the innermost real call.  Later frames are its tail calls. */
static unsigned last_call(void)
{
    unsigned index = depth() - 1;

    while (frame_at(index)->was_jumped_to) {
        index--;
    }
    return index;
}

/* Pop the calls that were made with a lower sp than @sp, as after longjmp. */
static void unwind(uint64_t sp)
{
    while (top()->sp < sp) {
        keep(last_call());
    }
}

static void call(const XiseSite *caller, uint64_t return_address, uint64_t sp,
                 unsigned function)
{
    unwind(sp);
    /* If a call is repeated with the same sp, the earlier one was abandoned. */
    for (unsigned i = depth() - 1; i && frame_at(i)->sp == sp; i--) {
        if (frame_at(i)->caller == caller && !frame_at(i)->was_jumped_to) {
            keep(i);
        }
    }
    push((XiseFrame){ function, caller, return_address, sp });
}

/* A tail call, or any other way into @function that is no call or return. */
static void jump(const XiseSite *from, unsigned function, bool is_tail_call)
{
    XiseFrame frame = {
        function, from, top()->return_address, top()->sp, true
    };

    for (unsigned i = last_call(); i < depth(); i++) {
        if (frame_at(i)->function == function) {
            /* Count the tail call, but reuse the function's frame. */
            if (is_tail_call && i + 1 < depth()) {
                push(frame);
            }
            keep(i + 1);
            return;
        }
    }
    push(frame);
}

/* @from has passed control to @site.  @next is its fall-through address. */
static void transfer(const XiseSite *from, uint64_t next, const XiseSite *site,
                     uint64_t sp)
{
    bool has_left = site->function != top()->function;
    unsigned old_depth = depth();

    if (from->transfer == XISE_TRANSFER_CALL) {
        if (site->pc != next || has_left) {
            call(from, next, sp, site->function);
        }
        return;
    }
    if (site->pc == next && !has_left) {
        return;
    }
    if (site->pc == top()->return_address && last_call()) {
        keep(last_call());
    } else {
        /* A return to another address also ends the calls with exactly @sp. */
        unwind(from->transfer == XISE_TRANSFER_RETURN ? sp + 1 : sp);
    }
    jump(from, site->function,
         from->transfer == XISE_TRANSFER_NONE && depth() == old_depth);
}

/* *** Tasks and handlers *** */

static void use(XiseCallStack *stack)
{
    if (listener) {
        listener->change_stack(stack);
    }
    xise_call_stack = stack;
}

/* Empty the current stack, and put it aside for reuse. */
static void discard(void)
{
    keep(0);
    g_queue_push_head(&spare, xise_call_stack);
}

static void suspend(const XiseSite *last, uint64_t pc, uint64_t sp)
{
    if (!depth()) {
        discard();
        return;
    }
    xise_call_stack->last = last;
    xise_call_stack->delayed = delayed;
    xise_call_stack->pc = pc;
    xise_call_stack->sp = sp;
    g_queue_push_head(&suspended, xise_call_stack);
    if (suspended.length > MAX_SUSPENDED) {
        use(g_queue_pop_tail(&suspended));
        discard();
    }
}

/* A task that switches by itself goes on with the return from its last call. */
static void suspend_in_call(const XiseSite *last)
{
    suspend(last, top()->return_address, top()->sp);
}

/* Go on with a suspended @stack, or a new one.  Return its last site. */
static const XiseSite *resume(XiseCallStack *stack)
{
    if (stack) {
        g_queue_remove(&suspended, stack);
    } else {
        stack = g_queue_pop_head(&spare) ?: g_new0(XiseCallStack, 1);
        *stack = (XiseCallStack){
            stack->frames ?: g_array_new(false, false, sizeof(XiseFrame)),
            .listeners_data = stack->listeners_data,
        };
    }
    use(stack);
    delayed = stack->delayed;
    return stack->last;
}

/* Tasks are told apart by their sp. */
static XiseCallStack *find_suspended(uint64_t sp)
{
    for (GList *link = suspended.head; link; link = link->next) {
        XiseCallStack *stack = link->data;

        if (stack->sp == sp) {
            return stack;
        }
    }
    return NULL;
}

static void leave_by_trap_return(const XiseSite *last)
{
    if (xise_call_stack->is_handler) {
        discard();
    } else {
        suspend_in_call(last);
    }
}

/*
 * These two change the stack if the return at @last has led to another task.
 * They return the site after which @site runs on the stack that is now current.
 */

static const XiseSite *after_trap_return(const XiseSite *last,
                                         const XiseSite *site, uint64_t sp)
{
    /* Start-up code returns from no trap, in order to change the mode. */
    if (!xise_call_stack->is_handler && !find_suspended(sp) &&
        site->function == top()->function) {
        return last;
    }
    leave_by_trap_return(last);
    return resume(find_suspended(sp));
}

static const XiseSite *after_return(const XiseSite *last, const XiseSite *site,
                                    uint64_t sp)
{
    XiseCallStack *stack = find_suspended(sp);
    bool resumes = stack && stack->pc == site->pc;
    bool starts = site->starts_function && site->pc != top()->return_address;

    if (!resumes && !starts) {
        return last;
    }
    if (resumes) {
        /* Make it the latest, so that it is not the one to be dropped. */
        g_queue_remove(&suspended, stack);
        g_queue_push_head(&suspended, stack);
    }
    suspend_in_call(last);
    return resume(resumes ? stack : NULL);
}

void xise_calls_trap(CPUArchState *env, const XiseSite *last, uint64_t pc)
{
    if (has_returned) {
        leave_by_trap_return(last);
    } else {
        suspend(last, pc, xise_target_sp(env));
    }
    has_returned = false;
    resume(NULL);
    xise_call_stack->is_handler = true;
}

void xise_calls_return_from_trap(void)
{
    has_returned = true;
}

/* *** Instructions *** */

void xise_calls_start(const XiseCallListener *wanted)
{
    listener = wanted;
    resume(NULL);
}

/* Whether the next instruction is the target of a return. */
static bool is_returning(const XiseSite *previous)
{
    const XiseSite *from = delayed ?: previous;

    return from && from->transfer == XISE_TRANSFER_RETURN &&
           (delayed || !from->is_delayed);
}

void xise_calls_follow(CPUArchState *env, const XiseSite *previous,
                       const XiseSite *site)
{
    uint64_t sp = xise_target_sp(env);
    const XiseSite *from;

    if (unlikely(has_returned)) {
        has_returned = false;
        previous = after_trap_return(previous, site, sp);
    }
    if (is_returning(previous) && unlikely(sp != top()->sp)) {
        previous = after_return(previous, site, sp);
    }
    from = delayed ?: previous;
    if (unlikely(!previous)) {
        push((XiseFrame){ .function = site->function, .sp = UINT64_MAX });
    } else if (!delayed && previous->is_delayed) {
        delayed = previous;
    } else {
        delayed = NULL;
        if (from->transfer != XISE_TRANSFER_NONE ||
            site->function != top()->function) {
            transfer(from, previous->pc + previous->length, site, sp);
        }
    }
}

bool xise_calls_in_delay_slot(void)
{
    return delayed;
}

void xise_calls_finish(void)
{
    discard();
    while (suspended.length) {
        use(g_queue_pop_head(&suspended));
        discard();
    }
    has_returned = false;
    resume(NULL);
}

/*
 * Where the cycles go: by instruction, by call and by chain of calls
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/profile.h"

/* Past this number of call chains, a new one is counted as its caller's. */
#define MAX_CHAINS 100000

/* All calls from one instruction to one function. */
typedef struct Call {
    const XiseSite *caller;
    unsigned function;
    uint64_t times;
    /* Inclusive.  Recursive calls are left out, so nothing counts twice. */
    XiseCounts counts;
    uint64_t stack;
} Call;

/* A node of the flame graph.  A recursive call reuses the earlier node. */
typedef struct Chain {
    struct Chain *parent;
    unsigned function;
    unsigned number;
    uint64_t cycles;
} Chain;

/* What the profile adds to a XiseFrame. */
typedef struct Activation {
    Call *call;
    Chain *chain;
    XiseCounts at_entry;
    uint64_t entry_depth, peak_depth;
} Activation;

/* What the profile adds to a XiseCallStack. */
typedef struct Task {
    /* Of this stack alone, so a call's counts leave out what interrupts it. */
    XiseCounts total;
    GArray *activations;
    Activation *innermost;
    /* For each function, its number of frames. */
    unsigned *frames_of;
} Task;

static XiseState *xise;
static unsigned function_count;

/* That of xise_call_stack.  It is a copy, which saves an indirection. */
static Task task;

/* The model's counts after the last instruction. */
static struct {
    uint64_t cycles, bank_cycles, stalls;
    XiseCoprocessorUse coprocessor;
} seen;

static GHashTable *calls, *chain_set;
static GPtrArray *chains;

static guint hash_call(gconstpointer key)
{
    const Call *call = key;

    return g_direct_hash(call->caller) + call->function;
}

static gboolean is_same_call(gconstpointer first, gconstpointer second)
{
    const Call *a = first, *b = second;

    return a->caller == b->caller && a->function == b->function;
}

static guint hash_chain(gconstpointer key)
{
    const Chain *chain = key;

    return g_direct_hash(chain->parent) * 31 + chain->function;
}

static gboolean is_same_chain(gconstpointer first, gconstpointer second)
{
    const Chain *a = first, *b = second;

    return a->parent == b->parent && a->function == b->function;
}

void xise_profile_start(XiseState *state, unsigned functions)
{
    xise = state;
    calls = g_hash_table_new(hash_call, is_same_call);
    chain_set = g_hash_table_new(hash_chain, is_same_chain);
    chains = g_ptr_array_new();
    function_count = functions;
}

static void add_use(XiseCoprocessorUse *sum, XiseCoprocessorUse now,
                    XiseCoprocessorUse then)
{
    sum->cycles += now.cycles - then.cycles;
    sum->slice_cycles += now.slice_cycles - then.slice_cycles;
}

void xise_profile_count(XiseSite *site, unsigned instructions)
{
    XiseTiming *timing = &xise->timing;
    XiseCounts *total = &task.total;
    uint64_t cycles = timing->now - seen.cycles;

    site->counts.cycles += cycles;
    site->counts.instructions += instructions;
    total->cycles += cycles;
    total->instructions += instructions;
    seen.cycles = timing->now;
    if (timing->bank_cycles != seen.bank_cycles) {
        site->counts.bank_cycles += timing->bank_cycles - seen.bank_cycles;
        total->bank_cycles += timing->bank_cycles - seen.bank_cycles;
        seen.bank_cycles = timing->bank_cycles;
    }
    if (timing->coprocessor) {
        XiseCoprocessorUse use = timing->coprocessor->use(xise);

        add_use(&site->counts.coprocessor, use, seen.coprocessor);
        add_use(&total->coprocessor, use, seen.coprocessor);
        seen.coprocessor = use;
    }
    if (timing->stalls != seen.stalls) {
        uint64_t stalls = timing->stalls - seen.stalls;

        site->counts.stalls[timing->stall_cause] += stalls;
        total->stalls[timing->stall_cause] += stalls;
        seen.stalls = timing->stalls;
    }
    task.innermost->chain->cycles += cycles;
    if (xise->stack.depth > task.innermost->peak_depth) {
        task.innermost->peak_depth = xise->stack.depth;
    }
}

bool xise_profile_is_behind(void)
{
    return xise->timing.now != seen.cycles;
}

static Call *find_call(const XiseFrame *frame)
{
    Call wanted, *call;

    wanted.caller = frame->caller;
    wanted.function = frame->function;
    call = g_hash_table_lookup(calls, &wanted);
    if (!call) {
        call = g_new(Call, 1);
        *call = (Call){ frame->caller, frame->function };
        g_hash_table_add(calls, call);
    }
    return call;
}

static Chain *find_chain(Chain *parent, unsigned function)
{
    Chain wanted = { parent, function, chains->len };
    Chain *chain;

    for (chain = task.frames_of[function] ? parent : NULL; chain;
         chain = chain->parent) {
        if (chain->function == function) {
            return chain;
        }
    }
    chain = g_hash_table_lookup(chain_set, &wanted);
    if (!chain && (chains->len < MAX_CHAINS || !parent)) {
        chain = g_memdup2(&wanted, sizeof(wanted));
        g_hash_table_add(chain_set, chain);
        g_ptr_array_add(chains, chain);
    }
    return chain ?: parent;
}

static void enter(const XiseFrame *frame)
{
    Activation activation = {
        .call = find_call(frame),
        .chain = find_chain(task.innermost ? task.innermost->chain : NULL,
                            frame->function),
        .at_entry = task.total,
        .entry_depth = xise->stack.depth,
        .peak_depth = xise->stack.depth,
    };

    activation.call->times++;
    task.frames_of[frame->function]++;
    g_array_append_val(task.activations, activation);
    task.innermost = &g_array_index(task.activations, Activation,
                                    task.activations->len - 1);
}

static void add_since(XiseCounts *sum, const XiseCounts *then)
{
    const XiseCounts *total = &task.total;

    sum->cycles += total->cycles - then->cycles;
    sum->instructions += total->instructions - then->instructions;
    sum->bank_cycles += total->bank_cycles - then->bank_cycles;
    add_use(&sum->coprocessor, total->coprocessor, then->coprocessor);
    for (int kind = 0; kind < XISE_MAX_KINDS; kind++) {
        sum->stalls[kind] += total->stalls[kind] - then->stalls[kind];
    }
}

static void leave(const XiseFrame *frame)
{
    Activation *left = task.innermost;
    Activation *outer = --task.activations->len ? left - 1 : NULL;
    Call *call = left->call;

    if (!--task.frames_of[frame->function]) {
        add_since(&call->counts, &left->at_entry);
    }
    call->stack = MAX(call->stack, left->peak_depth - left->entry_depth);
    if (outer) {
        outer->peak_depth = MAX(outer->peak_depth, left->peak_depth);
    }
    task.innermost = outer;
}

static void change_stack(XiseCallStack *next)
{
    if (xise_call_stack) {
        *(Task *)xise_call_stack->listeners_data = task;
    }
    if (next->listeners_data) {
        task = *(Task *)next->listeners_data;
    } else {
        next->listeners_data = g_new(Task, 1);
        task = (Task){
            .activations = g_array_new(false, false, sizeof(Activation)),
            .frames_of = g_new0(unsigned, function_count),
        };
    }
}

const XiseCallListener xise_profile_listener = { enter, leave, change_stack };

static void put_counts(JSONWriter *json, const XiseCounts *counts)
{
    json_writer_uint64(json, "cycles", counts->cycles);
    json_writer_uint64(json, "instructions", counts->instructions);
    json_writer_uint64(json, "bank_cycles", counts->bank_cycles);
    if (counts->coprocessor.cycles) {
        json_writer_uint64(json, "coprocessor_cycles",
                           counts->coprocessor.cycles);
        json_writer_uint64(json, "slice_cycles",
                           counts->coprocessor.slice_cycles);
    }
    json_writer_start_object(json, "stalls");
    for (int kind = 0; kind < xise_row_count; kind++) {
        if (counts->stalls[kind]) {
            json_writer_uint64(json, xise_rows[kind]->name,
                               counts->stalls[kind]);
        }
    }
    json_writer_end_object(json);
}

static void put_site(gpointer key, gpointer value, gpointer json)
{
    const XiseSite *site = key;

    if (site->counts.instructions || site->counts.cycles) {
        json_writer_start_object(json, NULL);
        json_writer_uint64(json, "address", site->pc);
        put_counts(json, &site->counts);
        json_writer_end_object(json);
    }
}

static void put_call(gpointer key, gpointer value, gpointer json)
{
    const Call *call = key;

    json_writer_start_object(json, NULL);
    if (call->caller) {
        json_writer_uint64(json, "address", call->caller->pc);
    }
    json_writer_uint64(json, "function", call->function);
    json_writer_uint64(json, "times", call->times);
    json_writer_uint64(json, "stack", call->stack);
    put_counts(json, &call->counts);
    json_writer_end_object(json);
}

static void put_chain(gpointer element, gpointer json)
{
    const Chain *chain = element;

    json_writer_start_object(json, NULL);
    if (chain->parent) {
        json_writer_uint64(json, "parent", chain->parent->number);
    }
    json_writer_uint64(json, "function", chain->function);
    json_writer_uint64(json, "cycles", chain->cycles);
    json_writer_end_object(json);
}

void xise_profile_report(JSONWriter *json, GHashTable *sites)
{
    json_writer_start_object(json, "profile");
    json_writer_start_array(json, "sites");
    g_hash_table_foreach(sites, put_site, json);
    json_writer_end_array(json);
    json_writer_start_array(json, "calls");
    g_hash_table_foreach(calls, put_call, json);
    json_writer_end_array(json);
    json_writer_start_array(json, "chains");
    g_ptr_array_foreach(chains, put_chain, json);
    json_writer_end_array(json);
    json_writer_end_object(json);
}

/*
 * Hand every instruction to the profile, the trace and the check
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/profile.h"
#include "xise/observer/track.h"

bool xise_is_observed;
bool xise_observer_reads_cycles;
XiseSite *xise_current_site;
XiseQuiet xise_quiet;

static XiseObserverSettings settings;
static CPUArchState *observed;
static GHashTable *sites;

static guint hash_site(gconstpointer site)
{
    return g_int64_hash(&((const XiseSite *)site)->pc);
}

static gboolean is_same_site(gconstpointer first, gconstpointer second)
{
    const XiseSite *a = first, *b = second;

    return a->pc == b->pc && a->encoding == b->encoding;
}

void xise_observer_start(CPUArchState *env, const XiseObserverSettings *wanted)
{
    xise_is_observed = true;
    xise_observer_reads_cycles = wanted->profiles || wanted->traces;
    settings = *wanted;
    observed = env;
    sites = g_hash_table_new(hash_site, is_same_site);
    if (settings.profiles) {
        xise_profile_start(&env->xise, settings.function_starts->len + 1);
    }
    xise_calls_start(settings.profiles ? &xise_profile_listener : NULL);
    if (settings.checks) {
        xise_findings_start(settings.multiplier_leaks);
    }
}

/* The number of functions that start at or below @pc. */
static unsigned function_at(uint64_t pc)
{
    unsigned low = 0, high = settings.function_starts->len;

    while (low < high) {
        unsigned middle = low + (high - low) / 2;

        if (g_array_index(settings.function_starts, uint64_t, middle) <= pc) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

XiseSite *xise_site(uint64_t pc, unsigned length)
{
    XiseSite wanted = { pc, xise_peek(pc, length), length, function_at(pc) };
    XiseSite *site = g_hash_table_lookup(sites, &wanted);

    if (!site) {
        site = g_memdup2(&wanted, sizeof(wanted));
        site->starts_function = !pc || function_at(pc - 1) != site->function;
        site->text = settings.traces ? xise_trace_text(site) : NULL;
        g_hash_table_add(sites, site);
    }
    return site;
}

/* Account for @site.  Its cycles and results are known when the next starts. */
static inline void complete(XiseSite *site)
{
    if (!site) {
        /* What a core saves on entering a trap is no instruction's result. */
        xise_trace_drop_results();
        return;
    }
#ifdef CONFIG_USER_ONLY
    if (unlikely(xise_is_in_system_call)) {
        xise_track_after_system_call();
    }
#endif
    if (settings.profiles) {
        xise_profile_count(site, 1);
    }
    if (settings.traces) {
        xise_trace_line(observed, site);
    }
}

void xise_observe(CPUArchState *env, XiseSite *site)
{
    /* Like the cycle counts, the observer covers only the first thread. */
    if (env != observed) {
        return;
    }
    complete(xise_current_site);
    if (!xise_is_quiet(env, site)) {
        xise_calls_follow(env, xise_current_site, site);
        xise_quiet.env = xise_calls_in_delay_slot() ? NULL : env;
        xise_quiet.function = site->function;
    }
    if (!xise_is_uneventful(site)) {
        xise_quiet.env = NULL;
    }
    xise_current_site = site;
    if (settings.checks || settings.traces) {
        xise_undo_forget();
        xise_target_track(env, site->decoded);
    }
}

/* Account for the last instruction now.  The next has no previous one. */
static const XiseSite *break_off(void)
{
    XiseSite *last = xise_current_site;

    complete(last);
    xise_current_site = NULL;
    xise_quiet.env = NULL;
    return last;
}

void xise_observer_trap(uint64_t pc, bool is_fault)
{
    /* If a fetch has faulted, the last instruction is another, and is done. */
    if (is_fault && xise_current_site && xise_current_site->pc == pc) {
        xise_undo();
        xise_trace_drop_results();
    }
    xise_calls_trap(observed, break_off(), pc);
}

void xise_observer_return(void)
{
    xise_calls_return_from_trap();
    xise_quiet.env = NULL;
}

void xise_observer_reset(void)
{
    break_off();
    xise_calls_finish();
    memset(xise_units_state(&xise_secrets.xise), 0, XISE_UNITS_BYTES);
}

/* The run has ended after the cycles of a trap's entry, before its handler. */
static void count_entry(void)
{
    CPUState *cpu = env_cpu(observed);
    XiseSite *site = xise_site((target_ulong)cpu->cc->get_pc(cpu), 0);

    xise_calls_follow(observed, NULL, site);
    xise_profile_count(site, 0);
}

void xise_observer_finish(JSONWriter *json)
{
    /* The last instruction has not ended, so it has no results. */
#ifdef CONFIG_USER_ONLY
    xise_is_in_system_call = false;
#endif
    xise_trace_drop_results();
    break_off();
    if (settings.profiles && xise_profile_is_behind()) {
        count_entry();
    }
    xise_calls_finish();
    if (settings.profiles) {
        xise_profile_report(json, sites);
    }
    if (settings.checks) {
        xise_findings_report(json);
    }
    if (settings.traces) {
        xise_trace_report(json);
    }
}

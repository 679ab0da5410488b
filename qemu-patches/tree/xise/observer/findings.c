/*
 * The check for constant time: the marks that it starts from, and its findings
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/calls.h"
#include "xise/observer/track.h"

/* Of a longer chain of calls, the innermost are kept. */
#define MAX_CALLERS 64

/*
 * Findings at one instruction are distinct if this many innermost callers
 * differ.  So a leak in a library routine is reported for each of its callers.
 */
#define TELLING_CALLERS 4

typedef struct Finding {
    const XiseSite *site;
    const char *kind;   /* from names[] or a XiseLeak, so pointers compare */

    /* How many executions showed it, and the cycle of the last of them. */
    uint64_t times;
    uint64_t last;

    /* The call chain at its first occurrence, the innermost call first. */
    uint64_t callers[MAX_CALLERS];
    unsigned depth;
} Finding;

static const char *const names[XISE_FINDING_COUNT] = {
    [XISE_LEAK_BRANCH]             = "branch",
    [XISE_LEAK_JUMP]               = "jump",
    [XISE_LEAK_LOOP]               = "loop",
    [XISE_LEAK_LOAD]               = "load",
    [XISE_LEAK_STORE]              = "store",
    [XISE_LEAK_CONDITIONAL_ACCESS] = "conditional-access",
    [XISE_LEAK_REGISTER_NUMBER]    = "register-number",
    [XISE_LEAK_DIVISION]           = "division",
    [XISE_LEAK_MULTIPLICATION]     = "multiplication",
    [XISE_LEAK_SYSTEM_CALL]        = "system-call",
    [XISE_LEAK_CONTROL]            = "control",
    [XISE_LEAK_DEVICE]             = "device",
    [XISE_UNKNOWN_INSTRUCTION]     = "unknown-instruction",
    [XISE_UNKNOWN_SYSTEM_CALL]     = "unknown-system-call",
    [XISE_UNKNOWN_PAGING]          = "unknown-paging",
    [XISE_BAD_MARK]                = "bad-mark",
};

bool xise_multiplier_leaks;

/* The same findings: to look them up, and in the order of their discovery. */
static GHashTable *finding_set;
static GPtrArray *findings;
static uint64_t marked_bytes;
static bool constant_was_marked;

static guint hash_finding(gconstpointer finding)
{
    const Finding *a = finding;

    return g_direct_hash(a->site) + a->callers[0];
}

static gboolean is_same_finding(gconstpointer first, gconstpointer second)
{
    const Finding *a = first, *b = second;

    return a->site == b->site && a->kind == b->kind &&
           !memcmp(a->callers, b->callers, TELLING_CALLERS * sizeof(uint64_t));
}

void xise_findings_start(bool multiplier_leaks)
{
    xise_multiplier_leaks = multiplier_leaks;
    finding_set = g_hash_table_new(hash_finding, is_same_finding);
    findings = g_ptr_array_new();
}

static void describe(Finding *finding, const char *kind)
{
    const GArray *stack = xise_call_stack->frames;
    const XiseFrame *frames = &g_array_index(stack, XiseFrame, 0);

    *finding = (Finding){
        .site = xise_current_site,
        .kind = kind,
        .last = XISE_NEVER,
        .depth = stack->len - 1,
    };
    for (unsigned i = 0; i < MIN(finding->depth, MAX_CALLERS); i++) {
        finding->callers[i] = frames[finding->depth - i].caller->pc;
    }
}

static void find(const char *kind)
{
    CPUArchState *env = current_cpu->env_ptr;
    Finding wanted, *finding;

    /* Between two instructions, as on entering a trap, there is no site. */
    if (!findings || !xise_current_site) {
        return;
    }
    describe(&wanted, kind);
    finding = g_hash_table_lookup(finding_set, &wanted);
    if (!finding) {
        finding = g_memdup2(&wanted, sizeof(wanted));
        g_hash_table_add(finding_set, finding);
        g_ptr_array_add(findings, finding);
    }
    /* An instruction that traps has passed no secret on. */
    if (kind == names[XISE_UNKNOWN_INSTRUCTION]) {
        xise_track_save(&finding->times, sizeof(finding->times));
    }
    finding->times += finding->last != env->xise.timing.now;
    finding->last = env->xise.timing.now;
}

void xise_find(XiseFinding finding)
{
    find(names[finding]);
}

void xise_find_in_unit(const XiseUnit *unit)
{
    find(unit->leak.name);
}

void xise_track_mark(XiseValue address, XiseValue size, bool is_secret)
{
    if (!findings) {
        return;
    }
    if (address.secret || size.secret ||
        !xise_memory_exists(address.bits, size.bits)) {
        xise_find(XISE_BAD_MARK);
        return;
    }
    xise_shadow_fill(address.bits, size.bits, is_secret);
    if (is_secret && size.bits) {
        marked_bytes += size.bits;
        constant_was_marked |= xise_memory_is_constant(address.bits);
    }
}

static void put_finding(gpointer element, gpointer json)
{
    const Finding *finding = element;

    if (!finding->times) {
        return;
    }
    json_writer_start_object(json, NULL);
    json_writer_str(json, "kind", finding->kind);
    json_writer_uint64(json, "address", finding->site->pc);
    json_writer_uint64(json, "times", finding->times);
    json_writer_uint64(json, "depth", finding->depth);
    json_writer_start_array(json, "callers");
    for (unsigned i = 0; i < MIN(finding->depth, MAX_CALLERS); i++) {
        json_writer_uint64(json, NULL, finding->callers[i]);
    }
    json_writer_end_array(json);
    json_writer_end_object(json);
}

void xise_findings_report(JSONWriter *json)
{
    json_writer_start_object(json, "check");
    json_writer_uint64(json, "marked_bytes", marked_bytes);
    json_writer_bool(json, "secret_was_read", xise_secret_was_read);
    json_writer_bool(json, "constant_was_marked", constant_was_marked);
    json_writer_start_array(json, "findings");
    g_ptr_array_foreach(findings, put_finding, json);
    json_writer_end_array(json);
    json_writer_end_object(json);
}

/*
 * Find the addresses in the program's memory that a body computes from secrets
 *
 * A body's own tables are within the core, but the program's memory is not.  So
 * a secret index there is a leak, as it is for a load.  Hardware takes both
 * ways of a branch and then chooses, so a secret branch makes a value secret
 * only where its ways meet.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitmap.h"
#include "xise/observer/track.h"
#include "xise/user/branches.h"
#include "xise/user/flow.h"
#include "xise/user/public-state.h"

/* What is secret. */
static struct {
    const XiseInputs *inputs;
    /* For each byte of the state, at the start. */
    bool state[XISE_USER_BYTES];
    /* For each value, by its first limb. */
    bool *limbs;
    /* For each byte that the run has written. */
    XiseWrites bytes;
    /* The objects that it has written at a secret index. */
    DECLARE_BITMAP(objects, XISE_OBJECTS);
} secrets;

/* The steps that a secret branch controls, while the run is among them. */
typedef struct Region {
    const XiseStep *branch;
    const XiseFunction *function;
    bool *secret;           /* the values of its frame */
    const unsigned long *steps, *merged;
} Region;

static GArray *regions;

/* *** Memory *** */

static unsigned object_at(uint32_t address)
{
    return (address - XISE_FIRST_OBJECT) / XISE_OBJECT_SPACING;
}

static bool is_secret_byte(const XiseDefinition *definition, uint32_t address)
{
    const XiseLine *line = xise_writes_find(&secrets.bytes, address);
    unsigned offset = address % XISE_LINE_BYTES, object = object_at(address);

    if (address >= XISE_FIRST_OBJECT && test_bit(object, secrets.objects)) {
        return true;
    }
    if (line && line->written >> offset & 1) {
        return line->data[offset];
    }
    if (address < XISE_FIRST_OBJECT) {
        return xise_shadow_get(address, 1);
    }
    return object < definition->variable_count &&
           secrets.state[4 * definition->variables[object].first_word +
                         address % XISE_OBJECT_SPACING];
}

static void mark_bytes(uint32_t address, uint32_t size, bool is_secret)
{
    for (uint32_t at = address; at != address + size; at++) {
        XiseLine *line = xise_writes_line(&secrets.bytes, at);

        line->written |= 1ull << at % XISE_LINE_BYTES;
        line->data[at % XISE_LINE_BYTES] = is_secret;
    }
}

/* An access whose address or size is secret. */
static void note_index(uint32_t address, XiseFinding finding)
{
    if (address < XISE_FIRST_OBJECT) {
        xise_find(finding);
    } else if (finding == XISE_LEAK_STORE) {
        set_bit(object_at(address), secrets.objects);
    }
}

static void follow_copy(const XiseRun *run, uint32_t to, uint32_t from,
                        uint32_t size, bool is_all_secret)
{
    for (uint32_t i = 0; i < size; i++) {
        uint32_t at = to - from < size ? size - 1 - i : i;

        mark_bytes(to + at, 1, is_all_secret ||
                               is_secret_byte(run->definition, from + at));
    }
}

/* *** Branches *** */

/* The innermost one, if it is in the frame of @secret. */
static Region *find_region(const bool *secret)
{
    Region *last = regions->len
                   ? &g_array_index(regions, Region, regions->len - 1) : NULL;

    return last && last->secret == secret ? last : NULL;
}

static void enter_region(const XiseBody *body, const XiseStep *branch,
                         bool *secret)
{
    /* The bitmaps of each branch and of each function. */
    static GHashTable *known;
    const XiseFunction *function = body->functions;
    Region new = { branch, .secret = secret };

    for (unsigned i = 0; i < regions->len; i++) {
        const Region *open = &g_array_index(regions, Region, i);

        if (open->branch == branch && open->secret == secret) {
            return;
        }
    }
    while (branch < function->steps ||
           branch >= function->steps + function->step_count) {
        function++;
    }
    known = known ?: g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(known, branch)) {
        g_hash_table_insert(known, (void *)branch, xise_controlled_steps(
                                function, branch - function->steps));
    }
    if (!g_hash_table_contains(known, function)) {
        g_hash_table_insert(known, (void *)function,
                            xise_merged_values(function));
    }
    new.function = function;
    new.steps = g_hash_table_lookup(known, branch);
    new.merged = g_hash_table_lookup(known, function);
    g_array_append_val(regions, new);
}

/*
 * The address that the write @s adds its offsets to, or 0.  It is a constant,
 * or was allocated, and then is in @v.
 */
static uint32_t find_base(const XiseFunction *function, const XiseStep *s,
                          const uint64_t *v)
{
    unsigned base = s->op == XISE_STEP_STORE ? s->a : s->d;

    while (!function->frame[base] && s > function->steps) {
        s--;
        if (!xise_step_has_result(s) || s->d != base) {
            continue;
        }
        if (s->op != XISE_STEP_ADD && s->op != XISE_STEP_MOVE) {
            return s->op == XISE_STEP_ALLOCATE ? v[base] : 0;
        }
        base = s->a;
    }
    return function->frame[base];
}

/* What the other way would have changed is secret too. */
static void leave_region(const Region *region, const uint64_t *v)
{
    const XiseFunction *function = region->function;
    unsigned count = function->step_count;

    for (unsigned i = find_first_bit(region->steps, count); i < count;
         i = find_next_bit(region->steps, count, i + 1)) {
        const XiseStep *s = &function->steps[i];

        /* A value that is no constant starts as 0. */
        if (xise_step_has_result(s)) {
            region->secret[s->d] = true;
        } else if (s->op == XISE_STEP_STORE && function->frame[s->a]) {
            mark_bytes(function->frame[s->a], DIV_ROUND_UP(s->d_width, 8),
                       true);
        } else if (xise_step_writes(s)) {
            uint32_t base = find_base(function, s, v);

            if (base >= XISE_FIRST_OBJECT) {
                set_bit(object_at(base), secrets.objects);
            }
        }
    }
    g_array_set_size(regions, regions->len - 1);
}

/* Returns the region that @s is in, within its own function. */
static const Region *follow_control(const XiseBody *body, const XiseStep *s,
                                    const uint64_t *v, bool *secret)
{
    const Region *region;

    while ((region = find_region(secret))) {
        bool is_within = test_bit(s - region->function->steps, region->steps);

        if (is_within && s->op != XISE_STEP_RETURN) {
            break;
        }
        if (is_within && s->d_width) {
            secret[s->d] = true;
        }
        leave_region(region, v);
    }
    if (s->op == XISE_STEP_BRANCH && secret[s->d]) {
        enter_region(body, s, secret);
    }
    return find_region(secret);
}

/* *** Steps *** */

static void follow_step(XiseRun *run, const XiseStep *s, const uint64_t *v)
{
    const XiseDefinition *definition = run->definition;
    bool *secret = secrets.limbs + (v - run->frames);
    unsigned bytes = DIV_ROUND_UP(s->d_width, 8), object;
    const Region *region = follow_control(&definition->body, s, v, secret);
    bool is_controlled = regions->len, result = false;

    switch (s->op == XISE_STEP_WIDE ? s->wide_op : s->op) {
    case XISE_STEP_JUMP ... XISE_STEP_TRAP:
        return;
    case XISE_STEP_SELECT:
        result = secret[s->a] || secret[v[s->a] ? s->b : s->c];
        break;
    case XISE_STEP_LOAD:
        result = secret[s->a];
        if (result) {
            note_index(v[s->a], XISE_LEAK_LOAD);
        }
        for (unsigned i = 0; i < bytes && !result; i++) {
            result = is_secret_byte(definition, v[s->a] + i);
        }
        break;
    case XISE_STEP_STORE:
        if (secret[s->a]) {
            note_index(v[s->a], XISE_LEAK_STORE);
        }
        mark_bytes(v[s->a], bytes, secret[s->d] || is_controlled);
        return;
    case XISE_STEP_COPY:
    case XISE_STEP_FILL:
        if (secret[s->d] || secret[s->b]) {
            note_index(v[s->d], XISE_LEAK_STORE);
        }
        if (s->op == XISE_STEP_FILL) {
            mark_bytes(v[s->d], v[s->b], secret[s->a] || is_controlled);
            return;
        }
        if (secret[s->a] || secret[s->b]) {
            note_index(v[s->a], XISE_LEAK_LOAD);
        }
        follow_copy(run, v[s->d], v[s->a], v[s->b],
                    secret[s->a] || is_controlled);
        return;
    case XISE_STEP_ALLOCATE:
        object = definition->variable_count + definition->body.table_count +
                 run->allocation_count;
        clear_bit(object, secrets.objects);
        mark_bytes(XISE_FIRST_OBJECT + object * XISE_OBJECT_SPACING, v[s->a],
                   false);
        break;
    default:
        for (unsigned i = 1; i < s->operand_count; i++) {
            result |= secret[s->operand[i]];
        }
    }
    secret[s->d] = result || (region && test_bit(s->d, region->merged));
}

static void follow_entry(XiseRun *run, size_t first, size_t count)
{
    const XisePlace *parameter = run->definition->body.functions->values;

    memset(secrets.limbs + first, false, count);
    for (unsigned field = 0; !first && field < XISE_USER_OPERANDS; field++) {
        const uint64_t *source = secrets.inputs->source[field];

        /* A secret pointer operand is a finding already. */
        if (run->definition->source[field]) {
            secrets.limbs[parameter++->limb] =
                run->definition->source[field] != XISE_OPERAND_POINTER &&
                (source[0] || source[1]);
        }
    }
}

static void follow_passing(size_t to, size_t from)
{
    secrets.limbs[to] = secrets.limbs[from];
}

static void note_state(const XiseRun *run, unsigned index)
{
    const XiseVariable *variable = &run->definition->variables[index];
    bool *is_secret = secrets.state + 4 * variable->first_word;

    for (unsigned at = 0; at < variable->bytes; at++) {
        is_secret[at] = is_secret_byte(
            run->definition,
            XISE_FIRST_OBJECT + index * XISE_OBJECT_SPACING + at);
    }
    xise_note_public_state(variable, run->inputs.state, secrets.state);
}

void xise_find_secret_addresses(const XiseRun *real, const XiseInputs *inputs,
                                const XiseInputs *secret)
{
    static const XiseFlow flow = { follow_step, follow_entry, follow_passing };
    static XiseRun run = { .flow = &flow };
    g_autofree bool *limbs = g_new(bool, real->frames_capacity);

    secrets.inputs = secret;
    regions = regions ?: g_array_new(false, false, sizeof(Region));
    secrets.limbs = limbs;
    xise_writes_clear(&secrets.bytes);
    bitmap_zero(secrets.objects, XISE_OBJECTS);
    run.definition = real->definition;
    run.memory = real->memory;
    run.inputs = *inputs;
    run.work_left = XISE_MAX_WORK;
    for (unsigned i = 0; i < run.definition->variable_count; i++) {
        xise_recall_public_state(&run.definition->variables[i], inputs->state,
                                 secret->state, secrets.state);
    }
    xise_run(&run);
    for (unsigned i = 0; i < run.definition->variable_count; i++) {
        note_state(&run, i);
    }
}

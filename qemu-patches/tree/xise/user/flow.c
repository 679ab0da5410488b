/*
 * Find the addresses in the program's memory that a body computes from secrets
 *
 * A body's own tables are within the core, but the program's memory is not.  So
 * a secret index there is a leak, as it is for a load.  A branch or a select
 * passes on only the secrets of what it chooses, as hardware can take both
 * ways.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitmap.h"
#include "xise/observer/track.h"
#include "xise/user/flow.h"

/* What is secret. */
static struct {
    const XiseInputs *inputs, *start;   /* their secret bits, and values */
    /* For each value, by its first limb. */
    bool *limbs;
    /* For each byte that the run has written. */
    XiseWrites bytes;
    /* The objects that it has written at a secret index. */
    DECLARE_BITMAP(objects, XISE_OBJECTS);
} secrets;

/*
 * An instruction that reads a secret makes all its variables secret, even a
 * counter or a pointer.  So this notes the bytes that no secret has flowed to,
 * for as long as they keep their values.
 */
static struct {
    bool holds;
    uint8_t value;
} untouched[XISE_USER_BYTES];

static bool starts_secret(unsigned byte)
{
    return secrets.inputs->state[byte] &&
           !(untouched[byte].holds &&
             untouched[byte].value == secrets.start->state[byte]);
}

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
           starts_secret(4 * definition->variables[object].first_word +
                         address % XISE_OBJECT_SPACING);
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
                        uint32_t size, bool has_secret_index)
{
    for (uint32_t i = 0; i < size; i++) {
        uint32_t at = to - from < size ? size - 1 - i : i;

        mark_bytes(to + at, 1, has_secret_index ||
                               is_secret_byte(run->definition, from + at));
    }
}

static void follow_step(XiseRun *run, const XiseStep *s, const uint64_t *v)
{
    const XiseDefinition *definition = run->definition;
    bool *secret = secrets.limbs + (v - run->frames);
    unsigned bytes = DIV_ROUND_UP(s->d_width, 8), object;
    bool result = false;

    switch (s->op == XISE_STEP_WIDE ? s->wide_op : s->op) {
    case XISE_STEP_JUMP ... XISE_STEP_TRAP:
        return;
    case XISE_STEP_SELECT:
        result = secret[v[s->a] ? s->b : s->c];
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
        mark_bytes(v[s->a], bytes, secret[s->d]);
        return;
    case XISE_STEP_COPY:
    case XISE_STEP_FILL:
        if (secret[s->d] || secret[s->b]) {
            note_index(v[s->d], XISE_LEAK_STORE);
        }
        if (s->op == XISE_STEP_FILL) {
            mark_bytes(v[s->d], v[s->b], secret[s->a]);
            return;
        }
        if (secret[s->a] || secret[s->b]) {
            note_index(v[s->a], XISE_LEAK_LOAD);
        }
        follow_copy(run, v[s->d], v[s->a], v[s->b], secret[s->a]);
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
    secret[s->d] = result;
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

static void note_untouched(const XiseRun *run)
{
    const XiseDefinition *definition = run->definition;

    for (unsigned i = 0; i < definition->variable_count; i++) {
        for (unsigned at = 0; at < definition->variables[i].bytes; at++) {
            unsigned byte = 4 * definition->variables[i].first_word + at;

            untouched[byte].holds = !is_secret_byte(
                definition, XISE_FIRST_OBJECT + i * XISE_OBJECT_SPACING + at);
            untouched[byte].value = run->inputs.state[byte];
        }
    }
}

void xise_find_secret_addresses(const XiseRun *real, const XiseInputs *inputs,
                                const XiseInputs *secret)
{
    static const XiseFlow flow = { follow_step, follow_entry, follow_passing };
    static XiseRun run = { .flow = &flow };
    g_autofree bool *limbs = g_new(bool, real->frames_capacity);

    secrets.inputs = secret;
    secrets.start = inputs;
    secrets.limbs = limbs;
    xise_writes_clear(&secrets.bytes);
    bitmap_zero(secrets.objects, XISE_OBJECTS);
    run.definition = real->definition;
    run.memory = real->memory;
    run.inputs = *inputs;
    run.work_left = XISE_MAX_WORK;
    xise_run(&run);
    note_untouched(&run);
}

/*
 * A body's accesses: to its own objects, and to the program's memory
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitops.h"
#include "qemu/bswap.h"
#include "xise/user/run.h"

/* The work of an access, beyond that for its bytes. */
enum { OBJECT_WORK = 6, PROGRAM_WORK = 16, NEW_LINE_WORK = 64 };

/* copy and fill go through a buffer of this size. */
#define CHUNK_BYTES 256

#define OUTSIDE "outside its variables, tables and arrays"

static const char *verb(bool is_write)
{
    return is_write ? "writes" : "reads";
}

static unsigned use_of(bool is_write)
{
    return is_write ? XISE_MAY_WRITE : XISE_MAY_READ;
}

/* *** The body's own objects *** */

static bool is_inside(XiseRun *run, uint32_t offset, uint32_t size,
                      bool is_write, const char *object, uint32_t bytes)
{
    return (uint64_t)offset + size <= bytes ||
           xise_run_fault(run, "%s %u byte%s at offset %u of %s, which has %u",
                          verb(is_write), size, size == 1 ? "" : "s", offset,
                          object, bytes);
}

static uint8_t *in_variable(XiseRun *run, const XiseVariable *variable,
                            uint32_t offset, uint32_t size, bool is_write)
{
    unsigned first = 4 * variable->first_word + offset;

    if (!is_inside(run, offset, size, is_write, variable->name,
                   variable->bytes)) {
        return NULL;
    }
    if (!(variable->use & use_of(is_write))) {
        xise_run_fault(run, "%s %s through a bad pointer", verb(is_write),
                       variable->name);
        return NULL;
    }
    for (unsigned i = first; run->notes_use && i < first + size; i++) {
        if (is_write) {
            run->use_of_state[i] |= XISE_WAS_WRITTEN;
        } else if (!run->use_of_state[i]) {
            run->use_of_state[i] = XISE_WAS_READ;
        }
    }
    run->work_left -= size / 2;
    return run->inputs.state + first;
}

/* The bytes of an access that is not empty, or NULL after a fault. */
static uint8_t *in_object(XiseRun *run, uint32_t address, uint32_t size,
                          bool is_write)
{
    const XiseDefinition *definition = run->definition;
    unsigned index = (address - XISE_FIRST_OBJECT) / XISE_OBJECT_SPACING;
    uint32_t offset = address % XISE_OBJECT_SPACING;

    run->work_left -= OBJECT_WORK + MIN(size, XISE_OBJECT_SPACING) / 8;
    if (index < definition->variable_count) {
        return in_variable(run, &definition->variables[index], offset, size,
                           is_write);
    }
    index -= definition->variable_count;
    if (index < definition->body.table_count) {
        XiseBytes table = definition->body.tables[index];

        if (is_write) {
            xise_run_fault(run, "writes to a constant table");
            return NULL;
        }
        return is_inside(run, offset, size, false, "a table", table.size)
               ? (uint8_t *)table.data + offset : NULL;
    }
    index -= definition->body.table_count;
    if (index < run->allocation_count) {
        XiseAllocation local = run->allocations[index];

        return is_inside(run, offset, size, is_write, "a local object",
                         local.size) ? run->heap + local.offset + offset : NULL;
    }
    xise_run_fault(run, "%s 0x%x, " OUTSIDE, verb(is_write), address);
    return NULL;
}

static bool allocate(XiseRun *run, uint64_t size, uint64_t *address)
{
    unsigned count = run->allocation_count;
    unsigned index = run->definition->variable_count +
                     run->definition->body.table_count + count;
    XiseAllocation *local = &run->allocations[count];
    uint32_t offset = count ? local[-1].offset + local[-1].size : 0;

    if (index == XISE_OBJECTS) {
        return xise_run_fault(run, "has more than %u objects at once",
                              XISE_OBJECTS);
    }
    if (size >= XISE_OBJECT_SPACING) {
        return xise_run_fault(run, "makes an object of %" PRIu64 " bytes, and "
                              "the limit is %u", size, XISE_OBJECT_SPACING - 1);
    }
    if (offset + size >= run->heap_capacity) {
        run->heap_capacity = pow2ceil(offset + size + 1);
        run->heap = g_realloc(run->heap, run->heap_capacity);
    }
    memset(run->heap + offset, 0, size);
    *local = (XiseAllocation){ offset, size };
    run->allocation_count++;
    *address = XISE_FIRST_OBJECT + index * XISE_OBJECT_SPACING;
    run->work_left -= OBJECT_WORK + size / 8;
    return true;
}

/* *** The program's memory *** */

/* Bytes that the run has written come from its line, and not from memory. */
static bool read_in_line(XiseRun *run, uint32_t address, uint8_t *data,
                         unsigned size)
{
    const XiseLine *line = xise_writes_find(&run->writes, address);

    while (size) {
        unsigned offset = address % XISE_LINE_BYTES;
        uint64_t written = line ? line->written >> offset : 0;
        unsigned part = MIN(size, ctz64(written & 1 ? ~written : written));

        if (written & 1) {
            memcpy(data, line->data + offset, part);
        } else if (!run->memory->read(run, address, data, part)) {
            return false;
        }
        address += part;
        data += part;
        size -= part;
    }
    return true;
}

static bool write_in_line(XiseRun *run, uint32_t address, const uint8_t *data,
                          unsigned size)
{
    unsigned offset = address % XISE_LINE_BYTES;
    XiseLine *line;

    if (!run->memory->may_write(run, address, size)) {
        return false;
    }
    line = xise_writes_line(&run->writes, address);
    run->work_left -= line->written ? 0 : NEW_LINE_WORK;
    line->written |= MAKE_64BIT_MASK(offset, size);
    memcpy(line->data + offset, data, size);
    return true;
}

static bool access_program(XiseRun *run, uint32_t address, uint8_t *data,
                           uint32_t size, bool is_write)
{
    /* Only an index far out of range takes a body here unannounced. */
    if (!(run->definition->use_of_memory & use_of(is_write)) ||
        size > XISE_FIRST_OBJECT - address) {
        return xise_run_fault(run, "%s 0x%x, " OUTSIDE, verb(is_write),
                              address);
    }
    while (size) {
        unsigned part = MIN(size, XISE_LINE_BYTES - address % XISE_LINE_BYTES);

        if (!(is_write ? write_in_line(run, address, data, part)
                       : read_in_line(run, address, data, part))) {
            return false;
        }
        run->work_left -= PROGRAM_WORK + 2 * part;
        address += part;
        data += part;
        size -= part;
    }
    return true;
}

/* *** The steps *** */

/* Move @size bytes, which are not 0, between @address and @data. */
static bool transfer(XiseRun *run, uint32_t address, void *data, uint32_t size,
                     bool is_write)
{
    uint8_t *object;

    if (address < XISE_FIRST_OBJECT) {
        return access_program(run, address, data, size, is_write);
    }
    object = in_object(run, address, size, is_write);
    if (object) {
        memcpy(is_write ? object : data, is_write ? data : object, size);
    }
    return object;
}

static bool load(XiseRun *run, const XiseStep *step, uint64_t *frame)
{
    uint32_t address = frame[step->a];
    unsigned n = XISE_LIMBS(step->d_width);
    uint64_t *d = frame + step->d;

    if (!transfer(run, address, d, DIV_ROUND_UP(step->d_width, 8), false)) {
        return false;
    }
    for (unsigned i = 0; i < n; i++) {
        le64_to_cpus(&d[i]);
    }
    d[n - 1] &= step->mask;
    return true;
}

static bool store(XiseRun *run, const XiseStep *step, const uint64_t *frame)
{
    uint64_t data[XISE_LIMBS(XISE_MAX_WIDTH)];

    for (unsigned i = 0; i < XISE_LIMBS(step->d_width); i++) {
        data[i] = cpu_to_le64(frame[step->d + i]);
    }
    return transfer(run, frame[step->a], data, DIV_ROUND_UP(step->d_width, 8),
                    true);
}

/* Whether a range of many chunks keeps to one object, or to the program. */
static bool is_one_range(XiseRun *run, uint32_t address, uint32_t size,
                         bool is_write)
{
    if (size <= CHUNK_BYTES) {
        return true;
    }
    if (address >= XISE_FIRST_OBJECT) {
        return in_object(run, address, size, is_write);
    }
    return size <= XISE_FIRST_OBJECT - address ||
           xise_run_fault(run, "%s %u bytes at 0x%x, past the end of memory",
                          verb(is_write), size, address);
}

/* For fill, @from is the byte. */
static bool copy_or_fill(XiseRun *run, bool copies, uint32_t to, uint32_t from,
                         uint32_t size)
{
    bool goes_down = copies && to - from < size;
    uint8_t chunk[CHUNK_BYTES];

    if ((copies && !is_one_range(run, from, size, false)) ||
        !is_one_range(run, to, size, true)) {
        return false;
    }
    memset(chunk, from, MIN(size, CHUNK_BYTES));
    for (uint32_t left = size; left;) {
        uint32_t part = MIN(left, CHUNK_BYTES);
        uint32_t at = goes_down ? left - part : size - left;

        if ((copies && !transfer(run, from + at, chunk, part, false)) ||
            !transfer(run, to + at, chunk, part, true) ||
            !xise_run_spend(run, 0)) {
            return false;
        }
        left -= part;
    }
    return true;
}

bool xise_run_access(XiseRun *run, const XiseStep *step, uint64_t *frame)
{
    if (!xise_run_spend(run, 0)) {
        return false;
    }
    switch (step->op) {
    case XISE_STEP_LOAD:
        return load(run, step, frame);
    case XISE_STEP_STORE:
        return store(run, step, frame);
    case XISE_STEP_ALLOCATE:
        return allocate(run, frame[step->a], &frame[step->d]);
    default:
        return copy_or_fill(run, step->op == XISE_STEP_COPY, frame[step->d],
                            frame[step->a], frame[step->b]);
    }
}

/*
 * The trace: a line for each instruction
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/track.h"
#include "xise/registers.h"

#define BUFFER_BYTES 0x10000

/* @place is an offset in CPUArchState if @bytes is 0, and else an address. */
typedef struct Result {
    uint64_t place;
    unsigned bytes;
} Result;

typedef struct Text {
    uint64_t pc;
    uint64_t encoding;
    char *text;
} Text;

bool xise_is_tracing;

static int output, output_error;
static GString *buffer;
static GHashTable *texts, *chosen;

static Result *results;
static unsigned result_count, result_capacity;
static uint64_t stalls;

void xise_trace_start(int fd)
{
    xise_is_tracing = true;
    output = fd;
    buffer = g_string_sized_new(2 * BUFFER_BYTES);
    texts = g_hash_table_new(g_int64_hash, g_int64_equal);
    chosen = g_hash_table_new(NULL, NULL);
}

void xise_trace_choose_function(unsigned function)
{
    g_hash_table_add(chosen, GUINT_TO_POINTER(function));
}

void xise_trace_set_text(uint64_t pc, uint64_t encoding, const char *text)
{
    Text entry = { pc, encoding, g_strdup(text) };

    g_hash_table_add(texts, g_memdup2(&entry, sizeof(entry)));
}

const char *xise_trace_text(const XiseSite *site)
{
    const Text *entry = g_hash_table_lookup(texts, &site->pc);

    if (g_hash_table_size(chosen) &&
        !g_hash_table_contains(chosen, GUINT_TO_POINTER(site->function))) {
        return NULL;
    }
    if (entry && entry->encoding == site->encoding) {
        return entry->text;
    }
    return g_strdup_printf("%8" PRIx64 "  (0x%0*" PRIx64 ")", site->pc,
                           2 * site->length, site->encoding);
}

static void add_result(Result result)
{
    if (result_count == result_capacity) {
        result_capacity = 2 * result_capacity + 1;
        results = g_renew(Result, results, result_capacity);
    }
    results[result_count++] = result;
}

void xise_trace_register(size_t offset)
{
    for (unsigned i = 0; i < result_count; i++) {
        if (results[i].place == offset && !results[i].bytes) {
            return;
        }
    }
    add_result((Result){ offset });
}

void xise_trace_memory(uint64_t address, unsigned bytes)
{
    add_result((Result){ address, bytes });
}

void xise_trace_drop_results(void)
{
    result_count = 0;
}

static void put_digits(uint64_t value, unsigned count)
{
    while (count--) {
        g_string_append_c(buffer, "0123456789abcdef"[value >> 4 * count & 15]);
    }
}

/* @state is the CPU's state, or its shadow xise_secrets. */
static void put_register_of(const CPUArchState *state, const XiseRegister *reg)
{
    const void *storage = (const char *)state + reg->offset;
    const uint32_t *word = storage;

    switch (reg->form) {
    case XISE_FORM_WORDS:
        for (unsigned i = reg->bytes / 4; i--;) {
            put_digits(word[i], 8);
        }
        break;
    case XISE_FORM_64:
        put_digits(*(const uint64_t *)storage, 16);
        break;
    case XISE_FORM_BIT_31:
        put_digits(state == &xise_secrets ? *word : *word >> 31, 1);
        break;
    case XISE_FORM_IS_ZERO:
        put_digits(state == &xise_secrets ? *word : !*word, 1);
        break;
    case XISE_FORM_BIT_0:
        put_digits(*word, 1);
        break;
    }
}

static void put_register(CPUArchState *env, size_t offset)
{
    const GArray *all = xise_registers(env);

    for (unsigned i = 0; i < all->len; i++) {
        const XiseRegister *reg = &g_array_index(all, XiseRegister, i);

        if (reg->offset == offset) {
            g_string_append_c(buffer, ' ');
            g_string_append(buffer, reg->name);
            g_string_append_c(buffer, '=');
            put_register_of(env, reg);
            if (xise_any_secret((void *)&xise_secrets + offset,
                                reg->bytes / 4)) {
                g_string_append_c(buffer, '/');
                put_register_of(&xise_secrets, reg);
            }
            return;
        }
    }
}

static void put_memory(target_ulong address, unsigned bytes)
{
    bool has_secret = false;

    g_string_append_printf(buffer, " [%" PRIx64 "]=", (uint64_t)address);
    for (unsigned i = bytes; i--;) {
        put_digits(xise_peek(address + i, 1), 2);
        has_secret |= xise_shadow_get(address + i, 1);
    }
    if (has_secret) {
        g_string_append_c(buffer, '/');
        for (unsigned i = bytes; i--;) {
            put_digits(xise_shadow_get(address + i, 1), 2);
        }
    }
}

static void put_line(CPUArchState *env, const XiseSite *site)
{
    const XiseTiming *timing = &env->xise.timing;

    g_string_append_printf(buffer, "%10" PRIu64 " %5" PRIu64 "  %s",
                           timing->start, timing->stalls - stalls, site->text);
    for (unsigned i = 0; i < result_count; i++) {
        if (results[i].bytes) {
            put_memory(results[i].place, results[i].bytes);
        } else {
            put_register(env, results[i].place);
        }
    }
    while (buffer->str[buffer->len - 1] == ' ') {
        g_string_truncate(buffer, buffer->len - 1);
    }
    g_string_append_c(buffer, '\n');
}

void xise_trace_line(CPUArchState *env, const XiseSite *site)
{
    if (site->text) {
        put_line(env, site);
        if (buffer->len >= BUFFER_BYTES) {
            xise_trace_flush();
        }
    }
    stalls = env->xise.timing.stalls;
    xise_trace_drop_results();
}

void xise_trace_flush(void)
{
    if (!output_error &&
        qemu_write_full(output, buffer->str, buffer->len) != buffer->len) {
        output_error = errno;
#ifndef CONFIG_USER_ONLY
        /* As for a process.  The host's own signal is for this thread only. */
        if (output_error == EPIPE) {
            kill(getpid(), SIGPIPE);
        }
#endif
    }
    g_string_truncate(buffer, 0);
}

void xise_trace_report(JSONWriter *json)
{
    xise_trace_flush();
    json_writer_int64(json, "trace_error", output_error);
}

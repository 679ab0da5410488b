/*
 * Follow secrets through a user's instruction
 *
 * Its body is hardware, so its branches and look-ups are no leak.  But if it
 * reads any secret, then all that it writes is secret.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/observer/track.h"
#include "xise/user/dry-run.h"
#include "xise/user/execute.h"
#include "xise/user/flow.h"

static XiseState *const shadow = &xise_secrets.xise;

/* Adjacent runs of written bytes, which the trace shows as one. */
typedef struct Range {
    uint32_t address, size;
} Range;

static void trace_range(const Range *range)
{
    if (range->size) {
        xise_trace_memory(range->address, range->size);
    }
}

static void extend_range(void *opaque, uint32_t address, const uint8_t *data,
                         unsigned size)
{
    Range *range = opaque;

    if (address != range->address + range->size) {
        trace_range(range);
        *range = (Range){ address };
    }
    range->size += size;
}

static void trace_writes(XiseWrites *writes)
{
    Range range = { 0 };

    xise_writes_visit(writes, extend_range, &range);
    trace_range(&range);
}

static void mark(void *is_secret, uint32_t address, const uint8_t *data,
                 unsigned size)
{
    xise_shadow_fill(address, size, *(bool *)is_secret);
}

static bool reads_secret_input(const XiseRun *run, const XiseInputs *secret)
{
    uint64_t bits = 0;

    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        bits |= secret->source[field][0] | secret->source[field][1];
    }
    for (unsigned i = 0; run->definition->read_words && i < XISE_USER_BYTES;
         i++) {
        bits |= run->use_of_state[i] & XISE_WAS_READ ? secret->state[i] : 0;
    }
    return bits;
}

/* A secret may also have decided that a byte is not written. */
static void track_variable(const XiseRun *run, const XiseVariable *variable,
                           bool is_secret)
{
    for (unsigned at = 0; at < variable->bytes; at += 4) {
        unsigned word = variable->first_word + at / 4;
        uint32_t *secret = &shadow->user.state[word];
        uint32_t changed = 0;

        for (unsigned i = 0; i < MIN(4, variable->bytes - at); i++) {
            if (is_secret ||
                run->use_of_state[4 * word + i] & XISE_WAS_WRITTEN) {
                changed |= 0xffu << 8 * i;
            }
        }
        if (changed) {
            xise_track_word(secret, is_secret ? *secret | changed
                                              : *secret & ~changed);
        }
    }
}

static void track_pointers(const XiseDefinition *definition,
                           const XiseValue *integer)
{
    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        if (definition->source[field] == XISE_OPERAND_POINTER) {
            xise_find_if(integer[field].secret,
                         definition->use_of_memory == XISE_MAY_WRITE
                         ? XISE_LEAK_STORE : XISE_LEAK_LOAD);
        }
    }
}

uint32_t xise_user_track(const XiseState *xise, XiseOperation operation,
                         const XiseValue *integer)
{
    const XiseDefinition *definition = xise_definition_of(xise_op(operation));
    uint64_t bits[XISE_USER_OPERANDS], secret_bits[XISE_USER_OPERANDS];
    XiseOperation without_constant = operation;
    XiseInputs inputs, secret;
    XiseWrites *changed;
    bool is_secret;
    XiseRun *run;

    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        bits[field] = integer[field].bits;
        secret_bits[field] = integer[field].secret;
    }
    without_constant.imm = 0;
    xise_user_gather(&inputs, xise, operation, bits);
    xise_user_gather(&secret, shadow, without_constant, secret_bits);
    track_pointers(definition, integer);

    run = xise_dry_run(definition, &inputs, &is_secret);
    if (!run) {
        return 0;
    }
    xise_secret_was_read |= is_secret;
    is_secret |= reads_secret_input(run, &secret);
    if (is_secret && (definition->use_of_memory || definition->written_words)) {
        xise_find_secret_addresses(run, &inputs, &secret);
    }

    changed = is_secret && definition->use_of_memory & XISE_MAY_WRITE
              ? xise_possible_writes(run, &inputs, &secret) : &run->writes;
    xise_writes_visit(changed, mark, &is_secret);
    if (xise_is_tracing) {
        trace_writes(&run->writes);
    }
    for (unsigned i = 0; i < definition->variable_count; i++) {
        if (definition->variables[i].use & XISE_MAY_WRITE) {
            track_variable(run, &definition->variables[i], is_secret);
        }
    }
    if (definition->result == XISE_OPERAND_CRF) {
        XiseWide *result = &shadow->crf.reg[operation.d];

        xise_fill_secret(result->lane, XISE_CRF_LANES, is_secret);
        xise_track_write(result);
    }
    return xise_secret_mixed(is_secret);
}

/*
 * Dry runs of a body for the observer, which follow its secrets
 *
 * If a secret decides whether or where a body writes, then the bytes that it
 * leaves alone tell of the secret too.  Unless fixed-writes.c rules that out,
 * trials look for them: dry runs with other values in the secret bits.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/xxhash.h"
#include "xise/observer/track.h"
#include "xise/user/dry-run.h"
#include "xise/user/fixed-writes.h"

/* How many constants of a body are tried. */
#define MAX_CONSTANTS       64
/* The random trials end when this many in a row have found no new byte. */
#define FRUITLESS_TRIALS    256

/* One trial may take this much more work than twice the real run's. */
#define TRIAL_WORK 100000

/* The values that a trial gives the secret bits. */
typedef struct Trial {
    enum { REAL, FLIPPED, WORD, RANDOM } kind;
    uint32_t value;         /* that of every word, or the seed */
} Trial;

typedef struct DryRun {
    XiseRun run;
    Trial trial;
    bool reads_secret;
} DryRun;

/* @place is an address, or for an input its offset in XiseInputs. */
static uint64_t vary(Trial trial, uint32_t place, uint64_t bits,
                     uint64_t secret)
{
    uint64_t other;

    switch (trial.kind) {
    case FLIPPED:
        other = ~bits;
        break;
    case WORD:
        other = ror32(trial.value, place % 4 * 8) * 0x100000001;
        break;
    case RANDOM:
        other = deposit64(qemu_xxhash2(deposit64(place, 32, 32, trial.value)),
                          32, 32, qemu_xxhash4(place, trial.value));
        break;
    default:
        other = bits;
    }
    return (bits & ~secret) | (other & secret);
}

/* A dry run must leave devices alone, so it cannot go on past one. */
static bool miss(DryRun *dry, uint32_t address)
{
    if (dry->trial.kind == REAL && xise_memory_is_device(address)) {
        xise_find(XISE_UNKNOWN_INSTRUCTION);
    }
    return false;
}

static bool read_memory(XiseRun *run, uint32_t address, uint8_t *data,
                        unsigned size)
{
    DryRun *dry = container_of(run, DryRun, run);

    if (!xise_memory_read(address, data, size)) {
        return miss(dry, address);
    }
    for (unsigned i = 0; i < size; i++) {
        uint8_t secret = xise_shadow_get(address + i, 1);

        if (secret) {
            dry->reads_secret = true;
            data[i] = vary(dry->trial, address + i, data[i], secret);
        }
    }
    return true;
}

static bool may_write(XiseRun *run, uint32_t address, unsigned size)
{
    return xise_memory_is_writable(address) ||
           miss(container_of(run, DryRun, run), address);
}

static const XiseMemory memory = { read_memory, may_write };

XiseRun *xise_dry_run(const XiseDefinition *definition,
                      const XiseInputs *inputs, bool *reads_secret)
{
    static DryRun real = { .run = { .memory = &memory, .notes_use = true } };

    real.run.definition = definition;
    real.run.inputs = *inputs;
    real.run.work_left = XISE_MAX_WORK;
    real.reads_secret = false;
    if (!xise_run(&real.run)) {
        return NULL;
    }
    *reads_secret = real.reads_secret;
    return &real.run;
}

/* *** Trials *** */

typedef struct Search {
    const XiseRun *real;
    const XiseInputs *inputs, *secret;
    /* What all the remaining trials may take. */
    int64_t work_left;

    XiseWrites *found;
    uint64_t found_bytes;
} Search;

static void add_writes(Search *search, const XiseWrites *writes)
{
    for (unsigned i = 0; i < writes->count; i++) {
        const XiseLine *line = &writes->lines[i];
        XiseLine *found = xise_writes_line(search->found, line->address);

        search->found_bytes += ctpop64(line->written & ~found->written);
        found->written |= line->written;
    }
}

/* A secret pointer is a finding already, and is left as it is. */
static void vary_inputs(XiseInputs *varied, const Search *search, Trial trial)
{
    const XiseDefinition *definition = search->real->definition;

    *varied = *search->inputs;
    for (unsigned field = 0; field < XISE_USER_OPERANDS; field++) {
        for (unsigned i = 0;
             i < 2 && definition->source[field] != XISE_OPERAND_POINTER; i++) {
            varied->source[field][i] =
                vary(trial, offsetof(XiseInputs, source[field][i]),
                     varied->source[field][i],
                     search->secret->source[field][i]);
        }
    }
    for (unsigned i = 0; definition->variable_count && i < XISE_USER_BYTES;
         i++) {
        if (search->secret->state[i]) {
            varied->state[i] = vary(trial, offsetof(XiseInputs, state[i]),
                                    varied->state[i], search->secret->state[i]);
        }
    }
}

/* Returns whether it finds a new byte.  A trial that faults writes none. */
static bool try(Search *search, Trial trial)
{
    static DryRun dry = { .run.memory = &memory };
    int64_t real_work = XISE_MAX_WORK - search->real->work_left;
    int64_t work = MIN(2 * real_work + TRIAL_WORK, search->work_left);
    uint64_t before = search->found_bytes;

    if (work <= 0) {
        return false;
    }
    dry.trial = trial;
    dry.run.definition = search->real->definition;
    dry.run.work_left = work;
    vary_inputs(&dry.run.inputs, search, trial);
    if (xise_run(&dry.run)) {
        add_writes(search, &dry.run.writes);
    }
    search->work_left -= work - dry.run.work_left;
    return search->found_bytes > before;
}

static void add_word(GArray *words, uint32_t word)
{
    for (unsigned i = 0; i < words->len; i++) {
        if (g_array_index(words, uint32_t, i) == word) {
            return;
        }
    }
    g_array_append_val(words, word);
}

/* Chance would hardly hit the constant in a test such as x == 42. */
static GArray *find_telling_words(const XiseBody *body)
{
    GArray *words = g_array_new(false, false, sizeof(uint32_t));

    add_word(words, 0);
    add_word(words, UINT32_MAX);
    for (unsigned i = 0; i < body->function_count; i++) {
        const XiseFunction *function = &body->functions[i];

        for (const XiseStep *step = function->steps;
             step < function->steps + function->step_count; step++) {
            if ((step->op == XISE_STEP_WIDE ? step->wide_op : step->op) ==
                XISE_STEP_EQ && words->len < 2 + MAX_CONSTANTS) {
                /* A value that is no constant starts as 0. */
                uint32_t word = function->frame[step->a] |
                                function->frame[step->b];

                add_word(words, step->a_width == 8 ? word * 0x01010101 :
                                step->a_width == 16 ? word * 0x00010001 : word);
            }
        }
    }
    return words;
}

static void try_telling_values(Search *search)
{
    static GArray *telling_words[XISE_USER_INSNS];
    const XiseDefinition *definition = search->real->definition;
    GArray **words = &telling_words[definition->number];

    *words = *words ?: find_telling_words(&definition->body);
    for (unsigned i = 0; i < (*words)->len; i++) {
        try(search, (Trial){ WORD, g_array_index(*words, uint32_t, i) });
    }
    /* The body may compare a secret with a public operand. */
    for (unsigned field = 0; field < XISE_USER_OPERANDS; field++) {
        if (definition->source[field] &&
            definition->source[field] != XISE_OPERAND_POINTER &&
            !search->secret->source[field][0]) {
            try(search, (Trial){ WORD, search->inputs->source[field][0] });
        }
    }
    try(search, (Trial){ FLIPPED });
}

static void try_many_values(Search *search)
{
    for (unsigned seed = 0, fruitless = 0; fruitless < FRUITLESS_TRIALS;
         seed++) {
        fruitless = try(search, (Trial){ RANDOM, seed }) ? 0 : fruitless + 1;
    }
    /* Every small number, and every value of any eight adjacent bits. */
    for (unsigned byte = 1; byte <= UINT8_MAX; byte++) {
        try(search, (Trial){ WORD, byte });
        try(search, (Trial){ WORD, byte * 0x01010101 });
    }
}

static bool has_fixed_writes(const XiseDefinition *definition,
                             const XiseInputs *secret)
{
    static struct {
        bool is_known, holds;
    } proofs[XISE_USER_INSNS][1 << XISE_USER_OPERANDS], *proof;
    unsigned fields = 0;

    for (unsigned field = 0; field < XISE_USER_OPERANDS; field++) {
        fields |= !!(secret->source[field][0] | secret->source[field][1])
                  << field;
    }
    proof = &proofs[definition->number][fields];
    if (!proof->is_known) {
        proof->is_known = true;
        proof->holds = xise_has_fixed_writes(definition, fields);
    }
    return proof->holds;
}

XiseWrites *xise_possible_writes(const XiseRun *real, const XiseInputs *inputs,
                                 const XiseInputs *secret)
{
    static XiseWrites found;
    Search search = { real, inputs, secret, XISE_MAX_WORK, &found };

    xise_writes_clear(&found);
    add_writes(&search, &real->writes);
    if (!has_fixed_writes(real->definition, secret)) {
        try_telling_values(&search);
        try_many_values(&search);
    }
    return &found;
}

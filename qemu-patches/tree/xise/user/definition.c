/*
 * Read the interfaces of a program's instructions, and lay out their state
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "qemu/bitops.h"
#include "xise/operation.h"
#include "xise/user/definition.h"
#include "xise/user/elf-notes.h"

#define NT_XISE_INSTRUCTION 4
#define VERSION 1

/* The parts of a note by which it is compared with another of its number. */
typedef struct Parts {
    XiseBytes head;     /* up to the operands */
    XiseBytes hash;
    XiseBytes tail;
} Parts;

typedef struct Program {
    XiseDefinitions *all;
    Parts parts[XISE_USER_INSNS];
    /* The first XiseVariable of each name, in the order of the names. */
    GTree *variables;
} Program;

static char *read_name(XiseReader *reader)
{
    XiseBytes bytes = xise_read_bytes(reader);
    const char *text = (const char *)bytes.data;
    bool is_name = bytes.size && g_utf8_validate(text, bytes.size, NULL);

    for (size_t i = 0; i < bytes.size; i++) {
        is_name &= bytes.data[i] > ' ';
    }
    return xise_require(reader, is_name, "a name is empty or not printable")
           ? g_strndup(text, bytes.size) : NULL;
}

/* Three operands take D, S and T.  Fewer start at S, but a constant is in T. */
static void read_operands(XiseReader *reader, XiseDefinition *definition)
{
    unsigned count = xise_read_number(reader, "the number of operands", 0,
                                      XISE_USER_OPERANDS);
    XiseField field = count == XISE_USER_OPERANDS ? XISE_D : XISE_S;
    XiseOperandKind *source = definition->source;

    while (count--) {
        XiseOperandKind kind =
            xise_read_number(reader, "an operand's kind", XISE_OPERAND_WORD,
                             count ? XISE_OPERAND_CRF : XISE_OPERAND_CONSTANT);

        source[kind == XISE_OPERAND_CONSTANT ? XISE_T : field++] = kind;
    }
    xise_require(reader, !source[XISE_D] || !definition->result ||
                 (source[XISE_D] == XISE_OPERAND_CRF) ==
                 (definition->result == XISE_OPERAND_CRF),
                 "the first operand cannot share the result's register");
}

static void read_variables(XiseReader *reader, XiseDefinition *definition)
{
    definition->variable_count =
        xise_read_number(reader, "the number of variables", 0, XISE_OBJECTS);
    definition->variables = g_new0(XiseVariable, definition->variable_count);
    for (unsigned i = 0; i < definition->variable_count; i++) {
        XiseVariable *variable = &definition->variables[i];

        variable->name = read_name(reader);
        variable->bytes = xise_read_number(reader, "a variable's size", 0,
                                           UINT32_MAX);
        variable->use = xise_read_number(reader, "a variable's use", 0,
                                         XISE_MAY_READ | XISE_MAY_WRITE);
    }
}

static void check_parameters(XiseReader *reader,
                             const XiseDefinition *definition)
{
    const XiseFunction *function = definition->body.functions;
    unsigned count = 0;
    bool fit = true;

    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        XiseOperandKind kind = definition->source[field];

        if (kind && count++ < function->parameter_count) {
            fit &= function->values[count - 1].width ==
                   (kind == XISE_OPERAND_CRF ? 128 : 32);
        }
    }
    xise_require(reader, fit && count == function->parameter_count,
                 "the body's parameters do not fit the operands");
}

/* Read all that follows the version, which is at @start. */
static Parts read_note(XiseReader *reader, const uint8_t *start,
                       XiseDefinition *definition)
{
    XiseCost *cost = &definition->cost;
    Parts parts;

    definition->number = xise_read_number(reader, "the instruction's number", 0,
                                          XISE_USER_INSNS - 1);
    definition->name = read_name(reader);
    cost->issue = xise_read_number(reader, "the issue time", 1, UINT16_MAX);
    cost->latency = xise_read_number(reader, "the latency", cost->issue,
                                     UINT16_MAX);
    definition->result = xise_read_number(reader, "the result's kind",
                                          XISE_OPERAND_NONE, XISE_OPERAND_CRF);
    read_operands(reader, definition);
    parts.head = (XiseBytes){ start, reader->rest.data - start };
    parts.hash = xise_read_bytes(reader);
    parts.tail = reader->rest;

    /* The two higher bits are for the compiler alone. */
    definition->use_of_memory = xise_read_number(reader, "the set of effects",
                                                 0, 15) &
                                (XISE_MAY_READ | XISE_MAY_WRITE);
    read_variables(reader, definition);
    xise_read_body(reader, &definition->body, definition->variable_count);
    if (xise_require(reader, !reader->rest.size, "bytes follow its end")) {
        check_parameters(reader, definition);
    }
    return parts;
}

static bool is_same(XiseBytes a, XiseBytes b)
{
    return a.size == b.size && !memcmp(a.data, b.data, a.size);
}

static bool agree(const Parts *a, const Parts *b)
{
    return is_same(a->head, b->head) &&
           (is_same(a->hash, b->hash) || is_same(a->tail, b->tail));
}

static bool add_variables(Program *program, XiseDefinition *definition,
                          Error **errp)
{
    for (unsigned i = 0; i < definition->variable_count; i++) {
        XiseVariable *variable = &definition->variables[i];
        const XiseVariable *first = g_tree_lookup(program->variables,
                                                  variable->name);

        if (!first) {
            g_tree_insert(program->variables, variable->name, variable);
        } else if (first->bytes != variable->bytes) {
            error_setg(errp, "gives the XISE_STATE variable %s two sizes, "
                       "%u and %u bytes", variable->name, first->bytes,
                       variable->bytes);
            return false;
        }
    }
    return true;
}

static bool add_definition(Program *program, XiseDefinition *definition,
                           const Parts *parts, Error **errp)
{
    unsigned number = definition->number;
    const XiseDefinition *first = program->all->by_number[number];

    if (!first) {
        program->all->by_number[number] = definition;
        program->parts[number] = *parts;
    } else if (strcmp(first->name, definition->name)) {
        error_setg(errp, "gives the number %u to two instructions, %s and %s",
                   number, first->name, definition->name);
        return false;
    } else if (!agree(&program->parts[number], parts)) {
        error_setg(errp, "has two different definitions of the instruction %s: "
                   "compile all its files with the same one", first->name);
        return false;
    } else {
        xise_free_body(&definition->body);
    }
    return add_variables(program, definition, errp);
}

static bool add_note(Program *program, GBytes *note, Error **errp)
{
    const uint8_t *start = g_bytes_get_data(note, NULL);
    XiseReader reader = { { start, g_bytes_get_size(note) } };
    uint32_t version = xise_read_number(&reader, "the version", 1, UINT32_MAX);
    XiseDefinition *definition;
    Parts parts;

    if (version > VERSION) {
        error_setg(errp, "has an instruction's note of version %u, and this "
                   "emulator reads only version %u: use a newer release",
                   version, VERSION);
        return false;
    }
    definition = g_new0(XiseDefinition, 1);
    parts = read_note(&reader, start, definition);
    if (reader.problem) {
        error_setg(errp, "has a bad note for %s%s: %s",
                   definition->name ? "the instruction " : "an instruction",
                   definition->name ?: "", reader.problem);
        g_free(reader.problem);
        return false;
    }
    return add_definition(program, definition, &parts, errp);
}

static uint64_t words_of(const XiseVariable *variable)
{
    return DIV_ROUND_UP((uint64_t)variable->bytes, 4);
}

static gboolean place_variable(gpointer name, gpointer value, gpointer total)
{
    XiseVariable *variable = value;
    uint64_t *words = total;

    variable->first_word = *words;
    *words += words_of(variable);
    return false;
}

static void find_variables(Program *program, XiseDefinition *definition)
{
    for (unsigned i = 0; i < definition->variable_count; i++) {
        XiseVariable *variable = &definition->variables[i];
        const XiseVariable *first = g_tree_lookup(program->variables,
                                                  variable->name);
        uint64_t words = (BIT_ULL(words_of(first)) - 1) << first->first_word;

        variable->first_word = first->first_word;
        definition->read_words |= variable->use & XISE_MAY_READ ? words : 0;
        definition->written_words |= variable->use & XISE_MAY_WRITE ? words : 0;
    }
}

static bool lay_out_state(Program *program, Error **errp)
{
    uint64_t words = 0;

    g_tree_foreach(program->variables, place_variable, &words);
    if (words > XISE_USER_WORDS) {
        error_setg(errp, "has %" PRIu64 " bytes of XISE_STATE, and the limit "
                   "is %u", 4 * words, XISE_USER_BYTES);
        return false;
    }
    program->all->state_words = words;
    for (unsigned number = 0; number < XISE_USER_INSNS; number++) {
        if (program->all->by_number[number]) {
            find_variables(program, program->all->by_number[number]);
        }
    }
    return true;
}

bool xise_read_definitions(XiseDefinitions *all, const char *path, Error **errp)
{
    g_autoptr(GPtrArray) notes = xise_elf_notes(path, NT_XISE_INSTRUCTION,
                                                errp);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GTree) variables = g_tree_new((GCompareFunc)strcmp);
    Program program = { all, .variables = variables };

    if (!notes) {
        return false;
    }
    /* Each object file brings its own copies, which are mostly the same. */
    for (unsigned i = 0; i < notes->len; i++) {
        if (g_hash_table_add(seen, notes->pdata[i]) &&
            !add_note(&program, notes->pdata[i], errp)) {
            return false;
        }
    }
    return lay_out_state(&program, errp);
}

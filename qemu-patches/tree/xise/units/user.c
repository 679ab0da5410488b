/*
 * xuser: the instructions that a program defines in its ELF notes
 *
 * This makes ops, rows and registers of them.  xise/user/ reads and runs them.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "qemu/error-report.h"
#include "xise/user/elf-notes.h"
#include "xise/user/execute.h"
#ifdef CONFIG_USER_ONLY
#include "qemu.h"
#include "user-internals.h"
#else
#include "hw/boards.h"
#endif

enum { STATE, WORDS };

static XiseRegisterSet registers[] = {
    [STATE] = {
        XISE_REGISTER_ARRAY("userstate", user.state), .csr = 0x8c0,
        .zero_tail = XISE_USER_WORDS,
    },
    [WORDS] = {
        XISE_REGISTER("userwords", user.words), .csr = 0x8e8, .zero_bits = ~0,
    },
    { }
};

/* Each number has a row and an op, which can run once it is defined. */
static XiseRow rows[XISE_USER_INSNS + 1];
static XiseOp ops[XISE_USER_INSNS + 1];

/* All CPUs of a process run the same program. */
static XiseDefinitions definitions;

const XiseDefinition *xise_definition_of(const XiseOp *op)
{
    return definitions.by_number[op - ops];
}

bool xise_user_has_state(void)
{
    return definitions.state_words;
}

/* A later, faster writer does not make a word ready any sooner. */
static void note_write(uint64_t *ready, uint8_t *writer, uint64_t due,
                       XiseKind kind)
{
    if (due > *ready) {
        *ready = due;
        *writer = kind;
    }
}

/* The slot of userstate in the scoreboard stands for all words, for CSRs. */
static void wait_for_state(XiseState *xise, const XiseOp *op)
{
    const XiseDefinition *definition = xise_definition_of(op);
    XiseTiming *t = &xise->timing;
    XiseUser *user = &xise->user;
    XiseKind kind = op->row->kind;
    unsigned slot = registers[STATE].slot;
    uint64_t words;

    for (words = definition->read_words; words; words &= words - 1) {
        unsigned i = ctz64(words);

        xise_timing_stall(t, user->ready[i], user->writer[i]);
    }
    for (words = definition->written_words; words; words &= words - 1) {
        uint64_t due = t->now + t->core->cost[kind].latency;
        unsigned i = ctz64(words);

        note_write(&user->ready[i], &user->writer[i], due, kind);
        note_write(&t->ready[slot], &t->writer[slot], due, kind);
    }
}

static void define_operands(XiseOp *op, const XiseDefinition *definition)
{
    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        XiseOperandKind source = definition->source[field];

        switch (source ?: field == XISE_D ? definition->result : source) {
        case XISE_OPERAND_WORD:
        case XISE_OPERAND_POINTER:
            op->operand[field] = XISE_INTEGER;
            op->is_data[field] = source != XISE_OPERAND_POINTER;
            break;
        case XISE_OPERAND_CRF:
            op->operand[field] = xise_crf_file;
            op->also_needs = &xise_crf_unit;
            break;
        case XISE_OPERAND_CONSTANT:
            op->immediate = XISE_IMM_T;
            break;
        default:
            break;
        }
    }
    if (definition->source[XISE_D]) {
        op->use_of_d = definition->result ? XISE_UPDATES_D : XISE_READS_D;
    }
}

static void define(const XiseDefinition *definition)
{
    XiseOp *op = &ops[definition->number];

    for (int core = 0; core < XISE_CORE_COUNT; core++) {
        xise_cores[core].cost[op->row->kind] = definition->cost;
    }
    op->name = g_strconcat("user.", definition->name, NULL);
    define_operands(op, definition);
    if (definition->read_words | definition->written_words) {
        op->wait = wait_for_state;
    }
    op->execute = xise_user_execute;
    xise_add_op(op);
}

/* The ELF file that the emulator loads itself, if there is one. */
static const char *loaded_program(void)
{
#ifdef CONFIG_USER_ONLY
    return exec_path;
#else
    const char *path = current_machine->kernel_filename ?:
                       current_machine->firmware;

    return path && xise_is_elf(path) ? path : NULL;
#endif
}

static bool realize(const XiseConfig *config, Error **errp)
{
    ERRP_GUARD();
    static bool is_done;
    const char *path;

    if (!xise_has(config, &xise_user_unit)) {
        if (config->user_elf) {
            error_setg(errp, "xuser-elf needs xuser=on");
        }
        return !config->user_elf;
    }
    if (is_done) {
        return true;
    }
    is_done = true;
    path = config->user_elf ?: loaded_program();
    if (!path) {
        warn_report("xuser has no instructions, as -kernel names no ELF file: "
                    "add xuser-elf=FILE to -cpu");
        return true;
    }
    if (!xise_read_definitions(&definitions, path, errp)) {
        error_prepend(errp, "%s ", path);
        return false;
    }
    for (int n = 0; n < XISE_USER_INSNS; n++) {
        if (definitions.by_number[n]) {
            define(definitions.by_number[n]);
        }
    }
    registers[STATE].zero_tail -= definitions.state_words;
    registers[WORDS].one_bits = definitions.state_words;
    if (definitions.state_words) {
        xise_give_slots(&registers[STATE], false);
    }
    return true;
}

static void init(void)
{
    static const uint8_t sub_opcodes_by_8[] = { 0x38, 0x30, 0x24 };

    for (int n = 0; n < XISE_USER_INSNS; n++) {
        rows[n] = (XiseRow){
            g_strdup_printf("user%d", n), XISE_ON_EVERY_CORE(1, 1)
        };
        ops[n] = (XiseOp){
            rows[n].name, XISE_CUSTOM(1, 7, n),
            { XISE_APEX_3OP, sub_opcodes_by_8[n / 8] + n % 8 },
            .row = &rows[n], .track = xise_user_track,
        };
    }
}

XiseUnit xise_user_unit = {
    .name = "xuser",
    .targets = XISE_RV32 | XISE_ARC,
    .registers = registers,
    .rows = rows,
    .ops = ops,
    .init = init,
    .realize = realize,
};

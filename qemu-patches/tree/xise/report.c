/*
 * The report that tells xise-run how a program ended
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/error-report.h"
#include "xise/memory.h"
#include "xise/observer/observer.h"
#include "xise/options.h"
#include "xise/report.h"
#include "xise/unit.h"

/* The longest instruction of any target. */
#define MAX_INSTRUCTION_BYTES 8

static const char *report_path;

void xise_report_choose(const char *path)
{
    report_path = path;
}

bool xise_report_is_wanted(void)
{
    return report_path;
}

static void put_counts(JSONWriter *json, const XiseState *xise)
{
    const XiseTiming *timing = &xise->timing;

    json_writer_uint64(json, "cycles", timing->now);
    json_writer_uint64(json, "instructions", xise_instructions(xise));
    json_writer_uint64(json, "stalls", timing->stalls);
    json_writer_uint64(json, "asleep", timing->asleep);
    json_writer_start_object(json, "kinds");
    for (int kind = 0; kind < xise_row_count; kind++) {
        XiseTally tally = xise_tally(xise, kind);

        json_writer_start_object(json, xise_rows[kind]->name);
        json_writer_uint64(json, "instructions", tally.instructions);
        json_writer_uint64(json, "cycles", tally.cycles);
        json_writer_end_object(json);
    }
    json_writer_end_object(json);
}

static void put_stack(JSONWriter *json, const XiseStack *stack)
{
    json_writer_start_object(json, "stack");
    json_writer_uint64(json, "peak", stack->peak);
    json_writer_bool(json, "was_left", stack->was_left);
    json_writer_end_object(json);
}

/* The core registers, in GDB's order. */
static void put_registers(JSONWriter *json, CPUState *cpu)
{
    CPUClass *cc = CPU_GET_CLASS(cpu);

    json_writer_start_array(json, "registers");
    for (int i = 0; i < cc->gdb_num_core_regs; i++) {
        g_autoptr(GByteArray) value = g_byte_array_new();
        int size = cc->gdb_read_register(cpu, value, i);

        json_writer_uint64(json, NULL, ldn_p(value->data, size));
    }
    json_writer_end_array(json);
}

/* The instruction that started last, with as many of its bytes as exist. */
static void put_instruction(JSONWriter *json, CPUArchState *env)
{
    const XiseTiming *timing = &env->xise.timing;
    uint8_t byte;

    json_writer_start_object(json, "instruction");
    json_writer_uint64(json, "address", timing->pc);
    json_writer_str(json, "kind", xise_rows[timing->kind]->name);
    json_writer_start_array(json, "bytes");
    for (int i = 0; i < MAX_INSTRUCTION_BYTES &&
                    xise_memory_read(timing->pc + i, &byte, 1); i++) {
        json_writer_uint64(json, NULL, byte);
    }
    json_writer_end_array(json);
#ifdef TARGET_ARC
    xise_target_report_instruction(json, env, timing->pc);
#endif
    json_writer_end_object(json);
}

/* The memory operand of a unit's instruction that has faulted. */
static void put_operand(JSONWriter *json, const XiseAccess *access)
{
    XiseOperation operation = access->operation;
    bool has_offset = xise_op(operation)->immediate == XISE_IMM_OFFSET;

    json_writer_start_object(json, "operand");
    json_writer_str(json, "role", access->role);
    json_writer_uint64(json, "position", access->field);
    json_writer_uint64(json, "register", operation.field[access->field]);
    json_writer_str(json, "control", access->control ?: "");
    json_writer_int64(json, "offset", has_offset ? operation.imm : 0);
    json_writer_uint64(json, "address", access->address);
    json_writer_uint64(json, "size", access->bytes);
    json_writer_uint64(json, "alignment", access->alignment);
    json_writer_end_object(json);
}

static void put_refusal(JSONWriter *json, const XiseRefusal *refusal)
{
    json_writer_start_object(json, "refusal");
    json_writer_str(json, "reason", refusal->reason);
    json_writer_uint64(json, "number", refusal->number);
    json_writer_str(json, "cause", refusal->cause);
    json_writer_end_object(json);
}

void xise_report_stop(JSONWriter *json, CPUArchState *env, int signal,
                      const uint64_t *address)
{
    CPUState *cpu = env_cpu(env);
    XiseState *xise = &env->xise;
    uint64_t sp = xise_target_sp(env);

    json_writer_start_object(json, "signal");
    json_writer_int64(json, "number", signal);
    if (address) {
        json_writer_uint64(json, "address", *address);
    }
    json_writer_uint64(json, "pc", (target_ulong)cpu->cc->get_pc(cpu));
    json_writer_uint64(json, "sp", sp);
    json_writer_bool(json, "stack_has_room", xise_memory_is_writable(sp - 1));
    put_registers(json, cpu);
    put_instruction(json, env);
    /* These may be left from an earlier instruction. */
    if (xise->access.role && xise->access.pc == xise->timing.pc) {
        put_operand(json, &xise->access);
    }
    if (xise->refusal.reason && xise->refusal.pc == xise->timing.pc) {
        put_refusal(json, &xise->refusal);
    }
    for (int i = 0; i < XISE_UNIT_COUNT; i++) {
        if (xise->config.has_unit[i] && xise_units[i]->report_fault) {
            xise_units[i]->report_fault(json, xise);
        }
    }
    json_writer_end_object(json);
}

static void put_units(JSONWriter *json, XiseState *xise)
{
    for (int i = 0; i < XISE_UNIT_COUNT; i++) {
        if (xise->config.has_unit[i] && xise_units[i]->report) {
            xise_units[i]->report(json, xise);
        }
    }
}

JSONWriter *xise_report_begin(CPUArchState *env, bool has_exited)
{
    JSONWriter *json = json_writer_new(false);

    json_writer_start_object(json, NULL);
    put_counts(json, &env->xise);
    put_stack(json, &env->xise.stack);
    json_writer_bool(json, "has_exited", has_exited);
    if (xise_is_observed) {
        xise_observer_finish(json);
    }
    put_units(json, &env->xise);
    return json;
}

void xise_report_end(JSONWriter *json)
{
    const char *text;
    int fd;

    json_writer_end_object(json);
    text = json_writer_get(json);
    /* The program may have used up its descriptors, and needs this no more. */
    close(STDIN_FILENO);
    fd = open(report_path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (fd < 0 || qemu_write_full(fd, text, strlen(text)) != strlen(text) ||
        close(fd) < 0) {
        error_report("cannot write %s: %s", report_path, strerror(errno));
    }
    json_writer_free(json);
    report_path = NULL;
}

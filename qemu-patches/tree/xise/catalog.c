/*
 * The catalog: the units and the cycle model, as JSON for xise-run
 *
 * The build stores it in xise-run's package, whose catalog.py reads it.  A
 * program's own instructions are listed on request, for instructions.py.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "xise/catalog.h"
#include "xise/unit.h"
#include "xise/user/definition.h"

static void put_targets(JSONWriter *json, unsigned targets)
{
    static const char *const names[] = { "riscv32", "riscv64", "arc" };

    json_writer_start_array(json, "targets");
    for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
        if (targets & BIT(i)) {
            json_writer_str(json, NULL, names[i]);
        }
    }
    json_writer_end_array(json);
}

static void put_cost(JSONWriter *json, const char *key, XiseCost cost)
{
    json_writer_start_array(json, key);
    json_writer_uint64(json, NULL, cost.issue);
    json_writer_uint64(json, NULL, cost.latency);
    json_writer_end_array(json);
}

static void put_costs(JSONWriter *json, const XiseCore *core)
{
    json_writer_start_object(json, core->name);
    for (unsigned i = 0; i < xise_row_count; i++) {
        put_cost(json, xise_rows[i]->name, core->cost[i]);
    }
    json_writer_end_object(json);
}

static void put_model(JSONWriter *json)
{
    json_writer_start_object(json, "costs");
    for (int i = 0; i < XISE_CORE_COUNT; i++) {
        put_costs(json, &xise_cores[i]);
    }
    json_writer_end_object(json);

    json_writer_start_object(json, "cores");
    for (int i = 0; i < XISE_CORE_COUNT; i++) {
        json_writer_str(json, xise_cores[i].name, xise_cores[i].architecture);
    }
    json_writer_end_object(json);

    json_writer_start_object(json, "rows");
    for (unsigned i = 0; i < xise_row_count; i++) {
        const XiseRow *row = xise_rows[i];

        if (row->rate) {
            json_writer_str(json, row->name, row->rate->name);
        } else {
            json_writer_null(json, row->name);
        }
    }
    json_writer_end_object(json);

    json_writer_start_array(json, "parameters");
    for (unsigned i = 0; i < xise_parameter_count; i++) {
        const XiseParameter *parameter = xise_parameters[i];

        json_writer_start_object(json, NULL);
        json_writer_str(json, "name", parameter->name);
        json_writer_uint64(json, "least", parameter->least);
        json_writer_uint64(json, "most", parameter->most);
        json_writer_bool(json, "is_rate", parameter->divisor);
        put_targets(json, parameter->targets);
        json_writer_end_object(json);
    }
    json_writer_end_array(json);
}

/* An object that maps each control register's name to its number. */
static void put_controls(JSONWriter *json, const char *key,
                         const XiseUnit *unit,
                         uint32_t number_of(const XiseRegisterSet *))
{
    json_writer_start_object(json, key);
    XISE_FOR_EACH(set, unit->registers) {
        for (unsigned i = 0; number_of(set) && i < MAX(set->count, 1); i++) {
            g_autofree char *name = xise_register_name(set, i);

            json_writer_uint64(json, name, number_of(set) + i);
        }
    }
    json_writer_end_object(json);
}

static void put_op(JSONWriter *json, const XiseOp *op)
{
    json_writer_start_object(json, NULL);
    json_writer_str(json, "name", op->name);
    json_writer_uint64(json, "riscv", op->riscv);
    if (op->apex.syntax != XISE_NOT_ON_ARC) {
        json_writer_uint64(json, "apex_sub_opcode", op->apex.sub_opcode);
    }
    if (op->immediate == XISE_IMM_INDEX) {
        json_writer_str(json, "index_name", op->index_name);
        json_writer_uint64(json, "index_count", op->index_count);
    }
    json_writer_end_object(json);
}

static void put_unit(JSONWriter *json, const XiseUnit *unit)
{
    json_writer_start_object(json, NULL);
    json_writer_str(json, "name", unit->name);
    put_targets(json, unit->targets);
    put_controls(json, "csrs", unit, xise_riscv_number);
    put_controls(json, "aux", unit, xise_arc_number);
    json_writer_start_array(json, "ops");
    XISE_FOR_EACH(op, unit->ops) {
        put_op(json, op);
    }
    json_writer_end_array(json);
    if (unit->option.name) {
        json_writer_start_object(json, "option");
        json_writer_str(json, "name", unit->option.name);
        json_writer_uint64(json, "standard", unit->option.standard);
        json_writer_uint64(json, "least", unit->option.least);
        json_writer_uint64(json, "most", unit->option.most);
        json_writer_end_object(json);
    }
    if (unit->leak.name) {
        json_writer_start_object(json, "leak");
        json_writer_str(json, "name", unit->leak.name);
        json_writer_str(json, "title", unit->leak.title);
        json_writer_str(json, "cause", unit->leak.cause);
        json_writer_end_object(json);
    }
    json_writer_end_object(json);
}

static G_NORETURN void print_and_exit(JSONWriter *json)
{
    if (puts(json_writer_get(json)) == EOF || fflush(stdout) == EOF) {
        exit(EXIT_FAILURE);
    }
    exit(EXIT_SUCCESS);
}

void xise_print_catalog(const char *unused)
{
    JSONWriter *json = json_writer_new(false);

    json_writer_start_object(json, NULL);
    put_model(json);
    json_writer_start_array(json, "units");
    for (int i = 0; i < XISE_UNIT_COUNT; i++) {
        put_unit(json, xise_units[i]);
    }
    json_writer_end_array(json);
    json_writer_end_object(json);
    print_and_exit(json);
}

static void put_definition(JSONWriter *json, const XiseDefinition *definition)
{
    static const char *const kinds[] = {
        "none", "word", "pointer", "crf", "constant",
    };

    json_writer_start_object(json, NULL);
    json_writer_uint64(json, "number", definition->number);
    json_writer_str(json, "name", definition->name);
    put_cost(json, "cost", definition->cost);
    json_writer_str(json, "result", kinds[definition->result]);
    json_writer_start_array(json, "sources");
    for (XiseField field = 0; field < XISE_USER_OPERANDS; field++) {
        json_writer_str(json, NULL, kinds[definition->source[field]]);
    }
    json_writer_end_array(json);
    json_writer_end_object(json);
}

void xise_print_instructions(const char *path)
{
    JSONWriter *json = json_writer_new(false);
    XiseDefinitions all = { 0 };
    Error *error = NULL;

    json_writer_start_object(json, NULL);
    if (xise_read_definitions(&all, path, &error)) {
        json_writer_start_array(json, "instructions");
        for (int number = 0; number < XISE_USER_INSNS; number++) {
            if (all.by_number[number]) {
                put_definition(json, all.by_number[number]);
            }
        }
        json_writer_end_array(json);
    } else {
        json_writer_str(json, "error", error_get_pretty(error));
    }
    json_writer_end_object(json);
    print_and_exit(json);
}

/*
 * The settings with which xise-run starts a program
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include <sys/prctl.h>
#include "qemu/cutils.h"
#include "qemu/error-report.h"
#include "xise/observer/trace.h"
#include "xise/options.h"
#include "xise/settings.h"

/*
 * Each line is one of these, with decimal numbers:
 *
 *   parent PID                  end when this process, which started QEMU, does
 *   stack TOP SIZE              a stack besides the one that the loader made
 *   cost ROW ISSUE LATENCY      change a row of the core's cycle model
 *   parameter NAME VALUE        change one of its parameters
 *   rate NAME VALUE DIVISOR     the same for a parameter that is a rate
 *   function START              a function's address, in ascending order
 *   profile
 *   check MULTIPLIER_LEAKS      check for constant time
 *   trace DESCRIPTOR            trace to this file; it precedes the next two
 *   trace-function NUMBER       trace only the functions named this way
 *   text ADDRESS ENCODING TEXT  what the trace shows for that instruction
 *   seed NUMBER                 make a process's entropy and time repeat
 *
 * These are for the whole machine:
 *
 *   program PATH                the file from which the next line loads
 *   load ADDRESS OFFSET SIZE    put these bytes of it there at each reset
 *   constant ADDRESS SIZE       memory that the program declares read-only
 */

#define MAX_FIELDS 4

XiseSettings xise_settings;

static const char *settings_path;

void xise_settings_choose(const char *path)
{
    settings_path = path;
}

static G_NORETURN void refuse(const char *field)
{
    error_report("%s: '%s' is not valid", settings_path, field);
    exit(EXIT_FAILURE);
}

static uint64_t number(const char *field)
{
    uint64_t value;

    if (qemu_strtou64(field, NULL, 10, &value)) {
        refuse(field);
    }
    return value;
}

static XiseKind kind_named(const char *name)
{
    for (XiseKind kind = 0; kind < xise_row_count; kind++) {
        if (!strcmp(name, xise_rows[kind]->name)) {
            return kind;
        }
    }
    refuse(name);
}

static unsigned parameter_named(const char *name, bool is_rate)
{
    for (unsigned i = 0; i < xise_parameter_count; i++) {
        if (!strcmp(name, xise_parameters[i]->name) &&
            is_rate == !!xise_parameters[i]->divisor) {
            return i;
        }
    }
    refuse(name);
}

static void die_with(pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, (unsigned long)SIGKILL);
    if (getppid() != parent) {
        _exit(EXIT_FAILURE);
    }
}

static bool is(char **field, const char *keyword, unsigned arguments)
{
    return !strcmp(field[0], keyword) && g_strv_length(field) == 1 + arguments;
}

static void take_line(XiseSettings *settings, const char *line)
{
    XiseObserverSettings *observer = &settings->observer;
    g_auto(GStrv) field = g_strsplit(line, " ", MAX_FIELDS);

    if (is(field, "parent", 1)) {
        die_with(number(field[1]));
    } else if (is(field, "stack", 2)) {
        settings->stack = (XiseStackArea){ number(field[1]), number(field[2]) };
    } else if (is(field, "cost", 3)) {
        settings->core.cost[kind_named(field[1])] =
            (XiseCost){ number(field[2]), number(field[3]) };
    } else if (is(field, "parameter", 2)) {
        unsigned i = parameter_named(field[1], false);

        settings->core.parameter[i] = number(field[2]);
    } else if (is(field, "rate", 3)) {
        unsigned i = parameter_named(field[1], true);

        settings->core.parameter[i] = number(field[2]);
        settings->core.divisor[i] = number(field[3]);
    } else if (is(field, "function", 1)) {
        uint64_t start = number(field[1]);

        g_array_append_val(observer->function_starts, start);
    } else if (is(field, "profile", 0)) {
        observer->profiles = true;
    } else if (is(field, "check", 1)) {
        observer->checks = true;
        observer->multiplier_leaks = number(field[1]);
    } else if (is(field, "trace", 1)) {
        observer->traces = true;
        xise_trace_start(number(field[1]));
    } else if (is(field, "trace-function", 1) && observer->traces) {
        xise_trace_choose_function(number(field[1]));
    } else if (is(field, "text", 3) && observer->traces) {
        xise_trace_set_text(number(field[1]), number(field[2]), field[3]);
    } else if (is(field, "seed", 1)) {
        settings->has_seed = true;
        settings->seed = number(field[1]);
    } else if (is(field, "program", 1)) {
        settings->program = g_strdup(field[1]);
    } else if (is(field, "load", 3) && settings->program) {
        XiseSegment segment = {
            number(field[1]), number(field[3]), number(field[2])
        };

        g_array_append_val(settings->loads, segment);
    } else if (is(field, "constant", 2)) {
        XiseSegment segment = { number(field[1]), number(field[2]) };

        g_array_append_val(settings->constants, segment);
    } else {
        refuse(line);
    }
}

static void take_file(XiseSettings *settings)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *content = NULL;
    g_auto(GStrv) lines = NULL;

    if (!g_file_get_contents(settings_path, &content, NULL, &error)) {
        error_report("%s", error->message);
        exit(EXIT_FAILURE);
    }
    lines = g_strsplit(content, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (**line) {
            take_line(settings, *line);
        }
    }
}

void xise_settings_take(CPUArchState *env, XiseStackArea loaded_stack)
{
    XiseSettings *settings = &xise_settings;
    XiseObserverSettings *observer = &settings->observer;

    settings->loads = g_array_new(false, false, sizeof(XiseSegment));
    settings->constants = g_array_new(false, false, sizeof(XiseSegment));
    if (!settings_path) {
        return;
    }
    if (!env->xise.timing.core) {
        error_report("-xise-settings needs the CPU's property xise-core");
        exit(EXIT_FAILURE);
    }
    settings->core = *env->xise.timing.core;
    observer->function_starts = g_array_new(false, false, sizeof(uint64_t));
    take_file(settings);

    xise_core_add_wait_states(&settings->core);
    env->xise.timing.core = &settings->core;
    env->xise.stack = (XiseStack){ settings->stack, loaded_stack };
    if (observer->profiles || observer->checks || observer->traces) {
        xise_observer_start(env, observer);
    }
}

/*
 * The settings with which xise-run starts a program
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/cutils.h"
#include "qemu/error-report.h"
#include "qemu.h"
#include "loader.h"
#include "xise-settings.h"
#include "xise/observer/trace.h"

/*
 * Each line is one of these, with decimal numbers:
 *
 *   stack TOP SIZE              besides the stack that the loader made
 *   cost ROW ISSUE LATENCY      another cycle model than the core's
 *   parameter NAME VALUE        the same
 *   function START              in ascending order
 *   profile
 *   check MULTIPLIER_LEAKS
 *   trace DESCRIPTOR            before the next two
 *   trace-function NUMBER
 *   text ADDRESS ENCODING TEXT
 */

#define MAX_FIELDS 4

typedef struct Settings {
    XiseStackArea stack;
    XiseCore core;
    XiseObserverSettings observer;
} Settings;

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
    for (XiseKind kind = 0; kind < XISE_KIND_COUNT; kind++) {
        if (!strcmp(name, xise_kind_name(kind))) {
            return kind;
        }
    }
    refuse(name);
}

static XiseParameter parameter_named(const char *name)
{
    for (XiseParameter i = 0; i < XISE_PARAMETER_COUNT; i++) {
        if (!strcmp(name, xise_parameter_name(i))) {
            return i;
        }
    }
    refuse(name);
}

static bool is(char **field, const char *keyword, unsigned arguments)
{
    return !strcmp(field[0], keyword) && g_strv_length(field) == 1 + arguments;
}

static void take_line(Settings *settings, const char *line)
{
    XiseObserverSettings *observer = &settings->observer;
    g_auto(GStrv) field = g_strsplit(line, " ", MAX_FIELDS);

    if (is(field, "stack", 2)) {
        settings->stack = (XiseStackArea){ number(field[1]), number(field[2]) };
    } else if (is(field, "cost", 3)) {
        settings->core.cost[kind_named(field[1])] =
            (XiseCost){ number(field[2]), number(field[3]) };
    } else if (is(field, "parameter", 2)) {
        settings->core.parameter[parameter_named(field[1])] = number(field[2]);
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
    } else {
        refuse(line);
    }
}

static void take_file(Settings *settings)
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

void xise_settings_apply(CPUArchState *env)
{
    static Settings settings;
    const XiseObserverSettings *observer = &settings.observer;

    if (!settings_path) {
        return;
    }
    if (!env->xise.timing.core) {
        error_report("-xise-settings needs the CPU's property xise-core");
        exit(EXIT_FAILURE);
    }
    settings.core = *env->xise.timing.core;
    settings.observer.function_starts = g_array_new(false, false,
                                                    sizeof(uint64_t));
    take_file(&settings);

    xise_core_add_wait_states(&settings.core);
    env->xise.timing.core = &settings.core;
    env->xise.stack = (XiseStack){
        settings.stack, { xise_target_sp(env), guest_stack_size }
    };
    if (observer->profiles || observer->checks || observer->traces) {
        xise_observer_start(env, observer);
    }
}

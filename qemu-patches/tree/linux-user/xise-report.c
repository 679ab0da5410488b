/*
 * The ends of a process, as xise-run is told of them
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu.h"
#include "user-internals.h"
#include "signal-common.h"
#include "xise-report.h"
#include "xise/options.h"
#include "xise/report.h"

static void report_end(bool has_exited)
{
    CPUArchState *env = thread_cpu ? thread_cpu->env_ptr : NULL;

    /* If QEMU gives up before the program starts, there is no report. */
    if (xise_report_is_wanted() && env && xise_instructions(&env->xise)) {
        xise_report_end(xise_report_begin(env, has_exited));
    }
}

void xise_report_exit(void)
{
    report_end(true);
}

/* Semihosting and GDB's "kill" leave through exit(). */
static void report_other_end(void)
{
    report_end(false);
}

void xise_report_signal(int sig, const target_siginfo_t *info)
{
    CPUArchState *env = thread_cpu->env_ptr;
    bool is_fault = extract32(info->si_code, 16, 16) == QEMU_SI_FAULT;
    uint64_t address = info->_sifields._sigfault._addr;
    int signal = target_to_host_signal(sig);
    JSONWriter *json;

    if (xise_report_is_wanted()) {
        json = xise_report_begin(env, false);
        xise_report_stop(json, env, signal, is_fault ? &address : NULL);
        xise_report_end(json);
        _exit(128 + signal);
    }
}

void xise_report_enable(const char *path)
{
    xise_report_choose(path);
    atexit(report_other_end);
}

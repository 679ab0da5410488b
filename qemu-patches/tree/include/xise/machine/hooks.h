/*
 * What QEMU's own code calls on a whole machine.  None of it knows the target.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MACHINE_HOOKS_H
#define XISE_MACHINE_HOOKS_H

#include "xise/options.h"

/* -xise-report: the machine is run by xise-run, which wants a report there. */
void xise_machine_enable(const char *report_path);
bool xise_machine_is_enabled(void);

/* The machine is built, and has not started yet. */
void xise_machine_start(void);

/* The program has stored @status to the finisher.  A run of xise-run ends. */
void xise_machine_finish(int status);

/* gdbstub.c defines this: false without GDB, and after it has detached. */
bool gdb_is_attached(void);

#endif

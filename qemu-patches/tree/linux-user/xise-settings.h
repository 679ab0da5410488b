/*
 * The settings of xise-run that only a process has
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef LINUX_USER_XISE_SETTINGS_H
#define LINUX_USER_XISE_SETTINGS_H

#include "xise/options.h"

/* The program is loaded and about to start.  A bad file ends QEMU. */
void xise_settings_apply(CPUArchState *env);

/*
 * With a seed, serve a system call that asks for entropy or for the time.
 * False if the call is for the host.
 */
bool xise_seeded_syscall(CPUArchState *env, int number, abi_long arg1,
                         abi_long arg2, abi_long *result);

#endif

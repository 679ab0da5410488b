/*
 * The settings with which xise-run starts a program
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef LINUX_USER_XISE_SETTINGS_H
#define LINUX_USER_XISE_SETTINGS_H

/* Take the settings from the file @path. */
void xise_settings_choose(const char *path);

/* The program is loaded and about to start.  A bad file ends QEMU. */
void xise_settings_apply(CPUArchState *env);

#endif

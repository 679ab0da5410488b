/*
 * The options by which xise-run talks to QEMU, in both of its modes
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_OPTIONS_H
#define XISE_OPTIONS_H

/* -xise-settings: take the settings from the file @path. */
void xise_settings_choose(const char *path);

/* -xise-report: write a report to the file @path when the run ends. */
void xise_report_choose(const char *path);

#endif

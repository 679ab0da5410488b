/*
 * The ends of a process, as xise-run is told of them
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef LINUX_USER_XISE_REPORT_H
#define LINUX_USER_XISE_REPORT_H

/* Ask for a report in the file @path.  Without one, the rest does nothing. */
void xise_report_enable(const char *path);

/* The program exits. */
void xise_report_exit(void);

/*
 * A signal ends the program.  With a report this does not return: QEMU exits
 * with 128 + @sig, and leaves the explanation to the report's reader.
 */
void xise_report_signal(int sig, const target_siginfo_t *info);

#endif

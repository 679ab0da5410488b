/*
 * The report that tells xise-run how a program ended
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_REPORT_H
#define XISE_REPORT_H

#include "cpu.h"
#include "qapi/qmp/json-writer.h"

/* True from -xise-report until the report is written. */
bool xise_report_is_wanted(void);

/* Open the report's object, with the counts and all that was observed. */
JSONWriter *xise_report_begin(CPUArchState *env, bool has_exited);

/*
 * Add the CPU's state as "signal".  @signal is the host's number.  @address is
 * the one that faulted, or NULL if the signal came from outside.
 */
void xise_report_stop(JSONWriter *json, CPUArchState *env, int signal,
                      const uint64_t *address);

/* Write the file, and free @json. */
void xise_report_end(JSONWriter *json);

/*
 * ARC defines this, so that xise-run decodes no instruction.  It adds the
 * "length" of the one at @pc to the open object.  For a unit's instruction it
 * adds "apex" too: its unit, its name and its operands.
 */
void xise_target_report_instruction(JSONWriter *json, CPUArchState *env,
                                    uint32_t pc);

#endif

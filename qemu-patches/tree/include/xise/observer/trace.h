/*
 * The trace: a line for each instruction
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TRACE_H
#define XISE_TRACE_H

#include "xise/observer/observer.h"

extern bool xise_is_tracing;

/* With a function chosen, only the chosen ones are traced. */
void xise_trace_start(int fd);
void xise_trace_choose_function(unsigned function);

/* The line of the instruction at @pc has @text, if its bytes are these. */
void xise_trace_set_text(uint64_t pc, uint64_t encoding, const char *text);

/* For a new site: its text, or NULL if it is not traced. */
const char *xise_trace_text(const XiseSite *site);

/* The running instruction writes a part of @env, or memory. */
void xise_trace_register(size_t offset);
void xise_trace_memory(uint64_t address, unsigned bytes);
void xise_trace_drop_results(void);

/* @site has run. */
void xise_trace_line(CPUArchState *env, const XiseSite *site);

void xise_trace_flush(void);
void xise_trace_report(JSONWriter *json);

#endif

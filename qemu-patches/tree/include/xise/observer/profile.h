/*
 * Where the cycles go: by instruction, by call and by chain of calls
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_PROFILE_H
#define XISE_PROFILE_H

#include "xise/observer/calls.h"

void xise_profile_start(XiseState *xise, unsigned function_count);

/* Add to @site all that the cycle model has counted since the last call. */
void xise_profile_count(XiseSite *site, unsigned instructions);

/* Whether the model has counted any cycle since then. */
bool xise_profile_is_behind(void);

extern const XiseCallListener xise_profile_listener;

/* The keys of @sites are the XiseSites. */
void xise_profile_report(JSONWriter *json, GHashTable *sites);

#endif

/*
 * Which parts of each page of RAM hold code that has been translated
 *
 * Firmware often has variables in the last page of its code.  For each store to
 * such a page QEMU searches all of its blocks, unless this rules them out.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MACHINE_CODE_MAP_H
#define XISE_MACHINE_CODE_MAP_H

#include "exec/exec-all.h"

#if defined(CONFIG_XISE) && defined(CONFIG_SOFTMMU)

/* Call this once @tb has its size, and before it can run. */
void xise_note_code(const TranslationBlock *tb);

/* False only if none of these bytes, which are in one page, is in any block. */
bool xise_may_be_code(ram_addr_t address, unsigned size);

#else

#define xise_note_code(tb)
#define xise_may_be_code(address, size) true

#endif

#endif

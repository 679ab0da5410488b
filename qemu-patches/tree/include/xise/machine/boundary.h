/*
 * Let a machine's alarms and interrupts come between any two instructions
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MACHINE_BOUNDARY_H
#define XISE_MACHINE_BOUNDARY_H

#include "exec/translator.h"

/* translator_loop() calls these.  Without a cycle model they do nothing. */
#if defined(CONFIG_XISE) && defined(CONFIG_SOFTMMU)

/* After the op insn_start of each instruction. */
void xise_gen_boundary(CPUState *cpu, const DisasContextBase *db);

/* Whether the block should end before its next instruction. */
bool xise_block_is_complete(CPUState *cpu, const DisasContextBase *db);

/* After all other code of the block. */
void xise_gen_exits(const DisasContextBase *db);

#else

#define xise_gen_boundary(cpu, db)
#define xise_block_is_complete(cpu, db) false
#define xise_gen_exits(db)

#endif

#endif

/*
 * What QEMU's translator calls for the cycle model
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_TRANSLATE_HOOKS_H
#define XISE_TRANSLATE_HOOKS_H

#include "exec/translator.h"

#ifdef CONFIG_XISE

/* After the op insn_start of each instruction. */
void xise_begin_insn(CPUState *cpu, const DisasContextBase *db);

/* After the code of the block's last instruction and of its exits. */
void xise_end_block(const DisasContextBase *db);

#else

#define xise_begin_insn(cpu, db)
#define xise_end_block(db)

#endif

#if defined(CONFIG_XISE) && defined(CONFIG_USER_ONLY)

/* Instruction @index of @tb, from 0, has faulted: count it and those before. */
void xise_replay(CPUState *cpu, const TranslationBlock *tb, unsigned index);

#else

#define xise_replay(cpu, tb, index)

#endif

#endif

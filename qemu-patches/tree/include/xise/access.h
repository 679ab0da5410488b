/*
 * The checks that let a wide access fault before it changes anything
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_ACCESS_H
#define XISE_ACCESS_H

#include "cpu.h"

/*
 * Record the operand that is checked next, so that a fault can name it.  The
 * caller fills in the other members.
 */
static inline XiseAccess *xise_begin_access(CPUArchState *env,
                                            XiseOperation operation,
                                            XiseField field, uint64_t address)
{
    XiseAccess *access = &env->xise.access;

    access->pc = env->xise.timing.pc;
    access->operation = operation;
    access->field = field;
    access->address = address;
    access->control = NULL;
    return access;
}

/*
 * @ra is the return address of the helper that generated code called, from
 * which QEMU finds the faulting instruction.
 */

/* Fault through @ra unless @address is a multiple of @alignment. */
void xise_check_alignment(CPUArchState *env, target_ulong address,
                          unsigned alignment, MMUAccessType type, uintptr_t ra);

/* The size of the first access to these @bytes: 4, 2 or 1, and aligned. */
static inline unsigned xise_aligned_part(target_ulong address, unsigned bytes)
{
    return bytes >= 4 && address % 4 == 0 ? 4 :
           bytes >= 2 && address % 2 == 0 ? 2 : 1;
}

/*
 * Fault through @ra if accessing these @bytes, in such parts, would fault.
 * The fault reports the lowest such address.  Nothing is read or written.
 */
void xise_check_access(CPUArchState *env, target_ulong address, unsigned bytes,
                       MMUAccessType type, uintptr_t ra);

#endif

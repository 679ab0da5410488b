// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Saves and restores all extension state, for a task switch. Assembly may
// include this header too. docs/interrupts.md shows a scheduler.
// <xise/core_context.h> has a smaller context, for one set of extensions.
//
// On a RISC-V or ARC core the functions are in -lxise-context, which the driver
// composes for the -march or -mcpu of the link. They cover those extensions,
// the state of each twin that the program uses, and its XISE_STATE variables.
// They use no stack.
//
//   RISC-V   The context is in a0. Only a1 and t0 to t2 change.
//   ARC      The context is in r0. Only r1 to r3 and r12 change, and no flag.

#ifndef XISE_CONTEXT_H
#define XISE_CONTEXT_H

// The same for every core. A context is aligned to 4 bytes at least.
#define XISE_CONTEXT_SIZE 2752

#ifndef __ASSEMBLER__

#include "intrin/features.h"
#include <stdint.h>

typedef struct xise_context {
  uint32_t opaque[XISE_CONTEXT_SIZE / 4];
} xise_context;

#if (defined(__riscv) || defined(__arc__)) && !XISE_ON_HOST

#ifdef __cplusplus
extern "C" {
#endif

// Makes the context of a new task: the state at reset.
void xise_context_init(xise_context *context);

// Copies the state into the context. It clears mmulctl, which abandons a
// partial product until its task runs again, and leaves all other state as it
// was.
void xise_context_save(xise_context *context);

// Copies the context into the state. That may set PARTIAL, so no compiled code
// may run between this and the return to an interrupted task.
void xise_context_restore(const xise_context *context);

#ifdef __cplusplus
}
#endif

#else
#include "intrin/twin_context.h"
#endif

#endif

#endif

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A context with room for just the extensions that the file is compiled for.
// Assembly may include this header too. docs/interrupts.md is the manual.
//
// All files that include it need the same extensions as the link, and the same
// XISE_CORE_CONTEXT_EXTRA. Otherwise the link fails, and says what to change.
//
// The functions are in -lxise-context, and change the same integer registers as
// those of <xise/context.h>.

#ifndef XISE_CORE_CONTEXT_H
#define XISE_CORE_CONTEXT_H

#include "intrin/features.h"
#include "intrin/layout.h"

#if !(defined(__riscv) || defined(__arc__)) || XISE_ON_HOST
#error "xise_core_context is for a RISC-V or ARC core; use <xise/context.h>"
#endif

// The bytes for the state that only the link knows: the program's XISE_STATE
// variables, and the state of the twins that it uses.
#ifndef XISE_CORE_CONTEXT_EXTRA
#define XISE_CORE_CONTEXT_EXTRA (XISE_HAS_USER * XISE_USER_BYTES)
#elif (XISE_CORE_CONTEXT_EXTRA) < 0 || (XISE_CORE_CONTEXT_EXTRA) > 1024 ||     \
    (XISE_CORE_CONTEXT_EXTRA) % 4 != 0
#error "XISE_CORE_CONTEXT_EXTRA must be a multiple of 4, from 0 to 1024"
#endif

// This is 0 if a task switch has nothing to save.
#define XISE_CORE_STATE_SIZE                                                   \
  (XISE_HAS_MMUL * XISE_MMUL_BYTES + XISE_HAS_PRESENT * XISE_PRESENT_BYTES +   \
   XISE_HAS_MWORD * XISE_MWORD_BYTES + XISE_HAS_CRF * XISE_CRF_BYTES +         \
   XISE_HAS_MALU * XISE_MALU_BYTES + XISE_HAS_XY * XISE_XY_BYTES +             \
   (XISE_CORE_CONTEXT_EXTRA))

// A context is aligned to 4 bytes at least. C has no empty type.
#if XISE_CORE_STATE_SIZE == 0
#define XISE_CORE_CONTEXT_SIZE 4
#else
#define XISE_CORE_CONTEXT_SIZE XISE_CORE_STATE_SIZE
#endif

// The words of this file's record, which lld/ELF/XiseCoreContext.cpp checks.
#define XISE_CORE_CONTEXT_LAYOUT                                               \
  XISE_HAS_MMUL + 2 * XISE_HAS_PRESENT + 4 * XISE_HAS_MWORD +                  \
      8 * XISE_HAS_CRF + 16 * XISE_HAS_MALU + 32 * XISE_HAS_XY +               \
      64 * XISE_HAS_USER,                                                      \
      XISE_CORE_CONTEXT_SIZE, XISE_CORE_CONTEXT_EXTRA

#ifdef __ASSEMBLER__

// clang-format off
        .pushsection .xise.core_context, "", @progbits
        .4byte  XISE_CORE_CONTEXT_LAYOUT
        .popsection
// clang-format on

#else

#include <stdint.h>

#define XISE_AS_TEXT(...) #__VA_ARGS__
#define XISE_VALUES_AS_TEXT(...) XISE_AS_TEXT(__VA_ARGS__)
__asm__(
    ".pushsection .xise.core_context, \"\", @progbits\n"
    ".4byte " XISE_VALUES_AS_TEXT(XISE_CORE_CONTEXT_LAYOUT) "\n.popsection");

typedef struct xise_core_context {
  uint32_t opaque[XISE_CORE_CONTEXT_SIZE / 4];
} xise_core_context;

#ifdef __cplusplus
extern "C" {
#endif

// Makes the context of a new task: the state at reset, which is all zeros.
void xise_core_context_init(xise_core_context *context);

// Moves the state into the context. It clears mmulctl, so that compiled code
// may follow, and leaves ACC and the MALU's m1 undefined until a restore.
void xise_core_context_save(xise_core_context *context);

// Copies the context into the state. That may set PARTIAL, so no compiled code
// may run between this and the return to an interrupted task.
void xise_core_context_restore(const xise_core_context *context);

#ifdef __cplusplus
}
#endif

#endif

#endif

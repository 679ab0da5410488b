// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The twins' hidden state: one copy for all files, and on a host one a thread.
//
// With GCC and Clang this header defines it. With any other compiler, exactly
// one file defines XISE_DEFINE_TWIN_STATE before it includes <xise/intrin.h>.

#ifndef XISE_INTRIN_STATE_H
#define XISE_INTRIN_STATE_H

#include "features.h"

// In bytes, for the assembler.
#define XISE_TWIN_PRESENT_SIZE 32
#define XISE_TWIN_MWORD_SIZE 68
#define XISE_TWIN_CRF_SIZE 4
#define XISE_TWIN_LUT_SIZE 256
#define XISE_TWIN_AGU_SIZE 128
#define XISE_TWIN_MALU_SIZE 44

#ifndef __ASSEMBLER__

#include <stdint.h>

// XISE_TWIN_DEFINE stands at file scope, and XISE_TWIN_USE at each use.
#if XISE_GNU_C && !XISE_ON_HOST && defined(__ELF__)
// The use itself emits a common symbol. So a program pays for no state that it
// never uses, in memory or in a task switch.
#define XISE_TWIN_DEFINE(name)
#define XISE_TWIN_USE(name, size, pointer)                                     \
  __asm__(".comm " #name ", " #size ", 4" : "+r"(pointer));
#elif XISE_GNU_C && !defined(_WIN32)
#define XISE_TWIN_DEFINE(name)                                                 \
  __attribute__((weak,                                                         \
                 visibility("default"))) XISE_TWIN_STORAGE struct name name;
#define XISE_TWIN_USE(name, size, pointer)
#elif defined(XISE_DEFINE_TWIN_STATE)
#define XISE_TWIN_DEFINE(name) XISE_TWIN_STORAGE struct name name;
#define XISE_TWIN_USE(name, size, pointer)
#else
#define XISE_TWIN_DEFINE(name)
#define XISE_TWIN_USE(name, size, pointer)
#endif

#ifdef __cplusplus
#define XISE_TWIN_ASSERT static_assert
#else
#define XISE_TWIN_ASSERT _Static_assert
#endif

// Declares the variable `name`, and the function that gives its address.
#define XISE_TWIN_STATE(name, getter, size)                                    \
  extern XISE_TWIN_STORAGE struct name name;                                   \
  XISE_TWIN_DEFINE(name)                                                       \
  static inline struct name *getter(void) {                                    \
    struct name *state = &(name);                                              \
    XISE_TWIN_USE(name, size, state)                                           \
    return state;                                                              \
  }                                                                            \
  XISE_TWIN_ASSERT(sizeof(struct name) == (size), "the size of " #name)

#ifdef __cplusplus
extern "C" {
#endif

struct xise_present_state {
  uint32_t block[2], iblock[2], key[4];
};
XISE_TWIN_STATE(xise_present_state, xise_twin_present_state,
                XISE_TWIN_PRESENT_SIZE);

struct xise_mword_state {
  uint32_t fe[8], acc[9];
};
XISE_TWIN_STATE(xise_mword_state, xise_twin_mword_state, XISE_TWIN_MWORD_SIZE);

struct xise_crf_state {
  uint32_t carry;
};
XISE_TWIN_STATE(xise_crf_state, xise_twin_crf_state, XISE_TWIN_CRF_SIZE);

// On its own, as it is large and few programs use it.
struct xise_lut_state {
  unsigned char table[256];
};
XISE_TWIN_STATE(xise_lut_state, xise_twin_lut_state, XISE_TWIN_LUT_SIZE);

// A pointer is two words, low first, so that a host's fits.
struct xise_agu_state {
  uint32_t pointers[8][2];
  int32_t offsets[4];
  uint32_t modifiers[12];
};
XISE_TWIN_STATE(xise_agu_state, xise_twin_agu_state, XISE_TWIN_AGU_SIZE);

struct xise_malu_state {
  uint32_t poly[11];
};
XISE_TWIN_STATE(xise_malu_state, xise_twin_malu_state, XISE_TWIN_MALU_SIZE);

#ifdef __cplusplus
}
#endif

#endif

#endif

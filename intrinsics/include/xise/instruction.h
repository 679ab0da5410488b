// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Defines an instruction of your own as a C function:
//
//   XISE_STATE uint32_t sum;
//
//   XISE_INSTRUCTION(0, 1, 2)
//   uint32_t gather(uint32_t x, XISE_IMMEDIATE unsigned by) {
//     return sum += x << by;
//   }
//
// With xuser, each call is one instruction. Anywhere else the function is its
// own portable twin. docs/new-instruction.md is the manual.

#ifndef XISE_INSTRUCTION_H
#define XISE_INSTRUCTION_H

#include "intrin/features.h"

#ifndef __ASSEMBLER__

#include "intrin/types.h"

#ifdef __has_attribute
#define XISE_HAS_ATTRIBUTE(name) __has_attribute(name)
#else
#define XISE_HAS_ATTRIBUTE(name) 0
#endif

// XISE_INSTRUCTION(number, issue, latency) stands before a function's
// definition. The number is 0 to 23. The instruction holds the core for `issue`
// cycles, and its results are ready `latency` cycles after its start.
#if XISE_HAS_USER
#define XISE_INSTRUCTION(number, issue, latency)                               \
  static inline __attribute__((xise_instruction((number), (issue), (latency))))
#elif defined(XISE_REQUIRE_HARDWARE) && XISE_HAS_ATTRIBUTE(__unavailable__)
#define XISE_INSTRUCTION(number, issue, latency)                               \
  static inline __attribute__((                                                \
      __unused__, __unavailable__("XISE_REQUIRE_HARDWARE forbids its twin")))
#elif defined(XISE_REQUIRE_HARDWARE)
#error "XISE_REQUIRE_HARDWARE forbids the twins of <xise/instruction.h>"
#elif XISE_GNU_C
#define XISE_INSTRUCTION(number, issue, latency)                               \
  static inline __attribute__((__unused__))
#else
#define XISE_INSTRUCTION(number, issue, latency) static inline
#endif

// XISE_IMMEDIATE stands before the last parameter, which is then a constant
// from 0 to 31 within the instruction's encoding.
#if XISE_HAS_USER
#define XISE_IMMEDIATE __attribute__((xise_immediate))
#else
#define XISE_IMMEDIATE
#endif

// XISE_STATE stands before a global variable without an initialiser, which is
// then hidden state: one copy for all files, and zero at reset.
#if XISE_HAS_ATTRIBUTE(xise_state)
#define XISE_STATE __attribute__((xise_state))
#elif XISE_GNU_C && !defined(_WIN32)
#define XISE_STATE                                                             \
  __attribute__((__weak__, __visibility__("default"))) XISE_TWIN_STORAGE
#elif defined(__TINYC__)
// The C library may define the usual spelling away.
#define XISE_STATE __attribute((weak))
#elif defined(XISE_DEFINE_TWIN_STATE)
#define XISE_STATE XISE_TWIN_STORAGE
#else
#define XISE_STATE extern XISE_TWIN_STORAGE
#endif

#endif

#endif

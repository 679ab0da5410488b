// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Wiping the stack and the registers.
//
// A public function does its work on secrets in a callee that is not inlined,
// and then calls a wiper. The wiper's frame is an array of zeros that lies
// where the callee's frames were. It also zeros the caller-saved registers.
//
//   STACK_WIPER(wipe_after_example)
//
//   int xise_example(const uint8_t *secret) {
//     int status = work(secret); // NOINLINE
//     wipe_after_example();
//     return status;
//   }
//
// The wiper must follow every call that handles a secret. Nobody sets its
// depth: scripts/stack_depths.py computes that from the frames and the call
// graph of the built libraries, and finds the wipers by their prefix
// `wipe_after_`.

#ifndef XISE_WIPE_H
#define XISE_WIPE_H

#include "common/backend.h"
#include "common/generated_depths.h"
#include "common/standard.h"

// On a host, the first call of memcpy may go through the dynamic linker, which
// saves the vector registers far down the stack.
#if defined(__unix__) || defined(__APPLE__) || defined(_WIN32)
#define HOST_STACK 6144
#else
#define HOST_STACK 0
#endif

// WIPES_REGISTERS makes a function zero every register that the library's code
// may have changed, other than the extensions'. A function that calls no other
// takes fewer cycles with WIPES_OWN_REGISTERS.
#ifdef __has_attribute
#if __has_attribute(zero_call_used_regs)
#if defined(__riscv) || defined(__arc__)
#define WIPES_REGISTERS __attribute__((zero_call_used_regs("all-gpr")))
#define WIPES_OWN_REGISTERS __attribute__((zero_call_used_regs("used-gpr")))
#elif defined(__x86_64__) || defined(__aarch64__)
// A host's memcpy and its vectorised loops use the vector registers.
#define WIPES_REGISTERS __attribute__((zero_call_used_regs("all")))
#define WIPES_OWN_REGISTERS WIPES_REGISTERS
#endif
#endif
#endif
#ifndef WIPES_REGISTERS
#define WIPES_REGISTERS
#define WIPES_OWN_REGISTERS
#endif

// For ARC, GCC's attribute leaves out the flags and the accumulator.
static ALWAYS_INLINE void wipe_flags(void) {
#if defined(__arc__) && defined(__GNUC__) && !defined(__clang__)
  __asm__ volatile("cmp 1, 0" : : : "cc", "memory");
#ifdef __ARC_MPY_MACD__
  __asm__ volatile("mov r58, 0\n\tmov r59, 0" : : : "r58", "r59");
#endif
#endif
}

#define STACK_ZEROER(name, bytes)                                              \
  static NOINLINE WIPES_REGISTERS void name(void) {                            \
    enum {                                                                     \
      WORDS = ((bytes) + HOST_STACK + 63) / 64 * 64 / sizeof(uintptr_t)        \
    };                                                                         \
    enum { STEP = XISE_SMALL ? 1 : 8 };                                        \
    volatile uintptr_t area[WORDS];                                            \
    NOT_UNROLLED                                                               \
    for (volatile uintptr_t *at = area; at != area + WORDS; at += STEP) {      \
      UNROLLED                                                                 \
      for (int i = 0; i < STEP; i++)                                           \
        at[i] = 0;                                                             \
    }                                                                          \
    wipe_flags();                                                              \
  }

// DEPTH_OF_NAME is `~, bytes`, so a wiper that is not yet recorded gets the
// default. That lets the library be built, and then measured.
#define SECOND_OF(first, second, ...) second
#define SECOND_EXPANDED(...) SECOND_OF(__VA_ARGS__)
#define RECORDED_DEPTH(name) SECOND_EXPANDED(DEPTH_OF_##name, 8192, ~)

// The depths are exact for the libraries that xise builds. Other flags or
// another compiler may make larger frames.
#ifdef XISE_EXACT_DEPTHS
#define WITH_MARGIN(bytes) (bytes)
#else
#define XISE_EXACT_DEPTHS 0
#define WITH_MARGIN(bytes)                                                     \
  ((bytes) + ((bytes) < 1024 ? (bytes) / 2 : 512) + 32 * sizeof(uintptr_t))
#endif

// Defines a function that zeros its recorded depth below its caller's frame,
// and the registers. The name may come from a macro.
#define STACK_WIPER(name) NAMED_WIPER(name)
#define NAMED_WIPER(name)                                                      \
  WIPER_OF_DEPTH(name, WITH_MARGIN(RECORDED_DEPTH(name)))
#ifdef __OPTIMIZE__
#define WIPER_OF_DEPTH(name, bytes) STACK_ZEROER(name, bytes)
#else
// On RISC-V, a frame of 2 KiB starts with a slot that it may never write.
#define WIPER_OF_DEPTH(name, bytes)                                            \
  STACK_ZEROER(name##_near, 64)                                                \
  STACK_ZEROER(name##_far, 2 * (bytes) + 2048)                                 \
  static ALWAYS_INLINE void name(void) {                                       \
    name##_near();                                                             \
    name##_far();                                                              \
  }
#endif

#endif

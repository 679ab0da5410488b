// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the core, the system and the compiler have. Each test is 0 or 1.

#ifndef XISE_INTRIN_FEATURES_H
#define XISE_INTRIN_FEATURES_H

#if defined(__riscv_xmmul) || defined(__ARC_XMMUL__)
#define XISE_HAS_MMUL 1
#else
#define XISE_HAS_MMUL 0
#endif

#if defined(__riscv_xpresent) || defined(__ARC_XPRESENT__)
#define XISE_HAS_PRESENT 1
#else
#define XISE_HAS_PRESENT 0
#endif

#if defined(__riscv_xmword) || defined(__ARC_XMWORD__)
#define XISE_HAS_MWORD 1
#else
#define XISE_HAS_MWORD 0
#endif

#if defined(__riscv_xcrf) || defined(__ARC_XCRF__)
#define XISE_HAS_CRF 1
#else
#define XISE_HAS_CRF 0
#endif

#ifdef __riscv_xmalu
#define XISE_HAS_MALU 1
#else
#define XISE_HAS_MALU 0
#endif

#ifdef __ARC_XY__
#define XISE_HAS_XY 1
#else
#define XISE_HAS_XY 0
#endif

#if defined(__riscv_xuser) || defined(__ARC_XUSER__)
#define XISE_HAS_USER 1
#else
#define XISE_HAS_USER 0
#endif

// An operating system with threads, as opposed to bare metal.
#if defined(__unix__) || defined(__unix) || defined(__APPLE__) ||              \
    defined(_WIN32)
#define XISE_ON_HOST 1
#else
#define XISE_ON_HOST 0
#endif

// GCC's attributes and inline assembly.
#if defined(__GNUC__) || defined(__clang__)
#define XISE_GNU_C 1
#else
#define XISE_GNU_C 0
#endif

// The storage class of the twins' state: on a host, a copy for each thread.
#if !XISE_ON_HOST
#define XISE_TWIN_STORAGE
#elif XISE_GNU_C
#define XISE_TWIN_STORAGE __thread
#elif defined(__cplusplus)
#define XISE_TWIN_STORAGE thread_local
#else
#define XISE_TWIN_STORAGE _Thread_local
#endif

#endif

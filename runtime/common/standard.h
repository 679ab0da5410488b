// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Which of RISC-V's standard extensions the sources use. All but the rotations
// need the compiler's builtins as well as -march, and without them the code is
// plain C.

#ifndef XISE_STANDARD_H
#define XISE_STANDARD_H

#ifdef __has_builtin
#define HAS_BUILTIN(name) __has_builtin(name)
#else
#define HAS_BUILTIN(name) 0
#endif

// Zbkb has the same rotations and byte swaps.
#if defined(__riscv_zbb) || defined(__riscv_zbkb)
#define USES_ZBB 1
#else
#define USES_ZBB 0
#endif

// Whether one instruction rotates a word, and one reverses its bytes.
#ifdef __riscv
#define HAS_ROTATION USES_ZBB
#else
#define HAS_ROTATION 1
#endif

// Zbkc is the part of Zbc that cryptography needs.
#if (defined(__riscv_zbkc) || defined(__riscv_zbc)) &&                         \
    HAS_BUILTIN(__builtin_riscv_clmul_32)
#define USES_ZBKC 1
#else
#define USES_ZBKC 0
#endif

#if defined(__riscv_zknh) && HAS_BUILTIN(__builtin_riscv_sha256sig0)
#define USES_ZKNH 1
#else
#define USES_ZKNH 0
#endif

#if defined(__riscv_zkne) && (HAS_BUILTIN(__builtin_riscv_aes32esi) ||         \
                              HAS_BUILTIN(__builtin_riscv_aes64es))
#define USES_ZKNE 1
#else
#define USES_ZKNE 0
#endif

// Only together with Zkne, as a key has room for one back end's round keys.
#if defined(__riscv_zknd) && USES_ZKNE
#define USES_ZKND 1
#else
#define USES_ZKND 0
#endif

#endif

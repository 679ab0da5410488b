// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The rounds and the message schedule of FIPS 180-4, whose names they use.

#ifndef XISE_SHA2_COMPRESS_H
#define XISE_SHA2_COMPRESS_H

#include "common/standard.h"
#include "hash-sha2/sha2.h"

// For functions whose shifts are only cheap, and free of calls, as constants.
#ifdef __OPTIMIZE__
#define FOLDED ALWAYS_INLINE
#else
#define FOLDED inline
#endif

#if USES_ZKNH && SHA2_BITS == 512 && __riscv_xlen == 32
// Each half of a sigma is one instruction, on both halves of its operand.
#define BY_HALVES(for_low, for_high, x)                                        \
  ((sha_word)__builtin_riscv_##for_high((uint32_t)((x) >> 32), (uint32_t)(x))  \
       << 32 |                                                                 \
   __builtin_riscv_##for_low((uint32_t)(x), (uint32_t)((x) >> 32)))
#define BIG_SIGMA_0(x) BY_HALVES(sha512sum0r, sha512sum0r, x)
#define BIG_SIGMA_1(x) BY_HALVES(sha512sum1r, sha512sum1r, x)
#define SMALL_SIGMA_0(x) BY_HALVES(sha512sig0l, sha512sig0h, x)
#define SMALL_SIGMA_1(x) BY_HALVES(sha512sig1l, sha512sig1h, x)

#elif USES_ZKNH && SHA2_BITS == 512
#define BIG_SIGMA_0 __builtin_riscv_sha512sum0
#define BIG_SIGMA_1 __builtin_riscv_sha512sum1
#define SMALL_SIGMA_0 __builtin_riscv_sha512sig0
#define SMALL_SIGMA_1 __builtin_riscv_sha512sig1

#elif USES_ZKNH
#define BIG_SIGMA_0 __builtin_riscv_sha256sum0
#define BIG_SIGMA_1 __builtin_riscv_sha256sum1
#define SMALL_SIGMA_0 __builtin_riscv_sha256sig0
#define SMALL_SIGMA_1 __builtin_riscv_sha256sig1

#else
#if SHA2_BITS == 512 && HAS_ROTATION && (defined(__arc__) || __riscv_xlen == 32)
// The core can rotate 32 bits. Rotating each half of a 64-bit word leaves some
// bits in the wrong half, and one XOR mask corrects both halves. So a sigma
// takes 18 instructions, not 22.
static FOLDED uint32_t rotate_half(uint32_t x, int n) {
  return x >> n % 32 | x << (32 - n % 32);
}

// That mask: each half of x rotated right by n is rotate_half(that half, n) xor
// crossing(x, n), for 0 < n < 64 other than 32.
static FOLDED uint32_t crossing(sha_word x, int n) {
  uint32_t differ = (uint32_t)x ^ (uint32_t)(x >> 32);
  return n < 32 ? differ << (32 - n) : differ >> (n - 32);
}

static FOLDED sha_word big_sigma(sha_word x, int i, int j, int k) {
  uint32_t low = (uint32_t)x, high = (uint32_t)(x >> 32);
  uint32_t both = opaque(crossing(x, i) ^ crossing(x, j) ^ crossing(x, k));
  low = rotate_half(low, i) ^ rotate_half(low, j) ^ rotate_half(low, k);
  high = rotate_half(high, i) ^ rotate_half(high, j) ^ rotate_half(high, k);
  return (sha_word)(high ^ both) << 32 | (low ^ both);
}

static FOLDED sha_word small_sigma(sha_word x, int i, int j, int shift) {
  uint32_t low = (uint32_t)x, high = (uint32_t)(x >> 32);
  uint32_t both = opaque(crossing(x, i) ^ crossing(x, j));
  low = rotate_half(low, i) ^ rotate_half(low, j);
  high = rotate_half(high, i) ^ rotate_half(high, j);
  return ((sha_word)(high ^ both) << 32 | (low ^ both)) ^ x >> shift;
}
#else
static FOLDED sha_word rotate(sha_word x, int n) {
  return x >> n | x << (8 * WORD_BYTES - n);
}

static FOLDED sha_word big_sigma(sha_word x, int i, int j, int k) {
  return rotate(x, i) ^ rotate(x, j) ^ rotate(x, k);
}

static FOLDED sha_word small_sigma(sha_word x, int i, int j, int shift) {
  return rotate(x, i) ^ rotate(x, j) ^ x >> shift;
}
#endif

#if SHA2_BITS == 256
#define BIG_SIGMA_0(x) big_sigma(x, 2, 13, 22)
#define BIG_SIGMA_1(x) big_sigma(x, 6, 11, 25)
#define SMALL_SIGMA_0(x) small_sigma(x, 7, 18, 3)
#define SMALL_SIGMA_1(x) small_sigma(x, 17, 19, 10)
#else
#define BIG_SIGMA_0(x) big_sigma(x, 28, 34, 39)
#define BIG_SIGMA_1(x) big_sigma(x, 14, 18, 41)
#define SMALL_SIGMA_0(x) small_sigma(x, 1, 8, 7)
#define SMALL_SIGMA_1(x) small_sigma(x, 19, 61, 6)
#endif
#endif

// Whether all 16 words of the schedule stay in registers, beside the 8 of the
// state. That saves a tenth with short sigmas, and doubles the code.
#if FOR_SPEED && (USES_ZBB || USES_ZKNH) && !defined(__riscv_32e) &&           \
    SHA2_BITS / 8 <= __riscv_xlen
#define SCHEDULE_IN_REGISTERS 1
#else
#define SCHEDULE_IN_REGISTERS 0
#endif

// The schedule is a ring of 16 words: the GROUP in `now`, which the next rounds
// take, then any others in `next`. In memory they are volatile, because a
// compiler would otherwise keep them in registers that it has to spill.
#if SCHEDULE_IN_REGISTERS
enum { GROUP = 16 };
typedef sha_word ring_word;
#else
enum { GROUP = 8 };
typedef volatile sha_word ring_word;
#endif

static FOLDED sha_word scheduled(const ring_word *now, const ring_word *next,
                                 unsigned i) {
  return (i & GROUP ? next : now)[i % GROUP];
}

// Replaces `now` by the words that follow the ring's last:
//
//   W[t] = W[t - 16] + sigma0(W[t - 15]) + W[t - 7] + sigma1(W[t - 2])
static FOLDED void advance_schedule(ring_word *now, const ring_word *next) {
  sha_word w0 = now[0], w14 = next[GROUP - 2], w15 = next[GROUP - 1];
  UNROLLED
  for (unsigned i = 0; i < GROUP; i++) {
    sha_word w1 = scheduled(now, next, i + 1);
    sha_word w16 = w0 + SMALL_SIGMA_0(w1) + scheduled(now, next, i + 9) +
                   SMALL_SIGMA_1(w14);
    now[i] = w16;
    w0 = w1, w14 = w15, w15 = w16;
  }
}

// Hashes one block into the state. It clobbers the block.
static FOLDED void compress(sha_word state[static 8], sha_word block[static 16],
                            const sha_word constants[static ROUNDS]) {
  sha_word a = state[0], b = state[1], c = state[2], d = state[3];
  sha_word e = state[4], f = state[5], g = state[6], h = state[7];
  sha_word *now = block, *next = block + GROUP % 16;
  NOT_UNROLLED
  for (const sha_word *k = constants; k != constants + ROUNDS;) {
    if (!SCHEDULE_IN_REGISTERS && k >= constants + 16)
      advance_schedule(now, next);
    UNROLLED
    for (int i = 0; i < GROUP; i++) {
      sha_word t1 = h + k[i] + now[i] + BIG_SIGMA_1(e) + (g ^ (e & (f ^ g)));
      // This round's a ^ b is the next one's b ^ c.
      sha_word t2 = BIG_SIGMA_0(a) + (b ^ ((a ^ b) & (b ^ c)));
      h = g, g = f, f = e, e = d + t1;
      d = c, c = b, b = a, a = t1 + t2;
    }
    sha_word *used = now;
    now = next, next = used;
    k += GROUP;
#if SCHEDULE_IN_REGISTERS
    // An index beside k, or a test for the first rounds, would cause spills.
    MAKE_OPAQUE(k);
    if (k == constants + ROUNDS)
      break;
    advance_schedule(now, next);
#endif
  }
  // Volatile forces a reload. Otherwise the initial values would be kept on the
  // stack through all the rounds.
  volatile sha_word *sum = state;
  sum[0] += a, sum[1] += b, sum[2] += c, sum[3] += d;
  sum[4] += e, sum[5] += f, sum[6] += g, sum[7] += h;
}

#endif

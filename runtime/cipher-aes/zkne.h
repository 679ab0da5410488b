// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// AES's rounds on RISC-V's Zkne and Zknd. An instruction of RV32 takes one byte
// of the state through a round, and one of RV64 half of the state. The round
// keys are FIPS 197's.

#ifndef XISE_AES_ZKNE_H
#define XISE_AES_ZKNE_H

#include "cipher-aes/schedule.h"

// A round with or without MixColumns, or the same of the equivalent inverse
// cipher. Only Zknd has the last two.
typedef enum { INNER, LAST, INVERSE_INNER, INVERSE_LAST } round_kind;

#if USES_ZKND
#define BY_KIND(kind, inner, last, inverse_inner, inverse_last, ...)           \
  ((kind) == INNER           ? __builtin_riscv_##inner(__VA_ARGS__)            \
   : (kind) == LAST          ? __builtin_riscv_##last(__VA_ARGS__)             \
   : (kind) == INVERSE_INNER ? __builtin_riscv_##inverse_inner(__VA_ARGS__)    \
                             : __builtin_riscv_##inverse_last(__VA_ARGS__))
#else
#define BY_KIND(kind, inner, last, inverse_inner, inverse_last, ...)           \
  ((kind) == INNER ? __builtin_riscv_##inner(__VA_ARGS__)                      \
                   : __builtin_riscv_##last(__VA_ARGS__))
#endif

#if __riscv_xlen == 32
enum { LANES = 1 };
typedef aes_block state;

static ALWAYS_INLINE state to_state(const uint32_t x[4]) {
  return (state){{x[0], x[1], x[2], x[3]}};
}

static ALWAYS_INLINE aes_block from_state(state x) { return x; }

// sum + what the byte in that row of the column adds to the round's result. The
// builtins take only a literal row.
static ALWAYS_INLINE uint32_t add_byte(round_kind kind, uint32_t sum,
                                       uint32_t column, unsigned row) {
#define IN_ROW(row)                                                            \
  BY_KIND(kind, aes32esmi, aes32esi, aes32dsmi, aes32dsi, sum, column, row)
  return row == 0   ? IN_ROW(0)
         : row == 1 ? IN_ROW(1)
         : row == 2 ? IN_ROW(2)
                    : IN_ROW(3);
#undef IN_ROW
}

// The same for each byte of the column: a round without ShiftRows.
static INLINED uint32_t add_column(round_kind kind, uint32_t sum,
                                   uint32_t column) {
  FULLY_UNROLLED
  for (unsigned row = 0; row < 4; row++)
    sum = add_byte(kind, sum, column, row);
  return sum;
}

// The last column comes last. While only that one counts, the compiler can then
// take the rest of the first round out of the loop.
static INLINED state take_round(round_kind kind, state x, state key) {
  FULLY_UNROLLED
  for (unsigned from = 0; from < 4; from++) {
    FULLY_UNROLLED
    for (unsigned row = 0; row < 4; row++) {
      unsigned to = (kind >= INVERSE_INNER ? from + row : from - row) % 4;
      key.column[to] = add_byte(kind, key.column[to], x.column[from], row);
    }
  }
  return key;
}

static ALWAYS_INLINE uint32_t look_up_word(uint32_t word) {
  return add_column(LAST, 0, word);
}

#else
// A key is aligned only for 32-bit loads, so a round key takes longer to load
// than to use. Two blocks share that.
enum { LANES = FOR_SPEED ? 2 : 1 };
typedef struct {
  uint64_t low, high;
} state;

static ALWAYS_INLINE state to_state(const uint32_t x[4]) {
  return (state){x[0] | (uint64_t)x[1] << 32, x[2] | (uint64_t)x[3] << 32};
}

static ALWAYS_INLINE aes_block from_state(state x) {
  return (aes_block){{(uint32_t)x.low, (uint32_t)(x.low >> 32),
                      (uint32_t)x.high, (uint32_t)(x.high >> 32)}};
}

static ALWAYS_INLINE uint64_t half_round(round_kind kind, uint64_t half,
                                         uint64_t other) {
  return BY_KIND(kind, aes64esm, aes64es, aes64dsm, aes64ds, half, other);
}

static INLINED state take_round(round_kind kind, state x, state key) {
  return (state){half_round(kind, x.low, x.high) ^ key.low,
                 half_round(kind, x.high, x.low) ^ key.high};
}

// Round number 10 asks for neither a rotation nor a constant.
static ALWAYS_INLINE uint32_t look_up_word(uint32_t word) {
  return (uint32_t)__builtin_riscv_aes64ks1i((uint64_t)word << 32, 10);
}
#endif

static ALWAYS_INLINE void take_rounds(round_kind kind, state *x, size_t count,
                                      state key) {
  FULLY_UNROLLED
  for (size_t i = 0; i < count; i++)
    x[i] = take_round(kind, x[i], key);
}

// The round keys, with the first two in variables. A loop that writes bytes
// would otherwise have to load them again for each block.
typedef struct {
  schedule all;
  aes_block first;
  state second;
} held_keys;

static ALWAYS_INLINE held_keys hold_keys(schedule keys) {
  const uint32_t *k = keys.first;
  return (held_keys){keys, {{k[0], k[1], k[2], k[3]}}, to_state(k + 4)};
}

// Encrypts count <= LANES blocks in place, for a constant count.
static ALWAYS_INLINE void encrypt_columns(const held_keys *keys,
                                          aes_block *text, size_t count) {
  state x[LANES];
  FULLY_UNROLLED
  for (size_t i = 0; i < count; i++) {
    aes_block sum = text[i];
    add_words(sum.column, keys->first.column);
    x[i] = to_state(sum.column);
  }
  const uint32_t *key = keys->all.first + 4, *last = keys->all.last;
#if FOR_SPEED
  take_rounds(INNER, x, count, keys->second);
  // A longer key has two or four rounds before the eight that all have here.
  NOT_UNROLLED
  for (key += 4; __builtin_expect(key != last - 32, 0); key += 8) {
    take_rounds(INNER, x, count, to_state(key));
    take_rounds(INNER, x, count, to_state(key + 4));
  }
  UNROLLED
  for (int left = 8; left; left--)
    take_rounds(INNER, x, count, to_state(last - 4 * left));
#else
  for (; key != last; key += 4)
    take_rounds(INNER, x, count, to_state(key));
#endif
  take_rounds(LAST, x, count, to_state(last));
  FULLY_UNROLLED
  for (size_t i = 0; i < count; i++)
    text[i] = from_state(x[i]);
}

#endif

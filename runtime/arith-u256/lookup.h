// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Table lookup by a secret index, in constant time.

#ifndef XISE_U256_LOOKUP_H
#define XISE_U256_LOOKUP_H

#include "arith-u256/u256.h"
#include "common/carry.h"

#if XISE_BACKEND == XISE_MWORD
#include "arith-u256/mword.h"
#endif

enum { MAX_WIDTH = 4, MAX_ENTRIES = 16 };

// Returns all ones if i = index, and else zero, for both below 2^31. A shift by
// the index would be shorter, but some cores shift by one bit a cycle.
static INLINED limb match(int i, uint32_t index) {
  signed_limb below = (signed_limb)limb_opaque((limb)i ^ index) - 1;
  return limb_opaque((limb)(below >> (LIMB_BITS - 1)));
}

// r[j] = table[index * width + j] for each j < width. It reads the whole table,
// which has `entries` entries of `width` numbers each.
// Needs index < entries <= MAX_ENTRIES and width <= MAX_WIDTH. r must not
// overlap the table.
static INLINED void u256_look_up(u256 *r, const u256 *table, int width,
                                 int entries, uint32_t index) {
#if XISE_BACKEND == XISE_CRF
  // `left` counts the index down, and borrows at the entry that is wanted.
  xise_crf_t one = xise_crf_zext(1);
  xise_crf_t left = xise_crf_sub(xise_crf_zext(index), one);
  pair found[MAX_WIDTH];
  UNROLLED
  for (int part = 0; part < width; part++)
    found[part] = load(table++);
  UNROLLED
  for (int i = 1; i < entries; i++) {
    left = xise_crf_sub(left, one);
    UNROLLED
    for (int part = 0; part < width; part++) {
      pair entry = load(table++);
      take_if_carry(&found[part], &entry);
    }
  }
  UNROLLED
  for (int part = 0; part < width; part++)
    store(&r[part], &found[part]);
#elif HAS_ACCUMULATOR && FOR_SPEED
  // Each word is the sum over all entries, each times 0 or 1.
  uint32_t is_wanted[MAX_ENTRIES], first_mask = match(0, index);
  FULLY_UNROLLED
  for (int i = 1; i < entries; i++)
    is_wanted[i] = opaque(opaque(index) == (uint32_t)i);
  NOT_UNROLLED
  for (int part = 0; part < width; part++) {
    PARTLY_UNROLLED
    for (int j = 0; j < U256_WORDS; j++) {
      uint32_t sum = table[part].word[j] & first_mask;
      FULLY_UNROLLED
      for (int i = 1; i < entries; i++)
        sum += table[i * width + part].word[j] * is_wanted[i];
      r[part].word[j] = sum;
    }
  }
#elif XISE_BACKEND == XISE_MWORD
  // Each number is the sum over all entries, each times 0 or 1.
  NOT_UNROLLED
  for (int part = 0; part < width; part++) {
    const u256 *column = &table[part];
    xise_rsacc();
    UNROLLED
    for (int i = 0; i < entries; i++) {
      set_multiplicand(column[i * width].word);
      xise_mword(opaque(index) == (uint32_t)i);
    }
    drain(r[part].word);
  }
#else
  // With wide limbs, the registers hold a whole entry.
  int together = XISE_WIDE_LIMBS && FOR_SPEED ? width : 1;
  NOT_UNROLLED
  for (int part = 0; part < width; part += together) {
    const u256 *entry = table + part;
    limb found[LIMB_WORDS > 1 ? MAX_WIDTH : 1][U256_LIMBS] = {{0}};
    PARTLY_UNROLLED
    for (int i = 0; i < entries; i++, entry += width) {
      MAKE_OPAQUE(entry);
      limb mask = match(i, index);
      UNROLLED
      for (int k = 0; k < together; k++) {
        UNROLLED
        for (int j = 0; j < U256_LIMBS; j++)
          found[k][j] =
              limb_opaque(found[k][j] | (limb_of(&entry[k], j) & mask));
      }
    }
    UNROLLED
    for (int k = 0; k < together; k++) {
      UNROLLED
      for (int j = 0; j < U256_LIMBS; j++)
        put_limb(&r[part + k], j, found[k][j]);
    }
  }
#endif
}

#endif

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The shifts of two words that the compiler calls under -Oz. compiler-rt's
// branch on the count.

typedef unsigned long word;
enum { WORD_BITS = 8 * sizeof(word) };

#if __SIZEOF_LONG__ == 8
typedef unsigned __int128 pair;
#define ROUTINE(name) __##name##ti3
#else
typedef unsigned long long pair;
#define ROUTINE(name) __##name##di3
#endif

// a if the count reaches a whole word, and else b.
static word choose(unsigned count, word a, word b) {
  word mask = 0 - (word)(count / WORD_BITS % 2);
  // The optimiser cannot see the mask, and so makes no select of it.
  __asm__("" : "+r"(mask));
  return b ^ ((a ^ b) & mask);
}

static pair join(word high, word low) { return (pair)high << WORD_BITS | low; }

static pair shift_right(word sign, pair a, unsigned count) {
  unsigned near = count % WORD_BITS;
  word high = (word)(a >> WORD_BITS);
  word low = (word)a >> near | high << 1 << (WORD_BITS - 1 - near);
  high = ((high ^ sign) >> near) ^ sign;
  return join(choose(count, sign, high), choose(count, high, low));
}

pair ROUTINE(lshr)(pair a, unsigned count) { return shift_right(0, a, count); }

pair ROUTINE(ashr)(pair a, unsigned count) {
  return shift_right(0 - (word)(a >> (2 * WORD_BITS - 1)), a, count);
}

pair ROUTINE(ashl)(pair a, unsigned count) {
  unsigned near = count % WORD_BITS;
  word low = (word)a << near;
  word high =
      (word)(a >> WORD_BITS) << near | (word)a >> 1 >> (WORD_BITS - 1 - near);
  return join(choose(count, low, high), choose(count, 0, low));
}

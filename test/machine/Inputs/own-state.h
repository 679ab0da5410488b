// Instructions with WORDS words of state, in variables of several sizes.

#include <xise/instruction.h>

#if WORDS > 1
XISE_STATE uint32_t history[WORDS - 1];
#endif
XISE_STATE uint8_t count;

// Shifts a word into the state, and the oldest one out.
XISE_INSTRUCTION(0, 1, 3)
uint32_t shift(uint32_t word) {
#if WORDS > 1
  for (int i = 0; i < WORDS - 1; i++) {
    uint32_t older = history[i];
    history[i] = word;
    word = older;
  }
#endif
  return word + count++;
}

XISE_INSTRUCTION(1, 1, 1)
void set_count(uint32_t value) { count = (uint8_t)value; }

// Sets all of the state.
static inline void fill(uint32_t seed) {
  for (uint32_t i = 1; i < WORDS; i++)
    shift(seed * i * 0x9e3779b9);
  set_count(seed);
}

// Whether the state is as fill(seed) left it. It uses the state up.
static inline int holds(uint32_t seed) {
  int right = 1;
  for (uint32_t i = 1; i <= WORDS; i++)
    right &= shift(0) ==
             (i < WORDS ? seed * i * 0x9e3779b9 : 0) + (uint8_t)(seed + i - 1);
  return right;
}

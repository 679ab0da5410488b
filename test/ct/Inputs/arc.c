// Leaks that only ARC has.

#include "case.h"

#include <xise/agu.h>

static uint32_t words[16];

static inline __attribute__((always_inline)) void stream(const void *start) {
  xise_agu_set_pointer(0, start);
  xise_agu_set_modifier(0, XISE_AGU_LINEAR(0, 4));
}

// The stock clang-tidy knows only ARC's general registers.
#ifdef __clang_analyzer__
#define CLOBBERS(...) "cc"
#else
#define CLOBBERS(...) __VA_ARGS__
#endif

// A window is read only if the instruction's condition holds.
CASE(conditional_load) {
  uint32_t value = 0;
  stream(words);
// NOLINTBEGIN(bugprone-macro-parentheses)
#define RUN(text)                                                              \
  __asm__ volatile(text : "+&r"(value) : "r"(key[0]) : "r3", "cc")
  // NOLINTEND(bugprone-macro-parentheses)
  if (MENDED)
    RUN("btst %1, 0\n mov r3, agu_u0\n mov.ne %0, r3");
  else
    RUN("btst %1, 0\n mov.ne %0, agu_u0"); // leak: conditional-access
  sink = value;
}

// A conditional move takes a fixed time, but its result is secret.
CASE(conditional_pointer) {
  uint32_t value = 0;
  RUN("btst %1, 0\n mov.ne %0, 4");
  USE(value); // leak: load
}

CASE(conditional_division) {
  uint32_t value = 100;
  if (MENDED)
    RUN("btst %1, 0\n divu r3, %0, 7\n mov.ne %0, r3");
  else
    RUN("btst %1, 0\n divu.ne %0, %0, 7"); // leak: division
  sink = value;
}

CASE(status32) {
  uint32_t value = 0;
  RUN("btst %1, 0\n lr %0, [status32]\n lsr %0, %0, 8");
  USE(value); // leak: load
}

CASE(accumulator) {
  uint32_t high;
  __asm__("mpydu 0, %1, 3\n macu 0, 5, 5\n mov %0, r59"
          : "=r"(high)
          : "r"(key[0])
          : CLOBBERS("r58", "r59"));
  USE(high); // leak: load
}

CASE(zero_overhead_loop) {
  uint32_t count = MENDED ? 8 : (key[0] & 7) + 1;
#define LOOP "mov lp_count, %0\n lp 1f\n nop\n nop\n1: nop"
  __asm__ volatile(LOOP : : "r"(count) : CLOBBERS("lp_count")); // leak: loop
}

CASE(agu_pointer) {
  stream(words + (MENDED ? 0 : key[0] & 7));
  sink = xise_agu_read(0); // leak: load
}

CASE(agu_offset) {
  xise_agu_set_pointer(0, words);
  xise_agu_set_offset(1, MENDED ? 4 : (int32_t)(key[0] & 12));
  xise_agu_set_modifier(0, XISE_AGU_LINEAR_BY_OFFSET(0, 1));
  xise_agu_write(0, 1);
  xise_agu_write(0, 2); // leak: store
}

CASE(agu_modifier) {
  xise_agu_set_pointer(0, words);
  xise_agu_set_modifier(0, XISE_AGU_LINEAR(0, MENDED ? 4 : key[0] & 12));
  sink = xise_agu_read(0);
  sink = xise_agu_read(0); // leak: load
}

CASE(through_windows) {
  stream(key);
  xise_agu_set_pointer(1, words);
  xise_agu_set_modifier(1, XISE_AGU_LINEAR(1, 4));
  xise_agu_write(1, 1);
  xise_agu_write(1, xise_agu_read(0));
  sink = table[(uint8_t)words[0]];
  USE(words[1]); // leak: load
}

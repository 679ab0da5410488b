// Calls that only look as if their object were too small.
// RUN: %rv32e -fsyntax-only -Xclang -verify %s
// RUN: %arc+xmmul -fsyntax-only -Xclang -verify %s
// expected-no-diagnostics

#include <stdint.h>

extern struct {
  uint32_t length, words[];
} flexible;
extern uint32_t linker_symbol, empty[0];

void defined_elsewhere(void) {
  __builtin_mmul(&linker_symbol, empty, &flexible, flexible.words, 8);
}

#define SQUARE(x, n)                                                           \
  (sizeof(x) == 32 ? __builtin_mmul(x, x, x, n, 8)                             \
                   : __builtin_mmul(x, x, x, n, 4))

void never_run(const uint32_t *n) {
  uint32_t half[4] = {2};
  SQUARE(half, n);
  if (sizeof half >= 64)
    __builtin_mmul(half, half, half, n, 16);
}

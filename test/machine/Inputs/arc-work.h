// Three computations whose state lies outside ARC's ordinary registers. The
// test defines TASK and HANDLER, the operands and results of two parties.

#include <stdint.h>
#include <xise/intrin.h>

enum { TAPS = 12, WORDS = 2 };

struct job {
  int32_t x[TAPS], y[TAPS];
  uint32_t a[WORDS], b[WORDS], n[WORDS];
  // What the three must give.
  int64_t filtered, chained;
  uint32_t product[WORDS];
};

#define ALWAYS static inline __attribute__((always_inline))

// A zero-overhead loop, with windows for its arrays.
ALWAYS int is_filter_right(const int32_t *x, const int32_t *y, int taps,
                           int64_t expected) {
  int64_t sum = 0;
  for (int i = 0; i < taps; i++)
    sum += (int64_t)x[i] * y[i];
  return sum == expected;
}

ALWAYS int is_product_right(const struct job *j) {
  uint32_t r[WORDS];
  xise_mmul_partial(r, j->a, j->b, j->n, WORDS);
  return r[0] == j->product[0] && r[1] == j->product[1];
}

ALWAYS int is_chain_right(const struct job *j) {
  int64_t a = j->x[0], b = j->x[3], c = j->y[1], d = j->y[5];
  return a * b + c * d + a * c + b * d + a * d + b * c == j->chained;
}

extern volatile uint32_t interrupted_at, handled, handler_errors;
void vector_16(void);

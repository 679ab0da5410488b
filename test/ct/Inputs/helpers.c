// Checks <xise/ct.h> against C's operators and memcmp, on secret operands.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <xise/ct.h>
#include <xise/sim.h>

static int failures;

// `actual` is computed while the variable `in` is secret.
#define CHECK(actual, expected)                                                \
  do {                                                                         \
    xise_ct_secret(&in, sizeof in);                                            \
    uint64_t got = (uint64_t)(actual);                                         \
    xise_ct_public(&in, sizeof in);                                            \
    xise_ct_public(&got, sizeof got);                                          \
    if (got != (uint64_t)(expected))                                           \
      failures++, printf("line %d\n", __LINE__);                               \
  } while (0)

static void check_words(uint64_t x, uint64_t y) {
  struct {
    uint64_t x, y;
    uint32_t a, b;
  } in = {x, y, (uint32_t)x, (uint32_t)y};
  CHECK(xise_ct_nonzero(in.x), x != 0);
  CHECK(xise_ct_less(in.a, in.b), in.a < in.b);
  CHECK(xise_ct_mask(in.x), x ? UINT32_MAX : 0);
  CHECK(xise_ct_select(in.x, in.b, ~in.b), x ? in.b : ~in.b);
  CHECK(xise_ct_select64(in.x, in.y, ~in.y), x ? y : ~y);
  // The optimiser knows that these conditions are 0 or 1, and the operands.
  CHECK(xise_ct_select(in.a == in.b, 3329, 0), in.a == in.b ? 3329 : 0);
  CHECK(xise_ct_select(in.a & 1, in.a + 1, in.b), x & 1 ? in.a + 1 : in.b);
}

static void check_buffers(uint64_t x, uint64_t y, size_t size) {
  struct {
    uint64_t condition;
    uint8_t a[9], b[9], out[9];
  } in = {x & y, {0}, {0}, {0}}, old;
  memcpy(in.a + 1, &x, sizeof x);
  memcpy(in.b + 1, &y, sizeof y);
  old = in;
  int order = memcmp(in.a, in.b, size);
  const uint8_t *chosen = in.condition ? old.a : old.b;
  const uint8_t *other = in.condition ? old.b : old.a;
  CHECK(xise_ct_equal(in.a, in.b, size), order == 0);
  CHECK(xise_ct_compare(in.a, in.b, size), (order > 0) - (order < 0));
  CHECK((xise_ct_select_bytes(in.out, in.condition, in.a, in.b, size), 0),
        memcmp(in.out, chosen, size) != 0);
  CHECK((xise_ct_swap(in.condition, in.a, in.b, size), 0),
        memcmp(in.b, chosen, size) != 0 || memcmp(in.a, other, size) != 0 ||
            memcmp(in.a + size, old.a + size, sizeof in.a - size) != 0);
}

static const volatile uint8_t *volatile forgotten;

__attribute__((noinline)) static void use_and_wipe(void) {
  uint8_t buffer[200];
  for (size_t i = 0; i < sizeof buffer; i++)
    ((volatile uint8_t *)buffer)[i] = 0xa5;
  forgotten = buffer;
  xise_ct_wipe(buffer, sizeof buffer);
} // NOLINT(clang-analyzer-core.StackAddressEscape): the test reads dead stack.

int main(void) {
  static const uint64_t edges[] = {
      0,          1,          2,           0x80,       0x7f00,    0x7fffffff,
      0x80000000, 0xffffffff, 0x100000000, 1ULL << 63, UINT64_MAX};
  const size_t count = sizeof edges / sizeof edges[0];
  for (size_t i = 0; i < count; i++)
    for (size_t j = 0; j < count; j++) {
      check_words(edges[i], edges[j]);
      for (size_t size = 0; size <= 9; size += 3)
        check_buffers(edges[i], edges[j], size);
    }

  use_and_wipe();
  for (int i = 0; i < 200; i++)
    failures += forgotten[i] == 0xa5;
  return failures != 0;
}

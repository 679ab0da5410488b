// All address spaces are the same memory, on both targets.
// DEFINE: %{check} = -Werror -mllvm -verify-machineinstrs %s -o %t && xise-run %t
// RUN: %arc -O0 %{check}
// RUN: %arc -O2 -g %{check}
// RUN: %arc -mcpu=em9d+xcrf -O2 %{check}
// RUN: %arc -mcpu=em9d -Os -flto %{check}
// RUN: xise-clang -march=rv32imac -O2 %{check}

#include <assert.h>
#include <stdint.h>

#define FAR __attribute__((address_space(1)))
#define OTHER __attribute__((address_space(200)))
#define APART __attribute__((noinline))

enum { COUNT = 64 };
typedef struct {
  uint32_t words[COUNT];
} block;

FAR block far;
block near;
uint32_t *in_initialiser = (uint32_t *)&far.words[3];
FAR uint32_t *the_other_way = (FAR uint32_t *)&near.words[3];

APART uint32_t *to_plain(FAR uint32_t *p) { return (uint32_t *)p; }
APART OTHER uint32_t *to_other(FAR uint32_t *p) { return (OTHER uint32_t *)p; }
APART void copy(FAR block *to, const OTHER block *from) { *to = *from; }
APART uint32_t last(block value) { return value.words[COUNT - 1]; }

APART uint32_t exchange(FAR uint32_t *p, uint32_t value) {
  return __atomic_exchange_n(p, value, __ATOMIC_SEQ_CST);
}

// Loops that would be streamed in the plain address space.
APART uint32_t dot(const FAR uint32_t *a, const uint32_t *b, int count) {
  uint32_t sum = 0;
  for (int i = 0; i < count; i++)
    sum += a[i] * ((const OTHER uint32_t *)b)[i];
  return sum;
}

APART void add_arrays(int count) {
  for (int i = 0; i < count; i++)
    far.words[i] += near.words[i];
  for (int i = 0; i < count; i++)
    near.words[i] ^= ((uint32_t *)far.words)[i];
}

int main(void) {
  volatile int count = COUNT;
  for (int i = 0; i < COUNT; i++)
    near.words[i] = i;
  copy(&far, (OTHER block *)&near);
  assert(*in_initialiser == 3 && *the_other_way == 3 && last(far) == 63);
  assert(to_plain(far.words + 3) == in_initialiser && !to_plain(0));
  assert(*to_other(far.words + 5) == 5 && !to_other(0));
  assert(dot(far.words, near.words, count) == 63 * 64 * 127 / 6);
  add_arrays(count);
  assert(near.words[5] == (5 ^ 10));
  assert(exchange(far.words + 3, 1) == 6 && *in_initialiser == 1);
}

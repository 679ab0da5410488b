// Values of the MALU in assembly, in C's operators, and in spills far from sp.
// DEFINE: %{check} = -Wall -Werror -mllvm -verify-machineinstrs %s -o %t && xise-run %t
// RUN: xise-clang -march=rv32ec_xmalu -O0 %{check}
// RUN: xise-clang -march=rv32ec_xmalu -O2 -g %{check}
// RUN: xise-clang -mcpu=xise-i5 -Os -fno-omit-frame-pointer %{check}
// RUN: xise-clang -mcpu=xise-i5 -O3 -flto %{check}

#include <assert.h>
#include <xise/intrin.h>

static volatile uint32_t seed = 3;

static xise_malu_t filled(uint32_t first) {
  uint32_t words[11];
  for (int i = 0; i < 11; i++)
    words[i] = first + i;
  return xise_malu_ld(words, 11);
}

static int is_filled(xise_malu_t value, uint32_t first) {
  uint32_t words[11], differ = 0;
  xise_malu_st(words, value, 11);
  for (int i = 0; i < 11; i++)
    differ |= words[i] ^ (first + i);
  return !differ;
}

static void assembly(void) {
  xise_malu_t a = filled(seed), b, c;
  uint32_t word;
  __asm__("malu.mv %0, %3\n\tmalu.mv %1, m0\n\tmalu.rd %2, %3, 10"
          : "=&xm"(b), "=&xm"(c), "=r"(word)
          : "xm"(a));
  assert(is_filled(b, 3) && c[10] == 0 && word == 13);

  __asm__("malu.wr %0, %1, 4" : "+xm"(a) : "r"(99));
  assert(a[4] == 99 && a[5] == 8);

  register xise_malu_t named __asm__("m7") = b;
  __asm__ volatile("malu.mv m1, m0\n\tmalu.rd %0, m7, 2"
                   : "=r"(word)
                   : "xm"(named)
                   : "m1");
  assert(word == 5 && is_filled(b, 3));
}

static void operators(void) {
  xise_malu_t zero = xise_malu_zero(), a = filled(seed);
  xise_malu_poly(xise_malu_ld((const uint32_t[]){1, [10] = 1 << 15}, 11));
  a = xise_malu(zero, zero, a + 1, zero);
  a[seed] += 7;
  a = xise_malu_add(a.s3124567890a, zero) * 2;
  assert(a[0] == 28 && a[seed - 1] == 12 && a[10] == 28);
}

static __attribute__((noinline)) void clobber(volatile char *far) {
  far[0] = 0;
  __asm__ volatile(".irp n, 1, 2, 3, 4, 5\n\tmalu.mv m\\n, m0\n\t.endr"
                   :
                   :
                   : "m1", "m2", "m3", "m4", "m5");
}

// Every integer register is in use while the values are spilled.
static __attribute__((noinline)) void spills(void) {
  volatile char far[5000];
  xise_malu_t a = filled(seed), b = filled(seed + 20);
  __asm__ volatile("" : "+xm"(a), "+xm"(b));
  clobber(far);
  uint32_t x[11];
  for (int i = 0; i < 11; i++)
    x[i] = seed + i;
#define ALL                                                                    \
  "+r"(x[0]), "+r"(x[1]), "+r"(x[2]), "+r"(x[3]), "+r"(x[4]), "+r"(x[5]),      \
      "+r"(x[6]), "+r"(x[7]), "+r"(x[8]), "+r"(x[9])
  __asm__ volatile("" : ALL);
  __asm__ volatile("" : ALL, "+xm"(a), "+xm"(b));
  assert(is_filled(a, 3) && is_filled(b, 23));
  assert(is_filled(xise_malu_ld(x, 11), 3));
}

// POLY is not set yet, so a product must not leave its condition.
static __attribute__((noinline)) void guarded(uint32_t *out, int count) {
  xise_malu_t a = filled(seed);
  for (int i = 0; i < count; i++)
    if (seed == 4)
      xise_malu_st(out + i, xise_malu(a, a, a, a), 1);
}

int main(void) {
  uint32_t out[3];
  guarded(out, seed);
  assembly();
  operators();
  spills();
  return 0;
}

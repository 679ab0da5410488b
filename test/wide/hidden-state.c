// Builtins and assembly keep their hidden state across wide arithmetic, short
// and large.

// RUN: for core in -march=rv32imc_xcrf_xmword -march=rv32ec_xcrf_xmword \
// RUN:     -mcpu=em9d+xcrf; do \
// RUN:   for level in -O0 -O2 -Os '-O2 -flto'; do \
// RUN:     xise-clang $core $level -std=c23 -mllvm -verify-machineinstrs %s -o %t \
// RUN:       && xise-run %t || exit 1; \
// RUN:   done; \
// RUN: done

// A handler saves what its wide product changes.
// RUN: xise-clang -march=rv32imc_xmword -O2 -std=c23 -DHANDLER -S %s -o - \
// RUN:   | FileCheck %s

#include <assert.h>
#include <xise/intrin.h>

typedef unsigned _BitInt(256) u256;
typedef unsigned _BitInt(4096) u4096;
u256 small = ~(u256)0;
u4096 large = ~(u4096)0;

#ifdef HANDLER
// CHECK-LABEL: handler:
// CHECK:       csrr {{.*}}, fe7
// CHECK:       mword
// CHECK:       csrw fe7
// CHECK:       mret
__attribute__((interrupt)) void handler(void) { small *= small + 2; }
#else

// Both numbers stay -1, and the last sums carry.
#define COMPUTE                                                                \
  (small = small * (small + 2) + small + 1,                                    \
   large = large * (large + 2) + large + 1)

static void keeps_carry(unsigned carry) {
  xise_crf_t ones = xise_crf_ld(&small), zero = xise_crf_zext(0);
  xise_crf_add(ones, xise_crf_zext(carry));
  COMPUTE;
  assert(xise_crf_ext(xise_crf_addc(zero, zero), 0) == carry);
}

static void keeps_table(void) {
  alignas(4) static const unsigned char table[256] = {[3] = 5, [255] = 9};
  xise_crf_lut_load(table);
  COMPUTE;
  assert(xise_crf_lut(3) == 5 && xise_crf_lut(255) == 9);
}

// mword is the fastest unit here only without the CRF.
__attribute__((target("no-xcrf"), noinline)) static void compute(void) {
  COMPUTE;
}

static void keeps_accumulator(void) {
  xise_rsacc();
  xise_mword_set(0, 0xfffffffd);
  xise_mword_set(7, 0xfffffffe);
  xise_mword(0xffffffff);
  COMPUTE;
  compute();
  assert(xise_mword_get(0) == 0xfffffffd && xise_mword_get(7) == 0xfffffffe);
  const unsigned words[9] = {3, 0xfffffffc, [7] = 2, 0xfffffffd};
  for (int i = 0; i < 9; i++)
    assert(xise_shacc() == words[i]);
}

#ifdef __riscv
__attribute__((noinline)) static void keeps_carry_for_assembly(void) {
  unsigned carry;
  __asm__ volatile("csrwi crfflags, 1" : : : "memory");
  small += 0x10000000000000000000000000000000000uwb & ~small;
  __asm__ volatile("csrr %0, crfflags" : "=r"(carry) : : "memory");
  assert(carry == 1);
}
#endif

int main(void) {
  keeps_accumulator();
  keeps_carry(0);
  keeps_carry(1);
  keeps_table();
#ifdef __riscv
  keeps_carry_for_assembly();
#endif
  return small + 1 != 0 || large + 1 != 0;
}
#endif

// -fzero-call-used-regs, and the extensions' registers. zero-registers.py runs
// each mode on the base cores.
//
// DEFINE: %{check} = -O2 -fzero-call-used-regs=all -S -o - %s \
// DEFINE:   -mllvm -verify-machineinstrs | FileCheck %s --check-prefixes=CHECK,
// RUN: xise-clang -mcpu=xise-i5 %{check}RV
// RUN: %arc+xpresent+xcrf %{check}ARC
//
// DEFINE: %{run} = -O2 %s -o %t && xise-run %t
// RUN: xise-clang -mcpu=xise-i5 -fzero-call-used-regs=all %{run}
// RUN: xise-clang -mcpu=xise-i5 -fzero-call-used-regs=used -flto %{run}
// RUN: %arc+xpresent+xcrf -fzero-call-used-regs=all -flto %{run}
// RUN: %arc+xpresent+xcrf -fzero-call-used-regs=used %{run}

#include <xise/context.h>
#include <xise/intrin.h>

#define CALLED __attribute__((noinline))

// CHECK-LABEL: nothing:
// RV-COUNT-32: crf.zext c{{[0-9]+}}, zero
// RV:          crf.mthi
// RV:          crf.mtlo
// RV:          csrw crfflags, zero
// RV-COUNT-31: malu.wr m{{[0-9]+}}, zero, 0
// ARC-COUNT-32: crf_zext r{{[0-9]+}}, 0
// ARC:          crf_mthi
// ARC:          crf_mtlo
// ARC:          sr 0, [crfflags]
void nothing(void) {}

// CHECK-LABEL: exempt:
// CHECK-NOT:   {{crf|zero|, 0$}}
// CHECK:       .size
__attribute__((zero_call_used_regs("skip"))) void exempt(void) {}

// The compiler may call this one within a carry chain.
// CHECK-LABEL: __udivdi3:
// CHECK-NOT:   {{crf|malu}}
// CHECK:       .size
uint64_t __udivdi3(uint64_t a, uint64_t b) { return a - b; }

CALLED int next(int a, int b) { return a + b; }

// A forced tail call keeps its arguments.
CALLED int forced(int a, int b) {
  __attribute__((musttail)) return next(b + 1, a);
}

xise_crf_t number = {0x5ec2e7, 0x5ec2e7, 0x5ec2e7, ~0u}, low, high;
static const uint32_t table[64] = {[0 ... 63] = 0x5ec2e7};
volatile int two = 2;

CALLED uint32_t work(void) {
  xise_present_set_block(7);
  low = xise_crf_mul(number, number, &high);
  high = xise_crf_add(number, number);
  xise_crf_lut_load(table);
  return xise_crf_lut((uint32_t)two);
}

// The block is like a global variable, and stays. All other state is zero.
int main(void) {
  static xise_context before, after;
  xise_present_set_block(7);
  xise_context_save(&before);
  uint32_t byte = work();
  xise_context_save(&after);
  for (unsigned i = 0; i < sizeof after; i++)
    if (((uint8_t *)&after)[i] &&
        ((uint8_t *)&after)[i] != ((uint8_t *)&before)[i])
      return 1;
  return byte != 0x5e || xise_present_get_block() != 7 || forced(two, two) != 5;
}

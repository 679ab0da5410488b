// The builtins' instructions on ARC, with their cycles.
// DEFINE: %{compile} = %arc -mcpu=em+xmmul+xpresent+xmword+xcrf -S %s -o - \
// DEFINE:   -mllvm -verify-machineinstrs
// RUN: %{compile} -O2 | FileCheck %s
// RUN: %{compile} -Os | FileCheck %s

#include <xise/intrin.h>

void elsewhere(void);

// CHECK-LABEL: rounds:
// CHECK:      enc64 0, r0, 5 ; cycle 0
// CHECK-NEXT: enc64 0, r1, 305419896 ; cycle 1
// CHECK-NEXT: j_s [blink] ; cycle 3
void rounds(uint32_t x, uint32_t y) {
  __builtin_enc64(x, 5);
  __builtin_enc64(y, 0x12345678);
}

// An auxiliary register needs no long immediate.
// CHECK-LABEL: key:
// CHECK:      sr r0, [key1] ; cycle 0
// CHECK-NEXT: keysch {{r[0-9]+}}, 31 ; cycle 1
// CHECK-NEXT: lr {{r[0-9]+}}, [key3] ; cycle 2
// CHECK-NEXT: {{.*}} ; cycle 6{{$}}
uint32_t key(uint32_t x) {
  __builtin_present_set_key(1, x);
  uint32_t low = __builtin_keysch(31);
  return low ^ __builtin_present_get_key(3);
}

// CHECK-LABEL: shadow_of_mword:
// CHECK:      mword 0, r0 ; cycle 0{{$}}
// CHECK-NEXT: xor{{.*}} ; cycle 1{{$}}
// CHECK-NEXT: mword 0, {{r[0-9]+}} ; cycle 2{{$}}
// CHECK:      shacc r0, 0 ; cycle 4
uint32_t shadow_of_mword(uint32_t a, uint32_t b, uint32_t c) {
  __builtin_mword(a);
  __builtin_mword(b ^ c);
  return __builtin_shacc();
}

// CHECK-LABEL: state_around_calls:
// CHECK:      rsacc
// CHECK:      bl.d @elsewhere
// CHECK-NEXT: lr r13, [fe7]
// CHECK-NEXT: lr r0, [fe7]
uint32_t state_around_calls(void) {
  __builtin_rsacc();
  __asm__ volatile("" : : : "memory");
  uint32_t before = __builtin_mword_get(7);
  elsewhere();
  return before - __builtin_mword_get(7);
}

// The modulus and the length are set once, and again only where a call or
// assembly may have changed them.
// CHECK-LABEL: products:
// CHECK-DAG:  sr {{.*}}, [mmuln]
// CHECK-DAG:  sr {{.*}}, [mmulwords]
// CHECK:      mmul [[R:r[0-9]+]], [[R]], [[R]] ; cycle [[#FIRST:]]
// CHECK-NEXT: mmul [[R]], [[R]], [[R]] ; cycle [[#FIRST+577]]
// CHECK:      ;APP
// CHECK-DAG:  sr {{.*}}, [mmuln]
// CHECK-DAG:  sr {{.*}}, [mmulwords]
// CHECK:      mmul
// CHECK:      bl{{.*}} @elsewhere
// CHECK-DAG:  sr {{.*}}, [mmuln]
// CHECK-DAG:  sr {{.*}}, [mmulwords]
// CHECK:      mmul
void products(uint32_t *x, const uint32_t *n) {
  __builtin_mmul(x, x, x, n, 8);
  __builtin_mmul(x, x, x, n, 8);
  __asm__ volatile("sr 1, [mmulwords]" : : : "memory");
  __builtin_mmul(x, x, x, n, 8);
  elsewhere();
  __builtin_mmul(x, x, x, n, 8);
}

// The steps take the loop registers from the loop around them.
// CHECK-LABEL: in_steps:
// CHECK-NOT:  lp_count
// CHECK:      sr 1, [mmulctl]
// CHECK-NEXT: [[AGAIN:.LBB[0-9_]+]]:
// CHECK:      mov lp_count, 1024
// CHECK-NEXT: lp @[[END:[^ ]+]]
// CHECK:      mmul r0, r1, r1
// CHECK-NEXT: [[END]]:
// CHECK:      lr r30, [mmulctl]
// CHECK-NEXT: bbit0 r30, 1, @[[AGAIN]]
// CHECK:      sr 0, [mmulctl]
void in_steps(uint32_t *r, const uint32_t *a, const uint32_t *n, int count) {
  while (count-- > 0)
    __builtin_mmul_partial(r, a, a, n, 32);
}

// The clobber makes the count move to another register before the product.
// CHECK-LABEL: loop_after_steps:
// CHECK:      lr r30, [mmulctl]
// CHECK:      mov lp_count,
// CHECK:      lp @
volatile uint32_t port;
__attribute__((noinline)) static int turns(void) { return (port & 15) + 49; }
uint32_t loop_after_steps(uint32_t *x) {
  int count = turns();
  __builtin_mmul_partial(x, x, x, x, 8);
  uint32_t sum = 0;
  do {
    sum += port;
    __asm__ volatile("" : : : "r0");
  } while (--count);
  return sum;
}

// CHECK-LABEL: wide:
// CHECK:      crf_ld [[X:r[0-9]+]], r0, 48 ; cycle 0, 1 more unless 16-byte aligned
// CHECK:      crf_mul 0, [[X]], [[X]] ; cycle [[#MUL:]]
// CHECK-NEXT: crf_mf{{hi|lo}} {{r[0-9]+}}, r0, 0 ; cycle [[#MUL+15]]{{$}}
// CHECK:      crf_st {{r[0-9]+}}, {{r[0-9]+}}, 0
void wide(xise_crf_t *p) {
  xise_crf_t high, low = __builtin_crf_mul(p[3], p[3], &high);
  p[4] = __builtin_crf_shl(high, low);
}

// A choice in C is no branch, and restores the carry.
// CHECK-LABEL: choose:
// CHECK:      crf_add
// CHECK:      lr [[CARRY:r[0-9]+]], [crfflags]
// CHECK:      crf_sel
// CHECK:      sr [[CARRY]], [crfflags]
// CHECK:      crf_addc
void choose(xise_crf_t *p, int x, int y) {
  xise_crf_t a = p[0], b = __builtin_crf_add(a, a);
  p[0] = __builtin_crf_addc(x == y ? a : b, a);
}

// CHECK-LABEL: across_a_call:
// CHECK:      crf_st {{r[0-9]+}}, sp, [[SLOT:[0-9]+]] ;
// CHECK:      crf_ld {{r[0-9]+}}, sp, [[SLOT]] ; 16-byte Folded Reload
void across_a_call(xise_crf_t *p) {
  xise_crf_t x = p[0];
  elsewhere();
  p[1] = x;
}

// CHECK-LABEL: assembly:
// CHECK:      crf_ld r7, r0, 0
// CHECK:      crf_shl r1, r7, r7
// CHECK:      crf_st r1, r0, 16
void assembly(xise_crf_t *p) {
  register xise_crf_t pinned __asm__("c7") = p[0];
  __asm__("crf_shl %0, %1, %1" : "=xc"(p[1]) : "xc"(pinned) : "c0");
}

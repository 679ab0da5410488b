// The forms that the back end chooses, with their cycles.
// RUN: %arc -O2 -S %s -o - -mllvm -verify-machineinstrs | FileCheck %s --check-prefixes=CHECK,FAST
// RUN: %arc -Os -S %s -o - -mllvm -verify-machineinstrs | FileCheck %s --check-prefixes=CHECK,SMALL
// RUN: %arc -O2 -munaligned-access -S %s -o - | FileCheck %s --check-prefix=UNALIGNED

int elsewhere(int);

// CHECK-LABEL: sum:
// CHECK:      lp @[[END:.*]] ; cycle
// SMALL:      ld.ab [[X:r[0-9]+]], [{{r[0-9]+}}, 4] ; cycle 0
// SMALL-NEXT: add{{.*}}[[X]]{{.*}} ; cycle 2, stall 1
// FAST:       ld{{.*}} ; cycle 0
// FAST-NEXT:  ld{{.*}} ; cycle 1
// FAST-NEXT:  add{{.*}} ; cycle 2
// FAST-NEXT:  add{{.*}} ; cycle 3
// CHECK-NEXT: [[END]]:
int sum(const int *p, unsigned n) {
  int total = 0;
  for (unsigned i = 0; i < n; i++)
    total += p[i];
  return total;
}

// With n = 0 this takes 2^32 turns, which need a second round of lp_count.
// CHECK-LABEL: every_number:
// SMALL-NOT: lp_count
// FAST:      lp_count
// FAST:      sub.f
// CHECK:     [blink]
void every_number(volatile unsigned *p, unsigned n) {
  do
    *p = n;
  while (--n);
}

// CHECK-LABEL: carry:
// CHECK:      add.f r0,
// CHECK-NEXT: j_s.d [blink] ; cycle 1
// CHECK-NEXT: adc r1, {{.*}} ; cycle 2
long long carry(long long a, long long b) { return a + b; }

// A long immediate costs a cycle, and fits no delay slot.
// CHECK-LABEL: long_immediate:
// CHECK:      xor r0, r0, 305419896 ; cycle 0
// CHECK-NEXT: j_s [blink] ; cycle 2
int long_immediate(int x) { return x ^ 0x12345678; }

// CHECK-LABEL: scaled:
// CHECK-DAG: ld_s.as {{r[0-9]+}}, [r0, r1]
// CHECK-DAG: ld.as {{r[0-9]+}}, [r0, 255]
int scaled(const int *p, int i) { return p[i] + p[255]; }

// CHECK-LABEL: choice:
// CHECK-NOT: {{[[:space:]]b}}
// CHECK:     mov.{{lo|hs}}
int choice(unsigned a, unsigned b, int x, int y) { return a < b ? x : y; }

// CHECK-LABEL: frame:
// FAST:       push_s r13
// FAST:       bbit{{[01]}}{{(.d)?}} r0, 4,
// SMALL:      enter_s {r13, blink}
// SMALL:      leave_s {r13, blink, pcl}
int frame(int x) {
  int y = elsewhere(x);
  if (y & 16)
    y = elsewhere(y);
  return x + y;
}

// Where fp holds a variable, leave_s still takes the stack pointer from it.
// CHECK-LABEL: crowded:
// SMALL:      enter_s {r13-r24, fp, blink}
// SMALL:      {{mov_s|add}} fp, sp
// SMALL:      leave_s {r13-r24, fp, blink, pcl}
#define EACH(F) F(a) F(b) F(c) F(d) F(e) F(f) F(g) F(h) F(i) F(j) F(k) F(l) F(m)
#define GET(x) int x = *port;
#define PUT(x) *port = x;
void crowded(volatile int *port) {
  EACH(GET)
  elsewhere(0);
  EACH(PUT)
}

// The small object is nearer to the stack pointer.
// CHECK-LABEL: near_and_far:
// CHECK-NOT:   r30
// CHECK:       .size near_and_far
struct far {
  int gap[5000], x, y;
};
void fill(int *, struct far *);
void near_and_far(int x) {
  int small = x;
  struct far large;
  fill(&small, &large);
}

// CHECK-LABEL: far_members:
// CHECK:       add{{.*}}20000
// CHECK-NOT:   2000{{[48]}}
// CHECK:       .size far_members
void far_members(struct far *p, int x) { p->x = p->y = x; }

// CHECK-LABEL: only_a_call:
// FAST:       pop_s blink ; 4-byte Folded Reload; cycle 3
// FAST-NEXT:  j_s [blink] ; cycle 5, stall 1
// SMALL:      enter_s {blink} ; cycle 0
// SMALL-NEXT: bl.d @elsewhere ; cycle 2
void only_a_call(void) {
  elsewhere(0);
  __asm__ volatile("");
}

// CHECK-LABEL: field:
// CHECK: xbfu r0, r0, 197
unsigned field(unsigned x) { return x >> 5 & 127; }

// CHECK-LABEL: rotation:
// CHECK: ror r0, r0, 25
unsigned rotation(unsigned x) { return x << 7 | x >> 25; }

// CHECK-LABEL: reduce:
// CHECK:      cmp_s r0, r1
// CHECK-NEXT: j_s.d [blink]
// CHECK-NEXT: sub.hs r0, r0, r1
unsigned reduce(unsigned x, unsigned m) { return x >= m ? x - m : x; }

// A product is made either way, so that the time does not tell the choice.
// CHECK-LABEL: maybe_multiply:
// CHECK-NOT: mpy.
// CHECK:     mpy{{(_s)?}} r
unsigned maybe_multiply(unsigned x, unsigned y, int secret) {
  unsigned product = x * y;
  return secret > 5 ? product : x;
}

// CHECK-LABEL: own_flags:
// CHECK-NOT: cmp
// CHECK:     or.f
// CHECK-NOT: cmp
// CHECK:     [blink]
unsigned own_flags(unsigned *p, unsigned x, unsigned y) {
  *p = x | y;
  return *p ? x : 7;
}

// CHECK-LABEL: digit:
// CHECK-NOT: extb
// CHECK:     br{{lo|hs}}{{(.d)?}} {{r[0-9]+}}, 10,
void digit(const char *p) {
  if (*p >= '0' && *p <= '9')
    elsewhere(0);
}

// CHECK-LABEL: two_exits:
// CHECK:      lp @[[END:[^ ]+]]
// CHECK:      br{{eq|ne}}
// CHECK:      [[END]]:
void two_exits(const int *p, int *q, int x) {
  for (int i = 0; i < 100 && *p != x; i++)
    *q++ = *p++;
}

// Unrolled, the three variables need no moves.
// CHECK-LABEL: passed_on:
// FAST:       lp @[[END:[^ ]+]]
// FAST-NOT:   mov
// FAST:       [[END]]:
unsigned passed_on(unsigned a, unsigned b, unsigned c) {
  for (int i = 0; i < 300; i++) {
    unsigned next = (a ^ b >> 1) + c;
    c = b, b = a, a = next;
  }
  return a;
}

// CHECK-LABEL: from_bytes:
// CHECK-COUNT-4: ldb
// UNALIGNED-LABEL: from_bytes:
// UNALIGNED-NOT:   ldb
// UNALIGNED:       ld_s r0, [r0]
unsigned from_bytes(const unsigned char *p) {
  return p[0] | p[1] << 8 | p[2] << 16 | (unsigned)p[3] << 24;
}

// Work that the scheduler likes to put last must not slip behind lp.
// CHECK-LABEL: before_the_loop:
// CHECK:      lp @
// CHECK-NEXT: .LBB
void before_the_loop(volatile unsigned *p, unsigned a, unsigned b) {
  unsigned late = ((a * b + 1) * a + 2) * b + 3;
  for (int i = 0; i < 1000; i++)
    *p = late;
}

// The bound leaves the loop, so that the comparison can join its branch.
// CHECK-LABEL: large_bound:
// FAST:       mov_s [[BOUND:r[0-9]+]], 255
// FAST:       Loop Header
// FAST-NOT:   cmp
// FAST:       breq{{(.d)?}} {{r[0-9]+}}, [[BOUND]],
const char *large_bound(const char *p) {
  while (*p++ == 255)
    ;
  return p;
}

// The jump reads the last of leave_s's results, which the model must know.
// CHECK-LABEL: leaves_early:
// SMALL:      leave_s {r13, blink} ; cycle
// SMALL-NOT:  stall
// SMALL:      .size leaves_early
int leaves_early(int x, ...) {
  __builtin_va_list rest;
  __builtin_va_start(rest, x);
  x += elsewhere(__builtin_va_arg(rest, int));
  __builtin_va_end(rest);
  return x;
}

// Each reason for a bank, and for a loop that is not streamed.
// RUN: %xy -O2 -c %s -o %t.o -Rpass=xy -fno-caret-diagnostics 2>&1 | \
// RUN:   FileCheck %s --check-prefix=BANK
// RUN: %xy -O2 -c %s -o %t.o -Rpass-missed=xy -fno-caret-diagnostics 2>&1 | \
// RUN:   FileCheck %s --check-prefix=MISSED
// RUN: %xy -O2 -c %s -o %t.o -Rpass-missed=xy -mno-xy-streams 2>&1 | \
// RUN:   FileCheck %s --check-prefix=OFF
// OFF: remark: this loop is not streamed: streaming is switched off
// RUN: %xy -O2 -c %s -o %t.o -Werror 2>&1 | count 0

#include <xise/intrin.h>

#define EACH _Pragma("nounroll") for (int i = 0; i < 100; i++)

int a[100], b[100], huge[4000];
int own[100] __attribute__((section(".own")));
int weak[100] __attribute__((weak));
_Thread_local int mine[100];
extern int foreign[100];
__ymem int pinned[100];
void use(int *);

// BANK-DAG: remarks.c:[[#@LINE+3]]:{{.*}} 'a' is in bank [[A:[XY]]]: that saves about {{[0-9]+}} cycles, and it is read together with 'b' in bank [[B:[XY]]]
// BANK-DAG: 'b' is in bank [[B]]: that saves about {{[0-9]+}} cycles, and it is read together with 'a' in bank [[A]]
// BANK-DAG: 'b' is streamed in this loop by agu_ap{{[0-7]}}, which saves about {{[0-9]+}} cycles a call
void together(void) { EACH a[i] += b[i]; }

// BANK-DAG: 'huge' stays in ordinary memory: its 16000 bytes fit neither bank
// BANK-DAG: 'own' stays in ordinary memory: it has a section
// BANK-DAG: 'weak' stays in ordinary memory: another file may define it
// BANK-DAG: 'foreign' stays in ordinary memory: another file defines it, so the link decides
// BANK-DAG: a local array stays in ordinary memory: a local array moves only under -mxy-single-thread
// BANK-DAG: 'pinned' is in bank Y: it is pinned
void fixed(int k) {
  int local[100];
  EACH huge[i] += k;
  EACH own[i] += k;
  EACH weak[i] += k;
  EACH foreign[i] += k;
  EACH mine[i] += k;
  EACH pinned[i] += k;
  use(local);
  EACH local[i] += k;
  use(local);
}

short halves[100];
volatile int port[100];
struct __attribute__((packed)) {
  char tag;
  int words[100];
} packed;

void missed(int *p, int k) {
  // MISSED-DAG: remarks.c:[[#@LINE+1]]:{{.*}} 'halves' is not streamed: its elements are narrower than the 32-bit words of a window
  EACH halves[i] += (short)k;
  // MISSED-DAG: 'port' is not streamed: it is volatile or atomic
  EACH port[i] += k;
  // MISSED-DAG: 'packed' is not streamed: its elements may not be aligned to words
  EACH packed.words[i] += k;
  // MISSED-DAG: remarks.c:[[#@LINE+1]]:{{.*}} 'a' is not streamed: its address has no constant stride
  EACH k += a[b[i]];
  // MISSED-DAG: remarks.c:[[#@LINE+1]]:{{.*}} 'a' is not streamed: the access does not happen in every turn
  EACH if (b[i]) a[i] = k;
  // MISSED-DAG: 'a' is not streamed: the loop makes a call
  EACH use(p + a[i]);
  // MISSED-DAG: the array of parameter 1 is not streamed: a ring or a bit-reversed array must be aligned to its size
  EACH p[(i + k) & 15] += k;
  // MISSED-DAG: 'huge' is not streamed: it is not known to lie in a bank
  EACH huge[i] = k ^ i;
  // MISSED-DAG: 'b' is not streamed: a window would need a move
  EACH b[i] = k;
  use(b);
  // MISSED-DAG: 'b' is not streamed: the set-up would cost more cycles than it saves
  _Pragma("nounroll") for (int i = 0; i < 3; i++) b[i] = k ^ i;
}

// MISSED-DAG: is not streamed: streams that save more have taken the AGU's registers
int many[9][100];
void crowded(int n) {
  EACH a[i] = many[0][i] ^ many[1][2 * i] ^ many[2][3 * i] ^ many[3][4 * i] ^
              many[0][5 * i] ^ many[0][6 * i] ^ many[0][7 * i] ^
              many[0][8 * i] ^ many[0][i * n];
}

// MISSED-DAG: this loop is not streamed: the function programs the AGU itself
void by_hand(void) {
  __asm__ volatile("sr 0, [agu_ap0]");
  EACH a[i] += b[i];
}

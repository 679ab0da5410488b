// Without the A extension, a load or store that fits into a register is one
// instruction, and draws no warning.
// RUN: xise-clang -mcpu=xise-e2 -O2 -Wall -Werror -S %s -o - | FileCheck %s
// RUN: xise-clang -mcpu=xise-i5 -O2 -Wall -Werror -S %s -o - | FileCheck %s
// RUN: xise-clang -march=rv64i -O2 -Wall -Werror -S %s -o - | FileCheck %s

#include <stdatomic.h>

_Static_assert(ATOMIC_POINTER_LOCK_FREE == 2, "handlers may use them");

// CHECK-LABEL: relaxed:
// CHECK-NEXT:  # %bb.0:
// CHECK-NEXT:  sh a2, 0(a1)
// CHECK-NEXT:  lw a0, 0(a0)
// CHECK-NEXT:  ret
int relaxed(atomic_int *word, atomic_short *half, short value) {
  atomic_store_explicit(half, value, memory_order_relaxed);
  return atomic_load_explicit(word, memory_order_relaxed);
}

// CHECK-LABEL: ordered:
// CHECK:       fence rw, rw
// CHECK-NEXT:  lw a0, 0(a0)
// CHECK-NEXT:  fence r, rw
int ordered(atomic_int *word) { return *word; }

// CHECK-LABEL: update:
// CHECK:       call __sync_fetch_and_add_4
static inline __attribute__((always_inline)) void add(atomic_int *word) {
  ++*word;
}
void update(atomic_int *word) { add(word); }

// CHECK-LABEL: with_a:
// CHECK:       amoadd.w
__attribute__((target("arch=+a"))) void with_a(atomic_int *word) { add(word); }

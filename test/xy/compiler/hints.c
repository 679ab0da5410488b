// __xmem and __ymem say where a pointer points. This loop is too short to be
// streamed on a chance, so each window here shows that the word was taken.
// RUN: %xy -O2 -S %s -o - | FileCheck %s

#include <xise/intrin.h>

#define FILL(to) _Pragma("nounroll") for (int i = 0; i < 8; i++)(to)[i] = i ^ k

// CHECK-LABEL: unknown:
// CHECK-NOT: agu_
void unknown(int *p, int k) { FILL(p); }

// CHECK-LABEL: parameter:
// CHECK: xor agu_u0,
void parameter(__xmem int *p, int k) { FILL(p); }

// CHECK-LABEL: inlined:
// CHECK: xor agu_u0,
static void helper(int *p __xy, int k) { FILL(p); }
void inlined(int *p, int k) { helper(p, k); }

// CHECK-LABEL: variable:
// CHECK: xor agu_u0,
void variable(int **p, int k) {
  __ymem int *to = *p;
  FILL(to);
}

// CHECK-LABEL: member:
// CHECK: xor agu_u0,
struct buffer {
  __ymem int *words;
};
void member(const struct buffer *b, int k) { FILL(b->words); }

// CHECK-LABEL: declared:
// CHECK: xor agu_u0,
extern __xmem int elsewhere[];
void declared(int k) { FILL(elsewhere); }

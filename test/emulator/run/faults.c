// Faults of C programs, with the start-up code's stack and with source lines.
//
// RUN: %rv32e -O1 -g %s -o %t.32
// RUN: %rv64 -O1 -g %s -o %t.64
// RUN: %run %t.32 abort | FileCheck %s --check-prefix=ABORT
// RUN: %run %t.64 abort | FileCheck %s --check-prefix=ABORT
// RUN: %run %t.32 trap | FileCheck %s --check-prefix=TRAP
// RUN: %run %t.64 null | FileCheck %s --check-prefix=NULL
// RUN: %run %t.32 recurse | FileCheck %s --check-prefix=STACK
// RUN: %run %t.64 recurse | FileCheck %s --check-prefix=STACK
//
// A stripped program loses only the names.
// RUN: %rv32e -O1 -Wl,--strip-all %s -o %t.stripped
// RUN: %run %t.stripped recurse | FileCheck %s --check-prefix=STRIPPED
// STRIPPED: xise-run: stack overflow at 0x{{[0-9a-f]+}}: sp is

#include <stdlib.h>

// ABORT:      xise-run: abort at
// ABORT:      cause: the program called abort()
// ABORT-NEXT: status 134

// TRAP: xise-run: trap at 0x{{.*}} in trap ({{.*}}faults.c:[[#@LINE+1]])
__attribute__((noinline)) static void trap(void) { __builtin_trap(); }

// NULL: null pointer at 0x{{.*}} in load ({{.*}}faults.c:[[#@LINE+1]])
__attribute__((noinline)) static int load(volatile int *p) { return p[3]; }
// NULL: cause: the access to 0xc goes through a null pointer

// STACK:      xise-run: stack overflow at 0x{{.*}} in recurse
// STACK-SAME: ): sp is 0x{{.*}}, and the stack of [[#]] bytes ends at 0x
// STACK-NEXT: status 139
__attribute__((noinline)) static int recurse(int depth) {
  volatile char frame[200];
  frame[0] = depth;
  return depth ? recurse(depth + 1) + frame[0] : 0;
}

static int *volatile nowhere;

int main(int argc, char **argv) {
  switch (argv[1][0]) {
  case 'a':
    abort();
  case 't':
    trap();
    return 0;
  case 'n':
    return load(nowhere);
  default:
    return recurse(argc);
  }
}

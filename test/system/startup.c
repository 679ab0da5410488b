// Constructors, destructors, thread-local data, errno and the heap.
// DEFINE: %{check} = -Wl,--fatal-warnings %s -o %t.elf && xise-run %t.elf | FileCheck %s
// RUN: xise-clang -march=rv32ec -O2 %{check}
// RUN: xise-clang -march=rv32imc -O2 -Wl,--gc-sections,--relax-gp %{check}
// RUN: xise-clang -march=rv64imac -O0 %{check}
// RUN: xise-clang -march=rv64imac -O2 -fPIE %{check}
// RUN: %arc -O2 -Wl,--gc-sections %{check}
// RUN: %arc_gcc -O0 %{check}
// RUN: %arc_gcc -O2 -Wl,--gc-sections %{check}
// RUN: %arc_gcc -O2 -fPIC %{check}
// RUN: %arc_gcc -O2 -DTLS_ALIGNMENT=4 -ftls-model=initial-exec -fPIC %{check}
// RUN: not %arc --ld-path=/usr/bin/arc-linux-gnu-ld %s -o %t.elf 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TLS
// TLS: on ARC, GNU ld misplaces thread-local data that is aligned to more than 8 bytes

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef TLS_ALIGNMENT
#define TLS_ALIGNMENT 256
#endif

static _Thread_local volatile char initialised = 5;
static _Thread_local _Alignas(TLS_ALIGNMENT) volatile int zeroed[64];
static _Alignas(512) volatile int ordinary[64];

// CHECK: first
// CHECK-NEXT: second
__attribute__((constructor)) static void second(void) { puts("second"); }
__attribute__((constructor(200))) static void first(void) { puts("first"); }
__attribute__((destructor)) static void destructor(void) { puts("destructor"); }
static void handler(void) { puts("handler"); }

int main(void) {
  atexit(handler);

  int overlap = 0;
  for (int i = 0; i < 64; i++) {
    overlap |= zeroed[i];
    zeroed[i] = -1;
  }
  for (int i = 0; i < 64; i++)
    overlap |= ordinary[i];
  volatile uintptr_t address = (uintptr_t)zeroed | (uintptr_t)ordinary;
  // CHECK-NEXT: thread-local 5 0 0
  printf("thread-local %d %d %d\n", initialised, overlap,
         (int)(address % TLS_ALIGNMENT));

  // CHECK-NEXT: errno -1 1
  int written = (int)write(99, "", 1);
  printf("errno %d %d\n", written, errno == EBADF);

  char *volatile large = calloc(8 << 20, 1);
  char *volatile too_large = malloc(32 << 20);
  // CHECK-NEXT: heap 1 0
  printf("heap %d %d\n", large != NULL, too_large != NULL);
  free(large);
  free(too_large);

  // CHECK-NEXT: handler
  // CHECK-NEXT: destructor
  return 0;
}

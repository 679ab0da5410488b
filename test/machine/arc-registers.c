// On ARC, a handler leaves every register of the core as it was, whatever its
// frame needs.
// DEFINE: %{board} = %root/examples/board
// RUN: for flags in -O0 -O2 -Oz "-O2 -mcpu=em9d+xcrf+xmmul" \
// RUN:     "-Os -g -mcpu=em+xcrf -fno-omit-frame-pointer"; do \
// RUN:   %arc $flags -Wall -Werror -mllvm -verify-machineinstrs -nostartfiles \
// RUN:     -T %{board}/board.ld -T %{board}/arc.ld %{board}/start.S %{board}/board.c \
// RUN:     %{board}/uart.c %{board}/hooks.c %s -o %t && \
// RUN:   xise-run --machine --timeout 60 %t | FileCheck %s || exit 1; \
// RUN: done

#include <stdint.h>
#include <stdio.h>
#include <xise/intrin.h>

enum { INT_VECTOR_BASE = 0x25, AUX_IRQ_HINT = 0x201, VECTOR = 20 };

// Gives register n the value 0x1000 + 2n, takes the interrupt, and returns how
// many have changed. The loop's bounds count too.
int count_changes(void);
__asm__(".macro each what\n"
        ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,"
        "23,24,25,26,27,30,31,58,59,60\n"
        "\\what \\n\n"
        ".endr\n"
        ".endm\n"
        ".macro fill n\n mov r\\n, 0x1000 + 2 * \\n\n .endm\n"
        ".macro check n\n cmp r\\n, 0x1000 + 2 * \\n\n add.ne ilink, ilink, 1\n"
        ".endm\n"
        ".text\n.globl count_changes\n.balign 4\ncount_changes:\n"
        "enter_s {r13-r26, fp, blink}\n"
        "sr 0x1058, [lp_start]\n sr 0x105a, [lp_end]\n each fill\n"
        "sr 20, [aux_irq_hint]\n nop\n"
        "mov ilink, 0\n each check\n"
        "lr r0, [lp_start]\n setne r0, r0, 0x1058\n add ilink, ilink, r0\n"
        "lr r0, [lp_end]\n setne r0, r0, 0x105a\n add r0, ilink, r0\n"
        "mov fp, sp\n leave_s {r13-r26, fp, blink, pcl}");

static volatile uint32_t sink = 9, handled;
static uint32_t words[40];

#define DEFINE_HANDLER(name)                                                   \
  static inline __attribute__((always_inline)) void name##_body(void);         \
  __attribute__((interrupt("ilink"))) static void name(void) {                 \
    __builtin_arc_sr(0, AUX_IRQ_HINT);                                         \
    handled++;                                                                 \
    name##_body();                                                             \
  }                                                                            \
  static inline void name##_body(void)

DEFINE_HANDLER(large_frame) {
  volatile uint8_t bytes[700];
  bytes[699] = bytes[301] = 5;
}

DEFINE_HANDLER(sized_frame) {
  volatile _Alignas(32) uint32_t aligned = 3;
  volatile uint32_t sized[sink % 16 + 1];
  sized[0] = aligned;
}

DEFINE_HANDLER(pressure) {
  uint64_t sum = 0, other = 1;
  for (uint32_t i = 0, n = sink % 16 + 2; i < n; i++)
    sum += (uint64_t)words[i] * words[i + 1];
#pragma unroll
  for (int i = 0; i < 39; i++)
    other = (other ^ words[i]) * words[39 - i] + sum;
  words[sink % 40] = (uint32_t)(other >> 20);
}

DEFINE_HANDLER(library_call) { sink = (uint32_t)((1ULL << 40) / (sink | 1)); }

DEFINE_HANDLER(product) {
  static const uint32_t modulus = 77;
  xise_mmul_partial(words, words, &modulus, &modulus, 1);
}

DEFINE_HANDLER(wide_values) {
  volatile xise_crf_t values[9] = {0};
  values[8] = xise_crf_add(values[0], values[7]);
}

DEFINE_HANDLER(clobbers) {
#ifndef __clang_analyzer__ // the stock linter lacks these registers
  __asm__ volatile("mov r30, 1\n mov r58, 1\n mov r24, 1\n mov blink, 1\n"
                   "mov lp_count, 2\n lp 1f\n nop\n1:"
                   :
                   :
                   : "r30", "r58", "r24", "blink", "lp_count");
#endif
}

// The control.
__attribute__((naked)) static void careless(void) {
  __asm__("sr 0, [aux_irq_hint]\n mov r30, 0\n sr 0, [lp_end]\n rtie");
}

int main(void) {
  static _Alignas(1024) void (*volatile table[VECTOR + 1])(void);
  void (*const handlers[])(void) = {large_frame,  sized_frame, pressure,
                                    library_call, product,     wide_values,
                                    clobbers,     careless};
  __builtin_arc_sr((uintptr_t)table, INT_VECTOR_BASE);
  __builtin_arc_seti(0x1f);
  // CHECK: 0 0 0 0 0 0 0 2 after 7
  for (unsigned i = 0; i < sizeof handlers / sizeof *handlers; i++) {
    table[VECTOR] = handlers[i];
    printf("%d ", count_changes());
  }
  printf("after %u\n", (unsigned)handled);
  return 0;
}

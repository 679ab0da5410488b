// Leaks in the base instruction sets.

#include "case.h"

#include <unistd.h>

static const uint8_t *const bytes = (const uint8_t *)key;

CASE(branch) {
  if (MENDED)
    sink = xise_ct_select(key[0] & 1, 1, sink);
  else if (key[0] & 1) // leak: branch
    touch();
}

CASE(early_exit) {
  if (MENDED) {
    sink = xise_ct_equal(key, table, 16);
    return;
  }
  for (int i = 0; i < 16; i++) {
    if (bytes[i] != table[i]) // leak: branch
      return;
    touch();
  }
}

CASE(table) {
  USE(key[1]); // leak: load
}

CASE(store) {
  if (MENDED)
    for (uint32_t i = 0; i < 16; i++)
      table[i] = (uint8_t)xise_ct_select(i ^ (key[0] & 15), table[i], 1);
  else
    table[key[0] & 15] = 1; // leak: store
}

static void touch_twice(void) { touch(), touch(); }

CASE(function_pointer) {
  uint32_t choice = MENDED ? sink : key[0];
  uintptr_t target = (uintptr_t)xise_ct_select64(choice & 1, (uintptr_t)touch,
                                                 (uintptr_t)touch_twice);
  void (*function)(void);
  memcpy((void *)&function, &target, sizeof function);
  function(); // leak: jump
}

CASE(loop_count) {
  uint32_t count = (key[0] & 7) + 1;
  for (uint32_t i = 0; i < (MENDED ? 8 : count); i++) // leak: branch loop
    sink = xise_ct_less(i, count);
}

CASE(division) {
  // Either is the quotient of a byte by 7.
  uint32_t byte = bytes[0];
  if (MENDED)
    sink = (xise_ct_opaque(byte << 8) + xise_ct_opaque(byte << 5) +
            xise_ct_opaque(byte << 2) + byte) >>
           11;
  else
    sink = byte / xise_ct_opaque(7); // leak: division branch
}

CASE(wide_remainder) {
  uint64_t wide = (uint64_t)key[1] << 32 | key[0];
  uint32_t modulus = xise_ct_opaque(1024);
  if (MENDED)
    sink = (uint32_t)(wide & (modulus - 1));
  else
    sink = (uint32_t)(wide % modulus); // leak: division branch loop
}

CASE(carry) {
  uint64_t sum = (uint64_t)key[0] + xise_ct_opaque(0x80000000);
  USE((uint32_t)(sum >> 32)); // leak: load
}

// No register outlasts the assembly, so the value has to go to the stack.
CASE(spill) {
  uint32_t value = xise_ct_opaque(key[2]);
#ifdef __arc__
  __asm__ volatile("" ::
                       : "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8",
                         "r9", "r10", "r11", "r12", "r13", "r14", "r15", "r16",
                         "r17", "r18", "r19", "r20", "r21", "r22", "r23", "r24",
                         "fp", "r30", "blink", "r58", "r59", "memory");
#else
  __asm__ volatile("" ::
                       : "x1", "x5", "x6", "x7", "x8", "x9", "x10", "x11",
                         "x12", "x13", "x14", "x15", "memory");
#ifndef __riscv_e
  __asm__ volatile("" ::
                       : "x1", "x5", "x6", "x7", "x8", "x9", "x10", "x11",
                         "x12", "x13", "x14", "x15", "x16", "x17", "x18", "x19",
                         "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27",
                         "x28", "x29", "x30", "x31");
#endif
#endif
  USE(value); // leak: load
}

// The source has no branch and no secret address, but the optimiser sees that
// the mask chooses one of two loads.
CASE(optimised_mask) {
  static volatile uint32_t *volatile first = &sink;
  const uint32_t *a = (const uint32_t *)first, *b = (const uint32_t *)table;
  uint32_t mask = MENDED ? xise_ct_mask(key[0] == 5) : 0 - (key[0] == 5);
  sink = (*a & mask) | (*b & ~mask); // leak: branch load
}

CASE(memcpy) {
  uint8_t copy[40];
  memcpy(copy + 3, key, xise_ct_opaque(sizeof key));
  USE(copy[20]); // leak: load
}

CASE(memcpy_size) {
  uint32_t size = (key[0] & 15) + 1;
  if (MENDED)
    for (uint32_t i = 0; i < 16; i++)
      table[i] = (uint8_t)xise_ct_select(xise_ct_less(i, size), bytes[i], 0);
  else
    memcpy(table, key, size); // leak: branch loop load store
}

CASE(memcmp) {
  size_t size = xise_ct_opaque(sizeof key);
  if (MENDED)
    sink = xise_ct_compare(key, table, size);
  else
    sink = memcmp(key, table, size); // leak: branch
}

// A copy by words keeps the public bytes of a record apart from the secret one.
CASE(neighbouring_byte) {
  _Alignas(4) uint8_t record[4] = {1, bytes[0], 2, 3};
  uint32_t word;
  memcpy(&word, record, sizeof word);
  word = xise_ct_opaque(word);
  sink = table[(uint8_t)(word >> (MENDED ? 16 : 8))]; // leak: load
}

CASE(declassified_in_part) {
  xise_ct_public(key, MENDED ? 8 : 7);
  sink = table[bytes[7]]; // leak: load
}

CASE(size_of_output) {
  sink = write(1, table, MENDED ? 0 : key[0] & 2); // leak: system-call
}

// Like the stock compiler's __mulsi3.
__attribute__((noinline)) uint32_t multiply(uint32_t a, uint32_t b) {
  uint32_t product = 0;
  for (; b; b >>= 1, a <<= 1)
    product += a & xise_ct_mask(b & 1);
  return product;
}

CASE(short_product) {
  uint32_t product = 0;
  if (MENDED)
    product = key[0] * key[1];
  else
    product = multiply(key[0], key[1]); // leak: branch loop
  sink = product;
}

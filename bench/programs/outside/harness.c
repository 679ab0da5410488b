// See harness.h. The buffers are accessed by bytes, which are never streamed,
// so that this file gives no buffer a reason to lie in a bank of XY memory.

#include "harness.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xise/sim.h>

// Marsaglia's xorshift generator.
static int32_t next_random(void) {
  static uint32_t state = 1234567;
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return (int32_t)state;
}

static void store(unsigned char *to, uint32_t value, size_t width) {
  for (size_t i = 0; i < width; i++, value >>= 8)
    to[i] = (unsigned char)value;
}

void fill_integers(void *to, size_t count, size_t width, int headroom) {
  for (size_t i = 0; i < count; i++)
    store((unsigned char *)to + i * width,
          (uint32_t)(next_random() >> (32 - 8 * width + headroom)), width);
}

void fill_floats(void *to, size_t count, size_t width, int headroom) {
  for (size_t i = 0; i < count; i++) {
    float value = (float)(next_random() >> headroom) * 0x1p-31f;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    store((unsigned char *)to + i * width, bits, width);
  }
}

// The checksum is FNV-1a.
void print_checksum(const void *from, size_t size) {
  uint32_t sum = 2166136261;
  for (size_t i = 0; i < size; i++)
    sum = (sum ^ ((const unsigned char *)from)[i]) * 16777619;
  printf("checksum %08lx of %lu bytes\n", (unsigned long)sum,
         (unsigned long)size);
}

size_t read_input(void *to, size_t size) {
  size_t count = 0;
  // The standard streams have no buffers, and so are best read in blocks.
  for (unsigned char block[1024]; count < size && !feof(stdin);) {
    size_t left = size - count;
    size_t got =
        fread(block, 1, left < sizeof block ? left : sizeof block, stdin);
    REQUIRE(!ferror(stdin));
    memcpy((unsigned char *)to + count, block, got);
    count += got;
  }
  return count;
}

void require(int holds, const char *text) {
  if (!holds) {
    fprintf(stderr, "failed: %s\n", text);
    exit(1);
  }
}

static uint64_t started, overhead;

__attribute__((noinline)) static void restart(void) { started = xise_cycles(); }

__attribute__((noinline)) static uint64_t elapsed(void) {
  return xise_cycles() - started;
}

void start_timer(void) {
  restart();
  overhead = elapsed();
  restart();
}

void stop_timer(void) {
  printf("cycles %lu\n", (unsigned long)(elapsed() - overhead));
}

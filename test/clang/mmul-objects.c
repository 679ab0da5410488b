// RUN: %rv32e -fsyntax-only -Xclang -verify=all,xlen32 %s
// RUN: %rv64 -fsyntax-only -Xclang -verify=all,xlen64 %s
// RUN: %arc+xmmul -fsyntax-only -Xclang -verify=all,xlen32 %s

#include <stdint.h>

_Alignas(8) uint32_t small[7], exact[8], large[16], rows[4][8];
extern _Alignas(8) uint32_t unknown[];
struct pair {
  _Alignas(8) uint32_t first[4], second[4];
};
struct tail {
  uint64_t length;
  uint32_t words[];
};

void sizes(void *p, struct pair *pair, struct tail *tail, int i) {
  // all-error@+1 {{'__builtin_mmul' accesses 32 bytes through argument 1, but the object has only 28 from there}}
  __builtin_mmul(small, p, p, p, 8);
  __builtin_mmul(p, small, p, p, 8);         // all-error {{argument 2}}
  __builtin_mmul(p, p, &small, p, 8);        // all-error {{argument 3}}
  __builtin_mmul_partial(p, p, p, small, 8); // all-error {{argument 4}}
  __builtin_mmul(large + 10, p, p, p, 8);    // all-error {{only 24}}
  uint64_t local;
  __builtin_mmul(&local, p, p, p, 4); // all-error {{only 8}}

  // all-warning@+1 {{array argument is too small; is of size 16, callee requires at least 32}}
  __builtin_mmul(pair->first, p, p, p, 8);

  __builtin_mmul(exact, &exact[0], large + 8, unknown, 8);
  __builtin_mmul(pair, tail->words, rows[3], rows[i], 8);
}

// all-note@+1 {{declare 'bytes' with __attribute__((aligned(}}
uint8_t bytes[64];
// xlen64-note@+1 {{declare 'words' with __attribute__((aligned(8)))}}
uint32_t words[8];
struct {
  uint64_t header;
  uint8_t tag, key[32];
} record;

void alignments(void *p, uint32_t *w, uint64_t *d, char *c, int i) {
  // xlen32-error@+2 {{argument 1 of '__builtin_mmul' is misaligned: its address must be a multiple of 4}}
  // xlen64-error@+1 {{argument 1 of '__builtin_mmul' is misaligned: its address must be a multiple of 8}}
  __builtin_mmul((char *)large + 2, p, p, p, 8);
  __builtin_mmul(p, &large[1], p, p, 8);     // xlen64-error {{argument 2 of}}
  __builtin_mmul(p, p, record.key, p, 8);    // all-error {{argument 3 of}}
  __builtin_mmul(p, p, p, (char *)w - 1, 8); // all-error {{argument 4 of}}
  __builtin_mmul(4 + (char *)d, p, p, p, 8); // xlen64-error {{misaligned}}
  __builtin_mmul((char *)rows[i] + 1, p, p, p, 2); // all-error {{misaligned}}
  // all-error@+1 {{argument 1}}
  __builtin_mmul((void *)0x1001, (void *)0x80001000, p, p, 2);

  // These may be aligned by chance.
  // all-warning@+1 {{passing 1-byte aligned argument to}}
  __builtin_mmul(bytes, p, p, p, 8);
  // xlen64-warning@+1 {{passing 4-byte aligned argument to 8-byte aligned parameter 2 of '__builtin_mmul'}}
  __builtin_mmul(p, words, p, p, 8);

  // all-warning@+1 {{passing 1-byte aligned argument to}}
  __builtin_mmul(p, p, (uint8_t[32]){1}, p, 8);
  // xlen64-warning@+1 {{4-byte aligned}}
  __builtin_mmul(p, p, (uint32_t[8]){1}, p, 8);
  __builtin_mmul(p, p, "1234567", p, 2); // all-warning {{1-byte aligned}}

  // Nothing is known against these.
  __builtin_mmul(c + 1, w + 1, (char *)large + i, &large[i], 8);

#pragma clang diagnostic ignored "-Walign-mismatch"
  __builtin_mmul(bytes, p, p, p, 8);
}

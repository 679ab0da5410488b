// RUN: xise-clang -mcpu=xise-i5 -fsyntax-only -Xclang -verify %s
// RUN: xise-clang -march=rv32i -DOFF -S -Xclang -verify=off %s -o /dev/null
// RUN: %arc+xpresent+xmword+xcrf -fsyntax-only -Xclang -verify %s
// RUN: %arc -DOFF -S -Xclang -verify=off %s -o /dev/null

#include "Inputs/crf.h"

#ifdef OFF
void without(void *p) {
  // off-error@+1 {{'__builtin_enc64' needs target feature xpresent}}
  __builtin_enc64(1, 2);
  // off-error@+1 {{'__builtin_rsacc' needs target feature xmword}}
  __builtin_rsacc();
  // off-error@+1 {{'__builtin_crf_lut_load' needs target feature xcrf}}
  __builtin_crf_lut_load(p);
}
#else
crf indices(crf x, int n) {
  // expected-error@+1 {{the word of '__builtin_present_set_key' must be an integer from 0 to 3}}
  __builtin_present_set_key(4, 0);
  // expected-error@+1 {{the word of '__builtin_present_get_key' must be an integer from 0 to 3}}
  __builtin_present_get_key(-1);
  // expected-error@+1 {{the word of '__builtin_mword_set' must be an integer from 0 to 7}}
  __builtin_mword_set(8, 0);
  // expected-error@+1 {{argument to '__builtin_mword_get' must be a constant integer}}
  __builtin_mword_get(n);
  // expected-error@+1 {{the lane of '__builtin_crf_ext' must be an integer from 0 to 3}}
  n = __builtin_crf_ext(x, 0x100000001);
  // expected-error@+1 {{the lane of '__builtin_crf_ins' must be an integer from 0 to 3}}
  return __builtin_crf_ins(x, n, 4);
}

void objects(crf x, unsigned *p, const crf *constant) {
  unsigned three[3], table[63];
  char bytes[16]; // expected-note {{declare 'bytes' with}}
  crf pair[2];
  // expected-error@+1 {{accesses 16 bytes through argument 1, but the object has only 12}}
  __builtin_crf_st(three, x);
  // expected-error@+1 {{accesses 256 bytes through argument 1, but the object has only 252}}
  __builtin_crf_lut_load(table);
  // expected-error@+1 {{argument 1 of '__builtin_crf_ld' is misaligned}}
  __builtin_crf_ld((char *)p + 2);
  // expected-warning@+1 {{passing 1-byte aligned argument to 4-byte aligned parameter}}
  __builtin_crf_ld(bytes);

  __builtin_crf_mul(x, x, pair);
  __builtin_crf_mul(x, x, &pair[1]);
  // expected-error@+1 {{but the object has only 0}}
  __builtin_crf_mul(x, x, pair + 2);
  // expected-error@+1 {{argument 3 of '__builtin_crf_mul' must have the type 'xise_crf_t *', not 'unsigned int *'}}
  __builtin_crf_mul(x, x, p);
  // expected-error@+1 {{must have the type 'xise_crf_t *', not 'int'}}
  __builtin_crf_mul(x, x, 0);
  // expected-error@+2 {{must have the type 'xise_crf_t *', not 'const crf *'}}
  // expected-warning@+1 {{discards qualifiers}}
  __builtin_crf_mul(x, x, constant);
}
#endif

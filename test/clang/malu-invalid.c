// RUN: xise-clang -march=rv32i_xmalu -fsyntax-only -Xclang -verify %s
// RUN: xise-clang -march=rv32i -S -o /dev/null -DOFF -Xclang -verify=off %s
// RUN: xise-clang -march=rv32i_xmalu -S -o /dev/null -DASM -Xclang -verify=asm %s
// RUN: xise-clang -march=rv32i_xmalu -S -o /dev/null -DASM -Xclang -verify=asm %s -O2

#include <xise/intrin.h>

uint32_t words[11];

void misuse(xise_malu_t a, int n) {
#if defined(OFF)
  // off-error@+1 {{'__builtin_malu_poly' needs target feature xmalu}}
  __builtin_malu_poly(a);
#elif defined(ASM)
  // asm-error@+1 {{couldn't allocate input reg for constraint 'xm'}}
  __asm__ volatile("" : : "xm"(n));
  // asm-error@+1 {{asm goto cannot have an xise_malu_t in a register}}
  __asm__ goto("" : : "xm"(a) : : end);
  if (n)
    // asm-error@+1 {{asm goto cannot have an xise_malu_t in a register}}
    __asm__ goto("" : "+xm"(a), "+r"(n) : : : end);
  words[0] = n;
end:
  __builtin_malu_poly(a);
#else
  // expected-error@+1 {{must be an integer from 1 to 11}}
  __builtin_malu_ld(words, 0);
  // expected-error@+1 {{must be an integer from 1 to 11}}
  __builtin_malu_st(words, a, 12);
  // expected-error@+1 {{must be a constant integer}}
  __builtin_malu_ld(words, n);
  // expected-error@+1 {{accesses 44 bytes through argument 1}}
  __builtin_malu_st(words + 1, a, 11);
  // expected-error@+1 {{is misaligned}}
  __builtin_malu_ld((char *)words + 2, 1);
#endif
}

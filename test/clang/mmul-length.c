// RUN: %rv32e -fsyntax-only -Xclang -verify=all,xlen32 -w %s
// RUN: %rv64 -fsyntax-only -Xclang -verify=all,xlen64 -w %s
// RUN: %arc+xmmul -fsyntax-only -Xclang -verify=all,xlen32 -w %s

void lengths(void *x, int words) {
  // all-error@+1 {{argument to '__builtin_mmul' must be a constant integer}}
  __builtin_mmul(x, x, x, x, words);

  // xlen32-error@+2 {{the length of '__builtin_mmul' must be an integer from 1 to 32, counting 32-bit words}}
  // xlen64-error@+1 {{the length of '__builtin_mmul' must be an even integer from 2 to 64, counting 32-bit words}}
  __builtin_mmul(x, x, x, x, 0);

  __builtin_mmul(x, x, x, x, 1); // xlen64-error {{even integer}}
  __builtin_mmul(x, x, x, x, 2);
  __builtin_mmul(x, x, x, x, 31); // xlen64-error {{even integer}}
  __builtin_mmul(x, x, x, x, 32);
  __builtin_mmul(x, x, x, x, 33);         // all-error {{the length}}
  __builtin_mmul(x, x, x, x, 64);         // xlen32-error {{the length}}
  __builtin_mmul(x, x, x, x, 66);         // all-error {{the length}}
  __builtin_mmul_partial(x, x, x, x, -2); // all-error {{the length}}

  // Each of these would become 8 as an int.
  __builtin_mmul(x, x, x, x, 0x100000008); // all-error {{the length}}
  __builtin_mmul(x, x, x, x, 8.5);         // all-error {{}}

  __builtin_mmul(x, x, x, 8); // all-error {{too few arguments}}
}

// An operand that does not fit its register is an error, and no crash.
// RUN: xise-clang -mcpu=xise-i5 -S -Xclang -verify %s -o /dev/null
// RUN: %arc+xcrf -S -Xclang -verify %s -o /dev/null

#include "Inputs/crf.h"

int word_by_constraint(int x) {
  // expected-error@+1 {{couldn't allocate output register for constraint 'xc'}}
  __asm__("" : "+xc"(x));
  return x;
}

int word_by_name(int y) {
  register int x __asm__("c3") = y;
  // expected-error@+1 {{couldn't allocate output register for constraint '{c3}'}}
  __asm__("" : "+r"(x));
  return x;
}

void value_in_a_word(crf *p) {
  // expected-error@+1 {{couldn't allocate output register for constraint 'r'}}
  __asm__("" : "+r"(*p));
}

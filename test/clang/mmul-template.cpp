// RUN: %rv32i -O1 -S %s -o - | FileCheck %s
// RUN: %rv32i -fsyntax-only -Xclang -verify -DBAD %s
// RUN: %arc+xmmul -fsyntax-only -Xclang -verify -DBAD %s

template <int Words, int Size> struct Number {
  unsigned word[Size];
};

template <int Words, int Size>
void square(const unsigned *modulus, unsigned *low) {
  Number<Words, Size> x = {{*low}};
  // expected-error@+2 {{must be an integer from 1 to 32}}
  // expected-error@+1 3 {{accesses 32 bytes}}
  __builtin_mmul(&x, &x, &x, modulus, Words);
  *low = x.word[0];
}

// CHECK: mmul {{.*}}, 6
template void square<6, 6>(const unsigned *, unsigned *);

#ifdef BAD
// expected-note@+1 {{in instantiation}}
template void square<8, 7>(const unsigned *, unsigned *);
// expected-note@+1 {{in instantiation}}
template void square<40, 40>(const unsigned *, unsigned *);
#endif

// DEFINE: %{remarks} = xise-clang -O2 -std=c23 -S %s -o %t -Rpass=wide \
// DEFINE:   -Rpass-missed=wide -fno-caret-diagnostics
// RUN: %{remarks} -march=rv32imc_xcrf 2>&1 | FileCheck %s --check-prefixes=ALL,CRF
// RUN: %{remarks} -mcpu=em9d 2>&1 | FileCheck %s --check-prefixes=ALL,MWORD
// RUN: %{remarks} -march=rv32ec_xmmul 2>&1 | FileCheck %s --check-prefixes=ALL,MMUL
// RUN: %{remarks} -march=rv32imc 2>&1 | FileCheck %s --check-prefixes=ALL,BARE

// Nothing is said unasked, and under -flto the link says it.
// RUN: xise-clang -O2 -std=c23 -S %s -o %t -march=rv32imc_xcrf 2>&1 | count 0
// RUN: xise-clang -O2 -std=c23 -flto -g %s -o %t -march=rv32imc_xcrf \
// RUN:   -Rpass=wide -Wl,-u,product 2>&1 | FileCheck %s --check-prefix=LINK
// LINK: this product of 256 by 256 bits uses the CRF

typedef unsigned _BitInt(256) fe;
typedef unsigned _BitInt(512) wide;
#define P25519 (((fe)1 << 255) - 19)
#define P256                                                                   \
  0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffuwb
#define ORDER                                                                  \
  0xa9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7uwb

// ALL-DAG: remarks.c:[[#@LINE+1]]:{{.*}} this choice is a branch, as an operand is volatile, or is read through a pointer
fe through_pointers(bool bit, fe *a, fe *b) { return bit ? *a : *b; }

// ALL-DAG: remarks.c:[[#@LINE+1]]:{{.*}} this choice is a branch, as an operand multiplies or divides
fe costly(bool bit, fe a, fe b) { return bit ? a * b : b; }

// CRF-DAG:   remarks.c:[[#@LINE+4]]:{{.*}} this product of 256 by 256 bits uses the CRF [-Rpass=wide]
// MWORD-DAG: remarks.c:[[#@LINE+3]]:{{.*}} this product of 256 by 256 bits uses mword
// MMUL-DAG:  remarks.c:[[#@LINE+2]]:{{.*}} this product of 256 by 256 bits uses mmul
// BARE-DAG:  remarks.c:[[#@LINE+1]]:{{.*}} gets no extension's unit, as the core has none of xcrf, xmword and xmmul [-Rpass-missed=wide]
wide product(fe a, fe b) { return (wide)a * b; }

// ALL-DAG: remarks.c:[[#@LINE+1]]:{{.*}} this square of 256 bits uses
wide square(fe a) { return (wide)a * a; }

// CRF-DAG:  remarks.c:[[#@LINE+2]]:{{.*}} uses the CRF; it reduces by folding
// MMUL-DAG: remarks.c:[[#@LINE+1]]:{{.*}} uses mmul; it reduces by mmul
fe folded(fe a, fe b) { return (wide)a * b % P25519; }

// BARE-DAG: remarks.c:[[#@LINE+1]]:{{.*}} it reduces by folding by words
fe sparse(fe a, fe b) { return (wide)a * b % P256; }

// MWORD-DAG: remarks.c:[[#@LINE+1]]:{{.*}} uses mword; it reduces by Barrett's method
fe general(fe a, fe b) { return (wide)a * b % ORDER; }

// CRF-DAG:  remarks.c:[[#@LINE+4]]:{{.*}} it stops below twice the modulus
// MMUL-DAG: remarks.c:[[#@LINE+3]]:{{.*}} it reduces by mmul in Montgomery form
fe power(fe a, int n) {
  while (n--)
    a = (wide)a * a % P25519;
  return a % P25519;
}

// ALL-DAG: remarks.c:[[#@LINE+1]]:{{.*}} as the divisor is no constant, so its time also depends on the operands
fe variable(fe a, fe b) { return a / b; }

// CRF-DAG: remarks.c:[[#@LINE+1]]:{{.*}} as no extension has bitwise operations
fe logic(fe a, fe b) { return a ^ b; }

// CRF-DAG:   remarks.c:[[#@LINE+2]]:{{.*}} this sum of 256 bits uses the CRF
// MWORD-DAG: remarks.c:[[#@LINE+1]]:{{.*}} as only the CRF has one for that, and the core lacks xcrf
fe sum(fe a, fe b) { return a + b; }

typedef unsigned _BitInt(8192) largest;
// ALL-DAG: remarks.c:[[#@LINE+1]]:{{.*}} this product of 8192 by 8192 bits {{.*}} it calls the library
largest large(largest a, largest b) { return a * b; }

int main(void) {}

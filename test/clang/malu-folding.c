// Sums become parts of products. Each function has just the operations shown.
// RUN: xise-clang -march=rv32imc_xmalu -O2 -S %s -o - -mllvm -verify-machineinstrs \
// RUN:   | FileCheck %s --implicit-check-not='{{malu[[:space:]]}}' \
// RUN:     --implicit-check-not=malu.mv

#include <xise/intrin.h>

#define ZERO xise_malu_zero()
#define IN(i) xise_malu_ld(w + (i), 1)
#define OUT(i, value) xise_malu_st(w + (i), value, 1)
#define add xise_malu_add
#define mul(a, b) xise_malu(a, b, ZERO, ZERO)
#define FUNCTION(name, ...)                                                    \
  void name(uint32_t *w) {                                                     \
    xise_malu_t a = IN(0), b = IN(1), c = IN(2), d = IN(3), e = IN(4), t;      \
    __VA_ARGS__;                                                               \
  }

// CHECK-LABEL: both:
// CHECK: malu {{m[0-9]+(, m[1-9][0-9]*){4}$}}
FUNCTION(both, OUT(0, add(c, mul(a, add(b, d)))))

// CHECK-LABEL: first_factor:
// CHECK: malu {{m[0-9]+(, m[1-9][0-9]*){2}, m0, m[1-9]}}
FUNCTION(first_factor, OUT(0, mul(add(a, b), c)))

// CHECK-LABEL: three_products:
// CHECK-COUNT-3: malu m
FUNCTION(three_products,
         OUT(0, add(add(mul(a, b), mul(c, d)), add(e, mul(a, e)))))

// CHECK-LABEL: shared_sum:
// CHECK-COUNT-2: malu m
FUNCTION(shared_sum, t = add(a, b), OUT(0, mul(t, c)), OUT(1, mul(d, t)))

// CHECK-LABEL: three_terms:
// CHECK: malu {{m[0-9]+(, m[1-9][0-9]*){4}$}}
FUNCTION(three_terms, OUT(0, add(a, add(b, c))))

// CHECK-LABEL: four_terms_in_a_factor:
// CHECK-COUNT-2: malu m
FUNCTION(four_terms_in_a_factor, OUT(0, mul(e, add(add(a, b), add(c, d)))))

// CHECK-LABEL: two_sums:
// CHECK-COUNT-2: malu m
FUNCTION(two_sums, OUT(0, mul(add(a, b), add(c, d))))

// CHECK-LABEL: square_of_a_sum:
// CHECK-COUNT-2: malu m
FUNCTION(square_of_a_sum, t = add(a, b), OUT(0, mul(t, t)))

// A sum still cuts its operand to the degree.
// CHECK-LABEL: with_zero:
// CHECK: malu {{m[0-9]+, m0, m0, m[1-9][0-9]*, m0}}
FUNCTION(with_zero, OUT(0, add(a, ZERO)))

// CHECK-LABEL: other_poly:
// CHECK: malu m
// CHECK: malu.poly
// CHECK: malu m
FUNCTION(other_poly, t = add(a, b), xise_malu_poly(e), OUT(0, mul(t, c)))

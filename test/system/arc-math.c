// newlib's mathematics and conversions on ARC agree with the host's C library.
// Functions that IEEE 754 defines exactly give the same bits, and the others
// the same leading digits.
// RUN: gcc -O1 -fno-builtin %s -lm -o %t.host && %t.host >%t.expected
// RUN: %arc -O1 -fno-builtin %s -lm -o %t.elf
// RUN: xise-run %t.elf | diff %t.expected -

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static double (*const exact[])(double) = {sqrt,  floor, ceil, round,
                                          trunc, rint,  fabs, logb};
static double (*const exact_of_two[])(double, double) = {
    fmod, remainder, fdim, fmax, fmin, nextafter, copysign};
static float (*const exact_float[])(float) = {sqrtf,  floorf, ceilf, roundf,
                                              truncf, rintf,  fabsf, logbf};
static double (*const rounded[])(double) = {
    sin, cos,  tan,   asin, acos, atan,  sinh,  cosh, tanh, asinh, acosh, atanh,
    exp, exp2, expm1, log,  log2, log10, log1p, cbrt, erf,  erfc,  lgamma};
static double (*const rounded_of_two[])(double, double) = {pow, atan2, hypot};

static uint32_t next(void) {
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return state >> 8;
}

// A number of 48 bits, below 2^(spread / 2).
static double operand(int spread) {
  double x = (double)next() * 0x1p24;
  x += next();
  x = ldexp(x, (int)(next() % (uint32_t)spread) - spread / 2 - 48);
  return next() % 4 ? x : -x;
}

// The sign of a NaN is the library's choice.
static void show(int digits, double x) {
  printf(" %.*g", digits, isnan(x) ? NAN : x);
}

int main(void) {
  for (int i = 0; i < 200; i++) {
    double x = operand(i % 2 ? 2000 : 70);
    double y = operand(70);
    for (size_t k = 0; k < COUNT(exact); k++)
      show(17, exact[k](x));
    for (size_t k = 0; k < COUNT(exact_of_two); k++)
      show(17, exact_of_two[k](x, y));
    for (size_t k = 0; k < COUNT(exact_float); k++)
      show(9, exact_float[k]((float)y));

    const double results[] = {x + y, x - y, x * y, x / y};
    const float a = (float)y, b = (float)operand(70);
    const float floats[] = {a + b, a - b, a * b, a / b};
    for (size_t k = 0; k < COUNT(results); k++)
      printf(" %.17g %.9g", results[k], floats[k]);

    char text[40];
    (void)snprintf(text, sizeof text, "%.*e", i % 20, x);
    printf(" %s %.17g %.3f", text, strtod(text, NULL), y);

    x = operand(12);
    y = operand(8);
    for (size_t k = 0; k < COUNT(rounded); k++)
      show(10, rounded[k](x));
    for (size_t k = 0; k < COUNT(rounded_of_two); k++)
      show(10, rounded_of_two[k](x, y));
    printf("\n");
  }
  return 0;
}

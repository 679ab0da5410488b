// The functions of <math.h> that have one right result agree with the host's,
// around every carry in the fraction.
// RUN: gcc -O1 -fno-builtin %s -lm -o %t.host && %t.host >%t.expected
// DEFINE: %{check} = -O1 -fno-builtin %s -lm -o %t.elf \
// DEFINE:   && xise-run %t.elf | diff %t.expected -
// RUN: xise-clang -march=rv32ec %{check}
// RUN: xise-clang -march=rv32imafdc %{check}
// RUN: xise-clang -march=rv64imac %{check}
// RUN: %arc %{check}

#include <math.h>
#include <stdint.h>
#include <stdio.h>

typedef union {
  uint64_t bits;
  double value;
} number;

// F(x) names a function for the type of x, and FITS whether x rounds to an
// integer of so many bits.
#define EACH(CASE)                                                             \
  CASE(F(floor)(x))                                                            \
  CASE(F(ceil)(x))                                                             \
  CASE(F(trunc)(x))                                                            \
  CASE(F(round)(x))                                                            \
  CASE(F(rint)(x))                                                             \
  CASE(F(nearbyint)(x))                                                        \
  CASE(FITS(31) ? F(lround)(x) : 0)                                            \
  CASE(FITS(31) ? F(lrint)(x) : 0)                                             \
  CASE(FITS(63) ? F(llround)(x) : 0)                                           \
  CASE(FITS(63) ? (sizeof(long) == 8 ? F(lround)(x) : F(llround)(x)) : 0)      \
  CASE(FITS(63) ? (sizeof(long) == 8 ? F(lrint)(x) : F(llrint)(x)) : 0)        \
  CASE(FITS(63) ? F(llrint)(x) : 0)                                            \
  CASE(F(modf)(x, &whole))                                                     \
  CASE(whole)                                                                  \
  CASE(F(frexp)(x, &power))                                                    \
  CASE(power)                                                                  \
  CASE(F(ldexp)(x, -3))                                                        \
  CASE(F(logb)(x))                                                             \
  CASE(F(nextafter)(x, 5))                                                     \
  CASE(FITS(63) ? F(fmod)(x, 1000003) : 0)                                     \
  CASE(FITS(63) ? F(remainder)(x, 1000002) : 0)                                \
  CASE(F(sqrt)(F(fabs)(x)))
#define FITS(bits) (F(fabs)(x) < (double)(UINT64_C(1) << (bits)) - 2048)
#define NAME(expression) #expression,
#define MIX(expression) mix(sum++, expression);

static const char *const names[] = {EACH(NAME)};
enum { CASES = sizeof names / sizeof names[0] };

static void mix_bits(uint64_t *sum, uint64_t bits) {
  *sum = (*sum ^ bits) * 0x100000001b3;
  *sum ^= *sum >> 32;
}
static void mix_real(uint64_t *sum, double value) {
  mix_bits(sum, (number){.value = value}.bits);
}
#define mix(sum, value)                                                        \
  _Generic(value, float: mix_real, double: mix_real, default: mix_bits)(sum,   \
                                                                        value)

static uint64_t of_doubles[CASES], of_floats[CASES];

static void check_double(double x) {
  uint64_t *sum = of_doubles;
  double whole;
  int power;
#define F(name) name
  EACH(MIX)
#undef F
}

static void check_float(float x) {
  uint64_t *sum = of_floats;
  float whole;
  int power;
#define F(name) name##f
  EACH(MIX)
}

static void check(uint64_t exponent) {
  // The fractions have one run of ones, or none.
  for (int high = 0; high <= 52; high++)
    for (int low = high % 4; low <= high; low += 3 + low / 2) {
      uint64_t ones = (UINT64_C(1) << high) - (UINT64_C(1) << low);
      uint64_t sign = (uint64_t)(low + high / 4) << 63;
      double x = (number){sign | exponent << 52 | ones}.value;
      check_double(x);
      if (high > 28 && exponent < 1100)
        check_float((float)x);
    }
}

int main(void) {
  check(0);
  check(1023 - 130);
  for (uint64_t exponent = 1020; exponent < 1090; exponent++)
    check(exponent);
  check(2046);
  for (int i = 0; i < CASES; i++)
    printf("%s: %08lx %08lx\n", names[i],
           (unsigned long)(uint32_t)of_doubles[i],
           (unsigned long)(uint32_t)of_floats[i]);
  printf("%d %d\n", floor(-HUGE_VAL) == -HUGE_VAL, isnan(ceil(nan(""))) != 0);
  return 0;
}

// Ordinary code that works on public data beside a secret raises no alarm.
//
// DEFINE: %{check} = -g %s -o %t && xise-run --check-ct %t
// RUN: %rv32e -O2 %{check}
// RUN: %rv64 -O2 %{check}
// RUN: xise-clang -march=rv32imc_zba_zbb_zbs -O2 %{check}
// RUN: xise-clang -march=rv64imac_zba_zbb_zbs -O2 %{check}
// RUN: %arc -O2 %{check}
// RUN: xise-clang --target=arc-unknown-elf -mcpu=em9d -Os %{check}

#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <string.h>
#include <xise/sim.h>

#define KEPT __attribute__((noinline))

_Alignas(8) char a[32], b[32], copy[64];
volatile unsigned sink;

KEPT void expect(int holds) {
  if (!holds)
    __builtin_trap();
}

// The strings end in the middle of a word, whose other bytes are secret.
KEPT void strings(size_t length) {
  xise_ct_secret(a, sizeof a);
  xise_ct_secret(b, sizeof b);
  xise_ct_secret(copy, sizeof copy);
  for (size_t i = 0; i <= length; i++)
    a[i] = b[i] = i < length ? 'a' : 0;
  expect(strlen(a) == length && strnlen(a, sizeof a) == length);
  expect(!strcmp(a, b) && !strncmp(a, b, sizeof a) && !memcmp(a, b, length));
  expect(!strchr(a, 'z') && !strrchr(a, 'z') && !strstr(a, "az"));
  expect(memchr(a, 0, sizeof a) == a + length);
  expect(stpcpy(copy, a) == copy + length);
  // NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.strcpy)
  expect(strlen(strcat(strcpy(copy, a), b)) == 2 * length);
  expect(strlen(strncat(strncpy(copy, a, 20), b, 20)) == 2 * length);
  expect(puts(a) >= 0 && printf("%s.\n", a) == (int)length + 2);
}

#if defined(__riscv_mul) || defined(__arc__)
// On ARC, the first leaves a secret in the accumulator's high word.
KEPT unsigned dot(const unsigned *x, const unsigned *y, unsigned count) {
  unsigned sum = 0;
  for (unsigned i = 0; i < count; i++)
    sum += x[i] * y[i];
  return sum;
}

KEPT void products(unsigned count) {
  static unsigned key[16], ones[16];
  xise_ct_secret(key, sizeof key);
  for (unsigned i = 0; i < count; i++)
    ones[i] = 1;
  sink = dot(key, ones, count);
  expect(dot(ones, ones, count) == count);
}
#else
#define products(count)
#endif

struct header {
  unsigned length : 20, is_last : 1, key : 11;
} header;
unsigned word;

KEPT void fill(unsigned length) {
  header.length = length;
  header.is_last = 1;
}

KEPT void fields(unsigned length) {
  xise_ct_secret(&header, sizeof header);
  fill(length);
  expect(header.length == length && header.is_last);
  xise_ct_secret((char *)&word + 2, 2);
  expect((word & 0xffff) == 0 && __builtin_bswap32(word) >> 16 == 0);
}

int main(int argc, char **argv) {
  (void)argv;
  for (size_t length = 0; length < 18; length++)
    strings(length);
  products(15 + (unsigned)argc);
  fields((unsigned)argc);
  return 0;
}

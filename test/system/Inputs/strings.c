// Checks the string routines against loops over bytes, at all alignments and at
// sizes up to LONGEST. All memory around their operands is secret.

#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <xise/sim.h>

enum { WORD = sizeof(long), HALF = (LONGEST + 63) / 16 * 16, ALL = 2 * HALF };
_Alignas(16) static unsigned char memory[ALL];
static unsigned char initial[ALL], expected[ALL];
static int failures;

// The two operands are at these offsets.
static size_t to, from, size;
#define TO ((char *)memory + to)
#define FROM ((char *)memory + from)

static void reset(void) {
  for (size_t i = 0; i < ALL; i++)
    memory[i] = expected[i] = initial[i];
}

static void put(size_t at, int value) {
  memory[at] = expected[at] = (unsigned char)value;
}

// Makes equal strings of `size` bytes.
static void make_strings(void) {
  reset();
  for (size_t i = 0; i < size; i++)
    put(to + i, memory[from + i]);
  put(to + size, 0);
  put(from + size, 0);
}

static void expect_copy(size_t at, size_t count) {
  for (size_t i = 0; i < count; i++)
    expected[at + i] = memory[from + i];
}

static void allow_reading(size_t to_bytes, size_t from_bytes) {
  xise_ct_secret(memory, ALL);
  xise_ct_public(TO, to_bytes);
  xise_ct_public(FROM, from_bytes);
}

static void verify(int holds, const char *what) {
  xise_ct_public(memory, ALL);
  for (size_t i = 0; i < ALL; i++)
    holds &= memory[i] == expected[i];
  if (!holds && failures++ < 10)
    printf("%s: to %zu, from %zu, size %zu\n", what, to, from, size);
}

// The call may read only so many bytes of each operand.
#define CHECK(to_bytes, from_bytes, condition)                                 \
  (allow_reading(to_bytes, from_bytes), verify(condition, #condition))

static int sign(int x) { return (x > 0) - (x < 0); }

static void check_blocks(void) {
  reset();
  expect_copy(to, size);
  CHECK(0, size, memcpy(TO, FROM, size) == TO);
  CHECK(size, size, memcmp(TO, FROM, size) == 0);
  // A difference is followed by one the other way.
  for (size_t at = size; at--; at -= at / 4) {
    put(to + at, memory[from + at] ^ 0x80);
    int order = memory[from + at] & 0x80 ? -1 : 1;
    if (at + 1 < size)
      put(to + at + 1, order < 0 ? 255 : 0);
    CHECK(size, size, sign(memcmp(TO, FROM, size)) == order);
  }
  for (size_t i = 0; i < size; i++)
    expected[to + i] = 0xa5;
  // NOLINTNEXTLINE(bugprone-suspicious-memset-usage)
  CHECK(0, 0, memset(TO, 0x1a5, size) == TO);
}

static void check_move(void) {
  reset();
  expect_copy(to, size);
  CHECK(0, size, memmove(TO, FROM, size) == TO);
}

static void check_searches(void) {
  const size_t all = size + 1;
  make_strings();
  CHECK(0, all, strlen(FROM) == size);
  CHECK(0, all, strnlen(FROM, ALL) == size);
  CHECK(0, all, strchr(FROM, 0) == FROM + size);
  CHECK(0, all, !strchr(FROM, 255) && !strrchr(FROM, 255));
  CHECK(0, size, !memchr(FROM, 0, size) && !memrchr(FROM, 0, size));
  CHECK(0, all, memchr(FROM, 0x100, ALL - from) == FROM + size);
  CHECK(0, all, rawmemchr(FROM, 0) == FROM + size);
  CHECK(all, all, strcmp(TO, FROM) == 0 && strncmp(TO, FROM, ALL) == 0);

  put(from + size, 255);
  CHECK(0, all, strchr(FROM, -1) == FROM + size);
  CHECK(all, all, strcmp(TO, FROM) < 0 && strcmp(FROM, TO) > 0);
  CHECK(all, all, strncmp(TO, FROM, all) < 0 && strncmp(FROM, TO, all) > 0);
  CHECK(size, size, strncmp(TO, FROM, size) == 0);
}

// Prepares to copy a string of `size` bytes, with so many zeros after it.
static void expect_string(size_t zeros) {
  reset();
  put(from + size, 0);
  expect_copy(to, size);
  for (size_t i = 0; i < zeros; i++)
    expected[to + size + i] = 0;
}

// NOLINTBEGIN(clang-analyzer-security.insecureAPI.strcpy)
static void check_copies(void) {
  const size_t all = size + 1;
  expect_string(1);
  CHECK(0, all, strcpy(TO, FROM) == TO);
  expect_string(1);
  CHECK(0, all, stpcpy(TO, FROM) == TO + size);
  expect_string(1);
  CHECK(0, all, memccpy(TO, FROM, 0, size + 9) == TO + all);
  expect_string(0);
  CHECK(0, size, memccpy(TO, FROM, 0, size) == NULL);
  for (size_t zeros = 0; zeros <= 9; zeros += 9) {
    expect_string(zeros);
    CHECK(0, size + !!zeros, strncpy(TO, FROM, size + zeros) == TO);
    expect_string(zeros);
    CHECK(0, size + !!zeros, stpncpy(TO, FROM, size + zeros) == TO + size);
  }

  for (int form = 0; form < 3; form++) {
    reset();
    put(to + 3, 0);
    put(from + size, form == 2 ? 'x' : 0);
    expect_copy(to + 3, size);
    expected[to + 3 + size] = 0;
    if (form == 0)
      CHECK(4, all, strcat(TO, FROM) == TO);
    else if (form == 1)
      CHECK(4, all, strncat(TO, FROM, ALL) == TO);
    else
      CHECK(4, size, strncat(TO, FROM, size) == TO);
  }
}
// NOLINTEND(clang-analyzer-security.insecureAPI.strcpy)

int main(void) {
  for (size_t i = 0; i < ALL; i++)
    initial[i] = (unsigned char)(1 + i * 37 % 251);
  for (size = 0; size <= LONGEST; size += size < 12 ? 1 : STRIDE)
    for (from = 16; from < 16 + WORD; from++) {
      for (to = 0; to < 32 + WORD; to++)
        if (to % 16 < WORD)
          check_move();
      for (to = HALF + 16; to < HALF + 16 + WORD; to++) {
        check_blocks();
        if (size <= 12 && (to % WORD == 0 || to % WORD == from % WORD)) {
          check_searches();
          check_copies();
        }
      }
    }
  return failures != 0;
}

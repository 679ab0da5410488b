// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Replaces picolibc's comparisons of strings. Those compare whole words, and so
// branch on the bytes after a string's end, which may be a secret.

#include <string.h>

#define WEAK __attribute__((weak))

WEAK int strncmp(const char *a, const char *b, size_t size) {
  for (; size; size--, a++, b++)
    if (*a != *b || !*a)
      return (unsigned char)*a - (unsigned char)*b;
  return 0;
}

WEAK int strcmp(const char *a, const char *b) {
  while (*a == *b && *a)
    a++, b++;
  return (unsigned char)*a - (unsigned char)*b;
}

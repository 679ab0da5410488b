// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Atomic operations on objects of any size and alignment. They need no C
// library.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "atomic.h"

// C cannot define a function with a builtin's name, so asm labels give these
// theirs.
WEAK void load(size_t size, const char *object, char *value,
               int order) __asm__("__atomic_load");
WEAK void store(size_t size, char *object, const char *value,
                int order) __asm__("__atomic_store");
WEAK void exchange(size_t size, char *object, const char *value, char *old,
                   int order) __asm__("__atomic_exchange");
WEAK bool compare_exchange(size_t size, char *object, char *expected,
                           const char *value, int success,
                           int failure) __asm__("__atomic_compare_exchange");
WEAK bool test_and_set(char *flag, int order) __asm__("__atomic_test_and_set");
WEAK bool is_lock_free(size_t size,
                       const void *object) __asm__("__atomic_is_lock_free");

static void copy(size_t size, char *to, const char *from) {
  for (size_t i = 0; i < size; i++)
    to[i] = from[i];
}

static void copy_atomically(size_t size, char *to, const char *from) {
  unsigned long state = __xise_atomic_begin();
  copy(size, to, from);
  __xise_atomic_end(state);
}

void load(size_t size, const char *object, char *value, int order) {
  (void)order;
  copy_atomically(size, value, object);
}

void store(size_t size, char *object, const char *value, int order) {
  (void)order;
  copy_atomically(size, object, value);
}

// `value` and `old` may be one buffer.
void exchange(size_t size, char *object, const char *value, char *old,
              int order) {
  (void)order;
  unsigned long state = __xise_atomic_begin();
  for (size_t i = 0; i < size; i++) {
    char byte = object[i];
    object[i] = value[i];
    old[i] = byte;
  }
  __xise_atomic_end(state);
}

bool compare_exchange(size_t size, char *object, char *expected,
                      const char *value, int success, int failure) {
  (void)success, (void)failure;
  unsigned long state = __xise_atomic_begin();
  int difference = 0;
  for (size_t i = 0; i < size; i++)
    difference |= object[i] ^ expected[i];
  copy(size, difference ? expected : object, difference ? object : value);
  __xise_atomic_end(state);
  return !difference;
}

// GCC 14 calls this for atomic_flag on a core without A.
bool test_and_set(char *flag, int order) {
  char value = 1;
  exchange(1, flag, &value, &value, order);
  return value != 0;
}

// As the compiler would answer: true for an aligned object that fits into a
// register.
bool is_lock_free(size_t size, const void *object) {
  return size <= sizeof(long) && ((size | (uintptr_t)object) & (size - 1)) == 0;
}

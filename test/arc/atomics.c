// RUN: %arc -Wall -Watomic-alignment -Werror -O2 -S %s -o - | FileCheck %s
// RUN: %arc -Werror -O0 %s -o %t && xise-run %t
// RUN: %arc -Werror -O2 %s -o %t && xise-run --trace-file %t.trace %t
// RUN: FileCheck %s --check-prefix=TRACE <%t.trace
// RUN: %arc -DMISALIGNED -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=WARN

#include <assert.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#define APART __attribute__((noinline))

// The exchange of a word needs no privileged instruction.
// CHECK-LABEL: exchange_word:
// CHECK-NOT:   {{clri|seti}}
// CHECK:       ex {{r[0-9]+}}, [r0]
// CHECK-NOT:   {{clri|seti}}
// CHECK:       ex {{r[0-9]+}}, [r0]
// CHECK-NOT:   {{clri|seti}}
// CHECK:       ex {{r[0-9]+}}, [r0]
// CHECK-NOT:   {{clri|seti}}
// CHECK:       ex {{r[0-9]+}}, [r0]
// CHECK-NOT:   {{clri|seti}}
APART int exchange_word(atomic_int *p, int x) { return atomic_exchange(p, x); }
APART float exchange_float(_Atomic float *p, float x) {
  return atomic_exchange(p, x);
}
APART int *exchange_pointer(int *_Atomic *p, int *x) {
  return atomic_exchange(p, x);
}
APART int test_and_set(int *p) { return __sync_lock_test_and_set(p, 1); }

// That of a byte must leave its neighbours alone, which ex cannot.
// CHECK-LABEL: exchange_byte:
// CHECK:       clri
// CHECK:       stb
// CHECK:       seti
APART char exchange_byte(atomic_char *p, char x) {
  return atomic_exchange(p, x);
}

// 64 bits are aligned to 4, as in GCC, and need neither a call nor a warning.
// CHECK-LABEL: wide:
// CHECK-NOT:   __atomic
// CHECK:       .size wide
struct wide {
  char first;
  _Atomic uint64_t atomic;
  uint64_t plain;
};
_Static_assert(offsetof(struct wide, atomic) == 4, "");

APART uint64_t wide(struct wide *p) {
  uint64_t expected = 0;
  p->atomic = 0xffffffff;
  p->atomic++;
  atomic_fetch_add(&p->atomic, atomic_load(&p->atomic));
  __atomic_compare_exchange_n(&p->plain, &expected, 1ULL << 40, 0,
                              __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
  __sync_fetch_and_or(&p->plain, 5);
  return atomic_exchange(&p->atomic, 7) + __atomic_load_n(&p->plain, 0);
}

#ifdef MISALIGNED
typedef uint64_t __attribute__((aligned(2))) misaligned;
// WARN: warning: misaligned atomic operation
uint64_t load_misaligned(misaligned *p) { return __atomic_load_n(p, 0); }
// WARN: warning: __sync builtin operation must have natural alignment
uint64_t add_misaligned(misaligned *p) { return __sync_fetch_and_add(p, 1); }
#endif

// The library's routines for objects of any size.
void any_load(size_t, const void *, void *, int) __asm__("__atomic_load");
void any_store(size_t, void *, const void *, int) __asm__("__atomic_store");
void any_exchange(size_t, void *, const void *, void *,
                  int) __asm__("__atomic_exchange");

// TRACE:     library_word
// TRACE-NOT: clri
// TRACE:     __atomic_exchange ex r
// TRACE-NOT: clri
// TRACE:     library_misaligned
// TRACE:     clri
APART void library_word(void) {
  uint32_t object = 0, value = 0x11223344;
  any_store(4, &object, &value, 0);
  value = 0x55667788;
  any_exchange(4, &object, &value, &value, 0);
  assert(value == 0x11223344);
  any_load(4, &object, &value, 0);
  assert(value == 0x55667788);
}

APART void library_misaligned(void) {
  uint32_t object[2] = {0x33221100, 0x77665544}, value = 0xaabbccdd;
  any_exchange(4, (char *)object + 1, &value, &value, 0);
  assert(value == 0x44332211 && object[0] == 0xbbccdd00 &&
         object[1] == 0x776655aa);
}

int main(void) {
  library_word();
  library_misaligned();

  atomic_int word = 3;
  _Atomic float real = 1.5F;
  int lock = 0, *_Atomic pointer = &lock;
  atomic_char bytes[4] = {1, 2, 3, 4};
  struct wide both = {0};
  assert(exchange_word(&word, -4) == 3 && word == -4);
  assert(exchange_float(&real, 2.5F) == 1.5F && real == 2.5F);
  assert(exchange_pointer(&pointer, NULL) == &lock && !pointer);
  assert(test_and_set(&lock) == 0 && test_and_set(&lock) == 1);
  assert(exchange_byte(bytes + 1, 9) == 2);
  assert(bytes[0] == 1 && bytes[1] == 9 && bytes[2] == 3);
  assert(wide(&both) == (1ULL << 33) + (1ULL << 40) + 5 && both.atomic == 7);
}

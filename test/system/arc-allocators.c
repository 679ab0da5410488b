// newlib's allocators refuse a size that wraps around, and serve the others.
// RUN: %arc -O1 -fno-builtin %s -o %t.elf && xise-run %t.elf

#include <assert.h>
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>

static int is_refused(void *block) {
  int refused = !block && errno == ENOMEM;
  errno = 0;
  free(block);
  return refused;
}

static int is_aligned(void *block, uintptr_t alignment) {
  int aligned = block && (uintptr_t)block % alignment == 0;
  free(block);
  return aligned;
}

int main(void) {
  assert(is_refused(calloc(0x10001, 0x10000)));
  assert(is_refused(calloc(SIZE_MAX, SIZE_MAX)));
  for (size_t less = 0; less < 5000; less++) {
    assert(is_refused(malloc(SIZE_MAX - less)));
    assert(is_refused(memalign(64, SIZE_MAX - less)));
    assert(is_refused(memalign((size_t)1 << 31, PTRDIFF_MAX - less)));
    assert(is_refused(valloc(SIZE_MAX - less)));
    assert(is_refused(pvalloc(SIZE_MAX - less)));
  }

  assert(is_aligned(memalign(256, 100), 256));
  assert(is_aligned(pvalloc(100), 4096));
  int *zeros = calloc(100, sizeof *zeros);
  assert(zeros && zeros[0] == 0 && zeros[99] == 0);
  free(zeros);
  return 0;
}

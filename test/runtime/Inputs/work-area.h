// Holds the work area, as a call that is interrupted would.

#include <string.h>

#include "common/work.h"

static work_area held;

// Returns whether it is the banks'.
static inline int test_hold(void) {
  held = xise_claim_work(NULL, NULL);
  if (held.x) {
    memset(held.x, 0x11, WORK_BYTES);
    memset(held.y, 0x22, WORK_BYTES);
  }
  return held.x != NULL;
}

static inline void test_let_go(uint8_t *content) {
  memcpy(content, held.x, WORK_BYTES);
  memcpy(content + WORK_BYTES, held.y, WORK_BYTES);
  xise_release_work(held);
}

// What library.py cannot do by itself: name a banked key, and pass a block that
// is secret.

#include <string.h>
#include <xise/present.h>

XISE_PRESENT_KEY(banked);

static inline void test_banked_init(const uint8_t *key, size_t len) {
  (len == 16 ? xise_present128_init : xise_present80_init)(&banked, key);
}

static inline void test_banked_wipe(void) { xise_present_wipe(&banked); }

static inline void test_banked_assign_to(xise_present_key *k) { *k = banked; }

static inline void test_both_ways(const xise_present_key *k, uint8_t *bytes) {
  uint64_t blocks[2];
  memcpy(blocks, bytes, sizeof blocks);
  blocks[0] = xise_present_encrypt(k, blocks[0]);
  blocks[1] = xise_present_decrypt(k, blocks[1]);
  memcpy(bytes, blocks, sizeof blocks);
}

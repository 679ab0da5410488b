// One step of NIST's Monte Carlo test: 1,000 digests, each of the last three.

#include <string.h>
#include <xise/sha2.h>

static inline void monte(void (*hash)(uint8_t *, const uint8_t *, size_t),
                         uint8_t *value, size_t size) {
  uint8_t last[3 * 64];
  for (int i = 0; i < 3; i++)
    memcpy(last + i * size, value, size);
  for (int i = 0; i < 1000; i++) {
    hash(value, last, 3 * size);
    memmove(last, last + size, 2 * size);
    memcpy(last + 2 * size, value, size);
  }
}

static inline void test_monte_sha224(uint8_t *value) {
  monte(xise_sha224, value, 28);
}

static inline void test_monte_sha256(uint8_t *value) {
  monte(xise_sha256, value, 32);
}

static inline void test_monte_sha384(uint8_t *value) {
  monte(xise_sha384, value, 48);
}

static inline void test_monte_sha512(uint8_t *value) {
  monte(xise_sha512, value, 64);
}

// What test/runtime/aes.py cannot do by single calls.

#include <string.h>
#include <xise/aes.h>

// One step of NIST's Monte Carlo test. The second half of `last` is the input,
// and both halves become the last two of 1,000 results.
static inline void test_monte(const xise_aes_key *k, uint8_t *last,
                              int is_decryption) {
  for (int i = 0; i < 1000; i++) {
    memcpy(last, last + 16, 16);
    (is_decryption ? xise_aes_decrypt : xise_aes_encrypt)(k, last + 16, last);
  }
}

static inline size_t test_key_size(void) { return sizeof(xise_aes_key); }

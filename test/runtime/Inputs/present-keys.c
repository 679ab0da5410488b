// Plain and banked keys, and copies between them. It is both C and C++, and its
// exit status is the line of the first check that fails.

#include <string.h>
#include <xise/present.h>

#define CHECK(condition)                                                       \
  if (!(condition))                                                            \
  return __LINE__

static const uint8_t zeros[sizeof(xise_present_key)] = {0};

// Whether k is the key of that many zeros, by what it makes of a block of them.
static int is_key(const xise_present_key *k, int bits) {
  uint64_t wanted = bits == 80 ? 0x5579c1387b228445 : 0x96db702a2e6900af;
  return xise_present_encrypt(k, 0) == wanted &&
         xise_present_decrypt(k, wanted) == 0;
}

static int is_banked(const xise_present_key *k) {
  return (uintptr_t)k->banked_high >> 28 == 0xc &&
         (uintptr_t)k->banked_low >> 28 == 0xe;
}

XISE_PRESENT_KEY(first);

static xise_present_key *second_key(void) {
  XISE_PRESENT_KEY(k);
  return &k;
}

static xise_present_key *third_key(void) {
  XISE_PRESENT_KEY(k);
  return &k;
}

// With an argument, it expects the keys to be in the banks.
int main(int argc, char **argv) {
  (void)argv;
  xise_present_key plain, other, *second = second_key(), *third = third_key();
  CHECK(sizeof plain == 256 + 2 * sizeof(void *));

  xise_present128_init(&first, zeros);
  xise_present80_init(second, zeros);
  xise_present128_init(third, zeros);
  CHECK(is_key(&first, 128) && is_key(second, 80) && is_key(third, 128));
  CHECK(is_banked(&first) + is_banked(second) + is_banked(third) ==
        3 * (argc > 1));

  // The worst garbage for a plain key is a banked key's bytes.
  plain = other = first;
  CHECK(is_key(&plain, 128));
  xise_present80_init(&plain, zeros);
  xise_present_wipe(&other);
  CHECK(is_key(&plain, 80) && !is_banked(&plain) && is_key(&first, 128));
  CHECK(!memcmp(&other, zeros, sizeof other));
  other = first;
  xise_present_copy(&other, second);
  CHECK(is_key(&other, 80) && is_key(&first, 128));

  // A plain key's copy is independent, and may be assigned to a banked key.
  other = plain;
  xise_present_wipe(&plain);
  *third = other;
  xise_present_wipe(&other);
  CHECK(is_key(third, 80));
  xise_present_copy(third, third);
  CHECK(is_key(third, 80) && is_banked(third) == (argc > 1));

  // So is what xise_present_copy makes of either kind.
  xise_present_copy(&plain, &first);
  xise_present_copy(second, &first);
  const uint32_t *high = first.banked_high, *low = first.banked_low;
  xise_present_wipe(&first);
  CHECK(is_key(&plain, 128) && is_key(second, 128));
  CHECK(!memcmp(&first, zeros, sizeof first));
  CHECK(!high || (!memcmp(high, zeros, 128) && !memcmp(low, zeros, 128)));

  // A banked key stays one, whatever is written over it.
  memset(&first, 0xa5, sizeof first);
  xise_present128_init(&first, zeros);
  CHECK(is_key(&first, 128) && is_banked(&first) == (argc > 1));
  return 0;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The block cipher PRESENT, with CTR, CMAC and EAX, in constant time. A buffer
// may have any alignment, an output may be the same buffer as an input, and a
// pointer may be null if its length is 0. A 64-bit block limits how much one
// key may protect: see docs/present.md.
//
// With a key that is wiped, or static and never set, every output is zeros, and
// the modes return XISE_ERR_KEY.

#ifndef XISE_PRESENT_H
#define XISE_PRESENT_H

#include <xise/common.h>

#ifdef __ARC_XY__
#include <xise/intrin/types.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

// The round keys. The members are private, and have a meaning only in the
// program that set them.
typedef struct xise_present_key {
  // The arrays that stand in for the two below. Without them the first is null,
  // and the second says whether the key is set.
  uint32_t *banked_high, *banked_low;
  uint32_t high[32], low[32];
} xise_present_key;

// Private. The linker gathers these in a table, so that a banked key is known
// by its address, whatever it holds.
struct xise_present_banks {
  const xise_present_key *key;
  uint32_t *high, *low;
};

// XISE_PRESENT_KEY(k); declares a static xise_present_key, at file or block
// scope. Its round keys lie in the X and Y banks where those exist, which is
// faster. To copy from such a key, use xise_present_copy: an assignment's copy
// is valid only until k is next set or wiped.
#ifdef __ARC_XY__
#define XISE_PRESENT_KEY(name)                                                 \
  static xise_present_key name;                                                \
  static __xmem uint32_t xise_present_high_##name[32];                         \
  static __ymem uint32_t xise_present_low_##name[32];                          \
  static const struct xise_present_banks xise_present_banks_##name             \
      __attribute__((__used__, __section__("xise_present_banks"))) = {         \
          &(name), xise_present_high_##name, xise_present_low_##name}
#else
#define XISE_PRESENT_KEY(name) static xise_present_key name
#endif

// These four write k, and never read what it held. A key's most significant
// byte comes first. The copy of a key that is not set is a wiped key.
void xise_present128_init(xise_present_key *k,
                          const uint8_t key[XISE_AT_LEAST(16)]);
void xise_present80_init(xise_present_key *k,
                         const uint8_t key[XISE_AT_LEAST(10)]);
void xise_present_copy(xise_present_key *k, const xise_present_key *from);
void xise_present_wipe(xise_present_key *k);

// One block. The modes below read its most significant byte first.
uint64_t xise_present_encrypt(const xise_present_key *k, uint64_t block);
uint64_t xise_present_decrypt(const xise_present_key *k, uint64_t block);

// CTR (NIST SP 800-38A), which encrypts and decrypts. `counter` is the first
// counter block, and `offset` the position of `in` within the message, in
// bytes. No counter block may serve twice under one key. Returns
// XISE_ERR_LENGTH if the counter would pass 2^64 - 1.
XISE_CHECK_RESULT int xise_present_ctr(const xise_present_key *k, uint8_t *out,
                                       const uint8_t *in, size_t len,
                                       const uint8_t counter[XISE_AT_LEAST(8)],
                                       uint64_t offset);

// CMAC (NIST SP 800-38B). A tag that does not verify gives XISE_ERR_TAG.
int xise_present_cmac(const xise_present_key *k, uint8_t tag[XISE_AT_LEAST(8)],
                      const uint8_t *msg, size_t len);
XISE_CHECK_RESULT int
xise_present_cmac_verify(const xise_present_key *k,
                         const uint8_t tag[XISE_AT_LEAST(8)],
                         const uint8_t *msg, size_t len);

// CMAC of a message in pieces. The members are private.
typedef struct xise_present_cmac_state {
  uint64_t sum;
  const xise_present_key *key;
  size_t filled;
} xise_present_cmac_state;

// k must stay as it is until either final function, which wipes the state. On a
// wiped state, _final returns XISE_ERR_KEY and _final_verify XISE_ERR_TAG.
void xise_present_cmac_init(xise_present_cmac_state *state,
                            const xise_present_key *k);
void xise_present_cmac_update(xise_present_cmac_state *state,
                              const uint8_t *msg, size_t len);
int xise_present_cmac_final(xise_present_cmac_state *state,
                            uint8_t tag[XISE_AT_LEAST(8)]);
XISE_CHECK_RESULT int
xise_present_cmac_final_verify(xise_present_cmac_state *state,
                               const uint8_t tag[XISE_AT_LEAST(8)]);

// EAX (ISO/IEC 19772): encrypts `in`, and authenticates it together with `ad`.
// A nonce has any length, and must not serve twice under one key.
int xise_present_eax_seal(const xise_present_key *k, uint8_t *out,
                          uint8_t tag[XISE_AT_LEAST(8)], const uint8_t *in,
                          size_t len, const uint8_t *ad, size_t ad_len,
                          const uint8_t *nonce, size_t nonce_len);

// Decrypts only if the tag verifies, and else returns XISE_ERR_TAG.
XISE_CHECK_RESULT int
xise_present_eax_open(const xise_present_key *k, uint8_t *out,
                      const uint8_t tag[XISE_AT_LEAST(8)], const uint8_t *in,
                      size_t len, const uint8_t *ad, size_t ad_len,
                      const uint8_t *nonce, size_t nonce_len);

#ifdef __cplusplus
}
#endif

#endif

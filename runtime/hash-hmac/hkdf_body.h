// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// HKDF's functions for one hash. Its own file defines SHA2_BITS, and then
// includes this one.

#include <xise/hkdf.h>

#include "common/bytes.h"
#include "common/wipe.h"
#include "hash-hmac/hmac.h"

#define HKDF(suffix) WITH_BITS(xise_hkdf_sha, SHA2_BITS, suffix)

enum { MAX_BYTES = WITH_BITS(XISE_HKDF_SHA, SHA2_BITS, _MAX_BYTES) };

STACK_WIPER(WIPER(_hkdf))

// prk is read before out is written, but info is read for every digest.
static NOINLINE void expand(uint8_t *out, size_t out_len,
                            const uint8_t prk[static DIGEST_BYTES],
                            const uint8_t *info, size_t info_len) {
  hmac_context keyed, ctx;
  uint8_t digest[DIGEST_BYTES];
  HMAC(_start)(&keyed, prk, DIGEST_BYTES);
  for (uint8_t counter = 1; out_len; counter++) {
    copy_started(&ctx, &keyed);
    if (counter > 1)
      SHA(_absorb)(&ctx.inner, digest, DIGEST_BYTES);
    SHA(_absorb)(&ctx.inner, info, info_len);
    SHA(_absorb)(&ctx.inner, &counter, 1);
    HMAC(_finish)(&ctx, digest);
    size_t count = out_len < DIGEST_BYTES ? out_len : DIGEST_BYTES;
    memcpy(out, digest, count);
    out += count, out_len -= count;
  }
}

// HKDF-Expand for an `out` that overlaps `info`. One of them must fit in
// XISE_HKDF_OVERLAP_BYTES. It is a separate function so that other calls do not
// pay for its buffer.
static NOINLINE void expand_over_info(uint8_t *out, size_t out_len,
                                      const uint8_t prk[static DIGEST_BYTES],
                                      const uint8_t *info, size_t info_len) {
  uint8_t kept[XISE_HKDF_OVERLAP_BYTES];
  if (info_len <= sizeof kept) {
    memcpy(kept, info, info_len);
    expand(out, out_len, prk, kept, info_len);
  } else {
    expand(kept, out_len, prk, info, info_len);
    memcpy(out, kept, out_len);
  }
  WIPER(_hkdf)();
  xise_ct_wipe(kept, sizeof kept);
}

static int overlap(const uint8_t *a, size_t a_len, const uint8_t *b,
                   size_t b_len) {
  return a_len && b_len &&
         ((uintptr_t)a - (uintptr_t)b < b_len ||
          (uintptr_t)b - (uintptr_t)a < a_len);
}

void HKDF(_extract)(uint8_t prk[static DIGEST_BYTES], const uint8_t *salt,
                    size_t salt_len, const uint8_t *ikm, size_t ikm_len) {
  HMAC()(prk, salt, salt_len, ikm, ikm_len);
}

int HKDF(_expand)(uint8_t *out, size_t out_len,
                  const uint8_t prk[static DIGEST_BYTES], const uint8_t *info,
                  size_t info_len) {
  int is_over_info = overlap(out, out_len, info, info_len);
  if (out_len > MAX_BYTES ||
      (is_over_info && out_len > XISE_HKDF_OVERLAP_BYTES &&
       info_len > XISE_HKDF_OVERLAP_BYTES)) {
    memset(out, 0, out_len);
    return XISE_ERR_LENGTH;
  }
  if (is_over_info) {
    expand_over_info(out, out_len, prk, info, info_len);
  } else {
    expand(out, out_len, prk, info, info_len);
    WIPER(_hkdf)();
  }
  return XISE_OK;
}

int HKDF()(uint8_t *out, size_t out_len, const uint8_t *salt, size_t salt_len,
           const uint8_t *ikm, size_t ikm_len, const uint8_t *info,
           size_t info_len) {
  uint8_t prk[DIGEST_BYTES];
  HKDF(_extract)(prk, salt, salt_len, ikm, ikm_len);
  int status = HKDF(_expand)(out, out_len, prk, info, info_len);
  xise_ct_wipe(prk, sizeof prk);
  return status;
}

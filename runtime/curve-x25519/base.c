// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The public key, by way of edwards25519, whose base point has tables.

#include "curve-x25519/base.h"

#include <xise/x25519.h>

#include "common/reveal.h"
#include "common/wipe.h"
#include "curve-ed25519/curve.h"

NOINLINE void xise_x25519_multiply_base(uint8_t pk[static 32],
                                        const uint8_t sk[static 32]) {
  CLAIM_WORK(work, ed_x, ed_y);
  u256 k;
  xise_x25519_read_scalar(&k, sk);
  xise_ed25519_multiply_by_combs(work.x, work.y, &k);
  xise_ed25519_to_montgomery(pk, work.x, work.y);
  xise_release_work(work);
}

// A small build uses the ladder, which a program links anyway.
#if !XISE_SMALL
STACK_WIPER(wipe_after_x25519_public)

void xise_x25519_public(uint8_t pk[static 32], const uint8_t sk[static 32]) {
  xise_x25519_multiply_base(pk, sk);
  wipe_after_x25519_public();
  xise_ct_public(pk, 32);
}
#endif

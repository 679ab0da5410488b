// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <xise/p256.h>

#include "common/bytes.h"
#include "common/reveal.h"
#include "common/wipe.h"
#include "curve-p256/curve.h"

STACK_WIPER(wipe_after_p256_public)
STACK_WIPER(wipe_after_p256_check)

static NOINLINE int make_public(uint8_t pk[static 65],
                                const uint8_t sk[static 32]) {
  u256 k, point[AFFINE];
  if (!xise_p256_read_scalar(&k, sk)) {
    memset(pk, 0, 65);
    return XISE_ERR_SCALAR;
  }
  xise_p256_multiply_base(point, &k);
  xise_p256_write_point(pk, point);
  return XISE_OK;
}

int xise_p256_public(uint8_t pk[static 65], const uint8_t sk[static 32]) {
  int status = make_public(pk, sk);
  wipe_after_p256_public();
  xise_ct_public(pk, 65);
  return status;
}

static NOINLINE int check_private(const uint8_t sk[static 32]) {
  u256 k;
  return xise_p256_read_scalar(&k, sk) ? XISE_OK : XISE_ERR_SCALAR;
}

int xise_p256_check_private(const uint8_t sk[static 32]) {
  int status = check_private(sk);
  wipe_after_p256_check();
  xise_clear_unit();
  return status;
}

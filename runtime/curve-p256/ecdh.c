// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <xise/p256.h>

#include "common/bytes.h"
#include "common/wipe.h"
#include "curve-p256/curve.h"

STACK_WIPER(wipe_after_p256_ecdh)

// point = k P, in the form of xise_p256_finish, for k from 1 to n - 1 and
// P = table[0]. It fills the rest of the table, and takes constant time.
//
// It uses signed fixed windows of TEETH bits, whose digits d are odd with
// |d| < 2^TEETH. Before each addition but the last, the accumulator is m P for
// an even, nonzero m with |m| far below n. So m is none of 0, d and -d modulo
// n, and only the last addition can meet an exceptional case.
static void multiply(u256 point[static AFFINE], const u256 *k,
                     fp table[static COMB_ENTRIES][AFFINE]) {
  CLAIM_P256_WORK(area, w);
  signs s;
  xise_signs_of(&s, k, &xise_p256_order.n);
  fp ratio[COMB_ENTRIES];
  xise_p256_tabulate(table, ratio, COMB_ENTRIES, w, SECRET);
  NOT_UNROLLED
  for (int first = SIGNS - TEETH; first >= 0; first -= TEETH) {
    xise_p256_choose(w, (const fp(*)[AFFINE])table,
                     digit_of(&s, first, 1, TEETH));
    if (first == SIGNS - TEETH) {
      xise_p256_set(w, w.x->addend);
      continue;
    }
    for (int i = 0; i < TEETH; i++)
      xise_p256_double(w.x, w.y);
    if (first > 0)
      xise_p256_add(w.x, w.y, w.x->addend);
    else
      xise_p256_add_any(w, w.x->addend);
  }
  xise_p256_finish(point, w);
  xise_release_work(area);
}

static NOINLINE int agree(uint8_t shared[static 32],
                          const uint8_t sk[static 32],
                          const uint8_t pk[static 65]) {
  fp table[COMB_ENTRIES][AFFINE];
  u256 k, point[AFFINE];
  int status = !xise_p256_read_scalar(&k, sk)        ? XISE_ERR_SCALAR
               : !xise_p256_read_point(table[0], pk) ? XISE_ERR_POINT
                                                     : XISE_OK;
  if (status != XISE_OK) {
    memset(shared, 0, 32);
    return status;
  }
  multiply(point, &k, table);
  xise_u256_to_big(shared, &point[X]);
  return XISE_OK;
}

int xise_p256_ecdh(uint8_t shared[static 32], const uint8_t sk[static 32],
                   const uint8_t pk[static 65]) {
  int status = agree(shared, sk, pk);
  wipe_after_p256_ecdh();
  return status;
}

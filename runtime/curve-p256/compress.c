// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// P-256's compressed points, whose bit is the parity of y.

#include <xise/p256.h>

#include "curve-p256/curve.h"

typedef void curve_type;
enum { MAX_COORDINATE_BYTES = 32 };
#define coordinate_len(curve) ((size_t)32)
#define y_bit(curve, point) ((point)[64] & 1)

static int is_point(const curve_type *curve, const uint8_t *bytes) {
  (void)curve;
  fp point[AFFINE];
  return xise_p256_read_point(point, bytes);
}

static void find_y(const curve_type *curve, uint8_t *y_bytes, const uint8_t *x,
                   uint32_t bit) {
  (void)curve;
  fp y, square;
  xise_u256_from_big(&y, x);
  if (!xise_u256_is_below(&y, &xise_fp_modulus))
    return;
  xise_fp_from_integer(&y, &y);
  xise_p256_y_squared(&square, &y);
  xise_fp_root(&y, &square);
  xise_fp_to_integer(&y, &y);
  if ((y.word[0] & 1) != bit)
    xise_u256_sub(&y, &xise_fp_modulus, &y);
  xise_u256_to_big(y_bytes, &y);
}

#include "curve-sec1/compress_body.h"

COMPACT int xise_p256_compress(uint8_t compressed[static 33],
                               const uint8_t pk[static 65]) {
  return compress(NULL, compressed, pk);
}

COMPACT int xise_p256_decompress(uint8_t pk[static 65],
                                 const uint8_t compressed[static 33]) {
  return decompress(NULL, pk, compressed);
}

int xise_p256_check_point(const uint8_t pk[static 65]) {
  return is_point(NULL, pk) ? XISE_OK : XISE_ERR_POINT;
}

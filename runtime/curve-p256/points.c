// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// SEC 1's uncompressed points.

#include "curve-p256/curve.h"

void xise_p256_y_squared(fp *restrict r, const fp *x) {
  static const u256 curve_b = {{0x27d2604b, 0x3bce3c3e, 0xcc53b0f6, 0x651d06b0,
                                0x769886bc, 0xb3ebbd55, 0xaa3a93e7,
                                0x5ac635d8}};
  fp b;
  xise_fp_from_integer(&b, &curve_b);
  xise_fp_mul_outlined(r, x, x);
  NOT_UNROLLED
  for (int i = 0; i < 3; i++)
    xise_fp_sub_outlined(r, r, &xise_fp_one);
  xise_fp_mul_outlined(r, r, x);
  xise_fp_add(r, r, &b);
}

int xise_p256_read_point(fp point[static AFFINE],
                         const uint8_t bytes[static 65]) {
  if (bytes[0] != 4)
    return 0;
  for (int i = 0; i < AFFINE; i++) {
    xise_u256_from_big(&point[i], bytes + 1 + 32 * i);
    if (!xise_u256_is_below(&point[i], &xise_fp_modulus))
      return 0;
    xise_fp_from_integer(&point[i], &point[i]);
  }
  fp left, right;
  xise_fp_mul_outlined(&left, &point[Y], &point[Y]);
  xise_p256_y_squared(&right, &point[X]);
  xise_fp_sub_outlined(&left, &left, &right);
  return (int)xise_u256_is_zero(&left);
}

void xise_p256_write_point(uint8_t bytes[static 65],
                           const u256 point[static AFFINE]) {
  bytes[0] = 4;
  xise_u256_to_big(bytes + 1, &point[X]);
  xise_u256_to_big(bytes + 33, &point[Y]);
}

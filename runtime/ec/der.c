// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ec/der.h"

#include <xise/ec.h>

size_t xise_ec_signature_to_der(const xise_ec_curve *curve, uint8_t *der,
                                const uint8_t *sig) {
  size_t width = curve->order_len;
  if (!width)
    return 0;
  uint8_t content[XISE_EC_DER_MAX];
  uint8_t *second = write_integer(content, sig, width);
  size_t len = (size_t)(write_integer(second, sig + width, width) - content);
  size_t header = len < 128 ? 2 : 3;
  der[0] = SEQUENCE;
  der[1] = LONG_FORM;
  der[header - 1] = (uint8_t)len;
  memcpy(der + header, content, len);
  return header + len;
}

int xise_ec_signature_from_der(const xise_ec_curve *curve, uint8_t *sig,
                               const uint8_t *der, size_t len) {
  size_t width = curve->order_len;
  if (!width)
    return XISE_ERR_CURVE;
  uint8_t bytes[XISE_EC_SIGNATURE_MAX] = {0};
  if (!read_both(bytes, width, der, len)) {
    memset(sig, 0, 2 * width);
    return XISE_ERR_ENCODING;
  }
  memcpy(sig, bytes, 2 * width);
  return XISE_OK;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "curve-ecdsa/der.h"

#include "curve-ecdsa/ecdsa.h"

size_t xise_ecdsa_to_der(uint8_t *der, const uint8_t *sig, size_t width) {
  uint8_t content[XISE_EC_DER_MAX];
  uint8_t *second = write_integer(content, sig, width);
  size_t len = (size_t)(write_integer(second, sig + width, width) - content);
  size_t header = len < 128 ? 2 : 3;
  der[0] = DER_SEQUENCE;
  der[1] = DER_LONG_FORM + 1;
  der[header - 1] = (uint8_t)len;
  memcpy(der + header, content, len);
  return header + len;
}

int xise_ecdsa_from_der(uint8_t *sig, size_t width, const uint8_t *der,
                        size_t len) {
  uint8_t bytes[XISE_EC_SIGNATURE_MAX] = {0};
  if (!read_both(bytes, width, der, len)) {
    memset(sig, 0, 2 * width);
    return XISE_ERR_ENCODING;
  }
  memcpy(sig, bytes, 2 * width);
  return XISE_OK;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "curve-ecdsa/der.h"

#include <xise/p256.h>

size_t xise_p256_signature_to_der(uint8_t der[static XISE_P256_DER_MAX],
                                  const uint8_t sig[static 64]) {
  uint8_t bytes[XISE_P256_DER_MAX] = {DER_SEQUENCE};
  uint8_t *end = write_integer(write_integer(bytes + 2, sig, 32), sig + 32, 32);
  size_t len = (size_t)(end - bytes);
  bytes[1] = (uint8_t)(len - 2);
  memcpy(der, bytes, sizeof bytes);
  return len;
}

int xise_p256_signature_from_der(uint8_t sig[static 64], const uint8_t *der,
                                 size_t len) {
  uint8_t bytes[64] = {0};
  if (!read_both(bytes, 32, der, len)) {
    memset(sig, 0, 64);
    return XISE_ERR_ENCODING;
  }
  memcpy(sig, bytes, sizeof bytes);
  return XISE_OK;
}

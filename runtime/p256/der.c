// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// SEQUENCE { INTEGER r, INTEGER s }. Every length fits one byte.

#include <xise/p256.h>

#include "common/bytes.h"

enum { INTEGER = 0x02, SEQUENCE = 0x30, SIGN_BIT = 0x80 };

// Returns the end of what it wrote.
static uint8_t *write_integer(uint8_t *der, const uint8_t number[static 32]) {
  size_t size = 32;
  while (size > 1 && !*number)
    number++, size--;
  size_t padding = *number >= SIGN_BIT;
  der[0] = INTEGER;
  der[1] = (uint8_t)(padding + size);
  der[2] = 0;
  memcpy(der + 2 + padding, number, size);
  return der + 2 + padding + size;
}

size_t xise_p256_signature_to_der(uint8_t der[static XISE_P256_DER_MAX],
                                  const uint8_t sig[static 64]) {
  uint8_t bytes[XISE_P256_DER_MAX] = {SEQUENCE};
  uint8_t *end = write_integer(write_integer(bytes + 2, sig), sig + 32);
  size_t len = (size_t)(end - bytes);
  bytes[1] = (uint8_t)(len - 2);
  memcpy(der, bytes, sizeof bytes);
  return len;
}

// Returns the bytes that it took, or 0. `number` is zeros at first.
static size_t read_integer(uint8_t number[static 32], const uint8_t *der,
                           size_t len) {
  if (len < 3 || der[0] != INTEGER || der[1] == 0 || der[1] > len - 2 ||
      der[2] >= SIGN_BIT)
    return 0;
  size_t padding = der[2] == 0 && der[1] > 1, size = der[1] - padding;
  if ((padding && der[3] < SIGN_BIT) || size > 32)
    return 0;
  memcpy(number + 32 - size, der + 2 + padding, size);
  return 2 + padding + size;
}

static int read_both(uint8_t sig[static 64], const uint8_t *der, size_t len) {
  if (len < 2 || der[0] != SEQUENCE || der[1] != len - 2)
    return 0;
  size_t r = read_integer(sig, der + 2, len - 2);
  size_t s = r ? read_integer(sig + 32, der + 2 + r, len - 2 - r) : 0;
  return s && 2 + r + s == len;
}

int xise_p256_signature_from_der(uint8_t sig[static 64], const uint8_t *der,
                                 size_t len) {
  uint8_t bytes[64] = {0};
  if (!read_both(bytes, der, len)) {
    memset(sig, 0, 64);
    return XISE_ERR_ENCODING;
  }
  memcpy(sig, bytes, sizeof bytes);
  return XISE_OK;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A signature as SEQUENCE { INTEGER r, INTEGER s }, for numbers of `width`
// bytes. P-256 includes this too, with a constant width.

#ifndef XISE_ECDSA_DER_H
#define XISE_ECDSA_DER_H

#include "common/bytes.h"
#include "common/der.h"

enum { SIGN_BIT = 0x80 };

// Writes a big-endian number as a minimal INTEGER, of at most size + 3 bytes.
// Returns the end of what it wrote.
static uint8_t *write_integer(uint8_t *der, const uint8_t *number,
                              size_t size) {
  while (size > 1 && !*number)
    number++, size--;
  size_t padding = *number >= SIGN_BIT;
  der[0] = DER_INTEGER;
  der[1] = (uint8_t)(padding + size);
  der[2] = 0;
  memcpy(der + 2 + padding, number, size);
  return der + 2 + padding + size;
}

// Reads r and s into 2 width bytes, which must be zeros before. Returns 0 if
// the encoding is malformed, or a number is too large.
static int read_both(uint8_t *sig, size_t width, const uint8_t *der,
                     size_t len) {
  span rest, x;
  if (!der_take_last((span){der, len}, DER_SEQUENCE, &rest))
    return 0;
  NOT_UNROLLED
  for (const uint8_t *end = sig + 2 * width; sig != end; sig += width) {
    if (!xise_der_take_integer(&rest, &x))
      return 0;
    size_t padding = !*x.bytes, size = x.len - padding;
    if (size > width)
      return 0;
    memcpy(sig + width - size, x.bytes + padding, size);
  }
  return rest.len == 0;
}

#endif

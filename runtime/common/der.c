// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "common/der.h"

#include "common/compiler.h"
#include "common/reveal.h"

NOINLINE int xise_der_take_byte(span *rest, size_t *byte) {
  if (!rest->len)
    return 0;
  rest->len--;
  *byte = (size_t)reveal(*rest->bytes++);
  return 1;
}

// A length has its shortest form.
static int take_length(span *rest, size_t *len) {
  if (!xise_der_take_byte(rest, len))
    return 0;
  if (*len < DER_LONG_FORM)
    return 1;
  size_t count = *len - DER_LONG_FORM, byte;
  if (count > 2)
    return 0;
  NOT_UNROLLED
  for (*len = 0; count--; *len = *len << 8 | byte)
    if (!xise_der_take_byte(rest, &byte) || !(*len | byte))
      return 0;
  return *len >= DER_LONG_FORM;
}

NOINLINE int xise_der_take(span *rest, size_t tag, span *content) {
  span after = {rest->bytes, rest->len};
  size_t found, len;
  if (!xise_der_take_byte(&after, &found) || found != tag ||
      !take_length(&after, &len) || len > after.len)
    return 0;
  *content = (span){after.bytes, len};
  *rest = (span){after.bytes + len, after.len - len};
  return 1;
}

int xise_der_take_integer(span *rest, span *content) {
  if (!xise_der_take(rest, DER_INTEGER, content) || content->len == 0)
    return 0;
  const uint8_t *x = content->bytes;
  uint32_t first = x[0], next_bit = content->len > 1 ? x[1] >> 7 : 1;
  return reveal((int)(xise_ct_nonzero(first | next_bit) & ~first >> 7 & 1));
}

int xise_der_take_bits(span *rest, size_t tag, span *content) {
  size_t unused_bits;
  return xise_der_take(rest, tag, content) &&
         xise_der_take_byte(content, &unused_bits) && unused_bits == 0;
}

int xise_der_equals(span found, const uint8_t *wanted, size_t len) {
  return found.len == len && reveal(xise_ct_equal(found.bytes, wanted, len));
}

int xise_pem_take_begin(span *rest) {
  // The last eight bytes other than zeros.
  uint32_t older = 0, newer = 0;
  NOT_UNROLLED
  for (size_t i = 0; i < rest->len;) {
    uint32_t byte = rest->bytes[i++];
    older = xise_ct_select(byte, older << 8 | newer >> 24, older);
    newer = xise_ct_select(byte, newer << 8 | byte, newer);
    uint32_t difference = (older ^ 0x2d2d2d42) | (newer ^ 0x4547494e);
    if (!reveal((int)xise_ct_nonzero(difference))) {
      *rest = (span){rest->bytes + i, rest->len - i};
      return 1;
    }
  }
  return 0;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The one parser of strict DER, for keys and signatures. Tags and lengths
// become public, and contents stay secret.
//
// A function that takes something from the front of `rest` returns 1, or 0 if
// that is missing or malformed.

#ifndef XISE_DER_H
#define XISE_DER_H

#include "common/span.h"

enum {
  DER_INTEGER = 0x02,
  DER_BIT_STRING = 0x03,
  DER_OCTET_STRING = 0x04,
  DER_NULL = 0x05,
  DER_OID = 0x06,
  DER_SEQUENCE = 0x30,
  // Plus n, the tags that ASN.1 writes as [n].
  DER_PRIMITIVE_FIELD = 0x80,
  DER_CONSTRUCTED_FIELD = 0xa0,
  // Plus n, the first byte of a length that has n more.
  DER_LONG_FORM = 0x80,
};

// The content of rsaEncryption's OID, 1.2.840.113549.1.1.1.
#define DER_RSA_OID 0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 0x01, 0x01, 0x01

// Takes a byte, which becomes public.
int xise_der_take_byte(span *rest, size_t *byte);

// Takes a value with this tag and less than 2^16 bytes. If it fails, it changes
// nothing, so it also serves for a value that is optional.
int xise_der_take(span *rest, size_t tag, span *content);

// The same for a value that nothing may follow.
static inline int der_take_last(span rest, size_t tag, span *content) {
  return xise_der_take(&rest, tag, content) && rest.len == 0;
}

// Takes a minimal, non-negative INTEGER. Its content starts with a zero byte
// only if it is 0, or before a byte whose top bit is set.
int xise_der_take_integer(span *rest, span *content);

// Takes a BIT STRING of whole bytes, which has this tag.
int xise_der_take_bits(span *rest, size_t tag, span *content);

// Whether `found` is these bytes. Only the answer becomes public.
int xise_der_equals(span found, const uint8_t *wanted, size_t len);

// Takes everything up to the end of the next "---BEGIN", which opens a block of
// PEM. It skips zeros, which UTF-16 has. Only that position becomes public.
int xise_pem_take_begin(span *rest);

#endif

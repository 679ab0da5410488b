// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The structures that hold a key in DER. No label is needed to tell them apart,
// as their sequences start differently:
//
//   algorithm, BIT STRING             SubjectPublicKeyInfo (RFC 5280)
//   version, algorithm, OCTET STRING  PKCS #8 (RFC 5958)
//   version, OCTET STRING             SEC 1 (RFC 5915)
//   INTEGER, INTEGER                  PKCS #1 (RFC 8017)

#include "common/reveal.h"
#include "protocol-keyfile/parts.h"

// A small version, or -1. A longer number stays secret.
static int version_of(span number) {
  return number.len == 1 ? reveal(*number.bytes) : -1;
}

// Reads an AlgorithmIdentifier's content.
static int read_algorithm(key_parts *k, span rest) {
  static const uint8_t rsa[] = {DER_RSA_OID}, null[] = {DER_NULL, 0};
  static const uint8_t ec[] = {0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01};
  static const uint8_t x25519[] = {0x2b, 0x65, 0x6e};
  static const uint8_t ed25519[] = {0x2b, 0x65, 0x70};
  span oid;
  if (!xise_der_take(&rest, DER_OID, &oid))
    return XISE_ERR_ENCODING;
  if (xise_der_equals(oid, ec, sizeof ec)) {
    k->type = XISE_KEYFILE_EC;
    k->curve = rest;
    return XISE_OK;
  }
  if (xise_der_equals(oid, rsa, sizeof rsa)) {
    k->type = XISE_KEYFILE_RSA;
    if (xise_der_equals(rest, null, sizeof null))
      return XISE_OK;
  } else if (xise_der_equals(oid, x25519, sizeof x25519)) {
    k->type = XISE_KEYFILE_X25519;
  } else if (xise_der_equals(oid, ed25519, sizeof ed25519)) {
    k->type = XISE_KEYFILE_ED25519;
  } else {
    return XISE_ERR_ALGORITHM;
  }
  return rest.len ? XISE_ERR_ENCODING : XISE_OK;
}

// Reads what follows the version in SEC 1's ECPrivateKey. If PKCS #8 has named
// a curve already, this may only repeat it.
static int read_sec1(key_parts *k, int version, span rest) {
  span curve, field;
  if (!xise_der_take(&rest, DER_OCTET_STRING, &k->secret))
    return XISE_ERR_ENCODING;
  if (version != 1)
    return XISE_ERR_VERSION;
  if (xise_der_take(&rest, DER_CONSTRUCTED_FIELD, &curve)) {
    if (k->curve.bytes && !xise_der_equals(curve, k->curve.bytes, k->curve.len))
      return XISE_ERR_KEY;
    k->curve = curve;
  }
  if (xise_der_take(&rest, DER_CONSTRUCTED_FIELD + 1, &field) &&
      (!xise_der_take_bits(&field, DER_BIT_STRING, &k->public_key) ||
       field.len))
    return XISE_ERR_ENCODING;
  k->type = XISE_KEYFILE_EC;
  return rest.len || !k->curve.len ? XISE_ERR_ENCODING : XISE_OK;
}

// Reads what follows the algorithm in PKCS #8. Version 1 may end with a public
// key, which counts only where the private key has no place for one.
static int read_pkcs8(key_parts *k, int version, span algorithm, span rest) {
  span inner, ignored, number, public_key = {NULL, 0};
  if (!xise_der_take(&rest, DER_OCTET_STRING, &inner))
    return XISE_ERR_ENCODING;
  if (version != 0 && version != 1)
    return XISE_ERR_VERSION;
  int status = read_algorithm(k, algorithm);
  if (status != XISE_OK)
    return status;
  xise_der_take(&rest, DER_CONSTRUCTED_FIELD, &ignored);
  if (rest.len &&
      (!version ||
       !xise_der_take_bits(&rest, DER_PRIMITIVE_FIELD + 1, &public_key) ||
       rest.len))
    return XISE_ERR_ENCODING;
  if (k->type == XISE_KEYFILE_RSA) {
    k->secret = inner;
    return XISE_OK;
  }
  k->public_key = public_key;
  if (k->type != XISE_KEYFILE_EC)
    return der_take_last(inner, DER_OCTET_STRING, &k->secret)
               ? XISE_OK
               : XISE_ERR_ENCODING;
  return der_take_last(inner, DER_SEQUENCE, &rest) &&
                 xise_der_take_integer(&rest, &number)
             ? read_sec1(k, version_of(number), rest)
             : XISE_ERR_ENCODING;
}

// Reads a sequence that starts with another, which is `first`.
static int read_unversioned(key_parts *k, span first, span rest) {
  span next, after = first;
  if (!xise_der_take(&after, DER_OID, &next))
    // What is signed, the signature's algorithm, and the signature.
    return xise_der_take(&rest, DER_SEQUENCE, &next) &&
                   der_take_last(rest, DER_BIT_STRING, &next)
               ? XISE_ERR_CERTIFICATE
               : XISE_ERR_ENCODING;
  if (der_take_last(rest, DER_OCTET_STRING, &next))
    return XISE_ERR_ENCRYPTED;
  if (!xise_der_take_bits(&rest, DER_BIT_STRING, &k->public_key) || rest.len)
    return XISE_ERR_ENCODING;
  k->half = PUBLIC_KEY;
  return read_algorithm(k, first);
}

// Reads a sequence of numbers, of which `rest` has all but the first.
static int read_numbers(key_parts *k, span whole, span rest) {
  enum { RSA_PUBLIC = 2, DSA_PARAMETERS = 3, DSA_PRIVATE = 6, RSA_PRIVATE = 9 };
  int count = 1;
  for (span number; xise_der_take(&rest, DER_INTEGER, &number);)
    count++;
  k->type = XISE_KEYFILE_RSA;
  // A key with more primes goes on after the ninth number.
  if (count == RSA_PRIVATE) {
    k->secret = whole;
    return XISE_OK;
  }
  if (rest.len)
    return XISE_ERR_ENCODING;
  if (count == RSA_PUBLIC) {
    k->half = PUBLIC_KEY;
    k->public_key = whole;
    return XISE_OK;
  }
  return count == DSA_PARAMETERS ? XISE_ERR_NO_KEY
         : count == DSA_PRIVATE  ? XISE_ERR_ALGORITHM
                                 : XISE_ERR_ENCODING;
}

static int split(key_parts *k, span *der) {
  enum { PKCS12_VERSION = 3 };
  span rest, first, second, third;
  // A named curve's parameters may come before its key, or alone.
  if (xise_der_take(der, DER_OID, &first) && !der->len)
    return XISE_ERR_NO_KEY;
  span whole = *der;
  if (!xise_der_take(der, DER_SEQUENCE, &rest))
    return XISE_ERR_ENCODING;
  whole.len -= der->len;
  if (xise_der_take(&rest, DER_SEQUENCE, &first))
    return read_unversioned(k, first, rest);
  if (!xise_der_take_integer(&rest, &first))
    return XISE_ERR_ENCODING;
  int version = version_of(first);
  if (xise_der_take(&rest, DER_SEQUENCE, &second)) {
    if (version == PKCS12_VERSION)
      return XISE_ERR_ENCRYPTED;
    // A curve's explicit parameters go on with its coefficients.
    if (xise_der_take(&rest, DER_SEQUENCE, &third))
      return XISE_ERR_NO_KEY;
    return read_pkcs8(k, version, second, rest);
  }
  span after = rest;
  return xise_der_take(&after, DER_INTEGER, &second)
             ? read_numbers(k, whole, rest)
             : read_sec1(k, version, rest);
}

int xise_keyfile_split(key_parts *k, span *der) {
  *k = (key_parts){.half = PRIVATE_KEY};
  int status = split(k, der);
  if (status == XISE_OK) {
    xise_ct_public(k->curve.bytes, k->curve.len);
    xise_ct_public(k->public_key.bytes, k->public_key.len);
  }
  return status;
}

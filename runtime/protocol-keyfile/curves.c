// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "protocol-keyfile/curves.h"

#include "common/bytes.h"
#include "common/reveal.h"

// A private key on P-521 with explicit parameters has less than 700 bytes.
enum { MAX_DER = 768 };

// A curve is known here by the last four bytes of its base point's x. So a
// program links no curve that it does not use, and one that it has set up with
// xise_ec_curve_init is recognised too.
typedef struct {
  uint32_t end_of_x;
  uint8_t field_len, oid_len, oid[9];
} named_curve;

static const named_curve names[] = {
    // prime256v1
    {0xd898c296, 32, 8, {0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07}},
    // prime192v1
    {0x82ff1012, 24, 8, {0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x01}},
    // secp224r1
    {0x115c1d21, 28, 5, {0x2b, 0x81, 0x04, 0x00, 0x21}},
    // secp384r1
    {0x72760ab7, 48, 5, {0x2b, 0x81, 0x04, 0x00, 0x22}},
    // secp521r1
    {0xc2e5bd66, 66, 5, {0x2b, 0x81, 0x04, 0x00, 0x23}},
    // secp256k1
    {0x16f81798, 32, 5, {0x2b, 0x81, 0x04, 0x00, 0x0a}},
    // brainpoolP160r1
    {0xbdbcdbc3, 20, 9, {0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x01}},
    // brainpoolP192r1
    {0x53375fd6, 24, 9, {0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x03}},
    // brainpoolP224r1
    {0xee12c07d, 28, 9, {0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x05}},
    // brainpoolP256r1
    {0x9ace3262, 32, 9, {0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x07}},
    // brainpoolP320r1
    {0x39e20611, 40, 9, {0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x09}},
    // brainpoolP384r1
    {0x47d4af1e, 48, 9, {0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x0b}},
    // brainpoolP512r1
    {0xbcb9f822, 64, 9, {0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x0d}},
    // sect163r2
    {0xe8343e36, 21, 5, {0x2b, 0x81, 0x04, 0x00, 0x0f}},
    // sect163k1
    {0x5c94eee8, 21, 5, {0x2b, 0x81, 0x04, 0x00, 0x01}},
    // sect233r1
    {0x71fd558b, 30, 5, {0x2b, 0x81, 0x04, 0x00, 0x1b}},
    // sect283r1
    {0x86b12053, 36, 5, {0x2b, 0x81, 0x04, 0x00, 0x11}},
};

static int is_name_of(span oid, const xise_ec_parameters *curve) {
  uint32_t end_of_x = load_big(curve->g + 1 + curve->field_len - 4);
  const named_curve *end = names + sizeof names / sizeof *names;
  NOT_UNROLLED
  for (const named_curve *name = names; name != end; name++)
    if (name->end_of_x == end_of_x && name->field_len == curve->field_len)
      return xise_der_equals(oid, name->oid, name->oid_len);
  return 0;
}

// Writes a big-endian number with len bytes, and returns whether it fits. Only
// that becomes public. Old versions of OpenSSL drop a key's leading zeros, and
// an INTEGER may have one more.
static NOINLINE int resize(uint8_t *out, size_t len, span number) {
  uint32_t lost = 0;
  NOT_UNROLLED
  for (; number.len > len; number.len--)
    lost |= *number.bytes++;
  memset(out, 0, len);
  memcpy(out + len - number.len, number.bytes, number.len);
  return !reveal((int)xise_ct_nonzero(lost));
}

static NOINLINE int is_number(span found, const uint8_t *wanted, size_t len) {
  uint8_t bytes[XISE_EC_MAX_BYTES];
  return resize(bytes, len, found) && xise_ct_equal(bytes, wanted, len);
}

static int is_encoding(span point, size_t field_len) {
  return point.len && point.len == encoded_len(*point.bytes, field_len);
}

static int is_base_point(span found, const xise_ec_parameters *curve) {
  return is_encoding(found, curve->field_len) &&
         allows_bit(*found.bytes, curve->g[2 * curve->field_len]) &&
         xise_ct_equal(found.bytes + 1, curve->g + 1, found.len - 1);
}

// Compares SEC 1's SpecifiedECDomain: version, field, coefficients, base point
// and order. These fix the cofactor that may follow, and no seed matters.
static int match_explicit(span rest, const xise_ec_parameters *curve) {
  static const uint8_t prime_field[] = {0x2a, 0x86, 0x48, 0xce,
                                        0x3d, 0x01, 0x01};
  span version, field, kind, coefficients, p, a, b, g, n;
  if (!xise_der_take_integer(&rest, &version) ||
      !xise_der_take(&rest, DER_SEQUENCE, &field) ||
      !xise_der_take(&field, DER_OID, &kind))
    return XISE_ERR_ENCODING;
  if (!curve->p || !xise_der_equals(kind, prime_field, sizeof prime_field))
    return XISE_ERR_OTHER_CURVE;
  if (!xise_der_take_integer(&field, &p) ||
      !xise_der_take(&rest, DER_SEQUENCE, &coefficients) ||
      !xise_der_take(&coefficients, DER_OCTET_STRING, &a) ||
      !xise_der_take(&coefficients, DER_OCTET_STRING, &b) ||
      !xise_der_take(&rest, DER_OCTET_STRING, &g) ||
      !xise_der_take_integer(&rest, &n))
    return XISE_ERR_ENCODING;
  size_t len = curve->field_len;
  return is_number(p, curve->p, len) && is_number(a, curve->a, len) &&
                 is_number(b, curve->b, len) && is_base_point(g, curve) &&
                 is_number(n, curve->n, curve->order_len)
             ? XISE_OK
             : XISE_ERR_OTHER_CURVE;
}

int xise_keyfile_match(span found, const xise_ec_parameters *curve) {
  span content;
  if (der_take_last(found, DER_OID, &content))
    return is_name_of(content, curve) ? XISE_OK : XISE_ERR_OTHER_CURVE;
  return der_take_last(found, DER_SEQUENCE, &content)
             ? match_explicit(content, curve)
             : XISE_ERR_ENCODING;
}

NOINLINE int xise_keyfile_read_ec(const xise_ec_parameters *curve, uint8_t *sk,
                                  encoded_point *point, span file) {
  // sk may overlap the file, so the secret passes through an array of its own.
  uint8_t der[MAX_DER], secret[XISE_EC_MAX_BYTES];
  key_parts k;
  int status = find_type(&k, der, sizeof der, sk ? PRIVATE_KEY : PUBLIC_KEY,
                         file, XISE_KEYFILE_EC);
  if (status == XISE_OK)
    status = xise_keyfile_match(k.curve, curve);
  if (status != XISE_OK)
    return status;
  point->bytes[0] = 0;
  if (k.public_key.bytes) {
    if (!is_encoding(k.public_key, curve->field_len))
      return XISE_ERR_POINT;
    memcpy(point->bytes, k.public_key.bytes, k.public_key.len);
  }
  if (sk) {
    if (!resize(secret, curve->order_len, k.secret))
      return XISE_ERR_SCALAR;
    memcpy(sk, secret, curve->order_len);
  }
  return XISE_OK;
}

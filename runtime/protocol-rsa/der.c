// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Keys in DER: PKCS #1, and its wrappings in PKCS #8 and SubjectPublicKeyInfo.
// Tags, lengths and the public key become public. The rest stays secret.

#include "common/der.h"
#include "common/bytes.h"
#include "common/reveal.h"
#include "common/wipe.h"
#include "protocol-rsa/key.h"

// Each of these takes something from the front of `rest`, or returns 0.

static NOINLINE int take_integer(span *rest, xise_rsa_number *r) {
  span x;
  if (!xise_der_take_integer(rest, &x))
    return 0;
  *r = (xise_rsa_number){x.bytes, x.len};
  return 1;
}

static int take_public_key(span *rest, xise_rsa_public_key *key) {
  if (!take_integer(rest, &key->n) || !take_integer(rest, &key->e))
    return 0;
  xise_ct_public(key->n.bytes, key->n.len);
  xise_ct_public(key->e.bytes, key->e.len);
  return 1;
}

// Whether an AlgorithmIdentifier's content is rsaEncryption, whose parameters
// are NULL.
static int is_rsa(span algorithm) {
  static const uint8_t wanted[] = {DER_OID, 9, DER_RSA_OID, DER_NULL, 0};
  return xise_der_equals(algorithm, wanted, sizeof wanted);
}

// Opens a private key's sequence, and takes its version.
static int open_versioned(span der, span *rest) {
  xise_rsa_number version;
  if (!der_take_last(der, DER_SEQUENCE, rest) ||
      !take_integer(rest, &version) || version.len != 1)
    return XISE_ERR_ENCODING;
  return reveal(*version.bytes) ? XISE_ERR_VERSION : XISE_OK;
}

static int is_pem(span text) { return xise_pem_take_begin(&text); }

static int is_public_key(xise_rsa_public_key *key, span der) {
  span rest, algorithm, bits;
  if (!der_take_last(der, DER_SEQUENCE, &rest))
    return 0;
  if (xise_der_take(&rest, DER_SEQUENCE, &algorithm) &&
      !(is_rsa(algorithm) && xise_der_take_bits(&rest, DER_BIT_STRING, &bits) &&
        rest.len == 0 && der_take_last(bits, DER_SEQUENCE, &rest)))
    return 0;
  return take_public_key(&rest, key) && rest.len == 0;
}

static int parse_private_key(xise_rsa_private_key *key, span der) {
  span rest, algorithm, inner, attributes;
  int status = open_versioned(der, &rest);
  if (status == XISE_OK && xise_der_take(&rest, DER_SEQUENCE, &algorithm)) {
    if (!is_rsa(algorithm) || !xise_der_take(&rest, DER_OCTET_STRING, &inner) ||
        (rest.len && !der_take_last(rest, DER_CONSTRUCTED_FIELD, &attributes)))
      return XISE_ERR_ENCODING;
    status = open_versioned(inner, &rest);
  }
  if (status != XISE_OK)
    return status;
  xise_rsa_number d;
  return take_public_key(&rest, &key->public_key) && take_integer(&rest, &d) &&
                 take_integer(&rest, &key->p) && take_integer(&rest, &key->q) &&
                 take_integer(&rest, &key->dp) &&
                 take_integer(&rest, &key->dq) &&
                 take_integer(&rest, &key->q_inverse) && rest.len == 0
             ? XISE_OK
             : XISE_ERR_ENCODING;
}

static NOINLINE int read_private_key(xise_rsa_private_key *key, span der) {
  int status = parse_private_key(key, der);
  return status == XISE_ERR_ENCODING && is_pem(der) ? XISE_ERR_PEM : status;
}

STACK_WIPER(wipe_after_rsa_der)

int xise_rsa_private_key_from_der(xise_rsa_private_key *key, const uint8_t *der,
                                  size_t len) {
  int status = read_private_key(key, (span){der, len});
  wipe_after_rsa_der();
  if (status == XISE_OK)
    status = xise_rsa_check_key(key);
  if (status != XISE_OK)
    memset(key, 0, sizeof *key);
  return status;
}

int xise_rsa_public_key_from_der(xise_rsa_public_key *key, const uint8_t *der,
                                 size_t len) {
  span bytes = {der, len};
  int status = !is_public_key(key, bytes)
                   ? is_pem(bytes) ? XISE_ERR_PEM : XISE_ERR_ENCODING
               : xise_rsa_size(key) ? XISE_OK
                                    : XISE_ERR_KEY;
  if (status != XISE_OK)
    memset(key, 0, sizeof *key);
  return status;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The vehicle's two steps: the first and last columns of Ogawa's table 2.

#include <xise/ed25519.h>

#include "common/reveal.h"
#include "common/wipe.h"
#include "v2x/ecies.h"
#include "v2x/keys.h"

STACK_WIPER(wipe_request, 1280 + EXTRA_STACK)
STACK_WIPER(wipe_accept, 3072 + EXTRA_STACK)

static void caterpillar_scalar(u256 *r, const uint8_t seed[static 32],
                               unsigned protocol, unsigned which) {
  xise_v2x_derive_scalar(
      r, which ? DECRYPTING_CATERPILLAR : SIGNING_CATERPILLAR, seed, protocol);
}

static NOINLINE int make_request(uint8_t request[static XISE_V2X_REQUEST_MAX],
                                 size_t *request_len, unsigned protocol,
                                 const uint8_t seed[static 32]) {
  batch_request r;
  int status = is_known(protocol) ? XISE_OK : XISE_ERR_PROTOCOL;
  if (status == XISE_OK) {
    xise_v2x_write_header(r.header, REQUEST, protocol);
    xise_v2x_derive(r.expansion_key, 32, EXPANSION_KEY, seed, protocol);
    NOT_UNROLLED
    for (unsigned i = 0; i < key_count(protocol); i++) {
      u256 scalar;
      caterpillar_scalar(&scalar, seed, protocol, i);
      xise_ed25519_multiply_base(r.keys[i], &scalar);
      xise_ct_public(r.keys[i], 32);
    }
  }
  *request_len = xise_v2x_deliver(status, request, sizeof r, &r,
                                  offsetof(batch_request, keys) +
                                      32 * key_count(protocol));
  return status;
}

int xise_v2x_request(uint8_t request[static XISE_V2X_REQUEST_MAX],
                     size_t *request_len, xise_v2x_protocol protocol,
                     const uint8_t seed[static 32]) {
  int status = make_request(request, request_len, protocol, seed);
  wipe_request();
  return status;
}

// What the steps of accepting a response hand on.
typedef struct {
  sealed_response response;
  size_t package_len;
  pseudonym_certificate certificate;
  u256 scalar;
  signing_key key;
} acceptance;

static int read_response(acceptance *a, unsigned protocol,
                         const uint8_t *response, size_t len,
                         const xise_v2x_authority *authority) {
  // This stops the co-existence attack. An RBK authority encrypts to any key
  // that it is given, so the registration authority could read the certificate,
  // encrypt it anew, and pass it off as the unsigned response of UBK.
  if (authority->protocol != protocol)
    return XISE_ERR_PROTOCOL;
  int status =
      xise_v2x_read_for(&a->response, RESPONSE, response, len, protocol);
  if (status != XISE_OK)
    return status;
  if (protocol == XISE_V2X_RBK) {
    const uint8_t *bytes = (const uint8_t *)&a->response;
    len -= SIGNATURE_BYTES;
    status = xise_ed25519_verify(bytes + len, bytes, len, authority->pk);
  }
  a->package_len = len - offsetof(sealed_response, sealed) - TAG_BYTES;
  return status;
}

// Leaves the scalar of the signing cocoon key.
static NOINLINE int decrypt(acceptance *a, unsigned protocol,
                            const uint8_t seed[static 32], uint32_t index) {
  uint8_t expansion_key[32];
  u256 cocoon[2], offset;
  unsigned last = key_count(protocol) - 1;
  xise_v2x_derive(expansion_key, 32, EXPANSION_KEY, seed, protocol);
  NOT_UNROLLED
  for (unsigned i = 0; i <= last; i++) {
    caterpillar_scalar(&cocoon[i], seed, protocol, i);
    cocoon_offset(&offset, expansion_key, index, i);
    xise_scalar_add(&cocoon[i], &cocoon[i], &offset, &xise_ed25519_order);
  }
  u256_copy(&a->scalar, &cocoon[0]);
  return xise_v2x_open(&a->response, a->package_len, &cocoon[last]);
}

// Reads the package, and adds its share to the scalar.
static NOINLINE int unpack(acceptance *a, const xise_v2x_authority *authority) {
  const uint8_t *contents = a->response.sealed;
  size_t start = offsetof(package, certificate);
  int status = xise_v2x_read(&a->certificate, CERTIFICATE, contents + start,
                             a->package_len - start);
  if (status != XISE_OK)
    return status;
  u256 share;
  if (!reveal((int)xise_v2x_read_scalar(&share, contents)))
    return XISE_ERR_ENCODING;
  if (!reveal(xise_ct_equal(a->certificate.issuer, authority->id, ID_BYTES)))
    return XISE_ERR_SIGNATURE;
  xise_scalar_add(&a->scalar, &a->scalar, &share, &xise_ed25519_order);
  return XISE_OK;
}

// Ed25519's equation, s G - h A = R, in constant time. In an implicit
// certificate s is the vehicle's scalar. An explicit one is secret until it is
// used: its time could tell the registration authority whose it is.
static NOINLINE int holds(uint8_t *s_times_base, const u256 *s,
                          const uint8_t point[static 32],
                          const pseudonym_certificate *c,
                          const uint8_t pk[static 32]) {
  uint8_t found[32];
  u256 h;
  xise_v2x_challenge(&h, point, pk, c, body_len(c));
  return xise_v2x_base_less_multiple(found, s_times_base, s, &h, pk) ==
             XISE_OK &&
         reveal(xise_ct_equal(found, point, 32));
}

static int check_certificate(acceptance *a, const uint8_t pk[static 32]) {
  const pseudonym_certificate *c = &a->certificate;
  xise_v2x_write_header(a->key.header, PSEUDONYM_KEY, variant_of(c->header));
  xise_u256_to_little(a->key.scalar, &a->scalar);
  if (!is_explicit(c))
    return holds(a->key.pk, &a->scalar, c->point, c, pk) ? XISE_OK
                                                         : XISE_ERR_KEY;

  const uint8_t *sig = c->metadata + c->metadata_len;
  u256 s;
  if (!reveal((int)xise_v2x_read_scalar(&s, sig + 32)) ||
      !holds(NULL, &s, sig, c, pk))
    return XISE_ERR_SIGNATURE;
  xise_ed25519_multiply_base(a->key.pk, &a->scalar);
  return reveal(xise_ct_equal(a->key.pk, c->point, 32)) ? XISE_OK
                                                        : XISE_ERR_KEY;
}

static NOINLINE int
accept_response(uint8_t key[static XISE_V2X_KEY_BYTES],
                uint8_t certificate[static XISE_V2X_CERTIFICATE_MAX],
                size_t *certificate_len, unsigned protocol,
                const uint8_t seed[static 32], uint32_t index,
                const uint8_t *response, size_t response_len,
                const xise_v2x_authority *authority) {
  acceptance a;
  a.package_len = 0;
  int status = read_response(&a, protocol, response, response_len, authority);
  if (status == XISE_OK)
    status = decrypt(&a, protocol, seed, index);
  if (status == XISE_OK)
    status = unpack(&a, authority);
  if (status == XISE_OK)
    status = check_certificate(&a, authority->pk);
  xise_v2x_deliver(status, key, sizeof a.key, &a.key, sizeof a.key);
  *certificate_len = xise_v2x_deliver(
      status, certificate, sizeof a.certificate, &a.certificate,
      a.package_len - offsetof(package, certificate));
  return status;
}

int xise_v2x_accept(uint8_t key[static XISE_V2X_KEY_BYTES],
                    uint8_t certificate[static XISE_V2X_CERTIFICATE_MAX],
                    size_t *certificate_len, xise_v2x_protocol protocol,
                    const uint8_t seed[static 32], uint32_t index,
                    const uint8_t *response, size_t response_len,
                    const xise_v2x_authority *authority) {
  int status = accept_response(key, certificate, certificate_len, protocol,
                               seed, index, response, response_len, authority);
  wipe_accept();
  xise_clear_unit();
  xise_ct_public(certificate, XISE_V2X_CERTIFICATE_MAX);
  return status;
}

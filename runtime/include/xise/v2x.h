// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Pseudonym certificates for vehicles, by butterfly key expansion over
// edwards25519. docs/v2x.md has the byte formats, which are not IEEE 1609.2.
//
// A buffer may have any alignment, an output may be the same buffer as an
// input, and a pointer may be null if its length is 0. An output whose length
// varies is written whole, with zeros after that length.
//
// Bytes that are not what a function reads give XISE_ERR_ENCODING,
// XISE_ERR_VERSION or XISE_ERR_LENGTH. A protocol or kind that is unknown or
// does not match gives XISE_ERR_PROTOCOL.

#ifndef XISE_V2X_H
#define XISE_V2X_H

#include <xise/common.h>

#ifdef __cplusplus
extern "C" {
#endif

// The original expansion, with two keys, and the unified one.
typedef enum { XISE_V2X_RBK = 1, XISE_V2X_UBK = 2 } xise_v2x_protocol;

// An explicit certificate has a key and a signature. An implicit one has a
// point, from which and the authority's key the holder's follows.
typedef enum { XISE_V2X_EXPLICIT = 1, XISE_V2X_IMPLICIT = 2 } xise_v2x_kind;

// Sizes in bytes.
#define XISE_V2X_KEY_BYTES 68
#define XISE_V2X_COCOON_BYTES(protocol) ((protocol) == XISE_V2X_RBK ? 68U : 36U)
#define XISE_V2X_METADATA_MAX 64
#define XISE_V2X_AUTHORITY_MAX 165
#define XISE_V2X_REQUEST_MAX 100
#define XISE_V2X_COCOON_MAX 68
#define XISE_V2X_RESPONSE_MAX 313
#define XISE_V2X_CERTIFICATE_MAX 173

// What the certificate of a certificate authority says, once it is verified.
// The library does not interpret metadata, here or in a pseudonym certificate.
typedef struct xise_v2x_authority {
  uint8_t protocol, id[8], pk[32];
  uint8_t metadata_len, metadata[XISE_V2X_METADATA_MAX];
} xise_v2x_authority;

// What a pseudonym certificate says. `issuer` is an authority's `id`.
typedef struct xise_v2x_claims {
  uint8_t kind, issuer[8];
  uint8_t metadata_len, metadata[XISE_V2X_METADATA_MAX];
} xise_v2x_claims;

// Prepared keys

// A pseudonym's or a certificate authority's key whose halves are known to fit.
// The members are private, and as secret as the key. An assignment copies it.
// Store the key's bytes, never the struct.
typedef struct xise_v2x_key {
  uint8_t stored[XISE_V2X_KEY_BYTES];
  uint32_t mark;
} xise_v2x_key;

// Checks a key from xise_v2x_accept or xise_v2x_authority_keypair, in about the
// time of a signature. XISE_ERR_SCALAR if its scalar is out of range, and
// XISE_ERR_KEY if its public key is not the scalar's. A failure wipes key.
XISE_CHECK_RESULT int
xise_v2x_key_init(xise_v2x_key *key,
                  const uint8_t stored[XISE_AT_LEAST(XISE_V2X_KEY_BYTES)]);

// A key that is wiped, or was never set, gives XISE_ERR_KEY in every function.
void xise_v2x_key_wipe(xise_v2x_key *key);

XISE_CHECK_RESULT int xise_v2x_key_public(uint8_t pk[XISE_AT_LEAST(32)],
                                          const xise_v2x_key *key);

// The root, and trust in it

// Writes the certificate that binds an authority's key to one protocol. root_sk
// is from xise_ed25519_keypair. XISE_ERR_POINT if pk's order is not prime, and
// XISE_ERR_KEY if root_sk is wiped.
XISE_CHECK_RESULT int xise_v2x_certify_authority(
    uint8_t certificate[XISE_AT_LEAST(XISE_V2X_AUTHORITY_MAX)],
    size_t *certificate_len, xise_v2x_protocol protocol,
    const uint8_t pk[XISE_AT_LEAST(32)], const uint8_t *metadata,
    size_t metadata_len, const uint8_t root_sk[XISE_AT_LEAST(64)]);

// Verifies such a certificate. XISE_ERR_SIGNATURE if it is not the root's, and
// XISE_ERR_POINT if either key is unsafe.
XISE_CHECK_RESULT int
xise_v2x_trust_authority(xise_v2x_authority *authority,
                         const uint8_t *certificate, size_t certificate_len,
                         const uint8_t root_pk[XISE_AT_LEAST(32)]);

// The vehicle

// Asks for a batch. The seed is 32 random bytes, new for each request and
// secret. The request must reach the registration authority in confidence.
XISE_CHECK_RESULT int
xise_v2x_request(uint8_t request[XISE_AT_LEAST(XISE_V2X_REQUEST_MAX)],
                 size_t *request_len, xise_v2x_protocol protocol,
                 const uint8_t seed[XISE_AT_LEAST(32)]);

// Opens the response to the request's cocoon `index`, and checks all of it. The
// protocol and the seed are the request's. The time depends on the
// certificate's kind and length, but not on its key, metadata or signature.
//
// XISE_ERR_PROTOCOL if the authority is certified for another protocol;
// XISE_ERR_POINT or XISE_ERR_TAG if the response does not decrypt;
// XISE_ERR_SIGNATURE if it or the certificate is not the authority's; and
// XISE_ERR_KEY if the certificate is not for the vehicle's key.
XISE_CHECK_RESULT int
xise_v2x_accept(uint8_t key[XISE_AT_LEAST(XISE_V2X_KEY_BYTES)],
                uint8_t certificate[XISE_AT_LEAST(XISE_V2X_CERTIFICATE_MAX)],
                size_t *certificate_len, xise_v2x_protocol protocol,
                const uint8_t seed[XISE_AT_LEAST(32)], uint32_t index,
                const uint8_t *response, size_t response_len,
                const xise_v2x_authority *authority);

// The registration authority

// Writes `count` cocoons of XISE_V2X_COCOON_BYTES(protocol) each, from index
// `first` on. XISE_ERR_POINT if the order of a key in the request is not prime,
// and XISE_ERR_LENGTH if an index would pass 2^32 - 1.
XISE_CHECK_RESULT int xise_v2x_expand(uint8_t *cocoons, uint32_t first,
                                      size_t count, xise_v2x_protocol protocol,
                                      const uint8_t *request,
                                      size_t request_len);

// Hides which vehicle each cocoon is from, by sorting `count` records of `size`
// bytes in constant time. A record is a cocoon, and then whatever the caller
// needs to return the response.
void xise_v2x_shuffle(void *records, size_t count, size_t size);

// The certificate authority

// The seed is 32 random bytes. The key serves only this protocol.
XISE_CHECK_RESULT int
xise_v2x_authority_keypair(uint8_t key[XISE_AT_LEAST(XISE_V2X_KEY_BYTES)],
                           uint8_t pk[XISE_AT_LEAST(32)],
                           xise_v2x_protocol protocol,
                           const uint8_t seed[XISE_AT_LEAST(32)]);

// Answers a cocoon with a certificate that only its vehicle can read. `random`
// is 32 fresh random bytes, though a repeat gives no key away. XISE_ERR_POINT
// if the order of a key in the cocoon is not prime.
XISE_CHECK_RESULT int xise_v2x_key_issue(
    uint8_t response[XISE_AT_LEAST(XISE_V2X_RESPONSE_MAX)],
    size_t *response_len, xise_v2x_kind kind, const uint8_t *cocoon,
    size_t cocoon_len, const uint8_t *metadata, size_t metadata_len,
    const xise_v2x_key *key, const uint8_t random[XISE_AT_LEAST(32)]);

// xise_v2x_key_init and xise_v2x_key_issue in one call.
XISE_CHECK_RESULT int
xise_v2x_issue(uint8_t response[XISE_AT_LEAST(XISE_V2X_RESPONSE_MAX)],
               size_t *response_len, xise_v2x_kind kind, const uint8_t *cocoon,
               size_t cocoon_len, const uint8_t *metadata, size_t metadata_len,
               const uint8_t key[XISE_AT_LEAST(XISE_V2X_KEY_BYTES)],
               const uint8_t random[XISE_AT_LEAST(32)]);

// Safety messages

// An Ed25519 signature of msg, by a pseudonym's key. It reads msg twice, so
// that must not change meanwhile.
XISE_CHECK_RESULT int xise_v2x_key_sign(uint8_t sig[XISE_AT_LEAST(64)],
                                        const uint8_t *msg, size_t len,
                                        const xise_v2x_key *key);

// xise_v2x_key_init and xise_v2x_key_sign in one call.
XISE_CHECK_RESULT int
xise_v2x_sign(uint8_t sig[XISE_AT_LEAST(64)], const uint8_t *msg, size_t len,
              const uint8_t key[XISE_AT_LEAST(XISE_V2X_KEY_BYTES)]);

// Reads a certificate and verifies nothing: believe the claims only once
// xise_v2x_accept has given the certificate or xise_v2x_verify has passed it.
XISE_CHECK_RESULT int xise_v2x_read_claims(xise_v2x_claims *claims,
                                           const uint8_t *certificate,
                                           size_t certificate_len);

// Verifies a certificate of either kind and its holder's signature of msg, or
// returns XISE_ERR_SIGNATURE or XISE_ERR_POINT. pk becomes the holder's key,
// with which xise_ed25519_verify checks further messages in half the time. The
// time depends on all inputs.
XISE_CHECK_RESULT int xise_v2x_verify(uint8_t pk[XISE_AT_LEAST(32)],
                                      const uint8_t sig[XISE_AT_LEAST(64)],
                                      const uint8_t *msg, size_t len,
                                      const uint8_t *certificate,
                                      size_t certificate_len,
                                      const xise_v2x_authority *authority);

#ifdef __cplusplus
}
#endif

#endif

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// HKDF (RFC 5869) with the SHA-2 hashes, in a time that depends on lengths
// and addresses alone. A buffer may have any alignment, an output may overlap
// any input, and a buffer of length 0 may be NULL.

#ifndef XISE_HKDF_H
#define XISE_HKDF_H

#include <xise/common.h>

#ifdef __cplusplus
extern "C" {
#endif

// The longest outputs: 255 digests.
#define XISE_HKDF_SHA224_MAX_BYTES 7140
#define XISE_HKDF_SHA256_MAX_BYTES 8160
#define XISE_HKDF_SHA384_MAX_BYTES 12240
#define XISE_HKDF_SHA512_MAX_BYTES 16320

// All of info goes into each digest of the output. So if the two overlap, one
// is kept on the stack, and must be no longer than this.
#define XISE_HKDF_OVERLAP_BYTES 256

// Derives out from the secret ikm, by _extract and _expand. Returns
// XISE_ERR_LENGTH beyond one of the limits above, and out is then all zeros.
XISE_CHECK_RESULT int xise_hkdf_sha256(uint8_t *out, size_t out_len,
                                       const uint8_t *salt, size_t salt_len,
                                       const uint8_t *ikm, size_t ikm_len,
                                       const uint8_t *info, size_t info_len);

// Condenses ikm into a uniform key. An empty salt is the RFC's default.
void xise_hkdf_sha256_extract(uint8_t prk[XISE_AT_LEAST(32)],
                              const uint8_t *salt, size_t salt_len,
                              const uint8_t *ikm, size_t ikm_len);

// Derives out from a uniform key, for the purpose that info names. It fails as
// xise_hkdf_sha256 does.
XISE_CHECK_RESULT int
xise_hkdf_sha256_expand(uint8_t *out, size_t out_len,
                        const uint8_t prk[XISE_AT_LEAST(32)],
                        const uint8_t *info, size_t info_len);

// HKDF-SHA-512 is used in the same way.

XISE_CHECK_RESULT int xise_hkdf_sha512(uint8_t *out, size_t out_len,
                                       const uint8_t *salt, size_t salt_len,
                                       const uint8_t *ikm, size_t ikm_len,
                                       const uint8_t *info, size_t info_len);

void xise_hkdf_sha512_extract(uint8_t prk[XISE_AT_LEAST(64)],
                              const uint8_t *salt, size_t salt_len,
                              const uint8_t *ikm, size_t ikm_len);

XISE_CHECK_RESULT int
xise_hkdf_sha512_expand(uint8_t *out, size_t out_len,
                        const uint8_t prk[XISE_AT_LEAST(64)],
                        const uint8_t *info, size_t info_len);

// So are HKDF-SHA-224 and HKDF-SHA-384.

XISE_CHECK_RESULT int xise_hkdf_sha224(uint8_t *out, size_t out_len,
                                       const uint8_t *salt, size_t salt_len,
                                       const uint8_t *ikm, size_t ikm_len,
                                       const uint8_t *info, size_t info_len);

void xise_hkdf_sha224_extract(uint8_t prk[XISE_AT_LEAST(28)],
                              const uint8_t *salt, size_t salt_len,
                              const uint8_t *ikm, size_t ikm_len);

XISE_CHECK_RESULT int
xise_hkdf_sha224_expand(uint8_t *out, size_t out_len,
                        const uint8_t prk[XISE_AT_LEAST(28)],
                        const uint8_t *info, size_t info_len);

XISE_CHECK_RESULT int xise_hkdf_sha384(uint8_t *out, size_t out_len,
                                       const uint8_t *salt, size_t salt_len,
                                       const uint8_t *ikm, size_t ikm_len,
                                       const uint8_t *info, size_t info_len);

void xise_hkdf_sha384_extract(uint8_t prk[XISE_AT_LEAST(48)],
                              const uint8_t *salt, size_t salt_len,
                              const uint8_t *ikm, size_t ikm_len);

XISE_CHECK_RESULT int
xise_hkdf_sha384_expand(uint8_t *out, size_t out_len,
                        const uint8_t prk[XISE_AT_LEAST(48)],
                        const uint8_t *info, size_t info_len);

#ifdef __cplusplus
}
#endif

#endif

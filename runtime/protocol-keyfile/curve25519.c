// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Ed25519's and X25519's keys (RFC 8410).

#include <xise/ed25519.h>
#include <xise/x25519.h>

#include "common/bytes.h"
#include "common/wipe.h"
#include "protocol-keyfile/parts.h"

STACK_WIPER(wipe_after_keyfile_25519)

// A private key has 48 bytes. The rest is for attributes and a public key.
enum { MAX_DER = 256 };

// The public key that a file has, if any.
typedef struct {
  int is_there;
  uint8_t bytes[32];
} stated_key;

static NOINLINE int read_key(uint8_t out[static 32], stated_key *stated,
                             xise_keyfile_type type, int half, span file) {
  // out may overlap the file, so the key passes through an array of its own.
  uint8_t der[MAX_DER], key[32];
  key_parts k;
  int status = find_type(&k, der, sizeof der, half, file, type);
  if (status != XISE_OK)
    return fail(out, 32, status);
  span wanted = half == PRIVATE_KEY ? k.secret : k.public_key;
  stated->is_there = k.public_key.bytes != NULL;
  if (!wanted.bytes || wanted.len != 32 ||
      (stated->is_there && k.public_key.len != 32))
    return fail(out, 32, XISE_ERR_ENCODING);
  if (stated->is_there)
    memcpy(stated->bytes, k.public_key.bytes, 32);
  memcpy(key, wanted.bytes, 32);
  // Otherwise the two copies become a call of memmove.
  const uint8_t *copy = key;
  MAKE_OPAQUE(copy);
  memcpy(out, copy, 32);
  return XISE_OK;
}

static NOINLINE void derive_ed25519(uint8_t pk[static 32],
                                    const uint8_t seed[static 32]) {
  xise_ed25519_key key;
  xise_ed25519_key_init(&key, seed);
  xise_ed25519_key_public(pk, &key);
}

// `type` is a constant, so a program links only that curve.
static ALWAYS_INLINE int read_private(uint8_t sk[static 32],
                                      xise_keyfile_type type, span file) {
  stated_key stated;
  uint8_t pk[32];
  int status = read_key(sk, &stated, type, PRIVATE_KEY, file);
  if (status != XISE_OK || !stated.is_there)
    return status;
  if (type == XISE_KEYFILE_ED25519)
    derive_ed25519(pk, sk);
  else
    xise_x25519_public(pk, sk);
  return xise_ct_equal(pk, stated.bytes, 32) ? XISE_OK
                                             : fail(sk, 32, XISE_ERR_KEY);
}

static NOINLINE int read_ed25519(uint8_t seed[static 32], span file) {
  return read_private(seed, XISE_KEYFILE_ED25519, file);
}

static NOINLINE int read_x25519(uint8_t sk[static 32], span file) {
  return read_private(sk, XISE_KEYFILE_X25519, file);
}

static ALWAYS_INLINE int wiped(int status) {
  wipe_after_keyfile_25519();
  return status;
}

int xise_keyfile_ed25519_private(uint8_t seed[static 32], const void *file,
                                 size_t len) {
  return wiped(read_ed25519(seed, (span){file, len}));
}

int xise_keyfile_ed25519_public(uint8_t pk[static 32], const void *file,
                                size_t len) {
  stated_key stated;
  return wiped(read_key(pk, &stated, XISE_KEYFILE_ED25519, PUBLIC_KEY,
                        (span){file, len}));
}

int xise_keyfile_x25519_private(uint8_t sk[static 32], const void *file,
                                size_t len) {
  return wiped(read_x25519(sk, (span){file, len}));
}

int xise_keyfile_x25519_public(uint8_t pk[static 32], const void *file,
                               size_t len) {
  stated_key stated;
  return wiped(read_key(pk, &stated, XISE_KEYFILE_X25519, PUBLIC_KEY,
                        (span){file, len}));
}

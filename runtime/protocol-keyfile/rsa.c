// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RSA's keys. This unwraps PKCS #1's encoding, and protocol-rsa reads that.

#include "common/bytes.h"
#include "common/wipe.h"
#include "protocol-keyfile/parts.h"

STACK_WIPER(wipe_after_keyfile_rsa)

// Leaves the encoding at the start of storage, and sets *der_len.
static NOINLINE int unwrap(uint8_t *storage, size_t size, size_t *der_len,
                           int half, span file) {
  key_parts k;
  int status = xise_keyfile_find(&k, storage, size, half, file);
  if (status != XISE_OK)
    return status;
  if (k.type != XISE_KEYFILE_RSA)
    return XISE_ERR_ALGORITHM;
  span der = half == PRIVATE_KEY ? k.secret : k.public_key;
  if (der.len > size)
    return XISE_ERR_LENGTH;
  // It may lie further on in storage. Volatile keeps this from becoming
  // memmove.
  NOT_UNROLLED
  for (size_t i = 0; i < der.len; i++)
    ((volatile uint8_t *)storage)[i] = der.bytes[i];
  if (der.len < size)
    memset(storage + der.len, 0, size - der.len);
  *der_len = der.len;
  return XISE_OK;
}

static NOINLINE int unwrap_and_wipe(uint8_t *storage, size_t size,
                                    size_t *der_len, int half, span file) {
  int status = unwrap(storage, size, der_len, half, file);
  wipe_after_keyfile_rsa();
  return status;
}

// PEM within a key is damage, and no reason to ask for DER.
static NOINLINE int refuse(void *key, size_t key_size, uint8_t *storage,
                           size_t size, int status) {
  memset(key, 0, key_size);
  return fail(storage, size,
              status == XISE_ERR_PEM ? XISE_ERR_ENCODING : status);
}

int xise_keyfile_rsa_private(xise_rsa_private_key *key, uint8_t *storage,
                             size_t storage_len, const void *file, size_t len) {
  size_t der_len;
  int status = unwrap_and_wipe(storage, storage_len, &der_len, PRIVATE_KEY,
                               (span){file, len});
  if (status == XISE_OK)
    status = xise_rsa_private_key_from_der(key, storage, der_len);
  return status == XISE_OK
             ? status
             : refuse(key, sizeof *key, storage, storage_len, status);
}

int xise_keyfile_rsa_public(xise_rsa_public_key *key, uint8_t *storage,
                            size_t storage_len, const void *file, size_t len) {
  size_t der_len;
  int status = unwrap_and_wipe(storage, storage_len, &der_len, PUBLIC_KEY,
                               (span){file, len});
  if (status == XISE_OK)
    status = xise_rsa_public_key_from_der(key, storage, der_len);
  return status == XISE_OK
             ? status
             : refuse(key, sizeof *key, storage, storage_len, status);
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RSASSA-PKCS1-v1_5. A verifier encodes the hash too and compares, so it parses
// nothing that a forger has made.

#include "common/bytes.h"
#include "common/reveal.h"
#include "protocol-rsa/key.h"

typedef struct {
  const uint8_t *hash;
  size_t hash_len, len;
  uint8_t *out;
} message;

// 00 01 ff ... ff 00, and the DER of SEQUENCE { { OID, NULL }, OCTET STRING }.
static void encode(uint8_t *r, const message *m) {
  // The hashes differ in two lengths, and in the last number of the OID: 1 for
  // SHA-256, 2 for SHA-384, 3 for SHA-512 and 4 for SHA-224.
  enum { SEQUENCE_LEN = 2, LAST_OF_OID = 15, DIGEST_LEN = 19 };
  static const uint8_t header[] = {0x00, 0x30, 0x00, 0x30, 0x0d, 0x06, 0x09,
                                   0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04,
                                   0x02, 0x00, 0x05, 0x00, 0x04, 0x00};
  size_t len = m->hash_len;
  uint8_t *hash = r + m->len - len, *info = hash - sizeof header;
  memset(r, 0xff, m->len);
  r[0] = 0;
  r[1] = 1;
  memcpy(info, header, sizeof header);
  info[SEQUENCE_LEN] = (uint8_t)(DIGEST_LEN - SEQUENCE_LEN + len);
  info[LAST_OF_OID] = (uint8_t)(len == 28 ? 4 : len / 16 - 1);
  info[DIGEST_LEN] = (uint8_t)len;
  memcpy(hash, m->hash, m->hash_len);
}

// It encodes into scratch space first, because the hash may overlap the output.
static int encode_in_room(const void *arguments, room *free) {
  const message *m = arguments;
  encode((uint8_t *)free->next, m);
  memcpy(m->out, free->next, m->len);
  return XISE_OK;
}

int xise_rsa_pkcs1_sign(uint8_t *sig, size_t sig_len, const uint8_t *hash,
                        size_t hash_len, const xise_rsa_private_key *key) {
  int status = xise_rsa_signature_status(sig_len, hash_len, &key->public_key,
                                         XISE_ERR_LENGTH);
  if (status == XISE_OK)
    status =
        xise_with_room(encode_in_room, &(message){hash, hash_len, sig_len, sig},
                       (sig_len + 3) / 4);
  return xise_rsa_finish_signature(status, sig, sig_len, key);
}

static int compare_in_room(const void *arguments, room *free) {
  const message *m = arguments;
  encode((uint8_t *)free->next, m);
  return reveal(xise_ct_equal(m->out, free->next, m->len)) ? XISE_OK
                                                           : XISE_ERR_SIGNATURE;
}

int xise_rsa_pkcs1_verify(const uint8_t *sig, size_t sig_len,
                          const uint8_t *hash, size_t hash_len,
                          const xise_rsa_public_key *key) {
  uint8_t opened[XISE_RSA_MAX_BYTES];
  int status =
      xise_rsa_signature_status(sig_len, hash_len, key, XISE_ERR_SIGNATURE);
  if (status != XISE_OK)
    return status;
  if (xise_rsa_raw_public(opened, sig, sig_len, key) != XISE_OK)
    return XISE_ERR_SIGNATURE;
  return xise_with_room(compare_in_room,
                        &(message){hash, hash_len, sig_len, opened},
                        (sig_len + 3) / 4);
}

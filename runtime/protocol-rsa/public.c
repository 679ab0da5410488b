// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The public key, and its operation.

#include "common/bytes.h"
#include "common/reveal.h"
#include "hash-sha2/lengths.h"
#include "protocol-rsa/key.h"

enum { MIN_BYTES = 128 };

span xise_rsa_trimmed(const xise_rsa_number *x) {
  return trimmed(x->bytes, x->len);
}

size_t xise_rsa_size(const xise_rsa_public_key *key) {
  span n = xise_rsa_trimmed(&key->n), e = xise_rsa_trimmed(&key->e);
  if (n.len < MIN_BYTES || (n.len == MIN_BYTES && *n.bytes < 0x80) ||
      xise_modulus_status(n.bytes, n.len) != XISE_OK)
    return 0;
  // Like a modulus, e is odd and above 1.
  if (e.len > n.len || xise_modulus_status(e.bytes, e.len) != XISE_OK ||
      (e.len == n.len && xise_ct_compare(e.bytes, n.bytes, n.len) >= 0))
    return 0;
  return n.len;
}

int xise_rsa_signature_status(size_t sig_len, size_t hash_len,
                              const xise_rsa_public_key *key, int wrong_size) {
  size_t size = xise_rsa_size(key);
  return !size                    ? XISE_ERR_KEY
         : !is_sha2_len(hash_len) ? XISE_ERR_LENGTH
         : sig_len != size        ? wrong_size
                                  : XISE_OK;
}

int xise_rsa_is_below_n(const uint8_t *in, span n) {
  return reveal((int)bytes_are_below(in, n.bytes, n.len));
}

void xise_rsa_public_power(const ring *z, uint32_t *r, const uint32_t *x,
                           const xise_rsa_public_key *key) {
  span e = xise_rsa_trimmed(&key->e);
  size_t bit = 8 * e.len - 1;
  while (!(*e.bytes >> bit % 8))
    bit--;
  uint32_t *base = z->spare;
  ring_mul(z, base, x, z->r_squared);
  for (const uint32_t *power = base; bit--; power = r) {
    xise_modular_square(r, power, &z->m, z->scratch);
    // e is odd, so the last step multiplies. It takes x itself in place of
    // `base`, which also converts the result out of Montgomery form.
    if (e.bytes[e.len - 1 - bit / 8] >> bit % 8 & 1)
      ring_mul(z, r, bit ? base : x, r);
  }
}

typedef struct {
  uint8_t *out;
  const uint8_t *in;
  const xise_rsa_public_key *key;
} operands;

static int operate(const void *arguments, room *free) {
  const operands *o = arguments;
  span n = xise_rsa_trimmed(&o->key->n);
  if (!xise_rsa_is_below_n(o->in, n))
    return XISE_ERR_ENCODING;
  ring z;
  ring_open(&z, n, free);
  uint32_t *x = take_number(free, z.m.words), *r = take_number(free, z.m.words);
  ring_read_plain(&z, x, (span){o->in, n.len});
  xise_rsa_public_power(&z, r, x, o->key);
  xise_words_to_bytes(o->out, n.len, r, z.m.words);
  return XISE_OK;
}

int xise_rsa_raw_public(uint8_t *out, const uint8_t *in, size_t len,
                        const xise_rsa_public_key *key) {
  size_t size = xise_rsa_size(key);
  int status = !size ? XISE_ERR_KEY
               : len != size
                   ? XISE_ERR_LENGTH
                   : xise_with_room(operate, &(operands){out, in, key},
                                    xise_ring_room(words_for(len), 2));
  if (status != XISE_OK)
    xise_ct_wipe(out, len);
  return status;
}

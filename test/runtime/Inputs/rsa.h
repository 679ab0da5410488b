// Fills and reads the keys of <xise/rsa.h>, whose pointers Python cannot make.

#include <stdlib.h>
#include <string.h>
#include <xise/rsa.h>

static inline xise_rsa_number *number_of(xise_rsa_private_key *key, size_t i) {
  return (xise_rsa_number *[]){
      &key->public_key.n, &key->public_key.e, &key->p,        &key->q,
      &key->dp,           &key->dq,           &key->q_inverse}[i];
}

static inline void test_set_number(xise_rsa_private_key *key, size_t index,
                                   const uint8_t *bytes, size_t len) {
  *number_of(key, index) = (xise_rsa_number){bytes, len};
}

// Reads a copy that has exactly len bytes, for AddressSanitizer. Writes each
// number's offset and length to `places`, or two zeros for a null pointer.
static inline int test_read_der(uint32_t *places, const uint8_t *der,
                                size_t len, int is_private) {
  uint8_t *copy = len ? memcpy(malloc(len), der, len) : NULL;
  xise_rsa_private_key key;
  memset(&key, 0xaa, sizeof key);
  int status = is_private
                   ? xise_rsa_private_key_from_der(&key, copy, len)
                   : xise_rsa_public_key_from_der(&key.public_key, copy, len);
  for (size_t i = 0; i < (is_private ? 7U : 2U); i++) {
    const xise_rsa_number *x = number_of(&key, i);
    *places++ = x->bytes ? (uint32_t)(x->bytes - copy) : 0;
    *places++ = (uint32_t)x->len;
  }
  free(copy);
  return status;
}

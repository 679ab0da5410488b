// A target for libFuzzer: RSA's keys in DER. test/fuzz/run.sh runs it.
//
// A key that is refused must be zeros. One that is read must lie within the
// input, and work.

#include <stdlib.h>
#include <string.h>
#include <xise/rsa.h>

static void require(int condition) {
  if (!condition)
    abort();
}

static void require_refused(int status, const void *key, size_t size) {
  static const xise_rsa_private_key zeros;
  require(status == XISE_ERR_ENCODING || status == XISE_ERR_PEM ||
          status == XISE_ERR_VERSION || status == XISE_ERR_KEY);
  require(memcmp(key, &zeros, size) == 0);
}

static void require_within(xise_rsa_number x, const uint8_t *der, size_t len) {
  size_t offset = (uintptr_t)x.bytes - (uintptr_t)der;
  require(offset < len && x.len > 0 && x.len <= len - offset);
}

static void read_public(const uint8_t *der, size_t len) {
  xise_rsa_public_key key;
  int status = xise_rsa_public_key_from_der(&key, der, len);
  if (status != XISE_OK) {
    require_refused(status, &key, sizeof key);
    return;
  }
  require_within(key.n, der, len);
  require_within(key.e, der, len);
  size_t size = xise_rsa_size(&key);
  require(size >= 128 && size <= XISE_RSA_MAX_BYTES);
  // A long exponent would only slow the search. The input stands in for a
  // signature and a hash.
  if (key.e.len <= 4)
    require(xise_rsa_pss_verify(der, size, der, 32, XISE_RSA_ANY_SALT, &key) ==
            XISE_ERR_SIGNATURE);
}

static void read_private(const uint8_t *der, size_t len) {
  xise_rsa_private_key key;
  int status = xise_rsa_private_key_from_der(&key, der, len);
  if (status != XISE_OK) {
    require_refused(status, &key, sizeof key);
    return;
  }
  const xise_rsa_number numbers[] = {
      key.public_key.n, key.public_key.e, key.p,        key.q,
      key.dp,           key.dq,           key.q_inverse};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    require_within(numbers[i], der, len);
  uint8_t sig[XISE_RSA_MAX_BYTES];
  size_t size = xise_rsa_size(&key.public_key);
  require(xise_rsa_pkcs1_sign(sig, size, der, 32, &key) == XISE_OK);
  require(xise_rsa_pkcs1_verify(sig, size, der, 32, &key.public_key) ==
          XISE_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *der, size_t len) {
  read_public(der, len);
  read_private(der, len);
  return 0;
}

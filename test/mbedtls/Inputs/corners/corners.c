// Calls PSA with odd and wrong arguments, and prints each status and result.

#include <mbedtls/platform.h>
#include <psa/crypto.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define SHOW(call) (len = 0, show(__LINE__, call))

static uint8_t data[70000], out[70100];
static size_t len;

static void show(int line, psa_status_t status) {
  unsigned sum = 0;
  for (size_t i = 0; status == PSA_SUCCESS && i < len; i++)
    sum = 33 * sum + out[i];
  printf("line %d: %d %08x\n", line, (int)status, sum);
}

// The key is 0 if it is refused.
static psa_key_id_t import(psa_key_type_t type, psa_algorithm_t alg,
                           const uint8_t *bytes, size_t size) {
  static psa_key_id_t key;
  psa_destroy_key(key);
  psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
  psa_set_key_type(&attributes, type);
  psa_set_key_algorithm(&attributes, alg);
  psa_set_key_usage_flags(
      &attributes, PSA_KEY_USAGE_ENCRYPT | PSA_KEY_USAGE_DECRYPT |
                       PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH |
                       PSA_KEY_USAGE_DERIVE | PSA_KEY_USAGE_EXPORT);
  SHOW(psa_import_key(&attributes, bytes, size, &key));
  if (key)
    SHOW(psa_export_key(key, out, sizeof out, &len));
  return key;
}

static void aead(psa_algorithm_t alg, size_t nonce, size_t ad, size_t size) {
  psa_key_id_t key = import(PSA_KEY_TYPE_AES, alg, data, 24);
  SHOW(psa_aead_decrypt(key, alg, data, nonce, data, ad, data, size, out,
                        sizeof out, &len));
  SHOW(psa_aead_encrypt(key, alg, data, nonce, data, ad, data, size, out,
                        size + 4, &len));
  psa_aead_operation_t op = PSA_AEAD_OPERATION_INIT;
  size_t none;
  SHOW(psa_aead_encrypt_setup(&op, key, alg));
  SHOW(psa_aead_set_nonce(&op, data, nonce));
  SHOW(psa_aead_set_lengths(&op, ad, size));
  SHOW(psa_aead_update_ad(&op, data, ad));
  SHOW(psa_aead_update(&op, data, size / 3, out, sizeof out, &len));
  SHOW(psa_aead_update(&op, data, size - size / 3, out, sizeof out, &len));
  SHOW(psa_aead_finish(&op, NULL, 0, &none, out, sizeof out, &len));
}

// Refuses the driver's state, which is larger than Mbed TLS's round keys.
static void *small_calloc(size_t count, size_t size) {
  return count * size > 400 ? NULL : calloc(count, size);
}

static void ctr(void) {
  psa_key_id_t key = import(PSA_KEY_TYPE_AES, PSA_ALG_CTR, data, 16);
  // In place, with a counter that wraps round.
  memcpy(out, data, 200);
  memset(out, 0xff, 16);
  SHOW(psa_cipher_decrypt(key, PSA_ALG_CTR, out, 200, out, 200, &len));
  psa_cipher_operation_t op = PSA_CIPHER_OPERATION_INIT;
  SHOW(psa_cipher_encrypt_setup(&op, key, PSA_ALG_CTR));
  SHOW(psa_cipher_set_iv(&op, data, 16));
  SHOW(psa_cipher_update(&op, data, 37, out, 37, &len));
  SHOW(psa_cipher_update(&op, data, 37, out, 36, &len));
}

static void curve(psa_ecc_family_t family, size_t size) {
  psa_key_type_t pair = PSA_KEY_TYPE_ECC_KEY_PAIR(family);
  uint8_t secret[66], point[133], signature[132] = {0};
  for (int fill = 0; fill <= 0xff; fill += 0xff)
    import(pair, 0, memset(secret, fill, size), size);
  memcpy(secret, data, size);
  secret[0] = 1;

  psa_key_id_t key = import(pair, PSA_ALG_ECDH, secret, size);
  SHOW(psa_export_public_key(key, out, size - 1, &len));
  SHOW(psa_export_public_key(key, out, sizeof out, &len));
  size_t point_size = len;
  uint8_t good[133];
  memcpy(good, out, point_size);
  for (int damage = 0; damage < 7; damage++) {
    memcpy(point, good, point_size);
    if (damage < 4)
      point[0] = (uint8_t)(2 * damage);
    else if (damage == 4)
      point[point_size - 1] ^= 0x80;
    else
      memset(point + (point_size & 1), damage == 5 ? 0 : 0xff,
             point_size & ~(size_t)1);
    key = import(pair, PSA_ALG_ECDH, secret, size);
    SHOW(psa_raw_key_agreement(PSA_ALG_ECDH, key, point, point_size, out,
                               sizeof out, &len));
    import(PSA_KEY_TYPE_ECC_PUBLIC_KEY(family), 0, point, point_size);
  }

  static const psa_algorithm_t hashes[] = {PSA_ALG_SHA_1,   PSA_ALG_SHA_224,
                                           PSA_ALG_SHA_256, PSA_ALG_SHA3_256,
                                           PSA_ALG_SHA_384, PSA_ALG_SHA_512};
  for (size_t i = 0; i < COUNT(hashes); i++) {
    psa_algorithm_t alg = PSA_ALG_DETERMINISTIC_ECDSA(hashes[i]);
    size_t hash = PSA_HASH_LENGTH(hashes[i]);
    key = import(pair, alg, secret, size);
    SHOW(psa_verify_hash(key, alg, data, hash, signature, 2 * size));
    SHOW(psa_sign_hash(key, alg, data, hash, out, sizeof out, &len));
    memcpy(signature, out, len);
    SHOW(psa_verify_hash(key, alg, data, hash, signature, 2 * size));
  }
}

int main(void) {
  for (size_t i = 0; i < sizeof data; i++)
    data[i] = (uint8_t)(i * i / 7 + 101);
  SHOW(psa_crypto_init());

  static const size_t nonces[] = {0, 1, 7, 12, 13, 16};
  static const size_t sizes[][2] = {{0, 0},      {14, 3},     {33, 50},
                                    {0xfeff, 1}, {0xff00, 1}, {1, 65536}};
  for (size_t tag = 0; tag <= 18; tag++)
    for (size_t n = 0; n < COUNT(nonces); n++)
      for (size_t s = 0; s < (tag == 4 ? COUNT(sizes) : 3); s++) {
        aead(PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_CCM, tag), nonces[n],
             sizes[s][0], sizes[s][1]);
        aead(PSA_ALG_AEAD_WITH_SHORTENED_TAG(PSA_ALG_GCM, tag), nonces[n],
             sizes[s][0], sizes[s][1]);
      }
  ctr();

  curve(PSA_ECC_FAMILY_MONTGOMERY, 32);
  curve(PSA_ECC_FAMILY_SECP_K1, 32);
  for (size_t size = 32; size <= 64; size += 16) {
    curve(PSA_ECC_FAMILY_BRAINPOOL_P_R1, size);
    curve(PSA_ECC_FAMILY_SECP_R1, size == 64 ? 66 : size);
  }

  mbedtls_platform_set_calloc_free(small_calloc, free);
  ctr();
  aead(PSA_ALG_GCM, 12, 5, 50);
  return 0;
}

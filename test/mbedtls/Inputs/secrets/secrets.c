// Uses the 32 bytes on standard input as each kind of key, and as the message.
// After each use it prints a checksum of the dead stack, the heap and the
// operation, which must not depend on those bytes.

#include <psa/crypto.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xise/sim.h>

#include "endpoint.h"

#define CHECK(call) require(call, #call)
#define NOINLINE __attribute__((noinline))

enum { DEAD_STACK = 16384 };

static uint8_t secret[32], out[160], tag[48];
static const uint8_t nonce[16] = {9}, base_point[32] = {9};
static size_t len;
static psa_key_id_t key;
static psa_algorithm_t alg;
static union {
  psa_hash_operation_t hash;
  psa_mac_operation_t mac;
  psa_cipher_operation_t cipher;
  psa_aead_operation_t aead;
} op;

static void hash(void) {
  CHECK(psa_hash_compute(alg, secret, 32, out, sizeof out, &len));
  CHECK(psa_hash_setup(&op.hash, alg));
  CHECK(psa_hash_update(&op.hash, secret, 32));
  CHECK(psa_hash_finish(&op.hash, out, sizeof out, &len));
  CHECK(psa_hash_setup(&op.hash, alg));
  CHECK(psa_hash_update(&op.hash, secret, 32));
  CHECK(psa_hash_abort(&op.hash));
}

static void mac(void) {
  CHECK(psa_mac_compute(key, alg, secret, 32, out, sizeof out, &len));
  CHECK(psa_mac_sign_setup(&op.mac, key, alg));
  CHECK(psa_mac_update(&op.mac, secret, 32));
  CHECK(psa_mac_sign_finish(&op.mac, out, sizeof out, &len));
}

static void cipher(void) {
  CHECK(psa_cipher_decrypt(key, alg, out, 40, out, sizeof out, &len));
  CHECK(psa_cipher_encrypt_setup(&op.cipher, key, alg));
  CHECK(psa_cipher_set_iv(&op.cipher, nonce, 16));
  CHECK(psa_cipher_update(&op.cipher, secret, 21, out, sizeof out, &len));
  CHECK(psa_cipher_finish(&op.cipher, out, sizeof out, &len));
}

static void aead(void) {
  CHECK(psa_aead_encrypt(key, alg, nonce, 12, NULL, 0, secret, 32, out,
                         sizeof out, &len));
  CHECK(psa_aead_decrypt(key, alg, nonce, 12, NULL, 0, out, len, out,
                         sizeof out, &len));
  CHECK(psa_aead_encrypt_setup(&op.aead, key, alg));
  CHECK(psa_aead_set_lengths(&op.aead, 5, 21));
  CHECK(psa_aead_set_nonce(&op.aead, nonce, 12));
  CHECK(psa_aead_update_ad(&op.aead, secret, 5));
  CHECK(psa_aead_update(&op.aead, secret, 21, out, sizeof out, &len));
  CHECK(
      psa_aead_finish(&op.aead, out, sizeof out, &len, tag, sizeof tag, &len));
}

static void agree(void) {
  CHECK(psa_export_public_key(key, out, sizeof out, &len));
  CHECK(psa_raw_key_agreement(alg, key, base_point, 32, out, sizeof out, &len));
}

static void sign(void) {
  CHECK(psa_export_public_key(key, out, sizeof out, &len));
  CHECK(psa_sign_hash(key, alg, base_point, 32, out, sizeof out, &len));
}

#define PAIR(family) PSA_KEY_TYPE_ECC_KEY_PAIR(PSA_ECC_FAMILY_##family)

static const struct {
  void (*use)(void);
  psa_key_type_t type;
  psa_algorithm_t alg;
} cases[] = {
    {hash, PSA_KEY_TYPE_RAW_DATA, PSA_ALG_SHA_256},
    {hash, PSA_KEY_TYPE_RAW_DATA, PSA_ALG_SHA_384},
    {mac, PSA_KEY_TYPE_HMAC, PSA_ALG_HMAC(PSA_ALG_SHA_256)},
    {mac, PSA_KEY_TYPE_HMAC, PSA_ALG_HMAC(PSA_ALG_SHA_384)},
    {cipher, PSA_KEY_TYPE_AES, PSA_ALG_CTR},
    {aead, PSA_KEY_TYPE_AES, PSA_ALG_CCM},
    {aead, PSA_KEY_TYPE_AES, PSA_ALG_GCM},
    {agree, PAIR(MONTGOMERY), PSA_ALG_ECDH},
    {sign, PAIR(SECP_R1), PSA_ALG_ECDSA(PSA_ALG_SHA_256)},
    {sign, PAIR(SECP_R1), PSA_ALG_DETERMINISTIC_ECDSA(PSA_ALG_SHA_256)},
    {sign, PAIR(BRAINPOOL_P_R1), PSA_ALG_ECDSA(PSA_ALG_SHA_256)}};

static NOINLINE void run(size_t i) {
  psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
  alg = cases[i].alg;
  psa_set_key_type(&attributes, cases[i].type);
  psa_set_key_algorithm(&attributes, alg);
  psa_set_key_usage_flags(&attributes,
                          PSA_KEY_USAGE_ENCRYPT | PSA_KEY_USAGE_DECRYPT |
                              PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_DERIVE);
  CHECK(psa_import_key(&attributes, secret, sizeof secret, &key));
  cases[i].use();
  CHECK(psa_destroy_key(key));
}

// It is inlined, so that it has no frame in the dead stack.
static inline __attribute__((always_inline)) unsigned
checksum(const volatile uint8_t *start, const void *end) {
  unsigned sum = 0;
  for (; start != end; start++)
    sum = 33 * sum + *start;
  return sum;
}

int main(int argc, char **argv) {
  (void)argv;
  const uint8_t *heap = sbrk(0);
  const uint8_t *frame = __builtin_frame_address(0);
  if (read(STDIN_FILENO, secret, sizeof secret) != sizeof secret)
    return 1;
  CHECK(psa_crypto_init());
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    // With an argument, the run is for --check-ct, and prints nothing.
    if (argc > 1)
      xise_ct_secret(secret, sizeof secret);
    run(i);
    if (argc > 1)
      continue;
    unsigned stack = checksum(frame - DEAD_STACK, frame);
    printf("%u: %08x %08x %08x\n", (unsigned)i, stack, checksum(heap, sbrk(0)),
           checksum((uint8_t *)&op, &op + 1));
  }
  return 0;
}

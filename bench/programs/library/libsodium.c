// libxise's API over libsodium, which has no P-256.

#include "harness.h"

#include <crypto_hash_sha256.h>
#include <crypto_hash_sha512.h>
#include <crypto_scalarmult_curve25519.h>
#include <crypto_sign_ed25519.h>

int xise_x25519(uint8_t shared[static 32], const uint8_t sk[static 32],
                const uint8_t pk[static 32]) {
  return crypto_scalarmult_curve25519(shared, sk, pk);
}

void xise_x25519_public(uint8_t pk[static 32], const uint8_t sk[static 32]) {
  crypto_scalarmult_curve25519_base(pk, sk);
}

void xise_ed25519_keypair(uint8_t sk[static 64], uint8_t pk[static 32],
                          const uint8_t seed[static 32]) {
  crypto_sign_ed25519_seed_keypair(pk, sk, seed);
}

int xise_ed25519_sign(uint8_t sig[static 64], const uint8_t *msg, size_t len,
                      const uint8_t sk[static 64]) {
  return crypto_sign_ed25519_detached(sig, NULL, msg, len, sk);
}

int xise_ed25519_verify(const uint8_t sig[static 64], const uint8_t *msg,
                        size_t len, const uint8_t pk[static 32]) {
  return crypto_sign_ed25519_verify_detached(sig, msg, len, pk);
}

void xise_sha256(uint8_t out[static 32], const uint8_t *msg, size_t len) {
  crypto_hash_sha256(out, msg, len);
}

void xise_sha512(uint8_t out[static 64], const uint8_t *msg, size_t len) {
  crypto_hash_sha512(out, msg, len);
}

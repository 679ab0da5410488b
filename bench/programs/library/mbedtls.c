// libxise's API over Mbed TLS, which has no Ed25519.

#define MBEDTLS_ALLOW_PRIVATE_ACCESS

#include "harness.h"

#include <mbedtls/ecdsa.h>
#include <mbedtls/gcm.h>
#include <mbedtls/sha256.h>
#include <mbedtls/sha512.h>
#include <string.h>

#ifdef MBEDTLS_ECP_C
// Stands in for a hardware generator, which Mbed TLS wants for blinding.
static int noise(void *context, unsigned char *bytes, size_t count) {
  static uint32_t state = 1;
  (void)context;
  for (size_t i = 0; i < count; i++) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    bytes[i] = state;
  }
  return 0;
}

// The numbers of one operation.
typedef struct {
  mbedtls_mpi d, r, s;
  mbedtls_ecp_point peer, product;
} numbers;

static void init(numbers *n) {
  mbedtls_mpi_init(&n->d);
  mbedtls_mpi_init(&n->r);
  mbedtls_mpi_init(&n->s);
  mbedtls_ecp_point_init(&n->peer);
  mbedtls_ecp_point_init(&n->product);
}

static void release(numbers *n) {
  mbedtls_mpi_free(&n->d);
  mbedtls_mpi_free(&n->r);
  mbedtls_mpi_free(&n->s);
  mbedtls_ecp_point_free(&n->peer);
  mbedtls_ecp_point_free(&n->product);
}
#endif

#ifdef MBEDTLS_ECDH_VARIANT_EVEREST_ENABLED
#define KRML_VERIFIED_UINT128 // as there is no __int128
#include <Hacl_Curve25519.h>

int xise_x25519(uint8_t shared[static 32], const uint8_t sk[static 32],
                const uint8_t pk[static 32]) {
  Hacl_Curve25519_crypto_scalarmult(shared, (uint8_t *)sk, (uint8_t *)pk);
  return XISE_OK;
}
#elif defined(MBEDTLS_ECP_DP_CURVE25519_ENABLED)
int xise_x25519(uint8_t shared[static 32], const uint8_t sk[static 32],
                const uint8_t pk[static 32]) {
  uint8_t clamped[32];
  memcpy(clamped, sk, sizeof clamped);
  clamped[0] &= 0xf8;
  clamped[31] = (clamped[31] & 0x7f) | 0x40;

  mbedtls_ecp_group group;
  numbers n;
  mbedtls_ecp_group_init(&group);
  init(&n);
  int failed =
      mbedtls_ecp_group_load(&group, MBEDTLS_ECP_DP_CURVE25519) ||
      mbedtls_mpi_read_binary_le(&n.d, clamped, 32) ||
      mbedtls_ecp_point_read_binary(&group, &n.peer, pk, 32) ||
      mbedtls_ecp_mul(&group, &n.product, &n.d, &n.peer, noise, NULL) ||
      mbedtls_mpi_write_binary_le(&n.product.X, shared, 32);
  release(&n);
  mbedtls_ecp_group_free(&group);
  return failed ? XISE_ERR_POINT : XISE_OK;
}
#endif

#ifdef MBEDTLS_ECP_DP_SECP256R1_ENABLED
// Loading it only points to constants, among them the base point's table.
static mbedtls_ecp_group p256;

static int load_group(void) {
  return mbedtls_ecp_group_load(&p256, MBEDTLS_ECP_DP_SECP256R1);
}

int xise_p256_public(uint8_t pk[static 65], const uint8_t sk[static 32]) {
  numbers n;
  size_t length;
  init(&n);
  int failed = load_group() || mbedtls_mpi_read_binary(&n.d, sk, 32) ||
               mbedtls_ecp_mul(&p256, &n.product, &n.d, &p256.G, noise, NULL) ||
               mbedtls_ecp_point_write_binary(&p256, &n.product,
                                              MBEDTLS_ECP_PF_UNCOMPRESSED,
                                              &length, pk, 65);
  release(&n);
  return failed ? XISE_ERR_SCALAR : XISE_OK;
}

int xise_p256_ecdh(uint8_t shared[static 32], const uint8_t sk[static 32],
                   const uint8_t pk[static 65]) {
  numbers n;
  init(&n);
  int failed = load_group() || mbedtls_mpi_read_binary(&n.d, sk, 32) ||
               mbedtls_ecp_point_read_binary(&p256, &n.peer, pk, 65) ||
               mbedtls_ecp_mul(&p256, &n.product, &n.d, &n.peer, noise, NULL) ||
               mbedtls_mpi_write_binary(&n.product.X, shared, 32);
  release(&n);
  return failed ? XISE_ERR_POINT : XISE_OK;
}

int xise_p256_sign(uint8_t sig[static 64], const uint8_t hash[static 32],
                   const uint8_t sk[static 32]) {
  numbers n;
  init(&n);
  int failed = load_group() || mbedtls_mpi_read_binary(&n.d, sk, 32) ||
               mbedtls_ecdsa_sign_det_ext(&p256, &n.r, &n.s, &n.d, hash, 32,
                                          MBEDTLS_MD_SHA256, noise, NULL) ||
               mbedtls_mpi_write_binary(&n.r, sig, 32) ||
               mbedtls_mpi_write_binary(&n.s, sig + 32, 32);
  release(&n);
  return failed ? XISE_ERR_SCALAR : XISE_OK;
}

int xise_p256_verify(const uint8_t sig[static 64],
                     const uint8_t hash[static 32],
                     const uint8_t pk[static 65]) {
  numbers n;
  init(&n);
  int failed = load_group() || mbedtls_mpi_read_binary(&n.r, sig, 32) ||
               mbedtls_mpi_read_binary(&n.s, sig + 32, 32) ||
               mbedtls_ecp_point_read_binary(&p256, &n.peer, pk, 65) ||
               mbedtls_ecdsa_verify(&p256, hash, 32, &n.peer, &n.r, &n.s);
  release(&n);
  return failed ? XISE_ERR_SIGNATURE : XISE_OK;
}
#endif

#ifdef MBEDTLS_PSA_P256M_DRIVER_ENABLED
#include <p256-m.h>

// p256-m's points have no leading 4. It signs only with a random nonce.

int xise_p256_public(uint8_t pk[static 65], const uint8_t sk[static 32]) {
  pk[0] = 4;
  return p256_public_from_private(pk + 1, sk);
}

int xise_p256_ecdh(uint8_t shared[static 32], const uint8_t sk[static 32],
                   const uint8_t pk[static 65]) {
  return p256_ecdh_shared_secret(shared, sk, pk + 1);
}

int xise_p256_verify(const uint8_t sig[static 64],
                     const uint8_t hash[static 32],
                     const uint8_t pk[static 65]) {
  return p256_ecdsa_verify(sig, pk + 1, hash, 32);
}
#endif

#ifdef MBEDTLS_GCM_C
static mbedtls_gcm_context gcm;

int xise_aes_init(xise_aes_key *k, const uint8_t *key, size_t len) {
  return mbedtls_gcm_setkey(&gcm, MBEDTLS_CIPHER_ID_AES, key, 8 * len);
}

int xise_aes_gcm_seal(const xise_aes_key *k, uint8_t *out, uint8_t *tag,
                      size_t tag_len, const uint8_t *in, size_t len,
                      const uint8_t *ad, size_t ad_len, const uint8_t *nonce,
                      size_t nonce_len) {
  return mbedtls_gcm_crypt_and_tag(&gcm, MBEDTLS_GCM_ENCRYPT, len, nonce,
                                   nonce_len, ad, ad_len, in, out, tag_len,
                                   tag);
}
#endif

void xise_sha256(uint8_t out[static 32], const uint8_t *msg, size_t len) {
  mbedtls_sha256(msg, len, out, 0);
}

void xise_sha512(uint8_t out[static 64], const uint8_t *msg, size_t len) {
  mbedtls_sha512(msg, len, out, 0);
}

// A key agreement on a built-in curve, and a signature on a curve of your own.
//
//   xise-clang -march=rv32imc_xcrf -O2 ec.c -lxise -o ec.elf
//   xise-run ec.elf

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xise/ec.h>
#include <xise/sha2.h>

// SEC 2's secp256k1, which is y^2 = x^3 + 7.
static const uint8_t p[32] = {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
                              0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
                              0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
                              0xff, 0xff, 0xff, 0xfe, 0xff, 0xff, 0xfc, 0x2f};
static const uint8_t a[32] = {0}, b[32] = {[31] = 7};
static const uint8_t g[65] = {
    0x04, 0x79, 0xbe, 0x66, 0x7e, 0xf9, 0xdc, 0xbb, 0xac, 0x55, 0xa0,
    0x62, 0x95, 0xce, 0x87, 0x0b, 0x07, 0x02, 0x9b, 0xfc, 0xdb, 0x2d,
    0xce, 0x28, 0xd9, 0x59, 0xf2, 0x81, 0x5b, 0x16, 0xf8, 0x17, 0x98,
    0x48, 0x3a, 0xda, 0x77, 0x26, 0xa3, 0xc4, 0x65, 0x5d, 0xa4, 0xfb,
    0xfc, 0x0e, 0x11, 0x08, 0xa8, 0xfd, 0x17, 0xb4, 0x48, 0xa6, 0x85,
    0x54, 0x19, 0x9c, 0x47, 0xd0, 0x8f, 0xfb, 0x10, 0xd4, 0xb8};
static const uint8_t n[32] = {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
                              0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xfe,
                              0xba, 0xae, 0xdc, 0xe6, 0xaf, 0x48, 0xa0, 0x3b,
                              0xbf, 0xd2, 0x5e, 0x8c, 0xd0, 0x36, 0x41, 0x41};

typedef struct {
  uint8_t sk[XISE_EC_MAX_BYTES], pk[XISE_EC_POINT_MAX];
} key_pair;

static void require(int status) {
  if (status != XISE_OK) {
    printf("error %d\n", status);
    exit(1);
  }
}

static void show(const char *title, const uint8_t *bytes, size_t len) {
  printf("%s: ", title);
  for (size_t i = 0; i < len; i++)
    printf("%02x", bytes[i]);
  printf("\n");
}

static void make_keys(const xise_ec_curve *curve, key_pair *keys, char name) {
  // A real key takes fresh random bytes.
  uint8_t random[XISE_EC_MAX_BYTES + 8];
  memset(random, name, sizeof random);
  require(xise_ec_private(curve, keys->sk, random));
  require(xise_ec_public(curve, keys->pk, keys->sk));
}

static void agree(const xise_ec_curve *curve) {
  key_pair alice, bob;
  uint8_t shared[XISE_EC_MAX_BYTES];
  make_keys(curve, &alice, 'a');
  make_keys(curve, &bob, 'b');
  require(xise_ec_ecdh(curve, shared, alice.sk, bob.pk));
  show("Alice's secret", shared, xise_ec_field_len(curve));
  require(xise_ec_ecdh(curve, shared, bob.sk, alice.pk));
  show("Bob's secret", shared, xise_ec_field_len(curve));
}

static void sign(const xise_ec_curve *curve, const char *message) {
  key_pair carol;
  uint8_t hash[32], sig[XISE_EC_SIGNATURE_MAX], der[XISE_EC_DER_MAX];
  make_keys(curve, &carol, 'c');
  xise_sha256(hash, (const uint8_t *)message, strlen(message));
  require(xise_ec_sign(curve, sig, hash, sizeof hash, carol.sk));
  require(xise_ec_verify(curve, sig, hash, sizeof hash, carol.pk));
  show("Carol's key", carol.pk, 1 + 2 * xise_ec_field_len(curve));
  show("Her signature", der, xise_ec_signature_to_der(curve, der, sig));
}

int main(void) {
  agree(&xise_ec_brainpool256);

  const xise_ec_parameters parameters = {.field_len = sizeof p,
                                         .order_len = sizeof n,
                                         .p = p,
                                         .a = a,
                                         .b = b,
                                         .g = g,
                                         .n = n,
                                         .cofactor = 1};
  xise_ec_curve secp256k1;
  require(xise_ec_curve_init(&secp256k1, &parameters));
  sign(&secp256k1, "open valve 3");
  return 0;
}

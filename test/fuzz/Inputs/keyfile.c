// A fuzz target for every function of <xise/keyfile.h>. test/fuzz/run.sh runs
// it, and test/runtime/keyfile-damage.py with seeded inputs.
//
// A reader that fails must leave zeros. What one accepts must be a usable key,
// and no reader of another type may accept the same half.

#include <stdlib.h>
#include <string.h>
#include <xise/keyfile.h>
#include <xise/p256.h>

static void require(int condition) {
  if (!condition)
    abort();
}

// Counts the readers that have accepted a public key and a private one.
static int accepted[2];

// Exactly len bytes, so that the sanitizer sees an access beyond them.
static uint8_t *allocate(size_t len) {
  uint8_t *bytes = malloc(len);
  require(bytes || !len);
  return len ? memset(bytes, 0xaa, len) : bytes;
}

static int is_read(int status, int is_private, const uint8_t *out, size_t len) {
  require(status <= XISE_OK && status >= XISE_ERR_NO_KEY &&
          status != XISE_ERR_PEM);
  for (size_t i = 0; i < len && status != XISE_OK; i++)
    require(out[i] == 0);
  accepted[is_private] += status == XISE_OK;
  return status == XISE_OK;
}

static void read_fixed(const uint8_t *file, size_t len) {
  uint8_t key[32], pk[65];
  if (is_read(xise_keyfile_p256_private(key, file, len), 1, key, 32))
    require(xise_p256_check_private(key) == XISE_OK);
  if (is_read(xise_keyfile_p256_public(pk, file, len), 0, pk, 65))
    require(xise_p256_check_point(pk) == XISE_OK);
  is_read(xise_keyfile_ed25519_private(key, file, len), 1, key, 32);
  is_read(xise_keyfile_ed25519_public(key, file, len), 0, key, 32);
  is_read(xise_keyfile_x25519_private(key, file, len), 1, key, 32);
  is_read(xise_keyfile_x25519_public(key, file, len), 0, key, 32);
}

static void read_ec(const xise_ec_curve *curve, const uint8_t *file,
                    size_t len) {
  size_t sk_len = xise_ec_order_len(curve);
  size_t pk_len = 1 + 2 * xise_ec_field_len(curve);
  uint8_t *sk = allocate(sk_len), *pk = allocate(pk_len);
  if (is_read(xise_keyfile_ec_private(curve, sk, file, len), 1, sk, sk_len))
    require(xise_ec_check_private(curve, sk) == XISE_OK);
  if (is_read(xise_keyfile_ec_public(curve, pk, file, len), 0, pk, pk_len))
    require(xise_ec_check_point(curve, pk) == XISE_OK);
  free(sk);
  free(pk);
}

static void read_ec2m(const xise_ec2m_curve *curve, const uint8_t *file,
                      size_t len) {
  size_t size = xise_ec2m_len(curve), pk_len = 1 + 2 * size;
  uint8_t *sk = allocate(size), *pk = allocate(pk_len);
  if (is_read(xise_keyfile_ec2m_private(curve, sk, file, len), 1, sk, size))
    require(xise_ec2m_check_private(curve, sk) == XISE_OK);
  if (is_read(xise_keyfile_ec2m_public(curve, pk, file, len), 0, pk, pk_len))
    require(xise_ec2m_check_point(curve, pk) == XISE_OK);
  free(sk);
  free(pk);
}

// The private key is read in place, where the storage cannot be too small.
static void read_rsa(const uint8_t *file, size_t len) {
  xise_rsa_private_key key;
  uint8_t *storage = allocate(len), small[200];
  if (len)
    memcpy(storage, file, len);
  int status = xise_keyfile_rsa_private(&key, storage, len, storage, len);
  require(status != XISE_ERR_LENGTH);
  if (is_read(status, 1, storage, len))
    require(xise_rsa_size(&key.public_key) >= 128);
  free(storage);
  status =
      xise_keyfile_rsa_public(&key.public_key, small, sizeof small, file, len);
  require(is_read(status, 0, small, sizeof small) ==
          (xise_rsa_size(&key.public_key) != 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t len) {
  uint8_t *file = allocate(len);
  if (len)
    memcpy(file, data, len);
  accepted[0] = accepted[1] = 0;
  xise_keyfile_info info;
  int status = xise_keyfile_identify(&info, file, len);
  require((status == XISE_OK) == (info.type != 0));
  read_fixed(file, len);
  read_ec(info.ec ? info.ec : &xise_ec_brainpool160, file, len);
  read_ec2m(info.ec2m ? info.ec2m : &xise_ec2m_b163, file, len);
  read_rsa(file, len);
  require(accepted[0] <= 1 && accepted[1] <= 1);
  free(file);
  return 0;
}

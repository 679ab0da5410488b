// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads and checks a key with one family's public functions. It defines
// read_private() and read_public(), whose results go through wiped(). The
// including file first defines:
//
//   curve_type, MAX_POINT_BYTES
//   WIPER             a name for its wiper
//   CALL(name, ...)   calls the function with that suffix, on `curve`

#include "common/bytes.h"
#include "common/wipe.h"
#include "protocol-keyfile/curves.h"

// Makes the point uncompressed. Returns XISE_ERR_POINT if it is not valid.
static NOINLINE int decode(const curve_type *curve, encoded_point *point) {
  uint8_t compressed[MAX_POINT_BYTES / 2 + 1], form = point->bytes[0];
  if (form < UNCOMPRESSED)
    return CALL(decompress, point->bytes, point->bytes);
  point->bytes[0] = UNCOMPRESSED;
  return CALL(compress, compressed, point->bytes) == XISE_OK &&
                 allows_bit(form, compressed[0])
             ? XISE_OK
             : XISE_ERR_POINT;
}

// Checks sk, and that the point is its public key if there is one.
static NOINLINE int check_pair(const curve_type *curve, size_t point_len,
                               const uint8_t *sk, encoded_point *point) {
  uint8_t pk[MAX_POINT_BYTES];
  if (!point->bytes[0])
    return CALL(check_private, sk);
  int status = decode(curve, point);
  if (status == XISE_OK)
    status = CALL(public, pk, sk);
  return status == XISE_OK && !xise_ct_equal(pk, point->bytes, point_len)
             ? XISE_ERR_KEY
             : status;
}

static NOINLINE int read_private(const curve_type *curve,
                                 const xise_ec_parameters *c, uint8_t *sk,
                                 span file) {
  encoded_point point;
  int status = xise_keyfile_read_ec(c, sk, &point, file);
  if (status == XISE_OK)
    status = check_pair(curve, 1 + 2 * c->field_len, sk, &point);
  return status == XISE_OK ? status : fail(sk, c->order_len, status);
}

static NOINLINE int read_public(const curve_type *curve,
                                const xise_ec_parameters *c, uint8_t *pk,
                                span file) {
  encoded_point point;
  size_t len = 1 + 2 * c->field_len;
  int status = xise_keyfile_read_ec(c, NULL, &point, file);
  if (status == XISE_OK)
    status = decode(curve, &point);
  if (status != XISE_OK)
    return fail(pk, len, status);
  memcpy(pk, point.bytes, len);
  return XISE_OK;
}

// A public key's reader wipes too, as it may be given a private key.
STACK_WIPER(WIPER)

static ALWAYS_INLINE int wiped(int status) {
  WIPER();
  return status;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include <xise/ec.h>

typedef xise_ec_curve curve_type;
enum { MAX_POINT_BYTES = XISE_EC_POINT_MAX };
#define WIPER wipe_after_keyfile_ec
#define CALL(name, ...) xise_ec_##name(curve, __VA_ARGS__)

#include "protocol-keyfile/curve_body.h"

int xise_keyfile_ec_private(const xise_ec_curve *curve, uint8_t *sk,
                            const void *file, size_t len) {
  xise_ec_parameters c = parameters_of_ec(curve);
  return c.field_len ? wiped(read_private(curve, &c, sk, (span){file, len}))
                     : XISE_ERR_CURVE;
}

int xise_keyfile_ec_public(const xise_ec_curve *curve, uint8_t *pk,
                           const void *file, size_t len) {
  xise_ec_parameters c = parameters_of_ec(curve);
  return c.field_len ? wiped(read_public(curve, &c, pk, (span){file, len}))
                     : XISE_ERR_CURVE;
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "curve-ec2m/curve.h"

typedef xise_ec2m_curve curve_type;
enum { MAX_POINT_BYTES = XISE_EC2M_POINT_MAX };
#define WIPER wipe_after_keyfile_ec2m
#define CALL(name, ...) xise_ec2m_##name(curve, __VA_ARGS__)

#include "protocol-keyfile/curve_body.h"

xise_ec_parameters xise_keyfile_of_ec2m(const xise_ec2m_curve *curve,
                                        uint8_t g[static XISE_EC2M_POINT_MAX]) {
  size_t len = xise_ec2m_len(curve);
  xise_ec2m_write(curve, g, &curve->g);
  return (xise_ec_parameters){.field_len = len, .order_len = len, .g = g};
}

int xise_keyfile_ec2m_private(const xise_ec2m_curve *curve, uint8_t *sk,
                              const void *file, size_t len) {
  uint8_t g[XISE_EC2M_POINT_MAX];
  xise_ec_parameters c = xise_keyfile_of_ec2m(curve, g);
  return wiped(read_private(curve, &c, sk, (span){file, len}));
}

int xise_keyfile_ec2m_public(const xise_ec2m_curve *curve, uint8_t *pk,
                             const void *file, size_t len) {
  uint8_t g[XISE_EC2M_POINT_MAX];
  xise_ec_parameters c = xise_keyfile_of_ec2m(curve, g);
  return wiped(read_public(curve, &c, pk, (span){file, len}));
}

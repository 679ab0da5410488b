// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "common/bytes.h"
#include "common/wipe.h"
#include "protocol-keyfile/curves.h"

STACK_WIPER(wipe_after_keyfile_identify)

static const xise_ec_curve *const prime_curves[] = {
    &xise_ec_brainpool160, &xise_ec_brainpool192, &xise_ec_brainpool256,
    &xise_ec_brainpool384, &xise_ec_brainpool512, &xise_ec_p384,
    &xise_ec_p521,         &xise_ec_secp256k1,    NULL};
static const xise_ec2m_curve *const binary_curves[] = {
    &xise_ec2m_b163, &xise_ec2m_k163, &xise_ec2m_b233, &xise_ec2m_b283, NULL};

static int identify_curve(xise_keyfile_info *info, span found) {
  int status = xise_keyfile_match(found, &xise_keyfile_p256);
  if (status != XISE_ERR_OTHER_CURVE) {
    info->type = XISE_KEYFILE_P256;
    return status;
  }
  NOT_UNROLLED
  for (const xise_ec_curve *const *curve = prime_curves; *curve; curve++) {
    xise_ec_parameters c = parameters_of_ec(*curve);
    if (xise_keyfile_match(found, &c) == XISE_OK) {
      info->ec = *curve;
      return XISE_OK;
    }
  }
  NOT_UNROLLED
  for (const xise_ec2m_curve *const *curve = binary_curves; *curve; curve++) {
    uint8_t g[XISE_EC2M_POINT_MAX];
    xise_ec_parameters c = xise_keyfile_of_ec2m(*curve, g);
    if (xise_keyfile_match(found, &c) == XISE_OK) {
      info->type = XISE_KEYFILE_EC2M;
      info->ec2m = *curve;
      return XISE_OK;
    }
  }
  return status;
}

static NOINLINE int identify(xise_keyfile_info *info, span file) {
  uint8_t der[XISE_KEYFILE_RSA_STORAGE];
  key_parts k;
  int status = xise_keyfile_find(&k, der, sizeof der, ANY_KEY, file);
  if (status != XISE_OK)
    return status;
  *info = (xise_keyfile_info){k.type, k.half == PRIVATE_KEY, NULL, NULL};
  return k.type == XISE_KEYFILE_EC ? identify_curve(info, k.curve) : XISE_OK;
}

int xise_keyfile_identify(xise_keyfile_info *info, const void *file,
                          size_t len) {
  int status = identify(info, (span){file, len});
  wipe_after_keyfile_identify();
  if (status != XISE_OK)
    memset(info, 0, sizeof *info);
  return status;
}

// A missing point is a fault, as on the other curves. Were it taken for the
// base point, the shared secret would be a part of the public key.
// RUN: xise-clang -march=rv32imc_xmalu -O2 %s -lxise -o %t
// RUN: %run %t | FileCheck %s
// RUN: %run %t product | FileCheck %s
// CHECK: null pointer
// CHECK: status 139

#include <xise/ec2m.h>

int main(int argc, char **argv) {
  (void)argv;
  uint8_t sk[21] = {1}, out[43];
  return argc > 1 ? xise_ec2m_multiply(&xise_ec2m_b163, out, sk, NULL)
                  : xise_ec2m_ecdh(&xise_ec2m_b163, out, sk, NULL);
}

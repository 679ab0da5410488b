// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Written by scripts/binary_curves.py.

#include <xise/ec166.h>
#include <xise/hec.h>

#include "curve-ec2m/curve.h"

// clang-format off

const xise_ec2m_curve xise_ec2m_b163 = {
  {GF2_163,
  {0x000000c9, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000008}},
  {0x4a3205fd, 0x512f7874, 0x1481eb10, 0xb8c953ca, 0x0a601907, 0x00000002},
  {0x69f34da5, 0xda89c039, 0x3d21c366, 0xdf892759, 0xc25b85ba, 0x00000002},
  157, 163,
  "\x04\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x92\xfe\x77\xe7\x0c"
    "\x12\xa4\x23\x4c\x33",
  {{0xe8343e36, 0xd4994637, 0xa0991168, 0x86a2d57e, 0xf0eba162, 0x00000003},
  {0x797324f1, 0xb11c5c0c, 0xa2cdd545, 0x71a0094f, 0xd51fbc6c}}
};

const xise_ec2m_curve xise_ec2m_k163 = {
  {GF2_163,
  {0x000000c9, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000008}},
  {0x00000001},
  {0x00000001},
  157, 163,
  "\x04\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x01\x08\xa2\xe0\xcc"
    "\x0d\x99\xf8\xa5\xef",
  {{0x5c94eee8, 0xde4e6d5e, 0xaa07d793, 0x7bbc11ac, 0xfe13c053, 0x00000002},
  {0xccdaa3d9, 0x0536d538, 0x321f2e80, 0x5d38ff58, 0x89070fb0, 0x00000002}}
};

const xise_ec2m_curve xise_ec2m_b233 = {
  {GF2_233,
  {0x00000001, 0x00000000, 0x00000400, 0x00000000, 0x00000000, 0x00000000,
   0x00000000, 0x00000200}},
  {0x7d8f90ad, 0x81fe115f, 0x20e9ce42, 0x213b333b, 0x0923bb58, 0x332c7f8c,
   0x647ede6c, 0x00000066},
  {0x61da9138, 0xe5f946d0, 0x52f21253, 0x71caaeea, 0xee31e06d, 0x7874e747,
   0xf85627b9, 0x00000187},
  159, 233,
  "\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x13"
    "\xe9\x74\xe7\x2f\x8a\x69\x22\x03\x1d\x26\x03\xcf\xe0\xd7",
  {{0x71fd558b, 0xf8f8eb73, 0x391f8b36, 0x5fef65bc, 0x39f1bb75, 0x8313bb21,
   0xc9dfcbac, 0x000000fa},
  {0x01f81052, 0x36716f7e, 0xf867a7ca, 0xbf8a0bef, 0xe58528be, 0x03350678,
   0x6a08a419, 0x00000100}}
};

const xise_ec2m_curve xise_ec2m_b283 = {
  {GF2_283,
  {0x000010a1, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
   0x00000000, 0x00000000, 0x08000000}},
  {0x3b79a2f5, 0xf6263e31, 0xa581485a, 0x45309fa2, 0xca97fd76, 0x19a0303f,
   0xa5a4af8a, 0xc8b8596d, 0x027b680a},
  {0xe9b9b3f6, 0x17442aed, 0x17c082ae, 0x304424ca, 0xa2fd220a, 0x9fb6f835,
   0xe8198308, 0x5792b1eb, 0x072bcc9c},
  271, 282,
  "\x03\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
    "\xff\xff\xef\x90\x39\x96\x60\xfc\x93\x8a\x90\x16\x5b\x04\x2a\x7c"
    "\xef\xad\xb3\x07",
  {{0x86b12053, 0xf8cdbecd, 0x80e2e198, 0x557eac9c, 0x2eed25b8, 0x70b0dfec,
   0xe1934f8c, 0x8db7dd90, 0x05f93925},
  {0xbe8112f4, 0x13f0df45, 0x826779c8, 0x350eddb0, 0x516ff702, 0xb20d02b4,
   0xb98fe6d4, 0xfe24141c, 0x03676854}}
};

const uint8_t xise_hec_test_order[21] =
    "\x40\x00\x00\x00\x00\x22\xff\x4c\x37\x31\x51\x2f\x7f\x33\x90\x4c"
    "\x5f\xe9\x86\xe6\x2a";

const uint8_t xise_ec166_order[21] =
    "\x40\x00\x00\x00\x00\x00\x00\x00\x00\x00\x0d\x9f\x6a\xe9\x0f\x72"
    "\x1e\x44\x87\x93\x0c";

const uint8_t xise_ec166_generator[45] =
    "\x04\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x00"
    "\x00\x00\x00\x00\x00\x00\x02\x03\x22\x5a\xff\x1c\x2d\x03\x53\x40"
    "\x80\x8f\x04\x0c\x21\xac\x66\x38\xff\x82\xe3\x8b\xd6";

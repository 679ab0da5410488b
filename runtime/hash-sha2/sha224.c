// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#define SHA2_BITS 224
#include "hash-sha2/digest_body.h"

// From FIPS 180-4, 5.3.2.
const sha_word xise_sha224_initial_state[8] = {
    0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939,
    0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4};

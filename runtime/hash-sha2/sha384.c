// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#define SHA2_BITS 384
#include "hash-sha2/digest_body.h"

// From FIPS 180-4, 5.3.4.
const sha_word xise_sha384_initial_state[8] = {
    0xcbbb9d5dc1059ed8, 0x629a292a367cd507, 0x9159015a3070dd17,
    0x152fecd8f70e5939, 0x67332667ffc00b31, 0x8eb44a8768581511,
    0xdb0c2e0d64f98fa7, 0x47b5481dbefa4fa4};

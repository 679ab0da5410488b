// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#define SHA2_BITS 512
#include "hash-hmac/drbg_body.h"

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#define SHA2_BITS 256
#include "hash-hmac/drbg_body.h"

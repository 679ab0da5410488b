// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#define SHA2_BITS 224
#include "hash-hmac/hmac_body.h"

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Translates Linux's error numbers into the C library's.

#include "host.h"

static int translated(long number) {
  switch (number) {
  case 36:
    return ENAMETOOLONG;
  case 38:
    return ENOSYS;
  case 39:
    return ENOTEMPTY;
  case 40:
    return ELOOP;
  case 75:
    return EOVERFLOW;
  case 84:
    return EILSEQ;
  case 95:
    return EOPNOTSUPP;
  case 116:
    return ESTALE;
  case 122:
    return EDQUOT;
  default: // The two agree up to ERANGE.
    return number <= ERANGE ? (int)number : EIO;
  }
}

int __xise_checked(long result) {
  return result >= 0 ? (int)result : fail(translated(-result));
}

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "common/backend.h"

#include <xise/common.h>

const char *xise_backend(void) {
#if XISE_BACKEND == XISE_CRF
  return "crf";
#elif XISE_BACKEND == XISE_MWORD
  return USES_BANKS ? "mword-xy" : "mword";
#elif defined(XISE_MMUL_PARTIAL)
  return "mmul-partial";
#elif XISE_BACKEND == XISE_MMUL
  return "mmul";
#else
  return "portable";
#endif
}

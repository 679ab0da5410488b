// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What all of libxise's headers share.

#ifndef XISE_COMMON_H
#define XISE_COMMON_H

#include <stddef.h>
#include <stdint.h>

// The results of a function that can fail. It then leaves zeros in its outputs.
#define XISE_OK 0
#define XISE_ERR_POINT (-1) // a peer's public key is not safe to use

#ifdef __GNUC__
#define XISE_CHECK_RESULT __attribute__((warn_unused_result))
#else
#define XISE_CHECK_RESULT
#endif

// The bound of an array parameter, in the form that C compilers check.
#ifdef __cplusplus
#define XISE_AT_LEAST(count) count
#else
#define XISE_AT_LEAST(count) static count
#endif

#ifdef __cplusplus
extern "C" {
#endif

// The field back end that was linked: "portable", "mmul" or "mmul-partial".
const char *xise_backend(void);

#ifdef __cplusplus
}
#endif

#endif

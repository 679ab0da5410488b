// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What all of libxise's headers share.

#ifndef XISE_COMMON_H
#define XISE_COMMON_H

#include <stddef.h>
#include <stdint.h>

// The release. The build reads it from here.
#define XISE_VERSION "0.1.0"

// The results of a function that can fail. It then leaves zeros in its outputs.
#define XISE_OK 0
#define XISE_ERR_POINT (-1)     // a peer's public key is not safe to use
#define XISE_ERR_SCALAR (-2)    // a private key is out of range
#define XISE_ERR_SIGNATURE (-3) // a signature does not verify
#define XISE_ERR_TAG (-4)       // a message's tag does not verify
#define XISE_ERR_LENGTH (-5)    // a length is out of range
#define XISE_ERR_ENCODING (-6)  // bytes are not in the format they should be
#define XISE_ERR_MODULUS (-7)   // a modulus is even, or is 1
#define XISE_ERR_INVERSE (-8)   // a number has no inverse
#define XISE_ERR_KEY (-9)       // a key is not set, or its parts do not fit
#define XISE_ERR_PEM (-10)      // a key is PEM text, and DER is wanted
#define XISE_ERR_FAULT (-11)    // a result failed its check, and was withheld
#define XISE_ERR_CURVE (-12)    // a curve's parameters are not valid
#define XISE_ERR_VERSION (-13)  // a format's version is unknown
#define XISE_ERR_PROTOCOL (-14) // a message is another protocol's
#define XISE_ERR_ORDER (-15)    // a context's functions are called out of order

// A file of <xise/keyfile.h> holds something other than what was asked for.
#define XISE_ERR_ENCRYPTED (-16)   // a key that needs a password
#define XISE_ERR_CERTIFICATE (-17) // a certificate, or a request for one
#define XISE_ERR_ALGORITHM (-18)   // a key of another algorithm
#define XISE_ERR_OTHER_CURVE (-19) // a key on another curve
#define XISE_ERR_NOT_PRIVATE (-20) // a public key
#define XISE_ERR_NOT_PUBLIC (-21)  // a private key
#define XISE_ERR_NO_KEY (-22)      // nothing, parameters, or other PEM blocks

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

// The field back end that was linked: "portable", "mmul", "mmul-partial",
// "mword", "mword-xy" or "crf".
const char *xise_backend(void);

// That of the binary fields: "portable" or "malu".
const char *xise_binary_backend(void);

#ifdef __cplusplus
}
#endif

#endif

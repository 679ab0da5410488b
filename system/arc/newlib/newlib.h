// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The settings of newlib, which its configure script would write.

#ifndef __NEWLIB_H__
#define __NEWLIB_H__ 1

#include <_newlib_version.h>

// printf and scanf have all of C99's conversions.
#define _WANT_IO_C99_FORMATS 1
#define _WANT_IO_LONG_DOUBLE 1
#define _WANT_IO_LONG_LONG 1

// As on RISC-V, and as POSIX asks.
#ifndef _CLOCKS_PER_SEC_
#define _CLOCKS_PER_SEC_ 1000000
#endif

// Facts of the target.
#define HAVE_INITFINI_ARRAY 1
#define _HAVE_LONG_DOUBLE 1
#define _LDBL_EQ_DBL 1

// newlib's defaults.
#define _ATEXIT_DYNAMIC_ALLOC 1
#define _FSEEK_OPTIMIZATION 1
#define _FVWRITE_IN_STREAMIO 1
#define _MB_LEN_MAX 1
#define _REENT_CHECK_VERIFY 1
#define _UNBUF_STREAM_OPT 1
#define _WIDE_ORIENT 1

#endif

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the C environment adds to the C library's <time.h>, which includes this.

#ifndef _SYS__CLOCKS_H
#define _SYS__CLOCKS_H

#ifdef __cplusplus
extern "C" {
#endif

#if __ISO_C_VISIBLE >= 2011
#define TIME_UTC 1
int timespec_get(struct timespec *, int);
#endif

#if __POSIX_VISIBLE >= 199309
#ifndef CLOCK_PROCESS_CPUTIME_ID
#define CLOCK_PROCESS_CPUTIME_ID ((clockid_t)2)
#endif
#ifndef CLOCK_MONOTONIC
#define CLOCK_MONOTONIC ((clockid_t)4)
#endif
int clock_gettime(clockid_t, struct timespec *);
#endif

#ifdef __cplusplus
}
#endif

#endif

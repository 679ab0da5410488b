// Prints a call's text and result, in a form that is the same for every C
// library.

#include <errno.h>
#include <stdio.h>

static const char *error_name(void) {
#define NAME(error)                                                            \
  case error:                                                                  \
    return #error;
  switch (errno) {
    NAME(EBADF)
    NAME(EEXIST)
    NAME(EFAULT)
    NAME(EINVAL)
    NAME(EIO)
    NAME(EISDIR)
    NAME(ELOOP)
    NAME(EMFILE)
    NAME(ENAMETOOLONG)
    NAME(ENOENT)
    NAME(ENOSPC)
    NAME(ENOTDIR)
    NAME(ENOTEMPTY)
    NAME(ENOTTY)
    NAME(EOVERFLOW)
    NAME(ESPIPE)
  default:
    return "another error";
  }
}

static inline void show_failure(const char *text, long long result) {
  printf("%s = %lld, %s\n", text, result, error_name());
}

#define SHOW(call) printf("%s = %lld\n", #call, (long long)(call))
#define FAILS(call) (errno = 0, show_failure(#call, (long long)(call)))

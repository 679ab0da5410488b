// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The output hook for xise-run and for the board example.

#include "selftest.h"
#include <unistd.h>

void selftest_putchar(char c) { (void)write(STDOUT_FILENO, &c, 1); }

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef XISE_CONSOLE_H
#define XISE_CONSOLE_H

// Writes out an unfinished line of stdout, and returns 0 if that worked. It is
// weak, and so null in a program that does not use our streams.
__attribute__((weak)) int __xise_flush_console(void);

#endif

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The initial values of the standard streams.

#ifndef XISE_CONSOLE_H
#define XISE_CONSOLE_H

#include <stdio.h>

int __xise_get_input(FILE *stream);
int __xise_put_output(char c, FILE *stream);
int __xise_put_error(char c, FILE *stream);

#define INPUT FDEV_SETUP_STREAM(NULL, __xise_get_input, NULL, __SRD)
#define OUTPUT FDEV_SETUP_STREAM(__xise_put_output, NULL, NULL, __SWR)
#define ERROR FDEV_SETUP_STREAM(__xise_put_error, NULL, NULL, __SWR)

#endif

// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What newlib's streams need beyond read and write. Every program that prints
// links this file, firmware too. So by itself it knows only the standard
// streams, and makes no system call.

#include <stdio.h>

#define NEEDS_XISE_RUN()

// NOLINTBEGIN(bugprone-suspicious-include)
#include "../files/close.c"
#include "../files/fstat.c"
#include "../files/isatty.c"
#include "../files/lseek.c"
// NOLINTEND(bugprone-suspicious-include)

__attribute__((used)) static int no_such_file(void) { return fail(EBADF); }

// With our open, descriptors.c takes the place of these.
__asm__(".irp name, __xise_close, __xise_fstat, __xise_lseek, "
        "__xise_no_terminal\n"
        ".weak \\name\n"
        ".set \\name, no_such_file\n"
        ".endr");

// Without buffers a fault loses no output. Only a program that uses a stream
// links this file, and it runs ahead of every constructor.
static void unbuffer(void) {
  (void)setvbuf(stdin, NULL, _IONBF, 0);
  (void)setvbuf(stdout, NULL, _IONBF, 0);
}

__attribute__((section(".preinit_array"),
               used)) static void (*const early)(void) = unbuffer;

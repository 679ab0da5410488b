// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The way from the entry point to main.

#include <stdlib.h>

void __libc_init_array(void);
int main(int argc, char **argv, char **envp);

_Noreturn void __xise_start(int argc, char **argv) {
  __libc_init_array();
  exit(main(argc, argv, argv + argc + 1));
}

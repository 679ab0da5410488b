// --check-ct finds no leak in writing a secret to a file, nor where the host
// fills memory that a secret has left its marks on.
// DEFINE: %{check} = -O2 %s -o %t.elf && xise-run --check-ct %t.elf %t.key \
// DEFINE:   && %run --check-ct %t.elf %t.key name | FileCheck %s \
// DEFINE:   && %run --check-ct %t.elf %t.key offset | FileCheck %s \
// DEFINE:   && %run --check-ct %t.elf %t.key link | FileCheck %s
// RUN: xise-clang -march=rv32ec %{check}
// RUN: xise-clang -march=rv64imac %{check}
// RUN: %arc %{check}

// A secret name or offset is one.
// CHECK: secret system call
// CHECK: status 123

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <xise/sim.h>

__attribute__((noinline)) static void mark_stack(void) {
  char area[2048] = {0};
  xise_ct_secret(area, sizeof area);
}

#define AFTER_A_SECRET(call) (mark_stack(), (call))

int main(int argc, char **argv) {
  static unsigned char key[2000];
  struct stat status;
  // The marks outlast getentropy.
  xise_ct_secret(key, sizeof key);
  if (AFTER_A_SECRET(getentropy(key, 256)))
    return 1;
  FILE *f = AFTER_A_SECRET(fopen(argv[1], "w+"));
  if (!f)
    return 2;
  if (argc > 2 && *argv[2] == 'n')
    xise_ct_secret(argv[1], 1);
  if (argc > 2 && *argv[2] == 'o')
    lseek(fileno(f), key[0], SEEK_SET);
  if (argc > 2 && *argv[2] == 'l')
    link(argv[1], (char *)key + sizeof key - 1);
  int failed = fwrite(key, 1, 30, f) != 30 || !fwrite(key, sizeof key, 1, f) ||
               AFTER_A_SECRET(fseek(f, 0, SEEK_END)) ||
               AFTER_A_SECRET(ftell(f)) != 2030 ||
               AFTER_A_SECRET(stat(argv[1], &status)) ||
               status.st_size != 2030 || AFTER_A_SECRET(time(NULL)) < 0;
  return fclose(f) || failed;
}

// C++ with the flags that the manual gives.
// RUN: xise-clang++ -march=rv32ec -fno-exceptions -fno-rtti \
// RUN:   -fno-threadsafe-statics %s -o %t.elf && xise-run %t.elf | FileCheck %s

#include <stdio.h>

struct Named {
  explicit Named(const char *name) : name(name) { printf("+%s ", name); }
  ~Named() { printf("-%s ", name); }
  virtual void greet() { printf("%s ", name); }
  const char *name;
};

Named global("global");

// CHECK: +global +static +local static -local -static -global
int main() {
  static Named once("static");
  Named local("local"), *pointer = &once;
  pointer->greet();
}

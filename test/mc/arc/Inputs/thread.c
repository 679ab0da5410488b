// An addend goes with a modifier, from the compiler and from assembly.

_Thread_local int own[4];

int third(void) { return own[2]; }

int *fourth(void) {
  int *address = 0;
  __asm__("add %0, r25, @own@tpoff+12" : "=r"(address));
  return address;
}

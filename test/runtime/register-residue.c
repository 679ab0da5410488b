// No word of a seed stays in a register, from where printf or an interrupt
// would copy it to the stack.
//
// RUN: xise-clang -march=rv32imc -O2 %s -lxise -o %t && xise-run %t

#include <string.h>
#include <xise/ed25519.h>

uint32_t saved[7];
void save_temporaries(void);
__asm__(".text\nsave_temporaries: la a0, saved\n"
        ".irp r,t0,t1,t2,t3,t4,t5,t6\n sw \\r, 0(a0)\n addi a0, a0, 4\n.endr\n"
        "ret");

int main(void) {
  _Alignas(4) static uint8_t seed[32] = "thirty-two bytes of secret seed";
  static uint8_t sk[64], pk[32];
  xise_ed25519_keypair(sk, pk, seed);
  save_temporaries();
  int found = 0;
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 7; j++)
      found += !memcmp(seed + 4 * i, &saved[j], 4);
  return found;
}

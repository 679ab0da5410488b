// For each five numbers of 11 words on standard input, which are POLY, A, B, C
// and D, writes A * (B + D) + C, A + B, and the first three words of A.

#include <stdio.h>
#include <xise/intrin.h>
#include <xise/sim.h>

int main(void) {
  uint32_t in[5][11], out[3][11];
  while (fread(in, sizeof in, 1, stdin)) {
    xise_ct_secret(in[1], sizeof in - sizeof in[0]);
    xise_malu_t a = xise_malu_ld(in[1], 11), b = xise_malu_ld(in[2], 11);
    xise_malu_t c = xise_malu_ld(in[3], 11), d = xise_malu_ld(in[4], 11);
    xise_malu_poly(xise_malu_ld(in[0], 11));
    xise_malu_st(out[0], xise_malu(a, b, c, d), 11);
    xise_malu_st(out[1], xise_malu_add(a, b), 11);
    xise_malu_st(out[2], xise_malu_ld(in[1], 3), 11);
    xise_ct_public(out, sizeof out);
    if (!fwrite(out, sizeof out, 1, stdout))
      return 1;
  }
  return fflush(stdout);
}

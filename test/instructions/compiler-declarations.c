// RUN: xise-clang -march=rv32i_xuser -fsyntax-only -ferror-limit=0 -Xclang -verify %s
// RUN: %arc+xuser -fsyntax-only -ferror-limit=0 -Xclang -verify %s
// RUN: xise-clang -march=rv32i_xuser -xc++ -fsyntax-only -ferror-limit=0 -Xclang -verify %s

#include <xise/instruction.h>

extern int variable;
struct pair {
  short a, b;
};

// expected-error@+1 {{an instruction's number must be an integer from 0 to 23}}
XISE_INSTRUCTION(24, 1, 1) void high(void) {}
// expected-error@+1 {{an instruction's number must be an integer from 0 to 23}}
XISE_INSTRUCTION(-1, 1, 1) void negative(void) {}
// expected-error@+1 {{an instruction's number must be an integer from 0 to 23}}
XISE_INSTRUCTION(0x100000000, 1, 1) void wraps(void) {}
// expected-error@+1 {{an instruction's number must be an integer from 0 to 23}}
XISE_INSTRUCTION(variable, 1, 1) void unknown(void) {}
// expected-error@+1 {{issue cycles must be an integer from 1 to 65535}}
XISE_INSTRUCTION(0, 0, 1) void instant(void) {}
// expected-error@+1 {{latency must be an integer from 4 to 65535}}
XISE_INSTRUCTION(0, 4, 3) void early(void) {}
// expected-error@+1 {{latency must be an integer from 1 to 65535}}
XISE_INSTRUCTION(0, 1, 65536) void late(void) {}

// expected-error@+1 {{'four' can have at most three operands}}
XISE_INSTRUCTION(0, 1, 1) void four(int a, int b, int c, int d) {}
// expected-error@+1 {{'many' can have at most three operands}}
XISE_INSTRUCTION(0, 1, 1) void many(int a, ...) {}
// expected-error@+1 {{an operand of type 'long long' fits no register}}
XISE_INSTRUCTION(0, 1, 1) void wide(long long a) {}
// expected-error@+1 {{an operand of type 'struct pair' fits no register}}
XISE_INSTRUCTION(0, 1, 1) void record(struct pair a) {}
// expected-error@+1 {{a result of type 'double' fits no register}}
XISE_INSTRUCTION(0, 1, 1) double real(void) { return 0; }
// expected-error@+2 {{the first of three operands shares its register}}
XISE_INSTRUCTION(0, 1, 1)
int mixed(xise_crf_t a, int b, int c) { return a[0]; }
// expected-error@+1 {{XISE_IMMEDIATE is only for the last operand}}
XISE_INSTRUCTION(0, 1, 1) void first(XISE_IMMEDIATE int a, int b) {}
// expected-error@+1 {{XISE_IMMEDIATE is only for the last operand}}
XISE_INSTRUCTION(0, 1, 1) void pointer(XISE_IMMEDIATE int *a) {}
// expected-error@+1 {{an instruction's name is also its mnemonic}}
XISE_INSTRUCTION(0, 1, 1) void größe(void) {}

// expected-error@+1 {{XISE_IMMEDIATE is only for an instruction's operand}}
XISE_IMMEDIATE int no_operand;
// expected-error@+1 {{XISE_STATE is only for a variable at file scope}}
XISE_STATE static int hidden;
// expected-error@+1 {{XISE_STATE is only for a variable at file scope}}
XISE_STATE const int fixed = 0;

XISE_INSTRUCTION(0, 1, 1)
int shift(int x, XISE_IMMEDIATE unsigned char by) { return x << by; }
XISE_INSTRUCTION(1, 1, 1) int nested(int x, int by) { return shift(x, by); }

int calls(int x) {
  // expected-error@+1 {{XISE_STATE is only for a variable at file scope}}
  XISE_STATE int local;
  x = shift(x, 31) + shift(x, sizeof(struct pair));
  // expected-error@+1 {{of 'shift' must be an integer constant from 0 to 31}}
  x = shift(x, 32);
  // expected-error@+1 {{of 'shift' must be an integer constant from 0 to 31}}
  x = shift(x, x);
  // expected-warning@+2 {{changes value}}
  // expected-error@+1 {{of 'shift' must be an integer constant from 0 to 31}}
  return shift(x, 257);
}

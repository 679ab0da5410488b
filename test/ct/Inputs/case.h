// Small programs that leak, each with a twin that does not. A comment that
// starts with "leak:" stands on the line to blame, and names the findings.

#ifndef CASE_H
#define CASE_H

#include <stdint.h>
#include <string.h>
#include <xise/ct.h>
#include <xise/intrin.h>
#include <xise/sim.h>

// The harness fills it, and marks it secret.
extern uint32_t key[8];
extern _Alignas(4) uint8_t table[256];
extern volatile uint32_t sink;

void touch(void);

// table[index], by reading all of the table.
uint32_t scan(uint32_t index);

#define CASE(name) void case_##name(void)

// The leak that shows whether a value is still known to be secret.
#define USE(value) (sink = MENDED ? scan(value) : table[(uint8_t)(value)])

#endif

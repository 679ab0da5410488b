# RUN: %python %s %t
"""--check-ct finds a secret index into the program's memory, by whatever way a body computes it."""

import subprocess
import sys
from pathlib import Path

from harness.toolchain import build, core

LEAKS = [
    "return p[secret & 3];",
    "p[secret & 3] = 0; return 0;",
    "return p[p[7] & 3];",
    "return p[box[secret & 3]];",
    "return p[kept.word & 3];",
    "return p[twice(secret & 1, open)];",
    "uint32_t a[4] = {0}; a[open & 3] = secret & 3; return p[a[open + 4 & 3 ^ open >> 8]];",
    "uint32_t a[4] = {0}; a[secret & 3] = 1; return p[a[open & 3]];",
    "uint32_t a[4] = {0}; memcpy(a, p + 7, 4 * open); return p[a[open >> 1] & 3];",
    "p[open] = secret & 3; return p[p[open >> 8 | 1]];",
    "memset(p, 0, secret & 7); return 0;",
    "memmove(p, p + (secret & 3), 4 * open); return 0;",
    "return p[(uint32_t)((unsigned _BitInt(200))secret << (open + 100) >> 101) & 3];",
    "return kept.pointer[secret & 1];",
    "return *(secret & 1 ? p : kept.pointer + 2);",
    "return p[secret > open - 1 ? 3 : secret];",
    "uint32_t n = 0; while (secret >= 10) secret /= 10, n++; return p[n];",
    "uint32_t n = 0; while (n < 7 * open && !(secret >> n & 1)) n++; return p[n];",
    "uint32_t n = 0; for (int i = 4 * open; i; i /= 2) if (p[n + i] <= secret) n += i; return n;",
    "uint32_t n = 0; if (secret & 2) n = p[5] = p[6]; return p[n];",
    "uint32_t a[4] = {0}; if (secret & 2) a[open & 3] = 3; return p[a[open >> 2 & 3]];",
    "uint32_t a[4] = {0}; if (secret & 2) memset(a, 1, open & 7); return p[a[open >> 2 & 3] & 3];",
    "if (secret & 2) kept.pointer = p + p[6]; return *kept.pointer;",
    "for (uint32_t i = 0; i < 3 * open; i++) if (~secret >> i & 1) *p++ = 0; return 0;",
]
SAFE = [
    "return box[secret & 3] + p[open];",
    "return p[open] + p[7];",
    "return *kept.pointer++ + kept.word;",
    "return p[twice(open, open)] + twice(secret, open);",
    "uint32_t a[4] = {1, 2}; a[open] = secret; return p[a[open >> 1]] + a[secret & 3];",
    "uint32_t a = p[0], b = p[1]; return secret & 1 ? a : b;",
    "xise_crf_t v = *(xise_crf_t *)p; return v[secret & 3];",
    "if (secret) for (uint32_t i = 0; i < 4 * open; i++) p[i] ^= p[i + 1]; return *kept.pointer++;",
    "uint32_t x = 0; for (uint32_t i = 0; i < 8 * open; i++) if (secret >> i & 1) x ^= p[i]; "
    "return x;",
    "uint32_t i = 0; while (i < 8 * open && p[i] != secret) i++; return i;",
    "p[7] = 0; return secret + p[p[open + 6]];",
    "for (uint32_t i = 0; i < open; i++) p[i] = secret & 1 ? p[i] - 5 : p[i] * p[i + 1]; return 0;",
]

HEAD = """#include <string.h>
#include <xise/context.h>
#include <xise/instruction.h>
#include <xise/sim.h>
XISE_STATE struct { uint32_t *pointer, word; } kept;
static const uint8_t box[] = {2, 0, 3, 1};
static uint32_t twice(uint32_t x, uint32_t n) {
  return n ? twice(x, n - 1) ^ twice(x, n / 2) / 2 : x;
}
XISE_INSTRUCTION(0, 1, 1) void aim(uint32_t *p) { kept.pointer = p; }
XISE_INSTRUCTION(1, 1, 1) void keep(uint32_t x) { kept.word = x, kept.pointer++; }
XISE_INSTRUCTION(2, 1, 1) uint32_t own(uint32_t *p, uint32_t secret, uint32_t open) { BODY }
volatile uint32_t one = 1, sink;
xise_context context;
int main(void) {
  uint32_t p[8] = {[7] = one};
  xise_ct_secret(p + 7, 4);
  aim(p), keep(p[7]);
  // Another task uses the state.
  xise_context_save(&context);
  aim(p + 3), keep(p[7] + 1);
  xise_context_restore(&context);
  sink = own(p, p[7], one);
}
"""

source = Path(sys.argv[1] + ".c")
for index, body in enumerate(LEAKS + SAFE):
    source.write_text(HEAD.replace("BODY", body))
    base = "em" if index % 2 else "rv32imc"
    _, program = build(sys.argv[1], *core(base, "xuser"), "-O1", "-w", source)
    result = subprocess.run(["xise-run", "--check-ct", program], capture_output=True, text=True)
    assert result.returncode == (123 if body in LEAKS else 0), (body, result.stderr)
    assert ("secret address" in result.stderr) == (body in LEAKS), (body, result.stderr)

# RUN: %python %s %t
"""--check-ct finds a secret index into the program's memory, by whatever way a body computes it."""

import re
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
]
SAFE = [
    "return box[secret & 3] + p[open];",
    "return p[open] + p[7];",
    "return *kept.pointer++ + kept.word;",
    "return p[twice(open, open)] + twice(secret, open);",
    "uint32_t a[4] = {1, 2}; a[open] = secret; return p[a[open >> 1]] + a[secret & 3];",
    "return *(secret & 1 ? p : kept.pointer + 2);",
    "p[7] = 0; return secret + p[p[open + 6]];",
    "for (uint32_t i = 0; i < open; i++) p[i] = secret & 1 ? p[i] - 5 : p[i + 1]; return 0;",
]

BODIES = LEAKS + SAFE
text = """#include <string.h>
#include <xise/instruction.h>
#include <xise/sim.h>
XISE_STATE struct { uint32_t *pointer, word; } kept;
static const uint8_t box[] = {2, 0, 3, 1};
static uint32_t twice(uint32_t x, uint32_t n) {
  return n ? twice(x, n - 1) ^ twice(x, n / 2) / 2 : x;
}
XISE_INSTRUCTION(23, 1, 1) void keep(uint32_t x) { kept.word = x, kept.pointer++; }
XISE_INSTRUCTION(22, 1, 1) void aim(uint32_t *p) { kept.pointer = p; }
volatile uint32_t one = 1, sink;
"""
for number, body in enumerate(BODIES):
    text += (f"XISE_INSTRUCTION({number}, 1, 1) uint32_t own{number}(uint32_t *p, uint32_t secret, "
             f"uint32_t open) {{ {body} }}\n")
text += "int main(void) {\n"
first_line = text.count("\n") + 1
for number in range(len(BODIES)):
    text += ("{ uint32_t p[8] = {[7] = one}; xise_ct_secret(p + 7, 4); aim(p); keep(p[7]); "
             f"sink = own{number}(p, p[7], one); }}\n")
source = Path(sys.argv[1] + ".c")
source.write_text(text + "}\n")

for base in "rv32imc", "em":
    _, program = build(sys.argv[1], *core(base, "xuser"), "-O1", "-g", "-w", source)
    result = subprocess.run(["xise-run", "--check-ct", program], capture_output=True, text=True)
    lines = re.findall(r"secret address.*\.c:(\d+)", result.stderr)
    found = {BODIES[int(line) - first_line] for line in lines}
    assert result.returncode == 123 and found == set(LEAKS), (found ^ set(LEAKS), result.stderr)

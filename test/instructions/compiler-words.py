# RUN: %python %s %t
"""Logic on 64 bits and narrow saturating sums select instructions on words, and agree with GCC."""

import random
import re
import sys
from pathlib import Path

from harness.tiers import tier
from harness.toolchain import VERIFY, build_for_host, core, run

stem = sys.argv[1]
FUNCTIONS = 30

HEAD = """
#include <stdio.h>
#include <xise/instruction.h>
typedef uint32_t u32;
typedef uint64_t u64;
XISE_INSTRUCTION(0, 1, 1) u32 chi(u32 a, u32 b, u32 c) { return a ^ (~b & c); }
XISE_INSTRUCTION(1, 1, 1)
u32 funnel(u32 a, u32 b, XISE_IMMEDIATE unsigned n) { return ((u64)a << 32 | b) >> n; }
XISE_INSTRUCTION(2, 1, 1) int32_t clip(int32_t x, XISE_IMMEDIATE unsigned n) {
  int32_t most = (1u << n) - 1;
  return x < ~most ? ~most : x > most ? most : x;
}
XISE_INSTRUCTION(3, 1, 1) u32 byte(int32_t x) { return x < 0 ? 0 : x > 255 ? 255 : x; }
static inline int clamp(int x, int low, int high) { return x < low ? low : x > high ? high : x; }
static inline u64 join(u64 a, u64 b, int n) { return a << n | b >> (64 - n); }
"""
MAIN = """
int main(void) {
  u64 x[3] = {1, 2, 3};
  for (unsigned i = 0; i < 50 * sizeof all / sizeof *all; i++) {
    for (int j = 0; j < 3; j++)
      x[j] = join(x[j], x[j], 23) * 0x9e3779b97f4a7c15 + i;
    u64 result = all[i / 50](x[0], x[1], x[2]);
    printf("%lx %lx\\n", (unsigned long)(u32)result, (unsigned long)(result >> 32));
  }
}
"""
STATEMENTS = [
    "{x} ^= ~{y} & {z};", "{x} ^= {y} << {n};", "{x} ^= {y} >> {n};", "{x} += {y} | {z};",
    "{x} ^= (int64_t){y} >> {n};", "{x} = join({x}, {x}, {n});", "{x} ^= join({y}, {z}, {n});",
    "{x} ^= {y} & 0xff0f00000001;", "{x} ^= (u64)(u32){y} * (u32){z} >> 32;",
    "if ({y} >> {n} & 1) {x} = {x} / 3 ^ {z};", "for (int i = {y} & 3; i--;) {x} ^= {x} << {n};",
    "{x} += clamp((int16_t){y} {sign} (int16_t){z}, -32768, 32767);",
    "{x} += clamp((int8_t){y} {sign} (int8_t){z}, -128, 127);",
    "{x} += clamp((uint8_t){y} {sign} (uint8_t){z}, 0, 255);",
]


def function(rng, number):
    body = " ".join(rng.choice(STATEMENTS).format(
        **dict(zip("xyz", rng.sample("abc", 3))), sign=rng.choice("+-"),
        n=rng.choice([1, 31, 32, 33, 63, rng.randint(1, 63)])) for _ in range(6))
    return f"u64 f{number}(u64 a, u64 b, u64 c) {{ {body} return a ^ b ^ c; }}\n"


source = Path(stem + ".c")
for seed in range(tier(1, 30)):
    rng = random.Random(seed)
    source.write_text(HEAD + "".join(function(rng, number) for number in range(FUNCTIONS))
                      + "u64 (*volatile all[])(u64, u64, u64) = {"
                      + ", ".join(f"f{number}" for number in range(FUNCTIONS)) + "};" + MAIN)
    expected = run(*build_for_host(stem + ".host", "-w", source))
    for base in "rv32im", "em":
        run("xise-clang", *core(base, "xuser"), "-O2", "-g", "-w", *VERIFY, source, "-o", stem)
        assert run("xise-run", stem) == expected, (seed, base)
        listing = run("xise-llvm-objdump", "-d", stem)
        assert {"chi", "funnel", "clip"} <= set(re.findall(r"user.(\w+)", listing)), (seed, base)

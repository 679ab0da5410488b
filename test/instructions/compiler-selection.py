# RUN: %python %s %t
"""Selection finds a random body in a rewritten form, and never takes a near miss for it.

Each instruction is a random expression. Plain C computes it with its operands commuted and
renamed, and again with one part changed. The host's GCC gives the results.
"""

import random
import re
import sys
from pathlib import Path

from harness.tiers import tier
from harness.toolchain import VERIFY, build_for_host, core, run

stem = sys.argv[1]

COMMUTING = ["({} + {})", "({} * {})", "({} & {})", "({} | {})", "({} ^ {})", "(u32)({} == {})",
             "(u32)((uint64_t){} * {} >> 32)"]
ORDERED = ["({} - {})", "({} << {} % 32)", "({} >> {} % 32)", "(u32)({} < {})",
           "(u32)((int32_t){} < (int32_t){})", "({} / ({} | 1))", "({} & ~{})"]
UNARY = ["~{}", "-({})", "(u32)(uint8_t){}", "(u32)(int16_t){}", "__builtin_bswap32({})",
         "(u32)box[{} % 8]", "(u32)__builtin_popcount({})",
         *(form.replace("N", str(count)) for count in (1, 5, 16, 31)
           for form in ("({} << N)", "({} >> N)", "(u32)((int32_t){} >> N)", "ror({}, N)"))]
CHOICES = ["({} & 4 ? {} : {})", "((int32_t){} < 0 ? {} : {})"]
CONSTANTS = ["1u", "3u", "255u", "0x80000000u", "0x9e3779b9u", "0xfffffffeu"]
KINDS = [COMMUTING, ORDERED, UNARY, CHOICES, CONSTANTS, ["a", "b", "c"]]
INSTRUCTIONS = 24

HEAD = """
#include <stdio.h>
#include <xise/instruction.h>
typedef uint32_t u32;
static const uint8_t box[8] = {3, 200, 7, 0, 91, 14, 255, 66};
static inline u32 ror(u32 x, int n) { return x >> n | x << (32 - n); }
"""
MAIN = """
int main(void) {
  static const u32 edges[] = {0, 1, 2, 4, 31, 32, 255, 0x7fffffff, 0x80000000, -2u, -1u};
  for (unsigned f = 0; f < sizeof all / sizeof *all; f++) {
    u32 hash = 0, state = f;
    for (int round = 0; round < 400; round++) {
      u32 x[3];
      for (int i = 0; i < 3; i++) {
        state = state * 1664525 + 1013904223;
        x[i] = state >> 31 ? edges[(state >> 8) % 11] : state ^ state << 13;
      }
      hash = ror(hash, 3) * 33 + all[f](x[0], x[1], x[2]);
    }
    printf("%u %lx\\n", f, (unsigned long)hash);
  }
}
"""


def invent(rng, size):
    if size == 0:
        return [rng.choice(KINDS[-1] * 6 + CONSTANTS)]
    form = rng.choice(rng.choices(KINDS[:4], [8, 3, 6, 2])[0])
    sizes = [0] * form.count("{}")
    for _ in range(size - 1):
        sizes[rng.randrange(len(sizes))] += 1
    return [form, *(invent(rng, each) for each in sizes)]


def write(tree, names="abc", rng=None):
    form, *operands = tree
    if form in KINDS[-1]:
        return names["abc".index(form)]
    if rng and form in COMMUTING:
        rng.shuffle(operands)
    return form.format(*(write(operand, names, rng) for operand in operands))


def change(rng, tree):
    form, *operands = tree
    if operands and rng.random() < 0.6:
        index = rng.randrange(len(operands))
        operands[index] = change(rng, operands[index])
    else:
        form = rng.choice([other for kind in KINDS for other in kind
                           if other != form and other.count("{}") == len(operands)])
    return [form, *operands]


def program(rng):
    parts, functions = [HEAD], []
    for number in range(INSTRUCTIONS):
        tree = invent(rng, rng.randint(3, 7))
        used = sorted(set(re.findall(r"\b[abc]\b", write(tree)))) or ["a"]
        parts.append(f"XISE_INSTRUCTION({number}, 1, 1) u32 own{number}("
                     f"{', '.join('u32 ' + name for name in used)}) {{ return {write(tree)}; }}")
        for name, variant in ("same", tree), *((f"near{i}_", change(rng, tree)) for i in range(3)):
            functions.append(f"{name}{number}")
            parts.append(f"u32 {functions[-1]}(u32 a, u32 b, u32 c) "
                         f"{{ return {write(variant, rng.sample('abc', 3), rng)}; }}")
    return "\n".join([*parts, f"u32 (*volatile all[])(u32, u32, u32) = {{{', '.join(functions)}}};",
                      MAIN])


def is_selected(listing, function):
    """Whether it is one instruction of the user's, or so short that it needs none."""
    text = re.search(rf"^{function}:.*?\.size", listing, re.M | re.S)[0]
    work = re.findall(r"^\t(?!mv|ret)([a-z]+)", text, re.M)
    return work == ["user"] or "user" not in work and len(work) <= 3


source, found = Path(stem + ".c"), []
for seed in range(tier(2, 60)):
    source.write_text(program(random.Random(seed)))
    expected = run(*build_for_host(stem + ".host", "-w", source))
    for base in "rv32im", "em":
        flags = [*core(base, "xuser"), "-O2", "-w", *VERIFY]
        run("xise-clang", *flags, source, "-o", stem)
        assert run("xise-run", stem) == expected, (seed, base)
    listing = run("xise-clang", *core("rv32im", "xuser"), "-O2", "-w", "-S", source, "-o", "-")
    found += [is_selected(listing, f"same{number}") for number in range(INSTRUCTIONS)]

print(f"{sum(found)} of {len(found)} became one instruction")
assert sum(found) >= 0.95 * len(found)

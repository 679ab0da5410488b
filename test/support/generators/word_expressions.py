"""Random expressions of the type uint32_t, which are defined for all values.

An expression is a tree, so that it can be written again with its commuting operands in another
order, or with one small fault.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

# The table that LOOK_UP reads.
TABLE = "static const uint8_t box[16] = {12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2};\n"
LOOK_UP = "(uint32_t)box[{0} & 15]"
COMMUTING = [*(f"({{0}} {sign} {{1}})" for sign in "+*&|^"), "(uint32_t)({0} == {1})"]
COMPARISONS = ["{0} < {1}", "{0} <= {1}", "(int32_t){0} < (int32_t){1}"]
# The forms of one family take the same operands, and are easily mistaken for each other. In a form,
# {n} is a count from 1 to 31.
FAMILIES = [
    [*COMMUTING, "({0} - {1})", "({0} & ~{1})"],
    ["({0} << {n})", "({0} >> {n})", "(uint32_t)((int32_t){0} >> {n})",
     "({0} << {n} | {0} >> (32 - {n}))"],
    ["({0} << ({1} & 31))", "({0} >> ({1} & 31))", "({0} >> ({1} & 15))"],
    ["~{0}", "(uint32_t)(int8_t){0}", "(uint32_t)(uint8_t){0}", "(uint32_t)(int16_t){0}", LOOK_UP],
    [f"({comparison} ? {{2}} : {{0}})" for comparison in COMPARISONS],
]
WEIGHTS = [8, 5, 1, 2, 1]
# On a core, these may be calls of the library.
COSTLY = ["({0} / ({1} | 1))", "({0} % ({1} | 1))",
          "(uint32_t)((int32_t){0} / (int32_t)({1} % 99 + 1))",
          "(uint32_t)((int32_t)({0} | 1) % ((int32_t)({1} >> 1 | 1) * -1))",
          "(uint32_t)((uint64_t){0} * {1} >> 32)", "(uint32_t)__builtin_popcount({0})",
          "(uint32_t)__builtin_clz({0} | 1)", "(uint32_t)__builtin_ctz({0} | 1u << 31)",
          "__builtin_bswap32({0})"]


@dataclass(frozen=True)
class Expression:
    form: str
    operands: tuple["Expression", ...] = ()
    count: int = 0

    def text(self, **names: str) -> str:
        """With other text in place of some of its leaves."""
        if not self.operands:
            return names.get(self.form, self.form)
        return self.form.format(*(x.text(**names) for x in self.operands), n=self.count)

    def is_lanewise(self) -> bool:
        """Whether its leaves may be vectors, as it has no conversion and no condition."""
        return not any(mark in self.text() for mark in ("_t)", "?"))

    def commuted(self, rng: random.Random) -> "Expression":
        operands = [x.commuted(rng) for x in self.operands]
        if self.form in COMMUTING:
            rng.shuffle(operands)
        return replace(self, operands=tuple(operands))

    def mistaken(self, rng: random.Random) -> "Expression":
        """With one operation, count, constant or order of operands changed."""
        if not self.operands:
            return Expression(f"({self.form} ^ 1u << {rng.randrange(32)})"
                              if self.form.startswith("0x") else "0x1u")
        if rng.random() < 0.6:
            operands = list(self.operands)
            which = rng.randrange(len(operands))
            operands[which] = operands[which].mistaken(rng)
            return replace(self, operands=tuple(operands))
        [family] = [forms for forms in FAMILIES if self.form in forms]
        other = rng.choice([form for form in family if form != self.form])
        faults = [replace(self, form=other)]
        if "{n}" in self.form:
            faults.append(replace(self, count=self.count % 31 + 1))
        elif len(self.operands) > 1 and self.form not in COMMUTING:
            faults.append(replace(self, operands=self.operands[::-1]))
        return rng.choice(faults)


def expression(rng: random.Random, leaves: Sequence[str], depth: int,
               may_be_costly: bool = False) -> Expression:
    if depth == 0:
        constant = rng.choice([1, 0xff, 2**31, 2**32 - 1, rng.getrandbits(32)])
        return Expression(rng.choice(leaves) if leaves and rng.random() < 0.85
                          else f"{constant:#x}u")
    is_costly = may_be_costly and rng.random() < 0.2
    form = rng.choice(COSTLY if is_costly else rng.choices(FAMILIES, WEIGHTS)[0])
    depths = [depth - 1, *(rng.randrange(depth) for i in (1, 2) if f"{{{i}}}" in form)]
    return Expression(form, tuple(expression(rng, leaves, d, may_be_costly) for d in depths),
                      rng.randint(1, 31))

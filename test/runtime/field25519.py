# RUN: %python %s %t
"""The field against Python's integers, on the values whose carries random keys never reach."""

import itertools
import random
import sys

from runtime_targets import HOSTS, TARGETS, build_against
from toolchain import ROOT, run

P = 2**255 - 19
rng = random.Random(25519)

edges = [0, 1, 18, 19, 2**224 - 1, 2**224, 2**225, 3 * 2**224, P - 1, P, 2**255 - 1, 2**255,
         2**255 + 2**224, 2**255 + 2**225, 2 * P - 1, 2 * P, 2**256 - 2**224, 2**256 - 1]


def extreme_limbs():
    limbs = [0, 1, 2, 0xffff, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff, rng.getrandbits(32)]
    return sum(rng.choice(limbs) << 32 * i for i in range(8))


pairs = list(itertools.product(edges, edges))
pairs += [(extreme_limbs(), extreme_limbs()) for _ in range(200)]
data = b"".join(x.to_bytes(32, "little") for pair in pairs for x in pair)

for name in [*TARGETS, *HOSTS]:
    factor = 2**256 if "xmmul" in name else 1
    inverse = pow(factor, -1, P)
    program = build_against(name, ROOT / "test/runtime/Inputs/field25519.c", sys.argv[1])
    for (a, b), line in zip(pairs, run(*program, stdin=data).splitlines(), strict=True):
        results = [int(word, 16) for word in line.split()]
        expected = [a * b * inverse, a * a * inverse, a - b, a + 121666 * b, a * factor,
                    a * inverse, a + b, a - b]
        assert [x % P for x in results] == [x % P for x in expected], (name, hex(a), hex(b))
        assert results[5] < P, (name, hex(a))

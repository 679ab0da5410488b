"""Times the bank allocation pass on seeded modules whose arrays are read in pairs."""

import argparse
import random
import sys
import time
from typing import NamedTuple

from common import Failure, run

LOOP = """
define i32 @f{number}() "target-features"="+xy" {{
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %p = getelementptr inbounds i32, ptr @g{pair.first}, i32 %i
  %q = getelementptr inbounds i32, ptr @g{pair.second}, i32 %i
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %product = mul i32 %x, %y
  %total = add i32 %sum, %product
  %next = add nuw i32 %i, 1
  %done = icmp eq i32 %next, {pair.turns}
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %total
}}"""


class Array(NamedTuple):
    size: int
    is_constant: bool


class Pair(NamedTuple):
    first: int
    second: int
    turns: int


class Graph(NamedTuple):
    arrays: list[Array]
    pairs: list[Pair]
    room: tuple[int, int]


def graph(seed: int, objects: int) -> Graph:
    """Each pair is a dot product, and the banks hold from a fifth of the bytes to all of them."""
    rng = random.Random(seed)
    arrays = [Array(4 * rng.randint(100, 500), rng.random() < 0.3) for _ in range(objects)]
    pairs = []
    for _ in range(rng.randint(objects, 2 * objects)):
        first, second = rng.sample(range(objects), 2)
        pairs.append(Pair(first, second, rng.randint(8, 100)))
    words = sum(array.size for array in arrays) // 4
    x, y = (4 * int(words * rng.uniform(0.1, 0.6)) for _ in "XY")
    return Graph(arrays, pairs, (x, y))


def module(problem: Graph) -> bytes:
    lines = ['target triple = "arc-unknown-elf"']
    lines += [f"@g{number} = {'constant' if array.is_constant else 'global'} "
              f"[{array.size // 4} x i32] zeroinitializer, align 4"
              for number, array in enumerate(problem.arrays)]
    lines += [LOOP.format(number=number, pair=pair) for number, pair in enumerate(problem.pairs)]
    return "\n".join(lines).encode()


def allocate(problem: Graph) -> str:
    return run("xise-opt", "-passes=xy-banks", "-S", f"-xy-x-size={problem.room[0]}",
               f"-xy-y-size={problem.room[1]}", stdin=module(problem))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--objects", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    if options.objects < 2 or options.seeds < 1:
        parser.error("it takes two objects and one seed at least")
    for seed in range(options.seeds):
        problem = graph(seed, options.objects)
        start = time.perf_counter()
        allocate(problem)
        print(f"seed {seed}: {options.objects} objects, {len(problem.pairs)} pairs, "
              f"{time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")

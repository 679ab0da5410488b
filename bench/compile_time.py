"""Measures how the compiler's processor time and memory grow with a function's size.

Each program is compiled at one size and at ten times that. The growth is net of an empty file's
cost, so the compiler's start-up hides none of it.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from common import Failure, Row, table, target_flags, tuned_flags

FACTOR = 10
I5 = tuned_flags("rv32imc_xmmul_xmalu_xcrf_xmword_xpresent", "i5")
E2 = tuned_flags("rv32ec_xmmul", "e2")
UNTUNED = target_flags("rv32imc_xmmul")
EM = target_flags("em+xmmul+xcrf+xmword+xpresent")
EM9D = target_flags("em9d")


def block(statement: str, before: str = "", after: str = "") -> Callable[[int], str]:
    """One block, in which {i}, {j} and {k} walk through 29 numbers at different paces.

    {n} counts the statements, so that a result stored there is never dead.
    """
    def source(size: int) -> str:
        lines = [statement.format(n=n, i=n % 29, j=(7 * n + 1) % 29, k=(3 * n + 2) % 29)
                 for n in range(size)]
        return "\n".join(["#include <xise/intrin.h>",
                          "void f(uint32_t (*a)[8], uint32_t (*r)[8], const uint32_t *n) {",
                          before, *lines, after, "}"])
    return source


def dot(first: str, second: str) -> str:
    return f"int s = 0; for (int i = 0; i < n; i++) s += {first}[i] * {second}[i]; return s;"


def arrays(size: int) -> list[str]:
    return [f"int a{n}[16], b{n}[16]; void g{n}(void);" for n in range(size)]


def choice(size: int, assignments: str) -> list[str]:
    """The calls keep the optimiser from making a table of the cases."""
    cases = [f"case {n}: g{n}(); {assignments.format(n=n)} break;" for n in range(size)]
    return ["switch (k) {", *cases, "default: return 0; }"]


def two_choices(size: int) -> str:
    return "\n".join([*arrays(size), "int f(int k, int n) { int *x, *y;",
                      *choice(size, "x = a{n}; y = b{n};"), dot("x", "y"), "}"])


def choice_and_calls(size: int) -> str:
    return "\n".join([*arrays(size), "__attribute__((noinline)) int f(int *y, int k, int n) {",
                      "int *x;", *choice(size, "x = a{n};"), dot("x", "y"), "}",
                      *(f"int h{n}(int k, int n) {{ return f(b{n}, k, n); }}"
                        for n in range(size))])


def chain_of_calls(size: int) -> str:
    """Each function may replace both pointers before it hands them on."""
    head = "__attribute__((noinline)) int f{n}(int *x, int *y, int k, int n)".format
    return "\n".join([*arrays(size), head(n=size), "{", dot("x", "y"), "}",
                      *(f"{head(n=n)} {{ if (k == {n}) x = a{n}, y = b{n}; "
                        f"return f{n + 1}(x, y, k, n); }}" for n in reversed(range(size)))])


mmul = block("__builtin_mmul(a[{i}], a[{j}], a[{k}], n, 8);")
mmul_partial = block("__builtin_mmul_partial(a[{i}], a[{j}], a[{k}], n, 8);")
malu_in_registers = block(
    "v[{i} % 8] = xise_malu(v[{j} % 8], v[{k} % 8], v[{i} % 8], xise_malu_zero());",
    "xise_malu_t v[8];" + "".join(f"v[{n}] = xise_malu_ld(a[{n}], 6);" for n in range(8)),
    "".join(f"xise_malu_st(a[{n}], v[{n}], 6);" for n in range(8)))
malu_in_memory = block(
    "xise_malu_st(r[{n}], xise_malu_add(xise_malu_ld(a[{j}], 2), xise_malu_ld(a[{k}], 2)), 2);")
crf = block("__builtin_crf_st(r[{n}], __builtin_crf_addc(__builtin_crf_ld(a[{j}]), "
            "__builtin_crf_ld(a[{k}])));")
mword = block("__builtin_mword(a[{j}][0]); r[{n}][0] = __builtin_shacc();")
present = block("__builtin_enc64(a[{j}][0], a[{k}][0]); r[{n}][0] = __builtin_keysch(n[{i}]);")
windows = block("__builtin_agu_write(0, __builtin_agu_read(1) + a[{i}][0]);")


class Program(NamedTuple):
    source: Callable[[int], str]
    flags: list[str]
    # The smaller count of statements, or of pairs of arrays.
    size: int = 3000


PROGRAMS = {
    "mmul-i5": Program(mmul, I5),
    "mmul-e2": Program(mmul, E2),
    "mmul-untuned": Program(mmul, UNTUNED),
    "mmul-em": Program(mmul, EM),
    "partial-i5": Program(mmul_partial, I5),
    "partial-em": Program(mmul_partial, EM),
    "malu-registers": Program(malu_in_registers, I5),
    "malu-memory": Program(malu_in_memory, I5, 500),
    "crf-i5": Program(crf, I5, 1000),
    "crf-em": Program(crf, EM, 1000),
    "mword-i5": Program(mword, I5, 1000),
    "mword-em9d": Program(mword, EM9D, 1000),
    "present-i5": Program(present, I5, 1000),
    "present-em9d": Program(present, EM9D, 1000),
    "windows-em9d": Program(windows, EM9D),
    "arrays-chosen": Program(two_choices, EM9D, 300),
    "huge-switch-em9d": Program(two_choices, EM9D, 1000),
    "huge-switch-em": Program(two_choices, target_flags("em"), 1000),
    "arrays-passed": Program(choice_and_calls, EM9D, 500),
    "arrays-handed-on": Program(chain_of_calls, EM9D, 500),
}


class Usage(NamedTuple):
    seconds: float
    kibibytes: int


def compile_once(command: list[str]) -> Usage:
    process = subprocess.Popen(command)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise Failure(f"{shlex.join(command)} ended with {process.returncode}")
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


def measure(compiler: list[str], source: str, runs: int) -> Usage:
    """The least of several runs, as other processes can only add to the time."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "program.c")
        path.write_text(source)
        command = [*compiler, "-O2", "-c", str(path), "-o", str(path.with_suffix(".o"))]
        usages = [compile_once(command) for _ in range(runs)]
    return Usage(min(u.seconds for u in usages), min(u.kibibytes for u in usages))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", metavar="PROGRAM", help=", ".join(PROGRAMS))
    parser.add_argument("--size", type=int, help="the smaller size, in place of each program's own")
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--compiler", type=shlex.split, default=["xise-clang"])
    options = parser.parse_args()
    if unknown := [name for name in options.programs if name not in PROGRAMS]:
        parser.error(f"no program is named {unknown[0]}")
    if (options.size is not None and options.size < 100) or options.runs < 1:
        parser.error("it takes a size of 100 and one run at least")

    rows: list[Row] = []
    for name in options.programs or PROGRAMS:
        source, flags, size = PROGRAMS[name]
        size = options.size or size
        compiler = options.compiler + flags
        empty, small, large = (measure(compiler, text, options.runs) for text in
                               ("", source(size), source(FACTOR * size)))
        time, memory = ((c - a) / (b - a) for a, b, c in zip(empty, small, large))
        rows.append([name, size, f"{small.seconds:.2f}", f"{large.seconds:.2f}", f"{time:.1f}",
                     small.kibibytes // 1024, large.kibibytes // 1024, f"{memory:.1f}"])
    print(table(["Program"], ["Size", "Seconds", "Ten times the size", "Growth",
                              "MiB", "Ten times the size", "Growth"], rows))


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")

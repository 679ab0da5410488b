# RUN: %python %s %t
"""The linker finds any change that a macro makes to a definition, at any level of optimisation."""

import subprocess
import sys

from harness.toolchain import run

stem = sys.argv[1]

# The language, what precedes the instruction, and its body. N is 1 or 2.
CASES = [
    ("c", "typedef unsigned _BitInt(17 + N) word;", "return (word)x;"),
    ("c", "typedef unsigned _BitInt(17 + N) word;", "word w = x; return w;"),
    ("c", "enum { K = N };", "return x + K;"),
    ("c", "struct s { unsigned a : N; };", "struct s s = {x}; return s.a;"),
    ("c", "typedef struct { unsigned a : N, b : 32 - N; } s; typedef union { s s; int i; } u;",
     "return (u){{x, x}}.i;"),
    ("c", "typedef char t[N];", "return _Generic((t *)0, char (*)[1]: x, default: -x);"),
    ("c", "typedef char t[N];", "return x + __builtin_types_compatible_p(t, char[1]);"),
    ("c", "static void end(int *p) { sum += *p * N; }",
     "__attribute__((cleanup(end))) int y = x; return y;"),
    ("c++", "struct S { int v; S(int x) { v = x * N; } };", "return S(x).v;"),
    ("c++", "struct S { int v; S(int x) : v(x * N) {} };", "return S(x).v;"),
    ("c++", "struct S { int v = N; };", "S s; return x + s.v;"),
    ("c++", "struct S { ~S() { sum += N; } };", "S s; return x;"),
    ("c++", "static int add(int x, int y = N) { return x + y; }", "return add(x);"),
    ("c++", "template <int K> int add(int x) { return x + K; } constexpr int k = N;",
     "return add<k>(x);"),
]


def compile_variant(language, text, level, value):
    output = f"{stem}{level}.{value}.o"
    run("xise-clang", "-march=rv32im_xuser", level, f"-DN={value}", "-w", f"-x{language}", "-c",
        "-", "-o", output, stdin=text)
    return output


for language, before, body in CASES:
    text = f"""#include <xise/instruction.h>
               XISE_STATE int sum;
               {before}
               XISE_INSTRUCTION(0, 1, 1) int own(int x) {{ {body} }}"""
    first = compile_variant(language, text, "-O0", 1)
    for value in 1, 2:
        second = compile_variant(language, text, "-O2", value)
        result = subprocess.run(["xise-ld", "-e0", first, second, "-o", stem],
                                capture_output=True, text=True)
        assert result.returncode == (value == 2), (before, body, result.stderr)
        assert ("is defined differently" in result.stderr) == (value == 2), result.stderr

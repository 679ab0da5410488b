# RUN: %python %s %t
"""What a body may not do gets one error, at the line that does it."""

import re
import subprocess
import sys
from pathlib import Path

from harness.toolchain import core

DEFINE = "XISE_INSTRUCTION(0, 1, 1)"
SECOND = "XISE_INSTRUCTION(1, 1, 1)"

# The error is on the line that ends in "// here".
CASES = {
    "uses 'count', which is neither XISE_STATE nor const": f"""
        int count;
        static int helper(void) {{
          return count; // here
        }}
        {DEFINE} int f(void) {{ return helper(); }}""",
    "uses 'calls', which is neither XISE_STATE nor const": f"""
        {DEFINE} int f(void) {{
          static int calls;
          return ++calls; // here
        }}""",
    "uses 'table', which has no definition in this file": f"""
        extern const int table[];
        {DEFINE} int f(int i) {{
          return table[i]; // here
        }}""",
    "uses 'puts', which has no definition in this file": f"""
        int puts(const char *);
        {DEFINE} void f(void) {{
          puts("x"); // here
        }}""",
    "uses 'weak', which another file may define": f"""
        __attribute__((weak)) int weak(void) {{ return 1; }}
        {DEFINE} int f(void) {{
          return weak(); // here
        }}""",
    "uses '__builtin_rsacc', which is an instruction of the core": f"""
        {DEFINE} void f(void) {{
          __builtin_rsacc(); // here
        }}""",
    "uses assembly, and a body must be plain C": f"""
        {DEFINE} void f(void) {{
          __asm__("nop"); // here
        }}""",
    "uses the address of a label": f"""
        {DEFINE} int f(int i) {{
          static void *const labels[] = {{&&a, &&b}}; // here
          goto *labels[i];
          a: return 1;
          b: return 2;
        }}""",
    "'f' is declared again with other numbers": f"""
        {DEFINE} void f(void); // here
        {SECOND} void f(void) {{}}""",
    "cannot be compiled: it accesses a fixed address": f"""
        {DEFINE} int f(void) {{ return *(volatile int *)0x10000000; }} // here""",
    "cannot be compiled: it keeps or returns the address of its state": f"""
        XISE_STATE int sum;
        {DEFINE} int *f(void) {{ return &sum; }} // here""",
    "cannot be compiled: the table 'big' has 65536 bytes, and the limit is 65535": f"""
        static const char big[65536] = {{1, 2}};
        {DEFINE} int f(int i) {{ return big[i]; }} // here""",
    "cannot be compiled: a local variable has 80000 bytes": f"""
        {DEFINE} int f(int i, int j) {{ int a[20000]; a[i] = 1; return a[j]; }} // here""",
    "cannot be compiled: a body has no operation for atomicrmw": f"""
        {DEFINE} int f(int *p) {{ return __sync_fetch_and_add(p, 1); }} // here""",
    "cannot be compiled: a body cannot call a function that takes '...'": f"""
        static int first(int n, ...) {{
          __builtin_va_list list;
          __builtin_va_start(list, n);
          return __builtin_va_arg(list, int);
        }}
        {DEFINE} int f(int i) {{ return first(1, i); }} // here""",
    "the state 'sum' is in the core": f"""
        XISE_STATE int sum;
        {DEFINE} void f(void) {{ sum++; }}
        int get(void) {{
          return sum; // here
        }}""",
    "the state 'sum' is zero at reset": "XISE_STATE int sum = 1; // here",
    "the state 'all' has 164 bytes": "XISE_STATE int all[41]; // here",
    r"the state \(a, b\) takes 164 bytes, and the limit is 160": f"""
        XISE_STATE char a[157], b;
        {DEFINE} void f(int i) {{ a[i] = 1; }}
        {SECOND} void g(void) {{ b++; }} // here""",
    r"number 0 is used twice: by 'f' in \S+:3, and by 'g' in \S+:4": f"""
        {DEFINE} void f(void) {{}}
        {DEFINE} void g(void) {{}} // here""",
    "the instruction 'F' has two numbers": f"""
        {DEFINE} void f(void) {{}}
        {SECOND} void F(void) {{}} // here""",
    "'f' has an xise_crf_t, which fits no register without the xcrf extension": f"""
        {DEFINE} int f(xise_crf_t a) {{ return a[0]; }}
        int g(xise_crf_t *p) {{
          return f(*p); // here
        }}""",
    "'f' has a constant operand, and so can only be called directly": f"""
        {DEFINE} int f(XISE_IMMEDIATE int a) {{ return a; }}
        void *g(void) {{
          return f; // here
        }}""",
}

source = Path(sys.argv[1] + ".c")
for base, level in ("rv32ima", "-O0"), ("em", "-O2"):
    for message, text in CASES.items():
        text = "#include <xise/instruction.h>\n" + text
        source.write_text(text)
        line = text[:text.index("// here")].count("\n") + 1
        result = subprocess.run(["xise-clang", *core(base, "xmword", "xuser"), level, "-S", source,
                                 "-o", "-"], capture_output=True, text=True)
        errors = re.findall(r":(\d+):\d+: error: (.*)", result.stderr)
        assert result.returncode == 1 and len(errors) == 1, (base, message, result.stderr)
        assert int(errors[0][0]) == line and re.search(message, errors[0][1]), (message, errors)

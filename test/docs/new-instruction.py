# RUN: %python %s %t
"""docs/new-instruction.md quotes the examples, and its commands and errors are as it says."""

import re
import subprocess
import sys
from pathlib import Path

from harness.manual import c_blocks, follow, steps_with
from harness.toolchain import ROOT, build, run

OTBN_CYCLES, SHA256_BYTES = 114_488, 4096
DEFINE = "XISE_INSTRUCTION(0, 1, 1)"
CONSTANT = f"{DEFINE} int f(XISE_IMMEDIATE int x) {{ return x; }}"
STATE = f"XISE_STATE int s; {DEFINE} int f(void) {{ return s++; }}"
CALL = "int main(void) { return f(0); }"
# Each is the files of a program that is refused, or that faults.
MISTAKES = [
    ["XISE_INSTRUCTION(24, 1, 1) void f(void) {}"],
    [f"{DEFINE} void f(void) {{}} {DEFINE} void g(void) {{}}"],
    [f"{DEFINE} void f(void) {{}}", "XISE_INSTRUCTION(1, 1, 1) void f(void) {}"],
    [f"{DEFINE} int f(void) {{ return 1; }}", f"{DEFINE} int f(void) {{ return 2; }}"],
    [f"XISE_INSTRUCTION(0, 2, 2) void f(void); {DEFINE} void f(void) {{}}"],
    [f"{DEFINE} void f(int a, int b, int c, int d) {{}}"],
    [f"{DEFINE} void f(uint64_t a) {{}}"],
    [f"{DEFINE} int f(xise_crf_t a, int b, int c) {{ return b; }}"],
    [f"{DEFINE} void f(XISE_IMMEDIATE int a, int b) {{}}"],
    [f"{CONSTANT} int g(int x) {{ return f(x); }}"],
    [f"{CONSTANT} int (*g)(int) = f;"],
    [f"{DEFINE} void größe(void) {{}}"],
    [f"{DEFINE} int x;"],
    [f"int x; {DEFINE} int f(void) {{ return x; }}"],
    [f"int g(void); {DEFINE} int f(void) {{ return g(); }}"],
    [f"__attribute__((weak)) void g(void) {{}} {DEFINE} void f(void) {{ g(); }}"],
    [f"{DEFINE} void f(int x) {{ goto *(x ? &&a : &&b); a: b: return; }}"],
    [f"{DEFINE} xise_crf_t f(xise_crf_t a) {{ return __builtin_crf_add(a, a); }}"],
    [f'{DEFINE} void f(void) {{ __asm__("nop"); }}'],
    [f"XISE_STATE int s; {DEFINE} int *f(void) {{ return &s; }}"],
    [f"{DEFINE} int f(int x) {{ return x * 0.3L; }}"],
    [f"{STATE} int main(void) {{ return s; }}"],
    ["XISE_STATE int s = 1;"],
    ["static XISE_STATE int s; int g(void) { return s; }"],
    [f"XISE_STATE int a[40], b; {DEFINE} void f(int i) {{ a[i] = b++; }}"],
    [f"{STATE} int main(void) {{ return f(); }}",
     f"// twin\n{STATE} int g(void) {{ return f(); }}"],
    [f"{DEFINE} int f(int x) {{ while (!x) {{}} return x; }} {CALL}"],
    [f"{DEFINE} int f(int x) {{ return 5 / x; }} {CALL}"],
    [f"#include <assert.h>\n{DEFINE} int f(int x) {{ assert(x); return x; }} {CALL}"],
    [f"XISE_STATE int s[2]; {DEFINE} int f(int x) {{ return s[x + 2]; }} {CALL}"],
    [f"{DEFINE} int f(int x) {{ return x < 999 ? f(x + 1) / (x + 2) + 7 : 1; }} {CALL}"],
    [f"{DEFINE} int f(int (*g)(void)) {{ return g(); }} int main(void) {{ return f(main); }}"],
    ['int main(void) { __asm__(".user_instruction f, 5, none, none, none; user.f"); }'],
]


def counted(step) -> int:
    return int(re.search(r"(?m)^cycles: (\d+)$", step.printed)[1])


def complaint(sources: list[str]) -> str:
    """That of the first tool that fails."""
    commands, objects = [], []
    for index, source in enumerate(sources):
        (folder / f"{index}.c").write_text(f"#include <xise/instruction.h>\n{source}\n")
        arch = "rv32imc" if source.startswith("// twin") else "rv32imc_xcrf_xuser"
        commands.append(["xise-clang", f"-march={arch}", "-c", f"{index}.c"])
        objects.append(f"{index}.o")
    for command in *commands, ["xise-clang", commands[0][1], *objects], ["xise-run", "a.out"]:
        done = subprocess.run(command, cwd=folder, text=True, capture_output=True)
        if done.returncode:
            return done.stderr
    raise AssertionError(sources)


page, folder = (ROOT / "docs/new-instruction.md").read_text(), Path(sys.argv[1])
files = {path.name: path.read_text() for path in ROOT.glob("examples/instructions/*.[ch]")}
for block in c_blocks(page):
    assert any(block in text for text in files.values()), block

steps = follow(page, folder, files)
assert not [step for step in steps if step.status], steps
for step in steps:
    for result in re.findall(r"(?m)^(?:inverses|hash|shared secret): .*", step.shown):
        assert result in step.printed, step
[stats] = steps_with(steps, "--stats")
assert re.search(r"(?m)^ *user0 +13 .*gfmul$", stats.printed), stats

# The targets hold for these very commands.
[x25519], [sha256] = steps_with(steps, "--check-ct"), steps_with(steps, "xise-run sha256.elf")
assert "XISE_INSTRUCTION(3, 16, 16)" in files["field.h"] and counted(x25519) < OTBN_CYCLES, x25519
assert counted(sha256) <= 26 * SHA256_BYTES, sha256
[remarks] = steps_with(steps, "-Rpass=xuser")
assert len(set(re.findall(r"uses '(sha_\w+)'", remarks.printed))) == 6, remarks

# 0x57 squared is 0xa5 in the field of AES.
(folder / "square.s").write_text(re.search(r"(?ms)^```asm\n(.*?)^```", page)[1])
(folder / "main.c").write_text('#include "gfmul.h"\nuint32_t square(uint32_t);\n'
                               "int main(void) { return square(0x0257) != 0x04a5; }\n")
run(*build(folder / "square", "-march=rv32imc_xuser", folder / "main.c", folder / "square.s"))

errors = re.search(r"(?ms)^## Errors\n(.*?)^## ", page)[1]
for words, sources in zip(re.findall(r"(?m)^\| `([^`]*)` \|", errors), MISTAKES, strict=True):
    assert words in (printed := complaint(sources)), (words, printed)

# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %build
"""xise-clangd reads a file as xise-clang does, whichever way the flags reach it."""

import json
import subprocess
import sys
from pathlib import Path

from harness.editor import Editor
from harness.toolchain import run

build = Path(sys.argv[1])
# An editor's PATH may have no xise-clang.
CLANGD = ["env", "PATH=/usr/bin:/bin", build / "bin/xise-clangd"]
CORES = {
    "riscv": ["-march=rv32ec_xmmul_xmword", "-mtune=xise-e2", "-mno-branch-free", "-flto",
              "-DWANTED=__riscv_xmword"],
    "arc": ["-mcpu=em9d", "-mxy-size=16K", "-mno-xy-streams", "-mxy-single-thread",
            "-mno-branch-free", "-mmpy-option=plus_macd", "-EL", "-mno-sdata", "-mcode-density",
            "-DWANTED=__ARC_XY__"],
}
HEADER = """\
#include <xise/intrin.h>
#include <xise/x25519.h>
_Static_assert(WANTED, "the flags have arrived");
typedef unsigned _BitInt(4096) wide;
"""
GOOD = """\
#include "app.h"
#include <stdio.h>
__xmem unsigned table[4];
wide square(wide x) { return x * x; }
int main(void) {
  uint8_t key[32] = {0};
  xise_x25519_public(key, key);
  __builtin_mword_set(0, 6);
  __builtin_mword(table[1]);
  return printf("%zu", sizeof(wide));
}
"""
BAD = """\
void f(void) {
  __builtin_mword_set(1000, 6);
}
"""


def project(name, file, content):
    folder = Path(name).resolve()
    folder.mkdir()
    for path, text in (("app.h", HEADER), ("good.c", GOOD), ("bad.c", BAD), (file, content)):
        (folder / path).write_text(text)
    return folder


def check_editing(folder, flags):
    complaint = subprocess.run(["xise-clang", *flags, "-fsyntax-only", folder / "bad.c"],
                               capture_output=True, text=True).stderr
    with Editor(*CLANGD) as editor:
        (line, message), = editor.open(folder / "bad.c")
        assert line == 2 and f"error: {message}\n".lower() in complaint.lower(), message
        # A header has no command of its own, and borrows that of a source file.
        assert not (found := editor.open(folder / "app.h")), found
        assert not (found := editor.open(folder / "good.c")), found
        place, = editor.ask_after("xise_x25519_pub", "declaration")
        assert place["uri"].endswith("/include/xise/x25519.h"), place
        assert "_BitInt(4096)" in editor.ask_after("square(wi", "hover")["contents"]["value"]
        offers = editor.ask_after("xise_x25519_pub", "completion")["items"]
        assert "xise_x25519_public" in [offer["filterText"] for offer in offers], offers


for target, flags in CORES.items():
    listed = project(f"{target} flags", "compile_flags.txt", "\n".join(flags))
    run(*CLANGD, f"--check={listed}/good.c")
    commands = [{"directory": str(Path(target).resolve()), "file": file,
                 "arguments": ["xise-clang", *flags, "-Wall", "-c", file]}
                for file in ("good.c", "bad.c")]
    check_editing(project(target, "compile_commands.json", json.dumps(commands)), flags)

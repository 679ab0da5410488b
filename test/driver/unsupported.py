# RUN: %python %s %t
"""A flag that cannot work gets one line, which names it, and no output."""

import subprocess
import sys
from pathlib import Path

from harness.toolchain import run

source, code, output = (Path(sys.argv[1] + suffix) for suffix in (".c", ".o", ".out"))
source.write_text("_Thread_local int count = 3;\nint main(void) { return --count != 2; }\n")

PROFILING = ["--coverage", "-coverage", "-fprofile-arcs -ftest-coverage", "-fprofile-generate",
             "-fprofile-generate=here", "-fcs-profile-generate", "-fcs-profile-generate=here",
             "-fprofile-instr-generate -fcoverage-mapping", "-fprofile-instr-generate=here",
             "-fmemory-profile", "-fmemory-profile=here", "-fcreate-profile",
             "-forder-file-instrumentation", "-pg", "--coverage -fprofile-generate"]
TAKEN_BACK = ["-fprofile-arcs", "-fprofile-generate", "-fprofile-instr-generate",
              "-fmemory-profile", "-femulated-tls"]


def check_refused(flags, *words):
    for inputs in (["-c", source], [source], [code]):
        output.unlink(missing_ok=True)
        result = subprocess.run(["xise-clang", *flags.split(), *inputs, "-o", output],
                                capture_output=True, text=True)
        lines = result.stderr.splitlines()
        assert result.returncode == 1 and not output.exists(), (flags, inputs)
        assert len(lines) == 1 and all(word in lines[0] for word in words), (flags, lines)


def check_works(flags):
    run("xise-clang", "-Werror", *flags.split(), source, "-o", output)
    run("xise-run", output)


for core in ("-march=rv32ec", "-march=rv64imac", "-mcpu=em9d"):
    run("xise-clang", core, "-c", source, "-o", code)
    for flags in PROFILING:
        check_refused(f"{core} {flags}", f"'{flags.split()[0].removesuffix('here')}'",
                      "xise-run --profile")
    check_refused(f"{core} -femulated-tls", "'-femulated-tls'", "works without")
    check_works(" ".join([core, *(f"{flag} {flag[:2]}no-{flag[2:]}" for flag in TAKEN_BACK)]))

check_works("-mcpu=em -g -gembed-source")
check_works("-march=rv32ec -g -gembed-source")
assert "_Thread_local int count" in run("llvm-dwarfdump", "--debug-line", output)

for triple in ("arc-unknown-linux-gnu", "arc-linux-gnu", "arc-linux", "arc-unknown-freebsd",
               "arc-apple-darwin", "arc-pc-windows-msvc", "arc-unknown-unknown-coff"):
    check_refused(f"--target={triple}", f"'{triple}'", "use --target=arc-unknown-elf")
for triple in ("arc", "arc-elf", "arc-none-elf", "arc-snps-elf"):
    check_works(f"--target={triple}")

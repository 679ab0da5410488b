# RUN: %python %s %build %t
"""GCC's assembly for newlib gives GNU as's sections under our assembler, and links and runs."""

import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.arc import GCC, OUR_ASSEMBLER, REFERENCE, SYSROOT
from harness.tiers import tier
from harness.toolchain import run

build, folder = map(Path, sys.argv[1:])
shutil.rmtree(folder, ignore_errors=True)
folder.mkdir(parents=True)
FLAGS = [["-O2"], ["-Os", "-g"], ["-O2", "-g", "-ffunction-sections", "-fdata-sections"], ["-O0"],
         ["-O3"], ["-O2", "-fpic"]]


def members():
    """Each file of libc.a and libm.a, with its macros and folders, as the build compiles it."""
    for command in run("ninja", "-C", build, "-t", "commands", "lib/xise/arc/libc.a",
                       "lib/xise/arc/libm.a").splitlines():
        if "/newlib/" in command and "compile-into" in command:
            options, files = command.split(" -c ")
            settings = re.findall(r" (-D\S+|-I \S+)", options)
            yield from ((file, " ".join(settings).split())
                        for file in files.split(" && ")[0].split())


def contents(path):
    """GNU as pads a section to its alignment, and orders the relocations in its own way."""
    listing = run("arc-linux-gnu-objdump", "-dr", path).splitlines()[3:]
    sections = re.findall(r"(?m)^ *\d+ (\.(?:rodata|s?data)\S*) +0*[1-9a-f]",
                          run("arc-linux-gnu-objdump", "-h", path))
    for section in sections:
        data = run("arc-linux-gnu-objdump", "-sr", "-j", section, path).splitlines()[3:]
        words = "".join(line[6:42] for line in data if line.startswith(" ")).replace(" ", "")
        listing += [words.rstrip("0"), *(line for line in data if "R_ARC" in line)]
    return sorted(line for line in listing if line and not line.endswith("nop_s"))


def assemble(number, member):
    source, settings = member
    stem = folder / f"{number}-{Path(source).stem}"
    # Two files must agree on this macro.
    flags = [*FLAGS[number % len(FLAGS)], "-U__OPTIMIZE_SIZE__"]
    Path(f"{stem}.s").write_text(run(*GCC, "-w", "-fno-builtin", *settings, *flags,
                                     "-S" if source.endswith(".c") else "-E", source, "-o", "-"))
    run(*GCC, "-c", f"{stem}.s", "-o", f"{stem}.gnu.o")
    run(*GCC, OUR_ASSEMBLER, "-c", f"{stem}.s", "-o", f"{stem}.o")
    ours, gnu = contents(f"{stem}.o"), contents(f"{stem}.gnu.o")
    assert ours == gnu, (stem, set(ours) ^ set(gnu))
    return f"{stem}.o"


every = sorted(members())
assert len(every) > 900
chosen = tier([member for member in every if re.search(
    r"/(qsort|strtol|e_exp|s_sin|dtoa|memcpy-bs|setjmp|div)\.", member[0])], every)
with ThreadPoolExecutor(os.cpu_count()) as pool:
    objects = list(pool.map(assemble, range(len(chosen)), chosen))
run("xise-ar", "rcs", folder / "libnew.a", *objects)

# What the archive lacks comes from the usual library.
program = Path(__file__).parent / "Inputs/library.c"
run(*GCC, OUR_ASSEMBLER, "-O2", "-fno-builtin", program, f"-Wl,-Map={folder}/map",
    "-Wl,--start-group", folder / "libnew.a", "-lxise-system", "-lm", "-Wl,--end-group",
    "-o", folder / "app.elf")
linked = (folder / "map").read_text()
assert "libnew.a(" in linked and tier(True, f"{SYSROOT}/libc.a(" not in linked)
run(*REFERENCE, "-fno-builtin", program, "-lm", "-o", folder / "host")
assert run("xise-run", folder / "app.elf") == run(folder / "host")

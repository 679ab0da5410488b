# RUN: %python %s %build %t
"""Meson builds and tests projects with the cross files, and links what the driver alone would."""

import shutil
import subprocess
import sys
from pathlib import Path

from harness.outside import build_with_meson, check_app
from harness.toolchain import ROOT, run

prefix, work = map(Path, sys.argv[1:])
shutil.rmtree(work, ignore_errors=True)
work.mkdir(parents=True)
example = ROOT / "examples/project"
project = Path(__file__).parent / "Inputs/meson"

check_app(build_with_meson([], prefix, example, work / "example", "riscv32", example / "core.ini"),
          "mmul")

for family, core, macro in (("riscv32", "-march=rv32imc_xcrf_xpresent", "__riscv_xpresent"),
                            ("riscv64", "-march=rv64imac_xmmul", "__riscv_xmmul"),
                            ("arc", "-mcpu=em9d+xcrf", "__ARC_XCRF__")):
    folder, settings = work / family, work / f"{family}.ini"
    settings.write_text(f"[constants]\ncore = ['{core}']\nrun_options = ['--stats']\n")
    output = build_with_meson([], prefix, project, folder, family, settings,
                              f"-Dmacro={macro}", "-Db_lto=true", "--buildtype=release")
    assert f"{family}: 3 vectors\n" in output and "cycles: " in output, output
    # A path in its place would lose the parts that the driver takes from other folders.
    links = [line for line in run("ninja", "-C", folder, "-t", "commands").splitlines()
             if " -o vectors " in line]
    assert len(links) == 1 and "-lxise" in links[0] and "libxise" not in links[0], links

# The host's libraries are of no use.
assert subprocess.run(["pkg-config", "--exists", "zlib"]).returncode == 0
assert subprocess.run(["xise-pkg-config", "--exists", "zlib"]).returncode == 1

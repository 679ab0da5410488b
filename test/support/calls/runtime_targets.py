"""Every back end of libxise, and how to build a program against each."""

import re
from pathlib import Path
from typing import NamedTuple

from harness.arc import GCC
from harness.compile_cache import compile_to, compiled
from harness.tiers import tier
from harness.toolchain import ROOT, core

RUNTIME = ROOT / "runtime"
INCLUDE = [f"-I{RUNTIME}", f"-I{RUNTIME}/include", f"-I{ROOT}/intrinsics/include"]
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror"]
# All tests take the same ones, so that they share the objects.
QUICK_LEVELS = {"rv32imc": "-O0", "rv32ec_xmmul": "-Os", "em9d": "-O3", "rv32imc_xcrf": "-Os",
                "rv32imc_xmalu": "-Oz", "rv32imc_zkn": "-O0"}


class Target(NamedTuple):
    name: str
    # The compiler and its flags.
    compiler: tuple
    backend: str
    # What the build has made for it. Without one, the sources are compiled.
    library: str = ""
    # What the sources need, to be that library.
    options: tuple = ()
    level: str = "-O2"

    @property
    def is_host(self):
        return self.compiler[0] == "gcc"

    @property
    def is_small(self):
        return "-DXISE_SMALL=1" in self.options

    @property
    def is_slow(self):
        """Whether it multiplies by shifts and masks in the emulator."""
        return self.backend == "portable" and "-march=rv32ec" in self.compiler

    def sample(self, cases, most):
        """All of the cases on a host, at most so many on a core, and fewer on a slow one.

        The quick tier takes a quarter as many on a core, and all only on the plain host.
        """
        if self.is_host and tier(self.name == "host", True):
            return cases
        most //= (8 if self.is_slow else 1) * tier(1 if self.is_host else 4, 1)
        return cases[::-(-len(cases) // max(1, most))]

    def at(self, level):
        """The same at that level: from the sources, unless the build has made just that."""
        if level == self.level:
            return self
        return self._replace(name=self.name + level, library="", level=level)

    def at_each_level(self, *more):
        """The quick tier takes the library as it is built, and on a few cores one more level."""
        levels = ("-O0", "-O2", "-Os", "-O3", *more)
        return [self.at(level) for level in tier(
            [level for level in levels if level in (self.level, QUICK_LEVELS.get(self.name))],
            levels)]


def on_core(arch, backend, library="xise"):
    base, *extensions = re.split(r"[+_](?!dmips)", arch.replace("em9d", "em+xpresent+xmword+xy"))
    tune = [f"-mtune=xise-{'e2' if base.startswith('rv32e') else 'i5'}"] * base.startswith("rv")
    options = [f"-DXISE_BACKEND=XISE_{backend.split('-')[0].upper()}",
               *["-DXISE_MMUL_PARTIAL"] * (library == "xise-partial"),
               *["-DXISE_SMALL=1"] * (library == "xise-small"),
               *["-mno-xy-banks"] * ("xy" in extensions)]
    return Target(arch + library.removeprefix("xise"),
                  ("xise-clang", *core(base, *extensions), *tune), backend, f"-l{library}",
                  tuple(options), "-Os" if library == "xise-small" else "-O2")


def on_host(name, backend, *options):
    return Target(name, ("gcc", "-fsanitize=undefined", "-fno-sanitize-recover=all"), backend,
                  options=("-Wpedantic", *options))


def by_name(*targets):
    return {target.name: target for target in targets}


CORES = by_name(
    on_core("rv32ec", "portable"), on_core("rv32imc", "portable"),
    on_core("rv64imac", "portable"), on_core("em", "portable"),
    on_core("rv32ec_xmmul", "mmul"), on_core("rv32imc_xmmul", "mmul", "xise-mmul"),
    on_core("rv64imac_xmmul", "mmul", "xise-mmul"), on_core("em+xmmul", "mmul", "xise-mmul"),
    *(on_core(arch, "mmul-partial", "xise-partial")
      for arch in ("rv32ec_xmmul", "rv64imac_xmmul", "em+xmmul")),
    on_core("rv32ec_xmword", "mword"), on_core("rv32imc_xmword", "mword"),
    on_core("em+xmword", "mword"), on_core("em9d", "mword-xy"),
    on_core("rv32ec_xcrf", "crf"), on_core("rv32imc_xcrf", "crf"), on_core("em+xcrf", "crf"),
    on_core("rv32imc", "portable", "xise-small"), on_core("rv32ec_xmmul", "mmul", "xise-small"),
    on_core("rv32imc_xcrf", "crf", "xise-small"), on_core("em9d", "mword-xy", "xise-small"))

# The host's GCC, with its sanitiser.
HOSTS = by_name(
    on_host("host", "portable"), on_host("host-soft", "portable", "-DXISE_USE_MULTIPLIER=0"),
    on_host("host-small", "portable", "-DXISE_SMALL=1"))

# ARC's GCC uses mpydu and macdu only for HS, so the second is that code, assembled for EM.
ARC_GCC = by_name(
    Target("arc-gcc", tuple(GCC), "portable"),
    Target("arc-gcc-macd", (*GCC, "-mcpu=hs", "-mdiv-rem", "-mmpy-option=plus_macd",
                            "-Wa,-mcpu=em4_dmips,-W"), "portable", level="-Os"))

TARGETS = CORES | HOSTS | ARC_GCC

# For the tests of results. The quick tier has each back end, each ABI and the plain host.
EVERY_BACK_END = [TARGETS[name] for name in tier((
    "rv32ec", "rv32imc", "rv64imac", "em", "rv32ec_xmmul", "rv64imac_xmmul-mmul",
    "em+xmmul-partial", "rv32imc_xmword", "em9d", "rv32imc_xcrf", "rv32imc-small", "em9d-small",
    "host"), TARGETS)]

# RISC-V's standard extensions change only AES, the hashes and the binary fields.
STANDARD_CORES = by_name(
    *(on_core(arch, "portable") for arch in (
        "rv32imc_zkn", "rv64imac_zkn", "rv32imc_zbb", "rv32ec_zkne", *tier([], [
            "rv32ec_zkn", "rv32imc_zbkb", "rv64imac_zbb_zbc", "rv64imac_zkne_zknh",
            "rv32imc_zbc_zknd_zkne_zknh"]))),
    *(on_core(arch, "portable", "xise-small")
      for arch in ("rv32imc_zkn", *tier([], ["rv64imac_zkn", "rv32ec_zkne"]))))

# For the binary fields, whose back end is chosen apart from the others'.
MALU_CORES = by_name(on_core("rv32imc_xmalu", "portable"), on_core("rv32ec_xmmul_xmalu", "mmul"))
BINARY_TARGETS = MALU_CORES | by_name(
    HOSTS["host"],
    *tier([], [HOSTS["host-soft"], on_host("host-malu", "portable", "-DXISE_USE_MALU=1")]),
    *(CORES[name] for name in ("rv32imc", "rv64imac", "em9d-small", *tier([], ["em", "rv32ec"]))),
    *map(STANDARD_CORES.get, ("rv32imc_zkn", *tier([], ["rv64imac_zkn", "rv32imc_zkn-small"]))))


def compile_once(target, source):
    """The object file. Tests share it, also those that run side by side."""
    return compiled(*target.compiler, target.level, "-std=c11", *target.options, *INCLUDE,
                    *WARNINGS, "-g1", "-ffunction-sections", "-fdata-sections", "-c", source)


def compiler_for(target):
    """The command for a test's own sources."""
    return [*target.compiler, "-O2", "-g", *target.options, *INCLUDE, "-Wall", "-Werror"]


def build_against(target, output, *sources, folders=("*",)):
    """Returns the command that runs the program. It needs only these folders of the runtime."""
    if target.library:
        library = [target.library]
    else:
        library = [compile_once(target, source) for folder in folders
                   for source in sorted(RUNTIME.glob(f"{folder}/*.c"))]
    compile_to(output, *compiler_for(target), *sources, *library,
               "-Wl,--gc-sections,--fatal-warnings")
    return [Path(output).resolve()] if target.is_host else ["xise-run", output]

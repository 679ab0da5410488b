"""The kinds of random program: who writes each, and how its seeds are compiled."""

import random
from collections.abc import Callable
from typing import NamedTuple

from generators import (arithmetic_programs, array_programs, branch_free_programs,
                        control_programs, program_generator, wide_programs)
from generators.instruction_statements import invented
from generators.malu_statements import MALU
from generators.program_statements import EXTENSIONS
from harness.arc import CLANG, GCC, OUR_ASSEMBLER, REFERENCE
from harness.toolchain import HOST_GCC, VERIFY, core

from .case import EXPECTED, PASSED, call, host_output, judge

STATEMENTS = {"riscv": [*EXTENSIONS.values(), MALU], "arc": [*EXTENSIONS.values()]}
RISCV_CORES = [("rv32ec", "e2"), ("rv32imc", "i5"), ("rv32em", "i5"), ("rv32i", "e2")]
BUILTIN_LEVELS = [["-O0"], ["-O2"], ["-Os"], ["-O2", "-flto"]]
EM9D = [*CLANG, "-mcpu=em9d"]
# Between them, these make GCC write all its kinds of directive and relocation.
GCC_FLAGS = [["-O2", "-g"], ["-Os", "-msdata"], ["-O0"], ["-O3", "-fpic"],
             ["-Os", "-g", "-mmillicode", "-ffunction-sections"],
             ["-O1", "-mlong-calls", "-funwind-tables"],
             ["-Os", "-mcode-density-frame", "-mbranch-index"]]
# Each core is a base and its extensions.
WIDE_CORES = {
    "riscv": [("rv32imc",), ("rv32ec",), ("rv32imc", "xcrf"), ("rv32ec", "xcrf"),
              ("rv32imc", "xmword"), ("rv32ec", "xmmul"), ("rv32imc", "xmmul"),
              ("rv32imc", *EXTENSIONS, "xmalu"), ("rv64imac",), ("rv64i", "xmmul")],
    "arc": [("em",), ("em4_dmips",), ("em9d",), ("em", "xcrf"), ("em", "xmword"), ("em", "xmmul"),
            ("em", *EXTENSIONS, "xy")],
}
BRANCH_FREE_CORES = {
    "riscv": [*WIDE_CORES["riscv"], ("rv64i",), ("rv32imc", "zbb"), ("rv32imc", "xmalu")],
    "arc": WIDE_CORES["arc"],
}


class Kind(NamedTuple):
    # write(seed, folder) makes the source files, and returns their names.
    write: Callable
    # The host's compiler, with its flags. With None, `write` also makes the file EXPECTED.
    reference: list | None
    # compilers(seed) gives the commands under test.
    compilers: Callable
    # For xise-run.
    run_flags: tuple = ()

    def check(self, seed, folder, compilers=None, host_seconds=None, target_seconds=None):
        """The files, and each command with its verdict. Without limits, no clock has a say."""
        files = self.write(seed, folder)
        expected = (host_output([*self.reference, "-w"], files, folder, host_seconds)
                    if self.reference else (folder / EXPECTED).read_text())
        return files, [] if expected is None else [
            (compiler, judge(compiler, files, folder, lambda: expected, target_seconds,
                             self.run_flags))
            for compiler in compilers or self.compilers(seed)]

    def expect_passes(self, seed, folder, compilers=None):
        """For tests. A failing seed's files stay in the folder."""
        folder.mkdir(parents=True, exist_ok=True)
        for compiler, verdict in self.check(seed, folder, compilers)[1]:
            assert verdict.outcome == PASSED, (seed, compiler, verdict)


def in_turn(seed, *choices):
    return choices[seed % len(choices)]


def writer(generate):
    def write(seed, folder):
        files = dict(zip(("one.c", "two.c"), generate(seed)))
        for name, text in files.items():
            (folder / name).write_text(text)
        return list(files)
    return write


def write_by_csmith(seed, folder):
    call(["csmith", "--seed", str(seed), "--output", "one.c"], folder, check=True)
    source = folder / "one.c"
    source.write_text(source.read_text().replace('"csmith.h"', '"/usr/include/csmith/csmith.h"'))
    return ["one.c"]


def csmith(compilers):
    return Kind(write_by_csmith, REFERENCE, compilers)


def builtins(target, flags):
    def generate(seed):
        return program_generator.generate(seed, [*STATEMENTS[target], invented(seed)])
    return Kind(writer(generate), HOST_GCC,
                lambda seed: [["xise-clang", *flags(seed), *VERIFY, "-DXISE_REQUIRE_HARDWARE",
                               *level] for level in BUILTIN_LEVELS])


def riscv_flags(seed):
    base, model = in_turn(seed, *RISCV_CORES)
    return [*core(base, *EXTENSIONS, "xmalu", "xuser"), f"-mtune=xise-{model}"]


def xy_flags(seed):
    """Any three seeds in a row have each flag once at least."""
    rng, pinned = random.Random(seed), array_programs.PINNED_BYTES
    size = rng.choice([f"{pinned}", f"{pinned},16K", "5000", "256K"])
    flags = ["-flto", "-mxy-single-thread", f"-mxy-size={size}"]
    return [in_turn(seed, "-O3", "-Os", "-O1", "-O2"),
            *(flag for turn, flag in enumerate(flags) if turn == seed % 3 or rng.random() < 0.3)]


def arithmetic_flags(seed):
    return [["-O2"], in_turn(seed, ["-Os"], ["-O3", "-g", "-munaligned-access"], ["-O1"], ["-Oz"])]


def control_compilers(seed):
    base, model = in_turn(seed, *RISCV_CORES)
    other = in_turn(seed, ["-O3", "-g"], ["-O2", "-flto"], ["-O2", "-mno-branch-free"])
    return [[*CLANG, "-O2"], [*CLANG, "-Os"], [*EM9D, *other],
            ["xise-clang", *core("rv32imc"), "-mtune=xise-i5", *VERIFY, "-O2"],
            ["xise-clang", *core(base), f"-mtune=xise-{model}", *VERIFY,
             *in_turn(seed // 4, other, ["-Os"])]]


def every_level(seed):
    """Four levels. Some seeds add -g or -flto to one of them, and some have a fifth."""
    rng, levels = random.Random(f"levels {seed}"), [["-O0"], ["-O2"], ["-O3"], ["-Os"]]
    if rng.random() < 0.1:
        levels.append([rng.choice(["-O1", "-Oz"])])
    for flag, share in (("-g", 0.3), ("-flto", 0.15)):
        if rng.random() < share:
            rng.choice(levels).append(flag)
    return levels


def evaluated(generate, cores, *run_flags):
    """A kind whose generator computes the output, for the one core that the seed chooses."""
    def write(seed, folder):
        base, *features = in_turn(seed, *cores)
        features += {"em9d": ["xmword"]}.get(base, []) + ["int128"] * base.startswith("rv64")
        for name, text in zip(("one.c", EXPECTED), generate(seed, features)):
            (folder / name).write_text(text)
        return ["one.c"]

    def compilers(seed):
        return [["xise-clang", *core(*in_turn(seed, *cores)), "-std=c23", *VERIFY, *level]
                for level in every_level(seed)]
    return Kind(write, None, compilers, run_flags)


KINDS = {
    "csmith-em9d": csmith(lambda seed: [
        [*EM9D, "-O2"], [*EM9D, *(["-O0"] if seed % 5 == 0 else xy_flags(seed))]]),
    "builtins-riscv": builtins("riscv", riscv_flags),
    "builtins-arc": builtins(
        "arc", lambda seed: core("em", *EXTENSIONS, "xuser", *["xy"] * (seed % 2))),
    "array-loops": Kind(writer(array_programs.program), HOST_GCC,
                        lambda seed: [[*EM9D, "-O2"], [*EM9D, *xy_flags(seed)],
                                      *[[*CLANG, "-O2"]] * (seed % 4 == 0)]),
    "arithmetic": Kind(writer(lambda seed: [arithmetic_programs.program(seed)]), HOST_GCC,
                       lambda seed: [[*CLANG, *flags] for flags in arithmetic_flags(seed)]),
    "control-flow": Kind(writer(lambda seed: [control_programs.program(seed)]), HOST_GCC,
                         control_compilers),
    **{f"wide-{target}": evaluated(wide_programs.generate, cores)
       for target, cores in WIDE_CORES.items()},
    **{f"branch-free-{target}": evaluated(branch_free_programs.generate, cores, "--check-ct")
       for target, cores in BRANCH_FREE_CORES.items()},
    # With another compiler, this tests the emulator.
    "csmith-gcc": csmith(lambda seed: [[*GCC, in_turn(seed, "-O0", "-O1", "-O2", "-Os")]]),
    "csmith-assembler": csmith(lambda seed: [[*GCC, OUR_ASSEMBLER, *in_turn(seed, *GCC_FLAGS)]]),
}

"""Every back end of libxise, and how to build a test program against each."""

from arc import build_with_gcc
from toolchain import ROOT, build, run

RUNTIME = ROOT / "runtime"

# A name, then the flags and the back end that they should link.
TARGETS = {
    "rv32ec_xmmul": ("-march=rv32ec_xmmul -lxise", "mmul"),
    "rv32imc_xmmul": ("-march=rv32imc_xmmul -lxise-mmul", "mmul"),
    "rv64imac_xmmul": ("-march=rv64imac_xmmul -lxise-mmul", "mmul"),
    "rv32ec_xmmul-partial": ("-march=rv32ec_xmmul -lxise-partial", "mmul-partial"),
    "rv64imac_xmmul-partial": ("-march=rv64imac_xmmul -lxise-partial", "mmul-partial"),
    "rv32ec": ("-march=rv32ec -lxise", "portable"),
    "rv32imc": ("-march=rv32imc -lxise", "portable"),
    "rv64imac": ("-march=rv64imac -lxise", "portable"),
    "arc": ("--target=arc-unknown-elf -mcpu=em -lxise", "portable"),
    "arc_xmmul": ("--target=arc-unknown-elf -mcpu=em+xmmul -lxise-mmul", "mmul"),
    "arc_xmmul-partial": ("--target=arc-unknown-elf -mcpu=em+xmmul -lxise-partial", "mmul-partial"),
}

# The portable code under the host's GCC and its sanitisers.
HOSTS = {"host": "-DXISE_USE_MULTIPLIER=1", "host-soft": "-DXISE_USE_MULTIPLIER=0"}

# The portable code under ARC's GCC. It uses mpydu and macdu only for HS, so the second is that
# code, assembled for EM.
ARC_GCC = {"arc-gcc": "-O2",
           "arc-gcc-macd": "-Os -mcpu=hs -mdiv-rem -mmpy-option=plus_macd -Wa,-mcpu=em4_dmips,-W"}


def build_against(name, source, output):
    """Returns the command that runs `source` with that target's libxise."""
    if name in TARGETS:
        flags, backend = TARGETS[name]
        partial = ["-DXISE_MMUL_PARTIAL"] if backend == "mmul-partial" else []
        return build(output, "-O2", f"-I{RUNTIME}", *partial, source, *flags.split())
    if name in ARC_GCC:
        return build_with_gcc(output, *ARC_GCC[name].split(), f"-I{RUNTIME}",
                              f"-I{RUNTIME}/include", source, *sorted(RUNTIME.glob("*/*.c")))
    run("gcc", "-std=c11", "-O2", "-Wall", "-Wextra", "-Wpedantic", "-Werror", HOSTS[name],
        "-fsanitize=undefined", "-fno-sanitize-recover=all", f"-I{RUNTIME}",
        f"-I{RUNTIME}/include", source, *sorted(RUNTIME.glob("*/*.c")), "-o", output)
    return [output]

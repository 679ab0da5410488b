"""The TLS 1.3 handshake of examples/tls: Mbed TLS with and without the PSA driver."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from builds import BARE_I5, CRF, EM9D, Build
from common import ROOT, Failure, in_parallel, run
from figures.results import Row, Rows
from measuring.profile import profile
from measuring.rival_builds import fetch
from measuring.rivals import MBEDTLS
from measuring.section import Section

CURVES = ("xise_x25519", "xise_x25519_public", "xise_p256_sign_hedged", "xise_p256_verify_hash")


def link(build: Build, with_driver: bool, mbedtls: Path, folder: Path) -> Path:
    compiler = shutil.which("xise-clang")
    if compiler is None:
        raise Failure("cannot find xise-clang. Is build/bin on PATH?")
    target, setting = ("arc", "CPU") if build.model == "em" else ("riscv", "ARCH")
    run("cmake", "-GNinja", "-S", ROOT / "examples/tls", "-B", folder,
        f"--toolchain={Path(compiler).resolve().parents[1]}/lib/cmake/xise/{target}.cmake",
        f"-DXISE_{setting}={build.arch}", f"-DMBEDTLS_SOURCES={mbedtls}",
        f"-DWITH_DRIVER={with_driver:d}", "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_C_FLAGS=-ffunction-sections -fdata-sections",
        "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--gc-sections")
    run("ninja", "-j1", "-C", folder)
    return folder / "handshake"


def measure_build(build: Build, mbedtls: Path) -> Row:
    row: Row = {}
    for name, with_driver in (("without_driver", False), ("with_driver", True)):
        program = link(build, with_driver, mbedtls, mbedtls.with_name(f"{build.arch}-{name}"))
        done = profile(build, program)
        cycles = re.search(rb"(?s)received: open valve 3.*handshake: (\d+) cycles", done.output)
        if not cycles:
            raise Failure(f"the TLS example on {build} did not deliver its message")
        row[name] = {"cycles": int(cycles[1]), "stack_bytes": done.stack(["main"]),
                     "code_bytes": int(run("xise-size", program).splitlines()[1].split()[0])}
    row["curves"] = {"cycles": sum(
        callee["inclusive"] for caller, entry in done.functions.items()
        if not caller.startswith(("xise_x25519", "xise_p256"))
        for callee in entry["callees"] if callee["name"] in CURVES)}
    return row


def measure(names: Sequence[str]) -> Rows:
    with tempfile.TemporaryDirectory() as folder:
        mbedtls = fetch(MBEDTLS.pin, Path(folder))
        return dict(zip(names, in_parallel(lambda name: measure_build(Build(name), mbedtls),
                                           names)))


# There is no sample: test/mbedtls/example.py holds the first row to its target.
SECTION = Section([str(build) for build in (CRF, EM9D, BARE_I5)], [], measure)

"""Mbed TLS's sources, and CMake builds of projects that put the driver under them."""

import os
import sys
from pathlib import Path

from harness.toolchain import ROOT, run

sys.path.append(str(ROOT / "scripts"))
from upstream.pins import MBEDTLS  # noqa: E402
from upstream.unpack import fetch  # noqa: E402

EXAMPLE = ROOT / "examples/tls"
INPUTS = ROOT / "test/mbedtls/Inputs"


def sources(work):
    return fetch(MBEDTLS, Path(work))


def settings_for(build, core):
    """CMake's settings for "host", a RISC-V -march or an ARC -mcpu, with the xise of `build`."""
    if core == "host":
        return [f"-DCMAKE_PREFIX_PATH={build}", "-DCMAKE_C_COMPILER=gcc"]
    target, name = ("riscv", "ARCH") if core.startswith("rv") else ("arc", "CPU")
    return [f"--toolchain={build}/lib/cmake/xise/{target}.cmake", f"-DXISE_{name}={core}"]


def runner(core):
    return [] if core == "host" else ["xise-run"]


def configure(project, folder, mbedtls, *settings):
    run("cmake", "-GNinja", "-S", project, "-B", folder, f"-DMBEDTLS_SOURCES={mbedtls}",
        "-DCMAKE_BUILD_TYPE=Release", *settings)


def make(folder, *targets):
    run("ninja", "-C", folder, f"-j{len(os.sched_getaffinity(0))}", *targets)

# RUN: %python %s %build
"""The tarball serves from a path with a space, without the checkout. The .deb has the same."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.outside import (VERSION, build_and_test, build_with_meson, check_app, check_example,
                             without_checkout)
from harness.tiers import ALL_TESTS, tier
from harness.toolchain import ROOT, run

build = Path(sys.argv[1])
# Debian 13 has no archive of it, so there the whole machine's emulator alone loads it.
HAS_STATIC_PIXMAN = Path(run("cc", "-print-file-name=libpixman-1.a").strip()).is_absolute()


def check_stands_alone(prefix):
    for path in prefix.rglob("*"):
        if path.is_symlink():
            assert not path.readlink().is_absolute() and prefix in path.resolve(True).parents, path
        else:
            assert path.stat().st_mode & 0o004, path
    naming = subprocess.run(["grep", "-rlF", "-e", f"{ROOT}/", "-e", f"{build}/", prefix],
                            capture_output=True, text=True)
    assert naming.returncode == 1, naming.stdout
    for licence, words in (("LICENSE", "LLVM Exceptions"), ("LICENSE.newlib", "Red Hat"),
                           ("LICENSE.picolibc", "Packard"), ("qemu-patches/LICENSE", "GNU"),
                           ("host-licences/glib", "LGPL"), ("host-licences/zlib", "Adler")):
        assert words in (prefix / "share/doc/xise" / licence).read_text(), licence


def check_needs(prefix):
    """Each program needs only the C and C++ libraries, or else is a script."""
    needs = {}
    for path in (*prefix.glob("bin/*"), *prefix.glob("libexec/xise/*")):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                first_line = file.readline(100)
            if first_line.startswith(b"#!"):
                assert first_line == b"#!/bin/sh\n", path
                continue
            dynamic = run("readelf", "--dynamic", path)
            assert "PATH)" not in dynamic, dynamic
            needs[path.name] = set(re.findall(r"\(NEEDED\).*\[(.*?)\.so", dynamic))
    machines = "qemu-system-arc", "qemu-system-riscv32"
    assert {"xise-clang", "qemu-arc", *machines} <= set(needs), needs
    if not HAS_STATIC_PIXMAN:
        for name in machines:
            needs[name].remove("libpixman-1")
    for name, libraries in needs.items():
        others = {library for library in libraries if not library.startswith("ld-linux")}
        assert "libc" in others and others <= {"libc", "libm", "libgcc_s", "libstdc++"}, (
            name, libraries)


def check_deb(deb, prefix):
    depends = {name.split()[0] for name in run("dpkg-deb", "-f", deb, "Depends").split(", ")}
    if not HAS_STATIC_PIXMAN:
        depends.remove("libpixman-1-0")
    assert depends - {"libgcc-s1", "libstdc++6"} == {"libc6", "python3"}, depends
    assert run("dpkg-deb", "-f", deb, "Version") == f"{VERSION}\n"
    size = sum(path.lstat().st_size for path in prefix.rglob("*"))
    assert 0.95 < int(run("dpkg-deb", "-f", deb, "Installed-Size")) * 1024 / size < 1.05
    files = set(re.findall(r"(?m)^[-l].*? \./usr/(\S+)", run("dpkg-deb", "-c", deb)))
    assert files == {str(path.relative_to(prefix)) for path in prefix.rglob("*")
                     if path.is_symlink() or path.is_file()}
    # So none can be another package's too.
    assert all("xise" in name for name in files)


def check_versions(prefix):
    assert run(*shell, prefix / "bin/xise-clang", "--version").startswith(
        f"clang version 19.1.7 (xise {VERSION})\n")
    assert run(*shell, prefix / "bin/xise-run", "--version") == f"xise-run (xise {VERSION})\n"


def check_firmware(prefix):
    shutil.copytree(Path(__file__).parent / "Inputs/firmware", "firmware")
    for number, (target, core, macro, pointer) in enumerate((
            ("riscv", "XISE_CPU=xise-e2", "__riscv_xmmul", 4),
            ("riscv", "XISE_ARCH=rv64imac_xmmul", "__riscv_xmmul", 8),
            ("arc", "XISE_CPU=em9d+xmmul", "__ARC_XMMUL__", 4))):
        folder = Path(f"firmware {number}")
        build_and_test(shell, "firmware", folder, "-GNinja", "-DCMAKE_C_FLAGS=-Werror",
                       "-DCMAKE_EXE_LINKER_FLAGS=-Werror", "-DCMAKE_BUILD_TYPE=Release",
                       f"--toolchain={prefix}/lib/cmake/xise/{target}.cmake",
                       f"-D{core}", f"-DMACRO={macro}", f"-DPOINTER={pointer}")
        assert (folder / "firmware.hex").read_text().startswith(":")


def check_host(prefix):
    check_app(build_and_test(shell, "my project", "for the host", f"-DCMAKE_PREFIX_PATH={prefix}"),
              "portable")


def check_make(prefix):
    make = [*shell, f"PATH={prefix}/bin:/usr/bin:/bin", "make", "-C", "my project", "clean", "run"]
    check_app(run(*make), "mmul")
    check_app(run(*make, "CORE=--target=arc-unknown-elf -mcpu=em+xcrf"), "crf")


def check_meson(prefix):
    Path("arc.ini").write_text(
        f"[constants]\ncore = ['-mcpu=em9d']\ntools = '{prefix}/bin/xise-'\n")
    check_app(build_with_meson(shell, prefix, "my project", "for meson", "arc", "arc.ini"),
              "mword-xy")


def check_pkg_config(prefix):
    # pkg-config escapes a space, for make and for eval.
    def output_of(script):
        return run(*shell, f"PKG_CONFIG_PATH={prefix}/lib/pkgconfig", "sh", "-ec", script)

    for name, core, backend in (("xise-riscv", "-march=rv32imc_xmword", "mword"),
                                ("xise-arc", "-mcpu=em9d", "mword-xy")):
        check_app(output_of(f"""
            eval "$(pkg-config --variable=cc {name}) {core} 'my project/app.c' -o app \\
                  $(pkg-config --cflags --libs '{name} = {VERSION}')"
            eval "$(pkg-config --variable=run {name}) app" """), backend)
    output_of("""echo '#include "freertos_risc_v_chip_specific_extensions.h"' >port.S
                 eval "$(pkg-config --variable=cc xise-riscv) -c port.S \\
                       $(pkg-config --cflags xise-freertos)" """)
    check_app(output_of("""eval "cc 'my project/app.c' $(pkg-config --cflags --libs xise) -o app"
                           ./app"""), "portable")


def check_mistakes(prefix):
    files = f"--toolchain={prefix}/lib/cmake/xise"
    for number, (settings, message) in enumerate((
            ([f"{files}/arc.cmake", "-DXISE_ARCH=rv32ec"], "are for RISC-V"),
            ([f"{files}/riscv.cmake", "-DXISE_ARCH=rv32ec_xfoo"], "invalid arch name"),
            ([f"{files}/xiseToolchain.cmake"], "are riscv.cmake and arc.cmake"),
            (["-DCMAKE_SYSTEM_NAME=Generic", f"-DCMAKE_PREFIX_PATH={prefix}"], "another cross"))):
        result = subprocess.run([*shell, "cmake", "-S", "my project", "-B", f"wrong {number}",
                                 *settings], capture_output=True, text=True)
        assert result.returncode and message in " ".join(result.stderr.split()), result.stderr


with tempfile.TemporaryDirectory() as name:
    work = Path(name).resolve()
    os.chdir(work)
    # The real tarball's gzip takes ten times as long.
    run("cpack", "--config", build / "CPackConfig.cmake", "-B", "packages",
        *tier(["-G", "TZST"], []))
    tarball, = work.glob("packages/*.tar.*")
    home = work / "my tools"
    home.mkdir()
    run("tar", "-xf", tarball, "-C", home)
    prefix, = home.iterdir()

    shell = without_checkout()
    check_stands_alone(prefix)
    check_needs(prefix)
    if ALL_TESTS:
        # The full build has a program for each tool.
        assert tarball.stat().st_size <= 120e6 or not (prefix / "bin/xise-opt").is_symlink()
        deb, = work.glob("packages/*.deb")
        check_deb(deb, prefix)
    check_example(shell, prefix, work)
    for check in (check_versions, check_firmware, check_host, check_make, check_meson,
                  check_pkg_config, check_mistakes):
        check(prefix)

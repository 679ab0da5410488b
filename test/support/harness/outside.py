"""Builds projects against an installation of xise, as a stranger would."""

import os
import re
import shutil
import subprocess

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from harness.toolchain import ROOT, run

SEED = bytes.fromhex("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60")
SIGNATURE = Ed25519PrivateKey.from_private_bytes(SEED).sign(b"hello").hex()
VERSION = re.search(r'XISE_VERSION "(.*)"', (ROOT / "runtime/include/xise/common.h").read_text())[1]
STRANGER = ["env", "-i", "PATH=/usr/bin:/bin"]


def without_checkout():
    """What runs a command with an empty folder over the checkout, where the kernel allows that."""
    hide = ["unshare", "--map-root-user", "--mount", "sh", "-c",
            'mount -t tmpfs none "$0" && exec "$@"', ROOT]
    if not ROOT.exists() or subprocess.run([*hide, "true"], capture_output=True).returncode:
        print("The checkout is gone, or cannot be hidden")
        return STRANGER
    assert run(*hide, "ls", ROOT) == ""
    return [*hide, *STRANGER]


def check_app(output, backend):
    """The output of examples/project."""
    assert f"back end: {backend}\n" in output and SIGNATURE in output, output


def build_and_test(shell, source, folder, *settings):
    """Returns what the project's tests print."""
    run(*shell, "cmake", "-Werror=dev", "-S", source, "-B", folder, *settings)
    run(*shell, "cmake", "--build", folder)
    return run(*shell, "ctest", "--test-dir", folder, "--verbose", "--no-tests=error")


def build_with_meson(shell, prefix, source, folder, family, settings, *options):
    """The same with Meson. `settings` is a second cross file."""
    run(*shell, "meson", "setup", "--fatal-meson-warnings", folder, source, *options,
        f"--cross-file={prefix}/share/meson/cross/xise-{family}.ini", f"--cross-file={settings}")
    return run(*shell, "meson", "test", "-C", folder, "--verbose")


def check_example(shell, prefix, work):
    """Builds the installed example with CMake for both targets, and has xise-clangd read it."""
    os.chdir(work)
    shutil.copytree(prefix / "share/doc/xise/examples/project", "my project")
    for target, setting, backend in (("riscv", "XISE_ARCH=rv32ec_xmmul", "mmul"),
                                     ("riscv", "XISE_ARCH=RV32IMC_XCRF", "crf"),
                                     ("arc", "XISE_CPU=em9d", "mword-xy")):
        # The second changes the core of a build folder that exists.
        check_app(build_and_test(shell, "my project", f"for {target}", f"-D{setting}",
                                 "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                                 f"--toolchain={prefix}/lib/cmake/xise/{target}.cmake"), backend)
        run(*shell, prefix / "bin/xise-clangd", "--check=my project/app.c",
            f"--compile-commands-dir=for {target}")

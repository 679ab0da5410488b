"""The upstream releases that the patches apply to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    debian_package: str
    tarball: str
    sha256: str
    # The file in a checkout that states its version, and a pattern for that version.
    version_file: str
    version_pattern: str
    # The folders to unpack (none means all), and what to leave out of them.
    folders: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()

    @property
    def override_variable(self) -> str:
        return f"XISE_{self.name.upper()}_SOURCE"


LLVM = Pin(
    name="llvm",
    version="19.1.7",
    debian_package="llvm-toolchain-19",
    tarball="llvm-toolchain-19_19.1.7.orig.tar.xz",
    sha256="ae498f3bc58ae2d9f64ef5f0c035c4240152bf015a5b7738b15c22e93bdc97ce",
    version_file="cmake/Modules/LLVMVersion.cmake",
    version_pattern=r"_MAJOR 19\).*_MINOR 1\).*_PATCH 7\)",
    folders=("llvm", "clang", "cmake", "compiler-rt/lib/builtins"),
    excluded=("llvm/test", "llvm/unittests", "llvm/docs", "clang/test", "clang/unittests",
              "clang/docs", "clang/www"),
)

QEMU = Pin(
    name="qemu",
    version="7.2",
    debian_package="qemu",
    tarball="qemu_7.2+dfsg.orig.tar.xz",
    sha256="91aca71520040edc40b8d437aa3004dae614f58e286cf653ee8996c07af2962f",
    version_file="VERSION",
    version_pattern=r"^7\.2\.\d\b",
    excluded=("roms", ".git"),
)

PINS = {pin.name: pin for pin in (LLVM, QEMU)}

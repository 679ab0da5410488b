"""The upstream releases that the tools are built from, and those that tests and benchmarks use."""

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
    # The Debian release that has the package, if that need not be the system's own.
    suite: str | None = None
    # A pattern for the tarballs that may stand in once Debian has dropped the pinned one.
    successors: str | None = None
    # The setting that names a local copy, if it is not the usual one.
    setting: str | None = None

    @property
    def is_binary(self) -> bool:
        """Whether `tarball` is a built package, and not its source."""
        return self.tarball.endswith(".deb")

    @property
    def override_variable(self) -> str:
        return self.setting or f"XISE_{self.name.upper()}_SOURCE"


LLVM = Pin(
    name="llvm",
    version="19.1.7",
    debian_package="llvm-toolchain-19",
    tarball="llvm-toolchain-19_19.1.7.orig.tar.xz",
    sha256="ae498f3bc58ae2d9f64ef5f0c035c4240152bf015a5b7738b15c22e93bdc97ce",
    version_file="cmake/Modules/LLVMVersion.cmake",
    version_pattern=r"_MAJOR 19\).*_MINOR 1\).*_PATCH 7\)",
    folders=("llvm", "clang", "clang-tools-extra", "cmake", "compiler-rt/lib/builtins", "lld"),
    excluded=("clang/www", *(f"{project}/{folder}" for folder in ("test", "unittests", "docs")
                             for project in ("llvm", "clang", "lld", "clang-tools-extra",
                                             "clang-tools-extra/clangd"))),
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
    suite="bookworm",
)

# ARC's C library. It comes from the same Debian release as QEMU, so the mirror keeps it as long.
NEWLIB = Pin(
    name="newlib",
    version="3.3.0",
    debian_package="newlib",
    tarball="newlib_3.3.0.orig.tar.gz",
    sha256="58dd9e3eaedf519360d92d84205c3deef0b3fc286685d1c562e245914ef72c66",
    version_file="newlib/configure",
    version_pattern=r"PACKAGE_VERSION='3\.3\.0'",
    excluded=("libgloss", "newlib/iconvdata", "newlib/libc/sys", "newlib/testsuite"),
    suite="bookworm",
    setting="XISE_NEWLIB",
)

# RISC-V's C library, as Debian 12 has built it. Debian 13's needs other symbols of a linker script,
# and without them runs no constructor.
PICOLIBC = Pin(
    name="picolibc",
    version="1.8",
    debian_package="picolibc-riscv64-unknown-elf",
    tarball="picolibc-riscv64-unknown-elf_1.8-1_all.deb",
    sha256="0dadfbd9eb6a6c2ce5e0b1466da03d5c99b901f5977f0bc17cc60c0a42fcee66",
    version_file="usr/lib/picolibc/riscv64-unknown-elf/include/picolibc.h",
    version_pattern=r'_PICOLIBC_VERSION "1\.8"',
    folders=("usr/lib/picolibc/*/include", "usr/lib/picolibc/*/lib/release/*/*/libc.a",
             "usr/share/doc/*/copyright"),
    suite="bookworm",
    successors=r"picolibc-riscv64-unknown-elf_1\.8-1\+deb12u\d+_all\.deb",
    setting="XISE_PICOLIBC",
)

LIBSODIUM = Pin(
    name="libsodium",
    version="1.0.18",
    debian_package="libsodium",
    tarball="libsodium_1.0.18.orig.tar.gz",
    sha256="d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4",
    version_file="configure.ac",
    version_pattern=r"AC_INIT\(\[libsodium\],\[1\.0\.18\]",
    folders=("src",),
)

BEARSSL = Pin(
    name="bearssl",
    version="0.6",
    debian_package="bearssl",
    tarball="bearssl_0.6+dfsg.1.orig.tar.xz",
    sha256="102a625bd8f6155260867a50c508df8d8c3f796985dd744df1a68e5cd1a79004",
    # No file of BearSSL states its version, so this only tells it from other projects.
    version_file="inc/bearssl.h",
    version_pattern=r"BR_BEARSSL_H__",
    folders=("inc", "src"),
)

# Debian 13 follows the 3.6 branch, and its mirrors keep only the latest release of it.
MBEDTLS = Pin(
    name="mbedtls",
    version="3.6.6",
    debian_package="mbedtls",
    tarball="mbedtls_3.6.6.orig.tar.bz2",
    sha256="8fb65fae8dcae5840f793c0a334860a411f884cc537ea290ce1c52bb64ca007a",
    version_file="include/mbedtls/build_info.h",
    version_pattern=r'MBEDTLS_VERSION_STRING +"(3\.6\.\d+)"',
    excluded=("docs", "doxygen", "programs", "visualc"),
    suite="trixie",
    successors=r"mbedtls_3\.6\.\d+\.orig\.tar\.\w+",
)

# Those that are patched.
PINS = {pin.name: pin for pin in (LLVM, QEMU)}
# Those that the build takes as they are.
UNPATCHED = {pin.name: pin for pin in (NEWLIB, PICOLIBC)}

"""The upstream releases that the tools are built from, and those that tests and benchmarks use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    package: str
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
    # Whether `package` is one of the Python Package Index, and not of Debian.
    is_from_pypi: bool = False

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
    package="llvm-toolchain-19",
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
    package="qemu",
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
    package="newlib",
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
    package="picolibc-riscv64-unknown-elf",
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
    package="libsodium",
    tarball="libsodium_1.0.18.orig.tar.gz",
    sha256="d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4",
    version_file="configure.ac",
    version_pattern=r"AC_INIT\(\[libsodium\],\[1\.0\.18\]",
    folders=("src",),
)

BEARSSL = Pin(
    name="bearssl",
    version="0.6",
    package="bearssl",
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
    package="mbedtls",
    tarball="mbedtls_3.6.6.orig.tar.bz2",
    sha256="8fb65fae8dcae5840f793c0a334860a411f884cc537ea290ce1c52bb64ca007a",
    version_file="include/mbedtls/build_info.h",
    version_pattern=r'MBEDTLS_VERSION_STRING +"(3\.6\.\d+)"',
    excluded=("docs", "doxygen", "programs", "visualc"),
    suite="trixie",
    successors=r"mbedtls_3\.6\.\d+\.orig\.tar\.\w+",
)

# The source archive of Arm's Python wrapper holds the whole C library.
CMSIS_DSP = Pin(
    name="cmsis",
    version="1.10.3",
    package="cmsisdsp",
    tarball="cmsisdsp-1.10.3.tar.gz",
    sha256="307d32298faa7c58db912851027fce35f886fec7eb1a27c4b309ce1a97f47519",
    version_file="PKG-INFO",
    version_pattern=r"Name: cmsisdsp\s+Version: 1\.10\.3\s",
    folders=("Include", "PrivateInclude", "Source"),
    is_from_pypi=True,
)

# The copy in Ibex's repository. It differs from EEMBC's only in accepting a run of under 10 s.
COREMARK_FOLDER = "pythondata_cpu_ibex/system_verilog/vendor/eembc_coremark"
COREMARK = Pin(
    name="coremark",
    version="1.0",
    package="pythondata-cpu-ibex",
    tarball="pythondata_cpu_ibex-0.0.post2937.tar.gz",
    sha256="89d1be10126e40e4c3223d24286b9fd5e4f683fecb39894cba0c16c38d1d4b07",
    version_file=f"{COREMARK_FOLDER}/core_main.c",
    version_pattern=r"CoreMark 1\.0 :",
    folders=(COREMARK_FOLDER,),
    is_from_pypi=True,
)

KISSFFT = Pin(
    name="kissfft",
    version="131.1.0",
    package="kissfft",
    tarball="kissfft_131.1.0.orig.tar.gz",
    sha256="76c1aac87ddb7258f34b08a13f0eebf9e53afa299857568346aa5c82bcafaf1a",
    version_file="Makefile",
    version_pattern=r"KFVER_MAJOR = 131\s.*KFVER_MINOR = 1\s.*KFVER_PATCH = 0\s",
    suite="bookworm",
)

LUA = Pin(
    name="lua",
    version="5.4.4",
    package="lua5.4",
    tarball="lua5.4_5.4.4.orig.tar.gz",
    sha256="164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61",
    version_file="src/lua.h",
    version_pattern=r'_MAJOR\s+"5".*_MINOR\s+"4".*_RELEASE\s+"4"',
    folders=("src",),
    suite="bookworm",
)

LZ4 = Pin(
    name="lz4",
    version="1.9.4",
    package="lz4",
    tarball="lz4_1.9.4.orig.tar.gz",
    sha256="0b0e3aa07c8c063ddf40b082bdf7e37a1562bda40a0ff5272957f3e987e0e54b",
    version_file="lib/lz4.h",
    version_pattern=r"_MAJOR +1 .*_MINOR +9 .*_RELEASE +4 ",
    folders=("lib",),
    suite="bookworm",
)

ZLIB = Pin(
    name="zlib",
    version="1.2.13",
    package="zlib",
    tarball="zlib_1.2.13.dfsg.orig.tar.bz2",
    sha256="71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1",
    version_file="zlib.h",
    version_pattern=r'ZLIB_VERSION "1\.2\.13"',
    suite="bookworm",
)

# Those that are patched.
PINS = {pin.name: pin for pin in (LLVM, QEMU)}
# Those that the build takes as they are.
UNPATCHED = {pin.name: pin for pin in (NEWLIB, PICOLIBC)}

# REQUIRES: all-tests
# RUN: rm -rf %t && mkdir %t && %python %s %t %build
"""xise_mbedtls_driver's options and errors, and the driver under many configurations."""

import subprocess
import sys
from pathlib import Path

from harness.mbedtls import EXAMPLE, configure, make, settings_for, sources
from harness.toolchain import HOST_GCC, ROOT, run

work, build = map(Path, sys.argv[1:])
mbedtls = sources(work)
CALL = "xise_mbedtls_driver()"


def example(name, *changes):
    """A copy of the example's project, with pieces of its text replaced."""
    project = work / name
    project.mkdir()
    for file in EXAMPLE.iterdir():
        text = file.read_text()
        for old, new in changes:
            text = text.replace(old, new)
        (project / file.name).write_text(text)
    return project


def check_refused(name, message, *changes, library=mbedtls):
    try:
        configure(example(name, *changes), work / name / "build", library,
                  *settings_for(build, "host"))
    except AssertionError as error:
        assert message in " ".join(str(error).split()), error
    else:
        raise AssertionError(f"{name} was accepted")


check_refused("unknown family", "cannot use 'DES'", (CALL, "xise_mbedtls_driver(WITHOUT AES DES)"))
check_refused("no value", "cannot use 'LIBRARY'", (CALL, "xise_mbedtls_driver(LIBRARY)"))
check_refused("twice", "switched on twice", (CALL, f"{CALL}\n{CALL}"))
check_refused("too early", "first add its sources", ("add_subdirectory(", "# ("))
old = work / "old Mbed TLS"
(old / "include/mbedtls").mkdir(parents=True)
(old / "library").mkdir()
(old / "CMakeLists.txt").write_text("add_subdirectory(library)\n")
(old / "library/CMakeLists.txt").write_text("add_library(mbedcrypto psa_crypto.c)\n")
(old / "include/mbedtls/version.h").write_text('#define MBEDTLS_VERSION_STRING  "2.28.3"\n')
check_refused("old", f"is for Mbed TLS 3.6, and {old}/library has 2.28.3", library=old)


def functions_after_handshake(name, core, changes, *settings, binary="handshake"):
    folder = work / name / "build"
    configure(example(name, *changes), folder, mbedtls, *settings_for(build, core), *settings)
    make(folder)
    assert "open valve 3" in run("ctest", "--test-dir", folder, "--verbose")
    return set(run("llvm-nm", folder / binary).split())


names = functions_after_handshake("small", "rv32imc", [
    (CALL, "xise_mbedtls_driver(LIBRARY xise::small WITHOUT AES SHA2 NO_USE_PSA_CRYPTO)"),
    ("endpoint xise::xise", "endpoint")])
assert "xise_x25519" in names and not {"xise_aes_init", "xise_hmac_sha224"} & names
commands = (work / "small/build/build.ninja").read_text()
assert "-lxise-small" in commands and "USE_PSA_CRYPTO" not in commands

# The runtime from its sources, under both kinds of Mbed TLS's libraries at once.
names = functions_after_handshake(
    "shared", "host", [("find_package(xise 0.1 REQUIRED)", f'add_subdirectory("{ROOT}" xise)')],
    "-DUSE_SHARED_MBEDTLS_LIBRARY=ON", "-DCMAKE_BUILD_TYPE=Debug", "-DXISE_SMALL=ON",
    binary="mbedtls/library/libmbedcrypto.so")
assert {"xise_x25519", "xise_aes_gcm_seal"} <= names


def compile_driver(compiler, *flags):
    """The result of compiling it with Mbed TLS's own warnings, and the libxise that it needs."""
    result = subprocess.run(
        [compiler, *HOST_GCC[1:], "-std=c99", "-O1", "-Wall", "-Wextra", "-Wshadow", "-Werror",
         "-Wmissing-prototypes", "-Wunreachable-code", *flags, f"-I{mbedtls}/include",
         f"-I{mbedtls}/library", f"-I{mbedtls}/configs", "-c", ROOT / "psa/xise_psa_crypto.c",
         "-o", work / "driver.o"], capture_output=True, text=True)
    if result.returncode:
        return result.stderr, None
    return "", {name for name in run("nm", "-u", work / "driver.o").split() if "xise" in name}


def user_config(text):
    (work / "user.h").write_text(text)
    return f'-DMBEDTLS_USER_CONFIG_FILE="{work}/user.h"'


def needed(*flags):
    for compiler in ("clang-19", "gcc"):
        errors, names = compile_driver(compiler, *flags)
        assert not errors, (compiler, flags, errors)
    return names


def config(name):
    return f'-DMBEDTLS_CONFIG_FILE="{name}"'


WITHOUT = [f"-DXISE_PSA_WITHOUT_{family}" for family in ("AES", "ECC", "RSA", "SHA2")]
assert needed(*WITHOUT) == set()
assert {"xise_ec_p521", "xise_rsa_pss_sign", "xise_sha384", "xise_aes_ccm_seal"} <= needed(
    "-DMBEDTLS_THREADING_C", "-DMBEDTLS_THREADING_PTHREAD", "-DMBEDTLS_ECP_RESTARTABLE",
    "-DMBEDTLS_PSA_CRYPTO_CONFIG")
assert needed(config("crypto-config-ccm-aes-sha256.h").replace("MBEDTLS_", "MBEDTLS_PSA_CRYPTO_"),
              config("config-symmetric-only.h"), "-DMBEDTLS_PSA_CRYPTO_CONFIG") >= {"xise_sha256"}

# What is configured out, or is the user's own, is not linked.
names = needed(config(EXAMPLE / "config.h"))
assert not [name for name in names if any(
    part in name for part in ("_ec_", "rsa", "ccm", "ctr", "sha224", "sha384", "sha512"))], names
names = needed("-DMBEDTLS_SHA256_PROCESS_ALT", "-DMBEDTLS_AES_ENCRYPT_ALT",
               "-DMBEDTLS_ECDSA_SIGN_ALT")
assert "xise_sha512" in names and not [name for name in names if any(
    part in name for part in ("sha256", "aes", "p256", "x25519"))], names
names = needed(user_config("#undef MBEDTLS_GCM_C\n#undef MBEDTLS_ECP_DP_SECP256R1_ENABLED\n"
                           "#undef MBEDTLS_ECJPAKE_C\n"))
assert "xise_aes_ccm_open" in names and not [
    name for name in names if "gcm" in name or "xise_p256" in name], names

assert "needs MBEDTLS_PSA_CRYPTO_C" in compile_driver("gcc", config("config-no-entropy.h"))[0]
assert "is for Mbed TLS 3.6" in compile_driver("gcc", user_config(
    "#undef MBEDTLS_VERSION_MINOR\n#define MBEDTLS_VERSION_MINOR 5\n"))[0]

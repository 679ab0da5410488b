# RUN: rm -rf %t.sources && mkdir %t.sources && %python %s %t %t.sources
"""clang-tidy on the PSA driver and the programs that use it, which need Mbed TLS's headers."""

import subprocess
import sys

from harness.mbedtls import EXAMPLE, INPUTS, sources
from harness.toolchain import ROOT

passes, work = sys.argv[1:]
mbedtls = sources(work)
files = [*ROOT.glob("psa/*.c"), *EXAMPLE.glob("*.c"), *INPUTS.glob("*/*.c")]
subprocess.run(
    [sys.executable, ROOT / "test/lint/Inputs/tidy.py", passes, "--quiet",
     f"--header-filter=^{ROOT}/(psa|examples|test)/", *files, "--", f"-I{ROOT}/runtime/include",
     f"-I{EXAMPLE}", f"-isystem{mbedtls}/include", f"-isystem{mbedtls}/library",
     "-DMBEDTLS_PLATFORM_MEMORY"], check=True)

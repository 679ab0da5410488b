# REQUIRES: all-tests
# RUN: rm -rf %t && mkdir %t && %python %s %t %build
"""Mbed TLS's own test suites pass on the driver, and gcov shows that the driver did the work.

With the reduced configuration, the suites also check that what is configured out is refused.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from harness.mbedtls import INPUTS, configure, make, settings_for, sources
from harness.toolchain import ROOT, run

work, build = map(Path, sys.argv[1:])
mbedtls = sources(work)
ENTRY_POINTS = [name for header in sorted(ROOT.glob("psa/*.h"))
                for name in re.findall(r"#define mbedtls_psa_(\w+)", header.read_text())]
assert len(ENTRY_POINTS) >= 39


def suites(*patterns):
    return [path.stem for pattern in patterns
            for path in sorted(mbedtls.glob(f"tests/suites/test_suite_{pattern}.data"))]


def run_suites(folder, names, *settings):
    """Returns how many cases passed. Those that the configuration rules out are skipped."""
    configure(INPUTS / "suites", folder, mbedtls, *settings_for(build, "host"),
              "-DCMAKE_BUILD_TYPE=None", *settings)
    make(folder, *names)
    passed = 0
    for name in names:
        result = subprocess.run([f"./{name}"], cwd=folder / "mbedtls/tests", capture_output=True,
                                text=True, errors="replace")
        summary = re.search(r"PASSED \((\d+) / \1 tests \((\d+) skipped", result.stdout)
        assert result.returncode == 0 and summary, (
            name, re.findall(r".*FAILED\n(?: .*\n)*", result.stdout)[:20], result.stderr)
        passed += int(summary[1]) - int(summary[2])
    return passed


def calls_taken(folder):
    """For each entry point, its calls less those that it passed on to the built-in function."""
    [data] = folder.rglob("xise_psa_crypto.c.gcda")
    taken = {}
    for file in json.loads(run("gcov", "--json-format", "--stdout", data))["files"]:
        text = (folder / file["file"]).read_text().splitlines()
        counts = {line["line_number"]: line["count"] for line in file["lines"]}
        for function in file["functions"]:
            name = function["name"].removeprefix("xise_psa_")
            if name in ENTRY_POINTS:
                [passed_on] = [count for number, count in counts.items()
                               if f"return mbedtls_psa_{name}(" in text[number - 1]]
                taken[name] = function["execution_count"] - passed_on
    return taken


passed = run_suites(work / "default", suites("psa_crypto*", "pk", "x509parse", "ssl"))
taken = calls_taken(work / "default")
print(f"{passed} cases passed, and the driver took {sum(taken.values())} calls: {taken}")
assert passed > 10_000
assert all(taken.get(name, 0) > 0 for name in ENTRY_POINTS), taken

passed = run_suites(work / "reduced",
                    suites("psa_crypto", "psa_crypto_hash", "psa_crypto_generate_key.*",
                           "psa_crypto_not_supported.*", "psa_crypto_op_fail.*"),
                    f"-DMBEDTLS_USER_CONFIG_FILE={INPUTS}/suites/reduced.h")
taken = calls_taken(work / "reduced")
print(f"{passed} cases passed in the reduced configuration: {taken}")
assert passed > 1_000 and taken["aead_encrypt"] > 0 and "cipher_encrypt" not in taken, taken

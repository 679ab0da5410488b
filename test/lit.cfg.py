import fnmatch
import os
import sys
from pathlib import Path

import lit.formats

tests = Path(__file__).resolve().parent
root = tests.parent
build = Path(lit_config.params["build"])
stock = Path(lit_config.params["stock"])

config.name = "xise"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".ll", ".mir", ".py", ".s", ".test"]
# The linters run when their folder is named, as `./x lint` does.
config.excludes = ["Inputs", "support", "lint", "lit.cfg.py", "__pycache__"]
config.test_source_root = str(tests)
config.test_exec_root = str(build / "test")

config.environment["PATH"] = os.pathsep.join(
    [str(build / "bin"), str(stock / "bin"), "/usr/bin", config.environment["PATH"]])
config.environment["PYTHONPATH"] = str(tests / "support")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

# The benchmark fetches the libraries that it compares with, and a second build its sources.
for pattern in ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "http_proxy", "https_proxy", "PIP_*",
                "XISE_*_SOURCE", "XISE_NEWLIB", "XISE_PICOLIBC"):
    for name in fnmatch.filter(os.environ, pattern):
        config.environment[name] = os.environ[name]

# `./x test --all` adds the long sweeps: see support/harness/tiers.py.
if lit_config.params.get("all"):
    config.available_features.add("all-tests")
    config.environment["XISE_ALL_TESTS"] = "1"

# Only the quick build generates LLVM's headers itself.
if (build / "llvm-generated").exists():
    config.available_features.add("quick-build")

# The published figures are those of this release's GCC for ARC.
release = Path("/etc/debian_version")
if release.exists() and release.read_text().startswith("12."):
    config.available_features.add("debian-12")

config.substitutions += [
    ("%python", sys.executable),
    ("%root", str(root)),
    # xise-run, with its messages and then its exit status on standard output.
    ("%run", f"bash {tests}/support/harness/run.sh"),
    ("%build", str(build)),
    ("%arc_gcc", f"arc-linux-gnu-gcc -B{build}/lib/xise/arc -specs=xise.specs"),
    ("%arc", "xise-clang --target=arc-unknown-elf -mcpu=em"),
    ("%rv32e", "xise-clang --target=riscv32-unknown-elf -march=rv32ec_xmmul -mabi=ilp32e"),
    ("%rv32i", "xise-clang --target=riscv32-unknown-elf -march=rv32imc_xmmul -mabi=ilp32"),
    ("%rv64", "xise-clang --target=riscv64-unknown-elf -march=rv64imac_xmmul -mabi=lp64"),
]

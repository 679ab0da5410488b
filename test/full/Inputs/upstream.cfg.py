# Runs upstream's tests with our tools under upstream's names. The other tools are the stock ones.

import os
import subprocess
import sys
from pathlib import Path

import lit.formats

tools, stock = Path(lit_config.params["tools"]), Path(lit_config.params["stock"])
clang = f"{tools}/clang"
headers = subprocess.check_output([clang, "-print-file-name=include"], text=True).strip()

config.name = "upstream"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".c", ".cpp", ".ll", ".mir", ".s", ".test", ".txt"]
config.excludes = ["Inputs"]
config.targets = {"RISCV", "ARC"}
config.targets_to_build = " ".join(config.targets)
config.target_triple = "riscv32-unknown-elf"
config.available_features |= {"riscv-registered-target", "arc-registered-target", "shell",
                              "default_triple", "system-linux", "object-emission"}
if lit_config.params["assertions"] == "True":
    config.available_features.add("asserts")
config.environment["PATH"] = os.pathsep.join([str(tools), str(stock / "bin"), "/usr/bin"])
config.environment["FILECHECK_OPTS"] = "--dump-input=never"
config.substitutions += [
    ("%clang_cc1", f"{clang} -cc1 -internal-isystem {headers} -nostdsysteminc"),
    ("%clangxx", f"{clang} --driver-mode=g++"),
    ("%clang", clang),
    ("%llc_dwarf", "llc"),
    ("%python", sys.executable),
]

# RUN: %python %s %t
"""Each leaky program is caught at its line and nowhere else, and its mended twin passes."""

import re
import sys
from pathlib import Path

from harness.observed import observe
from harness.tiers import tier
from harness.toolchain import EXTENSIONS, build, core

INPUTS = Path(__file__).parent / "Inputs"
BUILDS = {
    "rv32imc": (core("rv32imc", *EXTENSIONS), ["base.c", "extensions.c"]),
    "rv32ec": (core("rv32ec", *EXTENSIONS), ["base.c", "extensions.c"]),
    "rv64imac": (core("rv64imac"), ["base.c"]),
    "arc": (core("em", *EXTENSIONS, "xy"), ["base.c", "extensions.c", "arc.c"]),
}


def cases_in(source):
    """For each case, the lines to blame with the findings that each may have."""
    cases = {}
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if start := re.match(r"CASE\((\w+)\)", line):
            blamed = cases[start[1]] = {}
        elif kinds := re.search(r"// leak: (.*)", line):
            blamed[str(source), number] = kinds[1].split()
    return cases


def is_expected(finding, blamed):
    return any(finding["kind"] in blamed.get((frame["file"], frame["line"]), ())
               for frame in finding["chain"])


failures = []
for name in tier(["rv32imc", "arc"], BUILDS):
    flags, files = BUILDS[name]
    sources = [INPUTS / file for file in files]
    cases = {case: blamed for source in sources for case, blamed in cases_in(source).items()}
    assert len(cases) >= 20 or name == "rv64imac"
    for mended in (0, 1):
        program = f"{sys.argv[1]}.{name}.{mended}"
        # Some of the leaks are those that another compiler would add.
        build(program, *flags, "-O2", "-g", "-mno-branch-free", "-DXISE_REQUIRE_HARDWARE",
              f"-DMENDED={mended}",
              "-DCASES=" + " ".join(f"X({case})" for case in cases), INPUTS / "harness.c", *sources)
        for case, blamed in cases.items():
            status, messages, result = observe("--check-ct", program, case)
            findings = result["check"]["findings"]
            if not (status == 0 and result["check"]["outcome"] == "pass" if mended else
                    status == 123 and findings
                    and all(is_expected(finding, blamed) for finding in findings)):
                failures.append(f"{program} {case}: status {status}\n{messages}")
assert not failures, "\n".join(failures)

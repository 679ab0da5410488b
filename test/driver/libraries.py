# RUN: %python %s %t
"""Any spelling of -march links the best libraries that it can run, and they do run."""

import itertools
import re
import subprocess
import sys

from harness import libraries
from harness.toolchain import ROOT, core, run

stem = sys.argv[1]

# The flags, then the variants that the C library and the prime fields should come from.
CASES = [
    ("-march=rv32e", "ilp32e/rv32e", "ilp32e/rv32e"),
    ("-march=rv32ec", "ilp32e/rv32e", "ilp32e/rv32ec"),
    ("-march=rv32emc", "ilp32e/rv32em", "ilp32e/rv32ec_zmmul"),
    ("-march=rv32emc_xmmul", "ilp32e/rv32em", "ilp32e/rv32ec_zmmul_xmmul"),
    ("-mcpu=xise-e2", "ilp32e/rv32e", "ilp32e/rv32ec_xmmul"),
    ("-march=rv32e2p0_c2p0_xmmul1p0", "ilp32e/rv32e", "ilp32e/rv32ec_xmmul"),
    ("-march=rv32e_xmmul_zicsr_c", "ilp32e/rv32e", "ilp32e/rv32ec_xmmul"),
    ("-march=rv32ic", "ilp32/rv32i", "ilp32/rv32i"),
    ("-march=rv32i_zmmul", "ilp32/rv32i", "ilp32/rv32i_zmmul"),
    ("-march=rv32ec_zmmul", "ilp32e/rv32e", "ilp32e/rv32ec_zmmul"),
    ("-march=rv32icm", "ilp32/rv32im", "ilp32/rv32ic_zmmul"),
    ("-march=rv32imac_zba_zbb", "ilp32/rv32im", "ilp32/rv32ic_zmmul"),
    ("-march=rv32i_xmmul", "ilp32/rv32i", "ilp32/rv32i_xmmul"),
    ("-mcpu=xise-i5", "ilp32/rv32im", "ilp32/rv32ic_zmmul_xcrf"),
    ("-mcpu=xise-i5 -march=rv32im", "ilp32/rv32im", "ilp32/rv32i_zmmul"),
    ("-march=rv32imafc -mabi=ilp32f", "ilp32f/rv32imf", "ilp32f/rv32ic_zmmul"),
    ("-march=rv32gc", "ilp32d/rv32imfd", "ilp32d/rv32ic_zmmul"),
    ("-march=rv32gc_xmmul -mabi=ilp32", "ilp32/rv32im", "ilp32/rv32ic_zmmul_xmmul"),
    ("-march=rv32imc_xmmul_xmword", "ilp32/rv32im", "ilp32/rv32ic_zmmul_xmword"),
    ("-march=rv32gc_xpresent_xmword", "ilp32d/rv32imfd", "ilp32d/rv32ic_zmmul_xmword"),
    ("-march=rv32e_xmword_xcrf", "ilp32e/rv32e", "ilp32e/rv32e_xcrf"),
    ("-march=rv32ec_xmmul_xpresent", "ilp32e/rv32e", "ilp32e/rv32ec_xmmul"),
    ("-march=rv32im_xpresent", "ilp32/rv32im", "ilp32/rv32i_zmmul"),
    ("-march=rv64i", "lp64/rv64i", "lp64/rv64i"),
    ("-march=rv64imc", "lp64/rv64im", "lp64/rv64ic_zmmul"),
    ("-march=rv64imac_xmmul", "lp64/rv64imac", "lp64/rv64ic_zmmul_xmmul"),
    ("-march=rv64imf -mabi=lp64f", "lp64f/rv64imf", "lp64f/rv64i_zmmul"),
    ("-march=rv64gc_xmmul", "lp64d/rv64imafdc", "lp64d/rv64ic_zmmul_xmmul"),
    ("-march=rv64imfd_xmmul", "lp64d/rv64ifd", "lp64d/rv64i_zmmul_xmmul"),
    ("-march=rv64iac_xmmul", "lp64/rv64i", "lp64/rv64i_xmmul"),
    ("--target=riscv64-unknown-elf", "lp64/rv64imac", "lp64/rv64ic_zmmul"),
]

for flags, c_library, runtime in CASES:
    run("xise-clang", *flags.split(), "-O1", "-Wall", "-Werror", ROOT / "examples/x25519.c",
        "-lxise", f"-Wl,--fatal-warnings,-Map={stem}.map", "-o", f"{stem}.elf")
    with open(f"{stem}.map") as file:
        linked = set(re.findall(r"riscv/(\w+/\w+)/lib(c|xise-prime)\.a", file.read()))
    assert linked == {(c_library, "c"), (runtime, "xise-prime")}, (flags, linked)
    assert "shared secret: 4a5d9d5ba4ce2de1728e3bf4" in run("xise-run", f"{stem}.elf"), flags

# Each of the other parts has a choice of its own.
for flags, wanted in (
        ("-march=rv32emc -lxise", "rv32ec_zmmul rv32ec rv32ec rv32ec"),
        ("-march=rv32im_xpresent -lxise", "rv32i_zmmul rv32i rv32i_xpresent rv32i"),
        ("-march=rv32gc_xmalu_xcrf -lxise-small", "rv32ic_xmalu rv32ic_xcrf rv32ic rv32ic"),
        ("-march=rv64gc_xmmul -lxise-partial", "rv64ic_zmmul rv64ic rv64ic rv64ic"),
        ("-mcpu=em9d -lxise", "em em em+xpresent+xy em")):
    found = {name.split("-")[1]: path.parent.name
             for name, path in libraries.linked(*flags.split()).items() if "-" in name}
    assert [found[part] for part in ("binary", "aes", "present", "hashes")] == wanted.split(), flags

# With standard extensions, under any of their names, a core gets the best that it can run.
for flags, wanted in (
        ("rv32imc_zkn", "rv32ic_zbkb_zknd_zkne rv32i_zbkb_zbkc rv32ic_zbkb_zknh"),
        ("rv32gc_zk_xcrf", "rv32ic_zbkb_zknd_zkne rv32i_zbkb_zbkc rv32ic_zbkb_zknh"),
        ("rv64gc_zkn", "rv64i_zbkb_zknd_zkne rv64i_zbkb_zbkc rv64i_zbkb_zknh"),
        ("rv32ec_zks", "rv32e_zbkb rv32e_zbkb_zbkc rv32e_zbkb"),
        ("rv32imac_b_zbc", "rv32ic_zbb rv32i_zbb_zbc rv32ic_zbb"),
        ("rv32im_zbb_zknh_xcrf", "rv32i_xcrf rv32i_zmmul rv32i_zbb_zknh"),
        ("rv32imc_zkne_zbc", "rv32ic_zkne rv32i_zbc rv32ic"),
        ("rv32imc_zknd_zknh", "rv32ic rv32ic_zmmul rv32ic_zknh"),
        ("rv32imc_zkn -lxise-small", "rv32ic_zknd_zkne rv32ic_zbkc rv32ic_zknh")):
    arch, library, *_ = *flags.split(), "-lxise"
    found = {name.split("-")[1]: path.parent.name
             for name, path in libraries.linked(f"-march={arch}", library).items() if "-" in name}
    assert [found[part] for part in ("aes", "carryless", "hashes")] == wanted.split(), flags

# The sources choose the back end that the driver does, for every combination.
for base, extensions in itertools.product(("rv32ec", "rv32emc", "rv32i", "rv32imc", "em"), (
        names for count in range(4)
        for names in itertools.combinations(("xmmul", "xmword", "xcrf"), count))):
    for library, options in (("xise", []), ("xise-small", ["-DXISE_SMALL=1"])):
        flags = core(base, *extensions)
        text = run("xise-clang", *flags, *options, f"-I{ROOT}/runtime", "-S", "-o", "-",
                   ROOT / "runtime/common/backend.c")
        archive = next(iter(libraries.linked(*flags, f"-l{library}").values()))
        member = subprocess.check_output(["llvm-ar", "p", archive, "common-backend.o"])
        chosen, = re.findall(r'"(portable|mmul|mword|crf)"', text)
        assert re.search(rf"(?<![a-z_]){chosen}\0".encode(), member), (flags, library, chosen)

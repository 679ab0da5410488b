# RUN: %python %s %t %build/lib/xise/freertos
"""Tasks that run libxise under a fast tick get right results.

On RISC-V they switch by the macros of our header for FreeRTOS, and go wrong without them. On ARC
they switch as in examples/machine.
"""

import random
import sys
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from harness.extension_state import INPUTS
from harness.machine import MACHINE, build_for_machine
from harness.tiers import tier
from harness.toolchain import run

rng = random.Random(7748)
SCALARS, POINTS = ([rng.randbytes(32) for _ in range(2)] for _ in range(2))
ALL = "xmmul_xpresent_xmword_xcrf_xmalu_xuser"
# Each core's extensions, and its library.
CORES = [("xmmul", "xise-partial"), ("xpresent", "xise"), ("xmword", "xise"), ("xcrf", "xise"),
         ("xmalu", "xise"), ("xuser", "xise"), (ALL, "xise")]
ARC_CORES = [("em9d", "xise"), ("em+xmmul", "xise-partial"), ("em9d+xmmul+xcrf+xuser", "xise"),
             ("em", "xise"), ("em4_dmips+xy", "xise-small"), ("em+xpresent+xmword", "xise")]


def expected_results():
    lines = {}
    for task, (scalar, point) in enumerate(zip(SCALARS, POINTS)):
        lines[f"x25519_{task}"] = X25519PrivateKey.from_private_bytes(scalar).exchange(
            X25519PublicKey.from_public_bytes(point)).hex()
        cipher = Cipher(algorithms.AES(scalar[:16]), modes.ECB())
        direction, block = cipher.decryptor() if task else cipher.encryptor(), bytes(16)
        for _ in range(16):
            block = direction.update(block)
        lines[f"aes_{task}"] = block.hex()
    return lines


def definitions(rounds):
    return [f"-DROUNDS={rounds}", "-DWORDS=5", *(
        "-D%s={%s}" % (name, ",".join("{%s}" % ",".join(map(str, row)) for row in rows))
        for name, rows in (("SCALARS", SCALARS), ("POINTS", POINTS)))]


def faults(arch, library, header_folder=None):
    """The kinds of thing that went wrong."""
    scheduler = [INPUTS / "rtos-on-example.c", MACHINE / "switch.S"] if not header_folder else [
        INPUTS / "rtos-on-macros.c", INPUTS / "rtos-switch.S", f"-I{header_folder}"]
    tick = 6000 if "xmalu" in arch else 1500
    output = run(*build_for_machine(
        f"{sys.argv[1]}.elf", arch, "-O2", f"-DTICK={tick}", *definitions(tier(1, 10)),
        INPUTS / "rtos-tasks.c", *scheduler, INPUTS / "state.S", f"-l{library}"))
    lines = dict(map(str.split, output.splitlines()))
    assert expected_results().items() <= lines.items(), output
    assert int(lines["ticks"]) > 50 or lines["found_partial"] != "0", output
    return {name for name in ("wrong", "inherited", "found_partial") if lines[name] != "0"}


def main():
    ours = Path(sys.argv[2])
    empty = Path(f"{sys.argv[1]}.empty")
    empty.mkdir(exist_ok=True)
    (empty / "freertos_risc_v_chip_specific_extensions.h").write_text(
        "#define portasmADDITIONAL_CONTEXT_SIZE 0\n"
        "#define portasmSAVE_ADDITIONAL_REGISTERS\n#define portasmRESTORE_ADDITIONAL_REGISTERS\n")

    assert not faults("rv32imc", "xise", ours)
    for index, (extensions, library) in enumerate(CORES):
        bases = ("rv32emc", "rv32imc")
        for base in tier([bases[index % 2]], bases):
            assert not faults(f"{base}_{extensions}", library, ours), (base, extensions)
    for arch, library in tier(ARC_CORES[:3], ARC_CORES):
        assert not faults(arch, library), arch

    # The controls.
    assert "found_partial" in faults("rv32imc_xmmul", "xise-partial", empty)
    for extensions, library in tier(CORES[3:4], CORES[1:-1]):
        assert faults(f"rv32imc_{extensions}", library, empty) == {"wrong", "inherited"}, extensions


main()

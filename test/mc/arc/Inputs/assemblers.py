"""Runs our assembler and GNU's on many statements at once, each in a slot of its own."""

import re
import subprocess
from pathlib import Path

from harness.toolchain import run
from statements import DECLARATIONS

SLOT = 16
CORE = "-mcpu=em+xmmul+xpresent+xmword+xcrf"
OURS = ["xise-llvm-mc", "-triple=arc", "-filetype=obj"]
GNU = ["arc-linux-gnu-as", "-mcpu=em4_dmips"]


def prelude():
    """The directives for every extension but xy, whose windows have rules of their own."""
    text = run("xise-clang", CORE + "+xy", "-S", "-xc", "-", "-o", "-")
    return "".join(re.findall(r"\t\.(?:cpu|ext).*\n", text)) + DECLARATIONS


PRELUDE = prelude()


def try_to_assemble(assembler, stem, statements):
    """The errors by the statement's index. The nop_s fills any delay slot."""
    source = Path(f"{stem}.s")
    source.write_text(
        PRELUDE + "".join(f"{text}`nop_s`.balign {SLOT}, 255\n" for text in statements))
    result = subprocess.run([*assembler, source, "-o", f"{stem}.o"], capture_output=True, text=True)
    errors = {int(line) - PRELUDE.count("\n") - 1: message for line, message in
              re.findall(r"(?m)^[^:\n]+:(\d+):(?:\d+:)? [Ee]rror: (.*)", result.stderr)}
    assert bool(errors) == bool(result.returncode), result.stderr[-2000:]
    return errors


def assemble(assembler, stem, statements):
    """For each statement its bytes with its relocations, or the error."""
    results, left = {}, list(statements)
    # A label's error appears only once all else is right.
    while errors := try_to_assemble(assembler, stem, left):
        results |= {left[index]: message for index, message in errors.items()}
        left = [text for index, text in enumerate(left) if index not in errors]
    run("arc-linux-gnu-objcopy", "-O", "binary", "-j", ".text", f"{stem}.o", f"{stem}.bin")
    code = Path(f"{stem}.bin").read_bytes()
    assert len(code) == SLOT * len(left)
    relocations = [[] for _ in left]
    for offset, text in re.findall(r"(?m)^([\da-f]{8}) (R_ARC.*)",
                                   run("arc-linux-gnu-objdump", "-r", f"{stem}.o")):
        index, within = divmod(int(offset, 16), SLOT)
        relocations[index].append((within, *text.split()))
    for index, text in enumerate(left):
        results[text] = (code[SLOT * index:SLOT * (index + 1)].hex(), *sorted(relocations[index]))
    return results


def disassemble(path):
    """The text at the start of each slot, with a label as its distance."""
    texts = []
    for address, text in re.findall(r"(?m)^ *([\da-f]*0): +\t(.*)", run(
            "xise-llvm-objdump", "-dz", "--no-show-raw-insn", path)):
        text = text.split(" <")[0].replace("\t", " ")
        if re.match(r"b(?!i|set|clr|xor|msk|tst|rk)|dbnz|lp", text):
            start, target = text.rsplit(" ", 1)
            distance = (int(target, 16) - int(address, 16) + 2 ** 31) % 2 ** 32 - 2 ** 31
            text = f"{start} {distance}"
        texts.append(text)
    return texts

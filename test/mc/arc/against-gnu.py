# RUN: env PYTHONPATH=%root/test/support:%S/Inputs %python %s %t
"""Every instruction, in each form, has GNU as's bytes and relocations, and disassembles back."""

import random
import re
import sys
from pathlib import Path

from assemblers import GNU, OURS, PRELUDE, SLOT, assemble, disassemble
from harness.tiers import tier
from harness.toolchain import run
from statements import statements

stem = sys.argv[1]
rng = random.Random(1)

# What GNU as takes, although it is an illegal instruction or means nothing.
REFUSED = """a base that is updated|a pair starts|expected a CRF register|expected a lane
    |expected an offset|pcl cannot be written|cannot write lp_count|cannot have a long immediate
    |a jump needs an address|^mov_s r30,|^jli_s \\d{4}|expected a list of registers
    |^br(hi|ls).*, -1,
    |'ld' cannot have the suffix '.x'|'zero3' cannot have the suffix '.f'
    |mmul\\ 0.*expected a register|_s\\ .*cannot have @(plt|gotpc|tls)""".replace("\n    ", "")
# Where GNU as 2.40 is wrong: it writes r0, always branches, or does not scale.
MISTAKEN = r"neg(\.f)? 0, [a-z]\w+$|br(hi|ls)\S* \S+, -1,|pre\w+\.as .*@sda"
# GNU as 2.44 stops with an internal error at a short access from gp to a symbol without @sda.
FATAL = r"\w+_s r0, \[gp, @?far(\+8)?\]"
# ARC's options for DSP and bit streams, and the conditions of the NPS-400.
ABSENT = (r"v|dm[ap]|bsp|fmp_|mod(app|if)|sjli|nexttask|\w+acc\b|(ab|ad[cd]|as[lr]|neg|sbc|sub)s"
          r"|rndh|sat[fh]|sqrt|\S+n[jm]\b|(?!br|bbit)\S+nt\b")


def found_by_gnu():
    """What GNU's disassembler makes of random code. So no form can be missing from our own list."""
    halves = range(0x4000, 0x10000)
    words = [[rng.randrange(0x4000), rng.choice([0, 0x7000, 0xf80]) | rng.randrange(0x10000)]
             for _ in range(tier(5000, 100_000))]
    Path(f"{stem}.s").write_text(PRELUDE + "".join(
        f".2byte {', '.join(map(str, code))}, 0x1234, 0x5678`.balign {SLOT}\n"
        for code in [[half] for half in tier(rng.sample(halves, 5000), halves)] + words))
    run(*GNU, f"{stem}.s", "-o", f"{stem}.o")
    listing = run("arc-linux-gnu-objdump", "-dz", "--no-show-raw-insn", f"{stem}.o")
    texts = {" ".join(text.split())
             for text in re.findall(r"(?m)^ *[\da-f]*0:\t([a-z][^;\n]*)", listing)}
    return sorted(text for text in texts if not re.match(ABSENT, text))


written = [text for text in dict.fromkeys(statements(rng, tier(1, 10)) + found_by_gnu())
           if not re.match(FATAL, text)]
ours, gnu = assemble(OURS, f"{stem}-ours", written), assemble(GNU, f"{stem}-gnu", written)
same = []
for text in written:
    case = (text, ours[text], gnu[text])
    if isinstance(ours[text], str):
        assert isinstance(gnu[text], str) or re.search(REFUSED, f"{text}: {ours[text]}"), case
    elif ours[text] == gnu[text]:
        same.append(text)
    else:
        # It has no spelling for a few encodings, such as that of bz_s.
        assert isinstance(gnu[text], str) or re.match(MISTAKEN, text), case
assert len(same) > 12000

# Our text for those bytes gives them again, under both assemblers.
plain = [text for text in same if len(ours[text]) == 1]
assemble(OURS, f"{stem}-plain", plain)
listed = disassemble(f"{stem}-plain.o")
assert len(listed) == len(plain)
for assembler in (OURS, GNU):
    again = assemble(assembler, f"{stem}-again", listed)
    for text, shown in zip(plain, listed):
        assert again[shown] == ours[text] or assembler is GNU and re.match(MISTAKEN, shown), (
            text, shown, again[shown], ours[text])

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
    |'ld' cannot have the suffix '.x'|'zero3' cannot have the suffix '.f'
    |mmul\\ 0.*expected a register|_s\\ .*cannot have @(plt|gotpc|tls)""".replace("\n    ", "")
# Where GNU as 2.40 is wrong: it writes r0, always branches, or does not scale.
MISTAKEN = r"neg(\.f)? 0, [a-z]\w+$|br(hi|ls)\S* \S+, -1,|pre\w+\.as .*@sda"
# What it has no spelling for, or takes only in another order.
EXTRA = r"""\.nd\b|[bj](n?z|c|cc|cs|nc)_s|[bj]\.eq_s|@plt|(push|pop)|st\S*\ \w+,\ \[[^a-z]
    |ldi\.|([^ ,]+),\ .*\3|br(gt|le|hi|ls)\S*\ -?\d|4294967295|^(j|jl)\S*\ \S+$"""

written = statements(rng, tier(2, 40))
ours, gnu = assemble(OURS, f"{stem}-ours", written), assemble(GNU, f"{stem}-gnu", written)
same = []
for text in written:
    case = (text, ours[text], gnu[text])
    if isinstance(ours[text], str):
        assert isinstance(gnu[text], str) or re.search(REFUSED, f"{text}: {ours[text]}"), case
    elif isinstance(gnu[text], str):
        assert re.search(EXTRA, text, re.VERBOSE), case
    elif ours[text] == gnu[text]:
        same.append(text)
    else:
        assert re.match(MISTAKEN, text), case
assert len(same) > 12000

# Our text for those bytes gives them again, under both assemblers.
plain = [text for text in same if len(ours[text]) == 1]
assemble(OURS, f"{stem}-plain", plain)
listed = disassemble(f"{stem}-plain.o")
assert len(listed) == len(plain)
for assembler in (OURS, GNU):
    again = assemble(assembler, f"{stem}-again", listed)
    for text, shown in zip(plain, listed):
        assert again[shown] == ours[text], (text, shown, again[shown], ours[text])


def mnemonic(text):
    """Without what GNU's disassembler spells otherwise."""
    name = re.sub(r"\.n?t$", "", text.split()[0])
    for theirs, own in ((r"\.aw", ".a"), (r"\.c\b", ".lo"), (r"\.nc\b", ".hs"), (r"\.al|al$", "")):
        name = re.sub(theirs, own, name)
    return name


# From the other end: every 16-bit instruction, and random ones of 32 bits, as GNU's disassembler
# finds them. So no form is missing above.
halves = [[half, 0x1234, 0x5678] for half in range(0x4000, 0x10000)]
words = [[rng.randrange(0x4000), rng.choice([0, 0x7000, 0xf80]) | rng.randrange(0x10000), 0x1234,
          0x5678] for _ in range(tier(20_000, 400_000))]
Path(f"{stem}-all.s").write_text(PRELUDE + "".join(
    f".2byte {', '.join(map(str, code + [0x78e0] * (SLOT // 2 - len(code))))}\n"
    for code in halves + words))
run(*GNU, f"{stem}-all.s", "-o", f"{stem}-all.o")
theirs = re.findall(r"(?m)^ *[\da-f]*0:\t([^;\n]*)",
                    run("arc-linux-gnu-objdump", "-dz", "--no-show-raw-insn", f"{stem}-all.o"))
found = disassemble(f"{stem}-all.o")
assert len(found) == len(theirs) == len(halves + words)
import collections
c=collections.defaultdict(list)
back = assemble(GNU, f"{stem}-b1", [t for t in found if t!='<unknown>'])
back2 = assemble(OURS, f"{stem}-b2", [t for t in found if t!='<unknown>'])
for code,a,b in zip(halves+words,found,theirs):
    h=' '.join('%04x'%x for x in code[:2])
    if a=='<unknown>':
        if not b.startswith('.'): c['unk '+b.split()[0].split('.')[0]].append(h+' '+b)
    elif b.startswith('.'): c['gnu-unk '+a.split()[0].split('.')[0]].append(h+' '+a)
    else:
        raw=b''.join(x.to_bytes(2,'little') for x in code[:1 if len(code)==3 else 2]).hex()
        r=back2[a]
        if isinstance(r,str): c['err '+r[:30]].append(a)
        elif not r[0].startswith(raw): c['other '+a.split()[0].split('.')[0]].append(h+' '+a+' '+r[0][:8])
for k,v in sorted(c.items()): print(len(v),k,'::',' | '.join(random.sample(v,min(2,len(v)))))

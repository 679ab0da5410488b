# RUN: %python %s %t %S/Inputs/version-1.hex
"""Stored notes of version 1 keep their results, their state's layout and their cycles."""

import re
import sys
from pathlib import Path

from harness.observed import observe
from notes import add_section
from programs import EVERYWHERE, USER_MODE, USERSTATE, USERWORDS, words_of

NOTES = bytes.fromhex(re.sub("#.*", "", Path(sys.argv[2]).read_text()))
X, PRIME = 3**80, 2**127 - 1
PRODUCT = ((X * X % PRIME + X) % 2**128) ** 2 % PRIME
FIBONACCI = [0, 1, 1, 2, 3, 5, 8, 13, 21]

for target in EVERYWHERE:
    program = target()
    program.set(3, 0x12345678)
    program.set(4, 0x9ABCDEF1)
    program.user(0, 3, 4, 1, is_constant=True)
    program.put(3)
    program.set_crf(5, X)
    program.user(9, 6, 5)
    program.user(9, 6, 5)
    program.put_crf(6)
    for number in (*range(USERSTATE, USERSTATE + 5), USERWORDS):
        program.put_control(number)
    program.set(3, "data")
    program.set(4, len(FIBONACCI))
    program.user(23, 0, 3, 4)
    program.put_memory("data", len(FIBONACCI))
    program.build()
    add_section(program.path + ".plain", program.path, NOTES)

    assert program.words() == [0x02345678, *words_of(PRODUCT, 4), 2, *words_of(PRODUCT, 4), 5,
                               *((n * 4 // 3 - 7) % 2**32 for n in FIBONACCI)], target
    if target in USER_MODE:
        result = observe(*program.arguments())[2]
        assert result["user_instructions"] == {"user0": "spread", "user9": "square",
                                               "user23": "fill"}
        assert [result["kinds"][row]["cycles"] for row in ("user0", "user9", "user23")] == [1, 6, 4]

# RUN: env PYTHONPATH=%S/Inputs:$PYTHONPATH %python %s %t
"""Whole products of every length agree with the model."""

import itertools

from script import Script, main

LENGTHS = range(1, 33)


def product(script: Script, words: int, a: int, b: int, modulus: int) -> int:
    """Compares one product, and returns the model's result."""
    script.case = f"{words} words, A = {a:#x}, B = {b:#x}, N = {modulus:#x}"
    addresses = script.place(words)
    for address, value in zip(addresses[1:], (a, b, modulus)):
        script.store_number(address, words, value)
    script.mmul(addresses, words)
    script.compare_operands(addresses, words)
    return script.number(addresses[0], words)


def check_values(script: Script) -> None:
    """The two of docs/isa.md."""
    assert product(script, 16 // script.word, 0x4264c4c035d6ec7afbd55e860197ff68,
                   0x134488cce1c4cd94eb6b1433cfb85da5,
                   2**127 - 1) == 0x5aba0237c4da4a0aae3065cc68e84365
    if script.word == 4:
        assert product(script, 1, 0xffffffff, 0xffffffff, 6) == 0xfffffff9


def montgomery_products(script: Script) -> None:
    """For odd N and B < N the result is A * B / 2^n mod N, which checks the model too."""
    for words, _ in itertools.product(LENGTHS, range(4)):
        bits = 8 * script.word * words
        modulus = script.random.getrandbits(script.random.choice((bits, bits - 1, bits // 2))) | 1
        a, b = script.random.getrandbits(bits), script.random.randrange(modulus)
        assert product(script, words, a, b, modulus) == a * b * pow(2, -bits, modulus) % modulus


def any_operands(script: Script) -> None:
    """B may exceed N, and N may be even."""
    for words, low_bit, _ in itertools.product(LENGTHS, (0, 1), range(2)):
        a, b, modulus = (script.random.getrandbits(8 * script.word * words) for _ in range(3))
        product(script, words, a, b, modulus & ~1 | low_bit)


def edges(script: Script) -> None:
    for words in LENGTHS:
        bits = 8 * script.word * words
        ones = 2**bits - 1
        for modulus in (0, 1, 2, 2**(bits - 1), 2**(bits - 1) + 1, ones - 1, ones):
            values = (0, 1, modulus, (modulus - 1) & ones, 2**(bits - 1), ones)
            pairs = list(itertools.product(values, repeat=2))
            # The largest sum, a sum that equals N, and all or some of the rest.
            for a, b in [(ones, ones), (ones, modulus),
                         *(pairs if words <= 2 else script.random.sample(pairs, 2))]:
                product(script, words, a, b, modulus)


def overlaps(script: Script) -> None:
    for words in LENGTHS:
        # Operands that are the same, then operands that share some words.
        layouts = [(0, 0, 0, 0), (0, 0, 1, 2), (0, 1, 0, 2), (0, 1, 2, 0), (0, 1, 1, 2)]
        offsets = [[words * place for place in layout] for layout in layouts]
        offsets += [[script.random.randint(0, words) for _ in range(4)] for _ in range(4)]
        for offset in offsets:
            script.case = f"{words} words at the words {offset}"
            first = min(script.place(words))
            addresses = tuple(first + script.word * words_in for words_in in offset)
            script.mmul(addresses, words)
            script.compare_operands(addresses, words)


main(check_values, montgomery_products, any_operands, edges, overlaps)

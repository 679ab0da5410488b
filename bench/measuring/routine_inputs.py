"""Seeded calls of the C environment's routines, each with the result that Python gives."""

import operator
import random
import struct
from collections.abc import Callable
from typing import NamedTuple

CALLS = 64


class Call(NamedTuple):
    arguments: bytes
    is_right: Callable[[int], bool]
    # For a string routine: how many arguments are offsets into the memory, and the memory before
    # and after the call.
    pointers: int = 0
    memory: bytes = b""
    changed: bytes = b""


class Workload(NamedTuple):
    """The figure is the mean over a group of calls. Of several groups, it is the slowest."""
    routine: str
    groups: list[list[Call]]


def packed(layout: str, *values: float) -> bytes:
    return struct.pack(f"<{layout}", *values)


def gives(layout: str, value: float) -> Callable[[int], bool]:
    return lambda result: result.to_bytes(8, "little").startswith(packed(layout, value))


def compares(relation: Callable[[float, float], bool], a: float, b: float) -> Callable[[int], bool]:
    return lambda result: relation((result + 2**31) % 2**32 - 2**31, 0) == relation(a, b)


def floating_point(mode: str, layout: str) -> dict[str, Workload]:
    """The operands have either sign and lie between 1/16 and 256, but for the conversions."""
    rng = random.Random(mode)

    def real(most: int = 8) -> float:
        value = rng.choice((-1, 1)) * 2 ** rng.uniform(-4, most)
        return float(struct.unpack(f"<{layout}", packed(layout, value))[0])

    pairs = [(real(), real()) for _ in range(CALLS)]
    whole = [(float(rng.randrange(1, 100)), float(rng.randrange(1, 100))) for _ in range(CALLS)]
    calls = {}
    # Rounding these operations to double and then to float gives the nearest float.
    for name, function in (("add", operator.add), ("sub", operator.sub), ("mul", operator.mul),
                           ("div", operator.truediv)):
        for suffix, operands in (("", pairs), (" whole", whole)):
            if name in ("mul", "div") or not suffix:
                calls[f"__{name}{mode}3{suffix}"] = [
                    Call(packed(2 * layout, a, b), gives(layout, function(a, b)))
                    for a, b in operands]
    for name, relation in (("lt", operator.lt), ("eq", operator.eq)):
        calls[f"__{name}{mode}2"] = [Call(packed(2 * layout, a, b), compares(relation, a, b))
                                     for a, b in pairs]
    for integer, code, bits in (("si", "i", 30), ("di", "q", 50)):
        values = [real(bits) for _ in range(CALLS)]
        calls[f"__fix{mode}{integer}"] = [Call(packed(layout, x), gives(code, int(x)))
                                          for x in values]
        calls[f"__float{integer}{mode}"] = [Call(packed(code, int(x)), gives(layout, int(x)))
                                            for x in values]
    name, other = ("__extendsfdf2", "d") if mode == "sf" else ("__truncdfsf2", "f")
    calls[name] = [Call(packed(layout, a), gives(other, a)) for a, _ in pairs]
    return {name: Workload(name.split()[0], [group]) for name, group in calls.items()}


def division(mode: str, layout: str, bits: int) -> dict[str, Workload]:
    """A group has operands of two sizes, and "any" of every size."""
    rng = random.Random(mode)

    def number(size: int) -> int:
        return rng.getrandbits(size) | 1 << size - 1

    sizes = sorted({2, *range(8, bits + 1, 8), bits // 2 + 1})
    groups = [[(number(long), number(short)) for _ in range(8)]
              for long in (bits // 2, bits) for short in sizes if short <= long]
    mixed = [(number(long), number(rng.randint(1, long)))
             for long in (rng.randrange(1, bits) for _ in range(CALLS))]
    signed = [(rng.choice((-1, 1)), a, b) for a, b in mixed]

    workloads = {}
    for name, function in (("div", operator.floordiv), ("mod", operator.mod)):
        for suffix, chosen in (("", groups), (" any", [mixed])):
            workloads[f"__u{name}{mode}3{suffix}"] = Workload(f"__u{name}{mode}3", [
                [Call(packed(2 * layout.upper(), a, b), gives(layout.upper(), function(a, b)))
                 for a, b in group] for group in chosen])
        workloads[f"__{name}{mode}3 any"] = Workload(f"__{name}{mode}3", [[
            Call(packed(2 * layout, sign * a, b), gives(layout, sign * function(a, b)))
            for sign, a, b in signed]])
    return workloads


def strings(size: int) -> dict[str, Workload]:
    """A group is one call. "misaligned" tries every other pair of alignments."""
    rng = random.Random(size)
    far = size + 16
    text = bytes(rng.randrange(1, 255) for _ in range(2 * far))

    def written(memory: bytes, at: int, data: bytes) -> bytes:
        return memory[:at] + data + memory[at + len(data):]

    def copy(to: int, source: int) -> Call:
        return Call(packed("3I", to, source, size), lambda _: True, 2, text,
                    written(text, to, text[source:source + size]))

    def compare(a: int, b: int) -> Call:
        """Equal strings."""
        memory = written(written(text, a, text[:size] + b"\0"), b, text[:size] + b"\0")
        return Call(packed("3I", a, b, size), gives("i", 0), 2, memory, memory)

    skews = [(a, b) for a in range(4) for b in range(4) if a or b]
    string = written(text, size, b"\0")
    calls = {
        "memcpy": [copy(far, 0)],
        "memcpy misaligned": [copy(far + a, b) for a, b in skews],
        "memmove": [copy(8, 0), copy(0, 8)],
        "memmove misaligned": [call for a, b in skews for call in (copy(8 + a, b), copy(a, 8 + b))],
        "memset": [Call(packed("3I", 0, 7, size), lambda _: True, 1, text,
                        written(text, 0, b"\7" * size))],
        "memcmp": [compare(0, far)],
        "memcmp misaligned": [compare(a, far + b) for a, b in skews],
        "memchr": [Call(packed("3I", 0, 255, size), gives("I", 0), 1, text, text)],
        "strlen": [Call(packed("I", 0), gives("I", size), 1, string, string)],
        "strchr": [Call(packed("2I", 0, 255), gives("I", 0), 1, string, string)],
        "strcmp": [compare(0, far)],
        "strncmp": [compare(0, far)],
        "strcpy": [Call(packed("2I", far, 0), lambda _: True, 2, string,
                        written(string, far, string[:size + 1]))],
    }
    return {f"{name} {size}": Workload(name.split()[0], [[call] for call in group])
            for name, group in calls.items()}


FLOATING_POINT = floating_point("sf", "f") | floating_point("df", "d")
DIVISION_32 = division("si", "i", 32)
DIVISION_64 = division("di", "q", 64)
STRINGS = strings(12) | strings(4096)

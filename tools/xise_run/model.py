# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The file of --model, which changes the numbers of the cycle model."""

import codecs
import re
from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from .errors import RunError

MAX_BYTES = 1 << 20
MAX_CYCLES = 65535

# As in QEMU's xise/timing.c.
ROWS = ("other", "load", "store", "multiply", "divide", "branch", "jump", "csr", "jump.d", "mpyd",
        "frame", "present", "mword", "acc", "crf", "crf.mul", "crf.ld", "crf.st", "malu",
        "malu.mv", *(f"user{number}" for number in range(8)))
# With the least and the most of each.
PARAMETERS = {**dict.fromkeys(("wait-states", "crf-unaligned", "long-immediate", "bank-conflict",
                               "outside-banks"), (0, MAX_CYCLES)),
              "malu-digit": (1, 335), "malu-queue": (1, 64)}
MMUL_RATE = "mmul-bits-per-cycle"


class Model(NamedTuple):
    path: str
    # Each value as the file gives it.
    values: dict[str, str]
    # The lines for QEMU.
    settings: list[str]


def number(text: str, least: int, most: int = MAX_CYCLES) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise ValueError(f"{text!r} is not a whole number from {least} to {most}")
    return int(text)


def row_setting(name: str, value: str) -> str:
    first, slash, second = value.partition("/")
    issue, latency = number(first.strip(), 1), number((second if slash else first).strip(), 1)
    if latency < issue:
        raise ValueError(f"a result cannot be ready after {latency} of {issue} issue cycles: "
                         "write ISSUE/LATENCY")
    return f"cost {name} {issue} {latency}"


def mmul_settings(value: str) -> list[str]:
    if decimal := re.fullmatch(r"([0-9]{0,4})\.([0-9]{1,4})", value):
        bits, cycles = int(decimal[1] + decimal[2]), 10 ** len(decimal[2])
    else:
        first, slash, second = value.partition("/")
        bits, cycles = number(first.strip(), 1), number(second.strip(), 1) if slash else 1
    if not bits:
        raise ValueError("the rate must be above 0")
    common = gcd(bits, cycles)
    return [f"parameter mmul-bits {bits // common}", f"parameter mmul-cycles {cycles // common}"]


def settings_for(name: str, value: str) -> list[str]:
    if name in ROWS:
        return [row_setting(name, value)]
    if name in PARAMETERS:
        return [f"parameter {name} {number(value, *PARAMETERS[name])}"]
    if name == MMUL_RATE:
        return mmul_settings(value)
    if name == "mmul":
        raise ValueError(f"its time depends on its length, so set {MMUL_RATE}")
    if name == "malu-slices":
        raise ValueError("it is the option --malu-slices, as the standard model has 1 to 4")
    raise ValueError(f"the model has only {', '.join((*ROWS, *PARAMETERS, MMUL_RATE))}")


def read_lines(path: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, with their numbers."""
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RunError(f"cannot read {path}: {error.strerror}") from error
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    if len(content) > MAX_BYTES or "\0" in text:
        raise RunError(f"{path} is no model: that is a short text of lines like load = 1/3")
    for position, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if statement := line.partition("#")[0].strip():
            yield position, statement


def read_model(path: str) -> Model:
    model = Model(path, {}, [])
    for position, line in read_lines(path):
        name, equals, value = (part.strip() for part in line.partition("="))
        name = name.lower().replace("_", "-")
        if not equals or not name:
            raise RunError(f"{path}:{position}: {line!r} is not of the form NAME = VALUE")
        try:
            if name in model.values:
                raise ValueError("it is set twice")
            model.settings.extend(settings_for(name, value))
        except ValueError as error:
            raise RunError(f"{path}:{position}: {name}: {error}") from error
        model.values[name] = value
    if not model.values:
        raise RunError(f"{path} changes nothing in the model")
    return model

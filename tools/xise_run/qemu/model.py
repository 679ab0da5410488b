# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The file of --model, which changes the numbers of the cycle model."""

import codecs
import re
from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from ..errors import RunError
from .catalog import FOR_USERS, OPTIONS, PARAMETERS, ROWS, UNITS
from .instructions import UserInstruction

MAX_BYTES = 1 << 20
MAX_CYCLES = 65535
USER_ROWS = [op["name"] for op in UNITS[FOR_USERS]["ops"]]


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


def row_cost(value: str) -> tuple[int, int]:
    first, slash, second = value.partition("/")
    issue, latency = number(first.strip(), 1), number((second if slash else first).strip(), 1)
    if latency < issue:
        raise ValueError(f"a result cannot be ready after {latency} of {issue} issue cycles: "
                         "write ISSUE/LATENCY")
    return issue, latency


def rate_setting(name: str, value: str) -> str:
    """A rate is a whole number, a decimal or a fraction. QEMU gets it in lowest terms."""
    if decimal := re.fullmatch(r"([0-9]{0,4})\.([0-9]{1,4})", value):
        amount, cycles = int(decimal[1] + decimal[2]), 10 ** len(decimal[2])
    else:
        first, slash, second = value.partition("/")
        amount, cycles = number(first.strip(), 1), number(second.strip(), 1) if slash else 1
    if not amount:
        raise ValueError("the rate must be above 0")
    common = gcd(amount, cycles)
    return f"rate {name} {amount // common} {cycles // common}"


def model_name(text: str, instructions: dict[str, UserInstruction]) -> str:
    """The model's own spelling of a name, which may be that of one of the program's instructions.

    One that is called like a row, such as `load`, is `user.load`.
    """
    name = text.lower().replace("_", "-")
    if name in ROWS or name in PARAMETERS or name in OPTIONS:
        return name
    rows = [row for row, instruction in instructions.items()
            if text in (instruction.name, f"user.{instruction.name}", f"user_{instruction.name}")]
    if len(rows) > 1:
        raise ValueError(f"several instructions have this name, so write {' or '.join(rows)}")
    return rows[0] if rows else name


def known_names() -> list[str]:
    """The rows with a fixed cost, the parameters, and last the rates."""
    return [*(name for name, rate in ROWS.items() if not rate and name not in USER_ROWS),
            f"{USER_ROWS[0]} to {USER_ROWS[-1]}",
            *sorted(PARAMETERS, key=lambda name: PARAMETERS[name]["is_rate"])]


def setting_for(name: str, value: str, instructions: dict[str, UserInstruction]) -> str:
    if rate := ROWS.get(name):
        raise ValueError(f"its time depends on its length, so set {rate}")
    if name in ROWS:
        return "cost {} {} {}".format(name, *row_cost(value))
    if parameter := PARAMETERS.get(name):
        if parameter["is_rate"]:
            return rate_setting(name, value)
        return f"parameter {name} {number(value, parameter['least'], parameter['most'])}"
    if option := OPTIONS.get(name):
        raise ValueError(f"it is the option --{name}, as the standard model has "
                         f"{option['least']} to {option['most']}")
    own = ", ".join(instruction.name for instruction in instructions.values())
    raise ValueError(f"the model has only {', '.join(known_names())}"
                     + (f"; the program's own instructions are {own}" if own else ""))


def read_lines(path: str) -> Iterator[tuple[int, str]]:
    """The lines with their numbers, without comments and blank lines."""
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


def read_model(path: str, instructions: dict[str, UserInstruction]) -> Model:
    model = Model(path, {}, [])
    for position, line in read_lines(path):
        name, equals, value = (part.strip() for part in line.partition("="))
        if not equals or not name:
            raise RunError(f"{path}:{position}: {line!r} is not of the form NAME = VALUE")
        try:
            name = model_name(name, instructions)
            if name in model.values:
                raise ValueError("it is set twice")
            model.settings.append(setting_for(name, value, instructions))
        except ValueError as error:
            raise RunError(f"{path}:{position}: {name}: {error}") from error
        model.values[name] = value
    if not model.values:
        raise RunError(f"{path} changes nothing in the model")
    return model

# RUN: %rv32i %bare %S/Inputs/exit.s -o %t
# RUN: env PYTHONPATH=%build/libexec/xise %python -B %s %build/bin/xise-run %t
"""A plain run imports no large module, and what stands in for those acts as they do."""

import json
import random
import re
import subprocess
import sys
import typing

from xise_run import lean
from xise_run.errors import RunError
from xise_run.isa.riscv import after_version
from xise_run.options import ALL_OPTIONS, parse_plainly
from xise_run.parser import parse_fully

LARGE = {"argparse", "collections", "contextlib", "ctypes", "enum", "functools", "json", "re",
         "signal", "subprocess", "typing"}


def check_imports(launcher: str, program: str) -> None:
    done = subprocess.run([sys.executable, "-IS", "-X", "importtime", launcher, "--stats",
                           "--timeout", "60", program], capture_output=True, text=True)
    imported = set(re.findall(r"(?m)\| +([\w.]+)$", done.stderr))
    assert done.returncode == 7 and "xise_run.cli" in imported, done
    assert not imported & LARGE, imported & LARGE


def check_parsers() -> None:
    """Whatever the quick parser takes, argparse reads alike."""
    rng, taken = random.Random(1), 0
    values = ["2", "I5", "a.elf", "", "-", "-1", "--", "--stats", "--core=e2", "--st", "x y"]
    for _ in range(1500):
        words = [word for name in rng.choices(list(ALL_OPTIONS), k=rng.randrange(4))
                 for word in (name, *rng.choices(values[:3], k=rng.random() < 0.7))]
        words += rng.choices(values, k=rng.randrange(4))
        if (options := parse_plainly(words)) is not None:
            taken += 1
            try:
                assert options == parse_fully(words, "0"), words
            except RunError as error:
                raise AssertionError(words) from error
    assert taken > 300


def outcome(function: typing.Callable[..., object], *given: object, **named: object) -> object:
    try:
        return function(*given, **named)
    except (TypeError, ValueError) as error:
        return type(error)


def check_stand_ins() -> None:
    class Ours(lean.NamedTuple):
        first: int
        second: int = 5

    class Theirs(typing.NamedTuple):
        first: int
        second: int = 5

    for given in ((), (1,), (1, 2), (1, 2, 3)):
        for named in ({}, {"first": 7}, {"second": 8}, {"second": 8, "first": 7}, {"third": 9}):
            assert outcome(Ours, *given, **named) == outcome(Theirs, *given, **named)
    assert Ours(1)._replace(second=2).second == 2 and Ours(1)._asdict() == Theirs(1)._asdict()

    # A report may be cut short anywhere.
    text = json.dumps({"a": [1, -2, 1 << 63, True, None], "b": {"c": 'é"\n'}}).encode()
    for end in range(len(text) + 1):
        assert outcome(lean.parse_json, text[:end]) == outcome(json.loads, text[:end])

    for name in ("", "m", "2", "2p0", "2p", "2p10m", "p1", "20pm", "2p0p1"):
        assert after_version(name) == re.sub(r"^\d+(p\d+)?", "", name)


check_imports(*sys.argv[1:])
check_parsers()
check_stand_ins()

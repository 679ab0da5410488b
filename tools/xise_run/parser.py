# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The command line through argparse: the help, the errors, and every spelling of an option."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from .options import (CHECKING_OPTIONS, MAX_RUNS, OBSERVING_OPTIONS, RUN_OPTIONS, SWEEP_OPTIONS,
                      Option, Options, usage_error)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise usage_error(message)


def with_own_message(convert: Callable[[str], object]) -> Callable[[str], object]:
    """argparse replaces the message of a ValueError."""
    def wrapped(text: str) -> object:
        try:
            return convert(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None
    return wrapped


def add_options(add: Callable[..., object], options: list[Option]) -> None:
    for option in options:
        if option.convert:
            add(option.name, action="append" if option.is_repeated else "store", dest=option.field,
                default=option.default, type=with_own_message(option.convert),
                metavar=option.metavar, help=option.help)
        else:
            add(option.name, action="store_true", help=option.help)


def parse_fully(arguments: list[str], version: str) -> Options:
    parser = Parser(
        prog="xise-run", usage="%(prog)s [options] app.elf [args]", allow_abbrev=False,
        description="Run a RISC-V or ARC program with the extensions that it declares, and count "
                    "its cycles. Whatever follows app.elf goes to the program.",
        epilog="The exit status is the program's; 123 if a secret leaks; 124 after a timeout, or "
               "if firmware could never go on; 125 if xise-run itself fails; and 128 plus the "
               "signal after a fault.")
    parser.add_argument("--version", action="version", version=f"xise-run (xise {version})")
    add_options(parser.add_argument, RUN_OPTIONS)
    for title, description, options in (
            ("where the cycles go", "Text goes to standard error. A FILE of - is standard output.",
             OBSERVING_OPTIONS),
            ("constant time", None, CHECKING_OPTIONS),
            ("sweeps", f"Up to {MAX_RUNS} runs. The result is a table on standard output, or "
                       "--json.", SWEEP_OPTIONS)):
        add_options(parser.add_argument_group(title, description).add_argument, options)
    parser.add_argument("argv", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    return Options(**vars(parser.parse_args(arguments)))

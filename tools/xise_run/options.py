# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The command line."""

import argparse
import math
from typing import NamedTuple, NoReturn

from .errors import RunError
from .qemu.catalog import CORES, OPTIONS

SLICES_NAME = "malu-slices"
SLICES = OPTIONS[SLICES_NAME]
SLICES_RANGE = f"{SLICES['least']} to {SLICES['most']}"
SEED_BITS = 64
# The limits of a sweep.
MAX_RUNS, MAX_JOBS = 4096, 128
# These options are about a single run.
NOT_IN_SWEEPS = ("gdb", "stats", "profile", "annotate", "callgrind", "flame_graph", "trace",
                 "trace_function", "trace_file", "check_ct", "check_ct_multiply")


class Options(NamedTuple):
    # The program's path, then its arguments.
    argv: list[str]
    machine: bool
    core: str | None
    extensions: list[str]
    model: str | None
    malu_slices: int | None
    timeout: float | None
    seed: int | None
    gdb: int | None
    stats: bool
    profile: bool
    annotate: list[str]
    callgrind: str | None
    flame_graph: str | None
    json: str | None
    trace: bool
    trace_function: list[str]
    trace_file: str | None
    check_ct: bool
    check_ct_multiply: bool
    sweep: list[str]
    jobs: int | None

    @property
    def profiles(self) -> bool:
        return self.profile or bool(self.annotate or self.callgrind or self.flame_graph
                                    or self.json)

    @property
    def traces(self) -> bool:
        return self.trace or bool(self.trace_function or self.trace_file)

    @property
    def checks(self) -> bool:
        return self.check_ct or self.check_ct_multiply


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RunError(f"{message} (see xise-run --help)")


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number of seconds")
    return value


def port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < 1 << SEED_BITS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 2^{SEED_BITS} - 1")
    return int(text)


def slices(text: str) -> int:
    if text not in map(str, range(SLICES["least"], SLICES["most"] + 1)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of slices from {SLICES_RANGE}")
    return int(text)


def jobs(text: str) -> int:
    if text not in map(str, range(1, MAX_JOBS + 1)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {MAX_JOBS}")
    return int(text)


def file_name(text: str) -> str:
    if not text:
        raise argparse.ArgumentTypeError("the file's name is empty")
    return text


def add_run_options(parser: Parser) -> None:
    parser.add_argument("--machine", action="store_true",
                        help="run firmware on the whole machine, with interrupts, and a UART on "
                             "the standard streams")
    parser.add_argument("--core", type=str.lower, choices=CORES,
                        help="the cycle model (default: e2 for RV32E, i5 for other RISC-V, "
                             "em for ARC)")
    parser.add_argument("--ext", action="append", default=[], metavar="NAME[,NAME]",
                        dest="extensions", help="switch on further extensions, such as xmmul or m")
    parser.add_argument("--model", type=file_name, metavar="FILE",
                        help="change the cycle model's numbers as the file says")
    parser.add_argument("--malu-slices", type=slices, metavar="N",
                        help=f"give the MALU {SLICES_RANGE} slices (default: {SLICES['standard']})")
    parser.add_argument("--timeout", type=seconds, metavar="SECONDS",
                        help="stop the program after this much real time")
    parser.add_argument("--seed", type=seed, metavar="N",
                        help="make getentropy and time repeat, for tests (default: the host's)")
    parser.add_argument("--gdb", type=port, metavar="PORT",
                        help="wait for GDB on this port of 127.0.0.1; 0 takes a free one")


def add_observing_options(parser: Parser) -> None:
    add = parser.add_argument_group(
        "where the cycles go", "Text goes to standard error. A FILE of - is standard output."
    ).add_argument
    add("--stats", action="store_true", help="print the counts and the peak stack use")
    add("--profile", action="store_true", help="print the cycles of each function")
    add("--annotate", action="append", default=[], metavar="FUNCTION",
        help="print the function's instructions with their cycles and source lines")
    add("--callgrind", type=file_name, metavar="FILE", help="write a profile in Callgrind's format")
    add("--flame-graph", type=file_name, metavar="FILE", help="write a flame graph in SVG")
    add("--json", type=file_name, metavar="FILE",
        help="write the counts, the profile and any leaks as JSON")
    add("--trace", action="store_true",
        help="print each instruction with its cycle, stall and results")
    add("--trace-function", action="append", default=[], metavar="FUNCTION",
        help="trace only this function")
    add("--trace-file", type=file_name, metavar="FILE", help="write the trace to this file")

    add = parser.add_argument_group("constant time").add_argument
    add("--check-ct", action="store_true",
        help="report where time or an address depends on bytes marked with xise_ct_secret")
    add("--check-ct-multiply", action="store_true",
        help="the same, for a core whose multiplier finishes early on some operands")


def add_sweep_options(parser: Parser) -> None:
    add = parser.add_argument_group(
        "sweeps", f"Up to {MAX_RUNS} runs. The result is a table on standard output, or --json."
    ).add_argument
    add("--sweep", action="append", default=[], metavar="NAME=VALUES",
        help="run once for each value of a number of the model, as in user0=1..8, "
             "load.latency=2,4 or wait-states=0..16:4; repeat it for a grid")
    add("--jobs", type=jobs, metavar="N",
        help="how many of those run at once (default: one for each processor)")


def check_sweep_options(parser: Parser, options: Options) -> None:
    if options.jobs and not options.sweep:
        parser.error("--jobs needs --sweep")
    for name in NOT_IN_SWEEPS if options.sweep else ():
        if getattr(options, name) != parser.get_default(name):
            parser.error(f"--{name.replace('_', '-')} is for a single run, and cannot go with "
                         "--sweep")


def parse_options(arguments: list[str], version: str) -> Options:
    parser = Parser(
        prog="xise-run", usage="%(prog)s [options] app.elf [args]", allow_abbrev=False,
        description="Run a RISC-V or ARC program with the extensions that it declares, and count "
                    "its cycles. Whatever follows app.elf goes to the program.",
        epilog="The exit status is the program's; 123 if a secret leaks; 124 after a timeout, or "
               "if firmware could never go on; 125 if xise-run itself fails; and 128 plus the "
               "signal after a fault.")
    parser.add_argument("--version", action="version", version=f"xise-run (xise {version})")
    add_run_options(parser)
    add_observing_options(parser)
    add_sweep_options(parser)
    parser.add_argument("argv", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = Options(**vars(parser.parse_args(arguments)))
    argv = options.argv[1:] if options.argv[:1] == ["--"] else options.argv
    if not argv:
        parser.error("name the ELF file to run")
    if options.machine and argv[1:]:
        parser.error(f"--machine: firmware takes no arguments, but {argv[1]!r} follows {argv[0]}: "
                     "options go before the file, and input to the UART from standard input")
    check_sweep_options(parser, options)
    return options._replace(argv=argv, extensions=[
        name.strip().lower() for names in options.extensions for name in names.split(",")])

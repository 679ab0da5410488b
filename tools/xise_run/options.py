# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The command line."""

from .errors import RunError
from .lean import Any, Callable, NamedTuple
from .qemu.catalog import CORES, OPTIONS

SLICES_NAME = "malu-slices"
SLICES = OPTIONS[SLICES_NAME]
SLICES_RANGE = f"{SLICES['least']} to {SLICES['most']}"
SEED_BITS = 64
# The limits of a sweep.
MAX_RUNS, MAX_JOBS = 4096, 128
# These options are about a single run.
NOT_IN_SWEEPS = ("--gdb", "--stats", "--profile", "--annotate", "--callgrind", "--flame-graph",
                 "--trace", "--trace-function", "--trace-file", "--check-ct", "--check-ct-multiply")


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


class Option(NamedTuple):
    name: str
    help: str
    # These two are None for a switch. `convert` raises ValueError, with a message.
    metavar: str | None = None
    convert: Callable[[str], object] | None = None
    is_repeated: bool = False

    @property
    def field(self) -> str:
        """Its field of Options."""
        return "extensions" if self.name == "--ext" else self.name[2:].replace("-", "_")

    @property
    def default(self) -> object:
        return [] if self.is_repeated else None if self.convert else False


def usage_error(message: str) -> RunError:
    return RunError(f"{message} (see xise-run --help)")


def core(text: str) -> str:
    if text.lower() not in CORES:
        raise ValueError(f"invalid choice: {text.lower()!r} "
                         f"(choose from {', '.join(map(repr, CORES))})")
    return text.lower()


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = 0
    if not 0 < value < float("inf"):
        raise ValueError(f"{text!r} is not a positive number of seconds")
    return value


def port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise ValueError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < 1 << SEED_BITS):
        raise ValueError(f"{text!r} is not a number from 0 to 2^{SEED_BITS} - 1")
    return int(text)


def slices(text: str) -> int:
    if text not in map(str, range(SLICES["least"], SLICES["most"] + 1)):
        raise ValueError(f"{text!r} is not a number of slices from {SLICES_RANGE}")
    return int(text)


def jobs(text: str) -> int:
    if text not in map(str, range(1, MAX_JOBS + 1)):
        raise ValueError(f"{text!r} is not a number from 1 to {MAX_JOBS}")
    return int(text)


def file_name(text: str) -> str:
    if not text:
        raise ValueError("the file's name is empty")
    return text


RUN_OPTIONS = [
    Option("--machine", "run firmware on the whole machine, with interrupts, and a UART on the "
                        "standard streams"),
    Option("--core", "the cycle model (default: e2 for RV32E, i5 for other RISC-V, em for ARC)",
           "{" + ",".join(CORES) + "}", core),
    Option("--ext", "switch on further extensions, such as xmmul or m", "NAME[,NAME]", str, True),
    Option("--model", "change the cycle model's numbers as the file says", "FILE", file_name),
    Option("--malu-slices", f"give the MALU {SLICES_RANGE} slices (default: {SLICES['standard']})",
           "N", slices),
    Option("--timeout", "stop the program after this much real time", "SECONDS", seconds),
    Option("--seed", "make getentropy and time repeat, for tests (default: the host's)", "N", seed),
    Option("--gdb", "wait for GDB on this port of 127.0.0.1; 0 takes a free one", "PORT", port),
]
OBSERVING_OPTIONS = [
    Option("--stats", "print the counts and the peak stack use"),
    Option("--profile", "print the cycles of each function"),
    Option("--annotate", "print the function's instructions with their cycles and source lines",
           "FUNCTION", str, True),
    Option("--callgrind", "write a profile in Callgrind's format", "FILE", file_name),
    Option("--flame-graph", "write a flame graph in SVG", "FILE", file_name),
    Option("--json", "write the counts, the profile and any leaks as JSON", "FILE", file_name),
    Option("--trace", "print each instruction with its cycle, stall and results"),
    Option("--trace-function", "trace only this function", "FUNCTION", str, True),
    Option("--trace-file", "write the trace to this file", "FILE", file_name),
]
CHECKING_OPTIONS = [
    Option("--check-ct",
           "report where time or an address depends on bytes marked with xise_ct_secret"),
    Option("--check-ct-multiply",
           "the same, for a core whose multiplier finishes early on some operands"),
]
SWEEP_OPTIONS = [
    Option("--sweep", "run once for each value of a number of the model, as in user0=1..8, "
                      "load.latency=2,4 or wait-states=0..16:4; repeat it for a grid",
           "NAME=VALUES", str, True),
    Option("--jobs", "how many of those run at once (default: one for each processor)", "N", jobs),
]
ALL_OPTIONS = {option.name: option for option in
               (*RUN_OPTIONS, *OBSERVING_OPTIONS, *CHECKING_OPTIONS, *SWEEP_OPTIONS)}


def parse_plainly(arguments: list[str]) -> Options | None:
    """Takes known options, each with any value as the next word, and then the program.

    Any other command line gives None, and is left to argparse, which is slow to import.
    """
    values: dict[str, Any] = {option.field: option.default for option in ALL_OPTIONS.values()}
    words = list(arguments)
    while words and (option := ALL_OPTIONS.get(words[0])):
        words.pop(0)
        if not option.convert:
            values[option.field] = True
            continue
        if not words or words[0].startswith("-"):
            return None
        try:
            value = option.convert(words.pop(0))
        except ValueError:
            return None
        values[option.field] = [*values[option.field], value] if option.is_repeated else value
    return Options(argv=words, **values) if words and not words[0].startswith("-") else None


def check_sweep_options(options: Options) -> None:
    if options.jobs and not options.sweep:
        raise usage_error("--jobs needs --sweep")
    for option in map(ALL_OPTIONS.__getitem__, NOT_IN_SWEEPS if options.sweep else ()):
        if getattr(options, option.field) != option.default:
            raise usage_error(f"{option.name} is for a single run, and cannot go with --sweep")


def parse_options(arguments: list[str], version: str) -> Options:
    options = parse_plainly(arguments)
    if options is None:
        from .parser import parse_fully
        options = parse_fully(arguments, version)
    argv = options.argv[1:] if options.argv[:1] == ["--"] else options.argv
    if not argv:
        raise usage_error("name the ELF file to run")
    if options.machine and argv[1:]:
        raise usage_error(f"--machine: firmware takes no arguments, but {argv[1]!r} follows "
                          f"{argv[0]}: options go before the file, and input to the UART from "
                          "standard input")
    check_sweep_options(options)
    return options._replace(argv=argv, extensions=[
        name.strip().lower() for names in options.extensions for name in names.split(",")])

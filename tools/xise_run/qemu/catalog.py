"""What the emulator has: its cores, the rows and parameters of its model, and its extensions.

The build runs `qemu-riscv32 -xise-catalog`, and stores the output beside this module. So the
descriptors in QEMU's xise/units/ are the only place that lists these, and a run does not pay for
asking. xise/catalog.c writes the format.
"""

import os

from ..lean import TYPE_CHECKING, Iterator, parse_json


# These only describe the JSON objects. Defining them would add to the time of every run.
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict, TypeVar

    class Entry(TypedDict):
        name: str
        # Among riscv32, riscv64 and arc.
        targets: list[str]

    class Parameter(Entry):
        least: int
        most: int
        is_rate: bool

    class Op(TypedDict):
        name: str
        # The fixed bits of its RISC-V encoding.
        riscv: int
        # If ARC has it: its sub-opcode among those with as many operands.
        apex_sub_opcode: NotRequired[int]
        # If its immediate is an index: a word such as "lane", and the number of valid values.
        index_name: NotRequired[str]
        index_count: NotRequired[int]

    class Option(TypedDict):
        name: str
        standard: int
        least: int
        most: int

    class Leak(TypedDict):
        name: str
        title: str
        cause: str

    class Unit(Entry):
        # The numbers of its control registers by name, on RISC-V and on ARC.
        csrs: dict[str, int]
        aux: dict[str, int]
        ops: list[Op]
        option: NotRequired[Option]
        leak: NotRequired[Leak]

    AnyEntry = TypeVar("AnyEntry", bound="Entry")


def portable_first(entries: "list[AnyEntry]") -> "list[AnyEntry]":
    """The order of lists in messages: what both architectures have, then ARC's, then RISC-V's."""
    return sorted(entries, key=lambda entry: ("arc" not in entry["targets"],
                                              "riscv32" not in entry["targets"]))


with open(os.path.join(os.path.dirname(__file__), "catalog.json"), "rb") as file:
    _catalog = parse_json(file.read())

# The architecture of each core.
CORES: dict[str, str] = _catalog["cores"]
# By core and row: the issue cycles and the latency.
COSTS: dict[str, dict[str, list[int]]] = _catalog["costs"]
# A row without a fixed cost has the name of the rate that sets its cycles. Any other has None.
ROWS: dict[str, str | None] = _catalog["rows"]
PARAMETERS: "dict[str, Parameter]" = {
    parameter["name"]: parameter for parameter in portable_first(_catalog["parameters"])}
# By the name of the extension.
UNITS: "dict[str, Unit]" = {unit["name"]: unit for unit in portable_first(_catalog["units"])}
# The CPU's properties that size a unit.
OPTIONS: "dict[str, Option]" = {
    unit["option"]["name"]: unit["option"] for unit in UNITS.values() if "option" in unit}

# The extension that users fill with instructions of their own.
FOR_USERS = "xuser"


def extensions_on(target: str) -> list[str]:
    return [name for name, unit in UNITS.items() if target in unit["targets"]]


def all_ops() -> Iterator[tuple[str, "Op"]]:
    """Each instruction with its extension, but not users' own."""
    return ((name, op) for name, unit in UNITS.items() if name != FOR_USERS for op in unit["ops"])

"""The ratios of the outside code, and their means."""

from statistics import geometric_mean
from typing import NamedTuple

from figures.results import METHOD, Rows


class Comparison(NamedTuple):
    """One subject's figure divided by another's. Above 1 is a loss."""
    subject: str
    against: str
    quantity: str

    @property
    def is_with_gcc(self) -> bool:
        return self.against.startswith("gcc ")

    def ratios(self, rows: Rows) -> dict[str, float]:
        """For each row that has both figures."""
        return {name: int(row[self.subject][self.quantity]) / int(row[self.against][self.quantity])
                for name, row in rows.items()
                if name != METHOD and self.subject in row and self.against in row}


COMPARISONS = {
    "arc_cycles": Comparison("em", "gcc em", "cycles"),
    "riscv_cycles": Comparison("rv32imc", "gcc rv32imc", "cycles"),
    "xy": Comparison("em9d", "em", "cycles"),
    "xy_pinned": Comparison("em9d pinned", "em", "cycles"),
    "arc_bytes": Comparison("em -Os", "gcc em -Os", "code_bytes"),
    "riscv_bytes": Comparison("rv32imc -Os", "gcc rv32imc -Os", "code_bytes"),
}


def program_means(ratios: dict[str, float]) -> dict[str, float]:
    """The geometric mean of each program's rows, whose names start with the program's."""
    programs: dict[str, list[float]] = {}
    for row, ratio in ratios.items():
        programs.setdefault(row.partition("/")[0], []).append(ratio)
    return {program: geometric_mean(values) for program, values in programs.items()}


def mean(ratios: dict[str, float]) -> float:
    """The geometric mean in which each program weighs the same, however many rows it has."""
    return geometric_mean(program_means(ratios).values())

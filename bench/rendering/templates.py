"""Sets up Jinja for bench/templates: the names and the filters that a template can use."""

import traceback
from statistics import geometric_mean
from typing import Any

import jinja2

from builds import HEADLINE, Build
from common import BENCH, ROOT, Failure
from figures import outside, ratios, references
from figures.changes import TOLERANCE_PERCENT
from figures.results import METHOD, Results, Row

TEMPLATES = BENCH / "templates"


def labels() -> dict[str, Any]:
    return references.read_toml(TEMPLATES / "labels.toml")


def shown(value: object) -> object:
    """Whole numbers get separators between their thousands."""
    return f"{value:,}" if type(value) is int else value


def cycles(row: Row, *subjects: str) -> str:
    """One cell of a table for each subject."""
    return " | ".join(f"{row[subject]['cycles']:,}" for subject in subjects)


def bold_if(value: object, condition: bool) -> str:
    return f"**{shown(value)}**" if condition else str(shown(value))


def require(condition: object, statement: str) -> None:
    """Stops the rendering if the figures contradict a statement in the prose."""
    if not condition:
        raise ValueError(f"the figures no longer support the statement that {statement}. "
                         "Reword it, and run ./x bench --render")


FILTERS = {
    "cycles": cycles,
    "bold_if": bold_if,
    # Each word as code, as for the name of a build.
    "code": lambda text, separator=" ": separator.join(f"`{word}`" for word in text.split()),
    "model": lambda name: Build.named(name).model,
    "decimals": lambda number, places: f"{number:.{places}f}",
    "geometric_mean": lambda numbers: geometric_mean(numbers.values()),
}


class Templates:
    def __init__(self, results: Results):
        self.environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(TEMPLATES), undefined=jinja2.StrictUndefined,
            extensions=["jinja2.ext.do"], finalize=shown, trim_blocks=True, lstrip_blocks=True,
            keep_trailing_newline=True)
        self.environment.filters.update(FILTERS)
        self.environment.globals.update(
            sections={name: {row: values for row, values in rows.items() if row != METHOD}
                      for name, rows in results.items()},
            method={name: rows[METHOD] for name, rows in results.items() if METHOD in rows},
            cycles_over_gcc=lambda: ratios.cycles_over_gcc(results),
            bytes_over_gcc=lambda: ratios.bytes_over_gcc(results),
            xy_speedups=lambda: ratios.xy_speedups(results),
            branch_free_costs=lambda arch: ratios.branch_free_costs(results, arch),
            outside=outside,
            papers=references.papers(), targets=references.targets(), labels=labels(),
            headline=[str(build) for build in HEADLINE], tolerance=TOLERANCE_PERCENT,
            require=require)

    def render(self, name: str) -> str:
        try:
            return self.environment.get_template(name).render()
        except (jinja2.UndefinedError, KeyError) as error:
            raise Failure(f"{place_of(error)}: a figure or a label is missing: {error}. If "
                          "bench/results.json is out of date, run ./x bench") from None
        except (jinja2.TemplateError, ValueError, ZeroDivisionError) as error:
            raise Failure(f"{place_of(error)}: {error}") from None


def place_of(error: Exception) -> str:
    """The template and the line. Jinja puts them into the traceback."""
    places = [f"{frame.filename.removeprefix(f'{ROOT}/')}:{frame.lineno}"
              for frame in traceback.extract_tb(error.__traceback__)
              if frame.filename.startswith(f"{TEMPLATES}/")]
    return places[-1] if places else "bench/templates"

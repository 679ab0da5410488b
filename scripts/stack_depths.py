"""Writes how deep each of libxise's wipers must go, from the frames of the built libraries.

Run it when test/runtime/stack-depths.py fails, and then build again. See runtime/common/wipe.h.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from generated_files import runtime_parser, write
from libraries.parts import PRIME
from libraries.plan import Batch
from stack.depths import Need, needs, register_bytes

# A wiper zeros whole steps of this many bytes.
STEP = 64
BACK_ENDS = list(dict.fromkeys(back_end.name for back_end in reversed(PRIME.ranking)))


class Choice(NamedTuple):
    """A setting that the depths depend on, as a macro that picks one of its arguments."""

    macro: str
    # The first argument's name. Each of the others has a condition for the preprocessor.
    default: str
    others: dict[str, str]
    # The position of a batch's argument.
    of: Callable[[Batch], int]

    def definition(self) -> str:
        tests = "".join(f"{test} ? ({name}) : " for name, test in self.others.items())
        return (f"#define {self.macro}({', '.join([self.default, *self.others])}) \\\n"
                f"  ({tests}({self.default}))")


def back_end_of(batch: Batch) -> int:
    return next((position for position, name in enumerate(BACK_ENDS)
                 if f"-DXISE_BACKEND={name}" in batch.flags), 0)


def by_extension(name: str, *alike: str) -> Choice:
    """Whether the code uses a standard extension, as runtime/common/standard.h decides."""
    return Choice(f"BY_{name.upper()}", "without", {"with": f"USES_{name.upper()}"},
                  lambda batch: not {name, *alike}.isdisjoint(batch.variant.extensions))


CHOICES = (
    Choice("BY_WIDTH", "bits32", {"bits64": "sizeof(uintptr_t) == 8"},
           lambda batch: register_bytes(batch.variant.abi) == 8),
    # The MALU's values stay in its registers only while the field's functions are inlined.
    Choice("BY_MALU", "plain", {"malu": "XISE_USE_MALU && FOR_SPEED"},
           lambda batch: "xmalu" in batch.variant.extensions),
    # Other flags may inline like either of the two.
    Choice("BY_SIZE", "fast", {"small": "(XISE_EXACT_DEPTHS ? XISE_SMALL : (small) > (fast))"},
           lambda batch: "-DXISE_SMALL=1" in batch.flags),
    by_extension("zkne"), by_extension("zknh"), by_extension("zbb", "zbkb"),
    Choice("BY_BACKEND", "portable", {name.removeprefix("XISE_").lower(): f"XISE_BACKEND == {name}"
                                      for name in BACK_ENDS[1:]}, back_end_of),
    Choice("BY_MULTIPLIER", "without", {"with": "XISE_USE_MULTIPLIER"},
           lambda batch: batch.variant.has_multiplier))


def expression(found: Sequence[Need], choices: Sequence[Choice]) -> str:
    """The most that is needed, by the settings that matter. One that is not built gets the most."""
    most = str(max(STEP, *(-(-need.depth // STEP) * STEP for need in found)))
    if not choices:
        return most
    choice, *rest = choices
    groups = [[need for need in found if choice.of(need.batch) == position]
              for position in range(1 + len(choice.others))]
    arguments = [expression(group, rest) if group else "" for group in groups]
    if len(distinct := set(arguments) - {""}) == 1:
        return distinct.pop()
    return f"{choice.macro}({', '.join(argument or most for argument in arguments)})"


def lines(build: Path) -> Iterator[str]:
    wipers: dict[str, list[Need]] = defaultdict(list)
    for need in needs(build):
        wipers[need.wiper].append(need)
    yield "// clang-format off"
    yield "// NOLINTBEGIN(bugprone-branch-clone): two builds may need the same depth."
    yield from (choice.definition() for choice in CHOICES)
    yield "// NOLINTEND(bugprone-branch-clone)"
    yield ""
    for wiper in sorted(wipers):
        yield f"#define DEPTH_OF_{wiper} ~, {expression(wipers[wiper], CHOICES)}"


if __name__ == "__main__":
    parser = runtime_parser(__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).resolve().parents[1] / "build")
    options = parser.parse_args()
    write(options.runtime / "common", "depths.h", lines(options.build))

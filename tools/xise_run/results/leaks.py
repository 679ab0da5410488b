# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The findings of --check-ct, by their places in the source."""

from typing import NamedTuple

from ..program.sources import Location
from ..qemu.catalog import UNITS
from ..qemu.observations import Check, Finding
from ..run import Run

# An instruction that was merged from several lines has none. Take one from up to so far before it.
NEARBY_BYTES = 64

# A title and the cause, by the names in QEMU's xise/observer/findings.c and in its units.
LEAKS = {
    "branch": ("secret branch", "a secret decides whether this branch is taken"),
    "jump": ("secret jump target", "a secret decides where the program goes on"),
    "loop": ("secret loop count", "a secret decides how often this loop turns"),
    "load": ("secret address", "a secret decides which memory is read"),
    "store": ("secret address", "a secret decides which memory is written"),
    "conditional-access": ("secret access", "a secret decides whether memory is accessed"),
    "register-number": ("secret address", "a secret decides which auxiliary register is accessed"),
    "division": ("secret division", "a divider's time depends on its operands"),
    "multiplication": ("secret multiplication", "the multiplier may finish early on this operand"),
    "system-call": ("secret system call", "a secret decides the call, or its file, buffer or size"),
    "control": ("secret control value", "a secret goes into a register that steers interrupts, "
                "timers or traps"),
    "device": ("secret device write", "a secret goes into a device, and decides what that does or "
               "when it interrupts"),
    **{unit["leak"]["name"]: (unit["leak"]["title"], unit["leak"]["cause"])
       for unit in UNITS.values() if "leak" in unit},
}
# After one of these, the check proves nothing.
ERRORS = {
    "unknown-instruction": ("unknown instruction", "--check-ct cannot follow secrets through it"),
    "unknown-system-call": ("unknown system call", "--check-ct cannot follow secrets into signal "
                            "handlers, threads, child processes or moved memory"),
    "unknown-paging": ("virtual memory", "--check-ct cannot follow secrets once paging is on"),
    "bad-mark": ("bad mark", "the memory given to xise_ct_secret or xise_ct_public does not all "
                 "exist, or its address or size is secret"),
}


class Frame(NamedTuple):
    address: int
    location: Location
    # False if the line is that of an instruction shortly before.
    is_exact: bool
    # Whether the frame before it is a function that was inlined here.
    has_inlined: bool

    def __str__(self) -> str:
        line = f" ({'' if self.is_exact else 'near '}{self.location})" if self.location.line else ""
        return self.location.function + line


class Place(NamedTuple):
    kind: str
    times: int
    # The call chain from the instruction outward, and the number of outer calls that it omits.
    frames: list[Frame]
    omitted: int


class Locator:
    def __init__(self, run: Run, findings: list[Finding]) -> None:
        self._functions = run.functions
        self._locations = run.locate({
            nearby for finding in findings for address in (finding.address, *finding.callers)
            for nearby in self._nearby(address)})

    def _nearby(self, address: int) -> range:
        start = self._functions.start(self._functions.at(address))
        return range(address, max(start, address - NEARBY_BYTES) - 1, -2)

    def frames_at(self, address: int) -> list[Frame]:
        source = next((nearby for nearby in self._nearby(address)
                       if self._locations[nearby][0].line), address)
        *inlined, outer = self._locations[source]
        outer = outer._replace(function=self._functions.name(self._functions.at(address)))
        return [Frame(address, location, source == address, index > 0)
                for index, location in enumerate([*inlined, outer])]

    def place_of(self, finding: Finding) -> Place:
        frames: list[Frame] = []
        for address in (finding.address, *finding.callers):
            frames += self.frames_at(address)
        # The callers of main are start-up code.
        mains = [index for index, frame in enumerate(frames) if frame.location.function == "main"]
        if mains and finding.depth == len(finding.callers):
            del frames[mains[-1] + 1:]
        return Place(finding.kind, finding.times, frames, finding.depth - len(finding.callers))


def identity(place: Place) -> tuple[str, int, Location | int]:
    """A line counts once, into however many instructions it was unrolled or inlined.

    A routine without source lines, such as __mulsi3, counts for each line that leads to it.
    """
    for depth, frame in enumerate(place.frames):
        if frame.location.line:
            return place.kind, min(depth, 1), frame.location
    return place.kind, 0, place.frames[0].address


def places_of(run: Run, check: Check) -> list[Place]:
    if not check.findings:
        return []
    locator = Locator(run, check.findings)
    places: dict[tuple[str, int, Location | int], Place] = {}
    for place in map(locator.place_of, check.findings):
        key = identity(place)
        earlier = places.get(key)
        places[key] = earlier._replace(times=earlier.times + place.times) if earlier else place
    return list(places.values())


def format_place(run: Run, place: Place) -> str:
    title, cause = (LEAKS | ERRORS)[place.kind]
    first, *callers = place.frames
    lines = [f"{'error: ' * (place.kind in ERRORS)}{title} at {first.address:#x} in {first}",
             f"  instruction: {run.text_at(first.address)}",
             f"  cause: {cause}" + (f" ({place.times} times)" if place.times > 1 else ""),
             *(f"  {'inlined into' if frame.has_inlined else 'called from'} {frame}"
               for frame in callers)]
    if place.omitted:
        lines.append(f"  and {place.omitted} more call{'s' * (place.omitted > 1)}")
    return "\n".join(lines)

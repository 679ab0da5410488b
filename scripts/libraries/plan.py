"""Turns the table of parts into archives, and the runs of the compiler that they need."""

import graphlib
import hashlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .parts import EXTENSIONS, LIBRARIES, OTHERS, PRIME, BackEnd, Part
from .variants import ARC, BASES, MULTIPLYING, Variant

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Batch:
    """Files of one folder, which one run of the compiler turns into an object each."""

    variant: Variant
    flags: tuple[str, ...]
    sources: tuple[Path, ...]
    label: str = ""  # Tells its objects from others of the same sources in one archive.

    @property
    def folder(self) -> str:
        """Where its objects go. Archives that need the same batch share it."""
        key = repr((self.flags, [source.name for source in self.sources])).encode()
        return (f"{self.variant.folder}/{self.sources[0].parent.name}-"
                + hashlib.sha256(key).hexdigest()[:8])

    @property
    def prefix(self) -> str:
        """Of its objects' names, which must be unique in an archive."""
        return f"{self.sources[0].parent.name}{self.label}-"


@dataclass(frozen=True)
class Archive:
    part: str
    variant: Variant
    batches: tuple[Batch, ...]


def files_in(folders: tuple[str, ...], files: str) -> set[Path]:
    return {path for folder in folders for path in ROOT.glob(f"{folder}/{files}")}


def sources_of(part: Part) -> list[Path]:
    sources = files_in(part.folders, part.files)
    if part.folders == PRIME.folders:
        sources.difference_update(*(files_in(other.folders, other.files) for other in OTHERS))
    sources -= {ROOT / name for other in (PRIME, *OTHERS) for name in other.takes}
    return sorted(sources | {ROOT / name for name in part.takes})


def tuning(variant: Variant) -> tuple[str, ...]:
    if variant.abi == ARC:
        # Its empty asm statements would otherwise take a caller's buffers out of the banks.
        return "-mllvm", "-xy-serves-no-device"
    return (f"-mtune=xise-{variant.pipeline}",)


def flags_of(part: Part, back_end: BackEnd, variant: Variant) -> tuple[str, ...]:
    if part.files.endswith(".S"):
        return back_end.flags
    is_small = part.is_small and not back_end.is_always_fast
    flags = ["-std=c11", *(["-Os", "-DXISE_SMALL=1"] if is_small else ["-O2"])]
    # scripts/stack_depths.py measures just these builds.
    flags += ["-fstack-usage", "-DXISE_EXACT_DEPTHS"]
    if back_end.name:
        flags.append(f"-DXISE_BACKEND={back_end.name}")
    if "xy" in variant.extensions:
        flags.append("-mno-xy-banks")  # The banks are left to the program.
    return (*flags, *tuning(variant), *back_end.flags)


def lost_to_multiplier(part: Part, back_end: BackEnd, base: Variant) -> tuple[str, ...]:
    """The patterns of the files that take the part's last back end in place of this one."""
    if part.is_small or not base.has_multiplier:
        return ()
    return back_end.loses_on.get(base.abi, ())


def bases_of(part: Part, back_end: BackEnd) -> tuple[Variant, ...]:
    if part.is_small and back_end.small_bases is not None:
        return back_end.small_bases
    return back_end.bases


def archives_of(part: Part) -> Iterator[Archive]:
    sources = sources_of(part)
    for back_end, base in itertools.product(part.ranking, BASES):
        lost = lost_to_multiplier(part, back_end, base)
        if not (base in bases_of(part, back_end) or (lost and base in MULTIPLYING)) or any(
                base.abi not in EXTENSIONS[name] for name in back_end.extensions
                if name in EXTENSIONS):
            continue
        batches = []
        for (_, is_lost), files in itertools.groupby(sources, lambda path: (
                path.parent, any(path.match(name) or path.parent.match(name) for name in lost))):
            chosen = part.ranking[-1] if is_lost else back_end
            variant = base.extended(chosen.extensions)
            batches.append(Batch(variant, flags_of(part, chosen, variant), tuple(files)))
        yield Archive(part.name, base.extended(back_end.extensions), tuple(batches))


def parts() -> list[Part]:
    return [part for library in LIBRARIES.values() for part in library]


def all_archives() -> list[Archive]:
    return list({(archive.part, archive.variant): archive
                 for part in parts() for archive in archives_of(part)}.values())


def search_order(archives: list[Archive]) -> list[Variant]:
    """An order of the folders in which, for every part, a faster back end comes first."""
    rankings: graphlib.TopologicalSorter[tuple[str, ...]] = graphlib.TopologicalSorter()
    for part in parts():
        for faster, slower in itertools.pairwise(part.ranking):
            rankings.add(slower.extensions, faster.extensions)
    used = {archive.variant for archive in archives}
    return [variant for extensions in rankings.static_order() for base in BASES
            if (variant := base.extended(extensions)) in used]

"""Checks the figures against the targets, which ./x bench does not move."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from statistics import geometric_mean
from typing import NamedTuple

from builds import BARE_E2, BARE_EM, BARE_I5, CRF, MMUL, MMUL_PARTIAL
from common import Failure
from figures import outside, ratios, references
from figures.results import Key, Results, flatten


class Bound(NamedTuple):
    """A number and the most that it may be, or with `is_floor` the least."""
    subject: str
    found: float
    limit: float
    is_floor: bool = False

    @property
    def is_met(self) -> bool:
        return self.found >= self.limit if self.is_floor else self.found <= self.limit

    def __str__(self) -> str:
        return (f"{self.subject} is {round(self.found, 4):,}, and must be at "
                f"{'least' if self.is_floor else 'most'} {round(self.limit, 4):,}")


def ceilings(results: Results) -> Iterator[Bound]:
    """Those of targets.toml."""
    figures = flatten(results)
    try:
        patterns = flatten(references.targets()["ceilings"])
    except AttributeError:
        raise Failure("a ceiling in bench/targets.toml must name a section, a row, a subject and "
                      "a quantity") from None
    for pattern, limit in patterns.items():
        keys = [key for key in figures if all(map(fnmatchcase, key, pattern))]
        if not keys:
            raise Failure(f"bench/targets.toml has a ceiling for {pattern}, which is no figure")
        yield from (Bound(str(key), int(figures[key]), int(limit)) for key in keys)


def against_others(results: Results) -> Iterator[Bound]:
    """We beat Sakiyama's MALU, Ogawa's PRESENT, GCC and libgcc."""
    figures, papers, means = flatten(results), references.papers(), references.targets()["means"]
    for system, theirs in papers["sakiyama"].items():
        for slices, cycles in theirs.items():
            key = Key("malu", system, slices, "cycles")
            yield Bound(f"{key}, against the paper,", int(figures[key]), cycles - 1)
    for name in ("schedule", "encrypt", "decrypt"):
        key = Key("present_builtins", "em9d", name, "cycles")
        yield Bound(f"{key}, against the paper,", int(figures[key]),
                    papers["ogawa"]["routines"][f"{name}_xy"])
    for key, rival in figures.items():
        if key.section == "routines" and key.subject.endswith(" libgcc"):
            ours = key._replace(subject=key.subject.removesuffix(" libgcc"))
            yield Bound(f"{ours}, against libgcc,", int(figures[ours]), int(rival))
    yield Bound("gcc: the mean of our cycles over GCC's",
                geometric_mean(ratios.cycles_over_gcc(results).values()), means["cycles_over_gcc"])
    yield Bound("gcc: the mean of our bytes over GCC's",
                geometric_mean(ratios.bytes_over_gcc(results).values()), means["bytes_over_gcc"])


def outside_code(results: Results, recorded: Results) -> Iterator[Bound]:
    """Other people's code runs faster than under GCC, and no slower with XY memory than without."""
    limits, comparisons = references.targets()["outside"], outside.COMPARISONS
    for name, limit in limits["coremark"].items():
        yield Bound(f"outside: {name} of coremark",
                    comparisons[name].ratios(results["outside"])["coremark"], limit)
    for part in ("outside", "kept_aside"):
        for name, limit in limits["means"].items():
            yield Bound(f"{part}: the mean of {name}",
                        outside.mean(comparisons[name].ratios(results[part])), limit)
        for name, limit in limits["each_row"].items():
            for row, ratio in comparisons[name].ratios(recorded[part]).items():
                yield Bound(f"{part}: {name} of {row}", ratio, limit)


def between_ours(results: Results) -> Iterator[Bound]:
    """Bounds on one of our figures in terms of another."""
    def cycles(section: str, row: object, subject: str) -> int:
        return int(results[section][str(row)][subject]["cycles"])

    speedups, means = ratios.xy_speedups(results), references.targets()["means"]
    yield Bound("xy: the mean speed-up", geometric_mean(speedups.values()), means["xy_speedup"],
                is_floor=True)
    for kernel, speedup in speedups.items():
        yield Bound(f"xy: the speed-up of {kernel}", speedup, 1, is_floor=True)

    yield Bound(f"branch_free: the mean cost of the rule on {BARE_I5}",
                geometric_mean(ratios.branch_free_costs(results, BARE_I5.arch).values()),
                means["branch_free_cost"])

    for name in results["library"][str(MMUL)]:
        yield Bound(f"library: the cost of partial mode for {name}",
                    cycles("library", MMUL_PARTIAL, name) / cycles("library", MMUL, name), 1.05)

    # For 1,024 bytes, CTR encrypts 64 blocks and CCM 130. With the CRF, a mode saves 50 cycles a
    # block by setting up only once. Without it, a mode takes two blocks in about the time of one.
    for build, saving, ctr_blocks, ccm_blocks in (
            (CRF, 50, 64, 130), *((bare, 0, 34, 66) for bare in (BARE_I5, BARE_E2, BARE_EM))):
        for mode, blocks in (("ctr", ctr_blocks), ("seal", ccm_blocks)):
            yield Bound(f"aes: {build}/{mode}, cycles, against {blocks} single blocks,",
                        cycles("aes", build, mode),
                        blocks * (cycles("aes", build, "encrypt") - saving) - 1)


def missed(results: Results, recorded: Results) -> list[Bound]:
    """The bounds that do not hold.

    `results` may mix fresh figures with recorded ones. Our figures are compared with each other
    only as they were recorded, since a fresh gain in one of them could otherwise fail a test.
    """
    try:
        bounds = [*ceilings(results), *against_others(results), *between_ours(recorded),
                  *outside_code(results, recorded)]
    except KeyError as error:
        raise Failure(f"a target needs {error.args[0]}, which is not among the figures") from None
    except (TypeError, ValueError, ZeroDivisionError) as error:
        raise Failure(f"a target or a figure is not a positive number: {error}") from None
    return [bound for bound in bounds if not bound.is_met]

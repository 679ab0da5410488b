# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The program's code, divided into functions."""

from bisect import bisect_right
from collections import Counter, defaultdict

from ..errors import RunError
from ..installation import Installation
from .elf import STT_FUNC, STT_NOTYPE, Program, Symbol
from .sources import locate
from .symbols import named_symbols

NAMELESS, BOOT_ROM = "(no symbol)", "(boot ROM)"


def printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def by_start(program: Program) -> dict[int, list[Symbol]]:
    """The symbols at each function's start, the best first. A label outside functions is one."""
    candidates = sorted((symbol for symbol in named_symbols(program)
                         if symbol.type in (STT_FUNC, STT_NOTYPE)
                         and program.is_code(symbol.address)),
                        key=lambda symbol: (symbol.address, -symbol.size, -symbol.type,
                                            len(symbol.name), symbol.name))
    starts: dict[int, list[Symbol]] = defaultdict(list)
    covered = 0
    for symbol in candidates:
        if symbol.type == STT_FUNC or symbol.address >= covered or symbol.address in starts:
            starts[symbol.address].append(symbol)
            covered = max(covered, symbol.address + symbol.size)
    return starts


class Functions:
    """Numbers the functions from 1 by address, as QEMU does. 0 is any code below the first."""

    def __init__(self, installation: Installation, program: Program,
                 has_boot_rom: bool) -> None:
        self._program = program
        symbols = by_start(program)
        ends = {segment.address + segment.size for segment in program.memory}
        ends.update(start + named[0].size for start, named in symbols.items() if named[0].size)
        if has_boot_rom:
            ends.add(min(segment.address for segment in program.memory))
        self.starts = sorted(ends.union(symbols))

        names = {start: named[0].name for start, named in symbols.items()}
        if mangled := [start for start, name in names.items() if name.startswith("_Z")]:
            for start, locations in locate(installation, program.path, mangled).items():
                names[start] = locations[-1].function or names[start]
        uses = Counter(names.values())
        self._names = [BOOT_ROM if has_boot_rom else NAMELESS]
        self._numbers: dict[str, set[int]] = defaultdict(set)
        for number, start in enumerate(self.starts, 1):
            name = names.get(start)
            self._names.append(f"(code from {start:#x})" if name is None else
                               printable(name) + (f"@{start:#x}" if uses[name] > 1 else ""))
            if name is not None:
                for alias in (self._names[-1], name.partition("(")[0],
                              *(symbol.name for symbol in symbols[start])):
                    self._numbers[alias].add(number)

    def at(self, address: int) -> int:
        return bisect_right(self.starts, address)

    def name(self, number: int) -> str:
        return self._names[number]

    def start(self, number: int) -> int:
        return self.starts[number - 1] if number else 0

    def named(self, option: str, names: list[str]) -> list[int]:
        """The numbers of the functions with these names. Static functions may share a name."""
        for name in names:
            if name not in self._numbers:
                raise RunError(f"{option}: {self._program.path} {self._why_missing(name)}")
        return list(dict.fromkeys(number for name in names
                                  for number in sorted(self._numbers[name])))

    def _why_missing(self, name: str) -> str:
        if not self._numbers:
            return "has no symbols: link it without -s"
        from difflib import get_close_matches
        close = get_close_matches(name, self._numbers, n=1, cutoff=0.75)
        return f"has no function {name!r}: " + (
            f"did you mean {close[0]!r}?" if close
            else "if it was inlined, name its caller or give it __attribute__((noinline))")

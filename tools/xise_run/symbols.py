# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Names for addresses."""

from .elf import STT_FUNC, STT_NOTYPE, Program


class Symbols:
    def __init__(self, program: Program) -> None:
        self._program = program
        # Mapping symbols and the assembler's own labels name nothing that a user wrote.
        self._symbols = [symbol for symbol in program.symbols()
                         if symbol.name and not symbol.name.startswith(("$", ".L"))]

    def address_of(self, name: str) -> int | None:
        return next((symbol.address for symbol in self._symbols if symbol.name == name), None)

    def covering(self, address: int) -> str | None:
        """The function or object whose size reaches the address."""
        return next((symbol.name for symbol in self._symbols
                     if symbol.address <= address < symbol.address + symbol.size), None)

    def function_at(self, address: int) -> str | None:
        """The function at the address or, in assembly without sizes, the label before it."""
        if name := self.covering(address):
            return name
        labels = [symbol for segment in self._program.memory if segment.holds(address)
                  for symbol in self._symbols
                  if symbol.type in (STT_NOTYPE, STT_FUNC) and not symbol.size
                  and segment.address <= symbol.address <= address]
        return max(labels, key=lambda symbol: symbol.address).name if labels else None

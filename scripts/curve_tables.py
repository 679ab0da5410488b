"""Writes the constants and the tables of multiples that libxise's curves use."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from generated_files import runtime_parser, write

Point = tuple[int, int]
Lines = Iterator[str]

# As in runtime/arith-scalar/signs.h and naf.h, by XISE_SMALL: combs, teeth and spacing; the width.
COMBS = {True: (1, 4, 65), False: (13, 5, 4)}
# As in runtime/curve-ed25519/curve.h.
SHORT_COMBS = (16, 4, 4)
BASE_WIDTH = {True: 3, False: 8}

P25519 = 2**255 - 19
D = -121665 * pow(121666, -1, P25519)
P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1


def add_edwards(a: Point, b: Point) -> Point:
    t = D * a[0] * b[0] * a[1] * b[1]
    return ((a[0] * b[1] + a[1] * b[0]) * pow(1 + t, -1, P25519) % P25519,
            (a[1] * b[1] + a[0] * b[0]) * pow(1 - t, -1, P25519) % P25519)


def add_weierstrass(a: Point, b: Point) -> Point:
    rise, run = (3 * a[0]**2 - 3, 2 * a[1]) if a == b else (b[1] - a[1], b[0] - a[0])
    slope = rise * pow(run, -1, P256)
    x = (slope**2 - a[0] - b[0]) % P256
    return x, (slope * (a[0] - x) - a[1]) % P256


def edwards_entry(point: Point) -> list[int]:
    x, y = point
    half = pow(2, -1, P25519)
    return [(y + x) * half, (y - x) * half, D * x * y]


@dataclass(frozen=True)
class Curve:
    name: str
    element: str
    prime: int
    order: int
    base: Point
    add: Callable[[Point, Point], Point]
    entry: Callable[[Point], Iterable[int]]
    width: str
    # The field's factor R, by the condition that selects it.
    forms: dict[str, int]

    def multiple(self, k: int) -> Point:
        result = self.base
        for bit in f"{k % self.order:b}"[1:]:
            result = self.add(result, result)
            if bit == "1":
                result = self.add(result, self.base)
        return result


CURVES = [
    Curve("ed25519", "fe", P25519, 2**252 + 0x14def9dea2f79cd65812631a5cf5d3ed,
          (0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a,
           4 * pow(5, -1, P25519) % P25519),
          add_edwards, edwards_entry, "ADDEND", {" && FE_R == 1": 1, " && FE_R == 38": 38}),
    Curve("p256", "fp", P256, 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551,
          (0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296,
           0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5),
          add_weierstrass, list, "AFFINE", {"": 2**256}),
]


def number(value: int) -> str:
    return "{{" + ",".join(f"0x{value >> 32 * i & 0xffffffff:08x}" for i in range(8)) + "}}"


def entries(curve: Curve, points: list[Point], factor: int) -> Lines:
    for point in points:
        yield "{" + ",\n ".join(number(x * factor % curve.prime) for x in curve.entry(point)) + "},"


def variants(curve: Curve, declarator: str, tables: dict[str, list[list[Point]]]) -> Lines:
    """`tables` has the groups of points by the condition that selects them."""
    yield f"const {curve.element} xise_{curve.name}_{declarator}[{curve.width}] = {{"
    directive = "#if"
    for choice, groups in tables.items():
        for condition, factor in curve.forms.items():
            if choice.startswith("ED_") and factor != 1:
                continue  # Those choices are never mmul's.
            yield f"{directive} {choice}{condition}"
            directive = "#elif"
            for points in groups:
                lines = entries(curve, points, factor)
                yield from ("{", *lines, "},") if declarator.count("[") > 1 else lines
    yield from ("#endif", "};")


def combs(curve: Curve, count: int, teeth: int, spacing: int) -> list[list[Point]]:
    return [[curve.multiple(sum((2 * (signs >> tooth & 1) - 1) << (comb * teeth + tooth) * spacing
                                for tooth in range(teeth)))
             for signs in range(2**(teeth - 1), 2**teeth)] for comb in range(count)]


def odd_multiples(curve: Curve, width: int) -> list[list[Point]]:
    return [[curve.multiple(k) for k in range(1, 2**(width - 1), 2)]]


def order(curve: Curve) -> Lines:
    n = curve.order
    yield f"const order xise_{curve.name}_order = {{"
    yield from (number(x) + "," for x in (
        n, 2**256 % n, 2**512 % n, -pow(n, -1, 2**256) % 2**256))
    yield "};"


def files(curve: Curve) -> dict[str, Lines]:
    sizes = {"XISE_SMALL": True, "!XISE_SMALL": False}
    shapes = {choice: COMBS[is_small] for choice, is_small in sizes.items()}
    widths = {choice: BASE_WIDTH[is_small] for choice, is_small in sizes.items()}
    comb_bounds, count = "[COMBS][COMB_ENTRIES]", "BASE_ENTRIES"
    if curve.name == "ed25519":
        shapes = {"ED_HAS_SHORT_COMBS": SHORT_COMBS} | shapes
        widths = {"ED_HAS_FEW_MULTIPLES": BASE_WIDTH[False] - 1} | widths
        comb_bounds, count = "[ED_COMBS][ED_ENTRIES]", "ED_MULTIPLES"
    return {
        "order": order(curve),
        "combs": variants(curve, f"combs{comb_bounds}", {
            choice: combs(curve, *shape) for choice, shape in shapes.items()}),
        "multiples": variants(curve, f"odd_multiples[{count}]", {
            choice: odd_multiples(curve, width) for choice, width in widths.items()}),
    }


def main() -> None:
    runtime = runtime_parser(__doc__).parse_args().runtime
    for curve in CURVES:
        for name, lines in files(curve).items():
            write(runtime / f"curve-{curve.name}", f"{name}.c",
                  [f'#include "curve-{curve.name}/curve.h"', "", "// clang-format off", *lines])


if __name__ == "__main__":
    main()

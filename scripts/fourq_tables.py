"""Writes FourQ's constants and its tables of multiples, from those of draft-ladd-cfrg-4q."""

from collections.abc import Iterator

from curve_tables import number
from generated_files import runtime_parser, write

# The real and the imaginary part.
Element = tuple[int, int]
Point = tuple[Element, Element]
Lines = Iterator[str]

# As in runtime/curve-fourq/curve.h and runtime/arith-scalar/signs.h, by XISE_SMALL: combs, teeth
# and spacing.
COMBS = {True: (1, 4, 62), False: (10, 5, 5)}
WIDE_COMB = (1, 7, 36)
# As in runtime/curve-fourq/split.h.
COLUMNS = 63

P = 2**127 - 1
N = 0x29cbc14e5e0a72f05397829cbc14e5dfbd004dfe0f79992fb2540ec7768ce7
D = (0xe40000000000000142, 0x5e472f846657e0fcb3821488f1fc0c8d)
G = ((0x1a3472237c2fb305286592ad7b3833aa, 0x1e1f553f2878aa9c96869fb360ac77f6),
     (0x0e3fee9ba120785ab924a2462bcbb287, 0x6e1c4af8630e024249a7c344844c8b5c))

TAU = (0x1964de2c3afad20c74dcd57cebce74c3, 0xc0000000000000012)
TAU_DUAL = (0x4aa740eb230586529ecaa6d9decdf034, 0x7ffffffffffffff40000000000000011)
PHI = [(0x5fffffffffffffff7, 0x2553a0759182c3294f65536cef66f81a),
       (0x50000000000000007, 0x62c8caa0c50c62cf334d90e9e28296f9),
       (0xf0000000000000015, 0x78df262b6c9b5c982c2cb7154f1df391),
       (0x20000000000000003, 0x5084c6491d76342a92440457a7962ea4),
       (0x30000000000000003, 0x12440457a7962ea4a1098c923aec6855),
       (0xa000000000000000f, 0x459195418a18c59e669b21d3c5052df3),
       (0x120000000000000018, 0x0b232a8314318b3ccd3643a78a0a5be7),
       (0x180000000000000023, 0x3963bc1c99e2ea1a66c183035f48781a),
       (0xaa00000000000000f0, 0x1f529f860316cbe544e251582b5d0ef0),
       (0x8700000000000000bef, 0x0fd52e9cfe00375b014d3e48976e2505)]
PSI = [(0x2af99e9a83d54a02edf07f4767e346ef, 0xde000000000000013a),
       (0xe40000000000000143, 0x21b8d07b99a81f034c7deb770e03f372),
       (0x60000000000000009, 0x4cb26f161d7d69063a6e6abe75e73a61),
       (0x7ffffffffffffff9fffffffffffffff6, 0x334d90e9e28296f9c59195418a18c59e)]
BASIS = [[0x0906ff27e0a0a196, -0x1363e862c22a2da0, 0x07426031ecc8030f, -0x084f739986b9e651],
         [0x1d495bea84fcc2d4, -1, 1, 0x25dbc5bc8dd167d0],
         [0x17abad1d231f0302, 0x02c4211ae388da51, -0x2e4d21c98927c49f, 0x0a9e6f44c02ecd97],
         [0x136e340a9108c83f, 0x3122df2dc3e0ff32, -0x068a49f02aa8a9b5, -0x18d5087896de0aea]]

ONE, HALF = (1, 0), (2**126, 0)


def plus(a: Element, b: Element, sign: int = 1) -> Element:
    return (a[0] + sign * b[0]) % P, (a[1] + sign * b[1]) % P


def times(a: Element, b: Element) -> Element:
    return (a[0] * b[0] - a[1] * b[1]) % P, (a[0] * b[1] + a[1] * b[0]) % P


def over(a: Element, b: Element) -> Element:
    scale = pow(b[0]**2 + b[1]**2, -1, P)
    return times(a, (b[0] * scale, -b[1] * scale))


def add(a: Point, b: Point, sign: int = 1) -> Point:
    x, y = times(b[0], (sign, 0)), b[1]
    t = times(D, times(times(*a), times(x, y)))
    return (over(plus(times(a[0], y), times(a[1], x)), plus(ONE, t)),
            over(plus(times(a[1], y), times(a[0], x)), plus(ONE, t, -1)))


def element(a: Element) -> str:
    """In the field's form, which is twice the value."""
    return number(2 * a[0] % P | 2 * a[1] % P << 128)


def factor(a: int) -> str:
    """What makes xise_scalar_mul multiply by a."""
    return number((a << 256) % N)


def comb_tables(count: int, teeth: int, spacing: int) -> Lines:
    powers = [G]
    while len(powers) < count * teeth * spacing:
        powers.append(add(powers[-1], powers[-1]))
    for comb in range(count):
        *lower, highest = powers[::spacing][comb * teeth:][:teeth]
        points = [highest]
        for tooth in lower:
            points = [add(point, tooth, sign) for sign in (-1, 1) for point in points]
        yield "{"
        for x, y in points:
            addend = times(plus(y, x), HALF), times(plus(y, x, -1), HALF), times(D, times(x, y))
            yield "{" + ",\n ".join(map(element, addend)) + "},"
        yield "},"


def combs() -> Lines:
    yield "const fq xise_fourq_combs[FOURQ_COMBS][COMB_ENTRIES][AFFINE_ADDEND] = {"
    yield from ("#if XISE_SMALL", *comb_tables(*COMBS[True]))
    yield from ("#else", *comb_tables(*COMBS[False]), "#endif", "};")
    yield from ("", "#if !XISE_SMALL")
    yield "const fq xise_fourq_wide_comb[1][1 << (WIDE_TEETH - 1)][AFFINE_ADDEND] = {"
    yield from (*comb_tables(*WIDE_COMB), "};", "#endif")


def determinant(rows: list[list[int]]) -> int:
    return sum(row[0] * cofactor(rows, i) for i, row in enumerate(rows)) if rows else 1


def cofactor(rows: list[list[int]], i: int) -> int:
    minor = determinant([row[1:] for row in rows[:i] + rows[i + 1:]])
    return -minor if i % 2 else minor


def check_columns() -> None:
    """What runtime/curve-fourq/split.c relies on, for every scalar.

    It leaves at most half of each vector, or all of the last, which alone sets a0's parity. The
    columns hold any odd a0 below 2^COLUMNS in size, and any other a for which 2a - a0 is too.
    """
    assert [vector[0] % 2 for vector in BASIS] == [0, 0, 0, 1]
    for j in range(4):
        *halved, whole = (abs(2 * vector[j] - vector[0]) for vector in BASIS)
        assert sum(halved) + 2 * whole < 2 * (2**COLUMNS - 1)


def lattice() -> Lines:
    check_columns()
    volume = determinant(BASIS)
    assert abs(volume) == N
    yield from ("const struct fourq_lattice xise_fourq_lattice = {", "{")
    yield from (factor(cofactor(BASIS, i) * N // volume) + "," for i in range(4))
    yield from ("},", number(N // 2) + ",", "{")
    for vector in BASIS:
        entries = (x * pow(N, -1, 2**64) % 2**64 for x in vector)
        yield "{" + ",".join(f"{{0x{x % 2**32:08x},0x{x >> 32:08x}}}" for x in entries) + "},"
    yield from ("},", "};")


def constants() -> Lines:
    yield "const order xise_fourq_order = {"
    yield from (number(x) + "," for x in (
        N, 2**256 % N, 2**512 % N, -pow(N, -1, 2**256) % 2**256))
    yield "};"
    yield from ("const u256 xise_fourq_rest_of_cofactor =", factor(392 // 56) + ";")
    yield from ("const u256 xise_fourq_undo_cofactor =", factor(pow(56, -1, N)) + ";")
    yield from ("const fq xise_fourq_d =", element(D) + ";")
    yield from ("const fq xise_fourq_twice_d =", element(plus(D, D)) + ";")
    yield "const struct fourq_map_constants xise_fourq_maps = {"
    yield from (element(TAU) + ",", element(TAU_DUAL) + ",")
    for group in (PHI, PSI):
        yield from ("{", *(element(a) + "," for a in group), "},")
    yield "};"
    yield from lattice()


def main() -> None:
    folder = runtime_parser(__doc__).parse_args().runtime / "curve-fourq"
    for name, header, lines in (("constants", "split", constants()), ("combs", "curve", combs())):
        write(folder, f"{name}.c",
              [f'#include "curve-fourq/{header}.h"', "", "// clang-format off", *lines])


if __name__ == "__main__":
    main()

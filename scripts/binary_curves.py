"""Writes the constants of the curves over binary fields."""

from collections.abc import Iterator
from dataclasses import dataclass

from ec_curves import string
from generated_files import runtime_parser, write


@dataclass(frozen=True)
class Field:
    degree: int
    taps: tuple[int, ...]

    @property
    def poly(self) -> int:
        return sum(1 << power for power in (self.degree, *self.taps, 0))

    def mul(self, a: int, b: int) -> int:
        product = 0
        for bit in reversed(range(b.bit_length())):
            product <<= 1
            product ^= self.poly * (product >> self.degree) ^ a * (b >> bit & 1)
        return product

    def conjugates(self, a: int) -> list[int]:
        """Its repeated squares, of which the last is its square root."""
        found = [a]
        while len(found) < self.degree:
            found.append(self.mul(found[-1], found[-1]))
        return found

    def trace_bits(self) -> list[int]:
        """The powers of x whose trace is 1, by Newton's identities."""
        traces = [self.degree % 2]
        gaps = [self.degree - tap for tap in self.taps]
        for i in range(1, self.degree):
            traces.append((sum(traces[i - gap] for gap in gaps if gap < i) + i * (i in gaps)) % 2)
        return [i for i, trace in enumerate(traces) if trace]


@dataclass(frozen=True)
class Curve:
    name: str
    field: Field
    b: int
    x: int
    y: int
    n: int


# FIPS 186-4, appendix D.1.3.
CURVES = [
    Curve("b163", Field(163, (7, 6, 3)),
          0x020a601907b8c953ca1481eb10512f78744a3205fd,
          0x03f0eba16286a2d57ea0991168d4994637e8343e36,
          0x00d51fbc6c71a0094fa2cdd545b11c5c0c797324f1,
          0x040000000000000000000292fe77e70c12a4234c33),
    Curve("k163", Field(163, (7, 6, 3)), 1,
          0x02fe13c0537bbc11acaa07d793de4e6d5e5c94eee8,
          0x0289070fb05d38ff58321f2e800536d538ccdaa3d9,
          0x04000000000000000000020108a2e0cc0d99f8a5ef),
    Curve("b233", Field(233, (74,)),
          0x0066647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90ad,
          0x00fac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558b,
          0x01006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052,
          0x01000000000000000000000000000013e974e72f8a6922031d2603cfe0d7),
    Curve("b283", Field(283, (12, 7, 5)),
          0x027b680ac8b8596da5a4af8a19a0303fca97fd7645309fa2a581485af6263e313b79a2f5,
          0x05f939258db7dd90e1934f8c70b0dfec2eed25b8557eac9c80e2e198f8cdbecd86b12053,
          0x03676854fe24141cb98fe6d4b20d02b4516ff702350eddb0826779c813f0df45be8112f4,
          0x03ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307),
]

JACOBIAN_ORDER = 93536104789224306098427384543147920201461688362538
# The parts of x and y. test/runtime/ec166.py shows that it generates the group.
COMPOSITE_GENERATOR = (1, 2, 0x3225aff1c2d035340808f, 0x40c21ac6638ff82e38bd6)


def composite_order() -> int:
    """By Weil's recurrence, from the four points over GF(4)."""
    before, trace = 2, 1
    for _ in range(82):
        before, trace = trace, trace - 4 * before
    return (1 << 166) + 1 - trace


def words(number: int) -> str:
    parts = [f"{number >> i & 0xffffffff:#010x}" for i in range(0, number.bit_length(), 32)]
    return "{" + ",\n   ".join(", ".join(parts[i:i + 6]) for i in range(0, len(parts), 6)) + "}"


def lines(curve: Curve) -> Iterator[str]:
    field = curve.field
    lowest, trace_bit = field.trace_bits()
    # The ladder takes a partial byte first.
    assert lowest == 0 and curve.n.bit_length() // 8 == field.degree // 8
    yield from ("", f"const xise_ec2m_curve xise_ec2m_{curve.name} = {{")
    yield f"  {{GF2_{field.degree},"
    yield f"  {words(field.poly)}}},"
    yield from (f"  {words(value)}," for value in (curve.b, field.conjugates(curve.b)[-1]))
    yield f"  {trace_bit}, {curve.n.bit_length()},"
    yield f"  {string(curve.n.to_bytes(field.degree // 8 + 1, 'big'))},"
    yield from (f"  {{{words(curve.x)},", f"  {words(curve.y)}}}", "};")


def test_curves() -> Iterator[str]:
    generator = b"\4" + b"".join(part.to_bytes(11, "big") for part in COMPOSITE_GENERATOR)
    for name, data in (("hec_test_order", JACOBIAN_ORDER.to_bytes(21, "big")),
                       ("ec166_order", composite_order().to_bytes(21, "big")),
                       ("ec166_generator", generator)):
        yield from ("", f"const uint8_t xise_{name}[{len(data)}] =", f"    {string(data)};")


def main() -> None:
    write(runtime_parser(__doc__).parse_args().runtime / "curve-ec2m", "curves.c", [
        "#include <xise/ec166.h>", "#include <xise/hec.h>", "",
        '#include "curve-ec2m/curve.h"', "",
        "// clang-format off", *(line for curve in CURVES for line in lines(curve)),
        *test_curves()])


if __name__ == "__main__":
    main()

"""Writes the curves that <xise/ec.h> has built in, each with a comb of its base point."""

from collections.abc import Iterator
from dataclasses import dataclass

from generated_files import runtime_parser, write

Point = tuple[int, int]

# As in runtime/curve-ec/group.h.
COMB_TEETH, COMB_STEP = 5, 4


@dataclass(frozen=True)
class Curve:
    name: str
    p: int
    a: int
    b: int
    x: int
    y: int
    n: int

    def add(self, u: Point, v: Point) -> Point:
        rise, run = (3 * u[0]**2 + self.a, 2 * u[1]) if u == v else (v[1] - u[1], v[0] - u[0])
        slope = rise * pow(run, -1, self.p)
        x = (slope**2 - u[0] - v[0]) % self.p
        return x, (slope * (u[0] - x) - u[1]) % self.p

    def multiple(self, k: int) -> Point:
        result = base = self.x, self.y
        for bit in f"{k:b}"[1:]:
            result = self.add(result, result)
            if bit == "1":
                result = self.add(result, base)
        return result

    def comb(self) -> Iterator[Point]:
        spacing = -(-self.n.bit_length() // COMB_TEETH)
        for signs in range(2**(COMB_TEETH - 1), 2**COMB_TEETH):
            yield self.multiple(sum((2 * (signs >> tooth & 1) - 1) << tooth * spacing
                                    for tooth in range(COMB_TEETH)))


# From RFC 5639, FIPS 186 and SEC 2. Each has the cofactor 1, and an order as long as its prime.
CURVES = [
    Curve("brainpool160",
          0xe95e4a5f737059dc60dfc7ad95b3d8139515620f,
          0x340e7be2a280eb74e2be61bada745d97e8f7c300,
          0x1e589a8595423412134faa2dbdec95c8d8675e58,
          0xbed5af16ea3f6a4f62938c4631eb5af7bdbcdbc3,
          0x1667cb477a1a8ec338f94741669c976316da6321,
          0xe95e4a5f737059dc60df5991d45029409e60fc09),
    Curve("brainpool192",
          0xc302f41d932a36cda7a3463093d18db78fce476de1a86297,
          0x6a91174076b1e0e19c39c031fe8685c1cae040e5c69a28ef,
          0x469a28ef7c28cca3dc721d044f4496bcca7ef4146fbf25c9,
          0xc0a0647eaab6a48753b033c56cb0f0900a2f5c4853375fd6,
          0x14b690866abd5bb88b5f4828c1490002e6773fa2fa299b8f,
          0xc302f41d932a36cda7a3462f9e9e916b5be8f1029ac4acc1),
    Curve("brainpool256",
          0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377,
          0x7d5a0975fc2c3057eef67530417affe7fb8055c126dc5c6ce94a4b44f330b5d9,
          0x26dc5c6ce94a4b44f330b5d9bbd77cbf958416295cf7e1ce6bccdc18ff8c07b6,
          0x8bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262,
          0x547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997,
          0xa9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7),
    Curve("p384",
          int("ffffffffffffffffffffffffffffffff"
              "fffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff", 16),
          int("ffffffffffffffffffffffffffffffff"
              "fffffffffffffffffffffffffffffffeffffffff0000000000000000fffffffc", 16),
          int("b3312fa7e23ee7e4988e056be3f82d19"
              "181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef", 16),
          int("aa87ca22be8b05378eb1c71ef320ad74"
              "6e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7", 16),
          int("3617de4a96262c6f5d9e98bf9292dc29"
              "f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f", 16),
          int("ffffffffffffffffffffffffffffffff"
              "ffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973", 16)),
    Curve("brainpool512",
          int("aadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca70330871"
              "7d4d9b009bc66842aecda12ae6a380e62881ff2f2d82c68528aa6056583a48f3", 16),
          int("7830a3318b603b89e2327145ac234cc594cbdd8d3df91610a83441caea9863bc"
              "2ded5d5aa8253aa10a2ef1c98b9ac8b57f1117a72bf2c7b9e7c1ac4d77fc94ca", 16),
          int("3df91610a83441caea9863bc2ded5d5aa8253aa10a2ef1c98b9ac8b57f1117a7"
              "2bf2c7b9e7c1ac4d77fc94cadc083e67984050b75ebae5dd2809bd638016f723", 16),
          int("81aee4bdd82ed9645a21322e9c4c6a9385ed9f70b5d916c1b43b62eef4d0098e"
              "ff3b1f78e2d0d48d50d1687b93b97d5f7c6d5047406a5e688b352209bcb9f822", 16),
          int("7dde385d566332ecc0eabfa9cf7822fdf209f70024a57b1aa000c55b881f8111"
              "b2dcde494a5f485e5bca4bd88a2763aed1ca2b2fa8f0540678cd1e0f3ad80892", 16),
          int("aadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca70330870"
              "553e5c414ca92619418661197fac10471db1d381085ddaddb58796829ca90069", 16)),
    Curve("brainpool384",
          int("8cb91e82a3386d280f5d6f7e50e641df"
              "152f7109ed5456b412b1da197fb71123acd3a729901d1a71874700133107ec53", 16),
          int("7bc382c63d8c150c3c72080ace05afa0"
              "c2bea28e4fb22787139165efba91f90f8aa5814a503ad4eb04a8c7dd22ce2826", 16),
          int("04a8c7dd22ce28268b39b55416f0447c"
              "2fb77de107dcd2a62e880ea53eeb62d57cb4390295dbc9943ab78696fa504c11", 16),
          int("1d1c64f068cf45ffa2a63a81b7c13f6b"
              "8847a3e77ef14fe3db7fcafe0cbd10e8e826e03436d646aaef87b2e247d4af1e", 16),
          int("8abe1d7520f9c2a45cb1eb8e95cfd552"
              "62b70b29feec5864e19c054ff99129280e4646217791811142820341263c5315", 16),
          int("8cb91e82a3386d280f5d6f7e50e641df"
              "152f7109ed5456b31f166e6cac0425a7cf3ab6af6b7fc3103b883202e9046565", 16)),
    Curve("p521",
          int("01ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
              "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", 16),
          int("01ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
              "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc", 16),
          int("0051953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109"
              "e156193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00", 16),
          int("00c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3d"
              "baa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66", 16),
          int("011839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e66"
              "2c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650", 16),
          int("01ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
              "fa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409", 16)),
    Curve("secp256k1",
          0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f,
          0,
          7,
          0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798,
          0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8,
          0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141),
]


def string(data: bytes) -> str:
    """The bytes as a literal, which is shorter than a list."""
    return "\n    ".join('"' + "".join(f"\\x{byte:02x}" for byte in data[i:i + 16]) + '"'
                         for i in range(0, len(data), 16))


def lines(curve: Curve) -> Iterator[str]:
    size = (curve.p.bit_length() + 7) // 8
    blocks = -(-size // (4 * COMB_STEP))
    yield from ("", "#if !XISE_SMALL", f"static const ALIGNED_WORDS {curve.name}_comb[] = {{")
    for point in curve.comb():
        words = [f"0x{value >> 32 * i & 0xffffffff:08x},"
                 for value in point for i in range(blocks * COMB_STEP)]
        yield from ("".join(words[i:i + 8]) for i in range(0, len(words), 8))
    yield from ("};", "#endif", "", f"const xise_ec_curve xise_ec_{curve.name} = {{")
    yield f"  ARITHMETIC({size}), COMB({curve.name}), {size}, {size}, {curve.n.bit_length()}, 1,"
    p, a, b, n, x, y = (value.to_bytes(size, "big")
                        for value in (curve.p, curve.a, curve.b, curve.n, curve.x, curve.y))
    yield from (f"  {string(data)}," for data in (p, a, b, n, b"\4" + x + y))
    yield "};"


def main() -> None:
    write(runtime_parser(__doc__).parse_args().runtime / "curve-ec", "curves.c", [
        '#include "arith-ec/field.h"', "",
        "#if XISE_SMALL", "#define COMB(name) NULL", "#else", "#define COMB(name) name##_comb",
        "#endif", "", "// clang-format off", *(line for curve in CURVES for line in lines(curve))])


if __name__ == "__main__":
    main()

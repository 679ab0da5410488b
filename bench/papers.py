"""The cycles that the papers give for their own code on their own hardware."""

from typing import NamedTuple

from libxise import EM9D, MMUL, PORTABLE, Build


class Paper(NamedTuple):
    author: str
    citation: str
    # The build of ours that is nearest to its hardware.
    build: Build
    cycles: dict[str, int]


PAPERS = [
    Paper("Ogawa",
          "Ogawa et al., *Accelerated V2X provisioning with Extensible Processor Platform*, table "
          "10: Synopsys's cycle-accurate model of an ARC EM9D with their extensions and XY memory. "
          "The code takes 3,486 bytes for X25519, and 20,768, 21,076 and 25,130 for the other "
          "three.",
          EM9D, {"x25519": 368_435, "ed25519_keypair": 138_294, "ed25519_key_sign": 205_012,
                 "ed25519_verify": 525_142}),
    Paper("Irmak",
          "Irmak, *An Embedded RISC-V Core with Fast Modular Multiplication*, table 6.3, column "
          "CI-AE: the author's RV32EC core with MMUL. The rows set beside Ed25519 are headed "
          "\"Curve25519\" there.",
          MMUL, {"ed25519_keypair": 11_153_517, "ed25519_key_sign": 11_641_586,
                 "ed25519_verify": 22_437_824, "p256_public": 10_763_769, "p256_sign": 11_802_994,
                 "p256_verify": 12_463_289}),
    Paper("de Groot",
          "De Groot, *A Performance Study of X25519 on Cortex-M3 and M4*, table 5.1: assembly on a "
          "Cortex-M4, in 4,140 bytes. That is another instruction set.",
          PORTABLE, {"x25519": 1_816_351}),
]

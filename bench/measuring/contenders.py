"""The fastest build of the other libraries for each core and operation, by bench/survey.py."""

from builds import BARE_E2, BARE_EM, BARE_I5, Build
from measuring.rival_builds import Trial
from measuring.rivals import (ED25519, SODIUM_25519, Variant, bearssl_hash, bearssl_p256,
                              bearssl_x25519, mbedtls_p256, sodium_hash)

CORES = (BARE_E2, BARE_I5, BARE_EM)


def on(core: Build, variant: Variant, *operations: str, level: str = "-O3") -> list[Trial]:
    return [Trial(core, name, variant, level) for name in operations or variant.operations]


# The slowest to run come first, so that the others fill the time beside them.
CONTENDERS = [
    *on(BARE_E2, mbedtls_p256()),
    *on(BARE_E2, SODIUM_25519, "x25519_public", *ED25519),
    *on(BARE_E2, bearssl_x25519("m15", "BR_SLOW_MUL15")),
    *on(BARE_E2, bearssl_hash("sha256"), level="-Os"),
    *on(BARE_E2, bearssl_hash("sha512"), level="-Os"),

    *on(BARE_I5, bearssl_x25519("m31")),
    *on(BARE_I5, SODIUM_25519, "x25519_public", *ED25519),
    *on(BARE_I5, bearssl_p256("m31", "i31")),
    *on(BARE_I5, sodium_hash("sha256")),
    *on(BARE_I5, bearssl_hash("sha512"), level="-Os"),

    *on(BARE_EM, SODIUM_25519),
    *on(BARE_EM, bearssl_p256("m31", "i31")),
    *on(BARE_EM, sodium_hash("sha256")),
    *on(BARE_EM, bearssl_hash("sha512")),
]

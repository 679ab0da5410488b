"""What the tests of SHA-2, HMAC and HKDF share."""

import hashlib
import hmac
import re
from typing import NamedTuple

import cryptography_vectors

from calls.runtime_targets import ARC_GCC, HOSTS, STANDARD_CORES, TARGETS
from harness.tiers import tier

FOLDERS = ("hash-sha2", "hash-hmac")
HEADERS = ("xise/sha2.h", "xise/hmac.h", "xise/hkdf.h")

# The hashes use only RISC-V's standard extensions, so their code differs in just these ways.
STANDARD = [core for core in STANDARD_CORES.values() if re.search("zb[bk]|zkn($|h|-)", core.name)]
PLAIN = [*(TARGETS[name] for name in ("rv32ec", "rv32imc", "rv64imac", "em")),
         *(core for core in STANDARD if not core.is_small)]
SMALL = [*(TARGETS[name] for name in ("rv32ec_xmmul-small", "rv32imc-small", "em9d-small")),
         *(core for core in STANDARD if core.is_small)]
ON_CORES = [*PLAIN, TARGETS["em9d"], *SMALL, *ARC_GCC.values()]
EVERYWHERE = [*ON_CORES, HOSTS["host"], HOSTS["host-small"]]


class Hash(NamedTuple):
    name: str
    size: int

    @property
    def is_truncated(self):
        return self.size != self.state_size

    @property
    def state_size(self):
        return 32 if self.size <= 32 else 64

    @property
    def block(self):
        return 2 * self.state_size

    @property
    def context_size(self):
        return self.block + self.state_size + 8

    @property
    def hmac_context_size(self):
        return self.context_size + self.state_size

    def digest(self, message):
        return hashlib.new(self.name, message).digest()

    def tag(self, key, message):
        return hmac.digest(key, message, self.name)

    def functions(self, lib, prefix, *suffixes):
        return [getattr(lib, f"xise_{prefix}{self.name}{suffix}") for suffix in suffixes]


SHA224, SHA256, SHA384, SHA512 = HASHES = [Hash(f"sha{8 * size}", size)
                                           for size in (28, 32, 48, 64)]


def hashes_for(target):
    """The truncated hashes have little code of their own, so the quick tier takes few targets."""
    is_chosen = target.name in ("host", "rv32imc", "em", "em9d-small")
    return HASHES if tier(is_chosen, True) else [SHA256, SHA512]


def records(path, last):
    """The groups of lines `name = value` in a file of vectors. Each ends with the name `last`."""
    found, record = [], {}
    with cryptography_vectors.open_vector_file(path, "r") as file:
        for line in file:
            name, equals, value = (part.strip() for part in line.partition("="))
            if equals and name.isalpha():
                record[name] = value
                if name == last:
                    found.append(record)
                    record = {}
    return found

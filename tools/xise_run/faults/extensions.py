# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The sentences about extensions that both targets' explanations share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..qemu.catalog import Op


def valid_indices(op: "Op") -> str:
    return f"and the {op['index_name']}s are 0 to {op['index_count'] - 1}"


def needs_zero(mnemonic: str, fields: Iterable[str]) -> str:
    return f"it is reserved: {mnemonic} needs zero in {' and '.join(fields)}, which it does not use"


def off_in(isa: object, name: str, flag: str) -> str:
    """Says that the extension `name` is needed. `flag` is the compiler option that enables it."""
    return (f"needs the {name} extension, which is off in {isa}: add it to {flag}, "
            f"or run with --ext {name}")

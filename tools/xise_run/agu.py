# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The names of the address generation unit's registers."""

import re

from .arc_isa import ArcIsa

WINDOWS = {32 + index: f"agu_u{index}" for index in range(12)}
AUX_REGISTERS = {first + index: f"agu_{name}{index}"
                 for name, first, count in (("ap", 0x5C0, 8), ("os", 0x5D0, 4), ("mod", 0x5E0, 12))
                 for index in range(count)}


def with_agu_names(text: str, isa: ArcIsa) -> str:
    """objdump has these names only if the file declares them. Without xy, they mean nothing."""
    if "xy" not in isa.extensions:
        return text
    text = re.sub(r"\br(\d+)\b", lambda match: WINDOWS.get(int(match[1]), match[0]), text)
    aux = re.fullmatch(r"((?:lr|sr|aex)\b.*\[)(0x[0-9a-f]+|[1-9]\d*)\]", text)
    if aux and (name := AUX_REGISTERS.get(int(aux[2], 0))):
        return f"{aux[1]}{name}]"
    return text

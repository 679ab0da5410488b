# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Explains a bad access through a window, or near a bank of XY memory."""

from ..isa.banks import Bank
from ..program.elf import PAGE
from .extensions import off_in
from .fault import ArcFault, Diagnosis
from .memory import access_text, explain_address

# An address up to this many bytes below a bank is reported as an underrun of that bank.
NEAR = 0x10000


def missed_bank(fault: ArcFault, address: int) -> Bank | None:
    """The bank that an access was probably meant for, and that does not have its address."""
    if any(segment.maps(address) for segment in fault.program.memory):
        return None
    for bank in fault.isa.banks:
        if "xy" not in fault.isa.extensions:
            if bank.base <= address < bank.end:
                return bank
        elif bank.base - NEAR <= address < bank.base or (bank.could_hold(address)
                                                         and address >= bank.end):
            return bank
    return None


def explain_miss(fault: ArcFault, bank: Bank, address: int, subject: str) -> Diagnosis:
    if "xy" not in fault.isa.extensions:
        where = f"in bank {bank.name}, and that {off_in(fault.isa, 'xy', '-mcpu')}"
    elif address < bank.base:
        where = f"before bank {bank.name}, which starts at {bank.base:#x}"
    else:
        where = f"past bank {bank.name}, whose {bank.size} bytes end at {bank.end:#x}"
    return Diagnosis("bad address", f"{subject} is {where}")


def explain_xy_access(fault: ArcFault, address: int) -> Diagnosis | None:
    """None if the fault involves neither a window nor a bank."""
    access, bank = fault.stop.window_access, missed_bank(fault, address)
    if not access or access.address != address:
        return bank and explain_miss(fault, bank, address, access_text(fault, address))
    subject = (f"the {'write' if access.is_write else 'read'} through agu_u{access.window} "
               f"(agu_ap{access.pointer}, at {address:#x})")
    if bank:
        return explain_miss(fault, bank, address, subject)
    return explain_address(fault, address, subject, "uses" if address < PAGE else "reaches")

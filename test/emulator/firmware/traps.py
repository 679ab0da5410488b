# RUN: %python %s %S/Inputs/traps.c %t rv32imc_xuser
# RUN: %python %s %S/Inputs/traps.c %t em+xuser
"""An unhandled trap is explained, and a handler that is only slow is left alone."""

import re
import sys

from harness.machine import build_firmware, line_of, run_firmware

source, program, arch = sys.argv[1:]
IS_ARC = arch.startswith("em")


def at(function, mark=None):
    return rf"at 0x8\w+ in {function} \(\S+:{line_of(source, mark) if mark else '[0-9]+'}\)"


def bad_load(where, address=0x90000000):
    return (rf"xise-run: bad address {where}\n  instruction: l[dw].*\n  cause: the access to "
            rf"{address:#x} reaches memory that is unmapped or protected\n"
            rf"  trap: {'ecr 0x11000' if IS_ARC else 'mcause 0x5'}; ")


def stopped(status):
    """The board's own handler stops the machine with 128 plus the trap's number."""
    return status, rf"its handler at \w+ in unexpected.* stopped the machine with status {status}"


def expect(scene, status, pattern, *options):
    actual, _, messages = run_firmware(program, *options, stdin=f"{scene}\n".encode())
    assert actual == status and re.fullmatch(pattern, messages.rstrip()), (scene, actual, messages)


FAULT = bad_load(at("fault", "fault"))
TIMER = "irq 16" if IS_ARC else "mcause 0x80000007"
build_firmware(program, arch, "-O1", "-g", source)

status, fate = stopped(129 if IS_ARC else 133)
expect("default_handler", status, FAULT + fate)
status, fate = stopped(134 if IS_ARC else 135)
expect("overflow", status, rf"(?s)xise-run: stack (overflow|out of bounds) {at('descend')}.*"
       rf"look for deep recursion.*\n  trap: .*; {fate}")
status, fate = stopped(137 if IS_ARC else 130)
expect("builtin_trap", status, rf"xise-run: trap {at('builtin_trap', 'trap')}\n.*\n"
       rf"  cause: the program reached __builtin_trap.*\n  trap: .*; {fate}")
status, fate = stopped(144 if IS_ARC else 135)
expect("unexpected_interrupt", status,
       rf"xise-run: unhandled interrupt {at('unexpected_interrupt')}\n  trap: {TIMER}; {fate}")

expect("no_handler", 139, FAULT + "no handler is installed: the core goes on at 0x0, .*")
expect("no_system_calls", 133, f"xise-run: unhandled system call {at('no_system_calls')}: .*")
expect("spins", 139, FAULT + f"its handler never returns: it loops {at('(spinning|uart_put)')}")
expect("sleeps", 139, FAULT + f"its handler never returns: it sleeps {at('sleeping')}, .*")
expect("retries", 139, FAULT + f"its handler {at('empty')} returns without removing the cause.*")
expect("retries_own", 139, r"(?s).* in the body of take .* returns without removing the cause.*")
expect("unacknowledged", 133, rf"xise-run: unhandled interrupt {at('unacknowledged')}\n"
       rf"  trap: {TIMER}; its handler {at('empty')} returns without removing the cause.*")
expect("traps_again", 139, FAULT + rf"its handler {at('faulting')} traps too\n"
       + bad_load(at("faulting", "second fault"), 0x90000008).replace("0x11000", r"\w+") + ".*")
expect("fault_in_tick", 129 if IS_ARC else 139,
       bad_load(at("faulting", "second fault"), 0x90000008) + ".*")
expect("retries_with_tick", 124, r"xise-run: timed out .*\n  trap: the instruction at \w+ in fault "
       r"has faulted \d+ times; .*", "--timeout", "0.5")
expect("sleeps_for_ever", 124,
       f"xise-run: the core sleeps {at('sleeps_for_ever')}, and nothing can wake it.*")

expect("idles", 124, "xise-run: timed out .*", "--timeout", "0.3")
expect("slow_handler", 0, "")
expect("many_faults", 5, "")
expect("exit_from_handler", 3, "")

if not IS_ARC:
    expect("probe", 4, "")
    ILLEGAL = r"xise-run: illegal instruction .*\n  instruction: .*\n  cause: {}\n  trap: .*"
    expect("user_mode", 130, ILLEGAL.format("control register 0x340 is privileged, and the "
                                            "program runs in user mode"))
    expect("absent_csr", 130, ILLEGAL.format("control register 0x7c0 does not exist in rv32.*"))
    expect("float_unit", 130, ILLEGAL.format("it needs the f extension, which is off in .*"))
    expect("float_unit", 130, ILLEGAL.format("the floating-point unit is off: .*"), "--ext", "f")

"""Calls libxise from Python, on any target.

    with Library(target, stem, "xise/x25519.h") as lib:
        shared = Buffer(32)
        assert lib.xise_x25519(shared, Secret(sk), pk) == 0
        assert shared.read() == ...

An argument is an integer, None for a null pointer, bytes that the function must not change, or a
Buffer, which stays in the program's memory from call to call. Byte buffers lie at changing
alignments, between guards. The program is test/runtime/Inputs/server.c.
"""

import itertools
import re
import struct
import subprocess
from pathlib import Path

from calls.register_probe import SLOT_BYTES, call_used_registers, probe, result_registers
from calls.runtime_targets import RUNTIME, build_against, compiler_for
from harness.compile_cache import compiled
from harness.toolchain import ROOT

(OK, ERR_POINT, ERR_SCALAR, ERR_SIGNATURE, ERR_TAG, ERR_LENGTH, ERR_ENCODING,
 ERR_MODULUS, ERR_INVERSE, ERR_KEY, ERR_PEM, ERR_FAULT, ERR_CURVE, ERR_VERSION,
 ERR_PROTOCOL, ERR_ORDER, ERR_ENCRYPTED, ERR_CERTIFICATE, ERR_ALGORITHM, ERR_OTHER_CURVE,
 ERR_NOT_PRIVATE, ERR_NOT_PUBLIC, ERR_NO_KEY) = range(0, -23, -1)

# As in server.c.
WRITE, WRITE_SECRET, READ, CALL, CALL_AND_SEARCH = range(1, 6)
ARENA_BYTES = 1 << 19
LEFT = {"stack": 16384, "extension state": 2752, "bank X": 8192, "bank Y": 8192,
        "registers": 256}
UNTOUCHED = b"\x5a"

# A call that takes no more may keep its secrets in registers, and have nothing to wipe.
SHALLOW_STACK = 128

GUARD = b"\xc3" * 16
SKEWS = [0, 1, 2, 3, 4, 7, 0, 8, 5, 0, 3]
PROTOTYPE = re.compile(r"(?m)^(?:XISE_CHECK_RESULT\s+|static inline )?((?:const )?\w+[\s*]+)"
                       r"((?:xise|test)_\w+)\(((?:[^()]|\([^()]*\))*)\)\s*[;{]")


class Secret(bytes):
    """Bytes that are marked for --check-ct."""


class Buffer:
    """Its content, or a size. One for a struct or for words is always aligned."""

    def __init__(self, content, alignment=1):
        self.initial = b"\xaa" * content if isinstance(content, int) else content
        self.alignment, self.library, self.offset = alignment, None, 0

    def read(self):
        return self.library.read(self.offset, len(self.initial))

    def at(self, position):
        return Inside(self, position)


class Inside:
    """A pointer into a buffer."""

    def __init__(self, buffer, position):
        self.buffer, self.position = buffer, position


def functions_of(headers):
    """For each function, its result's type and its parameters."""
    found = {}
    for header in headers:
        path = next(path for path in (RUNTIME / "include" / header, RUNTIME / header)
                    if path.exists())
        for result, name, parameters in PROTOTYPE.findall(path.read_text()):
            found[name] = result.strip(), [] if parameters == "void" else parameters.split(",")
    return found


def is_pointer(parameter):
    return "*" in parameter or "[" in parameter


def dispatch_function(title, functions, callee):
    """`callee` makes the expression that is called from a function's name."""
    lines = [f"uint64_t {title}(uint32_t function, const uint64_t *argument, uint8_t *arena) {{",
             "switch (function) {"]
    for number, (name, (result, parameters)) in enumerate(functions.items()):
        call = callee(name) + "(" + ", ".join(
            f"P({i})" if is_pointer(parameter) else f"argument[{i}]"
            for i, parameter in enumerate(parameters)) + ")"
        if "*" in result:
            call = f"(uintptr_t){call}"
        lines.append(f"case {number}: return {call}{', 0' * (result == 'void')};")
    return [*lines, "}", "return 0;", "}"]


def dispatcher(target, headers, functions):
    lines = [*(f'#include "{header}"' for header in headers), "#include <stdint.h>",
             "static void *at(uint8_t *arena, uint64_t i) { return i ? arena + i : 0; }",
             "#define P(i) at(arena, argument[i])", *dispatch_function("dispatch", functions, str)]
    if not target.is_host:
        lines += [probe(target.compiler, call_used_registers(target.compiler)),
                  "static void (*volatile any_type)(void) = probe;",
                  "#define PROBED(f) (callee = (void (*)(void))f, (__typeof__(&f))any_type)",
                  *dispatch_function("dispatch_probed", functions, "PROBED({})".format)]
    return "\n".join([*lines, ""])


class Library:
    """The functions of these headers, which may be a test's own, with `sources`.

    `check` is an option of xise-run such as --check-ct, whose verdict counts when the block ends.
    """

    def __init__(self, target, stem, *headers, sources=(), folders=("*",), check=None):
        self.target, self._functions = target, functions_of(headers)
        program = f"{stem}.{target.name}"
        Path(f"{program}.c").write_text(dispatcher(target, headers, self._functions))
        server = compiled(*compiler_for(target), "-c", ROOT / "test/runtime/Inputs/server.c")
        command = build_against(target, program, server, f"{program}.c", *sources, folders=folders)
        command[1:1] = [check] if check else []
        self._messages = open(f"{program}.log", "w+")
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                         stderr=self._messages)
        self.free()
        # The last call's, with a constant for the call itself. 0 on the host.
        self.cycles = 0

    def __enter__(self):
        return self

    def __exit__(self, kind, error, _):
        self._process.communicate()
        self._messages.seek(0)
        with self._messages:
            if error or self._process.returncode:
                print(f"On {self.target.name}:\n{self._messages.read()}")
        assert error or not self._process.returncode, self._process.returncode

    def __getattr__(self, name):
        if name not in self._functions:
            raise AttributeError(name)
        return lambda *arguments: self._call(CALL, name, arguments)[0]

    def _request(self, kind, first, second, data=b"", reply=0):
        self._process.stdin.write(struct.pack("<3I", kind, first, second) + data)
        if reply:
            self._process.stdin.flush()
            data = self._process.stdout.read(reply)
            assert len(data) == reply, "the program has ended"
        return data

    def read(self, offset, size):
        return self._request(READ, offset, size, reply=size)

    def free(self):
        """Forgets all buffers. Otherwise the oldest are overwritten when 512 KiB are used."""
        self._end, self._skews = 0, itertools.cycle(SKEWS)

    def _place(self, buffer, parameter):
        size = len(buffer.initial)
        if self._end + size + 64 > ARENA_BYTES:
            self._end = 0
        alignment = buffer.alignment if re.search(r"uint8_t|void|char", parameter) else 16
        start = (self._end + len(GUARD) + 15) // 16 * 16
        buffer.library, buffer.offset = self, start + next(self._skews) // alignment * alignment
        self._end = buffer.offset + size + len(GUARD)
        guarded = GUARD + buffer.initial + GUARD
        self._request(WRITE, buffer.offset - len(GUARD), len(guarded), guarded)
        if isinstance(buffer.initial, Secret):
            self._request(WRITE_SECRET, buffer.offset, size, buffer.initial)

    def _call(self, kind, name, arguments):
        result_type, parameters = self._functions[name]
        values, buffers = [], []
        for argument, parameter in zip(arguments, parameters, strict=True):
            if argument is None or isinstance(argument, int):
                values.append((argument or 0) % 2**64)
                continue
            is_constant = isinstance(argument, bytes)
            pointer = (Buffer(argument).at(0) if is_constant else
                       argument if isinstance(argument, Inside) else argument.at(0))
            if pointer.buffer.library is not self:
                self._place(pointer.buffer, parameter)
            values.append(pointer.buffer.offset + pointer.position)
            buffers.append((pointer.buffer, is_constant))

        reply = self._request(kind, list(self._functions).index(name), len(values),
                              struct.pack(f"<{len(values)}Q", *values),
                              16 + sum(LEFT.values()) * (kind == CALL_AND_SEARCH))
        result, self.cycles = struct.unpack("<qQ" if result_type == "int" else "<QQ", reply[-16:])
        for buffer, is_constant in buffers:
            now = self.read(buffer.offset - len(GUARD), len(buffer.initial) + 2 * len(GUARD))
            assert now.startswith(GUARD) and now.endswith(GUARD), f"{name} wrote out of bounds"
            assert not is_constant or now[len(GUARD):-len(GUARD)] == buffer.initial, (
                f"{name} wrote an input")
        return result, reply[:-16]

    def call_and_search(self, name, *arguments):
        """Returns the result and what was left. The wiping must have reached the deepest frame."""
        result, left = self._call(CALL_AND_SEARCH, name, arguments)
        used = left[:LEFT["stack"]].rstrip(UNTOUCHED)
        # Unoptimised, the wiping has variables of its own down there.
        assert len(used) <= SHALLOW_STACK or not any(used[-16:]) or self.target.level == "-O0", (
            f"on {self.target.name}, {name} takes {len(used)} bytes of stack and wipes fewer")
        return result, left

    def residue(self, name, first, second):
        """Calls the function twice, with two lists of arguments that differ in their secrets.

        Returns where the calls left different things behind: no place, if it wipes well. A list
        may also be a function that returns one, after calls that prepare its buffers.
        """
        left = []
        for arguments in (first, second):
            self.free()
            left.append(self.call_and_search(
                name, *(arguments() if callable(arguments) else arguments))[1])
        places, start = {}, 0
        for place, size in LEFT.items():
            differing = [i for i in range(size) if left[0][start + i] != left[1][start + i]]
            if place == "registers":
                places |= dict.fromkeys(self._registers_at(differing, name), "a register")
            elif differing:
                places[place] = f"{len(differing)} bytes, from {differing[0]} to {differing[-1]}"
            start += size
        return places

    def _registers_at(self, offsets, name):
        """Their names, without those that hold the function's result."""
        flags = self.target.compiler
        size = {"void": 0, "uint64_t": 8}.get(self._functions[name][0], 4)
        return ({call_used_registers(flags)[offset // SLOT_BYTES] for offset in offsets}
                - set(result_registers(flags, size)))

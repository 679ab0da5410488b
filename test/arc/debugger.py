# RUN: %python %s %t
"""Wherever a debugger stops, in a delay slot too, the callers and the variables are right.

A trace gives the registers and the stack before each instruction, and GNU readelf the rules for
unwinding. Python knows the values that the variables of a generated program take.
"""

import bisect
import random
import re
import sys
from pathlib import Path

from harness.arc import CLANG
from harness.observed import trace
from harness.tiers import tier
from harness.toolchain import run

program = sys.argv[1]
NAMES = {26: "gp", 27: "fp", 28: "sp", 31: "blink"}
KEPT = [*range(13, 26), 27]
WORD = 2**32
# The programs compare whole words, as LLVM may change the bits of a variable that nothing needs.
LIMIT = 0x76543211


def stops(*options):
    """Each instruction, with whether it is a delay slot, and the state before it."""
    status, steps = trace(*options, program)
    assert status == 0
    state, is_slot = {}, False
    for step in steps:
        yield step, is_slot, state
        is_slot = ".d" in step.text.split()[0].replace(".di", "")
        state.update({name: value for name, (value, _) in step.results.items()})


def register(state, number):
    return state.get(NAMES.get(number, f"r{number}"), 0)


def memory(state, address):
    return state.get(f"[{address:x}]")


class Rules:
    """The rows of .debug_frame."""

    def __init__(self):
        self.starts, rows = set(), {}
        table = run("arc-linux-gnu-readelf", "--debug-dump=frames-interp", program)
        for start, text in re.findall(r"FDE cie=\w+ pc=(\w+)\.\.\w+\n((?:.+\n)*)", table):
            self.starts.add(int(start, 16))
            rows[int(start, 16)] = {"CFA": "r28+0"}
            head, *lines = [line.split() for line in text.splitlines()] or [[]]
            rows.update({int(line[0], 16): dict(zip(head[1:], line[1:])) for line in lines})
        self.addresses, self.rows = zip(*sorted(rows.items()))

    def at(self, address, state):
        """The caller's stack pointer, and the other columns."""
        row = self.rows[bisect.bisect(self.addresses, address) - 1]
        base, offset = row["CFA"][1:].split("+")
        return register(state, int(base)) + int(offset), row


def check_unwinding(functions):
    """Returns how many delay slots have changed the stack pointer."""
    rules, entries, pops = Rules(), {}, 0
    for step, is_slot, state in stops():
        if step.function not in functions:
            continue
        if step.address in rules.starts:
            entries[step.function] = {number: register(state, number) for number in (*KEPT, 28, 31)}
        frame, row = rules.at(step.address, state)
        found = {28: frame}
        for number in (*KEPT, 31):
            rule = row.get("ra" if number == 31 else f"r{number}", "u")
            # A slot is lost once the stack pointer is above it, as an interrupt may come.
            assert rule == "u" or frame + int(rule[1:]) >= state["sp"], (step, row)
            found[number] = (register(state, number) if rule == "u"
                             else memory(state, frame + int(rule[1:])))
        assert found == entries[step.function], (step, row, found, entries[step.function])
        pops += is_slot and "sp" in step.results
    return pops


def generate(rng):
    """A program, and for each variable's name the values that it takes."""
    values, lines = {}, ["volatile unsigned sink;", "__attribute__((noinline)) unsigned "
                         "mix(unsigned x, unsigned y) { return sink = x * 2654435761u + y; }"]

    def expression(known):
        a, b = rng.choice(known), rng.choice(known)
        return rng.choice([f"mix({a}, {b})", f"mix({a} + {rng.randrange(60)}, {b})",
                           f"{a} + {b} + {rng.randrange(60)}", f"({a} * 5) ^ {b}"])

    def evaluate(text, scope):
        return eval(text, {"mix": lambda x, y: (x * 2654435761 + y) % WORD}, scope) % WORD

    def assign(name, text, scope):
        scope[name] = evaluate(text, scope)
        values.setdefault(name, set()).add(scope[name])

    calls = []
    for number in range(12):
        scope = {}
        for name in (f"p{number}", f"q{number}"):
            assign(name, str(rng.getrandbits(32)), scope)
        calls.append(f"sink = f{number}({', '.join(f'{x}u' for x in scope.values())});")
        lines.append(f"__attribute__((noinline)) unsigned f{number}"
                     f"({', '.join(f'unsigned {name}' for name in scope)}) {{")
        for index in range(rng.randrange(2, 12)):
            name, text = f"v{number}_{index}", expression(list(scope))
            lines.append(f"unsigned {name} = {text};")
            assign(name, text, scope)
            kind, test, text = rng.randrange(4), rng.choice(list(scope)), expression(list(scope))
            if kind == 0:
                lines.append(f"if ({test} > {LIMIT}) {{\n{name} = {text};\nsink = {name};\n}}")
                if scope[test] > LIMIT:
                    assign(name, text, scope)
            elif kind == 1:
                text = f"mix({name}, 1) + {test}"
                lines.append(f"do {{\n{name} = {text};\n}} while ({name} > {LIMIT});")
                for turn in range(1000):
                    assign(name, text, scope)
                    if scope[name] <= LIMIT:
                        break
                else:
                    return generate(rng)
        lines.append(f"return {expression(list(scope))};\n}}")
    return "\n".join([*lines, "int main(void) {", *calls, "}\n"]), values


def find_places(values):
    """For each address, the variables that are in a register or in the frame there."""
    places, base = {}, 0
    for entry in run("llvm-dwarfdump", "--debug-info", program).split("DW_TAG_")[1:]:
        if entry.startswith("subprogram") and "frame_base" in entry:
            base = int((re.search(r"cfa, DW_OP_consts (\S+),", entry) or [0, 0])[1])
        name = re.search(r'DW_AT_name\s+\("(\w+)"', entry)
        if name and name[1] in values:
            for first, end, kind, number in re.findall(
                    r"(?m)\[0x(\w+), 0x(\w+)\): DW_OP_(reg|fbreg )([-+]?\d+)[ \w]*\)?$", entry):
                place = int(number) + (base if kind != "reg" else 0)
                for address in range(int(first, 16), int(end, 16), 2):
                    places.setdefault(address, []).append((name[1], kind, place))
    return places


def check_variables(values):
    """Returns how many variables are shown at each delay slot."""
    rules, places, shown = Rules(), find_places(values), []
    for step, is_slot, state in stops():
        for name, kind, place in places.get(step.address, []):
            value = (register(state, place) if kind == "reg"
                     else memory(state, rules.at(step.address, state)[0] + place))
            assert value in values[name], (name, kind, place, step)
        if is_slot and re.fullmatch(r"f\d+", step.function):
            shown.append(len(places.get(step.address, [])))
    return shown


FRAMES = """
volatile int sink;
#define APART __attribute__((noinline))
APART void use(volatile void *p) { sink = *(volatile char *)p; }
APART int leaf(int n) { volatile int a[3] = {n}; return a[0]; }
APART int early(int n) { if (n < 3) return n; use(&sink); return leaf(n) + n; }
APART int large(int n) { char a[70000]; use(a); return n; }
APART int sized(int n) { char a[n]; use(a); return n; }
APART int aligned(int n) { _Alignas(64) char a[9], b[n]; use(a); use(b); return n; }
APART int listed(int n, ...) { __builtin_va_list l; __builtin_va_start(l, n); use(l); return n; }
#define EACH(F) F(a) F(b) F(c) F(d) F(e) F(f) F(g) F(h) F(i) F(j) F(k) F(l) F(m) F(o) F(p)
#define GET(x) int x = sink;
#define PUT(x) sink = x;
APART int crowded(int n) { EACH(GET) use(&sink); EACH(PUT) return n; }
APART void crowded_tail(void) { EACH(GET) use(&sink); EACH(PUT) use(&sink); }
int main(void) {
  crowded_tail();
  return early(1) + early(5) + large(1) + sized(9) + aligned(7) + listed(2) + crowded(4) - 34;
}
"""
source = Path(f"{program}.c")
pops = 0
for flags in (["-O0"], ["-O2"], ["-Os"], ["-O2", "-fno-omit-frame-pointer"],
              ["-Os", "-fno-omit-frame-pointer"]):
    source.write_text(FRAMES)
    run(*CLANG, "-g", *flags, source, "-o", program)
    pops += check_unwinding({"main", *re.findall(r"APART \w+ (\w+)\(", FRAMES)})
assert pops >= 4

shown = []
for seed in range(tier(2, 40)):
    text, values = generate(random.Random(seed))
    source.write_text(text)
    for level in ("-O2", "-Os"):
        run(*CLANG, "-g", level, source, "-o", program)
        check_unwinding({f"f{number}" for number in range(12)})
        shown += check_variables(values)
assert len(shown) > 200 and sum(map(bool, shown)) > 0.85 * len(shown), shown

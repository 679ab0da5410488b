"""Seeded C programs of two files, made of the loops of array_loops.py and filter_loops.py.

They have arrays of every kind that the bank allocator must place or leave alone, and more of them
than the banks hold. Each function is called with several counts, and with pointers that overlap
unless they are restrict. A program prints a line a function, with a digest of its arrays.
"""

import random
from typing import NamedTuple

from generators.array_loops import LONG_STRIDES, MOST_N, MOST_O, MOST_S, Nest, View
from generators.filter_loops import LEAST_LENGTH, filter_loop

# The words that a pointer parameter may reach, and the most that a caller adds to an array.
SPAN, SLACK = 256, 8
# What each bank must hold for the pinned arrays.
PINNED_BYTES = 2048

PRELUDE = """\
#include <stdint.h>
#include <stdio.h>
#include <xise/intrin.h>
typedef uint32_t u32;
typedef int32_t i32;
typedef uint64_t u64;
typedef int64_t i64;
struct record { u32 key; uint16_t half; i32 value; };
struct __attribute__((packed)) unaligned { uint8_t tag; u32 word; };
extern const uint8_t reversed_bytes[256];
extern const u32 *volatile table_pointer;
extern u32 digest;
u32 next(void), opaque(u32), stir_scratch(u32);
struct held { u32 *p, *q; const u32 *r; };
void hold(struct held *, u32 *p, u32 *q, const u32 *r);

// Adds numbers to the digest, and replaces them.
#define STIR(count, number) for (int i = 0; i < count; i++) \\
  digest = digest * 31 + (u32)number + (u32)((u64)number >> 32), number = next()

static inline u32 saturate(i64 x) {
  return (u32)(x > INT32_MAX ? INT32_MAX : x < INT32_MIN ? INT32_MIN : x);
}
static inline u32 reverse_low(u32 x, int bits) {
  u32 result = 0;
  for (int bit = 0; bit < bits; bit++, x >>= 1)
    result = result << 1 | (x & 1);
  return result;
}
#if __has_builtin(__builtin_bitreverse32)
#define reverse __builtin_bitreverse32
#else
#define reverse(x) reverse_low(x, 32)
#endif
static inline u32 next_reversed(u32 x, int bits) {
  u32 bit = 1u << (bits - 1);
  for (; x & bit; bit >>= 1)
    x ^= bit;
  return (x | bit) & ((1u << bits) - 1);
}
"""

SUPPORT = """\
const uint8_t reversed_bytes[256] = {{{reversed_bytes}}};
const u32 *volatile table_pointer = table;
u32 digest;
static u32 state = 1;
// One in four is at an edge, for the carries.
__attribute__((noinline)) u32 next(void) {{
  static const u32 edges[] = {{0, 1, 0x7fffffff, 0x80000000, 0xffffffff, 0xffffffff, 63, 64}};
  state = state * 1664525 + 1013904223;
  return state >> 30 ? state ^ state >> 13 : edges[state >> 20 & 7];
}}
u32 opaque(u32 x) {{ volatile u32 copy = x; return copy; }}
__attribute__((noinline)) void hold(struct held *h, u32 *p, u32 *q, const u32 *r) {{
  h->p = p, h->q = q, h->r = r;
}}
// It changes the AGU, and an array that its caller may be streaming.
__attribute__((noinline)) u32 stir_scratch(u32 x) {{
  for (int i = 0; i < 40; i++)
    x = scratch[i] += table[i] ^ x >> 1;
  return x;
}}
"""


class Array(NamedTuple):
    type: str
    name: str
    length: int
    forms: tuple = ("{}",)
    columns: int = 0
    initialiser: str = ""

    def declarator(self):
        return f"{self.type} {self.name}[{self.length}]" + f"[{self.columns}]" * (self.columns > 0)

    def definition(self):
        return self.declarator() + f" = {{{self.initialiser}}}" * bool(self.initialiser) + ";"

    def views(self):
        return [View(self.name, self.length, form, self.columns, "const" not in self.type)
                for form in self.forms]

    def can_be_passed(self):
        return (self.type.endswith("u32") and self.length >= SPAN + SLACK
                and "volatile" not in self.type)


def stir(view):
    if not view.writable:
        return ""
    columns = max(view.columns, 1)
    number = view.form.format(f"{view.name}[i / {columns}]", f"i % {columns}")
    return f"STIR({view.length * columns}, {number});"


def numbers(rng, count):
    return ", ".join(f"{rng.getrandbits(32)}u" for _ in range(count))


def word_array(rng, name):
    alignment = rng.choice(["", "", "", "_Alignas(64) ", "_Alignas(1024) "])
    return Array(f"{alignment}u32", name, rng.choice([64, 128, 256, SPAN + SLACK, 300, 700, 1500]),
                 initialiser=numbers(rng, rng.choice([0, 0, 20])))


def shared_arrays(rng):
    words = SPAN + SLACK
    return [
        *(word_array(rng, f"shared{i}") for i in range(4)),
        *(Array("u32", name, words) for name in ("first", "second", "scratch", "pool")),
        Array("_Alignas(1024) u32", "aligned", words), Array("i32", "integers", 200),
        Array("__xmem u32", "in_x", words), Array("__xy u32", "in_either", 32),
        Array("__ymem u32", "in_y", words, initialiser=numbers(rng, 9)),
        Array("const u32", "table", 64, initialiser=numbers(rng, 64)),
        Array("const u32", "long_table", words, initialiser=numbers(rng, words)),
        Array("u32", "huge", 4 * max(LONG_STRIDES) + 80), Array("volatile u32", "device", 64),
        Array("u64", "wides", 128), Array("int16_t", "halves", 200), Array("uint8_t", "bytes", 200),
        Array("u32", "grid", 20, ("{}[{}]",), columns=rng.choice([16, 17])),
        Array("struct record", "records", 80, ("{}.key", "{}.half", "{}.value")),
        Array("struct unaligned", "packed", 80, ("{}.word",)),
        Array("u32 *", "links", 64, ("(*{})",),
              initialiser=", ".join(f"pool + {rng.randrange(words)}" for _ in range(64))),
    ]


class File:
    def __init__(self, rng, name, shared):
        self.rng, self.name, self.shared = rng, name, shared
        self.own = [word_array(rng, f"{name}_own{i}") for i in range(3)]
        self.own.append(Array("const u32", f"{name}_table", 32, initialiser=numbers(rng, 32)))
        self.arrays, self.defined = shared + self.own, self.own[:]
        self.declarations = [f"static {array.definition()}" for array in self.own]
        self.functions, self.checks = [], []

    def define(self, array):
        self.defined.append(array)
        self.declarations.append(array.definition())

    def views(self):
        return [view for array in self.arrays for view in array.views()]

    def choose_scope(self):
        """Mostly the arrays that the compiler can place without -flto."""
        pinned = [array for array in self.shared if "mem" in array.type]
        return self.rng.choice([self.arrays, *[list(dict.fromkeys(self.defined + pinned))] * 2])

    def add_check(self, name, statements):
        self.checks.append(f"check_{name}")
        self.functions.append("\n".join([
            f"void check_{name}(void) {{", *statements,
            f'printf("{name} %08lx\\n", (unsigned long)digest);', "}"]))


class Function:
    """u32 name(p, q, r, n, s, o, depth), which may call itself and the given others."""

    def __init__(self, rng, name, file, callees):
        self.rng, self.name, self.file = rng, name, file
        self.restrict, self.pinned = rng.random() < 0.2, rng.random() < 0.1
        self.locals = [Array(rng.choice(["u32", "u32", "_Alignas(64) u32", "static u32"]),
                             f"local{i}", rng.choice([16, 64, 100]))
                       for i in range(rng.choice([0, 0, 0, 1, 2]))]
        self.used, self.is_leaf = [], True
        parts = [self.nest() for _ in range(rng.choice([1, 1, 2, 3]))]
        if rng.random() < (0.4 if self.locals else 0.05):
            self.call_from(parts, name, "if (depth) ")
        if callees and not self.restrict and rng.random() < 0.2:
            self.call_from(parts, rng.choice(callees).name, "")
        # Only the link can follow pointers through memory.
        if rng.random() < 0.2:
            parts.insert(0, "struct held h; hold(&h, p, q, r); p = h.p, q = h.q, r = h.r;")
        self.body = "\n".join(parts)

    def call_from(self, parts, callee, guard):
        pointers = "p, q, r" if self.pinned else self.rng.choice(["p, q, r", "q, p, r"])
        depth = "depth - 1" if guard else "0"
        parts.insert(self.rng.randint(0, len(parts)),
                     f"{guard}a += {callee}({pointers}, n, s, o, {depth});")
        self.is_leaf = False

    def nest(self):
        rng, arrays = self.rng, self.file.choose_scope()
        if self.restrict:
            arrays = [array for array in arrays if not array.can_be_passed()]
        words = [view for array in arrays if array.type.endswith("u32") for view in array.views()]
        every = [view for array in arrays for view in array.views()]
        parameters = [View("p", SPAN), View("q", SPAN), View("r", SPAN, writable=False)]
        if rng.random() < 0.25:
            plain = [view for view in every if view.form == "{}" and view.length >= LEAST_LENGTH]
            text, views = filter_loop(rng, parameters * rng.choice([1, 10, 10]) + plain)
            self.used += [view for view in views if view in every]
            return text
        local = [view for array in self.locals for view in array.views()]
        pool = rng.choice([parameters, words, words, every, parameters * 6 + every])
        views = rng.choices(pool, k=rng.randint(1, 4)) + local
        if rng.random() < 0.1:
            views += [view for view in words if view.name == "huge"]
        if not any(view.writable for view in views):
            views.append(parameters[0])
        named = {array.name: View(array.name, array.length) for array in self.file.shared
                 if array.name in ("links", "pool", "records", "table")}
        self.used += [view for view in views if view in every]
        return Nest(rng, views, named).loop(rng.choice([0, 0, 0, 0, 0, 1, 1, 2]))

    def signature(self):
        restrict = "restrict " * self.restrict
        x, y = ("__xmem ", "__ymem ") if self.pinned else ("", "")
        return (f"u32 {self.name}({x}u32 *{restrict}p, {y}u32 *{restrict}q, "
                f"const u32 *{restrict}r, int n, int s, u32 o, int depth)")

    def definition(self, linkage):
        return "\n".join([
            f"{linkage} {self.signature()} {{",
            "u32 seed = digest, a = seed, b = ~seed, c = 1, t, u; u64 w = seed;",
            *(array.definition() for array in self.locals),
            *(f"for (u32 i = 0; i < {array.length}; i++) {array.name}[i] = seed * i + depth;"
              for array in self.locals if "static" not in array.type),
            self.body, "out:",
            *(f"for (int i = 0; i < {array.length}; i++) c = c * 3 + {array.name}[i];"
              for array in self.locals),
            "return a + 3 * b + 5 * c + 7 * (u32)w + 9 * (u32)(w >> 32);", "}"])

    def choose_arrays(self, caller):
        rng = self.rng
        arrays = [array for array in (caller.arrays if self.restrict else caller.choose_scope())
                  if array.can_be_passed()]
        if self.restrict:
            # The loops reach these two by other ways.
            arrays = [array for array in arrays if array.name not in ("scratch", "pool")]
        writable = [array for array in arrays if "const" not in array.type]
        p, q = rng.sample(writable, 2)
        if self.pinned:
            p, q = (array for array in caller.shared if array.name in ("in_x", "in_y"))
        r = rng.choice([array for array in arrays if array not in (p, q)] or [q])
        overlaps = [] if self.restrict or self.pinned else [(p, p, p), (p, p, r), (p, q, p)]
        return rng.choice([(p, q, r), (p, q, r), *overlaps])

    def check(self, caller):
        """The statements that call it, and then digest the arrays that it is known to reach."""
        rng, lines = self.rng, []
        choices = [self.choose_arrays(caller) for _ in range(rng.choice([1, 1, 3]))]
        counts = rng.choice([[MOST_N], [0, 1, 2, rng.randint(3, MOST_N), MOST_N]])
        hide = "opaque" if len(counts) > 1 or rng.random() < 0.5 else ""
        for n in counts:
            pointers = [f"{array.name} + {rng.choice([0, 0, 0, 1, 2, rng.randint(0, SLACK)])}"
                        for array in rng.choice(choices)]
            values = [f"{hide}({value})"
                      for value in (n, rng.randint(-MOST_S, MOST_S), rng.randint(0, MOST_O))]
            lines.append(f"{{ u32 x = {self.name}({', '.join(pointers + values)}, 2); "
                         "digest = digest * 31 + x; }")
        passed = [view for arrays in choices for array in arrays for view in array.views()]
        known = [view for view in dict.fromkeys(passed + self.used) if view in caller.views()]
        return [*lines, *map(stir, known),
                "digest += (u32)xise_present_get_block() + (u32)xise_present_get_iblock();"]


def program(seed, functions=24):
    """The text of the two files."""
    rng = random.Random(seed)
    shared = shared_arrays(rng)
    files = [File(rng, name, shared) for name in ("one", "two")]
    prototypes = [f"extern {array.declarator()};" for array in shared]
    for array in shared:
        rng.choice(files).define(array)
    for file in files:
        file.add_check(f"{file.name}_arrays", map(stir, file.views()))
    whole = [file.checks.pop() for file in files]

    callees = []
    for index in range(functions):
        file = rng.choice(files)
        function = Function(rng, f"f{index}", file, callees)
        linkage = rng.choice(["static", "static __attribute__((noinline))", "",
                              "__attribute__((noinline))", "__attribute__((noinline))"])
        file.functions.append(function.definition(linkage))
        caller = file if "static" in linkage else rng.choice([file, file, *files])
        caller.add_check(function.name, function.check(caller))
        if "static" not in linkage:
            prototypes.append(f"{function.signature()};")
            if function.is_leaf and not function.restrict and not function.pinned:
                callees.append(function)

    checks = [*whole, *files[0].checks, *whole, *files[1].checks, *whole]
    prototypes += [f"void {check}(void);" for check in dict.fromkeys(checks)]
    files[0].functions.append(f"int main(void) {{ {' '.join(f'{c}();' for c in checks)} }}")
    files[1].functions.append(SUPPORT.format(
        reversed_bytes=", ".join(str(int(f"{i:08b}"[::-1], 2)) for i in range(256))))
    return ["\n".join([PRELUDE, *prototypes, *file.declarations, *file.functions, ""])
            for file in files]

"""Seeded loops over arrays, for array_programs.py.

An index is built to lie within its array at every value of the counters and of the parameters: a
count `n`, a stride `s` and an offset `o`. Arithmetic is on unsigned words, unless it cannot
overflow. So a loop has no undefined behaviour, whatever its arrays hold and however they overlap.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

MOST_N, MOST_S, MOST_O = 40, 3, 7
TRIPS = [0, 1, 2, 3, 5, 8, 8, 16, 16, 31, 32, 33, 64, 64, 100]
STRIDES = [1, 1, 1, 1, 1, -1, -1, 2, -2, 3, -3, 5, 16, 17, 0]
# In words, on both sides of what a modifier's own step can be.
LONG_STRIDES = [8191, 8192, -8192, -8193, 9001]

CONDITIONS = ["{R} & 1", "{R} < {R}", "(i32){R} > (i32){a}", "({a} & 7) == 0", "({i} & 3) == 1",
              "{i} == o", "({R} & 31) == 0", "{i} > {small}", "s > 0"]
COMMON = [
    "{a} += {R} * {R};", "{W} = {R} {op} {R};", "{W} {op}= {R};", "{a} {op}= {R};",
    "{W} += {a} * {R};", "{W} = {R};", "{W} = {R} {op} {constant};",
    "w += (u64)((i64)(i32){R} * (i32){R});",
]
RARE = [
    "{W} = 0;", "{W} = {a};", "{W} = {constant};", "{W} = {i};", "{W} += 1u;", "{a} = {R};",
    "{W} = ~{R};", "{W} = -{R};", "{W} = {constant} - {R};", "{W} = {R} + ({R} << 2);",
    "{W} = {R} & ~{R};", "{a} = {a} * 31 + {R};", "{a} += (u32)((int16_t){R} * (int16_t){R});",
    "{W} = (u32)((i32)({R} * {R}) >> {shift});", "{W} = {R} << ({R} & 31);",
    "{W} = {R} >> {shift} & 255;", "{W} = (u32)(int8_t){R};", "{W} = __builtin_bswap32({R});",
    "{W} = __builtin_clz({R} | 1);", "{W} = {R} < {R};", "{a} += {R} == {R};",
    # A value with several uses.
    "t = {R}; {a} += t * t;", "t = {R}; {W} = t; {W} = t + {a};", "t = {R}; u = {R}; {W} = u - t;",
    "t = {R}; u = {R}; {W} = t + u; {W} = t - u;", "t = {R}; {W} = {a}; {a} = t;",
    "t = {R} + {R}; {W} = t; {a} ^= t;", "t = {R}; {W} = {R}; {W} = t;",
    # Carries and long products.
    "w += (u64){R} + {R}; {W} = (u32)w; w >>= 32;",
    "w = (u64){R} - {R} - (w >> 63); {W} = (u32)w;",
    "t = {R}; u = t + {R}; {W} = u + c; c = (u < t) | (u + c < u);",
    "w = (u64){R} * {a} + {R} + (w >> 32); {W} = (u32)w;", "w += (u64){R} * {R};",
    "{W} = (u32)((u64){R} * {R} >> 32);", "w ^= (u64){R} << 32 | {R};", "{W} = w; w += {E};",
    # Choices, rotations and quotients. The last two call the library.
    "t = {R}; {A} = t < {A} ? t : {A};", "t = {R}; u = {R}; {W} = (i32)t > (i32)u ? t : u;",
    "t = {R}; {W} = (i32)t < 0 ? -t : t;", "{W} = {condition} ? {R} : {R};",
    "t = {R}; {W} = t << {shift} | t >> (-{shift} & 31);",
    "t = {R}; u = {R}; {W} = t >> (u & 31) | t << (-u & 31);",
    "{W} = {R} / ({R} | 1);", "{a} += {R} % 10;", "{W} = (i32){R} / (i32)({R} >> 9 | 1);",
    "w += ~w / ({R} | 1);", "{W} = (u32)((float)({R} & 4095) * 3.0f);",
    # More streams than the AGU has pointers, and than it has windows.
    "{W} = " + " + ".join(["{R}"] * 9) + ";", "{a} += " + " ^ ".join(["{R}"] * 14) + ";",
    "xise_enc64({R}, {R});", "xise_dec64({R}, {a});", "{W} = xise_keysch({R});",
    "{W} = xise_present_get_key(3);", "xise_mword({R}); {W} = xise_shacc();",
    "xise_mword_set(1, {R});",
    "{a} += stir_scratch({R});", '__asm__ volatile("" ::: "memory");',
    't = {R}; __asm__("" : "+r"(t)); {W} = t;',
    "{links} = {links};", "{links} = &{pool};", "{a} += {links} == &{pool};",
    "{records} = {records};", "{a} += {table} * {table};",
    "{a} += {table} + (&{table} - table) + (table_pointer == table);",
]


class View(NamedTuple):
    """The numbers in an array. `form` leads from an element to one, and may index it again."""
    name: str
    length: int
    form: str = "{}"
    columns: int = 0
    writable: bool = True


@dataclass
class Loop:
    counter: str
    turns: int
    stride: int
    # The statements for its cursors: ahead of it, at the end of each turn, and behind it.
    before: list = field(default_factory=list)
    steps: list = field(default_factory=list)
    after: list = field(default_factory=list)


class Nest:
    """Writes one loop, and those within it, over a few views. It is also its templates' fields."""

    def __init__(self, rng, views, named):
        self.rng, self.views, self.named = rng, views, named
        self.loops, self.cursors, self.fixed = [], 0, {}
        self.templates = rng.sample(COMMON, 2) + rng.sample(RARE, rng.choice([0, 1, 2, 6]))
        self.shapes = rng.choice([
            [self.affine], [self.affine], [self.affine], [self.walk], [self.affine, self.walk],
            [self.affine, self.masked], [self.affine, self.stepped], [self.affine, self.reversed],
            [self.affine, self.walk, self.masked, self.stepped, self.reversed]])

    def __getitem__(self, name):
        rng = self.rng
        if name in self.fixed:
            return self.fixed[name]
        if name in self.named:
            return self.element(self.named[name])
        if name in ("R", "E", "W"):
            view = rng.choice([view for view in self.views if view.writable or name != "W"])
            number = view.form.format(self.element(view), self.index(max(view.columns, 1)))
            return f"(u32){number}" if name == "R" else f"({number})"
        choices = {"a": "abc", "op": "+-^|&^+", "small": range(1, 20), "condition": CONDITIONS,
                   "i": [f"(u32){loop.counter}" for loop in self.loops],
                   "constant": [f"{rng.getrandbits(n)}u" for n in (1, 6, 11, 32)]}
        return str(rng.choice(choices[name])).format_map(self)

    def element(self, view):
        return self.rng.choice(self.shapes)(view) or self.affine(view)

    def stride(self, loop, length):
        rng = self.rng
        if length > max(LONG_STRIDES) * loop.turns and rng.random() < 0.8:
            return rng.choice(LONG_STRIDES)
        return loop.stride if rng.random() < 0.7 else rng.choice(STRIDES)

    def place(self, low, high, length):
        """An offset that brings these bounds into the array. It is often near another's."""
        return -low + min(length - 1 - (high - low), self.rng.choice([0, 0, 0, 1, 2, 3, 32, 77]))

    def index(self, length):
        rng, terms, low, high = self.rng, [], 0, 0
        for loop in reversed(self.loops):
            stride, last = self.stride(loop, length), max(loop.turns - 1, 0)
            if loop is not self.loops[-1]:
                stride = rng.choice([stride, 0, self.loops[-1].turns])
            options = [(f"{loop.counter} * {step}", min(step * last, 0), max(step * last, 0))
                       for step in (stride, 1)]
            if rng.random() < 0.1:
                options.insert(0, (f"{loop.counter} * s", -MOST_S * last, MOST_S * last))
            for term, least, most in options:
                if high + most - (low + least) < length:
                    terms.append(term)
                    low, high = low + least, high + most
                    break
        for term, most in (("o", MOST_O), ("n", MOST_N)):
            if rng.random() < 0.1 and high + most - low < length:
                terms.append(term)
                high += most
        return " + ".join([*terms, str(self.place(low, high, length))])

    def affine(self, view):
        return f"{view.name}[{self.index(view.length)}]"

    def cursor(self):
        """A new variable, the loop that it starts ahead of, and the turns that it lasts."""
        self.cursors += 1
        depth = self.rng.randrange(len(self.loops))
        turns = 1
        for loop in self.loops[depth:]:
            turns *= max(loop.turns, 1)
        return f"k{self.cursors}", self.loops[depth], turns

    def walk(self, view):
        name, outer, turns = self.cursor()
        stride = self.stride(self.loops[-1], view.length)
        if abs(stride) * turns >= view.length:
            return None
        start = self.place(min(stride * turns, 0), max(stride * turns, 0), view.length)
        outer.before.append(f"__typeof__(&{view.name}[0]) {name} = {view.name} + {start};")
        if self.rng.random() < 0.3:
            outer.after.append(f"b += (u32)({name} - {view.name});")
        if abs(stride) == 1 and self.rng.random() < 0.7:
            sign = "++" if stride > 0 else "--"
            return self.rng.choice([f"(*{name}{sign})", f"(*{sign}{name})"])
        self.loops[-1].steps.append(f"{name} += {stride};")
        return f"(*{name})"

    def ring(self, view):
        """The bits of a ring's index, and its start, which is often the array's."""
        most = min(view.length.bit_length() - 1, 8)
        bits = self.rng.choice([most, self.rng.randint(1, most)])
        return bits, self.place(0, (1 << bits) - 1, view.length)

    def masked(self, view):
        rng, loop = self.rng, self.loops[-1]
        bits, start = self.ring(view)
        head = rng.choice(["0", "3", "o", "n", "seed", self.loops[0].counter])
        stride = rng.choice([loop.stride, loop.stride, "s", 1 << bits, 8193])
        size = 1 << bits
        wrap = rng.choice([f"& {size - 1}", f"& {size - 1}", f"% {size}", f"% {size - 1}",
                           f"& {size - 2}"])
        return f"{view.name}[(((u32){head} + {loop.counter} * {stride}) {wrap}) + {start}]"

    def stepped(self, view):
        rng = self.rng
        (bits, start), (name, outer, _) = self.ring(view), self.cursor()
        mask, stride = (1 << bits) - 1, rng.choice([self.loops[-1].stride] * 3 + ["s"])
        # A first index beyond the mask is within the array, but not within the ring.
        beyond = ["o"] if start + MOST_O < view.length else []
        first = rng.choice(["0", f"seed & {mask}", f"opaque(seed & {mask})", *beyond])
        outer.before.append(f"{rng.choice(['u32', 'u32', 'int', 'uint8_t'])} {name} = {first};")
        self.loops[-1].steps.append(rng.choice([
            f"{name} = ({name} + {stride}) & {mask};", f"{name} = ({name} + {stride}) & {mask};",
            f"{name} = {name} ? {name} - 1 : {mask};", f"if ({name}++ >= {mask}) {name} = 0;",
            f"if (++{name} > {mask}) {name} = 0;", f"{name} = next_reversed({name}, {bits});"]))
        if rng.random() < 0.5:
            outer.after.append(f"c += {name};")
        return f"{view.name}[{name} + {start}]"

    def reversed(self, view):
        rng, loop = self.rng, self.loops[-1]
        bits, start = self.ring(view)
        if rng.random() < 0.6:
            bits = min(bits, max(loop.turns - 1, 1).bit_length())
        count = f"{loop.counter} + {rng.choice([0, 0, 0, 1, 'o'])}"
        index = rng.choice([f"reverse({count}) >> {32 - bits}", f"reverse({count}) >> {32 - bits}",
                            f"reverse_low({count}, {bits})",
                            f"reversed_bytes[({count}) & 255] >> {8 - bits}"])
        return f"{view.name}[({index}) + {start}]"

    def statement(self, exits):
        rng = self.rng
        template = rng.choice(self.templates)
        if rng.random() < 0.12:
            other = rng.choice([";", rng.choice(self.templates)])
            template = f"if ({{condition}}) {{{{ {template} }}}} else {{{{ {other} }}}}"
        if exits and rng.random() < 0.4:
            leave = f"if ({{condition}}) {rng.choice(exits)}"
            template = " ".join(rng.sample([template, leave], 2))
        self.fixed = {"A": rng.choice("abc"), "shift": rng.randrange(1, 32)}
        return template.format_map(self)

    def head(self, i, count):
        """The text around a body, in which the counter stays below the count, or is zero."""
        return self.rng.choice([
            (f"for (int {i} = 0; {i} < {count}; {i}++) {{", "}"),
            (f"for (int {i} = 0; {i} < {count}; {i}++) {{", "}"),
            (f"for (u32 {i} = 0; {i} != (u32)({count}); {i}++) {{", "}"),
            (f"for (uint8_t {i} = 0; {i} < {count}; {i}++) {{", "}"),
            (f"for (int {i} = 0; {i} < {count}; {i} += {self.rng.choice([2, 3])}) {{", "}"),
            (f"for (int {i} = {count} - 1; {i} >= 0; {i}--) {{", "}"),
            (f"for (u32 {i} = {count}; {i}--;) {{", "}"),
            (f"int {i} = 0; do {{", f"}} while (++{i} < {count}); a += {i};"),
            # From 0, this counter would last for 2^32 iterations.
            (f"int {i} = -1; u32 left = opaque(o & 4); do {{ if (++{i} >= {count}) break;",
             "} while (--left);")])

    def loop(self, depth):
        """A loop with this many more levels within it."""
        rng = self.rng
        fixed = rng.choice([2, 3, 4, 8] if depth else TRIPS)
        if any(view.length > max(LONG_STRIDES) for view in self.views):
            fixed = rng.choice([fixed, 3, 4])
        counts = [(fixed, fixed)] * 3 + [("n / 10", MOST_N // 10), ("n", MOST_N)]
        if not depth:
            counts += [("n", MOST_N)] * 2 + [("(n & 1)", 1)]
        if self.loops:
            counts.append((f"(int){self.loops[-1].counter}", self.loops[-1].turns))
        count, turns = rng.choice(counts)
        loop = Loop("ijh"[len(self.loops)], turns, rng.choice(STRIDES))

        self.loops.append(loop)
        exits = rng.choice([[]] * 5 + [["continue;"], ["break;", "continue;", "goto out;"]])
        parts = [self.statement(exits)
                 for _ in range(rng.choice([0, 1, 2] if depth else [1, 1, 1, 2, 2, 3, 6]))]
        if depth:
            parts.insert(rng.randint(0, len(parts)), self.loop(depth - 1))
        self.loops.pop()

        body = "\n".join(rng.choice([parts + loop.steps] * 3 + [loop.steps + parts]))
        if count == fixed and fixed <= 33 and len(body) < 200 and rng.random() < 0.4:
            lines = [f"do {{ const int {loop.counter} = {turn}; {body} }} while (0);"
                     for turn in range(fixed)]
        else:
            opening, closing = self.head(loop.counter, count)
            lines = [opening, body, closing]
        return "\n".join(["{", *loop.before, *lines, *loop.after, "}"])

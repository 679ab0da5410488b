"""Invents users' instructions of every shape, as the text of a header for <xise/instruction.h>.

Every body is defined for all operands, and reaches at most REACH words behind a pointer.
"""

import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from generators.word_expressions import TABLE, Expression, expression

REACH = 8
STATE_WORDS = 40
WORD, FLOAT, CRF, NONE = "uint32_t", "float", "xise_crf_t", "void"
POINTER, CONST_POINTER, CONSTANT = "uint32_t *", "const uint32_t *", "XISE_IMMEDIATE unsigned"
NARROW = ["int32_t", "uint16_t", "int16_t", "uint8_t", "int8_t", "_Bool"]
# A pointer that is made of a number, and that nothing follows.
ADDRESS = "void *"
# The types for each kind of operand that an instruction's note knows.
TYPES = {WORD: [*[WORD] * 7, *NARROW, FLOAT], POINTER: [*[POINTER] * 3, CONST_POINTER], CRF: [CRF],
         CONSTANT: [CONSTANT], NONE: [NONE]}
IN_REGISTERS = [WORD, POINTER, CRF]
OPERAND_LISTS = [(), *((*first, last) for count in range(3)
                       for first in itertools.product(IN_REGISTERS, repeat=count)
                       for last in (*IN_REGISTERS, CONSTANT))]
# The kinds of a result and its operands. The first of three shares its register with the result.
SHAPES = [(result, *operands) for result in (NONE, *IN_REGISTERS) for operands in OPERAND_LISTS
          if len(operands) < 3 or result == NONE or (result == CRF) == (operands[0] == CRF)]

# The macros are no calls at -O0, which would lose the CRF's carry. A float is from 2^-7 to 2^9.
PRELUDE = f"""\
#include <xise/instruction.h>
#include <xise/intrin.h>

typedef union {{ uint32_t bits; float number; }} float_bits;
#define TO_FLOAT(x) ((float_bits){{.bits = ((x) & 0x87ffffff) + 0x3c000000}}.number)
#define FROM_FLOAT(x) ((float_bits){{.number = (x)}}.bits)

// The host's GCC has no _BitInt.
#ifdef __clang__
#define WIDE(bits) unsigned _BitInt(bits)
#define CUT(x, bits) ((WIDE(bits))(x))
static inline xise_crf_t high_product(xise_crf_t a, xise_crf_t b) {{
  union {{ xise_crf_t halves[2]; WIDE(256) whole; }} x = {{{{a}}}}, y = {{{{b}}}};
  x.whole *= y.whole;
  return x.halves[1];
}}
#else
#define WIDE(bits) unsigned __int128
#define CUT(x, bits) ((WIDE(bits))(x) << (128 - (bits)) >> (128 - (bits)))
static inline xise_crf_t high_product(xise_crf_t a, xise_crf_t b) {{
  xise_crf_mul(a, b, &a);
  return a;
}}
#endif

{TABLE}
static inline uint32_t recursive(uint32_t x, uint32_t depth) {{
  return depth ? recursive(x * 5 + 1, depth - 1) ^ recursive(x >> 3, depth / 2) << 1 : x;
}}
"""


@dataclass
class Instruction:
    name: str
    number: int
    result: str
    operands: list[str]
    # For a pure one without loops, its result in terms of p0, p1 and p2.
    formula: Expression | None = None

    @property
    def shape(self) -> tuple[str, ...]:
        kinds = {each: kind for kind, types in TYPES.items() for each in types} | {ADDRESS: POINTER}
        return tuple(kinds[each] for each in (self.result, *self.operands))


@dataclass
class Variable:
    """A piece of state. `element` is the text of one of its integers, by the index {0}."""
    declaration: str
    element: str
    words: int


@dataclass
class Header:
    rng: random.Random
    text: str = PRELUDE
    state: list[Variable] = field(default_factory=list)
    instructions: list[Instruction] = field(default_factory=list)
    # The instruction that sets the pointer `cursor` in the state, if there is one.
    aim: Instruction | None = None

    def define(self, result: str, operands: list[str], lines: list[str],
               is_quick: bool = False) -> Instruction:
        rng, taken = self.rng, {x.number for x in self.instructions}
        number = rng.choice([n for n in range(24) if n not in taken])
        issue = 1 if is_quick else rng.choice([1, 1, 1, 2, 5])
        latency = issue + (0 if is_quick else rng.choice([0, 0, 1, 9]))
        parameters = ", ".join(f"{kind} p{i}" for i, kind in enumerate(operands)) or "void"
        self.text += (f"\nXISE_INSTRUCTION({number}, {issue}, {latency})\n"
                      f"{result} op{number}({parameters}) {{\n"
                      + "".join(f"  {line}\n" for line in lines) + "}\n")
        self.instructions.append(Instruction(f"op{number}", number, result, operands))
        return self.instructions[-1]

    def helper(self) -> str:
        name = f"helper{len(self.text)}"
        self.text += (f"static {self.rng.choice(['inline', '__attribute__((noinline))'])} uint32_t "
                      f"{name}(uint32_t a, uint32_t b) {{\n"
                      f"  return {expression(self.rng, 'ab', 2, True).text()};\n}}\n")
        return name


def from_word(kind: str, word: str) -> str:
    return {FLOAT: f"TO_FLOAT({word})", ADDRESS: f"(void *)(uintptr_t){word}",
            "_Bool": f"({word} & 1)"}.get(kind, word)


def to_word(kind: str, value: str) -> str:
    return {POINTER: f"*{value}", CONST_POINTER: f"*{value}", FLOAT: f"FROM_FLOAT({value})",
            ADDRESS: f"(uint32_t)(uintptr_t){value}"}.get(kind, f"(uint32_t){value}")


class Body:
    """Works on the words t0 to t2 and the vector v. Each public method returns a statement."""

    def __init__(self, header: Header, operands: list[str]) -> None:
        self.header, self.rng = header, header.rng
        self.lines = ["uint32_t t0 = 1, t1 = 22, t2 = 333;", "xise_crf_t v = {4, 3, 2, 1};"]
        self.readable, self.writable = [], []
        for i, kind in enumerate(operands):
            if kind == CRF:
                self.lines.append(f"v = v * 3 + p{i}, t{i} ^= p{i}[{self.rng.randrange(4)}];")
            elif kind in (POINTER, CONST_POINTER):
                self.readable.append(f"p{i}")
                self.writable += [f"p{i}"] * (kind == POINTER)
            else:
                self.lines.append(f"t{i} += {to_word(kind, f'p{i}')};")
        if header.aim and self.rng.random() < 0.2:
            self.readable.append("cursor")
            self.writable.append("cursor")

        self.makers: list[Callable[[], str]] = self.rng.sample([
            self.loop, self.table, self.helpers, self.wide, self.vector, self.floating,
            self.local_array, self.switch, self.other_instruction], 2) + [self.arithmetic]
        # So that some instructions only read, and some only write.
        for makers, applies in (((self.read_state, self.write_state), self.rng.random() < 0.6),
                                ((self.load,), self.readable), ((self.store,), self.writable)):
            self.makers += [maker for maker in makers if applies and self.rng.random() < 0.8]

    def statements(self) -> list[str]:
        self.rng.shuffle(self.makers)
        return [*self.lines, *(maker() for maker in self.makers)]

    def _t(self) -> str:
        return f"t{self.rng.randrange(3)}"

    def _word(self, *more: str) -> str:
        return expression(self.rng, ["t0", "t1", "t2", *more], self.rng.randint(0, 2), True).text()

    def _maybe(self, statement: str) -> str:
        return self.rng.choice([statement, statement, f"if ({self._t()} & 4) {statement}"])

    def arithmetic(self) -> str:
        return f"{self._t()} += {self._word()};"

    def loop(self) -> str:
        count = self.rng.choice(["5", f"{self._t()} & 15", "70"])
        return (f"for (uint32_t i = {count}; i > 0; i--) {{ {self._t()} += {self._word('i')}; "
                f"if ({self._t()} % 16 == 3) {self.rng.choice(['break', 'continue'])}; "
                f"{self.arithmetic()} }}")

    def switch(self) -> str:
        cases = " ".join(f"case {n}: {self.arithmetic()} {self.rng.choice(['break;', ''])}"
                         for n in self.rng.sample(range(8), 4))
        return f"switch ({self._t()} & 7) {{ {cases} default: {self.arithmetic()} }}"

    def table(self) -> str:
        kind, size = self.rng.choice([*NARROW[:-1], "uint64_t"]), self.rng.choice([3, 16, 40])
        entries = ", ".join(f"({kind}){self.rng.getrandbits(64):#x}u" for _ in range(size))
        return (f"{{ static const {kind} entries[] = {{{entries}}}; "
                f"{self._t()} ^= (uint32_t)(entries[{self._t()} % {size}] >> 3); }}")

    def helpers(self) -> str:
        first, second, t = self.header.helper(), self.header.helper(), self._t
        return self.rng.choice([
            f"{t()} += {first}({t()}, {second}({t()}, {t()}));",
            f"{{ static uint32_t (*const ways[])(uint32_t, uint32_t) = {{{first}, {second}}}; "
            f"{t()} += ways[{t()} & 1]({t()}, {t()}); }}",
            f"{t()} += recursive({first}({t()}, {t()}), {second}({t()}, {t()}) & 7);"])

    def wide(self) -> str:
        bits = self.rng.choice([64, 128, self.rng.randint(33, 128)])
        operation = self.rng.choice(["a * b", "a - b", "a / (b >> 20 | 1)", "a % (b >> 9 | 1)",
                                     f"a << {self._t()} % {bits}", "a < b ? a : ~b"])
        return (f"{{ WIDE({bits}) a = CUT(((WIDE(128))t0 << 96 | (WIDE(128))t1 << 40) - t2, "
                f"{bits}), "
                f"b = CUT(a * a + v[1], {bits}); a = CUT({operation}, {bits}); "
                f"t0 += (uint32_t)a, t1 ^= (uint32_t)(a >> {bits - 32}); }}")

    def vector(self) -> str:
        other, lane = "((xise_crf_t){t0, t1, t2, v[0]})", self.rng.randrange(4)
        return self.rng.choice([
            f"v {self.rng.choice('+-*^')}= {other} << {self.rng.randrange(32)};",
            f"v[{self._t()} & 3] += {self._word()};", f"v += (xise_crf_t)(v < {other});",
            f"v ^= xise_crf_{self.rng.choice(['cmp', 'shl', 'shr'])}(v, {other});",
            f"v = xise_crf_ins(v + xise_crf_zext(t0), xise_crf_ext(v, {3 - lane}), {lane});",
            f"v = high_product(~v, {other});"])

    def floating(self) -> str:
        kind, t = self.rng.choice(["float", "double"]), self._t
        return (f"{{ {kind} a = TO_FLOAT({t()}), b = ({kind})(int32_t)({t()} | 1); "
                f"a {self.rng.choice('+-*/')}= b; "
                f"t0 += FROM_FLOAT((float)a) + (a < b), t1 ^= (uint32_t)(int64_t)a; }}")

    def local_array(self) -> str:
        return (f"{{ uint32_t a[6] = {{t0, t1, t2}}; a[{self._t()} % 6] ^= {self._word()}; "
                f"__builtin_memmove((char *)a + 3, a, {self._t()} & 15); "
                f"__builtin_memset(a + 4, (int)t1, {self._t()} & 7); "
                f"t2 += a[{self._t()} % 6] + (__builtin_memcmp(a, a + 2, 9) < 0); }}")

    def other_instruction(self) -> str:
        callees = [x for x in self.header.instructions if x is not self.header.aim]
        if not callees:
            return self.arithmetic()
        callee = self.rng.choice(callees)
        arguments = {CRF: "v", POINTER: "a", CONST_POINTER: self.rng.choice(["a", *self.readable]),
                     CONSTANT: f"{self._t()} & 31"}
        call = "{}({})".format(callee.name, ", ".join(
            arguments.get(kind) or from_word(kind, self._t()) for kind in callee.operands))
        use = {NONE: f"{call};", CRF: f"v ^= {call};"}.get(
            callee.result, f"t0 += {to_word(callee.result, call)};")
        return f"{{ uint32_t a[{REACH}] = {{t2, t1, t0}}; {use} t1 += a[t2 % {REACH}]; }}"

    def _element(self) -> str:
        index = self.rng.choice([self._t(), f"{self.rng.randrange(40)}u"])
        return self.rng.choice(self.header.state).element.format(index)

    def read_state(self) -> str:
        return self._maybe(f"{self._t()} += (uint32_t){self._element()};")

    def write_state(self) -> str:
        sign = self.rng.choice(["=", "+=", "^="])
        return self._maybe(f"{self._element()} {sign} {self._word()};")

    def _memory(self, pointer: str) -> str:
        index = self._t() if self.rng.random() < 0.5 else self.rng.randrange(32)
        return self.rng.choice([f"{pointer}[{index} % {REACH}]"] * 2
                               + [f"((unsigned char *){pointer})[{index} % {4 * REACH}]"])

    def load(self) -> str:
        pointer = self.rng.choice(self.readable)
        return self._maybe(self.rng.choice(
            [f"{self._t()} += {self._memory(pointer)};"] * 3
            + [f"v += xise_crf_ld({pointer} + {self.rng.randrange(REACH - 3)});"]))

    def store(self) -> str:
        """It then reads what it may have written."""
        pointer = self.rng.choice(self.writable)
        store = self.rng.choice([
            *(f"{self._memory(pointer)} {sign} {self._word()};" for sign in ("=", "^=")),
            f"xise_crf_st({pointer} + {self.rng.randrange(REACH - 3)}, v + t0);",
            f"__builtin_memmove({pointer} + 1, {self.rng.choice(self.readable)}, 13);"])
        return f"{self._maybe(store)} {self.rng.choice([self.load(), ''])}"


def add_state(header: Header, may_keep_pointer: bool) -> None:
    """The state is sometimes as large as it may be. Its variables' names are in no order."""
    rng = header.rng
    shapes = [("uint32_t @", "@", 1), ("int8_t @", "@", 1), ("uint16_t @[3]", "@[{0} % 3]", 2),
              ("uint64_t @", "@", 2), ("xise_crf_t @[2]", "@[{0} >> 2 & 1][{0} & 3]", 8),
              ("struct @_type { uint8_t tag; uint32_t rest[2]; } @", "@.rest[{0} & 1]", 3)]
    chosen = rng.sample(shapes, rng.randint(1, 4))
    has_cursor = may_keep_pointer and rng.random() < 0.5
    if rng.random() < 0.3:
        left = STATE_WORDS - has_cursor - sum(words for _, _, words in chosen)
        chosen.append((f"uint32_t @[{left}]", f"@[{{0}} % {left}]", left))
    for letter, (declaration, element, words) in zip(rng.sample("abcxyz", len(chosen)), chosen):
        name = f"{letter}_state"
        header.state.append(Variable(declaration.replace("@", name), element.replace("@", name),
                                     words))
    header.text += "".join(f"XISE_STATE {x.declaration};\n" for x in header.state)
    if has_cursor:
        header.text += "XISE_STATE uint32_t *cursor;\n"
        header.aim = header.define(NONE, [POINTER], ["cursor = p0;"])


def add_any(header: Header) -> None:
    rng = header.rng
    # Those of words alone are few, but the most usual.
    [shape] = rng.choices(SHAPES, [1 if {POINTER, CRF} & set(x) else 4 for x in SHAPES])
    result, *operands = (rng.choice(TYPES[kind]) for kind in shape)
    body = Body(header, operands)
    pointers = {POINTER: body.writable, CONST_POINTER: body.readable}.get(result)
    word = "(t0 + (t1 ^ t2 << 1) + (v[0] ^ v[1]) + v[2] - v[3])"
    if pointers:
        last = f"return {rng.choice(pointers)} + {word} % {REACH};"
    elif result == NONE:
        last = f"{header.state[0].element.format('t0')} ^= {word};"
    elif result == CRF:
        last = "return v + (xise_crf_t){t0, t1, t2, t0 ^ t1};"
    else:
        result = ADDRESS if pointers is not None else result
        last = f"return {from_word(result, word)};"
    header.define(result, operands, [*body.statements(), last])


def formula_text(formula: Expression, result: str, kinds: list[str], values: list[str]) -> str:
    """It computes on whole words, whatever the types of its operands and its result."""
    leaves = {f"p{i}": f"({value})" if kind in (CRF, CONSTANT) else f"((uint32_t)({kind})({value}))"
              for i, (kind, value) in enumerate(zip(kinds, values))}
    # A formula may have no vector among its leaves.
    conversion = "(xise_crf_t){0} | " if result == CRF else f"({result})"
    return f"({conversion}{formula.text(**leaves)})"


def add_formula(header: Header) -> None:
    """An instruction that plain C can select."""
    rng = header.rng
    kinds = rng.choice([[WORD], [WORD], [WORD, WORD, *NARROW[:-1]], [CRF]])
    result, *operands = rng.choices(kinds, k=rng.randint(2, 4))
    if len(operands) > 1 and rng.random() < 0.3:
        operands[-1] = CONSTANT
    names = [f"p{i}" for i in range(len(operands))]
    formula = next(x for x in iter(lambda: expression(rng, names, rng.randint(2, 4)), None)
                   if all(name in x.text() for name in names)
                   and (result != CRF or x.is_lanewise()))
    text = formula_text(formula, result, operands, names)
    header.define(result, operands, [f"return {text};"], rng.random() < 0.8).formula = formula


def invent(seed: int, may_keep_pointer: bool = True) -> Header:
    """The last of its instructions gives a digest of the state."""
    header = Header(random.Random(f"instructions {seed}"))
    add_state(header, may_keep_pointer)
    for _ in range(header.rng.choice([6, 10, 22])):
        header.rng.choice([add_any, add_any, add_formula])(header)
    terms = " + ".join(x.element.format("i") for x in header.state)
    header.define(WORD, [], [
        "uint64_t sum = 0;",
        f"for (uint32_t i = 0; i < {STATE_WORDS}; i++) sum = sum * 3 + {terms};",
        "return (uint32_t)(sum ^ sum >> 32);"])
    return header

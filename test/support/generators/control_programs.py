"""Programs of the control flow that Csmith does not make.

They have state machines, interpreters with computed jumps, searches, short loops over bytes and
halves, small variables at file scope, and large frames. Each function's result is printed.
"""

import random
from collections.abc import Callable

NARROW = ["int8_t", "uint8_t", "int16_t", "uint16_t"]
VARIABLES = 10

PREAMBLE = """\
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define APART __attribute__((noinline))
uint8_t text[96], copy[160];
struct node { struct node *next; uint32_t key; } nodes[12];

static int32_t clamp(int32_t x, unsigned bits) {
  int32_t high = (1 << bits) - 1, low = -1 - high;
  if (x > high)
    return high;
  else if (x < low)
    return low;
  return x;
}

APART void note(uint32_t *sum, uint32_t x) { *sum = *sum * 31 + x; }
"""


def variable(rng: random.Random) -> str:
    return f"g{rng.randrange(VARIABLES)}"


def condition(rng: random.Random) -> str:
    return rng.choice([f"c < {rng.randrange(256)}", f"c & {1 << rng.randrange(8)}",
                       f"(c & 3) == {rng.randrange(4)}", f"(a ^ c) % {rng.randrange(2, 6)} == 0",
                       "(b & 7) == 0", f"{variable(rng)} & 1"])


def effect(rng: random.Random) -> str:
    """A statement on the unsigned words a, b and c."""
    return rng.choice([
        f"a += c * {rng.randrange(99)}u;", "b ^= a >> 3;", "b = a + c;", "note(&a, c);", "",
        f"{variable(rng)} ^= c;", f"a += {variable(rng)};", f"if ({condition(rng)}) b++;",
        f"if ((b &= {rng.randrange(8)}) != 0) b = a;", "for (; c & 1; c >>= 1) a++;"])


def state_machine(rng: random.Random) -> str:
    states = rng.sample(range(rng.choice([8, 120])), rng.randrange(2, 8))

    def target(depth: int = 2) -> str:
        if depth and rng.random() < 0.5:
            return f"({condition(rng)} ? {target(depth - 1)} : {target(depth - 1)})"
        return str(rng.choice([*states, *states, "state", "before", "c & 7"]))

    def change() -> str:
        return rng.choice([
            f"state = {target()};", f"state = {target()};", "",
            f"if ({condition(rng)}) {{ state = {target()}; {effect(rng)} }}",
            f"if ({condition(rng)}) {{ state = {target(0)}; continue; }}",
            f"if ({condition(rng)}) {{ state = {target(0)}; if (i++ < n) goto again; }}",
            f"if (c == {rng.randrange(256)}) return a + state;"])

    def switch() -> str:
        labels = [*(f"case {state}" for state in states), *["default"] * rng.randrange(2)]
        return "switch (state) {\n" + "".join(
            f"{label}: {effect(rng)} {change()} {change()} {'break;' * (rng.random() < 0.85)};\n"
            for label in labels) + "}"

    remember = rng.choice(["", "before = state;"])
    return f"""\
  {rng.choice(["int", "unsigned", *NARROW])} before = {states[0]}, state = before;
  state = {target(1)};
  for (unsigned i = 0; i < n && state != {rng.choice([*states, 125, 125, 125])}; i++) {{
    c = text[i]; {effect(rng)} {remember}
  again:
    {switch()}
    {rng.choice([effect(rng), "", "", "a += state;", switch()])}
  }}
  return a ^ b ^ state << 8;"""


def interpreter(rng: random.Random) -> str:
    count = rng.randrange(3, 20)
    labels = ", ".join(f"&&op{i}" for i in range(count))
    return "\n".join([
        f"  static const void *const table[] = {{{labels}}};",
        "  const uint8_t *pc = text;",
        f"#define NEXT if (pc >= text + n) return a + b; c = *pc++; goto *table[c % {count}]",
        "  NEXT;",
        *(f"op{i}: {effect(rng)} {effect(rng)} NEXT;" for i in range(count)),
        "#undef NEXT"])


def narrow_values(rng: random.Random) -> str:
    own, other = rng.choice(NARROW), rng.choice(NARROW)
    order = rng.choice(["<", ">", "<=", ">="])
    steps = [f"if (x {order} best) {{ best = x; b = i; }}", "a += (uint32_t)best * x;",
             f"best = x {order} best ? x : best;", "a += older; older = best; best = x;",
             f"a += ({other})best;", f"if (best == ({own})c) a++;", "copy[i] = best;",
             f"a += clamp(x * {rng.randrange(-9, 9)}, {rng.randrange(4, 16)});",
             "if (x & 1) best = x; else note(&b, best);"]
    return f"""\
  {own} values[48];
  memcpy(values, text, sizeof values);
  {own} best = {rng.choice(["values[47]", "-3", "100", "c"])}, older = values[46];
  for (unsigned i = 0; i < n / 2; i++) {{
    {rng.choice([own, own, own, other])} x = values[i];
    {" ".join(rng.sample(steps, rng.randrange(1, 4)))}
  }}
  return a + b + best + older;"""


def search(rng: random.Random) -> str:
    size = rng.randrange(5, 28)
    return rng.choice([
        f"""\
  struct node *p = &nodes[n % 12];
  while (p && p->key % {rng.randrange(2, 20)} != 0) {{ {effect(rng)} p = p->next; }}
  return a + b + (p ? p->key : 0);""",
        f"""\
  const uint8_t *p = text + n / 2;
  uint8_t *q = copy;
  for (; (c = *p) > {rng.randrange(60)}; p++) {rng.choice(["*q++ = c;", effect(rng)])};
  return a + b + (p - text) + (q - copy);""",
        f"""\
  for (unsigned i = 0; i < n / 2; i += {rng.randrange(1, 9)})
    memcpy(copy + i + c % 64, text + i, {size});
  uint8_t *q = copy;
  for (c = n * 7; c >= {size}; c -= {size}) *q++ = 255;
  return c;"""])


def large_frame(rng: random.Random) -> str:
    """More values outlast the calls than there are registers."""
    words, count = rng.choice([4, 100, 700, 5000]), rng.randrange(8, 18)
    values = [f"v{i}" for i in range(count)]
    return f"""\
  struct {{ uint32_t big[{words}], x, y; uint8_t z; }} s = {{.x = n}};
  uint32_t {", ".join(f"{v} = text[{i}] ^ {rng.getrandbits(32)}u" for i, v in enumerate(values))};
  for (unsigned i = 0; i < n % 5; i++) {{
    note(&s.big[c % {words}], s.x);
    {" ".join(f"{v} += {rng.choice(values)} & {rng.getrandbits(20)};" for v in values)}
    note(&s.y, s.z++);
    {effect(rng)}
  }}
  return a + b + s.y + s.big[c % {words}] + ({" ^ ".join(values)});"""


KINDS: list[Callable[[random.Random], str]] = [
    *[state_machine] * 6, *[narrow_values] * 5, *[search] * 4, interpreter, large_frame]


def program(seed: int) -> str:
    rng = random.Random(seed)
    variables = [f"{rng.choice(['', 'static '])}{rng.choice([*NARROW, 'uint32_t', 'uint64_t'])} "
                 f"g{i} = {rng.choice([0, rng.randrange(100)])};" for i in range(VARIABLES)]
    functions = [f"APART uint32_t f{i}(unsigned n, uint32_t c) {{\n  uint32_t a = n, b = c;\n"
                 f"{kind(rng)}\n}}\n" for i, kind in enumerate(KINDS)]
    calls = [f'    printf("%x ", (unsigned)f{i}(n, text[round]));' for i in range(len(KINDS))]
    return "\n".join([PREAMBLE, *variables, *functions, f"""\
int main(void) {{
  uint32_t seed = {rng.getrandbits(32)}u, sum = 0;
  for (unsigned round = 0; round < 12; round++) {{
    for (unsigned i = 0; i < 95; i++)
      text[i] = (seed = seed * 1664525 + 1013904223) >> 24;
    for (unsigned i = 0; i < 12; i++)
      nodes[i] = (struct node){{i < 11 ? &nodes[i + 1] : 0, text[i]}};
    unsigned n = round < 6 ? round * 2 : text[0] % 96;""", *calls, f"""\
    for (unsigned i = 0; i < sizeof copy; i++)
      note(&sum, copy[i]);
    {" ".join(f"note(&sum, g{i});" for i in range(VARIABLES))}
    printf("%x\\n", (unsigned)sum);
  }}
}}
"""])

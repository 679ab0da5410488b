"""Seeded C programs made of the idioms that the ARC back end has forms for.

Csmith guards its arithmetic with calls and checks, so it seldom makes a sum of products, a bit
field or a pointer that walks. These have no undefined behaviour, and print a line a function.
"""

import random

WORDS, WIDES, BYTES = [f"a{i}" for i in range(7)], [f"w{i}" for i in range(3)], ["b0", "b1"]
MOST_TURNS, MOST_STATEMENTS, LONGEST_STEP = 9, 9, 3
# The pointers start in the middle of their arrays, and again before each inner loop.
ELEMENTS = 4 * (MOST_TURNS + 1) * (MOST_STATEMENTS + 1) * LONGEST_STEP

PRODUCTS = ["(u64){a} * {a}", "(u64){a} * {source}", "(u64)((i64)(i32){a} * (i32){source})",
            "(u64)(u32){w} * {a}", "(u64)((i64)h[{offset}] * (i32){a})", "{w} * {a}",
            "(u64)(h[{offset}] * h[{offset}])", "(u64)((int16_t){a} * h[{offset}])",
            "(u64)((u32)(uint16_t){a} * c[{offset}])", "(u64)(i32)({a} * {a})"]
CONDITIONS = ["{a} < {source}", "(i32){a} >= (i32){source}", "{a} == {source}", "{a} != 0",
              "{a} & 1u << {shift}", "{w} < {w}", "{b} >= 48 && {b} <= 57", "({a} & 3) == 0",
              "(u8)({b} - {small}) < {small}", "({a} & 1023) > 500", "{b} != 200",
              "{a} - {constant} >= -{small}u", "{a} + {small} > -{small}u"]
ARITHMETIC = [
    "{w} += {product};", "{W} = {W} + {product} + {product};", "{w} = {product};",
    "{w} = {product} + {a} + {a};", "{w} = {product} + {w} + {source};", "{w} -= {product};",
    "{a} = (u32){W}; {W} >>= 32;", "{a} ^= (u32)({w} >> {shift});", "{w} += {w} ^ {a};",
    "{a} = ({product} + {w}) >> 32;", "{W} = {product} + {A} + {B}; {A} = {W}; {B} = {W} >> 32;",
    "{a} += {a} * {source};", "{a} = {a} * {a} + {a} * {source} + {source};",
    "{a} = saturate((i64)(i32){a} + (i32){source});", "{a} = saturate((i64)(i32){a} - (i32){a});",
    "{{ i32 t; {A} += __builtin_add_overflow((i32){a}, (i32){source}, &t); {B} ^= t; }}",
    "{{ i32 t; if (__builtin_sub_overflow((i32){a}, (i32){a}, &t)) {A} += 3; else {B} ^= t; }}",
    "{a} += {a} >> {shift} & {mask};", "{A} = {A} >> {shift} & {mask};",
    "{a} ^= table[{a} >> {shift} & 255];", "{a} += {a} << {small} % 4 | {a} >> 31;",
    "{A} = {condition} ? {A} {op} {source} : {A};", "{A} = {condition} ? {A} : {a} {op} {A};",
    "{a} {op}= {condition} ? {source} : 0;", "{a} += {condition} ? {constant} : {constant};",
    "{A} = {condition} ? {A} >> {shift} : {A};", "{A} = {A} << {shift} | {A} >> (-{shift} & 31);",
    "{A} = {B} {op} {source}; {C} = {A} ? {C} : {a};", "{b} {op}= {a};",
    "{{ u32 t = {A}; {A} = {B}; {B} = {C}; {C} = t {op} {a}; }}",
    "{a} += p[{offset}];", "{a} ^= h[{offset}];", "{b} = c[{offset}];", "{a} += *p++;",
]
EFFECTS = ["{pointer}[{offset}] = {source};", "{pointer} += {offset};", "*{pointer}++ = {a};",
           "*--{pointer} ^= {a};", "{a} = opaque({a});",
           '__asm__ volatile("" : "+r"({a}));']

PRELUDE = f"""
#include <stdint.h>
#include <stdio.h>
typedef uint8_t u8;
typedef uint32_t u32;
typedef int32_t i32;
typedef uint64_t u64;
typedef int64_t i64;
u32 table[256], words[{ELEMENTS}], state = 1;
int16_t halves[{ELEMENTS}];
u8 bytes[{ELEMENTS}];
__attribute__((noinline)) u32 opaque(u32 x) {{ return x ^ x >> 7; }}
static inline u32 saturate(i64 x) {{
  return (u32)(x > INT32_MAX ? INT32_MAX : x < INT32_MIN ? INT32_MIN : x);
}}
// One in four is at an edge, for the carries.
__attribute__((noinline)) u32 next(void) {{
  static const u32 edges[] = {{0, 1, 0x7fffffff, 0x80000000, 0xffffffff, 0xffffffff, 63, 64}};
  state = state * 1664525 + 1013904223;
  return state >> 30 ? state ^ state >> 13 : edges[state >> 20 & 7];
}}
"""


class Fields:
    """Draws each field of a template anew, but A, B, C, W and shift once."""

    def __init__(self, rng):
        self.rng = rng
        self.fixed = dict(zip("ABC", rng.sample(WORDS, 3)), W=rng.choice(WIDES),
                          shift=rng.randrange(32))

    def __getitem__(self, name):
        if name in self.fixed:
            return self.fixed[name]
        rng = self.rng
        choices = {
            "a": WORDS, "w": WIDES, "b": BYTES, "product": PRODUCTS, "condition": CONDITIONS,
            "op": "+-^|&", "pointer": "phc", "small": range(1, 70),
            "offset": range(-LONGEST_STEP, LONGEST_STEP + 1),
            "source": ["{a}", "{a}", "{constant}", "p[{offset}]"],
            "mask": [f"{(1 << width) - 1}u" for width in range(1, 32)],
            "constant": [*(f"{rng.getrandbits(n)}u" for n in (1, 3, 6, 7, 11, 12, 32)), "-1u"],
        }
        return str(rng.choice(choices[name])).format_map(self)


def statements(rng, templates, exits=()):
    lines = []
    for _ in range(rng.randint(1, MOST_STATEMENTS)):
        template = rng.choice(templates)
        if rng.random() < 0.15:
            other = rng.choice([*exits, ";", rng.choice(templates)])
            template = f"if ({{condition}}) {{{{ {template} }}}} else {{{{ {other} }}}}"
        lines.append(template.format_map(Fields(rng)))
    return "\n".join(lines)


def loop(rng, templates):
    count = rng.choice(["n", "n", rng.randint(2, MOST_TURNS), "n / 2 + 1"])
    head = rng.choice([f"for (u32 i = 0; i < {count}; i++)", f"for (u32 i = {count}; i--;)"])
    exits = rng.choice([(), ("break;", "continue;", "goto out;")])
    return (f"p = words + {ELEMENTS // 2}, h = halves + {ELEMENTS // 2}, "
            f"c = bytes + {ELEMENTS // 2};\n{head} {{\n{statements(rng, templates, exits)}\n}}")


def function(rng, name):
    # A few idioms at a time, so that each often follows itself.
    templates = rng.sample(ARITHMETIC, rng.choice([2, 4, 12]))
    templates += rng.sample(EFFECTS, rng.randrange(3))
    parts = [loop(rng, templates)]
    for _ in range(rng.randrange(3)):
        inner = loop(rng, templates)
        parts += [statements(rng, templates),
                  rng.choice([inner, f"for (u32 j = 0; j < n; j++) {{\n{inner}\n}}"])]
    body = "\n".join(parts)
    results = rng.sample(WORDS + WIDES + BYTES, rng.randint(2, 12))
    return f"""
__attribute__((noinline)) u64 {name}(u32 n, const u32 *in) {{
u32 {", ".join(f"{word} = in[{i}]" for i, word in enumerate(WORDS))}, *p;
u64 {", ".join(f"{wide} = (u64)in[{i + 7}] << 32 | in[{i + 10}]" for i, wide in enumerate(WIDES))};
u8 b0 = in[13], b1 = in[14], *c;
int16_t *h;
{body}
out:
return {" ^ ".join(f"(u64){result} << {i}" for i, result in enumerate(results))};
}}
"""


def program(seed, functions=25):
    rng = random.Random(seed)
    names = [f"f{i}" for i in range(functions)]
    return PRELUDE + "".join(function(rng, name) for name in names) + f"""
u64 (*const all[])(u32, const u32 *) = {{{", ".join(names)}}};
int main(void) {{
  for (int i = 0; i < 256; i++)
    table[i] = next();
  for (int f = 0; f < {functions}; f++) {{
    for (int i = 0; i < {ELEMENTS}; i++)
      words[i] = next(), halves[i] = next(), bytes[i] = next();
    u64 sum = 0;
    for (u32 run = 0; run < 40; run++) {{
      u32 in[15];
      for (int i = 0; i < 15; i++)
        in[i] = next();
      sum = sum * 31 + all[f](run % {MOST_TURNS + 1}, in);
    }}
    for (int i = 0; i < {ELEMENTS}; i++)
      sum = sum * 31 + words[i] + halves[i] + bytes[i];
    printf("f%d %016llx\\n", f, (unsigned long long)sum);
  }}
}}
"""

"""Seeded loops in the style of a DSP library, for array_programs.py.

They walk pointers, are unrolled by hand with a second loop for the rest, and leave their pointers
and last values to the code that follows. The parameters are those of array_loops.py, and each view
has at least LEAST_LENGTH plain numbers.
"""

from generators.array_loops import MOST_N, MOST_O, MOST_S

LEAST_LENGTH = 200
# The type of a sum, and a term of it. No product of 16 bits overflows its word.
TERMS = [("u64", "(u64)((i64)(i32){} * (i32){})"), ("u64", "(u64)((i64)(i32){} * (i32){})"),
         ("u64", "(u64){} * {}"), ("u32", "{} * {}"),
         ("u64", "(u64)((int16_t){} * (int16_t){})"), ("u64", "(u32)(uint16_t){} * (uint16_t){}"),
         ("u64", "(u64)(i32)({} * {})")]
STEPS = ["*{to} = *{source};", "*{to} += (u32)*{source};", "*{to} = *{source} ^ a;",
         "b += *{source};",
         "*{to} = saturate((i64)(i32)*{source} + (i32)*{to});",
         "*{to} = saturate((i64)(i32)b - (i32)*{source});",
         "w += (u64)((i64)(i32)*{source} * (i32)*{to});",
         "t = *{source}; w += (u64)((i32)t >> 8);", "b += (u32){source}[0] * {source}[1];"]


def counted(rng, count, body):
    return rng.choice([
        f"for (u32 k = {count}; k > 0; k--) {{ {body} }}",
        f"for (u32 k = 0; k < {count}; k++) {{ {body} }}",
        f"if ({count}) {{ u32 k = {count}; do {{ {body} }} while (--k); }}"])


def pointer(name, view, start):
    return f"__typeof__(&{view.name}[0]) {name} = {view.name} + {start};"


def sliding_sums(rng, source, taps, target):
    """Several outputs of a filter at once, which share each tap and pass their samples on."""
    outputs, (kind, term) = rng.randint(1, 4), rng.choice(TERMS)
    unrolled, step = rng.choice([1, 2, outputs, 4]), rng.choice(["++", "--"])
    samples = [f"x{i}" for i in range(outputs)]
    # Each of these keeps the sums in one loop, or changes what each new loop needs.
    extra = rng.choice([""] * 6 + ["*to = y;", "b ^= y;", "b += (u32)sum0;", "sum0 -= y;"])
    tap = " ".join([
        f"y = *tap{step}; {samples[-1]} = *from++;",
        *(f"sum{i} += {term.format(x, 'y')};" for i, x in enumerate(samples)), extra,
        *(f"{x} = {later};" for x, later in zip(samples, samples[1:]))])
    return " ".join([
        pointer("from", source, "j + o"), pointer("tap", taps, MOST_N + rng.randrange(9)),
        pointer("to", target, rng.randrange(2 * MOST_N)),
        f"u32 y = 0, {', '.join(f'{x} = *from++' for x in samples[:-1]) or 'unused'}, "
        f"{samples[-1]} = 0;",
        *(f"{kind} sum{i} = {rng.choice(['0', '0', 'w'])};" for i in range(outputs)),
        counted(rng, f"(u32)n / {unrolled}", tap * unrolled),
        counted(rng, f"(u32)n % {unrolled}", tap),
        *(f"to[{i}] = (u32)((u64)sum{i} >> {rng.choice([0, 15, 31])}); w ^= sum{i};"
          for i in range(outputs)),
        rng.choice(["", "c += y;", "c += x0;", f"c += (u32)(from - {source.name});"])])


def unrolled_walk(rng, source, _, target):
    """One statement along a row or a column, some times an iteration and then for the rest."""
    def walker(name, view):
        strides = ["1", "1", "-1", "2"] + ["s"] * 3 * (view.length > 2 * MOST_S * MOST_N + 8)
        stride = rng.choice(strides)
        start = {"s": MOST_S * MOST_N, "-1": MOST_N}.get(stride, rng.randrange(MOST_O))
        return pointer(name, view, f"{start} + j"), f"{name} += {stride};"

    (first, advance), (second, advance_too) = walker("from", source), walker("to", target)
    step = f"{rng.choice(STEPS).format(source='from', to='to')} {advance} {advance_too} "
    unrolled = rng.choice([1, 2, 3, 4])
    return " ".join([first, second, counted(rng, f"(u32)n / {unrolled}", step * unrolled),
                     counted(rng, f"(u32)n % {unrolled}", step),
                     rng.choice(["", f"c += (u32)(to - {target.name});", "c += *from;"])])


def filter_loop(rng, views):
    """The text, and the views that it uses. It runs once, or in a loop of its own."""
    used = [*rng.choices(views, k=2), rng.choice([view for view in views if view.writable])]
    body = rng.choice([sliding_sums, unrolled_walk])(rng, *used)
    return f"for (u32 j = 0; j < {rng.choice(['1', '3', 'o / 2'])}; j++) {{ {body} }}", used

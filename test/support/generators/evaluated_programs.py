"""A C program that Python runs while it is being written, so that its output is known.

`main` calls each function once for each of RUNS sets of inputs, which lie in arrays that are not
const. A function's body has a state for each run. A statement that is undefined in any of them is
dropped, and another is drawn. At its end the function prints each object that it may have changed.
"""

import copy
import itertools
import re
from collections.abc import Callable
from typing import NamedTuple

from generators import edge_values
from generators.c_integers import WORD, Expression, Undefined, constant, spell

RUNS, MOST_ITERATIONS = 8, 4
NOINLINE = "__attribute__((noinline))"

# printf would take longer to link than these programs take to compile.
PRELUDE = f"""\
#include <unistd.h>
#include <xise/sim.h>
#define U(width) unsigned _BitInt(width)
#define S(width) signed _BitInt(width)
#define SHOW(x, width) {{ typeof(x) copy = x; show(#x, &copy, width); }}

// The padding above `width` is unspecified, and is not printed.
{NOINLINE} void show(const char *name, void *object, unsigned width) {{
  static char line[2100];
  char *end = line;
  xise_ct_public(object, (width + 7) / 8);
  while (*name)
    *end++ = *name++;
  *end++ = ' ';
  for (unsigned digit = 0; width--;) {{
    digit = digit << 1 | (((volatile unsigned char *)object)[width / 8] >> width % 8 & 1);
    if (width % 4 == 0)
      *end++ = "0123456789abcdef"[digit], digit = 0;
  }}
  *end++ = '\\n';
  write(1, line, end - line);
}}

unsigned runs = {RUNS};
"""


class Statement(NamedTuple):
    text: str
    # execute(state) changes the state as the text would.
    execute: Callable


def sequence(*statements):
    def execute(state):
        for statement in statements:
            statement.execute(state)
    return Statement("\n".join(statement.text for statement in statements), execute)


def braces(text):
    return "{\n" + "".join(f"  {line}\n" for line in text.splitlines()) + "}"


def mentions(text, name):
    return re.search(rf"\b{name}\b", text)


class Place(Expression):
    """An object. `key(state)` is its name in the state, where an index or a pointer chooses it."""

    def __init__(self, text, kind, key=None, is_variable=False, has_address=True):
        self.key = key or (lambda state: text)
        self.is_variable, self.has_address = is_variable, has_address
        super().__init__(text, kind, lambda state: state[self.key(state)])

    def store(self, state, value):
        key = self.key(state)
        state[key] = self.type.convert(value)
        state["changed"] |= {key}

    def printed(self, state):
        width = self.type.width
        return f"{self} {self.evaluate(state) % (1 << width):0{(width + 3) // 4}x}\n"

    def assign(self, value):
        return Statement(f"{self} = {value};", lambda s: self.store(s, value.evaluate(s)))


class Array(NamedTuple):
    """Each run has its own row."""
    name: str
    type: tuple
    length: int

    def __str__(self):
        return f"{self.name}[run]"

    def at(self, index):
        index = constant(index) if isinstance(index, int) else index
        return Place(f"{self}[{index}]", self.type, lambda s: f"{self}[{index.evaluate(s)}]")


RUN = Place("run", WORD)


class Program:
    def __init__(self, rng, features, secret=False):
        """`features` has the core's extensions, and "int128" if it has that type."""
        self.rng, self.features, self.secret = rng, features, secret
        self.functions, self.definitions, self.secrets = [], {}, []
        self._numbers = itertools.count()

    def name(self, prefix):
        return f"{prefix}{next(self._numbers)}"

    def define(self, name, text):
        """The text is left out unless a function or a later definition has the name."""
        self.definitions[name] = text

    def table(self, kind, rows, secret):
        """A global array with a number, or a list of numbers, for each run. Returns its name."""
        def initializer(item):
            if isinstance(item, int):
                return spell(item, kind)
            return "{" + ", ".join(map(initializer, item)) + "}"
        name, inner = self.name("in"), "" if isinstance(rows[0], int) else f"[{len(rows[0])}]"
        self.define(name, f"{kind} {name}[]{inner} = {initializer(rows)};")
        self.secrets += [name] * secret
        return name

    def finish(self):
        """The source, and what it prints."""
        texts, calls, outputs = zip(*(function.finish() for function in self.functions))
        text, calls = "\n".join(texts), "\n".join(calls)
        for name, definition in reversed(self.definitions.items()):
            if mentions(text + calls, name):
                text = f"{definition}\n{text}"
        marks = "".join(f"xise_ct_secret({name}, sizeof {name});\n"
                        for name in self.secrets if mentions(text, name))
        main = braces(f"{marks}for (unsigned run = 0; run < runs; run++) {braces(calls)}")
        header = "#include <xise/intrin.h>\n" * bool(re.search("xise_(crf|malu|mword)", text))
        return (f"{header}{PRELUDE}{text}\nint main(void) {main}\n",
                "".join(itertools.chain.from_iterable(zip(*outputs))))


class Block:
    """Statements as they grow, with the objects in scope and the states that they have reached."""

    def __init__(self, program, states, places=()):
        self.program, self.rng = program, program.rng
        self.states, self.places, self.arrays, self.statements = states, list(places), [], []
        # A loop's counter, and whether a statement may call a function of the program.
        self.counter, self.may_call = None, False

    def inner(self, **values):
        """A nested block. It starts from copies of the states, with these values added."""
        block = copy.copy(self)
        block.states, block.statements = [{**state, **values} for state in self.states], []
        block.places = list(self.places)
        return block

    def values(self, expression):
        return [expression.evaluate(state) for state in self.states]

    def is_defined(self, expression):
        try:
            self.values(expression)
        except Undefined:
            return False
        return True

    def add(self, statement):
        states = [dict(state) for state in self.states]
        for state in states:
            statement.execute(state)
        self.states = states
        self.statements.append(statement)

    def draw(self, makers):
        """`makers` maps functions of a block to their weights."""
        return self.rng.choices(list(makers), list(makers.values()))[0]

    def grow(self, makers, count=1):
        """Adds that many statements. Returns all so far, as one."""
        wanted = len(self.statements) + count
        for _ in range(100 * count):
            try:
                self.add(self.draw(makers)(self))
            except Undefined:
                continue
            if len(self.statements) == wanted:
                return sequence(*self.statements)
        raise Undefined

    def place(self, accept=lambda place: True):
        index = self.counter or self.rng.choice([RUN & 3, self.rng.randrange(4)])
        found = [*filter(accept, self.places + [array.at(index) for array in self.arrays])]
        if not found:
            raise Undefined
        return self.rng.choice(found)

    def temporary(self, value):
        """Declares a variable with this value. The caller puts the block in braces."""
        place = Place(self.program.name("t"), value.type, is_variable=True)
        self.add(Statement(f"{value.type} {place} = {value};", place.assign(value).execute))
        return place

    def enclosed(self, *statements):
        whole = sequence(*self.statements, *statements)
        return Statement(braces(whole.text), whole.execute)

    def loop(self, write_body):
        """A loop with a public count. `write_body(block)` returns its statement."""
        rng, name = self.rng, self.program.name("i")
        counts = [rng.randint(0, MOST_ITERATIONS) for _ in range(RUNS)]
        if rng.random() < 0.2:
            bound = rng.randint(2, 3)
            counts = [bound] * RUNS
        else:
            bound = f"{self.program.table(WORD, counts, secret=False)}[run]"
        block = self.inner(**{name: 0})
        block.counter = Place(name, WORD)
        body = write_body(block)

        def execute(state):
            for state[name] in range(counts[state["run"]]):
                body.execute(state)
        return Statement(f"for (uint32_t {name} = 0; {name} < {bound}; {name}++) "
                         + braces(body.text), execute)

    def helper(self, result, arguments, write_result, attributes=None):
        """Defines a pure function that suits these arguments, and returns its `Callee`.

        `write_result(block)` may add statements, and returns the expression of the result.
        """
        name = self.program.name("helper")
        parameters = [Place(f"p{i}", argument.type, is_variable=True)
                      for i, argument in enumerate(arguments)]
        callee = Callee(name, result, parameters)
        block = Block(self.program, [callee.entry(arguments, state) for state in self.states],
                      parameters)
        callee.value = write_result(block)
        callee.body = sequence(*block.statements)
        attributes = attributes or self.rng.choice([NOINLINE, f"static {NOINLINE}", "static"])
        declared = ", ".join(f"{parameter.type} {parameter}" for parameter in parameters)
        self.program.define(name, f"{attributes} {result} {name}({declared}) "
                            + braces(f"{callee.body.text}\nreturn {callee.value};".lstrip()))
        return callee


class Callee:
    def __init__(self, name, result, parameters):
        self.name, self.result, self.parameters = name, result, parameters
        self.body = self.value = None

    def entry(self, arguments, state):
        return {"changed": frozenset(),
                **{parameter.text: parameter.type.convert(argument.evaluate(state))
                   for parameter, argument in zip(self.parameters, arguments)}}

    def __call__(self, *arguments):
        def evaluate(state):
            own = self.entry(arguments, state)
            self.body.execute(own)
            return self.result.convert(self.value.evaluate(own))
        return Expression(f"{self.name}({', '.join(map(str, arguments))})", self.result, evaluate)


def branch(condition, then, otherwise=sequence()):
    text = f"if ({condition}) {braces(then.text)}"
    return Statement(text + f" else {braces(otherwise.text)}" * bool(otherwise.text),
                     lambda s: (then if condition.evaluate(s) else otherwise).execute(s))


class Function(Block):
    """One that `main` calls. Its inputs are declared first, and the unused ones are left out."""

    def __init__(self, program):
        super().__init__(program, [{"run": run, "changed": frozenset()} for run in range(RUNS)])
        self.name, self.may_call = program.name("function"), True
        # The first two map an object's name to C, and the third has every object.
        self.parameters, self.declarations, self.objects = {}, {}, []
        program.functions.append(self)

    def _start(self, place, values):
        self.objects.append(place)
        for state, value in zip(self.states, values):
            state[place.text] = value
        return place

    def _column(self, kind, draw):
        """A value for each run. Some repeat another input's, or nearly, so that comparisons tie."""
        rng, others = self.rng, [place for place in self.places if place.type.width == kind.width]
        return [kind.convert(rng.choice(others).evaluate(state)
                             ^ rng.choice([0, 0, 1, 1 << rng.randrange(kind.width)]))
                if others and rng.random() < 0.15 else draw() for state in self.states]

    def input(self, kind, storage=None, draw=None):
        """An object that is a "local", a "parameter" or an element in "memory"."""
        storage = storage or self.rng.choice(["local", "local", "parameter", "memory"])
        values = self._column(kind, draw or (lambda: edge_values.value(self.rng, kind)))
        source = f"{self.program.table(kind, values, self.program.secret)}[run]"
        name = source if storage == "memory" else self.program.name("v")
        if storage == "local":
            self.declarations[name] = f"{kind} {name} = {source};"
        elif storage == "parameter":
            self.parameters[name] = (f"{kind} {name}", source)
        self.places.append(self._start(Place(name, kind, is_variable=storage != "memory"), values))
        return self.places[-1]

    def array(self, kind, length=MOST_ITERATIONS):
        rows = [[edge_values.value(self.rng, kind) for _ in range(length)] for _ in range(RUNS)]
        array = Array(self.program.table(kind, rows, self.program.secret), kind, length)
        for index, column in enumerate(zip(*rows)):
            self._start(array.at(index), column)
        return array

    def structure(self, kinds, packed):
        """A row of structures in memory, whose members become places."""
        name = self.program.name("record")
        columns = [self._column(kind, lambda: edge_values.value(self.rng, kind)) for kind in kinds]
        members = " ".join(f"{kind} m{i};" for i, kind in enumerate(kinds))
        rows = ", ".join("{" + ", ".join(map(spell, row, kinds)) + "}" for row in zip(*columns))
        self.program.define(name, f"struct {'__attribute__((packed)) ' * packed}{{ {members} }} "
                                  f"{name}[] = {{{rows}}};")
        places = [self._start(Place(f"{name}[run].m{i}", kind, has_address=not packed), column)
                  for i, (kind, column) in enumerate(zip(kinds, columns))]
        self.places += places
        return name, places

    def finish(self):
        """The definition, the call, and the output of each run."""
        body = sequence(*self.statements).text
        changed = set().union(*(state["changed"] for state in self.states))
        # A store that is too long would change a member's neighbours.
        records = {name.split(".")[0] for name in changed if "." in name}
        shown = [place for place in self.objects
                 if place.text in changed or place.text.split(".")[0] in records]
        for place in shown:
            in_memory = place.has_address and not place.is_variable
            body += (f'\nshow("{place}", &{place}, {place.type.width});' if in_memory
                     else f"\nSHOW({place}, {place.type.width});")
        parameters, arguments = zip(("uint32_t run", "run"), *(
            pair for name, pair in self.parameters.items() if mentions(body, name)))
        start = "".join(f"{text}\n" for name, text in self.declarations.items()
                        if mentions(body, name))
        return (f"{NOINLINE} void {self.name}({', '.join(parameters)}) {braces(start + body)}",
                f"{self.name}({', '.join(arguments)});",
                ["".join(place.printed(state) for place in shown) for state in self.states])

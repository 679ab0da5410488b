"""Statements with builtins, for the programs that Python evaluates.

Most have hidden state that must outlast a wide operation, which may use the same unit. Their makers
take a function and `middle`, which returns the statement to put among the builtins.
"""

from generators.c_integers import WORD
from generators.evaluated_programs import Statement, braces, sequence
from models.extension_model import Extensions, field


def read(array, state):
    return sum(array.at(i).evaluate(state) << 32 * i for i in range(array.length))


def write(array, state, value):
    for i in range(array.length):
        array.at(i).store(state, field(value, 32 * i, 32))


def on_model(text, act):
    """A statement that is `act(model, state)`. The model lives in the state."""
    return Statement(text, lambda state: act(state["model"], state))


def with_model(*statements):
    whole = sequence(*statements)

    def execute(state):
        state["model"] = Extensions()
        whole.execute(state)
    return Statement(braces(whole.text), execute)


def carry_chain(function, middle):
    rng = function.rng
    a, b, flag = function.array(WORD), function.array(WORD), function.array(WORD, 1).at(0)

    def load(model, state):
        model.c[:2] = read(a, state), read(b, state)

    def step(name):
        return on_model(f"x = xise_crf_{name}(x, y);",
                        lambda model, _: getattr(model, f"crf_{name}")(0, 0, 1))
    carry = on_model(f"{flag} = xise_crf_get_carry();", lambda m, s: flag.store(s, m.carry))
    return with_model(
        on_model(f"xise_crf_t x = xise_crf_ld({a}), y = xise_crf_ld({b});", load),
        step(rng.choice(["add", "sub"])), middle(),
        *rng.sample([step("addc"), step("subb"), step("sel"), carry], rng.randint(1, 2)),
        on_model(f"xise_crf_st({a}, x);", lambda model, state: write(a, state, model.c[0])))


def lookup(function, middle):
    """The table is loaded before the wide operation, and read after it."""
    rng, program = function.rng, function.program
    entries = [rng.getrandbits(8) for _ in range(256)]
    table = program.name("table")
    program.define(table, f"alignas(4) uint8_t {table}[] = {{{', '.join(map(str, entries))}}};")
    index, found = function.place().to(WORD), function.array(WORD, 1).at(0)
    return sequence(
        Statement(f"xise_crf_lut_load({table});", lambda state: None), middle(),
        Statement(f"{found} = xise_crf_lut({index});",
                  lambda state: found.store(state, entries[index.evaluate(state) % 256])))


def accumulation(function, middle):
    """Both FE and ACC are set before the wide operation, and used after it."""
    rng, fe, out = function.rng, function.array(WORD, 8), function.array(WORD, 2)

    def start(model, state):
        model.fe = read(fe, state)

    def accumulate():
        word = function.place().to(WORD)
        return on_model(f"xise_mword({word});", lambda m, s: m.mword(word.evaluate(s)))

    def drain(model, state):
        for _ in range(9):
            out.at(0).store(state, (out.at(0).evaluate(state) >> 1) + model.shacc())
    word = rng.randrange(8)
    return with_model(
        on_model("".join(f"xise_mword_set({i}, {fe.at(i)});\n" for i in range(8)) + "xise_rsacc();",
                 start),
        accumulate(), middle(), *[accumulate() for _ in range(rng.randrange(2))],
        on_model(f"for (int i = 0; i < 9; i++) {out.at(0)} = ({out.at(0)} >> 1) + xise_shacc();",
                 drain),
        on_model(f"{out.at(1)} = xise_mword_get({word});",
                 lambda model, state: out.at(1).store(state, field(model.fe, 32 * word, 32))))


def choice_of_registers(function, unit, condition):
    """A ?: between two variables of xise_crf_t or xise_malu_t."""
    words = 4 if unit == "crf" else function.rng.randint(1, 11)
    a, b = function.array(WORD, words), function.array(WORD, words)
    length = "" if unit == "crf" else f", {words}"
    text = (f"xise_{unit}_t x = xise_{unit}_ld({a}{length}), y = xise_{unit}_ld({b}{length});\n"
            f"xise_{unit}_t chosen = {condition} ? x : y;\nxise_{unit}_st({a}, chosen{length});")
    return Statement(braces(text),
                     lambda s: write(a, s, read(a if condition.evaluate(s) else b, s)))

"""The statements of program_generator.py for xuser, whose instructions each seed invents anew."""

import itertools

from generators.instruction_bodies import (CONST_POINTER, CONSTANT, CRF, NONE, POINTER, REACH, WORD,
                                           Instruction, formula_text, from_word, invent, to_word)
from generators.program_generator import MEMORY_WORDS, Function
from generators.program_statements import Extension, Group, use_or_drop

STREAM_WORDS = 24


def argument(f: Function, kind: str) -> str:
    if kind == CONSTANT:
        return f"{f.rng.choice([0, 31, f.rng.randrange(32)])}u"
    if kind in (POINTER, CONST_POINTER):
        return f.address(REACH)
    return f.value() if kind == CRF else from_word(kind, f.word())


def use(f: Function, kind: str, text: str) -> None:
    if kind == NONE:
        f.emit(f"{text};")
    elif kind == CRF:
        f.emit(f"{f.pick({f'{f.value()} = ': 5, '(void)': 1})}{text};")
    else:
        use_or_drop(f, to_word(kind, text))


def call(f: Function, instruction: Instruction) -> None:
    callee = instruction.name
    if CONSTANT not in instruction.operands and f.rng.random() < 0.1:
        # Through a pointer, which is a real call.
        callee = f"((__typeof__({callee}) *volatile){{{callee}}})"
        f.ready = set()
    arguments = ", ".join(argument(f, kind) for kind in instruction.operands)
    use(f, instruction.result, f"{callee}({arguments})")


def stream(f: Function, instruction: Instruction) -> None:
    """A loop over arrays, which XY memory can feed."""
    def element() -> str:
        return f"memory[{f.rng.randrange(MEMORY_WORDS - STREAM_WORDS)} + n]"

    arguments = ", ".join(element() if kind == WORD else argument(f, kind)
                          for kind in instruction.operands)
    target = f"{element()} = " if instruction.result == WORD else ""
    f.emit(f"for (int n = 0; n < {STREAM_WORDS}; n++) {target}{instruction.name}({arguments});")


def plain(f: Function, instruction: Instruction) -> None:
    """The instruction's formula in another order. With a fault in it, it must not be selected."""
    assert instruction.formula
    formula = instruction.formula.mistaken(f.rng) if f.rng.random() < 0.4 else instruction.formula
    if instruction.result == CRF and not formula.is_lanewise():
        formula = instruction.formula
    # Mostly distinct variables, as the optimiser would simplify the rest.
    variables = f.rng.sample(f.words, 3)
    values = [argument(f, kind) if kind in (CRF, CONSTANT) or f.rng.random() < 0.2 else variable
              for kind, variable in zip(instruction.operands, variables)]
    use(f, instruction.result,
        formula_text(formula.commuted(f.rng), instruction.result, instruction.operands, values))


def invented(seed: int) -> Extension:
    header = invent(seed)
    callable_ = [x for x in header.instructions if x is not header.aim]
    formulas = [x for x in callable_ if x.formula]
    word_counts = [[x.result, *x.operands].count(WORD) ** 2 + 0.1 for x in callable_]
    in_turn = itertools.cycle(callable_)
    makers = {lambda f: call(f, next(in_turn)): 20,
              lambda f: stream(f, f.rng.choices(callable_, word_counts)[0]): 4}
    if formulas:
        makers[lambda f: plain(f, f.rng.choice(formulas))] = 14
    first_state = []
    if aim := header.aim:
        # Only at a global array, as the pointer outlasts the function.
        makers[lambda f: f.emit(f"{aim.name}(memory + {f.rng.randrange(24)});")] = 1
        first_state.append(f"{aim.name}(memory);")
    return Extension([Group(makers)], declarations=header.text, first_state=first_state,
                     final_state=[f"observe({header.instructions[-1].name}());"])

"""Functions that compute modulo a constant, as a paper's formulas would be typed in."""

from generators import edge_values
from generators.c_integers import MAX_WIDTH, WORD, Type, choice, constant
from generators.evaluated_programs import RUN, Function, branch
from generators.integer_operations import exchange

# Each takes the wide type, the modulus and the operands that it names.
FORMULAS = {
    lambda wide, p, a, b: a.to(wide) * b % p: 10,
    lambda wide, p, a: a.to(wide) * a % p: 2,
    lambda wide, p, a, b: (a.to(wide) + b) % p: 5,
    lambda wide, p, a, b: (a.to(wide) + p - b) % p: 5,
    lambda wide, p, a, b: (a.to(wide) - b) % p: 1,
    lambda wide, p, a, b: (a + b) % p: 0.7,
    lambda wide, p, a, b: (a - b) % p: 0.7,
    lambda wide, p, a: (p - a) % p: 0.7,
    lambda wide, p, a: a % p: 1.5,
    lambda wide, p, a: a.to(wide) * 121665 % p: 1,
    lambda wide, p, a, b: a.to(wide) * b.to(WORD) % p: 0.5,
    lambda wide, p, a, b: (a.to(wide) << a.type.width | b) % p: 1,
    lambda wide, p, a, b: a.to(wide) * b / p: 0.7,
    lambda wide, p, a, b, c: (a.to(wide) * b + c) % p: 2,
    lambda wide, p, a, b, c: (a.to(wide) + b) * c % p: 1,
    lambda wide, p, a, b, c, d: (a.to(wide) * b + c.to(wide) * d) % p: 2,
    lambda wide, p, a, b, c, d: (a.to(wide) * b - c.to(wide) * d) % p: 0.7,
}


class Field:
    def __init__(self, rng, bits):
        """The modulus is a well-known prime, or has about that many bits."""
        bits = min(bits, MAX_WIDTH // 2)
        self.modulus = (rng.choice(edge_values.PRIMES) if 64 < bits < 600 and rng.random() < 0.5
                        else edge_values.modulus(rng, bits))
        bits, step = self.modulus.bit_length(), rng.choice([1, 32, 32, 64, 128] * (bits > 64) + [8])
        self.type = Type(-(-bits // step) * step)
        self.wide = self.type.widened(2 * self.type.width + rng.choice([0, 0, 0, 0, 1, 32]))
        self.p = constant(self.modulus, self.type)
        # Formulas go through functions, or stand in place.
        self.callees = {} if rng.random() < 0.5 else None

    def element(self, block, depth):
        if depth == 0:
            if block.rng.random() < 0.07:
                return constant(edge_values.near_multiple(block.rng, self.type, self.modulus),
                                self.type)
            return block.place()
        formula = block.draw(FORMULAS)
        operands = [self.element(block, block.rng.choice([0, 0, depth - 1]))
                    for _ in range(formula.__code__.co_argcount - 2)]
        if self.callees is None:
            return formula(self.wide, self.p, *operands).to(self.type)
        if formula not in self.callees:
            self.callees[formula] = block.helper(
                self.type, operands, lambda own: formula(self.wide, self.p, *own.places),
                "static" if block.rng.random() < 0.6 else None)
        return self.callees[formula](*operands)

    def compute(self, block):
        return block.place().assign(self.element(block, block.rng.choice([1, 1, 2])))

    def choose(self, block):
        """What is known of a remainder's size must not pass to the other arm."""
        rng, inner = block.rng, block.inner()
        a, b = self.element(block, 1), self.element(block, rng.randrange(2))
        condition = rng.choice([block.place() >> rng.randrange(self.type.width) & 1,
                                block.place() < block.place(), block.place() >= self.p])
        if block.program.secret:
            a, b = inner.temporary(a), inner.temporary(b)
            if self.type.width <= 128:
                condition = RUN & 1
        chosen = choice(condition, *rng.sample([a, b], 2))
        if rng.random() < 0.5:
            chosen = (chosen.to(self.wide) + block.place()) % self.p
        return inner.enclosed(block.place().assign(chosen))

    def sometimes(self, block):
        return branch(RUN & block.rng.randint(1, 3), self.compute(block))

    def iterate(self, block):
        makers = {self.compute: 5, self.choose: 1.5, self.sometimes: 0.5, exchange: 1.5}
        return block.loop(lambda body: body.grow(makers, block.rng.randint(1, 2)))


def field_function(program, bits, statements):
    rng, function = program.rng, Function(program)
    field = Field(rng, bits)
    for _ in range(rng.randint(2, 4)):
        function.input(field.type,
                       draw=lambda: edge_values.near_multiple(rng, field.type, field.modulus))
    function.grow({field.compute: 5, field.choose: 1.5, field.sometimes: 0.5, field.iterate: 3},
                  statements)

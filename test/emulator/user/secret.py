# RUN: %python %s %t
"""--check-ct: if an instruction reads a secret, all that it may write is secret."""

from harness.observed import observe
from notes import CONSTANT, CRF, POINTER, READS, WORD, WRITES, Instruction, object_at
from programs import USER_MODE, USERSTATE

ALL = 0xFFFFFFFF
# The word at `data` is secret, and registers 3 and 4 start with it and with its address.
SECRET, AT_SECRET, PUBLIC, AT_PUBLIC, SEEN = 3, 4, 5, 6, 7
PLAIN = "data + 64"


def start(target, *instructions):
    program = target(*instructions)
    program.store("data", 5)
    program.mark("data", 4)
    program.load(SECRET, "data")
    program.set(AT_SECRET, "data")
    program.set(PUBLIC, 5)
    program.set(AT_PUBLIC, PLAIN)
    program.begin_trace()
    return program


def secrets(program):
    """The secret bits of each word that the program outputs. There must be no leak."""
    status, messages, _ = observe("--check-ct", *program.build().arguments())
    assert status == 0, messages
    return [secret for step in program.trace("--check-ct") if step.text.startswith(("sw", "st"))
            for name, (_, secret) in step.results.items() if name.startswith("[")]


def constant(number, result, operands):
    instruction = Instruction(number, f"constant{number}", result, operands)
    instruction.body.step("return", instruction.body.word(1))
    return instruction


def operands(target):
    program = start(target, constant(0, WORD, [WORD] * 3), constant(1, CRF, [WORD, CONSTANT]),
                    constant(2, WORD, [CRF]))
    for fields in ((SECRET, PUBLIC, PUBLIC), (PUBLIC, SECRET, PUBLIC), (PUBLIC, PUBLIC, SECRET),
                   (PUBLIC, PUBLIC, PUBLIC)):
        program.copy(SEEN, fields[0])
        program.user(0, SEEN, *fields[1:])
        program.put(SEEN)
    # The constant 3 is not the secret register 3, and a public result replaces a secret one.
    for source in (SECRET, PUBLIC):
        program.user(1, 9, source, SECRET, is_constant=True)
        program.put_crf(9)
    program.insert(9, SECRET, 3)
    program.user(2, SEEN, 9)
    program.put(SEEN)
    assert secrets(program) == [ALL] * 3 + [0] + [ALL] * 4 + [0] * 4 + [ALL], target


def state(target):
    keep = Instruction(0, "keep", operands=[WORD], state=[("a", 6, WRITES)])
    keep.body.step("store", 0, keep.body.word(object_at(0))).step("return")
    readers = [Instruction(1 + i, f"get_{name}", WORD, state=[(name, size, READS)])
               for i, (name, size) in enumerate([("a", 6), ("b", 4)])]
    for reader in readers:
        reader.body.step("return", reader.body.make(32, "load", reader.body.word(object_at(0))))
    program = start(target, keep, *readers)
    for source in (SECRET, PUBLIC):
        program.user(0, 0, source)
        for number in (1, 2):
            program.user(number, SEEN)
            program.put(SEEN)
        program.put_control(USERSTATE)
        program.put_control(USERSTATE + 1)
    program.write_control(USERSTATE + 2, SECRET)
    program.user(2, SEEN)
    program.put(SEEN)
    # A register that always reads as zero holds no secret.
    program.write_control(USERSTATE + 3, SECRET)
    program.put_control(USERSTATE + 3)
    assert secrets(program) == [ALL, 0, ALL, 0xFFFF, 0, 0, 0, 0xFFFF, ALL, 0], target


def memory(target):
    move = Instruction(0, "move", operands=[POINTER, POINTER], effects=READS | WRITES)
    move.body.step("copy", 0, 1, move.body.word(6)).step("return")
    program = start(target, move)
    program.set(8, "data + 4")
    for source in (AT_SECRET, 8):
        program.user(0, 0, AT_PUBLIC, source)
        program.put_memory(PLAIN, 3)
    assert secrets(program) == [ALL, 0xFFFF, 0, 0, 0, 0], target


def writer(write):
    instruction = Instruction(0, "write", operands=[POINTER, WORD], effects=WRITES)
    write(instruction.body)
    instruction.body.step("return")
    return instruction


def unwritten(target):
    """A byte that the secret 5 leaves alone, and another would write, tells of the secret."""
    def if_equal(body):
        differs = body.make(1, "xor", body.make(1, "eq", 1, body.word(0x12345678)),
                            body.value(1, 1))
        body.unless(differs, "store", body.word(1), 0)

    def at_index(body):
        body.step("store", body.value(8, 1),
                  body.make(32, "add", 0, body.make(32, "and", 1, body.word(7))))

    for write, expected in ((if_equal, [ALL, 0, 0]), (at_index, [ALL, ALL, 0])):
        for source in (SECRET, PUBLIC):
            program = start(target, writer(write))
            program.user(0, 0, AT_PUBLIC, source)
            program.put_memory(PLAIN, 3)
            assert secrets(program) == (expected if source == SECRET else [0] * 3), (target, write)


def hardware(target):
    """A secret branch, index and divisor within a body are no leak."""
    instruction = Instruction(0, "look_up", WORD, [WORD], tables=[bytes(range(1, 9))])
    body = instruction.body
    body.unless(body.make(1, "ult", 0, body.word(8)), "return", body.word(0))
    entry = body.make(8, "load", body.make(32, "add", body.word(object_at(0)), 0))
    body.step("return", body.make(8, "udiv", body.value(8, 200), entry))
    program = start(target, instruction)
    program.user(0, SEEN, SECRET)
    program.put(SEEN)
    assert secrets(program) == [ALL], target


def pointer(target):
    instruction = Instruction(0, "peek", WORD, [POINTER], effects=READS)
    instruction.body.step("return", instruction.body.make(32, "load", 0))
    program = start(target, instruction)
    program.store(PLAIN, 0x10000)
    program.mark(PLAIN, 1)
    program.load(8, PLAIN)
    program.user(0, SEEN, 8)
    status, messages, result = observe("--check-ct", *program.build().arguments())
    assert status == 123 and "secret address" in messages, messages
    assert len(result["check"]["findings"]) == 1, result


for target in USER_MODE:
    for check in (operands, state, memory, unwritten, hardware, pointer):
        check(target)

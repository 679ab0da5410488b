# RUN: %python %s %t
"""--check-ct: if an instruction reads a secret, all that it may write is secret."""

from harness.observed import observe
from notes import CONSTANT, CRF, POINTER, READS, WORD, WRITES, Function, Instruction, object_at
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


def secrets(program, leaks=0):
    """The secret bits of each word that the program outputs."""
    _, messages, result = observe("--check-ct", *program.build().arguments())
    assert len(result["check"]["findings"]) == leaks, messages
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


def writer(number, write):
    instruction = Instruction(number, write.__name__, operands=[POINTER, WORD], effects=WRITES)
    if write.__name__ == "in_helper":
        helper = Function(32)
        instruction.helpers.append(helper.step("store", helper.word(1), 0).step("return"))
    write(instruction.body)
    instruction.body.step("return")
    return instruction


def unwritten(target):
    """A byte that the secret 5 leaves alone, and another would write, tells of the secret."""
    def differs(body, value, constant):
        return body.make(1, "xor", body.make(1, "eq", value, body.word(constant)), body.value(1, 1))

    def is_common(body):
        """It holds for all but 1 secret in 32, which no constant gives away."""
        product = body.make(32, "mul", 1, body.word(0x9E3779B1))
        return differs(body, body.make(32, "lshr", product, body.word(27)), 9)

    def store(body, address=0):
        body.step("store", body.word(1), address)

    def if_equal(body):
        body.unless(differs(body, 1, 0x12345678), "store", body.word(1), 0)

    def if_rare(body):
        body.unless(is_common(body), "store", body.word(1), 0)

    def after_return(body):
        body.unless(body.make(1, "xor", is_common(body), body.value(1, 1)), "return")
        store(body)

    def before_branch(body):
        """The store is reached by a jump back."""
        body.step("jump", 3)
        store(body)
        body.step("return").unless(is_common(body), "jump", 1)

    def at_assigned(body):
        address = body.make(32, "move", 0)
        body.unless(is_common(body), "add", address, 0, body.word(4))
        store(body, address)

    def at_selected(body):
        local = body.make(32, "allocate", body.word(4))
        store(body, body.make(32, "select", is_common(body), local, 0))

    def through_local(body):
        local = body.make(32, "allocate", body.word(1))
        body.step("store", is_common(body), local)
        body.unless(body.make(1, "load", local), "store", body.word(1), 0)

    def by_size(body):
        body.step("fill", 0, body.value(8),
                  body.make(32, "select", is_common(body), body.word(0), body.word(4)))

    def in_loop(body):
        """Its index starts as 0 without a step."""
        index = body.value(32)
        body.unless(is_common(body), "store", body.value(8, 1), body.make(32, "add", 0, index))
        body.step("add", index, index, body.word(1))
        body.step("branch", body.make(1, "ult", index, body.word(4)), 0)

    def in_helper(body):
        body.unless(is_common(body), "call", body.value(1), body.word(2), 0)

    def always(body):
        body.unless(is_common(body), "add", 1, 1, 1)
        body.step("store", 1, 0)

    def at_index(body):
        body.step("store", body.value(8, 1),
                  body.make(32, "add", 0, body.make(32, "and", 1, body.word(7))))

    one_word = (if_equal, if_rare, after_return, before_branch, at_selected, through_local, by_size,
                in_loop, in_helper, always)
    writes = (*one_word, at_assigned, at_index)
    program = start(target, *(writer(number, write) for number, write in enumerate(writes)))
    expected = []
    for number, write in enumerate(writes):
        # The public operand comes first, so that its proof cannot stand in for the other's.
        for source, place in ((PUBLIC, 64), (SECRET, 80)):
            address = f"data + {place + 32 * number}"
            program.set(8, address)
            program.user(number, 0, 8, source)
            program.put_memory(address, 3)
        expected += [0, 0, 0, ALL, 0 if write in one_word else ALL, 0]
    # The secret reaches the address or the size in by_size, at_assigned and at_index.
    assert secrets(program, leaks=3) == expected, target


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

"""Statements of ARC assembly: each mnemonic with each kind of operand, valid or not."""

import itertools

CONDITIONS = "al ra eq z ne nz p pl n mi c cs lo cc nc hs v vs nv vc gt ge lt le hi ls pnz".split()
BINARY = """add adc sub sbc and or bic xor max min rsub bset bclr bxor bmsk bmskn xbfu add1 add2
    add3 sub1 sub2 sub3 mpy mpyu mpym mpymu mpyw mpyuw seteq setne setlt setge setlo seths setle
    setgt asl lsr asr ror div divu rem remu mac macu mpyd mpydu macd macdu""".split()
PAIRS = """asl asr lsr ror rol rrc rlc sexb sexh extb exth abs not neg swap swape norm normh lsl16
    lsr16 asr16 asr8 lsr8 lsl8 rol8 ror8 ffs fls mov cmp rcmp tst btst""".split()
APEX = {
    3: """enc64 dec64 mmul crf_add crf_addc crf_sub crf_subb crf_cmp crf_shl crf_shr crf_mul
        crf_mfhi crf_mflo crf_mv crf_sel crf_lut crf_zext crf_mthi crf_mtlo crf_ld crf_st crf_ins
        crf_ext own3 zero3""".split(),
    2: "keysch mword shacc own2 implied2".split(),
    1: ["own1"],
    0: ["rsacc", "own0"],
}
DECLARATIONS = """
    .extInstruction own3, 7, 0x39, SUFFIX_COND|SUFFIX_FLAG, SYNTAX_3OP
    .extInstruction zero3, 5, 0x3a, SUFFIX_COND, SYNTAX_3OP|OP1_MUST_BE_IMM
    .extInstruction own2, 7, 0x2a, SUFFIX_FLAG, SYNTAX_2OP
    .extInstruction implied2, 7, 0x3b, SUFFIX_COND|SUFFIX_FLAG, SYNTAX_2OP|OP1_IMM_IMPLIED
    .extInstruction own1, 7, 0x15, SUFFIX_FLAG, SYNTAX_1OP
    .extInstruction own0, 7, 0x2c, SUFFIX_NONE, SYNTAX_NOP
    .extCondCode busy, 0x13
    .extCoreRegister mine, 50, r|w, cannot_shortcut
    .extAuxRegister far_away, 0x12345, r|w
"""

COMPACT = "r0 r1 r2 r3 r12 r13 r14 r15".split()
REGISTERS = [f"r{n}" for n in range(62)] + "gp fp sp ilink blink lp_count pcl mine".split()
# Around the ends of each field.
EDGES = sorted({sign * 2 ** bits + off for bits in range(13) for sign in (1, -1)
                for off in (-4, -2, -1, 0, 1)} | {6, 2 ** 31 - 1, -2 ** 31, 2 ** 32 - 1})
SYMBOLS = ["@far", "far+8", "@far@sda", "@far@sda+4", "@far@pcl", "@far@gotpc", "@far@gotoff",
           "@far@plt", "@local@tpoff", "@local@tpoff+4", "@local@dtpoff", "@local@tlsie",
           "@local@tlsgd"]
AUXILIARY = "status32 LP_END eret irq_priority mpurdp15 blk0 fe7 agu_mod11 far_away".split()
DISTANCES = sorted({sign * 2 ** bits + off for bits in range(2, 25) for sign in (1, -1)
                    for off in (-4, -2, 0)})

# What a letter of a template stands for. A "=" is the first operand again.
KINDS = {
    "r": REGISTERS, "q": COMPACT, "n": EDGES, "u": range(64), "t": range(-1, 8), "s": SYMBOLS,
    "w": range(0, 128, 4), "g": range(-1024, 1024, 4), "0": [0], "x": AUXILIARY,
    "S": ["sp"], "G": ["gp"], "P": ["pcl"], "B": ["blink"], "R": ["r0", "r1"],
    "d": ["@far@sda"],
    "l": [*DISTANCES, ".", ".+4", ".-32", ".+60", ".+252", "@far", "@far@plt"],
}


def forms():
    """Each (mnemonic, choices of suffixes, operands), with a letter of KINDS for each operand."""
    def product(*kinds):
        return list(map("".join, itertools.product(*kinds)))

    conditions = [f".{name}" for name in [*CONDITIONS, "busy"]]
    general = [[""], [".f"], conditions, [f"{name}.f" for name in conditions]]
    three = product("r0", "r=n", "rnus") + ["rnn", "rsr", "0sn"]
    two = product("r0nq", "r=nus")
    for count, names, templates in ((3, BINARY, three), (2, PAIRS, two), (1, [], "rnus"),
                                    (0, [], [""])):
        for name, suffixes, template in itertools.product(names + APEX[count], general, templates):
            yield name, suffixes, ", ".join(template)

    short = product("qrR0S", "q=SGn", "qrtuwgns") + ["q==", "qSw", "qqq", "0nt"]
    for name, template in itertools.product(BINARY, short):
        yield f"{name}_s", [""], ", ".join(template)
    for name, template in itertools.product(PAIRS, product("qr0n", "qrtuns")):
        yield f"{name}_s", [""], ", ".join(template)
    for name, operands in (("mov_s", "q, r"), ("mov_s", "q, n"), ("sub_s", "q, =, =")):
        yield name, [".ne"], operands

    addresses = ["[r]", "[r, r]", "[r, n]", "[r, s]", "[G, s]", "[n]", "[s]", "[n, r]", "[s, r]",
                 "[n, u]"]
    modes = [[""], [".a", ".aw"], [".ab"], [".as"], [".di", ".ab.di", ".di.as"],
             [".x", ".x.ab", ".as.x.di"]]
    for name, mode, data, address in itertools.product(
            ["ld", "ldb", "ldh", "ldw", "st", "stb", "sth", "stw", "ld.b", "st.h"], modes, "r0tns",
            addresses):
        yield name, mode, f"{data}, {address}"
    for name, mode, address in itertools.product(["prefetch", "prealloc"], modes, addresses):
        yield name, mode, address
    for name, mode, data, address in itertools.product(
            ["ld", "ldb", "ldh", "st", "stb", "sth"], ["", ".as", ".x"], "qR",
            ["[q]", "[q, q]", "[q, u]", "[q, w]", "[r, w]", "[r, t]", "[S]", "[S, w]", "[G, g]",
             "[G, n]", "[G, d]", "[P, g]", "[P, l]"]):
        yield f"{name}_s", [mode], f"{data}, {address}"
    for name, suffixes, data, address in itertools.product(
            ["lr", "sr", "aex", "ldi", "ex", "llock", "scond", "ldi_s"],
            [[""], [".di"], conditions], "rq0ns", "runxs"):
        if address != "x" or name in ("lr", "sr", "aex"):
            yield name, suffixes, f"{data}, [{address}]"
    for name, operand in itertools.product(["push", "pop", "push_s", "pop_s"], "rqB"):
        yield name, [""], operand
    for name, last, others in itertools.product(
            ["enter_s", "leave_s"], range(12, 27),
            product(["", "fp "], ["", "blink "], ["", "pcl"])):
        listed = {12: [], 13: ["r13"]}.get(last, [f"r13-r{last}"]) + others.split()
        yield name, [f"\t{{{', '.join(listed)}}}", f"\t[{', '.join(listed)}]"], ""

    delays = [[""], [".d"], [".nd"]]
    for name, condition, delay in itertools.product(["b", "bl", "j", "jl", "lp"],
                                                    ["", *CONDITIONS, ".eq", ".busy"], delays):
        for operand in ["[r]", "[B]", "[q]", "u", "n", "s"] if name[0] == "j" else "ll":
            yield name + condition, delay, operand
            yield f"{name}{condition}_s", delay, operand
    hints = [[""], [".d"], [".t", ".nt"], [".d.t", ".d.nt"]]
    for name in ["bbit0", "bbit1"] + [f"br{c}" for c in "eq ne lt ge lo hs gt le hi ls".split()]:
        for hint, template in itertools.product(hints, product("rn", "runt")):
            yield name, hint, ", ".join(template + "l")
        yield f"{name}_s", [""], "q, 0, l"
    for delay in delays:
        yield "dbnz", delay, "r, l"
    for name in ["bi", "bih"]:
        for operand in "rn":
            yield name, [""], f"[{operand}]"
    for name, suffixes, operand in itertools.product(
            """flag kflag seti clri sleep wevt dmb swi swi_s trap_s jli_s ei_s enter_s leave_s nop
            nop_s brk brk_s rtie sync dsync unimp_s""".split(), [[""], conditions], ["", *"rtuns"]):
        yield name, suffixes, operand


def statements(rng, each):
    """The distinct ones of so many for each form."""
    found = {}
    for (name, suffixes, operands), _ in itertools.product(forms(), range(each)):
        chosen = []
        for letter in operands:
            if letter in KINDS:
                chosen.append(str(rng.choice(KINDS[letter])))
            else:
                chosen.append(chosen[0] if letter == "=" else letter)
        found[f"{name}{rng.choice(suffixes)} {''.join(chosen)}".strip()] = None
    return list(found)

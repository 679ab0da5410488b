# RUN: env PYTHONPATH=%root/bench %python %s
"""The benchmark's figures are read strictly, compared by the stated rules, and held to targets."""

import unittest

from common import Failure
from figures import changes, results, targets
from rendering import pages


def one(quantity, value):
    return {"section": {"row": {"subject": {quantity: value}}}}


class File(unittest.TestCase):
    def test_it_keeps_the_figures_and_the_order_of_rows(self):
        figures = {"z": {"b/c": {"s": {"cycles": 2}}, "a": {"s": {"calls": ""}}},
                   **one("cycles", 0)}
        text = results.as_text(figures)
        read = results.parse(text, "text")
        self.assertEqual(read, figures)
        self.assertEqual([list(read), list(read["z"])], [["section", "z"], ["b/c", "a"]])
        self.assertIn('\n      "b/c/s": {"cycles": 2},\n', text)

    def test_damage_is_named(self):
        def line(text):
            return '{"sections": {"aes": {' + text + "}}}"

        for text, message in [
                ("<<<<<<< HEAD", "line 1"), (b"\xff{}", "decode"), ("[]", "the top level"),
                ('{"quantities": {}}', '"sections" is missing'), (line(""), '"aes" is missing'),
                (line('"em": {"cycles": 1}'), "ROW/SUBJECT"), (line('"em/a": 1'), "not an object"),
                (line('"em/a": {"cycles": 1}, "em/a": {"cycles": 2}'), '"em/a" is there twice'),
                (line('"em/a": {"cycle": 1}'), "none of the quantities"),
                (line('"em/a": {"calls": 1}'), "not text"),
                *((line('"em/a": {"cycles": %s}' % value), "aes: em/a, cycles .* whole number")
                  for value in ("-1", "1.5", "true", '"1"', "null", "NaN"))]:
            with self.subTest(text), self.assertRaisesRegex(Failure, f"it is damaged.*{message}"):
                results.parse(text, "it")


class Changes(unittest.TestCase):
    def test_what_is_tolerated(self):
        for quantity, old, new, expected in [
                ("cycles", 1000, 1, True), ("cycles", 1000, 1010, True),
                ("cycles", 1000, 1011, False), ("code_bytes", 1000, 1011, False),
                ("stack_bytes", 0, 4, False), ("stack_bytes", 4, 0, True),
                ("assembly_cycles", 1000, 999, False), ("flags", "-O2", "-O3", False),
                ("slice_cycles", 1000, 2000, True), ("calls", "", "memcpy", True)]:
            change, = changes.compare(one(quantity, old), one(quantity, new))
            self.assertEqual(change.is_tolerated, expected, str(change))

    def test_a_figure_may_not_come_or_go(self):
        for old, new, word in (({}, one("calls", ""), "new"), (one("cycles", 1), {}, "gone")):
            change, = changes.compare(old, new)
            self.assertEqual((change.is_tolerated, str(change).split()[0]), (False, word))

    def test_the_worst_is_first(self):
        def row(**cycles):
            return {"s": {"r": {name: {"cycles": count} for name, count in cycles.items()}}}

        found = changes.compare(row(a=200, b=200, c=200, d=200, e=200),
                                row(f=1, a=100, b=201, c=200, d=300))
        self.assertEqual([change.key.subject for change in found], list("dbaef"))
        self.assertEqual(str(found[0]), "  +50.00%  s: r/d, cycles: 200 -> 300")
        self.assertEqual(changes.summary(found, 5),
                         "5 figures: 2 worse (1 by more than 1%), 1 better, 2 changed otherwise")


class Recorded(unittest.TestCase):
    def changed(self, section, row, subject, quantity, value):
        figures = results.load()
        figures[section][row][subject][quantity] = value
        return figures

    def test_each_kind_of_target_can_be_missed(self):
        for *figure, message in [
                ("library", "em9d", "x25519", "cycles", 10**7, "em9d/x25519, cycles is 10,000,000"),
                ("library", "rv64imac", "sha512", "stack_bytes", 4097, "at most 4,096"),
                ("malu", "genus2", "slices_1", "cycles", 98_856, "against the paper"),
                ("present_builtins", "em9d", "encrypt", "cycles", 58, "against the paper"),
                ("gcc", "fir", "xise -O2", "cycles", 10**15, "our cycles over GCC's"),
                ("gcc", "fir", "xise -Os", "code_bytes", 10**15, "our bytes over GCC's"),
                ("xy", "fir", "with_xy", "cycles", 10**15, "the mean speed-up"),
                ("xy", "fir", "with_xy", "cycles", 10**5, "the speed-up of fir"),
                ("library", "rv32ec_xmmul", "x25519", "cycles", 1, "partial mode for x25519"),
                ("wide", "em9d", "modular_256_p256", "cycles", 301, "p256, cycles is 301"),
                ("branch_free", "fir", "rv32imc", "cycles", 10**15, "the mean cost of the rule"),
                ("outside", "coremark", "em", "cycles", 10**7, "arc_cycles of coremark"),
                ("outside", "cmsis/fir_q31+unroll", "em9d pinned", "cycles", 9101, "is 9,101"),
                ("outside", "lua/calls", "em9d", "cycles", 10**7, "xy of lua/calls"),
                ("outside", "coremark", "em -Os", "code_bytes", 10**9, "the mean of arc_bytes"),
                ("kept_aside", "zlib/compress", "rv32imc", "cycles", 10**15,
                 "kept_aside: the mean of riscv_cycles"),
                ("aes", "em", "ctr", "cycles", 10**6, "against 34 single blocks")]:
            figures = self.changed(*figure)
            self.assertIn(message, "\n".join(map(str, targets.missed(figures, figures))))

    def test_no_fresh_gain_of_ours_misses_a_target(self):
        for figure in (("library", "rv32ec_xmmul", "x25519"), ("aes", "em", "encrypt"),
                       ("xy", "fir", "without_xy")):
            self.assertEqual(targets.missed(self.changed(*figure, "cycles", 1), results.load()), [])

    def test_a_ceiling_needs_its_figure(self):
        figures = results.load()
        del figures["xy"]["dot"]
        with self.assertRaisesRegex(Failure, "xy: dot/with_xy, cycles, which is no figure"):
            targets.missed(figures, figures)

    def test_a_statement_that_became_false_stops_the_rendering(self):
        with self.assertRaisesRegex(Failure, r"sections/gcc.md:\d+: .* faster than GCC on aes128"):
            pages.render(self.changed("gcc", "aes128", "xise -O2", "cycles", 10**6))
        with self.assertRaisesRegex(Failure, r"claims.md:\d+: .*docs/present.md"):
            pages.render(self.changed("present", "em9d", "encrypt", "cycles", 1000))

    def test_a_missing_figure_stops_the_rendering(self):
        figures = results.load()
        del figures["aes"]["em"]["ccm"]
        with self.assertRaisesRegex(Failure, r"sections/aes.md:\d+: a figure .* missing.*'ccm'"):
            pages.render(figures)


unittest.main()

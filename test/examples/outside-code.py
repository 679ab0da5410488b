# RUN: env PYTHONPATH=%root/bench %python %s
"""The outside code's means, its part kept aside, and its command for experiments."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from common import BENCH, run
from figures import outside, results
from measuring.outside_code import KEPT_ASIDE, TUNED, WORKLOADS
from rendering import pages


class Figures(unittest.TestCase):
    def test_a_third_is_kept_aside(self):
        self.assertEqual(len(TUNED) + len(KEPT_ASIDE), len(WORKLOADS))
        self.assertGreaterEqual(3 * len(KEPT_ASIDE), len(WORKLOADS) - 1)

    def test_each_program_weighs_the_same(self):
        ratios = {"a/1": 2, "a/2": 8, "a/3": 4, "b": 0.25}
        self.assertAlmostEqual(outside.program_means(ratios)["a"], 4)
        self.assertAlmostEqual(outside.mean(ratios), 1)

    def test_the_page_marks_and_counts_a_loss(self):
        figures = results.load()
        for name, row in figures["outside"].items():
            if name != results.METHOD:
                row["em"]["cycles"] = 1250 if name == "coremark" else 500
                row["gcc em"]["cycles"] = 1000
        page = pages.render(figures)[pages.PAGE]
        self.assertRegex(page, r"`coremark` \|.*\| 1,250 \| 1,000 \| \*\*1\.250\*\* \|")
        self.assertRegex(page, r"`lua/calls` \|.*\| 500 \| 1,000 \| 0\.500 \|")
        # The fourth root of 1.25 * 0.5 * 0.5 * 0.5.
        self.assertIn(f"`-O2`, on `em` | 0.629 | 1 of {len(TUNED)} |", page)


class Command(unittest.TestCase):
    def command(self, *arguments, status=0):
        done = subprocess.run([sys.executable, BENCH / "outside.py", *arguments], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(done.returncode, status, done.stdout)
        self.assertNotIn("Traceback", done.stdout)
        return done.stdout

    def test_it_keeps_the_program_that_it_measured(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        table = self.command("add_q31", "--on", "rv32imc", "--keep", folder)
        ours, theirs, ratio = (float(cell.replace(",", "")) for cell in re.search(
            r"cmsis/add_q31 \| (\S+) \| (\S+) \| (\S+) \|", table).groups())
        self.assertAlmostEqual(ours / theirs, ratio, places=2)
        self.assertIn(f"cycles {ours:.0f}\n", run("xise-run", folder / "rv32imc/cmsis-add_q31.elf"))
        for build in ("rv32imc", "gcc-rv32imc"):
            self.assertIn("arm_add_q31:",
                          (folder / build / "cmsis-add_q31/arm_add_q31.s").read_text())

    def test_a_wrong_result_gives_no_figure(self):
        self.assertIn("cmsis/add_q31, built as rv32imc, does not give the host's result",
                      self.command("add_q31", "--on", "rv32imc",
                                   "--flags=-Wl,--defsym=arm_add_q31=start_timer", status=1))

    def test_bad_input_is_refused(self):
        self.assertIn("'zlib' is kept aside", self.command("zlib", status=2))
        self.assertIn("no row matches 'gzip'", self.command("gzip", status=2))
        self.assertIn("'e2' is not one of", self.command("--on", "em,e2", status=2))


unittest.main()

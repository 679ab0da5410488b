# RUN: %python %s %t
"""--sweep: its points against single runs, its table and JSON, failing runs and bad arguments."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from harness.observed import observe
from harness.toolchain import build, core

program, source, model = sys.argv[1], Path(sys.argv[1] + ".c"), Path(sys.argv[1] + ".model")
source.write_text(r"""
#include <stdio.h>
#include <xise/sim.h>

volatile unsigned factor = 3;

int main(int argc, char **argv) {
  char mode = argc > 1 ? argv[1][0] : 0;
  uint64_t start = xise_cycles();
  factor = factor * factor;
  unsigned took = xise_cycles() - start;
  if (mode == 'e')
    for (int letter; (letter = getchar()) != EOF;)
      putchar(letter);
  if (mode == 't')
    printf("same\nslow: %u\n", took / 100);
  if (mode == 'f' && took > 200)
    __builtin_trap();
  if (mode == 'f' && took > 100)
    return fputs("too slow\n", stderr), 3;
  if (mode == 's' && took > 100) {
#ifdef __riscv
    // openat(AT_FDCWD, argv[2], O_WRONLY)
    if (argc > 2)
      __asm__ volatile("li a0, -100; mv a1, %0; li a2, 1; li a7, 56; ecall"
                       : : "r"(argv[2]) : "a0", "a1", "a2", "a7", "memory");
#endif
    for (;;)
      factor++;
  }
}
""")


def sweep(*arguments, stdin=""):
    return subprocess.run(["xise-run", *arguments], input=stdin, capture_output=True, text=True,
                          timeout=120)


def runs(*arguments, stdin=""):
    return json.loads(sweep("--json", "-", *arguments, stdin=stdin).stdout)["runs"]


def table(done):
    return [line.split() for line in done.stdout.splitlines()[1:]]


def single(text):
    model.write_text(text)
    return observe("--model", model, program)[2]["cycles"]


for flags in (core("em"), core("rv32imc", "xmalu")):
    build(program, *flags, "-O2", source)
    grid = runs("--sweep", "multiply=1/9,4", "--sweep", "wait-states=0..2:2", program)
    points = [(multiply, states) for multiply in ("1/9", 4) for states in (0, 2)]
    assert [tuple(run["values"].values()) for run in grid] == points
    cycles = [single(f"multiply = {multiply}\nwait-states = {states}")
              for multiply, states in points]
    assert [run["cycles"] for run in grid] == cycles and len(set(cycles)) == 4, cycles

done = sweep("--jobs", "1", "--sweep", "multiply=1/9,4", "--sweep", "wait-states=0..2:2", program)
assert (done.returncode, done.stderr) == (0, "") and done.stdout.startswith("core: i5\n")
assert table(done) == [
    ["multiply", "wait-states", "cycles", "ratio", "stalls", "instructions"],
    *([*map(str, point), str(run["cycles"]), f"{run['cycles'] / cycles[0]:.3f}", str(run["stalls"]),
       str(run["instructions"])] for point, run in zip(points, grid))], done.stdout

# One number of a row leaves the other as it is, also where --model has set it.
assert [run["cycles"] for run in runs("--sweep", "multiply.issue=1,5", program)] == [
    single("multiply = 1/2"), single("multiply = 5")]
expected = single("multiply = 3/7\nload = 4")
model.write_text("multiply = 3/4\nload = 4")
done = sweep("--model", model, "--sweep", "multiply.latency=2,7", program)
assert [row[:2] for row in table(done)[1:]] == [["7", str(expected)]], done.stdout
assert "leaving out 1 of 2 runs" in done.stderr and "not the standard model" in done.stdout

assert [run["values"]["load"] for run in runs("--sweep", "load=2..20:x3,6,1", program)] == [
    2, 6, 18, 1]
assert len(runs("--sweep", "malu-slices=1,4", "--sweep", "mmul-bits-per-cycle=.5", program)) == 2

# Every run gets all the input. The table shows the first line of the output that differs.
assert [run["stdout"] for run in runs("--sweep", "load=1..3", program, "echo", stdin="é\n")] == [
    "é\n"] * 3
assert [row[5:] for row in table(sweep("--sweep", "multiply=1,150", program, "time"))] == [
    ["output"], ["slow:", "0"], ["slow:", "1"]]

# An input that stays open holds up only a program that reads it.
for mode, late in (("plain", None), ("echo", "late")):
    with subprocess.Popen(["xise-run", "--sweep", "load=1,2", "--json", "-", program, mode],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          text=True) as process:
        if late:
            assert "waiting for the end of standard input" in process.stderr.readline()
            process.stdin.write(late)
            process.stdin.close()
        assert [run["stdout"] for run in json.load(process.stdout)["runs"]] == [late or ""] * 2

done = sweep("--sweep", "multiply=1,150,250", program, "fail")
assert [row[-1] for row in table(done)] == ["status", "0", "3", "132"], done.stdout
assert (done.returncode, done.stderr) == (3, "too slow\nxise-run: with multiply=150: the program's "
                                          "exit status is 3\nxise-run: 1 more run failed\n")
done = sweep("--timeout", "0.2", "--sweep", "multiply=150", program, "spin")
assert done.returncode == 124 and "with multiply=150: timed out" in done.stderr, done.stderr

# An interrupt leaves the runs that have ended. The second run opens a pipe to say that it spins.
pipe = Path(program + ".pipe")
pipe.unlink(missing_ok=True)
os.mkfifo(pipe)
with subprocess.Popen(["xise-run", "--jobs", "1", "--sweep", "multiply=1,150,2", program, "spin",
                       pipe], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                      stderr=subprocess.PIPE, text=True) as process:
    pipe.open().close()
    process.terminate()
    output, messages = process.communicate(timeout=60)
assert process.returncode == -signal.SIGTERM and len(output.splitlines()) == 3, output
assert messages == "xise-run: interrupted after 1 of 3 runs\n", messages

for arguments, message in [
    ("--sweep load", "--sweep: 'load' is not of the form NAME=VALUES"),
    ("--sweep lod=1", "--sweep lod: the model has only other, load,"),
    ("--sweep load=1,,2", "--sweep load: a value is missing"),
    ("--sweep load=0..2", "--sweep load: '0' is not a whole number from 1 to 65535"),
    ("--sweep load=4..1", "--sweep load: the range 4..1 is empty"),
    ("--sweep load=1..", "--sweep load: '1..' is no range"),
    ("--sweep wait-states=0..8:x2", "--sweep wait-states: the range 0..8:x2 never gets past 0"),
    ("--sweep load=1..999999999", "--sweep load: the range 1..999999999 has more values than"),
    ("--sweep load=1..99 --sweep store=1..99", "--sweep: that is 9801 runs, and the limit is 4096"),
    ("--sweep load=1 --sweep load.issue=1", "--sweep load.issue: --sweep load changes it too"),
    ("--sweep divide.latency=1..33", "--sweep: every latency is below its row's issue cycles"),
    ("--sweep wait-states.issue=1", "--sweep wait-states.issue: wait-states is one number"),
    ("--sweep user0=1", "--sweep user0: xuser is off in rv32imc_xmalu"),
    ("--sweep bank-conflict=1", "--sweep bank-conflict: it has no effect on rv32imc_xmalu"),
    ("--sweep malu-slices=5", "--sweep malu-slices: '5' is not"),
    ("--sweep load=1 --check-ct", "--check-ct is for a single run"),
    ("--sweep load=1 --gdb 0", "--gdb is for a single run"),
    ("--jobs 2", "--jobs needs --sweep"),
    ("--jobs 0 --sweep load=1", "argument --jobs: '0' is not a number from 1 to 128"),
]:
    done = sweep(*arguments.split(), program)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (125, "", 1), done.stderr
    assert done.stderr.startswith(f"xise-run: error: {message}"), done.stderr

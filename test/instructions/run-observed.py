# RUN: %python %s %t
"""A compiled instruction in traces, profiles, sweeps, --check-ct and GDB, and once stripped."""

import json
import re
import sys
from pathlib import Path

from harness.observed import observe, trace, waiting_for_gdb
from harness.toolchain import build, core, run

program, source = sys.argv[1], Path(sys.argv[1] + ".c")
source.write_text("""
#include <xise/instruction.h>
#include <xise/sim.h>

XISE_STATE uint32_t sum;

XISE_INSTRUCTION(5, 2, 6)
uint32_t gather(uint32_t x) { return sum += x & 1 ? 3 * x : x; }

__attribute__((noinline)) uint32_t thrice(uint32_t x) {
  return gather(gather(gather(x)));
}

volatile uint32_t seen;

int main(int argc, char **argv) {
  uint32_t key = 1;
  xise_ct_secret(&key, sizeof key);
  uint32_t result = thrice(key);
  if (argc > 1 && result & 4)
    seen = 1;
  xise_ct_public(&result, sizeof result);
  return result - 24;
}
""")

for base, mnemonic in (("em", "user_gather"), ("rv32imc", "user.gather")):
    build(program, *core(base, "xuser"), "-O2", "-g", source)
    status, steps = trace("--trace-function", "thrice", program)
    own = [step for step in steps if step.text.split()[0] == mnemonic]
    assert status == 0 and [step.results["userstate0"][0] for step in own] == [3, 12, 24], steps
    assert [step.cycle - own[0].cycle for step in own] == [0, 6, 12], steps

    _, messages, result = observe("--stats", "--annotate", "thrice", program)
    assert re.search(r"(?m)^  user5 +3 +6 +\S+  gather$", messages), messages
    assert "stall:user.gather" in messages and messages.count(f"  {mnemonic} ") == 3, messages

    # Each of the three results is waited for.
    sweep = json.loads(run("xise-run", "--sweep=gather.latency=6,100,200", "--json=-", program))
    first, second, third = (point["cycles"] for point in sweep["runs"])
    assert (first, third - second) == (result["cycles"], 300), sweep

    # The body's branch is no leak, and one on its result is.
    assert observe("--check-ct", program)[0] == 0
    status, messages, _ = observe("--check-ct", program, "leak")
    assert status == 123 and "secret branch" in messages, messages

    run("xise-strip", program, "-o", program + ".stripped")
    assert observe(program + ".stripped")[2]["kinds"]["user5"]["instructions"] == 3

# GDB sets the state before thrice(1), which then gives 5 + 3, 8 + 8 and 16 + 16.
with waiting_for_gdb(program) as (process, port):
    commands = [f"target remote 127.0.0.1:{port}", "break *thrice", "continue",
                "set $userstate0 = 5", "set $userstate1 = 5", "set $userwords = 5", "finish",
                'printf "state %d %d %d\\n", $userstate0, $userstate1, $userwords', "continue"]
    output = run("gdb-multiarch", "-nx", "-batch", "-iex", "set debuginfod enabled off", program,
                 *(word for command in commands for word in ("-ex", command)))
    assert "state 32 0 1\n" in output and process.wait(60) == 8, output

# RUN: %python %s %S/Inputs/profile.c %t rv32ec
# RUN: %python %s %S/Inputs/profile.c %t em
# RUN: %if all-tests %{ %python %s %S/Inputs/profile.c %t rv32imc %}
"""Handlers and tasks in the profile, against the trace and against a run without interrupts."""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from harness.machine import MACHINE, build_firmware, run_firmware
from harness.observed import trace
from harness.toolchain import run

source, program, arch = sys.argv[1:]
build_firmware(program, arch, "-O2", "-g", source, MACHINE / "switch.S")


def profile(scene, *options):
    """The JSON, its functions by name, and the number that the program prints."""
    status, output, messages = run_firmware(program, "--json", f"{program}.json", *options,
                                            stdin=f"{scene}\n".encode() * 3)
    assert status == 0, messages
    result = json.loads(Path(f"{program}.json").read_text())
    rows = {row["name"]: row for row in result["functions"]}
    assert sum(row["self"] for row in rows.values()) == result["cycles"] == result["stalls"] + sum(
        kind["cycles"] for kind in result["kinds"].values())
    assert all(row["self"] <= row["inclusive"] <= result["cycles"] for row in rows.values()), rows
    return result, rows, int(output or 0)


def stacks():
    """Each box of the flame graph, as the names from the bottom up to it."""
    boxes = [(group[0].text.partition(":")[0], float(group[1].get("x")), float(group[1].get("y")),
              float(group[1].get("width")))
             for group in ElementTree.parse(f"{program}.svg").findall("{*}g")]
    return {tuple(name for name, left, _, span in sorted(
        (box for box in boxes if box[2] >= y), key=lambda box: -box[2])
        if left <= x + width / 2 <= left + span) for _, x, y, width in boxes}


def callees(row):
    return {callee["name"] for callee in row["callees"]}


result, rows, ticks = profile("ticking", "--callgrind", f"{program}.out")
assert rows["tick"]["calls"] == rows["count_tick"]["calls"] == ticks > 10
assert callees(rows["tick"]) == {"count_tick"} and callees(rows["work"]) == {"leaf"}
assert not any("tick" in callees(row) for row in rows.values())
assert 990_000 < result["asleep"] < 1_000_000 < rows["ticking"]["self"] + 10_000

# What a handler takes is not in the inclusive cycles of the code that it interrupts.
calm = profile("undisturbed")[1]
assert rows["work"]["inclusive"] == rows["work"]["self"] + rows["leaf"]["self"]
for name in ("work", "leaf"):
    assert [rows[name][key] for key in ("calls", "instructions", "stack")] == [
        calm[name][key] for key in ("calls", "instructions", "stack")]

# Without a profile the emulator counts runs of instructions at once, and yet it interrupts alike.
status, output, messages = run_firmware(program, "--stats", stdin=b"ticking\n")
assert int(output) == ticks and f"\ncycles: {result['cycles']}\n" in messages, messages
assert f"\ncycles asleep: {result['asleep']}\n" in messages

steps = trace("--machine", program, stdin=b"ticking\n")[1]
assert len(steps) == result["instructions"]
instructions = Counter(step.function for step in steps)
assert all(instructions[name] == rows[name]["instructions"] for name in ("tick", "work", "leaf"))

annotated = run("callgrind_annotate", "--threshold=100", "--show=Cycles", "--show-percs=no",
                "--inclusive=yes", f"{program}.out")
found = {name: int(cycles.replace(",", ""))
         for cycles, name in re.findall(r"(?m)^ *([\d,]+) +\S+:(\w+) \[", annotated)}
assert all(found[name] == rows[name]["inclusive"] for name in ("tick", "work", "main")), found

# Each task keeps its own chain of calls.
result, rows, switches = profile("three_tasks", "--flame-graph", f"{program}.svg")
assert rows["switch_tasks"]["calls"] == rows["schedule"]["calls"] == switches
assert rows["other_task"]["calls"] == 2
assert rows["other_task"]["inclusive"] == sum(rows[name]["self"]
                                              for name in ("other_task", "work", "leaf"))
assert {stack for stack in stacks() if "leaf" in stack} == {("other_task", "work", "leaf")}
assert ("switch_tasks", "schedule") in stacks()

# Of more tasks than the profiler keeps apart, the chains start afresh, and do not grow.
result, rows, switches = profile("many_tasks", "--flame-graph", f"{program}.svg")
assert rows["schedule"]["calls"] == switches
assert max(len(stack) for stack in stacks() if "leaf" in stack) <= 3, stacks()

# The counts go on through a reset.
rows = profile("resets")[1]
assert (rows["main"]["calls"], rows["leaf"]["self"]) == (3, 3 * calm["leaf"]["self"])

# A sweep runs each point on the same input, and one more wait state adds a cycle to each access.
sweep = json.loads(run("xise-run", "--machine", "--sweep", "wait-states=0,1", "--json", "-",
                       program, stdin="undisturbed\n"))
plain, slow = ({row["name"]: row["self"] for row in point["functions"]} for point in sweep["runs"])
assert plain["work"] == calm["work"]["self"] and 600 <= slow["work"] - plain["work"] < 620
